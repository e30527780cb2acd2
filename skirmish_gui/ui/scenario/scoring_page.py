"""The editor's page for the ways to score."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QMenu

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.play.scenario import (
    AWARDS_FOR_A_THING,
    MAX_AWARDS,
    MAX_TURNS,
    Award,
    AwardKind,
    Outcome,
    Scenario,
    Whose,
)
from skirmish_gui.rules.scenario_editing import replaced, scored_things
from skirmish_gui.rules.scenario_validity import has_owners, scored_places
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_sentence, scored_place_name
from skirmish_gui.text.play.scenario import standard_scoring
from skirmish_gui.text.words.names import local
from skirmish_gui.ui.scenario.draft import (
    Draft,
    Fields,
    more_button,
    picker,
    side_titles,
    word,
)
from skirmish_gui.ui.widgets.basic import (
    Label,
    add_entry,
    add_ticked,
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
    "figures in": translatable("each figure in a place"),
    "leave": translatable("each figure that leaves by an exit"),
    "kill leader": translatable("killing the enemy leader"),
    "leader alive": translatable("keeping the leader alive"),
    "other": translatable("something else"),
}
_EVERY_TURN: tuple[AwardKind, ...] = ("hold", "figures in")
_USUAL_POINTS = 5
_OUTCOMES: dict[Outcome, str] = {
    "ends": translatable("It ends the game at once"),
    "wins": translatable("It wins the game at once"),
    "wins at the end": translatable("It wins at the end, whatever the points"),
}
Target = tuple[str, Whose | None]  # an award's `what` and `whose`


def _targets(scenario: Scenario, kind: AwardKind) -> dict[Target, str]:
    """What can be scored in this way: the scenario's own things, and then parts of the table."""
    targets: dict[Target, str] = {}
    if kind not in AWARDS_FOR_A_THING:
        return targets
    for step in scored_things(scenario, kind):
        title = targets[step.id, None] = local(step.title)
        if has_owners(scenario, step.id):
            targets[step.id, "enemy"] = tr("enemy {title}").format(title=title)
            targets[step.id, "own"] = tr("home {title}").format(title=title)
    for place in [] if "carry" in kind else scored_places(scenario):
        targets.setdefault((place, None), scored_place_name(place))
    return targets


def _as_kind(scenario: Scenario, award: Award, kind: AwardKind) -> Award:
    targets, target = _targets(scenario, kind), (award.what, award.whose)
    what, whose = target if target in targets else next(iter(targets), ("", None))
    is_too_early = kind == "leader alive" and award.ends_the_game
    own_words = tr("A deed of your own")
    text = "" if award.text == own_words else award.text
    return replace(
        award,
        kind=kind,
        what=what,
        whose=whose,
        each_turn=award.each_turn and kind in _EVERY_TURN,
        counted=award.counted and kind == "other",
        text=text or (own_words if kind == "other" else ""),
        then="wins at the end" if is_too_early else award.then,
    )


def _is_possible(scenario: Scenario, kind: AwardKind) -> bool:
    return kind not in AWARDS_FOR_A_THING or bool(_targets(scenario, kind))


class ScoringPage:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.sentences: list[Label] = []
        self._remarking: int | None = None  # the line that shows its remark, though it has none yet

    def _put(self, index: int, *awards: Award) -> None:
        scenario = self._draft.scenario
        self._draft.change(replace(scenario, scoring=replaced(scenario.scoring, index, *awards)))

    def add(self, kind: AwardKind) -> None:
        scenario = self._draft.scenario
        points = 1 if kind in ("leave", "figures in") else _USUAL_POINTS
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
        more = more_button(partial(self._fill_options, fields, index), tr("More about the points"))
        top = row(sentence, more, remove_button(partial(self._put, index)), stretch=sentence)
        who = fields.choice("by", tr("Who can score it"), sides)
        kind = picker(kinds, award.kind, tr("For what"), change_kind)
        first = row(who, word(tr("scores")), points, word(tr("for")), kind, spacing=6, stretch=kind)
        return column(top, first, *self._details(fields, index), spacing=6, margin=8)

    def _fill_options(self, fields: Fields[Award], index: int, menu: QMenu) -> None:
        def remark() -> None:
            self._remarking = index
            self._draft.show_again()

        award = fields.part
        if award.kind == "other":
            fields.offer(menu, "counted", tr("It scores each time"))
        else:
            add_entry(menu, tr("Add a remark"), remark, enabled=not award.text)
        menu.addSeparator()
        for outcome, text in _OUTCOMES.items():
            is_chosen = award.then == outcome
            change = partial(
                fields.set,
                then=None if is_chosen else outcome,
                times=1 if is_chosen else award.times,
            )
            if award.kind != "leader alive" or outcome == "wins at the end":
                add_ticked(menu, tr(text), is_chosen, change)

    def _details(self, fields: Fields[Award], index: int) -> Iterator[QLayout]:
        award, line = fields.part, row(spacing=6)
        if award.kind == "other":
            line.addWidget(fields.text("text", tr("In your own words")), 1)
        elif award.kind in AWARDS_FOR_A_THING:
            now = award.what, award.whose
            targets = _targets(self._draft.scenario, award.kind)
            targets.setdefault(now, award.what)
            line.addWidget(
                picker(
                    targets,
                    now,
                    tr("What is scored"),
                    lambda new: fields.set(what=new[0], whose=new[1]),
                )
            )
        if award.kind in _EVERY_TURN:
            line.addWidget(fields.tick("each_turn", tr("every turn")))
        if award.each_turn:
            line.addWidget(word(tr("from turn")))
            line.addWidget(fields.count("from_turn", tr("From turn"), 1, MAX_TURNS))
        if line.count():
            line.addStretch()
            yield line
        is_once = "leader" in award.kind or (award.kind == "other" and not award.counted)
        if award.then and (award.times > 1 or not is_once):
            times = fields.count("times", tr("Times needed"), 1, MAX_TURNS)
            yield row(word(tr("How many it takes to decide the game")), times, None, spacing=6)
        if award.kind != "other" and (award.text or index == self._remarking):
            yield row(fields.text("text", tr("Remark"), tr("a remark, if any")))

    def lay_out(self) -> QLayout:
        fields = self._draft.fields()
        count = len(fields.part.scoring)
        self.sentences = []
        add = menu_button(tr("Add points for…"), self._fill_additions)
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
