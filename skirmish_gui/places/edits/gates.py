"""Opens a wall where a road or a gate comes through it, and closes it when they go."""

from collections.abc import Iterator
from itertools import pairwise, permutations, product

import shapely
from msgspec.structs import replace
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import vertices
from skirmish_gui.model.basics.geometry import overlap, simple_parts
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import BARRIERS, ROADS, WALLS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import JOINT_SLACK, course_of, ends_of, width_of
from skirmish_gui.places.courses import as_line, as_point, crossings, pose_near
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.giving_way import gives_way
from skirmish_gui.places.enclosure import GATE
from skirmish_gui.places.site import TOUCHING, Pose, Site
from skirmish_gui.places.standing import laid_along
from skirmish_gui.rules.terrain.editing import on_course

_POSTS = 1.6  # units that a drawn gate is wider than its road
_GATE_DEPTH = 1.9  # units
_LEAST_SINE = 0.5  # of the angle between a road and a wall, for the width of the gate
_SHORTEST_WALL = 0.25  # units; a shorter stub is left out
_BUTTS = 0.35  # units between a gate and the end of its wall
_JOINT_PRECISION = 1e-5  # inches; ends must be exactly the same for lines to merge


def _parts_left(site: Site, wall: Piece, opening: BaseGeometry) -> list[BaseGeometry]:
    """A drawn wall loses what is in the opening. A rigid section goes back in the box."""
    course = course_of(wall)
    if wall.is_rigid or wall.line is None or course is None:
        return []
    left = shapely.line_merge(course.difference(opening))
    parts = [part for part in simple_parts(left) if part.length > _SHORTEST_WALL * site.unit]
    return sorted(parts, key=lambda each: -each.length)


def _is_paper_straight(wall: Piece) -> bool:
    return wall.paper and not wall.open_ends and len(ends_of(wall)) == 2


def _put_straight(site: Site, like: Piece, start: complex, end: complex) -> None:
    """It is a new piece, since a section never changes its size."""
    length, width = abs(end - start), width_of(like)
    piece = replace(like, outline=shape_outline("rectangle", length, width))
    middle = Pose((start + end) / 2, (end - start) / length)
    piece = laid_along(piece, middle if length > width else middle.turned(90))
    site.put_back(replace(piece, id=site.new_id()))


def _lengthen_neighbour(site: Site, wall: Piece, stub: list[complex]) -> bool:
    """Adds a stub to the paper section that it is in line with, and says whether there is one."""
    for other in site.pieces_of(wall.kind):
        if other.locked or not _is_paper_straight(other):
            continue
        for (near, far), (joint, tip) in product(permutations(ends_of(other)), permutations(stub)):
            if abs(near.at + near.out * abs(tip - joint) - tip) < JOINT_SLACK:
                site.remove(other)
                _put_straight(site, other, far.at, tip)
                return True
    return False


def _cut_paper(site: Site, wall: Piece, opening: BaseGeometry) -> None:
    """What is left of a paper section is printed shorter, or as part of the next."""
    course = course_of(wall)
    assert course
    for part in simple_parts(course.difference(opening)):
        ends = vertices(part)[[0, -1]].tolist()
        is_stub = part.length <= width_of(wall)
        if is_stub and _lengthen_neighbour(site, wall, ends):
            continue
        if part.length > _SHORTEST_WALL * site.unit:
            _put_straight(site, wall, *ends)


def _cut(site: Site, wall: Piece, opening: BaseGeometry) -> None:
    site.remove(wall)
    if _is_paper_straight(wall):
        _cut_paper(site, wall, opening)
    for index, part in enumerate(_parts_left(site, wall, opening)):
        piece = on_course(wall, shapely.get_coordinates(part), site.table)
        site.put_back(replace(piece, id=site.new_id()) if index else piece)


