"""Leaders, figures in a place, outright wins, reserves by dice, and hidden markers."""

from collections import Counter

import pytest
from msgspec.structs import replace

from skirmish_gui.model.play.battle import Band, Figure, Secrets
from skirmish_gui.rules.battle import hidden_markers, reserves, scoring
from skirmish_gui.rules.battle.battle_moves import (
    AdvanceBattle,
    BattleRule,
    CallTime,
    CarryMarker,
    TurnOver,
    UpdateForce,
    battlefield,
)
from skirmish_gui.rules.battle.deployment import starting_area
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.dice import sight_by_turn
from skirmish_gui.rules.play import play
from skirmish_gui.storage.description import description
from skirmish_gui.text.play.battle import battle_prompt, verdict
from tests.builders import advanced, amended, causes, set_up, with_steps

ZONES = 'put="homes"', 'put="zone", id="camp", within={home=4}'
BAND = Band("Band", (Figure(rank=3, leader=True), Figure(), Figure(), Figure()))


def changed(document, player, **fields):
    return play(document, amended(document, player, **fields))


def fighting(head, *steps, band=None, seed=1):
    document = play(set_up(with_steps(*ZONES, *steps, head=head), seed=seed), AdvanceBattle())
    for player in (0, 1) if band else ():
        document = changed(document, player, band=band)
    return advanced(document, 3)


def totals(document):
    return [scoring.total(document.game, document.battle, player) for player in (0, 1)]


def test_leaders_score_from_the_rosters():
    lines = '{for="kill leader", points=4}, {for="leader alive", points=2}'
    document = fighting(f"standard_points=false\nscoring=[{lines}]", band=BAND)
    document = changed(document, 1, fates={0: "killed"})
    assert totals(document) == [4, 0]
    assert totals(play(document, CallTime())) == [6, 0]


def test_a_deed_wins_at_once_whatever_the_points_and_can_be_taken_back():
    document = fighting('scoring=[{for="leave", then="wins", times=3}]', band=BAND)
    document = changed(document, 0, fates={0: "killed"}, awards={0: 2})
    assert document.battle.period == "fight"
    won = changed(document, 0, awards={0: 3})
    assert (won.battle.period, totals(won)) == ("over", [0, 3])
    assert verdict(won.game, won.battle) == "Red wins outright"
    assert changed(won, 0, awards={0: 2}).battle.period == "fight"


def test_a_deed_that_only_ends_the_game_leaves_it_to_the_points():
    document = fighting('scoring=[{for="other", text="Bell", points=1, then="ends"}]', band=BAND)
    document = changed(document, 0, fates={0: "killed"}, awards={0: 1})
    assert (document.battle.period, scoring.victor(document.game, document.battle)) == ("over", 1)


@pytest.mark.parametrize("target", ['what="camp", whose="enemy"', 'what="enemy half"'])
def test_figures_score_on_the_enemys_ground_alone(target):
    document = fighting(f'scoring=[{{for="figures in", {target}, points=1}}]')
    (prize,) = prizes(document, document.game.scenario.scoring[0], 0)
    zones = document.layout.zones
    assert prize.geometry.covers(zones[1]) and not prize.geometry.intersects(zones[0])


def test_with_no_limit_of_turns_none_is_told():
    document = advanced(fighting('turns="none"\ntime="dusk"\nweather="clear"\nsight=15'), 20)
    assert battle_prompt(document, "in").title == "Turn 21"
    assert description(document)["turns"] is None
    assert sight_by_turn(document.game) == [15, 15, 15, 12]


def test_a_fixed_number_of_figures_refuses_another_band():
    scenario = with_steps(*ZONES, head='sides=["A", "B"]\nside.A.figures=1')
    document = play(set_up(scenario, seed=1), AdvanceBattle())
    force = document.battle.forces[0]
    assert force.size == 1
    assert causes(document, UpdateForce(0, replace(force, band=BAND))) == [BattleRule.FIXED_SIZE]


def test_reserves_come_on_the_first_good_roll_and_by_the_edge_rolled():
    arrivals = set()
    for seed in range(20):
        head = "turns=12\nreserves={turn=2, on=4, rolled_edge=true}"
        document = fighting(head, band=BAND, seed=seed)
        assert not document.battle.forces[0].arrival_rolls
        while document.battle.turn < 12 and not reserves.due(document.game, document.battle, 0):
            document = advanced(document)
        *failed, last = document.battle.forces[0].arrival_rolls.values()
        assert all(roll.die < 4 for roll in failed) and last.die >= 4
        layout = document.layout
        edges = [layout.table.border(edge) for edge in ("north", "east", "south", "west")]
        expected = [*edges, layout.zones[0], layout.zones[0]][last.edge - 1]
        assert starting_area(layout, document.battle, 0) == expected
        arrivals.add(document.battle.turn)
    assert len(arrivals) > 2


def with_hidden_gold(by=""):
    gold = f'put="marker", id="gold", count=3, hidden=true, by="{by}"'
    return fighting('scoring=[{for="carry", what="gold", points=5}]', gold)


def real_ones(document, draw):
    markers = range(len(document.layout.markers))
    return [n for n in markers if hidden_markers.is_real(document, Secrets(marker_draw=draw), n)]


def test_one_hidden_marker_is_real_and_each_is_as_likely():
    document = with_hidden_gold()
    counts = Counter(tuple(real_ones(document, draw)) for draw in range(600))
    assert counts.keys() == {(0,), (1,), (2,)} and min(counts.values()) > 160


def test_each_side_has_a_real_one_of_its_own():
    document = with_hidden_gold("each")
    assert sorted(document.layout.markers[n].player for n in real_ones(document, 7)) == [0, 1]


def test_what_was_turned_over_stands_under_any_other_secret():
    document = play(with_hidden_gold(), TurnOver(0, is_real=False))
    assert {tuple(real_ones(document, draw)) for draw in range(40)} == {(1,), (2,)}
    document = play(document, TurnOver(2, is_real=False))
    assert document.battle.turned_over == {0: False, 1: True, 2: False}
    assert [marker.is_false for marker in battlefield(document).markers] == [True, False, True]


def test_a_false_marker_that_was_carried_off_gives_its_points_back():
    document = play(with_hidden_gold(), CarryMarker(0, (-0.5, 18), by=1))
    assert totals(document) == [0, 5]
    assert totals(play(document, TurnOver(1, is_real=True))) == [0, 0]
