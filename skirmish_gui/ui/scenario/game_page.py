"""The editor's page for the name, the conditions, the end, the sides and the special rules."""

from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QMenu, QPlainTextEdit

from skirmish_gui.model.board.table import MAX_SIDES, Player, Table
from skirmish_gui.model.play.dice_tables import TimeOfDay, Weather
from skirmish_gui.model.play.scenario import (
    MAX_BAND,
    MAX_RULES,
    MAX_TURNS,
    NO_LIMIT,
    EndDie,
    Reserves,
    Scenario,
    SideRules,
)
from skirmish_gui.rules.scenario_editing import replaced, with_side_named, without_side
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import condition_name
from skirmish_gui.text.words.names import PLAYER_MARKS, in_users_language, side_name
from skirmish_gui.ui.scenario.draft import Draft, Fields, more_button, picker, word
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    add_entry,
    column,
    form,
    framed,
    heading,
    menu_button,
    remove_button,
    row,
)
from skirmish_gui.ui.widgets.fields import Entry, ProblemLine
from skirmish_gui.ui.widgets.length_fields import TableSize

_USUAL_TURNS, _USUAL_END_DIE = "d6+6", EndDie(6, 4)
_USUAL_ROLL, _USUAL_FIGURES, _USUAL_SIGHT = 4, 5, 12.0
_RULE_LINES = 3


def _reserves(owner: Fields[Any], title: str) -> Iterator[QLayout]:
    if not owner.part.reserves:
        return
    fields = owner.inner("reserves")

    def fill_options(menu: QMenu) -> None:
        fields.offer(menu, "on", tr("A die decides when they come"), _USUAL_ROLL, None)
        fields.offer(menu, "rolled_edge", tr("A die decides by which edge"))
        fields.offer(menu, "optional", tr("Only if all sides agree"))
        menu.addSeparator()
        add_entry(menu, tr("Remove"), partial(owner.set, reserves=None))

    yield row(
        word(title), more_button(fill_options, tr("More about the reserves")), None, spacing=6
    )
    sentence = (
        fields.count("percent", tr("Share in reserve"), 1, 100, "%"),
        word(tr("come on from turn")),
        fields.count("turn", tr("Turn"), 1, MAX_TURNS),
        word(tr("in waves:")),
        fields.count("waves", tr("Waves"), 1, 6),
    )
    yield row(*sentence, None, spacing=6)
    if fields.part.on:
        roll = fields.count("on", tr("Roll to come on"), 1, 6, "+")
        yield row(word(tr("each on a roll of")), roll, None, spacing=6)
    notes = {
        tr("A die decides by which edge"): fields.part.rolled_edge,
        tr("Only if all sides agree"): fields.part.optional,
    }
    if chosen := [f"{note}." for note, is_on in notes.items() if is_on]:
        yield row(Label(" ".join(chosen), "muted"))


def _side(draft: Draft, player: Player) -> QLayout:
    def put(scenario: Scenario, rules: SideRules) -> Scenario:
        every = scenario.side | {scenario.side_names[player]: rules}
        return replace(scenario, side={n: own for n, own in every.items() if own != SideRules()})

    fields = Fields(draft, lambda each: each.side.get(each.side_names[player], SideRules()), put)
    colour = side_name(None, player)
    name = Entry(in_users_language(draft.scenario.sides[player]), colour, tr("The side's name"))
    name.textEdited.connect(
        lambda text: draft.change(
            with_side_named(draft.scenario, player, text.strip() or colour), name
        )
    )

    def remove_side() -> None:
        if draft.agrees_to(removal := without_side(draft.scenario, player)):
            draft.change(removal.scenario)

    def fill_options(menu: QMenu) -> None:
        fields.offer(menu, "reserves", tr("Reserves of its own"), Reserves(), None)
        fields.offer(menu, "figures", tr("A fixed number of figures"), _USUAL_FIGURES, None)

    remove = remove_button(remove_side, enabled=len(draft.scenario.sides) > 2)
    remove.setAccessibleName(tr("Remove the side"))
    line = row(
        Label(PLAYER_MARKS[player], player=player, wrap=False),
        name,
        fields.text("role", tr("Role"), tr("its role, if any")),
        fields.count("points_percent", tr("Share of the points"), 1, 1000, tr("% of the points")),
        more_button(fill_options, tr("More about the side")),
        remove,
        spacing=6,
    )
    parts = column(line, spacing=4, margin=8)
    if fields.part.figures:
        figures = fields.count("figures", tr("Number of figures"), 1, MAX_BAND)
        unfix = remove_button(partial(fields.set, figures=None))
        parts.addLayout(row(word(tr("Number of figures")), figures, None, unfix, spacing=6))
    for each in _reserves(fields, tr("Reserves of its own")):
        parts.addLayout(each)
    return parts


