"""Photographs of pieces and of tables, straightened to true scale."""
