"""The ways in which pieces and tables can be reworked by hand."""

from collections.abc import Collection, Iterable
from itertools import groupby

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Inches
from skirmish_gui.model.basics.geometry import (
    TOLERANCE,
    Floats,
    Point,
    Ring,
    corners,
    rotation,
    to_ring,
    turn,
)
from skirmish_gui.model.basics.limits import MAX_TABLE_SIDE
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import (
    AFLOAT,
    CROSSINGS,
    FLOWING,
    GATEWAYS,
    KINDS,
    LINE_KINDS,
    POOLS,
    ROADS,
    WATERCOURSES,
)
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.rules.terrain.random_pieces import line_outline

# Water comes first and then the widest, which is the order in which they are offered.
_LINES = sorted(LINE_KINDS, key=lambda kind: (not KINDS[kind].water, -KINDS[kind].line_width, kind))
LINE_WIDTHS = {kind: KINDS[kind].line_width for kind in _LINES}
LEAST_SIZE = 0.1
# Enough for any table's diagonal.
GREATEST_SIZE = 1.5 * MAX_TABLE_SIDE


class EditRule(Cause):
    LOCKED = translatable("{piece} is locked.")
    REAL_SIZE = translatable("{piece} stands for a real model, so it keeps its shape.")
    BAD_SIZE = translatable("A size must be between {least} and {most}.")
    FAR_AWAY = translatable("{piece} would be too far from the table.")
    OUT_OF_RANGE = translatable("That value is too small or too large.")
    IN_BATTLE = translatable("In a battle, the markers and the table's size stay as they are.")
    NO_SUCH_SIDE = translatable("This game has only {sides} sides.")
    NAME_TAKEN = translatable("Two pieces are named “{name}”. Rename one, or raise its quantity.")
    NAME_NEEDED = translatable("Every piece needs a name.")


def size_fault(*lengths: float) -> Fault | None:
    if all(LEAST_SIZE <= length <= GREATEST_SIZE for length in lengths):
        return None
    return Fault(EditRule.BAD_SIZE, least=Inches(LEAST_SIZE), most=Inches(GREATEST_SIZE))


def with_new_ids(layout: Layout, pieces: Iterable[Piece]) -> list[Piece]:
    """Give unlocked copies that can be added to this layout, the user's and no step's."""
    return [
        replace(piece, id=new_id, locked=False, composed=False, step=None, scale=layout.table.scale)
        for new_id, piece in enumerate(pieces, layout.next_id)
    ]