def _sides(draft: Draft, fields: Fields[Scenario]) -> QLayout:
    count = len(draft.scenario.sides)
    parts = column(*(framed(_side(draft, player), "card") for player in range(count)), spacing=6)
    last = row(spacing=6)
    if count < MAX_SIDES:
        grown = partial(with_side_named, player=count, name=side_name(None, count))
        last.addWidget(Button(tr("Add a side"), lambda: draft.change(grown(draft.scenario))))
    if count > 2:
        fewest: dict[int | None, str] = {None: tr("All of them play")}
        fewest |= {n: tr("The first {count} are enough").format(count=n) for n in range(2, count)}
        last.addWidget(fields.choice("least_sides", tr("Fewest sides"), fewest))
    last.addStretch()
    parts.addLayout(last)
    return parts


def _paragraph(fields: Fields[Scenario], index: int) -> QLayout:
    field = QPlainTextEdit(in_users_language(fields.part.rules[index]))
    field.setAccessibleName(tr("Special rule"))
    field.setPlaceholderText(tr("A special rule, in your own words"))
    field.setTabChangesFocus(True)
    field.setFixedHeight((_RULE_LINES + 1) * field.fontMetrics().lineSpacing())

    def put(typed_in: object, *rule: str) -> None:
        fields.set(typed_in, rules=replaced(fields.part.rules, index, *rule))

    field.textChanged.connect(lambda: put(field, field.toPlainText().strip()))
    return row(field, remove_button(partial(put, None)), spacing=6, stretch=field)


def _rules(fields: Fields[Scenario]) -> Iterator[QLayout]:
    """Those that the scenario has, and the menu that adds more."""

    def add_rule() -> None:
        fields.set(rules=(*fields.part.rules, ""))
        fields.draft.focus_last(tr("Special rule"))

    def fill_additions(menu: QMenu) -> None:
        has_room = len(fields.part.rules) < MAX_RULES
        add_entry(menu, tr("A special rule, in your own words"), add_rule, enabled=has_room)
        fields.offer(menu, "sight", tr("A limit of sight"), _USUAL_SIGHT, None)
        fields.offer(menu, "reserves", tr("Reserves for every side"), Reserves(), None)

    yield from _reserves(fields, tr("Reserves for every side"))
    if sight := fields.part.sight:
        far = fields.length(tr("A limit of sight"), sight, lambda inches: {"sight": inches or None})
        unlimit = remove_button(partial(fields.set, sight=None))
        yield row(word(tr("Nobody sees farther than")), far, None, unlimit, spacing=6)
    yield from (_paragraph(fields, index) for index in range(len(fields.part.rules)))
    yield row(menu_button(tr("Add a rule"), fill_additions), None)


def _table(fields: Fields[Scenario]) -> QLayout:
    size = TableSize(Table(*fields.part.table), fields.draft.unit)
    problem = ProblemLine()
    size.setAccessibleName(tr("Table"))

    def use() -> None:
        problem.say("")
        with problem.showing_refusal(fields.draft.unit):
            table = size.value()
            fields.set(size, table=(table.width, table.depth))

    size.editTextChanged.connect(use)
    return column(size, problem, spacing=2)


def _end(fields: Fields[Scenario]) -> QLayout:
    def end_so(way: tuple[bool, bool]) -> None:
        (has_limit, has_die) = way
        scenario = fields.part
        turns = scenario.turns if scenario.has_turn_limit else _USUAL_TURNS
        end_die = (scenario.end_die or _USUAL_END_DIE) if has_die else None
        fields.set(turns=turns if has_limit else NO_LIMIT, end_die=end_die)

    # By whether the game has a limit of turns, and whether a die can end it.
    ways = {
        (True, False): tr("and then it ends"),
        (True, True): tr("or a die ends it sooner"),
        (False, False): tr("No limit"),
        (False, True): tr("Until a die ends it"),
    }
    now = fields.part.has_turn_limit, bool(fields.part.end_die)
    first = row(picker(ways, now, tr("How it ends"), end_so), None)
    if fields.part.has_turn_limit:
        first.insertWidget(0, fields.amount("turns", tr("Turns"), _USUAL_TURNS, _USUAL_TURNS))
    parts = column(first, spacing=4)
    if fields.part.end_die:
        die = fields.inner("end_die")
        sentence = (
            word(tr("From turn")),
            die.count("from_turn", tr("From turn"), 1, MAX_TURNS),
            word(tr("it ends on a roll of")),
            die.count("on", tr("Roll"), 1, 6, "+"),
        )
        parts.addLayout(row(*sentence, None, spacing=6))
    return parts


def game_page(draft: Draft) -> QLayout:
    fields = draft.fields()
    weathers = {"rolled": tr("Rolled weather")}
    weathers |= {each: condition_name(each) for each in get_args(Weather)}
    times = {"rolled": tr("Rolled time of day")}
    times |= {each: condition_name(each) for each in get_args(TimeOfDay)}
    conditions = (
        fields.choice("weather", tr("Weather"), weathers),
        fields.choice("time", tr("Time of day"), times),
    )
    return column(
        form(
            (tr("Name"), fields.text("name", tr("Name"))),
            (tr("Goal"), fields.text("goal", tr("Goal"), tr("In one line, for a newcomer"))),
            (tr("Table"), _table(fields)),
            (tr("Conditions"), row(*conditions, None, spacing=6)),
            (tr("Turns"), _end(fields)),
        ),
        heading(tr("Sides")),
        _sides(draft, fields),
        heading(tr("Rules")),
        column(*_rules(fields), spacing=6),
    )
