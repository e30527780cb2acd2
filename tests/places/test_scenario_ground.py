"""A place keeps the distances of the scenario whose terrain it stands for."""

from itertools import combinations
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.places.enclosure import yard_that_is_there
from skirmish_gui.places.site import Site
from skirmish_gui.places.task import is_cramped
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.setup.autoplay import set_up_in_full
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.table_making import make_table
from tests.builders import composed, game_options, with_steps
from tests.places.checks import FLAT, cover, ground


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_nothing_is_built_on_ground_that_is_kept_clear(generate, kind):
    layout = generate(kind, 'put="clear", at=[15, 18], radius=9', 'put="terrain"')
    clear = shapely.Point(15, 18).buffer(8.99)
    assert [piece.kind for piece in layout.pieces if piece.polygon.intersects(clear)] == []
    assert cover(layout) > 0.15


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_not_even_a_road_or_a_stream_crosses_a_small_clearing(generate, kind):
    steps = 'put="clear", within={centre=4}', 'put="terrain"'
    layout = generate(f"{kind} --seed 2 --water yes", *steps)
    clear = shapely.Point(18, 18).buffer(3.99)
    assert [piece.kind for piece in layout.pieces if piece.polygon.intersects(clear)] == []


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_pieces_keep_the_gap_that_the_scenario_asks_between_them(generate, kind):
    layout = generate(kind, 'put="terrain", id="land", beyond={land=3}')
    joined = {*FLAT, "torii", "gate", "wall", "boat", "jetty"}  # these meet by their nature
    pairs = [(a, b) for a, b in combinations(layout.pieces, 2) if not {a.kind, b.kind} <= joined]
    assert len(pairs) > 10
    assert [(a.kind, b.kind) for a, b in pairs if a.polygon.distance(b.polygon) < 3] == []


@pytest.mark.parametrize("kind", ["village", "wilds"])
def test_terrain_that_keeps_away_from_the_enemys_home_may_stand_by_its_own(generate, kind):
    zone = 'put="zone", within={home=0}'
    terrain = 'put="terrain", by="A", within={home=24}, beyond={"enemy home"=14}'
    layout = generate(kind, 'put="homes"', zone, terrain)
    own, enemys = layout.zones.values()
    assert min(piece.polygon.distance(enemys) for piece in layout.pieces) >= 14
    assert min(piece.polygon.distance(own) for piece in layout.pieces) < 5


def test_where_each_side_has_its_own_distances_a_piece_keeps_either_sides(generate):
    terrain = 'put="terrain", beyond={home=20}'
    layout = generate("wilds --water no", 'put="homes"', 'put="zone", within={home=0}', terrain)
    far_from = [
        [p.polygon.distance(home) >= 20 for p in layout.pieces] for home in layout.zones.values()
    ]
    assert all(map(any, far_from))
    assert all(map(any, zip(*far_from, strict=True)))


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_only_roads_and_water_enter_a_zone_or_come_up_to_a_marker(generate, kind):
    steps = (
        'put="marker", at=[12, 14]',
        'put="terrain"',
        'put="homes"',
        'put="zone", within={home=4}',
    )
    layout = generate(kind, *steps)
    kept = shapely.union_all([*layout.zones.values(), shapely.Point(12, 14).buffer(1)])
    assert {piece.kind for piece in layout.pieces if piece.polygon.intersects(kept)} <= FLAT


def test_a_zone_of_more_than_a_sixth_of_the_table_has_terrain_in_it(generate):
    layout = generate("wilds", 'put="terrain"', 'put="homes"', 'put="zone", within={home=12}')
    assert all(ground(layout, "wood", "hill").intersects(zone) for zone in layout.zones.values())


def test_roads_lead_to_both_ends_of_a_scenarios_own_bridge_which_lies_on_top(generate):
    river = 'put="piece", id="river", kind="river", across=["west", "east"]'
    bridge = 'put="piece", kind="bridge", within={river=0, centre=4}'
    for seed in range(3):
        layout = generate(f"village --seed {seed}", river, bridge, 'put="terrain"')
        (own,) = (piece for piece in layout.pieces if piece.step == 1)
        ends = shapely.get_parts(own.polygon - ground(layout, "river"))
        assert ground(layout, "road").dwithin(ends, 0.2).tolist() == [True, True]
        assert [p for p in layout.pieces if p.polygon.intersects(own.polygon)][-1] == own


@pytest.mark.parametrize("kind", ["village", "crossing", "town"])
def test_a_road_comes_up_to_a_bridge_that_other_terrain_must_keep_away_from(kind):
    document = composed(game_options("crossing", seed=1), AnyPlace().of_kind(kind)).document
    layout = document.layout
    (bridge,) = (piece.polygon for piece in layout.pieces if piece.step == 1)
    near = [p for p in layout.pieces if p.composed and p.polygon.dwithin(bridge, 2.99)]
    assert [piece.kind for piece in near] == ["road", "road"]
    assert all(piece.polygon.dwithin(bridge, 0.2) for piece in near)
    assert not list(audit(document))


def test_an_optional_piece_that_never_fits_does_not_cost_the_place():
    scenario = with_steps(
        'put="homes", from=["corners"], rolled=true',
        'put="piece", id="r", kind="road", by="in turn", one_in="quarters", beyond={r=7}',
        'put="piece", kind="river", across=["east", "south"], width=4, optional=true, '
        'within={east=2, "long edges"=6}, beyond={"short edges"=7, west=6, impassable=1}',
        'put="piece", kind="wall", count="d3", within={"short edges"=1}',
    )
    layout = composed(game_options(scenario, seed=1), AnyPlace()).document.layout
    assert {piece.step for piece in layout.pieces} >= {1, 3}


@pytest.mark.parametrize(
    ("step", "cramped"),
    [
        ('put="terrain", beyond={centre=6}', False),
        ('put="terrain", within={centre=6}', True),
        ('put="area", within={centre=17}, beyond={impassable=1}', True),
    ],
)
def test_a_scenario_that_leaves_no_ground_for_houses_is_known(step, cramped):
    request = game_options(with_steps(step), seed=1, terrain=AnyPlace().of_kind("village"))
    assert is_cramped(set_up_in_full(new_game(request))) == cramped


@pytest.mark.parametrize("shelf", [None, ()], ids=["drawn", "paper"])
@pytest.mark.parametrize("seed", range(3))
def test_a_manor_has_its_walls_on_the_bank_of_a_scenarios_river(seed, shelf):
    asked = game_options("crossing", seed=seed, terrain=PlaceChoice("manor"), table=Table(48, 36))
    made = make_table(replace(asked, collection=shelf, top_up=shelf is not None))
    assert made.lacks == ()
    assert yard_that_is_there(Site(made.document.layout, Random(0)))
