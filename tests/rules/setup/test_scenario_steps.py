import math
import tomllib
from collections import Counter
from random import Random

import pytest
import shapely
import tomli_w
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.region import Border, Circle, Marker, Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import ChooseHome, EndTurn, LeaveOut, Nudge, PlacePiece, PutMarker
from skirmish_gui.rules import dice
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import faults, play
from skirmish_gui.rules.setup.autoplay import finish, next_move, set_up_in_full
from skirmish_gui.rules.setup.from_layout import scenario_from
from skirmish_gui.rules.setup.new_game import EnterRoll, new_game, table_for
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.storage import Saved
from skirmish_gui.storage.description import description
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.storage.scenario_file import built_in, decode_scenario, encode_scenario
from skirmish_gui.table_making import make_table
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import (
    LANTERNS,
    begun,
    block,
    causes,
    game_on,
    game_options,
    layout_of,
    owned_block,
    set_up,
    with_steps,
    written,
)
from tests.rules.random_player import fought_at_random, set_up_at_random
from tests.rules.random_scenarios import broken_distances, random_scenario

FOUR = 'sides = ["A", "B", "C", "D"]\nleast_sides = 2'
TWO = 'sides = ["A", "B"]'


def assert_sound(document):
    assert stage_of(document.game).phase is Phase.READY
    assert list(audit(document)) == []
    assert decode(encode(Saved(document))).document == document


@pytest.mark.parametrize("name", built_in())
@pytest.mark.parametrize("table", [None, Table(48, 36), Table(50 / 2.54, 50 / 2.54, scale=0.5)])
def test_each_built_in_scenario_is_set_up_whole(name, table):
    for seed in range(3):
        document = set_up(name, seed=seed, table=table)
        assert_sound(document)
        assert list(document.layout.zones) == list(document.game.sides)
        assert not any(isinstance(move, LeaveOut) for move in document.game.moves)


@pytest.mark.parametrize("name", list(built_in())[2:])
def test_players_who_try_anything_still_end_with_a_legal_game(name):
    *_, ready = set_up_at_random(new_game(game_options(name, seed=5)), 5)
    assert_sound(ready)
    assert_sound(fought_at_random(ready, 5)[-1])


@pytest.mark.parametrize("seed", range(8))
def test_the_lanterns_keep_every_distance(seed):
    document = set_up(written(LANTERNS), seed=seed)
    described = description(document)
    assert list(broken_distances(tomllib.loads(LANTERNS)["steps"], described)) == []
    lanterns = [each["player"] for each in described["placed"] if each["put"] == "marker"]
    first = dice.winner(document.game, "first")
    assert lanterns == [first, 1 - first, first, 1 - first][: dice.count_of(document.game, 2)]
    assert [each["player"] for each in described["placed"] if each["put"] == "exit"] == [1]
    assert (document.layout.pieces[0].footprint.length) == pytest.approx(7, abs=0.02)


def test_any_scenario_that_is_read_is_set_up_legally_or_names_its_step():
    outcomes = Counter()
    for seed in range(60):
        fields = random_scenario(Random(seed))
        scenario = decode_scenario(tomli_w.dumps(fields).encode())
        try:
            document = set_up(scenario, seed=seed)
        except Refusal as refusal:
            assert refusal.faults[0].cause is Rule.IN_STEP
            outcomes["refused"] += 1
            document = finish(new_game(game_options(scenario, seed=seed)))
        else:
            outcomes["set up"] += 1
        assert list(broken_distances(fields["steps"], description(document))) == [], seed
        assert_sound(document)
    assert min(outcomes["set up"], outcomes["refused"]) >= 10


@pytest.mark.parametrize(
    ("at", "told"),
    [
        ((18, 6), "Rice must be within 9″ of the centre, and is 12″ away."),
        ((17, 18), "Rice must be at least 4″ from any rice, and is 1″ away."),
        ((18, 9), None),
    ],
)
def test_an_illegal_marker_says_which_distance_it_breaks(at, told):
    step = 'put="marker", id="rice", by="A", count=2, within={centre=9}, beyond={rice=4}'
    document = play(begun(with_steps(step, head=TWO)), PutMarker(0, (18, 18)))
    assert [explain(fault) for fault in faults(document, PutMarker(0, at))] == [told] * bool(told)
    assert causes(document, PutMarker(1, (18, 9))) == [Rule.NOT_YOUR_TURN]


def test_terrain_keeps_its_steps_distances_when_placed_and_when_nudged():
    scenario = with_steps('put="terrain", count=1, beyond={north=12}')
    document = begun(scenario)
    (piece,), mover = document.game.dealt, stage_of(document.game).player
    assert causes(document, PlacePiece(mover, piece.id, (18, 6), 0)) == [Rule.TOO_NEAR]
    document = play(play(document, PlacePiece(mover, piece.id, (18, 16), 0)), EndTurn(mover))
    assert causes(document, Nudge(1 - mover, piece.id, (18, 11))) == [Rule.TOO_NEAR]


