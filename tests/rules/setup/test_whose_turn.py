"""Who takes each step of a scenario, and which dice decide that."""

import pytest

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.table import Table, homes_of
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Nudge,
    PlacePiece,
    PutMarker,
)
from skirmish_gui.rules import dice
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import faults, play
from skirmish_gui.rules.setup import roll_offs
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import EnterRoll
from skirmish_gui.rules.setup.stage import Phase, home_order, rolls_made, rolls_needed, stage_of
from skirmish_gui.text.words.faults import explain, explain_all
from tests.builders import begun, block, causes, game_with, layout_of, played, set_up, with_steps

TWO = 'sides = ["A", "B"]'
THREE = 'sides = ["A", "B", "C"]\nleast_sides = 2'
FIXED = 'weather = "clear"\ntime = "day"\nturns = 6'
HOMES, ZONE = 'put="homes"', 'put="zone", within={home=2}'
EITHER_HOMES = 'put="homes", from=["edges", "corners"]'


def movers(document, kind):
    return [move.player for move in document.game.moves if isinstance(move, kind)]


@pytest.mark.parametrize(("count", "turns"), [(2, "AABB"), (4, "AAABBBAB")])
def test_each_side_places_its_own_count_of_terrain(count, turns):
    scenario = with_steps(f'put="terrain", by="each", count={count}')
    document = set_up(scenario, seed=1, table=Table(72, 72))
    first = dice.winner(document.game, "first")
    assert "".join("AB"[player != first] for player in movers(document, PlacePiece)) == turns


@pytest.mark.parametrize("side", [0, 1])
def test_a_side_that_a_step_names_places_all_its_terrain_and_the_other_nudges(side):
    scenario = with_steps(f'put="terrain", by="{"AB"[side]}", count=5', head=TWO)
    document = set_up(scenario, seed=1, table=Table(72, 72))
    assert movers(document, PlacePiece) == [side] * 5
    assert side not in movers(document, Nudge)


@pytest.mark.parametrize("side", [0, 1])
def test_the_side_that_is_named_picks_its_home_and_deploys_first(side):
    document = begun(with_steps(f'put="homes", by="{"AB"[side]}"', head=TWO))
    assert (stage_of(document.game).player, home_order(document.game)) == (side, [side, 1 - side])


def test_the_steps_of_a_side_that_is_not_playing_are_skipped_but_homes_are_still_taken():
    scenario = with_steps('put="marker", by="C"', 'put="homes", by="C"', ZONE, head=THREE)
    layout = set_up(scenario, seed=1, players=("", "")).layout
    assert layout.markers == ()
    assert [zone.area for zone in layout.zones.values()] == pytest.approx([36 * 2] * 2)


def test_a_scenario_says_how_many_sides_it_takes():
    with pytest.raises(Refusal) as refused:
        set_up(with_steps(HOMES, head=THREE), players=("",) * 4)
    assert explain_all(refused.value).endswith("played by 4 sides. It takes: 2, 3.")


@pytest.mark.parametrize(("sides", "phase"), [(2, Phase.ZONES), (3, Phase.SIDE)])
def test_long_edges_suit_two_sides_only(sides, phase):
    scenario = with_steps('put="homes", from=["long edges", "corners"]', head=THREE)
    assert stage_of(begun(scenario, players=("",) * sides).game).phase is phase


def test_only_the_scenarios_kinds_of_home_can_be_chosen():
    document = begun(with_steps(EITHER_HOMES))
    chooser = stage_of(document.game).player
    assert causes(document, ChooseZones(chooser, "long edges")) == [Rule.WRONG_ZONES]


def test_among_three_sides_a_home_is_taken_once_and_the_roll_off_then_stands():
    document = begun(with_steps(HOMES, ZONE, head=THREE))
    first, second, _ = home_order(document.game)
    assert causes(document, EnterRoll("sides", (1, 2, 3))) == []
    document = play(document, ChooseHome(first, "north"))
    assert causes(document, ChooseHome(second, "north")) == [Rule.HOME_TAKEN]
    assert causes(document, EnterRoll("sides", (1, 2, 3))) == [Rule.ROLL_SETTLED]
    shown = {region.home: region.player for region in document.layout.regions}
    assert shown == {"north": first, "east": None, "south": None, "west": None}


def test_each_zone_on_offer_is_the_one_that_the_picker_would_get():
    zones = 'put="zone", by="A", within={home=2}', 'put="zone", by="B", within={home=5}'
    document = begun(with_steps('put="homes", by="B", from=["corners"]', *zones, head=TWO))
    offered = {region.home: region.shape.depth for region in document.layout.regions}
    assert offered == dict.fromkeys(["north-west", "north-east", "south-west", "south-east"], 5)


