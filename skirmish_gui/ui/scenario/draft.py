"""The scenario being written, and inputs that each change one part of it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QWidget

from skirmish_gui.model.basics.faults import Fault, Inches, Refusal
from skirmish_gui.model.basics.limits import MAX_TABLE_SIDE
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.play.scenario import Amount, Scenario
from skirmish_gui.rules.scenario_editing import Removal
from skirmish_gui.rules.scenario_validity import MAX_TEXT
from skirmish_gui.rules.terrain.editing import LEAST_SIZE, EditRule
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import in_users_language, local
from skirmish_gui.ui.scenario.removals import removal_question
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    add_ticked,
    menu_button,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice, Count, Entry
from skirmish_gui.ui.widgets.focus import focus_last
from skirmish_gui.ui.widgets.length_fields import LengthEntry

Part = TypeVar("Part", bound=Struct)
T = TypeVar("T")

_NARROW = 76  # pixels, for a length or a count
_MOST_LETTERS = 30  # A list with longer entries would push its line off the page, so it is cut.


class Draft(QObject):
    changed = Signal()
    reshaped = Signal()  # so that other fields are needed; `changed` follows

    def __init__(self, window: QWidget, scenario: Scenario, unit: Unit) -> None:
        super().__init__(window)
        self._window = window
        self.scenario, self.unit = scenario, unit
        self.earlier: list[Scenario] = []
        self._last_field: object = None

    def change(self, scenario: Scenario, typed_in: object = None) -> None:
        """Typing in one field is one step of undo, and leaves the fields as they are."""
        if scenario == self.scenario:
            return
        if typed_in is None or typed_in is not self._last_field:
            self.earlier.append(self.scenario)
        self.scenario, self._last_field = scenario, typed_in
        if typed_in is None:
            self.reshaped.emit()
        self.changed.emit()

    def agrees_to(self, removal: Removal) -> bool:
        """Ask the user, if the edit takes anything else with it."""
        question = removal_question(self.scenario, removal, self.unit)
        return not question or dialogs.confirm(self._window, question, tr("Remove these too"))

    def fields(self) -> "Fields[Scenario]":
        return Fields(self, lambda scenario: scenario, lambda _, scenario: scenario)

    def focus_last(self, name: str) -> None:
        """Send the keyboard to the field of this name that was just added."""
        focus_last(self._window, name)

    def show_again(self) -> None:
        self.reshaped.emit()
        self.changed.emit()

    def undo(self) -> None:
        if self.earlier:
            self.scenario, self._last_field = self.earlier.pop(), None
            self.show_again()


def word(text: str) -> Label:
    """Between the fields of a sentence."""
    return Label(text, wrap=False)


def more_button(fill: Callable[[QMenu], object], name: str) -> Button:
    """A menu of all that is seldom needed. `name` tells a screen reader what it is for."""
    button = menu_button(tr("More"), fill)
    button.setAccessibleName(name)
    return button


def side_titles(scenario: Scenario) -> dict[str, str]:
    return dict(zip(scenario.side_names, map(local, scenario.sides), strict=True))


def picker(options: Mapping[T, str], value: T, name: str, use: Callable[[T], object]) -> Choice[T]:
    field = Choice(options, value)
    field.setAccessibleName(name)
    field.activated.connect(lambda: use(field.value()))
    if max(map(len, options.values()), default=0) <= _MOST_LETTERS:
        field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return field


class Fields(Generic[Part]):
    """`get` finds a part of the scenario, and `put` gives the scenario with that part changed."""

    def __init__(
        self,
        draft: Draft,
        get: Callable[[Scenario], Part],
        put: Callable[[Scenario, Part], Scenario],
    ) -> None:
        self.draft, self._get, self._put = draft, get, put

    @property
    def part(self) -> Part:
        return self._get(self.draft.scenario)

    def set(self, typed_in: object = None, **values: object) -> None:
        self.draft.change(self._put(self.draft.scenario, replace(self.part, **values)), typed_in)

    def inner(self, key: str) -> "Fields[Any]":
        return Fields(
            self.draft,
            lambda scenario: getattr(self._get(scenario), key),
            lambda scenario, part: self._put(scenario, replace(self._get(scenario), **{key: part})),
        )

    def text(self, key: str, name: str, hint: str = "") -> Entry:
        field = Entry(in_users_language(getattr(self.part, key)), hint, name)
        field.limit_to(MAX_TEXT)
        field.textEdited.connect(lambda text: self.set(field, **{key: text.strip()}))
        return field

    def amount(self, key: str, name: str, hint: str, empty: Amount | None) -> Entry:
        value = getattr(self.part, key)
        field = Entry("" if value is None else str(value), hint, name)
        field.setFixedWidth(_NARROW)
        set_tip(field, tr("A number, or dice such as d3 or 2d6+1."))

        def use(text: str) -> None:
            text = text.strip()
            self.set(field, **{key: int(text) if text.isdecimal() else text or empty})

        field.textEdited.connect(use)
        return field

    def choice(self, key: str, name: str, options: Mapping[T, str]) -> Choice[T]:
        return picker(
            options, getattr(self.part, key), name, lambda value: self.set(**{key: value})
        )

    def count(self, key: str, name: str, least: int, most: int, suffix: str = "") -> Count:
        field = Count(least, most, getattr(self.part, key), name)
        field.setSuffix(suffix)
        field.setKeyboardTracking(True)
        field.valueChanged.connect(lambda value: self.set(field, **{key: value}))
        return field

    def tick(self, key: str, text: str, on: object = True, off: object = False) -> QCheckBox:
        ticked = getattr(self.part, key) not in (off, None)
        return tick_box(text, ticked, lambda now: self.set(**{key: on if now else off}))

    def offer(
        self, menu: QMenu, key: str, text: str, on: object = True, off: object = False
    ) -> None:
        """Add an entry to a menu, which is ticked while the part has that value."""
        is_on = getattr(self.part, key) not in (off, None)
        add_ticked(menu, text, is_on, lambda: self.set(**{key: off if is_on else on}))

    def length(
        self, name: str, value: float | None, values: Callable[[float | None], dict[str, object]]
    ) -> LengthEntry:
        """`values` gives the part's new values for a length, or for None if the field is empty."""
        field = LengthEntry(value or 0, self.draft.unit, name)
        field.setFixedWidth(_NARROW)
        set_tip(field, name)
        if value is None:
            field.show_text("")

        def use(inches: float | None) -> None:
            if inches and not LEAST_SIZE <= inches <= MAX_TABLE_SIDE:
                least, most = Inches(LEAST_SIZE), Inches(MAX_TABLE_SIDE)
                raise Refusal(Fault(EditRule.BAD_SIZE, least=least, most=most))
            self.set(field, **values(inches))

        def read(*, finished: bool) -> None:
            try:
                field.flag("")
                use(field.value() if field.text().strip() else None)
            except Refusal as refusal:
                field.flag(explain_all(refusal, self.draft.unit) if finished else "")

        field.textEdited.connect(lambda: read(finished=False))
        field.entered.connect(lambda: read(finished=True))
        return field
