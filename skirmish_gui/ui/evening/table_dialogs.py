"""Makes the tables of a club night: several new ones, or one of them anew."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import MAX_TABLES, Evening, EveningTable
from skirmish_gui.model.request import TableRequest
from skirmish_gui.night_making import evenness_of, make_tables
from skirmish_gui.places.sharing import LEAST_SHARE
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.setup.club_night import (
    may_be_dealt_again,
    new_table,
    pieces_on,
    short_tables,
    whole_shelf_for,
)
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.table_making import MadeTable, with_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import is_place_title
from skirmish_gui.text.evening import table_number, table_numbers
from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import GameForm
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Label, tab_in_reading_order, tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Count

T = TypeVar("T")
_USUAL_COUNT = 4


def _awaited(parent: QWidget, work: Callable[[Progress], T]) -> T:
    return dialogs.awaited(parent, tr("Rolling the tables…"), work)


def _made(parent: QWidget, requests: list[TableRequest], others: Evening) -> list[MadeTable]:
    """They take from the shelf only what the `others` leave."""
    return _awaited(parent, lambda progress: make_tables(requests, progress, pieces_on(others)))


def _in_place_of(old: EveningTable, document: Document) -> EveningTable:
    """It keeps the names that the user gave to the table and to its edges."""
    was, now = old.document.layout, document.layout
    title = was.title if was.title and not is_place_title(was) else now.title
    table = replace(now.table, edge_names=was.table.edge_names)
    return new_table(replace(document, layout=replace(now, title=title, table=table)))


def rolled_again(parent: QWidget, evening: Evening, index: int) -> tuple[Evening, MadeTable]:
    """Put another table like that one in its place. Raises Refusal or StayOpen."""
    old = evening.tables[index]
    shelf = whole_shelf_for(evening, index)
    request = replace(request_of(old.document), seed=fresh_seed(), collection=shelf)
    (made,) = _made(parent, [request], evening.with_table(index))
    return evening.with_table(index, _in_place_of(old, made.document)), made


def _dealt_again(
    parent: QWidget, evening: Evening, indexes: list[int], new: list[TableRequest]
) -> tuple[Evening, dict[int, MadeTable]]:
    """Make some tables again from their seeds, together with any new ones, which go last."""
    old = [evening.tables[index].document for index in indexes]
    seeds = (each.origin.seed if each.origin else fresh_seed() for each in old)
    again = [replace(request_of(each), seed=seed) for each, seed in zip(old, seeds, strict=True)]
    requests = [replace(each, collection=evening.shelf) for each in (*again, *new)]
    others = (table for index, table in enumerate(evening.tables) if index not in indexes)
    tables = list(evening.tables)
    places = [*indexes, *range(len(tables), len(tables) + len(new))]
    made = dict(zip(places, _made(parent, requests, Evening(tables=tuple(others))), strict=True))
    for index, each in made.items():
        if index in indexes:
            tables[index] = _in_place_of(tables[index], each.document)
        else:
            tables.append(new_table(each.document))
    return replace(evening, tables=tuple(tables)), made


def kept_to_the_shelf(parent: QWidget, evening: Evening) -> tuple[Evening, dict[int, MadeTable]]:
    """Make again those that want more than is owned. Raises Refusal or StayOpen.

    A table that was played on or changed by hand stays as it is.
    """
    indexes = [index for index in short_tables(evening) if may_be_dealt_again(evening, index)]
    return _dealt_again(parent, evening, indexes, []) if indexes else (evening, {})


def misses_note(made: dict[int, MadeTable], unit: Unit) -> str:
    """Say where tables fall short of what was asked. Those that have the same note share it."""
    tables: dict[str, list[int]] = {}
    for index, each in made.items():
        if note := " ".join(each.notes(unit)):
            tables.setdefault(note, []).append(index)
    return " ".join(f"{table_numbers(indexes)}. {note}" for note, indexes in tables.items())


def _seeded(request: TableRequest, count: int) -> list[TableRequest]:
    first = fresh_seed() if request.seed is None else request.seed
    return [replace(request, seed=seed) for seed in range(first, first + count)]


class _TablesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, title: str) -> None:
        super().__init__(parent, workspace.preferences, title)
        self._workspace = workspace
        self.evening = evening  # It changes only when the dialog is accepted.
        self._new_tables: dict[int, MadeTable] = {}
        self.setMinimumWidth(440)

    def _make_form(self, game_form: GameForm) -> None:
        self.form = game_form
        self.fair = tick_box(tr("Search for fair tables"))
        self.form.rows.addRow("", self.fair)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        tab_in_reading_order(self)
        return super().focusNextPrevChild(forwards)

    def _request(self) -> TableRequest:
        return replace(self.form.request(), fair=self.fair.isChecked(), set_up="plan with dice")

    def _with_shelf_of(self, request: TableRequest) -> Evening:
        if request.collection is None:
            return self.evening
        return replace(self.evening, shelf=request.collection)

    def tell_misses(self) -> None:
        self._workspace.banner.show_note(misses_note(self._new_tables, self.unit))


class AddTablesDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening) -> None:
        title = tr("Add tables") if evening.tables else tr("Plan a club night")
        super().__init__(parent, workspace, evening, title)
        usual = 1 if evening.tables else _USUAL_COUNT
        self.count = Count(1, MAX_TABLES - len(evening.tables), usual, tr("Tables"))
        self._make_form(GameForm(workspace))
        if evening.shelf is not None:
            with_paper = any(request_of(each).top_up for each in evening.documents)
            self.form.own_terrain.set_value(True, with_paper=with_paper)
        self.form.rows.insertRow(0, tr("Tables"), self.count)
        about = tr("Each table can then be given its own scenario, place, size and players.")
        self.lay_out(self.form, Label(about, "muted"), accept=tr("Roll the tables"))
        self.count.setFocus()

    def commit(self) -> None:
        self.count.interpretText()
        request = self._request()
        requests = _seeded(request, self.count.value())
        before = self._with_shelf_of(request)
        made = dict(enumerate(_made(self, requests, before), len(before.tables)))
        added = (new_table(each.document) for each in made.values())
        evening = replace(before, tables=(*before.tables, *added))
        sharing = [
            index
            for index, table in enumerate(before.tables)
            if may_be_dealt_again(before, index) and table.document.layout.place
        ]
        if sharing and request.collection is not None and request.terrain != "book":
            layouts = [evening.documents[index].layout for index in (*sharing, *made)]
            if evenness_of(layouts) < LEAST_SHARE and self._may_deal_again():
                evening, made = _dealt_again(self, before, sharing, requests)
        self.evening = evening
        self._new_tables = made

    def _may_deal_again(self) -> bool:
        """Raises StayOpen if the user cancels."""
        question = tr(
            "The other tables leave too little terrain. Share it out again? "
            "Tables that were played on or changed by hand stay as they are."
        )
        return dialogs.picks_first(self, question, tr("Share it out again"), tr("Use what is left"))


class ChangeTableDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, index: int) -> None:
        super().__init__(parent, workspace, evening, table_number(index))
        self._index = index
        self._table = evening.tables[index]
        self._objection: Fault | None = None  # the first that the scenario has to kept terrain
        document = self._table.document
        self._make_form(GameForm(workspace, extra=request_of(document).scenario))
        self.form.show_table(document)
        self.keep = tick_box(tr("Keep the terrain"), not document.game, self._follow_keep)
        self.form.rows.addRow("", self.keep)
        self.lay_out(self.form, accept=tr("Change the table"))
        self._follow_keep(self.keep.isChecked())

    def tell_misses(self) -> None:
        if self._objection is None:
            super().tell_misses()
            return
        note = tr("{table}. {fault} Open the table to see all that is worth a look.")
        fault = explain(self._objection, self.unit)
        self._workspace.banner.show_note(note.format(table=table_number(self._index), fault=fault))

    def _follow_keep(self, keep: bool) -> None:
        self.form.ask_for_terrain(not keep)
        self.fair.setEnabled(not keep)

    def commit(self) -> None:
        old = self._table
        index = self._index
        request = self._request()
        names = (*(old.game.players if old.game else ()), *request.players)
        request = replace(request, players=names[: len(request.players)])
        evening = self._with_shelf_of(request)
        if self.keep.isChecked():
            document = _awaited(self, lambda _: with_scenario(old.document, request))
            self._objection = next(objections(document), None)
        else:
            (made,) = _made(self, _seeded(request, 1), evening.with_table(index))
            self._new_tables = {index: made}
            document = made.document
        self.evening = evening.with_table(index, _in_place_of(old, document))
