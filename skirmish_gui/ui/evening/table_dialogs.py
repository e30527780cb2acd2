"""Rolls the tables of a club night: several new ones, or one of them anew."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.analysis.balance.computer_player import fair_game
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import MAX_TABLES, Evening, EveningTable
from skirmish_gui.model.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.progress import Progress
from skirmish_gui.model.units import Unit
from skirmish_gui.places.compose import Brief, Composed, compose_game, compose_tables
from skirmish_gui.places.fair import compose_fair_game
from skirmish_gui.rules.setup.autoplay import finish, set_up_in_full
from skirmish_gui.rules.setup.club_night import (
    bare_of_its_scenario,
    new_table,
    options_of,
    roll_tables,
    shelf_left,
    shelf_of,
)
from skirmish_gui.rules.setup.new_game import Options, game_on
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.evening import table_number
from skirmish_gui.text.fairness import shortfall
from skirmish_gui.text.places import is_place_title, lacks_text, titled
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.widgets.basic import Label, tab_in_reading_order, tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog, StayOpen
from skirmish_gui.ui.widgets.fields import Count

Rolled = list[tuple[Document, str]]  # each with what it fell short of
_USUAL_COUNT = 4


def _rolled(
    options: Options, count: int, places: list[PlaceChoice], unit: Unit | None, progress: Progress
) -> Rolled:
    """The seeds take turns among the `places`. With a `unit` to tell misses in, they are fair."""
    tables: Rolled = []
    misses: list[str] = []

    def report(*_: int) -> None:
        progress(len(tables), count)

    def set_up(document: Document) -> Document:
        if unit is None:
            return finish(document)
        found = fair_game(document, report)
        misses.append(shortfall(found.balance, unit))
        return found.document

    def compose(brief: Brief) -> Composed:
        if unit is None:
            return compose_game(brief)
        composed, balance = compose_fair_game(brief, report)
        misses.append(shortfall(balance, unit))
        return composed

    each: Iterator[Composed] = (Composed(made, ()) for made in roll_tables(options, count, set_up))
    if places:
        each = compose_tables(options, count, lambda seed: places[seed % len(places)], compose)
    for document, lacks in each:
        miss = " ".join([lacks_text(lacks), *misses[len(tables) :]]).strip()
        tables.append((titled(document, game_of(document).seed), miss))
        report()
    return tables


def _with_progress(parent: QWidget, work: Callable[[Progress], Rolled]) -> Rolled:
    if (rolled := with_progress(parent, tr("Rolling the tables…"), work)) is None:
        raise StayOpen
    return rolled


def _in_place_of(old: EveningTable, document: Document) -> EveningTable:
    """It keeps a name that the user gave."""
    layout = old.document.layout
    if layout.title and not is_place_title(layout):
        document = replace(document, layout=replace(document.layout, title=layout.title))
    return new_table(document)


def rolled_again(parent: QWidget, evening: Evening, index: int) -> tuple[Evening, str]:
    """With another table like that one, and what it fell short of. Raises Refusal or StayOpen."""
    old = evening.tables[index]
    assert old.game
    layout = old.document.layout
    shelf = shelf_of(evening) if layout.has_owned_pieces else None
    shelf = shelf and shelf_left(evening.with_table(index), shelf)
    options = replace(options_of(old.game, layout), collection=shelf)
    places = [layout.place] if layout.place else []
    ((document, miss),) = _with_progress(
        parent, lambda tell: _rolled(options, 1, places, None, tell)
    )
    return evening.with_table(index, _in_place_of(old, document)), miss


class _TablesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, title: str) -> None:
        super().__init__(parent, workspace.preferences, title)
        self._workspace, self.evening = workspace, evening
        self._misses: list[str] = []
        self.setMinimumWidth(440)

    def _make_form(self, game_form: GameForm) -> None:
        self.form, self.fair = game_form, tick_box(tr("Search for fair tables"))
        self.form.rows.addRow("", self.fair)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        tab_in_reading_order(self)
        return super().focusNextPrevChild(forwards)

    def _roll(self, options: Options, others: Evening, first: int, count: int) -> list[Document]:
        """From what the `others` leave on the shelf. The form is read on this thread."""
        if options.collection is not None:
            self.evening = replace(self.evening, shelf=options.collection)
            options = replace(options, collection=shelf_left(others, options.collection))
        seeds = range(len(PLACE_KINDS) * self.form.wants_place)
        places = [self.form.place_for(seed) for seed in seeds]
        unit = self.unit if self.fair.isChecked() else None
        self.problem.say("")
        rolled = _with_progress(self, lambda tell: _rolled(options, count, places, unit, tell))
        numbered = enumerate(rolled, start=first)
        self._misses = [f"{table_number(n)}. {miss}" for n, (_, miss) in numbered if miss]
        return [document for document, _ in rolled]

    def tell_misses(self) -> None:
        if self._misses:
            self._workspace.banner.show_note(" ".join(self._misses))


class AddTablesDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening) -> None:
        title = tr("Add tables") if evening.tables else tr("Plan a club night")
        super().__init__(parent, workspace, evening, title)
        usual = 1 if evening.tables else _USUAL_COUNT
        self.count = Count(1, MAX_TABLES - len(evening.tables), usual, tr("Tables"))
        self._make_form(GameForm(workspace, Ask.TABLE))
        self.form.rows.insertRow(0, tr("Tables"), self.count)
        about = tr("Each table can then be given its own scenario, place, size and players.")
        self.lay_out(self.form, Label(about, "muted"), accept=tr("Roll the tables"))
        self.count.setFocus()

    def commit(self) -> None:
        self.count.interpretText()
        tables = self.evening.tables
        new = self._roll(self.form.options(), self.evening, len(tables), self.count.value())
        self.evening = replace(self.evening, tables=(*tables, *map(new_table, new)))


class ChangeTableDialog(_TablesDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening, index: int) -> None:
        super().__init__(parent, workspace, evening, table_number(index))
        self._index, self._table = index, (table := evening.tables[index])
        layout = table.document.layout
        options = options_of(table.game, layout) if table.game else None
        self._make_form(GameForm(workspace, Ask.TABLE, extra=options.scenario if options else None))
        self.form.show_table(layout, options)
        self.keep = tick_box(tr("Keep the terrain"), not table.document.game, self._follow_keep)
        self.form.rows.addRow("", self.keep)
        self.lay_out(self.form, accept=tr("Change the table"))
        self._follow_keep(self.keep.isChecked())

    def _follow_keep(self, keep: bool) -> None:
        self.form.ask_for_terrain(not keep)
        self.fair.setEnabled(not keep)

    def commit(self) -> None:
        old, options = self._table, self.form.options()
        names = (*(old.game.players if old.game else ()), *options.players)
        assert options.table
        table = replace(options.table, edge_names=old.document.layout.table.edge_names)
        options = replace(options, players=names[: len(options.players)], table=table)
        if self.keep.isChecked():
            document = set_up_in_full(game_on(bare_of_its_scenario(old.document), options))
        else:
            (document,) = self._roll(options, self.evening.with_table(self._index), self._index, 1)
        self.evening = self.evening.with_table(self._index, _in_place_of(old, document))
