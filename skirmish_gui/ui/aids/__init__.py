"""Ruler, sight, heat map, routes and fairness."""
