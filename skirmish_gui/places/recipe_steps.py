"""The steps that recipes share. Lengths are in the site's units, and counts for the usual table."""

from itertools import islice

from skirmish_gui.model.terrain.kinds import (
    BUILDINGS,
    CROSSINGS,
    DWELLINGS,
    POOLS,
    ROADS,
    WATERCOURSES,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, ends_of, joined_to, width_of
from skirmish_gui.places.courses import Way, as_point, nearest_pose, oblong, to_edge
from skirmish_gui.places.crossings import add_crossing, add_crossing_for_road
from skirmish_gui.places.enclosure import forecourt, way_out_by
from skirmish_gui.places.land import put_land
from skirmish_gui.places.site import FOCUS, MINOR_FLAW, YARD, Pose, Site, Thrift, Yard, as_poses
from skirmish_gui.places.standing import (
    lengthwise,
    posed,
    stand_at,
    stand_beside,
    stand_round,
    stand_with_door_at,
)
from skirmish_gui.places.ways import (
    lay_across,
    lay_from_a_road,
    lay_onward,
    past_reserved_ground,
    side_turnings,
)

_SQUARE_TO_WATER = 0.8  # the chance that the main road heads across the water
_SHORTEST_OUTFLOW = 9
_INTO_THE_POND = 0.36
_OWNED_INTO_THE_POND = 0.9  # A rigid section must hide its square end.
_MOST_TURNINGS = 24
_BRIDGE_REACH = 13  # from the focus; a main road is not led to one that is farther off
_APPROACH_SLACK = 2  # An owned road may stop so far short of a door or a gate.
_MOST_YARDS = 3
_HALF_YARD = 2.2
_YARD_REACH = 11.5  # to the middle of a house
_HALL_REACH = 3.5  # from its middle


def _off_focus(site: Site, *, least: float, most: float) -> Pose:
    """Gives a pose that is so far from the focus on the usual table, and passes it by."""
    out = Pose(site.focus, site.any_direction())
    return out.ahead(site.rng.uniform(least, most) * site.unit * site.relative_side).turned(90)


def out_of_the_way(site: Site, poses: list[Pose]) -> list[Pose]:
    """Puts last the poses at which a hall would stand between a side and the goal."""
    ways = site.straight_ways
    reach = _HALL_REACH * site.unit
    return sorted(
        poses, key=lambda pose: any(way.dwithin(as_point(pose.at), reach) for way in ways)
    )


def _pond_and_stream(site: Site, way: Way) -> bool:
    if not site.supply.owned(*POOLS) and site.supply.is_shelf:
        return False
    pond = put_land(site, "pond", near=_off_focus(site, least=6, most=10).at, reach=8)
    if pond is None:
        return False
    shores = as_poses(*site.occupants[-1].edge)
    site.rng.shuffle(shores)
    shortest = _SHORTEST_OUTFLOW * site.unit
    shores.sort(key=lambda pose: abs(to_edge(site.table, pose).at - pose.at) < shortest)
    inside = (_OWNED_INTO_THE_POND if site.supply.is_shelf else _INTO_THE_POND) * site.unit
    return bool(
        lay_onward(site, way, [pose.ahead(-inside) for pose in shores], back=0.5 * site.unit)
    )


def water(site: Site, way: Way, *, pond_chance: float = 0.25) -> None:
    """Lays water from edge to edge, or from a pond to an edge, unless the table has some."""
    if site.of_kind(*WATERCOURSES):
        return
    if way.kind == "stream" and site.chance(pond_chance) and _pond_and_stream(site, way):
        return
    if lay_across(site, way, _off_focus(site, least=5, most=11), stray=14):
        return
    if (site.of_kind(*POOLS) or not _pond_and_stream(site, way)) and site.supply.has(way.kind):
        site.flaws += MINOR_FLAW


def _roads_from_bridge(site: Site, way: Way, bridge: Piece) -> None:
    """An owned road may be tucked under the end of the bridge, as far as the bank."""
    length, width, _ = bridge.footprint.enclosure
    narrow = way._replace(width=min(way.width, width / site.unit - 0.2), must_cross=False)
    waters = [each.shape for each in site.of_kind(*WATERCOURSES)]
    for turn in site.rng.sample((0, 180), 2):
        middle = lengthwise(bridge).turned(turn)
        start = past_reserved_ground(site, way, middle.ahead(length / 2 - 0.1 * site.unit))
        bank = min((water.distance(as_point(start.at)) for water in waters), default=0)
        back = min(max(0, bank - 0.1 * site.unit), 0.75 * width)
        road = lay_onward(site, narrow, [start], back=back, slack=0.3 * site.unit)
        if not road and site.supply.has(way.kind):
            site.flaws += MINOR_FLAW


def main_road(site: Site, way: Way, *, stray: float = 2.5, is_needed: bool = False) -> None:
    """Lays a road to the bridges that there are, or else past the focus and over any water.

    Rigid sections cannot bend to meet the water, so they begin with the bridge.
    """
    if site.of_kind(*ROADS) or (site.thrift >= Thrift.NO_ROADS and not is_needed):
        return
    if site.supply.is_shelf and not site.of_kind(*CROSSINGS):
        add_crossing_for_road(
            site, way.crossing, site.focus, reach=_BRIDGE_REACH * site.relative_side
        )
    bridges = site.pieces_of(way.crossing) or site.pieces_of(*CROSSINGS)
    for bridge in bridges[:2]:
        _roads_from_bridge(site, way, bridge)
    if site.of_kind(*ROADS):
        return
    through = Pose(site.focus, site.direction)
    current = nearest_pose(site.pieces_of(*WATERCOURSES), site.focus)
    if current and (not stray or site.chance(_SQUARE_TO_WATER)):
        skew = site.rng.uniform(-8, 8) * stray
        through = Pose(site.focus, current.heading).turned(90 + skew)
    through = through.ahead(0, aside=site.rng.uniform(-stray, stray) * site.unit)
    if not lay_across(site, way, through, stray=14) and site.supply.has(way.kind):
        site.flaws += 2 * MINOR_FLAW


def cross_the_water(site: Site, kind: str) -> None:
    """Sees that water from edge to edge has a bridge or a ford, even with no road."""
    waters = site.pieces_of(*WATERCOURSES)
    ponds = [each.shape for each in site.of_kind(*POOLS)]
    is_outflow = any(pond.intersects(water.polygon) for pond in ponds for water in waters)
    if not waters or (is_outflow and not site.supply.is_shelf) or site.of_kind(*CROSSINGS):
        return
    if not add_crossing(site, kind, site.focus):
        spans = (each.footprint.length for each in site.supply.owned(*CROSSINGS))
        if not site.supply.is_shelf or max(spans, default=0) >= min(map(width_of, waters)):
            site.flaws += 1


def _cap(site: Site, end: Pose) -> Pose | None:
    """Adds an owned end section to a road. Gives the pose at which it then stops."""
    waters = site.of_kind(*WATERCOURSES)
    for owned in site.supply.owned(*ROADS):
        if owned.shape == "end":
            piece = site.supply.piece(owned)
            (own,) = ends_of(piece)
            cap = joined_to(piece, own, End(*end, own.width))
            if site.fits(cap) and not any(each.shape.intersects(cap.polygon) for each in waters):
                site.add(cap)
                return end.ahead(owned.sides[0])
    return None


def finish_dead_ends(site: Site, kinds: tuple[str, ...]) -> None:
    """Stands a building of one of some kinds, the first that fits, across the end of each road."""
    kinds = tuple(dict.fromkeys((*(DWELLINGS if site.thrift else ()), *kinds, *BUILDINGS)))
    for end in site.dead_ends:
        capped = _cap(site, end)
        door = (capped or end).ahead(0.4 * site.unit)
        built = (stand_with_door_at(site, kind, door, length=5.5, slide=0.4) for kind in kinds)
        if not any(built) and not capped:
            site.flaws += 2 * MINOR_FLAW
    site.dead_ends.clear()


def side_roads(site: Site, way: Way, *, count: float, extra: int = 0, outside: float = 0) -> None:
    """They leave other roads near the focus, but `outside` so many units of it."""
    # Roads grow with the table's side, and only on large tables with its area too.
    scaled = count * site.relative_side + max(0, site.relative_area - 1.5) / 2
    for index in range(int(scaled + site.rng.random()) + extra):
        if site.thrift or not site.supply.has(way.kind):
            return
        turnings = side_turnings(site, site.focus, spread=9 + 14 * index * site.relative_side)
        starts = (each for each in turnings if abs(each.at - site.focus) >= outside * site.unit)
        lay_onward(site, way, list(islice(starts, _MOST_TURNINGS)), tries=12)


def approach(site: Site, way: Way, door: Pose, *, straight: float) -> list[Piece]:
    """Lays a road from a door to the edge, or else a main road. Gives only the former."""
    start = past_reserved_ground(site, way, door)
    road = lay_onward(site, way, [start], straight=straight, slack=_APPROACH_SLACK * site.unit)
    if not road:
        if site.supply.has(way.kind) and not site.of_kind(*ROADS):
            site.flaws += MINOR_FLAW if site.supply.is_shelf else 1
        main_road(site, way)
    return road


def paths_to_gates(site: Site, way: Way, yard: Yard, gates: list[Piece]) -> None:
    """Leads a path from a road, or else from the edge, to each of a yard's gates that has none."""
    for gate in gates:
        before_it = forecourt(gate, site.unit)
        has_road = any(road.shape.intersects(before_it) for road in site.of_kind(*ROADS))
        if has_road or not oblong(*yard).intersects(gate.polygon):
            continue
        start = past_reserved_ground(site, way, way_out_by(gate, yard))
        if site.supply.is_shelf or not lay_from_a_road(site, way, start.turned(180)):
            lay_onward(site, way, [start], slack=_APPROACH_SLACK * site.unit)


def along_approach(site: Site, road: list[Piece], door: Pose, distance: float) -> list[Pose]:
    """Gives poses on a road that leads from a door, about so far from it and facing away."""
    paving = [piece for piece in road if piece.kind in ROADS]
    poses = []
    for step in (0, 1, -1, 2, 3, 4):
        if pose := nearest_pose(paving, door.ahead((distance + step) * site.unit).at):
            poses.append(pose if (pose.heading / door.heading).real > 0 else pose.turned(180))
    return poses


def lantern_pair(site: Site, road: list[Piece], poses: list[Pose]) -> None:
    """Stands a lantern to either side of a road or a path, or none."""
    lantern = next(site.supply.pieces("lantern"), None)
    if lantern is None or (lantern.owned and site.supply.count("lantern") < 2):
        return
    path = width_of(road[0]) if road else 2 * site.unit
    aside = path / 2 + lantern.footprint.length / 2 + 0.45 * site.unit
    for pose in poses:
        pair = [pose.ahead(0, side * aside) for side in (-1, 1)]
        if all(site.fits(posed(lantern, *each)) for each in pair):
            for each in pair:
                stand_at(site, "lantern", [each])
            return


def _add_yard(site: Site) -> Pose | None:
    """Keeps some open ground near the focus, for houses to stand round."""
    unit, room = site.unit, site.room
    if len(site.yards) == _MOST_YARDS * max(1, round(site.relative_area)):
        return None
    is_roomy = (room.cells > 3.5) & (room.to_edge > 7.5)
    spots = room.points[is_roomy if is_roomy.any() else (room.cells > 2.5) & (room.to_edge > 4)]
    if site.of_kind(FOCUS) and not site.yards:  # The ground round the goal is open already.
        yard = Pose(site.focus, site.direction)
    elif len(spots):
        yard = Pose(complex(spots[abs(spots - site.focus).argmin()]), site.direction)
    else:
        return None
    stand_at(site, "well", [yard.ahead(way * unit, way * unit) for way in (0, 1.2, -1.2)])
    # On a cramped table the houses go out to the edges, where there is room for more of them.
    half = _HALF_YARD * unit * (2 if site.thrift == Thrift.NO_ROADS else 1)
    site.reserve(YARD, oblong(yard, half, half))
    site.yards.append(yard)
    return yard


def house(site: Site, kind: str, *, length: float | None, spread: float) -> Piece | None:
    """Adds one that fronts a road, outwards from the focus, or else its neighbours' yard."""
    if not site.supply.has(kind):
        return None
    spread *= site.relative_side
    roads = site.of_kind(*ROADS)
    stood = stand_beside(site, kind, roads, site.focus, length=length, spread=spread)
    if stood or (roads and not site.supply.is_shelf and not site.thrift):
        return stood
    for yard in site.yards:
        if stood := stand_round(site, kind, yard, length=length, reach=_YARD_REACH):
            return stood
    new = _add_yard(site)
    return stand_round(site, kind, new, length=length, reach=_YARD_REACH) if new else None


def houses(
    site: Site, kind: str, count: int, *, lengths: tuple[float, float], spread: float
) -> None:
    for _ in range(count):
        if not house(site, kind, length=site.rng.uniform(*lengths), spread=spread):
            return


def by_the_houses(site: Site, kind: str, *, count: float) -> None:
    buildings = site.of_kind(*BUILDINGS)
    for _ in range(site.count(count)):
        stand_beside(site, kind, buildings, site.focus, spread=20)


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
