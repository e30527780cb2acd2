"""Whom a loss or an award scores for, and how often."""

import pytest

from skirmish_gui.model.play.battle import Band, Battle, Ending, Figure, Force, Loss, Secrets
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import BattleRule, with_fate
from skirmish_gui.rules.battle.scoring import ScoreLine, ScoreReason, Task
from skirmish_gui.rules.play import play
from tests.builders import advanced, amended, causes, set_up, with_steps

LED_BAND = Force(band=Band("", (Figure(rank=3, leader=True), Figure(rank=2))))
RICE, HELD_RICE, LEAVING, HEADS, SHAME, LATE_RICE = range(6)
RULES = """sides = ["A", "B", "C"]
turns = 6
scoring = [
  { for = "carry", what = "rice", points = 4 },
  { for = "hold", what = "rice", points = 1, each_turn = true },
  { for = "leave", points = 1 },
  { for = "other", text = "Heads", points = 2, counted = true },
  { for = "other", text = "Shame", points = -2 },
  { for = "hold", what = "rice", points = 1, each_turn = true, from_turn = 7 },
]"""


@pytest.fixture(scope="module")
def fight():
    """The first turn of three sides' fight for three bales of rice."""
    return advanced(set_up(with_steps('put="marker", id="rice", count=3', head=RULES), seed=1), 5)


def awarded(document, award, *counts):
    for side, count in enumerate(counts):
        document = play(document, amended(document, side, awards={award: count}))
    return [force.awards.get(award, 0) for force in document.battle.forces]


def over(*forces, endings=()):
    return Battle(period="over", turn=6, forces=forces, endings=endings)


def test_with_three_sides_a_figure_of_a_roster_scores_for_the_side_that_felled_it(fight):
    beaten = with_fate(with_fate(LED_BAND, 0, "killed", by=2), 1, "captured", by=0)
    battle = over(Force(), beaten, Force())
    assert [scoring.total(fight.game, battle, side) for side in range(3)] == [0, 0, 3]
    for task, done in ((Task.KILL_LEADER, [False, True]), (Task.TAKE_ALIVE, [True, False])):
        assert [scoring.task_done(battle, side, task) for side in (0, 2)] == done


def test_a_fate_that_is_taken_back_leaves_no_trace():
    assert with_fate(with_fate(LED_BAND, 0, "killed", by=2), 0, None) == LED_BAND
    assert with_fate(LED_BAND, 0, "fled").lost_to == {}


def test_a_band_that_gave_way_has_lost_more_than_a_quarter_even_with_no_losses_entered():
    battle = over(Force(headcount=8), Force(headcount=8), endings=(Ending("flight", 1),))
    assert [scoring.task_done(battle, side, Task.LOSE_FEW) for side in (0, 1)] == [True, False]


def test_killing_most_is_undecided_while_any_enemy_that_lost_figures_has_no_size():
    battle = over(Force(), Force(tally=(Loss(1, "killed", 0),)), Force(headcount=8))
    assert scoring.task_done(battle, 0, Task.KILL_MOST) is None


def test_three_sides_together_carry_off_no_more_markers_than_there_are(fight):
    assert awarded(fight, RICE, 1, 1, 1) == [1, 1, 1]
    assert awarded(fight, RICE, 2, 1, 1) == [2, 0, 1]
    assert awarded(fight, RICE, 0, 2, 1) == [0, 2, 1]


@pytest.mark.parametrize(("award", "count"), [(HELD_RICE, 5), (LEAVING, 5), (HEADS, 5), (SHAME, 1)])
def test_what_is_not_one_thing_to_be_had_scores_for_every_side(fight, award, count):
    assert awarded(fight, award, count, count, count) == [count] * 3


def test_holding_from_a_turn_that_the_game_does_not_reach_never_scores(fight):
    assert causes(fight, amended(fight, 0, awards={LATE_RICE: 1})) == [BattleRule.TOO_OFTEN]


def test_a_line_of_the_score_names_its_award_and_how_often_it_was_earned(fight):
    battle = over(Force(awards={HEADS: 3}), Force(), Force())
    assert list(scoring.score_lines(fight.game, battle, 0)) == [
        ScoreLine(ScoreReason.AWARD, 6, count=3, award=HEADS)
    ]


def test_claiming_a_banner_takes_nobodys_quarters(fight):
    document = play(fight, amended(fight, 0, claims=("quarters",)))
    document = play(document, amended(document, 1, claims=("banner",)))
    assert document.battle.forces[0].claims == ("quarters",)


@pytest.mark.parametrize(
    ("ticked", "secrets", "enters_it"),
    [
        (True, Secrets((1, 2)), True),
        (False, Secrets((1, 2)), False),
        (True, Secrets((1, 2), seen=(0,)), False),
        (False, Secrets(), True),  # opened from a picture
    ],
)
def test_a_real_die_replaces_only_a_task_that_is_unseen_or_lost(ticked, secrets, enters_it):
    assert scoring.uses_real_die(over(Force(real_die=ticked), Force()), secrets, 0) is enters_it
