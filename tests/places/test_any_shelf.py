"""What must hold of a place from any plausible shelf, judged from its outlines and the shelf."""

import os
from collections import Counter
from functools import cache

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.rules.audit import audit
from skirmish_gui.table_making import make_table
from tests.builders import game_options, owned_block, typical_shelf
from tests.places.checks import SPANS, WATER, edge_contacts, faults_of, ground, stretches
from tests.places.shelves import made_up_shelf

SHELVES = int(os.environ.get("SKIRMISH_SHELVES", 210))
BATCHES = 7
HALF_A_POSTERN = 1.9
HOUSES = {"house", "farmhouse"}


def shelves(batch):
    """Each with a seed and a table of 24, 36 or 48 inches."""
    for seed in range(batch, SHELVES, BATCHES):
        side = (24, 36, 48)[seed % 3]
        yield seed, made_up_shelf(1000 + seed), Table(side, side)


@cache
def made(seed, shelf, table, terrain):
    scenario = ("skirmish", "capture")[seed // 3 % 2]
    request = game_options(scenario, seed=seed, table=table, collection=shelf, terrain=terrain)
    result = make_table(request)
    layout = result.document.layout
    stock = Counter({(owned.name, owned.outline): owned.quantity for owned in shelf})
    assert not Counter((piece.owned, piece.outline) for piece in layout.pieces) - stock, seed
    assert list(audit(result.document)) == [], seed
    assert list(faults_of(layout, reach=1.0)) == [], seed
    return result


def owned(shelf, *kinds):
    return [each for each in shelf if each.kind in kinds for _ in range(each.quantity)]


def straight_inches(shelf, *kinds):
    return sum(each.sides[0] for each in owned(shelf, *kinds) if each.shape == "rectangle")


def is_crossed_if_it_can_be(layout, shelf):
    widths = [each.sides[1] for each in owned(shelf, *WATER)]
    divides = any(edge_contacts(layout, water, 1.0) > 1 for water in stretches(layout, *WATER))
    if not divides or not any(each.sides[0] >= max(widths) for each in owned(shelf, *SPANS)):
        return True
    water = ground(layout, *WATER).buffer(0.01).buffer(-0.03)
    return len(shapely.get_parts(water - ground(layout, *SPANS))) > len(shapely.get_parts(water))


def walls_round_a_house(layout):
    """Counts the stretches of wall that close round one, with no gap wider than a postern."""
    table = layout.table.polygon
    walls = ground(layout, "wall", "gate", "torii")
    for core in shapely.get_parts(table - walls.buffer(HALF_A_POSTERN)):
        yard = core.buffer(HALF_A_POSTERN + 0.2)
        is_walled = (yard & walls.buffer(0.3)).area > 0.12 * yard.length
        if is_walled and core.area < table.area / 2 and core.intersects(ground(layout, *HOUSES)):
            solid = shapely.get_parts(walls.buffer(0.1))
            around = [part for part in solid if part.intersects(yard)]
            return len(around)
    return None


@pytest.mark.parametrize("batch", range(BATCHES))
def test_a_crossing_has_its_water_and_its_bridge(batch):
    for seed, shelf, table in shelves(batch):
        result = made(seed, shelf, table, PlaceChoice("crossing"))
        layout = result.document.layout
        assert is_crossed_if_it_can_be(layout, shelf), seed
        lacking = {lack.pieces.kind for lack in result.lacks}
        assert lacking & WATER or not ground(layout, *WATER).is_empty, seed
        assert all(lack.why == "not owned" for lack in result.lacks), seed


@pytest.mark.parametrize("batch", range(BATCHES))
def test_a_manor_is_closed_but_for_its_gate_and_a_postern(batch):
    for seed, shelf, table in shelves(batch):
        result = made(seed, shelf, table, PlaceChoice("manor"))
        layout = result.document.layout
        assert is_crossed_if_it_can_be(layout, shelf), seed
        if not result.lacks:
            has_a_gate = not ground(layout, "gate").is_empty
            assert walls_round_a_house(layout) in ((1,) if has_a_gate else (1, 2)), seed
        has_a_small_house = any(each.sides[0] < 6 for each in owned(shelf, *HOUSES))
        if straight_inches(shelf, "wall") >= 56 and has_a_small_house and table.width > 24:
            assert not result.lacks, seed


@pytest.mark.parametrize("batch", range(BATCHES))
def test_a_village_has_its_houses(batch):
    for seed, shelf, table in shelves(batch):
        result = made(seed, shelf, table, PlaceChoice("village"))
        layout = result.document.layout
        assert is_crossed_if_it_can_be(layout, shelf), seed
        areas = sorted(each.footprint.polygon.area for each in owned(shelf, *HOUSES))[:3]
        houses = sum(piece.kind in HOUSES for piece in layout.pieces)
        if sum(areas) < table.polygon.area / 5:
            assert houses >= len(areas), seed
        assert (houses >= 3) == (not result.lacks), seed


@pytest.mark.parametrize("batch", range(BATCHES))
def test_any_place_lacks_nothing_if_the_shelf_has_houses_or_woods(batch):
    for seed, shelf, table in shelves(batch):
        result = made(seed, shelf, table, AnyPlace())
        assert is_crossed_if_it_can_be(result.document.layout, shelf), seed
        modest = [each for each in shelf if each.sides[0] < table.width / 3.5]
        if len(owned(modest, *HOUSES)) >= 3 or len(owned(modest, "wood", "hill", "bamboo")) >= 3:
            assert not result.lacks, seed


def test_any_place_passes_over_one_that_has_no_room_round_the_scenario():
    def cramped(terrain_of):
        asked = (
            game_options("night-raid", seed=seed, table=Table(24, 24), terrain=terrain_of(seed))
            for seed in range(6)
        )
        tables = (make_table(replace(each, collection=typical_shelf())) for each in asked)
        return sum(any(lack.why == "no room" for lack in each.lacks) for each in tables)

    assert cramped(lambda _: AnyPlace()) < cramped(lambda seed: PlaceChoice(PLACE_KINDS[seed]))


@pytest.mark.parametrize("seed", [18, 48, 78])
def test_any_place_tries_every_place_before_it_reports_no_room(seed):
    asked = game_options("defence", seed=seed, table=Table(24, 24), terrain=AnyPlace())
    lacks = make_table(replace(asked, collection=typical_shelf())).lacks
    assert all(lack.why != "no room" for lack in lacks)


def test_no_wood_is_printed_while_an_owned_one_is_left_in_the_box():
    shelf = (owned_block("Pines", 6, 4, "wood", quantity=2), owned_block("Knoll", 7, 5, "hill"))
    for seed in range(25):
        asked = game_options(seed=seed, table=Table(24, 24), terrain=PlaceChoice("wilds"))
        pieces = make_table(replace(asked, collection=shelf, top_up=True)).document.layout.pieces
        if any(piece.paper and piece.kind == "wood" for piece in pieces):
            assert sum(piece.owned == "Pines" for piece in pieces) == 2, seed