CROWDED = 'put="marker", id="m", by="in turn", count=3, within={centre=4}, beyond={m=6}'


def test_the_program_leaves_room_and_a_player_who_has_not_may_leave_the_rest_out():
    start = begun(with_steps(CROWDED))
    first = stage_of(start.game).player
    assert len(finish(start).layout.markers) == 3
    assert causes(start, LeaveOut(first)) == [Rule.ROOM_LEFT]
    stuck = play(start, PutMarker(first, (18, 18)))
    assert next_move(stuck) == LeaveOut(1 - first)
    assert_sound(finish(stuck))


@pytest.mark.parametrize(("count", "apart"), [(4, 36), (5, 25), (9, 17)])
def test_markers_that_only_just_fit_are_all_put(count, apart):
    scenario = with_steps(f'put="marker", id="m", count={count}, beyond={{m={apart}}}')
    assert [len(set_up(scenario, seed=seed).layout.markers) for seed in range(3)] == [count] * 3


@pytest.mark.parametrize("seed", range(4))
def test_terrain_leaves_room_for_a_piece_that_comes_after_it(seed):
    later = 'put="piece", kind="house", size=[12, 10], within={centre=0}'
    document = set_up(with_steps('put="terrain", count=6', later), seed=seed)
    assert document.layout.pieces[-1].centroid == pytest.approx((18, 18))


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ('put="marker", within={north=2, south=2}', "is within 2″ of the south edge"),
        ('put="zone", beyond={edges=19}', "is 19″ or more from any edge"),
        ('put="marker", id="m", count=6, beyond={m=60}', "keep all 6 at least 60″ apart"),
        ('put="piece", kind="hill", size=[60, 40]', "does not fit"),
    ],
)
def test_a_scenario_that_cannot_fit_names_the_step_and_the_reason(step, told):
    with pytest.raises(Refusal) as caught:
        set_up(with_steps('put="homes"', step), seed=1)
    message = explain_all(caught.value)
    assert message.startswith("Step 2 (")
    assert told in message


def test_the_audit_finds_a_step_that_was_broken():
    document = set_up(with_steps('put="marker", id="idol", within={centre=3}'), seed=1)
    moves = (document.game.moves[0], PutMarker(None, (1, 1)))
    moved = replace(
        document.layout, markers=(replace(document.layout.markers[0], position=(1, 1)),)
    )
    (fault,) = audit(replace(document, layout=moved, game=replace(document.game, moves=moves)))
    assert explain(fault).startswith("Step 1 (idol): Idol must be within 3″ of the centre")


@pytest.mark.parametrize(
    ("distances", "area"),
    [
        ("within={home=0}", 0),
        ('within={"own half"=0}, beyond={midline=6}', 36 * 12),
        ('within={"unused homes"=1}', 72),
        ('within={"west-east line"=2}', 144),
        ("within={centre=6}, beyond={centre=3}", math.pi * 27),
        ("outline=[[0, 0], [10, 0], [0, 10]]", 50),
    ],
)
def test_a_zone_is_every_point_that_keeps_its_distances(distances, area):
    zones = set_up(with_steps('put="homes"', f'put="zone", {distances}'), seed=1).layout.zones
    assert [zone.area for zone in zones.values()] == pytest.approx([area] * 2, abs=0.1)
    assert all(zone.length for zone in zones.values())


@pytest.mark.parametrize("seed", range(4))
def test_a_river_parts_the_banks_and_the_bridge_joins_them(seed):
    layout = set_up("crossing", seed=seed).layout
    river, bridge = layout.pieces[:2]
    banks = layout.table.polygon.difference(river.polygon.buffer(0.001)).geoms
    assert [bank.intersects(bridge.polygon) for bank in banks] == [True, True]
    owners = [[bank.intersects(zone) for zone in layout.zones.values()] for bank in banks]
    assert sorted(owners) == [[False, True], [True, False]]


def test_four_sides_place_nudge_and_take_homes_in_the_order_of_their_roll_offs():
    scenario = with_steps('put="terrain", count=12', 'put="homes"', head=FOUR)
    document = new_game(game_options(scenario, seed=1, table=Table(72, 72)))
    document = play(document, EnterRoll("first", (2, 5, 2, 1, 3, 6)))
    assert dice.order(document.game, "first") == [1, 2, 0, 3]
    moves = finish(document).game.moves
    assert [move.player for move in moves if isinstance(move, PlacePiece)][::3] == [1, 2, 0, 3]
    assert [move.player for move in moves if isinstance(move, EndTurn)][2::2] == [2, 0, 3, 1]
    pickers = [move.player for move in moves if isinstance(move, ChooseHome)]
    assert pickers == dice.order(document.game, "sides")[:3]


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_each_side_gets_a_home_of_its_own_and_two_are_opposite(sides):
    document = set_up("shrine", seed=3, players=("",) * sides)
    zones = list(document.layout.zones.values())
    assert len(set(description(document)["homes"])) == len(zones) == sides
    assert sides > 2 or zones[0].distance(zones[1]) > 36


