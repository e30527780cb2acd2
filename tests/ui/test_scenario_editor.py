"""The scenario editor changes only what was meant, and loses nothing unasked."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from skirmish_gui.ui.scenario.dialog import ScenarioDialog
from tests.builders import LANTERNS, with_steps, written
from tests.driver import choose, click, pick, settle, words
from tests.ui.test_scenarios import field, retype

SCENARIO = written(LANTERNS)


@pytest.fixture
def editor(app):
    """Opens the editor at one of the steps."""

    def open_at(step, scenario=SCENARIO):
        dialog = ScenarioDialog(app.window, app.workspace, replace(scenario, id=""))
        dialog.show()
        dialog.activateWindow()
        click(dialog.page, "Setting up")
        dialog.steps.choose(step)
        settle()
        return dialog

    yield open_at
    for dialog in app.window.findChildren(ScenarioDialog):
        dialog.done(0)


def press(dialog, key):
    QTest.keyClick(dialog.focusWidget(), key)
    settle()


@pytest.mark.parametrize(
    ("step", "named"), [(0, "In step 3: within 9″ of the yard."), (2, "Scoring: Each of the")]
)
def test_removing_a_step_asks_about_what_refers_to_it(app, editor, step, named):
    dialog = editor(step)
    before = dialog.draft.scenario
    app.expect("Cancel", "Remove these too")
    click(field(dialog, "Remove"))
    assert (dialog.draft.scenario, named in app.told[0]) == (before, True)
    click(field(dialog, "Remove"))
    assert len(dialog.draft.scenario.steps) == len(before.steps) - 1
    click(dialog, "Undo")
    assert dialog.draft.scenario == before


def test_another_kind_of_step_that_is_declined_shows_the_old_kind(app, editor):
    dialog = editor(2)
    app.expect("Cancel")
    pick(field(dialog, "What the step puts"), "a piece")
    assert "Scoring" in app.told[0]
    assert field(dialog, "What the step puts").currentText() == "a marker"
    assert dialog.draft.scenario.scoring == SCENARIO.scoring


def test_removing_a_side_asks_about_its_steps(app, editor):
    dialog = editor(2)
    pick(field(dialog, "Whose step"), "Monks")
    click(dialog.page, "The game")
    click(dialog, "Add a side")
    before = dialog.draft.scenario
    app.expect("Cancel")
    click(field(dialog, "Remove the side"))
    assert "Step 3: " in app.told[0] and "Scoring: " in app.told[0]
    assert dialog.draft.scenario == before


def test_a_change_that_was_undone_is_not_offered_back(app, editor, qtbot):
    drafts, dialog = app.workspace.user_data.scenario_draft, editor(4)
    click(field(dialog, "Remove"))
    qtbot.waitUntil(lambda: drafts.load() is not None)
    click(dialog, "Undo")
    click(dialog, "Save")
    assert "last stopped" not in words(editor(0))


def test_work_from_a_crash_is_kept_until_its_offer_is_answered(app, editor, qtbot):
    drafts, crashed = app.workspace.user_data.scenario_draft, replace(SCENARIO, name="Half done")
    drafts.save(crashed)
    dialog = editor(0)
    retype(field(dialog, "The step's name"), "court")
    qtbot.waitUntil(lambda: drafts.load() != crashed)
    click(dialog, "Save")
    assert drafts.load() == crashed
    click(editor(0), "Discard it")
    assert drafts.load() is None


def test_the_arrow_keys_change_one_distance_and_replace_no_other(editor):
    dialog = editor(2)
    field(dialog, "Place", 2).setFocus()
    seen = set()
    for key in [Qt.Key.Key_Up] * 3 + [Qt.Key.Key_Down] * 20:
        press(dialog, key)
        step = dialog.draft.scenario.steps[2]
        (first, (place, inches)) = step.beyond.items()
        assert (step.within, first, inches) == ({"yard": 9}, ("edges", 5), 4)
        seen.add(place)
    assert {"yard", "centre"} < seen


def test_the_focus_follows_a_distance_that_moves_to_another_line(editor):
    dialog = editor(2)
    field(dialog, "Within or beyond", 2).setFocus()
    press(dialog, Qt.Key.Key_Up)
    assert dialog.draft.scenario.steps[2].within == {"yard": 9, "lanterns": 4}
    press(dialog, Qt.Key.Key_Down)
    assert dialog.draft.scenario.steps == SCENARIO.steps


def test_a_tick_box_keeps_the_focus(editor):
    dialog = editor(0)
    click(dialog.page, "Scoring")
    boxes = [box for box in dialog.findChildren(QCheckBox) if box.isVisible()]
    next(box for box in boxes if "secret task" in box.text()).setFocus()
    press(dialog, Qt.Key.Key_Space)
    assert dialog.draft.scenario.secret_tasks
    press(dialog, Qt.Key.Key_Space)
    assert not dialog.draft.scenario.secret_tasks


def test_on_and_exactly_at_are_offered_in_words_with_the_scenarios_things_first(editor):
    dialog = editor(1, with_steps('put="piece", id="mill", kind="house"', 'put="marker"'))
    choose(dialog, "Add a distance", "On or in")
    assert field(dialog, "Place").itemText(0) == "the mill"
    choose(dialog, "Add a distance", "Exactly at")
    assert dialog.draft.scenario.steps[1].within == {"mill": 0, "centre": 0}
    ways = [field(dialog, "Within or beyond", n).currentText() for n in (0, 1)]
    assert ways == ["on or in", "exactly at"]


def test_the_rarer_keys_open_from_menus(editor):
    dialog = editor(1, with_steps('put="piece", id="mill", kind="house", count=2', 'put="marker"'))
    for entry in ("One in each", "Face down", "Optional"):
        choose(dialog, "Add a distance", entry)
    pick(field(dialog, "One in each of"), "mill")
    dialog.steps.choose(0)
    settle()
    retype(field(dialog, "The step's name"), "barns")
    click(dialog.page, "The game")
    pick(field(dialog, "How it ends"), "No limit")
    choose(dialog, "Add a rule", "A special rule")
    retype(field(dialog, "Special rule"), "No running.")
    click(dialog.page, "Scoring")
    choose(dialog, "Add points", "Killing the enemy leader")
    choose(dialog, "More", "wins the game at once")
    scenario = dialog.draft.scenario
    marker, (award,) = scenario.steps[1], scenario.scoring
    assert (marker.one_in, marker.hidden, marker.optional) == ("barns", True, True)
    assert (scenario.turns, scenario.rules) == ("none", ("No running.",))
    assert (award.kind, award.then) == ("kill leader", "wins")


def test_typing_goes_into_the_special_rule_that_was_just_added(editor):
    dialog = editor(0, replace(SCENARIO, rules=("No running.",)))
    click(dialog.page, "The game")
    choose(dialog, "Add a rule", "A special rule")
    QTest.keyClicks(dialog.focusWidget(), "No bows.")
    assert dialog.draft.scenario.rules == ("No running.", "No bows.")


def test_it_warns_of_no_zone_and_of_tables_that_fail(editor, qtbot):
    dialog = editor(0, with_steps('put="marker", beyond={edges=14}'))
    assert "“Red” has nowhere to start" in words(dialog)
    qtbot.waitUntil(lambda: "another size: 24" in words(dialog), timeout=20_000)


def test_a_step_before_the_homes_can_be_measured_from_them(editor):
    dialog = editor(0, with_steps('put="marker", by="each"', 'put="terrain"', 'put="homes"'))
    choose(dialog, "Add a distance", "From a side's home")
    pick(field(dialog, "Place"), "the home half")
    homes, marker, _ = dialog.draft.scenario.steps
    assert (homes.put, marker.beyond) == ("homes", {"own half": 6})


def test_a_new_step_can_be_measured_from_every_piece(editor):
    dialog = editor(0, with_steps('put="homes"', 'put="piece", id="mill", kind="house"'))
    choose(dialog, "Add a step", "A marker")
    assert field(dialog, "Place").itemText(0) == "the mill"


@pytest.mark.parametrize(("by", "is_offered"), [("", True), ("A", False)])
def test_an_enemys_zone_is_offered_only_if_several_sides_have_one(editor, by, is_offered):
    steps = f'put="zone", id="line", by="{by}"', 'put="area", by="A", within={centre=6}'
    places = field(editor(1, with_steps(*steps, head='sides = ["A", "B"]')), "Place")
    assert (places.findText("an enemy's line") >= 0) == is_offered
