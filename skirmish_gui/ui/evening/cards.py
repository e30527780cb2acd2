"""The evening's tables as cards: a click chooses one, a double click opens it, a drag moves it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.setup.club_night import scores_of, winner_of
from skirmish_gui.rules.setup.plans import with_zones_untaken
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.evening import (
    players_text,
    result_text,
    scores_text,
    table_facts,
    table_name,
    worth_a_look,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    ClickableCard,
    Label,
    OneLine,
    column,
    restyle,
    scrolling,
    set_tip,
)
from skirmish_gui.ui.widgets.keys import as_written
from skirmish_gui.ui.widgets.table_picture import TablePicture

_LEAST_ACROSS = 3
_LEAST_WIDTH, _WORDS_HEIGHT, _GAP = 215, 106, 8


class TableCard(ClickableCard):
    def __init__(self, cards: "TableCards", choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self._cards, self.picture = cards, TablePicture()
        result = Label(role="strong")  # it wraps, since the score comes last
        self.lines = [*map(OneLine, ("strong", "muted", "muted", "")), result]
        self.setLayout(column(self.picture, *self.lines, spacing=1, margin=8))
        self._judged: tuple[Document, Unit] | None = None
        self._objection = ""

    def show_table(self, table: EveningTable, index: int, workspace: Workspace) -> None:
        name, facts = table_name(table, index), table_facts(table, workspace.unit)
        if (judged := (table.document, workspace.unit)) != self._judged:
            self._judged, self._objection = judged, worth_a_look(*judged)
        terrain = self._objection or terrain_note(table.document.layout)
        # Of three or four sides, the result does not say whose each score is.
        players = scores_text(table) if scores_of(table)[2:] else players_text(table.game)
        texts = name, facts, terrain, players, result_text(table)
        for line, text in zip(self.lines, texts, strict=True):
            line.setText(text or " ")
        restyle(self.lines[-1], player=winner_of(table))
        theme = replace(workspace.theme, marks_paper=True)
        self.picture.show_layout(with_zones_untaken(table.document), theme)
        self.setAccessibleName(name)
        how = tr("Double-click to open it. To change the order, drag it or press {keys}.")
        how = how.format(keys=as_written("Ctrl+Left") + ", " + as_written("Ctrl+Right"))
        set_tip(self, f"{self._objection} {how}".strip())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._cards.opened.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._cards.drag_over(self._cards.index_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._cards.drag_over(None)
        if (index := self._cards.index_at(event)) not in (None, self._cards.chosen):
            self._cards.dropped_on.emit(index)


class TableCards(QWidget):
    picked = Signal()
    opened = Signal()
    dropped_on = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._grid = workspace, QGridLayout()
        self._grid.setSpacing(_GAP)
        self.cards: list[TableCard] = []
        self.chosen = 0
        self._area = scrolling(column(self._grid, None, margin=_GAP))
        self.setLayout(column(self._area))
        for keys, places in (("Ctrl+Left", -1), ("Ctrl+Right", 1)):
            QShortcut(QKeySequence(keys), self, partial(self._move_by, places))

    def _move_by(self, places: int) -> None:
        if 0 <= self.chosen + places < len(self.cards):
            self.dropped_on.emit(self.chosen + places)

    def choose(self, index: int) -> None:
        self.chosen = index
        self.picked.emit()
        if self.cards:
            self._area.ensureWidgetVisible(self.cards[self.chosen], 0, 0)

    def index_at(self, event: QMouseEvent) -> int | None:
        at = event.globalPosition().toPoint()
        under = (
            n for n, card in enumerate(self.cards) if card.rect().contains(card.mapFromGlobal(at))
        )
        return next(under, None)

    def drag_over(self, target: int | None) -> None:
        for index, card in enumerate(self.cards):
            restyle(card, role="chosen" if index in (self.chosen, target) else "card")

    def show_evening(self, evening: Evening) -> None:
        count = len(evening.tables)
        for card in self.cards[count:]:
            card.hide()
            card.deleteLater()
        new = (TableCard(self, partial(self.choose, n)) for n in range(len(self.cards), count))
        self.cards = [*self.cards[:count], *new]
        self.chosen = max(0, min(self.chosen, count - 1))
        for index, (card, table) in enumerate(zip(self.cards, evening.tables, strict=True)):
            card.show_table(table, index, self._workspace)
        self.drag_over(None)
        self._arrange()

    def _arrange(self) -> None:
        room = self.width() - 2 * _GAP - self._area.verticalScrollBar().sizeHint().width()
        across = max(1, min(room // _LEAST_WIDTH, max(_LEAST_ACROSS, len(self.cards))))
        width = (room + _GAP) // across - _GAP
        for place in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(place, place < across)
        for index, card in enumerate(self.cards):
            card.setFixedHeight(width + _WORDS_HEIGHT - 2 * _GAP)
            self._grid.addWidget(card, *divmod(index, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
