"""The one definition of where a piece may stand, under each of the three policies."""

import math
from collections.abc import Container, Iterator
from enum import Enum
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Fault, Inches
from skirmish_gui.model.basics.geometry import TOLERANCE, Point, overlap, prepared
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import AFLOAT, KINDS, SIZE_LIMITS, kinds_with
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.faults import Rule

Box = tuple[float, float, float, float]

_CORE_DEPTH = 0.001
_FLAT = frozenset(kinds_with("way", "watercourse", "pool", "wetland", "crossing"))


class Policy(Enum):
    """The limits on terrain. Under each, a piece is wholly on the table and off clear ground."""

    BOOK = "book"  # Sizes are limited, the house rules' gaps hold, and nothing overlaps.
    # Ways and waters meet and cross, gates stand over roads, boats and jetties lie over water, and
    # no more overlaps.
    PLACE = "place"
    NONE = "none"

    def piece_gap(self, layout: Layout) -> float:
        return layout.piece_gap if self is Policy.BOOK else 0.0

    def edge_gap(self, layout: Layout) -> float:
        return layout.house_rules.edge_gap * layout.table.scale if self is Policy.BOOK else 0.0

    def allows_size(self, piece: Piece) -> bool:
        return self is not Policy.BOOK or piece.size != "oversize"

    def allows_overlap(self, first_kind: str, second_kind: str) -> bool:
        if self is not Policy.PLACE:
            return self is Policy.NONE
        if first_kind in _FLAT and second_kind in _FLAT:
            return True
        if first_kind in AFLOAT or second_kind in AFLOAT:
            return KINDS[first_kind].water or KINDS[second_kind].water
        return {KINDS[first_kind].role, KINDS[second_kind].role} == {"way", "gateway"}


def policy_of(layout: Layout) -> Policy:
    """The policy that a layout is under. Nothing else decides that."""
    if layout.place:
        return Policy.PLACE
    return Policy.BOOK if layout.terrain == "book" else Policy.NONE


def edge_clearance(table: Table, bounds: Box) -> float:
    """The distance to the nearest edge, which is negative for what overhangs it."""
    left, top, right, bottom = bounds
    return min(left, top, table.width - right, table.depth - bottom)


def _ground_faults(layout: Layout, piece: Piece, edge_gap: float) -> Iterator[Fault]:
    """What is wrong with the ground under a piece, whatever other pieces there are."""
    clearance = edge_clearance(layout.table, piece.bounds)
    if clearance < -TOLERANCE:
        yield Fault(Rule.OFF_TABLE, piece=piece)
    elif clearance < edge_gap - TOLERANCE:
        yield Fault(Rule.NEAR_EDGE, piece=piece, gap=Inches(edge_gap))
    if any(overlap(layout.geometry(region), piece.polygon) for region in layout.kept_clear):
        yield Fault(Rule.NOT_KEPT_CLEAR, piece=piece)


def _boxes_apart(a: Box, b: Box) -> float:
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


def _pair_fault(piece: Piece, other: Piece, gap: float) -> Fault | None:
    if overlap(piece.polygon, other.polygon):
        return Fault(Rule.OVERLAP, piece=piece, other=other)
    if gap and piece.polygon.distance(other.polygon) < gap - TOLERANCE:
        return Fault(Rule.NEAR_PIECE, piece=piece, other=other, gap=Inches(gap))
    return None


def _neighbours(layout: Layout, piece: Piece, gap: float) -> Iterator[Piece]:
    """The other pieces whose bounds come within a gap of this one's."""
    for other in layout.pieces:
        if other.id != piece.id and _boxes_apart(piece.bounds, other.bounds) <= gap:
            yield other


def position_faults(
    layout: Layout, piece: Piece, room: float = 0.0, *, policy: Policy | None = None
) -> Iterator[Fault]:
    """What is wrong with where a piece stands, by default under the layout's own policy.

    Both of the policy's gaps are widened to `room`.
    """
    policy = policy or policy_of(layout)
    yield from _ground_faults(layout, piece, max(policy.edge_gap(layout), room))
    gap = max(policy.piece_gap(layout), room)
    for other in _neighbours(layout, piece, gap):
        may_overlap = policy.allows_overlap(piece.kind, other.kind)
        if not may_overlap and (fault := _pair_fault(piece, other, gap)):
            yield fault


def has_clearance(layout: Layout, piece: Piece, room: float) -> bool:
    """A quick test for searches. What passes it has no `position_faults`, and touches nothing."""
    policy = policy_of(layout)
    if any(_ground_faults(layout, piece, max(policy.edge_gap(layout), room))):
        return False
    gap = max(policy.piece_gap(layout), room)
    near = _neighbours(layout, piece, gap)
    nearest_first = sorted(near, key=lambda other: _boxes_apart(piece.bounds, other.bounds))
    return not any(piece.polygon.dwithin(other.polygon, gap) for other in nearest_first)


def layout_faults(
    layout: Layout, exempt: Container[int] = (), *, policy: Policy | None = None
) -> Iterator[Fault]:
    """The faults of size and position of the markers, and of all but the exempt pieces."""
    policy = policy or policy_of(layout)
    pieces = [piece for piece in layout.pieces if piece.id not in exempt]
    for piece in pieces:
        if not policy.allows_size(piece):
            most = Inches(SIZE_LIMITS["large"] * piece.scale)
            length = Inches(piece.footprint.length)
            yield Fault(Rule.OVERSIZE, piece=piece, length=length, most=most)
        yield from _ground_faults(layout, piece, policy.edge_gap(layout))
    for number, marker in enumerate(layout.markers, start=1):
        if not layout.table.holds(marker.position):
            yield Fault(Rule.MARKER_OFF_TABLE, number=number)
    yield from _faults_among(pieces, policy, policy.piece_gap(layout))


def _faults_among(pieces: list[Piece], policy: Policy, gap: float) -> Iterator[Fault]:
    """Each pair is judged once, and the later piece takes the blame."""
    tree = shapely.STRtree([piece.polygon for piece in pieces])

    @cache
    def core(index: int) -> BaseGeometry:
        """Pieces whose cores meet surely overlap, and that is far quicker to find out."""
        return prepared(pieces[index].polygon.buffer(-_CORE_DEPTH, join_style="mitre"))

    for index, piece in enumerate(pieces):
        if gap:
            near = tree.query(piece.polygon, "dwithin", distance=gap)
        else:  # The same question is answered twice as fast in this form.
            near = tree.query(piece.polygon, "intersects")
        earlier = sorted(near[near < index].tolist())
        earlier = [i for i in earlier if not policy.allows_overlap(piece.kind, pieces[i].kind)]
        if not earlier:
            continue
        surely = shapely.intersects(core(index), [core(other) for other in earlier])
        for other, overlaps in zip(earlier, surely, strict=True):
            if overlaps:
                yield Fault(Rule.OVERLAP, piece=piece, other=pieces[other])
            elif fault := _pair_fault(piece, pieces[other], gap):
                yield fault


def shift_limits(layout: Layout, piece: Piece) -> Box:
    """The least and greatest x and y by which a piece can shift and keep to the table."""
    table = layout.table
    gap = policy_of(layout).edge_gap(layout)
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
