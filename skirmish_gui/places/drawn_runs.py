"""Draws smooth roads and water, for a place that is not built from a shelf."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import cycle

import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.array_geometry import Points, as_coordinates
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import width_of
from skirmish_gui.places import courses
from skirmish_gui.places.courses import BANK, Run, Way, as_point, crossings, pose_near
from skirmish_gui.places.site import Pose, Site, length_unit
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS

TRIES = 24
CURVE_STEP = 0.8  # units between the points of a curve
_DETAIL = 0.012  # units
_MOST_MENDED = math.sin(math.radians(52))  # from square, of a crossing that is bent to be square


def squared(poses: list[Pose], crossed: Sequence[Piece], unit: float) -> tuple[list[Pose], bool]:
    """Bends a course to run straight and square over others. Says if it could at every one."""
    course = courses.as_line(courses.curve(poses, unit))

    def along(pose: Pose) -> float:
        return course.project(as_point(pose.at))

    inner = poses[1:-1]
    squares: list[Pose] = []
    is_square = True
    for other, its in crossings(course, crossed):
        ratio = pose_near(course, its.at).heading / its.heading
        half = width_of(other) / 2 + (BANK + 0.3) * unit
        is_clear_of_ends = half + 0.2 < along(its) < course.length - half - 0.2
        is_crowded = any(abs(each.at - its.at) < half + unit for each in squares)
        if abs(ratio.real) > _MOST_MENDED or not is_clear_of_ends or is_crowded:
            is_square = False
            continue
        square = its.turned(math.copysign(90, ratio.imag))
        inner = [pose for pose in inner if abs(pose.at - its.at) > half + 4 * unit]
        squares += [square.ahead(-half), square.ahead(half)]
    return [poses[0], *sorted(inner + squares, key=along), poses[-1]], is_square


def drawn_along(kind: str, points: Points, width: float, table: Table) -> Piece:
    """Makes a road or water from the many points of a curve, and keeps as few as will do."""
    line = courses.as_line(points).simplify(_DETAIL * length_unit(table))
    plain = shapely.get_coordinates(line).round(6)
    plain[[0, -1]] = as_coordinates(points[[0, -1]])  # The ends stay exactly where they are.
    return editing.drawn(kind, [(x, y) for x, y in plain.tolist()], round(width, 3), table)


def through_poses(site: Site, way: Way, poses: list[Pose], ignoring: Container[str] = ()) -> Run:
    """The run is empty if no good course leads through them."""
    table = site.table
    width = way.width * site.unit
    corners = (complex(x, y) for x in (0, table.width) for y in (0, table.depth))
    ends = poses[0].at, poses[-1].at
    if min(abs(end - corner) for corner in corners for end in ends) < width + 1.5 * site.unit:
        return Run([])
    poses, is_square = squared(poses, site.pieces_of(*way.crosses), site.unit)
    if not is_square:
        return Run([])
    points = courses.curve(poses, CURVE_STEP * site.unit)
    points[-1] = poses[-1].at
    course = courses.as_line(points)
    if (
        courses.tightest_radius(points) < width / 2 + 1.6 * site.unit
        or courses.hugs_the_edge(site, course, width)
        or not course.is_simple
        or not site.is_clear(way.kind, course, ignoring)
    ):
        return Run([])
    piece = drawn_along(way.kind, points, width, table)
    return Run([replace(piece, art_seed=site.rng.randrange(ART_SEEDS))])


def across(
    site: Site, way: Way, through: Pose, stray: float, ignoring: Container[str]
) -> Iterator[Run]:
    """Yields runs from edge to edge. Each strays more from the pose, up to `stray` units."""
    inland = site.table.polygon.buffer(-3 * site.unit)
    for attempt in range(TRIES):
        share = attempt / TRIES
        at = through.at + site.any_direction() * stray * site.unit * share**0.7
        pose = Pose(at, through.heading).turned(site.rng.uniform(-90, 90) * min(1, 2 * share))
        if inland.contains(as_point(at)):
            back = courses.wandering(site, pose.turned(180), way.sway, way.drift)
            ahead = courses.wandering(site, pose, way.sway, way.drift)
            arriving = [Pose(each.at, -each.heading) for each in reversed(back)]
            yield through_poses(site, way, arriving + ahead[1:], ignoring)


def onward(
    site: Site, way: Way, starts: Sequence[Pose], straight: float, tries: int
) -> Iterator[tuple[Pose, Run]]:
    """Yields runs to the edge, each with its start. They go `straight` for so many units."""
    for attempt, start in zip(range(tries), cycle(starts)):
        room = abs(courses.to_edge(site.table, start).at - start.at)
        if room > 2 * site.unit:
            lead = start.ahead(min(straight * site.unit, room / 2))
            drift = way.drift * (1 + 2 * attempt / tries)
            poses = [start, *courses.wandering(site, lead, way.sway, drift)]
            yield start, through_poses(site, way, poses)
