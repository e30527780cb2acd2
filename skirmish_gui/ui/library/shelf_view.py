"""What the pointer and the keys do to the cards of My terrain."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit, parse_pair, parse_whole_number, split_pair
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, OwnedPiece
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES, TypicalSet
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by
from skirmish_gui.text.words.names import in_users_language, kind_name
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.library.piece_edits import reshaped
from skirmish_gui.ui.library.shelf_cards import Card, Part, name_of, parts_of
from skirmish_gui.ui.library.shelf_draft import ShelfDraft
from skirmish_gui.ui.library.shelf_grid import ShelfGrid
from skirmish_gui.ui.widgets.basic import plain_tip
from skirmish_gui.ui.widgets.fields import Entry

_Selecting = QItemSelectionModel.SelectionFlag
_ADDING_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class SizeFault(Cause):
    NOT_TWO_SIDES = translatable("Type a length and a width, as 6 x 4 or 15 x 10 cm.")


def _tip(card: Card, part: Part) -> str:
    if part == "count":
        return tr("Click to type how many you own.")
    if isinstance(card, TypicalSet):
        names = (in_users_language(TYPICAL_PIECES[key].name) for key in card.counts)
        counts = zip(names, card.counts.values(), strict=True)
        return "; ".join(f"{name} × {count}" for name, count in counts)
    if part == "size":
        return tr("Click to correct the size.")
    return f"{card.name} ({kind_name(card.kind)})"


class _CardField(Entry):
    """It lies over a card's size or count while that is typed, and stays if that is refused."""

    def __init__(self, view: "ShelfView") -> None:
        super().__init__()
        self.setParent(view.viewport())
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setStyleSheet("QLineEdit { padding: 0; }")  # It is no higher than what it covers.
        self._view = view
        self._use: Callable[[str], object] | None = None
        self._untouched = ""
        self.editingFinished.connect(self._try_to_finish)
        self.hide()

    def begin(self, text: str, use: Callable[[str], object]) -> None:
        self._use, self._untouched = use, text
        self.show_text(text)
        self.show()
        self.setFocus()
        self.selectAll()

    def finish(self) -> None:
        """Raises Refusal."""
        if self._use and self.text() != self._untouched:
            self._use(self.text())
        self.abandon()

    def abandon(self) -> None:
        self._use = None
        if self.hasFocus():
            self._view.setFocus()
        self.hide()

    def _try_to_finish(self) -> None:
        with self.flagging_refusal(self._view.unit):
            self.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandon()
        else:
            super().keyPressEvent(event)
        event.accept()  # No key that is typed here is meant for the cards.


