"""Shades what cannot be seen from the pointer, or from a pinned point."""

from PySide6.QtWidgets import QWidget

from skirmish_gui.analysis.sight.visibility import visible_region
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.rules.dice import game_length, sight_limit
from skirmish_gui.text import tr
from skirmish_gui.text.play import conditions
from skirmish_gui.ui.aids.ruler import RulerTool
from skirmish_gui.ui.canvas.marks import Handle, Mark, TerrainOverlay
from skirmish_gui.ui.canvas.tool import Pointer
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Button, Label, column, form, heading, set_tip
from skirmish_gui.ui.widgets.fields import Count

_SHADE = "#141a33"
_POINTS_IN_A_FRAME = 4_000


def sight_points(layout: Layout) -> int:
    """The corners that sight has to reckon with, which is what its cost goes by."""
    return sum(
        len(piece.outline) for piece in layout.pieces if layout.traits(piece).sight != "clear"
    )


def shade_from(question: tuple[Layout, Point, float | None]) -> Mark:
    unseen = question[0].table.polygon.difference(visible_region(*question))
    return TerrainOverlay(unseen, _SHADE, 0, 0.5)


class TurnChoice(QWidget):
    """The turn whose weather and light limit sight. In a battle it follows the turn counter."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.turn, self._limit = Count(0, 12, 1, tr("Turn")), Label(role="muted")
        self._battle_turn = 0
        self.turn.setSpecialValueText("–")
        set_tip(
            self.turn, tr("The turn whose weather and light apply. Below 1, only terrain counts.")
        )
        self.turn.valueChanged.connect(self._turn_chosen)
        self.setLayout(column(form((tr("Turn"), self.turn)), self._limit, spacing=2))

    def _turn_chosen(self) -> None:
        self.refresh()
        self._workspace.scene.refresh()

    def limit(self) -> float | None:
        game = self._workspace.scene.document.game
        return sight_limit(game, self.turn.value()) if game and self.turn.value() else None

    def refresh(self) -> None:
        document = self._workspace.scene.document
        turn = document.battle.turn if document.battle else 0
        if turn != self._battle_turn:
            self._battle_turn = turn
            self.turn.show_value(max(turn, 1))
        self.setHidden(document.game is None)
        if document.game:
            self.turn.setMaximum(game_length(document.game))
            limit = conditions.sight_limit(self.limit(), self._workspace.unit)
            self._limit.setText(tr("sight: {limit}").format(limit=limit))


class SightAid(QWidget):
    def __init__(self, workspace: Workspace, turn: TurnChoice) -> None:
        super().__init__()
        self._scene, self._turn = workspace.scene, turn
        self._pinned: Point | None = None
        self.live = LiveResult(self, shade_from, self._scene.refresh)
        self._unpin = Button(tr("Follow the pointer again"), lambda: self._pin(None), "link")
        how = Label(
            tr("What the eye cannot see is shaded. Right-click the table to pin the eye."), "muted"
        )
        self.setLayout(column(heading(tr("Sight")), how, self._unpin, spacing=4))
        self._unpin.hide()

    def _pin(self, at: Point | None) -> None:
        self._pinned = at
        self._unpin.setHidden(at is None)
        self._scene.refresh()

    def pin_at(self, pointer: Pointer) -> None:
        """On the pin itself, it lets go."""
        on_pin = self._pinned is not None and pointer.near(self._pinned)
        self._pin(None if on_pin else self._scene.layout.table.nearest(pointer.at))

    def marks(self) -> list[Mark]:
        layout, pointer = self._scene.layout, self._scene.pointer
        # While a piece is dragged the pointer is inside it, and would see nothing.
        hovering = pointer.at if pointer and not self._scene.preview.dragged else None
        ruler = self._scene.temporary_tool
        eye = (ruler.start if isinstance(ruler, RulerTool) else None) or self._pinned or hovering
        if eye is None or not layout.table.holds(eye):
            return []
        self.live.ask(
            (layout, eye, self._turn.limit()), at_once=sight_points(layout) <= _POINTS_IN_A_FRAME
        )
        shade = [self.live.latest[1]] if self.live.latest else []
        return [*shade, Handle(eye, _SHADE, 7, "●" if eye == self._pinned else "")]
