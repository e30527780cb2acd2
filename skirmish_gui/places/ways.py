"""Lays water and roads. Where they cross they do so square on, by a bridge or a ford."""

import math
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.model.collection import shape_outline
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.terrain import CROSSINGS
from skirmish_gui.places import courses
from skirmish_gui.places.courses import course_of, crossings, pose_near, width_of
from skirmish_gui.places.section_runs import Sections
from skirmish_gui.places.site import FOCUS, WATERS, Pose, Site
from skirmish_gui.places.standing import posed
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS

_TRIES, _SHELF_TRIES = 24, 240
_MOST_SKEW = math.sin(math.radians(12))  # from square, of a crossing
_MOST_MENDED = math.sin(math.radians(52))  # and of one that is bent to be square
_BANK = 0.9  # that a bridge overlaps
_APART = 4.0  # between two roads or two waters, but where they join


class Way(NamedTuple):
    """A road or water to be laid. Its width is in units, and the rest in degrees a stride."""

    kind: str
    width: float
    sway: float = 10
    drift: float = 12
    must_cross: bool = False  # a road that is there only for its bridge

    @property
    def crosses(self) -> tuple[str, ...]:
        return WATERS if self.kind == "road" else ("road",)


def pieces_of(site: Site, *kinds: str) -> list[Piece]:
    return [thing.piece for thing in site.of_kind(*kinds) if thing.piece]


def span(site: Site, kind: str, pose: Pose, water: float, road: float) -> Piece | None:
    """A bridge or ford along a pose, for water and a road of these widths."""
    if site.supply.is_shelf:
        long_enough = (p for p in site.supply.pieces(kind) if p.footprint.length >= water)
        piece = next(long_enough, None)
    else:
        sides = water + 2 * _BANK * site.unit, road + 0.5 * site.unit
        outline = shape_outline("rectangle", max(sides[0], sides[1] * 1.15), sides[1])
        seed = site.rng.randrange(ART_SEEDS)
        piece = Piece(kind=kind, outline=outline, art_seed=seed, scale=site.table.scale)
    return piece and posed(piece, pose.at, pose.heading * 1j)


def _spans(site: Site, way: Way, run: list[Piece], kind: str) -> list[Piece] | None:
    """For every crossing; None if one is askew, or the shelf has nothing to span it."""
    others, found = pieces_of(site, *way.crosses), list[Piece]()
    for piece in run:
        course = course_of(piece)
        for other, its in crossings(course, others) if course else ():
            assert course
            if any(
                each.polygon.dwithin(shapely.Point(its.at.real, its.at.imag), 0) for each in found
            ):
                continue
            own = pose_near(course, its.at)
            if abs((own.heading / its.heading).real) > _MOST_SKEW:
                return None
            water, road, along = (other, piece, own) if way.kind == "road" else (piece, other, its)
            bridge = span(site, kind, along, width_of(water), width_of(road))
            if bridge is None:
                site.supply.lack(
                    Lack("bridge", int(not site.supply.has("bridge")), "cross the water")
                )
            if bridge is None or (found and bridge.owned) or not site.fits(bridge):
                return None
            found.append(bridge)
    return found


def _keeps_apart(
    site: Site, way: Way, run: list[Piece], spans: list[Piece], joins: complex | None
) -> bool:
    """From other roads and water, but at its spans and at the point where it joins one."""
    body, unit = shapely.union_all([piece.polygon for piece in run]), site.unit
    if body.area < 0.99 * sum(piece.polygon.area for piece in run):  # it runs over itself
        return False
    covers = shapely.union_all([each.polygon for each in spans])
    tight = covers.buffer(0.6 * unit * site.supply.is_shelf + 0.01)
    away = body.difference(covers.buffer(1.6 * unit, quad_segs=2))
    onward = body
    if joins is not None:
        start = shapely.Point(joins.real, joins.imag)
        onward = body.difference(start.buffer(1.5 * _APART * unit, quad_segs=3))
        away = away.difference(start.buffer(width_of(run[0]), quad_segs=3))
    for thing in site.of_kind("road", *WATERS, *CROSSINGS):
        if thing.kind in way.crosses:
            if thing.shape.dwithin(away, 0.8 * unit):
                return False
            if thing.shape.intersects(body) and not tight.covers(thing.shape.intersection(body)):
                return False
        elif thing.kind in CROSSINGS:
            if thing.shape.dwithin(away, 0.1 * unit) or thing.shape.intersects(covers):
                return False
        elif thing.shape.dwithin(onward, _APART * unit):
            return False
    return True


def _squared(site: Site, way: Way, poses: list[Pose]) -> list[Pose] | None:
    """The course bent to run straight and square over all that it crosses."""
    course = courses.as_line(courses.curve(poses, site.unit))

    def along(pose: Pose) -> float:
        return course.project(shapely.Point(pose.at.real, pose.at.imag))

    inner, squares = poses[1:-1], list[Pose]()
    for other, its in crossings(course, pieces_of(site, *way.crosses)):
        ratio = pose_near(course, its.at).heading / its.heading
        half = width_of(other) / 2 + (_BANK + 0.3) * site.unit
        if (
            abs(ratio.real) > _MOST_MENDED
            or not half + 0.2 < along(its) < course.length - half - 0.2
        ):
            return None
        square = its.turned(math.copysign(90, ratio.imag))
        inner = [pose for pose in inner if abs(pose.at - its.at) > half + 4 * site.unit]
        squares += [square.ahead(-half), square.ahead(half)]
    return [poses[0], *sorted(inner + squares, key=along), poses[-1]]


