"""Fills the ground between ways and buildings. Drawn pieces are cut to fit their neighbours."""

from collections.abc import Mapping

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, as_coordinates
from skirmish_gui.model.basics.geometry import Floats, corners, largest_polygon, to_ring
from skirmish_gui.model.terrain.kinds import LAND, ROADS, WATERCOURSES, Land
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.distance_map import REACH
from skirmish_gui.places.site import OPEN_WATER, Site
from skirmish_gui.places.standing import posed, shares_banks, stand, stand_beside
from skirmish_gui.rules.terrain import outlines

_NOT_LAND = Land(length=(3, 3))  # A tree, say, is put anywhere that has so much room.
_DETAIL = 0.025  # units
SMALLER = 0.85  # the scale of a piece for ground that is already partly filled
_LEAST_LAST_SCALE = 0.75
_COVER_A_PIECE = 0.04  # of the usual table
_LEAST_FULLNESS, _COMPACT_FULLNESS = 0.72, 0.86  # of its convex hull, that a cut piece fills
_TRIES = 3
_MOST_SPOTS, _STEERED_SPOTS = 320, 64
_STEERING = 0.6  # A spot that evens the sides by a step is liked by a factor of e to this power.


def _preference(site: Site, land: Land) -> Floats:
    """Says for each point of the grid how much a kind of land likes to be there."""
    # A shelf that cannot fill the table would waste its few pieces along the edges.
    edge_dislike = 0.8 if site.is_short else 0
    inland = 1 - edge_dislike * np.exp(-site.room.to_edge / 3.5)
    match land.likes:
        case "water":
            return np.where(site.to_water.cells < 4.2, 1.3 - site.to_water.cells / REACH, 0)
        case "roads":
            return np.asarray((1.6 - site.to_road.cells / REACH) * inland)
        case "margins" if not site.is_short:
            near_edge = np.exp(-site.room.to_edge / 9)
            far_from_focus = (abs(site.room.points - site.focus) / (16 * site.unit)).clip(max=1)
            return np.asarray(0.15 + near_edge + 0.4 * far_from_focus)
    return np.asarray(inland)


def _given_the_room(site: Site, preference: Floats, length: float) -> Floats:
    """Lowers a preference wherever a piece of some length would be cramped."""
    room = np.minimum(site.room.cells, site.room.to_edge)
    enough = np.where(room > min(1.9, length / 3), (room / (0.42 * length)).clip(0, 1) ** 2, 0)
    return np.asarray(preference * enough * site.noise.uniform(0.8, 1, room.shape))


def _facing(site: Site, at: complex, kind: str) -> complex:
    """Gives a direction that is square to the nearest road or water, or else to the edge."""
    guides = WATERCOURSES if shares_banks(kind) else WATERCOURSES + ROADS
    points, outwards = site.edges(site.of_kind(*guides))
    if len(points) and (apart := abs(points - at)).min() < 7 * site.unit:
        return complex(-outwards[apart.argmin()])
    to_side = min(at.real, site.table.width - at.real) < min(at.imag, site.table.depth - at.imag)
    return 1 + 0j if to_side else 1j


def _cut_to_fit(site: Site, kind: str, plan: Polygon) -> Polygon:
    """Cuts away what comes too near to the edge or to a neighbour, and smooths what is left."""
    unit = site.unit
    margin = site.edge_gap(kind) + 2 * _DETAIL * unit
    right, bottom = site.table.width - margin, site.table.depth - margin
    free: BaseGeometry = shapely.clip_by_rect(plan, margin, margin, right, bottom)
    for occupant, gap in site.near(kind, free):
        if occupant.shape.dwithin(free, gap + 0.1 * unit):
            free = free.difference(occupant.grown(gap * 1.04 + 1.2 * _DETAIL * unit))
    # Shrinking and growing again drops the arms that are too thin for the kind.
    thin = (1.7 if LAND[kind].compact else 1.15) * unit
    core = largest_polygon(free.buffer(-thin, quad_segs=3))
    if LAND[kind].square:
        square = core.buffer(thin, join_style="mitre", mitre_limit=1.6).intersection(free)
        shape = largest_polygon(square.buffer(-0.3 * unit)).buffer(0.3 * unit, quad_segs=2)
    else:
        smooth = core.buffer(thin + 1.5 * unit, quad_segs=5).buffer(-1.5 * unit, quad_segs=4)
        shape = largest_polygon(smooth.intersection(free))
    return largest_polygon(shape.simplify(_DETAIL * unit))


