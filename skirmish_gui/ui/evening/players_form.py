"""The chosen table's name, players and scores."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.units import parse_score
from skirmish_gui.model.board.table import MAX_SIDES, Player
from skirmish_gui.model.evening import MAX_SCORE, EveningTable
from skirmish_gui.rules.setup.club_night import battle_scores
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import points
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.ui.setup.seats import Seats
from skirmish_gui.ui.widgets.basic import form, set_tip
from skirmish_gui.ui.widgets.fields import Entry


class PlayersForm(QWidget):
    def __init__(self, change: Callable[[str, EveningTable], object]) -> None:
        super().__init__()
        self._change = change
        self.name = Entry()
        self.name.entered.connect(self._rename)
        self.scores = [Entry(hint=tr("score"), name=tr("Points scored")) for _ in range(MAX_SIDES)]
        for player, score in enumerate(self.scores):
            score.setFixedWidth(64)
            score.entered.connect(partial(self._score, player))
        self.seats = Seats(self.scores)
        self.seats.renamed.connect(self._seat_players)
        self._rows = form((tr("Name"), self.name), (tr("Players"), self.seats))
        self.setLayout(self._rows)

    def show_table(self, table: EveningTable) -> None:
        self._table = table
        game = table.game
        self.name.show_text(table.document.layout.title)
        self._rows.setRowVisible(self.seats, game is not None)
        if game is None:
            return
        self.seats.show_sides(game.scenario, len(game.sides))
        self.seats.show_names(game.players)
        scores = battle_scores(table) or table.typed_scores
        for player in game.sides:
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
        document = self._table.document
        game = replace(game_of(document), players=self.seats.players())
        table = replace(self._table, document=replace(document, game=game))
        self._change(tr("name the players"), table)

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
