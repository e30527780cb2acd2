"""Says which of the program's pieces a gesture has disturbed."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import overlap, simple_parts
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import (
    AFLOAT,
    BARRIERS,
    CROSSINGS,
    FLOWING,
    GATEWAYS,
    POOLS,
    ROADS,
    WALLS,
    WATERCOURSES,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.courses import Way, skews
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.enclosure import GATE, forecourt
from skirmish_gui.places.filling import GOES_WITH
from skirmish_gui.places.site import OPEN_WATER, Site
from skirmish_gui.rules.terrain.runs import run_of

# These are in units.
BESIDE = 1.3  # A piece so near to a road or water stands by it.
_APPROACH = 5.0  # A torii so near to a shrine is its own.
_MOVED = 0.35  # A road or bank that has moved less leaves what is beside it alone.
_ALONGSIDE, _TOO_LONG = 2.5, 13.0  # Two ways that are so near for so long are one too many.

MOST_SKEW = math.sin(math.radians(35))
_GAP_KEPT = 0.5  # of the composer's own; with less than that, a piece is in the way
LAID = (*ROADS, *WATERCOURSES, *POOLS, *BARRIERS)  # These cannot step aside, so they go.


def gives_way(piece: Piece) -> bool:
    return piece.composed and not piece.locked


def ground_of(pieces: Sequence[Piece], kinds: tuple[str, ...]) -> BaseGeometry:
    return shapely.union_all([piece.polygon for piece in pieces if piece.kind in kinds])


def _runs_alongside(piece: Piece, other: Piece, unit: float) -> bool:
    course = course_of(piece)
    if course is None or piece.kind not in FLOWING or other.kind not in FLOWING:
        return False
    beside = course.intersection(other.polygon.buffer(_ALONGSIDE * unit, quad_segs=2))
    return max((part.length for part in simple_parts(beside)), default=0) > _TOO_LONG * unit


def _crosses_askew(piece: Piece, other: Piece) -> bool:
    """A rigid or a moved line cannot always be bent to cross another squarely."""
    course = course_of(piece)
    if course is None or piece.kind not in FLOWING or other.kind not in Way(piece.kind, 0).crosses:
        return False
    return any(skew > MOST_SKEW for skew in skews(course, [other]))


def _clashes(site: Site, piece: Piece, other: Piece) -> bool:
    if other.kind == GATE and piece.kind not in (*LAID, *GATEWAYS):
        return overlap(piece.polygon, forecourt(other, site.unit) | other.polygon)
    if piece.kind in OPEN_WATER and other.kind in CROSSINGS + AFLOAT:
        return False  # It was put there for the water.
    gap = site.gap(piece.kind, other.kind)
    if gap == -math.inf:
        return _runs_alongside(piece, other, site.unit) or _crosses_askew(piece, other)
    may_touch = gap < _MOVED * site.unit or {piece.kind, other.kind} <= {*WALLS, *GATEWAYS, *ROADS}
    if may_touch:
        return overlap(piece.polygon, other.polygon)
    return bool(piece.polygon.dwithin(other.polygon, _GAP_KEPT * gap))


def is_in_the_way(site: Site, piece: Piece, others: Sequence[Piece]) -> bool:
    return any(_clashes(site, piece, other) for other in others if other.id != piece.id)


def first_drawn(change: Change) -> set[str]:
    """Gives the kinds of road, water or wall, if the user has just drawn their first of those."""
    theirs = {piece.kind for piece in change.before.pieces if not piece.composed}
    alike = (kinds for kinds in (ROADS, WATERCOURSES, WALLS) if theirs.isdisjoint(kinds))
    drawn = (kinds for kinds in alike if any(not each.composed for each in change.added(*kinds)))
    return {kind for kinds in drawn for kind in kinds}


def needless_lines(site: Site, change: Change) -> Iterator[Piece]:
    """Yields the program's roads, water and walls that have no more room, or no more use.

    It laid them for want of any, so they go when the user draws a first one.
    """
    replaced = first_drawn(change)
    for piece in filter(gives_way, change.after.pieces):
        is_old = piece.kind in LAID and piece.id not in change.ids
        if is_old and (piece.kind in replaced or is_in_the_way(site, piece, change.put)):
            yield from filter(gives_way, run_of(piece, change.after.pieces))


class Shift:
    """How the roads, or the water, have changed."""

    def __init__(self, change: Change, kinds: tuple[str, ...], unit: float) -> None:
        self.kinds, self._unit = kinds, unit
        self._was = ground_of(change.before.pieces, kinds)
        self._now = ground_of(change.after.pieces, kinds)
        slack = _MOVED * unit
        self.taken = ground_of(change.new(*kinds), kinds) - self._was.buffer(slack, quad_segs=2)

    def was_under(self, piece: Piece) -> bool:
        return bool(self._was.intersects(piece.polygon))

    def was_beside(self, piece: Piece) -> bool:
        return bool(self._was.dwithin(piece.polygon, BESIDE * self._unit))

    def holds_on_to(self, piece: Piece) -> bool:
        """Says whether a piece that must move should stay beside the road or water."""
        return self.was_beside(piece) or bool(self.taken.dwithin(piece.polygon, self._unit))

    def has_left(self, piece: Piece) -> bool:
        if not self.was_beside(piece):
            return False
        apart = self._was.distance(piece.polygon)
        return not self._now.dwithin(piece.polygon, apart + _MOVED * self._unit)


def overdrawn(site: Site, change: Change) -> Iterator[Piece]:
    """Yields the program's owned pieces that the user has now taken for something else."""
    wanted = {piece.owned for piece in change.put}
    over = Counter(
        {each.name: -site.supply.left(each) for each in site.supply.entries if each.name in wanted}
    )
    spare = [
        piece for piece in change.after.pieces if gives_way(piece) and piece.id not in change.ids
    ]
    while piece := next((p for p in reversed(spare) if p.owned and over[p.owned] > 0), None):
        run = run_of(piece, spare)
        spare = [each for each in spare if each not in run]
        over.subtract(each.owned for each in run if each.owned)
        yield from run


def orphaned_gateways(before: Layout, site: Site) -> list[Piece]:
    """Lists those of the program's that led to something, as a torii does, and no longer do."""

    def leads_on(gateway: Piece, layout: Layout) -> bool:
        goals = ground_of(layout.pieces, GOES_WITH[gateway.kind])
        return bool(goals.dwithin(gateway.polygon, _APPROACH * site.unit))

    return [
        piece
        for piece in site.pieces_of(*GATEWAYS)
        if gives_way(piece) and piece.id in before.by_id
        if leads_on(before.by_id[piece.id], before) and not leads_on(piece, site.so_far)
    ]
