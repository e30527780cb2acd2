"""Reads a photograph or a diagram, the right way up and no larger than is of use."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeDatabase, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from skirmish_gui.model.faults import Cause, Fault, Refusal
from skirmish_gui.model.translatable import translatable
from skirmish_gui.storage.files import naming_file, read_bytes

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
MOST_PIXELS, MOST_BYTES = 64_000_000, 60_000_000
_FORMATS = (b"jpeg", b"png", b"webp", b"gif", b"bmp", b"tiff", b"heic", b"heif")
_WORKING_SIZE = QSize(3000, 3000)


class PictureFault(Cause):
    UNREADABLE = translatable(
        "This is a {format} file, which cannot be read here. Save it as JPEG or PNG, or take a "
        "screenshot of it and paste that."
    )
    NO_PICTURE = translatable("This is not a picture. Choose a JPEG or PNG file.")
    DAMAGED = translatable("This {format} picture is damaged.")
    HUGE = translatable(
        "This picture is {width} × {height} pixels, and the limit is {most} million in all. "
        "Save a smaller copy."
    )
    NOTHING_TO_PASTE = translatable("There is no picture on the clipboard.")
    CORNERS_NEEDED = translatable("Click all four corners first. They must not lie in a line.")


def _working_size(size: QSize) -> QSize:
    if size.width() * size.height() > MOST_PIXELS:
        sides = {"width": size.width(), "height": size.height()}
        raise Refusal(Fault(PictureFault.HUGE, most=MOST_PIXELS // 1_000_000, **sides))
    fitted = size.scaled(size.boundedTo(_WORKING_SIZE), Qt.AspectRatioMode.KeepAspectRatio)
    return fitted.expandedTo(QSize(1, 1))


def workable(image: QImage) -> QImage:
    """Raises Refusal."""
    image = image.scaled(
        _working_size(image.size()), mode=Qt.TransformationMode.SmoothTransformation
    )
    if image.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        image = image.convertedToColorSpace(srgb, QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(1)
    return image


def read_picture(path: Path) -> QImage:
    """Raises Refusal. Its size is judged from its header, before any pixel is decoded."""
    kind = QMimeDatabase().mimeTypeForData(QByteArray(read_bytes(path, MOST_BYTES)))
    reader = QImageReader(str(path))  # not a buffer, which a TIFF's reader may outlive
    reader.setDecideFormatFromContent(True)
    name = kind.preferredSuffix().upper()
    with naming_file(path):
        if reader.format().data() not in _FORMATS:
            is_picture = kind.name().startswith(("image/", "video/")) or name == "PDF"
            cause = PictureFault.UNREADABLE if is_picture else PictureFault.NO_PICTURE
            raise Refusal(Fault(cause, format=name))
        reader.setAutoTransform(True)
        reader.setScaledSize(_working_size(reader.size()))
        if (image := reader.read()).isNull():
            raise Refusal(Fault(PictureFault.DAMAGED, format=name))
    return workable(image)
