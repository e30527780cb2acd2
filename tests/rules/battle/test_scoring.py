from itertools import product

import pytest
from msgspec.structs import replace

from skirmish_gui.model.play.battle import Band, Battle, Ending, Extra, Figure, Force, Loss
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import EndEarly, Reveal, UpdateForce
from skirmish_gui.rules.battle.scoring import ScoreLine, ScoreReason, Task
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from tests.builders import advanced, band_of, causes, game_with, mustering, with_forces

NOTHING = Force()


def over(first=NOTHING, second=NOTHING):
    return Battle(period="over", turn=7, forces=(first, second))


def lost(size=0, rank=1, **fates):
    tally = tuple(Loss(rank, fate) for fate, count in fates.items() for _ in range(count))
    return Force(headcount=size, tally=tally)


def totals(battle, revealed=None, **game):
    game = replace(game_with(**game), revealed=revealed)
    return [scoring.total(game, battle, player) for player in (0, 1)]


@pytest.mark.parametrize(
    ("fate", "by_rank"),
    [("killed", [0.5, 1, 2, 3, 4, 5]), ("fled", [0, 1, 1, 2, 2, 3]), ("captured", [0] * 6)],
)
def test_each_enemy_scores_by_rank_whether_tallied_or_in_a_roster(fate, by_rank):
    for rank, points in enumerate(by_rank):
        roster = Force(band=band_of(*[rank] * 4), fates=dict.fromkeys(range(3), fate))
        assert totals(over(second=lost(rank=rank, **{fate: 3}))) == [3 * points, 0]
        assert totals(over(first=roster)) == [0, 3 * points]


def test_a_banner_and_the_objective_are_worth_five_and_free_entries_what_they_say():
    force = Force(
        claims=("banner",), awards={0: 1}, extras=(Extra(1.5, "Heads"), Extra(-1, "Shame"))
    )
    assert totals(over(force), scenario="capture") == [10.5, 0]
    assert totals(over(force), scenario="skirmish") == [5.5, 0]


def test_half_a_point_wins_and_equal_points_draw():
    game = game_with()
    assert scoring.victor(game, over(lost(rank=0, killed=3), lost(killed=1))) == 1
    assert scoring.victor(game, over(lost(rank=0, killed=2), lost(killed=1))) is None
    tenths = Force(extras=(Extra(0.1, ""), Extra(0.2, ""))), Force(extras=(Extra(0.3, ""),))
    assert scoring.victor(game, over(*tenths)) is None


@pytest.mark.parametrize("dice", list(product(range(1, 7), repeat=2)))
def test_every_pair_of_secret_dice(dice):
    red, blue = dice
    tasks = [None, None] if dice == (6, 6) else [blue if red == 6 else red, min(dice)]
    if blue != 6:
        tasks[1] = blue
    assert [scoring.task_of(dice, player) for player in (0, 1)] == tasks
    # Red has done all five tasks, and Blue none.
    routed = Force(headcount=4, tally=(Loss(2, "captured"), *[Loss(1, "killed")] * 3))
    battle = over(Force(headcount=4, claims=("leader", "quarters")), routed)
    assert totals(battle) == [3, 0]
    assert totals(battle, dice) == [3 if dice == (6, 6) else 8, 0]


@pytest.mark.parametrize(
    ("own", "done"),
    [
        (lost(8, killed=2), True),
        (lost(7, killed=2), False),
        (lost(20, killed=2, fled=2, captured=1), True),
        (lost(19, killed=2, fled=2, captured=1), False),
        (lost(), True),
        (lost(killed=1), None),
    ],
)
def test_losing_at_most_a_quarter_counts_killed_fled_and_captured(own, done):
    assert scoring.task_done(over(own), 0, Task.LOSE_FEW) is done


@pytest.mark.parametrize(
    ("enemy", "done"),
    [
        (lost(8, killed=6), True),
        (lost(7, killed=5), False),
        (lost(20, killed=15), True),
        (lost(20, killed=14, fled=3, captured=3), False),
        (lost(), False),
        (lost(killed=9), None),
    ],
)
def test_killing_three_quarters_counts_only_the_killed(enemy, done):
    assert scoring.task_done(over(second=enemy), 0, Task.KILL_MOST) is done


@pytest.mark.parametrize(
    ("enemy", "done"),
    [(lost(rank=2, captured=1), True), (lost(captured=3), False), (lost(rank=5, killed=1), False)],
)
def test_taking_alive_needs_rank_two(enemy, done):
    assert scoring.task_done(over(second=enemy), 0, Task.TAKE_ALIVE) is done


@pytest.mark.parametrize(
    ("fates", "done"), [({1: "killed"}, True), ({1: "captured"}, False), ({0: "killed"}, False)]
)
def test_a_roster_knows_whether_the_leader_was_killed(fates, done):
    enemy = Force(band=Band("", (Figure(), Figure(leader=True))), fates=fates)
    assert scoring.task_done(over(second=enemy), 0, Task.KILL_LEADER) is done