class ShelfView(ShelfGrid):
    details_wanted = Signal()

    def __init__(self, draft: ShelfDraft, theme: Theme, unit: Unit) -> None:
        super().__init__(draft, theme, unit)
        self.field = _CardField(self)
        self._is_selecting = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A press takes the focus itself.
        self.model().modelReset.connect(self.field.abandon)

    def remove_selected(self) -> None:
        number = self.currentRow()
        self.draft.remove(owned.name for owned in self.selected_pieces)
        if self.currentRow() < 0:  # The keys go on from where the piece was.
            self.setCurrentRow(min(number, self.count() - 1), _Selecting.NoUpdate)

    def _count(self, cards: Iterable[Card], part: Part) -> None:
        draft, counts = self.draft, []
        for card in cards:
            count = draft.count_of(card)
            if part == "fewer":
                counts.append((card, count - 1))
            elif part == "more" or not count:
                counts.append((card, count + 1))
            elif part == "tick":
                counts.append((card, 0))
        draft.set_counts(counts)

    def _take_count(self, number: int, text: str) -> None:
        if not isinstance(card := self.rows[number], str):
            self.draft.set_counts([(card, parse_whole_number(text, 0, MAX_QUANTITY))])

    def _take_size(self, name: str, text: str) -> None:
        if not split_pair(text):
            raise Refusal(Fault(SizeFault.NOT_TWO_SIDES))
        sides = parse_pair(text, self.unit)
        if fault := size_fault(*sides):
            raise Refusal(fault)
        owned = self.draft.entries[name]
        if owned not in self.draft.pieces:  # Whoever has measured a piece owns it.
            owned = replace(owned, quantity=1)
        self.draft.change([reshaped(owned, owned.shape, sides)])

    def _type_over(self, number: int, part: Part) -> None:
        card = self.rows[number]
        if isinstance(card, str) or (part == "size" and isinstance(card, TypicalSet)):
            return
        if isinstance(card, OwnedPiece) and part == "size" and card.shape == "outline":
            self.details_wanted.emit()  # An outline has no two sides to type.
            return
        self.scrollToItem(self.item(number))
        box = parts_of(self.visualItemRect(self.item(number)))[part]
        self.field.setGeometry(box.adjusted(0, -1, 0, 1))
        if isinstance(card, OwnedPiece) and part == "size":
            self.field.setAccessibleName(tr("Size"))
            self.field.begin(by(*card.sides, self.unit, 2), partial(self._take_size, card.name))
        else:
            self.field.setAccessibleName(tr("Owned"))
            self.field.begin(str(self.draft.count_of(card)), partial(self._take_count, number))

    def _part_at(self, at: QPoint) -> tuple[int, Card, Part] | None:
        index = self.indexAt(at)
        if not index.isValid() or isinstance(card := self.rows[index.row()], str):
            return None
        parts = parts_of(self.visualRect(index))
        found = (part for part, box in parts.items() if box.contains(at))
        return index.row(), card, next(found, "picture")

    def _point_at(self, target: tuple[int, Part] | None) -> None:
        if target != self.pointed_at:
            for number, _ in filter(None, (self.pointed_at, target)):
                self.update(self.model().index(number, 0))
            self.pointed_at = target

    def mousePressEvent(self, event: QMouseEvent) -> None:
        aimed_at = self._part_at(event.position().toPoint())
        self.setFocus()  # This ends any typing, and a new name or kind moves the cards.
        self.field.abandon()
        target = self._part_at(event.position().toPoint())
        is_plain = (
            event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & _ADDING_KEYS
        )
        self._is_selecting = not (target and is_plain)
        if not (target and is_plain):
            super().mousePressEvent(event)
            return
        number, card, part = target
        if not aimed_at or name_of(aimed_at[1]) != name_of(card):
            return
        self.setAutoScroll(False)  # A card that is half in view must stay under the pointer.
        self.setCurrentRow(number, _Selecting.ClearAndSelect)
        self.setAutoScroll(True)
        if part in ("size", "count"):
            self._type_over(number, part)
        else:
            self._count([card], part)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_selecting:
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        target = self._part_at(event.position().toPoint())
        if target and target[2] == "picture" and isinstance(target[1], OwnedPiece):
            self.details_wanted.emit()
        else:
            self.mousePressEvent(event)  # Two quick clicks on + add two.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        target = self._part_at(event.position().toPoint())
        self._point_at(target and (target[0], target[2]))
        if self._is_selecting:
            super().mouseMoveEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        if isinstance(event, QHelpEvent):
            target = self._part_at(event.pos())
            tip = plain_tip(_tip(*target[1:])) if target else ""
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The selected card stays in view, although the others flow into new rows."""
        if event.size().width() == event.oldSize().width():
            super().resizeEvent(event)
            return
        self.field.abandon()
        selected = self.selectedIndexes()[:1]
        in_view = [each for each in selected if self.visualRect(each).intersects(self.rect())]
        super().resizeEvent(event)
        self.doItemsLayout()
        for index in in_view:
            self.scrollTo(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, number = event.key(), self.currentRow()
        current = self.rows[number] if number >= 0 else ""
        if isinstance(current, str) or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
            return
        cards = self.selected_cards or [current]
        if key == Qt.Key.Key_Space:
            is_whole = all(map(self.draft.count_of, cards))
            self._count(cards, "tick" if is_whole else "picture")
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self._count(cards, "more")
        elif key == Qt.Key.Key_Minus:
            self._count(cards, "fewer")
        elif event.text().isdecimal():
            self._type_over(number, "count")
            self.field.insert(event.text())
        elif key == Qt.Key.Key_F2:
            self._type_over(number, "size")
        elif key in ENTER_KEYS:
            if not self.selected_cards:
                self.item(number).setSelected(True)
            self.details_wanted.emit()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove_selected()
        else:
            super().keyPressEvent(event)
