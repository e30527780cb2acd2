"""A coarse grid over the table, for finding likely spots quickly. Points are x + yj."""

import math
from functools import cached_property
from typing import Protocol

import numpy as np
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points
from skirmish_gui.model.basics.geometry import Floats, contains_points
from skirmish_gui.model.board.table import Table

REACH = 6  # in cells; anything farther counts as this far

_AROUND = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1].reshape(2, -1)


class Outlined(Protocol):
    shape: BaseGeometry

    @cached_property
    def edge(self) -> tuple[Points, Points]:
        """The first array has points all round the shape, less than a cell apart."""


class DistanceMap:
    """Knows for each point of the grid how many cells away the nearest shape is."""

    def __init__(self, table: Table, cell: float) -> None:
        self._cell = cell
        rows, columns = np.mgrid[: int(table.depth / cell) + 2, : int(table.width / cell) + 2]
        self.points: Points = (columns + 1j * rows) * cell
        self._waiting: list[Outlined] = []
        self._cells: Floats = np.full(rows.shape, float(REACH))
        self.to_edge: Floats = np.minimum(
            np.minimum(columns, table.width / cell - columns),
            np.minimum(rows, table.depth / cell - rows),
        )

    def add(self, thing: Outlined) -> None:
        self._waiting.append(thing)

    def discard(self, thing: Outlined) -> None:
        """Once the map has been read, the thing's ground goes on counting as taken."""
        self._waiting = [each for each in self._waiting if each is not thing]

    @property
    def cells(self) -> Floats:
        """They are worked out only now, since most edits and many drafts never ask."""
        while self._waiting:
            thing = self._waiting.pop()
            self._mark(thing.shape, thing.edge[0])
        return self._cells

    def _mark(self, shape: BaseGeometry, edge: Points) -> None:
        height, width = self._cells.shape
        at = edge[:, None] / self._cell
        rows = (at.imag.round().astype(int) + _AROUND[0]).clip(0, height - 1)
        columns = (at.real.round().astype(int) + _AROUND[1]).clip(0, width - 1)
        apart = np.sqrt((columns - at.real) ** 2 + (rows - at.imag) ** 2)
        np.minimum.at(self._cells.reshape(-1), (rows * width + columns).ravel(), apart.ravel())
        left, top, right, bottom = (max(0, math.ceil(side / self._cell)) for side in shape.bounds)
        within = self.points[top:bottom, left:right]
        self._cells[top:bottom, left:right][contains_points(shape, within.real, within.imag)] = 0

    def at(self, points: Points) -> Floats:
        """Interpolates bilinearly between the points of the grid."""
        height, width = self.cells.shape
        y, down = np.divmod((points.imag / self._cell).clip(0, height - 1.001), 1)
        x, across = np.divmod((points.real / self._cell).clip(0, width - 1.001), 1)
        row, column = y.astype(int), x.astype(int)
        cells = self.cells
        upper = cells[row, column] * (1 - across) + cells[row, column + 1] * across
        lower = cells[row + 1, column] * (1 - across) + cells[row + 1, column + 1] * across
        found: Floats = upper * (1 - down) + lower * down
        return found
