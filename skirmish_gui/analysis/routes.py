"""The cheapest way from a deployment zone to an objective."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import (
    Indices,
    Mask,
    Points,
    Rings,
    as_pair,
    as_shapes,
    batches,
    cross,
    vertices,
)
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point, contains_points
from skirmish_gui.model.board.layout import BASE_DIAMETER, FOOT_MOVE, Layout
from skirmish_gui.model.board.table import Table

CLEARANCE = BASE_DIAMETER / 2

# Ground is priced this far inside its edge, so that a way along the edge is outside it.
_SKIN = 1e-4
_ARC_SEGMENTS = 32  # to a quarter turn; this decides whether a base fits through a gap
_PLAINLY_TOO_FAR = 1.5  # moves
_SAMPLES_PER_INCH = 10


class Detail(Struct, frozen=True):
    """How closely a way follows the terrain."""

    wall: float  # inches by which a wall's outline may stray
    ground: float  # the same for difficult ground, as a share of the straight distance
    bends: float  # the spacing of the points on its edge where a way may bend, as such a share


FINE = Detail(wall=0.005, ground=0.001, bends=0.035)
ROUGH = Detail(wall=0.04, ground=0.008, bends=0.14)  # for a search, which measures many ways


class Route(Struct, frozen=True):
    path: tuple[Point, ...]  # from the zone to the goal
    cost: float  # in inches, with difficult ground counted double
    foot_move: float = FOOT_MOVE

    @property
    def turns(self) -> int:
        """Counts the turns that the way takes on foot."""
        return math.ceil(self.cost / self.foot_move - TOLERANCE)


def _span(zone: BaseGeometry, goal: Point) -> float:
    return max(zone.distance(shapely.Point(goal)), FOOT_MOVE)


class MovementCosts:
    """What each piece that hinders movement shows of itself from above."""

    def __init__(self, layout: Layout, detail: Detail = FINE) -> None:
        self.table = layout.table
        self._detail = detail
        self._clearance = CLEARANCE * layout.table.scale
        polygons = np.array([piece.polygon for piece in layout.pieces], dtype=object)
        goings = np.array([layout.traits(piece).going for piece in layout.pieces], dtype=str)
        shown = polygons.copy()
        shown[goings == "open"] = None
        # From the top down, so that what is wholly buried soon drops out.
        for upper in reversed(range(1, len(polygons))):
            lower = np.flatnonzero(shapely.intersects(polygons[upper], shown[:upper]))
            if lower.size:
                # Grown, lest rounding leave a hair of wall between two pieces that cover it.
                cover = polygons[upper].buffer(2 * TOLERANCE, join_style="mitre")
                shown[lower] = shapely.difference(shown[lower], cover)
        hinders = shapely.area(shown) > 0
        self.patches, self._pieces = shown[hinders], polygons[hinders]
        self._is_impassable = (goings == "impassable")[hinders]

    def costs_along(self, spots: Points) -> Floats:
        """Prices the way from the first of some close points to each. Slow ground counts double."""
        middles = (spots[1:] + spots[:-1]) / 2
        box = shapely.box(spots.real.min(), spots.imag.min(), spots.real.max(), spots.imag.max())
        near = self.patches[shapely.intersects(self.patches, box)]
        slow = np.any([contains_points(each, middles.real, middles.imag) for each in near], axis=0)
        return np.append(0, (abs(np.diff(spots)) * (1 + slow)).cumsum())

    def route(self, zone: BaseGeometry, goal: Point) -> Route | None:
        """Finds the cheapest way from the zone to the goal, or None if it is walled in.

        Terrain only ever adds cost. So a way that is cheapest among some of the pieces, and meets
        none of the others, is cheapest among all: most pieces never need a look.
        """
        at_goal = shapely.dwithin(self._pieces, shapely.Point(goal), self._clearance)
        impassable = self._is_impassable & ~at_goal
        reach = np.where(impassable, self._clearance, _span(zone, goal) * self._detail.ground)
        met = np.zeros(len(self.patches), dtype=bool)
        while True:
            walls = tuple(self.patches[met & impassable])
            slow = tuple(self.patches[met & ~impassable])
            if not (route := _cheapest_among(self.table, zone, goal, walls, slow, self._detail)):
                return None
            meets = shapely.distance(self.patches, shapely.LineString(route.path)) <= reach
            if not (meets & ~met).any():
                return route
            met |= meets


def figure_move(ground: MovementCosts, start: Point, end: Point, allowance: float) -> Route:
    """Finds the cheapest way. A drag that is plainly too long, or walled in, goes straight."""
    apart = math.dist(start, end)
    if apart <= _PLAINLY_TOO_FAR * allowance and (route := ground.route(shapely.Point(start), end)):
        return route
    samples = round(apart * _SAMPLES_PER_INCH) + 2
    spots = np.linspace(complex(*start), complex(*end), samples, dtype=complex)
    return Route((start, end), float(ground.costs_along(spots)[-1]))


def _share_inside(rings: Rings, starts: Points, ends: Points) -> Floats:
    """Measures how much of each segment is within the rings, from where its line crosses them."""
    shares = np.zeros(len(starts))
    for line, along, enters in rings.crossings(starts, ends - starts):
        np.add.at(shares, line, np.where(enters, -1, 1) * along.clip(0, 1))
    return shares


class _VisibilityGraph:
    """The points where a cheapest way may bend, and the price of any straight leg."""

    def __init__(
        self, table: Table, zone: BaseGeometry, goal: Point, walls: BaseGeometry, slow: BaseGeometry
    ):
        self._walls = Rings(walls.buffer(-_SKIN, join_style="mitre"))
        self._slow = Rings(slow.buffer(-_SKIN, join_style="mitre"))
        outline = Rings(walls)
        arriving = np.empty_like(outline.runs)
        arriving[outline.following] = outline.runs
        juts = cross(arriving, outline.runs) > 0
        borders = np.array([shape.boundary for shape in (walls, slow) if not shape.is_empty])
        round_slow = np.unique(vertices(shapely.difference(slow.boundary, walls)))
        round_zone = vertices(shapely.intersection(zone.boundary, borders.astype(object)))
        bends = np.concatenate([[complex(*goal)], round_slow, round_zone])
        points = np.concatenate([bends, outline.points[juts]])
        within = table.polygon.buffer(_SKIN / 2)
        kept = contains_points(within, points.real, points.imag, with_edge=True)
        kept[0] = True  # the goal, which may be just off the table
        self.points = points[kept]
        # The edges that meet at each corner of a wall; zero for the other points.
        self._arriving = np.append(np.zeros_like(bends), arriving[juts])[kept]
        self._onward = np.append(np.zeros_like(bends), outline.runs[juts])[kept]

    def legs(self) -> Iterator[tuple[Indices, Indices]]:
        """Yields the pairs of points worth joining. A way only brushes past a wall's corner."""
        for batch in batches(len(self.points), len(self.points)):
            start, end = np.nonzero(self._brushes(batch, self.points - self.points[batch, None]))
            start += batch.start
            start, end = start[start < end], end[start < end]
            brushes = self._brushes(end, (self.points[start] - self.points[end])[:, None])[:, 0]
            yield start[brushes], end[brushes]

    def _brushes(self, at: slice | Indices, runs: Points) -> Mask:
        before, after = cross(runs, self._arriving[at, None]), cross(runs, self._onward[at, None])
        return before * after <= TOLERANCE**2

    def prices(self, starts: Points, ends: Points) -> Floats:
        lengths = np.abs(ends - starts)
        free = lengths * _share_inside(self._walls, starts, ends) < TOLERANCE
        prices = np.full(len(starts), np.inf)
        prices[free] = lengths[free] * (1 + _share_inside(self._slow, starts[free], ends[free]))
        return prices


