"""Lays water and roads. Where they cross they do so square on, by a bridge or a ford."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import islice

import numpy as np
import shapely

from skirmish_gui.analysis.array_geometry import as_pair
from skirmish_gui.model.terrain.kinds import CROSSINGS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of, width_of
from skirmish_gui.places import courses, drawn_runs
from skirmish_gui.places.courses import Run, Way, as_point
from skirmish_gui.places.crossings import spans_for
from skirmish_gui.places.owned_runs import OwnedRuns
from skirmish_gui.places.site import FOCUS, Pose, Site, as_poses

_APART = 4.0  # units between two roads or two waters, but where they join
_TUCKED_IN = 0.12  # units by which a drawn side road begins within the road that it leaves
_OWNED_TRIES = 14
_OWNED_STARTS = 4
_TRIES_AGAIN = 4 * drawn_runs.TRIES  # for another course between the same ends
_FORK_CHANCE = 0.3  # that owned water may branch, which fails unless each arm reaches an edge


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


def _lay(
    site: Site, way: Way, run: Run, joins: complex | None, ignoring: Container[str] = ()
) -> list[Piece]:
    """Adds a run with its spans, or nothing if it breaks a rule. It may join another at a point."""
    pieces = run.pieces
    if not pieces or (spans := spans_for(site, way, pieces)) is None:
        return []
    if (way.must_cross and not spans) or not _keeps_apart(site, way, pieces, spans, joins):
        return []
    if not all(site.fits(piece, ignoring) for piece in pieces):
        return []
    laid = [site.add(piece) for piece in (*pieces, *spans)]
    site.dead_ends += run.dead_ends
    for arm in run.branches:
        if not lay_onward(site, way._replace(must_cross=False), [arm]):
            if way.kind in ROADS:
                site.dead_ends.append(arm)
            else:
                site.flaws += 1
    return laid


def _owned_runs(site: Site, way: Way) -> OwnedRuns:
    return OwnedRuns(site, way, may_branch=way.kind in ROADS or site.chance(_FORK_CHANCE))


def lay_across(
    site: Site, way: Way, through: Pose, *, stray: float, over_focus: bool = False
) -> list[Piece]:
    """Lays a way from edge to edge, through a pose or up to `stray` units from it.

    Owned sections that cannot do that cut a corner or, for a road, lead in from one edge.
    """
    ignoring = [FOCUS] if over_focus else []
    runs: Iterator[Run]
    if site.supply.is_shelf:
        owned = _owned_runs(site, way)
        runs = islice(owned.runs(owned.across(through, stray), ignoring), _OWNED_TRIES)
    else:
        runs = drawn_runs.across(site, way, through, stray, ignoring)
    return next(filter(None, (_lay(site, way, run, None, ignoring) for run in runs)), [])


def lay_sections_across(
    site: Site, way: Way, through: Pose, will_do: Callable[[list[Piece]], bool]
) -> list[Piece]:
    """Lays the best plain run of owned sections from edge to edge that will do."""
    owned = OwnedRuns(site, way, may_branch=False)
    found = [owned.edge_to_edge(through.turned(turn), stray=1) for turn in (0, 180)]
    runs = owned.runs([*found, *owned.round_a_corner(through.at, stray=_APART)], [FOCUS])
    tried = (_lay(site, way, run, None, [FOCUS]) for run in runs if will_do(run.pieces))
    return next(filter(None, tried), [])


def lay_onward(
    site: Site,
    way: Way,
    starts: Sequence[Pose],
    *,
    straight: float = 2.0,
    back: float = 0.0,
    slack: float = 0.0,
    tries: int = drawn_runs.TRIES,
) -> list[Piece]:
    """Lays a way from one of some poses to the table's edge, `straight` for so many units at first.

    To come out at the edge, owned sections may begin so many inches `back`, or `slack` farther on.
    """
    runs: Iterator[tuple[Pose, Run]]
    if not site.supply.is_shelf:
        runs = drawn_runs.onward(site, way, starts, straight, tries)
    elif site.supply.owned(*way.alike):
        owned = _owned_runs(site, way)
        starts = starts[:_OWNED_STARTS]
        runs = (
            (start, run)
            for start in starts
            for run in islice(
                owned.runs(owned.onward(start, back=back, slack=slack)), _OWNED_TRIES // len(starts)
            )
        )
    else:
        return []
    return next(filter(None, (_lay(site, way, run, start.at) for start, run in runs)), [])


def lay_from_a_road(site: Site, way: Way, end: Pose) -> list[Piece]:
    """Lays a drawn way that turns off the nearest road that it can, and ends at a pose."""
    verges = as_poses(*site.edges(site.of_kind(*ROADS)))
    for verge in sorted(verges, key=lambda each: abs(each.at - end.at))[: drawn_runs.TRIES]:
        start = verge.ahead(-_TUCKED_IN * site.unit)
        if laid := _lay(site, way, drawn_runs.through_poses(site, way, [start, end]), start.at):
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
    for attempt in range(_TRIES_AGAIN):
        middle = courses.pose_on(course, course.length * site.rng.uniform(0.35, 0.65))
        aside = site.rng.uniform(-4, 4) * site.unit * (1 - attempt / _TRIES_AGAIN)
        poses = [first, middle.ahead(0, aside).turned(site.rng.uniform(-20, 20)), last]
        if laid := _lay(site, way, drawn_runs.through_poses(site, way, poses), joins=inner):
            return laid
    return []


def side_turnings(site: Site, near: complex, *, spread: float) -> Iterator[Pose]:
    """Yields poses that lead off a road at right angles, those near a point first."""
    for pose in as_poses(*site.edges_near(site.of_kind(*ROADS), near, spread)):
        beyond = pose.ahead(2 * site.unit).at
        is_on_table = site.table.holds(as_pair(beyond))
        if is_on_table and site.room.at(np.array([beyond]))[0] > 1.6:
            yield pose.ahead(0 if site.supply.is_shelf else -_TUCKED_IN * site.unit)


def past_reserved_ground(site: Site, way: Way, pose: Pose) -> Pose:
    """Finds the first pose ahead at which a way may start."""
    for step in range(60):
        start = pose.ahead(step * site.unit / 4)
        ends = [start.ahead(0, side * way.width * site.unit / 2).at for side in (-1, 1)]
        if site.is_clear(way.kind, courses.as_line(ends)):
            return start
    return pose
