"""What a demonstrator puts over the table for the room: names, a pointer and a note."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.fonts import draw_text, font, text_box
from skirmish_gui.drawing.paths import pen
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.names import piece_name, shortened
from skirmish_gui.ui.canvas.marks import WHITE, Mark, Viewport

_POINTER = "#ff2d55"
_NAME_PIXELS, _POINTER_PIXELS = 13, 17
_TAG_HEIGHT = 2.6  # of the type's size, which clears a figure's head


class CornerNote(Mark, frozen=True):
    text: str

    def bounds(self, viewport: Viewport) -> QRectF:
        size = _NAME_PIXELS * viewport.lettering
        box = text_box(self.text, font(size, bold=True), on_pill=True)
        box.moveBottomLeft(viewport.area.bottomLeft() + QPointF(size, -size))
        return box.adjusted(-size, -size / 2, size, size / 2)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        at = self.bounds(viewport).center()
        painter.resetTransform()
        size = _NAME_PIXELS * viewport.lettering
        draw_text(painter, (at.x(), at.y()), self.text, size, WHITE, bold=True, pill=LIGHT.ink)


class PieceNames(Mark, frozen=True):
    """Each name once first, and then again wherever there is room."""

    names: tuple[tuple[Point, str], ...]

    @staticmethod
    def of(pieces: Iterable[Piece]) -> "PieceNames":
        largest_first = sorted(pieces, key=lambda piece: -piece.footprint.polygon.area)
        named = [
            (middle_of(piece.polygon), shortened(piece_name(piece))) for piece in largest_first
        ]
        firsts = {name: (at, name) for at, name in reversed(named)}
        return PieceNames(tuple(dict.fromkeys([*firsts.values(), *named])))

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.area

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        size, taken = _NAME_PIXELS * viewport.lettering, list[QRectF]()
        face = font(size, bold=True)
        for at, name in self.names:
            box = text_box(name, face, on_pill=True)
            box.moveCenter(viewport.to_screen.map(QPointF(*at)))
            if not any(box.intersects(other) for other in taken):
                taken.append(box)
                draw_text(painter, at, name, size, LIGHT.ink, bold=True, pill=viewport.theme.paper)


class PointTags(Mark, frozen=True):
    """Each stands over its spot, or higher if another is in the way, with a line down to it."""

    tags: tuple[tuple[Point, str, str], ...]  # each has a spot, a text and a colour

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.area

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        size = _NAME_PIXELS * viewport.lettering
        placed: list[tuple[QPointF, QRectF, str, str]] = []
        for at, text, colour in self.tags:
            foot = viewport.to_screen.map(QPointF(*at))
            box = text_box(text, font(size, bold=True), on_pill=True)
            box.moveCenter(foot - QPointF(0, _TAG_HEIGHT * size))
            while any(box.intersects(other) for _, other, _, _ in placed):
                box.translate(0, -size / 2)
            placed.append((foot, box, text, colour))
        painter.resetTransform()
        for foot, box, _, _ in placed:
            painter.setPen(pen(WHITE, 1.5 * viewport.lettering))
            painter.drawLine(foot, box.center())
        for _, box, text, colour in placed:
            middle = box.center().x(), box.center().y()
            draw_text(painter, middle, text, size, WHITE, bold=True, pill=colour)


class PointerRing(Mark, frozen=True):
    at: Point

    @property
    def foot(self) -> Point:
        return self.at

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((*self.at, *self.at), _POINTER_PIXELS + 4)

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        centre, size = viewport.to_screen.map(QPointF(*self.at)), viewport.lettering
        painter.resetTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((WHITE, 6), (_POINTER, 3.5)):
            painter.setPen(pen(colour, width * size))
            painter.drawEllipse(centre, _POINTER_PIXELS * size, _POINTER_PIXELS * size)
