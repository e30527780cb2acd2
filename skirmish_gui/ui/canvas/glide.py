"""Shows a change that the program has made as a short movement, so that the eye can follow it."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.piece import Piece

GLIDE_MILLISECONDS = 360
_MOST_MOVING = 12  # More would not keep up with the screen, so they appear like new ones.


class Glide(QObject):
    """Moved pieces slide to their spots. New ones appear in turn, outwards from a point."""

    def __init__(self, parent: QObject, on_step: Callable[[], object]) -> None:
        super().__init__(parent)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(GLIDE_MILLISECONDS)
        self._animation.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._animation.valueChanged.connect(lambda _: on_step())
        self._animation.finished.connect(on_step)
        self._goal: Layout | None = None
        self._moving: list[tuple[Piece, Point]] = []  # each with where it was
        self._appearing: list[int] = []

    def start(self, before: Layout, after: Layout, origin: Point) -> None:
        self._animation.stop()
        self._goal, self._moving, new = after, [], []
        for piece in after.pieces:
            old = before.by_id.get(piece.id)
            if old is None or old.art_seed != piece.art_seed:
                new.append(piece)
            elif old.outline == piece.outline and old.centroid != piece.centroid:
                self._moving.append((piece, old.centroid))
        new += (piece for piece, _ in self._moving[_MOST_MOVING:])
        del self._moving[_MOST_MOVING:]
        new.sort(key=lambda piece: math.dist(piece.centroid, origin))
        self._appearing = [piece.id for piece in new]
        if self._moving or self._appearing:
            self._animation.start()

    def is_running_on(self, layout: Layout) -> bool:
        return layout is self._goal and self._animation.state() == QVariantAnimation.State.Running

    @property
    def hidden(self) -> list[int]:
        shown = math.ceil(self._animation.currentValue() * len(self._appearing))
        return self._appearing[shown:]

    @property
    def moving(self) -> list[Piece]:
        """They have turned already, so that their art is painted only once."""
        left = 1 - self._animation.currentValue()
        return [
            piece.shifted((x - piece.centroid[0]) * left, (y - piece.centroid[1]) * left)
            for piece, (x, y) in self._moving
        ]
