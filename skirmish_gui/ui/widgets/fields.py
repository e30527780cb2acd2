"""Inputs that deal in the program's own values."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from msgspec.structs import replace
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
from skirmish_gui.model.basics.text import Text
from skirmish_gui.model.basics.units import Unit, parse_height, parse_length, parse_table_size
from skirmish_gui.model.board.table import (
    MAX_FIGURE_MM,
    RULE_INCHES,
    SEASONS,
    Season,
    Table,
    usual_scale,
)
from skirmish_gui.model.terrain.kinds import GOINGS, KINDS, SIGHTS, Going, Sight, Traits
from skirmish_gui.model.terrain.species import SPECIES, Species, species_in
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.lengths import length, rule_inch, table_size
from skirmish_gui.text.words.names import (
    going_name,
    kind_name,
    season_name,
    sight_name,
    species_name,
)
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.preferences import UNIT, Preferences, unit_names
from skirmish_gui.ui.widgets.basic import Button, restyle, row, set_tip

T = TypeVar("T")

LONGEST_NAME = 200
_USUAL_TABLES: tuple[tuple[str, Unit], ...] = (
    ("24x24", "in"),
    ("36x30", "in"),
    ("36x36", "in"),
    ("48x48", "in"),
    ("72x48", "in"),
    ("60x60", "cm"),
    ("90x90", "cm"),
    ("120x120", "cm"),
)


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


class _Combo(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a panel must not change what passes under the pointer."""
        event.ignore()


class Choice(_Combo, Generic[T]):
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


def kind_choice(kind: str) -> Choice[str]:
    return Choice({name: kind_name(name) for name in sorted(KINDS, key=kind_name)}, kind)


class SpeciesChoice(Choice[Species | None]):
    """A tree or wood has a species of its own, or the one that its name tells."""

    def __init__(self) -> None:
        super().__init__({None: ""}, None)
        self.show_species(None)

    def show_species(self, own: Species | None, name: Text | None = None) -> None:
        """With no `name`, it stands for several pieces."""
        unchosen = tr("as its name says") if name is None else tr("any species")
        if named := name and species_in(name):
            unchosen = tr("{species}, by name").format(species=species_name(named))
        self.set_options({None: unchosen} | {each: species_name(each) for each in SPECIES}, own)


class TraitChoices:
    """Sight and going, each either its kind's or its own."""

    def __init__(self) -> None:
        self.sight = Choice[Sight | None]({None: ""}, None)
        self.going = Choice[Going | None]({None: ""}, None)

    def show_traits(self, usual: Traits | None, sight: Sight | None, going: Going | None) -> None:
        """Pieces of several kinds have no `usual` traits."""
        sights = goings = {None: tr("as its kind")}
        if usual:
            as_usual = tr("as its kind: {trait}")
            sights = {None: as_usual.format(trait=sight_name(usual.sight))}
            goings = {None: as_usual.format(trait=going_name(usual.going))}
        self.sight.set_options(sights | {each: sight_name(each) for each in SIGHTS}, sight)
        self.going.set_options(goings | {each: going_name(each) for each in GOINGS}, going)


def decimal_field(least: float, most: float, value: float, decimals: int = 1) -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setRange(least, most)
    field.setDecimals(decimals)
    field.setValue(value)
    return field


def diagonal_field(inches: float = 43) -> QDoubleSpinBox:
    """Screens are sold by the inch everywhere."""
    field = decimal_field(7, 200, inches)
    field.setSuffix("″")
    return field


def season_choice(season: Season) -> Choice[Season]:
    return Choice[Season]({each: season_name(each) for each in SEASONS}, season)


class UnitChoice(Choice[Unit]):
    """The View menu's choice of units, beside the lengths that make a user look for it."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(unit_names(), preferences[UNIT])
        self._preferences = preferences
        self.setAccessibleName(tr("Units"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.activated.connect(self._choose)
        preferences.changed.connect(self._follow)

    def _choose(self) -> None:
        self._preferences[UNIT] = self.value()

    def _follow(self) -> None:
        self.set_value(self._preferences[UNIT])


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


class EntryWithList(_Combo):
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


class LengthEntry(Entry):
    """Takes a length in any unit, and shows it in the user's."""

    def __init__(self, inches: float, unit: Unit, name: str = "", *, signed: bool = False) -> None:
        super().__init__(name=name)
        self._signed = signed
        self.show_length(inches, unit)

    def show_length(self, inches: float, unit: Unit) -> None:
        self._inches, self._unit = inches, unit
        self.show_text(length(inches, unit, decimals=2))

    def value(self) -> float:
        """Raises Refusal. A field left alone gives back its exact value, not the rounded one."""
        text = self.text().strip()
        if text == length(self._inches, self._unit, decimals=2):
            return self._inches
        if self._signed and text.startswith(("-", "−")):
            return -parse_length(text[1:], self._unit)
        return parse_length(text, self._unit)

    def when_entered(self, use: Callable[[float], object]) -> "LengthEntry":
        """A refusal, whether of the text or from `use`, is shown at the field."""

        def entered() -> None:
            with self.flagging_refusal(self._unit):
                use(self.value())

        self.entered.connect(entered)
        return self


