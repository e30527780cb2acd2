"""The steps that recipes share. Lengths are in the site's units, and counts for the usual table."""

from itertools import islice

import numpy as np

from skirmish_gui.model.terrain.kinds import KINDS, POOLS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.courses import nearest_pose, oblong, to_edge, width_of
from skirmish_gui.places.land import put_land
from skirmish_gui.places.site import YARD, Pose, Site
from skirmish_gui.places.standing import posed, stand_at, stand_beside, stand_with_door_at
from skirmish_gui.places.supply import Lack
from skirmish_gui.places.ways import (
    Way,
    lay_across,
    lay_onward,
    past_reserved_ground,
    side_turnings,
)

_SQUARE_TO_WATER = 0.8  # the chance that the main road heads across the water
_SHORTEST_OUTFLOW = 9
_INTO_THE_POND = 0.36
_OWNED_INTO_THE_POND = 0.9  # A rigid section must hide its square end.
_MOST_TURNINGS = 24


def _off_focus(site: Site, *, least: float, most: float) -> Pose:
    """Gives a pose that is so far from the focus on the usual table, and passes it by."""
    out = Pose(site.focus, site.any_direction())
    return out.ahead(site.rng.uniform(least, most) * site.unit * site.relative_side).turned(90)


def owned_water(site: Site, way: Way) -> Way:
    """A shelf's river will do for a stream, and its stream for a river."""
    return way._replace(kind=next(filter(site.supply.has, (way.kind, *WATERCOURSES)), way.kind))


def _pond_and_stream(site: Site, way: Way) -> bool:
    pond = put_land(site, "pond", near=_off_focus(site, least=6, most=10).at, reach=8)
    if pond is None or pond.kind not in POOLS:
        return False
    points, outwards = site.occupants[-1].edge
    shores = [Pose(complex(at), complex(out)) for at, out in zip(points, outwards, strict=True)]
    site.rng.shuffle(shores)
    shortest = _SHORTEST_OUTFLOW * site.unit
    shores.sort(key=lambda pose: abs(to_edge(site.table, pose).at - pose.at) < shortest)
    inside = (_OWNED_INTO_THE_POND if site.supply.is_shelf else _INTO_THE_POND) * site.unit
    return bool(lay_onward(site, way, [pose.ahead(-inside) for pose in shores], slack=0.6))


def water(site: Site, way: Way, *, pond_chance: float = 0.25) -> None:
    """Lays water from edge to edge, or from a pond to an edge, unless the table has some."""
    way = owned_water(site, way)
    if site.of_kind(*WATERCOURSES):
        return
    if way.kind == "stream" and site.chance(pond_chance) and _pond_and_stream(site, way):
        return
    if lay_across(site, way, _off_focus(site, least=5, most=11), stray=14):
        return
    if site.of_kind(*POOLS) or not _pond_and_stream(site, way):
        site.note_no_room()


def _roads_from_bridge(site: Site, way: Way, bridge: Piece) -> None:
    along = np.exp(1j * np.radians(bridge.angle + bridge.footprint.enclosure[2]))
    narrow = way._replace(width=min(way.width, bridge.footprint.width / site.unit - 0.2))
    for turn in (0, 180):
        middle = Pose(complex(*bridge.centroid), complex(along)).turned(turn)
        end = middle.ahead(bridge.footprint.length / 2 - 0.1 * site.unit)
        lay_onward(site, narrow, [past_reserved_ground(site, way, end)], slack=1)


def main_road(site: Site, way: Way, *, stray: float = 2.5) -> None:
    """Lays a road to the bridges that there are, or else past the focus and over any water."""
    if site.of_kind(*ROADS):
        return
    for bridge in site.pieces_of("bridge")[:2]:
        _roads_from_bridge(site, way, bridge)
    if site.of_kind(*ROADS):
        return
    through = Pose(site.focus, site.direction)
    current = nearest_pose(site.pieces_of(*WATERCOURSES), site.focus)
    if current and (not stray or site.chance(_SQUARE_TO_WATER)):
        skew = site.rng.uniform(-8, 8) * stray
        through = Pose(site.focus, current.heading).turned(90 + skew)
    through = through.ahead(0, aside=site.rng.uniform(-stray, stray) * site.unit)
    if not lay_across(site, way, through, stray=14):
        site.note_no_room()


def side_roads(site: Site, way: Way, *, count: float, extra: int = 0, outside: float = 0) -> None:
    """They leave other roads near the focus, but `outside` so many units of it."""
    # Roads grow with the table's side, and only on large tables with its area too.
    scaled = count * site.relative_side + max(0, site.relative_area - 1.5) / 2
    for index in range(int(scaled + site.rng.random()) + extra):
        turnings = side_turnings(site, site.focus, spread=9 + 14 * index * site.relative_side)
        starts = (each for each in turnings if abs(each.at - site.focus) >= outside * site.unit)
        lay_onward(site, way, list(islice(starts, _MOST_TURNINGS)), tries=12)


