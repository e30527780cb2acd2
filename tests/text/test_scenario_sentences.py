import pytest

from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.text.play.awards import award_sentence
from skirmish_gui.text.play.briefing import starting_places, the_conditions
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.play.scenario import scenario_goal
from skirmish_gui.text.play.steps import step_sentence
from skirmish_gui.text.summary import scenario_summary
from tests.builders import set_up, with_steps

EARLIER = 'put="piece", id="well", kind="garden"', 'put="homes", from=["corners"]'


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (
            'put="marker", id="lanterns", by="each", count=2, within={well=9}, beyond={lanterns=5}',
            "Each side puts two lanterns within 9″ of the well and at least 5″ apart.",
        ),
        (
            'put="marker", by="in turn", count="d3+1", radius=3',
            "In turn, the sides put d3+1 markers (radius 3″) anywhere.",
        ),
        (
            'put="piece", kind="river", across=["west", "east"], within={centre=0}',
            "Put a river (from edge to edge, west to east) through the centre.",
        ),
        (
            'put="terrain", beyond={well=3}',
            "The sides place and nudge the rolled terrain at least 3″ from the well.",
        ),
        ('put="zone", by="Monks", within={home=6}', "Monks: deploy within 6″ of the home corner."),
        (
            'put="area", id="far side", within={north=2}',
            "Mark out the ground within 2″ of the north edge. Call that “far side”.",
        ),
        (
            'put="zone", when="corners", within={home=6}',
            "If the homes are corners: each band deploys within 6″ of the home corner.",
        ),
        (
            'put="marker", id="chest", by="each", beyond={chest=6}',
            "Each side puts one chest at least 6″ from any other.",
        ),
        (
            'put="marker", id="lamp", one_in="quarters", within={centre=9}',
            "Put one lamp in each quarter of the table, within 9″ of the centre.",
        ),
        (
            'put="terrain", singly=true',
            "The sides take turns to place the rolled terrain, one piece at a time.",
        ),
        ('put="exit", within={north=0}', "Figures may leave the table on the north edge."),
        (
            'put="marker", id="{0} <b>", within={"own half"=0}, by="Monks"',
            "Monks: put the {0} <b> in the home half.",
        ),
    ],
)
def test_a_step_reads_as_a_sentence(step, sentence):
    scenario = with_steps(*EARLIER, step, head='sides = ["Monks", "Raiders"]')
    assert step_sentence(scenario, scenario.steps[-1], "in") == sentence


def test_captures_goal_comes_from_its_file():
    document = set_up("capture", seed=1)
    assert scenario_goal(document.game, document.layout, "cm") == (
        "The objective is worth 5 points: take it off the table, or hold it at the end of the "
        "game, with a figure in base contact and no enemy within 2.5 cm. "
        "It is a heavy object: see the rule book."
    )


def test_one_sides_reserves():
    assert reserves_rule(set_up("defence", seed=1).game) == (
        "Garrison: half the band starts in reserve (an odd figure deploys). "
        "The reserve comes on in turn 3. A reserve may be held back longer."
    )


def test_a_zone_of_several_distances_names_its_sides_edge():
    document = set_up("crossing", seed=3)
    homes = stage_of(document.game).homes
    for player, line in enumerate(starting_places(document, "in")):
        assert f"within 4″ of the {homes[player]} edge" in line


@pytest.mark.parametrize(
    ("award", "sentence"),
    [
        (
            'for="figures in", what="enemy half", then="wins", times=2',
            "Have at least 2 figures in an enemy's half at the end of a turn. "
            "That wins the game at once.",
        ),
        (
            'for="leave", points=1, then="wins", times=3',
            "Each figure that leaves by an exit scores 1 point. "
            "Earn this 3 times, and you win at once.",
        ),
    ],
)
def test_a_count_that_decides_the_game_is_told_once(award, sentence):
    scenario = with_steps(*EARLIER, head=f"scoring = [{{{award}}}]")
    assert award_sentence(scenario, scenario.scoring[0], 1, "in") == sentence


@pytest.mark.parametrize(
    ("sight", "told"), [(6, ["Fog.", "Nobody sees farther than 6″."]), (24, ["Fog: sight 12″."])]
)
def test_only_the_limit_of_sight_that_holds_is_told(sight, told):
    scenario = with_steps(*EARLIER, head=f'weather = "fog"\ntime = "day"\nsight = {sight}')
    assert the_conditions(set_up(scenario, seed=1), "in") == told


def test_reading_a_scenario_back_gives_its_own_limit_whatever_the_dice():
    scenario = with_steps(*EARLIER, head="sight = 24")
    for _ in range(40):
        assert "Nobody sees farther than 24″." in scenario_summary(scenario, "in")


def test_a_band_that_is_all_in_reserve_starts_off_the_table():
    scenario = with_steps('put="entry", within={edges=0}', head="reserves = { percent = 100 }")
    lines = starting_places(set_up(scenario, seed=1), "in")
    assert [line.partition(": ")[2] for line in lines] == ["off the table."] * 2
