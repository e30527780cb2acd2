"""The icon, and the installer's pictures of it: python icon.py FOLDER"""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from skirmish_gui.model.basics.resources import resource

_SIZE = QSize(1024, 1024)  # the most that macOS shows
_SIDE_PICTURE = (164, 314)  # NSIS shrinks a larger one without smoothing it
_SIDE_MARGIN, _SIDE_COLOUR = 26, "#efe9c8"


def write_icon(folder: Path) -> str:
    """As a PNG, which PyInstaller turns into an .ico or .icns file."""
    path = str(folder / "skirmish.png")
    reader = QImageReader(str(resource("icons", "skirmish.svg")))
    reader.setScaledSize(_SIZE)
    if not reader.read().save(path):
        raise OSError(f"Qt could not write {path}.")
    return path


def write_installer_pictures(folder: Path) -> None:
    with Image.open(write_icon(folder)) as icon:
        icon.save(folder / "skirmish.ico")
        width = _SIDE_PICTURE[0] - 2 * _SIDE_MARGIN
        small = icon.resize((width, width))
    side = Image.new("RGB", _SIDE_PICTURE, _SIDE_COLOUR)
    side.paste(small, (_SIDE_MARGIN, _SIDE_MARGIN), mask=small)
    side.save(folder / "side.bmp")


if __name__ == "__main__":
    write_installer_pictures(Path(sys.argv[1]))
