import errno
import os
from pathlib import Path

import pytest

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.storage.files import FileFault, read_bytes, write_bytes
from skirmish_gui.storage.user_data import UserData
from tests.builders import band_of, owned_block, refusal_of

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and modes")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "game.skirmish"
    path.write_text("old", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("step", "number", "cause"),
    [
        ("os.fsync", errno.ENOSPC, FileFault.DISK_FULL),
        ("os.fsync", errno.EIO, FileFault.SYSTEM),
        ("pathlib.Path.open", errno.EACCES, FileFault.NOT_PERMITTED),
        ("pathlib.Path.open", errno.EROFS, FileFault.NOT_PERMITTED),
        ("pathlib.Path.replace", errno.EPERM, FileFault.NOT_PERMITTED),
    ],
)
def test_a_failed_save_leaves_the_old_file_whole_and_no_litter(old, step, number, cause):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(step, fail)
        assert refusal_of(write_bytes, old, b"new").cause is cause
    assert (old.read_text(encoding="utf-8"), list(old.parent.iterdir())) == ("old", [old])


@pytest.mark.parametrize(
    ("name", "cause"), [("a*.skirmish", FileFault.MISSING), ("a.skirmish", FileFault.SYSTEM)]
)
def test_a_pattern_that_windows_calls_invalid_is_a_missing_file(monkeypatch, name, cause):
    def fail(path, _):
        raise OSError(errno.EINVAL, "Invalid argument", str(path))

    monkeypatch.setattr(Path, "open", fail)
    assert refusal_of(read_bytes, Path(name)).cause is cause


def test_a_protected_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert refusal_of(write_bytes, old, b"new").cause is FileFault.NOT_PERMITTED
    assert old.read_text(encoding="utf-8") == "old"


@posix_only
def test_saving_keeps_a_link_and_the_files_permissions(old):
    old.chmod(0o640)
    (link := old.with_name("link")).symlink_to(old)
    write_bytes(link, b"new")
    assert (link.is_symlink(), old.read_text(encoding="utf-8"), old.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_missing_or_empty_file_or_a_folder_is_named_as_such(old):
    old.write_text(" \n", encoding="utf-8")
    assert refusal_of(read_bytes, old).cause is FileFault.EMPTY
    assert refusal_of(read_bytes, old.with_name("other")).cause is FileFault.MISSING
    assert refusal_of(write_bytes, old.parent / "no" / "file", b"").cause is FileFault.MISSING
    assert refusal_of(write_bytes, old.parent, b"").cause is FileFault.IS_FOLDER


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("collection", (owned_block("Чайный домик", 4),)),
        ("bands", (band_of(1, 5),)),
        ("house_rules", HouseRules(piece_gap=1)),
    ],
)
def test_a_keepsake_starts_as_its_default_and_is_shared_between_windows(tmp_path, name, value):
    one, other = (getattr(UserData(tmp_path / "new"), name) for _ in range(2))
    assert other.load() in ((), HouseRules())
    one.save(value)
    assert other.load() == value


FLAT = '{"name":"","kind":"house","quantity":1,"shape":"outline","outline":[],"areas":[]}'


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"version": 2, "value": []}',
        '{"version": 1, "value": [3]}',
        f'{{"version": 1, "value": [{FLAT}]}}',
    ],
)
def test_an_unreadable_keepsake_is_refused_and_set_aside_but_never_overwritten(tmp_path, text):
    kept = UserData(tmp_path).collection
    kept.path.write_text(text, encoding="utf-8")
    refusal_of(kept.load)
    kept.save(())
    assert kept.load() == ()
    assert text in map(Path.read_text, tmp_path.iterdir())
