"""Plays the turns of a seat that the computer has taken, one visible move at a time."""

from PySide6.QtCore import QObject

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import SetupMove
from skirmish_gui.rules.play import play
from skirmish_gui.text import tr
from skirmish_gui.ui.background import Job, Progress
from skirmish_gui.ui.canvas.tool import Showing, Tool
from skirmish_gui.ui.glide import Glide
from skirmish_gui.ui.session import player_to_move
from skirmish_gui.ui.workspace import Workspace


class ComputerSeat(Tool):
    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace
        self._glide = Glide(parent, workspace.scene)
        self._glide.finished.connect(self._land)
        self._thinking: Job[list[SetupMove]] | None = None
        self._playing_from: Document | None = None
        self._moves: list[SetupMove] = []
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

        def think(_: Progress) -> list[SetupMove]:
            from skirmish_gui.analysis.computer import computer_turn

            return list(computer_turn(document))

        self._thinking = Job(self._parent, think).when_done(self._begin)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._glide.clear()
        self._thinking, self._playing_from, self._moves, self._moved = None, None, [], False

    def _begin(self, moves: list[SetupMove]) -> None:
        self._moves = moves
        self._lift()

    def _lift(self) -> None:
        document = self._workspace.document
        self._glide.between(document, play(document, self._moves[0]))

    def _land(self) -> None:
        session, goes_on = self._workspace.session, self._moved
        after = play(session.document, self._moves.pop(0))
        self._playing_from, self._moved = after if self._moves else None, True
        session.accept(tr("the computer's turn"), after, goes_on=goes_on)
        if self._moves:
            self._lift()

    def show(self) -> Showing:
        return self._glide.showing()
