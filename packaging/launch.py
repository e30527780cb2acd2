"""Set up an environment of the project's own in .venv, then run the program or its checks.

python packaging/launch.py [ARGUMENTS]       the program; arguments go to `skirmish`
python packaging/launch.py test [ARGUMENTS]  the tests; arguments go to pytest
python packaging/launch.py benchmark         the speed figures
python packaging/launch.py lint              ruff, mypy and the import contract
python packaging/launch.py bundle            the wheel and a folder that needs no Python, in dist
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def install(extra: str) -> None:
    """Install the project, unless this pyproject.toml in this folder is installed already."""
    stamp = ENVIRONMENT / f"installed-{extra or 'program'}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    usable = shutil.which("python", path=PROGRAMS)  # not once the Python that made it is removed
    if usable and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. The first time takes a minute or two.", file=sys.stderr)
    afresh = [] if usable else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *afresh, str(ENVIRONMENT)]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu install python3-venv.")
    project = f".[{extra}]" if extra else "."
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "-e", project], cwd=ROOT):
        sys.exit("The libraries could not be installed. Check the connection and try again.")
    # An editable install is not compiled, and without bytecode every start is a third slower.
    subprocess.call([PYTHON, "-m", "compileall", "-q", "skirmish_gui"], cwd=ROOT)
    stamp.write_text(wanted)


def run_in_project(*commands: list[str]) -> int:
    return max(subprocess.call(command, cwd=ROOT) for command in commands)


def main(arguments: list[str]) -> int:
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    if task == "test":
        install("test")
        # If Qt lacks a system library, the program says what to install; pytest would not.
        needs_qt = [PYTHON, "-m", "skirmish_gui", "export", "--help"]
        failed = subprocess.call(needs_qt, stdout=subprocess.DEVNULL)
        return failed or run_in_project([PYTHON, "-m", "pytest", "--numprocesses=auto", *rest])
    if task == "benchmark":
        install("test")
        return run_in_project([PYTHON, "-m", "pytest", "-q", "tests/benchmarks", *rest])
    if task == "lint":
        install("lint")
        return run_in_project(
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
        )
    if task == "bundle":
        return run_in_project([sys.executable, "packaging/bundle/make.py"])
    install("")
    return subprocess.call([PYTHON, "-m", "skirmish_gui", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever Python is at hand
        sys.exit("Skirmish needs Python 3.11 or newer.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
