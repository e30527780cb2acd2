"""Long work stays off the window's thread, can be cancelled, and ends before the program does."""

import subprocess
import sys
import threading
import time

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from skirmish_gui.model.basics.progress import Cancelled, stop_if_cancelled
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup import look_ahead
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.ui.core.background import Job, stop_all_jobs, with_progress
from tests.builders import game_options, layout_of, written
from tests.driver import find_button, pick, settle
from tests.stalls import SLOW_SCENARIO, StallWatch, add_slow_scenario

PATIENCE = 30  # seconds, after which a broken test gives up

QUIT_DURING_A_JOB = """
import time
from PySide6.QtCore import QTimer
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.shell import application

def endless(_):
    try:
        while True:
            stop_if_cancelled()
            time.sleep(0.2)
    finally:
        print("worker ended")

def start(program, path):
    program.window.show()
    Job(program, endless)
    QTimer.singleShot(0, program.window.close)

application.Program.start = start
print("program ended with", application.run(None, "en"))
"""


def until_cancelled(*_):
    for _ in range(PATIENCE * 100):
        stop_if_cancelled()
        time.sleep(0.01)


@pytest.fixture
def cancels(app):
    """Presses Cancel on every progress bar, and lists their labels."""
    labels = []

    def cancel():
        if isinstance(bar := QApplication.activeModalWidget(), QProgressDialog):
            labels.append(bar.labelText())
            find_button(bar, "Cancel").click()

    timer = QTimer(interval=10)
    timer.timeout.connect(cancel)
    timer.start()
    yield labels
    timer.stop()


def test_quitting_cancels_a_worker_and_waits_for_it():
    command = [sys.executable, "-c", QUIT_DURING_A_JOB]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=2 * PATIENCE, check=True)
    assert ran.stdout.splitlines() == ["worker ended", "program ended with 0"]


def test_a_search_for_room_notices_a_cancel(app):
    game = new_game(game_options(written(SLOW_SCENARIO), seed=1))
    job = Job(app.window, lambda _: finish(game))
    stop_all_jobs()
    assert isinstance(job.future.exception(0), Cancelled)


def test_a_job_ends_with_whatever_asked_for_it():
    parent = QObject()
    future = Job(parent, until_cancelled).future
    parent.deleteLater()
    settle()
    assert isinstance(future.exception(2 * PATIENCE), Cancelled)


def test_cancel_frees_the_window_from_work_that_does_not_notice(app, cancels):
    may_end = threading.Event()
    assert with_progress(app.window, "Working", lambda _: may_end.wait(PATIENCE)) is None
    may_end.set()


def roll_the_dice(app, door):
    scenario = add_slow_scenario(app)
    app.go(door)
    app.mode.form.terrain.setCurrentIndex(0)  # by the book, not a place
    app.mode.form.reload(scenario.id)
    app.click("Roll")


def demonstrate_a_scenario(app):
    app.go("play")
    app.click("Demonstrate")


WAYS_INTO_A_SEARCH = {
    "plan a table": lambda app: roll_the_dice(app, "plan"),
    "play a scenario": lambda app: roll_the_dice(app, "play"),
    "demonstrate a scenario": demonstrate_a_scenario,
    "finish for me": lambda app: app.command("finish"),
    "demonstrate the open game": lambda app: app.command("demonstrate"),
    "accept the dice": lambda app: app.key("Return"),
}


@pytest.mark.parametrize("way", WAYS_INTO_A_SEARCH)
def test_a_search_runs_beside_the_window_and_cancel_changes_nothing(app, cancels, monkeypatch, way):
    on_window_thread, plan = [], look_ahead.plan

    def endless_plan(document, *arguments, **options):
        if threading.current_thread() is not threading.main_thread():
            until_cancelled()
        on_window_thread.append(document.game.scenario)
        return plan(document, *arguments, **options)

    before = new_game(game_options(written(SLOW_SCENARIO), seed=1))
    app.load(before)
    monkeypatch.setattr(look_ahead, "plan", endless_plan)
    WAYS_INTO_A_SEARCH[way](app)
    assert cancels == ["Setting up the table…"]
    assert all(scenario.from_book for scenario in on_window_thread)  # as samples, which are quick
    assert app.document == before
    assert not app.session.history.canUndo()
    assert app.window.panels.mode_name != "replay"


@pytest.mark.parametrize("how", ["book", PlaceChoice("village")])
def test_rolling_the_rest_can_be_cancelled(app, cancels, monkeypatch, how):
    monkeypatch.setattr("skirmish_gui.ui.editor.table_form.with_new_terrain", until_cancelled)
    app.load(before := Document(layout_of()))
    app.mode.table_form.roll_the_rest(how, lambda: None)
    assert len(cancels) == 1
    assert app.document == before


def test_a_change_of_scenario_can_be_cancelled(app, cancels, monkeypatch):
    monkeypatch.setattr("skirmish_gui.ui.editor.scenario_form.with_scenario", until_cancelled)
    app.load(before := Document(layout_of()))
    pick(app.mode.scenario_form.scenario, "Capture")
    assert (len(cancels), app.document) == (1, before)
    assert app.mode.scenario_form.scenario.currentText() == "No scenario"


def test_the_example_battle_can_be_cancelled(app, cancels, monkeypatch):
    monkeypatch.setattr("skirmish_gui.ui.present.replay.example_battle", until_cancelled)
    app.ready(seed=1)
    before = app.document, app.canvas.controls.goal
    app.command("demonstrate")
    assert len(cancels) == 1
    assert app.window.panels.mode_name == "setup"
    assert (app.document, app.canvas.controls.goal) == before


def test_copying_a_picture_can_be_cancelled(app, cancels, monkeypatch):
    monkeypatch.setattr("skirmish_gui.export.picture", until_cancelled)
    app.load(Document(layout_of()))
    QApplication.clipboard().setText("kept")
    app.command("copy_picture")
    assert (cancels, QApplication.clipboard().text()) == (["Exporting…"], "kept")


def test_the_tray_looks_for_room_beside_the_window(app, qtbot, monkeypatch):
    threads, may_answer = set(), threading.Event()

    def no_room(*_):
        threads.add(threading.current_thread())
        return not may_answer.wait(PATIENCE)

    monkeypatch.setattr("skirmish_gui.ui.setup.tray.has_room", no_room)
    app.roll(seed=3)
    qtbot.waitUntil(lambda: bool(threads))
    assert threading.main_thread() not in threads
    app.load(Document(layout_of()))  # the late answer is for a game that has gone
    may_answer.set()
    app.roll(seed=4)
    qtbot.waitUntil(lambda: "No open quarter has room" in app.words())


def test_the_watch_names_a_stall_and_its_cause_but_not_work_on_another_thread(app, monkeypatch):
    def busy(*_):
        started = time.thread_time()
        while time.thread_time() < started + 0.5:
            pass

    watch = StallWatch()
    monkeypatch.setattr(app.session.history, "undo", busy)
    with watch.during("waiting"):
        with_progress(app.window, "Working", busy)
    with watch.during("undoing"):
        app.session.undo()
    assert [(each.action, each.where) for each in watch.stalls if each.seconds >= 0.5] == [
        ("undoing", "session.undo")
    ]
