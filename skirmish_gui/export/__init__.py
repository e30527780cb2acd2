"""Sheets, templates, packs and pictures."""

from skirmish_gui.export.composing import pages
from skirmish_gui.export.options import (
    MAX_PICTURE_PIXELS,
    MIN_PICTURE_PIXELS,
    ExportOptions,
    Paper,
    default_paper,
)
from skirmish_gui.export.page import Page
from skirmish_gui.export.pictures import open_picture, picture
from skirmish_gui.export.print_warnings import warnings
from skirmish_gui.export.printing import print_pages
from skirmish_gui.export.writing import ensure_gui, export

__all__ = [
    "MAX_PICTURE_PIXELS",
    "MIN_PICTURE_PIXELS",
    "ExportOptions",
    "Page",
    "Paper",
    "default_paper",
    "ensure_gui",
    "export",
    "open_picture",
    "pages",
    "picture",
    "print_pages",
    "warnings",
]
