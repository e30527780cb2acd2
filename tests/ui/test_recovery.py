"""Unsaved work after a crash, a power cut or a hasty "Discard"."""

import errno
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.document import Document
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.storage import Saved, load, save
from skirmish_gui.ui.core.recovery_copies import COPIES_KEPT, DISCARDED_DAYS
from tests.builders import block, fail_writes, game_options, layout_of, set_up
from tests.driver import click, settle, type_into


def copies_in(home):
    return sorted((home / "recovery").glob("*.skirmish"))


@pytest.fixture
def after_a_crash(home, tmp_path_factory, monkeypatch):
    """Gives the folder that a crash would now leave, and makes it that of the next window."""

    def crash():
        left = tmp_path_factory.mktemp("crashed") / "home"
        shutil.copytree(home, left, ignore=shutil.ignore_patterns("*.lock"))
        monkeypatch.setenv("SKIRMISH_HOME", str(left))
        return left

    return crash


def discarded(app):
    menu = app.window.findChild(QMenu, "discarded")
    menu.aboutToShow.emit()
    return [entry for entry in menu.actions() if entry.isEnabled() and entry.text()]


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
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=root, encoding="utf-8"
    ) as victim:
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
    copies = copies_in(home)
    assert {load(copy).document.game is None for copy in copies} == {True, False}
    edited.command("save")
    assert load(copies_in(home)[-1]).document == other.document
    assert all(load(copy).document.game for copy in copies_in(home))


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_copy_that_cannot_be_written_is_said_once_and_the_old_one_stays(
    edited, home, monkeypatch, number
):
    kept = edited.document
    fail_writes(monkeypatch, number)
    edited.key("Right", "Right")
    assert edited.words().count("No recovery copy can be kept") == 1
    assert edited.document != kept
    assert load(copies_in(home)[-1]).document == kept


def test_an_ignored_offer_is_made_again(launch, home):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    launch().window.recovery._offered.release()
    app = launch()
    app.click("Discard it")
    assert "Unsaved work" not in launch().words()


