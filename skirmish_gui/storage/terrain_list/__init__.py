"""Terrain lists: a collection read from a spreadsheet or CSV, and written as CSV."""

from skirmish_gui.storage.terrain_list.reader import TerrainList, read_terrain_list
from skirmish_gui.storage.terrain_list.writer import write_terrain_list

__all__ = ["TerrainList", "read_terrain_list", "write_terrain_list"]
