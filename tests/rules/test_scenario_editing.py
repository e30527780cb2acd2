import pytest

from skirmish_gui.model.scenario import PUTS
from skirmish_gui.rules import scenario_editing as editing
from skirmish_gui.rules.scenario_validity import scenario_faults
from skirmish_gui.storage.scenario_file import built_in
from tests.builders import LANTERNS, set_up, written

SCENARIO = written(LANTERNS)


def test_a_name_typed_through_another_steps_name_keeps_the_references_apart():
    scenario = SCENARIO
    for typed in ("", "y", "yard", "yards"):
        scenario = editing.with_step_named(scenario, 2, typed)
        assert list(scenario_faults(scenario)) == []
    assert scenario.steps[2].within == {"yard": 9}
    assert (scenario.steps[2].beyond, scenario.scoring[0].what) == (
        {"edges": 5, "yards": 4},
        "yards",
    )


def test_a_removed_step_takes_its_distances_and_scoring_with_it():
    scenario = editing.without_step(editing.without_step(SCENARIO, 2), 0)
    assert (scenario.steps[0].beyond, scenario.scoring) == ({}, ())


def test_a_renamed_side_keeps_its_steps_and_rules_and_a_removed_one_takes_them():
    scenario = editing.with_side_named(built_in()["defence"], 0, "Besiegers")
    assert scenario.side_names == ["Besiegers 2", "Besiegers"]
    assert (scenario.rules_of(0).reserves.turn, scenario.steps[1].by) == (3, "Besiegers 2")
    rest = editing.without_side(editing.with_side_named(scenario, 2, "Monks"), 0)
    assert (len(rest.steps), list(rest.side), list(scenario_faults(rest))) == (4, ["Besiegers"], [])


@pytest.mark.parametrize("put", [put for put in PUTS if put != "homes"])
def test_a_new_step_works_as_it_is(put):
    scenario, index = editing.with_new_step(built_in()["skirmish"], put, "thing")
    assert list(scenario_faults(scenario)) == []
    layout = set_up(scenario, seed=1).layout
    assert index in {each.step for each in (*layout.pieces, *layout.markers, *layout.regions)}


@pytest.mark.parametrize("put", [put for put in PUTS if put != "homes"])
def test_a_step_can_become_any_other_kind(put):
    for index in (0, 2):
        changed = editing.with_step(SCENARIO, index, editing.with_put(SCENARIO.steps[index], put))
        assert (changed.steps[index].put, list(scenario_faults(changed))) == (put, [])
