"""The figures that compare opposite sides of a table."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from msgspec import Struct
from shapely import Polygon

from skirmish_gui.analysis.array_geometry import Mask, Points, Rings
from skirmish_gui.analysis.routes import Ground, Route
from skirmish_gui.analysis.sight.heat_map import spread_eyes
from skirmish_gui.analysis.sight.obstacles import Obstacles
from skirmish_gui.analysis.sight.sweep import sweep
from skirmish_gui.model.geometry import TOLERANCE, Floats
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import (
    OPPOSITE_PAIRS,
    Side,
    Table,
    ZoneType,
    opposite,
    sides_of,
    zone_type_of,
)

_EYES = 377  # in each zone; a Fibonacci number spreads most evenly
_CROWDED = 500  # corners
_SAMPLE = 60  # every sixth of those eyes, which are also evenly spread
_SETTLED = 0.0015  # a standard error well inside the 0.01 promised for `hidden`

_zone = lru_cache(maxsize=32)(Table.zone)


class SideFigures(Struct, frozen=True):
    name: Side
    polygon: Polygon
    hidden: float | None  # None if the opposite zone, or this half, is wholly blocked
    route: Route | None  # None if the zone is walled in


class Pair(Struct, frozen=True):
    type: ZoneType
    sides: tuple[SideFigures, SideFigures]


def zone_of(layout: Layout, side: Side) -> Polygon:
    chosen = layout.deployment
    depth = chosen.depth if chosen and chosen.type == zone_type_of(side) else None
    return _zone(layout.table, side, depth)


def _area_in_half(starts: Points, ends: Points, centre: complex, towards: Points) -> Floats:
    """Each segment's term of the area that its outline encloses on one side of the centre."""
    first, second = (starts - centre) * towards.conj(), (ends - centre) * towards.conj()
    low, high = np.minimum(first.real, second.real), np.maximum(first.real, second.real)
    share_beyond = np.where(low >= 0, 1, high.clip(0) / np.maximum(high - low, TOLERANCE**2))
    mean_depth: Floats = share_beyond * (low.clip(0) + high.clip(0)) / 2
    return mean_depth * (second.imag - first.imag)


def _areas_seen(obstacles: Obstacles, eyes: Points, towards: Points) -> Floats:
    """For each eye, the area that it sees of the half of the table that lies `towards`."""
    centre, areas = complex(*obstacles.table.centre), np.zeros(len(eyes))
    for views in sweep(obstacles, eyes):
        starts, ends, eye = views.outline()
        np.add.at(areas, eye, _area_in_half(starts, ends, centre, towards[eye]))
    return areas


def _mean_shares_seen(
    obstacles: Obstacles, eyes: Points, towards: Points, halves: Floats
) -> Floats:
    """For each row of eyes, the mean share that they see of a half with this direction and area.

    On a crowded table an eye costs much and sees little of the far half. There a sample looks
    first, and the rest only if that leaves doubt.
    """
    shares = np.full(eyes.shape, np.nan)

    def look(chosen: Mask) -> None:
        row = chosen.nonzero()[0]
        if row.size:
            shares[chosen] = _areas_seen(obstacles, eyes[chosen], towards[row]) / halves[row]

    stride = max(1, eyes.shape[1] // _SAMPLE) if len(obstacles.corners) > _CROWDED else 1
    sample = np.broadcast_to(np.arange(eyes.shape[1]) % stride == stride // 2, eyes.shape)
    look(sample)
    if stride > 1:
        # An even sample cancels any steady trend, so only steps between neighbours tell its error.
        steps = np.diff(shares[:, stride // 2 :: stride])
        standard_error = np.sqrt((steps**2).mean(axis=1) / (2 * steps.shape[1]))
        look(~sample & (standard_error > _SETTLED)[:, None])
    return np.asarray(np.nanmean(shares, axis=1))


def hidden_shares(layout: Layout, sides: Sequence[Side], eyes: int = _EYES) -> list[float | None]:
    """For each side, the share of lines between its half and the opposite zone that are stopped."""
    table, obstacles = layout.table, Obstacles(layout, thin=True)
    centre = complex(*table.centre)
    towards = np.sign([complex(*table.anchor(side)) - centre for side in sides])
    free = Rings(shapely.difference(table.polygon, obstacles.solid))
    halves = _area_in_half(free.points, free.ends, centre, towards[:, None]).sum(axis=1)
    watchers = [spread_eyes(obstacles, zone_of(layout, opposite(side)), eyes) for side in sides]
    least = table.polygon.length * TOLERANCE
    known = [row for row, group in enumerate(watchers) if group.size and halves[row] > least]
    rows = np.array([watchers[row] for row in known], dtype=complex).reshape(-1, eyes)
    seen = _mean_shares_seen(obstacles, rows, towards[known], halves[known])
    hidden = dict(zip(known, (1 - seen).clip(0).round(4).tolist(), strict=True))
    return [hidden.get(row) for row in range(len(sides))]


def routes(layout: Layout, sides: Sequence[Side]) -> list[Route | None]:
    ground = Ground(layout)
    return [ground.route(zone_of(layout, side)) for side in sides]


def fairness(layout: Layout) -> tuple[Pair, ...]:
    """Both pairs of the layout's deployment type, or all four where none is chosen."""
    types = [layout.deployment.type] if layout.deployment else list(OPPOSITE_PAIRS)
    sides = [side for zone_type in types for side in sides_of(zone_type)]
    measured = zip(sides, hidden_shares(layout, sides), routes(layout, sides), strict=True)
    of = {
        side: SideFigures(side, zone_of(layout, side), hidden, route)
        for side, hidden, route in measured
    }
    return tuple(
        Pair(zone_type, (of[first], of[second]))
        for zone_type in types
        for first, second in OPPOSITE_PAIRS[zone_type]
    )
