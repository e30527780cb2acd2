"""Estimates the hidden shares from a fixed sample of sight lines, for a search that must be quick.

A piece is tried against the lines once. After that it can be added or taken away at no cost.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Indices, Points, Rings, as_coordinates, vertices
from skirmish_gui.analysis.balance.matchups import SideZone
from skirmish_gui.analysis.sight.heat_map import spread_points
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import Sight

_LINES = 2584  # for each side; a Fibonacci number spreads most evenly
_PAIRING = 467  # Each eye looks at the target this many on from the last one's, which mixes well.
_ROUGH = 7  # one line in so many serves to compare spots
_DETAIL = 0.012  # of an outline's span


@lru_cache(maxsize=16)
def _lines(table: Table, side: SideZone) -> tuple[Points, Points]:
    """Gives the eye and the run of each line, from the enemy's zones to this side's half."""
    far = table.width + table.depth
    corners = complex(*table.centre) + side.towards * far * np.array([1j, 1 + 1j, 1 - 1j, -1j])
    half = table.polygon.intersection(shapely.Polygon(as_coordinates(corners)))
    eyes = spread_points(side.enemies, _LINES)
    if not eyes.size:  # A scenario's distances can leave a zone that is only a line.
        eyes = np.resize(vertices(side.enemies), _LINES)
    targets = spread_points(half, _LINES)[np.arange(_LINES) * _PAIRING % _LINES]
    return eyes, targets - eyes


class Meetings(NamedTuple):
    """The lines that a piece stops, and those that do not count because it holds an end of them."""

    stopped: Indices
    buried: Indices


def _hidden_shares(stopped: NDArray[np.int16], buried: NDArray[np.int16]) -> Floats:
    counted = (buried == 0).reshape(-1, _LINES)
    hidden = counted & (stopped > 0).reshape(-1, _LINES)
    return np.asarray(hidden.sum(axis=1) / counted.sum(axis=1).clip(1))


class SightLines:
    def __init__(self, table: Table, sides: Sequence[SideZone]) -> None:
        eyes, runs = zip(*(_lines(table, side) for side in sides), strict=True)
        self._eyes, self._runs = np.concatenate(eyes), np.concatenate(runs)
        self._lengths = abs(self._runs).astype(np.float32)
        headings = self._runs / self._lengths.clip(1e-9)
        # Each turns (x, y, 1) into a distance along every line, or to one side of it.
        self._along, self._aside = (
            np.array([way.real, way.imag, -(self._eyes * way.conj()).real], dtype=np.float32)
            for way in (headings, headings * 1j)
        )
        # For each line, how many pieces stop it, and how many solid ones hold an end of it.
        self._stopped = np.zeros(len(self._eyes), dtype=np.int16)
        self._buried = np.zeros_like(self._stopped)
        self._known: dict[object, Meetings] = {}

    def meetings(self, shape: BaseGeometry, sight: Sight) -> Meetings:
        left, top, right, bottom = shape.bounds
        span = abs(complex(right - left, bottom - top))
        middle = np.array([(left + right) / 2, (top + bottom) / 2, 1], dtype=np.float32)
        (near,) = np.nonzero(abs(middle @ self._aside) < span / 2)
        rings = Rings(shape.simplify(_DETAIL * span))
        before, between = np.zeros((2, len(near)), dtype=int)
        for line, along, _ in rings.crossings(self._eyes[near], self._runs[near]):
            before += np.bincount(line[along < 0], minlength=len(near))
            between += np.bincount(line[(along >= 0) & (along <= 1)], minlength=len(near))
        # A line sees into and out of what obscures, but not through it.
        holds_an_end = (before % 2 == 1) | (between % 2 == 1)
        buried = near[holds_an_end] if sight == "blocking" else near[:0]
        return Meetings(near[(between > 0) & ~holds_an_end], buried)

    def add(self, key: object, shape: BaseGeometry, sight: Sight) -> None:
        if sight != "clear":
            stopped, buried = self._known[key] = self.meetings(shape, sight)
            self._stopped[stopped] += 1
            self._buried[buried] += 1

    def remove(self, key: object) -> None:
        if key in self._known:
            stopped, buried = self._known.pop(key)
            self._stopped[stopped] -= 1
            self._buried[buried] -= 1

    def hidden(self, without: object = None) -> Floats:
        """Gives each side's hidden share, as it would be without one piece if that is given."""
        stopped, buried = self._stopped, self._buried
        if without in self._known:
            stopped, buried = stopped.copy(), buried.copy()
            stopped[self._known[without].stopped] -= 1
            buried[self._known[without].buried] -= 1
        return _hidden_shares(stopped, buried)

    def hidden_by(self, pieces: Iterable[Meetings]) -> list[float | None]:
        """Gives each side's share with only these pieces, or None if they bury all its lines."""
        stopped, buried = np.zeros_like(self._stopped), np.zeros_like(self._buried)
        for piece in pieces:
            stopped[piece.stopped] = 1
            buried[piece.buried] = 1
        shares = zip(_hidden_shares(stopped, buried), buried.reshape(-1, _LINES), strict=True)
        return [None if lines.all() else float(share) for share, lines in shares]

    def gains(self, spots: Points, radius: float) -> Floats:
        """Gives, for each spot and side, about what a round wood there would add to the share."""
        (lines,) = np.nonzero((self._stopped[::_ROUGH] == 0) & (self._buried[::_ROUGH] == 0))
        lines *= _ROUGH
        at = np.column_stack([spots.real, spots.imag, np.ones(len(spots))]).astype(np.float32)
        along = at @ self._along[:, lines]
        stops = abs(at @ self._aside[:, lines]) < radius
        stops &= (along > radius) & (along < self._lengths[lines] - radius)
        sides = np.arange(len(self._eyes) // _LINES)
        of_side = (lines[:, None] // _LINES == sides).astype(np.float32)
        return np.asarray(stops.astype(np.float32) @ of_side * (_ROUGH / _LINES), dtype=float)
