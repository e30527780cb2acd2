"""The steps of undo, and what to ask before one is taken back."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QUndoCommand

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.battle.battle_moves import deploying
from skirmish_gui.rules.play import evening_with_dice_kept, with_dice_kept
from skirmish_gui.rules.setup.roll_offs import terrain_is_final
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.evening import table_number
from skirmish_gui.text.words.names import listing, player_name

if TYPE_CHECKING:
    from skirmish_gui.ui.core.session import Session


def player_to_move(document: Document) -> Player | None:
    if document.game is None:
        return None
    if document.battle:
        return deploying(document.game, document.battle)
    stage = stage_of(document.game)
    return None if stage.phase in (Phase.ROLL, Phase.READY) else stage.player


class TableStep(QUndoCommand):
    def __init__(
        self, session: "Session", label: str, after: Document, *, merge_undo: bool
    ) -> None:
        super().__init__(label)
        self._session = session
        self._before, self._after = session.document, after
        self._merge_undo = merge_undo
        self.precedes_reveal = False

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, TableStep) and other._merge_undo and other.text() == self.text():
            self._after = other._after
            return True
        return False

    def undo(self) -> None:
        self._after = self._session.document  # with any real dice that were entered since
        self._session.document = with_dice_kept(self._before, self._after)

    def redo(self) -> None:
        self._session.document = with_dice_kept(self._after, self._session.document)

    def warning(self) -> str:
        """Say what undoing this would go back across, if the players should agree to that."""
        earlier, now = self._before, self._session.document
        if not (earlier.game and now.game and earlier.game.seed == now.game.seed):
            return ""
        if self.precedes_reveal and not earlier.game.revealed:
            return tr("This goes back to before the reveal. The secret tasks stay public.")
        if terrain_is_final(now) and not terrain_is_final(earlier) and now.game.dealt:
            return tr(
                "This goes back to the terrain. If that then changes, the roll-offs for zones "
                "and sides are made again."
            )
        was, battle = earlier.battle, now.battle
        if was and was.turn and battle and (was.turn, was.period) != (battle.turn, battle.period):
            return tr("This goes back into turn {turn}.").format(turn=was.turn)
        player = player_to_move(earlier)
        if player is None or player in (player_to_move(now), *self._session.computer_seats):
            return ""
        name = player_name(now.game, player)
        return tr("This goes back into the other turn: {player}.").format(player=name)


class EveningStep(QUndoCommand):
    def __init__(self, session: "Session", label: str, before: Evening, after: Evening) -> None:
        super().__init__(label)
        self._session = session
        self._before, self._after = before, after

    def _go_to(self, evening: Evening) -> None:
        assert self._session.evening
        self._session.evening = evening_with_dice_kept(evening, self._session.evening)

    def undo(self) -> None:
        self._go_to(self._before)

    def redo(self) -> None:
        self._go_to(self._after)

    def warning(self) -> str:
        battles = [table.document.battle for tables in self._before.rounds for table in tables]
        lost = [
            table_number(index)
            for index, table in enumerate(self._after.tables)
            if table.document.battle and table.document.battle not in battles
        ]
        warning = tr("This takes back a battle and its result: {tables}.")
        return warning.format(tables=listing(lost)) if lost else ""
