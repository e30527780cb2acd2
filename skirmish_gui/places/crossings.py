"""Puts bridges and fords, which lie square across the water."""

import math
from collections.abc import Iterator

import numpy as np

from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import CROSSINGS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of, width_of
from skirmish_gui.places.courses import BANK, Way, as_point, crossings, pose_near, pose_on
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.standing import laid_along

_MOST_SKEW = math.sin(math.radians(12))  # from square
_SKEW_COST = 14  # units of distance, for each radian that a road would slant to the edges
_MOST_SPOTS = 24
_LEAST_OBLONG = 1.15  # A drawn span is so many times as long as it is wide, which shows its way.
# These are in units.
_PARAPETS = 0.5
_FOOTPATH = 1.7  # the way over a span that has no road
_LESS_BANK = 0.8


def drawn_span(site: Site, kind: str, pose: Pose, water_width: float, road_width: float) -> Piece:
    width = road_width + _PARAPETS * site.unit
    length = max(water_width + 2 * BANK * site.unit, width * _LEAST_OBLONG)
    return laid_along(site.supply.drawn(kind, shape_outline("rectangle", length, width)), pose)


def span(site: Site, kind: str, pose: Pose, water_width: float, road_width: float) -> Piece | None:
    """Makes a bridge or ford along a pose, unless the shelf has none that is long enough."""
    if not site.supply.is_shelf:
        return drawn_span(site, kind, pose, water_width, road_width)
    owned = site.supply.owned(*CROSSINGS)
    long_enough = [each for each in owned if each.footprint.length >= water_width]
    site.rng.shuffle(long_enough)
    best = min(long_enough, key=lambda each: each.kind != kind, default=None)
    return laid_along(site.supply.piece(best), pose) if best else None


def spans_for(site: Site, way: Way, run: list[Piece]) -> list[Piece] | None:
    """Spans all that a run crosses. Gives None if that is askew, or nothing can span it."""
    others = site.pieces_of(*way.crosses)
    found: list[Piece] = []
    for piece in run:
        if (course := course_of(piece)) is None:
            continue
        for other, its in crossings(course, others):
            if any(each.polygon.dwithin(as_point(its.at), 0) for each in found):
                continue
            own = pose_near(course, its.at)
            if abs((own.heading / its.heading).real) > _MOST_SKEW:
                return None
            water, road, along = (other, piece, own) if way.kind in ROADS else (piece, other, its)
            bridge = span(site, way.crossing, along, width_of(water), width_of(road))
            if bridge is None or (found and bridge.owned) or not site.fits(bridge):
                return None
            found.append(bridge)
    return found


def spots_on_water(site: Site, near: complex, reach: float) -> list[tuple[Pose, float]]:
    """Lists poses across the water within `reach` units, the nearest first, with its width."""
    found = []
    for water in site.pieces_of(*WATERCOURSES):
        if course := course_of(water):
            nearest = course.project(as_point(near))
            step = 2 * site.unit
            for along in np.arange(nearest % step, course.length + 1e-9, step).tolist():
                if abs(along - nearest) <= reach * site.unit:
                    found.append((pose_on(course, along).turned(90), width_of(water)))
    within = (each for each in found if abs(each[0].at - near) <= reach * site.unit)
    return sorted(within, key=lambda each: abs(each[0].at - near))


def _lone_crossings(site: Site, kind: str, spots: list[tuple[Pose, float]]) -> Iterator[Piece]:
    taken = site.of_kind(*ROADS, *CROSSINGS)
    for pose, width in spots[:_MOST_SPOTS]:
        # With no road to meet, a drawn one needs less of each bank.
        less = 0 if site.supply.is_shelf else _LESS_BANK * site.unit
        piece = span(site, kind, pose, width - less, road_width=_FOOTPATH * site.unit)
        if not piece or any(each.shape.dwithin(piece.polygon, site.unit) for each in taken):
            continue
        if site.fits(piece):
            yield site.add(piece)


def add_crossing(site: Site, kind: str, near: complex, *, reach: float = math.inf) -> Piece | None:
    """Adds one on the water nearest to a point, clear of roads and of other crossings."""
    return next(_lone_crossings(site, kind, spots_on_water(site, near, reach)), None)


def add_crossing_for_road(site: Site, kind: str, near: complex, *, reach: float) -> Piece | None:
    """Adds one from which a road of rigid sections could meet the edges squarely."""

    def cost(spot: tuple[Pose, float]) -> float:
        at, heading = spot[0]
        skew = abs(np.angle(heading**4)) / 4
        return float(abs(at - near) / site.unit + _SKEW_COST * skew)

    spots = sorted(spots_on_water(site, near, reach), key=cost)
    return next(_lone_crossings(site, kind, spots), None)
