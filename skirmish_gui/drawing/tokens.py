"""A figure, as a base of its true size."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.badges import paint_badge
from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.paths import pen, polygon_of, scale_of
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Figure

_WHITE, _GOLD, _INK = "#ffffff", "#f2c14e", "#2b2820"
_LOST_OPACITY = 0.45
_BADGE_WIDTHS = (0, 1.1, 1.35, 1.65)  # each leaves room for a digit
_PENNANT = ((0.45, -1.9), (1.75, -1.85), (1.35, -1.5), (1.75, -1.15), (0.45, -1.1))


class StandingFigure(NamedTuple):
    at: Point
    figure: Figure
    player: Player
    lost: bool = False


def figures_of(document: Document) -> Iterator[StandingFigure]:
    for player, force in enumerate(document.battle.forces if document.battle else ()):
        for index, at in force.tokens.items():
            yield StandingFigure(at, force.figures[index], player, index in force.fates)


def paint_absent_token(
    painter: QPainter, at: Point, figure: Figure, player: Player, theme: Theme
) -> None:
    """A figure that has yet to come on is only a ring round its Rank."""
    radius, colour = figure.base / 2, theme.player_text[player]
    painter.save()
    painter.translate(*at)
    painter.scale(radius, radius)
    painter.setPen(pen(colour, 0.1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(), 0.9, 0.9)
    draw_text(painter, (0, 0), str(figure.rank), 1.25 * scale_of(painter), colour)
    painter.restore()


def paint_token(
    painter: QPainter, at: Point, figure: Figure, player: Player, theme: Theme, *, lost: bool
) -> None:
    """The Rank, on a white badge for any side but the first. A leader has a gold rim."""
    radius, colour = figure.base / 2, theme.players[player]
    painter.save()
    painter.setOpacity(_LOST_OPACITY if lost else 1)
    painter.translate(*at)
    painter.scale(radius, radius)
    if figure.banner:
        painter.setPen(pen(_INK, 0.12))
        painter.drawLine(QLineF(0.45, -0.6, 0.45, -1.95))
        painter.setPen(pen(_INK, 0.07))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(polygon_of(_PENNANT))
    painter.setPen(pen(_GOLD, 0.26) if figure.leader else pen(_INK, 0.08))
    painter.setBrush(QColor(colour))
    rim = 1 - painter.pen().widthF() / 2
    painter.drawEllipse(QPointF(), rim, rim)
    if player:
        paint_badge(painter, (0, 0), player, _BADGE_WIDTHS[player])
    sign, ink = "✗" if lost else str(figure.rank), colour if player else _WHITE
    draw_text(painter, (0, 0), sign, 1.25 * scale_of(painter), ink, bold=True)
    painter.restore()
