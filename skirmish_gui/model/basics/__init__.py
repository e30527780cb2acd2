"""Values that know nothing of the game."""
