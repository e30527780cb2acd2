"""The slopes of a hipped roof over any plan.

The eaves move inward at one speed and rise as they go. Each time that they change form, as when
a wing closes into its ridge, a new course of slopes begins.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import (
    ComplexPoints,
    as_lines,
    as_pairs,
    as_spots,
    gathered,
    numbered_runs,
)
from skirmish_gui.drawing.paths import outlines_of
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.sections import End

_MOST_COURSES = 16
_LONGEST_MITRE = 2.5
# These three are in widths of a section's end.
_STUB = 1.0
_STUB_OVERLAP = 0.001  # so that rounding leaves no crack
_NEAR_END = 0.08
_FASTEST = 100  # a sharp corner moves at most so many times as fast as the eaves
_OVERSHOOT = 0.012  # past a change of form, so that rounding leaves no sliver behind


class Slopes(NamedTuple):
    """Each row of `corners` is the two ends of a lower edge, then those of the upper edge."""

    corners: ComplexPoints
    headings: ComplexPoints  # along the lower edge; uphill is a quarter turn on, `1j` times this

    def where(self, chosen: NDArray[np.bool_]) -> "Slopes":
        return Slopes(self.corners[chosen], self.headings[chosen])

    def rings(self) -> ComplexPoints:
        return self.corners[:, [0, 1, 3, 2, 0]]

    def ribs(self, spacing: float) -> ComplexPoints:
        """Lines that run straight downhill, and line up from one course to the next."""
        return self._ruled(self.headings, spacing)

    def rows(self, spacing: float) -> ComplexPoints:
        """Level lines."""
        return self._ruled(self.headings * 1j, spacing)

    def _ruled(self, across: ComplexPoints, spacing: float) -> ComplexPoints:
        rings = self.rings() / across[:, None]
        first = np.ceil(rings.real.min(axis=1) / spacing + 1e-6)
        counts = np.maximum(np.ceil(rings.real.max(axis=1) / spacing - 1e-6) - first, 0).astype(int)
        owner, steps = numbered_runs(counts)
        x = (first[owner] + steps) * spacing
        start, side = rings[owner, :-1], np.diff(rings)[owner]
        share = (x[:, None] - start.real) / np.where(side.real == 0, 1e-12, side.real)
        y, meets = start.imag + share * side.imag, (share >= 0) & (share <= 1)
        ends = np.stack([np.where(meets, y, 1e9).min(1), np.where(meets, y, -1e9).max(1)], axis=1)
        lines: ComplexPoints = ((x[:, None] + 1j * ends) * across[owner, None])[meets.any(axis=1)]
        return lines


class Roof(NamedTuple):
    slopes: Slopes
    eaves: Slopes  # the lowest course
    hips: ComplexPoints  # lines up from the corners, valleys too
    ridges: BaseGeometry
    depths: Floats  # for each slope, how far its lower and upper edges lie in from the eaves
    flat: BaseGeometry  # what is left above the last course


def _stub(end: End) -> Polygon:
    corners = np.array([-_STUB_OVERLAP - 0.5j, _STUB - 0.5j, _STUB + 0.5j, -_STUB_OVERLAP + 0.5j])
    return Polygon(as_pairs(end.at + end.out * end.width * corners))


def run_on(plan: Polygon, ends: Sequence[End]) -> Polygon:
    """Continue a section past its open ends, so that its roof has no hip before them."""
    if not ends:
        return plan
    whole = shapely.union_all([plan, *map(_stub, ends)]).simplify(_OVERSHOOT)
    return whole if isinstance(whole, Polygon) else plan


def cut_off(roof: Roof, end: End) -> Roof:
    """Return the roof without what runs on past an end, so that it stops there in a gable."""
    seen = (roof.slopes.corners - end.at) / end.out
    along, aside = seen.real / end.width, abs(seen.imag) / end.width
    is_past = (along > -_NEAR_END) & (along < _STUB + _NEAR_END) & (aside < 0.5 + _NEAR_END)
    corners = np.where(is_past, end.at + 1j * seen.imag * end.out, roof.slopes.corners)
    kept = np.asarray(~is_past.all(axis=1))
    slopes = Slopes(corners, roof.slopes.headings).where(kept)
    return roof._replace(slopes=slopes, depths=roof.depths[kept], flat=roof.flat - _stub(end))


def mitres(plan: Polygon) -> tuple[ComplexPoints, ComplexPoints]:
    """Return the corners, clockwise and closed, and how each moves as the plan is inset by 1."""
    ends, speeds, _ = _front(Polygon(plan.exterior))
    corners, inward = (np.append(each[:, 0], each[0, 0]) for each in (ends, speeds))
    return corners, np.asarray(inward / np.maximum(abs(inward) / _LONGEST_MITRE, 1), complex)


def _front(region: BaseGeometry) -> tuple[ComplexPoints, ComplexPoints, ComplexPoints]:
    """Both ends of every edge, the inward speed of each end, and the edges' headings."""
    ends, speeds, headings = [], [], []
    for ring in outlines_of(shapely.orient_polygons(region)):
        points = as_spots(ring)
        heading = np.sign(np.diff(points))
        before = np.concatenate([heading[-1:], heading[:-1]])
        speed = (
            1j
            * (heading + before)
            / np.maximum(1 + (heading * before.conj()).real, 2 / _FASTEST**2)
        )
        ends.append(np.stack([points[:-1], points[1:]], axis=1))
        speeds.append(np.stack([speed, np.concatenate([speed[1:], speed[:1]])], axis=1))
        headings.append(heading)
    return np.concatenate(ends), np.concatenate(speeds), np.concatenate(headings)


