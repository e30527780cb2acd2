"""Refuses, at once, a heap of terrain that would take minutes to analyse."""

import numpy as np

from skirmish_gui.analysis.array_geometry import Rings, cross
from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable

_FEW_POINTS = 600
_SAMPLES = 64
_MOST_WORK = 8e5  # about five seconds
_MOST_FOR_ONE_EYE = 3e7  # likewise


class AnalysisFault(Cause):
    TOO_HEAPED = translatable(
        "Too many pieces lie on top of each other to work out what can be seen. Remove some, or "
        "spread them out."
    )


def _work_of(rings: Rings) -> float:
    """Estimates the corners and crossings of the outlines, times the edges that a line meets."""
    count = len(rings.points)
    if count <= _FEW_POINTS:
        return 0
    sample = np.linspace(0, count - 1, _SAMPLES).astype(int)
    met = crossed = 0
    for line, edge, _ in rings.crossed_by(rings.points[sample], rings.runs[sample]):
        start_side = cross(rings.runs[edge], rings.points[sample[line]] - rings.points[edge])
        end_side = cross(rings.runs[edge], rings.ends[sample[line]] - rings.points[edge])
        met += len(edge)
        crossed += int((start_side * end_side < 0).sum())
    return count * (1 + crossed / _SAMPLES / 2) * met / _SAMPLES


def require_workable(rings: Rings, *, many_eyes: bool) -> None:
    if _work_of(rings) > (_MOST_WORK if many_eyes else _MOST_FOR_ONE_EYE):
        raise Refusal(Fault(AnalysisFault.TOO_HEAPED))
