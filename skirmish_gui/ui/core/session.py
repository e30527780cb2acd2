"""The open document, its secrets, and its history."""

from datetime import date
from pathlib import Path
from random import SystemRandom

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from skirmish_gui.model.battle import Secrets
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.game import Dice
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle.battle_moves import Reveal, deploying
from skirmish_gui.rules.battle.scoring import Task, awaits_reveal, roll_secrets
from skirmish_gui.rules.play import Move, evening_with_dice_kept, play, restored
from skirmish_gui.rules.setup.club_night import (
    after_work_on,
    new_table,
    with_game_restored,
    with_own_secrets,
)
from skirmish_gui.rules.setup.new_game import DEFAULT_TABLE, EnterRoll, shapes_the_table
from skirmish_gui.rules.setup.roll_offs import (
    fresh_roll_offs,
    roll_offs_of,
    table_before_roll_offs,
    terrain_is_final,
    with_roll_offs,
)
from skirmish_gui.rules.setup.stage import Phase, game_of, stage_of
from skirmish_gui.storage import Saved
from skirmish_gui.storage.files import KnownFile
from skirmish_gui.storage.layout_file import Work
from skirmish_gui.storage.seen_tasks import SeenTasks
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text import tr
from skirmish_gui.text.evening import table_number
from skirmish_gui.text.names import listing, player_name
from skirmish_gui.ui.core.preferences import home

_NO_TABLE = Saved(Document(Layout(table=DEFAULT_TABLE)))
_MOST_STEPS = 200  # of undo
_MOST_EVENING_STEPS = 50  # each of these may hold whole tables that are on it no more


def player_to_move(document: Document) -> Player | None:
    if document.game is None:
        return None
    if document.battle:
        return deploying(document.game, document.battle)
    stage = stage_of(document.game)
    return None if stage.phase in (Phase.ROLL, Phase.READY) else stage.player


class _Step(QUndoCommand):
    def __init__(
        self, session: "Session", label: str, after: Document, *, merge_undo: bool
    ) -> None:
        super().__init__(label)
        self._session, self.before, self._after = session, session.document, after
        self._merge_undo = merge_undo

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Step) and other._merge_undo and other.text() == self.text():
            self._after = other._after
            return True
        return False

    def undo(self) -> None:
        self._session.document = restored(self.before, self._session.document)

    def redo(self) -> None:
        self._session.document = restored(self._after, self._session.document)


class _EveningStep(QUndoCommand):
    def __init__(self, session: "Session", label: str, after: Evening) -> None:
        super().__init__(label)
        assert session.evening
        self._session, self.before, self._after = session, session.evening, after

    def _go_to(self, evening: Evening) -> None:
        assert self._session.evening
        self._session.evening = evening_with_dice_kept(evening, self._session.evening)

    def undo(self) -> None:
        self._go_to(self.before)

    def redo(self) -> None:
        self._go_to(self._after)