def _next_change(ends: ComplexPoints, speeds: ComplexPoints, headings: ComplexPoints) -> float:
    """How far the edges can move before one vanishes or a corner runs into one."""
    shrinking = ((speeds[:, 0] - speeds[:, 1]) / headings).real
    lengths = abs(ends[:, 1] - ends[:, 0])
    vanishing = (lengths / np.maximum(shrinking, 1e-9)).min()
    # Every corner in the frame of every edge.
    offset = (ends[:, 0] - ends[:, :1]) / headings[:, None]
    drift = (speeds[:, 0] - speeds[:, :1]) / headings[:, None]
    times = offset.imag / np.maximum(-drift.imag, 1e-9)
    landing = offset.real + drift.real * times
    left = lengths[:, None] - shrinking[:, None] * times
    hits = (offset.imag > 1e-6) & (landing > -1e-6) & (landing < left + 1e-6)
    return float(times[hits].min(initial=vanishing))


def roof_over(plan: Polygon) -> Roof:
    """A very irregular plan may be left with a flat top."""
    courses: list[Slopes] = []
    hips, ridges, depths = [], [], [0.0]
    region: BaseGeometry = plan
    while not region.is_empty and len(courses) < _MOST_COURSES:
        ends, speeds, headings = _front(region)
        rise = min(_next_change(ends, speeds, headings), region.length)
        tops = ends + speeds * rise
        courses.append(Slopes(np.concatenate([ends, tops], axis=1), headings))
        depths.append(depths[-1] + rise)
        sharp = abs(speeds[:, 0]) > 1.06
        hips.append(np.stack([ends[sharp, 0], tops[sharp, 0]], axis=1))
        beyond = region.buffer(-rise - _OVERSHOOT, join_style="mitre", mitre_limit=_FASTEST)
        region = beyond.buffer(_OVERSHOOT, join_style="mitre", mitre_limit=_FASTEST).simplify(0.002)
        # Upper edges that nothing continues have met each other. One of each pair will do.
        closed = tops[(abs(tops[:, 1] - tops[:, 0]) > 0.03) & (np.angle(headings * 1j**0.1) > 0)]
        # Not mitred: around a thin ring, such as an oval's coping, mitres can cross each other.
        ridges.append(as_lines(closed) - region.buffer(0.01, quad_segs=2))
    slopes = Slopes(*map(np.concatenate, zip(*courses, strict=True)))
    ridge = gathered(outlines_of(np.array(ridges)))
    spans = np.repeat(list(pairwise(depths)), [len(course.headings) for course in courses], axis=0)
    return Roof(slopes, courses[0], np.concatenate(hips), ridge, spans, region)
