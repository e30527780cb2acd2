"""The presenter, the replay, and both scenarios through to the score."""

import json
import math
import os
import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDoubleSpinBox

from skirmish_gui.analysis.example.bands import with_example_bands
from skirmish_gui.drawing.camera import DIORAMA
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Figure, Force, Loss, Secrets
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, UpdateForce, battlefield
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.dice import game_length, winner
from skirmish_gui.storage import Saved, load
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.ui.battle.bands import BandSetup
from skirmish_gui.ui.battle.secret_tasks import SecretTasks
from tests.builders import block, layout_of, markers_at, played, set_up
from tests.driver import (
    LEFT,
    PLAIN,
    add_loss,
    click,
    find_button,
    pick,
    pick_from_menu,
    settle,
    type_into,
)

BAND = Band("Guard", (Figure("Lord", 4, leader=True), *[Figure(rank=2)] * 6))


def parts(app, kind):
    return [part for part in app.mode.findChildren(kind) if part.isVisible()]


def muster(app, secrets=None, **options):
    app.ready(**options)
    app.load(Saved(app.document, Secrets(secrets)))
    app.click("On to the battle")


def end_early(app, how):
    app.choose("End it now", how)


def add_points(app, player, reason="Honour"):
    other_points = app.mode.achievements[player].other_points
    click(other_points, "Other points")
    type_into(other_points.reason, reason, then=Qt.Key.Key_Return)


def test_skirmish_from_the_start_to_the_score_with_no_roster(app, tmp_path):
    app.key("Return")
    app.click("Finish for me")
    app.session.secrets = Secrets((1, 6))
    app.click("On to the battle")
    for band in parts(app, BandSetup):
        type_into(band.headcount, "7")
        click(band.reserves)
    app.click("On to deployment")
    assert "deploy 4 and keep 3 in reserve. Bring on 2 in turn 2 and 1 in turn 3." in app.words()
    app.key("Return", "Return", "Return")
    app.click("More options")
    type_into(app.mode.held_back[0].count, "2")
    app.click("Next turn")
    assert "Red brings on 3 figures from reserve" in app.words()
    for fate, rank in [("Killed", 0)] * 3 + [("Fled", 3), ("Captured", 2)]:
        add_loss(app.mode.losses[1], fate, rank)
    click(app.mode.achievements[1].claims["banner"])
    add_points(app, 1, "=Honour")
    for _ in range(3, game_length(app.document.game)):
        app.click("Next turn")
    app.click("End the battle")
    app.expect("Reveal")
    app.click("Reveal the secret tasks")
    assert "Red wins, 8½ to 6" in app.words()
    app.expect(lambda dialog: (dialog.save_to(tmp_path / "result.pdf"), click(dialog, "Close")))
    app.click("Print the result")
    with pdfplumber.open(tmp_path / "result.pdf") as report:
        assert len(report.pages) == 1
        assert "Red wins, 8½ to 6" in report.pages[0].extract_text()
    app.expect("Undo", "Undo")
    app.key("Ctrl+Z", "Ctrl+Z")
    assert app.document.game.revealed == (1, 6)


def test_capture_from_the_start_to_the_score_with_tokens(app, tmp_path):
    def name_it(dialog):
        type_into(dialog.name, "Monks")
        click(dialog, "Add a row")
        click(dialog, "Use this band")

    def reuse_it(dialog):
        menu = find_button(dialog, "Saved bands").menu()
        menu.aboutToShow.emit()
        menu.actions()[0].trigger()
        click(dialog, "Use this band")

    pick(app.mode.form.scenario, "Capture")
    type_into(app.mode.form.seed, "3")
    app.key("Return")
    app.click("Finish for me")
    app.click("On to the battle")
    app.expect(name_it, reuse_it)
    app.click("Roster…")
    app.click("Roster…")
    app.click("On to deployment")
    first = winner(app.document.game, "sides")
    app.drag(app.mode.losses[first].buttons[0], (18, 18))
    assert "own zone" in app.bubbles()
    middle = app.layout.zones[first].centroid
    app.drag(app.mode.losses[first].buttons[0], (middle.x, middle.y))
    app.click("Deploy 7 figures")
    app.click("Done deploying")
    app.drag(app.battle.forces[first].tokens[0], (18, 10))
    assert "other band" in app.bubbles()
    app.click("Deploy 8 figures")
    app.click("Begin turn 1")
    app.hold(app.battle.forces[0].tokens[0], (18, 10))
    assert re.fullmatch(r"✗  [\d.]+″ of 6″.*", app.bubbles())
    app.release()
    app.drag((18, 18), (30, 18))
    assert battlefield(app.document).objective == pytest.approx((30, 18), abs=0.1)
    click(app.mode.losses[1].buttons[0])
    pick_from_menu("Killed")
    click(app.mode.achievements[0].awards[0])
    app.expect(app.choosing(tmp_path / "battle.skirmish"))
    app.key("Ctrl+S")
    saved = app.session.saved
    app.load(load(tmp_path / "battle.skirmish"))
    assert app.session.saved == saved
    end_early(app, "Blue fled the field")
    # The leader 4, the objective 5, and survivors of Ranks 3, 2, 2, 1, 1, 1, 1 as fled: 8.
    assert "Red wins, 17 to 0" in app.words()


