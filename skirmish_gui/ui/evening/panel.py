"""The side panel of a club night."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QDate, QSignalBlocker
from PySide6.QtWidgets import QDateEdit, QLayout, QMenu

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.evening import MAX_TABLES, Evening, EveningTable
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.opening import PHOTOS_LEFT_OUT, lacks_photos, read_work
from skirmish_gui.rules.evening.players import with_players_joined
from skirmish_gui.rules.evening.rounds import standings
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.club_night import with_tables_added
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.text.evening import (
    full_stock,
    seating_notes,
    shortages,
    stand_ins_by_table,
    table_number,
    table_numbers,
)
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import shortened
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.files import layouts_filter, may_start_afresh
from skirmish_gui.ui.core.mode import PANEL_MARGIN, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.evening.cards import TableCards
from skirmish_gui.ui.evening.players_form import PlayersForm
from skirmish_gui.ui.evening.rounds import RoundControls, standings_part
from skirmish_gui.ui.evening.seating import with_everyone_seated
from skirmish_gui.ui.evening.table_dialogs import (
    AddTablesDialog,
    ChangeTableDialog,
    kept_to_the_shelf,
    misses_note,
    rolled_again,
)
from skirmish_gui.ui.output.paper_note import PaperNote
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    Label,
    add_entry,
    column,
    framed,
    grid,
    heading,
    menu_button,
    row,
)
from skirmish_gui.ui.widgets.fields import Entry


class _ShowEvening(Tool):
    def __init__(self, workspace: Workspace) -> None:
        self._session = workspace.session

    def show(self) -> ToolPreview:
        return ToolPreview(evening=self._session.evening)


class EveningMode(Mode):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.tool, self.cards = _ShowEvening(workspace), TableCards(workspace)
        self.cards.picked.connect(self._show_chosen)
        self.cards.opened.connect(self.press_main_button)
        self.cards.dropped_on.connect(self._move_to)
        workspace.centre.addWidget(self.cards)
        workspace.user_data_changed.connect(self._follow_shelf)
        self.title, self.day = Entry(hint=tr("Club night"), name=tr("Title")), QDateEdit()
        self.title.entered.connect(self._rename)
        self.day.setAccessibleName(tr("Date"))
        self.day.setDisplayFormat("d MMM yyyy")
        self.day.setKeyboardTracking(False)
        self.day.dateChanged.connect(self._set_day)
        self._adding = menu_button(tr("Add tables"), self._fill_adding)
        self.rounds, self._standings = RoundControls(workspace), CachedPart()
        self._heading, self.form = heading(""), PlayersForm(self._change_chosen, self._seat)
        self._again = Button(tr("Roll again"), self._roll_again)
        about = tr("To edit its terrain, show it, or keep the score of its battle.")
        buttons = [
            Button(tr("Open"), self.press_main_button, tip=about),
            self._again,
            Button(tr("Change…"), self._change, tip=tr("Its scenario, place or size.")),
            Button(tr("Remove"), self._remove),
        ]
        self._chosen = framed(column(self._heading, self.form, grid(buttons, 2, spacing=4)))
        self._notes, self._shelf = Label(role="strong"), CachedPart()
        self.paper_note = PaperNote(workspace)
        printing = row(
            Button(tr("Print the pack…"), self.command("print"), "primary"),
            Button(tr("Results…"), self.command("print_results")),
            margin=PANEL_MARGIN // 2,
        )
        printing.setStretch(0, 1)
        self._printing = framed(printing, "footer")
        head = row(self.title, self.day, spacing=6)
        parts = (
            head,
            self.rounds,
            self._adding,
            self._chosen,
            self._notes,
            self._standings,
            self._shelf,
            self.paper_note,
        )
        self.lay_out(*parts, footer=self._printing)

    @property
    def evening(self) -> Evening:
        assert self.workspace.session.evening
        return self.workspace.session.evening

    def enter(self) -> None:
        self.workspace.centre.setCurrentWidget(self.cards)

    def refresh(self) -> None:
        evening = self.evening
        self.title.show_text(evening.title)
        with QSignalBlocker(self.day):
            self.day.setDate(QDate(evening.day) if evening.day else QDate.currentDate())
        self._adding.setEnabled(len(evening.tables) < MAX_TABLES)
        self.rounds.refresh()
        self._notes.say(" ".join(seating_notes(evening)))
        so_far = standings(evening)
        self._standings.show_for(so_far, partial(standings_part, so_far))
        self._printing.setEnabled(bool(evening.tables))
        self.paper_note.show_for(evening.documents)
        self._shelf.show_for((evening.documents, evening.shelf), self._shelf_lines)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.cards.show_evening(self.evening)
        tables, index = self.evening.tables, self.cards.chosen
        self._chosen.setVisible(bool(tables))
        if tables:
            self._heading.setText(table_number(index).upper())
            self.form.show_table(tables[index], self.evening.players)
            self._again.setEnabled(tables[index].game is not None)

    def _shelf_lines(self) -> QLayout | None:
        if not (stock := full_stock(self.evening)):
            return None
        left = {name: each.owned - each.needed for name, each in stock.items()}
        spare = "; ".join(f"{n}\u00a0× {shortened(name)}" for name, n in left.items() if n > 0)
        notes = {
            "error": "\n".join(shortages(self.evening)),
            "": "\n".join(stand_ins_by_table(self.evening)),
            "muted": tr("Left: {pieces}.").format(pieces=spare)
            if spare
            else tr("Nothing is left."),
        }
        labels = (Label(text, role) for role, text in notes.items() if text)
        return column(heading(tr("The shelf")), *labels, spacing=4)

    def _accept(self, label: str, evening: Evening) -> None:
        self.workspace.session.change_evening(label, evening)

    def _change_chosen(self, label: str, table: EveningTable) -> None:
        self._accept(label, self.evening.with_table(self.cards.chosen, table))

    def _accept_and_seat(self, label: str, evening: Evening) -> None:
        """Other tables may have room for those who sit out."""
        with suppress(dialogs.StayOpen):
            evening = with_everyone_seated(self, evening)
        self._accept(label, evening)

    def _seat(self, side: Player, name: str) -> None:
        self.rounds.seat(self.cards.chosen, side, name)

    def _rename(self) -> None:
        self._accept(tr("rename"), replace(self.evening, title=self.title.text().strip()))

    def _set_day(self, day: QDate) -> None:
        self._accept(tr("change the date"), replace(self.evening, day=day.toPython()))

    def _follow_shelf(self, saved: object) -> None:
        session, is_terrain = self.workspace.session, saved is self.workspace.user_data.collection
        if is_terrain and session.evening and session.evening.shelf is not None:
            with suppress(Refusal):
                self._take_shelf(self.workspace.user_data.collection.load())

    def _take_shelf(self, shelf: Collection) -> None:
        evening = replace(self.evening, shelf=shelf)
        # While a table is open, or if the shelf is too short for the book, the shortage is listed.
        if self.workspace.session.open_table is None and evening.is_at_last_round:
            with suppress(Refusal, dialogs.StayOpen):
                evening, remade = kept_to_the_shelf(self, evening)
                if remade:
                    note = tr("{tables}: made again from what you now own.")
                    note = note.format(tables=table_numbers(list(remade)))
                    misses = misses_note(remade, self.workspace.unit)
                    self.workspace.banner.show_note(f"{note} {misses}".strip())
        self._accept(tr("change the shelf"), evening)

    def press_main_button(self) -> None:
        if self.evening.tables:
            self.workspace.session.go_to_table(self.cards.chosen)

    def _move_to(self, index: int) -> None:
        self._accept(tr("reorder the tables"), self.evening.moved(self.cards.chosen, index))
        self.cards.choose(index)

    def _remove(self) -> None:
        question = tr("This table has been played on. Remove it, with its result?")
        is_played = self.evening.tables[self.cards.chosen].is_played
        if not is_played or dialogs.confirm(self, question, tr("Remove")):
            self._accept_and_seat(tr("remove a table"), self.evening.with_table(self.cards.chosen))

    def _may_replace(self) -> bool:
        return may_start_afresh(self, self.evening.tables[self.cards.chosen])

    def _roll_again(self) -> None:
        if not self._may_replace():
            return
        try:
            evening, made = rolled_again(self, self.evening, self.cards.chosen)
        except Refusal as refusal:
            note = explain_all(refusal, self.workspace.unit)
        except dialogs.StayOpen:
            return
        else:
            self._accept(tr("Roll again"), evening)
            note = " ".join(made.notes(self.workspace.unit))
        self.workspace.banner.show_note(note)

    def _change(self) -> None:
        dialog = ChangeTableDialog(self.window(), self.workspace, self.evening, self.cards.chosen)
        if dialog.run() and self._may_replace():
            self._accept_and_seat(tr("change a table"), dialog.evening)
            dialog.tell_misses()

    def _fill_adding(self, menu: QMenu) -> None:
        add_entry(menu, tr("New tables…"), self._add_tables)
        add_entry(menu, tr("A saved layout…"), self._add_saved)

    def _add_tables(self) -> None:
        first = len(self.evening.tables)
        dialog = AddTablesDialog(self.window(), self.workspace, self.evening)
        if dialog.run():
            self._accept_and_seat(tr("Add tables"), dialog.evening)
            self.cards.choose(first)
            dialog.tell_misses()

    def _add_saved(self) -> None:
        filters = [layouts_filter()]
        title, evening = tr("Add a saved layout"), self.evening
        if not (path := dialogs.choose_file(self, self.workspace.preferences, title, filters)):
            return
        try:
            work, _ = read_work(path)
            added = (
                [EveningTable(work.document, work.secrets)]
                if isinstance(work, Saved)
                else work.tables
            )
            if (count := len(evening.tables) + len(added)) > MAX_TABLES:
                raise Refusal(Fault(Rule.TOO_MANY_TABLES, count=count, most=MAX_TABLES))
            is_owned = any(table.document.layout.has_owned_pieces for table in added)
            if is_owned and evening.shelf is None:
                evening = replace(evening, shelf=self.workspace.shelf() or None)
        except Refusal as refusal:
            dialogs.tell(self, explain_all(refusal, self.workspace.unit))
            return
        recalled = map(self.workspace.session.with_looks_recalled, added)
        joined = with_players_joined(with_tables_added(evening, recalled), len(evening.tables))
        self._accept_and_seat(tr("Add tables"), joined)
        self.cards.choose(len(evening.tables))
        if lacks_photos(path):
            self.workspace.banner.show_note(tr(PHOTOS_LEFT_OUT).format(name=path.name))
        if isinstance(work, Saved) and work.document.game is None:
            self._change()  # to give it a scenario
