"""Opens whatever holds a layout: a saved file, or a picture that was exported with one inside."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.limits import MAX_FILE_BYTES
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.storage.files import KnownFile, naming_file
from skirmish_gui.storage.layout_file import Saved, Work, decode, open_file
from skirmish_gui.storage.validation import LayoutFault

LAYOUT_KEY = "SkirmishLayout"  # Qt misreads a key that has a space in it
NO_PHOTOS_KEY = "SkirmishPhotosLeftOut"
PHOTOS_LEFT_OUT = translatable(
    "“{name}” does not hold all of this table's photographs. The saved layout has them."
)


def layout_keys() -> Iterator[str]:
    """Yield the keys of the text chunks that a layout is divided among, in order."""
    yield LAYOUT_KEY
    yield from (f"{LAYOUT_KEY}{number}" for number in count(2))


def _picture_texts(path: Path) -> dict[str, str]:
    """Only the file's header is decoded, never its pixels."""
    from PySide6.QtCore import QBuffer, QByteArray
    from PySide6.QtGui import QImageReader

    with naming_file(path), path.open("rb") as file:
        buffer = QBuffer()
        buffer.setData(file.read(MAX_FILE_BYTES))  # the layout comes before the pixels
        buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        reader = QImageReader(buffer, QByteArray(b"png"))
        if not (reader.canRead() and reader.size().isValid()):
            raise Refusal(Fault(LayoutFault.NOT_A_PICTURE))
        return {key: reader.text(key) for key in reader.textKeys()}


def open_picture(path: Path) -> Saved:
    """Read the layout in an exported PNG."""
    texts = _picture_texts(path)
    carried = "".join(texts[key] for key in takewhile(texts.get, layout_keys()))
    with naming_file(path):
        if not carried:
            raise Refusal(Fault(LayoutFault.NO_LAYOUT_IN_PICTURE))
        return decode(carried.encode())


def lacks_photos(path: Path) -> bool:
    """Whether this is a picture that was exported without some photograph of its table."""
    with suppress(Refusal):
        return path.suffix.lower() == ".png" and NO_PHOTOS_KEY in _picture_texts(path)
    return False


def read_work(path: Path) -> tuple[Work, KnownFile | None]:
    """With the file to save it back to, which a picture is not. Raises Refusal."""
    return (open_picture(path), None) if path.suffix.lower() == ".png" else open_file(path)