def _drawn(site: Site, way: Way, poses: list[Pose], ignoring: Container[str]) -> list[Piece]:
    width, table = way.width * site.unit, site.table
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
        courses.tightest_bend(points) < width / 2 + 1.6 * site.unit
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
    site: Site,
    way: Way,
    run: list[Piece],
    *,
    joins: complex | None = None,
    by: str = "bridge",
    ignoring: Container[str] = (),
) -> list[Piece]:
    """The run as it was added, with its spans; nothing if it breaks a rule."""
    if not run or not all(site.fits(piece, ignoring) for piece in run):
        return []
    spans = _spans(site, way, run, by)
    if spans is None or (way.must_cross and not spans):
        return []
    if not _keeps_apart(site, way, run, spans, joins):
        return []
    return [site.add(piece) for piece in (*run, *spans)]


def lay_across(
    site: Site, way: Way, through: Pose, stray: float, *, over_focus: bool = False
) -> list[Piece]:
    """From edge to edge, by way of a pose. Each further try may stray more, up to `stray` units."""
    sections = Sections(site, way.kind) if site.supply.is_shelf else None
    tries = _TRIES if sections is None else _SHELF_TRIES if sections.length else 0
    inland = site.table.polygon.buffer(-3 * site.unit)
    ignoring = [FOCUS] * (over_focus and sections is None)
    for attempt in range(tries):
        share = attempt / tries
        at = through.at + site.any_direction() * stray * site.unit * share ** (
            2 if sections else 0.7
        )
        pose = Pose(at, through.heading).turned(site.rng.uniform(-90, 90) * min(1, 2 * share))
        if not inland.contains(shapely.Point(at.real, at.imag)):
            continue
        if sections:
            run = sections.across(pose)
            here, slack = shapely.Point(at.real, at.imag), (1.5 + 8 * share) * site.unit
            run = run if any(piece.polygon.dwithin(here, slack) for piece in run) else []
        else:
            back = courses.wandering(site, pose.turned(180), way.sway, way.drift)
            ahead = courses.wandering(site, pose, way.sway, way.drift)
            run = _drawn(site, way, courses.reversed_poses(back) + ahead[1:], ignoring)
        if laid := _lay(site, way, run, ignoring=ignoring):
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
    by: str = "bridge",
    tries: int = _TRIES,
) -> list[Piece]:
    """From one of some poses to the table's edge, and `straight` ahead for so many units at first.

    Owned sections may begin up to `slack` units farther on, so as to come out at the edge.
    """
    sections = Sections(site, way.kind) if site.supply.is_shelf else None
    if sections:
        tries *= 4 * bool(sections.length)
    for attempt in range(tries if starts else 0):
        start = starts[attempt % len(starts)]
        if sections:
            start = start.ahead(site.rng.random() * slack * site.unit)
            run = sections.onward(start, capped=slack > 1 and way.kind == "road")
        else:
            room = abs(courses.to_edge(site.table, start).at - start.at)
            lead = start.ahead(min(straight * site.unit, room / 2))
            drift = way.drift * (1 + 2 * attempt / tries)
            poses = [start, *courses.wandering(site, lead, way.sway, drift)]
            run = _drawn(site, way, poses, ()) if room > 2 * site.unit else []
        if laid := _lay(site, way, run, joins=start.at, by=by):
            return laid
    return []


def lay_again(site: Site, piece: Piece) -> list[Piece]:
    """Another course for a drawn road or water, between the same ends."""
    course = course_of(piece)
    assert course
    way = Way(piece.kind, width_of(piece) / site.unit)
    first, last = courses.pose_on(course, 0), courses.pose_on(course, course.length)
    inner = next((end.at for end in (first, last) if _is_inland(site, end.at)), None)
    for attempt in range(4 * _TRIES):
        middle = courses.pose_on(course, course.length * site.rng.uniform(0.35, 0.65))
        aside = site.rng.uniform(-4, 4) * site.unit * (1 - attempt / (4 * _TRIES))
        poses = [first, middle.ahead(0, aside).turned(site.rng.uniform(-20, 20)), last]
        if laid := _lay(site, way, _drawn(site, way, poses, ()), joins=inner):
            return laid
    return []


def _is_inland(site: Site, at: complex) -> bool:
    return not site.table.polygon.exterior.dwithin(shapely.Point(at.real, at.imag), 0.01)


def side_turnings(site: Site, kind: str, near: complex, spread: float) -> Iterator[Pose]:
    """Poses that lead off a road or water at right angles, those near a point first."""
    points, outwards = site.edges(site.of_kind(kind))
    order = abs(points - near) + site.noise.uniform(0, spread * site.unit, len(points))
    for index in order.argsort().tolist():
        pose = Pose(complex(points[index]), complex(outwards[index]))
        beyond = pose.ahead(2 * site.unit).at
        if (
            site.table.holds((beyond.real, beyond.imag))
            and site.room.at(np.array([beyond]))[0] > 1.6
        ):
            yield pose.ahead(0 if site.supply.is_shelf else -0.12 * site.unit)


def past_reserved_ground(site: Site, pose: Pose, width: float) -> Pose:
    """The first pose ahead at which a road may start."""
    for step in range(60):
        start = pose.ahead(step * site.unit / 4)
        ends = [start.ahead(0, side * width * site.unit / 2).at for side in (-1, 1)]
        if site.is_clear("road", courses.as_line(np.array(ends))):
            return start
    return pose
