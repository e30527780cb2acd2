"""Install, try, upgrade and remove Skirmish on Windows: python smoke_installer.py INSTALLER

It changes this user's Start menu and registry while it runs, so a build does not run it.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

if sys.platform != "win32":
    sys.exit("The installer can be tried only on Windows.")

import winreg

SMOKE = Path(__file__).resolve().parent.parent / "bundle" / "smoke.py"
LOCAL = Path(os.environ["LOCALAPPDATA"])
FOLDER = LOCAL / "Programs" / "Skirmish"
WINDOW, COMMAND = FOLDER / "skirmish-gui.exe", FOLDER / "skirmish.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Skirmish.lnk")
APPS_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Skirmish"
SUFFIX_KEY = r"Software\Classes\.skirmish"
# These stand for the user's data, and for a table that was saved beside the program.
USERS_FILES = [folder / "installer test.skirmish" for folder in (LOCAL / "skirmish", FOLDER)]

_PATIENCE = 120  # seconds


def registered(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def check(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"FAILED {what}")
    print(f"ok  {what}", flush=True)


def comes_true(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return condition()


def install(installer: Path) -> None:
    check("it installs", subprocess.call([installer, "/S"]) == 0)
    check("it is in the Start menu", SHORTCUT.exists())
    version = subprocess.check_output([COMMAND, "--version"], text=True).split()[-1]
    check("it is listed with its version", registered(APPS_KEY, "DisplayVersion") == version)
    opener = registered(rf"Software\Classes\{registered(SUFFIX_KEY)}\shell\open\command")
    check("it opens .skirmish files", opener == f'"{WINDOW}" "%1"')


def upgrade(installer: Path) -> None:
    outdated = FOLDER / "_internal" / "outdated.dll"
    outdated.touch()
    window = subprocess.Popen([WINDOW], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    status = subprocess.call([installer, "/S"])
    window.kill()
    window.wait()
    check("it leaves an open program alone", status == 2 and outdated.exists())
    install(installer)
    check("an upgrade removes the earlier version's files", not outdated.exists())


def remove() -> None:
    subprocess.check_call(str(registered(APPS_KEY, "QuietUninstallString")))
    # The uninstaller returns at once, and leaves the work to a copy of itself.
    check("it gives up .skirmish files", comes_true(lambda: registered(SUFFIX_KEY) is None))
    check("it is no longer listed", not SHORTCUT.exists() and not registered(APPS_KEY, "Publisher"))
    check("the program is gone", set(FOLDER.iterdir()) <= set(USERS_FILES))


def main(installer: Path) -> None:
    if registered(APPS_KEY, "InstallLocation"):
        sys.exit("Skirmish is installed here, and this test would remove it.")
    install(installer)
    for file in USERS_FILES:
        file.parent.mkdir(exist_ok=True)
        file.touch()
    upgrade(installer)
    check("the installed program works", subprocess.call([sys.executable, SMOKE, COMMAND]) == 0)
    remove()
    check("the user's files are kept", all(file.exists() for file in USERS_FILES))
    for file in USERS_FILES:
        file.unlink()
    FOLDER.rmdir()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).absolute())
