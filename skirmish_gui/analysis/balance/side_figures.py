"""The figures that compare the sides of a table."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, Rings
from skirmish_gui.analysis.balance.matchups import SideZone, matchups, zones_in
from skirmish_gui.analysis.routes import FINE, Detail, MovementCosts, Route
from skirmish_gui.analysis.sight.heat_map import spread_eyes
from skirmish_gui.analysis.sight.obstacles import Obstacles
from skirmish_gui.analysis.sight.sweep import sweep
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import HomeType

_EYES = 377  # in each zone; a Fibonacci number spreads most evenly
_MOST_GOALS = 12  # the nearest to a zone that are tried
_CROWDED = 500  # corners
_STRIDES = 6, 2, 1  # every sixth of those eyes is also evenly spread, as is every second
_SETTLED = 0.002  # a standard error well inside the 0.01 promised for `hidden`


class SideFigures(Struct, frozen=True):
    zone: SideZone
    hidden: float | None  # None if the enemy's zone, or this half, is wholly blocked
    route: Route | None  # None if the zone is walled in


class Comparison(Struct, frozen=True):
    type: HomeType | None
    sides: tuple[SideFigures, ...]
    to_centre: bool  # or the routes lead to markers elsewhere


def _area_in_half(starts: Points, ends: Points, centre: complex, towards: Points) -> Floats:
    """Returns each segment's term of the area that is enclosed on one side of the centre."""
    first, second = (starts - centre) * towards.conj(), (ends - centre) * towards.conj()
    low, high = np.minimum(first.real, second.real), np.maximum(first.real, second.real)
    share_beyond = np.where(low >= 0, 1, high.clip(0) / np.maximum(high - low, TOLERANCE**2))
    mean_depth: Floats = share_beyond * (low.clip(0) + high.clip(0)) / 2
    return mean_depth * (second.imag - first.imag)


def _areas_seen(obstacles: Obstacles, eyes: Points, towards: Points) -> Floats:
    """Measures what each eye sees of the half of the table that lies `towards`."""
    centre = complex(*obstacles.table.centre)
    areas = np.zeros(len(eyes))
    for views in sweep(obstacles, eyes):
        starts, ends, eye = views.outline()
        np.add.at(areas, eye, _area_in_half(starts, ends, centre, towards[eye]))
    return areas


def _mean_shares_seen(
    obstacles: Obstacles, eyes: Points, towards: Points, halves: Floats
) -> Floats:
    """Returns the mean share that each row of eyes sees of a half with this direction and area.

    On a crowded table an eye costs much and sees little of the far half. There a sample looks
    first, and more only while there is doubt.
    """
    shares = np.full(eyes.shape, np.nan)
    is_crowded = len(obstacles.corners) > _CROWDED
    in_doubt = np.ones(len(eyes), dtype=bool)
    for stride in _STRIDES if is_crowded else (1,):
        sample = np.arange(eyes.shape[1]) % stride == stride // 2
        looking = sample & in_doubt[:, None] & np.isnan(shares)
        if (row := looking.nonzero()[0]).size:
            shares[looking] = _areas_seen(obstacles, eyes[looking], towards[row]) / halves[row]
        # An even sample cancels any steady trend, so only steps between neighbours tell its error.
        steps = np.diff(shares[:, sample])
        in_doubt &= (steps**2).sum(axis=1) > 2 * (_SETTLED * steps.shape[1]) ** 2
    return np.asarray(np.nanmean(shares, axis=1))


def hidden_shares(layout: Layout, sides: Sequence[SideZone]) -> list[float | None]:
    """Returns the share of lines between each side's half and enemy zones that are stopped."""
    table = layout.table
    obstacles = Obstacles(layout, thin=True)
    centre = complex(*table.centre)
    towards = np.array([side.towards for side in sides])
    free = Rings(shapely.difference(table.polygon, obstacles.solid))
    halves = _area_in_half(free.points, free.ends, centre, towards[:, None]).sum(axis=1)
    watchers = [spread_eyes(obstacles, side.enemies, _EYES) for side in sides]
    least = table.polygon.length * TOLERANCE
    known = [row for row, group in enumerate(watchers) if group.size and halves[row] > least]
    rows = np.array([watchers[row] for row in known], dtype=complex).reshape(-1, _EYES)
    seen = _mean_shares_seen(obstacles, rows, towards[known], halves[known])
    hidden = dict(zip(known, (1 - seen).clip(0).round(4).tolist(), strict=True))
    return [hidden.get(row) for row in range(len(sides))]


def goals(layout: Layout) -> list[Point]:
    """Lists the markers on the table or, if it has none, its centre."""
    markers = [marker.position for marker in layout.markers if layout.table.holds(marker.position)]
    return markers or [layout.table.centre]


def routes(layout: Layout, sides: Sequence[SideZone], detail: Detail = FINE) -> list[Route | None]:
    """Finds each side's cheapest way to any goal."""
    ground = MovementCosts(layout, detail)

    def cheapest(zone: BaseGeometry) -> Route | None:
        best: Route | None = None
        straight = sorted((zone.distance(shapely.Point(goal)), goal) for goal in goals(layout))
        for distance, goal in straight[:_MOST_GOALS]:
            if best and best.cost <= distance:  # no way is shorter than a straight line
                break
            if (route := ground.route(zone, goal)) and not (best and best.cost <= route.cost):
                best = route
        return best

    return [cheapest(side.area) for side in sides]


def fairness(layout: Layout) -> tuple[Comparison, ...]:
    compared = matchups(layout)
    sides = zones_in(compared)
    figures = map(SideFigures, sides, hidden_shares(layout, sides), routes(layout, sides))
    to_centre = goals(layout) == [layout.table.centre]
    return tuple(
        Comparison(each.type, tuple(islice(figures, len(each.sides))), to_centre)
        for each in compared
    )
