"""The example battle plays for the goal, and its slides say only what their pictures show.

SKIRMISH_EXAMPLES=100 tries so many tables of each scenario. With -s, it prints what it measured.
"""

import math
import os
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.example.bands import with_example_bands
from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.model.board.place import AnyPlace
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text.slides.demonstration import demonstration_frames
from skirmish_gui.text.words.names import local, player_label
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.ui.present.replay import showing_time
from tests.builders import composed, game_options, set_up, with_steps
from tests.text.battle_picture import fallen, standing
from tests.text.random_battles import random_table
from tests.text.slide_audit import Audit

SEEDS = int(os.environ.get("SKIRMISH_EXAMPLES", "3"))
EDGES = 'put="homes", from=["edges"]', 'put="zone", within={home=3}'
GOLD = 'put="marker", id="gold", at=[18, 18]'
YARD = 'put="area", id="yard", within={centre=4}'


def demonstrated(document):
    """Every caption and score line is checked on the way."""
    example = example_battle(document)
    audit = Audit(example, demonstration_frames(example, "in"))
    audit.check()
    return audit


def own(*steps, head, seed=4):
    return demonstrated(set_up(with_steps(*steps, *EDGES, head=head), seed=seed, table=None))


def table(scenario, seed):
    """Every third has the book's terrain, as an open table may."""
    if seed % 3 == 2:
        return set_up(scenario, seed=seed, table=None)
    return composed(game_options(scenario, seed=seed), AnyPlace()).document


def words(audit):
    return "\n".join(f"{frame.caption.title}\n{frame.caption.body}" for frame in audit.frames)


def titles(audit):
    return [frame.caption.title for frame in audit.frames]


@pytest.mark.parametrize("scenario", built_in())
def test_the_goal_decides_a_built_in_scenario_after_a_fight(scenario):
    decided = 0
    for seed in range(SEEDS):
        audit = demonstrated(table(scenario, seed))
        assert fallen(audit.example.scored), seed
        assert 9 <= len(audit.frames) <= 17
        assert 70 <= sum(map(showing_time, audit.frames)) / 1000 <= 210
        decided += audit.goal_decides()
    print(f"\n{scenario}: the goal decides {decided} of {SEEDS}")
    assert decided >= 0.9 * SEEDS


def test_random_scenarios_are_told_truly():
    count = 3 * SEEDS
    audits = [demonstrated(random_table(Random(seed))) for seed in range(count)]
    with_goal = [
        audit
        for audit in audits
        if audit.game.scenario.secret_tasks
        or any(award.kind != "other" for award in audit.game.scenario.scoring)
    ]
    decided = sum(audit.goal_decides() for audit in with_goal)
    fought = sum(bool(fallen(audit.example.scored)) for audit in audits)
    print(f"\nrandom: the goal decides {decided} of {len(with_goal)}; {fought} of {count} fight")
    assert decided >= math.floor(0.9 * len(with_goal))
    assert fought >= math.floor(0.95 * count)


@pytest.mark.parametrize(
    ("truth", "lie"),
    [
        (" figures in the fighting", "0 figures in the fighting"),
        ("Held: bridge (+5)", "Held: bridge (+6)"),
        ("the bridge (+5)", "the bridge (+4)"),
    ],
)
def test_the_audit_catches_a_caption_that_lies(truth, lie):
    example = example_battle(table("crossing", 0))
    frames = [
        replace(frame, caption=Prompt(title, body.replace(truth, lie), player))
        for frame in demonstration_frames(example, "in")
        for title, body, player in [(frame.caption.title, frame.caption.body, frame.caption.player)]
    ]
    with pytest.raises(AssertionError):
        Audit(example, frames).check()


@pytest.mark.parametrize("scenario", built_in())
def test_the_slides_tell_the_goal_the_start_and_the_end(scenario):
    audit = demonstrated(set_up(scenario, seed=4, table=None))
    said = {}
    for frame in audit.frames:
        said[frame.caption.title] = f"{said.get(frame.caption.title, '')} {frame.caption.body}"
    assert local(audit.game.scenario.goal) in audit.frames[0].caption.body
    assert all(player_label(audit.game, p) in said["Where you start"] for p in audit.game.sides)
    assert "turns" in said["When it ends"]
    assert all(frame.is_example for frame in audit.frames if frame.turns)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_winner_of_the_crossing_reaches_the_far_bank(seed):
    audit = demonstrated(table("crossing", seed))
    far_bank = audit.game.scenario.scoring[1]
    assert audit.times_earned(far_bank, audit.frames[-1].caption.player) > 0


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_winner_at_the_shrine_takes_half_its_points_from_it(seed):
    audit = demonstrated(table("shrine", seed))
    standard, goal = audit.account(audit.frames[-1].caption.player)
    assert sum(goal.values()) >= sum(standard.values())


def test_a_duel_is_fought_in_the_ring_by_the_leaders_alone():
    """On a rare table, walls and his own band keep a leader from reaching the ring in time."""
    in_the_ring = 0
    for seed in range(SEEDS):
        scored = demonstrated(table("duel", seed)).example.scored
        ((side, number),) = fallen(scored)
        (ring,) = [scored.layout.geometry(each) for each in scored.layout.kept_clear]
        assert number == 0
        in_the_ring += ring.contains(shapely.Point(scored.battle.forces[side].tokens[0]))
    assert in_the_ring >= 0.98 * SEEDS


