"""Sheets, templates, packs and pictures."""

from skirmish_gui.export.files import ensure_gui, export
from skirmish_gui.export.forms import FORMS, lay_out_pages
from skirmish_gui.export.options import ExportOptions, default_paper
from skirmish_gui.export.pictures import picture
from skirmish_gui.export.print_warnings import warnings

__all__ = [
    "FORMS",
    "ExportOptions",
    "default_paper",
    "ensure_gui",
    "export",
    "lay_out_pages",
    "picture",
    "warnings",
]
