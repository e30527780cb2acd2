"""The cards of My terrain under their headings, and which of them are selected."""

from collections.abc import Collection

from msgspec.structs import replace
from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from skirmish_gui.drawing.paths import saved_state
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.typical import KIND_GROUPS, TYPICAL_SETS, TypicalSet
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import in_users_language, kind_name
from skirmish_gui.ui.library.shelf_cards import (
    HEADING_HEIGHT,
    PIECE_CARD,
    SET_CARD,
    Card,
    CardState,
    Part,
    card_picture,
    name_of,
    paint_card,
    paint_heading,
    size_text,
)
from skirmish_gui.ui.library.shelf_draft import ShelfDraft

Index = QModelIndex | QPersistentModelIndex
Row = Card | str  # a string is a heading

_PICTURES_KEPT = 600  # more than any screen shows at once
_GROUP_OF = {kind: group for group in KIND_GROUPS for kind in group.kinds}


def _label(row: Row) -> tuple[type, str]:
    """This tells a row from the others, and stays while its piece is changed."""
    return type(row), row if isinstance(row, str) else name_of(row)


def _look(card: Card) -> object:
    return replace(card, quantity=0) if isinstance(card, OwnedPiece) else card.name


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: "ShelfGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.size_of(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        with saved_state(painter):
            self._grid.paint_row(painter, index.row())


