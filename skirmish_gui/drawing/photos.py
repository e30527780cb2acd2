"""Photographs: straightened to true scale, packed for a file, and painted."""

import base64
import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter, QTransform

from skirmish_gui.drawing.paths import dots_per_unit, polygon_of, scale_of
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.limits import MAX_PHOTO_LENGTH

PIECE_PIXELS, TABLE_PIXELS = 400, 2048  # the longer side, as it is kept
_QUALITY = 80
_FORMATS = {"/9j/": b"jpeg", "UklG": b"webp"}  # by how a file starts, in base64
_LARGEST_SIDE = 2 * TABLE_PIXELS  # a file that was edited by hand may hold anything
_MOST_HALVINGS = 3
_LEAST_AREA = 100  # pixels


def clockwise(corners: Sequence[Point]) -> list[Point] | None:
    """From the top left, however they were clicked. None unless they enclose four sides."""
    hull = shapely.MultiPoint(corners).convex_hull
    if len(corners) != 4 or hull.area < _LEAST_AREA or shapely.get_num_coordinates(hull) != 5:
        return None
    middle = complex(hull.centroid.x, hull.centroid.y)
    return sorted(corners, key=lambda at: cmath.phase(complex(*at) - middle))


def straightened(
    image: QImage, corners: Sequence[Point], size: Point, area: QRectF, pixels: int
) -> QImage:
    """An area, in inches from the first corner of a rectangle of this size, as seen from above.

    It is painted afresh, and so has none of the photograph's metadata.
    """
    (width, depth), to_inches = size, QTransform()
    true = polygon_of([(0, 0), (width, 0), (width, depth), (0, depth)])
    QTransform.quadToQuad(polygon_of(corners), true, to_inches)
    fitted = area.size().scaled(QSizeF(pixels, pixels), Qt.AspectRatioMode.KeepAspectRatio)
    wanted = fitted.expandedTo(QSizeF(1, 1)).toSize()
    # It is painted at twice the size, or thin lines would break up.
    fine = QImage(wanted * 2, QImage.Format.Format_ARGB32_Premultiplied)
    fine.fill(Qt.GlobalColor.transparent if image.hasAlphaChannel() else Qt.GlobalColor.white)
    with QPainter(fine) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(fine.width() / area.width(), fine.height() / area.height())
        painter.translate(-area.topLeft())
        painter.setWorldTransform(to_inches, True)
        painter.drawImage(0, 0, image)
    return fine.scaled(wanted, mode=Qt.TransformationMode.SmoothTransformation)


def has_clear_parts(image: QImage) -> bool:
    if not image.hasAlphaChannel():
        return False
    pixels = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return bool(np.frombuffer(pixels.constBits(), np.uint8)[3::4].min() < 255)


def encoded(
    image: QImage, file_format: bytes, *, quality: int = -1, compression: int = -1
) -> bytes:
    """Return the picture as a file. Each setting is out of 100, or -1 for Qt's own."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(file_format))
    writer.setQuality(quality)
    writer.setCompression(compression)
    writer.write(image)
    return bytes(buffer.data().data())


def packed(image: QImage) -> str:
    file_format = b"webp" if has_clear_parts(image) else b"jpeg"
    photo = base64.b64encode(encoded(image, file_format, quality=_QUALITY)).decode()
    if len(photo) > MAX_PHOTO_LENGTH:  # a file that held it would not open again
        return packed(
            image.scaled(image.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
        )
    return photo


def unpacked(photo: str, halvings: int = 0) -> QImage:
    """Null if it is damaged."""
    if (kind := _FORMATS.get(photo[:4])) is None:
        return QImage()
    buffer = QBuffer()
    buffer.setData(QByteArray.fromBase64(photo.encode()))
    reader = QImageReader(buffer, QByteArray(kind))
    size = reader.size()
    if not 0 < max(size.width(), size.height()) <= _LARGEST_SIDE:
        return QImage()
    reader.setScaledSize((size / 2**halvings).expandedTo(QSize(1, 1)))
    return reader.read()


# A table's is many times as large as a piece's, so few of those are kept ready.
_READY = {PIECE_PIXELS: lru_cache(160)(unpacked), TABLE_PIXELS: lru_cache(3)(unpacked)}


def paint_photo(painter: QPainter, photo: str, box: QRectF, kept_pixels: int) -> bool:
    """Whether there was one to paint. Qt blurs only neighbours, so a small one is first halved."""
    dots = max(box.width(), box.height()) * scale_of(painter) * dots_per_unit(painter)
    halvings = min(max(0, int(math.log2(kept_pixels / max(dots, 1)))), _MOST_HALVINGS)
    if (image := _READY[kept_pixels](photo, halvings)).isNull():
        return False
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image)
    return True
