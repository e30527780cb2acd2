"""An example battle that is to open with a fight does not ignore the marker that it has found."""

import math

import pytest

from skirmish_gui.analysis.example.bands import with_example_bands
from skirmish_gui.analysis.example.marching import Field
from skirmish_gui.analysis.example.state import Plot
from skirmish_gui.analysis.example.turns import played_out
from skirmish_gui.rules.battle.battle_moves import battlefield
from tests.builders import set_up, with_steps

SCENARIO = with_steps(
    'put="terrain"',
    'put="marker", id="scroll", count=3, hidden=true, beyond={edges=10}',
    'put="homes"',
    'put="zone", within={home=2}',
    head='turns = "none"\nscoring = [{ for = "carry", what = "scroll", then = "wins" }]',
)


def gap_to(marker, document):
    spot = battlefield(document).markers[marker].position
    figures = (at for force in document.battle.forces for at in force.tokens.values())
    return min(math.dist(spot, at) for at in figures)


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_real_marker_is_not_left_lying_once_it_is_turned_up(seed):
    deployed = with_example_bands(set_up(SCENARIO, seed=seed))
    ground = Field(deployed.layout)
    plot = Plot(0, (), 0.2, 0.3, ends_in_flight=False, fights_first=True, luck=seed)
    turns = played_out(deployed, ground, plot).turns
    found = [each.document for each in turns if any(each.document.battle.turned_over.values())]
    (real,) = (marker for marker, is_real in found[0].battle.turned_over.items() if is_real)
    touching = 1.2 * ground.base
    assert gap_to(real, found[1]) <= max(gap_to(real, found[0]), touching)