def test_a_task_shows_only_while_held_and_after_the_warning(app):
    muster(app, (3, 6), seed=3)
    red, blue = parts(app, SecretTasks)[0].holds
    app.expect("Only I can see")
    app.press(red)
    assert task_text(Task.KILL_LEADER) not in app.words()
    app.release()
    app.activate()
    for hold, task in ((red, Task.KILL_LEADER), (blue, Task.SAME_AS_OPPONENT)):
        app.press(hold)
        assert task_text(task) in app.words()
        app.release()
        assert task_text(task) not in app.words()
    assert "mirrors" in app.told[0]


def test_a_real_die_is_entered_at_the_end(app):
    def enter(dialog):
        assert not dialog.accept_button.isEnabled()
        pick(dialog.real_dice[1], "5:")
        click(dialog.accept_button)

    muster(app, (3, 2), seed=3)
    click(parts(app, SecretTasks)[0].real_dice[1])
    app.key("Return", "Return", "Return")
    end_early(app, "wiped out")
    app.expect(enter)
    app.click("Reveal the secret tasks")
    assert app.document.game.revealed == (3, 5)


def test_games_that_differ_only_in_secrets_look_the_same(app):
    def public_face(secrets):
        muster(app, secrets, seed=3)
        app.session.play(
            "go",
            UpdateForce(0, Force(band=BAND)),
            AdvanceBattle(),
            AdvanceBattle(),
            AdvanceBattle(),
        )
        app.key("Ctrl+C")
        history, presenter = app.session.history, app.window.displays.presenter
        labels = [history.text(index) for index in range(history.count())]
        presenter.slide.table.repaint_all()  # a patched picture differs in its rounding
        shown = presenter.grab().toImage(), app.words(), QGuiApplication.clipboard().image()
        app.command("replay")
        return labels, shown, app.mode.frames

    app.command("present")
    assert public_face((1, 2)) == public_face((6, 4))


def test_secrets_do_not_follow_from_the_seed(app):
    rolled = set()
    for _ in range(8):
        muster(app, seed=3)
        rolled.add(app.session.secrets.task_dice)
    assert len(rolled) > 1


def test_a_replay_steps_and_scrubs_without_changing_the_game(app, qtbot):
    app.ready(seed=3, scenario="capture")
    game = app.document
    app.click("Replay")
    app.key("PgDown", "PgDown", "PgUp")
    assert list(app.scene.preview.rolls) == ["area"]
    while not app.mode.frame.document.layout.pieces:
        app.mode.step(1)
    assert app.scene.preview.dragged
    qtbot.waitUntil(lambda: len(app.scene.still) == 1)
    app.mode.slider.setValue(app.mode.slider.maximum())
    assert app.scene.layout == game.layout
    assert "The table is ready" in app.words()
    app.key("Esc")
    assert (app.document, app.window.panels.mode_name) == (game, "setup")


def test_a_demonstration_plays_on_the_open_table_and_leaves_it(app, qtbot):
    app.load(Document(layout_of(block(1, (9, 9)))))
    pick(app.mode.scenario_form.scenario, "Capture")
    mine = app.document
    app.click("Demonstrate")
    qtbot.waitUntil(lambda: app.window.panels.mode_name == "replay")
    app.key("End")
    assert (app.mode.told.layout.pieces, app.mode.told.layout.objective) == (
        (block(1, (9, 9), step=0),),
        (18, 18),
    )
    assert app.document == mine


