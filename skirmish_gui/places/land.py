"""Fills the ground between ways and buildings. Drawn pieces are cut to fit their neighbours."""

from collections.abc import Callable, Mapping

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from skirmish_gui.model.geometry import Floats, corners, simple_parts, to_ring
from skirmish_gui.model.piece import Piece
from skirmish_gui.places.distance_map import REACH
from skirmish_gui.places.site import WATERS, Site
from skirmish_gui.places.standing import posed, stand, stand_beside
from skirmish_gui.rules.terrain import editing, outlines
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS

_PLOTS = ("field", "paddy")  # cut from an oblong
_PATCHES = ("wood", "hill", "marsh", "bamboo")  # cut from a rounded patch
# The least and greatest length of each kind, in units.
LENGTHS = {
    "field": (6, 9),
    "paddy": (6.5, 9),
    "wood": (7.5, 11.5),
    "hill": (7.5, 11),
    "marsh": (6.5, 9.5),
    "bamboo": (5, 7.5),
    "rocks": (2.6, 4.6),
    "garden": (5, 7),
    "graves": (3.8, 5),
    "pond": (5, 7.5),
}
_LEAST_AREA = {"hill": 22, "wood": 14}  # in square units; any other kind needs 11
_DETAIL = 0.025
_TRIES = 3


def _margins(site: Site) -> Floats:
    near_edge = np.exp(-site.room.to_edge / 9)
    far_from_focus = (abs(site.room.points - site.focus) / (16 * site.unit)).clip(max=1)
    return np.asarray(0.15 + near_edge + 0.4 * far_from_focus)


def _by_water(site: Site) -> Floats:
    return np.asarray((site.to_water.cells < 4.2) * (1.3 - site.to_water.cells / REACH))


def _by_roads(site: Site) -> Floats:
    return 1.6 - site.to_road.cells / REACH


def _anywhere(site: Site) -> Floats:
    return np.ones_like(site.room.cells)


_LIKES: dict[str, Callable[[Site], Floats]] = {
    "paddy": _by_water,
    "marsh": _by_water,
    "field": _by_roads,
    "garden": _by_roads,
    "wood": _margins,
    "hill": _margins,
    "graves": _margins,
}


def _likely_spots(site: Site, kind: str, length: float, wish: Floats | None) -> Floats:
    """How much the kind likes each point of the grid, given the room there."""
    room = np.minimum(site.room.cells, site.room.to_edge)
    liked = _LIKES.get(kind, _anywhere)(site) if wish is None else wish
    enough = (room / (0.42 * length)).clip(0, 1) ** 2 * (room > min(1.9, length / 3))
    return np.asarray(liked * enough * site.noise.uniform(0.8, 1, room.shape))


def _facing(site: Site, at: complex, kind: str) -> complex:
    """Square to the nearest road or water, or else to the table's edge."""
    points, outwards = site.edges(site.of_kind(*WATERS, *["road"] * (kind != "paddy")))
    if len(points) and (apart := abs(points - at)).min() < 7 * site.unit:
        return complex(-outwards[apart.argmin()])
    to_side = min(at.real, site.table.width - at.real) < min(at.imag, site.table.depth - at.imag)
    return 1 + 0j if to_side else 1j


def _largest(geometry: BaseGeometry) -> Polygon:
    parts = (part for part in simple_parts(geometry) if isinstance(part, Polygon))
    return max(parts, key=lambda part: part.area, default=Polygon())


def _cut_to_fit(site: Site, kind: str, at: complex, length: float) -> Piece | None:
    unit, facing, is_plot = site.unit, _facing(site, at, kind), kind in _PLOTS
    plan = outlines.rectangle(site.rng, 0.62, 0.85) if is_plot else outlines.blob(site.rng, 0.34, 4)
    plan = (plan - plan.mean()) / np.ptp(plan.real) * length * unit * facing / 1j + at
    margin = site.edge_gap(kind) + 2 * _DETAIL * unit
    free: BaseGeometry = shapely.clip_by_rect(
        Polygon(np.column_stack([plan.real, plan.imag])),
        margin,
        margin,
        site.table.width - margin,
        site.table.depth - margin,
    )
    for thing, gap in site.near(kind, free):
        if thing.shape.dwithin(free, gap + 0.1 * unit):
            free = free.difference(thing.grown(gap * 1.04 + 1.2 * _DETAIL * unit))
    # Shrinking and growing again drops the arms that are too thin for the kind.
    thin = (1.7 if kind == "hill" else 1.15) * unit
    core = _largest(free.buffer(-thin, quad_segs=3))
    if is_plot:
        square = core.buffer(thin, join_style="mitre", mitre_limit=1.6).intersection(free)
        shape = _largest(square.buffer(-0.3 * unit)).buffer(0.3 * unit, quad_segs=2)
    else:
        smooth = core.buffer(thin + 1.5 * unit, quad_segs=5).buffer(-1.5 * unit, quad_segs=4)
        shape = _largest(smooth.intersection(free))
    shape = _largest(shape.simplify(_DETAIL * unit))
    if shape.area < _LEAST_AREA.get(kind, 11) * unit**2 or shape.interiors:
        return None
    if shape.area < (0.86 if is_plot or kind == "hill" else 0.72) * shape.convex_hull.area:
        return None
    if _LIKES.get(kind) is _by_water and site.of_kind(*WATERS, "pond"):
        wet = site.of_kind(*WATERS, "pond", kind)
        if not any(thing.shape.dwithin(shape, 0.8 * unit) for thing in wet):
            return None
    middle = complex(shape.centroid.x, shape.centroid.y)
    own = (corners(shape) @ (1, 1j) - middle) / (facing / 1j)
    piece = Piece(
        kind=kind,
        outline=to_ring(np.column_stack([own.real, own.imag]), 3),
        art_seed=site.rng.randrange(ART_SEEDS),
        scale=site.table.scale,
    )
    piece = posed(piece, middle, facing)
    return site.add(piece) if piece.polygon.is_valid and site.fits(piece) else None


