"""Turns the points of a stroke into a road or water as smooth as a composed one, or into a wall."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import LineString

from skirmish_gui.analysis.array_geometry import Points, as_coordinates, as_pair, vertices
from skirmish_gui.model.basics.geometry import TOLERANCE, Point, simple_parts
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import FLOWING, ROADS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, course_of, ends_of
from skirmish_gui.places import courses
from skirmish_gui.places.courses import Way, as_line, as_point, pose_on
from skirmish_gui.places.drawn_runs import CURVE_STEP, drawn_along, squared
from skirmish_gui.places.site import OPEN_WATER, Pose, length_unit
from skirmish_gui.rules.terrain import editing

# These are in units.
_WOBBLE = 0.55  # of a hand, which is smoothed away
_CORNER_WOBBLE = 1.0  # the same for a wall, which is straight between its corners
_REACH = 2.0  # from an end to the edge, or to what it joins
_TUCKED_IN = 0.35  # how far an end goes into what it joins
_LEAST_RADIUS = 1.2  # beyond half the width
_POSE_SPACING = 3.5
_SHORTEST_RING = 12.0
_FARTHEST_FOLLOWED = 10.0  # A branch goes so far to stay joined.
_SHORT_OF_THE_BANK = 0.05

_OVERLAP = 0.05  # inches, of two ends that are joined, so that no ground shows between
_MOST_EASINGS = 40
_MOST_SKEW = np.sin(np.radians(14))  # A crossing that is nearer to square is left as it is.


def bends_of(kind: str, points: Sequence[Point], unit: float) -> list[Point]:
    """Finds the bends of a dragged stroke. A wall closes if it ends near its start."""
    wobble = _WOBBLE if kind in FLOWING else _CORNER_WOBBLE
    line = LineString(points)
    bends = [(x, y) for x, y in line.simplify(wobble * unit).coords]
    reach = _REACH * unit
    is_ring = line.length > _SHORTEST_RING * unit and math.dist(bends[0], bends[-1]) <= reach
    if is_ring and kind not in FLOWING and len(bends) > 3:
        ring = shapely.Polygon(bends[:-1]).simplify(wobble * unit)
        return [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
    return bends


def _at_the_edge(layout: Layout, at: complex, before: complex, reach: float) -> complex | None:
    """An end that heads for a near edge, or is past it, is put on it."""
    table = layout.table
    at = complex(*table.nearest(as_pair(at)))
    rim = table.polygon.exterior
    if rim.dwithin(as_point(at), TOLERANCE):
        return at
    if not rim.dwithin(as_point(at), reach) or at == before:
        return None
    ahead = courses.to_edge(table, Pose(at, (at - before) / abs(at - before))).at
    return ahead if abs(ahead - at) <= 1.5 * reach else None


def free_end_near(pieces: Sequence[Piece], at: complex, reach: float) -> End | None:
    ends = [(piece, end) for piece in pieces for end in ends_of(piece) if abs(end.at - at) <= reach]
    free = (
        end
        for piece, end in ends
        if not any(
            p is not piece and p.polygon.dwithin(as_point(end.at + end.out * 0.1), 0)
            for p in pieces
        )
    )
    return min(free, key=lambda end: abs(end.at - at), default=None)


def _joined(layout: Layout, kind: str, at: complex, before: complex) -> Pose | complex:
    """Gives where an end should be, and how it should head there if that is settled too."""
    unit = length_unit(layout.table)
    alike = [p for p in layout.pieces if p.kind in (ROADS if kind in ROADS else OPEN_WATER)]
    end = free_end_near(alike, at, _REACH * unit)
    if end and layout.table.polygon.contains(as_point(end.at + end.out * unit)):
        return Pose(end.at - end.out * _OVERLAP, -end.out)
    banks = [p for p in layout.pieces if p.kind in OPEN_WATER and kind in ROADS]
    for pieces, depth in ((alike, _TUCKED_IN), (banks, -_SHORT_OF_THE_BANK)):
        ground = shapely.union_all(
            [p.polygon for p in pieces if p.polygon.dwithin(as_point(at), _REACH * unit)]
        )
        if ground.is_empty or ground.intersects(as_point(before)):
            continue
        way = as_line([before, at])
        if pieces is banks and way.crosses(ground) and not ground.intersects(as_point(at)):
            continue  # It has been drawn over the water, and stops on the far side.
        met = way.intersection(ground)
        target = as_point(at if met.is_empty else before)
        shore = complex(*shapely.shortest_line(ground if met.is_empty else met, target).coords[0])
        return shore + (shore - before) / abs(shore - before) * depth * unit
    edge = _at_the_edge(layout, at, before, _REACH * unit)
    return at if edge is None else edge


def _eased(points: Points, least_radius: float) -> Points:
    """Widens the bends that are too tight for the width. The ends stay."""
    points = points.copy()
    for _ in range(_MOST_EASINGS):
        steps = np.diff(points)
        turns = abs(np.angle(steps[1:] * steps[:-1].conj()))
        is_tight = turns * least_radius > (abs(steps[1:]) + abs(steps[:-1])) / 2
        if not is_tight.any():
            break
        share = np.convolve(is_tight, np.hanning(9), "full")[4:-4].clip(0, 1) / 2
        points[1:-1] += share * ((points[2:] + points[:-2]) / 2 - points[1:-1])
    return points


def _poses_through(bends: list[complex], first: complex | None, last: complex | None) -> list[Pose]:
    """Each heads midway between its two legs. A free end carries on the curve before it."""
    legs = np.sign(np.diff(bends))
    inner = np.sign(legs[1:] + legs[:-1] + 1e-9 * legs[1:])
    first = first or (legs[0] * np.sqrt(legs[0] / inner[0]) if len(inner) else legs[0])
    last = last or (legs[-1] * np.sqrt(legs[-1] / inner[-1]) if len(inner) else legs[-1])
    return list(map(Pose, bends, map(complex, [first, *inner, last])))


def with_ends_joined(layout: Layout, kind: str, points: Sequence[Point]) -> list[Pose]:
    """Gives poses for a road or water, or none if the points are all but the same."""
    bends = [complex(*layout.table.nearest(at)) for at in points]
    headings: list[complex | None] = []
    for end, before in ((0, 1), (-1, -2)):
        joined: Pose | complex = bends[end]
        if bends[0] != bends[-1]:
            joined = _joined(layout, kind, bends[end], bends[before])
        bends[end] = joined.at if isinstance(joined, Pose) else joined
        headings.append(joined.heading if isinstance(joined, Pose) else None)
    start, *middle, finish = bends
    kept, least = [start], length_unit(layout.table)
    for at in middle:
        if min(abs(at - kept[-1]), abs(at - finish)) > least:
            kept.append(at)
    if len(kept) == 1 and abs(start - finish) < editing.LEAST_SIZE:
        return []
    arriving_at_start, arriving_at_finish = headings
    leaving = None if arriving_at_start is None else -arriving_at_start
    return _poses_through([*kept, finish], leaving, arriving_at_finish)


def _smooth(layout: Layout, kind: str, poses: list[Pose], width: float) -> Points:
    table, unit = layout.table, length_unit(layout.table)
    crossed = [piece for piece in layout.pieces if piece.kind in Way(kind, width).crosses]
    points = courses.curve(squared(poses, crossed, unit)[0], CURVE_STEP * unit)
    points[-1] = poses[-1].at
    points = _eased(points, width / 2 + _LEAST_RADIUS * unit) if len(points) > 3 else points
    return np.asarray(points.real.clip(0, table.width) + 1j * points.imag.clip(0, table.depth))


def drawn_stroke(layout: Layout, kind: str, points: Sequence[Point], width: float) -> Piece:
    """The points are those that were clicked, or the bends of a dragged stroke."""
    table = layout.table
    if kind in FLOWING and (poses := with_ends_joined(layout, kind, points)):
        return drawn_along(kind, _smooth(layout, kind, poses, width), width, table)
    return editing.drawn(kind, [table.nearest(at) for at in points], width, table)


def still_to_the_edges(
    table: Table, course: LineString, old: Piece, old_table: Table
) -> LineString:
    """An end that was on the table's edge is carried on to it, or cut back."""
    was, rim = course_of(old), table.polygon.exterior
    assert was
    parts = simple_parts(course.intersection(table.polygon))
    inside = max(parts, key=lambda part: part.length, default=None)
    if not isinstance(inside, LineString) or inside.length < editing.LEAST_SIZE:
        return course
    points = vertices(inside).tolist()
    for end, along, turn in ((0, 0, 180), (-1, inside.length, 0)):
        ran_off = old_table.polygon.exterior.dwithin(shapely.Point(was.coords[end]), TOLERANCE)
        if ran_off and not rim.dwithin(as_point(points[end]), TOLERANCE):
            edge = courses.to_edge(table, pose_on(inside, along).turned(turn)).at
            points = [edge, *points] if end == 0 else [*points, edge]
    return as_line(points)


