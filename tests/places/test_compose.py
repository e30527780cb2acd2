from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.balance.fair_bounds import FairGoal, balance
from skirmish_gui.analysis.balance.matchups import matchups
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import PutPiece
from skirmish_gui.places.edits.roll_again import roll_again
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.setup.adoption import without_steps
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.storage import Saved
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.table_making import make_table
from skirmish_gui.text.board.places import lacks_text
from tests.builders import game_on, game_options, owned_block, tables_for_a_night, with_steps
from tests.places.checks import cover, faults_of, ground

SHELF = read_terrain_list(
    Path(__file__).parents[2] / "resources/examples/sectional-shelf.csv"
).pieces
TABLES = [Table(36, 36), Table(24, 24), Table(48, 36), Table(18, 18, scale=0.5), Table(72, 48)]


def composed(kind, seed=1, scenario="capture", density="usual", water=None, **options):
    options = game_options(scenario, seed=seed, **options)
    return make_table(replace(options, terrain=PlaceChoice(kind, density, water)))


def composed_round(layout, choice, seed):
    request = game_options(None, seed=seed, terrain=choice, around=without_steps(layout))
    return make_table(request)


def said(lacks):
    return lacks_text(lacks, "in").replace("\xa0", " ")


def place(*arguments, **options):
    return composed(*arguments, **options).document.layout


def assert_sound(document, reach=0.0):
    own = [move.piece.id for move in document.game.moves if isinstance(move, PutPiece)]
    assert list(faults_of(document.layout, reach, own)) == []
    assert list(audit(document)) == []
    assert stage_of(document.game).phase is Phase.READY


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_water_roads_overlap_and_reach_hold_on_any_table(kind):
    for seed in range(20):
        scenario, density = (
            ("capture", "skirmish")[seed % 2],
            ("usual", "sparse", "dense")[seed % 3],
        )
        document = composed(kind, seed, scenario, density, table=TABLES[seed % 5]).document
        assert_sound(document)
        assert 0.24 < cover(document.layout) < 0.52
    assert decode(encode(Saved(document))).document == document


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_a_shelf_gives_only_what_is_owned_at_its_true_size(kind):
    stock = Counter({(owned.name, owned.outline): owned.quantity for owned in SHELF})
    for seed in range(12):
        document = composed(kind, seed, table=TABLES[seed % 3], collection=SHELF).document
        assert_sound(document, reach=1.0)
        assert not Counter((p.owned, p.outline) for p in document.layout.pieces) - stock


@pytest.mark.parametrize("scenario", list(built_in())[2:])
def test_a_place_serves_any_scenario(scenario):
    for seed, kind in enumerate(PLACE_KINDS):
        document = composed(kind, seed, scenario).document
        assert_sound(document)
        assert cover(document.layout) > 0.2


def test_a_place_keeps_the_distances_of_the_terrain_that_it_stands_for():
    scenario = with_steps(
        'put="piece", id="hut", kind="house", size=[4,3], within={centre=0}',
        'put="terrain", id="land", beyond={hut=4}',
        'put="marker", within={north=3}, beyond={land=3}',
    )
    for seed, kind in enumerate(PLACE_KINDS):
        layout = place(kind, seed, scenario)
        (hut,) = (piece for piece in layout.pieces if piece.step == 0)
        land = shapely.union_all([piece.polygon for piece in layout.pieces if piece is not hut])
        assert land.distance(hut.polygon) >= 4
        assert land.distance(shapely.Point(layout.objective)) >= 3


@pytest.mark.parametrize(
    ("kind", "wanted"),
    [
        ("village", {"farmhouse", "road", "paddy", "stream"}),
        ("town", {"house", "road"}),
        ("crossing", {"river", "bridge", "road"}),
        ("shrine", {"shrine", "torii", "road"}),
        ("manor", {"house", "wall", "gate", "road"}),
        ("wilds", {"wood", "hill"}),
    ],
)
def test_each_place_has_what_makes_it_one(kind, wanted):
    for seed in range(8):
        assert wanted <= {piece.kind for piece in place(kind, seed, water=True).pieces}
    assert ground(place(kind, water=False), "stream", "river", "pond", "paddy", "marsh").is_empty


