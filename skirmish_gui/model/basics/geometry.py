"""Plane geometry in the game's terms: what touches, what overlaps and how big a piece is."""

import math
from copy import copy
from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from skirmish_gui.model.basics.limits import Coordinate

Point = tuple[Coordinate, Coordinate]
Ring = tuple[Point, ...]
Floats = NDArray[np.float64]

# Exact contact and exactly 6 inches must be legal at any angle, despite rounding.
TOLERANCE = 1e-6


def rotation(angle: float) -> Floats:
    """The matrix that turns row vectors clockwise on a table whose y runs down."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.array([[cos, sin], [-sin, cos]])


def turn(point: Point, angle: float) -> Point:
    x, y = (np.asarray(point) @ rotation(angle)).tolist()
    return x, y


def to_ring(points: Floats, decimals: int = 4) -> Ring:
    """Points as a stored outline, rounded so that files stay readable."""
    return tuple(map(tuple, (np.round(points, decimals) + 0.0).tolist()))


def corners(polygon: Polygon) -> Floats:
    """The outer ring without its closing point."""
    return shapely.get_coordinates(polygon.exterior)[:-1]


def simple_parts(geometry: BaseGeometry) -> list[BaseGeometry]:
    """Its polygons, lines and points, however they are nested."""
    if not isinstance(geometry, BaseMultipartGeometry):
        return [] if geometry.is_empty else [geometry]
    return [simple for part in geometry.geoms for simple in simple_parts(part)]


def largest_polygon(geometry: BaseGeometry) -> Polygon:
    """The result is empty if the geometry has no polygon."""
    polygons = (part for part in simple_parts(geometry) if isinstance(part, Polygon))
    return max(polygons, key=lambda part: part.area, default=Polygon())


def main_outline(geometry: BaseGeometry) -> Floats:
    """The corners of its largest polygon or, if it has no area, its points."""
    largest = largest_polygon(geometry)
    return shapely.get_coordinates(geometry) if largest.is_empty else corners(largest)


def nearest_in(area: BaseGeometry, point: Point) -> Point | None:
    if area.is_empty:
        return None
    x, y = shapely.get_coordinates(shapely.shortest_line(area, shapely.Point(point)))[0].tolist()
    return x, y


def middle_of(geometry: BaseGeometry) -> Point:
    """Its centroid, or a point of it if the centroid is not."""
    middle = geometry.centroid
    if not geometry.dwithin(middle, TOLERANCE):
        middle = geometry.representative_point()
    return middle.x, middle.y


def prepared(geometry: BaseGeometry) -> BaseGeometry:
    """A copy that answers many questions quickly, for one thread alone.

    Threads share the shapes of tables, regions and pieces, and two that use one prepared shape at
    once crash GEOS. So a shape is never prepared in place.
    """
    own = copy(geometry)
    shapely.prepare(own)  # noqa: TID251
    return own


def contains_points(
    area: BaseGeometry, x: Floats, y: Floats, *, with_edge: bool = False
) -> NDArray[np.bool_]:
    """For each point. Shapely's own functions would prepare the area in place."""
    test = shapely.intersects_xy if with_edge else shapely.contains_xy  # noqa: TID251
    return np.asarray(test(area if shapely.is_prepared(area) else prepared(area), x, y))


def towards(start: Point, end: Point, distance: float) -> Point:
    share = min(1.0, distance / (math.dist(start, end) or 1))
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def overlap(first: BaseGeometry, second: BaseGeometry) -> bool:
    """Whether one penetrates the other deeper than the tolerance. Touching is not overlapping."""
    if not first.intersects(second):
        return False
    shared = first.intersection(second)
    # Area against perimeter settles all but slivers, and is far cheaper than shrinking.
    return shared.area > shared.length * TOLERANCE or not shared.buffer(-TOLERANCE / 2).is_empty


class Footprint:
    """An outline in its own frame, with the measurements that moving and turning never change."""

    def __init__(self, outline: Ring, holes: tuple[Ring, ...]) -> None:
        self.points: Floats = np.array(outline, dtype=float)
        self.polygon = Polygon(self.points, holes)

    @cached_property
    def centroid(self) -> Point:
        x, y = shapely.get_coordinates(self.polygon.centroid)[0].tolist()
        return x, y

    @cached_property
    def hull(self) -> Floats:
        """The corners of the convex hull, with the first repeated at the end."""
        return shapely.get_coordinates(self.polygon.convex_hull)

    @cached_property
    def farthest_points(self) -> Floats:
        """The two that are farthest apart, the same however the outline is turned."""
        hull = self.hull[:-1]
        x, y = hull.T
        squares = np.subtract.outer(x, x) ** 2 + np.subtract.outer(y, y) ** 2
        # Of pairs that tie, such as a rectangle's diagonals, always the first.
        first, second = divmod(int((squares >= squares.max() - TOLERANCE).argmax()), len(hull))
        return np.array([hull[first], hull[second]])

    @cached_property
    def enclosure(self) -> tuple[float, float, float]:
        """Length, width and lengthwise direction of the smallest enclosing rectangle.

        Shapely's own leaves ties to chance, which would make a 6 by 6 triangle large.
        """
        sides = np.diff(self.hull, axis=0)
        along = sides / np.hypot(*sides.T)[:, None]
        across = along[:, ::-1] * (-1, 1)
        spans = np.ptp(np.stack([along, across]) @ self.hull.T, axis=2)
        areas, lengths = spans.prod(axis=0), spans.max(axis=0)
        best = int(np.where(areas <= areas.min() + TOLERANCE, lengths, np.inf).argmin())
        x, y = (along if spans[0, best] >= spans[1, best] else across)[best]
        direction = math.degrees(math.atan2(y, x)) % 180
        return float(lengths[best]), float(spans[:, best].min()), direction

    @property
    def length(self) -> float:
        return self.enclosure[0]

    @property
    def width(self) -> float:
        return self.enclosure[1]


_IN_USE: WeakValueDictionary[tuple[Ring, tuple[Ring, ...]], Footprint] = WeakValueDictionary()


def footprint(outline: Ring, holes: tuple[Ring, ...] = ()) -> Footprint:
    """Shared between the copies of a piece that a drag makes, so that it is measured once."""
    if (known := _IN_USE.get((outline, holes))) is None:
        known = _IN_USE[outline, holes] = Footprint(outline, holes)
    return known