def mended_course(others: Layout, old: Piece, new: Piece) -> Piece:
    """After a move, a drawn road or water still runs off the table, and crosses others squarely."""
    course, table = course_of(new), others.table
    if new.is_rigid or not (old.line and new.line and course) or course.is_closed:
        return new
    unit, is_slid = length_unit(table), old.line == new.line
    mended = still_to_the_edges(table, course, old, table) if is_slid else course
    crossed = [each for each in others.pieces if each.kind in Way(new.kind, 0).crosses]
    points = vertices(mended)
    if max(courses.skews(mended, crossed), default=0) > _MOST_SKEW:
        count = max(2, round(mended.length / (_POSE_SPACING * unit)))
        poses = [pose_on(mended, mark) for mark in np.linspace(0, mended.length, count + 1)]
        points = _smooth(others, new.kind, poses, new.line.width)
    elif mended.equals(course):
        return new
    return editing.on_course(new, as_coordinates(points), table)


def rejoined(layout: Layout, branch: Piece, end: End, to: Piece) -> Piece | None:
    """Leads the end of a drawn branch to a road or water that has moved, if that is near enough."""
    course, unit = course_of(branch), length_unit(layout.table)
    assert course and branch.line
    if abs(complex(*course.coords[0]) - end.at) < abs(complex(*course.coords[-1]) - end.at):
        course = course.reverse()
    # It stops where it first comes near, and goes on from a little before that.
    dry = shapely.get_parts(course.difference(to.polygon.buffer(_REACH * unit)))
    if not len(dry) or not dry[0].dwithin(shapely.Point(course.coords[0]), TOLERANCE):
        return None
    bends = bends_of(branch.kind, [(x, y) for x, y in dry[0].coords], unit / 3)
    goal = shapely.shortest_line(to.polygon, shapely.Point(bends[-1]))
    if goal.length > _FARTHEST_FOLLOWED * unit:
        return None
    bends.append((goal.coords[0][0], goal.coords[0][1]))
    new = drawn_stroke(layout.without(branch.id), branch.kind, bends, branch.line.width)
    shape = {name: getattr(new, name) for name in ("outline", "holes", "line", "position", "angle")}
    return replace(branch, **shape)