def approach(site: Site, way: Way, door: Pose, *, straight: float) -> list[Piece]:
    """Lays a road from a door to the edge, or else a main road. Gives only the former."""
    start = past_reserved_ground(site, way, door)
    road = lay_onward(site, way, [start], straight=straight, slack=2.5)
    if not road:
        if site.supply.has(way.kind) and not site.of_kind(*ROADS):
            site.flaws += 1
        main_road(site, way)
    return road


def along_approach(site: Site, road: list[Piece], door: Pose, distance: float) -> list[Pose]:
    """Gives poses on a road that leads from a door, about so far from it and facing away."""
    paving = [piece for piece in road if piece.kind in ROADS]
    poses = []
    for step in (0, 1, -1, 2, 3, 4):
        if pose := nearest_pose(paving, door.ahead((distance + step) * site.unit).at):
            poses.append(pose if (pose.heading / door.heading).real > 0 else pose.turned(180))
    return poses


def lantern_pair(site: Site, road: list[Piece], poses: list[Pose]) -> None:
    """Stands a lantern to either side of a road, or none."""
    lantern = next(site.supply.pieces("lantern"), None)
    if lantern is None or not road:
        return
    aside = width_of(road[0]) / 2 + lantern.footprint.length / 2 + 0.45 * site.unit
    for pose in poses:
        pair = [pose.ahead(0, side * aside) for side in (-1, 1)]
        if all(site.fits(posed(lantern, *each)) for each in pair):
            for each in pair:
                stand_at(site, "lantern", [each])
            return


def houses(
    site: Site, kind: str, count: int, *, lengths: tuple[float, float], spread: float
) -> None:
    """They front the roads, outwards from the focus. With no roads they gather round it."""
    roads = site.of_kind(*ROADS)
    spread *= site.relative_side
    turns = [Pose(site.focus, site.direction).turned(90 * turn) for turn in range(4)]
    doors = [pose.ahead(distance * site.unit) for distance in (3.5, 6, 10) for pose in turns]
    for _ in range(count):
        length = site.rng.uniform(*lengths)
        if roads:
            if not stand_beside(site, kind, roads, site.focus, length=length, spread=spread):
                return
        elif not any(stand_with_door_at(site, kind, at, length=length, slide=2.5) for at in doors):
            return


def by_the_road(site: Site, kind: str, *, count: float, spread: float) -> None:
    for _ in range(site.count(count)):
        stand_beside(site, kind, site.of_kind(*ROADS), site.focus, spread=spread)


def farmyard(site: Site) -> None:
    """Stands farmhouses on three sides of open ground with a well. The fourth opens on a road."""
    unit = site.unit
    for start in islice(side_turnings(site, site.focus, spread=8), 30):
        middle = start.ahead(3.6 * unit)
        back = middle.ahead(2 * unit)
        if site.is_clear("farmhouse", oblong(back, ahead=4.5 * unit, aside=6 * unit)):
            half = site.rng.uniform(3, 3.7) * unit
            stand_at(site, "well", [middle.ahead(0.8 * unit), back])
            stand_with_door_at(site, "farmhouse", middle.ahead(half), length=6)
            for turn in (90, -90):
                stand_with_door_at(site, "farmhouse", middle.turned(turn).ahead(half), length=4.6)
            site.reserve(YARD, oblong(middle, ahead=half - 0.3 * unit, aside=half - 0.3 * unit))
            return


def wayside_shrine(site: Site) -> None:
    """Stands a small shrine back from a road, behind its torii."""
    unit = site.unit
    for start in islice(side_turnings(site, _off_focus(site, least=8, most=13).at, spread=6), 40):
        ground = oblong(start.ahead(4.6 * unit), ahead=3.9 * unit, aside=2.1 * unit)
        if site.is_clear("shrine", ground):
            if stand_with_door_at(site, "shrine", start.ahead(4.4 * unit), length=3.8):
                stand_at(site, "torii", [start.ahead(1.9 * unit).turned(180)], length=2.9)
                site.reserve(YARD, oblong(start.ahead(3 * unit), ahead=2 * unit, aside=unit))
            return


def require(site: Site, kind: str, *, least: int = 1) -> None:
    """Too few of a kind and its stand-ins are a flaw, or a lack if the shelf has no more."""
    standing = len(site.of_kind(kind, *KINDS[kind].stand_ins))
    if site.supply.has(kind):
        if standing < least:
            site.flaws += 1
    elif not standing:
        site.supply.lack(Lack(kind, 1, "focus"))
