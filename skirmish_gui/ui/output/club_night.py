"""Rolls several tables at once, for one printed pack."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from skirmish_gui.analysis.balance.computer_player import fair_game
from skirmish_gui.export.pages.pack import table_name
from skirmish_gui.model.document import Document
from skirmish_gui.model.place import PLACE_KINDS
from skirmish_gui.model.progress import Progress
from skirmish_gui.places.compose import Brief, Composed, compose_game, compose_tables
from skirmish_gui.places.fair import compose_fair_game
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.club_night import MAX_TABLES, roll_tables
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.fairness import shortfall
from skirmish_gui.text.places import lacks_text, titled
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.widgets.basic import tick_box
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.fields import Count, Entry, UnitChoice


class ClubNightDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Plan a club night"))
        self.title, self.count = (
            Entry(tr("Club night"), name=tr("Title")),
            Count(1, MAX_TABLES, 4, tr("Tables")),
        )
        self.fair = tick_box(tr("Search for fair tables"))
        self.form = GameForm(workspace, Ask.TABLE)
        self.form.rows.insertRow(0, tr("Title"), self.title)
        self.form.rows.insertRow(1, tr("Tables"), self.count)
        self.form.rows.addRow("", self.fair)
        self.tables: list[Document] = []
        self.misses: list[str] = []
        self.lay_out(self.form, accept=tr("Roll the tables"))
        self.setMinimumWidth(440)
        form = self.form
        fields = self.title, self.count, form.scenario, form.sides, form.points, form.table
        scale = form.scale.figures, form.scale.inch
        place = form.terrain, form.density, form.water, form.season
        rest = (
            *form.findChildren(UnitChoice),
            *scale,
            *place,
            form.seed,
            form.own_terrain,
            self.fair,
        )
        for earlier, later in pairwise((*fields, *rest)):  # the added rows would come last
            self.setTabOrder(earlier, later)
        self.count.setFocus()

    def commit(self) -> None:
        self.count.interpretText()
        self.problem.say("")
        options, count, fair, unit = (
            self.form.options(),
            self.count.value(),
            self.fair.isChecked(),
            self.unit,
        )
        misses = self.misses = []
        # The form is read here, since the work is done on another thread.
        places = [self.form.place_for(seed) for seed in range(len(PLACE_KINDS))]
        wants_place = self.form.wants_place

        def work(progress: Progress) -> list[Document]:
            tables: list[Document] = []

            def finish_fairly(document: Document) -> Document:

                found = fair_game(document, lambda *_: progress(len(tables), count))
                if miss := shortfall(found.balance, unit):
                    misses.append(f"{table_name(len(tables) + 1)}. {miss}")
                return found.document

            def compose(brief: Brief) -> Composed:
                miss = ""
                if fair:
                    composed, balance = compose_fair_game(
                        brief, lambda *_: progress(len(tables), count)
                    )
                    miss = shortfall(balance, unit)
                else:
                    composed = compose_game(brief)
                if note := f"{lacks_text(composed.lacks)} {miss}".strip():
                    misses.append(f"{table_name(len(tables) + 1)}. {note}")
                return composed

            found = roll_tables(options, count, finish_fairly if fair else finish)
            if wants_place:
                each = compose_tables(
                    options, count, lambda seed: places[seed % len(places)], compose
                )
                found = (titled(document, game_of(document).seed) for document, _ in each)
            for table in found:
                tables.append(table)
                progress(len(tables), count)
            return tables

        self.tables = with_progress(self, tr("Rolling the tables…"), work) or []

    def done(self, result: int) -> None:
        """Cancelling the roll comes back to the form."""
        if self.tables or result != self.DialogCode.Accepted:
            super().done(result)
