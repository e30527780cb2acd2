"""Run an installed or bundled `skirmish` as a user would: python smoke.py PROGRAM

It runs in an empty folder, which is also its home, with nothing on PATH.
"""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "resources" / "examples"

_PATIENCE = 120  # seconds
_SETTLING = 2  # seconds after the first paint, for what the window puts off until then
_INHERITED = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SYSTEMROOT")
_FOLDERS = ("HOME", "SKIRMISH_HOME", "USERPROFILE", "TEMP")  # Windows goes by the last two
_RUSSIAN_LIST = "Название;Вид;Длина;Ширина\nЧайный домик у старого пруда;дом;4,5;3\n"

# Each with what it must print.
_COMMANDS = {
    "--version": ".",
    "generate --seed 1 -o game.skirmish": "game.skirmish",
    "generate --seed 2 --scenario capture --fair -o fair.skirmish": "fair.skirmish",
    "generate --seed 3 --collection club-shelf.csv -o owned.skirmish": "owned.skirmish",
    "generate --seed 4 --place village --scenario shrine -o place.skirmish": "place.skirmish",
    "scenarios": "night-raid",
    "describe game.skirmish --lang ru": "Стол",
    "describe game.skirmish --json": '"scenario": "skirmish"',
    "check game.skirmish fair.skirmish owned.skirmish": "owned.skirmish",
    "analyse village.skirmish --json": '"hidden": 0.',
    "collection windows-1251.csv --json": '"kind": "house", "length": 4.5',
    "collection shelf.xlsx --json": '"kind": "wood"',
    "export game.skirmish --lang ru -o russian.pdf": "russian.pdf",
    "export game.skirmish village.skirmish --templates -o pack.pdf": "pack.pdf",
    "export game.skirmish -o sheet.svg": "sheet.svg",
    "export game.skirmish -o sheet.png": "sheet.png",
    "describe sheet.png --json": '"scenario": "skirmish"',
    "export place.skirmish --quick -o quick.pdf": "quick.pdf",
    "export place.skirmish --handout -o handout.pdf": "handout.pdf",
    "export place.skirmish --phone -o phone.png": "phone.png",
    "export place.skirmish --mat 50 -o mat.png": "mat.png",
    "export place.skirmish --view diorama -o diorama.png": "diorama.png",
    "export place.skirmish -o table.dd2vtt": "table.dd2vtt",
    "export photographed.skirmish -o photographed.pdf": "photographed.pdf",
}
# Each with what it must hold.
_EXPORTS = {
    **dict.fromkeys(("russian.pdf", "pack.pdf", "quick.pdf", "handout.pdf"), b"Inter"),
    **dict.fromkeys(("phone.png", "mat.png", "diorama.png"), b"IEND"),
    "sheet.svg": b"<path",
    "table.dd2vtt": b"line_of_sight",
    "photographed.pdf": b"/DCTDecode",  # only if Qt could both read and write JPEG
}


def _lay_out_samples(home: Path) -> None:
    for sample in (EXAMPLES / "village.skirmish", EXAMPLES / "club-shelf.csv", HERE / "shelf.xlsx"):
        shutil.copy(sample, home)
    (home / "windows-1251.csv").write_text(_RUSSIAN_LIST, encoding="cp1251")
    photo = base64.b64encode((HERE / "ground.jpg").read_bytes()).decode()
    table = {"width": 36, "depth": 36, "photo": photo, "photo_is_ground": True}
    layout = {"version": 2, "table": table, "pieces": []}
    (home / "photographed.skirmish").write_text(json.dumps(layout), encoding="utf-8")


def _run_commands(program: Path, home: Path, environment: dict[str, str]) -> None:
    for command, expected in _COMMANDS.items():
        done = subprocess.run(
            [program, *command.split()],
            cwd=home,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
        )
        if done.returncode or expected not in done.stdout:
            sys.exit(f"FAILED skirmish {command}\n{done.stdout}{done.stderr}")
        print(f"ok  skirmish {command}", flush=True)
    for name, expected_bytes in _EXPORTS.items():
        if expected_bytes not in (home / name).read_bytes():
            sys.exit(f"FAILED {name} has no {expected_bytes.decode()} in it")


def _open_window(program: Path, home: Path, environment: dict[str, str]) -> None:
    """Qt's own log says when the window has painted."""
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys()
    settings = {"QT_LOGGING_RULES": "qt.widgets.painting=true", "QT_FORCE_STDERR_LOGGING": "1"}
    if not has_display:
        settings["QT_QPA_PLATFORM"] = "offscreen"
    log, deadline = home / "window.log", time.monotonic() + _PATIENCE

    def logged(text: str) -> bool:
        return text in log.read_text("utf-8", "replace")

    with log.open("wb") as errors:
        window = subprocess.Popen(
            [program, "village.skirmish"], cwd=home, env=environment | settings, stderr=errors
        )
        while window.poll() is None and not logged("Drawing") and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(_SETTLING)
        running = window.poll() is None
        window.kill()
        window.wait()
    if not running or not logged("Drawing") or logged("Traceback"):
        lines = log.read_text("utf-8", "replace").splitlines()
        sys.exit("\n".join(["FAILED the window", *(s for s in lines if "widgets.paint" not in s)]))
    print("ok  the window,", "on the display" if has_display else "off screen", flush=True)


def check_program(program: Path) -> None:
    """Exits with the program's own account of the first thing that fails."""
    # On Windows a scanner may still hold a file at the end.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= dict.fromkeys(_FOLDERS, folder) | {"PATH": "", "LANG": "C.UTF-8"}
        _lay_out_samples(home)
        _run_commands(program, home, environment)
        without_console = program.with_name("skirmish-gui.exe")
        _open_window(without_console if os.name == "nt" else program, home, environment)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    check_program(Path(sys.argv[1]).absolute())
