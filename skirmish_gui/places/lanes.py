"""Makes the sides' ways to the goal equally long, and keeps them open.

They are found when the water, roads and walls are down. Nothing that hinders may then be put on
them, so they stay the cheapest ways.
"""

import math
from typing import NamedTuple

import shapely

from skirmish_gui.analysis.balance.fair_bounds import MOST_ROUTE_GAP, detours, leads, widest
from skirmish_gui.analysis.balance.side_figures import routes
from skirmish_gui.analysis.routes import Route
from skirmish_gui.model.basics.geometry import prepared, simple_parts
from skirmish_gui.model.terrain.kinds import CROSSINGS, WATERCOURSES
from skirmish_gui.places.crossings import add_crossing
from skirmish_gui.places.evenness import Evenness
from skirmish_gui.places.site import LANE, Site

ROUTE_AIM = 0.92 * MOST_ROUTE_GAP  # since a route is found only to a few hundredths
_HALF_LANE = 0.53  # bases
_MOST_FORDS = 2
_FORD_REACH = 3.0  # units from where the straight way meets the water


class Lanes(NamedTuple):
    routes: list[Route | None]
    added: list[float]  # by the terrain, to each side's straight way
    gap: float


def find_lanes(site: Site, evenness: Evenness) -> Lanes:
    layout = site.so_far
    found = routes(layout, evenness.sides)
    added = detours(layout, evenness.sides, found)
    gap = widest(leads(evenness.goal.compared, added))
    return Lanes(found, [math.inf if each is None else each for each in added], gap)


def _add_ford(site: Site, evenness: Evenness, lanes: Lanes) -> bool:
    """Adds one for the side that is farthest behind, where its straight way meets water."""
    added = lanes.added
    pair = max(evenness.pairs.tolist(), key=lambda pair: abs(added[pair[0]] - added[pair[1]]))
    way = evenness.straight_ways[max(pair, key=added.__getitem__)]
    water = shapely.union_all([each.shape for each in site.of_kind(*WATERCOURSES)])
    middles = (wet.centroid for wet in simple_parts(way.intersection(water)))
    kind = CROSSINGS[-1]
    return any(add_crossing(site, kind, complex(at.x, at.y), reach=_FORD_REACH) for at in middles)


def even_lanes(site: Site, evenness: Evenness) -> Lanes:
    """Finds the ways, after adding any ford that they need."""
    lanes = find_lanes(site, evenness)
    for _ in range(_MOST_FORDS):
        if lanes.gap <= ROUTE_AIM or not _add_ford(site, evenness, lanes):
            break
        lanes = find_lanes(site, evenness)
    return lanes


def reserve_lanes(site: Site, lanes: Lanes) -> None:
    ways = shapely.MultiLineString([route.path for route in lanes.routes if route])
    site.lanes = prepared(ways.buffer(_HALF_LANE * site.layout.base, quad_segs=2))
    site.reserve(LANE, site.lanes)
