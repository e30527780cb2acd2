"""A figure, as a base of its true size."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from skirmish_gui.drawing.lettering import draw_text
from skirmish_gui.drawing.paths import pen
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.battle import Figure
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.table import Player

_WHITE, _GOLD, _INK = "#ffffff", "#f2c14e", "#2b2820"


def paint_token(
    painter: QPainter, at: Point, figure: Figure, player: Player, theme: Theme, *, lost: bool
) -> None:
    """The Rank on the player's own shape; a gold rim for the leader, a flag for the banner."""
    radius, colour = figure.base / 2, theme.players[player]
    painter.save()
    painter.setOpacity(0.45 if lost else 1)
    painter.translate(*at)
    painter.scale(radius, radius)
    if figure.banner:
        painter.setPen(pen(_INK, 0.1))
        painter.setBrush(QColor(_WHITE))
        painter.drawLine(QLineF(0.6, -0.6, 0.6, -1.85))
        painter.drawRect(QRectF(0.6, -1.85, 0.6, 0.85))
    painter.setPen(pen(_GOLD, 0.26) if figure.leader else pen(_INK, 0.08))
    painter.setBrush(QColor(colour))
    rim = 1 - painter.pen().widthF() / 2
    painter.drawEllipse(QPointF(), rim, rim)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_WHITE))
    if player:
        painter.drawRect(QRectF(-0.52, -0.52, 1.04, 1.04))
    else:
        painter.drawPolygon(QPolygonF([QPointF(0, -0.88), QPointF(0.76, 0.5), QPointF(-0.76, 0.5)]))
    pixels = painter.transform().map(QLineF(0, 0, 0, 0.95)).length()
    draw_text(painter, (0, 0), "✗" if lost else str(figure.rank), pixels, colour, bold=True)
    painter.restore()