def test_the_presenter_shows_drags_turns_and_blanks(app):
    app.roll(seed=3)
    app.command("present")
    presenter = app.window.displays.presenter
    assert "places" in presenter.slide.caption.prompt.title
    still = presenter.grab().toImage()
    app.activate()
    app.click_at(app.tile("piece-1"))
    assert presenter.grab().toImage() != still
    app.key("Esc")
    for _ in range(2):
        app.command("turn_presenter")
    turned = presenter.grab().toImage()
    corner = QPoint(still.width() - 3, still.height() - 3)
    assert turned.pixelColor(2, 2) == still.pixelColor(corner) != still.pixelColor(2, 2)
    presenter.activateWindow()
    settle()
    app.key("B", window=presenter)
    blank = presenter.grab().toImage()
    assert set(bytes(blank.constBits())) == {0, 255}
    app.key("Esc", window=presenter)
    assert not app.window.commands["present"].isChecked()


def test_the_window_has_the_keyboard_again_when_the_presenter_closes(app):
    app.load(set_up("capture", seed=3))
    app.command("present")
    presenter = app.window.displays.presenter
    presenter.activateWindow()
    settle()
    assert not app.window.isActiveWindow()
    app.key("Esc", window=presenter)
    assert app.window.isActiveWindow()


@pytest.mark.parametrize("in_diorama", [False, True])
def test_the_presenter_alone_hides_the_figures(app, in_diorama):
    deployed = with_example_bands(set_up("capture", seed=3))
    forces = tuple(replace(force, tokens={}) for force in deployed.battle.forces)
    app.load(Saved(replace(deployed, battle=replace(deployed.battle, forces=forces)), Secrets()))
    app.command("present")
    presenter = app.window.displays.presenter
    if in_diorama:
        app.workspace.canvas.controls.jump_to(DIORAMA)

    def picture(view):
        view.repaint_all()
        return view.grab().toImage()

    empty = picture(presenter.slide.table)
    app.load(Saved(deployed, Secrets()))
    full, own = picture(presenter.slide.table), picture(app.workspace.canvas)
    assert full != empty
    presenter.activateWindow()
    settle()
    app.key("T", window=presenter)
    assert picture(presenter.slide.table) == empty
    assert picture(app.workspace.canvas) == own
    app.key("T", window=presenter)
    assert picture(presenter.slide.table) == full


def test_the_presenter_waits_for_an_unplugged_display(app):
    app.ready(seed=3)
    app.command("present")
    displays, screen, application = (
        app.window.displays,
        app.window.screen(),
        QGuiApplication.instance(),
    )
    displays._unplugged(screen)
    assert displays.presenter is None
    assert "unplugged" in app.words()
    displays._plugged_in(application.primaryScreen())
    assert displays.presenter.isVisible()


def test_the_projection_is_calibrated_and_remembered(app, launch):
    table = Document(replace(layout_of(block(1, (9, 9))), markers=markers_at((18, 18))))
    app.load(table)
    app.command("project")
    presenter = app.window.displays.presenter
    corners = [QPoint(100, 60), QPoint(700, 90), QPoint(740, 700), QPoint(50, 660)]
    for start, end in zip(presenter.projection.corners(), corners, strict=True):
        QTest.mousePress(presenter.windowHandle(), LEFT, PLAIN, start.toPoint())
        QTest.mouseMove(presenter.windowHandle(), end)
        QTest.mouseRelease(presenter.windowHandle(), LEFT, PLAIN, end)
    app.key("Return", window=presenter)
    app.program.preferences.flush()
    again = launch()
    again.load(table)
    again.command("project")
    projection = again.window.displays.presenter.projection
    assert not projection.calibrating
    to_screen, picture = projection.to_screen(), projection.grab().toImage()
    assert [
        to_screen.map(QPointF(*at)).toPoint() for at in ((0, 0), (36, 0), (36, 36), (0, 36))
    ] == corners
    on_outline, off_it = (
        picture.pixelColor(to_screen.map(QPointF(*at)).toPoint()) for at in ((7, 8), (25, 25))
    )
    assert (on_outline.lightness() > 200, off_it.lightness()) == (True, 0)


