"""SVG and PNG, and the layout that a PNG carries."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from skirmish_gui.drawing.lettering import load_fonts
from skirmish_gui.export.composing import bare_map, pages
from skirmish_gui.export.options import MAX_PICTURE_PIXELS, MIN_PICTURE_PIXELS, ExportOptions
from skirmish_gui.export.page import Page
from skirmish_gui.export.printing import Progress
from skirmish_gui.export.public import shareable
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.storage.export_faults import ExportFault
from skirmish_gui.storage.files import about, read_bytes
from skirmish_gui.storage.layout_file import Saved, decode, encode

LAYOUT_KEY = "Skirmish layout"

_LONGEST_SIDE = 32_000  # QPainter stops at 32,767
_SVG_DOTS_PER_MM = 10


def _picture_pages(document: Document, options: ExportOptions) -> Sequence[Page]:
    if options.templates:
        raise Refusal(Fault(ExportFault.TEMPLATES_IN_PICTURE))
    return [bare_map(document, options)] if options.map_only else pages([document], options)


def _paint_stacked(
    device: QPaintDevice,
    sheets: Sequence[Page],
    pixels_per_mm: float,
    per_column: int,
    progress: Progress | None,
) -> None:
    width, height = (side * pixels_per_mm for side in sheets[0].size_mm)
    with QPainter(device) as painter:
        painter.fillRect(0, 0, device.width(), device.height(), Qt.GlobalColor.white)
        for index, page in enumerate(sheets):
            column, row = divmod(index, per_column)
            painter.resetTransform()
            painter.translate(column * width, row * height)
            page.paint(painter, pixels_per_mm)
            if progress:
                progress(index + 1, len(sheets))


def svg_bytes(
    document: Document, options: ExportOptions, title: str, progress: Progress | None
) -> bytes:
    sheets = _picture_pages(document, options)
    width, height = (round(side * _SVG_DOTS_PER_MM) for side in sheets[0].size_mm)
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default drops clip paths
    generator.setOutputDevice(buffer)
    generator.setResolution(round(_SVG_DOTS_PER_MM * 25.4))
    generator.setSize(QSize(width, height * len(sheets)))
    generator.setViewBox(QRectF(0, 0, width, height * len(sheets)))
    generator.setTitle(title)
    generator.setDescription("Skirmish")
    _paint_stacked(generator, sheets, _SVG_DOTS_PER_MM, len(sheets), progress)
    # Few viewers have our font. These are a little narrower, so text still keeps to its place.
    family = f'font-family="{load_fonts()}'.encode()
    drawn = bytes(buffer.data().data())
    return drawn.replace(family + b'"', family + b', Helvetica, Arial, sans-serif"')


def _without_spaces(layout_file: bytes) -> str:
    """The same JSON, proof against QImageReader, which collapses white space in a text chunk."""
    return json.dumps(json.loads(layout_file), separators=(",", ":")).replace(" ", r"\u0020")


def picture(document: Document, options: ExportOptions, progress: Progress | None = None) -> QImage:
    """The sheet, or the bare map, carrying the public layout. Further pages are stacked below."""
    pixels, least, most = options.picture_pixels, MIN_PICTURE_PIXELS, MAX_PICTURE_PIXELS
    if not least <= pixels <= most:
        raise Refusal(Fault(ExportFault.PICTURE_SIZE, pixels=pixels, least=least, most=most))
    sheets = _picture_pages(document, options)
    pixels_per_mm = pixels / max(sheets[0].size_mm)
    width, height = (side * pixels_per_mm for side in sheets[0].size_mm)
    columns = math.ceil(len(sheets) / (_LONGEST_SIDE // height))
    rows = math.ceil(len(sheets) / columns)
    size = QSize(round(width * columns), round(height * rows))
    if size.width() * size.height() > most**2:
        raise Refusal(Fault(ExportFault.PICTURE_TOO_LARGE, pages=len(sheets)))
    image = QImage(size, QImage.Format.Format_RGB32)
    _paint_stacked(image, sheets, pixels_per_mm, rows, progress)
    image.setDotsPerMeterX(round(pixels_per_mm * 1000))
    image.setDotsPerMeterY(round(pixels_per_mm * 1000))
    carried = Saved(shareable(document, terrain_only=options.terrain_only))
    image.setText(LAYOUT_KEY, _without_spaces(encode(carried)))
    return image


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, QByteArray(b"png")).write(image)
    return bytes(buffer.data().data())


def open_picture(path: Path) -> Saved:
    """The layout in an exported PNG. Only the file's header is decoded, never its pixels."""
    buffer = QBuffer()
    buffer.setData(read_bytes(path))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer, QByteArray(b"png"))
    with about(path):
        if not (reader.canRead() and reader.size().isValid()):
            raise Refusal(Fault(ExportFault.NOT_A_PICTURE))
        if not (carried := reader.text(LAYOUT_KEY)):
            raise Refusal(Fault(ExportFault.NO_LAYOUT_IN_PICTURE))
        return decode(carried.encode())
