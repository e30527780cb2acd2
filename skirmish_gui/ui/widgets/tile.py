"""Something waiting on a tray. It is dragged onto the table, or clicked and then put down."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication

from skirmish_gui.drawing.fonts import draw_text, font
from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.drawing.pieces import paint_thumbnail
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import set_tip

_LINE = 15
_ROOM_TO_WRAP = 6  # above and below a line
_CURSOR_SIZE = QSize(64, 64)


Picture = Callable[[QPainter, QRectF, Theme], None]


def piece_picture(piece: Piece, span: float | None = None) -> Picture:
    """Pictures with the same `span`, in inches, show their pieces to one scale."""

    def paint(painter: QPainter, box: QRectF, theme: Theme) -> None:
        depth = float(np.ptp(piece.footprint.points[:, 1]))
        scale = span and 0.94 * min(box.width() / span, box.height() / depth)
        paint_thumbnail(painter, piece, theme, box, scale)

    return paint


class Tile(QAbstractButton):
    """`pick_up` puts the thing in the tool's hand, and says whether it could."""

    def __init__(
        self,
        workspace: Workspace,
        picture: Picture,
        lines: list[str],
        pick_up: Callable[[], bool],
        *,
        badge: str = "",
        picture_height: int = 62,
    ) -> None:
        super().__init__()
        self._workspace, self._paint_picture, self._lines = workspace, picture, lines
        self._pick_up, self._badge, self._picture_height = pick_up, badge, picture_height
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self._in_hand = QCursor()
        self._picture: tuple[object, QPixmap] | None = None
        self.alarm = False
        self.setFixedHeight(picture_height + 14 + _LINE * len(lines))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(", ".join(filter(None, [*lines, badge])))
        set_tip(self, self.accessibleName())

    def sizeHint(self) -> QSize:
        return QSize(60, self.height())

    def _thumbnail(self, size: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = blank_pixmap(size, ratio)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(0, 0, size.width(), size.height())
            self._paint_picture(painter, box, self._workspace.theme)
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = self._workspace.theme, QSize(max(1, self.width() - 10), self._picture_height)
        if not self._picture or self._picture[0] != (size, theme):
            self._picture = (size, theme), self._thumbnail(size)
        edge = theme.ink if self.hasFocus() or self.underMouse() else theme.border
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.danger if self.alarm else edge))
            painter.setBrush(QColor(theme.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            painter.drawPixmap(5, 5, self._picture[1])
            if self._badge:
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
                ink = theme.danger if self.alarm else theme.muted
                at = self.width() - 3, 3
                draw_text(
                    painter, at, self._badge, 10, ink, bold=True, align=corner, pill=theme.panel
                )
            for index, line in enumerate(self._lines):
                painter.setFont(font(11 if index else 12, bold=not index))
                painter.setPen(QColor(theme.muted if index else theme.ink))
                box = QRectF(3, size.height() + 8 + index * _LINE, self.width() - 6, _LINE)
                self._draw_fitted(painter, box, line)

    def _draw_fitted(self, painter: QPainter, box: QRectF, line: str) -> None:
        """A long line gets smaller type. If it is the only one, it may then be broken in two."""
        if painter.fontMetrics().horizontalAdvance(line) > box.width():
            painter.setFont(font(10))
        wrapping = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        room = box.adjusted(0, -_ROOM_TO_WRAP, 0, _ROOM_TO_WRAP)
        if len(self._lines) == 1 and room.contains(painter.boundingRect(room, wrapping, line)):
            painter.drawText(room, wrapping, line)
        else:
            shown = painter.fontMetrics().elidedText(
                line, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)

    def _take(self) -> bool:
        self._workspace.scene.cancel_gesture()
        self._workspace.scene.clear_refusal()
        self._workspace.command_requested.emit("put_ruler_away")
        self._workspace.canvas.setFocus()
        taken = self._pick_up()
        self._workspace.scene.refresh()
        return taken

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position()
        else:
            self._workspace.scene.cancel_gesture()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            moved = (event.position() - self._pressed_at).manhattanLength()
            if moved >= QApplication.startDragDistance():
                self._pressed_at, self._dragging = None, self._take()
                self._in_hand = QCursor(self._thumbnail(_CURSOR_SIZE))
        if self._dragging:
            over_table = self._workspace.canvas.carry(event).inside
            self.setCursor(Qt.CursorShape.ClosedHandCursor if over_table else self._in_hand)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        clicked, dragged = self._pressed_at is not None, self._dragging
        self._pressed_at, self._dragging = None, False
        if dragged:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
            self._workspace.canvas.drop(event)
        elif clicked:
            self._take()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._take()
        else:
            event.ignore()
