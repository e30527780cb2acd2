"""Follows a recipe: first its frame, and then its buildings, its land and what a shelf has over."""

from collections.abc import Callable

from skirmish_gui.model.board.place import Density, PlaceChoice
from skirmish_gui.model.terrain.kinds import (
    BARRIERS,
    BUILDINGS,
    CROSSINGS,
    DWELLINGS,
    KINDS,
    LAND,
    ROADS,
    WALLS,
    WATERCOURSES,
    WETLAND,
    kinds_with,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places import recipe_steps as steps
from skirmish_gui.places.details import add_border, moor
from skirmish_gui.places.enclosure import GATE, yard_that_is_there
from skirmish_gui.places.land import fill_land, put_land, scatter
from skirmish_gui.places.paper import paper_land
from skirmish_gui.places.recipes import RECIPES, TRACK, Recipe
from skirmish_gui.places.site import OPEN_WATER, Site
from skirmish_gui.places.standing import stand_beside
from skirmish_gui.places.yard_furnishing import furnish

COVER: dict[Density, float] = {"sparse": 0.29, "usual": 0.42, "dense": 0.47}
LEAST_COVER = 0.25
_LEFT_FOR_TREES = 0.02  # of the cover, for them and the fences
_BUILDING_FACTORS: dict[Density, float] = {"sparse": 0.7, "usual": 1.0, "dense": 1.35}
_USUAL_FRAME = 0.16  # of the table, that roads and houses cover

# A piece of each kind is of use only on a table that has one of these.
GOES_WITH: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(ROADS, ROADS),
    **dict.fromkeys(WATERCOURSES + CROSSINGS, WATERCOURSES),
    **dict.fromkeys(kinds_with("vessel", "landing"), OPEN_WATER),
    **dict.fromkeys(kinds_with("clutter", "fixture"), BUILDINGS + ROADS),
    **{kind: WALLS if KINDS[kind].in_wall else ("shrine",) for kind in kinds_with("gateway")},
}


def _runs_out(site: Site, recipe: Recipe, cover: float) -> bool:
    """Says whether a shelf has too little of the recipe's land to reach a cover."""
    land = site.supply.area(*recipe.land) / site.table.polygon.area
    return site.supply.is_shelf and max(site.covered, _USUAL_FRAME) + land < cover


def lay_frame(site: Site, choice: PlaceChoice) -> None:
    recipe = RECIPES[choice.kind]
    site.is_short = _runs_out(site, recipe, COVER[choice.density])
    is_bare_if_dry = _runs_out(site, recipe, LEAST_COVER)
    is_wet = site.chance(recipe.water_chance) or is_bare_if_dry
    # On a sketch it is for the user to say where water goes, unless the place is made of it.
    is_wet = is_wet and (recipe.water_chance == 1 or not (site.thrift or site.layout.fills_in))
    site.walled = yard = yard_that_is_there(site)
    recipe.frame(site, is_wet if choice.water is None else choice.water)
    if yard:
        steps.paths_to_gates(site, TRACK, yard, site.pieces_of(GATE))
        steps.finish_dead_ends(site, DWELLINGS)
    steps.cross_the_water(site, recipe.crossing)


def _spare_buildings(site: Site, recipe: Recipe, cover: float) -> None:
    while site.covered < cover and len(site.of_kind(*DWELLINGS)) < recipe.most_houses:
        if not steps.house(site, DWELLINGS[0], length=None, spread=8):
            break
    if not site.of_kind("shrine") and site.supply.has("shrine"):
        steps.wayside_shrine(site)
    for kind in ("shrine", "tower"):
        for _ in range(min(site.supply.count(kind), site.count(2))):
            if len(site.of_kind(*BUILDINGS)) <= recipe.most_houses:
                steps.house(site, kind, length=None, spread=20)


def _spare_details(site: Site, cover: float) -> None:
    def add_spares(kind: str, add: Callable[[Site, str], Piece | None], most: float) -> None:
        for _ in range(min(site.supply.count(kind), site.count(most))):
            if not add(site, kind):
                return

    def by_a_building(site: Site, kind: str) -> Piece | None:
        beside = site.of_kind(*BUILDINGS) or site.of_kind(*ROADS)
        return stand_beside(site, kind, beside, site.focus, spread=20)

    for kind in kinds_with("landing", "vessel"):
        add_spares(kind, moor, most=1)
    for kind in BARRIERS:
        add_spares(kind, add_border, most=3)
    for kind in ("ruin", "other", *kinds_with("plant")):
        add_spares(
            kind, lambda site, kind: put_land(site, kind) if site.covered < cover else None, most=12
        )
    for kind in kinds_with("clutter", "fixture"):
        add_spares(kind, by_a_building, most=5)


def fill(site: Site, choice: PlaceChoice, *, top_up: bool) -> None:
    """Adds all but the frame. With `top_up`, paper land makes up the least cover."""
    recipe, cover = RECIPES[choice.kind], COVER[choice.density]
    if site.walled:
        furnish(site, site.walled)
    recipe.build(site, _BUILDING_FACTORS[choice.density])
    if site.is_short:
        _spare_buildings(site, recipe, cover)
    fill_land(site, recipe.land, cover - _LEFT_FOR_TREES)
    if site.supply.is_shelf:
        fill_land(site, dict.fromkeys(LAND, 1), cover - _LEFT_FOR_TREES)
    for _ in range(site.count(recipe.fences)):
        add_border(site, "fence")
    scatter(site, "tree", count=recipe.trees)
    if site.is_short:
        _spare_details(site, cover)
    if top_up and site.covered < LEAST_COVER:
        is_dry = choice.water is False
        land = {
            kind: weight for kind, weight in recipe.land.items() if not (is_dry and kind in WETLAND)
        }
        site.supply.add(paper := paper_land(land, site.table))
        fill_land(site, land, LEAST_COVER)
        site.supply.withdraw(paper)
