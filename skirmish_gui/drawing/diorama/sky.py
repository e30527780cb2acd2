"""What lies behind the table and what falls in front of it, in the manner of a woodblock print."""

from random import Random

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.sketch import ComplexPoints, PaintStyle, curves
from skirmish_gui.drawing.diorama.light import NIGHT_BLUE, TWILIGHTS, Light, mixed
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import is_pdf, path_of, saved_state, tint
from skirmish_gui.drawing.theme import Theme

_OVERCAST = {"fog": "#aab4b6", "rain": "#4c5c70"}
_NIGHT_GLOW, _MOON, _SUN = "#34477f", "#f6efcf", "#e2503a"
_VEIL_ROWS = 256
_UNITS = 100  # across the geometric mean of the picture's sides


def _fade(painter: QPainter, box: QRectF, *stops: tuple[float, QColor]) -> None:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    for share, colour in stops:
        gradient.setColorAt(share, colour)
    painter.fillRect(box, gradient)


def _veil(painter: QPainter, box: QRectF, *stops: tuple[float, QColor]) -> None:
    """Qt writes a translucent gradient to a PDF as an opaque one, so that gets a picture of it."""
    if not is_pdf(painter):
        _fade(painter, box, *stops)
        return
    strip = QImage(1, _VEIL_ROWS, QImage.Format.Format_ARGB32)
    strip.fill(0)
    with QPainter(strip) as strip_painter:
        _fade(strip_painter, QRectF(strip.rect()), *stops)
    painter.drawImage(box, strip)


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
        top = mixed(top, cloud, 0.45 if theme.dark else 0.85)
        low = mixed(low, cloud, 0.25)
    if light.darkness:
        glow = mixed(TWILIGHTS.get(light.time, _NIGHT_GLOW), _NIGHT_GLOW, light.darkness**3)
        top = mixed(top, NIGHT_BLUE, min(1.0, 0.45 + 0.6 * light.darkness))
        low = mixed(low, glow, min(0.5 if theme.dark else 0.9, 0.3 + 0.7 * light.darkness))
    with saved_state(painter):
        box = _in_units(painter, area)
        foot = mixed(low, top, 0.2)
        _fade(painter, box, (0, QColor(top)), (0.42, QColor(low)), (1, QColor(foot)))
        if light.darkness and not cloud:
            is_night = light.darkness > 0.9
            disc = motifs.discs(np.array([box.width() * 0.88 + 11j]), 4.2)
            draw(painter, disc, PaintStyle(_MOON if is_night else _SUN))
            if is_night:
                stars = _scattered(QRectF(0, 0, box.width(), box.height() * 0.4), 50, 1)
                draw(painter, motifs.discs(stars, 0.13), PaintStyle(_MOON, alpha=0.8))


def _paint_fog(painter: QPainter, box: QRectF, pale: str, theme: Theme) -> None:
    """The bands of mist are made at half their width, and stretched."""
    across = np.array([0.16, 0.8, 0.07, 0.93, 0.22, 0.74]) * box.width() / 2
    down = np.array([0.2, 0.27, 0.46, 0.62, 0.83, 0.88]) * box.height()
    bands = path_of(motifs.mist(across + 1j * down, 2.6, Random(3)))
    outline = PaintStyle(None, theme.table_ink, 0.08)
    with saved_state(painter):
        painter.scale(2, 1)
        painter.setClipRect(QRectF(0, 0, box.width() / 2, box.height()))
        draw(painter, bands, outline if theme.line_art else PaintStyle(pale, alpha=0.36))
    if not theme.line_art:
        _veil(painter, box, (0, tint(pale, 0.1)), (0.2, tint(pale, 0.26)), (0.6, tint(pale, 0)))


def paint_weather(painter: QPainter, area: QRectF, light: Light, theme: Theme) -> None:
    """In winter, rain is snow."""
    pale = mixed("#ffffff", NIGHT_BLUE, 0.45 * light.darkness + 0.12 * theme.dark)
    visible = pale if light.darkness > 0.6 else "#2d3846"
    ink = theme.table_ink if theme.line_art else visible
    with saved_state(painter):
        box = _in_units(painter, area)
        if light.weather == "fog":
            _paint_fog(painter, box, pale, theme)
        elif light.weather == "rain" and theme.season == "winter":
            flakes = _scattered(box, count=520, margin=1)
            snow = motifs.discs(flakes, np.resize([0.16, 0.24, 0.34], len(flakes)))
            draw(painter, snow, PaintStyle("#ffffff", "#7d8a99", 0.04, 0.9))
        elif light.weather == "rain":
            drops = _scattered(box, count=120 if theme.line_art else 420, margin=4)
            slants = np.resize([-0.8 + 3.9j, -0.7 + 2.6j, -0.5 + 3.2j], len(drops))
            draw(painter, motifs.dashes(drops, slants), PaintStyle(None, ink, 0.06, 0.42))
        elif light.weather == "wind":
            gusts = _scattered(box, count=16, margin=9)
            gust = np.array([-8, -3 + 1.6j, 2 - 1.6j, 6 - 0.6j, 8.2, 7.4 + 1.8j, 6.2 + 0.9j])
            draw(painter, curves(np.add.outer(gusts, gust)), PaintStyle(None, ink, 0.09, 0.4))
            leaves = motifs.dashes(_scattered(box, 46, 2), np.resize([0.3 + 0.1j, 0.25 - 0.2j], 46))
            draw(painter, leaves, PaintStyle(None, ink if theme.line_art else "#7d8f3c", 0.26, 0.9))
