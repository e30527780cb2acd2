"""Pieces, their kinds, and the terrain that a club owns."""
