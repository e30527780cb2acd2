"""A page as it will be printed, and the means to leaf through the rest."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from skirmish_gui.export import Page
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets import Button, Label, column, row


class _Paper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.setMinimumSize(360, 360)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        sheet = QRectF(
            room.topLeft(),
            QSizeF(*self.page.size_mm).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        sheet.moveCenter(room.center())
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
        self._paper, self._number = _Paper(), Label(role="muted", wrap=False)
        self._back, self._next = (
            Button(tr("Previous page"), lambda: self._turn(-1)),
            Button(tr("Next page"), lambda: self._turn(1)),
        )
        self.setLayout(column(self._paper, row(None, self._back, self._number, self._next, None)))

    def show_pages(self, pages: Sequence[Page]) -> None:
        self.pages = pages
        self._turn(0)

    def _turn(self, by: int) -> None:
        count = len(self.pages)
        self._at = max(0, min(self._at + by, count - 1))
        self._paper.page = self.pages[self._at] if count else None
        self._paper.update()
        self._number.setText(f"{self._at + 1} / {count}" if count else "")
        self._back.setEnabled(self._at > 0)
        self._next.setEnabled(self._at + 1 < count)
