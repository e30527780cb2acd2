"""The editor's page for the ways to score."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QMenu

from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.play.scenario import MAX_AWARDS, MAX_TURNS, Award, AwardKind, Scenario
from skirmish_gui.rules.scenario_editing import replaced, scored_things
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_sentence
from skirmish_gui.text.play.scenario import standard_scoring
from skirmish_gui.text.words.names import capitalised, local
from skirmish_gui.ui.scenario.draft import Draft, Fields, picker, side_titles, word
from skirmish_gui.ui.widgets.basic import (
    Label,
    add_entry,
    column,
    framed,
    menu_button,
    remove_button,
    row,
)
from skirmish_gui.ui.widgets.fields import decimal_field

_KINDS: dict[AwardKind, str] = {
    "hold": translatable("holding"),
    "carry": translatable("carrying off"),
    "hold or carry": translatable("holding or carrying off"),
    "leave": translatable("each figure that leaves by an exit"),
    "other": translatable("something else"),
}
_USUAL_POINTS = 5


def _things(scenario: Scenario, kind: AwardKind) -> dict[str, str]:
    """What can be scored in this way, by its id."""
    return {step.id: local(step.title) for step in scored_things(scenario, kind)}


def _as_kind(scenario: Scenario, award: Award, kind: AwardKind) -> Award:
    things = {} if kind in ("leave", "other") else _things(scenario, kind)
    return replace(
        award,
        kind=kind,
        what=award.what if award.what in things else next(iter(things), ""),
        each_turn=award.each_turn and kind == "hold",
        counted=award.counted and kind == "other",
        text=award.text or (tr("A deed of your own") if kind == "other" else ""),
    )


def _is_possible(scenario: Scenario, kind: AwardKind) -> bool:
    return kind in ("leave", "other") or bool(_things(scenario, kind))


class ScoringPage:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.sentences: list[Label] = []

    def _put(self, index: int, *awards: Award) -> None:
        scenario = self._draft.scenario
        self._draft.change(replace(scenario, scoring=replaced(scenario.scoring, index, *awards)))

    def add(self, kind: AwardKind) -> None:
        scenario, points = self._draft.scenario, 1 if kind == "leave" else _USUAL_POINTS
        self._put(len(scenario.scoring), _as_kind(scenario, Award(kind=kind, points=points), kind))

    def _fill_additions(self, menu: QMenu) -> None:
        for kind, name in _KINDS.items():
            possible = _is_possible(self._draft.scenario, kind)
            add_entry(menu, capitalised(tr(name)), partial(self.add, kind), enabled=possible)

    def _award(self, index: int) -> QLayout:
        scenario = self._draft.scenario
        fields = Fields[Award](
            self._draft,
            lambda each: each.scoring[index],
            lambda each, award: replace(each, scoring=replaced(each.scoring, index, award)),
        )
        award = fields.part
        points = decimal_field(-999, 999, award.points, 1 if award.points * 10 % 1 == 0 else 2)
        points.setAccessibleName(tr("Points"))
        points.valueChanged.connect(lambda value: fields.set(points, points=value))
        sides = {"": tr("Any side")} | side_titles(scenario)
        kinds = {
            k: tr(name)
            for k, name in _KINDS.items()
            if k == award.kind or _is_possible(scenario, k)
        }

        def change_kind(kind: AwardKind) -> None:
            self._put(index, _as_kind(self._draft.scenario, fields.part, kind))

        sentence = Label(role="strong")
        self.sentences.append(sentence)
        top = row(sentence, remove_button(partial(self._put, index)), stretch=sentence)
        who = fields.choice("by", tr("Who can score it"), sides)
        kind = picker(kinds, award.kind, tr("For what"), change_kind)
        first = row(who, word(tr("scores")), points, word(tr("for")), kind, spacing=6, stretch=kind)
        second = row(spacing=6)
        if award.kind == "other":
            second.addWidget(fields.text("text", tr("In your own words")))
            second.addWidget(fields.tick("counted", tr("each time")))
        elif award.kind != "leave":
            things = {award.what: award.what} | _things(scenario, award.kind)
            second.addWidget(fields.choice("what", tr("What is scored"), things))
        if award.kind == "hold":
            second.addWidget(fields.tick("each_turn", tr("every turn")))
        if award.each_turn:
            second.addWidget(word(tr("from turn")))
            second.addWidget(fields.count("from_turn", tr("From turn"), 1, MAX_TURNS))
        if award.kind != "other":
            second.addWidget(fields.text("text", tr("Remark"), tr("a remark, if any")))
        return column(top, first, second, spacing=6, margin=8)

    def lay_out(self) -> QLayout:
        fields = self._draft.fields()
        count, self.sentences = len(fields.part.scoring), []
        add = menu_button(tr("Add points for…") + "    ", self._fill_additions)
        add.setEnabled(count < MAX_AWARDS)
        return column(
            fields.tick("standard_points", tr("The standard points")),
            Label(standard_scoring(), "muted"),
            fields.tick("secret_tasks", tr("A secret task for each side")),
            *(framed(self._award(index), "card") for index in range(count)),
            row(add, None),
            spacing=6,
        )

    def reword(self) -> None:
        scenario, near = self._draft.scenario, HouseRules().near_objective
        for label, award in zip(self.sentences, scenario.scoring, strict=True):
            label.setText(award_sentence(scenario, award, near, self._draft.unit))
