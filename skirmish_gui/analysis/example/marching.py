"""Figures that walk real routes at their real speed, to places where there is room for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, vertices
from skirmish_gui.analysis.routes import Ground
from skirmish_gui.model.geometry import Floats, Point, contains_points
from skirmish_gui.model.layout import FOOT_MOVE, Layout
from skirmish_gui.rules.terrain.impassable import impassable_ground

_STRIDE = 0.1  # inches between the points of a route, before the table's scale
_CROWD = 7  # bases from a meeting, within which places are sought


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
        self.layout, self._ground = layout, Ground(layout)
        self.allowance, table = FOOT_MOVE * layout.table.scale, layout.table.polygon
        walls = impassable_ground(layout, table).buffer(layout.base / 2 + 0.02, quad_segs=4)
        self.free = table.buffer(-layout.base / 2).difference(walls)

    def _march(self, path: Sequence[Point]) -> March:
        line = shapely.LineString(path)
        spots = vertices(
            line.segmentize(_STRIDE * self.layout.table.scale) if line.length else line
        )
        return March(spots, self._ground.costs_along(spots))

    def march_from(self, start: BaseGeometry, goal: Point) -> March | None:
        route = self._ground.route(start, goal)
        return self._march(route.path) if route else None

    def march_into(self, start: Point, goal: BaseGeometry) -> March | None:
        route = self._ground.route(goal, start)
        return self._march(route.path[::-1]) if route else None

    def advance(self, march: March, others: Iterable[Point]) -> list[Point]:
        """One turn's walk, which stops short of ending on another base."""
        farthest = march.costs.searchsorted(march.costs[march.done] + self.allowance, "right")
        ahead = march.spots[march.done : farthest]
        taken = np.array([complex(*at) for at in others], complex)
        is_free = (abs(ahead[:, None] - taken) >= self.layout.base).all(axis=1)
        steps = int(np.flatnonzero(is_free).max(initial=0))
        march.done += steps
        walked = shapely.LineString([*map(as_point, ahead[: steps + 1]), as_point(ahead[steps])])
        return [(x, y) for x, y in walked.simplify(0.01).coords] if steps else []

    def places(self, meeting: Point, prize: BaseGeometry | None) -> list[Point]:
        """Where bases can stand near a meeting: first those against the prize, if there is one."""
        base, centre = self.layout.base, complex(*meeting)
        x, y = np.mgrid[-_CROWD : _CROWD + 1, -_CROWD : _CROWD + 1].reshape(2, -1)
        spots = centre + 1.3 * base * (x + y % 2 / 2 + 0.87j * y)
        if prize is not None:
            rim = prize.buffer(base * (0.56 if prize.area else 1.02)).boundary
            count = max(5, int(rim.length / (1.2 * base)))
            against = vertices(
                shapely.line_interpolate_point(rim, np.arange(count) / count, normalized=True)
            )
            is_clear = (abs(spots[:, None] - against) > 1.15 * base).all(axis=1) & (
                abs(spots - centre) > base
            )
            spots = np.append(against, spots[is_clear])
        return [*map(as_point, spots[contains_points(self.free, spots.real, spots.imag)].tolist())]
