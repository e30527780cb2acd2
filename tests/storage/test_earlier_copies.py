"""What is kept of a file when it is saved, and how much."""

import os
import stat
import time

import pytest

from skirmish_gui.storage import earlier_copies
from skirmish_gui.storage.earlier_copies import MOST_OF_ONE_FILE, EarlierCopies


@pytest.fixture
def copies(home):
    return EarlierCopies(home / "earlier")


def save(copies, path, text):
    with copies.around_save(path):
        path.write_text(text, encoding="utf-8")


def texts(kept):
    return [copy.path.read_text(encoding="utf-8") for copy in kept]


def test_many_quick_saves_spare_the_work_that_stood_before_them(copies, tmp_path):
    path = tmp_path / "Night 12.03.skirmish"
    path.write_text("good", encoding="utf-8")
    os.utime(path, (0, time.time() - 3600))
    for number in range(40):
        save(copies, path, str(number))
    kept = texts(copies.of(path))
    assert (len(kept), kept[:2], kept[-1]) == (MOST_OF_ONE_FILE, ["39", "38"], "good")
    assert texts(copies.replaced()) == kept[1:]
    assert {copy.original_name for copy in copies.replaced()} == {"Night 12.03"}


@pytest.mark.parametrize(("limit", "value"), [("MOST_COPIES", 3), ("MOST_BYTES", 12)])
def test_the_oldest_go_but_never_what_was_just_replaced(
    copies, tmp_path, home, monkeypatch, limit, value
):
    monkeypatch.setattr(earlier_copies, limit, value)
    for name in ("aaaa", "bbbb", "cccc"):
        save(copies, tmp_path / name, name)
    (old := tmp_path / "old").write_text("1999", encoding="utf-8")
    os.utime(old, (0, 10**9))
    save(copies, old, "anew")
    kept = {path.read_text(encoding="utf-8") for path in (home / "earlier").iterdir()}
    assert kept == {"cccc", "1999", "anew"}


def test_files_of_one_name_in_two_folders_are_told_apart(copies, tmp_path, home):
    for folder in (tmp_path, home):
        save(copies, folder / "a.skirmish", folder.name)
    assert texts(copies.of(tmp_path / "a.skirmish")) == [tmp_path.name]


def test_a_save_goes_on_where_no_copy_can_be_kept(copies, tmp_path, home):
    (home / "earlier").touch()
    save(copies, tmp_path / "a", "work")
    assert (tmp_path / "a").read_text(encoding="utf-8") == "work"
    assert copies.of(tmp_path / "a") == []


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_other_users_cannot_read_the_secret_tasks_in_a_copy(copies, tmp_path, home):
    save(copies, tmp_path / "a", "secret")
    assert stat.S_IMODE((home / "earlier").stat().st_mode) == 0o700
