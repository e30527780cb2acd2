"""Opens whatever holds a layout: a saved file, or a picture that was exported with one inside."""

from pathlib import Path

from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.limits import MAX_FILE_BYTES
from skirmish_gui.storage.files import KnownFile, naming_file
from skirmish_gui.storage.layout_file import Saved, Work, decode, open_file
from skirmish_gui.storage.validation import LayoutFault

LAYOUT_KEY = "SkirmishLayout"  # Qt misreads a key that has a space in it


def open_picture(path: Path) -> Saved:
    """The layout in an exported PNG. Only the file's header is decoded, never its pixels."""
    from PySide6.QtCore import QBuffer, QByteArray
    from PySide6.QtGui import QImageReader

    with naming_file(path), path.open("rb") as file:
        buffer = QBuffer()
        buffer.setData(file.read(MAX_FILE_BYTES))  # the layout comes before the pixels
        buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        reader = QImageReader(buffer, QByteArray(b"png"))
        if not (reader.canRead() and reader.size().isValid()):
            raise Refusal(Fault(LayoutFault.NOT_A_PICTURE))
        if not (carried := reader.text(LAYOUT_KEY)):
            raise Refusal(Fault(LayoutFault.NO_LAYOUT_IN_PICTURE))
        return decode(carried.encode())


def read_work(path: Path) -> tuple[Work, KnownFile | None]:
    """With the file to save it back to, which a picture is not. Raises Refusal."""
    return (open_picture(path), None) if path.suffix.lower() == ".png" else open_file(path)
