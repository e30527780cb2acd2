"""The six places. Each lays its things in the order of their causes, and ends with its land."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely

from skirmish_gui.model.geometry import simple_parts
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.place import Density, PlaceChoice, PlaceKind
from skirmish_gui.model.terrain import CROSSINGS
from skirmish_gui.places import compounds, land, ways
from skirmish_gui.places.compounds import along_approach, face_inwards, lantern_pair
from skirmish_gui.places.courses import course_of, pose_near, to_edge, width_of
from skirmish_gui.places.land import put_land
from skirmish_gui.places.site import LANE, WATERS, YARD, Pose, Site
from skirmish_gui.places.standing import door_of, posed, stand_at, stand_beside, stand_near
from skirmish_gui.places.supply import Lack
from skirmish_gui.places.ways import Way, lay_across, lay_onward, pieces_of

COVER: dict[Density, float] = {"sparse": 0.29, "usual": 0.42, "dense": 0.47}
LEAST_COVER = 0.25
_ESSENTIALS = {
    "village": ("road",),
    "town": ("road",),
    "crossing": ("road",),
    "shrine": ("shrine", "torii"),
    "manor": ("wall",),
}
_BUILDINGS: dict[Density, float] = {"sparse": 0.7, "usual": 1.0, "dense": 1.35}

_STREAM, _CANAL, _RIVER = (
    Way("stream", 1.6, 26, 18),
    Way("stream", 1.7, 8, 8),
    Way("river", 3.4, 20, 14),
)
_ROAD, _STREET, _TRACK = Way("road", 2.2, 9, 16), Way("road", 2.8, 3, 7), Way("road", 1.7, 8, 14)


def _off_focus(site: Site, least: float, most: float) -> Pose:
    """So many units from the focus on the usual table, and passing it by."""
    out = Pose(site.focus, site.any_direction())
    return out.ahead(site.rng.uniform(least, most) * site.unit * site.size**0.5).turned(90)


def _owned_water(site: Site, way: Way) -> Way:
    """A shelf's river will do for a stream, and its stream for a river."""
    other = "river" if way.kind == "stream" else "stream"
    return (
        way._replace(kind=other)
        if site.supply.has(other) and not site.supply.has(way.kind)
        else way
    )


def _pond_and_stream(site: Site, way: Way) -> bool:
    pond = put_land(site, "pond", near=_off_focus(site, 6, 10).at, reach=8)
    if pond is None or pond.kind != "pond":
        return False
    points, outwards = site.things[-1].edge
    shores = [Pose(complex(at), complex(out)) for at, out in zip(points, outwards, strict=True)]
    site.rng.shuffle(shores)
    shores.sort(key=lambda pose: abs(to_edge(site.table, pose).at - pose.at) < 9 * site.unit)
    inside = (0.9 if site.supply.is_shelf else 0.36) * site.unit
    return bool(lay_onward(site, way, [pose.ahead(-inside) for pose in shores], slack=0.6))


def _water(site: Site, way: Way, *, pond_chance: float = 0.25) -> None:
    """From edge to edge, or from a pond to an edge, unless the table has water already."""
    way = _owned_water(site, way)
    if site.of_kind(*WATERS):
        return
    if way.kind == "stream" and site.rng.random() < pond_chance and _pond_and_stream(site, way):
        return
    if lay_across(site, way, _off_focus(site, 5, 11), 14):
        return
    if site.of_kind("pond") or not _pond_and_stream(site, way):
        site.flaws += not site.supply.is_shelf


def _main_road(site: Site, way: Way, stray: float = 2.5) -> None:
    """To the bridges that there are, or else through the focus and over any water."""
    if site.of_kind("road"):
        return
    for bridge in pieces_of(site, "bridge")[:2]:
        along = np.exp(1j * np.radians(bridge.angle + bridge.footprint.enclosure[2]))
        narrow = way._replace(width=min(way.width, bridge.footprint.width / site.unit - 0.2))
        for turn in (0, 180):
            end = Pose(complex(*bridge.centroid), complex(along)).turned(turn)
            end = end.ahead(bridge.footprint.length / 2 - 0.1 * site.unit)
            lay_onward(site, narrow, [ways.past_reserved_ground(site, end, way.width)], slack=1)
    if site.of_kind("road"):
        return
    through = Pose(site.focus, site.direction)
    waters = filter(None, map(course_of, pieces_of(site, *WATERS)))
    nearest = min(
        (pose_near(course, site.focus) for course in waters),
        key=lambda p: abs(p.at - site.focus),
        default=None,
    )
    if nearest and (not stray or site.rng.random() < 0.8):
        through = Pose(site.focus, nearest.heading).turned(90 + site.rng.uniform(-8, 8) * stray)
    through = through.ahead(0, site.rng.uniform(-stray, stray) * site.unit)
    if not lay_across(site, way, through, 14):
        site.flaws += not site.supply.is_shelf


