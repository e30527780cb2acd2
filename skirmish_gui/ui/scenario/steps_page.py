"""The editor's page of steps. Each reads as a sentence, and the chosen one has fields."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.play.scenario import MAX_STEPS, PUTS, Put
from skirmish_gui.rules.scenario_editing import (
    with_distance_from_homes,
    with_new_step,
    with_step_moved,
    without_step,
)
from skirmish_gui.text import tr
from skirmish_gui.text.play.steps import step_sentence
from skirmish_gui.ui.scenario.draft import Draft
from skirmish_gui.ui.scenario.step_fields import PUT_NAMES, StepFields
from skirmish_gui.ui.widgets.basic import (
    ClickableCard,
    Label,
    add_entry,
    column,
    menu_button,
    remove_button,
    restyle,
    row,
    sign_button,
)


class StepsPage:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.chosen: int | None = None
        self.sentences: list[Label] = []

    def choose(self, index: int) -> None:
        if index != self.chosen:
            self.chosen = index
            self._draft.show_again()

    def _move(self, index: int, to: int) -> None:
        self.chosen = to
        self._draft.change(with_step_moved(self._draft.scenario, index, to))

    def _measure_from_homes(self, index: int) -> None:
        scenario, self.chosen = with_distance_from_homes(self._draft.scenario, index)
        self._draft.change(scenario)

    def _remove(self, index: int) -> None:
        if self._draft.agrees_to(removal := without_step(self._draft.scenario, index)):
            self.chosen = None
            self._draft.change(removal.scenario)

    def add(self, put: Put) -> None:
        names = {
            "piece": tr("landmark"),
            "marker": tr("objective"),
            "clear": tr("open ground"),
            "area": tr("ground"),
        }
        scenario, self.chosen = with_new_step(self._draft.scenario, put, names.get(put, ""))
        self._draft.change(scenario)

    def _fill_additions(self, menu: QMenu) -> None:
        has_homes = bool(self._draft.scenario.steps_that_put("homes"))
        for put in PUTS:
            is_free = not (put == "homes" and has_homes)
            add_entry(
                menu, capitalised(tr(PUT_NAMES[put])), partial(self.add, put), enabled=is_free
            )

    def _card(self, index: int) -> ClickableCard:
        card, is_chosen = ClickableCard(partial(self.choose, index)), index == self.chosen
        sentence = Label(role="strong" if is_chosen else "")
        self.sentences.append(sentence)
        top = row(
            Label(f"{index + 1}.", "muted", wrap=False), sentence, spacing=6, stretch=sentence
        )
        parts = column(top, margin=8)
        if is_chosen:
            for sign, name, to in (
                ("↑", tr("Move up"), index - 1),
                ("↓", tr("Move down"), index + 1),
            ):
                is_possible = 0 <= to < len(self._draft.scenario.steps)
                move = partial(self._move, index, to)
                top.addWidget(sign_button(sign, name, move, enabled=is_possible))
            top.addWidget(remove_button(partial(self._remove, index)))
            fields = StepFields(self._draft, index, partial(self._measure_from_homes, index))
            parts.addLayout(fields.lay_out())
        card.setLayout(parts)
        restyle(card, role="chosen" if is_chosen else "card")
        return card

    def lay_out(self) -> QLayout:
        steps = self._draft.scenario.steps
        self.sentences = []
        if self.chosen is not None and self.chosen >= len(steps):
            self.chosen = None
        add = menu_button(tr("Add a step"), self._fill_additions)
        add.setEnabled(len(steps) < MAX_STEPS)
        how = Label(
            tr("The steps set the table up, in this order. Click one to change it."), "muted"
        )
        return column(how, *map(self._card, range(len(steps))), row(add, None), spacing=6)

    def reword(self) -> None:
        scenario, unit = self._draft.scenario, self._draft.unit
        for label, step in zip(self.sentences, scenario.steps, strict=True):
            label.setText(step_sentence(scenario, step, unit))
