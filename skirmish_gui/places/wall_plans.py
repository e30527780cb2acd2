"""Works out the yards that owned walls can close, but for a gate and a postern.

A yard is measured between the middles of its walls. Its front has the gate, and its rear the
postern, whose width takes up whatever the sections leave. Or it backs on to the table's edge.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skirmish_gui.analysis.array_geometry import Indices
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.places.section_chains import Joint, joints_of
from skirmish_gui.places.site import Pose

_MOST_LENGTHS = 5  # of straights, that are used together
_MOST_IN_A_SIDE = 12
_THICKNESS_STEP = 1.7  # walls that differ by more are of different sets
_UNEQUAL = 0.12  # inches by which the flanks may differ
_SEAM = 1e-4  # Sections close the yard, and never overlap.
_TRUE = 0.1  # degrees, within which a section is straight or a corner square
_ALIKE = 3  # so many ways to make one length are kept

_NO_CORNERS_COST = 0.5  # for each pair that is left in the box
_OVERSHOOT_COST = 1.2  # for each inch by which the front sticks out past a flank
_OFF_CENTRE_COST = 0.15  # for each inch by which the gate is off the middle
_SECTION_COST = 0.03

Stock = tuple[tuple[OwnedPiece, int], ...]


class Openings(NamedTuple):
    gate: float
    least_postern: float
    most_postern: float


class _Corners(NamedTuple):
    """How the two ends of the front or the rear meet the flanks."""

    across: float  # what each takes up of that side
    along: float  # and of a flank
    joint: Joint | None = None  # if it is a corner piece


class WallPlan(NamedTuple):
    width: float
    depth: float
    is_backed: bool  # by the table's edge
    cost: float = 0  # It is higher for one that looks worse.
    gate: float = 0  # how far the gate is to the right of the middle
    sides: tuple[tuple[Joint, ...], ...] = ()  # the straights, clockwise from the front
    corners: tuple[_Corners, ...] = ()  # of the front and of the rear

    @property
    def used(self) -> Counter[str]:
        corners = [each.joint for each in self.corners if each.joint] * 2
        return Counter(joint.owned.name for side in (*self.sides, corners) for joint in side)


def _length(joints: tuple[Joint, ...]) -> float:
    return sum(abs(joint.exits[0].at) for joint in joints)


def _halves(joints: tuple[Joint, ...]) -> tuple[tuple[Joint, ...], tuple[Joint, ...]]:
    """Splits a side for its opening, as evenly as may be."""
    halves: list[tuple[Joint, ...]] = [(), ()]
    for joint in sorted(joints, key=lambda each: -_length((each,))):
        halves[_length(halves[1]) < _length(halves[0])] += (joint,)
    return halves[0], halves[1][::-1]


def sections_of(plan: WallPlan, gate: float) -> Iterator[tuple[Joint, Pose]]:
    """Yields each section with its entry, as seen from the yard's middle and facing the front."""
    front, rear = plan.corners
    ends = (front, front), (front, rear), (rear, rear), (rear, front)
    start = Pose(complex(plan.depth, -plan.width) / 2, 1j)
    for index, (joints, (first, last)) in enumerate(zip(plan.sides, ends, strict=True)):
        is_flank = index % 2 == 1
        span = plan.depth if is_flank else plan.width
        before, after = (first.along, last.along) if is_flank else (first.across, last.across)
        spare = span - before - after - _length(joints)
        parts = (joints, ()) if is_flank else _halves(joints)
        opening = (gate, 0, spare, 0)[index]
        at = before + (spare - opening) / 2
        for part in parts:
            for joint in part:
                yield joint, start.ahead(at)
                at += _length((joint,))
            at += opening
        if last.joint:
            yield last.joint, start.ahead(span - after + _SEAM)
        start = start.ahead(span).turned(90)


def _best_of_each(values: Floats, costs: Floats, step: float) -> Indices:
    """Picks the cheapest few of those whose values round alike."""
    group = (values / step).round()
    order = np.lexsort((costs, group))
    rank = np.arange(len(order)) - np.searchsorted(group[order], group[order])
    return order[rank < _ALIKE]


def _sums(lengths: Floats, stock: Indices, longest: float) -> Indices:
    """Lists ways to make a side, as rows that count each straight."""
    rows = np.zeros((1, 0), dtype=int)
    for column, most in enumerate(stock.clip(max=_MOST_IN_A_SIDE).tolist()):
        counts = np.tile(np.arange(most + 1), len(rows))
        rows = np.column_stack([rows.repeat(most + 1, axis=0), counts])
        sums = rows @ lengths[: column + 1]
        rows, sums = rows[sums <= longest], sums[sums <= longest]
        rows = rows[_best_of_each(sums, rows.sum(axis=1), _UNEQUAL)]
    return rows