def test_work_is_offered_when_a_dead_windows_lock_cannot_be_replaced(launch, home):
    folder = home / "recovery"
    folder.mkdir()
    save(folder / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    (folder / "old.lock").write_text(
        f"999999999\npython\n{QSysInfo.machineHostName()}\n", encoding="utf-8"
    )
    (folder / "old.lock.rmlock").mkdir()  # Qt needs this file, and a full disk has no room for it
    app = launch()
    app.click("Restore it")
    assert len(app.layout.pieces) == 1


def test_a_copy_that_cannot_be_deleted_is_not_offered_for_ever(launch, home, monkeypatch):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    app = launch()
    monkeypatch.setattr(Path, "replace", lambda path, _: path)
    app.click("Discard it")
    assert "Unsaved work" not in app.words()


def test_copies_are_flushed_off_the_windows_thread_and_only_then_thinned(
    edited, home, monkeypatch, qtbot
):
    flushes = []
    monkeypatch.setattr(
        os, "fsync", lambda _: flushes.append((threading.current_thread(), len(copies_in(home))))
    )
    for _ in range(COPIES_KEPT + 2):
        edited.session.play(
            "move", Edit(edited.layout.with_pieces(edited.layout.pieces[0].shifted(1, 0)))
        )
    qtbot.waitUntil(lambda: len(copies_in(home)) == COPIES_KEPT)
    assert threading.main_thread() not in [thread for thread, _ in flushes]
    assert max(count for _, count in flushes) > COPIES_KEPT
    assert load(copies_in(home)[-1]).document == edited.document


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "table": {"wid', b"\0" * 500])
def test_a_damaged_copy_does_not_hide_the_one_before(edited, launch, after_a_crash, damage):
    before = edited.document
    edited.key("Right")
    copies_in(after_a_crash())[-1].write_bytes(damage)
    app = launch()
    app.click("Restore it")
    assert app.document == before


def test_work_with_no_good_copy_is_said_to_be_damaged_and_hides_no_other(launch, home):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    os.utime(home / "recovery" / "old.skirmish", (0, 0))
    (home / "recovery" / "new.skirmish").write_text("{", encoding="utf-8")
    app = launch()
    assert "its copy is damaged" in app.words()
    app.click("Discard it")
    app.click("Restore it")
    assert len(app.layout.pieces) == 1


def test_saving_a_stale_copy_does_not_wipe_out_the_newer_file(edited, launch, file, after_a_crash):
    after_a_crash()
    newer = Saved(Document(layout_of(block(1, (30, 30)))))
    save(file, newer)
    app = launch()
    app.click("Restore it")
    app.expect("Keep both")
    app.command("save")
    assert (load(file), load(app.session.path).document) == (newer, edited.document)


def test_a_copy_that_names_only_its_file_asks_before_saving_over_it(launch, home, file):
    (home / "recovery").mkdir()
    save(home / "recovery" / "old.skirmish", Saved(Document(layout_of(block(1, (9, 9))))))
    (home / "recovery" / "old.origin").write_bytes(os.fsencode(file))
    app = launch()
    app.click("Restore it")
    app.expect("Cancel")
    app.command("save")
    assert file.name in app.told[0]


def test_a_file_that_was_saved_over_can_be_had_back(edited, launch, file):
    good = load(file).document
    edited.command("save")
    app = launch()
    (entry,) = discarded(app)
    assert entry.text().startswith("table, ")
    entry.trigger()
    assert (app.document, app.session.modified, app.session.path) == (good, True, None)
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("damage", [b"", b'{"version": 2, "pieces": [', b"\0" * 99])
def test_a_file_that_will_not_open_is_offered_as_it_was_last_saved(edited, launch, file, damage):
    edited.command("save")
    file.write_bytes(damage)
    app = launch()
    app.expect("Cancel", "Open the copy")
    app.window.files.open(file)
    assert not app.session.is_open
    app.window.files.open(file)
    assert str(file) in app.told[1]
    assert (app.document, file.read_bytes()) == (edited.document, damage)


def test_a_damaged_copy_gives_way_to_an_older_one(edited, file):
    old = load(file).document
    edited.command("save")
    for path in (file, edited.window.files.earlier_copies.of(file)[0].path):
        path.write_bytes(b"{")
    edited.expect("Open the copy")
    edited.window.files.open(file)
    assert edited.document == old


def test_discarded_work_can_be_had_back_for_some_days(edited, launch, after_a_crash):
    home = after_a_crash()
    app = launch()
    app.click("Discard it")
    discarded(app)[0].trigger()
    assert (app.document, app.session.path) == (edited.document, edited.session.path)
    app.expect("Don't save")
    app.window.files.open_example("village")
    assert len(discarded(launch())) == 1
    for path in (home / "recovery" / "discarded").iterdir():
        os.utime(path, (0, time.time() - (DISCARDED_DAYS + 1) * 86_400))
    assert discarded(launch()) == []


def test_the_computer_keeps_its_seat(app, launch, after_a_crash):
    app.session.start(Saved(new_game(game_options(seed=3)), computer_seats=(1,)), unsaved=True)
    after_a_crash()
    again = launch()
    again.click("Restore it")
    assert again.session.computer_seats == (1,)


def test_unsaved_edits_in_my_terrain_are_offered(app, launch, after_a_crash):
    def edit(dialog):
        click(dialog, "Add a piece")
        type_into(dialog.details.name, "Mill")
        after_a_crash()
        dialog.done(0)

    app.expect(edit)
    app.command("collection")
    again = launch()
    assert "left open last time: My terrain" in again.words()
    again.expect("Save")
    again.click("Restore it")
    settle()
    assert [owned.name for owned in again.workspace.user_data.collection.load()] == ["Mill"]
    assert "Unsaved work" not in launch().words()


def test_work_with_no_name_is_offered_by_its_scenario_and_not_by_its_seed(launch, after_a_crash):
    launch().session.start(Saved(set_up("capture", seed=4711)), unsaved=True)
    after_a_crash()
    assert "left open last time: Capture, " in launch().words()
