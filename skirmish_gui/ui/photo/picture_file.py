"""Reads a photograph or a diagram, the right way up and no larger than is of use."""

import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps, TiffImagePlugin, UnidentifiedImageError
from PySide6.QtCore import QMimeDatabase, QSize, Qt
from PySide6.QtGui import QColorSpace, QImage

from skirmish_gui.drawing.photos import has_clear_parts
from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.limits import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.storage.files import FileFault, naming_file

with suppress(ImportError):  # it has no wheels for some systems: see pyproject.toml
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

TiffImagePlugin.READ_LIBTIFF = True  # Pillow's own reader garbles 16 bits in separate planes

_KNOWN_SUFFIXES = Image.registered_extensions()
# Pillow has many more readers, and one of them starts another program.
_FORMATS = sorted(
    {"BMP", "GIF", "HEIF", "JPEG", "PNG", "TIFF", "WEBP"} & {*_KNOWN_SUFFIXES.values()}
)
PICTURE_SUFFIXES = sorted(suffix for suffix, name in _KNOWN_SUFFIXES.items() if name in _FORMATS)
_WORKING_SIZE = QSize(3000, 3000)
# By Pillow's mode. Grey and CMYK stay so until their colour profile has been applied.
_QT_FORMATS = {
    "L": QImage.Format.Format_Grayscale8,
    "CMYK": QImage.Format.Format_CMYK8888,
    "RGB": QImage.Format.Format_RGB888,
    "RGBA": QImage.Format.Format_RGBA8888,
}


class PictureFault(Cause):
    UNREADABLE = translatable(
        "This is a {format} file, which cannot be read here. Save it as JPEG or PNG, or take a "
        "screenshot of it and paste that."
    )
    NO_PICTURE = translatable("This is not a picture. Choose a JPEG or PNG file.")
    DAMAGED = translatable(
        "This {format} picture is damaged, incomplete or of a rare kind. Copy it again, or save "
        "it as JPEG."
    )
    CUT_SHORT = translatable(
        "This {format} picture is cut short: the end of its file is missing. Copy or download it "
        "again."
    )
    HUGE = translatable(
        "This picture is over the limit of {most} million pixels. Save a smaller copy."
    )
    NOTHING_TO_PASTE = translatable("There is no picture on the clipboard.")
    CORNERS_NEEDED = translatable("Click all four corners first. They must not lie in a line.")


def workable(image: QImage) -> QImage:
    """The picture in sRGB at the working size, with an alpha channel only if it has clear parts."""
    room = image.size().boundedTo(_WORKING_SIZE)
    size = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    wanted = QImage.Format.Format_ARGB32 if has_clear_parts(image) else QImage.Format.Format_RGB32
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), wanted)
    image.setDevicePixelRatio(1)
    return image.convertToFormat(wanted)


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """The picture in one of the modes of `_QT_FORMATS`."""
    if picture.mode.startswith(("I", "F")):  # Pillow would clip these deep greys to white
        white = 1 if picture.mode == "F" else 0xFFFF
        return picture.convert("F").point(lambda grey: grey * 255 / white).convert("L")
    mode = "RGBA" if picture.has_transparency_data else picture.mode
    if mode not in _QT_FORMATS:
        mode = "RGB"
    return picture if mode == picture.mode else picture.convert(mode)


def _decoded(file: BinaryIO) -> QImage:
    """Its size is judged from its header, before any pixel is decoded."""
    warnings.filterwarnings("ignore", module=r"PIL\.")  # of odd tags, which do no harm
    source = Image.open(file, formats=_FORMATS)
    if source.width * source.height > MAX_PICTURE_PIXELS:
        raise Image.DecompressionBombError
    longest = _WORKING_SIZE.width()
    shrinking = max(1, max(source.size) / longest)
    # A JPEG is then decoded at a half or a quarter of its size.
    source.draft(None, (int(source.width / shrinking) or 1, int(source.height / shrinking) or 1))
    source.load()
    profile = source.info.get("icc_profile")
    gamma = None if "srgb" in source.info else source.info.get("gamma")  # of a PNG
    turn = None
    with suppress(SyntaxError):  # the tags are damaged, but the picture is not
        turn = source.getexif().get(ExifTags.Base.Orientation)
    picture = _in_eight_bits(source)
    picture.thumbnail((longest, longest), Image.Resampling.HAMMING)
    picture = picture.copy()  # the file's own reader may still need its info
    picture.info.clear()  # turning would write the tags again, and fail on odd ones
    picture.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(picture, in_place=True)
    pixels, line = picture.tobytes(), picture.width * len(picture.getbands())
    image = QImage(pixels, *picture.size, line, _QT_FORMATS[picture.mode]).copy()
    if isinstance(profile, bytes):
        image.setColorSpace(QColorSpace.fromIccProfile(profile))
    elif gamma:
        image.setColorSpace(
            QColorSpace(QColorSpace.Primaries.SRgb, QColorSpace.TransferFunction.Gamma, 1 / gamma)
        )
    return image


def _why_unread(path: Path, error: Exception) -> Fault:
    if isinstance(error, Image.DecompressionBombError):
        return Fault(PictureFault.HUGE, most=MAX_PICTURE_PIXELS // 1_000_000)
    kind = QMimeDatabase().mimeTypeForFile(str(path), QMimeDatabase.MatchMode.MatchContent)
    name = kind.preferredSuffix().upper()
    if isinstance(error, EOFError) or "truncated" in str(error).lower():
        return Fault(PictureFault.CUT_SHORT, format=name)
    is_known = any(f".{suffix}" in PICTURE_SUFFIXES for suffix in kind.suffixes())
    if is_known or not isinstance(error, UnidentifiedImageError):
        return Fault(PictureFault.DAMAGED, format=name)
    if kind.name().startswith(("image/", "video/")) or name == "PDF":
        return Fault(PictureFault.UNREADABLE, format=name)
    return Fault(PictureFault.NO_PICTURE)


def read_picture(path: Path) -> QImage:
    """Raises Refusal."""
    with naming_file(path), path.open("rb") as file:
        if (size := path.stat().st_size) > MAX_PICTURE_BYTES:
            raise Refusal(Fault(FileFault.TOO_LARGE, megabytes=MAX_PICTURE_BYTES // 1_000_000))
        if not size:
            raise Refusal(Fault(FileFault.EMPTY))
        try:
            image = _decoded(file)
        except Exception as error:  # each reader raises kinds of its own for a bad file
            raise Refusal(_why_unread(path, error)) from error
    return workable(image)
