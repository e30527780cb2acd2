"""Tables as small, still pictures."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.drawing.table import paint_layout, with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table


def fit_table(painter: QPainter, table: Table, size: QSize) -> None:
    whole = with_frame(table)
    scale = min(size.width() / whole.width(), size.height() / whole.height())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(size.width() / 2, size.height() / 2)
    painter.scale(scale, scale)
    painter.translate(-table.width / 2, -table.depth / 2)


def table_picture(
    table: Table, size: QSize, ratio: float, paint: Callable[[QPainter], object]
) -> QPixmap:
    """`paint` is given a painter in table inches, with the table as large as fits."""
    picture = blank_pixmap(size, ratio)
    with QPainter(picture) as painter:
        fit_table(painter, table, size)
        paint(painter)
    return picture


class TablePicture(QWidget):
    """Pictures are made one at a time between events, so that many never hold the window up."""

    _waiting: ClassVar[WeakKeyDictionary["TablePicture", None]] = WeakKeyDictionary()

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Layout, Theme] | None = None
        self._made_for: tuple[QSize, float] | None = None
        self.picture = QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_layout(self, layout: Layout | None, theme: Theme) -> None:
        if (shown := (layout, theme) if layout else None) != self._shown:
            self._shown, self._made_for, self.picture = shown, None, QPixmap()
            self.update()

    @property
    def is_ready(self) -> bool:
        return self._made_for == (self.size(), self.devicePixelRatioF())

    def make_now(self) -> None:
        if self._shown and not self.is_ready:
            layout, theme = self._shown
            self._made_for = size, ratio = self.size(), self.devicePixelRatioF()
            paint = partial(paint_layout, layout=layout, theme=theme, names=False)
            self.picture = table_picture(layout.table, size, ratio, paint)
            self.update()

    @classmethod
    def _make_next(cls) -> None:
        if widget := next(iter(cls._waiting), None):
            del cls._waiting[widget]
            if isValid(widget):
                widget.make_now()
            QTimer.singleShot(0, cls._make_next)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and not self.is_ready:
            if not self._waiting:
                QTimer.singleShot(0, TablePicture._make_next)
            self._waiting[self] = None
        with QPainter(self) as painter:
            box = QRectF(QPointF(), self.picture.deviceIndependentSize())
            box.moveCenter(QRectF(self.rect()).center())
            painter.drawPixmap(box.topLeft(), self.picture)