def extent(pieces: Iterable[Piece]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of several pieces together."""
    lefts, tops, rights, bottoms = zip(*(piece.bounds for piece in pieces), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def pivot(pieces: Collection[Piece]) -> Point:
    """What several pieces turn about. Turning them does not move it."""
    x, y = np.mean([piece.centroid for piece in pieces], axis=0).tolist()
    return x, y


def _turned_about(piece: Piece, centre: Point, angle: float) -> Piece:
    x, y = turn((piece.position[0] - centre[0], piece.position[1] - centre[1]), angle)
    return replace(
        piece, position=(centre[0] + x, centre[1] + y), angle=(piece.angle + angle) % 360
    )


def turned(pieces: Collection[Piece], angle: float) -> list[Piece]:
    centre = pivot(pieces)
    return [_turned_about(piece, centre, angle) for piece in pieces]


def moved_with(piece: Piece, old: Piece, new: Piece) -> Piece:
    """The piece as it would stand if it were fixed to another, which has moved and turned."""
    turned_too = _turned_about(piece, old.position, new.angle - old.angle)
    return turned_too.shifted(new.position[0] - old.position[0], new.position[1] - old.position[1])


def twin(piece: Piece, table: Table) -> Piece:
    """The same piece as the opponent sees it: half a turn about the table's centre."""
    return _turned_about(piece, table.centre, 180)


def mirrored(piece: Piece, axis_x: float) -> Piece:
    """Flipped left to right about a north-south line."""
    flipped = piece.remapped(lambda points: points[::-1] * (-1, 1))
    position = (2 * axis_x - piece.position[0], piece.position[1])
    return replace(flipped, position=position, angle=-piece.angle % 360)


def along_line(piece: Piece, line: CentreLine) -> Piece:
    outline, holes = line_outline(line, rounded=piece.kind in FLOWING)
    return replace(piece, line=line, outline=outline, holes=holes)


def relaid(piece: Piece, line: CentreLine, table: Table) -> Piece:
    """Along a line whose ends, where they are on the table's edge, are cut flush with it."""

    def own(points: Floats) -> Ring:
        return to_ring(piece.to_own_frame(points), decimals=8)

    course, plain = piece.to_table(line.points), along_line(piece, line)
    overrun = course.copy()
    for end, before in ((0, 1), (-1, -2)) if line.points[0] != line.points[-1] else ():
        heading = course[end] - course[before]
        beyond = course[end] + 4 * line.width * heading / np.hypot(*heading)
        # A line that runs along the edge never leaves the table, and ends where it was drawn.
        leaves = not table.polygon.dwithin(shapely.Point(beyond), TOLERANCE)
        if leaves and table.polygon.boundary.dwithin(shapely.Point(course[end]), TOLERANCE):
            overrun[end] = beyond
    long = along_line(piece, CentreLine(own(overrun), line.width))
    flush = long.polygon.intersection(table.polygon)
    if not isinstance(flush, shapely.Polygon) or flush.is_empty:
        return plain
    holes = tuple(own(corners(shapely.Polygon(hole))) for hole in flush.interiors)
    return replace(plain, outline=own(corners(flush)), holes=holes)


def on_course(piece: Piece, points: Floats, table: Table) -> Piece:
    """The same river, road or wall, along other points of the table."""
    assert piece.line
    own = to_ring(piece.to_own_frame(points), decimals=6)
    return relaid(piece, replace(piece.line, points=own), table)


def drawn(kind: str, points: list[Point], width: float, table: Table) -> Piece:
    """A river, road or wall along points of the table. An end on the edge is cut flush with it."""
    distinct = [point for point, _ in groupby(points)]
    course = np.array(distinct if len(distinct) > 1 else points, dtype=float)
    x, y = ((course.min(axis=0) + course.max(axis=0)) / 2).tolist()
    line = CentreLine(to_ring(course - (x, y), decimals=8), width)
    return relaid(Piece(kind=kind, outline=(), position=(x, y), scale=table.scale), line, table)


def widened(piece: Piece, width: float, table: Table) -> Piece:
    """A line on the same course with another width. One that kept to the table still does."""
    assert piece.line
    line = replace(piece.line, width=width)
    on_table = table.polygon.buffer(TOLERANCE).contains(piece.polygon)
    return relaid(piece, line, table) if on_table else along_line(piece, line)


def stretched(piece: Piece, lengthwise: float, crosswise: float) -> Piece:
    """Scaled about its centroid. A river, road or wall keeps the width of its line."""
    frame, centre = rotation(piece.footprint.enclosure[2]), piece.footprint.centroid
    stretch = frame.T @ np.diag([lengthwise, crosswise]) @ frame
    result = piece.remapped(lambda points: (points - centre) @ stretch + centre)
    return along_line(result, result.line) if result.line else result


def resized(piece: Piece, length: float, width: float) -> Piece:
    """To a length and width as they are measured. For a line, `width` is the line's own."""
    if piece.line:
        piece = along_line(piece, replace(piece.line, width=width))
    # Stretching an irregular outline can tilt its enclosing rectangle, so close in on the size.
    first_was_longer = length >= width or piece.line is not None
    for _ in range(24):
        now_long, now_wide = piece.footprint.length, piece.footprint.width
        lengthwise = length / now_long
        crosswise = lengthwise if piece.line else width / now_wide
        if abs(lengthwise - 1) + abs(crosswise - 1) < 1e-7:
            break
        piece = stretched(piece, lengthwise, crosswise)
        if not first_was_longer:
            length, width, first_was_longer = width, length, True
    # The length decides the size class, so it is made exact even where the width cannot be.
    scale, centre = length / piece.footprint.length, piece.footprint.centroid
    if piece.line and abs(scale - 1) > 1e-4:  # a line cannot be shorter than it is wide
        return piece
    return piece.remapped(lambda points: (points - centre) * scale + centre)


def restacked(layout: Layout, ids: Collection[int], *, to_top: bool) -> Layout:
    order = sorted(layout.pieces, key=lambda piece: (piece.id in ids) == to_top)
    return replace(layout, pieces=tuple(order))


def with_spans_on_top(layout: Layout) -> Layout:
    """Bridges, fords, gates, jetties and boats above the roads and water that they span."""
    spans = {piece.id for piece in layout.pieces if piece.kind in CROSSINGS + GATEWAYS + AFLOAT}
    return restacked(layout, spans, to_top=True)


def in_layers(layout: Layout, ids: Collection[int]) -> Layout:
    """New water goes under the roads that it meets, a pond under streams, and spans over all."""
    pieces = list(layout.pieces)
    for water in (p for p in layout.pieces if p.id in ids and p.kind in WATERCOURSES + POOLS):
        over = ROADS + WATERCOURSES if water.kind in POOLS else ROADS
        met = (
            n
            for n, p in enumerate(pieces)
            if p.kind in over and p.polygon.intersects(water.polygon)
        )
        index = pieces.index(water)
        pieces.insert(min(index, next(met, index)), pieces.pop(index))
    return with_spans_on_top(replace(layout, pieces=tuple(pieces)))


def with_nothing_sunk(layout: Layout) -> Layout:
    """Any boat or jetty that water covers is brought to the top."""
    sunk = {
        piece.id
        for index, piece in enumerate(layout.pieces)
        if piece.kind in AFLOAT
        for above in layout.pieces[index + 1 :]
        if KINDS[above.kind].water and above.polygon.intersects(piece.polygon)
    }
    return restacked(layout, sunk, to_top=True) if sunk else layout


def snap_shift(table: Table, bounds: tuple[float, float, float, float], step: float) -> Point:
    """The least shift that makes a thing's distances to its two nearest edges whole steps.

    It works on what a tape would measure, so it holds for turned pieces and odd table sizes.
    """

    def along(low: float, high: float, side: float) -> float:
        if low <= side - high:
            return round(low / step) * step - low
        return side - high - round((side - high) / step) * step

    return along(bounds[0], bounds[2], table.width), along(bounds[1], bounds[3], table.depth)


def snapped(table: Table, point: Point, step: float) -> Point:
    dx, dy = snap_shift(table, (*point, *point), step) if step else (0, 0)
    return point[0] + dx, point[1] + dy
