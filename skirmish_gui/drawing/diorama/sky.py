"""What lies behind the table and what falls in front of it, in the manner of a woodblock print."""

from random import Random

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.sketch import ComplexPoints, PaintStyle, curves
from skirmish_gui.drawing.diorama.light import NIGHT_BLUE, TWILIGHTS, Light, mixed
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import path_of, saved_state, tint
from skirmish_gui.drawing.theme import Theme

_OVERCAST = {"fog": "#aab4b6", "rain": "#4c5c70"}
_UNITS = 100  # across the geometric mean of the picture's sides


def _fade(painter: QPainter, box: QRectF, *stops: tuple[float, QColor]) -> None:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    for share, colour in stops:
        gradient.setColorAt(share, colour)
    painter.fillRect(box, gradient)


def _in_units(painter: QPainter, area: QRectF) -> QRectF:
    unit = (area.width() * area.height()) ** 0.5 / _UNITS
    painter.translate(area.topLeft())
    painter.scale(unit, unit)
    return QRectF(QPointF(), area.size() / unit)


def _scattered(box: QRectF, count: int, margin: float = 0) -> ComplexPoints:
    x, y = motifs.uniform(Random(count), 0, 1, (2, count))
    width, height = box.width() - 2 * margin, box.height() - 2 * margin
    spots: ComplexPoints = margin + x * width + 1j * (margin + y * height)
    return spots


def paint_sky(painter: QPainter, area: QRectF, light: Light, theme: Theme) -> None:
    """On a clear day it is the plain backdrop."""
    top = low = theme.backdrop
    if theme.line_art or (light.weather not in _OVERCAST and not light.darkness):
        painter.fillRect(area, QColor(top))
        return
    if cloud := _OVERCAST.get(light.weather):
        top, low = mixed(top, cloud, 0.45 if theme.dark else 0.85), mixed(low, cloud, 0.25)
    if light.darkness:
        glow = mixed(TWILIGHTS.get(light.time, "#34477f"), "#34477f", light.darkness**3)
        top = mixed(top, NIGHT_BLUE, min(1.0, 0.45 + 0.6 * light.darkness))
        low = mixed(low, glow, min(0.5 if theme.dark else 0.9, 0.3 + 0.7 * light.darkness))
    with saved_state(painter):
        box = _in_units(painter, area)
        _fade(
            painter, box, (0, QColor(top)), (0.42, QColor(low)), (1, QColor(mixed(low, top, 0.2)))
        )
        if light.darkness and not cloud:
            is_night = light.darkness > 0.9
            disc = motifs.discs(np.array([box.width() * 0.88 + 11j]), 4.2)
            draw(painter, disc, PaintStyle("#f6efcf" if is_night else "#e2503a"))
            if is_night:
                stars = _scattered(QRectF(0, 0, box.width(), box.height() * 0.4), 50, 1)
                draw(painter, motifs.discs(stars, 0.13), PaintStyle("#f6efcf", alpha=0.8))


def paint_weather(painter: QPainter, area: QRectF, light: Light, theme: Theme) -> None:
    """In winter, rain is snow."""
    pale = mixed("#ffffff", NIGHT_BLUE, 0.45 * light.darkness + 0.12 * theme.dark)
    ink = theme.table_ink if theme.line_art else pale if light.darkness > 0.6 else "#2d3846"
    with saved_state(painter):
        box = _in_units(painter, area)
        if light.weather == "fog":
            heights = np.array([0.2, 0.27, 0.46, 0.62, 0.83, 0.88]) * box.height()
            spots = np.array([0.16, 0.8, 0.07, 0.93, 0.22, 0.74]) * box.width() + 1j * heights
            mist = motifs.mist(spots * 0.5 + spots.imag * 0.5j, 2.6, Random(3))
            bands = path_of(mist)
            painter.save()
            painter.scale(2, 1)
            painter.setClipRect(QRectF(0, 0, box.width() / 2, box.height()))
            look = PaintStyle(None, ink, 0.08) if theme.line_art else PaintStyle(pale, alpha=0.36)
            draw(painter, bands, look)
            painter.restore()
            if not theme.line_art:
                haze = (0, tint(pale, 0.1)), (0.2, tint(pale, 0.26)), (0.6, tint(pale, 0))
                _fade(painter, box, *haze)
        elif light.weather == "rain" and theme.season == "winter":
            flakes = _scattered(box, 520, 1)
            snow = motifs.discs(flakes, np.resize([0.16, 0.24, 0.34], len(flakes)))
            draw(painter, snow, PaintStyle("#ffffff", "#7d8a99", 0.04, 0.9))
        elif light.weather == "rain":
            drops = _scattered(box, 120 if theme.line_art else 420, 4)
            slants = np.resize([-0.8 + 3.9j, -0.7 + 2.6j, -0.5 + 3.2j], len(drops))
            draw(painter, motifs.dashes(drops, slants), PaintStyle(None, ink, 0.06, 0.42))
        elif light.weather == "wind":
            gusts = _scattered(box, 16, 9)
            gust = np.array([-8, -3 + 1.6j, 2 - 1.6j, 6 - 0.6j, 8.2, 7.4 + 1.8j, 6.2 + 0.9j])
            draw(painter, curves(np.add.outer(gusts, gust)), PaintStyle(None, ink, 0.09, 0.4))
            leaves = motifs.dashes(_scattered(box, 46, 2), np.resize([0.3 + 0.1j, 0.25 - 0.2j], 46))
            draw(painter, leaves, PaintStyle(None, ink if theme.line_art else "#7d8f3c", 0.26, 0.9))
