"""The chosen table's name, players and scores."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.evening import MAX_SCORE, EveningTable
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.table import MAX_SIDES, Player
from skirmish_gui.model.units import parse_score
from skirmish_gui.rules.setup.club_night import battle_scores, with_players
from skirmish_gui.text import tr
from skirmish_gui.text.battle import points
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.names import PLAYER_MARKS, side_name
from skirmish_gui.ui.setup.game_form import LONGEST_PLAYER_NAME
from skirmish_gui.ui.widgets.basic import Label, form, row, set_tip
from skirmish_gui.ui.widgets.fields import Entry


class PlayersForm(QWidget):
    def __init__(self, change: Callable[[str, EveningTable], object]) -> None:
        super().__init__()
        self._change, self.name = change, Entry()
        self.name.entered.connect(self._rename)
        self.players = [Entry(name=tr("Player's name")) for _ in range(MAX_SIDES)]
        self.scores = [Entry(hint=tr("score"), name=tr("Points scored")) for _ in self.players]
        self._seats = []
        for player, (name, score) in enumerate(zip(self.players, self.scores, strict=True)):
            name.limit_to(LONGEST_PLAYER_NAME)
            name.entered.connect(self._seat_players)
            score.setFixedWidth(64)
            score.entered.connect(partial(self._score, player))
            mark = Label(PLAYER_MARKS[player], player=player, wrap=False)
            mark.setFixedWidth(14)
            self._seats.append(row(mark, name, score, spacing=6))
        seats = (("" if index else tr("Players"), seat) for index, seat in enumerate(self._seats))
        self.setLayout(rows := form((tr("Name"), self.name), *seats))
        self._rows = rows

    def show_table(self, table: EveningTable) -> None:
        self._table, game, scores = table, table.game, battle_scores(table) or table.typed_scores
        self.name.show_text(table.document.layout.title)
        for player, seat in enumerate(self._seats):
            self._rows.setRowVisible(seat, bool(game and player in game.sides))
        for player in game.sides if game else ():
            assert game
            self.players[player].show_text(game.players[player])
            self.players[player].setPlaceholderText(side_name(game.scenario, player))
            score = scores[player] if scores else None
            self.scores[player].show_text("" if score is None else points(score))
            self.scores[player].setEnabled(not battle_scores(table))
            if battle_scores(table):
                set_tip(self.scores[player], tr("From this table's battle."))

    def _rename(self) -> None:
        document = self._table.document
        layout = replace(document.layout, title=self.name.text().strip())
        self._change(tr("rename"), replace(self._table, document=replace(document, layout=layout)))

    def _seat_players(self) -> None:
        assert self._table.game
        names = tuple(self.players[player].text().strip() for player in self._table.game.sides)
        self._change(tr("name the players"), with_players(self._table, names))

    def _score(self, player: Player) -> None:
        table, text = self._table, self.scores[player].text().strip()
        assert table.game
        scores = list(table.typed_scores or [None] * len(table.game.players))
        try:
            scores[player] = parse_score(text, MAX_SCORE) if text else None
        except Refusal as refusal:
            self.scores[player].flag(explain_all(refusal))
        else:
            typed = tuple(scores) if set(scores) != {None} else ()
            self._change(tr("change the score"), replace(table, typed_scores=typed))