@pytest.mark.parametrize("defeat", ["flight", "surrender"])
def test_the_survivors_of_a_band_that_gives_way_count_as_fled(defeat):
    beaten = Force(band=band_of(5, 3, 2, 0, 4), fates={0: "killed", 4: "captured"})
    fight = advanced(with_forces(mustering(), NOTHING, beaten), 4)
    battle = play(fight, EndEarly(Ending(defeat, 1))).battle
    assert (battle.period, battle.turn, totals(battle)) == ("over", 2, [5 + 2 + 1, 0])
    assert scoring.task_done(battle, 1, Task.LOSE_FEW) is False


@pytest.mark.parametrize("defeat", ["flight", "wipe_out"])
def test_without_a_roster_the_books_know_how_many_are_still_to_be_entered(defeat):
    battle = replace(over(lost(6, killed=2)), endings=(Ending(defeat, 0),))
    assert [scoring.unaccounted(battle, player) for player in (0, 1)] == [4, 0]


def test_a_skirmish_is_settled_by_the_reveal_and_a_capture_has_none():
    skirmish = advanced(mustering(), 10)
    assert not scoring.is_settled(skirmish.game, skirmish.battle)
    assert scoring.is_settled(play(skirmish, Reveal((1, 1))).game, skirmish.battle)
    assert not scoring.is_settled(play(skirmish, Reveal((4, 1))).game, over(lost(killed=1)))
    capture = advanced(mustering(side="north-west", scenario="capture"), 10)
    assert scoring.is_settled(capture.game, capture.battle)
    assert causes(capture, Reveal((1, 1))) == [Rule.NOT_NOW]


def test_only_one_player_holds_the_objective_or_the_quarters():
    claimed = Force(claims=("quarters", "banner"), awards={0: 1})
    document = with_forces(mustering(side="north-west", scenario="capture"), claimed, NOTHING)
    forces = play(document, UpdateForce(1, claimed)).battle.forces
    assert forces == (Force(claims=("banner",)), claimed)


def test_secret_dice_take_every_value():
    seen = {scoring.roll_secrets(game_with()).task_dice for _ in range(2000)}
    assert seen == set(product(range(1, 7), repeat=2))


def test_each_line_of_the_score_says_what_it_is_for_with_the_highest_kills_first():
    tally = (Loss(3, "fled"), Loss(1, "killed"), Loss(4, "killed"), Loss(1, "killed"))
    own = Force(claims=("banner",), awards={0: 1}, extras=(Extra(2, "Heads"),))
    battle = over(own, Force(tally=tally))
    assert list(scoring.score_lines(game_with(scenario="capture"), battle, 0)) == [
        ScoreLine(ScoreReason.KILLED, 4, count=1, rank=4),
        ScoreLine(ScoreReason.KILLED, 2, count=2, rank=1),
        ScoreLine(ScoreReason.FLED, 2, count=1, rank=3),
        ScoreLine(ScoreReason.BANNER, 5),
        ScoreLine(ScoreReason.AWARD, 5),
        ScoreLine(ScoreReason.EXTRA, 2, reason="Heads"),
    ]


def test_a_revealed_task_is_listed_as_done_or_failed():
    game = replace(game_with(), revealed=(Task.QUARTERS, Task.KILL_LEADER))
    battle = over(Force(claims=("quarters",)))
    assert [list(scoring.score_lines(game, battle, player)) for player in (0, 1)] == [
        [ScoreLine(ScoreReason.TASK_DONE, 5, task=Task.QUARTERS)],
        [ScoreLine(ScoreReason.TASK_FAILED, 0, task=Task.KILL_LEADER)],
    ]


def test_the_first_player_can_win():
    assert scoring.victor(game_with(), over(second=lost(killed=1))) == 0


@pytest.mark.parametrize(("defeat", "fled"), [("flight", 2), ("wipe_out", 0)])
def test_only_the_band_that_ran_has_survivors_counted_as_fled(defeat, fled):
    force = Force(band=band_of(1, 1))
    battle = replace(over(force, force), endings=(Ending(defeat, 1),))
    assert [len(scoring.losses(battle, player)) for player in (0, 1)] == [0, fled]


def test_a_broken_band_of_unknown_size_leaves_the_result_open():
    battle = replace(over(lost(killed=2)), endings=(Ending("flight", 0),))
    assert scoring.unaccounted(battle, 0) is None
    assert not scoring.is_settled(game_with(scenario="capture"), battle)


def test_killing_one_of_two_leaders_does_the_task_but_takes_no_banner():
    battle = over(second=Force(band=band_of(3, 3, leader=True), fates={1: "killed"}))
    assert scoring.has_claim(battle, 0, "leader")
    assert not scoring.has_claim(battle, 0, "banner")


def test_each_band_has_reserves_by_its_own_size():
    forces = (Force(headcount=4, wants_reserves=True), Force(headcount=12, wants_reserves=True))
    battle = Battle(period="fight", turn=2, forces=forces)
    assert [reserves.due(game_with(), battle, player) for player in (0, 1)] == [1, 3]
