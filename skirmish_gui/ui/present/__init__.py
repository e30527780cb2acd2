"""For an audience: the presenter, the projection and the replay."""
