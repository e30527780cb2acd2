"""Bring a catalogue, by default the Russian one, up to date with the source, and compile it.

Run it after changing any text, translate what is new in Qt Linguist, and run it again.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "skirmish_ru.ts"


def _qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def update(catalogue: Path) -> None:
    gathering = "-extensions py -tr-function-alias QT_TR_NOOP+=translatable"
    gathering += " -target-language " + catalogue.stem.partition("_")[2]
    tidying = "-no-obsolete -locations none -disable-heuristic sametext"
    _qt_tool(
        "lupdate", *gathering.split(), *tidying.split(), ROOT / "skirmish_gui", "-ts", catalogue
    )
    _qt_tool("lrelease", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    update(Path(sys.argv[1]) if sys.argv[1:] else CATALOGUE)
