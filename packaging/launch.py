"""Set up an environment of the project's own in .venv, then run the program or its checks.

python packaging/launch.py [ARGUMENTS]         the program; arguments go to `skirmish`
python packaging/launch.py test [ARGUMENTS]    the tests; arguments go to pytest
python packaging/launch.py lowest [ARGUMENTS]  the tests, on the oldest libraries that are allowed
python packaging/launch.py benchmark           the speed figures
python packaging/launch.py lint                ruff, mypy and the import contract
python packaging/launch.py bundle              the wheel, and an archive or an installer, in dist
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USUAL, LOWEST = ROOT / ".venv", ROOT / "build" / "lowest"
NEWEST_PYTHON_FOR_LOWEST = (3, 12)  # the oldest NumPy has no wheels for later ones

_PROBE = "import pip, sys; print(*sys.version_info[:2], sep='.')"


def program_in(environment: Path, name: str = "python") -> str:
    return str(environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}"))


def is_usable(environment: Path) -> bool:
    """An environment only points to its Python, which an upgrade removes or replaces."""
    try:
        settings = (environment / "pyvenv.cfg").read_text("utf-8", "replace")
        running = subprocess.check_output(
            [program_in(environment), "-I", "-c", _PROBE], stderr=subprocess.DEVNULL, text=True
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    return running.strip() in re.findall(r"^version\w* = (\d+\.\d+)", settings, re.MULTILINE)


def prepare(environment: Path) -> None:
    if is_usable(environment):
        return
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(environment)]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu install python3-venv.")


def install(extra: str, environment: Path = USUAL, *pins: str) -> str:
    """Its Python, with the project installed as this pyproject.toml in this folder has it."""
    prepare(environment)
    python, stamp = program_in(environment), environment / f"installed-{extra or 'program'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text("ascii") == wanted:
        return python
    print(f"Setting up {environment}. The first time takes a minute or two.", file=sys.stderr)
    project = f".[{extra}]" if extra else "."
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "-e", project, *pins], cwd=ROOT):
        sys.exit("The libraries could not be installed. Check the connection and try again.")
    # An editable install is not compiled, and without bytecode every start is a third slower.
    subprocess.call([python, "-m", "compileall", "-q", "skirmish_gui"], cwd=ROOT)
    stamp.write_text(wanted, "ascii")
    return python


def lowest_versions() -> list[str]:
    import tomllib  # an old Python has none

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [requirement.replace(">=", "==") for requirement in project["dependencies"]]


def run_in_project(*commands: list[str]) -> int:
    """One that a signal ends has a negative status, and has failed too."""
    return max(abs(subprocess.call(command, cwd=ROOT)) for command in commands)


def run_tests(python: str, arguments: list[str]) -> int:
    # If Qt lacks a system library, the program says what to install; pytest would not.
    needs_qt = [python, "-m", "skirmish_gui", "export", "--help"]
    failed = subprocess.call(needs_qt, stdout=subprocess.DEVNULL)
    return failed or run_in_project([python, "-m", "pytest", "--numprocesses=auto", *arguments])


def main(arguments: list[str]) -> int:
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    if task == "test":
        return run_tests(install("test"), rest)
    if task == "lowest":
        if sys.version_info[:2] > NEWEST_PYTHON_FOR_LOWEST:
            sys.exit("The oldest libraries do not run on this Python. Use Python 3.11.")
        return run_tests(install("test", LOWEST, *lowest_versions()), rest)
    if task == "benchmark":
        return run_in_project([install("test"), "-m", "pytest", "-q", "tests/benchmarks", *rest])
    if task == "lint":
        python = install("lint")
        return run_in_project(
            [python, "-m", "ruff", "check"],
            [python, "-m", "ruff", "format", "--check"],
            [python, "-m", "mypy"],
            [program_in(USUAL, "lint-imports")],
        )
    if task == "bundle":
        return run_in_project([sys.executable, "packaging/bundle/make.py"])
    return subprocess.call([install(""), "-m", "skirmish_gui", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python is at hand
        sys.exit("Skirmish needs Python 3.11 or newer.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