def test_houses_front_their_street_and_paddies_lie_by_water():
    for seed in range(8):
        town, village = place("town", seed), place("village", seed, water=True)
        for house in (piece for piece in town.pieces if piece.kind == "house"):
            ahead = shapely.Point(house.shifted(*turn((0, 4.5), house.angle)).centroid)
            look = shapely.LineString([house.centroid, ahead.coords[0]])
            assert look.dwithin(ground(town, "road"), 0.5)
        for block in shapely.get_parts(ground(village, "paddy").buffer(0.45)):
            assert block.dwithin(ground(village, "stream", "pond"), 0.5)


def test_a_seed_gives_one_place_and_two_seeds_differ_in_plan():
    assert place("village", 3) == place("village", 3)
    roads = [ground(place("village", seed), "road") for seed in range(8)]
    assert max((a & b).area / (a | b).area for a, b in combinations(roads, 2)) < 0.5


def test_density_orders_the_cover():
    sparse, usual, dense = (
        cover(place("wilds", density=each)) for each in ("sparse", "usual", "dense")
    )
    assert sparse < usual < dense


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_a_fair_place_is_even_and_still_a_place(kind):
    document, _, _, reported = composed(kind, 5, fair=True)
    layout = document.layout
    assert reported.fair and reported == balance(layout, FairGoal(layout, matchups(layout)))
    assert_sound(document)
    assert cover(layout) > 0.24


def test_a_run_that_cannot_be_finished_is_left_out_and_counted():
    shelf = (owned_block("Reach", 12, 3, "river"), owned_block("Hut", 4, 3, quantity=3))
    document, lacks, *_ = composed("crossing", collection=shelf)
    assert {piece.kind for piece in document.layout.pieces} == {"house"}
    assert said(lacks) == "Your terrain lacks: 2 × river (12″), 1 × bridge (5″)."


def test_three_foot_long_straights_cross_a_yard_of_table():
    shelf = (owned_block("Reach", 12, 3, "river", quantity=3),)
    layout = place("crossing", collection=shelf)
    assert len(layout.pieces) == 3 and list(faults_of(layout, 1.0)) == []


def test_a_nights_tables_share_one_shelf():
    options = game_options(seed=1, collection=SHELF)
    tables = tables_for_a_night(replace(options, terrain=PlaceChoice("village")), 3)
    used = Counter(piece.owned for each in tables for piece in each.layout.pieces)
    assert not used - Counter({owned.name: owned.quantity for owned in SHELF})
    assert all(ground(each.layout, "farmhouse", "house").area for each in tables)


def test_locked_pieces_stay_and_the_rest_is_composed_round_them():
    layout = place("village", water=True)
    kept = [
        replace(p, locked=True, step=None)
        for p in layout.pieces
        if p.kind in ("stream", "pond", "farmhouse")
    ]
    again = composed_round(layout.with_pieces(*kept), layout.place, 9).document.layout
    assert set(kept) < set(again.pieces) and not set(layout.pieces) & set(again.pieces)
    assert list(faults_of(again)) == []


@pytest.mark.parametrize("kind", ["farmhouse", "wood", "tree"])
def test_one_piece_is_rolled_again_where_it_stood(kind):
    layout = place("village")
    old = next(piece for piece in layout.pieces if piece.kind == kind)
    again = roll_again(layout, {old.id}, 1, ())
    (new,) = set(again.pieces) - set(layout.pieces)
    assert set(layout.pieces) - set(again.pieces) == {old}
    assert new.kind == kind and new.polygon.dwithin(old.polygon, 3)
    assert list(faults_of(again)) == []


