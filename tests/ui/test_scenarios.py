"""Playing and writing scenarios in the window."""

import os
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from skirmish_gui.model.play.game import LeaveOut
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.scenario_validity import scenario_faults
from skirmish_gui.rules.setup.stage import Phase
from skirmish_gui.storage.scenario_file import (
    built_in,
    decode_scenario,
    encode_scenario,
    load_scenario,
)
from skirmish_gui.ui.canvas.marks import TerrainOverlay
from skirmish_gui.ui.scenario.dialog import ScenarioDialog
from skirmish_gui.ui.widgets.basic import ClickableCard
from tests.builders import LANTERNS, advanced, begun, set_up, with_steps
from tests.driver import add_loss, choose, click, find_button, pick, settle, type_into, words

RICE = 'put="marker", id="rice", by="in turn", count=3, within={centre=4}, beyond={rice=6}'


def test_the_gallery_pictures_each_scenario_and_a_click_fits_the_form_to_it(app, qtbot):
    cards, form = app.mode.gallery.cards, app.mode.form
    qtbot.waitUntil(lambda: all(card.painted_in for card in cards.values()), timeout=30_000)
    click(cards["duel"])
    assert (form.table.value().width, form.sides.isVisible()) == (24, False)
    click(cards["shrine"])
    pick(form.sides, "3")
    assert [name.placeholderText() for name in form.seats.names if name.isVisible()][1:] == [
        "Dragon",
        "Tortoise",
    ]
    type_into(form.table, "48x48")
    type_into(form.scale.figures, "15")
    app.click("Roll the dice")
    assert (len(app.document.game.players), app.layout.table.width, app.layout.table.scale) == (
        3,
        48,
        0.5,
    )


def test_a_scenario_that_does_not_fit_the_table_is_not_begun(app):
    far_apart = with_steps('put="marker", id="m", count=2, beyond={m=30}')
    app.mode.form.reload(app.workspace.user_data.scenarios.save(far_apart, None))
    type_into(app.mode.form.table, "18x18")
    app.click("Roll the dice")
    assert (app.session.is_open, "Step " in app.mode.problem.text()) == (False, True)


def test_markers_are_put_where_it_glows_and_left_out_when_no_room_is_left(app):
    app.load(begun(with_steps(RICE)))
    glowing = next(mark for mark in app.scene.marks if isinstance(mark, TerrainOverlay))
    assert glowing.geometry.bounds == pytest.approx((14, 14, 22, 22))
    assert "rice\u00a0\u00a01/3" in app.words()
    app.click_at((5, 18))
    assert (app.layout.markers, "within 4″ of the centre" in app.bubbles()) == ((), True)
    app.click_at((18, 18))
    for _ in range(2):
        app.click("Leave it out")
    assert (app.stage.phase, type(app.document.game.moves[-1])) == (Phase.READY, LeaveOut)
    assert list(audit(app.document)) == []


def test_a_river_and_its_bridge_are_put_by_mouse_and_a_house_by_keyboard(app):
    river = 'put="piece", id="r", kind="river", across=["west", "east"], by="A"'
    bridge, house = (
        'put="piece", kind="bridge", within={r=0}, by="B"',
        'put="piece", kind="house", by="A"',
    )
    app.load(begun(with_steps(river, bridge, house, head='sides = ["A", "B"]')))
    app.click_at((20, 12))
    app.click_at((9, 13))
    app.hover((18, 28))
    app.key("Shift+Right", "Return")
    river, bridge, house = app.layout.pieces
    assert river.bounds == pytest.approx((0, 10.5, 36, 13.5), abs=0.1)
    assert (bridge.centroid, bridge.angle % 180) == (pytest.approx((9, 12), abs=0.1), 90)
    assert house.centroid == pytest.approx((19, 28), abs=0.1)


def test_the_computer_takes_every_kind_of_step(app, qtbot):
    click(app.mode.gallery.cards["duel"])
    for box in app.mode.form.seats.computers[:2]:
        click(box)
    app.click("Roll the dice")
    app.key("Return")
    qtbot.waitUntil(lambda: app.stage.phase is Phase.READY, timeout=60_000)
    assert (len(app.layout.markers), list(audit(app.document))) == (2, [])


def test_three_sides_pick_their_corners_by_click(app):
    head = 'sides = ["A", "B", "C"]'
    app.load(
        begun(with_steps('put="homes", from=["corners"]', 'put="zone", within={home=8}', head=head))
    )
    pickers = []
    for corner in ((2, 2), (34, 2), (2, 34)):
        pickers.append(app.stage.player)
        app.click_at(corner)
    assert [app.stage.homes[who] for who in pickers] == ["north-west", "north-east", "south-west"]
    assert len(app.layout.regions) == len(app.layout.zones) == 3


def test_four_sides_keep_score_and_undo_does_not_roll_the_end_again(app):
    app.load(advanced(set_up("shrine", seed=1), 11))
    add_loss(app.mode.losses[0], "Killed, for ●  Tortoise", 3)
    type_into(app.mode.achievements[2].awards[0], "2")
    assert app.mode.totals[2].total.text() == "7"
    dice = set()
    for _ in range(8):
        app.click("Roll for the end")
        dice.add(app.battle.end_dice)
        app.session.undo()
    click(app.mode.card, "5")
    assert len(dice) == 1
    assert "Green (Tortoise) wins with 7; the others have 0, 0 and 0" in app.words()


def test_a_dropped_scenario_is_kept_and_chosen_and_the_open_table_stays(app, tmp_path, qtbot):
    app.ready(seed=1)
    before, path = app.document, tmp_path / "well.toml"
    path.write_text('name = "<b>Well"\n' + LANTERNS, encoding="utf-8")
    app.window.open_when_free(path)
    qtbot.waitUntil(lambda: app.window.panels.mode_name == "play")
    path.unlink()
    assert (app.mode.form.chosen.name, app.document) == ("<b>Well", before)
    assert app.workspace.scenarios()["well"] == app.mode.form.chosen


