import os
import subprocess
import sys
from typing import NamedTuple

import pytest
from PySide6.QtCore import QLocale

from skirmish_gui.cli import main
from skirmish_gui.text.words.language import use_language


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def skirmish(qapp, capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    locale = QLocale()
    yield run
    use_language("en")
    QLocale.setDefault(locale)


@pytest.fixture
def process(tmp_path):
    """Runs a command line as a program of its own, with no display."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")

    def run(line, stdout=subprocess.PIPE, **variables):
        done = subprocess.run(
            [sys.executable, "-m", "skirmish_gui", *line.split()],
            cwd=tmp_path,
            env={name: os.environ[name] for name in os.environ if name not in hidden} | variables,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
            encoding="utf-8",
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    return run
