"""Drawing many small marks quickly, at any zoom."""

import math
from functools import lru_cache

from PySide6.QtCore import QMarginsF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from skirmish_gui.drawing.art.sketch import PaintStyle
from skirmish_gui.drawing.paths import (
    FAINTEST_DOTS,
    dots_per_unit,
    is_pdf,
    is_raster,
    pen,
    rounded_to,
    scale_of,
    tint,
)

# Up to this width no one sees the shape of a line's ends, and square ones are far quicker.
_WIDEST_SQUARE_END = 0.06
_NEARLY_A_PIXEL = 1.45
_FEW_ELEMENTS = 24
_HAIR = QMarginsF(0, 0, 1e-3, 1e-3)  # Qt holds that a box with no area meets nothing.
_PRINTERS_DPI = 600
_WIDEST_MADE_SOLID = 2.0  # dots, as the eye tells them apart on paper


@lru_cache(maxsize=1024)
def pen_and_brush(look: PaintStyle, brightness: float) -> tuple[QPen, QBrush]:
    def shade(colour: str) -> str:
        return QColor(colour).darker(round(100 / brightness)).name()

    stroke = QPen(Qt.PenStyle.NoPen)
    if look.stroke:
        stroke = pen(shade(look.stroke), look.width, alpha=look.alpha)
    if look.width <= _WIDEST_SQUARE_END:
        stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
    return stroke, QBrush(tint(shade(look.fill), look.alpha)) if look.fill else QBrush()


def hairline_thinning(pixels: float, *, rough: bool = False) -> float:
    """Qt draws lines of under a pixel many times as fast, so near misses are made that thin."""
    return 0.99 / pixels if 0.99 < pixels <= _NEARLY_A_PIXEL * (2.2 if rough else 1) else 1


def draw(painter: QPainter, path: QPainterPath, look: PaintStyle, brightness: float = 1.0) -> None:
    """Fill and stroke a path of many parts. The painter's pen and brush are changed."""
    pixels = look.width * scale_of(painter) * dots_per_unit(painter)
    if not look.fill and pixels < FAINTEST_DOTS:
        return
    stroke, fill = pen_and_brush(look, brightness)
    if look.stroke and is_raster(painter) and _is_squashed(world := painter.worldTransform()):
        # Ink keeps one width on tilted ground, and Qt is far slower with a squashed pen.
        scale = scale_of(painter)
        painter.setWorldTransform(QTransform.fromScale(scale, scale))
        tilted = (world * QTransform.fromScale(1 / scale, 1 / scale)).map(path)
        draw(painter, tilted, look, brightness)
        painter.setWorldTransform(world)
        return
    if is_raster(painter):
        if (thinning := hairline_thinning(pixels)) < 1:
            stroke = QPen(stroke)
            stroke.setWidthF(look.width * thinning)
        if path.elementCount() > _FEW_ELEMENTS:
            # Curved parts are whole motifs; straight ones may be holes, or share their edges.
            if look.fill and path.elementAt(1).isCurveTo():
                _draw_parts(painter, path, stroke, fill)
                return
            if pixels > _NEARLY_A_PIXEL and not _is_ruled(path, stroke):
                painter.fillPath(_copy_of(path), fill)
                _draw_parts(painter, path, stroke, None)
                return
    draw_path(painter, _copy_of(path), stroke, fill)


def draw_plainly(painter: QPainter, path: QPainterPath, stroke: QPen, fill: QBrush) -> None:
    painter.setPen(stroke)
    painter.setBrush(fill)
    painter.drawPath(path)


def draw_path(painter: QPainter, path: QPainterPath, stroke: QPen, fill: QBrush) -> None:
    """On a PDF it takes the form that makes the smallest file."""
    if not is_pdf(painter):
        draw_plainly(painter, path, stroke, fill)
        return
    painter.setBrush(fill)
    # Qt writes a fraction with nine digits, and a whole number of the device's units with four.
    world, dot = painter.worldTransform(), painter.device().logicalDpiX() / _PRINTERS_DPI
    painter.setPen(_pen_for_pdf(stroke, scale_of(painter), dots_per_unit(painter)))
    painter.setWorldTransform(QTransform())
    painter.drawPath(rounded_to(world.map(path), dot))
    painter.setWorldTransform(world)


def _pen_for_pdf(stroke: QPen, scale: float, dots: float) -> QPen:
    """Qt writes a translucent line as its whole outline. A thinner, solid one looks the same."""
    made, colour = QPen(stroke), stroke.color()
    made.setWidthF(stroke.widthF() * scale)
    if made.widthF() * dots <= _WIDEST_MADE_SOLID:
        made.setWidthF(made.widthF() * colour.alphaF())
        made.setColor(QColor(colour.rgb()))
    return made


def _copy_of(path: QPainterPath) -> QPainterPath:
    """Qt keeps a second form of each path that it has drawn, which would double the cached art."""
    copy = QPainterPath()
    copy.addPath(path)
    copy.setFillRule(path.fillRule())
    return copy


def _is_squashed(world: QTransform) -> bool:
    across, down = math.hypot(world.m11(), world.m21()), math.hypot(world.m12(), world.m22())
    return not math.isclose(across, down, rel_tol=1e-3)


def _is_ruled(path: QPainterPath, stroke: QPen) -> bool:
    """Whether it is all single lines with square ends, for which Qt has a short cut."""
    return stroke.capStyle() == Qt.PenCapStyle.SquareCap and path.elementAt(2).isMoveTo()


def _draw_parts(painter: QPainter, path: QPainterPath, stroke: QPen, fill: QBrush | None) -> None:
    """One at a time, which for curves and wide lines is ten times as fast as all at once."""
    world, widened = painter.worldTransform(), QPen(stroke)
    widened.setWidthF(stroke.widthF() * scale_of(painter))
    painter.setPen(widened)
    painter.setBrush(fill or QBrush())
    painter.setWorldTransform(QTransform())
    parts = path.toSubpathPolygons(world)
    if painter.hasClipping():  # A patch often takes only a corner of a wood.
        reach = widened.widthF() + 1
        near = painter.clipBoundingRect().adjusted(-reach, -reach, reach, reach)
        parts = [part for part in parts if near.intersects(part.boundingRect() + _HAIR)]
    for part in parts:
        if fill:
            painter.drawPolygon(part, Qt.FillRule.WindingFill)
        else:
            painter.drawPolyline(part)
    painter.setWorldTransform(world)
