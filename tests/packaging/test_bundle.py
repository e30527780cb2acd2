"""The parts of the recipe that need no build. `launch.py bundle` checks the bundle itself."""

import re
import runpy
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

RECIPE = Path(__file__).parents[2] / "packaging" / "bundle"
is_wanted = runpy.run_path(RECIPE / "contents.py")["is_wanted"]
ICON = runpy.run_path(RECIPE / "icon.py")


@pytest.fixture
def script(monkeypatch):
    """The recipe's scripts import one another."""
    monkeypatch.syspath_prepend(RECIPE)
    return lambda name: runpy.run_path(RECIPE / f"{name}.py")


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Svg.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libicudata.so.73", True),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/Qt/plugins/imageformats/libqpdf.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/Qt/translations/qtbase_ru.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("skirmish_gui/resources/translations/skirmish_ru.qm", True),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/platforms/qminimal.dll", True),
        ("PySide6/Qt/plugins/platforms/libqminimal.so", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtQml.framework/Resources/Info.plist", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
    ],
)
def test_takes_only_the_qt_that_is_used(file, wanted):
    assert is_wanted(file, f"/env/site-packages/{file}") == wanted


@pytest.mark.parametrize(
    ("library", "wanted"),
    [
        ("libxcb-cursor.so.0", True),
        ("libpython3.11.so.1.0", True),
        ("libstdc++.so.6", False),
        ("libfontconfig.so.1", False),
        ("icuuc.dll", False),
        ("python313.dll", True),
    ],
)
def test_leaves_the_desktop_its_own_libraries(library, wanted):
    assert is_wanted(library, str(Path("/usr/lib", library).absolute())) == wanted


def test_the_icon_has_a_picture_and_clear_corners(qapp, tmp_path):
    icon = QImage(ICON["write_icon"](tmp_path))
    assert icon.size().toTuple() == (1024, 1024)
    assert [icon.pixelColor(at, at).alpha() for at in (0, 512)] == [0, 255]


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed.")
def test_the_installer_compiles_without_a_warning_and_needs_no_administrator(script, tmp_path):
    bundle = tmp_path / "Мои игры"
    bundle.mkdir()
    (bundle / "skirmish-gui.exe").touch()
    ICON["write_installer_pictures"](tmp_path)
    installer = tmp_path / "skirmish-setup.exe"
    arguments = script("make")["nsis_arguments"]("1.2.3", bundle, tmp_path, installer)
    subprocess.run([shutil.which("makensis"), *arguments], check=True)
    assert b'level="asInvoker"' in installer.read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a privilege there.")
def test_files_are_found_behind_the_links_of_a_macos_app(script, tmp_path):
    code, data = tmp_path / "Frameworks", tmp_path / "Resources"
    plugins = ("cocoa", "offscreen", "svg", "svgicon", "jpeg", "webp")
    translation = data / "PySide6/Qt/translations/qtbase_ru.qm"
    for file in (
        translation,
        code / "PySide6/QtPrintSupport.abi3.so",
        *(code / f"PySide6/Qt/plugins/libq{name}.dylib" for name in plugins),
    ):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    shutil.copytree(RECIPE.parents[1] / "resources", data / "skirmish_gui/resources")
    for folder in ("PySide6/Qt/translations", "skirmish_gui"):
        (code / folder).symlink_to(data / folder)
    missing_files = script("make")["missing_files"]
    assert missing_files(code, "darwin") == []
    translation.unlink()
    (data / "skirmish_gui/resources/scenarios/shrine.toml").unlink()
    assert missing_files(code, "darwin") == ["qtbase_ru.qm", "resources/scenarios/shrine.toml"]


@pytest.fixture
def licences(script, tmp_path):
    files = ["numpy.libs/libquadmath-96973f99.so.0.0.0"]
    script("notices")["gather"](["python_calamine", "shapely.ops"], files, tmp_path / "licences")
    return tmp_path / "licences"


def test_the_notices_give_each_part_with_its_version(licences):
    listed = (licences / "VERSIONS.txt").read_text("utf-8")
    assert f"shapely {version('shapely')} " in listed
    for part in ("Qt", "GEOS", "Python", "Inter", "    calamine"):
        assert re.search(rf"(?m)^{part} \d+\.\d+", listed)
    assert re.search(r"libquadmath .* LGPL-2.1", listed)
    assert any((licences / "shapely").rglob("LICENSE_GEOS"))


def test_every_file_that_the_notices_point_to_is_there(licences):
    texts = ((licences / name).read_text("utf-8") for name in ("README.txt", "VERSIONS.txt"))
    named = set(re.findall(r"[\w.-]+\.txt", "".join(texts)))
    assert "Qt-third-party.txt" in named
    assert [name for name in named if not (licences / name).is_file()] == []
