"""Making, reshaping and positioning pieces, with or without a game."""
