"""The question before an edit that takes other parts of the scenario with it."""

from collections.abc import Iterator

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.rules.scenario_editing import Removal
from skirmish_gui.rules.setup.distances import landmark_named
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_sentence
from skirmish_gui.text.play.steps import step_sentence
from skirmish_gui.text.words.distances import distance_text

_MOST_LISTED = 10


def _what_goes(before: Scenario, removal: Removal, unit: Unit) -> Iterator[str]:
    for index in removal.steps:
        sentence = step_sentence(before, before.steps[index], unit)
        yield tr("Step {number}: {sentence}").format(number=index + 1, sentence=sentence)
    for index, within, landmark, inches in removal.distances:
        distance = distance_text(landmark_named(landmark, before), inches, unit, within=within)
        yield tr("In step {number}: {distance}.").format(number=index + 1, distance=distance)
    for index in removal.unhoused:
        instead = tr(
            "In step {number}: what it puts one in each of. It takes the quarters instead."
        )
        yield instead.format(number=index + 1)
    for award in removal.awards:
        sentence = award_sentence(before, award, HouseRules().near_objective, unit)
        yield tr("Scoring: {sentence}").format(sentence=sentence)


def removal_question(before: Scenario, removal: Removal, unit: Unit) -> str:
    """It is empty if nothing else goes."""
    lines = list(_what_goes(before, removal, unit))
    if len(lines) > _MOST_LISTED:
        lines[_MOST_LISTED:] = [tr("And %n more.", None, len(lines) - _MOST_LISTED)]
    listed = "\n".join(f"• {line}" for line in lines)
    return listed and tr("This also removes what depends on it:") + "\n\n" + listed