def _add_cut_land(site: Site, kind: str, at: complex, length: float) -> Piece | None:
    land = LAND[kind]
    facing = _facing(site, at, kind)
    if land.square:
        plan = outlines.rectangle(site.rng, narrowest=0.62, widest=0.85)
    else:
        plan = outlines.blob(site.rng, ruggedness=0.34, lobes=4)
    plan = (plan - plan.mean()) / np.ptp(plan.real) * length * site.unit * facing / 1j + at
    shape = _cut_to_fit(site, kind, Polygon(as_coordinates(plan)))
    if shape.area < land.least_area * site.unit**2 or shape.interiors:
        return None
    least_fullness = _COMPACT_FULLNESS if land.square or land.compact else _LEAST_FULLNESS
    if shape.area < least_fullness * shape.convex_hull.area:
        return None
    if land.likes == "water" and site.of_kind(*OPEN_WATER):
        wet = site.of_kind(*OPEN_WATER, kind)
        if not any(occupant.shape.dwithin(shape, 0.8 * site.unit) for occupant in wet):
            return None
    middle = complex(shape.centroid.x, shape.centroid.y)
    own = (corners(shape) @ (1, 1j) - middle) / (facing / 1j)
    piece = posed(site.supply.drawn(kind, to_ring(as_coordinates(own), decimals=3)), middle, facing)
    return site.add(piece) if piece.polygon.is_valid and site.fits(piece) else None


def _best_spots(site: Site, kind: str, liked: Floats, length: float, steering: float) -> Points:
    """Lists the points of the grid where a kind is liked, the best first."""
    order = (-liked).argsort()[: min(_MOST_SPOTS, np.count_nonzero(liked > 0))]
    points = site.room.points.ravel()
    if site.evenness and len(order):
        order = order[:: len(order) // _STEERED_SPOTS + 1]
        misses = site.unevenness(kind, points[order], length * site.unit)
        order = order[(steering * misses - np.log(liked[order])).argsort()]
    return points[order]


def put_land(
    site: Site,
    kind: str,
    *,
    near: complex | None = None,
    reach: float = 0,
    scale: float = 1,
    steering: float = _STEERING,
    by_water: bool = False,
) -> Piece | None:
    """Adds one piece where its kind likes to be, or else within `reach` units of a point."""
    land = LAND.get(kind, _NOT_LAND)
    length = site.rng.uniform(*land.length) * scale
    if not site.supply.has(kind):
        return None
    if near is not None:
        preference = (1 - abs(site.room.points - near) / (reach * site.unit)).clip(0)
        preference = preference * _preference(site, land) if by_water else preference
    elif site.supply.is_shelf and land.likes == "water":
        for beside in (site.of_kind(*OPEN_WATER, kind), site.of_kind(kind)):
            if stood := stand_beside(site, kind, beside, site.focus, length=length, spread=14):
                return stood
        preference = _preference(site, _NOT_LAND)
    else:
        preference = _preference(site, land)
    if land.cut and not site.supply.is_shelf:
        liked = _given_the_room(site, preference, length).ravel()
        spots = _best_spots(site, kind, liked, length, steering)
        for _ in range(_TRIES):
            if not len(spots):
                break
            if piece := _add_cut_land(site, kind, complex(spots[0]), length):
                return piece
            spots = spots[abs(spots - spots[0]) >= 3 * site.unit]
        return None
    for piece in site.supply.pieces(kind, length if kind in LAND else None):
        length = piece.footprint.length / site.unit
        breadth = (length + piece.footprint.width / site.unit) / 2
        liked = _given_the_room(site, preference, breadth)
        spots = _best_spots(site, piece.kind, liked.ravel(), length, steering)
        if not len(spots):
            continue
        facing = _facing(site, complex(spots[0]), kind) if land.square else site.any_direction()
        turns = [1, 1j] if land.square else [1, 1j, 1j**0.5, 1j**1.5]
        facings = np.tile(np.multiply(turns, facing), len(spots))
        if stood := stand(site, piece, spots.repeat(len(turns)), facings):
            return stood
    return None


def scatter(
    site: Site, kind: str, *, count: float, near: complex | None = None, reach: float = 0
) -> None:
    """Calls `put_land` `count` times on the usual table, and in proportion on this one."""
    for _ in range(site.count(count)):
        if not put_land(site, kind, near=near, reach=reach):
            return


def fill_land(site: Site, mix: Mapping[str, float], cover: float) -> None:
    """Adds kinds by their weights, until so much of the table is covered or nothing more fits."""
    weights = {kind: weight for kind, weight in mix.items() if site.supply.has(kind)}
    counts = dict.fromkeys(weights, 0)
    misses = dict.fromkeys(weights, 0)
    while weights and site.covered < cover:
        # Whichever is furthest behind its share, so that no table is all of one kind.
        kind = min(weights, key=lambda each: (counts[each] + site.rng.random()) / weights[each])
        counts[kind] += 1
        # The last pieces are smaller, so that they do not overshoot.
        left = (cover - site.covered) * site.relative_area / _COVER_A_PIECE
        scale = min(SMALLER ** misses[kind], max(_LEAST_LAST_SCALE, left))
        if not put_land(site, kind, scale=scale):
            misses[kind] += 1
            if misses[kind] > 1 + site.relative_side / 2:
                del weights[kind]
