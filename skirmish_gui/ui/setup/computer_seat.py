"""Plays the turns of a seat that the computer has taken, one visible move at a time."""

from itertools import accumulate

from PySide6.QtCore import QObject

from skirmish_gui.analysis.balance.computer_player import computer_turn
from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.model.document import Document
from skirmish_gui.rules.play import play
from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.background import Job
from skirmish_gui.ui.core.history import player_to_move
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.move_animation import MoveAnimation


class ComputerSeat(Tool):
    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace
        self._animation = MoveAnimation(parent, workspace.scene)
        self._animation.finished.connect(self._land)
        self._thinking: Job[list[Document]] | None = None
        self._playing_from: Document | None = None
        self._to_come: list[Document] = []  # the table after each move that is still to show
        self._moved = False

    @property
    def is_to_move(self) -> bool:
        session = self._workspace.session
        return player_to_move(session.document) in session.computer_seats

    @property
    def is_playing(self) -> bool:
        return self._playing_from == self._workspace.document

    def play_turn(self) -> None:
        self.stop()
        self._playing_from = document = self._workspace.document

        def think(_: Progress) -> list[Document]:
            return list(accumulate(computer_turn(document), play, initial=document))[1:]

        self._thinking = Job(self._parent, think).when_done(self._begin)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._animation.clear()
        self._thinking, self._playing_from, self._to_come, self._moved = None, None, [], False

    def _begin(self, to_come: list[Document]) -> None:
        self._to_come = to_come
        self._lift()

    def _lift(self) -> None:
        self._animation.between(self._workspace.document, self._to_come[0])

    def _land(self) -> None:
        session, merge_undo = self._workspace.session, self._moved
        after = self._to_come.pop(0)
        self._playing_from = after if self._to_come else None
        self._moved = True
        session.accept(tr("the computer's turn"), after, merge_undo=merge_undo)
        if self._to_come:
            self._lift()

    def show(self) -> ToolPreview:
        return self._animation.preview()
