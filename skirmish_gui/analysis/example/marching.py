"""Figures that walk real routes at their real speed, to spots where there is room for them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import (
    Mask,
    Points,
    as_coordinates,
    as_pair,
    as_shapes,
    vertices,
)
from skirmish_gui.analysis.routes import MovementCosts
from skirmish_gui.model.basics.geometry import (
    Floats,
    Point,
    contains_points,
    prepared,
    simple_parts,
)
from skirmish_gui.model.board.layout import FOOT_MOVE, Layout
from skirmish_gui.rules.terrain.impassable import impassable_ground, impassable_pieces

_STRIDE = 0.1  # inches between the points of a route, before the table's scale
_PATH_DETAIL = 0.002  # inches
_SPOTS_IN_RING = 24
_MOST_SPOTS = 1500  # in one area
# These are in moves.
_LONG_WAY = 2
_LONG_DELAY = 0.6
# These are in bases.
_WALL_MARGIN = 0.02  # between a base and impassable terrain
_START_SLACK = 0.03  # lest a figure that brushes a wall count as inside it
_SPOT_SPACING = 0.4
_CONTACT_DISTANCE = 1.06  # between the middles of two bases


@dataclass
class March:
    """A way as close points, and how far along them a figure has come."""

    spots: Points
    costs: Floats  # of reaching each
    done: int = 0

    @property
    def has_arrived(self) -> bool:
        return self.done + 1 == len(self.spots)

    @property
    def cost_to_go(self) -> float:
        return float(self.costs[-1] - self.costs[self.done])


def _with_markers_in_reach(layout: Layout) -> Layout:
    """An impassable piece that holds a marker can be entered, as difficult ground."""
    markers = shapely.MultiPoint([marker.position for marker in layout.markers])
    entered = (
        replace(piece, going="difficult")
        for piece in impassable_pieces(layout)
        if piece.polygon.intersects(markers)
    )
    return layout.with_pieces(*entered)


class Field:
    """Knows where a base can stand on a table, and how it gets there."""

    def __init__(self, layout: Layout) -> None:
        layout = _with_markers_in_reach(layout)
        self.table, self.base = layout.table, layout.base
        self.allowance = FOOT_MOVE * layout.table.scale
        self._costs = MovementCosts(layout)
        slow = (piece for piece in layout.pieces if layout.traits(piece).going == "difficult")
        opened = (replace(piece, going="open") for piece in slow)
        self._walls_alone = MovementCosts(layout.with_pieces(*opened))
        table = layout.table.polygon
        walls = impassable_ground(layout, table)
        walls = walls.buffer(self.base * (0.5 + _WALL_MARGIN), quad_segs=4)
        self._free = prepared(table.buffer(-self.base / 2).difference(walls))
        self._enclosures = [prepared(part) for part in simple_parts(self._free)]
        self._spots: dict[BaseGeometry, Points] = {}
        self._marches: dict[tuple[Point, Point, Point | None], March | None] = {}

    def _rim_and_lattice(self, area: BaseGeometry) -> Points:
        if not area.area:
            return np.array([], complex)
        west, north, east, south = area.bounds
        spacing = _SPOT_SPACING * self.base
        rims = [part.boundary.segmentize(spacing) for part in simple_parts(area) if part.area]
        spacing = max(spacing, math.sqrt((east - west) * (south - north) / _MOST_SPOTS))
        x, y = np.mgrid[west:east:spacing, north:south:spacing].reshape(2, -1)
        lattice = (x + 1j * y)[contains_points(area, x, y)]
        return np.concatenate([lattice, *map(vertices, rims)])

    def spots_in(self, area: BaseGeometry) -> Points:
        """Lists where in an area the middle of a base can be."""
        if area not in self._spots:
            self._spots[area] = self._rim_and_lattice(area.intersection(self._free))
        return self._spots[area]

    def spots_touching(self, at: Point) -> Points:
        """Lists where a base is in contact with the figure or marker that stands here."""
        directions = np.exp(2j * np.pi * np.arange(_SPOTS_IN_RING) / _SPOTS_IN_RING)
        ring: Points = (complex(*at) + _CONTACT_DISTANCE * self.base * directions).astype(complex)
        return ring[contains_points(self._free, ring.real, ring.imag)]

    def _is_vacant(self, spots: Points, taken: Sequence[Point]) -> Mask:
        others = np.array([complex(*at) for at in taken], complex)
        return np.asarray((abs(spots[:, None] - others) >= self.base).all(axis=1))

    def nearest_vacant(self, spots: Points, start: Point, taken: Sequence[Point]) -> Point | None:
        """Spots that walls shut off from the start are left out."""
        spots = spots[self._is_vacant(spots, taken)]
        if len(self._enclosures) > 1:
            own = min(self._enclosures, key=shapely.Point(start).distance)
            near = shapely.dwithin(own, as_shapes(spots), _PATH_DETAIL)
            spots = spots[near]
        return as_pair(spots[abs(spots - complex(*start)).argmin()]) if spots.size else None

    def _way(self, costs: MovementCosts, start: Point, goal: Point) -> list[Point] | None:
        straight = shapely.LineString([start, goal])
        if not shapely.dwithin(costs.patches, straight, self.base / 2).any():
            return [start, goal]
        around = shapely.Point(start).buffer(_START_SLACK * self.base, quad_segs=2)
        route = costs.route(around, goal)
        return [start, *route.path] if route else None

    def _priced(self, way: list[Point], beyond: Point | None) -> March:
        line = shapely.LineString([*way, beyond] if beyond else way)
        spots = vertices(line.segmentize(_STRIDE * self.table.scale) if line.length else line)
        return March(spots, self._costs.costs_along(spots))

    def _new_march(self, start: Point, goal: Point, beyond: Point | None) -> March | None:
        """A way round difficult ground is slow to find, so it is sought only where it may pay."""
        if not (way := self._way(self._walls_alone, start, goal)):
            return None
        march, length = self._priced(way, beyond), shapely.LineString(way).length
        is_long = math.dist(start, goal) > _LONG_WAY * self.allowance
        if is_long and march.cost_to_go - length > _LONG_DELAY * self.allowance:
            return self._priced(self._way(self._costs, start, goal) or way, beyond)
        return march

    def march(self, start: Point, goal: Point, beyond: Point | None = None) -> March | None:
        """`beyond` is a last step, off the table."""
        key = start, goal, beyond
        if key not in self._marches:
            self._marches[key] = self._new_march(*key)
        known = self._marches[key]
        return known and March(known.spots, known.costs)

    def walk(self, march: March, steps: int) -> list[Point]:
        """Goes so many points further, and returns the path."""
        if not steps:
            return []
        spots = march.spots[march.done : march.done + steps + 1]
        march.done += steps
        line = shapely.LineString(as_coordinates(spots))
        return [(x, y) for x, y in line.simplify(_PATH_DETAIL).coords]

    def advance(
        self, march: March, taken: Sequence[Point], barred: Sequence[BaseGeometry]
    ) -> list[Point]:
        """Walks for one turn, but stops short of ending on another base or on barred ground."""
        farthest = march.costs.searchsorted(march.costs[march.done] + self.allowance, "right")
        ahead = march.spots[march.done : farthest]
        on_table = contains_points(self.table.polygon, ahead.real, ahead.imag)
        on_table[-1] |= farthest == len(march.spots)
        may_stop = self._is_vacant(ahead, taken) & on_table
        for area in barred:
            may_stop &= ~contains_points(area, ahead.real, ahead.imag)
        return self.walk(march, int(np.flatnonzero(may_stop).max(initial=0)))
