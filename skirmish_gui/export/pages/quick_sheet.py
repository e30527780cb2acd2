"""The quick-build sheet: a map, and one spot and a direction for each piece."""

from collections.abc import Sequence
from typing import NamedTuple

from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import QuickEntry, quick_entries
from skirmish_gui.export.map.table_map import TableMap
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.fetch_list import fetch_list
from skirmish_gui.export.pages.quick_parts import (
    build_list,
    game_lists,
    numbered_map,
    other_lists,
)
from skirmish_gui.export.pages.table_facts import facts_of, title_of
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, flow, in_columns
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import dotted

_NOTES_WIDTH = 14  # ems
_LEAST_MAP = 0.4  # of the page's height
_MAP_BEFORE_LONG_LIST = 0.75  # likewise
_GAP = 1.5  # ems between the parts of the page
_TYPE_SIZES = {1.3: 12, 1.0: 40, 0.9: 60, 0.8: 60}  # each with the most entries that it may suit


class _Draft(NamedTuple):
    """The sheet's text in one size of type."""

    paper: PageStyle
    header: Block
    lists: list[Listing]
    side_notes: Block
    map_height: float
    overflow: float  # by how much the map is too low


def _draft(
    paper: PageStyle, document: Document, entries: Sequence[QuickEntry], header: Block
) -> _Draft:
    width = paper.width
    lists = [build_list(paper, document, entries, width), *other_lists(paper, document, width)]
    notes = game_lists(paper, document, _NOTES_WIDTH * paper.em)
    side_notes = stack((each.whole for each in notes), paper.em)
    below = sum(each.whole.height + _GAP * paper.em for each in lists if each.rows)
    map_height = paper.height - header.height - below - paper.em
    most_needed = TableMap.filling(paper, document.layout.table, width).height + side_notes.height
    wanted = min(most_needed, max(_LEAST_MAP * paper.height, side_notes.height))
    return _Draft(paper, header, lists, side_notes, map_height, wanted - map_height)


def quick_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    """Uses the largest type that leaves one page a good map. Failing that, the list flows on."""
    document = as_printed(document, options)
    table = document.layout.table
    entries = list(quick_entries(document, options.unit, options.seat))
    page_kind = dotted(table_name, tr("Quick-build sheet"))
    facts = facts_of(document, options)
    sizes = [size for size, most in _TYPE_SIZES.items() if len(entries) <= most] or [0.9]
    measurements = measure_pieces(document, options.unit)

    def draft(paper: PageStyle) -> _Draft:
        top = paper.masthead(page_kind, title_of(document), facts)
        top.add(fetch_list(paper, measurements, paper.width), paper.em / 2)
        return _draft(paper, document, entries, top)

    drafts = map(draft, PageStyle.with_type_scaled(options, sizes))
    paper, content, lists, side_notes, room, overflow = best_fit(drafts, lambda each: each.overflow)
    if overflow > 0:
        room = _MAP_BEFORE_LONG_LIST * paper.height
    room -= paper.em / 2
    width = paper.width
    gap = _GAP * paper.em
    side = _NOTES_WIDTH * paper.em
    half = (width - gap) / 2
    parts = [each.whole for each in game_lists(paper, document, half) if each.rows]
    under = stack(in_columns(parts, 2, half, gap), paper.em / 2)
    beside = TableMap.filling(paper, table, width - side - gap, room)
    above = TableMap.filling(paper, table, width, max(room - under.height - gap, room / 3))
    if side_notes.height <= room and beside.scale <= above.scale:
        plan = numbered_map(beside, document, entries, width - side - gap, paper.theme)
        plan.put(side_notes, width - side, 2 * paper.em)
        plan.height = max(plan.height, min(room, side_notes.height + 2 * paper.em))
    elif under.height + gap < room * 2 / 3:
        plan = stack([numbered_map(above, document, entries, width, paper.theme), under], paper.em)
    else:
        whole = TableMap.filling(paper, table, width, room)
        plan = numbered_map(whole, document, entries, width, paper.theme)
        lists += game_lists(paper, document, width)
    content.add(plan, 0.8 * paper.em)
    top = paper.running_head(dotted(page_kind, title_of(document)))
    return flow(paper, content, top, *lists)
