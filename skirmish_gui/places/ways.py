"""Lays water and roads. Where they cross they do so square on, by a bridge or a ford."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import CROSSINGS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places import courses
from skirmish_gui.places.courses import as_point, course_of, crossings, pose_near, width_of
from skirmish_gui.places.section_runs import Sections
from skirmish_gui.places.site import FOCUS, Pose, Site
from skirmish_gui.places.standing import posed
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS

_TRIES = 24
_SHELF_TRIES = 240
_MOST_SKEW = math.sin(math.radians(12))  # from square, of a crossing
_MOST_MENDED = math.sin(math.radians(52))  # and of one that is bent to be square
_BANK = 0.9  # that a bridge overlaps
_APART = 4.0  # between two roads or two waters, but where they join
_USUAL_CROSSING = CROSSINGS[0]


class Way(NamedTuple):
    """A road or water to be laid. Its width is in units, and the rest in degrees a stride."""

    kind: str
    width: float
    sway: float = 10
    drift: float = 12
    crossing: str = _USUAL_CROSSING  # the kind that carries the road over the water
    must_cross: bool = False  # for a road that is there only for its bridge

    @property
    def crosses(self) -> tuple[str, ...]:
        return WATERCOURSES if self.kind in ROADS else ROADS


def span(site: Site, kind: str, pose: Pose, water_width: float, road_width: float) -> Piece | None:
    """Makes a bridge or ford along a pose, unless the shelf has none that is long enough."""
    if site.supply.is_shelf:
        long_enough = (p for p in site.supply.pieces(kind) if p.footprint.length >= water_width)
        piece = next(long_enough, None)
    else:
        width = road_width + 0.5 * site.unit
        length = max(water_width + 2 * _BANK * site.unit, width * 1.15)
        outline = shape_outline("rectangle", length, width)
        seed = site.rng.randrange(ART_SEEDS)
        piece = Piece(kind=kind, outline=outline, art_seed=seed, scale=site.table.scale)
    return piece and posed(piece, pose.at, pose.heading * 1j)


def add_lone_crossing(site: Site, kind: str, near: complex) -> bool:
    """Adds one square across the water that is nearest to a point, clear of roads and others."""
    waters = [(course, p) for p in site.pieces_of(*WATERCOURSES) if (course := course_of(p))]
    if not waters:
        return False
    course, water = min(waters, key=lambda each: each[0].distance(as_point(near)))
    pose = pose_near(course, near).turned(90)
    piece = span(site, kind, pose, width_of(water) - 0.8 * site.unit, road_width=1.7 * site.unit)
    if piece is None or not site.fits(piece):
        return False
    if any(o.shape.dwithin(piece.polygon, site.unit) for o in site.of_kind(*ROADS, *CROSSINGS)):
        return False
    site.add(piece)
    return True


def _spans(site: Site, way: Way, run: list[Piece]) -> list[Piece] | None:
    """Spans every crossing. Gives None if one is askew, or the shelf has nothing to span it."""
    others = site.pieces_of(*way.crosses)
    found: list[Piece] = []
    for piece in run:
        if (course := course_of(piece)) is None:
            continue
        for other, its in crossings(course, others):
            if any(each.polygon.dwithin(as_point(its.at), 0) for each in found):
                continue
            own = pose_near(course, its.at)
            if abs((own.heading / its.heading).real) > _MOST_SKEW:
                return None
            water, road, along = (other, piece, own) if way.kind in ROADS else (piece, other, its)
            bridge = span(site, way.crossing, along, width_of(water), width_of(road))
            if bridge is None:
                missing = 0 if site.supply.has(_USUAL_CROSSING) else 1
                site.supply.lack(Lack(_USUAL_CROSSING, missing, "cross the water"))
            if bridge is None or (found and bridge.owned) or not site.fits(bridge):
                return None
            found.append(bridge)
    return found


def _keeps_apart(
    site: Site, way: Way, run: list[Piece], spans: list[Piece], joins: complex | None
) -> bool:
    """Says whether a run avoids other roads and water, but at its spans and where it joins one."""
    unit = site.unit
    body = shapely.union_all([piece.polygon for piece in run])
    if body.area < 0.99 * sum(piece.polygon.area for piece in run):  # it runs over itself
        return False
    covers = shapely.union_all([each.polygon for each in spans])
    tight = covers.buffer(0.6 * unit + 0.01 if site.supply.is_shelf else 0.01)
    away = body.difference(covers.buffer(1.6 * unit, quad_segs=2))
    onward = body
    if joins is not None:
        start = as_point(joins)
        onward = body.difference(start.buffer(1.5 * _APART * unit, quad_segs=3))
        away = away.difference(start.buffer(width_of(run[0]), quad_segs=3))
    for occupant in site.of_kind(*ROADS, *WATERCOURSES, *CROSSINGS):
        shape = occupant.shape
        if occupant.kind in way.crosses:
            if shape.dwithin(away, 0.8 * unit):
                return False
            if shape.intersects(body) and not tight.covers(shape.intersection(body)):
                return False
        elif occupant.kind in CROSSINGS:
            if shape.dwithin(away, 0.1 * unit) or shape.intersects(covers):
                return False
        elif shape.dwithin(onward, _APART * unit):
            return False
    return True


def _squared(site: Site, way: Way, poses: list[Pose]) -> list[Pose] | None:
    """Bends a course to run straight and square over all that it crosses, if that can be done."""
    course = courses.as_line(courses.curve(poses, site.unit))

    def along(pose: Pose) -> float:
        return course.project(as_point(pose.at))

    inner = poses[1:-1]
    squares: list[Pose] = []
    for other, its in crossings(course, site.pieces_of(*way.crosses)):
        ratio = pose_near(course, its.at).heading / its.heading
        half = width_of(other) / 2 + (_BANK + 0.3) * site.unit
        is_clear_of_ends = half + 0.2 < along(its) < course.length - half - 0.2
        if abs(ratio.real) > _MOST_MENDED or not is_clear_of_ends:
            return None
        square = its.turned(math.copysign(90, ratio.imag))
        inner = [pose for pose in inner if abs(pose.at - its.at) > half + 4 * site.unit]
        squares += [square.ahead(-half), square.ahead(half)]
    return [poses[0], *sorted(inner + squares, key=along), poses[-1]]


def _drawn(site: Site, way: Way, poses: list[Pose], ignoring: Container[str] = ()) -> list[Piece]:
    table = site.table
    width = way.width * site.unit
    corners = (complex(x, y) for x in (0, table.width) for y in (0, table.depth))
    ends = poses[0].at, poses[-1].at
    if min(abs(end - corner) for corner in corners for end in ends) < width + 1.5 * site.unit:
        return []
    if not (squared := _squared(site, way, poses)):
        return []
    points = courses.curve(squared, 0.8 * site.unit)
    course = courses.as_line(points)
    inland = table.polygon.buffer(-width / 2 - 0.4 * site.unit, join_style="mitre")
    if (
        courses.tightest_radius(points) < width / 2 + 1.6 * site.unit
        or course.difference(inland).length > 1.4 * width + 1.2 * site.unit
        or not course.is_simple
        or not site.is_clear(way.kind, course, ignoring)
    ):
        return []
    plain = shapely.get_coordinates(course.simplify(0.012 * site.unit)).round(6)
    plain[[0, -1]] = [(end.real, end.imag) for end in ends]
    piece = editing.drawn(way.kind, [(x, y) for x, y in plain.tolist()], round(width, 3), table)
    return [replace(piece, art_seed=site.rng.randrange(ART_SEEDS))]


def _lay(
    site: Site, way: Way, run: list[Piece], joins: complex | None, ignoring: Container[str] = ()
) -> list[Piece]:
    """Adds a run with its spans, or nothing if it breaks a rule. It may join another at a point."""
    if not run or not all(site.fits(piece, ignoring) for piece in run):
        return []
    spans = _spans(site, way, run)
    if spans is None or (way.must_cross and not spans):
        return []
    if not _keeps_apart(site, way, run, spans, joins):
        return []
    return [site.add(piece) for piece in (*run, *spans)]


def lay_across(
    site: Site, way: Way, through: Pose, *, stray: float, over_focus: bool = False
) -> list[Piece]:
    """Lays a way from edge to edge through a pose. Each try strays more, up to `stray` units."""
    sections = Sections(site, way.kind) if site.supply.is_shelf else None
    tries = _SHELF_TRIES if sections else _TRIES
    inland = site.table.polygon.buffer(-3 * site.unit)
    ignoring = [FOCUS] if over_focus and not sections else []
    for attempt in range(0 if sections and not sections.length else tries):
        share = attempt / tries
        looseness = share**2 if sections else share**0.7
        at = through.at + site.any_direction() * stray * site.unit * looseness
        pose = Pose(at, through.heading).turned(site.rng.uniform(-90, 90) * min(1, 2 * share))
        if not inland.contains(as_point(at)):
            continue
        if sections:
            run = sections.across(pose)
            slack = (1.5 + 8 * share) * site.unit
            if not any(piece.polygon.dwithin(as_point(at), slack) for piece in run):
                continue
        else:
            back = courses.wandering(site, pose.turned(180), way.sway, way.drift)
            ahead = courses.wandering(site, pose, way.sway, way.drift)
            arriving = [Pose(each.at, -each.heading) for each in reversed(back)]
            run = _drawn(site, way, arriving + ahead[1:], ignoring)
        if laid := _lay(site, way, run, joins=None, ignoring=ignoring):
            return laid
    if sections:
        sections.note_lack()
    return []


def lay_onward(
    site: Site,
    way: Way,
    starts: Sequence[Pose],
    *,
    straight: float = 2.0,
    slack: float = 0.0,
    tries: int = _TRIES,
) -> list[Piece]:
    """Lays a way from one of some poses to the table's edge, `straight` for so many units at first.

    Owned sections may begin up to `slack` units farther on, so as to come out at the edge.
    """
    sections = Sections(site, way.kind) if site.supply.is_shelf else None
    if sections:
        tries = 4 * tries if sections.length else 0
    for attempt, start in zip(range(tries), cycle(starts)):
        if sections:
            start = start.ahead(site.rng.random() * slack * site.unit)
            run = sections.onward(start, capped=slack > 1 and way.kind in ROADS)
        else:
            room = abs(courses.to_edge(site.table, start).at - start.at)
            lead = start.ahead(min(straight * site.unit, room / 2))
            drift = way.drift * (1 + 2 * attempt / tries)
            poses = [start, *courses.wandering(site, lead, way.sway, drift)]
            run = _drawn(site, way, poses) if room > 2 * site.unit else []
        if laid := _lay(site, way, run, joins=start.at):
            return laid
    return []


def lay_again(site: Site, piece: Piece) -> list[Piece]:
    """Lays another course for a drawn road or water, between the same ends."""
    course = course_of(piece)
    assert course
    way = Way(piece.kind, width_of(piece) / site.unit)
    first, last = courses.pose_on(course, 0), courses.pose_on(course, course.length)
    rim = site.table.polygon.exterior
    inner = next((end.at for end in (first, last) if not rim.dwithin(as_point(end.at), 0.01)), None)
    for attempt in range(4 * _TRIES):
        middle = courses.pose_on(course, course.length * site.rng.uniform(0.35, 0.65))
        aside = site.rng.uniform(-4, 4) * site.unit * (1 - attempt / (4 * _TRIES))
        poses = [first, middle.ahead(0, aside).turned(site.rng.uniform(-20, 20)), last]
        if laid := _lay(site, way, _drawn(site, way, poses), joins=inner):
            return laid
    return []


def side_turnings(site: Site, near: complex, *, spread: float) -> Iterator[Pose]:
    """Yields poses that lead off a road at right angles, those near a point first."""
    points, outwards = site.edges(site.of_kind(*ROADS))
    order = abs(points - near) + site.noise.uniform(0, spread * site.unit, len(points))
    for index in order.argsort().tolist():
        pose = Pose(complex(points[index]), complex(outwards[index]))
        beyond = pose.ahead(2 * site.unit).at
        is_on_table = site.table.holds((beyond.real, beyond.imag))
        if is_on_table and site.room.at(np.array([beyond]))[0] > 1.6:
            yield pose.ahead(0 if site.supply.is_shelf else -0.12 * site.unit)


def past_reserved_ground(site: Site, way: Way, pose: Pose) -> Pose:
    """Finds the first pose ahead at which a way may start."""
    for step in range(60):
        start = pose.ahead(step * site.unit / 4)
        ends = [start.ahead(0, side * way.width * site.unit / 2).at for side in (-1, 1)]
        if site.is_clear(way.kind, courses.as_line(np.array(ends))):
            return start
    return pose
