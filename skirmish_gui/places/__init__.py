"""Composes a table as a place: recipes over a few shared operations."""
