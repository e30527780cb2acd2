"""The open document, its secrets, and its history."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from random import SystemRandom

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.play.battle import Secrets
from skirmish_gui.model.play.game import Dice
from skirmish_gui.model.request import DEFAULT_TABLE
from skirmish_gui.rules.battle.battle_moves import Reveal
from skirmish_gui.rules.battle.hidden_markers import has_hidden_markers, is_real, with_marker_draw
from skirmish_gui.rules.battle.scoring import Task, awaits_reveal, roll_secrets
from skirmish_gui.rules.play import Move, play, with_dice_kept
from skirmish_gui.rules.setup.club_night import (
    new_table,
    with_document,
    with_own_secrets,
)
from skirmish_gui.rules.setup.new_game import EnterRoll, fresh_seed, shapes_the_table
from skirmish_gui.rules.setup.roll_offs import (
    fresh_roll_offs,
    roll_offs_of,
    table_before_roll_offs,
    terrain_is_final,
    with_roll_offs,
)
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.storage import Saved
from skirmish_gui.storage.files import KnownFile
from skirmish_gui.storage.layout_file import Work
from skirmish_gui.storage.seen_tasks import SeenTasks
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text import tr
from skirmish_gui.ui.core.history import EveningStep, TableStep
from skirmish_gui.ui.core.preferences import home

_NO_TABLE = Saved(Document(Layout(table=DEFAULT_TABLE)))
_MOST_STEPS = 200  # of undo
_MOST_EVENING_STEPS = 50  # each of these may hold whole tables that are on it no more


def _seed_of(document: Document) -> int | None:
    return document.game.seed if document.game else None


@dataclass
class _KeptDice:
    """What one table has rolled in this sitting, so that undo cannot roll any die again."""

    # For each table that was final.
    roll_offs: dict[frozenset[object], Dice] = field(default_factory=dict)
    end_dice: dict[int, int] = field(default_factory=dict)  # by turn
    seed: int = field(default_factory=fresh_seed)  # for what a plan has left for the night


class Session(QObject):
    """It holds one table, or a club night of which one table may be open."""

    changed = Signal()
    replaced = Signal()  # by other work altogether; `switched` follows
    switched = Signal()  # to another table, or to the evening; `changed` follows

    def __init__(self) -> None:
        super().__init__()
        self.document = _NO_TABLE.document
        self.evening: Evening | None = None
        self.open_table: int | None = None  # of the evening
        self.file: KnownFile | None = None
        self.picture: Path | None = None  # the PNG that the document was opened from
        self.is_open = False
        self.computer_seats: tuple[Player, ...] = ()
        self._table_history, self._evening_history = QUndoStack(self), QUndoStack(self)
        self._table_history.setUndoLimit(_MOST_STEPS)
        self._evening_history.setUndoLimit(_MOST_EVENING_STEPS)
        self._on_disk: Document | Evening | None = self.document
        self._as_offered: Document | None = None
        self._seen_tasks = SeenTasks(UserData(home()).secret_tasks)
        # Undo can bring back an earlier game on this table, so each game's are kept, by its seed.
        self._secrets: dict[int | None, Secrets] = {}
        self._dice = _KeptDice()
        self._dice_by_table: dict[str, _KeptDice] = {}  # by the key of its secrets

    @property
    def seed_for_dice(self) -> int:
        return self._dice.seed

    @property
    def secrets(self) -> Secrets:
        return self._secrets.get(_seed_of(self.document), Secrets())

    @secrets.setter
    def secrets(self, secrets: Secrets) -> None:
        self._secrets[_seed_of(self.document)] = secrets

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def shows_evening(self) -> bool:
        return self.evening is not None and self.open_table is None

    @property
    def history(self) -> QUndoStack:
        return self._evening_history if self.shows_evening else self._table_history

    @property
    def evening_table(self) -> EveningTable | None:
        """The open one, as it now stands."""
        if self.evening is None or self.open_table is None:
            return None
        return with_document(self.evening.tables[self.open_table], self.document, self.secrets)

    @property
    def saved(self) -> Work:
        if self.evening is None:
            return Saved(self.document, self.secrets, self.computer_seats)
        table, index = self.evening_table, self.open_table
        return (
            self.evening.with_table(index, table) if table and index is not None else self.evening
        )

    @property
    def _content(self) -> Document | Evening:
        return work if isinstance(work := self.saved, Evening) else self.document

    @property
    def modified(self) -> bool:
        return self._content != self._on_disk

    @property
    def is_untouched_offer(self) -> bool:
        """Whether it is a table that the program offered, and that nobody has worked on."""
        return self._content == self._as_offered

    def start(self, work: Work, file: KnownFile | None = None, *, unsaved: bool = False) -> None:
        self._evening_history.clear()
        self._dice_by_table.clear()
        self.picture = None
        self.file = file
        self.is_open = True
        self.evening = with_own_secrets(work) if isinstance(work, Evening) else None
        self.open_table = None
        self._take(work if isinstance(work, Saved) else _NO_TABLE)
        self._on_disk = None if unsaved else self._content
        self._as_offered = None
        self.replaced.emit()
        self._announce()

    def start_offer(self, saved: Saved) -> None:
        """Open a table that was just made. Another may take its place without a question."""
        self.start(saved, unsaved=True)
        self._as_offered = saved.document

    def _take(self, saved: Saved) -> None:
        self._table_history.clear()
        self._secrets.clear()
        self._dice = self._dice_by_table.setdefault(saved.secrets.key, _KeptDice())
        self.document = saved.document
        self.secrets = saved.secrets
        self.computer_seats = saved.computer_seats
        if (game := self.document.game) and awaits_reveal(game):
            if self.document.battle:
                self.secrets = self._seen_tasks.recall(
                    self.document, self.secrets, new_battle=False
                )
            elif not self.secrets.task_dice:  # now, so that every save holds the same tasks
                self.secrets = replace(roll_secrets(game), key=self.secrets.key)

    def _announce(self) -> None:
        self.switched.emit()
        self._notify()

    def _push_evening(self, label: str, after: Evening) -> None:
        before, self.evening = self.evening, after  # first, or the step would bring back old dice
        if before and after != before:
            self._evening_history.push(EveningStep(self, label, before, after))

    def change_evening(self, label: str, after: Evening) -> None:
        self._push_evening(label, after)
        self._notify()

    def _record_open_table(self) -> Evening:
        """Make what has happened to it so far a step of the evening's undo."""
        evening = self.saved
        assert isinstance(evening, Evening)
        self._push_evening(tr("change a table"), evening)
        return evening

    def _record_outgoing_game(self) -> None:
        """Let the evening's undo bring it back, unless it was only tried out on this visit."""
        if self.evening and (table := self.evening_table):
            keys = (each.secrets.key for each in self.evening.tables)
            if table.is_played or table.secrets.key in keys:
                self._record_open_table()

    def with_looks_recalled(self, table: EveningTable) -> EveningTable:
        """Players may have looked at their tasks since a battle's file was saved."""
        if not table.document.battle:
            return table
        secrets = self._seen_tasks.recall(table.document, table.secrets, new_battle=False)
        return replace(table, secrets=secrets)

    def go_to_table(self, index: int | None) -> None:
        """Of the evening or, with None, back to all of them."""
        evening = self._record_open_table()
        self._dice_by_table[self.secrets.key] = self._dice
        opened = None if index is None else evening.tables[index]
        self.open_table = index
        self._take(Saved(opened.document, opened.secrets) if opened else _NO_TABLE)
        self._announce()

    def mark_saved(self, file: KnownFile) -> None:
        self.file, self._on_disk = file, self._content
        self.changed.emit()

    def _notify(self) -> None:
        if terrain_is_final(self.document) and not self.document.layout.changed_by_hand:
            table = table_before_roll_offs(self.document)
            self._dice.roll_offs[table] = roll_offs_of(self.document)
        self.changed.emit()

    def end_die(self, turn: int) -> int:
        return self._dice.end_dice.setdefault(turn, SystemRandom().randint(1, 6))

    def look_at_task(self, player: Player) -> Task:
        assert self.secrets.task_dice
        task = Task(self.secrets.task_dice[player])
        if player not in self.secrets.seen:
            self.secrets = replace(self.secrets, seen=tuple(sorted((*self.secrets.seen, player))))
            self._seen_tasks.remember(self.document, self.secrets)
            self.changed.emit()
        return task

    def look_at_marker(self, marker: int) -> bool:
        """Tell whether a hidden marker is real. A battle from a picture has to draw again."""
        self.secrets = with_marker_draw(self.secrets)
        self._seen_tasks.remember(self.document, self.secrets)
        return is_real(self.document, self.secrets, marker)

    def play(self, label: str, *moves: Move, merge_undo: bool = False) -> None:
        """One gesture, as one step of undo; `merge_undo` adds to the last. Raises Refusal."""
        after = self.document
        for move in moves:
            after = play(after, move)
        self.accept(label, after, merge_undo=merge_undo)

    def accept(self, label: str, after: Document, *, merge_undo: bool = False) -> None:
        """Take a document that the rules have made from the present one."""
        if after == self.document:
            return
        if _seed_of(after) != _seed_of(self.document):
            self._record_outgoing_game()
            self._secrets.setdefault(_seed_of(after), new_table(after).secrets)
        elif terrain_is_final(after) and not terrain_is_final(self.document):
            known = self._dice.roll_offs.get(table_before_roll_offs(after))
            after = with_roll_offs(after, known or fresh_roll_offs(game_of(after)))
            # Or the step would bring back the old dice.
            self.document = with_dice_kept(self.document, after)
        if after.battle and not self.document.battle:
            self._settle_secrets(after)
        if after.battle and after.battle.period == "over" and not after.battle.day:
            after = replace(after, battle=replace(after.battle, day=date.today()))
            if self.secrets.marker_draw is not None:  # A rematch draws its own.
                self._seen_tasks.remember(after, replace(self.secrets, marker_draw=None))
        self.history.push(TableStep(self, label, after, merge_undo=merge_undo))
        self._notify()

    def _settle_secrets(self, begun: Document) -> None:
        """A battle begins with whatever secrets were seen in an earlier start of it."""
        game = game_of(begun)
        if awaits_reveal(game) or has_hidden_markers(game):
            self.secrets = self._seen_tasks.recall(begun, self.secrets, new_battle=True)
        if has_hidden_markers(game):
            self.secrets = with_marker_draw(self.secrets)

    def play_without_undo(self, move: EnterRoll | Reveal) -> None:
        """Dice and the reveal stand outside undo. Raises Refusal."""
        self.document = play(self.document, move)
        if isinstance(move, EnterRoll) and shapes_the_table(move.purpose):
            self.history.clear()  # every earlier step rests on the old deal
        else:
            dropping_redo = QUndoCommand()
            dropping_redo.setObsolete(True)
            self.history.push(dropping_redo)
        if isinstance(move, Reveal):
            if isinstance(step := self._last_step, TableStep):
                step.precedes_reveal = True
            for_a_rematch = replace(roll_secrets(game_of(self.document)), key=self.secrets.key)
            self._seen_tasks.remember(self.document, for_a_rematch)
        self._notify()

    @property
    def _last_step(self) -> QUndoCommand | None:
        return self.history.command(self.history.index() - 1)

    def undo_warning(self) -> str:
        step = self._last_step
        return step.warning() if isinstance(step, TableStep | EveningStep) else ""

    def undo(self) -> None:
        self.history.undo()
        self._notify()

    def redo(self) -> None:
        self.history.redo()
        self._notify()
