"""Figures that walk real routes at their real speed, to spots where there is room for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, vertices
from skirmish_gui.analysis.routes import MovementCosts
from skirmish_gui.model.basics.geometry import Floats, Point, contains_points
from skirmish_gui.model.board.layout import FOOT_MOVE, Layout
from skirmish_gui.rules.terrain.impassable import impassable_ground

_STRIDE = 0.1  # inches between the points of a route, before the table's scale
_CROWD = 7  # bases from a meeting, within which spots are sought
_WALL_MARGIN = 0.02  # inches between a base and impassable terrain
_PATH_DETAIL = 0.01  # inches
_ROW_HEIGHT = 0.87  # of a hexagonal lattice, as a share of its spacing
# These are in bases, and measured to the middle of a figure.
_LATTICE_SPACING = 1.3
_FROM_AREA = 0.56
_FROM_MARKER = 1.02
_RING_SPACING = 1.2
_FROM_RING = 1.15
_FEWEST_IN_RING = 5


def as_point(spot: complex) -> Point:
    return spot.real, spot.imag


@dataclass
class March:
    spots: Points
    costs: Floats  # of reaching each
    done: int = 0

    @property
    def has_arrived(self) -> bool:
        return self.done + 1 == len(self.spots)


class Field:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.allowance = FOOT_MOVE * layout.table.scale
        self._ground = MovementCosts(layout)
        table = layout.table.polygon
        walls = impassable_ground(layout, table).buffer(layout.base / 2 + _WALL_MARGIN, quad_segs=4)
        self.free = table.buffer(-layout.base / 2).difference(walls)

    def _march(self, path: Sequence[Point]) -> March:
        line = shapely.LineString(path)
        stride = _STRIDE * self.layout.table.scale
        spots = vertices(line.segmentize(stride) if line.length else line)
        return March(spots, self._ground.costs_along(spots))

    def march_from(self, start: BaseGeometry, goal: Point) -> March | None:
        route = self._ground.route(start, goal)
        return self._march(route.path) if route else None

    def march_into(self, start: Point, goal: BaseGeometry) -> March | None:
        route = self._ground.route(goal, start)
        return self._march(route.path[::-1]) if route else None

    def advance(self, march: March, others: Iterable[Point]) -> list[Point]:
        """Walks for one turn, but stops short of ending on another base."""
        farthest = march.costs.searchsorted(march.costs[march.done] + self.allowance, "right")
        ahead = march.spots[march.done : farthest]
        taken = np.array([complex(*at) for at in others], complex)
        is_free = (abs(ahead[:, None] - taken) >= self.layout.base).all(axis=1)
        steps = int(np.flatnonzero(is_free).max(initial=0))
        march.done += steps
        walked = shapely.LineString([*map(as_point, ahead[: steps + 1]), as_point(ahead[steps])])
        return [(x, y) for x, y in walked.simplify(_PATH_DETAIL).coords] if steps else []

    def spots_near(self, meeting: Point, prize: BaseGeometry | None) -> list[Point]:
        """Lists where bases can stand: in a ring against any prize, and then on a lattice."""
        base = self.layout.base
        centre = complex(*meeting)
        x, y = np.mgrid[-_CROWD : _CROWD + 1, -_CROWD : _CROWD + 1].reshape(2, -1)
        spots = centre + _LATTICE_SPACING * base * (x + y % 2 / 2 + _ROW_HEIGHT * 1j * y)
        if prize is not None:
            rim = prize.buffer(base * (_FROM_AREA if prize.area else _FROM_MARKER)).boundary
            count = max(_FEWEST_IN_RING, int(rim.length / (_RING_SPACING * base)))
            ring = vertices(rim.interpolate(np.arange(count) / count, normalized=True))
            is_off_ring = (abs(spots[:, None] - ring) > _FROM_RING * base).all(axis=1)
            spots = np.append(ring, spots[is_off_ring & (abs(spots - centre) > base)])
        return [*map(as_point, spots[contains_points(self.free, spots.real, spots.imag)].tolist())]
