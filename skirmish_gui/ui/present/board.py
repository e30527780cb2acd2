"""A club night for the room: who plays where, and the results so far."""

import math

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.setup.club_night import winner_of
from skirmish_gui.rules.setup.plans import with_zones_untaken
from skirmish_gui.text.evening import (
    evening_title,
    open_round,
    players_text,
    result_text,
    sitting_out_text,
    table_facts,
    table_name,
)
from skirmish_gui.text.words.lengths import day_text
from skirmish_gui.text.words.names import dotted
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.present.caption import write_to_fit
from skirmish_gui.ui.widgets.table_picture import TablePicture

_ON_A_PAGE = 6
_HEAD_EMS = 4.4  # for the title, and a line below it
_PAGE_MILLISECONDS = 10_000


class Board(QWidget):
    """It covers the slide for as long as the window shows the evening."""

    def __init__(self, parent: QWidget, scene: Scene) -> None:
        super().__init__(parent)
        self._scene, self._page = scene, 0
        self.evening: Evening | None = None
        self._pictures = [TablePicture() for _ in range(_ON_A_PAGE)]
        for picture in self._pictures:
            picture.setParent(self)
        self._paging = QTimer(self, interval=_PAGE_MILLISECONDS)
        self._paging.timeout.connect(self.turn_page)
        self._paging.start()
        scene.changed.connect(self._follow_scene)
        self._follow_scene()

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self.evening.tables if self.evening else ()) / _ON_A_PAGE))

    @property
    def _em(self) -> float:
        return max(self.width(), self.height()) / 44

    def shown(self) -> list[tuple[int, EveningTable, QRectF]]:
        """Each table of this page, with its index and its room."""
        tables = list(enumerate(self.evening.tables if self.evening else ()))
        first, em = self._page % self._pages * _ON_A_PAGE, self._em
        across = 2 if self.width() > self.height() and len(tables) > _ON_A_PAGE / 2 else 1
        down = max(2, math.ceil(min(len(tables), _ON_A_PAGE) / across))
        width, height = (self.width() - em) / across, (self.height() - _HEAD_EMS * em) / down
        shown = []
        for n, (index, table) in enumerate(tables[first : first + _ON_A_PAGE]):
            column, row = divmod(n, down)
            room = QRectF(
                em + column * width, _HEAD_EMS * em + row * height, width - em, height - em / 2
            )
            shown.append((index, table, room))
        return shown

    def turn_page(self) -> None:
        self._page += 1
        self._arrange()

    def _follow_scene(self) -> None:
        self.evening = self._scene.preview.evening
        self.setVisible(self.evening is not None)
        self._arrange()

    def _arrange(self) -> None:
        if self.evening is None:
            return
        shown = self.shown()
        for number, picture in enumerate(self._pictures):
            picture.setVisible(number < len(shown))
        for picture, (_, table, room) in zip(self._pictures, shown, strict=False):
            picture.setGeometry(_picture_room(room).toRect())
            picture.show_layout(with_zones_untaken(table.document), self._scene.theme)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _paint_table(
        self, painter: QPainter, index: int, table: EveningTable, room: QRectF
    ) -> None:
        theme, em, winner = self._scene.theme, self._em, winner_of(table)
        room = room.adjusted(_picture_room(room).width() + em / 2, 0, 0, 0)
        for text, colour, bold in (
            (table_name(table, index), theme.ink, True),
            (table_facts(table, self._scene.unit), theme.muted, False),
            (players_text(table.game), theme.ink, False),
            (result_text(table), theme.ink if winner is None else theme.player_text[winner], True),
        ):
            painter.setPen(QColor(colour))
            line = QRectF(room.x(), room.y(), room.width(), min(1.4 * em, room.height()))
            if text:
                room.setTop(write_to_fit(painter, line, text, em, bold=bold) + em / 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (evening := self.evening) is None:
            return
        theme, em = self._scene.theme, self._em
        page = f"{self._page % self._pages + 1} / {self._pages}" if self._pages > 1 else ""
        day = day_text(evening.day) if evening.day else ""
        parts = evening_title(evening), day, open_round(evening), page
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.backdrop))
            painter.setPen(QColor(theme.ink))
            head = QRectF(em, 0.7 * em, self.width() - 2 * em, 2.3 * em)
            write_to_fit(painter, head, dotted(*parts), 1.6 * em, bold=True)
            painter.setPen(QColor(theme.muted))
            below = QRectF(em, 2.8 * em, head.width(), 1.4 * em)
            write_to_fit(painter, below, sitting_out_text(evening), em, bold=False)
            for shown in self.shown():
                self._paint_table(painter, *shown)


def _picture_room(room: QRectF) -> QRectF:
    side = min(room.height(), 0.3 * room.width())
    return QRectF(room.x(), room.y(), side, side)