def test_an_area_is_rolled_again_round_its_roads_and_water():
    layout = place("village", water=True)
    ids = {
        piece.id for piece in layout.pieces if piece.polygon.intersects(shapely.box(0, 0, 20, 36))
    }
    again = roll_again(layout, ids, 1, ())
    gone = set(layout.pieces) - set(again.pieces)
    assert len(gone) > 3 and all(p.id in ids and p.kind not in ("road", "stream") for p in gone)
    assert list(faults_of(again)) == []


def test_a_river_is_rolled_again_with_its_bridge_and_a_locked_one_is_not():
    layout = place("crossing", scenario="skirmish", density="sparse")
    layout = layout.without(
        *(p.id for p in layout.pieces if p.kind not in ("river", "road", "bridge"))
    )
    river = next(piece for piece in layout.pieces if piece.kind == "river")
    again = roll_again(layout, {river.id}, 1, ())
    assert not ground(again, "river").equals(river.polygon) and list(faults_of(again)) == []
    with pytest.raises(Refusal):
        roll_again(layout.with_pieces(replace(river, locked=True)), {river.id}, 1, ())


@pytest.mark.parametrize(("length", "count", "side"), [(8, 9, 36), (10, 4, 36), (12, 4, 40)])
def test_straights_that_are_too_long_cross_at_a_slant(length, count, side):
    shelf = (owned_block("Reach", length, 3, "river", quantity=count),)
    for seed in range(8):
        layout = place("crossing", seed, "skirmish", collection=shelf, table=Table(side, side))
        assert layout.pieces and list(faults_of(layout, 1.0)) == []


@pytest.mark.parametrize("kind", ["manor", "crossing", "town", "shrine"])
@pytest.mark.parametrize("count", [0, 2, 5])
def test_what_is_said_to_be_lacking_is_enough(kind, count):
    shelf = (
        owned_block("Wall", 6, 0.5, "wall", quantity=count),
        owned_block("Reach", 5, 3, "river", quantity=count),
        owned_block("Hut", 4, 3, quantity=count),
    )
    lacks = composed(kind, collection=shelf).lacks
    assert lacks
    assert not composed(kind, collection=shelf + tuple(lack.pieces for lack in lacks)).lacks


def test_what_found_no_room_is_said():
    made = composed("manor", scenario="crossing", table=Table(24, 24))
    assert said(made.lacks) == "There was no room for: wall."


def test_water_that_was_asked_for_is_there_or_is_said_to_be_lacking():
    dry = tuple(each for each in SHELF if each.kind not in ("stream", "river"))
    for seed in range(8):
        made = composed("manor", seed, water=True, collection=SHELF)
        assert not ground(made.document.layout, "stream", "river").is_empty and not made.lacks
    assert "stream" in said(composed("manor", water=True, collection=dry).lacks)
    assert not composed("manor", collection=dry).lacks


def test_terrain_rolled_round_what_is_left_of_a_place_keeps_the_house_rules():
    layout = replace(place("village"), house_rules=HouseRules(edge_gap=2))
    rolled = finish(game_on(layout, game_options("capture", seed=1), roll_the_rest=True)).layout
    assert rolled.place is None
    assert min(p.polygon.distance(rolled.table.polygon.exterior) for p in rolled.pieces) > 1.999


def test_a_crossing_from_a_shelf_has_its_bridge():
    for seed in range(616, 624):
        assert not ground(place("crossing", seed, collection=SHELF), "bridge").is_empty


def test_composing_prepares_no_shape_that_other_threads_share():
    layout = composed("village").document.layout
    locked = tuple(replace(piece, locked=True) for piece in layout.pieces[:3])
    again = composed_round(replace(layout, pieces=locked), PlaceChoice("wilds"), 2)
    shared = [layout.table.polygon, *map(layout.geometry, layout.regions)]
    shared += [piece.polygon for piece in (*layout.pieces, *again.document.layout.pieces)]
    assert len(shared) > 20
    assert not shapely.is_prepared(shared).any()
