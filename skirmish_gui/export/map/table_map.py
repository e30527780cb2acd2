"""The map on a sheet: the table at a round scale, with its rulers and the names of its edges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import strokes
from skirmish_gui.drawing.markings import (
    marking_scale,
    numbered_markers,
    paint_marker,
    paint_region,
    paint_region_names,
    paint_regions,
)
from skirmish_gui.drawing.paths import pen, scale_of
from skirmish_gui.drawing.piece_cache import make_room_for
from skirmish_gui.drawing.pieces import (
    DrawnEnd,
    drawn_ends,
    paint_piece,
    with_detail_for,
    without_fine_detail,
)
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.table import (
    FRAME,
    RULER_REACH,
    paint_ground,
    paint_rulers,
    with_frame,
)
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.options import SEAT_TURNS, seen_from
from skirmish_gui.export.typeset.blocks import Block, Painting
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.basics.geometry import Point, rotation, to_ring, turn
from skirmish_gui.model.basics.units import MM_PER_INCH, PER_INCH, Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import EDGES, Edge, Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.names import compass_name

SCALES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20, 25, 30, 40, 50, 60, 80, 100)

GRID_STEPS: dict[Unit, int] = {"in": 6, "cm": 20}  # both fall on the rulers' figures

_RULER_TYPE = 0.9  # in ems
_LEAST_FOR_DETAIL = 3.0  # millimetres of paper to an inch of the figures' scale
_MUCH_TERRAIN = 800  # square inches at that scale, which is more than 36 × 36 ever has
_SLIVER = 0.05  # square inches


def has_much_terrain(layout: Layout) -> bool:
    """Small pictures of so much are a blur, and their detail would only swell the file."""
    area: float = sum(piece.polygon.area for piece in layout.pieces)
    return area > _MUCH_TERRAIN * layout.table.scale**2


def on_the_table(piece: Piece, table: Table) -> list[Piece]:
    """A piece may be left anywhere by hand, even where the page has its text.

    It is cut rather than clipped, as Qt writes a clip within a clip wrongly to SVG.
    """
    framed = shapely.box(-FRAME, -FRAME, table.width + FRAME, table.depth + FRAME)
    if framed.covers(piece.polygon):
        return [piece]
    own = shapely.transform(framed, piece.to_own_frame)
    parts = shapely.get_parts(piece.footprint.polygon.intersection(own))
    rings = (
        [to_ring(shapely.get_coordinates(ring)[:-1]) for ring in shapely.get_rings(part)]
        for part in parts
        if part.area > _SLIVER
    )
    return [replace(piece, outline=outline, holes=tuple(holes)) for outline, *holes in rings]


def paint_building_grid(painter: QPainter, table: Table, theme: Theme, unit: Unit) -> None:
    """It counts inward from every edge, as the rulers do."""
    if not theme.quarter_lines:
        return
    step, lines = GRID_STEPS[unit] / PER_INCH[unit], []
    for side, along, across in ((table.width, 1, table.depth * 1j), (table.depth, 1j, table.width)):
        inward = np.arange(step, side / 2 - step / 8, step)  # clear of the quarter line
        lines.append(np.add.outer(np.unique([inward, side - inward]) * along, [0, across]))
    weight = 0.035 * marking_scale(table)
    painter.strokePath(strokes(np.concatenate(lines)), pen(theme.table_ink, weight, alpha=0.45))


def paint_markers(painter: QPainter, layout: Layout, theme: Theme) -> None:
    """Any that is off the table is left out."""
    for marker, count in numbered_markers(layout):
        if layout.table.polygon.dwithin(shapely.Point(marker.position), FRAME):
            paint_marker(painter, marker, layout.table, theme, count)


def terrain_painting(
    layout: Layout,
    theme: Theme,
    mm_per_inch: float,
    on_offer: Sequence[Region] = (),
    *,
    badges: bool = True,
    names: bool = False,
    grid: Unit | None = None,
    ends: dict[int, list[DrawnEnd]] | None = None,
) -> Painting:
    """The table from its corner, without notes. Zones `on_offer` are shown faintly."""
    table = layout.table
    theme = with_detail_for(in_season(theme, table.season), layout.pieces)
    theme = replace(theme, marks_paper=True)
    if mm_per_inch * table.scale < _LEAST_FOR_DETAIL and has_much_terrain(layout):
        theme = without_fine_detail(theme)
    if ends is None:  # they are given where only some of a table's pieces are painted
        ends = drawn_ends(layout.pieces, table)

    def paint(painter: QPainter) -> None:
        painter.scale(mm_per_inch, mm_per_inch)
        paint_ground(painter, table, theme)
        make_room_for(layout.pieces)
        for piece in layout.pieces:
            for part in on_the_table(piece, table):
                paint_piece(painter, part, theme, ends.get(piece.id, ()))
        if grid:
            paint_building_grid(painter, table, theme, grid)
        for region in on_offer:
            paint_region(painter, region, table, theme, faint=True)
        paint_regions(painter, layout, theme, badges=badges)
        if names:
            paint_region_names(painter, layout, theme, badges=badges)
        paint_markers(painter, layout, theme)

    return paint


def rulers(table: Table, theme: Theme, unit: Unit, mm_per_inch: float, size: float) -> Painting:
    def paint(painter: QPainter) -> None:
        pixels = size * scale_of(painter)
        painter.scale(mm_per_inch, mm_per_inch)
        paint_rulers(painter, table, theme, unit, pixels)

    return paint


def facing(table: Table, seat: Edge) -> Table:
    """A bare table of the width and depth that this one has from a seat."""
    is_side_on = seat in ("east", "west")
    return Table(table.depth, table.width) if is_side_on else Table(table.width, table.depth)


@dataclass(frozen=True)
class TableMap:
    """Where the table stands in a column of the page, at a scale of 1 to `scale`.

    The seat in the paper's options is at its bottom.
    """

    paper: PageStyle
    table: Table
    scale: float

    @staticmethod
    def largest(paper: PageStyle, table: Table, width: float, height: float) -> "TableMap | None":
        """The largest map that fits this width and height."""
        plans = (TableMap(paper, table, scale) for scale in SCALES)
        return next((p for p in plans if p.width <= width and p.height <= height), None)

    @staticmethod
    def filling(
        paper: PageStyle, table: Table, width: float, height: float = math.inf
    ) -> "TableMap":
        """The same, at a scale that need not be round."""
        bare = TableMap(paper, table, math.inf)
        framed = with_frame(bare._seen)
        across = framed.width() / (width - bare.width)
        down = framed.height() / (height - bare.height)
        return TableMap(paper, table, MM_PER_INCH * max(across, down))

    @property
    def mm_per_inch(self) -> float:
        return MM_PER_INCH / self.scale

    @property
    def _seen(self) -> Table:
        return facing(self.table, self.paper.options.seat)

    @property
    def surface(self) -> QRectF:
        return QRectF(
            0, 0, self._seen.width * self.mm_per_inch, self._seen.depth * self.mm_per_inch
        )

    @cached_property
    def _to_seat(self) -> QTransform:
        """It turns the table about its middle, in millimetres."""
        middle, own_middle = self.surface.center(), QPointF(*self.table.centre) * self.mm_per_inch
        turned = QTransform.fromTranslate(middle.x(), middle.y())
        turned.rotate(SEAT_TURNS[self.paper.options.seat])
        return turned.translate(-own_middle.x(), -own_middle.y())

    def on_paper(self, point: Point) -> QPointF:
        """Measured from the map's top left corner."""
        return self._to_seat.map(QPointF(*point) * self.mm_per_inch)

    def way_on_paper(self, direction: Point) -> QPointF:
        return QPointF(*turn(direction, SEAT_TURNS[self.paper.options.seat]))

    def shape_on_paper(self, shape: BaseGeometry) -> BaseGeometry:
        turned = rotation(SEAT_TURNS[self.paper.options.seat]) * self.mm_per_inch
        corner = self.on_paper((0, 0))
        return shapely.transform(shape, lambda points: points @ turned + (corner.x(), corner.y()))

    @property
    def _frame(self) -> float:
        return FRAME * self.mm_per_inch

    @property
    def _left(self) -> float:
        return self._frame + RULER_REACH * _RULER_TYPE * self.paper.em

    @property
    def _top(self) -> float:
        return self._frame + self.paper.em * 3.1

    @property
    def width(self) -> float:
        return self._left + self.surface.width() + self._frame

    @property
    def height(self) -> float:
        return self._top + self.surface.height() + self._frame + self.paper.em * 1.6

    def block(self, terrain: Painting, labels: Block, width: float) -> Block:
        """Centred in a column."""
        paper, table, surface = self.paper, self.table, self.surface
        left = max(self._left, (width - surface.width()) / 2)
        block = Block(self.height)
        size = paper.em * _RULER_TYPE
        scales = rulers(self._seen, paper.theme, paper.unit, self.mm_per_inch, size)

        def turned_terrain(painter: QPainter) -> None:
            painter.setWorldTransform(self._to_seat, True)
            terrain(painter)

        for painting in (turned_terrain, scales, labels):
            block.put(painting, left, self._top)

        # The side edges are named below the map, so that no name has to be read sideways.
        least = paper.em * (50 if any(table.edge_names) else 20)
        span = min(width, max(surface.width() + 2 * self._frame, least))
        start = min(max(0.0, left + (surface.width() - span) / 2), width - span)
        style, foot = paper.strong, self.height - paper.strong.line_height
        name_at = {seen_from(paper.options.seat, edge): compass_name(edge, table) for edge in EDGES}
        block.put(paragraph(name_at["north"], style, span, most=1, align=0.5), start)
        patterns: dict[Edge, str] = {"west": "◀ {}", "south": "{}", "east": "{} ▶"}
        room = span / 3 - paper.em
        for index, (side, pattern) in enumerate(patterns.items()):
            text = pattern.format(name_at[side])
            name = paragraph(text, style, room, most=1, align=index / 2)
            block.put(name, start + (span - room) * index / 2, foot)
        return block
