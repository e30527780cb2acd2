"""The six places. Each has a frame of water, roads and walls, and then what is built round that.

Lengths are in the site's units, and counts for the usual table. `building_factor` is the density's.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PlaceChoice, PlaceKind
from skirmish_gui.model.terrain.kinds import CROSSINGS, DWELLINGS, ROADS, WALLS, WATERCOURSES
from skirmish_gui.places import recipe_steps as steps
from skirmish_gui.places.courses import Way, oblong
from skirmish_gui.places.crossings import add_crossing
from skirmish_gui.places.details import moor
from skirmish_gui.places.enclosure import enclose
from skirmish_gui.places.land import put_land, scatter
from skirmish_gui.places.needs import Need
from skirmish_gui.places.site import YARD, Pose, Site, relative_area
from skirmish_gui.places.standing import door_of, stand_at, stand_near
from skirmish_gui.places.ways import lay_across
from skirmish_gui.places.yard_furnishing import add_hall

_STREAM = Way("stream", width=1.6, sway=26, drift=18)
_CANAL = Way("stream", width=1.7, sway=8, drift=8)
_RIVER = Way("river", width=3.4, sway=20, drift=14)
_ROAD = Way("road", width=2.2, sway=9, drift=16)
_STREET = Way("road", width=2.8, sway=3, drift=7)
TRACK = Way("road", width=1.7, sway=8, drift=14)


def _village_frame(site: Site, is_wet: bool) -> None:
    if is_wet:
        steps.water(site, _STREAM)
    steps.main_road(site, _ROAD)
    steps.side_roads(site, TRACK, count=0.7)
    steps.finish_dead_ends(site, ("shrine", "farmhouse"))


def _village(site: Site, building_factor: float) -> None:
    if site.chance(0.5) and not site.thrift:
        steps.farmyard(site)
    if not site.supply.is_shelf:  # Owned paddies need no bank, so they can wait for the houses.
        scatter(site, "paddy", count=1.2)
    wanted = max(3, site.count(5.5 * building_factor)) - len(site.of_kind(*DWELLINGS))
    steps.houses(site, "farmhouse", wanted, lengths=(4.2, 5.8), spread=5)
    if not site.of_kind("well"):
        steps.by_the_road(site, "well", count=0.8, spread=4)
    if site.chance(0.6):
        steps.wayside_shrine(site)
    scatter(site, "graves", count=0.25)
    steps.by_the_houses(site, site.rng.choice(("cart", "bales")), count=0.8)


def _town_frame(site: Site, is_wet: bool) -> None:
    if is_wet:
        steps.water(site, _CANAL, pond_chance=0)
    steps.main_road(site, _STREET, stray=1.5, is_needed=True)
    steps.side_roads(site, _STREET._replace(width=2.0), count=1.5)
    steps.finish_dead_ends(site, ("shrine", "house"))


def _town(site: Site, building_factor: float) -> None:
    inn = steps.house(site, "house", length=7.6, spread=5)
    if site.chance(0.7) and not site.supply.is_shelf:
        steps.wayside_shrine(site)
    if inn and not site.supply.is_shelf:
        put_land(site, "garden", near=door_of(inn).ahead(-9 * site.unit).at, reach=6)
    steps.by_the_road(site, "well", count=0.6, spread=8)
    wanted = max(4, site.count(10.5 * building_factor))
    steps.houses(site, "house", wanted, lengths=(3.8, 5.2), spread=1.5)
    steps.by_the_road(site, "tower", count=0.3, spread=8)
    steps.by_the_road(site, "lantern", count=1.5, spread=20)
    steps.by_the_houses(site, site.rng.choice(("cart", "bales")), count=1)
    scatter(site, "graves", count=0.5)


def _crossing_frame(site: Site, is_wet: bool) -> None:
    if is_wet and not site.of_kind(*WATERCOURSES):
        lay_across(site, _RIVER, Pose(site.focus, site.any_direction()), stray=12, over_focus=True)
    has_water = site.of_kind(*WATERCOURSES)
    if has_water and not site.of_kind(*CROSSINGS) and not site.supply.is_shelf:
        steps.main_road(site, _ROAD._replace(must_cross=True), stray=0)
    steps.main_road(site, _ROAD, stray=0)
    if bridges := site.pieces_of(*CROSSINGS):
        site.focus = complex(*bridges[0].centroid)
    elif has_water and site.of_kind(*ROADS) and site.supply.has("bridge"):
        site.flaws += 1
    steps.side_roads(site, TRACK._replace(crossing="ford"), count=0.6, extra=0 if is_wet else 2)
    if len(site.of_kind(*CROSSINGS)) == 1 and bridges and site.chance(0.7):
        for side in site.rng.sample((-1, 1), 2):
            along_river = door_of(bridges[0]).ahead(side * 10 * site.unit)
            if add_crossing(site, "ford", along_river.at, reach=4):
                break
    steps.finish_dead_ends(site, ("house", "shrine"))


def _crossing(site: Site, building_factor: float) -> None:
    if site.chance(0.4):
        moor(site, "jetty")
    if site.of_kind("jetty") or site.chance(0.3):
        moor(site, "boat")
    scatter(site, "marsh", count=0.9)
    steps.houses(site, "house", site.count(1.2 * building_factor), lengths=(4.2, 5.4), spread=3)
    steps.houses(site, "farmhouse", site.count(2 * building_factor), lengths=(4.2, 5.4), spread=10)
    steps.by_the_road(site, "lantern", count=1, spread=3)
    scatter(site, "rocks", count=1.2, near=site.focus, reach=13)


def _shrine_door(site: Site) -> Pose:
    """Stands the hall behind the focus, unless the table has one, and says where its door is."""
    if halls := site.pieces_of("shrine"):
        return door_of(halls[0])
    facings = [site.direction * 1j ** (eighths / 2) for eighths in (0, 2, 4, 6, 1, 3, 5, 7)]
    setbacks = site.rng.uniform(6, 9), 5, 11, 13
    poses = [Pose(site.focus, way).ahead(-back * site.unit) for back in setbacks for way in facings]
    hall = stand_at(
        site, "shrine", steps.out_of_the_way(site, poses), length=site.rng.uniform(7.5, 9)
    )
    return door_of(hall) if hall else poses[0]


def _shrine_frame(site: Site, is_wet: bool) -> None:
    unit = site.unit
    door = _shrine_door(site)
    road = steps.approach(site, TRACK._replace(width=1.9, drift=22), door, straight=11)
    for distance in (3.2, 10):
        on_road = steps.along_approach(site, road, door, distance)
        on_grass = [door.ahead((distance + step) * unit) for step in range(7)]
        stand_at(site, "torii", on_road or on_grass, length=3.4)
    for distance in (1.2, 7):
        on_road = steps.along_approach(site, road, door, distance)
        steps.lantern_pair(site, road, on_road or [door.ahead(distance * unit)])
    site.reserve(YARD, oblong(door.ahead(3 * unit), ahead=3 * unit, aside=1.2 * unit))
    if is_wet:
        steps.water(site, _STREAM, pond_chance=0.45)
    steps.side_roads(site, TRACK, count=0.6, outside=9)  # All come in by the torii.
    steps.finish_dead_ends(site, ("house", "shrine"))


def _shrine(site: Site, building_factor: float) -> None:
    unit = site.unit
    door = _shrine_door(site)
    put_land(site, "wood", near=door.ahead(-9 * unit).at, reach=7)
    side = site.rng.choice((-1, 1))
    put_land(site, "garden", near=door.ahead(5 * unit, aside=side * 6 * unit).at, reach=6)
    opposite_garden = door.ahead(5 * unit, aside=-side * 6 * unit).turned(side * 90)
    for _ in range(site.count(1.2 * building_factor)):
        kind = site.rng.choice(("shrine", "shrine", "house"))
        stand_near(site, kind, opposite_garden, length=4, reach=7 * site.relative_area)
    scatter(site, "graves", count=0.7, near=door.at, reach=14)
    scatter(site, "rocks", count=1.5)


def _manor_frame(site: Site, is_wet: bool) -> None:
    # A scenario may have a house and some lengths of wall. Those are then the manor.
    is_there = not site.walled and site.of_kind(*DWELLINGS) and site.of_kind(*WALLS)
    way_out = None if is_there else enclose(site)
    if site.walled and not add_hall(site, site.walled, "house") and site.supply.has("house"):
        site.flaws += 1
    if way_out:
        steps.approach(site, _ROAD, way_out, straight=3)
    else:
        steps.main_road(site, _ROAD)
    if not (site.walled or is_there):  # With no wall, the hall fronts a road.
        steps.house(site, "house", length=8, spread=2)
    if is_wet:
        steps.water(site, _STREAM)
    steps.side_roads(site, TRACK, count=1)
    steps.finish_dead_ends(site, ("shrine", "farmhouse"))


def _manor(site: Site, building_factor: float) -> None:
    steps.houses(site, "farmhouse", site.count(2.2 * building_factor), lengths=(4, 5.2), spread=12)


def _wilds_frame(site: Site, is_wet: bool) -> None:
    if is_wet:
        way = site.rng.choice((_STREAM, _STREAM, _RIVER._replace(width=2.8)))
        steps.water(site, way, pond_chance=0.45)
    if site.chance(0.55) or site.is_short or not site.of_kind(*WATERCOURSES):
        steps.main_road(site, TRACK._replace(sway=24), stray=6)
    steps.finish_dead_ends(site, ("shrine", "ruin", "tower", "farmhouse"))


def _wilds(site: Site, building_factor: float) -> None:
    put_land(site, "hill", near=site.focus, reach=11, scale=1.15)
    if site.chance(0.6 * building_factor):
        kind = site.rng.choice(("shrine", "farmhouse", "graves", "ruin"))
        stand_near(site, kind, Pose(site.focus, site.direction), length=3.8)
    scatter(site, "rocks", count=2.2, near=site.focus, reach=16 * site.relative_side)
    put_land(site, "wood", near=site.focus, reach=12)


class Recipe(NamedTuple):
    frame: Callable[[Site, bool], None]
    build: Callable[[Site, float], None]
    land: Mapping[str, float]  # the kinds that fill the rest, by their weights
    needs: tuple[Need, ...]
    water_chance: float
    trees: float
    fences: float = 0
    most_houses: float = math.inf  # With more, a shelf's spare ones would make it a village.
    roadside: tuple[str, float] = ("farmhouse", 0)  # what a new road gets, for each unit of it
    crossing: str = "bridge"  # for water that no road crosses
    showpieces: tuple[str, ...] = ()  # On a club night it gets all of these kinds.


_FARMHOUSES, _HOUSES = ("farmhouse", "house"), ("house", "farmhouse")
_WILD_LAND = "wood", "hill", "bamboo", "rocks", "marsh"
# What any place may add to hide one side more, each with its scale.
SCREENS = ("wood", 0.75), ("bamboo", 0.8), ("tree", 1), ("rocks", 1)

RECIPES: dict[PlaceKind, Recipe] = {
    "village": Recipe(
        _village_frame, _village, {"paddy": 3, "field": 3, "wood": 2.2, "bamboo": 0.7, "hill": 0.5},
        (Need(_FARMHOUSES, 3),), water_chance=0.9, trees=2, fences=1.6,
        roadside=("farmhouse", 0.09),
    ),
    "town": Recipe(
        _town_frame, _town, {"garden": 1.2, "field": 1.5, "wood": 1.6, "bamboo": 1, "paddy": 1},
        (Need(_HOUSES, 5), Need(ROADS)), water_chance=0.7, trees=3, fences=0.8,
        roadside=("house", 0.2),
    ),
    "crossing": Recipe(
        _crossing_frame, _crossing,
        {"wood": 3, "hill": 1.6, "paddy": 1.4, "field": 1.4, "marsh": 0.7},
        (), water_chance=1, trees=2, fences=0.6, most_houses=5, roadside=("farmhouse", 0.04),
    ),
    "shrine": Recipe(
        _shrine_frame, _shrine, {"wood": 3, "hill": 2.2, "bamboo": 1.4, "rocks": 0.6},
        (Need(("shrine",)), Need(("torii",))), water_chance=0.75, trees=3.5, most_houses=3,
        showpieces=("shrine",),
    ),
    "manor": Recipe(
        _manor_frame, _manor, {"paddy": 2, "field": 2.5, "wood": 2.2, "bamboo": 1, "hill": 0.6},
        (Need(_HOUSES), Need(("wall",))), water_chance=0.7, trees=2, fences=1,
        roadside=("farmhouse", 0.04), showpieces=WALLS,
    ),
    "wilds": Recipe(
        _wilds_frame, _wilds, {"wood": 4, "hill": 2.2, "marsh": 1.5, "bamboo": 1, "rocks": 1.5},
        (Need(_WILD_LAND, 3),), water_chance=0.85, trees=4, most_houses=1, crossing="ford",
    ),
}  # fmt: skip


def needs_of(choice: PlaceChoice, layout: Layout) -> list[Need]:
    """Lists what the place still needs on a table. A small one needs fewer of each."""
    recipe = RECIPES[choice.kind]
    share = min(1, relative_area(layout.table))
    needs = [need._replace(number=math.ceil(need.number * share)) for need in recipe.needs]
    if recipe.water_chance == 1 and choice.water is False:
        needs.append(Need(ROADS, must_cross=True))
    elif recipe.water_chance == 1:
        needs += [Need(("river", "stream"), must_cross=True), Need(CROSSINGS)]
    elif choice.water:
        needs.append(Need(WATERCOURSES))
    return [need.less(layout) for need in needs]
