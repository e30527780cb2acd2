"""Each side's badge as a shape, taken from the sign that stands for it in text."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from shapely import Polygon

from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.paths import saved_state, scale_of
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Player
from skirmish_gui.text.words.names import PLAYER_MARKS


@cache
def badge_path(player: Player) -> QPainterPath:
    """One unit wide, about its centre of area."""
    path = QPainterPath()
    path.addText(0, 0, font(100), PLAYER_MARKS[player])
    outline = path.toFillPolygon()
    centre = Polygon([outline.at(index).toTuple() for index in range(outline.size())]).centroid
    scale = 1 / path.boundingRect().width()
    return QTransform.fromScale(scale, scale).map(path.translated(-centre.x, -centre.y))


def paint_badge(painter: QPainter, at: Point, player: Player, width: float) -> None:
    """In white, and upright however the table is turned."""
    middle, scale = painter.worldTransform().map(QPointF(*at)), width * scale_of(painter)
    with saved_state(painter):
        painter.setWorldTransform(QTransform(scale, 0, 0, scale, middle.x(), middle.y()))
        painter.fillPath(badge_path(player), QColor("#ffffff"))
