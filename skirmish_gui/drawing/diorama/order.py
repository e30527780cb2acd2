"""The order in which solids are painted, so that each hides what is behind it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skirmish_gui.drawing.art.sketch import ComplexPoints
from skirmish_gui.model.geometry import Floats

Indexes = NDArray[np.int_]

_TOUCHING = 1e-4
_MOST_RINGS = 20


class Hiding(NamedTuple):
    """Pairs of solids."""

    behind: Indexes
    before: Indexes
    is_beside: NDArray[np.bool_]  # at most the rim of a cutout overlaps the other


def _overlapping(boxes: Floats) -> tuple[Indexes, Indexes]:
    """Each pair of boxes that meet, once."""
    by_left = boxes[:, 0].argsort()
    left, top, right, bottom = boxes[by_left].T
    counts = left.searchsorted(right) - np.arange(len(left)) - 1
    first = np.repeat(np.arange(len(left)), counts)
    second = first + 1 + np.arange(len(first)) - np.repeat(counts.cumsum() - counts, counts)
    meet = (top[first] < bottom[second]) & (top[second] < bottom[first])
    return by_left[first[meet]], by_left[second[meet]]


def _depths_at(footprints: ComplexPoints, across: Floats) -> tuple[Floats, Floats]:
    """The far and near side of each footprint on a line of sight, or as close to it as it comes."""
    x, y = footprints.real.T, footprints.imag.T
    at = np.minimum(np.maximum(across, x.min(axis=0)), x.max(axis=0))
    run, climb = x[[1, 2, 3, 0]] - x, y[[1, 2, 3, 0]] - y
    crosses = (x - at) * (x + run - at) <= 1e-12
    depth = y + climb * np.clip((at - x) / np.where(run == 0, 1, run), 0, 1)
    return np.where(crosses, depth, np.inf).min(axis=0), np.where(crosses, depth, -np.inf).max(
        axis=0
    )


def hiding_pairs(
    boxes: Floats, footprints: ComplexPoints, bottoms: Floats, rigid: Indexes
) -> Hiding:
    """Which solids may hide which.

    `boxes` are in the picture. `footprints` are turned so that the viewer looks up the y axis.
    Solids with the same number in `rigid` are of one building, whose roof hides its posts.
    """
    first, second = _overlapping(boxes)
    left, right = footprints.real.min(axis=1), footprints.real.max(axis=1)
    start, end = np.maximum(left[first], left[second]), np.minimum(right[first], right[second])
    far, near = _depths_at(footprints[np.append(first, second)], np.tile((start + end) / 2, 2))
    (far, other_far), (near, other_near) = far.reshape(2, -1), near.reshape(2, -1)
    stacked = (far < other_near + _TOUCHING) & (other_far < near + _TOUCHING) & (start <= end)
    stacked |= rigid[first] == rigid[second]
    higher = bottoms[second] - bottoms[first]
    ahead = np.where(
        stacked & (abs(higher) > _TOUCHING), higher, other_far + other_near - far - near
    )
    # A cutout is wider than its footprint. Other solids hide nothing that is beside them.
    is_point = left == right
    matters = (start < end - _TOUCHING) | is_point[first] | is_point[second]
    behind, before = np.where(ahead > 0, first, second), np.where(ahead > 0, second, first)
    is_beside = (start > end) & ~(is_point[first] & is_point[second])
    return Hiding(behind[matters], before[matters], is_beside[matters])


def _sorted(depths: Floats, behind: Indexes, before: Indexes) -> list[int]:
    """Each after all that it hides. A ring is broken wherever the search meets it."""
    grouped = before.argsort()
    hidden = behind[grouped].tolist()
    starts = before[grouped].searchsorted(np.arange(len(depths) + 1)).tolist()
    order, seen, waiting = [], [False] * len(depths), (-depths).argsort().tolist()
    while waiting:
        if (index := waiting.pop()) < 0:
            order.append(~index)
        elif not seen[index]:
            seen[index] = True
            waiting.append(~index)
            waiting += hidden[starts[index] : starts[index + 1]]
    return order


def painting_order(depths: Floats, hiding: Hiding) -> list[int]:
    """From the back. Where solids hide each other in a ring, the rim of a cutout gives way."""
    behind, before, is_beside = hiding
    order = _sorted(depths, behind, before)
    ranks = np.argsort(order)
    late, early = ranks[behind], ranks[before]
    kept = np.ones(len(behind), bool)
    for broken in np.flatnonzero((late > early) & ~is_beside)[:_MOST_RINGS].tolist():
        kept &= ~(is_beside & (late >= early[broken]) & (early <= late[broken]))
    return order if kept.all() else _sorted(depths, behind[kept], before[kept])
