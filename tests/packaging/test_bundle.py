"""The parts of the recipe that need no build. `launch.py bundle` checks the bundle itself."""

import runpy
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

RECIPE = Path(__file__).parents[2] / "packaging" / "bundle"
is_wanted = runpy.run_path(RECIPE / "contents.py")["is_wanted"]
write_icon = runpy.run_path(RECIPE / "icon.py")["write_icon"]


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Svg.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libicudata.so.73", True),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/Qt/translations/qtbase_ru.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("skirmish_gui/resources/translations/skirmish_ru.qm", True),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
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
    ],
)
def test_leaves_the_desktop_its_own_libraries(library, wanted):
    assert is_wanted(library, str(Path("/usr/lib", library).absolute())) == wanted


def test_the_icon_has_a_picture_and_clear_corners(qapp, tmp_path):
    icon = QImage(write_icon(tmp_path))
    assert icon.size().toTuple() == (1024, 1024)
    assert [icon.pixelColor(at, at).alpha() for at in (0, 512)] == [0, 255]