def test_in_capture_the_carrier_is_chased_off_the_table():
    audit = demonstrated(set_up("capture", seed=1))
    (side,) = audit.example.scored.battle.carried_off.values()
    first = next(turn for turn in audit.example.turns if turn.carriers)
    objective = audit.example.scored.battle.markers[0]

    def nearest_enemy(document):
        return min(
            math.dist(at, objective) for who, at in standing(document).items() if who[0] != side
        )

    assert "gives chase" in words(audit)
    assert nearest_enemy(audit.example.scored) < min(6, nearest_enemy(first.document))


def test_tasks_are_explained_first_and_a_band_that_flees_leaves_the_table():
    audit = demonstrated(table("skirmish", 0))
    order = titles(audit)
    (flight,) = [n for n, title in enumerate(order) if title.endswith(" flees")]
    assert order.index("Secret tasks") < order.index("The tasks in the example") < flight
    (loser,) = [ending.player for ending in audit.example.scored.battle.endings]
    assert loser in {side for side, _ in standing(audit.frames[flight - 1].document)}
    assert loser not in {side for side, _ in standing(audit.frames[flight].document)}


def test_awards_in_the_authors_words_are_listed_and_never_scored():
    audit = own(head='standard_points = false\nscoring = [{for="other", text="A poem", points=3}]')
    assert titles(audit)[-2:] == ["The players judge this", "The players name the winner"]
    assert "A poem: 3 points." in audit.frames[-2].caption.body
    assert not any(force.awards for force in audit.example.scored.battle.forces)
    assert fallen(audit.example.scored)


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ("A = {points_percent=200}", [8, 4]),
        ("A = {points_percent=25}", [3, 12]),
        ("A = {points_percent=1000}", [20, 2]),
        ("A = {figures=1}", [1, 6]),
    ],
)
def test_bands_go_by_their_points_or_their_fixed_number(rules, sizes):
    scenario = with_steps(*EDGES, head=f'sides = ["A", "B"]\nside = {{{rules}}}')
    forces = with_example_bands(set_up(scenario, seed=1)).battle.forces
    assert [len(force.tokens) for force in forces] == sizes


def test_a_clear_day_has_no_slide_but_the_scenarios_own_sight_and_rules_do():
    clear = 'weather = "clear"\ntime = "day"'
    assert not {"Weather and light", "Special rules"} & {*titles(own(head=clear))}
    audit = own(head=f'{clear}\nsight = 9\nrules = ["Nobody runs."]')
    assert "Special rules\nNobody runs." in words(audit)
    assert audit.frames[titles(audit).index("Weather and light")].eye


@pytest.mark.parametrize(
    ("steps", "head", "said"),
    [
        ((), 'scoring = [{for="kill leader", points=6}]', "scores for the enemy leader (+6)"),
        ((), 'scoring = [{for="leader alive", points=6}]', "has kept the leader alive (+6)"),
        ((), 'scoring = [{for="kill leader", then="wins"}]', "wins outright"),
        ((YARD,), 'scoring = [{for="figures in", what="yard", points=2}]', "figures in the yard"),
        ((), 'scoring = [{for="figures in", what="enemy half", then="wins"}]', "wins outright"),
        ((GOLD,), 'scoring = [{for="carry", what="gold", points=9, then="ends"}]', "That ended"),
        (
            (YARD,),
            """turns = "none"
            scoring = [{for="hold", what="yard", each_turn=true, then="wins", times=3}]""",
            "wins outright",
        ),
        ((GOLD,), 'turns = "none"\nscoring = [{for="hold", what="gold", points=9}]', " flees"),
        (
            ('put="marker", id="chest", count=3, hidden=true, within={centre=7}',),
            'scoring = [{for="carry", what="chest", points=9}]',
            "Shown to be real: Chest",
        ),
        (
            (GOLD,),
            """reserves = {percent=50, on=3, rolled_edge=true}
            scoring = [{for="hold", what="gold", points=9}]""",
            "The die for their arrival showed",
        ),
    ],
)
def test_each_way_to_score_or_end_is_played_for_and_told(steps, head, said):
    audit = own(*steps, head=head)
    assert said in words(audit)
    assert "99" not in words(audit)
    assert audit.goal_decides()
    assert fallen(audit.example.scored)


def test_a_pieces_own_traits_are_told_and_kept_to():
    bog = 'put="piece", id="bog", name="black bog", kind="marsh", size=[9, 6], within={centre=0}'
    audit = own(f'{bog}, sight="blocking", going="impassable"', head="")
    frame = audit.frames[titles(audit).index("Special rules")]
    assert frame.caption.body == "Black bog: blocks sight; cannot be entered."
    ((at, name),) = frame.labels
    assert name == "Black bog"
    assert audit.walls.contains(shapely.Point(at))


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("figures=1", "Red (A) has exactly 1 figure."),
        ("points_percent=200", "400 (A) and 200 (B)."),
    ],
)
def test_unequal_bands_are_explained(rules, said):
    assert said in words(own(head=f'sides = ["A", "B"]\nside = {{A = {{{rules}}}}}'))


def test_a_carrier_that_falls_is_told_of():
    audit = demonstrated(table("escort", 1))
    assert not audit.example.scored.battle.carried_off
    assert "Red (Escort) has to let go of the lord." in words(audit)


def test_a_side_with_no_exit_of_its_own_carries_off_by_any_edge():
    audit = own(
        GOLD,
        'put="exit", by="Guards", within={north=0}',
        head="""sides = ["Guards", "Thieves"]
        scoring = [{for="carry", what="gold", by="Thieves", points=7}]""",
    )
    assert audit.example.scored.battle.carried_off == {0: 1}