def _side_roads(site: Site, way: Way, count: int, by: str = "bridge", outside: float = 0) -> None:
    """They leave other roads near the focus, but `outside` so many units of it."""
    for index in range(count):
        spread = 9 + 14 * index * site.size**0.5
        turnings = ways.side_turnings(site, "road", site.focus, spread)
        starts = list(
            islice((at for at in turnings if abs(at.at - site.focus) >= outside * site.unit), 24)
        )
        lay_onward(site, way, starts, by=by, tries=12)


def _houses(site: Site, kind: str, count: int, lengths: tuple[float, float], spread: float) -> None:
    """Fronting the roads, outwards from the focus. With no roads they gather round it."""
    roads = site.of_kind("road")
    for _ in range(count):
        length = site.rng.uniform(*lengths)
        stood = stand_beside(site, kind, roads, site.focus, length, spread * site.size**0.5)
        if not (stood or (not roads and _facing_focus(site, kind, length))):
            return


def _facing_focus(site: Site, kind: str, length: float) -> Piece | None:
    turns = [Pose(site.focus, site.direction).turned(90 * turn) for turn in range(4)]
    edges = (pose.ahead(far * site.unit) for far in (3.5, 6, 10) for pose in turns)
    return next(filter(None, (face_inwards(site, kind, edge, length, 2.5) for edge in edges)), None)


def _yard(site: Site, kind: str) -> None:
    for start in islice(ways.side_turnings(site, "road", site.focus, 8), 30):
        middle = start.ahead(3.6 * site.unit)
        if site.is_clear(
            kind, compounds.oblong(middle.ahead(2 * site.unit), 4.5 * site.unit, 6 * site.unit)
        ):
            compounds.yard(site, kind, middle)
            return


def _wayside_shrine(site: Site) -> None:
    """Set back from a road, behind its torii."""
    for start in islice(ways.side_turnings(site, "road", _off_focus(site, 8, 13).at, 6), 40):
        ground = compounds.oblong(start.ahead(4.6 * site.unit), 3.9 * site.unit, 2.1 * site.unit)
        if site.is_clear("shrine", ground):
            if face_inwards(site, "shrine", start.ahead(4.4 * site.unit), 3.8):
                stand_at(site, "torii", [start.ahead(1.9 * site.unit).turned(180)], 2.9)
                site.reserve(
                    YARD, compounds.oblong(start.ahead(3 * site.unit), 2 * site.unit, site.unit)
                )
            return


def _some(
    site: Site, kind: str, usual: float, near: complex | None = None, reach: float = 0
) -> None:
    for _ in range(site.count(usual)):
        if not put_land(site, kind, near=near, reach=reach):
            return


def _by_the_road(site: Site, kind: str, usual: float, spread: float) -> None:
    for _ in range(site.count(usual)):
        stand_beside(site, kind, site.of_kind("road"), site.focus, spread=spread)


def _lines(site: Site, usual: float) -> int:
    """Roads grow with the table's side, not with its area."""
    return int(usual * site.size**0.5 + max(0, site.size - 1.5) / 2 + site.rng.random())


def _require(site: Site, kind: str, *stand_ins: str, least: int = 1) -> None:
    standing = len(site.of_kind(kind, *stand_ins))
    if site.supply.has(kind):
        site.flaws += standing < least
    elif not standing:
        site.supply.lack(Lack(kind, 1, "focus"))


