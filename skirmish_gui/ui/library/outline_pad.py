"""Shows an owned piece on a grid, on which its outline can also be clicked out."""

import math

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.paths import pen
from skirmish_gui.drawing.pieces import paint_piece
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.geometry import Point, Ring
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import length
from skirmish_gui.ui.editor.selection import SNAP_STEPS

_SIDE = 300
_LEAST_SPAN = 14
_GRIP_PIXELS = 8


class OutlinePad(QWidget):
    drawn = Signal()

    def __init__(self, theme: Theme, unit: Unit) -> None:
        super().__init__()
        self.setFixedSize(_SIDE, _SIDE)
        self.setAccessibleName(tr("Footprint"))
        self._theme, self._unit = theme, unit
        self._step, self._square = SNAP_STEPS[unit][0], SNAP_STEPS[unit][-1]
        self._held: int | None = None
        self.show_outline("other", (), editable=False)

    def show_outline(self, kind: str, outline: Ring, *, editable: bool) -> None:
        self._kind, self.points, self._editable = kind, list(outline), editable
        reach = max((abs(value) for point in outline for value in point), default=0)
        self._scale = _SIDE / max(_LEAST_SPAN, 2 * reach + 0.5)
        self.to_screen = QTransform(self._scale, 0, 0, self._scale, _SIDE / 2, _SIDE / 2)
        self.setCursor(Qt.CursorShape.CrossCursor if editable else Qt.CursorShape.ArrowCursor)
        self.update()

    def _spot(self, event: QMouseEvent) -> Point:
        position = event.position()
        inches = (
            (min(max(value, 0), _SIDE) - _SIDE / 2) / self._scale
            for value in (position.x(), position.y())
        )
        x, y = (round(value / self._step) * self._step for value in inches)
        return x, y

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._editable:
            return
        spot = self._spot(event)
        near = (
            i
            for i, point in enumerate(self.points)
            if math.dist(point, spot) * self._scale < _GRIP_PIXELS
        )
        self._held = next(near, None)
        if event.button() == Qt.MouseButton.RightButton:
            if self.points:
                del self.points[-1 if self._held is None else self._held]
            self._held = None
        elif self._held is None:
            self._held = len(self.points)
            self.points.append(spot)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self.points[self._held] = self._spot(event)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        if self._editable:
            self.drawn.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, half, hair = self._theme, _SIDE / 2 / self._scale, 1 / self._scale
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.card))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.to_screen)
            painter.setPen(pen(theme.muted, hair, alpha=0.3))
            squares = int(half / self._square)
            for at in (index * self._square for index in range(-squares, squares + 1)):
                painter.drawLines([QLineF(at, -half, at, half), QLineF(-half, at, half, at)])
            piece = Piece(kind=self._kind, outline=tuple(self.points))
            valid = piece_fault(piece) is None
            if valid:
                paint_piece(painter, piece, theme)
            if self._editable:
                corners = [QPointF(*point) for point in self.points]
                painter.setPen(
                    pen(theme.accent if valid or len(corners) < 3 else theme.danger, 2 * hair)
                )
                painter.drawPolygon(corners)
                painter.setBrush(QColor("white"))
                for corner in corners:
                    painter.drawEllipse(corner, 3.5 * hair, 3.5 * hair)
            legend = tr("One square is {length}").format(length=length(self._square, self._unit))
            draw_text(painter, (0, half - 11 * hair), legend, 11, theme.muted, pill=theme.card)
