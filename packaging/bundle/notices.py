"""Gathers the licence notices of all that is in the bundle, and lists each part's version."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

import numpy
import shapely
from contents import BORROWED_LIBRARIES
from PySide6.QtCore import qVersion

from skirmish_gui.model.basics.resources import resource

_IN_ITS_FOLDER = "see its folder"
# Libraries that wheels bring along, by a pattern for the file's name that finds their version.
_IN_WHEELS = {
    r"libicuuc\.so\.([\d.]+)": ("ICU", "see ICU.txt"),
    r"libgfortran.*\.so\.([\d.]+)": ("libgfortran", "GPL-3.0-or-later WITH GCC-exception-3.1"),
    r"libquadmath.*\.so\.([\d.]+)": ("libquadmath", "LGPL-2.1-or-later"),
}


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    notices: Mapping[PurePath, Path] = field(default_factory=dict)  # by place in its folder
    within: tuple["Part", ...] = ()


def _crates(bill_of_materials: Path) -> Iterator[Part]:
    for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/"):
            licences = (
                each.get("expression") or each["license"]["id"] for each in part["licenses"]
            )
            yield Part(part["name"], part["version"], " AND ".join(licences))


def of_distribution(name: str) -> Part:
    installed = distribution(name)
    notices: dict[PurePath, Path] = {}
    crates: list[Part] = []
    for file in installed.files or ():
        top, *rest = file.parts
        place, source = PurePath(*rest), Path(str(file.locate()))
        if not top.endswith(".dist-info"):
            continue
        if re.search(r"licen[sc]e|copying|notice|metadata", str(place), re.I):
            notices[place] = source
        elif place.name.endswith(".cyclonedx.json"):
            crates += _crates(source)
    stated = installed.metadata.json
    licence = str(stated.get("license_expression") or stated.get("license") or _IN_ITS_FOLDER)
    if "\n" in licence:  # the whole text
        licence = _IN_ITS_FOLDER
    return Part(installed.name, installed.version, licence, notices, tuple(crates))


def _with_notice(name: str, version: str, licence: str, *candidates: Path) -> Part:
    for path in candidates:
        if path.is_file():
            return Part(name, version, licence, {PurePath(path.name): path})
    sys.exit(f"The licence of {name} was not found, so it cannot be bundled.")


def _of_system_package(debian: str, fedora: str) -> Part:
    if shutil.which("dpkg-query"):
        name, query = debian, ["dpkg-query", "--show", "--showformat=${Version} "]
        notices = [Path("/usr/share/doc", name, "copyright")]
    else:
        name, query = fedora, ["rpm", "--query", "--queryformat=%{VERSION} "]
        notices = sorted(Path("/usr/share/licenses", name).glob("*"))
    versions = subprocess.check_output([*query, name], text=True)  # one to each architecture
    return _with_notice(name, versions.split()[0], _IN_ITS_FOLDER, *notices)


def _of_libraries(files: Collection[str]) -> Iterator[Part]:
    yield Part("Qt", qVersion(), "LGPL-3.0-only; for the code within it see Qt-third-party.txt")
    yield Part("GEOS", shapely.geos_version_string, "LGPL-2.1-only")
    if any("openblas" in file for file in files):
        blas = numpy.show_config(mode="dicts")["Build Dependencies"]["blas"]
        yield Part("OpenBLAS", blas["version"], "BSD-3-Clause; see NumPy's folder")
    if any("libheif" in file for file in files):
        import pi_heif

        yield Part("libheif", pi_heif.libheif_version(), "LGPL-3.0-or-later")
        decoder = pi_heif.libheif_info()["decoders"]["libde265"]
        yield Part("libde265", decoder.split()[-1], "LGPL-3.0-or-later")
    for pattern, (name, licence) in _IN_WHEELS.items():
        for version in {found[1] for file in files if (found := re.search(pattern, file))}:
            yield Part(name, f"(shared library {version})", licence)
    for packages in {BORROWED_LIBRARIES[file] for file in files if file in BORROWED_LIBRARIES}:
        yield _of_system_package(*packages)


def _of_font() -> Part:
    font = resource("fonts", "Inter-Regular.otf").read_bytes()
    names = font.replace(b"\0", b"").decode("latin-1")  # a font keeps its names in UTF-16
    version = re.findall(r"Version (\d+\.\d+)", names)[0]
    return _with_notice("Inter", version, "OFL-1.1", resource("fonts", "OFL.txt"))


def _lines(parts: Iterable[Part], indent: str = "") -> Iterator[str]:
    for part in sorted(parts, key=lambda part: part.name.lower()):
        yield f"{indent + part.name + ' ' + part.version:42} {part.licence}\n"
        yield from _lines(part.within, indent + "    ")


def gather(modules: Iterable[str], files: Collection[str], folder: Path) -> None:
    """Fill a folder with the notices for these Python modules and these files of the bundle."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    pythons = (
        Path(home, "LICENSE.txt") for home in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    parts = [
        _with_notice("Python", platform.python_version(), "PSF-2.0", *pythons),
        _of_font(),
        *map(of_distribution, names),
        *_of_libraries(files),
    ]
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    (folder / "VERSIONS.txt").write_text("".join(_lines(parts)), "utf-8")
    for part in parts:
        for place, source in part.notices.items():
            copy = folder / part.name / place
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
