"""The chosen table's name, seats and scores."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import parse_score
from skirmish_gui.model.board.table import MAX_SIDES, Player
from skirmish_gui.model.evening import MAX_SCORE, EveningTable
from skirmish_gui.model.play.game import LONGEST_PLAYER_NAME
from skirmish_gui.rules.battle.scoring import sides_that_can_win_outright
from skirmish_gui.rules.setup.club_night import battle_scores
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import outright_verdict, points
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.names import side_name
from skirmish_gui.ui.setup.seats import seat_row
from skirmish_gui.ui.widgets.basic import column, form, framed, set_tip, tab_downwards
from skirmish_gui.ui.widgets.fields import Choice, Entry, EntryWithList


class PlayersForm(QWidget):
    def __init__(
        self, change: Callable[[str, EveningTable], object], seat: Callable[[Player, str], object]
    ) -> None:
        super().__init__()
        self._change = change
        self.name = Entry()
        self.name.entered.connect(self._rename)
        self.scores = [Entry(hint=tr("score"), name=tr("Points scored")) for _ in range(MAX_SIDES)]
        self.seats = [EntryWithList(tr("Player's name")) for _ in range(MAX_SIDES)]
        self._seat_rows = []
        for player, (name, score) in enumerate(zip(self.seats, self.scores, strict=True)):
            name.entry.limit_to(LONGEST_PLAYER_NAME)
            name.chosen.connect(partial(seat, player))
            score.setFixedWidth(64)
            score.entered.connect(partial(self._score, player))
            self._seat_rows.append(seat_row(player, name, score))
        self._all_seats = framed(column(*self._seat_rows, spacing=7))
        self.outright_winner: Choice[Player | None] = Choice({}, None)
        self.outright_winner.activated.connect(self._pick_winner)
        self._rows = form(
            (tr("Name"), self.name),
            (tr("Players"), self._all_seats),
            (tr("Result"), self.outright_winner),
        )
        self.setLayout(self._rows)
        tab_downwards(self.seats)
        tab_downwards(self.scores)  # or the second score would be typed over a name

    def show_table(self, table: EveningTable, players: Sequence[str]) -> None:
        self._table = table
        game = table.game
        self.name.show_text(table.document.layout.title)
        self._rows.setRowVisible(self._all_seats, game is not None)
        from_battle, contenders = battle_scores(table), sides_that_can_win_outright(game)
        self._rows.setRowVisible(self.outright_winner, bool(contenders) and not from_battle)
        if game is None:
            return
        for player, seat in enumerate(self._seat_rows):
            seat.setVisible(player in game.sides)
        results: dict[Player | None, str] = {None: tr("By the scores")}
        results |= {player: outright_verdict(game, player) for player in contenders}
        self.outright_winner.set_options(results, table.outright_winner)
        scores = from_battle or table.typed_scores
        for player in game.sides:
            self.seats[player].show_text(game.players[player], players)
            self.seats[player].entry.setPlaceholderText(side_name(game.scenario, player))
            score = scores[player] if scores else None
            self.scores[player].show_text("" if score is None else points(score))
            self.scores[player].setEnabled(not from_battle)
            if from_battle:
                set_tip(self.scores[player], tr("From this table's battle."))

    def _rename(self) -> None:
        document = self._table.document
        layout = replace(document.layout, title=self.name.text().strip())
        self._change(tr("rename"), replace(self._table, document=replace(document, layout=layout)))

    def _pick_winner(self) -> None:
        table = replace(self._table, outright_winner=self.outright_winner.value())
        self._change(tr("change the score"), table)

    def _score(self, player: Player) -> None:
        table, text = self._table, self.scores[player].text().strip()
        scores = list(table.typed_scores or [None] * len(table.players))
        try:
            scores[player] = parse_score(text, MAX_SCORE) if text else None
        except Refusal as refusal:
            self.scores[player].flag(explain_all(refusal))
        else:
            typed = tuple(scores) if set(scores) != {None} else ()
            self._change(tr("change the score"), replace(table, typed_scores=typed))