def _evening_undo_warning(earlier: Evening, now: Evening) -> str:
    battles = [table.document.battle for table in earlier.tables]
    lost = (
        table_number(index)
        for index, table in enumerate(now.tables)
        if table.document.battle and table.document.battle not in battles
    )
    if tables := listing(list(lost)):
        return tr("This takes back a battle and its result: {tables}.").format(tables=tables)
    return ""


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
        self.secrets = Secrets()
        self.file: KnownFile | None = None
        self.picture: Path | None = None  # the PNG that the document was opened from
        self.is_open = False
        self.computer_seats: tuple[Player, ...] = ()
        self._table_history, self._evening_history = QUndoStack(self), QUndoStack(self)
        self._table_history.setUndoLimit(_MOST_STEPS)
        self._evening_history.setUndoLimit(_MOST_EVENING_STEPS)
        self._on_disk: Document | Evening | None = self.document
        self._seen_tasks = SeenTasks(UserData(home()).secret_tasks)
        self._roll_offs: dict[frozenset[object], Dice] = {}  # for each table that was final
        self._end_dice: dict[int, int] = {}  # by turn, so that undo cannot roll one again
        self._step_before_reveal: QUndoCommand | None = None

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
        return after_work_on(self.evening.tables[self.open_table], self.document, self.secrets)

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

    def start(self, work: Work, file: KnownFile | None = None, *, unsaved: bool = False) -> None:
        self._evening_history.clear()
        self.picture, self.file, self.is_open = None, file, True
        self.evening, self.open_table = None, None
        if isinstance(work, Evening):
            work = with_own_secrets(work)
            self.evening = replace(work, tables=tuple(map(with_game_restored, work.tables)))
        self._take(work if isinstance(work, Saved) else _NO_TABLE)
        self._on_disk = None if unsaved else self._content
        self.replaced.emit()
        self._announce()

    def _take(self, saved: Saved) -> None:
        self._table_history.clear()
        self._roll_offs.clear()
        self._end_dice.clear()
        self.document, self.secrets = saved.document, saved.secrets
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
        if after != self.evening:
            step = _EveningStep(self, label, after)
            self.evening = after  # or the step would bring back the old dice
            self._evening_history.push(step)

    def change_evening(self, label: str, after: Evening) -> None:
        self._push_evening(label, after)
        self._notify()

    def go_to_table(self, index: int | None) -> None:
        """Of the evening or, with None, back to all of them."""
        evening, left = self.saved, self.open_table
        assert isinstance(evening, Evening) and self.evening
        if left is not None:
            table = with_game_restored(evening.tables[left])
            self._push_evening(tr("change a table"), evening.with_table(left, table))
        opened = None if index is None else self.evening.tables[index]
        self.open_table = index
        self._take(Saved(opened.document, opened.secrets) if opened else _NO_TABLE)
        self._announce()

    def rework_table(self, saved: Saved) -> None:
        """Put something else in place of the evening's open table."""
        evening, index = self.saved, self.open_table
        assert isinstance(evening, Evening) and index is not None
        self._push_evening(tr("change a table"), evening)
        if saved.document.game:  # a new game, which has no result
            table = new_table(saved.document)
            self._push_evening(tr("change a table"), evening.with_table(index, table))
            saved = replace(saved, secrets=table.secrets)
        self._take(saved)
        self._announce()

    def mark_saved(self, file: KnownFile) -> None:
        self.file, self._on_disk = file, self._content
        self.changed.emit()

    def _notify(self) -> None:
        if terrain_is_final(self.document):
            self._roll_offs[table_before_roll_offs(self.document)] = roll_offs_of(self.document)
        self.changed.emit()

    def end_die(self, turn: int) -> int:
        return self._end_dice.setdefault(turn, SystemRandom().randint(1, 6))

    def look_at_task(self, player: Player) -> Task:
        assert self.secrets.task_dice
        task = Task(self.secrets.task_dice[player])
        if player not in self.secrets.seen:
            self.secrets = replace(self.secrets, seen=tuple(sorted((*self.secrets.seen, player))))
            self._seen_tasks.remember(self.document, self.secrets)
            self.changed.emit()
        return task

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
        if terrain_is_final(after) and not terrain_is_final(self.document):
            known = self._roll_offs.get(table_before_roll_offs(after))
            after = with_roll_offs(after, known or fresh_roll_offs(game_of(after)))
            self.document = restored(self.document, after)  # or the step would bring back the old
        if after.battle and not self.document.battle and awaits_reveal(game_of(after)):
            self.secrets = self._seen_tasks.recall(after, self.secrets, new_battle=True)
        if after.battle and after.battle.period == "over" and not after.battle.day:
            after = replace(after, battle=replace(after.battle, day=date.today()))
        self.history.push(_Step(self, label, after, merge_undo=merge_undo))
        self._notify()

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
            self._step_before_reveal = self._last_step
            for_a_rematch = replace(roll_secrets(game_of(self.document)), key=self.secrets.key)
            self._seen_tasks.remember(self.document, for_a_rematch)
        self._notify()

    @property
    def _last_step(self) -> QUndoCommand | None:
        return self.history.command(self.history.index() - 1)

    def undo_warning(self) -> str:
        """What the next undo would go back across, if the players should agree to that."""
        step, now = self._last_step, self.document
        if isinstance(step, _EveningStep) and self.evening:
            return _evening_undo_warning(step.before, self.evening)
        if not isinstance(step, _Step) or now.game is None:
            return ""
        earlier, just_revealed = step.before, step is self._step_before_reveal
        if just_revealed and now.game.revealed and not game_of(earlier).revealed:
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
        if player is None or player in (player_to_move(now), *self.computer_seats):
            return ""
        name = player_name(now.game, player)
        return tr("This goes back into the other turn: {player}.").format(player=name)

    def undo(self) -> None:
        self.history.undo()
        self._notify()

    def redo(self) -> None:
        self.history.redo()
        self._notify()