def _village(site: Site, is_wet: bool, built: float) -> None:
    if is_wet:
        _water(site, _STREAM)
    _main_road(site, _ROAD)
    _side_roads(site, _TRACK, _lines(site, 0.7))
    if site.rng.random() < 0.5:
        _yard(site, "farmhouse")
    _some(site, "paddy", 1.2)
    standing = len(site.of_kind("farmhouse", "house"))
    _houses(site, "farmhouse", max(3, site.count(5.5 * built)) - standing, (4.2, 5.8), 5)
    if not site.of_kind("well"):
        _by_the_road(site, "well", 0.8, 4)
    if site.rng.random() < 0.6:
        _wayside_shrine(site)
    _some(site, "graves", 0.25)
    _require(site, "farmhouse", "house", least=3)


def _town(site: Site, is_wet: bool, built: float) -> None:
    if is_wet:
        _water(site, _CANAL, pond_chance=0)
    _main_road(site, _STREET, 1.5)
    _side_roads(site, _STREET._replace(width=2.0), _lines(site, 1.5))
    if inn := stand_beside(site, "house", site.of_kind("road"), site.focus, 7.6, 5):
        put_land(site, "garden", near=door_of(inn).ahead(-9 * site.unit).at, reach=6)
    if site.rng.random() < 0.7:
        _wayside_shrine(site)
    _by_the_road(site, "well", 0.6, 8)
    _houses(site, "house", max(4, site.count(10.5 * built)), (3.8, 5.2), 1.5)
    _by_the_road(site, "lantern", 1.5, 20)
    _some(site, "graves", 0.5)
    _require(site, "house", "farmhouse", least=4)


def _crossing(site: Site, is_wet: bool, built: float) -> None:
    if is_wet and not site.of_kind(*WATERS):
        through = Pose(site.focus, site.any_direction())
        if not lay_across(site, _owned_water(site, _RIVER), through, 12, over_focus=True):
            site.flaws += not site.supply.is_shelf
    is_unbridged = site.of_kind(*WATERS) and not site.of_kind(*CROSSINGS)
    if is_unbridged and site.supply.has("bridge"):
        _main_road(site, _ROAD._replace(must_cross=True), 0)
    _main_road(site, _ROAD, 0)
    if bridges := pieces_of(site, *CROSSINGS):
        site.focus = complex(*bridges[0].centroid)
    has_road = site.of_kind("road") or site.supply.has("road")
    site.flaws += bool(site.of_kind(*WATERS) and has_road and not bridges)
    _side_roads(site, _TRACK, _lines(site, 0.6) + 2 * (not is_wet), by="ford")
    if len(bridges) == 1 and site.rng.random() < 0.7:
        for side in site.rng.sample((-1, 1), 2):
            if add_ford(site, door_of(bridges[0]).ahead(side * 10 * site.unit).at):
                break
    _some(site, "marsh", 0.9)
    _houses(site, "house", site.count(1.2 * built), (4.2, 5.4), 3)
    _houses(site, "farmhouse", site.count(2 * built), (4.2, 5.4), 10)
    _by_the_road(site, "lantern", 1, 3)
    _some(site, "rocks", 1.2, near=site.focus, reach=13)


def add_ford(site: Site, near: complex) -> bool:
    """Square across the water that is nearest to a point, and clear of other crossings."""
    waters = [(piece, course) for piece in pieces_of(site, *WATERS) if (course := course_of(piece))]
    here = shapely.Point(near.real, near.imag)
    for piece, course in sorted(waters, key=lambda water: water[1].distance(here))[:1]:
        pose = pose_near(course, near).turned(90)
        ford = ways.span(site, "ford", pose, width_of(piece) - 0.8 * site.unit, 1.7 * site.unit)
        others = site.of_kind("road", *CROSSINGS)
        if (
            ford
            and site.fits(ford)
            and not any(each.shape.dwithin(ford.polygon, site.unit) for each in others)
        ):
            site.add(ford)
            return True
    return False


def _approach(site: Site, door: Pose, way: Way, straight: float) -> list[Piece]:
    start = ways.past_reserved_ground(site, door, way.width)
    road = lay_onward(site, way, [start], straight=straight, slack=2.5)
    site.flaws += not road and site.supply.has("road") and not site.of_kind("road")
    if not road:
        _main_road(site, way)
    return road


