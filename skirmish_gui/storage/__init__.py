"""Users' files."""

from skirmish_gui.storage.layout_file import Saved, load, save

__all__ = ["Saved", "load", "save"]
