import pytest
from msgspec.structs import replace

from skirmish_gui.model.play.scenario import PUTS
from skirmish_gui.rules import scenario_editing as editing
from skirmish_gui.rules.scenario_validity import scenario_faults
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text.words.faults import explain
from tests.builders import LANTERNS, set_up, with_steps, written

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
    removal = editing.without_step(SCENARIO, 0)
    assert removal.distances == ((1, False, "yard", 3), (2, True, "yard", 9))
    assert (removal.scenario.steps[0].beyond, removal.awards) == ({}, ())
    removal = editing.without_step(SCENARIO, 2)
    assert (removal.distances, removal.awards) == ((), SCENARIO.scoring)
    assert removal.scenario.scoring == ()


CAMPS = with_steps(
    'put="homes"',
    'put="marker", id="camp", by="each"',
    'put="marker", id="flag", by="each", within={"own half"=0}, beyond={"enemy camp"=9}',
)


@pytest.mark.parametrize("name", ["halfway house", "enemy campfire", "own camps"])
def test_a_name_typed_through_the_name_of_a_place_takes_over_no_distance(name):
    scenario = CAMPS
    for length in range(len(name) + 1):
        scenario = editing.with_step_named(scenario, 2, name[:length].strip())
    assert scenario.steps[2] == replace(CAMPS.steps[2], id=name)


def test_steps_that_share_an_id_are_renamed_together():
    shared = with_steps(
        'put="marker", id="m"', 'put="marker", id="m"', 'put="terrain", beyond={m=2}'
    )
    first, second, terrain = editing.with_step_named(shared, 0, "well").steps
    assert (first.id, second.id, terrain.beyond) == ("well", "well", {"well": 2})
    assert editing.without_step(shared, 0).distances == ()


def test_another_kind_of_step_loses_only_what_cannot_refer_to_it():
    assert editing.with_put_changed(SCENARIO, 0, "clear")[1:] == ((), (), (), ())
    assert editing.with_put_changed(SCENARIO, 2, "piece").awards == SCENARIO.scoring
    assert editing.with_put_changed(CAMPS, 1, "piece").distances == ((2, False, "enemy camp", 9),)
    as_homes = editing.with_put_changed(SCENARIO, 0, "homes")
    assert [lost.step for lost in as_homes.distances] == [0, 1, 2]


def test_a_step_that_is_moved_loses_nothing_and_what_it_breaks_is_named():
    moved = editing.with_step_moved(SCENARIO, 0, 2)
    assert "Move that step up" in explain(next(scenario_faults(moved)))
    assert editing.with_step_moved(moved, 2, 0) == SCENARIO


def test_a_renamed_side_keeps_its_steps_and_rules_and_a_removed_one_takes_them():
    scenario = editing.with_side_named(built_in()["defence"], 0, "Besiegers")
    assert scenario.side_names == ["Besiegers 2", "Besiegers"]
    assert (scenario.rules_of(0).reserves.turn, scenario.steps[1].by) == (3, "Besiegers 2")
    removal = editing.without_side(editing.with_side_named(scenario, 2, "Monks"), 0)
    rest = removal.scenario
    assert {scenario.steps[index].by for index in removal.steps} == {"Besiegers 2"}
    assert len(removal.steps) + len(rest.steps) == len(scenario.steps)
    assert len(removal.awards) + len(rest.scoring) == len(scenario.scoring)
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
        changed = editing.with_put_changed(SCENARIO, index, put).scenario
        assert (changed.steps[index].put, list(scenario_faults(changed))) == (put, [])