def _is_barricade(site: Site, change: Change, wall: Piece, opening: BaseGeometry) -> bool:
    """The user means a piece to block the road, if an opening would leave nothing of it.

    That does not hold for one section of a longer wall, unless it was put there by itself.
    """
    if wall.composed or _parts_left(site, wall, opening):
        return False
    if change.ids == {wall.id}:
        return True
    others = [each.polygon for each in site.pieces_of(wall.kind) if each.id != wall.id]
    ends = shapely.MultiPoint([end.point for end in ends_of(wall)])
    return not shapely.dwithin(ends, others, _BUTTS * site.unit).any()


def _open_for(
    site: Site, opening: BaseGeometry, kinds: tuple[str, ...], *, locked_too: bool
) -> None:
    for wall in site.pieces_of(*kinds):
        is_in_the_way = wall.polygon.intersection(opening).area > 2 * TOUCHING * width_of(wall)
        if is_in_the_way and (locked_too or not wall.locked):
            _cut(site, wall, opening)


def _room_for(gate: Piece) -> BaseGeometry:
    return gate.polygon.buffer(TOUCHING, join_style="mitre")


def _gate_for(site: Site, road: Piece, wall: Piece, along: Pose) -> Piece | None:
    """An owned wall gets a gate only if one is owned too."""
    if wall.owned or site.supply.is_shelf:
        owned = site.supply.owned(GATE)
        return site.supply.piece(owned[0]) if owned else None
    course = course_of(road)
    assert course
    sine = abs((pose_near(course, along.at).heading / along.heading).imag)
    length = width_of(road) / max(sine, _LEAST_SINE) + _POSTS * site.unit
    return site.supply.drawn(GATE, shape_outline("rectangle", length, _GATE_DEPTH * site.unit))


def _gate_over(site: Site, road: Piece, wall: Piece, along: Pose) -> Piece | None:
    """It keeps clear of the wall's corners, as long as it then still stands over the road."""
    if (gate := _gate_for(site, road, wall, along)) is None:
        return None
    gate = laid_along(gate, in_a_straight(wall, along.at, gate.footprint.length) or along)
    if not gate.polygon.intersects(as_point(along.at)):
        gate = laid_along(gate, along)
    return gate if site.table.polygon.covers(gate.polygon) else None


def in_a_straight(wall: Piece, at: complex, length: float) -> Pose | None:
    """Finds the pose on a wall, nearest to a point, at which a gate keeps clear of its corners."""
    if (course := course_of(wall)) is None:
        return None
    corners = vertices(course).tolist()
    legs = [as_line(ends) for ends in pairwise(corners) if ends[0] != ends[1]]
    leg = min(legs, key=as_point(at).distance)
    if wall.is_rigid:  # The gate takes the section's place.
        along = leg.length / 2
    else:
        margin = min(length / 2 + width_of(wall), leg.length / 2)
        along = min(max(leg.project(as_point(at)), margin), leg.length - margin)
    return pose_near(leg, complex(*leg.interpolate(along).coords[0]))


def _meetings(site: Site, change: Change) -> Iterator[tuple[Piece, Pose]]:
    """Yields each road with where it crosses a wall or fence, if either has changed."""
    barriers = site.pieces_of(*BARRIERS)
    changed = [each for each in barriers if each.id in change.ids or each in site.added]
    for road in site.pieces_of(*ROADS):
        if course := course_of(road):
            walls = barriers if road.id in change.ids else changed
            crossed = [each for each in walls if each.polygon.intersects(course)]
            yield from ((road, its) for _, its in crossings(course, crossed))


def _opening_for(site: Site, road: Piece, wall: Piece, here: shapely.Point) -> BaseGeometry:
    """It is as wide as all the paving there, which is more than one road's at a junction."""
    width = width_of(road)
    roads = [each.polygon for each in site.pieces_of(*ROADS) if each.polygon.dwithin(here, width)]
    paving = shapely.union_all(roads).buffer(width_of(wall) / 2, quad_segs=2)
    return paving.intersection(here.buffer(2 * width))


