"""Finding room on a map for labels, so that none covers another. Lengths are millimetres."""

from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.paths import sides_of
from skirmish_gui.model.basics.geometry import Floats, contains_points

_GAP = 0.4
_RINGS = (0.0, 1.4, 2.3, 3.5, 5.0, 7.0, 9.5, 12.5, 16.0, 20.0, 25.0)
_BEARINGS = 24
# Covering terrain with a whole label is as bad as standing this much farther off.
_COVER_COST = 24.0
_SAMPLES = np.array([(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, 1)])


@cache
def _candidates() -> tuple[Floats, Floats, Floats]:
    """Each one's distance, its offset, and how the label hangs from there in half sizes."""
    turns = np.linspace(0, 2 * np.pi, _BEARINGS, endpoint=False)
    bearings = np.tile(np.stack([np.cos(turns), np.sin(turns)], axis=1), (len(_RINGS), 1))
    distances = np.repeat(_RINGS, _BEARINGS)
    hang = bearings / np.abs(bearings).max(axis=1, keepdims=True) * (distances > 0)[:, None]
    return distances, bearings * distances[:, None], hang


class LabelLayout:
    """Gives each label the nearest free spot inside `bounds`, off the terrain where it can."""

    def __init__(self, bounds: QRectF, terrain: BaseGeometry | None = None) -> None:
        self._bounds = np.array(sides_of(bounds))
        self._terrain = terrain
        self._taken: Floats = np.empty((0, 4))

    def keep_clear(self, centre: QPointF, radius: float) -> None:
        corner = QPointF(radius, radius)
        self._reserve(QRectF(centre - corner, centre + corner))

    def _reserve(self, box: QRectF) -> None:
        self._taken = np.vstack([self._taken, sides_of(box)])

    def place(
        self, anchor: QPointF, size: QSizeF, *, beside: bool, reach: float = _RINGS[-1]
    ) -> QRectF | None:
        """A box on the anchor, or `beside` it. None if nothing within `reach` is free."""
        distances, offsets, hang = _candidates()
        half = np.array([size.width(), size.height()]) / 2
        origin = np.clip((anchor.x(), anchor.y()), self._bounds[:2], self._bounds[2:])
        centres = origin + offsets + hang * half
        low, high = centres - half, centres + half
        free = (distances <= reach) & (distances > 0 if beside else True)
        free &= (low >= self._bounds[:2]).all(axis=1) & (high <= self._bounds[2:]).all(axis=1)

        taken, span = self._taken, reach + 2 * half + _GAP
        near = taken[((taken[:, :2] < origin + span) & (taken[:, 2:] > origin - span)).all(axis=1)]
        clash = np.ones((len(centres), len(near)), dtype=bool)
        for axis in (0, 1):
            clash &= low[:, axis, None] < near[:, axis + 2] + _GAP
            clash &= high[:, axis, None] > near[:, axis] - _GAP
        choices = np.flatnonzero(free & ~clash.any(axis=1))
        if not len(choices):
            return None

        costs = distances[choices]
        if beside and self._terrain is not None:
            worthwhile = costs <= costs[0] + _COVER_COST
            choices, costs = choices[worthwhile], costs[worthwhile]
            samples = centres[choices, None] + _SAMPLES * half
            covered = contains_points(self._terrain, samples[..., 0], samples[..., 1])
            costs = costs + _COVER_COST * np.mean(covered, axis=1)
        box = QRectF(QPointF(*low[choices[costs.argmin()]].tolist()), size)
        self._reserve(box)
        return box
