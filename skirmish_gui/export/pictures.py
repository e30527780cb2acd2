"""SVG, PNG and JPEG, and the layout that a PNG carries."""

import json
import math
import re
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from skirmish_gui.drawing.photos import encoded
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import FORMS, Tables, lay_out_pages
from skirmish_gui.export.options import MAX_PICTURE_PIXELS, ExportOptions
from skirmish_gui.export.redaction import redacted, without_photos
from skirmish_gui.export.resolution import LONGEST_SIDE
from skirmish_gui.export.svg_letters import with_own_letters
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.opening import NO_PHOTOS_KEY, layout_keys
from skirmish_gui.storage.layout_file import Saved, encode

MOST_PHOTO_BYTES = 5_000_000  # in the layout that a PNG carries
_LONGEST_CHUNK = 1_000_000  # of text; Pillow refuses a whole picture for a longer one
_COMPRESSION = 36  # of 100: a quarter quicker than the usual, and 4% larger
_JPEG_QUALITY = 85  # of 100, at which small type stays clean
_SVG_DOTS_PER_MM = 10
_DASHED = re.compile(rb'stroke-dasharray="([\d.,]+)"([^>]*? stroke-width="([\d.]+)")')
_LONGEST_DASH = 8  # in pen widths; no pen of ours has a longer one


def _picture_pages(tables: Tables, options: ExportOptions) -> Sequence[Page]:
    if options.templates:
        raise Refusal(Fault(ExportFault.TEMPLATES_IN_PICTURE))
    return lay_out_pages(tables, replace(options, phone_pages=False))


def _stacked(sheets: Sequence[Page], per_column: int) -> tuple[list[QPointF], QSizeF]:
    """The corner of each page, and the size of the whole, in millimetres."""
    width = max(page.size_mm[0] for page in sheets)
    corners = []
    y = bottom = 0.0
    for index, page in enumerate(sheets):
        column, row = divmod(index, per_column)
        y = y if row else 0
        corners.append(QPointF((column + 0.5) * width - page.size_mm[0] / 2, y))
        y += page.size_mm[1]
        bottom = max(bottom, y)
    return corners, QSizeF(math.ceil(len(sheets) / per_column) * width, bottom)


def _paint(
    device: QPaintDevice,
    sheets: Sequence[Page],
    corners: Sequence[QPointF],
    pixels_per_mm: float,
    progress: Progress,
) -> None:
    with QPainter(device) as painter:
        painter.fillRect(0, 0, device.width(), device.height(), Qt.GlobalColor.white)
        for done, (page, corner) in enumerate(zip(sheets, corners, strict=True), start=1):
            painter.resetTransform()
            painter.translate(corner * pixels_per_mm)
            page.paint(painter, pixels_per_mm)
            progress(done, len(sheets))


def _true_dashes(found: re.Match[bytes]) -> bytes:
    """Qt takes a pen under half a unit wide for a whole unit when it measures out dashes."""
    dashes, width = [float(dash) for dash in found[1].split(b",")], float(found[3])
    if dashes[0] > width * _LONGEST_DASH:
        dashes = [dash * width for dash in dashes]
    return b'stroke-dasharray="%s"%s' % (b",".join(b"%g" % dash for dash in dashes), found[2])


def svg_bytes(tables: Tables, options: ExportOptions, title: str, progress: Progress) -> bytes:
    sheets = _picture_pages(tables, options)
    corners, whole = _stacked(sheets, len(sheets))
    size = (whole * _SVG_DOTS_PER_MM).toSize()
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default drops clip paths
    generator.setOutputDevice(buffer)
    generator.setResolution(round(_SVG_DOTS_PER_MM * MM_PER_INCH))
    generator.setSize(size)
    generator.setViewBox(QRectF(QPointF(), size))
    generator.setTitle(title)
    generator.setDescription("Skirmish")
    _paint(generator, sheets, corners, _SVG_DOTS_PER_MM, progress)
    return with_own_letters(_DASHED.sub(_true_dashes, bytes(buffer.data().data())))


def _photos_to_carry(layout: Layout, options: ExportOptions) -> set[str]:
    """Whoever posts a picture cannot look inside it, so it has only what is on the table."""
    photos = {piece.photo for piece in layout.pieces}
    if layout.table.photo_is_ground:
        photos.add(layout.table.photo)
    fits = sum(map(len, photos)) <= MOST_PHOTO_BYTES
    return photos if options.photos and fits else set()


def _carried_text(document: Document, photos: set[str]) -> str:
    """Give the layout file with just these photographs in it."""
    fields = json.loads(encode(Saved(document if photos else without_photos(document))))
    if "photos" in fields:
        fields["photos"] = [photo if photo in photos else "" for photo in fields["photos"]]
    # QImageReader collapses white space in a text chunk.
    return json.dumps(fields, separators=(",", ":")).replace(" ", r"\u0020")


def painted(tables: Tables, options: ExportOptions, progress: Progress = no_progress) -> QImage:
    """Any further pages are stacked below the first."""
    sheets = _picture_pages(tables, options)
    pixels_per_mm = FORMS[options.form].pixels_per_mm(sheets[0], options)
    most_in_column = LONGEST_SIDE // int(pixels_per_mm * max(sheets[0].size_mm))
    columns = math.ceil(len(sheets) / most_in_column)
    corners, whole = _stacked(sheets, math.ceil(len(sheets) / columns))
    size = (whole * pixels_per_mm).toSize()
    if len(sheets) > 1 and size.width() * size.height() > MAX_PICTURE_PIXELS**2:
        raise Refusal(Fault(ExportFault.PICTURE_TOO_LARGE, pages=len(sheets)))
    image = QImage(size, QImage.Format.Format_RGB888)  # a quarter less memory than RGB32
    _paint(image, sheets, corners, pixels_per_mm, progress)
    image.setDotsPerMeterX(round(pixels_per_mm * 1000))
    image.setDotsPerMeterY(round(pixels_per_mm * 1000))
    return image


def picture(document: Document, options: ExportOptions, progress: Progress = no_progress) -> QImage:
    """It carries the public layout."""
    image = painted([document], options, progress)
    public = redacted(document, terrain_only=options.terrain_only)
    photos = _photos_to_carry(public.layout, options)
    text = _carried_text(public, photos)
    for key, start in zip(layout_keys(), range(0, len(text), _LONGEST_CHUNK), strict=False):
        image.setText(key, text[start : start + _LONGEST_CHUNK])
    every_photo = {public.layout.table.photo, *(piece.photo for piece in public.layout.pieces)}
    if any(every_photo - photos):
        image.setText(NO_PHOTOS_KEY, "yes")
    return image


def png_bytes(image: QImage) -> bytes:
    return encoded(image, b"png", compression=_COMPRESSION)


def jpeg_bytes(image: QImage) -> bytes:
    return encoded(image, b"jpeg", quality=_JPEG_QUALITY)
