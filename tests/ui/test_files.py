"""Saving, opening, and never losing work."""

import errno
import json
import weakref

import pytest
from PySide6.QtCore import QEvent, QLibraryInfo, QMimeData, QObject, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.model.document import Document
from skirmish_gui.storage import load
from skirmish_gui.ui.core.files import EXAMPLES
from skirmish_gui.ui.core.preferences import LOOK, UNIT
from tests.builders import SMALLEST, block, fail_writes, layout_of
from tests.driver import LEFT, PLAIN, click, settle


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
    edited.key("Ctrl+N", "Return", "Return")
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
    bad.write_text(content, encoding="utf-8")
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
    carried = picture.read_bytes()
    app.expect(lambda dialog: (dialog.save_to(picture), click(dialog, "Close")))
    app.command("print")
    assert picture.read_bytes() == carried


@pytest.mark.parametrize("aim", [lambda app: (18, 18), lambda app: app.mode.form.seed])
def test_a_file_may_be_dropped_on_the_table_or_a_field(app, file, qtbot, aim):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    data.setText(str(file))  # as file managers do
    at, how = QPointF(app.spot(aim(app))), (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    entry = at if QLibraryInfo.version().minorVersion() >= 12 else at.toPoint()
    for event in (QDragEnterEvent(entry, *how), QDropEvent(at, *how)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    qtbot.waitUntil(lambda: app.session.path == file)


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_open_as_copies(app, name):
    app.window.files.open_example(name)
    assert EXAMPLES[name] in app.words()
    assert app.layout.pieces
    assert app.session.path is None


def test_an_unexpected_error_keeps_the_work_and_can_be_copied(edited, capsys):
    work = edited.document
    edited.hold((20, 20), (5, 5))
    edited.program.report_error(ValueError, ValueError("<i>odd"), None)
    edited.release()
    assert "ValueError: <i>odd" in edited.words()
    edited.click("Copy the details")
    assert "ValueError: <i>odd" in QApplication.clipboard().text()
    assert edited.document == work
    capsys.readouterr()


def test_an_error_under_the_pointer_is_reported_and_crashes_nothing(edited, monkeypatch, qtbot):
    monkeypatch.setattr(edited.scene.tool, "move", lambda _: [][0])
    move = QMouseEvent(QEvent.Type.MouseMove, QPointF(), QPointF(), LEFT, LEFT, PLAIN)
    with qtbot.captureExceptions() as errors:
        QApplication.postEvent(edited.canvas, move)
        qtbot.waitUntil(lambda: bool(errors))
    assert errors[0][0] is IndexError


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


@pytest.mark.parametrize("answer", ["Keep both", "Replace it", "Cancel"])
def test_saving_notices_that_another_window_has_saved(edited, launch, file, answer):
    other = launch(file)
    other.drag((9, 12), (5, 25))
    other.command("save")
    edited.expect(answer)
    edited.command("save")
    assert "changed by another window" in edited.told[0]
    assert {path.name: load(path).document for path in file.parent.iterdir()} == {
        "Keep both": {file.name: other.document, "table (2).skirmish": edited.document},
        "Replace it": {file.name: edited.document},
        "Cancel": {file.name: other.document},
    }[answer]
    assert edited.session.modified == (answer == "Cancel")


def test_saving_twice_or_after_the_file_has_gone_asks_nothing(edited, file):
    for interfere in (lambda: None, file.touch, file.unlink):
        interfere()
        edited.key("Right", "Ctrl+S")
        assert load(file).document == edited.document


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Club night 12.03.2027", "Club night 12.03.2027.skirmish"),
        ("sheet.png", "sheet.png.skirmish"),
        ("v1.2.SKIRMISH", "v1.2.SKIRMISH"),
    ],
)
def test_a_dot_in_a_name_is_not_a_suffix(edited, file, typed, name):
    edited.expect(edited.choosing(file.with_name(typed)))
    edited.command("save_as")
    assert {path.name for path in file.parent.iterdir()} == {file.name, name}


def test_a_file_without_the_suffix_is_saved_anew_with_it(launch, file):
    app = launch(file.rename(file.with_name("Night 12.03")))
    app.expect(lambda dialog: dialog.accept())
    app.command("save_as")
    assert app.session.path == file.with_name("Night 12.03.skirmish")


@pytest.mark.parametrize("typed", ["Night", "Night 12.03"])
@pytest.mark.parametrize("answer", ["Keep both", "Replace it", "Cancel"])
def test_adding_the_suffix_replaces_nothing_unasked(edited, file, typed, answer):
    other = file.rename(file.with_name(f"{typed}.skirmish"))
    old = load(other).document
    edited.expect(edited.choosing(file.with_name(typed)), answer)
    edited.command("save_as")
    assert {path.stem: load(path).document for path in file.parent.iterdir()} == {
        "Keep both": {typed: old, f"{typed} (2)": edited.document},
        "Replace it": {typed: edited.document},
        "Cancel": {typed: old},
    }[answer]


def test_a_file_that_arrives_under_a_dialog_waits_for_it(app, file, tmp_path, qtbot):
    def meanwhile(dialog):
        app.program.eventFilter(app.window, QFileOpenEvent(str(file)))
        QTest.qWait(30)
        app.choosing(tmp_path / "game")(dialog)

    app.ready(seed=3)
    game = app.document
    app.expect(meanwhile)
    app.command("save")
    qtbot.waitUntil(lambda: app.session.path == file)
    assert load(tmp_path / "game.skirmish").document == game


def test_cycles_are_collected_by_the_event_loop_alone(app, qtbot):
    def cycle():
        thing = QObject()
        thing.itself = thing
        return weakref.ref(thing)

    things = [cycle() for _ in range(5000)]
    assert all(thing() for thing in things)
    qtbot.waitUntil(lambda: not any(thing() for thing in things))
