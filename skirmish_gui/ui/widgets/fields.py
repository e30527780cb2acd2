"""Plain inputs: choices, counts and typed text."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QSpinBox,
    QToolTip,
    QWidget,
)

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.widgets.basic import Button, Label, restyle, row, set_tip

T = TypeVar("T")

LONGEST_NAME = 200


class ProblemLine(Label):
    """It says why something was refused, and takes no room until then."""

    def __init__(self) -> None:
        super().__init__(role="error")
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.hide()

    @contextmanager
    def showing_refusal(self, unit: Unit) -> Iterator[None]:
        """A refusal ends the block, and its reason is shown here."""
        try:
            yield
        except Refusal as refusal:
            self.say(explain_all(refusal, unit))


class Segments(QWidget, Generic[T]):
    """One of a few, as a row of buttons."""

    picked = Signal()

    def __init__(self, options: Mapping[T, str], value: T) -> None:
        super().__init__()
        self._values = list(options)
        self._group = QButtonGroup(self)
        self.buttons = {option: Button(text) for option, text in options.items()}
        for index, button in enumerate(self.buttons.values()):
            button.setCheckable(True)
            self._group.addButton(button, index)
        self.setLayout(row(*self.buttons.values(), spacing=4))
        self._group.idClicked.connect(self.picked)
        self.set_value(value)

    def value(self) -> T:
        return self._values[self._group.checkedId()]

    def set_value(self, value: T) -> None:
        self.buttons[value].setChecked(True)


class Combo(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a panel must not change what passes under the pointer."""
        event.ignore()


class Choice(Combo, Generic[T]):
    """One of many. `activated` says that the user picked."""

    def __init__(self, options: Mapping[T, str], value: T) -> None:
        super().__init__()
        self.set_options(options, value)

    def set_options(self, options: Mapping[T, str], value: T) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.set_value(value)

    def value(self) -> T:
        return self._values[self.currentIndex()]

    def set_value(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)


def decimal_field(least: float, most: float, value: float, decimals: int = 1) -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setRange(least, most)
    field.setDecimals(decimals)
    field.setValue(value)
    return field


class Count(QSpinBox):
    def __init__(self, least: int, most: int, value: int, name: str = "") -> None:
        super().__init__()
        self.setRange(least, most)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name)

    def show_value(self, value: int) -> None:
        """Without telling anyone that it changed."""
        with QSignalBlocker(self):
            self.setValue(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit takes the place of a sign such as "?", beside which Qt would ignore it."""
        if event.text().isdigit() and self.text() == self.specialValueText():
            self.selectAll()
        super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Entry(QLineEdit):
    """A line of text. `entered` says that the user changed it and moved on."""

    entered = Signal()

    def __init__(self, text: str = "", hint: str = "", name: str = "") -> None:
        super().__init__()
        self.setPlaceholderText(hint)
        self.setAccessibleName(name)
        self.setMinimumWidth(40)
        self.setAcceptDrops(False)  # a dropped file is for the window to open
        self._limit = LONGEST_NAME
        self.show_text(text)
        self.editingFinished.connect(self._finish)
        # Queued, so that it follows whatever the part that did fit sets off.
        self.inputRejected.connect(self._say_full, Qt.ConnectionType.QueuedConnection)

    def limit_to(self, characters: int) -> None:
        self._limit = characters
        self.show_text(self.text())

    def _say_full(self) -> None:
        self.flag(tr("The text was cut short: the limit is %n character(s).", None, self._limit))

    def show_text(self, text: str) -> None:
        self.setMaxLength(max(self._limit, len(text)))
        self.setText(text)
        self._settled = text
        self.setCursorPosition(0)
        self.flag("")

    def flag(self, problem: str) -> None:
        """Mark the field as wrong and say why, or clear the mark."""
        restyle(self, refused=bool(problem))
        set_tip(self, problem)
        if problem and self.isVisible():
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), self.toolTip(), self)

    @contextmanager
    def flagging_refusal(self, unit: Unit) -> Iterator[None]:
        """Clear the mark. A refusal ends the block, and marks the field again."""
        self.flag("")
        try:
            yield
        except Refusal as refusal:
            self.flag(explain_all(refusal, unit))

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._settled = self.text()
            self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self._settled)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.TabFocusReason:
            self.selectAll()


class EntryWithList(Combo):
    """A line of text that can also be picked from a list. `chosen` gives what it became."""

    chosen = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entry = Entry()
        self.setLineEdit(self.entry)
        self.setAccessibleName(name)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]
        self._shown = ""
        self.entry.editingFinished.connect(self._finish)
        self.activated.connect(self._finish)

    def show_text(self, text: str, options: Sequence[str]) -> None:
        self._shown = text
        self.clear()
        self.addItems(list(options))
        self.setCurrentIndex(self.findText(text))
        self.entry.show_text(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            event.accept()  # or the window would go on to press its main button

    def _finish(self) -> None:
        """One gesture may set off both signals, and a question that it raises a third."""
        if (text := " ".join(self.currentText().split())) != " ".join(self._shown.split()):
            self._shown = text
            if self.hasFocus():  # or Ctrl+Z would go to the field, which has nothing to undo
                self.window().setFocus()
            self.chosen.emit(text)
