"""Gathers the licence notices of all that is in the bundle."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from contents import BORROWED_LIBRARIES

from skirmish_gui.model.resources import resource

# A notice: its path within the folder of licences, and the file to copy there.
Notice = tuple[Path, Path]


def _of_distribution(name: str) -> Iterator[Notice]:
    """METADATA names the licence, and a bill of materials those of code that is compiled in."""
    installed = distribution(name)
    for file in installed.files or ():
        top, *rest = file.parts
        wanted = re.search(r"licen[sc]e|copying|notice|metadata|\.json", "/".join(rest), re.I)
        if top.endswith(".dist-info") and wanted and file.name != "direct_url.json":
            yield Path(f"{installed.name}-{installed.version}", *rest), Path(str(file.locate()))


def _first_of(part: str, *candidates: Path) -> Notice:
    for path in candidates:
        if path.is_file():
            return Path(part, path.name), path
    sys.exit(f"The licence of {part} was not found, so it cannot be bundled.")


def _of_system_library(name: str) -> Notice:
    debian, fedora = BORROWED_LIBRARIES[name]
    on_fedora = Path("/usr/share/licenses", fedora).glob("*")
    return _first_of(debian, Path("/usr/share/doc", debian, "copyright"), *on_fedora)


def gather(modules: Iterable[str], libraries: Iterable[str], folder: Path) -> None:
    """Fill a folder with the notices for these Python modules and shared libraries."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    names = (names | {"pyinstaller"}) - {"skirmish-gui"}  # PyInstaller's loader starts the program
    python_homes = sysconfig.get_path("stdlib"), sys.base_prefix
    notices = [
        _first_of("Python", *(Path(home, "LICENSE.txt") for home in python_homes)),
        _first_of("Inter", resource("fonts", "OFL.txt")),
        *(notice for name in names for notice in _of_distribution(name)),
        *(_of_system_library(name) for name in libraries if name in BORROWED_LIBRARIES),
    ]
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    for place, source in notices:
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / place)
