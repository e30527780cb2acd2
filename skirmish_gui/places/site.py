"""A table while it is being composed: what stands on it, and what may go where."""

import cmath
import math
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, Rings
from skirmish_gui.analysis.balance.fair_bounds import FairGoal
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, prepared
from skirmish_gui.model.basics.limits import MAX_PIECES
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import (
    CROSSINGS,
    FLOWING,
    KINDS,
    ROADS,
    gap_between,
    kinds_with,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.distance_map import DistanceMap
from skirmish_gui.places.evenness import Evenness
from skirmish_gui.places.supply import Supply
from skirmish_gui.rules.setup.distances import Limit, piece_limit_faults
from skirmish_gui.rules.terrain.editing import with_spans_on_top
from skirmish_gui.rules.terrain.legal_positions import Policy, edge_clearance, position_faults

TOUCHING = 0.02  # leaves room for the rounding of an outline
OPEN_WATER = kinds_with("watercourse", "pool")

# The reasons for which ground is reserved, and the kinds that may still lie on it.
FORBIDDEN, ZONE, MARKER, FOCUS, YARD, LANE = "forbidden", "zone", "marker", "focus", "yard", "lane"
PASSABLE, APPROACH = "passable", "approach"
_ALLOWED_ON: dict[str, Container[str]] = {
    FORBIDDEN: (),
    ZONE: (*FLOWING, *CROSSINGS),
    MARKER: ROADS + CROSSINGS,
    FOCUS: ROADS + CROSSINGS,
    YARD: ROADS,
    APPROACH: ROADS,
    LANE: (),  # but for whatever does not hinder
    PASSABLE: (),  # but for whatever is not impassable
}
EDGE = "edge"  # Among what a piece may ignore, this lets it touch the table's edge.
MINOR_FLAW = 0.25
BASE_GAP = 1.15  # bases; between impassable pieces
_ROUND_SHARE = 0.42  # of its length, the radius of a circle that hides as much as a piece
_FOCUS_STRAY = 0.11  # of the table's shorter side, from the centre
_ROUND_A_MARKER = 1.3  # bases that are kept open
_EDGE_STEP = 0.6  # units between the points round an occupant
_USUAL_SIDE = 36
_NARROW_SHARE = 0.7  # of the usual side; a table that is narrower counts as a small one
_LEAST_SIZE = 0.66  # of the usual table's, below which pieces get no smaller
_UNIT_GROWTH = 0.6  # The unit grows with the table's size to this power.
_LARGEST_UNIT = 1.15  # inches of the rules
_MOST_TABLES = 9  # a table larger than so many usual ones gets larger pieces
_SMALL_ZONE = 1 / 6  # of the table; a zone so large has room enough with terrain in it
_MOST_PIECES = MAX_PIECES - 100  # The user can still add some.


class Thrift(IntEnum):
    """What an attempt goes without, when earlier ones had no room for the place's essentials."""

    NONE = 0
    NO_EXTRAS = 1  # water that was not asked for, side roads, and the larger owned pieces
    NO_LANES = 2
    NO_ROADS = 3


class Pose(NamedTuple):
    """A point and a direction, each as x + yj."""

    at: complex
    heading: complex

    def ahead(self, distance: float, aside: float = 0) -> "Pose":
        return Pose(self.at + self.heading * complex(distance, aside), self.heading)

    def locate(self, at: complex, heading: complex) -> "Pose":
        """Turns a pose that is given as seen from this one into a pose on the table."""
        return Pose(self.at + self.heading * at, self.heading * heading)

    def turned(self, degrees: float) -> "Pose":
        return Pose(self.at, self.heading * cmath.rect(1, math.radians(degrees)))


def as_poses(points: Points, headings: Points) -> list[Pose]:
    return list(map(Pose, points.tolist(), headings.tolist()))


class Yard(NamedTuple):
    middle: Pose  # It faces the front.
    ahead: float  # half its depth
    aside: float  # half its width


class Occupant:
    """What takes up ground: a piece, or a reservation, whose `kind` is its reason."""

    def __init__(self, kind: str, shape: BaseGeometry, step: float, piece: Piece | None) -> None:
        self.kind = kind
        self.shape = prepared(shape)
        self.piece = piece
        self._step = step
        self._grown: dict[float, BaseGeometry] = {}

    def grown(self, by: float) -> BaseGeometry:
        if by not in self._grown:
            self._grown[by] = self.shape.buffer(by, quad_segs=4)
        return self._grown[by]

    @cached_property
    def edge(self) -> tuple[Points, Points]:
        """Gives evenly spaced points round it, and the outward direction at each."""
        rings = Rings(self.shape)
        sides = rings.ends - rings.points
        run = abs(sides).cumsum()
        marks = np.arange(self._step / 2, max(run[-1], self._step), self._step).clip(max=run[-1])
        side = run.searchsorted(marks)
        along = np.sign(sides[side])
        return rings.ends[side] - along * (run[side] - marks), along * -1j


def length_unit(table: Table) -> float:
    """Pieces are a little smaller on a small table, and a little larger on a large one."""
    side = math.sqrt(table.width * table.depth) / _USUAL_SIDE
    narrow = min(table.width, table.depth) / (_NARROW_SHARE * _USUAL_SIDE)
    size = max(_LEAST_SIZE, min(side, narrow) / table.scale)
    unit = table.scale * min(size**_UNIT_GROWTH, _LARGEST_UNIT)
    return max(unit, side / math.sqrt(_MOST_TABLES))


def relative_area(table: Table) -> float:
    """Gives the table's area in square units, as a share of the usual table's."""
    return float(table.polygon.area / (_USUAL_SIDE * length_unit(table)) ** 2)


class Site:
    """Recipes give their lengths in multiples of `unit`, which is about an inch of the rules."""

    def __init__(
        self,
        layout: Layout,
        rng: Random,
        shelf: Collection | None = None,
        goal: FairGoal | None = None,
        thrift: Thrift = Thrift.NONE,
    ) -> None:
        """With a `goal`, pieces are put where they keep the sides even."""
        self.layout = layout  # without what has been added
        self.table = layout.table
        self.rng = rng
        self.unit = length_unit(self.table)
        self.relative_area = relative_area(self.table)
        self.relative_side = self.relative_area**0.5  # Both are 1 on the usual table.
        self.thrift = thrift
        self.supply = Supply(shelf, rng, self.table.scale, self.unit, small_first=bool(thrift))
        self.noise = np.random.default_rng(rng.getrandbits(32))
        self.occupants: list[Occupant] = []
        self.added: list[Piece] = []
        self.covered = 0.0  # the share of the table
        self.flaws = 0.0  # how much the recipe needed, and found no room for
        self.is_short = False  # of pieces, so that all that the shelf has is wanted
        self.evenness = Evenness(goal) if goal else None
        self.dead_ends: list[Pose] = []  # of roads that have yet to lead to something
        self.walled: Yard | None = None
        self.spare_walls: Collection = ()  # of paper, for a yard that has no room otherwise
        self.lanes: BaseGeometry | None = None  # all of them, which the grid does not show
        self.yards: list[Pose] = []  # the middles of open ground that houses may face
        self.limits: dict[int, list[Sequence[Limit]]] = {}  # for each terrain step and side
        self.least_gap = 0.0
        self.gap_to_impassable = 0.0
        self.room = DistanceMap(self.table, self.unit)
        self.to_water = DistanceMap(self.table, self.unit)
        self.to_road = DistanceMap(self.table, self.unit)
        self._impassable = {
            *(kind for kind in KINDS if layout.house_rules.traits_of(kind).going == "impassable"),
            *(piece.kind for piece in layout.pieces if piece.going == "impassable"),
            *(owned.kind for owned in shelf or () if owned.going == "impassable"),
        }
        self._bounds = np.empty((0, 4))
        self._gaps: dict[tuple[str, str], float] = {}
        self._next_id = layout.next_id
        angle_step = rng.choice([90] if thrift else [90, 15])  # Square to the table, more fits.
        self.direction = cmath.rect(1, math.radians(rng.randrange(0, 360, angle_step)))
        self.focus = self._choose_focus()
        self._occupy_with(layout)

    def _choose_focus(self) -> complex:
        """The focus is a marker near the middle of the table, or else any point there."""
        centre = complex(*self.table.centre)
        stray = _FOCUS_STRAY * min(self.table.width, self.table.depth)
        marked = (complex(*marker.position) for marker in self.layout.markers)
        central = [at for at in marked if abs(at - centre) < 1.5 * stray]
        return central[0] if central else centre + self.any_direction() * stray * self.rng.random()

    def _occupy_with(self, layout: Layout) -> None:
        for piece in layout.pieces:
            self._occupy(piece.kind, piece.polygon, piece)
        for marker in layout.markers:
            radius = _ROUND_A_MARKER * layout.base
            around = shapely.Point(marker.position).buffer(radius, quad_segs=4)
            self.reserve(FOCUS if complex(*marker.position) == self.focus else MARKER, around)
        for region in layout.regions:
            area = layout.geometry(region)
            if region.role == "clear":
                self.reserve(FORBIDDEN, area)
            elif area.area < _SMALL_ZONE * self.table.polygon.area - TOLERANCE:
                self.reserve(ZONE, area if area.area else area.buffer(layout.base))

    @property
    def so_far(self) -> Layout:
        return replace(self.layout, pieces=(*self.layout.pieces, *self.added))

    @property
    def straight_ways(self) -> list[shapely.LineString]:
        """These lead from each side's zone to its goal, if the sides are to be even."""
        return self.evenness.straight_ways if self.evenness else []

    def any_direction(self) -> complex:
        return cmath.rect(1, self.rng.uniform(0, math.tau))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def count(self, usual: float) -> int:
        """Scales a number from the usual table to this one's area, and rounds it at random."""
        return int(usual * self.relative_area + self.rng.random())

    def of_kind(self, *kinds: str) -> list[Occupant]:
        return [occupant for occupant in self.occupants if occupant.kind in kinds]

    def pieces_of(self, *kinds: str) -> list[Piece]:
        return [occupant.piece for occupant in self.of_kind(*kinds) if occupant.piece]

    def edges(self, occupants: Iterable[Occupant]) -> tuple[Points, Points]:
        none = np.empty(0, complex)
        points, outwards = zip((none, none), *(each.edge for each in occupants), strict=True)
        return np.concatenate(points), np.concatenate(outwards)

    def edges_near(
        self, occupants: Iterable[Occupant], near: complex, spread: float
    ) -> tuple[Points, Points]:
        """Those that are nearest to a point come first, give or take `spread` units."""
        points, outwards = self.edges(occupants)
        luck = self.noise.uniform(0, spread * self.unit, len(points))
        order = (abs(points - near) + luck).argsort()
        return points[order], outwards[order]

    def _occupy(self, kind: str, shape: BaseGeometry, piece: Piece | None) -> None:
        occupant = Occupant(kind, shape, _EDGE_STEP * self.unit, piece)
        self.occupants.append(occupant)
        self._bounds = np.vstack([self._bounds, shape.bounds])
        if kind not in (LANE, PASSABLE):
            self.room.add(occupant)
        if kind in OPEN_WATER:
            self.to_water.add(occupant)
        if kind in ROADS:
            self.to_road.add(occupant)
        if piece:
            self.covered += shape.area / self.table.polygon.area
            self.supply.used[piece.owned] += 1
            if self.evenness:
                self.evenness.add(piece)

    def reserve(self, why: str, ground: BaseGeometry) -> None:
        if ground.area:
            self._occupy(why, ground, None)

    def skip_ids_of(self, earlier: Layout) -> None:
        """A new piece then cannot be taken for one that an edit has just removed."""
        self._next_id = max(self._next_id, earlier.next_id)

    def in_order_of(self, earlier: Layout) -> Layout:
        """Gives the table so far, with each piece that was there at its old place in the stack."""
        now = self.so_far.by_id
        return earlier.without(*(earlier.by_id.keys() - now)).with_pieces(*now.values())

    def new_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1

    def add(self, piece: Piece) -> Piece:
        """Adds a piece as the program's. One that was taken off keeps its id."""
        piece_id = piece.id or self.new_id()
        return self.put_back(replace(piece, id=piece_id, step=self._step_of(piece), composed=True))

    def put_back(self, piece: Piece) -> Piece:
        """Adds a piece that was taken off, and leaves it the user's if it was."""
        self.added.append(piece)
        self._occupy(piece.kind, piece.polygon, piece)
        return piece

    def remove(self, piece: Piece) -> None:
        index = next(i for i, each in enumerate(self.occupants) if each.piece is piece)
        occupant = self.occupants.pop(index)
        for grid in (self.room, self.to_water, self.to_road):
            grid.discard(occupant)
        self._bounds = np.delete(self._bounds, index, axis=0)
        self.added = [each for each in self.added if each is not piece]
        self.layout = self.layout.without(piece.id)
        self.covered -= piece.polygon.area / self.table.polygon.area
        self.supply.used[piece.owned] -= 1
        if self.evenness:
            self.evenness.remove(piece)

    def _step_of(self, piece: Piece) -> int | None:
        """Finds the first terrain step whose distances the piece keeps."""
        for step, sides in self.limits.items():
            if not all(any(piece_limit_faults(limits, piece)) for limits in sides):
                return step
        return None

    def _find_gap(self, kind: str, other: str) -> float:
        if other in _ALLOWED_ON:
            is_open = other == LANE and self.layout.house_rules.traits_of(kind).going == "open"
            is_open = is_open or (other == PASSABLE and kind not in self._impassable)
            return -math.inf if is_open or kind in _ALLOWED_ON[other] else TOUCHING
        # The policy lets still water be crossed too, but that looks right only for an outflow,
        # a boat or a jetty.
        roles = KINDS[kind].role, KINDS[other].role
        is_still = "pool" in roles or "wetland" in roles
        is_wanted = roles[1] == "pool" and roles[0] in ("watercourse", "vessel", "landing")
        if Policy.PLACE.allows_overlap(kind, other) and (is_wanted or not is_still):
            return -math.inf
        gap = gap_between(kind, other) * self.unit
        if kind in self._impassable and other in self._impassable:
            gap = max(gap, BASE_GAP * self.layout.base)
        if kind in self._impassable or other in self._impassable:
            gap = max(gap, self.gap_to_impassable)
        return max(gap, self.least_gap) + TOUCHING

    def gap(self, kind: str, other: str) -> float:
        """A new piece leaves this gap to an occupant. It is minus infinity if they may overlap."""
        if (kind, other) not in self._gaps:
            self._gaps[kind, other] = self._find_gap(kind, other)
        return self._gaps[kind, other]

    def edge_gap(self, kind: str) -> float:
        if kind in FLOWING:
            return -TOLERANCE
        if kind in CROSSINGS:
            return 1.5 * self.unit
        return BASE_GAP * self.layout.base if kind in self._impassable else 0.4 * self.unit

    def near(self, kind: str, shape: BaseGeometry) -> Iterator[tuple[Occupant, float]]:
        """Yields what could be in the way of a new piece, each with the gap to leave."""
        left, top, right, bottom = shape.bounds
        starts, ends = self._bounds[:, :2], self._bounds[:, 2:]
        apart = np.maximum(starts - (right, bottom), (left, top) - ends).max(axis=1)
        scenarios_gap = max(self.least_gap, self.gap_to_impassable)
        widest_gap = max(2 * self.layout.base, self.unit, scenarios_gap + 1)
        for index in np.flatnonzero(apart < widest_gap).tolist():
            gap = self.gap(kind, self.occupants[index].kind)
            if max(apart[index], 0) <= gap:
                yield self.occupants[index], gap

    def is_clear(self, kind: str, shape: BaseGeometry, ignoring: Container[str] = ()) -> bool:
        """Says whether a shape has the room that the composer likes to leave round its kind."""
        to_edge = 0 if EDGE in ignoring else self.edge_gap(kind)
        if edge_clearance(self.table, shape.bounds) < to_edge:
            return False
        near = self.near(kind, shape)
        return not any(o.kind not in ignoring and o.shape.dwithin(shape, gap) for o, gap in near)

    def fits(self, piece: Piece, ignoring: Container[str] = ()) -> bool:
        """Says whether a piece is to the composer's taste there, and is legal in a place."""
        if not self.is_clear(piece.kind, piece.polygon, ignoring):
            return False
        if self.limits and self._step_of(piece) is None:
            return False
        so_far = self.so_far
        faults = position_faults(so_far, piece, policy=Policy.PLACE)
        return len(so_far.pieces) < _MOST_PIECES and not any(faults)

    def unevenness(self, kind: str, spots: Points, length: float) -> Floats:
        """Says how uneven the sides would be with a piece of so many inches on each spot."""
        if self.evenness is None or not len(spots):
            return np.zeros(len(spots))
        sight = self.layout.house_rules.traits_of(kind).sight
        return self.evenness.misses_with(spots, _ROUND_SHARE * length, sight)

    def finished(self) -> Layout:
        """Ponds and then water lie under all else, and what spans a way lies over it."""
        bottom_up = sorted(self.added, key=lambda p: KINDS[p.kind].role not in ("pool", "way"))
        wet = [piece for piece in bottom_up if piece.kind in OPEN_WATER]
        dry = [piece for piece in bottom_up if piece.kind not in OPEN_WATER]
        return with_spans_on_top(replace(self.layout, pieces=(*wet, *self.layout.pieces, *dry)))
