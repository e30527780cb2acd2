"""Build the wheel, freeze it into a folder that needs no Python, check that, and pack it.

On Windows it is packed as an installer, and elsewhere as an archive.
"""

import fnmatch
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from smoke import check_program

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON = BUILD / "environment" / ("Scripts" if os.name == "nt" else "bin") / "python"

if sys.platform == "darwin":
    BUNDLE = DIST / "Skirmish.app"
    PROGRAM, INTERNAL = BUNDLE / "Contents/MacOS/skirmish", BUNDLE / "Contents/Frameworks"
else:
    BUNDLE = DIST / "skirmish"
    PROGRAM, INTERNAL = BUNDLE / "skirmish", BUNDLE / "_internal"

MOST_MEGABYTES = 200
# Qt does without a plugin or a translation in silence, so no run of the program would miss them.
QT_FILES = [
    *("qtbase_ru.qm", "QtPrintSupport.*", "*qoffscreen.*", "*qsvgicon.*"),
    *("*qsvg.*", "*qjpeg.*", "*qwebp.*"),
]
QT_FILES_BY_SYSTEM = {
    "linux": ["libqxcb.so", "libqwayland*.so", "libxdg-shell.so", "libcups*.so"],
    "darwin": ["libqcocoa.dylib"],
    "win32": ["qwindows.dll", "qminimal.dll"],
}


def run(*command: str | Path) -> None:
    # Away from the checkout's root, so that only the installed wheel can be imported.
    if subprocess.call(command, cwd=BUILD):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def install_wheel() -> Path:
    run(sys.executable, "-m", "venv", PYTHON.parent.parent)
    run(PYTHON, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", DIST, ROOT)
    (wheel,) = DIST.glob("*.whl")
    run(PYTHON, "-m", "pip", "install", "--quiet", f"{wheel}[bundle]")
    return wheel


def freeze() -> None:
    places = "--distpath", DIST, "--workpath", BUILD / "frozen"
    run(PYTHON, "-m", "PyInstaller", "--log-level=WARN", *places, HERE / "skirmish.spec")
    if sys.platform == "linux":
        # Only Python's own: the libraries in wheels have been patched, and stripping breaks them.
        pythons = *INTERNAL.glob("libpython*"), *INTERNAL.rglob("lib-dynload/*")
        run("strip", "--strip-debug", *pythons)
        shutil.copytree(HERE.parent / "linux", BUNDLE / "desktop")
        shutil.copy(ROOT / "resources/icons/skirmish.svg", BUNDLE / "desktop")


def missing_files(internal: Path, system: str) -> list[str]:
    # In a macOS app a folder of data is a link into Contents/Resources, where no glob would look.
    qt = [name for *_, names in os.walk(internal / "PySide6", followlinks=True) for name in names]
    patterns = QT_FILES + QT_FILES_BY_SYSTEM[system]
    resources = [
        path.relative_to(ROOT)
        for path in (ROOT / "resources").rglob("*.*")
        if path.suffix not in (".py", ".pyc", ".ts") and not path.name.startswith(".")  # .DS_Store
    ]
    return [
        *(pattern for pattern in patterns if not fnmatch.filter(qt, pattern)),
        *(path.as_posix() for path in resources if not (internal / "skirmish_gui" / path).exists()),
    ]


def find_nsis() -> str:
    """Its own installer does not put it on PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return (
        shutil.which("makensis")
        or shutil.which("makensis", path=usual)
        or sys.exit("Making the installer needs NSIS 3.08 or newer: winget install NSIS.NSIS")
    )


def nsis_arguments(version: str, bundle: Path, pictures: Path, installer: Path) -> list[str]:
    values = {"VERSION": version, "BUNDLE": bundle, "PICTURES": pictures, "OUTPUT": installer}
    defines = (f"-D{key}={value}" for key, value in values.items())
    script = HERE.parent / "windows" / "installer.nsi"
    return ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(script)]


def main() -> None:
    nsis = find_nsis() if sys.platform == "win32" else None
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)  # a module deleted since would live on in them
        folder.mkdir()
    print("Building the bundle. It takes a few minutes.", flush=True)
    version = install_wheel().name.split("-")[1]
    freeze()
    if missing := missing_files(INTERNAL, sys.platform):
        sys.exit(f"The bundle lacks {', '.join(missing)}.")
    check_program(PROGRAM)
    megabytes = sum(path.lstat().st_size for path in BUNDLE.rglob("*")) / 1e6
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"The bundle has grown to {megabytes:.0f} MB, and the limit is {MOST_MEGABYTES}.")
    name = f"skirmish-{version}-{platform.system()}-{platform.machine()}".lower()
    if nsis:
        packed = DIST / f"{name}-setup.exe"
        run(PYTHON, HERE / "icon.py", BUILD)
        run(nsis, *nsis_arguments(version, BUNDLE, BUILD, packed))
    else:
        packed = Path(shutil.make_archive(str(DIST / name), "gztar", DIST, BUNDLE.name))
    print(f"{BUNDLE}: {megabytes:.0f} MB\n{packed}: {packed.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
