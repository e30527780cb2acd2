"""The figures that compare opposite sides of a table."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from msgspec import Struct
from shapely import Polygon

from skirmish_gui.analysis.heat import spread_eyes
from skirmish_gui.analysis.obstacles import Obstacles
from skirmish_gui.analysis.plane import Points, Rings
from skirmish_gui.analysis.routes import Ground, Route
from skirmish_gui.analysis.sweep import sweep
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


def hidden_shares(layout: Layout, sides: Sequence[Side], eyes: int = _EYES) -> list[float | None]:
    """For each side, the share of lines between its half and the opposite zone that are stopped."""
    table, obstacles = layout.table, Obstacles(layout)
    centre = complex(*table.centre)
    towards = np.sign([complex(*table.anchor(side)) - centre for side in sides])
    watchers = [spread_eyes(obstacles, zone_of(layout, opposite(side)), eyes) for side in sides]
    side_of = np.repeat(np.arange(len(sides)), [len(group) for group in watchers])
    seen = np.zeros(len(sides))
    for views in sweep(obstacles, np.concatenate(watchers)):
        starts, ends, eye = views.outline()
        np.add.at(seen, side_of[eye], _area_in_half(starts, ends, centre, towards[side_of[eye]]))
    free = Rings(shapely.difference(table.polygon, obstacles.solid))
    halves = _area_in_half(free.points, free.ends, centre, towards[:, None]).sum(axis=1)
    least = table.polygon.length * TOLERANCE
    return [
        round(max(0.0, float(1 - area / eyes / half)), 4) if group.size and half > least else None
        for area, half, group in zip(seen, halves, watchers, strict=True)
    ]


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