def test_a_smaller_scale_shrinks_the_rules_distances_and_the_pieces():
    table = table_for(built_in()["capture"], 15, 0.5)
    document = set_up("capture", seed=4, table=table, points=300)
    layout, placed = document.layout, {}
    assert (table.width, layout.base) == (18, pytest.approx(12.5 / 25.4))
    assert [region.shape.depth for region in layout.regions] == [3, 3]
    assert 3 < max(piece.footprint.length for piece in layout.pieces) <= 6
    assert {piece.size for piece in layout.pieces} == {"small", "large"}
    for move in document.game.moves:
        if isinstance(move, PlacePiece | Nudge):
            assert math.dist(placed.setdefault(move.piece, move.position), move.position) <= 3
    fog = replace(document.game, dice=document.game.dice | {"weather": (5, 1), "time": (1,)})
    assert dice.sight_limit(fog, 1) == 6


def planned():
    return layout_of(
        block(1, (18, 18), 36, 3, "river", locked=True),
        block(2, (18, 18), 3, 6, "bridge", locked=True),
        block(3, (5, 5)),
        regions=(
            Region(player=0, shape=Border("north", 4)),
            Region(player=1, shape=Circle((18, 30), 3)),
            Region(role="clear", shape=Circle((18, 10), 6)),
        ),
        markers=(Marker((9, 9), "Well", 2),),
    )


@pytest.mark.parametrize("shelf", [None, (owned_block("Hut", 4, quantity=9),)])
def test_the_rest_is_rolled_round_locked_pieces_and_clear_ground(shelf):
    for _ in range(5):
        layout = make_table(game_options(None, around=planned(), collection=shelf)).document.layout
        river, bridge, *rolled = layout.pieces
        assert (river, bridge, layout.regions) == (*planned().pieces[:2], planned().regions)
        kept = shapely.union_all([river.polygon, bridge.polygon, shapely.Point(18, 10).buffer(5.9)])
        assert len(rolled) >= 4
        assert all(piece.polygon.intersection(kept).area < 1e-4 for piece in rolled)
        assert {piece.owned for piece in rolled} == {"Hut" if shelf else None}


@pytest.mark.parametrize("roll_the_rest", [False, True])
def test_a_game_on_a_table_keeps_its_regions_and_markers(roll_the_rest):
    start = game_on(planned(), game_options("capture", seed=1), roll_the_rest=roll_the_rest)
    layout = set_up_in_full(start).layout
    assert [each.shape for each in layout.regions] == [each.shape for each in planned().regions]
    assert [each.position for each in layout.markers] == [(9, 9)]
    assert (len(layout.pieces) > 3) == roll_the_rest


def test_a_scenario_made_from_a_layout_sets_it_up_again():
    scenario = decode_scenario(encode_scenario(scenario_from(planned(), "Ours", "ABCD")))
    document = set_up(scenario, seed=2)
    assert_sound(document)
    layout = document.layout
    assert [piece.polygon for piece in layout.pieces[:2]] == [
        p.polygon for p in planned().pieces[:2]
    ]
    assert {each.shape for each in layout.regions} == {each.shape for each in planned().regions}
    assert [(each.position, each.radius) for each in layout.markers] == [((9, 9), 2)]


HOUSES = 'put="piece", id="h", kind="house", size=[5,4]'


@pytest.mark.parametrize(
    "steps",
    [
        (f"{HOUSES}, count=6", 'put="piece", kind="shrine", within={centre=0}, beyond={h=8}'),
        (f"{HOUSES}, count=10", 'put="piece", kind="hill", size=[12,10], within={centre=0}'),
        ('put="marker", id="m", count=10', 'put="marker", within={centre=0}, beyond={m=14}'),
    ],
)
def test_earlier_steps_keep_off_the_ground_that_a_later_one_is_pinned_to(steps):
    for seed in range(6):
        assert_sound(set_up(with_steps(*steps), seed=seed))


def test_a_piece_that_would_cross_another_names_it():
    river = 'put="piece", kind="river", across=["west","east"]'
    with pytest.raises(Refusal) as refused:
        set_up(with_steps(river, 'put="piece", kind="road", across=["north","south"]'), seed=1)
    assert "would have to cross River" in explain_all(refused.value)
