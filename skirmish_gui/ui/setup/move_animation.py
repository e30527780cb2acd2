"""Shows a move by sliding its piece, for the computer player and the replay."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation
from shapely import LineString

from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.tool import ToolPreview
from skirmish_gui.ui.setup.nudge_marks import nudge_marks

MOVE_MILLISECONDS = 550


class MoveAnimation(QVariantAnimation):
    def __init__(self, parent: QObject, scene: Scene) -> None:
        super().__init__(parent)
        self._scene = scene
        self._trip: tuple[Piece | None, Piece, Document] | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.valueChanged.connect(scene.refresh)
        self.finished.connect(scene.refresh)

    @property
    def running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def clear(self) -> None:
        self.stop()
        self._trip = None

    def between(self, before: Document, after: Document) -> None:
        """Start. If no single piece moves, it is only a pause."""
        old = before.layout.by_id
        moved = [piece for piece in after.layout.pieces if old.get(piece.id) != piece]
        self.stop()
        self._trip = (old.get(moved[0].id), moved[0], before) if len(moved) == 1 else None
        self.setDuration(MOVE_MILLISECONDS)
        self.start()

    def preview(self) -> ToolPreview:
        """Once it has landed, a nudge's circle and length stay until `clear`."""
        if self._trip is None:
            return ToolPreview()
        (start, end, before) = self._trip
        scene = self._scene
        # A new piece comes in from the side of the tray.
        origin = start.position if start else (before.layout.table.width + 6, end.position[1])
        at = LineString([origin, end.position]).interpolate(self.currentValue(), normalized=True)
        piece = end.shifted(at.x - end.position[0], at.y - end.position[1])
        marks = nudge_marks(before, start, piece, scene.theme, scene.unit) if start else []
        return ToolPreview(marks, [piece], before) if self.running else ToolPreview(marks)
