"""Walls and fences, as straight sections. Each is a ridge over a base, so it cannot fold over."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np
import shapely

from skirmish_gui.drawing.art.sketch import mapped, segments_of
from skirmish_gui.drawing.diorama.solids import Course
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.panels import (
    NARROWEST,
    Body,
    Panel,
    Sort,
    Unbuildable,
    point,
    polygon_through,
    rising_frame,
    underside,
)

NARROWEST_BASE = 9.0  # it holds a tab, and its letter
BASE_PER_HEIGHT = 0.3  # a narrower one would tip over at a touch

_STRAY = 2.0  # millimetres by which a section may leave the true course
_LONGEST = 175.0  # a longer strip is hard to fold straight
_SHORTEST = 14.0

Stretch = tuple[complex, complex]


def _stretches(true_course: Course, unit: float) -> list[Stretch]:
    """Return the straight stretches of its course. A tight curve is followed less closely."""
    course = shapely.line_merge(mapped(true_course.line, lambda spots: (spots * unit).round(2)))
    for stray in (_STRAY, 2 * _STRAY, 3 * _STRAY):
        stretches = segments_of(course.simplify(stray, preserve_topology=False))
        is_long = abs(np.diff(stretches)).ravel() >= _SHORTEST
        if is_long.all():
            break
    return [(start, end) for start, end in stretches[is_long].tolist()]


def _mitre(at: complex, towards: complex, side: int, stretches: Sequence[Stretch]) -> float:
    """Return how far one foot of a section stops short of its end, in halves of its width.

    It meets the foot of the next stretch on that side, which is 1 for the clockwise one.
    """
    others = [far for pair in stretches for near, far in (pair, pair[::-1]) if abs(near - at) < 1]
    turns = (cmath.phase((far - at) / (towards - at)) for far in others)
    angles = [side * turn % math.tau for turn in turns if abs(turn) > 0.01]
    return float(np.clip(1 / math.tan(min(angles) / 2), -1.5, 2.5)) if angles else 0.0


def _section(subject: Subject, ridge: Stretch, half: float, stretches: Sequence[Stretch]) -> Body:
    length = abs(ridge[1] - ridge[0])
    slant = math.hypot(subject.height, half)
    most = (length - NARROWEST - 3) / 2
    panels, feet = [], []
    for left, right in (ridge, ridge[::-1]):
        along = (right - left) / length
        outward = 1j * along * half
        start = min(half * _mitre(left, right, 1, stretches), most)
        stop = length - min(half * _mitre(right, left, -1, stretches), most)
        frame = rising_frame(left + outward, right + outward, 0, point(-outward, subject.height))
        near = partial(subject.solids_near, left, right, half + _STRAY)
        art = subject.view(rising_frame(left, right, 0), near)
        shape = polygon_through([-1j * slant, length - 1j * slant, stop, start])
        panels.append(Panel(frame, shape, subject.base_colour, [art]))
        feet += [left + outward + along * start, left + outward + along * stop]
    return Body(Sort.SECTION, [underside(polygon_through(feet)), *panels])


def sections(subject: Subject, course: Course, longest: float) -> Iterator[Body]:
    """None is longer than `longest`, even with its mitres."""
    stretches = _stretches(course, subject.unit)
    if not stretches:
        raise Unbuildable
    width = max(course.width * subject.unit, NARROWEST_BASE, BASE_PER_HEIGHT * subject.height)
    longest = max(min(_LONGEST, longest - 1.5 * width), _LONGEST / 3)
    for start, end in stretches:
        joints = np.linspace(start, end, math.ceil(abs(end - start) / longest) + 1)
        for ridge in pairwise(joints.tolist()):
            yield _section(subject, ridge, width / 2, stretches)
