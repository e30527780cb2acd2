"""A page as it will be printed, and the means to leaf through the rest."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import Button, Label, column, row

_ENLARGED = 6.0  # pixels to a millimetre, at which the smallest type reads easily


class _Paper(QWidget):
    """A click enlarges the page, which then follows the pointer; another fits it again."""

    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self._looking_at: QPointF | None = None
        self.setMinimumSize(360, 360)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _look_at(self, at: QPointF | None) -> None:
        self._looking_at = at
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._look_at(event.position() if self._looking_at is None else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._looking_at is not None:
            self._look_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._look_at(None)

    def _sheet(self, size: QSizeF) -> QRectF:
        room, at = QRectF(self.rect()).adjusted(1, 1, -1, -1), self._looking_at
        sheet = QRectF(QPointF(), size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(room.center())
        if at is None:
            return sheet
        zoom = max(1.5, _ENLARGED * size.width() / sheet.width())
        return QRectF(at + (sheet.topLeft() - at) * zoom, sheet.size() * zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        sheet = self._sheet(QSizeF(*self.page.size_mm))
        with QPainter(self) as painter:
            painter.setPen(Qt.GlobalColor.gray)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRect(sheet)
            painter.setClipRect(sheet)
            painter.translate(sheet.topLeft())
            self.page.paint(painter, sheet.width() / self.page.size_mm[0])


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._at = 0
        self.paper, self._number = _Paper(), Label(role="muted", wrap=False)
        self._back = Button(tr("Previous page"), lambda: self._turn(-1))
        self._next = Button(tr("Next page"), lambda: self._turn(1))
        how = Label(tr("Click the page to enlarge it."), "muted")
        leafing = row(how, self._back, self._number, self._next, stretch=how)
        self.setLayout(column(self.paper, leafing))

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self._turn(0)

    def _turn(self, by: int) -> None:
        count = len(self.pages)
        self._at = max(0, min(self._at + by, count - 1))
        self.paper.page = self.pages[self._at] if count else None
        self.paper.update()
        self._number.setText(f"{self._at + 1} / {count}")
        for part in (self._back, self._number, self._next):
            part.setHidden(count < 2)
        self._back.setEnabled(self._at > 0)
        self._next.setEnabled(self._at + 1 < count)