def _shrine(site: Site, is_wet: bool, built: float) -> None:
    hall = next(iter(pieces_of(site, "shrine")), None)
    facings = [site.direction * 1j ** (turn / 2) for turn in (0, 2, 4, 6, 1, 3, 5, 7)]
    backs = site.rng.uniform(6, 9), 5, 11, 13
    poses = [Pose(site.focus, way).ahead(-back * site.unit) for back in backs for way in facings]
    hall = hall or stand_at(site, "shrine", poses, site.rng.uniform(7.5, 9))
    _require(site, "shrine")
    door = door_of(hall) if hall else poses[0]
    road = _approach(site, door, _TRACK._replace(width=1.9, drift=22), 11)
    for distance in (3.2, 10):
        gates = along_approach(site, road, door, distance)
        stand_at(
            site, "torii", gates or [door.ahead((distance + s) * site.unit) for s in range(7)], 3.4
        )
    _require(site, "torii")
    for distance in (1.2, 7):
        lantern_pair(site, road, along_approach(site, road, door, distance))
    site.reserve(YARD, compounds.oblong(door.ahead(3 * site.unit), 3 * site.unit, 1.2 * site.unit))
    if is_wet:
        _water(site, _STREAM, pond_chance=0.45)
    _side_roads(site, _TRACK, _lines(site, 0.6), outside=9)  # all come in by the torii
    put_land(site, "wood", near=door.ahead(-9 * site.unit).at, reach=7)
    side = site.rng.choice((-1, 1))
    put_land(site, "garden", near=door.ahead(5 * site.unit, side * 6 * site.unit).at, reach=6)
    beside = door.ahead(5 * site.unit, -side * 6 * site.unit).turned(side * 90)
    for _ in range(site.count(1.2 * built)):
        stand_near(site, site.rng.choice(("shrine", "shrine", "house")), beside, 4, 7 * site.size)
    _some(site, "graves", 0.7, near=door.at, reach=14)
    _some(site, "rocks", 1.5)


def _manor(site: Site, is_wet: bool, built: float) -> None:
    unit, side = site.unit, site.rng.choice((-1, 1))
    enclosed = compounds.enclose(site)
    middle, ahead, aside = enclosed or (Pose(site.focus, site.direction), 7 * unit, 8 * unit)
    if enclosed or site.supply.is_shelf:
        _approach(site, middle.ahead(ahead), _ROAD, 3)
    else:  # a scenario has left no room for a wall, so the hall fronts a road
        _main_road(site, _ROAD)
        stand_beside(site, "house", site.of_kind("road"), site.focus, 8)
    is_fair = bool(site.of_kind(LANE))
    if is_fair:  # the only ways in are the gate and the gap, so the lane joins those
        site.release(LANE, compounds.oblong(middle, ahead, aside))
        site.reserve(LANE, compounds.oblong(middle, ahead, 0.6 * site.layout.base))
    if is_fair or site.rng.random() < 0.3:  # the hall stands on a flank
        middle, ahead, aside = middle.turned(90 * side), aside, ahead
    rear = middle.ahead(-ahead + 1.3 * site.layout.base + 0.5 * unit)
    for hall in site.supply.pieces("house", aside / unit * 0.95):
        depth = hall.footprint.centroid[1] - hall.footprint.points[:, 1].min()
        poses = (
            rear.ahead(depth, side * shift * unit)
            for shift in (site.rng.uniform(0, 2.5), 0, -2, 3.5)
        )
        spots = (posed(hall, *pose) for pose in poses)
        if spot := next(filter(site.fits, spots), None):
            site.add(spot)
            break
    _require(site, "house", "farmhouse")
    wing = middle.ahead(ahead * 0.38, side * aside * 0.6)
    stand_near(site, "house", wing.turned(-side * 90), 4.2, 2.5)
    stand_near(site, "garden", middle.ahead(ahead * 0.35, -side * aside * 0.55).turned(90), 5.4, 3)
    for kind in ("tree", "well"):
        stand_near(
            site, kind, middle.ahead(-ahead * 0.3, -side * aside * 0.6), reach=aside / unit * 0.45
        )
    site.reserve(YARD, compounds.oblong(middle, ahead, aside))
    if is_wet:
        _water(site, _STREAM)
    _side_roads(site, _TRACK, _lines(site, 1))
    _houses(site, "farmhouse", site.count(2.2 * built), (4, 5.2), 12)