class ShelfGrid(QListWidget):
    """Pictures are made between events, and only of what is in view, so that it opens at once."""

    shown = Signal()  # The selection has changed, or what is selected has.

    def __init__(self, draft: ShelfDraft, theme: Theme, unit: Unit) -> None:
        super().__init__()
        self.draft, self.unit, self._theme = draft, unit, theme
        self.rows: list[Row] = []
        self.pointed_at: tuple[int, Part] | None = None
        self._sought = ""
        self._kept_in_view: set[str] | None = None
        self._renamed: dict[str, str] = {}
        self._pictures: dict[object, QPixmap] = {}
        self._lacking_pictures: dict[int, None] = {}
        self._picture_timer = QTimer(self, singleShot=True, interval=0)
        self._picture_timer.timeout.connect(self._make_picture)
        self.setAccessibleName(tr("My terrain"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(PIECE_CARD.height() // 4)
        self.itemSelectionChanged.connect(self.shown)
        draft.renamed.connect(self._follow_name)
        draft.changed.connect(self._refresh)
        self._refresh()

    @property
    def selected_cards(self) -> list[Card]:
        numbers = sorted(index.row() for index in self.selectedIndexes())
        return [row for number in numbers if not isinstance(row := self.rows[number], str)]

    @property
    def selected_pieces(self) -> list[OwnedPiece]:
        return [card for card in self.selected_cards if isinstance(card, OwnedPiece)]

    @property
    def is_complete(self) -> bool:
        """Whether all the cards that were painted have their pictures."""
        return not self._lacking_pictures

    def narrow(self, sought: str, *, only_owned: bool) -> None:
        """Show only what has these words in its name or kind and, if asked, is on the shelf."""
        self._sought = sought.casefold()
        self._kept_in_view = set() if only_owned else None
        self._refresh()

    def select(self, names: Collection[str]) -> None:
        self._select({(OwnedPiece, name) for name in names})
        self.scrollTo(self.currentIndex())
        self.shown.emit()

    def _select(self, labels: set[tuple[type, str]]) -> None:
        numbers = [number for number, row in enumerate(self.rows) if _label(row) in labels]
        selection, commands = QItemSelection(), QItemSelectionModel.SelectionFlag
        for number in numbers:
            index = self.model().index(number, 0)
            selection.select(index, index)
        with QSignalBlocker(self):
            if numbers:
                self.setCurrentRow(numbers[0], commands.NoUpdate)
            self.selectionModel().select(selection, commands.ClearAndSelect)

    def _follow_name(self, old: str, new: str) -> None:
        self._renamed = {old: new}

    def _is_wanted(self, card: Card) -> bool:
        words = name_of(card)
        if isinstance(card, OwnedPiece):
            words += " " + kind_name(card.kind)
        if self._kept_in_view is not None and card.name not in self._kept_in_view:
            return False
        return all(word in words.casefold() for word in self._sought.split())

    def _wanted_rows(self) -> list[Row]:
        if self._kept_in_view is not None:
            # A piece that is counted down to 0 must not vanish from under the pointer.
            self._kept_in_view |= {owned.name for owned in self.draft.pieces}
        sets: list[Card] = list(TYPICAL_SETS.values())
        groups: dict[object, list[Card]] = {group: [] for group in KIND_GROUPS}
        for owned in self.draft.entries.values():
            groups[_GROUP_OF[owned.kind]].append(owned)
        headings = [tr("Sets"), *(in_users_language(group.name) for group in KIND_GROUPS)]
        rows: list[Row] = []
        for heading, cards in zip(headings, [sets, *groups.values()], strict=True):
            if wanted := list(filter(self._is_wanted, cards)):
                rows += [heading, *wanted]
        return rows

    def _refresh(self) -> None:
        labels = [_label(card) for card in self.selected_cards]
        selected = {(sort, self._renamed.get(name, name)) for sort, name in labels}
        self._renamed = {}
        old, rows = self.rows, self._wanted_rows()
        if list(map(_label, old)) == list(map(_label, rows)):
            self.rows = rows
        else:
            self._fill(rows)
            self._select(selected)
            old = [""] * len(rows)
        for number, (was, row) in enumerate(zip(old, rows, strict=True)):
            if isinstance(row, TypicalSet) or was is not row:
                self.item(number).setText(self._spoken(row))
        self.viewport().update()
        self.shown.emit()

    def _fill(self, rows: list[Row]) -> None:
        scrolled = self.verticalScrollBar().value()
        self._lacking_pictures.clear()
        with QSignalBlocker(self):
            self.clear()
            self.rows = rows
            for row in rows:
                item = QListWidgetItem(self)
                if isinstance(row, str):
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def _spoken(self, row: Row) -> str:
        """Screen readers say this, and typing its first letters goes to it."""
        if isinstance(row, str):
            return row
        owned = tr("Owned") + f": {self.draft.count_of(row)}"
        return f"{name_of(row)}, {size_text(row, self.unit)}. {owned}"

    def size_of(self, number: int) -> QSize:
        row, width = self.rows[number], self.viewport().width() - 2
        if isinstance(row, str):
            return QSize(width, HEADING_HEIGHT)
        least = SET_CARD if isinstance(row, TypicalSet) else PIECE_CARD
        columns = max(1, width // least.width())
        if isinstance(row, TypicalSet):
            columns = min(columns, len(TYPICAL_SETS))
        return QSize(width // columns, least.height())

    def paint_row(self, painter: QPainter, number: int) -> None:
        row, item = self.rows[number], self.item(number)
        cell = self.visualItemRect(item)
        if isinstance(row, str):
            paint_heading(painter, cell, row, self._theme)
            return
        picture = self._pictures.get((_look(row), self.devicePixelRatioF()))
        if picture is None:
            self._lacking_pictures[number] = None
            self._picture_timer.start()
        pointed_row, part = self.pointed_at or (None, None)
        state = CardState(
            quantity=self.draft.count_of(row),
            picture=picture,
            is_selected=item.isSelected(),
            has_focus=self.hasFocus() and number == self.currentRow(),
            pointed_at=part if pointed_row == number else None,
        )
        paint_card(painter, cell, row, state, self._theme, self.unit)

    def _make_picture(self) -> None:
        while self._lacking_pictures:
            number = next(iter(self._lacking_pictures))
            del self._lacking_pictures[number]
            card, cell = self.rows[number], self.visualItemRect(self.item(number))
            if isinstance(card, str) or not cell.intersects(self.viewport().rect()):
                continue
            ratio = self.devicePixelRatioF()
            self._pictures[_look(card), ratio] = card_picture(card, self._theme, ratio)
            if len(self._pictures) > _PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
            self.viewport().update(cell)
            self._picture_timer.start()
            return
