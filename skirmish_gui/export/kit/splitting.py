"""What fits a sheet, and how a panel that does not is cut into several."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import as_spots
from skirmish_gui.export.kit.panels import NARROWEST, Panel, areas_of, polygon_through
from skirmish_gui.model.basics.progress import stop_if_cancelled

_SLIVER = 1.5 * NARROWEST  # A narrower part has no room for a label.
_ASLANT_PENALTY = 1.05  # a part is not turned aslant for a slighter gain
_SHIFTS = (0, -0.06, 0.06, -0.13, 0.13, -0.21, 0.21, -0.3, 0.3)  # shares of a part's length


class Room(NamedTuple):
    """The sides of a rectangle that parts must fit."""

    short: float
    long: float

    def less(self, margin: float) -> "Room":
        return Room(self.short - 2 * margin, self.long - 2 * margin)


class Lie(NamedTuple):
    """How a shape lies in a rectangle round it."""

    heading: complex  # of the longer sides
    length: float
    width: float

    def fits(self, room: Room) -> bool:
        return self.length <= room.long and self.width <= room.short


_ANY_ROOM = Room(math.inf, math.inf)


def lie_of(shape: BaseGeometry, room: Room = _ANY_ROOM) -> Lie:
    """Return the smallest rectangle round a shape, of those that fit the room if any does."""
    hull = as_spots(shape.convex_hull)
    headings = np.append(np.sign(np.diff(hull)), 1)
    level = hull / headings[:, None]
    along, across = np.ptp(level.real, axis=1), np.ptp(level.imag, axis=1)
    lengths, widths = np.maximum(along, across), np.minimum(along, across)
    too_large = (lengths > room.long) | (widths > room.short)
    is_square_on = abs(headings.real * headings.imag) < 1e-6
    areas = lengths * widths * np.where(is_square_on, 1, _ASLANT_PENALTY)
    best = np.lexsort((areas.round(3), too_large))[0]
    heading = headings[best] * (1 if along[best] >= across[best] else 1j)
    return Lie(complex(heading), float(lengths[best]), float(widths[best]))


def _cut(shape: Polygon, through: complex, heading: complex) -> list[Polygon]:
    """Cut it along a line that lies across the heading."""
    half_plane = np.array([-1j, 1 - 1j, 1 + 1j, 1j]) * shape.length * heading
    halves = (polygon_through(through + side * half_plane) for side in (-1, 1))
    return [part for half in halves for part in areas_of(shape & half)]


def _has_sliver(parts: list[Polygon]) -> bool:
    return bool(shapely.is_empty(shapely.buffer(parts, -_SLIVER / 2, quad_segs=1)).any())


def _in_two(shape: Polygon, lie: Lie, room: Room) -> list[Polygon]:
    """The cut leads to parts of equal length, unless that would leave a sliver."""
    if shape.interiors:
        hole = Polygon(shape.interiors[0])
        middle = complex(*hole.representative_point().coords[0])
        stride = math.sqrt(hole.area) / 2
    else:
        count = max(
            2, math.ceil(lie.length / (room.long if lie.width <= room.short else room.short))
        )
        stride = lie.length / count
        level = as_spots(shape) / lie.heading
        middle = complex(level.real.min() + stride * (count // 2), level.imag.mean()) * lie.heading
    tried = []
    for shift in _SHIFTS:
        parts = _cut(shape, middle + shift * stride * lie.heading, lie.heading)
        if len(parts) == 2 and not _has_sliver(parts):
            return parts
        if len(parts) > 1:
            tried.append(parts)
    return min(tried, key=lambda parts: (_has_sliver(parts), len(parts)))


def split_to_fit(panel: Panel, room: Room) -> Iterator[Panel]:
    """Yield panels that each fit the room. None has a hole, which scissors could not reach."""
    stop_if_cancelled()
    left, top, right, bottom = panel.shape.bounds
    is_small = Lie(1, *sorted((right - left, bottom - top), reverse=True)).fits(room)
    if is_small and not panel.shape.interiors:
        yield panel
        return
    lie = lie_of(panel.shape, room)
    if lie.fits(room) and not panel.shape.interiors:
        yield panel
        return
    for part in _in_two(panel.shape, lie, room):
        yield from split_to_fit(replace(panel, shape=part), room)