def _one_set(stock: Mapping[OwnedPiece, int]) -> tuple[list[Joint], list[Joint]]:
    """Gives the straights of the set with the most wall, and the corners that suit them."""
    joints = [joint for owned in stock for joint in joints_of(owned) if len(joint.exits) == 1]
    straights = [joint for joint in joints if abs(joint.turn) < _TRUE]
    straights.sort(key=lambda joint: -stock[joint.owned] * _length((joint,)))

    def suits(joint: Joint) -> bool:
        return 1 / _THICKNESS_STEP < joint.entry.width / straights[0].entry.width < _THICKNESS_STEP

    corners = [joint for joint in joints if abs(joint.turn - 90) < _TRUE and straights]
    pairs = [joint for joint in corners if suits(joint) for _ in range(stock[joint.owned] // 2)]
    return list(filter(suits, straights))[:_MOST_LENGTHS], pairs[:2]


def _styles(pairs: list[Joint], thickness: float) -> Iterator[tuple[_Corners, _Corners, bool]]:
    """Yields the front's corners, the rear's, and whether the table's edge is the rear."""
    half = thickness / 2 + _SEAM
    through, between = _Corners(-half, half), _Corners(half, -half)
    arms = [joint.exits[0].at.real + _SEAM for joint in pairs]
    pieces = [_Corners(arm, arm, joint) for arm, joint in zip(arms, pairs, strict=True)]
    for front in (*pieces[:1], through):
        for rear in (*(pieces[1:] if front.joint else pieces[:1]), through, between):
            yield front, rear, False
        yield front, _Corners(0, _SEAM), True


@lru_cache(maxsize=32)
def wall_plans(stock: Stock, openings: Openings, longest: float) -> tuple[WallPlan, ...]:
    """Lists the best plan of each size whose sides are no longer than `longest`."""
    counts = dict(stock)
    straights, pairs = _one_set(counts)
    if not straights:
        return ()
    lengths = np.array([_length((joint,)) for joint in straights])
    have = np.array([counts[joint.owned] for joint in straights])
    rows = _sums(lengths, have, longest)
    sums, sections = rows @ lengths, rows.sum(axis=1)
    may_pair = (rows[:, None] + rows <= have).all(axis=2)
    right, left = np.nonzero(np.triu(may_pair & (abs(sums[:, None] - sums) <= _UNEQUAL)))
    kept = _best_of_each(sums[right], sections[right] + sections[left], 0.5)
    right, left = right[kept], left[kept]
    sides = [
        tuple(j for j, n in zip(straights, row, strict=True) for _ in range(n)) for row in rows
    ]
    offsets = np.array([_length(a) - _length(b) for a, b in map(_halves, sides)]) / 2

    best: dict[tuple[int, int, bool], WallPlan] = {}
    thickness = max(joint.entry.width for joint in straights)
    for corners, rear_corners, is_backed in _styles(pairs, thickness):
        front, rear = np.nonzero(may_pair & ((sections == 0) | (not is_backed)))
        full = sums[front] + openings.gate + 2 * corners.across
        closed = sums[rear] + 2 * rear_corners.across
        # A front without corner pieces may stick out a little, to narrow the postern.
        is_fixed = is_backed or corners.joint
        width = full if is_fixed else np.minimum(full, closed + openings.most_postern)
        postern = width - closed
        fits = (postern >= openings.least_postern) & (postern <= openings.most_postern + _SEAM)
        fits = (fits | is_backed) & (full - width <= openings.most_postern) & (width <= longest)
        fits &= (sections[front] > 1) | bool(corners.joint)  # or the gate would meet a flank
        cost = _OVERSHOOT_COST * (full - width) / 2 + _OFF_CENTRE_COST * abs(offsets[front])
        cost += _SECTION_COST * (sections[front] + sections[rear])
        usable_pairs = pairs[:1] if is_backed else pairs
        used_pairs = [each for each in (corners, rear_corners) if each.joint]
        cost += _NO_CORNERS_COST * (len(usable_pairs) - len(used_pairs))
        (usable,) = np.nonzero(fits)
        usable = usable[_best_of_each(width[usable], cost[usable], 1)]
        across = rows[front[usable]] + rows[rear[usable]]
        enough = (across[:, None] + rows[right] + rows[left] <= have).all(axis=2)
        depths = np.maximum(sums[right], sums[left]) + corners.along + rear_corners.along
        for one, flanks in zip(*np.nonzero(enough & (depths <= longest)), strict=True):
            i, depth = usable[one], float(depths[flanks])
            total = cost[i] + _SECTION_COST * (sections[right[flanks]] + sections[left[flanks]])
            size = round(width[i]), round(depth), is_backed
            if size not in best or total < best[size].cost:
                chosen = tuple(sides[k] for k in (front[i], right[flanks], rear[i], left[flanks]))
                best[size] = WallPlan(
                    float(width[i]), depth, is_backed, float(total), float(offsets[front[i]]),
                    chosen, (corners, rear_corners),
                )  # fmt: skip
    return tuple(best.values())
