"""Terrain lists: a collection read from a spreadsheet or CSV, and written as CSV."""

from skirmish_gui.storage.terrain_list.guessing import Guess, guess_from_name, usual_shape
from skirmish_gui.storage.terrain_list.reader import TerrainList, read_terrain_list
from skirmish_gui.storage.terrain_list.writer import write_terrain_list

__all__ = [
    "Guess",
    "TerrainList",
    "guess_from_name",
    "read_terrain_list",
    "usual_shape",
    "write_terrain_list",
]