def presenting(app, command="present"):
    app.command(command)
    presenter = app.window.displays.presenter
    presenter.activateWindow()
    settle()
    return presenter


def test_the_presenter_answers_the_keys_that_opened_it(app):
    app.ready(seed=3)
    presenter = presenting(app)
    app.key("H", "F6", window=presenter)
    assert app.window.commands["heat"].isChecked()
    assert presenter.projection.isVisible()
    app.key("F5", "F5", window=presenter)
    assert app.window.displays.presenter is None


def test_the_presenter_shows_the_score_in_the_fight(app):
    muster(app, (3, 2), seed=3)
    caption = presenting(app).slide.caption
    assert not caption.scores
    app.session.play("", *[AdvanceBattle()] * 3, UpdateForce(1, Force(tally=(Loss(3, "killed"),))))
    assert [(score.title, score.body) for score in caption.scores] == [
        ("Red: 3", "+3  A Rank 3 enemy killed"),
        ("Blue: 0", ""),
    ]


def test_the_mouse_alone_calibrates_and_a_stray_drag_moves_nothing(app):
    app.ready(seed=3)
    presenter = presenting(app, "project")
    projection, handle = presenter.projection, presenter.windowHandle()
    corners, middle = projection.corners(), projection.rect().center()
    QTest.mousePress(handle, LEFT, PLAIN, middle - QPoint(150, 150))
    QTest.mouseMove(handle, middle - QPoint(160, 160))
    QTest.mouseRelease(handle, LEFT, PLAIN, middle - QPoint(160, 160))
    assert (projection.corners(), projection.calibrating) == (corners, True)
    QTest.mouseClick(handle, LEFT, PLAIN, middle + QPoint(0, 30))
    assert not projection.calibrating
    app.command("turn_presenter")
    assert projection.corners() == corners[1:] + corners[:1]


def test_a_clicker_still_goes_forward_after_a_scrub(app):
    app.ready(seed=3)
    app.click("Replay")
    app.click_at(app.mode.slider)
    scrubbed = app.mode.slider.value()
    app.key("PgDown")
    assert app.mode.slider.value() == scrubbed + 1


def test_the_replay_pictures_the_pool(app):
    app.ready(seed=3)
    app.click("Replay")
    empty = app.canvas.grab().toImage()
    while app.mode.frame.caption.title != "The pieces":
        app.mode.step(1)
    assert app.mode.frame.pool == app.document.game.dealt
    assert app.canvas.grab().toImage() != empty
    app.mode.step(1)
    assert app.canvas.grab().toImage() == empty


def test_the_last_task_in_the_panel_is_in_view_while_held(app):
    muster(app, (3, 2), seed=3)
    app.key("Return", "Return", "Return")
    (tasks,) = parts(app, SecretTasks)
    blue = tasks.holds[1]
    app.expect("Only I can see")
    click(blue)
    app.activate()
    blue.setFocus()
    app.spot(blue)
    QTest.keyPress(blue, Qt.Key.Key_Space)
    settle()
    assert tasks.secret.text() == task_text(Task.QUARTERS)
    assert tasks.secret.visibleRegion().boundingRect() == tasks.secret.rect()
    app.canvas.setFocus()
    assert task_text(Task.QUARTERS) not in app.words()


def test_keys_alone_deploy_a_band(app):
    muster(app, (3, 2), seed=3)
    first = winner(app.document.game, "sides")
    app.session.play("", UpdateForce(first, Force(band=BAND)), AdvanceBattle())
    app.key(*["Space"] * len(BAND.figures), "Return")
    assert len(app.battle.forces[first].tokens) == len(BAND.figures)


def test_a_figure_in_hand_is_let_go_when_the_battle_moves_on(app):
    muster(app, (3, 2), seed=3)
    app.session.play(
        "", UpdateForce(winner(app.document.game, "sides"), Force(band=BAND)), AdvanceBattle()
    )
    app.click("Lord")
    assert app.scene.document != app.document
    app.session.play("", AdvanceBattle())
    assert app.scene.document == app.document


