"""The table as a tilted model. The ground is the plan's own art, and solids stand on it."""