@pytest.mark.parametrize(
    ("steps", "rolls"),
    [
        (['put="homes", by="A"'], set()),
        ([HOMES], {"sides"}),
        ([EITHER_HOMES], {"zones", "sides"}),
        (['put="marker"', HOMES], {"sides"}),
        (['put="marker", by="each"', HOMES], {"first", "sides"}),
        (['put="piece", kind="wood", by="in turn"', HOMES], {"first", "sides"}),
        (['put="terrain", count=1', HOMES], {"area", "first", "sides"}),
        (['put="terrain"', HOMES], {"area", "pieces", "first", "sides"}),
    ],
)
def test_a_game_shows_only_the_rolls_that_its_scenario_needs(steps, rolls):
    assert set(rolls_needed(begun(with_steps(*steps, head=f"{TWO}\n{FIXED}")).game)) == rolls


def test_the_roll_offs_for_homes_wait_for_all_that_is_put_before_them():
    marker = 'put="marker", by="A"'
    before = begun(with_steps(marker, 'put="homes", by="A"', marker, head=TWO))
    final = play(before, PutMarker(0, (9, 9)))
    ready = played(final, ChooseHome(0, "north"), PutMarker(0, (20, 20)))
    assert [roll_offs.terrain_is_final(each) for each in (before, final)] == [False, True]
    assert roll_offs.table_before_roll_offs(ready) == set(final.layout.markers)


def test_the_roll_offs_for_homes_do_not_follow_from_the_seed():
    game = begun(with_steps(EITHER_HOMES)).game
    rolled = [roll_offs.fresh_roll_offs(game) for _ in range(40)]
    for purpose in ("zones", "sides"):
        assert all(dice.is_valid(game, purpose, each[purpose]) for each in rolled)
        assert len({each[purpose] for each in rolled}) > 1


@pytest.mark.parametrize(("zones", "sides"), [((6, 1), (1, 6)), ((1, 6), (6, 1))])
def test_new_roll_offs_leave_each_side_its_zone_and_make_the_winners_the_choosers(zones, sides):
    ready, rolls = finish(begun(with_steps(EITHER_HOMES, ZONE))), {"zones": zones, "sides": sides}
    again = roll_offs.with_roll_offs(ready, rolls)
    assert roll_offs.roll_offs_of(again) == rolls
    assert movers(again, ChooseZones) == [zones.index(6)]
    assert movers(again, ChooseHome) == [sides.index(6)]
    assert (again.layout, stage_of(again.game).homes) == (ready.layout, stage_of(ready.game).homes)


def test_the_roll_for_sides_is_unseen_until_the_zones_are_chosen_and_theirs_then_stands():
    document = begun(with_steps(EITHER_HOMES))
    assert "sides" not in rolls_made(document.game)
    document = play(document, ChooseZones(stage_of(document.game).player, "corners"))
    assert "sides" in rolls_made(document.game)
    assert causes(document, EnterRoll("zones", (1, 2))) == [Rule.ROLL_SETTLED]


@pytest.mark.parametrize("kind", ["edges", "corners"])
def test_the_last_of_four_sides_takes_the_home_that_is_left(kind):
    scenario = with_steps(f'put="homes", from=["{kind}"]', head='sides = ["A", "B", "C", "D"]')
    game = set_up(scenario, seed=1).game
    assert set(stage_of(game).homes.values()) == set(homes_of(kind))
    assert stage_of(game).player == home_order(game)[0]


def test_a_refused_move_gives_its_figures():
    document = play(Document(layout_of(), game_with(block(1), block(2))), EndTurn(0))
    assert [explain(fault) for fault in faults(document, EndTurn(0))] == [
        "Pieces still to place this turn: 2."
    ]
    document = played(
        document, PlacePiece(0, 1, (9, 9), 0), PlacePiece(0, 2, (27, 9), 0), EndTurn(0)
    )
    assert [explain(fault) for fault in faults(document, Nudge(1, 1, (9, 16)))] == [
        "House moved 7″, and a nudge is at most 6″."
    ]


def test_a_zone_on_offer_reckons_with_the_enemy_at_the_opposite_home():
    layout = begun(with_steps(HOMES, 'put="zone", within={"own half"=0}')).layout
    assert [layout.geometry(zone).area for zone in layout.regions] == pytest.approx([36 * 18] * 4)


def test_a_home_that_is_taken_shows_the_zone_for_its_kind():
    zones = f'{ZONE}, when="edges"', 'put="zone", within={home=6}, when="corners"'
    document = begun(with_steps('put="homes", by="A", from=["corners"]', *zones, head=THREE))
    regions = play(document, ChooseHome(0, "north-west")).layout.regions
    assert [region.shape.depth for region in regions] == [6] * 4
