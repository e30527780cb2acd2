"""Saving, opening, and never losing work."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSysInfo, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.ui.files import EXAMPLES
from skirmish_gui.ui.preferences import LOOK, UNIT
from tests.builders import block, layout_of
from tests.driver import LEFT, PLAIN, settle

SMALLEST = {
    "version": 1,
    "table": {"width": 36, "depth": 36},
    "pieces": [
        {
            "name": "<b>Tea house",
            "kind": "house",
            "outline": [[-2, -1.5], [2, -1.5], [2, 1.5], [-2, 1.5]],
            "position": [9, 12],
            "angle": 30,
        }
    ],
}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "table.skirmish"
    path.write_text(json.dumps(SMALLEST))
    return path


@pytest.fixture
def edited(launch, file):
    app = launch(file)
    app.drag((9, 12), (20, 20))
    assert app.window.isWindowModified()
    return app


def fail_writes(monkeypatch, number):
    real = Path.open

    def opening(path, mode="r", *rest, **options):
        if "x" in mode:
            raise OSError(number, os.strerror(number))
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", opening)


def test_the_smallest_file_opens_and_draws(launch, file):
    app = launch(file)
    picture = app.window.grab().toImage()
    roof, grass = (picture.pixelColor(app.spot(at)) for at in ((8.3, 11.2), (28.4, 27.6)))
    assert roof.lightness() < grass.lightness() - 30


def test_a_game_saved_in_mid_turn_goes_on(app, tmp_path):
    app.roll(seed=3)
    app.key("Space", "Return")
    before = app.document
    app.expect(app.choosing(tmp_path / "game"))
    app.key("Ctrl+S")
    assert not app.window.isWindowModified()
    app.ready(seed=9)
    recent = app.window.findChild(QMenu, "recent")
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    assert app.session.path == tmp_path / "game.skirmish"
    assert app.document == before
    assert "1 of 3 placed" in app.words()


def test_unsaved_work_is_asked_about(edited, file):
    work = edited.document
    edited.expect("Cancel", "Cancel", "Save")
    assert not edited.window.close()
    edited.key("Ctrl+N", "Return")
    assert edited.document == work
    edited.key("Return")
    assert edited.document.game is not None
    assert load(file).document == work


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "Permission")]
)
def test_a_failed_save_keeps_the_file_and_the_work(edited, file, monkeypatch, number, cause):
    old, work = file.read_bytes(), edited.document
    fail_writes(monkeypatch, number)
    edited.expect("Save", "OK")
    assert not edited.window.close()
    assert cause in edited.told[1]
    assert (file.read_bytes(), edited.document) == (old, work)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(SMALLEST)[:90], "damaged"),
        ("%PDF-1.4", "not a Skirmish layout"),
        (json.dumps(SMALLEST | {"version": 7}), "newer"),
        (" " * 20_000_001, "20 MB"),
    ],
    ids=["damaged", "foreign", "newer", "huge"],
)
def test_a_bad_file_is_named_and_the_open_table_stays(edited, tmp_path, content, cause):
    bad, work = tmp_path / "bad.skirmish", edited.document
    bad.write_text(content)
    edited.expect(edited.choosing(bad), "OK")
    edited.key("Ctrl+O")
    assert cause in edited.told[0]
    assert edited.document == work


def test_an_exported_picture_dropped_on_the_window_reopens(app, tmp_path, qtbot):
    document, picture = Document(layout_of(block(1, (9, 9)))), tmp_path / "table.png"
    export([document], picture, ExportOptions(picture_pixels=300))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(picture)])
    app.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, PLAIN)
    )
    qtbot.waitUntil(lambda: app.session.is_open)
    assert app.document == document
    assert app.session.path is None  # saving must not overwrite the picture


@pytest.mark.parametrize("aim", [lambda app: (18, 18), lambda app: app.mode.form.seed])
def test_a_file_may_be_dropped_on_the_table_or_a_field(app, file, qtbot, aim):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    data.setText(str(file))  # as file managers do
    at, how = QPointF(app.spot(aim(app))), (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    for event in (QDragEnterEvent(at, *how), QDropEvent(at, *how)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    qtbot.waitUntil(lambda: app.session.path == file)


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_open_as_copies(app, name):
    app.window.files.open_example(name)
    assert EXAMPLES[name] in app.words()
    assert app.layout.pieces
    assert app.session.path is None


WORK_AND_WAIT = """
import sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.driver import Driver
QApplication([])
app = Driver(Path(sys.argv[1]))
app.drag((9, 12), (20, 20))
app.hold((20, 20), (30, 5))
print(app.layout.pieces[0].position, flush=True)
time.sleep(120)
"""


def test_after_a_kill_the_last_finished_gesture_is_offered(launch, file):
    old, root = file.read_bytes(), Path(__file__).parents[2]
    command = [sys.executable, "-c", WORK_AND_WAIT, str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as victim:
        try:
            position = victim.stdout.readline().strip()
            assert "Unsaved work" not in launch().words()  # its window is still alive
        finally:
            victim.kill()
    app = launch()
    app.click("Restore it")
    assert str(app.layout.pieces[0].position) == position
    assert (app.session.path, app.session.modified) == (file, True)
    assert file.read_bytes() == old


def test_each_window_has_a_copy_of_its_own_until_it_saves(edited, launch, home):
    other = launch()
    other.roll(seed=3)
    copies = list((home / "recovery").glob("*.skirmish"))
    assert {load(copy).document.game is None for copy in copies} == {True, False}
    edited.command("save")
    assert [load(copy).document for copy in (home / "recovery").glob("*.skirmish")] == [
        other.document
    ]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_copy_that_cannot_be_written_is_said_once_and_the_old_one_stays(
    edited, home, monkeypatch, number
):
    kept = edited.document
    fail_writes(monkeypatch, number)
    edited.key("Right", "Right")
    assert edited.words().count("No recovery copy can be kept") == 1
    assert edited.document != kept
    assert [load(copy).document for copy in (home / "recovery").glob("*.skirmish")] == [kept]


def test_an_ignored_offer_is_made_again(launch, home):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    launch().window.files._orphan.release()
    app = launch()
    app.click("Discard it")
    assert list((home / "recovery").iterdir()) == []


def test_work_is_offered_when_a_dead_windows_lock_cannot_be_replaced(launch, home):
    folder = home / "recovery"
    folder.mkdir()
    save(folder / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    (folder / "old.lock").write_text(f"999999999\npython\n{QSysInfo.machineHostName()}\n")
    (folder / "old.lock.rmlock").mkdir()  # Qt needs this file, and a full disk has no room for it
    app = launch()
    app.click("Restore it")
    assert len(app.layout.pieces) == 1


def test_a_copy_that_cannot_be_deleted_is_not_offered_for_ever(launch, home, monkeypatch):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    app = launch()
    monkeypatch.setattr(Path, "unlink", lambda *_, **__: None)
    app.click("Discard it")
    assert "Unsaved work" not in app.words()


def test_an_unexpected_error_keeps_the_work_and_can_be_copied(edited, capsys):
    work = edited.document
    edited.hold((20, 20), (5, 5))
    edited.program.survive(ValueError, ValueError("<i>odd"), None)
    edited.release()
    assert "ValueError: <i>odd" in edited.words()
    edited.click("Copy the details")
    assert "ValueError: <i>odd" in QApplication.clipboard().text()
    assert edited.document == work
    capsys.readouterr()


def test_choices_are_remembered(app, launch):
    app.program.preferences[UNIT], app.program.preferences[LOOK] = "cm", "dark"
    app.key("G")
    app.program.preferences.flush()
    settle()
    again = launch()
    assert (again.workspace.unit, again.workspace.theme.dark, again.scene.grid) == (
        "cm",
        True,
        None,
    )
