"""A whole kit, for tables or for a bare list of pieces."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.kit.contents import Item, NumberedPiece, items_of
from skirmish_gui.export.kit.first_page import first_page
from skirmish_gui.export.kit.sheets import make_kit, sheet_page
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.table_facts import size_text, title_of
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.typeset.page_style import PageStyle, number_pages
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.evening import evening_title

_DISPLAY_GAP = 1.0  # inches at the figures' scale, between pieces that stand on no table


def _pages(
    items: Sequence[Item],
    documents: Sequence[Document],
    options: ExportOptions,
    heading: tuple[str, str],
    progress: Progress,
) -> list[Page]:
    if not items:
        raise Refusal(Fault(ExportFault.EMPTY_KIT))
    kit = make_kit(items, options.paper, progress)
    paper, *_, small = PageStyle.choices(options)
    cover = first_page(kit, documents, paper, *heading)
    return [cover, *(sheet_page(sheet, small) for sheet in kit.sheets)]


def _facts(documents: Sequence[Document], options: ExportOptions) -> str:
    if len(documents) > 1:
        facts = [tr("%n table(s)", None, len(documents)), tr("2.14 is piece 14 of table 2")]
    else:
        size = size_text(documents[0].layout.table, options.unit)
        facts = [size, tr("The pieces have the numbers of the set-up sheet")]
    if owned := sum(bool(piece.owned) for each in documents for piece in each.layout.pieces):
        facts.append(tr("Without the %n piece(s) that you own", None, owned))
    return " · ".join(facts)


def kit_pages(evening: Evening, options: ExportOptions, progress: Progress) -> list[Page]:
    """The parts of all the tables share their sheets.

    Raises Refusal if the kit would be empty or too large.
    """
    documents = evening.documents
    title = evening_title(evening) if len(documents) > 1 else title_of(documents[0])
    heading = title, _facts(documents, options)
    return _pages(items_of(documents, options), documents, options, heading, progress)


def kit_size_text(pages: Sequence[Page]) -> str:
    return tr("%n sheet(s) of card, and a page of instructions", None, len(pages) - 1)


def _on_display(pieces: Sequence[Piece]) -> Document:
    """Stand the pieces in rows on a table that holds them all, with the tallest at the back."""
    scale = pieces[0].scale
    gap = _DISPLAY_GAP * scale
    upright = [replace(piece, id=n, position=(0, 0), angle=0) for n, piece in enumerate(pieces, 1)]
    boxes = [piece.polygon.envelope.buffer(gap / 2, join_style="mitre") for piece in upright]
    longest = max(piece.footprint.length for piece in pieces)
    width = max(math.sqrt(1.3 * sum(box.area for box in boxes)), longest + gap)
    x = y = depth = 0.0
    shown = []
    for piece in sorted(upright, key=lambda piece: -piece.standing_height):
        left, top, right, bottom = piece.bounds
        if x and x + right - left + gap > width:
            x, y = 0, depth
        shown.append(piece.shifted(x + gap - left, y + gap - top))
        x += right - left + gap
        depth = max(depth, y + bottom - top + gap)
    return Document(Layout(table=Table(width + gap, depth + gap, scale=scale), pieces=tuple(shown)))


def loose_kit_pages(
    pieces: Sequence[Piece], title: str, options: ExportOptions, progress: Progress = no_progress
) -> list[Page]:
    """Return the kit of pieces that stand on no table. They are numbered from 1, as they come.

    Raises Refusal if there are none, or too many.
    """
    documents = [_on_display(pieces)] if pieces else []
    heading = title, tr("%n piece(s)", None, len(pieces))
    items = [NumberedPiece(str(number), piece).item for number, piece in enumerate(pieces, start=1)]
    pages = _pages(items, documents, replace(options, grid=False), heading, progress)
    number_pages(pages, options, title)
    return pages
