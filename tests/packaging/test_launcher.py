import re
import runpy
import subprocess
import sys
import venv
from pathlib import Path

import pytest

LAUNCHER = runpy.run_path(Path(__file__).parents[2] / "packaging" / "launch.py")
is_usable, prepare, program_in = (LAUNCHER[name] for name in ("is_usable", "prepare", "program_in"))


def library_folder(environment):
    (folder,) = {path.resolve() for path in environment.rglob("site-packages")}
    return folder


@pytest.fixture
def environment(tmp_path):
    """With an empty module for pip, which takes seconds to install."""
    folder = tmp_path / "Мои игры" / ".venv"
    venv.create(folder, symlinks=sys.platform != "win32")
    (library_folder(folder) / "pip.py").touch()
    (folder / "installed-program").touch()
    return folder


def replace_python(environment):
    """As when another release takes the place of the one that made it."""
    settings = environment / "pyvenv.cfg"
    older = re.sub(r"(?m)^version = .*", "version = 3.1.4", settings.read_text("utf-8"))
    settings.write_text(older, "utf-8")


def remove_python(environment):
    Path(program_in(environment)).unlink()


def lose_pip(environment):
    """As Debian leaves it without python3-venv."""
    (library_folder(environment) / "pip.py").unlink()


def test_a_sound_environment_is_kept(environment):
    prepare(environment)
    assert (environment / "installed-program").exists()


@pytest.mark.parametrize("mishap", [replace_python, remove_python, lose_pip])
def test_a_broken_environment_is_noticed(environment, mishap):
    mishap(environment)
    assert not is_usable(environment)


def test_after_an_upgrade_the_environment_is_made_afresh(environment):
    replace_python(environment)
    prepare(environment)
    assert not (environment / "installed-program").exists()
    subprocess.run([program_in(environment), "-X", "utf8", "-m", "pip", "--version"], check=True)
    assert is_usable(environment)


def test_every_dependency_has_a_lowest_version_to_try():
    pins = LAUNCHER["lowest_versions"]()
    assert pins
    versions = (pin.partition(";")[0] for pin in pins)  # less the systems that it is for
    assert [pin for pin in versions if not re.fullmatch(r"[\w-]+==[\d.]+(,!=[\d.]+)*", pin)] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
def test_a_check_that_is_killed_fails_among_others_that_pass():
    killed = [sys.executable, "-c", "import signal; signal.raise_signal(signal.SIGKILL)"]
    assert LAUNCHER["run_in_project"](killed, [sys.executable, "-c", ""]) != 0