def test_on_a_second_display_the_presenter_is_sharp_and_leaves_the_keyboard(tmp_path):
    laptop = {"name": "laptop", "width": 1366, "height": 768}
    dense = {"name": "tv", "x": 1366, "width": 2560, "height": 1440, "logicalDpi": 192}
    (tmp_path / "screens.json").write_text(
        json.dumps({"screens": [laptop, dense]}), encoding="utf-8"
    )
    script = """
from tests.driver import Driver, QApplication, Qt
QApplication([])
app = Driver()
app.command("present")
shown = app.window.displays.presenter
modest = shown.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
print(shown.screen().name(), shown.slide.table.viewport.ratio, modest)
app.close()
"""
    settings = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | settings, timeout=60
    )
    assert printed.split() == [b"tv", b"2.0", b"True"]


def test_projected_numbers_stay_those_of_the_finished_table_through_a_replay(app):
    app.ready(seed=58, points=300)
    app.command("project")
    projection = app.window.displays.presenter.projection
    on_sheet = {(number, piece.id) for number, piece in projection.numbered().items()}
    app.click("Replay")
    seen = set()
    for _ in app.mode.frames:
        app.mode.step(1)
        seen |= {(number, piece.id) for number, piece in projection.numbered().items()}
    assert seen == on_sheet


def fighting(app, scenario="capture"):
    """On turn 1, with both bands deployed."""
    document = with_example_bands(set_up(scenario, seed=3))
    app.load(Saved(played(document, AdvanceBattle()), Secrets((3, 4))))


def test_a_click_on_a_figure_marks_its_fate(app):
    fighting(app)
    app.click_at(app.battle.forces[1].tokens[0])
    pick_from_menu("Fled")
    assert (app.battle.forces[1].fates, app.mode.totals[0].total.text()) == ({0: "fled"}, "2")
    assert app.mode.losses[1].buttons[0].accessibleName().endswith("fled")


def test_the_objective_scores_when_it_is_dragged_off_and_time_is_called(app):
    fighting(app)
    app.drag(app.battle.forces[1].tokens[0], (19, 18))
    app.drag((18, 18), (18, -1.6))
    assert app.battle.carried_off == {0: 1}
    app.choose("End it now", "Time called")
    assert "Blue wins, 5 to 0\nTime was called in turn 1." in app.words()
    app.command("replay")
    assert any(
        "Blue gets the objective off the table" in frame.caption.body for frame in app.mode.frames
    )


def test_a_demonstration_is_two_clicks_away_loops_and_has_a_chapter_on_terrain(launch):
    app = launch(door=None)
    click(app.mode.doors[1])
    app.click("Demonstrate")
    mode, slides = app.mode, len(app.mode.frames)
    assert app.scene.camera.tilt
    assert mode.frame.caption.title == "Skirmish"
    assert app.scene.layout.place
    mode.slider.setValue(slides - 1)
    mode._play_on()
    assert mode.frame is mode.frames[0]
    app.click("How the terrain is placed")
    assert any(" placed " in frame.caption.title for frame in mode.frames[slides:])
    app.click("Skip how")
    assert len(mode.frames) == slides
    app.key("Esc")
    assert (app.window.panels.mode_name, app.scene.camera.tilt) == ("play", 0)


def test_a_flat_screen_shows_the_table_at_true_size(app):
    def measure(dialog):
        dialog.findChild(QDoubleSpinBox).setValue(20)
        click(dialog.accept_button)

    app.ready(seed=3)
    app.expect(measure)
    app.command("true_size")
    presenter = app.window.displays.presenter
    size, (west, east, *_) = presenter.screen().size(), presenter.projection.corners()
    inch = math.hypot(size.width(), size.height()) / 20
    assert (east - west).x() == pytest.approx(36 * inch)
    app.key("Right", window=presenter)
    assert (west - presenter.projection.corners()[0]).x() == pytest.approx(inch)
    app.key(*["Right"] * 40, window=presenter)
    assert presenter.projection.corners()[1].x() == pytest.approx(presenter.projection.width())
    app.command("calibrate")
    assert all(presenter.rect().contains(at.toPoint()) for at in presenter.projection.corners())


def test_a_demonstration_prints_the_handout_of_its_own_table(app):
    def look(dialog):
        assert (dialog.forms.chosen, app.document) == ("handout", shown)
        click(dialog, "Close")

    app.click("Demonstrate")
    shown = app.mode.told
    app.expect(look)
    app.click("Print a handout")
    app.check()
