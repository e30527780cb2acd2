"""Smooth courses for roads and water, as poses that they pass through."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points, as_coordinates, vertices
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import CROSSINGS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.site import Pose, Site

_MOST_SLANT = math.radians(22)  # at which a course leaves the table
_STRIDE = 7.0, 11.0  # units between bends
SEAM = 1e-3  # inches; rounding leaves no wider gap between two sections
BANK = 0.9  # units of each bank that a drawn bridge overlaps


class Way(NamedTuple):
    """A road or water to be laid. Its width is in units, and the rest in degrees a stride."""

    kind: str
    width: float
    sway: float = 10
    drift: float = 12
    crossing: str = CROSSINGS[0]  # the kind that carries the road over the water
    must_cross: bool = False  # for a road that is there only for its bridge

    @property
    def alike(self) -> tuple[str, ...]:
        return ROADS if self.kind in ROADS else WATERCOURSES

    @property
    def crosses(self) -> tuple[str, ...]:
        return WATERCOURSES if self.kind in ROADS else ROADS


class Run(NamedTuple):
    """The pieces of one road or water, before they are put on the table."""

    pieces: list[Piece]
    dead_ends: Sequence[Pose] = ()  # where it stops short of the edge
    branches: Sequence[Pose] = ()  # the spare arms of its junctions


def to_edge(table: Table, pose: Pose) -> Pose:
    """Finds where the line ahead leaves the table. The result heads straight out."""
    at, heading = pose
    axes = (at.real, heading.real, table.width, 1 + 0j), (at.imag, heading.imag, table.depth, 1j)
    exits = [
        (((side if ahead > 0 else 0) - here) / ahead, out * math.copysign(1, ahead))
        for here, ahead, side, out in axes
        if abs(ahead) > 1e-9
    ]
    distance, out = min(exits, key=lambda each: each[0])
    edge = at + heading * distance
    return Pose(complex(*table.nearest((round(edge.real, 9), round(edge.imag, 9)))), out)


def wandering(site: Site, start: Pose, sway: float, drift: float) -> list[Pose]:
    """Leads from a pose to the table's edge. `sway` and `drift` are the most degrees a stride."""
    rng = site.rng
    base = start
    side = rng.choice((-1, 1))
    bend = rng.uniform(-drift, drift)
    legs: list[Pose] = []
    while True:
        base = base.turned(bend if len(legs) < 3 else 0)
        side = -side
        leg = base.turned(side * sway * rng.uniform(0.4, 1))
        legs.append(leg)
        edge = to_edge(site.table, leg)
        stride = rng.uniform(*_STRIDE) * site.unit
        if abs(edge.at - leg.at) < 1.6 * stride:
            break
        base = Pose(leg.ahead(stride).at, base.heading)
    slant = min(max(cmath.phase(leg.heading / edge.heading), -_MOST_SLANT), _MOST_SLANT)
    bends = []
    for before, after in pairwise(legs):
        both = before.heading + after.heading
        bends.append(Pose(after.at, both / abs(both)))
    return [start, *bends, Pose(edge.at, edge.heading * cmath.rect(1, slant))]


def curve(poses: Sequence[Pose], step: float) -> Points:
    """Gives points about a step apart, on cubic Bézier arcs from each pose to the next."""
    arcs = [np.array([poses[0].at])]
    for start, end in pairwise(poses):
        chord = abs(end.at - start.at)
        t = np.linspace(0, 1, max(2, round(chord / step)) + 1)[1:]
        first, second = start.ahead(chord / 3).at, end.ahead(-chord / 3).at
        u = 1 - t
        arcs.append(u**3 * start.at + 3 * u * t * (u * first + t * second) + t**3 * end.at)
    return np.concatenate(arcs)


def tightest_radius(points: Points) -> float:
    steps = np.diff(points)
    if len(steps) < 2 or not abs(steps).all():
        return 0.0
    turns = abs(np.angle(steps[1:] / steps[:-1]))
    return float(((abs(steps[1:]) + abs(steps[:-1])) / 2 / np.maximum(turns, 1e-9)).min())


def hugs_the_edge(site: Site, course: LineString, width: float) -> bool:
    """Says whether a course stays near the table's edge for longer than it takes to leave."""
    margin = width / 2 + 0.4 * site.unit
    inland = shapely.clip_by_rect(
        course, margin, margin, site.table.width - margin, site.table.depth - margin
    )
    return bool(course.length - inland.length > 1.5 * width + 1.2 * site.unit)


def as_point(at: complex) -> shapely.Point:
    return shapely.Point(at.real, at.imag)


def as_line(points: Points | Sequence[complex]) -> LineString:
    return LineString(as_coordinates(np.asarray(points)))


def seamless(pieces: Sequence[Piece]) -> BaseGeometry:
    """Gives their ground, with the joints between sections closed."""
    return shapely.union_all([piece.polygon.buffer(SEAM, join_style="mitre") for piece in pieces])


def oblong(pose: Pose, ahead: float, aside: float) -> shapely.Polygon:
    """The oblong reaches so far ahead of and behind a pose, and so far to either side."""
    corners = [pose.ahead(x * ahead, y * aside).at for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    return shapely.Polygon(as_line(corners))


def pose_on(course: LineString, distance: float) -> Pose:
    marks = np.clip(distance + np.array([-0.3, 0, 0.3]), 0, course.length)
    before, at, after = vertices(shapely.line_interpolate_point(course, marks)).tolist()
    return Pose(at, (after - before) / abs(after - before))


def pose_near(course: LineString, at: complex) -> Pose:
    return pose_on(course, course.project(as_point(at)))


def nearest_pose(pieces: Sequence[Piece], at: complex) -> Pose | None:
    """Finds where the courses of some pieces come nearest to a point."""
    poses = (pose_near(course, at) for piece in pieces if (course := course_of(piece)))
    return min(poses, key=lambda pose: abs(pose.at - at), default=None)


def crossings(course: LineString, others: Sequence[Piece]) -> Iterator[tuple[Piece, Pose]]:
    """Yields each road or water that a course crosses, and how that runs there."""
    found: list[complex] = []
    for other in others:
        if its := course_of(other):
            for at in vertices(course.intersection(its)).tolist():
                if all(abs(at - known) > 0.1 for known in found):  # once, even at a joint
                    found.append(at)
                    yield other, pose_near(its, at)


def skews(course: LineString, others: Sequence[Piece]) -> Iterator[float]:
    """Yields the sine of the angle by which each crossing is out of square."""
    for _, its in crossings(course, others):
        yield abs((pose_near(course, its.at).heading / its.heading).real)
