"""Refuses, at once, a heap of terrain that would take minutes to analyse."""

import numpy as np

from skirmish_gui.analysis.array_geometry import (
    OFFSET_WEIGHT,
    Rings,
    batches,
    cross,
    offsets,
)
from skirmish_gui.model.faults import Cause, Fault, Refusal
from skirmish_gui.model.translatable import translatable

_FEW_POINTS = 600
_SAMPLES = 64
_MOST_WORK, _MOST_FOR_ONE_EYE = 8e5, 3e7  # each some five seconds


class AnalysisFault(Cause):
    TOO_HEAPED = translatable(
        "Too many pieces lie on top of each other to work out what can be seen. Remove some, or "
        "spread them out."
    )


def _work_of(rings: Rings) -> float:
    """The corners and crossings of the outlines, times the edges that a line meets.

    Both are judged from a sample of the edges.
    """
    if len(rings.points) <= _FEW_POINTS:
        return 0
    count, runs = len(rings.points), rings.ends - rings.points
    chosen, met, crossed = np.linspace(0, count - 1, _SAMPLES).astype(int), 0, 0
    for some in batches(_SAMPLES, OFFSET_WEIGHT * count):
        own = chosen[some]
        left = offsets(rings.points[own], runs[own], rings.points) > 0
        edge, line = np.nonzero(left != left[rings.following])
        start, end = rings.points[own[line]], rings.ends[own[line]]
        sides = (cross(runs[edge], at - rings.points[edge]) for at in (start, end))
        met += len(edge)
        crossed += int((next(sides) * next(sides) < 0).sum())
    return count * (1 + crossed / _SAMPLES / 2) * met / _SAMPLES


def require_workable(rings: Rings, *, many_eyes: bool) -> None:
    if _work_of(rings) > (_MOST_WORK if many_eyes else _MOST_FOR_ONE_EYE):
        raise Refusal(Fault(AnalysisFault.TOO_HEAPED))
