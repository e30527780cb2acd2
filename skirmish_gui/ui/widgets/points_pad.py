"""A surface on which the corners of a shape are clicked, dragged and removed."""

import shapely
from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QTransform
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.geometry import Point

_GRIP_PIXELS = 8


class PointsPad(QWidget):
    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.points: list[Point] = []
        self.most_points = 0  # with 0, they cannot be changed
        self.to_screen = QTransform()
        self._held: int | None = None

    def spot(self, position: QPointF) -> Point:
        x, y = min(max(position.x(), 0), self.width()), min(max(position.y(), 0), self.height())
        at = self.to_screen.inverted()[0].map(QPointF(x, y))
        return at.x(), at.y()

    def _on_screen(self) -> list[QPointF]:
        return [self.to_screen.map(QPointF(*point)) for point in self.points]

    def _index_for(self, at: QPointF) -> int:
        """In a side that is clicked on, or else after the last corner."""
        corners = [(each.x(), each.y()) for each in self._on_screen()]
        sides = (shapely.LineString(corners[n : n + 2]) for n in range(len(corners) - 1))
        here = shapely.Point(at.x(), at.y())
        near = (n + 1 for n, side in enumerate(sides) if side.dwithin(here, _GRIP_PIXELS / 2))
        return next(near, len(corners))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.most_points:
            return
        at, corners = event.position(), enumerate(self._on_screen())
        self._held = next((n for n, c in corners if QLineF(c, at).length() < _GRIP_PIXELS), None)
        if event.button() == Qt.MouseButton.RightButton:
            if self.points:
                del self.points[-1 if self._held is None else self._held]
            self._held = None
        elif self._held is None and len(self.points) < self.most_points:
            self._held = self._index_for(at)
            self.points.insert(self._held, self.spot(at))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self.points[self._held] = self.spot(event.position())
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        if self.most_points:
            self.drawn.emit()

    def paint_points(
        self, painter: QPainter, colour: str, order: list[Point] | None = None
    ) -> None:
        corners = [self.to_screen.map(QPointF(*point)) for point in order or self.points]
        painter.resetTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ink, width in (("white", 4), (colour, 2)):
            painter.setPen(QPen(QColor(ink), width))
            painter.drawPolygon(corners)
        painter.setBrush(QColor("white"))
        for corner in corners:
            painter.drawEllipse(corner, 3.5, 3.5)
