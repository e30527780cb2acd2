"""The painter's algorithm: solids are painted from the back, so each hides what is behind it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skirmish_gui.drawing.art.sketch import ComplexPoints, numbered_runs
from skirmish_gui.model.basics.geometry import Floats

Indexes = NDArray[np.int_]

_TOUCHING = 1e-4
_MOST_CYCLES = 20


class Occlusions(NamedTuple):
    """These are pairs of solids, of which the one in front may hide the one behind."""

    behind: Indexes
    in_front: Indexes
    is_beside: NDArray[np.bool_]  # at most the rim of a cutout overlaps the other


def _sweep_and_prune(boxes: Floats) -> tuple[Indexes, Indexes]:
    """Return each pair of boxes that meet, once."""
    by_left = boxes[:, 0].argsort()
    left, top, right, bottom = boxes[by_left].T
    first, steps = numbered_runs(left.searchsorted(right) - np.arange(len(left)) - 1)
    second = first + 1 + steps
    meet = (top[first] < bottom[second]) & (top[second] < bottom[first])
    return by_left[first[meet]], by_left[second[meet]]


def _depth_range(footprints: ComplexPoints, sight_lines: Floats) -> tuple[Floats, Floats]:
    """Return the far and near side of each footprint on its line of sight, or closest to that."""
    x, y = footprints.real.T.copy(), footprints.imag.T.copy()  # Rows in one piece are faster.
    at = np.clip(sight_lines, x.min(axis=0), x.max(axis=0))
    run, climb = x[[1, 2, 3, 0]] - x, y[[1, 2, 3, 0]] - y
    crosses = (x - at) * (x + run - at) <= 1e-12
    depth = y + climb * np.clip((at - x) / np.where(run == 0, 1, run), 0, 1)
    far = np.where(crosses, depth, np.inf).min(axis=0)
    return far, np.where(crosses, depth, -np.inf).max(axis=0)


def find_occlusions(
    boxes: Floats, footprints: ComplexPoints, bottoms: Floats, buildings: Indexes
) -> Occlusions:
    """Find which solids may hide which.

    `boxes` are in the picture. `footprints` are turned so that the viewer looks up the y axis.
    Solids with the same number in `buildings` are of one building, whose roof hides its posts.
    """
    first, second = _sweep_and_prune(boxes)
    left, right = footprints.real.min(axis=1), footprints.real.max(axis=1)
    start, end = np.maximum(left[first], left[second]), np.minimum(right[first], right[second])
    far, near = _depth_range(footprints[first], (start + end) / 2)
    other_far, other_near = _depth_range(footprints[second], (start + end) / 2)
    stacked = (far < other_near + _TOUCHING) & (other_far < near + _TOUCHING) & (start <= end)
    stacked |= buildings[first] == buildings[second]
    higher = bottoms[second] - bottoms[first]
    nearer = other_far + other_near - far - near
    second_hides = np.where(stacked & (abs(higher) > _TOUCHING), higher, nearer) > 0
    behind, in_front = np.where(second_hides, [first, second], [second, first])
    # A cutout is wider than its footprint. Other solids hide nothing that is beside them.
    is_point = left == right
    matters = (start < end - _TOUCHING) | is_point[first] | is_point[second]
    is_beside = (start > end) & ~(is_point[first] & is_point[second])
    return Occlusions(behind[matters], in_front[matters], is_beside[matters])


def _topological_order(depths: Floats, behind: Indexes, in_front: Indexes) -> list[int]:
    """Put each after all that it hides, by a depth-first search that breaks any cycle it meets."""
    grouped = in_front.argsort()
    hidden = behind[grouped].tolist()
    starts = in_front[grouped].searchsorted(np.arange(len(depths) + 1)).tolist()
    order = []
    visited = [False] * len(depths)
    stack = (-depths).argsort().tolist()
    while stack:
        if (index := stack.pop()) < 0:
            order.append(~index)
        elif not visited[index]:
            visited[index] = True
            stack.append(~index)  # negative, it comes up again when all that it hides is done
            stack += hidden[starts[index] : starts[index + 1]]
    return order


def painting_order(depths: Floats, occlusions: Occlusions) -> list[int]:
    """Order solids from the back. Where they hide each other in a cycle, a cutout's rim yields."""
    behind, in_front, is_beside = occlusions
    order = _topological_order(depths, behind, in_front)
    ranks = np.argsort(order)
    late, early = ranks[behind], ranks[in_front]
    kept = np.ones(len(behind), bool)
    for broken in np.flatnonzero((late > early) & ~is_beside)[:_MOST_CYCLES].tolist():
        kept &= ~(is_beside & (late >= early[broken]) & (early <= late[broken]))
    return order if kept.all() else _topological_order(depths, behind[kept], in_front[kept])
