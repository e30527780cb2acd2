"""The six places. Each lays its things in the order of their causes, and ends with its land.

Lengths are in the site's units, and counts for the usual table. `building_factor` is the density's.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from skirmish_gui.model.basics.geometry import simple_parts
from skirmish_gui.model.board.place import Density, PlaceChoice, PlaceKind
from skirmish_gui.model.terrain.kinds import CROSSINGS, DWELLINGS, ROADS, WATERCOURSES
from skirmish_gui.places import recipe_steps as steps
from skirmish_gui.places.courses import oblong
from skirmish_gui.places.enclosure import enclose
from skirmish_gui.places.land import add_border, fill_land, put_land, scatter
from skirmish_gui.places.site import LANE, YARD, Pose, Site
from skirmish_gui.places.standing import door_of, posed, stand_at, stand_beside, stand_near
from skirmish_gui.places.supply import Lack
from skirmish_gui.places.ways import Way, add_lone_crossing, lay_across

COVER: dict[Density, float] = {"sparse": 0.29, "usual": 0.42, "dense": 0.47}
LEAST_COVER = 0.25
_LEFT_FOR_TREES = 0.02  # of the cover, for them and the fences
_BUILDING_FACTORS: dict[Density, float] = {"sparse": 0.7, "usual": 1.0, "dense": 1.35}

_STREAM = Way("stream", width=1.6, sway=26, drift=18)
_CANAL = Way("stream", width=1.7, sway=8, drift=8)
_RIVER = Way("river", width=3.4, sway=20, drift=14)
_ROAD = Way("road", width=2.2, sway=9, drift=16)
_STREET = Way("road", width=2.8, sway=3, drift=7)
_TRACK = Way("road", width=1.7, sway=8, drift=14)


def _village(site: Site, is_wet: bool, building_factor: float) -> None:
    if is_wet:
        steps.water(site, _STREAM)
    steps.main_road(site, _ROAD)
    steps.side_roads(site, _TRACK, count=0.7)
    if site.chance(0.5):
        steps.farmyard(site)
    scatter(site, "paddy", count=1.2)
    wanted = max(3, site.count(5.5 * building_factor)) - len(site.of_kind(*DWELLINGS))
    steps.houses(site, "farmhouse", wanted, lengths=(4.2, 5.8), spread=5)
    if not site.of_kind("well"):
        steps.by_the_road(site, "well", count=0.8, spread=4)
    if site.chance(0.6):
        steps.wayside_shrine(site)
    scatter(site, "graves", count=0.25)
    steps.require(site, "farmhouse", least=3)


def _town(site: Site, is_wet: bool, building_factor: float) -> None:
    if is_wet:
        steps.water(site, _CANAL, pond_chance=0)
    steps.main_road(site, _STREET, stray=1.5)
    steps.side_roads(site, _STREET._replace(width=2.0), count=1.5)
    if inn := stand_beside(site, "house", site.of_kind(*ROADS), site.focus, length=7.6, spread=5):
        behind_inn = door_of(inn).ahead(-9 * site.unit)
        put_land(site, "garden", near=behind_inn.at, reach=6)
    if site.chance(0.7):
        steps.wayside_shrine(site)
    steps.by_the_road(site, "well", count=0.6, spread=8)
    wanted = max(4, site.count(10.5 * building_factor))
    steps.houses(site, "house", wanted, lengths=(3.8, 5.2), spread=1.5)
    steps.by_the_road(site, "lantern", count=1.5, spread=20)
    scatter(site, "graves", count=0.5)
    steps.require(site, "house", least=4)


def _crossing(site: Site, is_wet: bool, building_factor: float) -> None:
    if is_wet and not site.of_kind(*WATERCOURSES):
        through = Pose(site.focus, site.any_direction())
        if not lay_across(
            site, steps.owned_water(site, _RIVER), through, stray=12, over_focus=True
        ):
            site.note_no_room()
    has_water = site.of_kind(*WATERCOURSES)
    if has_water and not site.of_kind(*CROSSINGS) and site.supply.has("bridge"):
        steps.main_road(site, _ROAD._replace(must_cross=True), stray=0)
    steps.main_road(site, _ROAD, stray=0)
    if bridges := site.pieces_of(*CROSSINGS):
        site.focus = complex(*bridges[0].centroid)
    elif has_water and (site.of_kind(*ROADS) or site.supply.has("road")):
        site.flaws += 1
    steps.side_roads(site, _TRACK._replace(crossing="ford"), count=0.6, extra=0 if is_wet else 2)
    if len(bridges) == 1 and site.chance(0.7):
        for side in site.rng.sample((-1, 1), 2):
            along_river = door_of(bridges[0]).ahead(side * 10 * site.unit)
            if add_lone_crossing(site, "ford", along_river.at):
                break
    scatter(site, "marsh", count=0.9)
    steps.houses(site, "house", site.count(1.2 * building_factor), lengths=(4.2, 5.4), spread=3)
    steps.houses(site, "farmhouse", site.count(2 * building_factor), lengths=(4.2, 5.4), spread=10)
    steps.by_the_road(site, "lantern", count=1, spread=3)
    scatter(site, "rocks", count=1.2, near=site.focus, reach=13)


def _shrine_door(site: Site) -> Pose:
    """Stands the hall behind the focus, unless the table has one, and says where its door is."""
    facings = [site.direction * 1j ** (eighths / 2) for eighths in (0, 2, 4, 6, 1, 3, 5, 7)]
    setbacks = site.rng.uniform(6, 9), 5, 11, 13
    poses = [Pose(site.focus, way).ahead(-back * site.unit) for back in setbacks for way in facings]
    hall = next(iter(site.pieces_of("shrine")), None)
    hall = hall or stand_at(site, "shrine", poses, length=site.rng.uniform(7.5, 9))
    steps.require(site, "shrine")
    return door_of(hall) if hall else poses[0]


def _shrine(site: Site, is_wet: bool, building_factor: float) -> None:
    unit = site.unit
    door = _shrine_door(site)
    road = steps.approach(site, _TRACK._replace(width=1.9, drift=22), door, straight=11)
    for distance in (3.2, 10):
        on_road = steps.along_approach(site, road, door, distance)
        on_grass = [door.ahead((distance + step) * unit) for step in range(7)]
        stand_at(site, "torii", on_road or on_grass, length=3.4)
    steps.require(site, "torii")
    for distance in (1.2, 7):
        steps.lantern_pair(site, road, steps.along_approach(site, road, door, distance))
    site.reserve(YARD, oblong(door.ahead(3 * unit), ahead=3 * unit, aside=1.2 * unit))
    if is_wet:
        steps.water(site, _STREAM, pond_chance=0.45)
    steps.side_roads(site, _TRACK, count=0.6, outside=9)  # All come in by the torii.
    put_land(site, "wood", near=door.ahead(-9 * unit).at, reach=7)
    side = site.rng.choice((-1, 1))
    put_land(site, "garden", near=door.ahead(5 * unit, aside=side * 6 * unit).at, reach=6)
    opposite_garden = door.ahead(5 * unit, aside=-side * 6 * unit).turned(side * 90)
    for _ in range(site.count(1.2 * building_factor)):
        kind = site.rng.choice(("shrine", "shrine", "house"))
        stand_near(site, kind, opposite_garden, length=4, reach=7 * site.relative_area)
    scatter(site, "graves", count=0.7, near=door.at, reach=14)
    scatter(site, "rocks", count=1.5)


def _manor_hall(site: Site, rear: Pose, side: int, *, length: float) -> None:
    """Stands the hall with its back on a pose, a little to one side."""
    for hall in site.supply.pieces("house", length):
        depth = hall.footprint.centroid[1] - hall.footprint.points[:, 1].min()
        for shift in (site.rng.uniform(0, 2.5), 0, -2, 3.5):
            if site.fits(spot := posed(hall, *rear.ahead(depth, side * shift * site.unit))):
                site.add(spot)
                return


def _manor(site: Site, is_wet: bool, building_factor: float) -> None:
    unit = site.unit
    side = site.rng.choice((-1, 1))
    enclosed = enclose(site, "wall", "gate")
    middle, ahead, aside = enclosed or (Pose(site.focus, site.direction), 7 * unit, 8 * unit)
    if enclosed or site.supply.is_shelf:
        steps.approach(site, _ROAD, middle.ahead(ahead), straight=3)
    else:  # A scenario has left no room for a wall, so the hall fronts a road.
        steps.main_road(site, _ROAD)
        stand_beside(site, "house", site.of_kind(*ROADS), site.focus, length=8)
    is_fair = bool(site.of_kind(LANE))
    if is_fair:  # The only ways in are the gate and the postern, so the lane joins those.
        site.release(LANE, oblong(middle, ahead, aside))
        site.reserve(LANE, oblong(middle, ahead, aside=0.6 * site.layout.base))
    if is_fair or site.chance(0.3):  # The hall stands on a flank.
        middle = middle.turned(90 * side)
        ahead, aside = aside, ahead
    rear = middle.ahead(-ahead + 1.3 * site.layout.base + 0.5 * unit)
    _manor_hall(site, rear, side, length=aside / unit * 0.95)
    steps.require(site, "house")
    wing = middle.ahead(ahead * 0.38, side * aside * 0.6).turned(-side * 90)
    stand_near(site, "house", wing, length=4.2, reach=2.5)
    opposite_wing = middle.ahead(ahead * 0.35, -side * aside * 0.55).turned(90)
    stand_near(site, "garden", opposite_wing, length=5.4, reach=3)
    back_corner = middle.ahead(-ahead * 0.3, -side * aside * 0.6)
    for kind in ("tree", "well"):
        stand_near(site, kind, back_corner, reach=aside / unit * 0.45)
    site.reserve(YARD, oblong(middle, ahead, aside))
    if is_wet:
        steps.water(site, _STREAM)
    steps.side_roads(site, _TRACK, count=1)
    steps.houses(site, "farmhouse", site.count(2.2 * building_factor), lengths=(4, 5.2), spread=12)


def _wilds(site: Site, is_wet: bool, building_factor: float) -> None:
    if is_wet:
        way = site.rng.choice((_STREAM, _STREAM, _RIVER._replace(width=2.8)))
        steps.water(site, way, pond_chance=0.45)
    if site.chance(0.55) or not site.of_kind(*WATERCOURSES):
        steps.main_road(site, _TRACK._replace(sway=24), stray=6)
    elif not site.of_kind(*CROSSINGS):
        add_lone_crossing(site, "ford", site.focus)
    put_land(site, "hill", near=site.focus, reach=11, scale=1.15)
    if site.chance(0.6 * building_factor):
        kind = site.rng.choice(("shrine", "farmhouse", "graves"))
        stand_near(site, kind, Pose(site.focus, site.direction), length=3.8)
    scatter(site, "rocks", count=2.2, near=site.focus, reach=16 * site.relative_side)
    put_land(site, "wood", near=site.focus, reach=12)


class Recipe(NamedTuple):
    lay: Callable[[Site, bool, float], None]
    land: Mapping[str, float]  # the kinds that fill the rest, by their weights
    water_chance: float
    trees: float
    fences: float = 0
    essentials: tuple[str, ...] = ()  # The user is told if there was no room for one of these.


RECIPES: dict[PlaceKind, Recipe] = {
    "village": Recipe(
        _village, {"paddy": 3, "field": 3, "wood": 2.2, "bamboo": 0.7, "hill": 0.5},
        water_chance=0.9, trees=2, fences=1.6, essentials=("road",),
    ),
    "town": Recipe(
        _town, {"garden": 1.2, "field": 1.5, "wood": 1.6, "bamboo": 1, "paddy": 1},
        water_chance=0.7, trees=3, fences=0.8, essentials=("road",),
    ),
    "crossing": Recipe(
        _crossing, {"wood": 3, "hill": 1.6, "paddy": 1.4, "field": 1.4, "marsh": 0.7},
        water_chance=1, trees=2, fences=0.6, essentials=("road",),
    ),
    "shrine": Recipe(
        _shrine, {"wood": 3, "hill": 2.2, "bamboo": 1.4, "rocks": 0.6},
        water_chance=0.75, trees=3.5, essentials=("shrine", "torii"),
    ),
    "manor": Recipe(
        _manor, {"paddy": 2, "field": 2.5, "wood": 2.2, "bamboo": 1, "hill": 0.6},
        water_chance=0.7, trees=2, fences=1, essentials=("wall",),
    ),
    "wilds": Recipe(
        _wilds, {"wood": 4, "hill": 2.2, "marsh": 1.5, "bamboo": 1, "rocks": 1.5},
        water_chance=0.85, trees=4,
    ),
}  # fmt: skip


def _settle_lacks(site: Site, essentials: list[str]) -> None:
    """Drops what was made up for in another way, and adds what only room was lacking for."""
    supply = site.supply

    def is_there(kind: str) -> bool:
        alike = next((each for each in (WATERCOURSES, CROSSINGS) if kind in each), (kind,))
        return bool(site.of_kind(*alike))

    mendable = ("ends", "cross the water")
    supply.lacks = [x for x in supply.lacks if not (x.purpose in mendable and is_there(x.kind))]
    for kind in essentials:
        is_explained = any(lack.kind == kind for lack in supply.lacks)
        if supply.owns(kind) and not is_there(kind) and not is_explained:
            supply.lacks.append(Lack(kind, 1, "room"))


def follow_recipe(site: Site, choice: PlaceChoice) -> None:
    recipe = RECIPES[choice.kind]
    is_wet = site.chance(recipe.water_chance) if choice.water is None else choice.water
    recipe.lay(site, is_wet, _BUILDING_FACTORS[choice.density])
    for lane in site.of_kind(LANE):
        for water in site.of_kind(*WATERCOURSES):
            for wet in simple_parts(lane.shape.intersection(water.shape)):
                add_lone_crossing(site, "ford", complex(wet.centroid.x, wet.centroid.y))
    fill_land(site, recipe.land, COVER[choice.density] - _LEFT_FOR_TREES)
    for _ in range(site.count(recipe.fences)):
        add_border(site, "fence")
    scatter(site, "tree", count=recipe.trees)
    essentials = list(recipe.essentials)
    if is_wet and (choice.water or recipe.water_chance == 1):
        way = _RIVER if choice.kind == "crossing" else _STREAM
        essentials.append(steps.owned_water(site, way).kind)
    _settle_lacks(site, essentials)
    if site.covered < LEAST_COVER:
        site.note_no_room()
