"""The example battle keeps the rules, and the slides alone tell the game."""

import math
from itertools import pairwise

import pytest
import shapely

from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.model.board.layout import FOOT_MOVE
from skirmish_gui.rules.battle import scoring
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text.play.battle import verdict
from skirmish_gui.text.slides.demonstration import demonstration_frames
from skirmish_gui.text.words.names import local, player_label
from skirmish_gui.ui.present.replay import showing_time
from tests.builders import set_up, with_steps

OWN = with_steps(
    'put="marker", id="gold", at=[18, 10]',
    'put="homes", from=["edges"]',
    'put="zone", within={home=3}',
    head='goal = "Fetch the gold."\nscoring = [{for="carry", what="gold", points=7}]',
)


@pytest.mark.parametrize("scenario", [*built_in(), OWN], ids=[*built_in(), "own"])
def test_the_slides_tell_the_goal_the_start_the_end_and_the_winner(scenario):
    example = example_battle(document := set_up(scenario, seed=4, table=None))
    game, frames = document.game, demonstration_frames(example, "in")
    said = {}
    for frame in frames:
        said[frame.caption.title] = f"{said.get(frame.caption.title, '')} {frame.caption.body}"
    assert local(game.scenario.goal) in frames[0].caption.body
    assert all(player_label(game, side) in said["Where you start"] for side in game.sides)
    assert "turns" in said["When it ends"]
    assert frames[-1].caption.title == verdict(example.scored.game, example.scored.battle)
    assert scoring.victor(example.scored.game, example.scored.battle) is not None
    assert 9 <= len(frames) <= 17
    assert 80 <= sum(map(showing_time, frames)) / 1000 <= 190
    assert all(frame.is_example for frame in frames if frame.turns)


@pytest.mark.parametrize("scenario", ["capture", "skirmish", "shrine"])
@pytest.mark.parametrize("seed", range(3))
def test_no_figure_outruns_its_move_or_walks_through_a_house(scenario, seed):
    example = example_battle(document := set_up(scenario, seed=seed, table=None))
    layout = document.layout
    walls = [p.polygon for p in layout.pieces if layout.traits(p).going == "impassable"]
    paths = [
        path for turn in example.turns for who, path in turn.paths.items() if who.player is not None
    ]
    assert len(paths) > 10
    for path in paths:
        assert sum(math.dist(*leg) for leg in pairwise(path)) <= FOOT_MOVE + 0.01
        assert not shapely.intersects(walls, shapely.LineString(path)).any()


def test_in_capture_the_objective_is_carried_off_and_scores():
    scored = example_battle(set_up("capture", seed=1)).scored
    (side,) = scored.battle.carried_off.values()
    assert scored.battle.forces[side].awards == {0: 1}


def test_a_side_with_no_exit_of_its_own_carries_off_by_any_edge():
    scenario = with_steps(
        'put="marker", id="gold", at=[18, 18]',
        'put="homes", from=["edges"]',
        'put="zone", within={home=3}',
        'put="exit", by="Guards", within={home=0}',
        head="""sides = ["Guards", "Thieves"]
        scoring = [{for="carry", what="gold", by="Thieves", points=7}]""",
    )
    scored = example_battle(set_up(scenario, seed=4, table=None)).scored
    assert scored.battle.carried_off == {0: 1}
