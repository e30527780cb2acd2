"""Drawing many small marks quickly, at any zoom."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPaintEngine, QPainter, QPainterPath, QPen, QTransform

from skirmish_gui.drawing.art.sketch import Look
from skirmish_gui.drawing.paths import pen, scale_of, tint

# Qt draws lines of at most one pixel a hundred times as fast, so near misses are made that thin.
_NEARLY_A_PIXEL = 1.45
# Up to this width no one sees the shape of a line's ends, and square ones are far quicker.
_WIDEST_SQUARE_END = 0.06
_FEW_ELEMENTS = 24


@lru_cache(maxsize=1024)
def _tools(look: Look, brightness: float) -> tuple[QPen, QBrush]:
    def shade(colour: str) -> str:
        return QColor(colour).darker(round(100 / brightness)).name()

    stroke = QPen(Qt.PenStyle.NoPen)
    if look.stroke:
        stroke = pen(shade(look.stroke), look.width, alpha=look.alpha)
    if look.width <= _WIDEST_SQUARE_END:
        stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
    return stroke, QBrush(tint(shade(look.fill), look.alpha)) if look.fill else QBrush()


def draw(painter: QPainter, path: QPainterPath, look: Look, brightness: float = 1.0) -> None:
    """Fill and stroke a path of many parts. The painter's pen and brush are changed."""
    stroke, fill = _tools(look, brightness)
    painter.setBrush(fill)
    if look.stroke and painter.paintEngine().type() == QPaintEngine.Type.Raster:
        pixels = look.width * scale_of(painter) * painter.device().devicePixelRatioF()
        if pixels <= _NEARLY_A_PIXEL:
            stroke = QPen(stroke)
            stroke.setWidthF(look.width * min(1.0, 0.99 / pixels))
        elif path.elementCount() > _FEW_ELEMENTS and not _is_ruled(path, stroke):
            painter.fillPath(path, fill)
            _stroke_parts(painter, path, stroke)
            return
    painter.setPen(stroke)
    painter.drawPath(path)


def _is_ruled(path: QPainterPath, stroke: QPen) -> bool:
    """Whether it is all single lines with square ends, for which Qt has a short cut."""
    return stroke.capStyle() == Qt.PenCapStyle.SquareCap and path.elementAt(2).isMoveTo()


def _stroke_parts(painter: QPainter, path: QPainterPath, stroke: QPen) -> None:
    """One at a time: Qt's time for a wide stroke grows with the square of its parts."""
    world, widened = painter.worldTransform(), QPen(stroke)
    widened.setWidthF(stroke.widthF() * scale_of(painter))
    painter.setPen(widened)
    painter.setWorldTransform(QTransform())
    for part in path.toSubpathPolygons(world):
        painter.drawPolyline(part)
    painter.setWorldTransform(world)
