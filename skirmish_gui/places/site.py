"""A table while it is being composed: what stands on it, and what may go where."""

import cmath
import math
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, Rings
from skirmish_gui.model.collection import Collection
from skirmish_gui.model.geometry import TOLERANCE, prepared
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.limits import MAX_PIECES
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import CROSSINGS, FLOWING, KINDS, POOLS, WETLAND, gap_between
from skirmish_gui.places.distance_map import DistanceMap
from skirmish_gui.places.supply import Supply
from skirmish_gui.rules.setup.distances import Limit, piece_limit_faults
from skirmish_gui.rules.terrain.editing import with_spans_on_top
from skirmish_gui.rules.terrain.legal_positions import Policy, edge_clearance, position_faults

WATERS = ("stream", "river")
TOUCHING = 0.02  # leaves room for the rounding of an outline

# Ground that is reserved, and the kinds that may still lie on it.
FORBIDDEN, ZONE, MARKER, FOCUS, YARD, LANE = "forbidden", "zone", "marker", "focus", "yard", "lane"
_ALLOWED_ON: dict[str, Container[str]] = {
    FORBIDDEN: (),
    ZONE: (*FLOWING, *CROSSINGS),
    MARKER: ("road", *CROSSINGS),
    FOCUS: ("road", *CROSSINGS),
    YARD: ("road",),
    LANE: (*FLOWING, *CROSSINGS, "wall"),  # and whatever else does not hinder
}
_BASE_GAP = 1.15  # bases; between impassable things
_USUAL_SIDE, _MOST_TABLES = 36, 9  # a table larger than so many usual ones gets larger pieces
_SMALL_ZONE = 1 / 6  # of the table; a larger zone has room enough with terrain in it


class Pose(NamedTuple):
    """A point and a direction, each as x + yj."""

    at: complex
    heading: complex

    def ahead(self, distance: float, aside: float = 0) -> "Pose":
        return Pose(self.at + self.heading * complex(distance, aside), self.heading)

    def turned(self, degrees: float) -> "Pose":
        return Pose(self.at, self.heading * cmath.rect(1, math.radians(degrees)))


class Thing:
    """A piece, or reserved ground."""

    def __init__(self, kind: str, shape: BaseGeometry, step: float, piece: Piece | None) -> None:
        self.kind, self.shape, self.piece, self._step = kind, prepared(shape), piece, step
        self._grown: dict[float, BaseGeometry] = {}

    def grown(self, by: float) -> BaseGeometry:
        if by not in self._grown:
            self._grown[by] = self.shape.buffer(by, quad_segs=4)
        return self._grown[by]

    @cached_property
    def edge(self) -> tuple[Points, Points]:
        """Evenly spaced points round it, and the way out at each."""
        rings = Rings(self.shape)
        sides = rings.ends - rings.points
        run = abs(sides).cumsum()
        marks = np.arange(self._step / 2, max(run[-1], self._step), self._step).clip(max=run[-1])
        side = run.searchsorted(marks)
        along = np.sign(sides[side])
        return rings.ends[side] - along * (run[side] - marks), along * -1j


def _unit(layout: Layout) -> float:
    """Pieces are a little smaller on a small table, and a little larger on a large one."""
    table = layout.table
    side = math.sqrt(table.width * table.depth) / _USUAL_SIDE
    narrow = min(table.width, table.depth) / (0.7 * _USUAL_SIDE)
    usual = table.scale * max(0.66, min(side / table.scale, narrow / table.scale)) ** 0.6
    return max(min(usual, table.scale * 1.15), side / math.sqrt(_MOST_TABLES))


