"""The part of a club night's panel that is about its players and rounds."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.evening import MAX_ROUNDS, Evening
from skirmish_gui.rules.evening.players import results_changing_hands, with_seat
from skirmish_gui.rules.evening.rounds import (
    Standing,
    for_another_game,
    unfinished_tables,
    with_next_round,
)
from skirmish_gui.text import tr
from skirmish_gui.text.evening import (
    round_name,
    standings_table,
    table_numbers,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.evening.players_dialog import PlayersDialog
from skirmish_gui.ui.evening.seating import with_everyone_seated
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Button, Label, OneLine, column, heading, row
from skirmish_gui.ui.widgets.fields import Choice

_NAME_COLUMN = 1


class RoundControls(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._session = workspace.session
        self._workspace = workspace
        self.round = Choice({0: ""}, 0)
        self.round.setAccessibleName(tr("Round"))
        self.round.activated.connect(self._go_to_round)
        about = tr("Keeps the results, and seats everyone anew.")
        self._next = Button(tr("Next round"), self._next_round, tip=about)
        players = Button(tr("Players…"), self._edit_players)
        self.setLayout(row(self.round, players, self._next, spacing=4))

    @property
    def _evening(self) -> Evening:
        assert self._session.evening
        return self._session.evening

    def refresh(self) -> None:
        evening = self._evening
        rounds = range(len(evening.rounds))
        self.round.set_options({each: round_name(each) for each in rounds}, evening.round_index)
        self.round.setVisible(len(rounds) > 1)
        has_games = any(table.game for table in evening.tables)
        self._next.setEnabled(has_games and evening.round_index + 1 < MAX_ROUNDS)

    def _go_to_round(self) -> None:
        self._show_round(self.round.value())

    def _show_round(self, index: int) -> None:
        self._session.change_evening(tr("go to another round"), self._evening.at_round(index))

    def _edit_players(self) -> None:
        dialog = PlayersDialog(self.window(), self._workspace, self._evening)
        if dialog.run():
            self._session.change_evening(tr("change the players"), dialog.evening)

    def _may_go_on(self) -> bool:
        if not (unfinished := unfinished_tables(self._evening)):
            return True
        question = tr(
            "No result yet: {tables}. You can come back to this round and enter it later."
        )
        question = question.format(tables=table_numbers(unfinished))
        return dialogs.confirm(self, question, tr("Next round"))

    def _next_round(self) -> None:
        if not self._evening.is_at_last_round:
            self._show_round(self._evening.round_index + 1)
        elif not self._evening.players:
            self._edit_players()
        elif self._may_go_on():
            with suppress(dialogs.StayOpen):
                evening = with_everyone_seated(self, with_next_round(self._evening))
                self._session.change_evening(tr("Next round"), evening)

    def seat(self, index: int, side: Player, name: str) -> None:
        """A result goes to another name only if the user says that it was that player's."""
        evening = with_seat(self._evening, index, side, name)
        if played := results_changing_hands(self._evening, evening):
            question = tr(
                "{tables}: that seat's game has been played. Start it afresh, or was the name "
                "wrong? To keep the result and play again, cancel and press Next round."
            ).format(tables=table_numbers(played))
            answer = dialogs.ask(self, question, tr("Start afresh"), tr("Correct the name"))
            if answer is None:
                evening = self._evening
            elif answer == 0:
                for each in played:
                    afresh = for_another_game(evening.tables[each], "other players")
                    evening = evening.with_table(each, afresh)
        self._session.change_evening(tr("change a seat"), evening)


def standings_part(standings: list[Standing]) -> QLayout | None:
    if not standings:
        return None
    table = QGridLayout()
    table.setHorizontalSpacing(8)
    table.setVerticalSpacing(2)
    table.setColumnStretch(_NAME_COLUMN, 1)
    for down, cells in enumerate(standings_table(standings)):
        role = "" if down else "small"
        for across, text in enumerate(cells):
            if across == _NAME_COLUMN:
                name = OneLine(role)
                name.setText(text)
                table.addWidget(name, down, across)
            else:
                cell = Label(text, role, wrap=False)
                table.addWidget(cell, down, across, Qt.AlignmentFlag.AlignRight)
    return column(heading(tr("Standings")), table, spacing=4)
