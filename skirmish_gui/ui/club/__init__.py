"""Club nights: the presenter, the replay and the battle."""
