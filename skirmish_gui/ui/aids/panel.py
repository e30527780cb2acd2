"""Switches the aids on and off, and holds their controls."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from skirmish_gui.ui.aids.fairness import FairnessAid
from skirmish_gui.ui.aids.heat_map import HeatAid
from skirmish_gui.ui.aids.ruler import RulerTool
from skirmish_gui.ui.aids.sight import SightAid, TurnChoice
from skirmish_gui.ui.canvas.marks import Mark
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import column, scrolling

AidName = Literal["ruler", "sight", "heat", "fairness"]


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
        self._turn_holder = QWidget()
        self._turn_holder.setLayout(column(self.turn))
        parts = self._turn_holder, self.sight, self.heat, self.fairness
        self.setLayout(column(scrolling(column(*parts, None, margin=12))))
        for aid in self._aids.values():
            aid.hide()
        self._scene.aids.append(self._marks)

    @property
    def in_use(self) -> bool:
        return not all(aid.isHidden() for aid in self._aids.values())

    def switch(self, name: AidName, on: bool) -> None:
        self._scene.cancel_gesture()
        if name == "ruler":
            self._scene.temporary_tool = RulerTool(self._scene, self.turn.limit) if on else None
        else:
            self._aids[name].setVisible(on)
        self._workspace.canvas.pin_eye = None if self.sight.isHidden() else self.sight.pin_at
        self._turn_holder.setHidden(self.sight.isHidden() and self.heat.isHidden())
        self._scene.refresh()

    def _marks(self) -> list[Mark]:
        self.turn.refresh()
        return [mark for aid in self._aids.values() if not aid.isHidden() for mark in aid.marks()]
