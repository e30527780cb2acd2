"""The icon as a PNG, which PyInstaller turns into an .ico or .icns file with Pillow."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from skirmish_gui.model.basics.resources import resource

_SIZE = QSize(1024, 1024)  # the most that macOS shows


def write_icon(folder: Path) -> str:
    path = str(folder / "skirmish.png")
    reader = QImageReader(str(resource("icons", "skirmish.svg")))
    reader.setScaledSize(_SIZE)
    if not reader.read().save(path):
        raise OSError(f"Qt could not write {path}.")
    return path
