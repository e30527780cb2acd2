"""Switches the aids on and off, and holds their controls at the foot of the side panel."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.ui.aids.fairness import FairnessAid
from skirmish_gui.ui.aids.heat_map import HeatAid
from skirmish_gui.ui.aids.ruler import RulerTool
from skirmish_gui.ui.aids.sight import SightAid, TurnChoice
from skirmish_gui.ui.canvas.marks import Mark
from skirmish_gui.ui.canvas.scene import refusal_bubble
from skirmish_gui.ui.core.mode import PANEL_MARGIN
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.labels import PieceNames
from skirmish_gui.ui.widgets.basic import column, framed, scrolling

AidName = Literal["names", "ruler", "sight", "heat", "fairness"]

# Fixed, so that the panel above keeps still while the figures change.
_HEIGHTS: dict[AidName, int] = {"sight": 80, "heat": 56, "fairness": 170}
_TURN_HEIGHT, _MOST_HEIGHT = 48, 300


class AidsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._scene = workspace, workspace.scene
        self.turn = TurnChoice(workspace)
        self.sight, self.heat = SightAid(workspace, self.turn), HeatAid(workspace, self.turn)
        self.fairness = FairnessAid(workspace)
        self._aids: dict[AidName, SightAid | HeatAid | FairnessAid] = {
            "heat": self.heat,
            "sight": self.sight,
            "fairness": self.fairness,
        }
        self._shows_names = False
        self._named: tuple[object, list[Mark]] = None, []
        self._turn_holder = QWidget()
        self._turn_holder.setLayout(column(self.turn))
        parts = self._turn_holder, self.sight, self.heat, self.fairness
        self._area = scrolling(column(*parts, None, spacing=4, margin=PANEL_MARGIN - 4))
        self.setLayout(column(framed(column(self._area, margin=1), "footer")))
        for aid in self._aids.values():
            aid.hide()
        self._scene.aids.append(self._marks)

    def switch(self, name: AidName, on: bool) -> None:
        self._scene.cancel_gesture()
        if name == "names":
            self._shows_names = on
        elif name == "ruler":
            self._scene.temporary_tool = RulerTool(self._scene, self.turn.limit) if on else None
        else:
            self._aids[name].setVisible(on)
        self._workspace.canvas.pin_eye = None if self.sight.isHidden() else self.sight.pin_at
        self._turn_holder.setHidden(self.sight.isHidden() and self.heat.isHidden())
        heights = [_HEIGHTS[name] for name, aid in self._aids.items() if not aid.isHidden()]
        turn = 0 if self._turn_holder.isHidden() else _TURN_HEIGHT
        self._area.setFixedHeight(min(_MOST_HEIGHT, sum(heights) + turn + 2 * PANEL_MARGIN))
        self.setVisible(bool(heights))
        self._scene.refresh()

    def _marks(self) -> list[Mark]:
        self.turn.refresh()
        shown = [aid for aid in self._aids.values() if not aid.isHidden()]
        marks = [mark for aid in shown for mark in aid.marks()]
        if refusal := next(filter(None, (aid.live.refusal for aid in shown)), None):
            marks.append(refusal_bubble(self._scene.layout.table.centre, explain_all(refusal)))
        if self._shows_names and self._named[0] != self._scene.still:
            self._named = self._scene.still, [PieceNames.of(self._scene.still)]
        return marks + self._named[1] if self._shows_names else marks
