"""The dealt pieces, laid out for a room to see before any is placed."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.fonts import font
from skirmish_gui.drawing.paths import tint
from skirmish_gui.drawing.pieces import paint_thumbnail
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.names import piece_name
from skirmish_gui.ui.canvas.marks import Mark, Viewport

_NAME_PIXELS = 15


class Pool(Mark, frozen=True):
    """A card over the empty table, with the pieces to one scale."""

    pieces: tuple[Piece, ...]
    table: Table

    def bounds(self, viewport: Viewport) -> QRectF:
        return viewport.around((0, 0, self.table.width, self.table.depth))

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        size = _NAME_PIXELS * viewport.lettering
        card = self.bounds(viewport).adjusted(size, size, -size, -size)
        columns = math.ceil(math.sqrt(len(self.pieces)))
        width = card.width() / columns
        height = (card.height() - size) / math.ceil(len(self.pieces) / columns)
        span = max(piece.footprint.length for piece in self.pieces)
        scale = min(viewport.scale, 0.9 * max(1, min(width, height - 2 * size)) / span)
        painter.resetTransform()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(viewport.theme.panel, 0.92))
        painter.drawRoundedRect(card, size, size)
        painter.setPen(QColor(viewport.theme.ink))
        painter.setFont(font(size, bold=True))
        for index, piece in enumerate(self.pieces):
            row, column = divmod(index, columns)
            left, top = card.left() + column * width, card.top() + row * height
            picture = QRectF(left, top, width, height - 2 * size)
            paint_thumbnail(painter, piece, viewport.theme, picture, scale)
            name = painter.fontMetrics().elidedText(
                piece_name(piece), Qt.TextElideMode.ElideRight, int(width)
            )
            below = QRectF(left, picture.bottom(), width, 2 * size)
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, name)
