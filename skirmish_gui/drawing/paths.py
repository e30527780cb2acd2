"""Geometry as Qt paths, and the pens that draw them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QIODevice, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Floats, Point

MOVE, LINE, CURVE, CURVE_DATA = range(4)  # QPainterPath.ElementType

FAINTEST_DOTS = 0.16  # no thinner line is drawn
_EYE_DPI = 150
_COUNT_BYTES = 4  # A path in a stream starts with the number of its elements.
_ELEMENT = np.dtype([("type", ">i4"), ("at", ">f8", 2)])


def path_from(points: Floats, types: NDArray[np.int_]) -> QPainterPath:
    """A path of these elements. Reading it from a stream is ten times as fast as adding each."""
    path = QPainterPath()
    if len(points):
        elements = np.empty(len(points), _ELEMENT)
        elements["type"], elements["at"] = types, points
        last_start = int(np.flatnonzero(types == MOVE)[-1])
        data = len(points).to_bytes(_COUNT_BYTES) + elements.tobytes()
        data += last_start.to_bytes(4) + bytes(4)
        QDataStream(QByteArray(data)) >> path
    return path


def rounded_to(path: QPainterPath, step: float) -> QPainterPath:
    """The path with each of its coordinates at the nearest multiple of a step."""
    data = QByteArray()
    QDataStream(data, QIODevice.OpenModeFlag.WriteOnly) << path
    elements = np.frombuffer(data.data(), _ELEMENT, path.elementCount(), offset=_COUNT_BYTES)
    rounded = path_from((elements["at"] / step).round() * step, elements["type"])
    rounded.setFillRule(path.fillRule())
    return rounded


def outlines_of(geometry: BaseGeometry | NDArray[np.object_]) -> NDArray[np.object_]:
    """Every ring and line of one geometry or of an array of them."""
    parts = shapely.get_parts(geometry)
    kinds = shapely.get_type_id(parts)
    if (kinds >= shapely.GeometryType.MULTIPOINT).any():
        return outlines_of(parts)
    areas = kinds == shapely.GeometryType.POLYGON
    return np.concatenate([shapely.get_rings(parts[areas]), parts[~areas]])


def path_of(geometry: BaseGeometry | NDArray[np.object_], decimals: int = 4) -> QPainterPath:
    """Any polygons, with their holes, or lines."""
    points, owners = shapely.get_coordinates(outlines_of(geometry), return_index=True)
    types = np.full(len(points), MOVE)
    types[1:][owners[1:] == owners[:-1]] = LINE
    return path_from(points.round(decimals), types)


def polygon_of(points: Iterable[Point] | Floats) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def sides_of(box: QRectF) -> tuple[float, float, float, float]:
    return box.left(), box.top(), box.right(), box.bottom()


def rect_of(sides: Iterable[float]) -> QRectF:
    left, top, right, bottom = sides
    return QRectF(left, top, right - left, bottom - top)


def fitting(box: QRectF, room: QRectF) -> QTransform:
    """Return the transform that stretches a box over the room."""
    across, up = room.width() / box.width(), room.height() / box.height()
    return QTransform(across, 0, 0, up, room.x() - box.x() * across, room.y() - box.y() * up)


def tint(colour: str, alpha: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(alpha)
    return tinted


def pen(colour: str, width: float, *, dashed: bool = False, alpha: float = 1.0) -> QPen:
    """With round ends and corners. The width is in the painter's units."""
    made = QPen(tint(colour, alpha), width)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    made.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap)
    if dashed:
        made.setDashPattern([5, 3.5])
    return made


def scale_of(painter: QPainter) -> float:
    """Device units to one of the painter's, however it is turned."""
    return math.sqrt(abs(painter.worldTransform().determinant()))


def is_raster(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def dots_per_unit(painter: QPainter) -> float:
    """Of the device: pixels on a screen or, on paper, the finest dots that the eye tells apart."""
    device = painter.device()
    return device.devicePixelRatioF() if is_raster(painter) else _EYE_DPI / device.logicalDpiX()


def is_pdf(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.Pdf


def _is_svg(painter: QPainter) -> bool:
    return painter.paintEngine().type() == QPaintEngine.Type.SVG


def blank_pixmap(size: QSize, ratio: float, colour: QColor | None = None) -> QPixmap:
    """By default it is clear."""
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour or Qt.GlobalColor.transparent)
    return picture


def clip_to(painter: QPainter, path: QPainterPath) -> None:
    """Within any clip that the painter has already, which Qt would write wrongly to SVG."""
    if painter.hasClipping() and _is_svg(painter):
        painter.setClipPath(path.intersected(painter.clipPath()))
    else:
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)


@contextmanager
def saved_state(painter: QPainter) -> Iterator[None]:
    """Paint smoothly, with no pen or brush set, and hand the painter back as it was."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        yield
    finally:
        painter.restore()
        if painter.hasClipping() and _is_svg(painter):
            painter.setClipPath(painter.clipPath())  # Qt restores it under the wrong transform