def _open_for_road(site: Site, change: Change, road: Piece, at: Pose, *, locked_too: bool) -> None:
    here = as_point(at.at)
    top_down = reversed(site.pieces_of(*BARRIERS))
    wall = next((each for each in top_down if each.polygon.intersects(here)), None)
    if wall is None or (wall.locked and not locked_too):
        return
    opening = _opening_for(site, road, wall, here)
    gate = _gate_over(site, road, wall, at) if wall.kind in WALLS else None
    if gate:
        opening = opening.union(_room_for(gate))
    if _is_barricade(site, change, wall, opening):
        return
    if gate:
        site.add(gate)
    _open_for(site, opening, (wall.kind,), locked_too=locked_too)


def _walls_by(pieces: list[Piece], gate: Piece, unit: float) -> list[tuple[Piece, complex]]:
    """Lists the ends of drawn walls that butt against a gate."""
    walls = (each for each in pieces if each.kind in WALLS and each.line and not each.is_rigid)
    ends = ((wall, end.at) for wall in walls for end in ends_of(wall))
    return [(wall, at) for wall, at in ends if gate.polygon.dwithin(as_point(at), _BUTTS * unit)]


def _close(site: Site, gate: Piece) -> bool:
    """Joins the two ends of wall that a gate stood between, and says whether it could."""
    ends = _walls_by(site.pieces_of(*WALLS), gate, site.unit)
    if len(ends) != 2 or any(wall.locked for wall, _ in ends):
        return False
    walls = list({wall.id: wall for wall, _ in ends}.values())
    gap = as_line([at for _, at in ends])
    lines = shapely.set_precision([gap, *map(course_of, walls)], _JOINT_PRECISION)
    whole = shapely.line_merge(shapely.MultiLineString(list(lines))).simplify(TOUCHING)
    if not isinstance(whole, LineString):
        return False
    for wall in walls:
        site.remove(wall)
    keeper = min(walls, key=lambda each: (each.composed, each.id))
    site.put_back(on_course(keeper, shapely.get_coordinates(whole), site.table))
    return True


def _passes_through(road: Piece, gate: Piece) -> bool:
    course = course_of(road)
    return (
        course is not None
        and course.crosses(gate.polygon)
        and not gate.polygon.intersects(course.boundary)
    )


def _follow(site: Site, change: Change, gate: Piece) -> None:
    """A gate goes with its wall. One that the program put for a road goes when the road does."""
    walls = [wall for wall, _ in _walls_by(list(change.before.pieces), gate, site.unit)]
    has_moved = bool(walls) and all(wall.id in change.ids for wall in walls)
    if has_moved and (moved := change.carried(gate, walls[0])):
        site.remove(gate)
        site.put_back(moved)
    elif has_moved and gate.composed and not any(wall.id in change.after.by_id for wall in walls):
        site.remove(gate)
        return
    else:
        moved = gate
    roads = change.before.pieces if has_moved else change.old(*ROADS)
    had_a_road = any(_passes_through(each, gate) for each in roads if each.kind in ROADS)
    middle = shapely.Point(moved.centroid)
    courses = filter(None, map(course_of, site.pieces_of(*ROADS)))
    has_a_road = any(course.dwithin(middle, _POSTS / 2 * site.unit) for course in courses)
    if gate.composed and had_a_road and not has_a_road and _close(site, moved):
        site.remove(moved)


def _remove_gates_under(site: Site, gate: Piece) -> None:
    """The program's gate gives way to one that is put on top of it."""
    for other in site.pieces_of(GATE):
        if other.id != gate.id and gives_way(other) and overlap(other.polygon, gate.polygon):
            site.remove(other)


def follow_the_walls(site: Site, change: Change, *, locked_too: bool = False) -> None:
    for gate in site.pieces_of(GATE):
        if not gate.locked and gate.id not in change.ids:
            _follow(site, change, gate)
    for gate in change.old(GATE):
        if gate.id in change.after.by_id:
            _close(site, gate)
    for gate in change.new(GATE):
        _remove_gates_under(site, gate)
        _open_for(site, _room_for(gate), BARRIERS, locked_too=locked_too)
    for road, at in list(_meetings(site, change)):
        _open_for_road(site, change, road, at, locked_too=locked_too)
