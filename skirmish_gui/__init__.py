"""Plan, print and demonstrate tables for a samurai skirmish game."""