def field(dialog, name, which=0):
    shown = (each for each in dialog.findChildren(QWidget) if each.isVisible())
    return [each for each in shown if each.accessibleName() == name][which]


def retype(entry, text):
    entry.setFocus()
    entry.selectAll()
    QTest.keyClicks(entry, text)
    settle()


def test_a_scenario_is_written_in_sentences_previewed_saved_and_played(app, qtbot):
    def write(dialog):
        retype(field(dialog, "Name"), "Our well")
        click(dialog.page, "Setting up")
        choose(dialog, "Add a step", "A piece")
        retype(field(dialog, "The step's name"), "well")
        choose(dialog, "Add a step", "A marker")
        pick(field(dialog, "Whose step"), "Each side")
        retype(field(dialog, "How many"), "2")
        retype(field(dialog, "The step's name"), "lanterns")
        pick(field(dialog, "Place"), "the well")
        retype(field(dialog, "Distance"), "9")
        choose(dialog, "Add a distance", "At least")
        pick(field(dialog, "Place", 1), "one another")
        retype(field(dialog, "Distance", 1), "50")
        qtbot.waitUntil(lambda: "Step 3 (lanterns)" in dialog.misfit.text(), timeout=30_000)
        retype(field(dialog, "Distance", 1), "5")
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
        assert "Each side puts two lanterns within 9″ of the well and at least 5″ apart." in words(
            dialog
        )
        qtbot.waitUntil(lambda: dialog.preview.sample is not None, timeout=30_000)
        assert (len(dialog.preview.sample.document.layout.markers), dialog.misfit.text()) == (4, "")
        click(dialog.page, "Scoring")
        choose(dialog, "Add points", "Carrying off")
        click(dialog, "Save")

    app.expect(write)
    app.pick_from("Write or edit", "Write your own")
    app.activate()
    app.click("Roll the dice")
    app.click("Finish for me")
    assert (app.document.game.scenario.id, len(app.layout.markers)) == ("our-well", 4)
    assert "Each of the lanterns is worth 5 points: take it off the table." in app.words()


def test_a_copy_is_edited_sent_and_not_lost_by_closing(app, tmp_path):
    def edit(dialog):
        click(dialog.page, "The game")
        retype(field(dialog, "The side's name"), "Guards")
        retype(field(dialog, "Turns"), "d9")
        app.expect("Save")
        dialog.reject()
        assert dialog.isVisible() and "“turns”" in dialog.problem.text()
        click(dialog, "Undo")
        dialog.send_to(tmp_path / "sent.toml")
        app.expect("Save")
        dialog.reject()

    click(app.mode.gallery.cards["escort"])
    app.expect(edit)
    app.pick_from("Write or edit", "Edit a copy")
    saved, sent = app.mode.form.chosen, load_scenario(tmp_path / "sent.toml")
    assert (saved.name, saved.steps[2].by, saved.turns) == ("The Lord's Road (copy)", "Guards", 8)
    assert (sent.steps, sent.side) == (saved.steps, saved.side)


def test_a_draft_survives_a_crash_and_a_deleted_scenario_keeps_its_file(app, qtbot, home):
    drafts = app.workspace.user_data.scenario_draft

    def crash(dialog):
        retype(field(dialog, "Name"), "Half done")
        qtbot.waitUntil(lambda: drafts.load() is not None)
        kept = drafts.load()
        dialog.done(0)
        drafts.save(kept)

    app.expect(crash, lambda dialog: (click(dialog, "Go on with it"), click(dialog, "Save")))
    for _ in range(2):
        app.command("scenario")
    assert (app.mode.form.chosen.name, drafts.load()) == ("Half done", None)
    app.activate()
    app.expect(lambda dialog: click(dialog, "Delete"), "Delete")
    app.pick_from("Write or edit", "Edit…")
    assert "half-done" not in app.mode.gallery.cards
    assert [path.name for path in (home / "scenarios").iterdir()] == ["half-done.old"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SKIRMISH_MONKEYS", 2))))
def test_whatever_is_clicked_in_the_editor_a_valid_scenario_reopens_the_same(app, seed):
    rng = Random(seed)
    dialog = ScenarioDialog(app.window, app.workspace, rng.choice(list(built_in().values())))
    dialog.show()
    app.on_any_dialog = lambda question: rng.choice(question.buttons()).click()
    kinds = QLineEdit, QComboBox, QAbstractButton, ClickableCard
    for _ in range(120):
        page = dialog.findChild(QScrollArea)
        controls = [each for kind in kinds for each in page.findChildren(kind)]
        controls += [*dialog.page.buttons.values(), find_button(dialog, "Undo")]
        control = rng.choice([each for each in controls if each.isVisible() and each.isEnabled()])
        if isinstance(control, QLineEdit):
            retype(control, rng.choice(["0", "3", "999", "d3", "-1", " ", "home", "{x}", "Red"]))
        elif isinstance(control, QComboBox):
            pick(control, control.itemText(rng.randrange(control.count())))
        elif menu := isinstance(control, QPushButton) and control.menu():
            menu.aboutToShow.emit()
            rng.choice(menu.actions()).trigger()
        else:
            click(control)
        settle()
        scenario = dialog.draft.scenario
        if not any(scenario_faults(scenario)):
            reopened = decode_scenario(encode_scenario(scenario), scenario.id)
            assert encode_scenario(reopened) == encode_scenario(scenario)
    assert dialog.draft.earlier
    dialog.done(0)
