"""Where a piece may stand: on the table, and clear of the others."""

import math
from collections.abc import Container, Iterator
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.faults import Fault, Inches
from skirmish_gui.model.geometry import TOLERANCE, Point, overlap, prepared
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Table
from skirmish_gui.model.terrain import KINDS, SIZE_LIMITS
from skirmish_gui.rules.faults import Rule

Box = tuple[float, float, float, float]

_CORE_DEPTH = 0.001
_OVER_ROADS = ({"road", "torii"}, {"road", "gate"})


def edge_fault(table: Table, piece: Piece, gap: float) -> Fault | None:
    left, top, right, bottom = piece.bounds
    clearance = min(left, top, table.width - right, table.depth - bottom)
    if clearance < -TOLERANCE:
        return Fault(Rule.OFF_TABLE, piece=piece)
    if clearance < gap - TOLERANCE:
        return Fault(Rule.NEAR_EDGE, piece=piece, gap=Inches(gap))
    return None


def _boxes_apart(a: Box, b: Box) -> float:
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def pair_fault(piece: Piece, other: Piece, gap: float) -> Fault | None:
    if _boxes_apart(piece.bounds, other.bounds) > gap:
        return None
    if overlap(piece.polygon, other.polygon):
        return Fault(Rule.OVERLAP, piece=piece, other=other)
    if gap and piece.polygon.distance(other.polygon) < gap - TOLERANCE:
        return Fault(Rule.NEAR_PIECE, piece=piece, other=other, gap=Inches(gap))
    return None


def may_overlap(first: str, second: str) -> bool:
    """In a place: ways and waters meet and cross, and gates stand over roads."""

    def is_flat(kind: str) -> bool:
        return kind == "road" or KINDS[kind].water or KINDS[kind].crosses_water

    return (is_flat(first) and is_flat(second)) or {first, second} in _OVER_ROADS


def clear_ground_fault(layout: Layout, piece: Piece) -> Fault | None:
    if any(overlap(layout.geometry(region), piece.polygon) for region in layout.kept_clear):
        return Fault(Rule.NOT_KEPT_CLEAR, piece=piece)
    return None


def position_faults(layout: Layout, piece: Piece, extra_gap: float = 0.0) -> Iterator[Fault]:
    """What is wrong with a piece standing where it says. `extra_gap` widens both least gaps."""
    if fault := edge_fault(layout.table, piece, max(layout.edge_gap, extra_gap)):
        yield fault
    if fault := clear_ground_fault(layout, piece):
        yield fault
    gap = max(layout.piece_gap, extra_gap)
    for other in layout.pieces:
        allowed = layout.place and may_overlap(piece.kind, other.kind)
        if other.id != piece.id and not allowed and (fault := pair_fault(piece, other, gap)):
            yield fault


def has_clearance(layout: Layout, piece: Piece, room: float) -> bool:
    """Stricter and quicker than `position_faults` with this much room: even touching fails."""
    if edge_fault(layout.table, piece, max(layout.edge_gap, room)) or clear_ground_fault(
        layout, piece
    ):
        return False
    gap = max(layout.piece_gap, room)
    apart = ((_boxes_apart(piece.bounds, o.bounds), o) for o in layout.pieces if o.id != piece.id)
    near = sorted((pair for pair in apart if pair[0] <= gap), key=lambda pair: pair[0])
    return not any(piece.polygon.dwithin(other.polygon, gap) for _, other in near)


def layout_faults(
    layout: Layout, exempt: Container[int] = (), *, with_crossings: bool = False
) -> Iterator[Fault]:
    """What the standard rules object to among all but the exempt pieces, and their markers.

    `with_crossings`, roads and rivers may run on and cross, as they do in any place.
    """
    pieces = [piece for piece in layout.pieces if piece.id not in exempt]
    for piece in pieces:
        if piece.size == "oversize" and not (layout.place or (with_crossings and piece.line)):
            length, most = (
                Inches(piece.footprint.length),
                Inches(SIZE_LIMITS["large"] * piece.scale),
            )
            yield Fault(Rule.OVERSIZE, piece=piece, length=length, most=most)
        on_table = edge_fault(layout.table, piece, layout.edge_gap)
        yield from filter(None, [on_table, clear_ground_fault(layout, piece)])
    for number, marker in enumerate(layout.markers, start=1):
        if not layout.table.holds(marker.position):
            yield Fault(Rule.MARKER_OFF_TABLE, number=number)
    tree = shapely.STRtree([piece.polygon for piece in pieces])

    @cache
    def core(index: int) -> BaseGeometry:
        """Pieces whose cores meet surely overlap, and that is far quicker to find out."""
        return prepared(pieces[index].polygon.buffer(-_CORE_DEPTH, join_style="mitre"))

    for index, piece in enumerate(pieces):
        near = tree.query(piece.polygon, "dwithin", distance=layout.piece_gap)
        earlier = sorted(near[near < index].tolist())
        if layout.place or with_crossings:
            earlier = [each for each in earlier if not may_overlap(piece.kind, pieces[each].kind)]
        if not earlier:
            continue
        surely = shapely.intersects(core(index), [core(other) for other in earlier])
        for other, overlaps in zip(earlier, surely, strict=True):
            if overlaps:
                yield Fault(Rule.OVERLAP, piece=piece, other=pieces[other])
            elif fault := pair_fault(piece, pieces[other], layout.piece_gap):
                yield fault


def shift_limits(layout: Layout, piece: Piece) -> Box:
    """The least and greatest x and y by which a piece can shift and keep to the table."""
    gap, table = layout.edge_gap, layout.table
    left, top, right, bottom = piece.bounds
    return gap - left, gap - top, table.width - gap - right, table.depth - gap - bottom


def slide(layout: Layout, piece: Piece, shift: Point, reach: float = math.inf) -> Piece:
    """The piece shifted as nearly as the table's edge and `reach` allow, sliding along both."""
    left, top, right, bottom = shift_limits(layout, piece)

    def within_edges(share: float) -> Point:
        return min(max(shift[0] * share, left), right), min(max(shift[1] * share, top), bottom)

    # The nearest point of a box and a disc is the box's nearest point to a shortened shift.
    allowed, refused = 1.0, 1.0
    if math.hypot(*within_edges(1)) > reach:
        allowed = 0.0
        for _ in range(48):
            middle = (allowed + refused) / 2
            too_far = math.hypot(*within_edges(middle)) > reach
            allowed, refused = (allowed, middle) if too_far else (middle, refused)
    return piece.shifted(*within_edges(allowed))
