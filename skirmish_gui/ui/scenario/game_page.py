"""The editor's page for the name, the sides, the conditions and the end of the game."""

from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.table import MAX_SIDES, Player, Table
from skirmish_gui.model.play.dice_tables import TimeOfDay, Weather
from skirmish_gui.model.play.scenario import MAX_TURNS, EndDie, Reserves, Scenario, SideRules
from skirmish_gui.rules.scenario_editing import with_side_named, without_side
from skirmish_gui.text import tr
from skirmish_gui.text.play.conditions import condition_name
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import PLAYER_MARKS, in_users_language, side_name
from skirmish_gui.ui.scenario.draft import Draft, Fields, word
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    heading,
    remove_button,
    row,
)
from skirmish_gui.ui.widgets.fields import Entry, TableSize


def _reserves(owner: Fields[Any], text: str) -> QLayout:
    parts = column(owner.tick("reserves", text, Reserves(), None), spacing=4)
    if owner.part.reserves:
        fields = owner.inner("reserves")
        sentence = (
            fields.count("percent", tr("Share in reserve"), 1, 100, "%"),
            word(tr("come on from turn")),
            fields.count("turn", tr("Turn"), 1, MAX_TURNS),
            word(tr("in waves:")),
            fields.count("waves", tr("Waves"), 1, 6),
        )
        parts.addLayout(row(*sentence, None, spacing=6))
        parts.addWidget(fields.tick("optional", tr("Only if all sides agree")))
    return parts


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

    remove = remove_button(remove_side, enabled=len(draft.scenario.sides) > 2)
    remove.setAccessibleName(tr("Remove the side"))
    line = row(
        Label(PLAYER_MARKS[player], player=player, wrap=False),
        name,
        fields.text("role", tr("Role"), tr("its role, if any")),
        fields.count("points_percent", tr("Share of the points"), 1, 1000, tr("% of the points")),
        remove,
        spacing=6,
    )
    return column(line, _reserves(fields, tr("Has reserves of its own")), spacing=4, margin=8)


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
    parts.addLayout(_reserves(fields, tr("Every side has reserves")))
    return parts


def _table(fields: Fields[Scenario]) -> QLayout:
    size, problem = TableSize(Table(*fields.part.table), fields.draft.unit), Label(role="error")
    size.setAccessibleName(tr("Table"))

    def use() -> None:
        try:
            table = size.value()
        except Refusal as refusal:
            problem.say(explain_all(refusal, fields.draft.unit))
        else:
            problem.say("")
            fields.set(size, table=(table.width, table.depth))

    size.editTextChanged.connect(use)
    parts = column(size, problem, spacing=2)
    problem.hide()
    return parts


def _end(fields: Fields[Scenario]) -> QLayout:
    turns = fields.amount("turns", tr("Turns"), "d6+6", "d6+6")
    by_die = fields.tick("end_die", tr("A die can end it sooner"), EndDie(6, 4), None)
    parts = column(row(turns, by_die, None), spacing=4)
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
    rolled = {"rolled": tr("Rolled")}
    weathers = rolled | {each: condition_name(each) for each in get_args(Weather)}
    times = rolled | {each: condition_name(each) for each in get_args(TimeOfDay)}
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
    )
