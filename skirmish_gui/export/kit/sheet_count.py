"""How much paper it takes to top a shelf up."""

from collections.abc import Sequence

from skirmish_gui.export.kit.contents import items_of
from skirmish_gui.export.kit.sheets import make_kit
from skirmish_gui.export.options import ExportOptions, Paper
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr


def sheets_to_print(documents: Sequence[Document], paper: Paper) -> int:
    """Count the sheets of the tables' kit as the print dialog first shows it, with its markers.

    Markers alone are not worth a kit. Raises Refusal past the limit of sheets.
    """
    if all(piece.owned for each in documents for piece in each.layout.pieces):
        return 0
    items = items_of(documents, ExportOptions())
    return len(make_kit(items, paper, lambda *_: stop_if_cancelled()).sheets)


def top_up_text(documents: Sequence[Document], paper: Paper) -> str:
    """Say what the tables are built from."""
    try:
        sheets = sheets_to_print(documents, paper)
    except Refusal:
        return tr("Too much paper for one kit")
    if not sheets:
        return tr("Your terrain, and nothing to print")
    if any(each.layout.has_owned_pieces for each in documents):
        return tr("Your terrain, and %n sheet(s) of paper", None, sheets)
    return tr("%n sheet(s) of paper", None, sheets)
