"""The pages of the starter kit."""

from skirmish_gui.export.kit.pages import loose_kit_pages
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.terrain.paper_entries import starter_pieces
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import users_language


def starter_kit_title() -> str:
    return tr("Starter kit")


def starter_kit_pages(options: ExportOptions, progress: Progress = no_progress) -> list[Page]:
    pieces = list(starter_pieces(users_language()))
    return loose_kit_pages(pieces, starter_kit_title(), options, progress)
