"""Free layouts and the terrain collection."""
