"""What the quick-build sheet and the forms for a phone are both made of."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from shapely import affinity

from skirmish_gui.drawing.markings import numbered_markers, paint_marker
from skirmish_gui.drawing.pieces import paint_piece, without_fine_detail
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.map.labels import arrowhead, dot, map_labels
from skirmish_gui.export.map.quick_entries import QuickEntry, rough_point
from skirmish_gui.export.map.table_map import (
    GRID_STEPS,
    TableMap,
    has_much_terrain,
    terrain_painting,
)
from skirmish_gui.export.options import SEAT_TURNS, ExportOptions
from skirmish_gui.export.pages.note_columns import notes_block
from skirmish_gui.export.pages.pick_list import areas_and_notes, line_size, text_list, turn_texts
from skirmish_gui.export.pages.scenario_notes import scenario_notes
from skirmish_gui.export.pages.table_facts import zones_to_choose
from skirmish_gui.export.typeset.blocks import Block, line, stack
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, in_columns
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import region_lines
from skirmish_gui.text.play import briefing
from skirmish_gui.text.words.lengths import piece_dimensions, with_unit
from skirmish_gui.text.words.names import (
    dotted,
    kind_name,
    local,
    marker_name,
    piece_name,
    shortened,
)

_PICTURE = 3.3  # ems
_ENTRY_WIDTH = 19  # ems, at the least
_MOST_PICTURES = 150
_MOST_LINES = 40  # in an entry
_AT_THE_CENTRE = 0.01


def _picture(paper: PageStyle, entry: QuickEntry, theme: Theme) -> Block:
    """As it lies on the map, with a dot on its point and an arrow for its direction."""
    side = _PICTURE * paper.em
    colour = paper.caption.colour
    angle = SEAT_TURNS[paper.options.seat]
    shapes = [affinity.rotate(piece.polygon, angle, (0, 0)) for piece in entry.pieces]
    left, top, right, bottom = shapely.total_bounds(shapes)
    scale = 0.9 * side / max(right - left, bottom - top)
    corner = QPointF(side - (left + right) * scale, side - (top + bottom) * scale) / 2

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        painter.rotate(angle)
        for piece in entry.pieces:
            paint_piece(painter, piece, theme)

    block = Block(side)
    at = corner + QPointF(*turn(entry.measured.points[0].at, angle)) * scale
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
    return piece_name(piece), where, dotted(way, piece_dimensions(piece, paper.unit))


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


def entry_cells(
    paper: PageStyle, layout: Layout, entries: Sequence[QuickEntry], width: float
) -> Iterator[Block]:
    theme = in_season(paper.theme, layout.table.season)
    if has_much_terrain(layout):
        theme = without_fine_detail(theme)
    for entry in entries:
        picture = _picture(paper, entry, theme) if len(entries) <= _MOST_PICTURES else Block()
        yield _cell(paper, _entry_texts(entry, paper), picture, entry.numbers, width)


def _marker_picture(paper: PageStyle, marker: Marker, number: int | None, table: Table) -> Block:
    side = _PICTURE * paper.em
    scale = 0.4 * side / table.scale

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        paint_marker(
            painter, replace(marker, position=(0, 0), radius=0), table, paper.theme, number
        )

    return Block(side, [(side / 2, side / 2, paint)])


def marker_cells(paper: PageStyle, layout: Layout, width: float) -> Iterator[Block]:
    for index, (marker, number) in enumerate(numbered_markers(layout)):
        point = rough_point(layout.table, marker.position, paper.unit, paper.options.seat)
        where = _figures([point.figures])
        if math.dist(marker.position, layout.table.centre) < _AT_THE_CENTRE:
            where = tr("at the exact centre")
        elif not layout.table.holds(marker.position):
            where = tr("off the table")
        picture = _marker_picture(paper, marker, number, layout.table)
        yield _cell(paper, (marker_name(layout, index), where, ""), picture, "", width)


def legend(paper: PageStyle, entries: Sequence[QuickEntry], width: float) -> Block:
    """It explains only what the entries use."""
    sentences = [tr("Measure inward from the nearest edges, and put the piece's dot there.")]
    if any(entry.heading is not None for entry in entries):
        sentences.append(tr("12:00 is the top of the map."))
    if any(entry.measured.points[1:] for entry in entries):
        sentences.append(tr("A line's later points give only the figure that changes."))
    if paper.options.grid:
        step = with_unit(str(GRID_STEPS[paper.unit]), paper.unit)
        sentences.append(tr("A square is {step}.").format(step=step))
    return paragraph(" ".join(sentences), paper.quiet, width)


def build_list(
    paper: PageStyle, document: Document, entries: Sequence[QuickEntry], width: float
) -> Listing:
    gap, layout = 0.8 * paper.em, document.layout
    across = max(1, int((width + gap) / (_ENTRY_WIDTH * paper.em + gap)))
    each = (width + gap) / across - gap
    cells = [*entry_cells(paper, layout, entries, each), *marker_cells(paper, layout, each)]
    rows = in_columns(cells, across, each, gap)
    for row in rows:
        row.put(paper.hairline(width))
    return Listing(stack([legend(paper, entries, width), Block(0.3 * paper.em)]), rows)


def _has_notes(document: Document, options: ExportOptions) -> bool:
    """The scenario's notes go with dice that are still to roll, and with every table of a pack."""
    return document.game is not None and (document.game.awaits_dice or options.in_pack)


def _game_topics(document: Document, options: ExportOptions) -> dict[str, list[str]]:
    """What the players need beside the terrain."""
    game, unit = document.game, options.unit
    if game is None:
        return {tr("Deployment"): region_lines(document, unit)}
    goal = {tr("The goal"): [local(game.scenario.goal)]}
    if options.in_pack:
        goal[tr("The bands")] = briefing.the_bands(document)
    if _has_notes(document, options):  # the rest stands there
        return goal
    *ending, _usual_early_end = briefing.when_it_ends(document, unit)
    return goal | {
        tr("Deployment"): briefing.starting_places(document, unit),
        tr("Weather and light"): briefing.the_conditions(document, unit),
        tr("When it ends"): ending,
    }


def game_lists(paper: PageStyle, document: Document, width: float) -> list[Listing]:
    topics = _game_topics(document, paper.options).items()
    return [text_list(paper, title, filter(None, lines), width) for title, lines in topics]


def other_lists(paper: PageStyle, document: Document, width: float) -> list[Listing]:
    texts = areas_and_notes(document, paper.options)
    lists = [text_list(paper, title, each, width) for title, each in texts.items()]
    if _has_notes(document, paper.options):
        notes = scenario_notes(document, paper.unit, to_play_from=paper.options.in_pack)
        lists.append(Listing.untitled([notes_block(paper, notes, width, under_rule=False)]))
        lists += (text_list(paper, label, each, width) for label, each in notes.long_rules.items())
    return lists


def numbered_map(
    table_map: TableMap,
    document: Document,
    entries: Sequence[QuickEntry],
    width: float,
    theme: Theme,
) -> Block:
    paper = table_map.paper
    measured = [entry.measured for entry in entries]
    _, labels = next(map_labels(table_map, document, measured, numbers_only=True))
    on_offer = zones_to_choose(document, paper.options)
    terrain = terrain_painting(
        document.layout, theme, table_map.mm_per_inch, on_offer, grid=paper.unit
    )
    return table_map.block(terrain, labels, width)