def _bellman_ford(
    count: int, starts: Indices, ends: Indices, prices: Floats
) -> tuple[Floats, Indices]:
    """Finds each point's least cost from point 0, and the next point on the way back there."""
    starts, ends = np.concatenate([starts, ends]), np.concatenate([ends, starts])
    # A toll on each leg keeps needless bends out of a way.
    prices = np.tile(prices, 2) + TOLERANCE
    back = np.zeros(count, dtype=np.intp)
    cost = np.full(count, np.inf)
    cost[0] = 0
    while (better := np.flatnonzero((offers := cost[starts] + prices) < cost[ends])).size:
        np.minimum.at(cost, ends[better], offers[better])
        best = better[offers[better] == cost[ends[better]]]
        back[ends[best]] = starts[best]
    return cost, back


def _walls(table: Table, impassable: tuple[BaseGeometry, ...], detail: Detail) -> BaseGeometry:
    """Returns where the middle of a base cannot go.

    Gaps are settled on fine arcs. Simplifying then keeps what is joined and what is apart, and a
    frame round the table makes that hold for gaps at its edge too.
    """
    clearance = CLEARANCE * table.scale
    walls = shapely.GeometryCollection(impassable).buffer(clearance, quad_segs=_ARC_SEGMENTS)
    if walls.intersects(table.polygon.exterior):
        frame = table.polygon.buffer(clearance, join_style="mitre") - table.polygon
        return walls.union(frame).simplify(detail.wall)
    return walls.simplify(detail.wall)


# Moving one piece leaves most of these questions as they were.
@lru_cache(maxsize=256)
def _cheapest_among(
    table: Table,
    zone: BaseGeometry,
    goal: Point,
    impassable: tuple[BaseGeometry, ...],
    difficult: tuple[BaseGeometry, ...],
    detail: Detail,
) -> Route | None:
    span = _span(zone, goal)
    # Grown, so that there is no open way along a seam.
    joined = shapely.GeometryCollection(difficult).buffer(2 * TOLERANCE, join_style="mitre")
    slow = joined.simplify(span * detail.ground).segmentize(span * detail.bends)
    graph = _VisibilityGraph(table, zone, goal, _walls(table, impassable, detail), slow)
    points = graph.points
    starts, ends = map(np.concatenate, zip(*graph.legs(), strict=True))
    prices = graph.prices(points[starts], points[ends])
    usable = np.isfinite(prices)
    cost, back = _bellman_ford(len(points), starts[usable], ends[usable], prices[usable])

    in_zone = vertices(shapely.shortest_line(zone, as_shapes(points)))[::2]
    cost += graph.prices(in_zone, points)
    at = int(cost.argmin())
    total = float(cost[at])
    if math.isinf(total):
        return None
    spots = [in_zone[at], points[at]]
    while at:
        at = back[at]
        spots.append(points[at])
    path = tuple(map(as_pair, spots))
    return Route(path, round(total, 3), FOOT_MOVE * table.scale)
