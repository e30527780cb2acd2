"""Makes the tables of a club night: several new ones, or one of them anew."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import MAX_TABLES, Evening, EveningTable
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.setup.club_night import new_table, shelf_for_table, shelf_left
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.table_making import MadeTable, make_tables, with_scenario
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import is_place_title
from skirmish_gui.text.evening import table_number
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import GameForm
from skirmish_gui.ui.widgets.basic import Label, tab_in_reading_order, tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog, StayOpen
from skirmish_gui.ui.widgets.fields import Count

T = TypeVar("T")
_USUAL_COUNT = 4


def _awaited(parent: QWidget, work: Callable[[Progress], T]) -> T:
    """Raises StayOpen if the user cancels."""
    if (result := with_progress(parent, tr("Rolling the tables…"), work)) is None:
        raise StayOpen
    return result


def _made(parent: QWidget, requests: list[TableRequest]) -> list[MadeTable]:
    return _awaited(parent, lambda progress: list(make_tables(requests, progress)))


def _in_place_of(old: EveningTable, document: Document) -> EveningTable:
    """It keeps the names that the user gave to the table and to its edges."""
    was, now = old.document.layout, document.layout
    title = was.title if was.title and not is_place_title(was) else now.title
    table = replace(now.table, edge_names=was.table.edge_names)
    return new_table(replace(document, layout=replace(now, title=title, table=table)))


def rolled_again(parent: QWidget, evening: Evening, index: int) -> tuple[Evening, MadeTable]:
    """Put another table like that one in its place. Raises Refusal or StayOpen."""
    old = evening.tables[index]
    shelf = shelf_for_table(evening, index)
    request = replace(request_of(old.document), seed=fresh_seed(), collection=shelf)
    (made,) = _made(parent, [request])
    return evening.with_table(index, _in_place_of(old, made.document)), made


class _TablesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, title: str) -> None:
        super().__init__(parent, workspace.preferences, title)
        self._workspace, self.evening = workspace, evening
        self._notes: list[str] = []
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

    def _make(self, request: TableRequest, others: Evening, places: range) -> list[Document]:
        """Make tables for these places in the order, from what the others leave on the shelf."""
        if request.collection is not None:
            self.evening = replace(self.evening, shelf=request.collection)
            request = replace(request, collection=shelf_left(others, request.collection))
        first = fresh_seed() if request.seed is None else request.seed
        requests = [self.form.seeded(request, seed) for seed in range(first, first + len(places))]
        self.problem.say("")
        made = _made(self, requests)
        self._notes = [
            " ".join([f"{table_number(index)}.", *notes])
            for index, each in zip(places, made, strict=True)
            if (notes := each.notes(self.unit))
        ]
        return [each.document for each in made]

    def tell_misses(self) -> None:
        self._workspace.banner.show_note(" ".join(self._notes))


class AddTablesDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening) -> None:
        title = tr("Add tables") if evening.tables else tr("Plan a club night")
        super().__init__(parent, workspace, evening, title)
        usual = 1 if evening.tables else _USUAL_COUNT
        self.count = Count(1, MAX_TABLES - len(evening.tables), usual, tr("Tables"))
        self._make_form(GameForm(workspace))
        self.form.rows.insertRow(0, tr("Tables"), self.count)
        about = tr("Each table can then be given its own scenario, place, size and players.")
        self.lay_out(self.form, Label(about, "muted"), accept=tr("Roll the tables"))
        self.count.setFocus()

    def commit(self) -> None:
        self.count.interpretText()
        tables = self.evening.tables
        places = range(len(tables), len(tables) + self.count.value())
        new = self._make(self._request(), self.evening, places)
        self.evening = replace(self.evening, tables=(*tables, *map(new_table, new)))


class ChangeTableDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, index: int) -> None:
        super().__init__(parent, workspace, evening, table_number(index))
        self._index = index
        self._table = evening.tables[index]
        document = self._table.document
        self._make_form(GameForm(workspace, extra=request_of(document).scenario))
        self.form.show_table(document)
        self.keep = tick_box(tr("Keep the terrain"), not document.game, self._follow_keep)
        self.form.rows.addRow("", self.keep)
        self.lay_out(self.form, accept=tr("Change the table"))
        self._follow_keep(self.keep.isChecked())

    def _follow_keep(self, keep: bool) -> None:
        self.form.ask_for_terrain(not keep)
        self.fair.setEnabled(not keep)

    def commit(self) -> None:
        old, index, request = self._table, self._index, self._request()
        names = (*(old.game.players if old.game else ()), *request.players)
        request = replace(request, players=names[: len(request.players)])
        if self.keep.isChecked():
            document = _awaited(self, lambda _: with_scenario(old.document, request))
        else:
            others = self.evening.with_table(index)
            (document,) = self._make(request, others, range(index, index + 1))
        self.evening = self.evening.with_table(index, _in_place_of(old, document))
