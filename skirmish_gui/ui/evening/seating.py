"""Seats a club night's players, and gives a table more or fewer sides where that lets all play."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.evening.rounds import for_another_game
from skirmish_gui.rules.evening.seating import seating_for
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.table_making import with_scenario
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.dialogs import awaited


def _with_sides(table: EveningTable, names: list[str]) -> EveningTable:
    """It keeps its seed, by which it is known as a table that a player has been at."""
    seed = game_of(table.document).seed
    request = replace(request_of(table.document), players=tuple(names), seed=seed)
    resized = replace(table, document=with_scenario(table.document, request))
    return for_another_game(resized, f"{len(names)} sides")


def _seated(evening: Evening, *, may_resize: bool) -> Evening:
    for index, names in seating_for(evening, may_resize=may_resize).items():
        table = evening.tables[index]
        if len(names) in (0, len(table.players)):
            table = table.with_players(names or [""] * len(table.players))
        else:
            table = _with_sides(table, names)
        evening = evening.with_table(index, table)
    return evening


def with_everyone_seated(parent: QWidget, evening: Evening) -> Evening:
    """Seat those who sit out, as far as the free tables allow. Raises StayOpen if cancelled."""

    def work(_: object) -> Evening:
        try:
            return _seated(evening, may_resize=True)
        except Refusal:  # A table has no room for another side.
            return _seated(evening, may_resize=False)

    if not (evening.players and evening.is_at_last_round):
        return evening
    return awaited(parent, tr("Seating the players…"), work)