def _wilds(site: Site, is_wet: bool, built: float) -> None:
    rng = site.rng
    if is_wet:
        _water(site, rng.choice((_STREAM, _STREAM, _RIVER._replace(width=2.8))), pond_chance=0.45)
    if rng.random() < 0.55 or not site.of_kind(*WATERS):
        _main_road(site, _TRACK._replace(sway=24), 6)
    elif site.of_kind(*WATERS) and not site.of_kind(*CROSSINGS):
        add_ford(site, site.focus)
    put_land(site, "hill", near=site.focus, reach=11, scale=1.15)
    if rng.random() < 0.6 * built:
        stand_near(
            site,
            rng.choice(("shrine", "farmhouse", "graves")),
            Pose(site.focus, site.direction),
            3.8,
        )
    _some(site, "rocks", 2.2, near=site.focus, reach=16 * site.size**0.5)
    put_land(site, "wood", near=site.focus, reach=12)


class Recipe(NamedTuple):
    lay: Callable[[Site, bool, float], None]
    water_chance: float
    land: Mapping[str, float]  # the kinds that fill the rest, by their weights
    trees: float
    fences: float = 0


RECIPES: dict[PlaceKind, Recipe] = {
    "village": Recipe(
        _village, 0.9, {"paddy": 3, "field": 3, "wood": 2.2, "bamboo": 0.7, "hill": 0.5}, 2, 1.6
    ),
    "town": Recipe(
        _town, 0.7, {"garden": 1.2, "field": 1.5, "wood": 1.6, "bamboo": 1, "paddy": 1}, 3, 0.8
    ),
    "crossing": Recipe(
        _crossing, 1, {"wood": 3, "hill": 1.6, "paddy": 1.4, "field": 1.4, "marsh": 0.7}, 2, 0.6
    ),
    "shrine": Recipe(_shrine, 0.75, {"wood": 3, "hill": 2.2, "bamboo": 1.4, "rocks": 0.6}, 3.5),
    "manor": Recipe(
        _manor, 0.7, {"paddy": 2, "field": 2.5, "wood": 2.2, "bamboo": 1, "hill": 0.6}, 2, 1
    ),
    "wilds": Recipe(
        _wilds, 0.85, {"wood": 4, "hill": 2.2, "marsh": 1.5, "bamboo": 1, "rocks": 1.5}, 4
    ),
}


def _settle_lacks(site: Site, kind: PlaceKind, *, wants_water: bool) -> None:
    """Drops what was made up for in another way, and adds what only room was lacking for."""
    supply = site.supply

    def is_there(thing: str) -> bool:
        alike = next((each for each in (WATERS, CROSSINGS) if thing in each), (thing,))
        return bool(site.of_kind(*alike))

    mended = ("ends", "cross the water")
    supply.lacks = [
        lack for lack in supply.lacks if not (lack.purpose in mended and is_there(lack.kind))
    ]
    water = _owned_water(site, _RIVER if kind == "crossing" else _STREAM).kind
    for thing in (*_ESSENTIALS.get(kind, ()), *[water] * wants_water):
        if (
            supply.owns(thing)
            and not is_there(thing)
            and all(lack.kind != thing for lack in supply.lacks)
        ):
            supply.lacks.append(Lack(thing, 1, "room"))


def follow_recipe(site: Site, choice: PlaceChoice) -> None:
    recipe = RECIPES[choice.kind]
    is_wet = site.rng.random() < recipe.water_chance if choice.water is None else choice.water
    recipe.lay(site, is_wet, _BUILDINGS[choice.density])
    for lane in site.of_kind(LANE):
        for water in site.of_kind(*WATERS):
            for wet in simple_parts(lane.shape.intersection(water.shape)):
                add_ford(site, complex(wet.centroid.x, wet.centroid.y))
    land.fill_land(site, recipe.land, COVER[choice.density] - 0.02)
    for _ in range(site.count(recipe.fences)):
        land.fence_field(site)
    _some(site, "tree", recipe.trees)
    _settle_lacks(
        site, choice.kind, wants_water=is_wet and bool(choice.water or recipe.water_chance == 1)
    )
    site.flaws += site.covered < LEAST_COVER and not site.supply.is_shelf
