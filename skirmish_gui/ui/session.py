"""The open document, its secrets, and its history."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from skirmish_gui.model.battle import Secrets
from skirmish_gui.model.document import Document
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Player
from skirmish_gui.rules.dice import TERRAIN_ROLLS
from skirmish_gui.rules.fighting import Reveal, deploying
from skirmish_gui.rules.opening import DEFAULT_TABLE, EnterRoll
from skirmish_gui.rules.play import Move, play, restored
from skirmish_gui.rules.scoring import awaits_reveal, roll_secrets
from skirmish_gui.rules.stage import Phase, stage_of
from skirmish_gui.storage import Saved


def player_to_move(document: Document) -> Player | None:
    if document.game is None:
        return None
    if document.battle:
        return deploying(document.game, document.battle)
    stage = stage_of(document.game)
    return None if stage.phase in (Phase.ROLL, Phase.READY) else stage.player


class _Step(QUndoCommand):
    def __init__(self, session: "Session", label: str, after: Document, *, goes_on: bool) -> None:
        super().__init__(label)
        self._session, self.before, self._after = session, session.document, after
        self._goes_on = goes_on

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Step) and other._goes_on and other.text() == self.text():
            self._after = other._after
            return True
        return False

    def undo(self) -> None:
        self._session.document = restored(self.before, self._session.document)

    def redo(self) -> None:
        self._session.document = restored(self._after, self._session.document)


class Session(QObject):
    changed = Signal()
    replaced = Signal()  # by another document altogether; `changed` follows

    def __init__(self) -> None:
        super().__init__()
        self.document = Document(Layout(table=DEFAULT_TABLE))
        self.secrets = Secrets()
        self.path: Path | None = None
        self.is_open = False
        self.computer_seats: frozenset[Player] = frozenset()
        self.history = QUndoStack(self)
        self._on_disk: Document | None = self.document

    @property
    def saved(self) -> Saved:
        return Saved(self.document, self.secrets)

    @property
    def modified(self) -> bool:
        return self.document != self._on_disk

    def start(
        self,
        saved: Saved,
        path: Path | None = None,
        *,
        unsaved: bool = False,
        computer_seats: frozenset[Player] = frozenset(),
    ) -> None:
        self.history.clear()
        self.document, self.secrets, self.path = saved.document, saved.secrets, path
        self.is_open, self.computer_seats = True, computer_seats
        self._on_disk = None if unsaved else saved.document
        self.replaced.emit()
        self._announce()

    def mark_saved(self, path: Path) -> None:
        self.path, self._on_disk = path, self.document
        self.changed.emit()

    def _announce(self) -> None:
        game = self.document.game
        if game and self.document.battle and awaits_reveal(game) and not self.secrets.task_dice:
            self.secrets = roll_secrets()
        self.changed.emit()

    def play(self, label: str, *moves: Move, goes_on: bool = False) -> None:
        """One gesture, as one step of undo; `goes_on` adds to the last. Raises Refusal."""
        after = self.document
        for move in moves:
            after = play(after, move)
        self.accept(label, after, goes_on=goes_on)

    def accept(self, label: str, after: Document, *, goes_on: bool = False) -> None:
        """Take a document that the rules have made from the present one."""
        if after != self.document:
            self.history.push(_Step(self, label, after, goes_on=goes_on))
            self._announce()

    def play_for_good(self, move: EnterRoll | Reveal) -> None:
        """Dice and the reveal stand outside undo. Raises Refusal."""
        self.document = play(self.document, move)
        if isinstance(move, EnterRoll) and move.purpose in TERRAIN_ROLLS:
            self.history.clear()  # every earlier step rests on the old deal
        else:
            dropping_redo = QUndoCommand()
            dropping_redo.setObsolete(True)
            self.history.push(dropping_redo)
        self._announce()

    def undo_reopens(self) -> Player | None:
        """Whose finished turn the next undo would go back into, if not the present player's."""
        step = self.history.command(self.history.index() - 1)
        earlier = player_to_move(step.before) if isinstance(step, _Step) else None
        return None if earlier == player_to_move(self.document) else earlier

    def undo(self) -> None:
        self.history.undo()
        self._announce()

    def redo(self) -> None:
        self.history.redo()
        self._announce()
