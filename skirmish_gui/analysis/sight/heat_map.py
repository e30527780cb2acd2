"""How exposed each spot of the table is to a deployment zone."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, Rings, pick, row_crossings, vertices
from skirmish_gui.analysis.sight.obstacles import Obstacles
from skirmish_gui.analysis.sight.sweep import sweep
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats
from skirmish_gui.model.board.layout import Layout

EYES = 48
_CELLS = 200  # along the table's longer side, unless a cell size is given
_SLICES = 512
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


def spread_eyes(obstacles: Obstacles, zone: BaseGeometry, count: int) -> Points:
    """Each eye stands for an equal area of the zone less blocking pieces. A full zone has none."""
    crowded = obstacles.solid.intersects(zone)
    return spread_points(zone.difference(obstacles.solid) if crowded else zone, count)


@lru_cache(maxsize=32)
def spread_points(free: BaseGeometry, count: int) -> Points:
    """They are spaced by area along the ground's length, and by the golden ratio across it."""
    if free.area <= free.length * TOLERANCE:
        return np.empty(0, dtype=complex)
    left, top, right, bottom = free.bounds
    corner = complex(left, top)
    step = (-1j * (right - left) if right - left > bottom - top else bottom - top) / _SLICES
    rings = Rings(free)
    found = row_crossings((rings.points - corner) / step, (rings.ends - corner) / step, _SLICES)
    row, x, _ = map(np.concatenate, zip(*found, strict=True))
    if not row.size:
        return vertices(free.point_on_surface()).repeat(count)
    order = np.lexsort((x, row))
    row, enters, leaves = row[order][::2], x[order][::2], x[order][1::2]
    # With every slice's stretches laid end to end, an eye is one distance along them all.
    reached = (leaves - enters).cumsum()
    slice_length = np.bincount(row, leaves - enters)
    slice_end = slice_length.cumsum()
    index = np.arange(count) + 0.5
    own = np.searchsorted(slice_end, index / count * reached[-1])
    distance = slice_end[own] - slice_length[own] * (index * _GOLDEN_RATIO % 1)
    stretch = np.searchsorted(reached, distance)
    eyes: Points = leaves[stretch] - (reached[stretch] - distance) + 1j * (row[stretch] + 0.5)
    return corner + eyes * step


def _times_seen(
    obstacles: Obstacles, eyes: Points, shape: tuple[int, int], limit: float | None
) -> Floats:
    """In this scanline fill, outlines mark where they cross a row, and a sum fills it."""
    rows, columns = shape
    wide, deep = obstacles.table.width / columns, obstacles.table.depth / rows
    marks = np.zeros(rows * (columns + 2))
    for views in sweep(obstacles, eyes):
        starts, ends, eye = views.outline()
        sign = np.sign(starts.imag - ends.imag)
        starts, ends = (p.real / wide + p.imag * (1j / deep) for p in (starts, ends))
        for row, x, segment in row_crossings(starts, ends, rows):
            if limit is not None:
                origin = pick(eyes[eye], segment)
                reach = np.sqrt(np.maximum(limit**2 - ((row + 0.5) * deep - origin.imag) ** 2, 0))
                x = x.clip((origin.real - reach) / wide, (origin.real + reach) / wide)
            x = x.clip(0, columns)
            column = x.astype(np.intp)
            whole = pick(sign, segment)
            spill = whole * (x - column)
            at = row * (columns + 2) + column
            np.add.at(marks, at, whole - spill)
            np.add.at(marks, at + 1, spill)
    return marks.reshape(rows, -1).cumsum(axis=1)[:, :columns]


def exposure(
    layout: Layout,
    zones: Sequence[BaseGeometry],
    limit: float | None = None,
    eyes: int = EYES,
    cell: float | None = None,
) -> NDArray[np.float32]:
    """Returns, for each zone, row and column, the share of the zone's eyes that see that spot.

    The cells are about `cell` inches square and cover the table exactly, from its top-left
    corner. A blocking piece reads 0, and so does all of the table for a zone that is full.
    """
    table = layout.table
    obstacles = Obstacles(layout, thin=True)
    cell = cell or max(table.width, table.depth) / _CELLS
    shape = max(1, round(table.depth / cell)), max(1, round(table.width / cell))
    shares = np.zeros((len(zones), *shape), dtype=np.float32)
    for share, zone in zip(shares, zones, strict=True):
        share[:] = _times_seen(obstacles, spread_eyes(obstacles, zone, eyes), shape, limit)
    shares /= max(eyes, 1)
    return shares.clip(0, 1, out=shares)