def put_land(
    site: Site, kind: str, *, near: complex | None = None, reach: float = 0, scale: float = 1
) -> Piece | None:
    """One piece where its kind likes to be or, with `wish`, where that is greatest."""
    length = site.rng.uniform(*LENGTHS.get(kind, (3, 3))) * scale
    wish = None if near is None else around(site, near, reach)
    if not site.supply.has(kind):
        return None
    if site.supply.is_shelf and wish is None and _LIKES.get(kind) is _by_water:
        return stand_beside(site, kind, site.of_kind(*WATERS, "pond", kind), site.focus, length, 14)
    liked = _likely_spots(site, kind, length, wish)
    points, liked = site.room.points.ravel(), liked.ravel()
    if kind in (*_PLOTS, *_PATCHES) and not site.supply.is_shelf:
        for _ in range(_TRIES):
            if liked[best := liked.argmax()] <= 0:
                break
            if piece := _cut_to_fit(site, kind, complex(points[best]), length):
                return piece
            liked[abs(points - points[best]) < 3 * site.unit] = 0
        return None
    spots = points[(-liked).argsort()[: min(150, np.count_nonzero(liked > 0))]]
    if not len(spots):
        return None
    is_square = kind in (*_PLOTS, "garden", "graves")
    facing = _facing(site, complex(spots[0]), kind) if is_square else site.any_direction()
    turns = [1, 1j] if is_square else [1, 1j, 1j**0.5, 1j**1.5]
    facings = np.tile(np.multiply(turns, facing), len(spots))
    for piece in site.supply.pieces(kind, length if kind in LENGTHS else None):
        if stood := stand(site, piece, spots.repeat(len(turns)), facings):
            return stood
    return None


def around(site: Site, at: complex, reach: float) -> Floats:
    """A wish to be within so many units of a point."""
    return np.asarray((1 - abs(site.room.points - at) / (reach * site.unit)).clip(0))


def fill_land(site: Site, mix: Mapping[str, float], cover: float) -> None:
    """Kinds by their weights, until so much of the table is covered or nothing more fits."""
    weights = {kind: weight for kind, weight in mix.items() if site.supply.has(kind)}
    counts, misses = dict.fromkeys(weights, 0.0), dict.fromkeys(weights, 0)
    while weights and site.covered < cover:
        # Whichever is furthest behind its share, so that no table is all of one kind.
        kind = min(weights, key=lambda each: (counts[each] + site.rng.random()) / weights[each])
        counts[kind] += 1
        # The last pieces are smaller, so that they do not overshoot.
        left = (cover - site.covered) * site.size / 0.04
        if not put_land(site, kind, scale=min(0.85 ** misses[kind], max(0.75, left))):
            misses[kind] += 1
            if misses[kind] > 1 + site.size**0.5 / 2:
                del weights[kind]


def fence_field(site: Site) -> Piece | None:
    """Along a side or two of a field."""
    fields = site.of_kind("field")
    if site.supply.is_shelf or not fields:
        return stand_beside(site, "fence", fields, site.focus, spread=30)
    width = 0.5 * site.unit
    for _ in range(2 * _TRIES):
        field = site.rng.choice(fields).shape.convex_hull.simplify(0.35 * site.unit)
        ring = field.buffer(0.75 * site.unit, join_style="mitre").exterior
        start = site.rng.uniform(0, ring.length * 0.6)
        stretch = substring(ring, start, start + ring.length * site.rng.uniform(0.25, 0.4))
        points = shapely.get_coordinates(stretch.simplify(0.3 * site.unit)).round(3)
        legs = np.hypot(*np.diff(points, axis=0).T)
        points = points[int(legs[0] < site.unit) : len(points) - int(legs[-1] < site.unit)]
        if len(points) > 1:
            fence = editing.drawn("fence", [(x, y) for x, y in points.tolist()], width, site.table)
            if site.fits(fence):
                return site.add(fence)
    return None
