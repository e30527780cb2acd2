"""The shape of a tab."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs
from skirmish_gui.export.kit.panels import TAB

_SHORTEST_TIP = 2.5
_UNTRIED = 2.5  # of each side of a tab, from its foot
_CLEARANCE = 0.3  # between a tab and any other card, for the blades
_MOST_SHARED = 0.03  # the depth by which a tab may lie on card, which is rounding
# So far along the edge a tab's side may run, where a corner or a narrow gap leaves little room.
_LONG_SHOULDERS = (8, 12, 18, 27, 40)


def _shoulders(length: float) -> Iterator[list[tuple[float, float]]]:
    """Yield the usual pair, and then all the others from the largest tab to the smallest."""
    usual = min(TAB, length / 4)
    yield [(usual, usual)]
    runs = usual, _CLEARANCE * 2, *_LONG_SHOULDERS
    pairs = product(runs, runs)
    possible = (pair for pair in pairs if length - sum(pair) >= _SHORTEST_TIP)
    yield sorted(possible, key=lambda pair: sum(abs(run - usual) for run in pair))


def tab_on(
    start: complex, end: complex, taken: Sequence[BaseGeometry], behind: BaseGeometry | None = None
) -> ComplexPoints | None:
    """Return the corners of a tab on a clockwise edge, or None if there is no room for one.

    It keeps off the card that is `taken`, and is wholly hidden `behind` the panel that it holds.
    """
    length = abs(end - start)
    if length < TAB:
        return None
    along = (end - start) / length
    tip = -1j * TAB
    for pairs in _shoulders(length):
        level = np.array([[0, tip + first, tip + length - last, length] for first, last in pairs])
        # The corners on the edge are left out of the trial, as they touch what they are cut from.
        level_trials = level.copy()
        level_trials[:, [0, 3]] += np.sign(level[:, [1, 2]] - level[:, [0, 3]]) * _UNTRIED
        trials = np.asarray(shapely.polygons(as_pairs(start + level_trials * along)))
        is_free = np.ones(len(trials), bool)
        if behind:
            is_free &= shapely.covers(behind, trials)
        for card in taken:
            is_free &= ~shapely.dwithin(card, trials, _CLEARANCE)
        for corners in start + level[is_free] * along:
            whole = Polygon(as_pairs(corners))
            if all(whole.intersection(card).area < _MOST_SHARED * length for card in taken):
                return np.asarray(corners)
    return None
