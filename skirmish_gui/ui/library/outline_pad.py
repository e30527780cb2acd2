"""Shows an owned piece on a grid, on which its outline can also be clicked out."""

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform

from skirmish_gui.drawing.fonts import draw_text
from skirmish_gui.drawing.paths import pen
from skirmish_gui.drawing.pieces import paint_piece
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.limits import MAX_OUTLINE_POINTS
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.kinds import PLAIN_KIND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.ui.editor.selection import SNAP_STEPS
from skirmish_gui.ui.widgets.points_pad import PointsPad

_SIDE = 300
_PICTURE_HEIGHT = 150  # while no outline is clicked out, so that it is in view below the fields
_LEAST_SPAN = 14  # inches across
_MARGIN = 0.25  # inches


class OutlinePad(PointsPad):
    def __init__(self, theme: Theme, unit: Unit) -> None:
        super().__init__()
        self.setAccessibleName(tr("Footprint"))
        self._theme, self._unit = theme, unit
        self._step, self._square = SNAP_STEPS[unit][0], SNAP_STEPS[unit][-1]
        self.show_piece(Piece(kind=PLAIN_KIND, outline=()), editable=False)

    def begin_outline(self) -> None:
        self.show_piece(replace(self._piece, outline=()), editable=True)

    def show_piece(self, piece: Piece, *, editable: bool) -> None:
        self._piece, self.points = piece, list(piece.outline)
        self.most_points = MAX_OUTLINE_POINTS if editable else 0
        height = _SIDE if editable else _PICTURE_HEIGHT
        self.setFixedSize(_SIDE, height)
        across = max((abs(x) for x, _ in piece.outline), default=0) + _MARGIN
        down = max((abs(y) for _, y in piece.outline), default=0) + _MARGIN
        self._scale = min(_SIDE / max(_LEAST_SPAN, 2 * across), height / (2 * down))
        self.to_screen = QTransform(self._scale, 0, 0, self._scale, _SIDE / 2, height / 2)
        self.setCursor(Qt.CursorShape.CrossCursor if editable else Qt.CursorShape.ArrowCursor)
        self.update()

    def spot(self, position: QPointF) -> Point:
        x, y = (round(value / self._step) * self._step for value in super().spot(position))
        return x, y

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
            piece = replace(self._piece, outline=tuple(self.points))
            valid = piece_fault(piece) is None
            if valid:
                paint_piece(painter, piece, theme)
            legend = tr("One square is {length}").format(length=length(self._square, self._unit))
            foot = 0, (self.height() / 2 - 11) * hair
            draw_text(painter, foot, legend, 11, theme.muted, pill=theme.card)
            if self.most_points:
                is_wrong = len(self.points) > 2 and not valid
                self.paint_points(painter, theme.danger if is_wrong else theme.accent)
