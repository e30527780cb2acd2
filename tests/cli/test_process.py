"""What only a real process shows: the display, system libraries and the output's other end."""

import os
import sys

import pytest

from skirmish_gui import system_advice
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from tests.builders import block, layout_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")


def test_subcommands_need_no_display_and_a_seed_gives_the_same_game_in_any_process(
    process, tmp_path
):
    for number in "12":
        assert process(f"generate --seed 7 -o {number}", PYTHONHASHSEED=number).status == 0
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    assert process("--lang ru export 1 -o sheet.pdf")[::2] == (0, "")
    plain = process("describe 1 --lang ru", PYTHONIOENCODING="ascii")
    assert (plain.status, plain.err) == (0, "")


def test_with_no_display_the_window_says_so(process):
    ran = process("")
    assert ran.status == 2
    assert "no display" in ran.err or "sudo apt install" in ran.err


def test_a_qt_that_cannot_load_gives_advice_and_no_traceback(process, tmp_path):
    error = "libEGL.so.1: cannot open shared object file"
    (tmp_path / "PySide6.py").write_text(f"raise ImportError({error!r})", encoding="utf-8")
    assert process("check game") == (2, "", f"Qt could not start: {error}\n")


def test_advice_names_the_packages_of_the_missing_libraries(monkeypatch):
    missing = ("libEGL.so.1", "libxcb-cursor.so.0")
    monkeypatch.setattr(system_advice, "_is_missing", missing.__contains__)
    assert "apt install libegl1 libxcb-cursor0\n" in system_advice.advice("", for_window=True)
    assert system_advice.advice("", for_window=False).endswith("dnf install mesa-libEGL")


def test_output_that_nobody_reads_or_that_cannot_be_written(process, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    assert process("generate -o game", stdout=writing) == (0, None, "")
    os.close(writing)
    with (tmp_path / "game").open() as read_only:
        ran = process("describe game", stdout=read_only)
    assert ran.status == 2
    assert ran.err.startswith("The output could not be written")


def test_check_keeps_its_status_when_nobody_reads_its_output(process, tmp_path):
    save(tmp_path / "good", Saved(Document(layout_of())))
    save(tmp_path / "bad", Saved(Document(layout_of(block(1, (0, 0))))))
    reading, writing = os.pipe()
    os.close(reading)
    assert process("check good bad", stdout=writing) == (1, None, "")
    os.close(writing)


def test_ctrl_c_while_a_library_loads_prints_nothing(process, tmp_path):
    (tmp_path / "PySide6.py").write_text(
        "import signal\n"
        "try:\n    signal.raise_signal(signal.SIGINT)\n"
        "except KeyboardInterrupt:\n    raise ImportError('initialisation failed')\n",
        encoding="utf-8",
    )
    assert process("check game") == (130, "", "")
