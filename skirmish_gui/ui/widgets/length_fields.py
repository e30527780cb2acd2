"""Inputs for lengths, sizes and scales."""

import math
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QWidget,
)

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import Unit, parse_height, parse_length, parse_table_size
from skirmish_gui.model.board.table import (
    MAX_FIGURE_MM,
    RULE_INCHES,
    Table,
    usual_scale,
)
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length, rule_inch, table_size
from skirmish_gui.ui.core.preferences import UNIT, Preferences, unit_names
from skirmish_gui.ui.widgets.basic import row, set_tip
from skirmish_gui.ui.widgets.fields import (
    Choice,
    Combo,
    Count,
    Entry,
    decimal_field,
)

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


def diagonal_field(inches: float = 43) -> QDoubleSpinBox:
    """Screens are sold by the inch everywhere."""
    field = decimal_field(7, 200, inches)
    field.setSuffix("″")
    return field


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


class TableSize(Combo):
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

    def applied_to(self, table: Table) -> Table:
        """Raises Refusal."""
        size = self.value()
        return replace(table, width=size.width, depth=size.depth)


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
