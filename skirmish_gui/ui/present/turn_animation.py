"""Shows turns of a battle by walking its figures along their paths."""

from collections.abc import Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QObject, QVariantAnimation

from skirmish_gui.analysis.example.record import ExampleTurn
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.ui.canvas.scene import Scene

TURN_MILLISECONDS = 1900
_WALKING = 0.75  # of a turn; the rest shows how it ended


def part_way(before: Document, turn: ExampleTurn, share: float) -> Document:
    """The losses and the points come only once everyone has arrived."""
    was, now = battle_of(before), battle_of(turn.document)
    tokens, markers = [dict(force.tokens) for force in now.forces], dict(now.markers)
    for (player, number), path in turn.paths.items():
        at = shapely.LineString(path).interpolate(share, normalized=True)
        (markers if player is None else tokens[player])[number] = at.x, at.y
    forces = tuple(
        replace(force, tokens=own) for force, own in zip(was.forces, tokens, strict=True)
    )
    walking = replace(was, period="fight", turn=now.turn, forces=forces, markers=markers)
    return replace(turn.document, battle=walking)


class TurnAnimation(QVariantAnimation):
    def __init__(self, parent: QObject, scene: Scene) -> None:
        super().__init__(parent)
        self._moments: list[Document] = []
        self._turns: Sequence[ExampleTurn] = ()
        self._wait = 0
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(scene.refresh)
        self.finished.connect(scene.refresh)

    def play(self, start: Document, turns: Sequence[ExampleTurn], wait: int = 0) -> None:
        """After a `wait`, in milliseconds."""
        self.stop()
        self._wait = wait
        self._moments, self._turns = [start, *(turn.document for turn in turns)], turns
        self.setDuration(wait + TURN_MILLISECONDS * len(turns))
        self.start()

    @property
    def document(self) -> Document | None:
        """None unless it is running."""
        if self.state() != QVariantAnimation.State.Running:
            return None
        if self.currentTime() < self._wait:
            return self._moments[0]
        whole, share = divmod(self.currentTime() - self._wait, TURN_MILLISECONDS)
        index = min(whole, len(self._turns) - 1)
        walked = share / (TURN_MILLISECONDS * _WALKING) if index == whole else 1
        turn = self._turns[index]
        return part_way(self._moments[index], turn, walked) if walked < 1 else turn.document