class HeightEntry(Entry):
    """Left empty, it gives None: the height of the piece's kind."""

    def __init__(self, use: Callable[[float | None], object]) -> None:
        super().__init__(name=tr("Height"))
        self._use = use
        self._unit: Unit = "in"
        self.entered.connect(self._take)

    def show_height(self, own: float | None, usual: float, unit: Unit) -> None:
        self._unit = unit
        self.show_text("" if own is None else length(own, unit, decimals=2))
        self.setPlaceholderText(tr("as its kind: {trait}").format(trait=length(usual, unit)))
        set_tip(self, tr("For the diorama. It does not change what can be seen."))

    def _take(self) -> None:
        with self.flagging_refusal(self._unit):
            self._use(parse_height(self.text(), self._unit))


class SizeEntries:
    """Two fields for a length and a width. They keep their places whichever is longer."""

    def __init__(self, unit: Unit, use: Callable[[], object]) -> None:
        self.first, self.second = (
            LengthEntry(0, unit, name).when_entered(lambda _: use())
            for name in (tr("Length"), tr("Width"))
        )
        self._swapped = False

    def as_typed(self) -> tuple[float, float]:
        """Raises Refusal."""
        first, second = self.first.value(), self.second.value()
        if fault := size_fault(first, second):
            raise Refusal(fault)
        return first, second

    def value(self) -> tuple[float, float]:
        """The piece's present length and width, as retyped. Raises Refusal."""
        first, second = self.as_typed()
        return (second, first) if self._swapped else (first, second)

    def show_size(self, length: float, width: float, unit: Unit) -> None:
        try:
            first, second = self.first.value(), self.second.value()
        except Refusal:
            first = second = 0
        self._swapped = first < second and math.isclose(second, length, rel_tol=1e-4)
        shown = (width, length) if self._swapped else (length, width)
        for field, inches in zip((self.first, self.second), shown, strict=True):
            field.show_length(inches, unit)

    def set_enabled(self, enabled: bool) -> None:
        self.first.setEnabled(enabled)
        self.second.setEnabled(enabled)


class TableSize(_Combo):
    """The usual tables, or any size typed in."""

    def __init__(self, table: Table, unit: Unit) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]
        self._usual = {Table(*parse_table_size(text, own)): own for text, own in _USUAL_TABLES}
        self.addItems([table_size(usual, own) for usual, own in self._usual.items()])
        self.show_table(table, unit)

    def show_table(self, table: Table, unit: Unit) -> None:
        self._table, self._unit = Table(table.width, table.depth), unit
        self._shown = table_size(table, self._usual.get(self._table, unit))
        self.setCurrentIndex(self.findText(self._shown))
        self.setEditText(self._shown)

    def read_in(self, unit: Unit) -> None:
        """The unit of a size that is typed with none."""
        self._unit = unit

    def value(self) -> Table:
        """Raises Refusal."""
        text = self.currentText()
        return self._table if text == self._shown else Table(*parse_table_size(text, self._unit))


class ScaleFields(QWidget):
    """The figures' scale, and how long an inch of the rules then is."""

    changed = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.figures = Count(1, MAX_FIGURE_MM, table.figure_mm, tr("Figures"))
        self.figures.setSuffix(" " + tr("mm"))
        self.inch = Choice({table.scale: ""}, table.scale)
        self.show_scale(table)
        self.inch.setAccessibleName(tr("An inch of the rules"))
        set_tip(self.inch, tr("Every distance, piece limit and base of the rules follows this."))
        self.figures.valueChanged.connect(self._suggest)
        self.inch.activated.connect(self.changed)
        self.setLayout(row(self.figures, self.inch, spacing=6))

    def show_scale(self, table: Table) -> None:
        self.figures.show_value(table.figure_mm)
        scales = (*RULE_INCHES.values(), table.scale)
        self.inch.set_options({scale: f"1″ = {rule_inch(scale)}" for scale in scales}, table.scale)

    def _suggest(self, figure_mm: int) -> None:
        self.inch.set_value(usual_scale(figure_mm))
        self.changed.emit()

    def applied_to(self, table: Table) -> Table:
        self.figures.interpretText()
        return replace(table, figure_mm=self.figures.value(), scale=self.inch.value())