class Site:
    """Lengths that recipes give are in `unit`s, which are about a rule's inch."""

    def __init__(self, layout: Layout, rng: Random, shelf: Collection | None = None) -> None:
        self.layout, self.table, self.rng = layout, layout.table, rng
        self.unit = _unit(layout)
        self.size = self.table.polygon.area / (_USUAL_SIDE * self.unit) ** 2  # in usual tables
        self.supply = Supply(shelf, rng, self.table.scale, self.unit)
        self.noise = np.random.default_rng(rng.getrandbits(32))
        self.things: list[Thing] = []
        self.added: list[Piece] = []
        self.covered = 0.0  # the share of the table
        self.flaws = 0  # things that the recipe needed, and found no room for
        self.limits: dict[int, list[Sequence[Limit]]] = {}  # for each terrain step and side
        self.least_gap = 0.0
        self.room, self.to_water, self.to_road = (
            DistanceMap(self.table, self.unit) for _ in range(3)
        )
        self._impassable = {
            *(kind for kind in KINDS if layout.house_rules.traits_of(kind).going == "impassable"),
            *(piece.kind for piece in layout.pieces if piece.going == "impassable"),
            *(owned.kind for owned in shelf or () if owned.going == "impassable"),
        }
        self._bounds = np.empty((0, 4))
        self._gaps: dict[tuple[str, str], float] = {}
        self._next_id = max(layout.by_id, default=0) + 1
        self.direction = cmath.rect(1, math.radians(rng.randrange(0, 360, rng.choice([90, 15]))))
        self.focus = self._take_in(layout)

    def _take_in(self, layout: Layout) -> complex:
        """What is on the table already. Gives the focus: a marker near the middle, if any is."""
        centre, stray = complex(*self.table.centre), 0.11 * min(self.table.width, self.table.depth)
        marked = (complex(*marker.position) for marker in layout.markers)
        central = [at for at in marked if abs(at - centre) < 1.5 * stray]
        focus = central[0] if central else centre + self.any_direction() * stray * self.rng.random()
        for piece in layout.pieces:
            self._note(piece.kind, piece.polygon, piece)
        for marker in layout.markers:
            around = shapely.Point(marker.position).buffer(1.3 * layout.base, quad_segs=4)
            self.reserve(FOCUS if complex(*marker.position) == focus else MARKER, around)
        for region in layout.regions:
            area = layout.geometry(region)
            if region.role == "clear":
                self.reserve(FORBIDDEN, area)
            elif area.area < _SMALL_ZONE * self.table.polygon.area:
                self.reserve(ZONE, area if area.area else area.buffer(layout.base))
        return focus

    def any_direction(self) -> complex:
        return cmath.rect(1, self.rng.uniform(0, math.tau))

    def count(self, usual: float) -> int:
        """So many on the usual table, and in proportion on this one."""
        return int(usual * self.size + self.rng.random())

    def of_kind(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind in kinds]

    def edges(self, things: Iterable[Thing]) -> tuple[Points, Points]:
        none = np.empty(0, complex)
        points, outwards = zip((none, none), *(thing.edge for thing in things), strict=True)
        return np.concatenate(points), np.concatenate(outwards)

    def _note(self, kind: str, shape: BaseGeometry, piece: Piece | None) -> None:
        thing = Thing(kind, shape, 0.6 * self.unit, piece)
        self.things.append(thing)
        self._bounds = np.vstack([self._bounds, shape.bounds])
        maps = [self.room] * (kind != LANE)
        maps += [self.to_water] * (kind in (*WATERS, "pond")) + [self.to_road] * (kind == "road")
        for each in maps:
            each.add(thing.shape, thing.edge[0])
        if piece:
            self.covered += shape.area / self.table.polygon.area
            self.supply.used[piece.owned] += 1

    def reserve(self, why: str, ground: BaseGeometry) -> None:
        if ground.area:
            self._note(why, ground, None)

    def release(self, why: str, ground: BaseGeometry) -> None:
        """Frees some of the ground that was reserved. The grid goes on counting it as taken."""
        for index, thing in enumerate(self.things):
            if thing.kind == why:
                self.things[index] = Thing(why, thing.shape.difference(ground), self.unit, None)

    def add(self, piece: Piece) -> Piece:
        piece = replace(piece, id=self._next_id, step=self._step_of(piece))
        self._next_id += 1
        self.added.append(piece)
        self._note(piece.kind, piece.polygon, piece)
        return piece

    def _step_of(self, piece: Piece) -> int | None:
        """The first terrain step whose distances it keeps."""
        for step, sides in self.limits.items():
            if not all(any(piece_limit_faults(limits, piece)) for limits in sides):
                return step
        return None

    def _is_impassable(self, kind: str) -> bool:
        return kind in self._impassable

    def _find_gap(self, kind: str, other: str) -> float:
        if other in _ALLOWED_ON:
            is_open = other == LANE and self.layout.house_rules.traits_of(kind).going == "open"
            return -math.inf if is_open or kind in _ALLOWED_ON[other] else TOUCHING
        # The policy lets still water be crossed too, but that looks right only for an outflow.
        is_still = kind in POOLS + WETLAND or other in POOLS + WETLAND
        is_outflow = kind in WATERS and other in POOLS
        if Policy.PLACE.allows_overlap(kind, other) and (is_outflow or not is_still):
            return -math.inf
        gap = gap_between(kind, other) * self.unit
        if self._is_impassable(kind) and self._is_impassable(other):
            gap = max(gap, _BASE_GAP * self.layout.base)
        return max(gap, self.least_gap) + TOUCHING

    def gap(self, kind: str, other: str) -> float:
        """What a new piece must leave to a thing; minus infinity if it may lie on it."""
        if (kind, other) not in self._gaps:
            self._gaps[kind, other] = self._find_gap(kind, other)
        return self._gaps[kind, other]

    def edge_gap(self, kind: str) -> float:
        if kind in FLOWING:
            return -TOLERANCE
        if kind in CROSSINGS:
            return 1.5 * self.unit
        return _BASE_GAP * self.layout.base if self._is_impassable(kind) else 0.4 * self.unit

    def near(self, kind: str, shape: BaseGeometry) -> list[tuple[Thing, float]]:
        """The things that could be in the way of a new piece, each with the gap to leave."""
        left, top, right, bottom = shape.bounds
        apart = np.maximum(
            self._bounds[:, :2] - (right, bottom), (left, top) - self._bounds[:, 2:]
        ).max(axis=1)
        most = max(2 * self.layout.base, self.unit, self.least_gap + 1)
        close = (
            (self.things[i], self.gap(kind, self.things[i].kind), apart[i])
            for i in np.flatnonzero(apart < most).tolist()
        )
        return [(thing, gap) for thing, gap, distance in close if max(distance, 0) <= gap]

    def is_clear(self, kind: str, shape: BaseGeometry, ignoring: Container[str] = ()) -> bool:
        """Whether a shape has the room that the composer likes to leave round its kind."""
        if edge_clearance(self.table, shape.bounds) < self.edge_gap(kind):
            return False
        return not any(
            thing.kind not in ignoring and thing.shape.dwithin(shape, gap)
            for thing, gap in self.near(kind, shape)
        )

    def fits(self, piece: Piece, ignoring: Container[str] = ()) -> bool:
        """Whether a piece is to the composer's taste there, and is legal in a place."""
        if not self.is_clear(piece.kind, piece.polygon, ignoring):
            return False
        if self.limits and self._step_of(piece) is None:
            return False
        so_far = replace(self.layout, pieces=(*self.layout.pieces, *self.added))
        if len(so_far.pieces) >= MAX_PIECES - 100:
            return False
        return not any(position_faults(so_far, piece, policy=Policy.PLACE))

    def finished(self) -> Layout:
        """Ponds and then water lie under all else, and what spans a way lies over it."""
        wet = sorted(
            (piece for piece in self.added if piece.kind in (*WATERS, "pond")),
            key=lambda piece: piece.kind != "pond",
        )
        dry = sorted(
            (piece for piece in self.added if piece.kind not in (*WATERS, "pond")),
            key=lambda piece: piece.kind != "road",
        )
        return with_spans_on_top(replace(self.layout, pieces=(*wet, *self.layout.pieces, *dry)))
