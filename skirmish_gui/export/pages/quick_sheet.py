"""The quick-build sheet, on paper or as one tall picture for a phone."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.markings import paint_marker
from skirmish_gui.drawing.pieces import paint_piece, without_fine_detail
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.map.labels import arrowhead, dot, map_labels
from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import QuickEntry, quick_entries, rough_point
from skirmish_gui.export.map.table_map import GRID_STEPS, TableMap, terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.fetch_list import fetch_list
from skirmish_gui.export.pages.note_columns import notes_block
from skirmish_gui.export.pages.pick_list import (
    line_size,
    note_texts,
    outline_texts,
    text_list,
    turn_texts,
)
from skirmish_gui.export.pages.scenario_notes import scenario_notes
from skirmish_gui.export.pages.table_facts import facts_of, title_of, zones_to_choose
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page, line, stack
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, flow, in_columns, theme_for
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.play import briefing
from skirmish_gui.text.words.lengths import piece_dimensions, with_unit
from skirmish_gui.text.words.names import kind_name, local, marker_name, piece_name, shortened

PHONE_MM = 108.0  # a tenth of the picture's width in pixels
_PHONE_TYPE, _PHONE_MARGIN = 4.0, 4.0
_PICTURE = 3.3  # ems
_ENTRY_WIDTH = 19  # ems, at the least
_NOTES_WIDTH = 14
_LEAST_MAP = 0.4  # of the page's height
_MAP_BEFORE_LONG_LIST = 0.75  # likewise
_GAP = 1.5  # ems between the parts of the page
_TYPE_SIZES = {1.3: 12, 1.0: 40, 0.9: 60, 0.8: 60}  # each with the most entries that it may suit
_MOST_PICTURES = 150
_MOST_LINES = 40  # in an entry
_AT_THE_CENTRE = 0.01


def _picture(paper: PageStyle, entry: QuickEntry, layout: Layout) -> Block:
    """As it lies on the table, with a dot on its point and an arrow for its direction."""
    side = _PICTURE * paper.em
    colour = paper.caption.colour
    theme = without_fine_detail(in_season(paper.theme, layout.table.season))
    left, top, right, bottom = shapely.total_bounds([piece.polygon for piece in entry.pieces])
    scale = 0.9 * side / max(right - left, bottom - top)
    corner = QPointF(side - (left + right) * scale, side - (top + bottom) * scale) / 2

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        for piece in entry.pieces:
            paint_piece(painter, piece, theme)

    block = Block(side)
    at = corner + QPointF(*entry.measured.points[0].at) * scale
    block.put(paint, corner.x(), corner.y())
    if entry.heading is not None:
        way = cmath.rect(1, math.radians(entry.heading - 90))
        tip = at + QPointF(way.real, way.imag) * 0.3 * side
        for ink, weight in (("#ffffff", 0.07), (colour, 0.035)):
            block.put(line(at.x(), at.y(), tip.x(), tip.y(), ink, weight * side))
        block.put(arrowhead(QPointF(way.real, way.imag), 0.17 * side, colour), tip.x(), tip.y())
    block.put(dot(0.055 * side, colour, hollow=False), at.x(), at.y())
    return block


def _figures(points: Iterable[Iterable[str]]) -> str:
    return ";  ".join("\u00a0\u00a0".join(p).replace(" ", "\u00a0") for p in points)


def _sections(entry: QuickEntry) -> str:
    names = (", ".join([shortened(piece_name(k.piece)), *turn_texts(k)]) for k in entry.links)
    counted = ((name, len(list(alike))) for name, alike in groupby(names))
    return "; ".join(
        f"{count}\u00a0×\u00a0{name}" if count > 1 else name for name, count in counted
    )


def _entry_texts(entry: QuickEntry, paper: PageStyle) -> tuple[str, str, str]:
    """Its name, its figures, and what else there is to say."""
    piece = entry.measured.piece
    where = _figures(entry.figures)
    if entry.measured.off_table and not entry.links:
        return piece_name(piece), tr("off the table"), piece_dimensions(piece, paper.unit)
    if entry.links:
        return kind_name(piece.kind), where, _sections(entry)
    if entry.measured.along_line and piece.line:
        return piece_name(piece), where, line_size(piece.line, paper.unit)
    facing = tr("door to {time}") if KINDS[piece.kind].front else tr("points to {time}")
    way = facing.format(time=entry.on_the_clock) if entry.heading is not None else ""
    return (
        piece_name(piece),
        where,
        " · ".join(filter(None, [way, piece_dimensions(piece, paper.unit)])),
    )


def _cell(
    paper: PageStyle, texts: tuple[str, str, str], picture: Block, number: str, width: float
) -> Block:
    name, where, more = texts
    em = paper.em
    large = paper.large(1.12)._replace(colour=paper.caption.colour)
    indent = picture.height + 0.4 * em
    room = width - indent
    words = Block()
    if number:
        badge, badge_width, _ = paper.badge(number)
        words.put(badge, 0, -0.08 * em)
        words.add(
            paragraph(name, paper.strong, room - badge_width - em / 3, most=2),
            x=badge_width + em / 3,
        )
    else:
        words.add(paragraph(name, paper.strong, room, most=2))
    words.add(paragraph(where, large, room, most=_MOST_LINES))
    words.add(paragraph(more, paper.quiet._replace(size=0.92 * em), room, most=_MOST_LINES))
    height = max(picture.height, words.height) + 0.35 * em
    return Block(height, [(0, 0.2 * em, picture), (indent, 0.15 * em, words)])


def _cells(
    paper: PageStyle, layout: Layout, entries: Sequence[QuickEntry], width: float
) -> Iterator[Block]:
    for entry in entries:
        picture = _picture(paper, entry, layout) if len(entries) <= _MOST_PICTURES else Block()
        yield _cell(paper, _entry_texts(entry, paper), picture, entry.numbers, width)
    for index, marker in enumerate(layout.markers):
        where = _figures([rough_point(layout.table, marker.position, paper.unit).figures])
        if math.dist(marker.position, layout.table.centre) < _AT_THE_CENTRE:
            where = tr("at the exact centre")
        elif not layout.table.holds(marker.position):
            where = tr("off the table")
        side = _PICTURE * paper.em
        coin = replace(marker, position=(0, 0), radius=0)
        number = index + 1 if layout.markers[1:] else None

        def paint(painter: QPainter, coin: Marker = coin, number: int | None = number) -> None:
            scale = 0.4 * _PICTURE * paper.em / layout.table.scale
            painter.scale(scale, scale)
            paint_marker(painter, coin, layout.table, paper.theme, number)

        picture = Block(side, [(side / 2, side / 2, paint)])
        yield _cell(paper, (marker_name(layout, index), where, ""), picture, "", width)


def _build_list(
    paper: PageStyle, document: Document, entries: Sequence[QuickEntry], width: float
) -> Listing:
    gap, unit = 0.8 * paper.em, paper.unit
    across = max(1, int((width + gap) / (_ENTRY_WIDTH * paper.em + gap)))
    each = (width + gap) / across - gap
    rows = in_columns(list(_cells(paper, document.layout, entries, each)), across, each, gap)
    for row in rows:
        row.put(paper.hairline(width))
    legend = tr(
        "Measure inward from the nearest edges, and put the piece's dot there. North is 12:00. "
        "A line's later points give only the figure that changes. A square is {step}."
    ).format(step=with_unit(str(GRID_STEPS[unit]), unit))
    return Listing(stack([paragraph(legend, paper.quiet, width), Block(0.3 * paper.em)]), rows)


def _game_topics(document: Document, options: ExportOptions) -> dict[str, list[str]]:
    """What the players need beside the terrain."""
    game, unit = document.game, options.unit
    if game is None:
        return {tr("Deployment"): region_lines(document, unit)}
    goal = {tr("The goal"): [local(game.scenario.goal)]}
    if game.awaits_dice:  # the rest stands with the dice tables
        return goal
    return goal | {
        tr("Deployment"): briefing.starting_places(document, unit),
        tr("Weather and light"): briefing.the_conditions(document, unit),
        tr("When it ends"): briefing.when_it_ends(document)[:-1],
    }


def _game_lists(paper: PageStyle, document: Document, width: float) -> list[Listing]:
    topics = _game_topics(document, paper.options).items()
    return [text_list(paper, title, filter(None, lines), width) for title, lines in topics]


def _other_lists(paper: PageStyle, document: Document, width: float) -> list[Listing]:
    lists = [
        text_list(
            paper, tr("Corners of the marked areas"), outline_texts(document, paper.unit), width
        ),
        text_list(paper, tr("Notes"), note_texts(document.layout, paper.unit), width),
    ]
    if document.game and document.game.awaits_dice:
        dice = notes_block(paper, scenario_notes(document, paper.unit), width, under_rule=False)
        lists.append(Listing(Block(0.01), [dice]))
    return lists


def _map(
    table_map: TableMap,
    document: Document,
    entries: Sequence[QuickEntry],
    width: float,
    theme: Theme,
) -> Block:
    paper = table_map.paper
    measured = [
        replace(e.measured, points=e.measured.points if e.measured.points[1:] else ())
        for e in entries
    ]
    _, labels = next(map_labels(table_map, document, measured, numbers_only=True))
    on_offer = zones_to_choose(document, paper.options)
    terrain = terrain_painting(
        document.layout, theme, table_map.mm_per_inch, on_offer, grid=paper.unit
    )
    return table_map.block(terrain, labels, width)


def _header(
    paper: PageStyle, document: Document, page_kind: str, facts: str, width: float
) -> Block:
    return paper.underlined(paper.title_block(page_kind, title_of(document), facts, width), width)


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
    lists = [_build_list(paper, document, entries, width), *_other_lists(paper, document, width)]
    notes = _game_lists(paper, document, _NOTES_WIDTH * paper.em)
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
    entries = list(quick_entries(document, options.unit))
    page_kind = table_name + tr("Quick-build sheet")
    facts = facts_of(document, options)
    sizes = [size for size, most in _TYPE_SIZES.items() if len(entries) <= most] or [0.9]
    measurements = measure_pieces(document, options.unit)

    def draft(paper: PageStyle) -> _Draft:
        top = _header(paper, document, page_kind, facts, paper.width)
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
    parts = [each.whole for each in _game_lists(paper, document, half) if each.rows]
    under = stack(in_columns(parts, 2, half, gap), paper.em / 2)
    beside = TableMap.filling(paper, table, width - side - gap, room)
    above = TableMap.filling(paper, table, width, max(room - under.height - gap, room / 3))
    if side_notes.height <= room and beside.scale <= above.scale:
        plan = _map(beside, document, entries, width - side - gap, paper.theme)
        plan.put(side_notes, width - side, 2 * paper.em)
        plan.height = max(plan.height, min(room, side_notes.height + 2 * paper.em))
    elif under.height + gap < room * 2 / 3:
        plan = stack([_map(above, document, entries, width, paper.theme), under], paper.em)
    else:
        whole = TableMap.filling(paper, table, width, room)
        plan = _map(whole, document, entries, width, paper.theme)
        lists += _game_lists(paper, document, width)
    content.add(plan, 0.8 * paper.em)
    return list(
        flow(paper, content, paper.running_head(f"{page_kind} · {title_of(document)}"), *lists)
    )


def phone_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    document = as_printed(document, options)
    table = document.layout.table
    paper = PageStyle(options, _PHONE_TYPE)
    width = PHONE_MM - 2 * _PHONE_MARGIN
    entries = list(quick_entries(document, options.unit))
    blocks = [_header(paper, document, table_name, facts_of(document, options), width)]
    blocks.append(fetch_list(paper, measure_pieces(document, options.unit), width, tall=True))
    if options.view == "diorama":
        picture = diorama_of(document, options)
        shape = picture.extent.height() / picture.extent.width()
        blocks.append(diorama_block(picture, width, width * shape))
    table_map = TableMap.filling(PageStyle(options, 0.7 * _PHONE_TYPE), table, width)
    blocks.append(_map(table_map, document, entries, width, theme_for(options)))
    lists = *_game_lists(paper, document, width), _build_list(paper, document, entries, width)
    blocks += (each.whole for each in (*lists, *_other_lists(paper, document, width)) if each.rows)
    content = stack(blocks, paper.em)
    size = PHONE_MM, content.height + 2 * _PHONE_MARGIN
    return [Page(size, Block(parts=[(_PHONE_MARGIN, _PHONE_MARGIN, content)]))]
