"""Who plays at a club night, where they sit in each round, and how they stand."""
