"""The base of every part of the battle's panel that belongs to one side."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Force
from skirmish_gui.model.play.scenario import MAX_BAND
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.fields import Count


class ForceEditor(QWidget):
    """A part of the panel that shows and changes one player's force."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__()
        self.workspace, self.player = workspace, player

    @property
    def force(self) -> Force:
        return battle_of(self.workspace.document).forces[self.player]

    @property
    def fixed_size(self) -> int | None:
        return game_of(self.workspace.document).scenario.rules_of(self.player).figures

    def amend(self, label: str, **fields: object) -> None:
        if not self.workspace.attempt(
            label, UpdateForce(self.player, replace(self.force, **fields))
        ):
            self.refresh()

    def headcount_field(self) -> Count:
        field = Count(0, MAX_BAND, self.force.headcount, tr("Figures in the band"))
        field.setSpecialValueText("?")
        field.setEnabled(self.fixed_size is None)
        field.valueChanged.connect(lambda count: self.amend(tr("count the band"), headcount=count))
        return field

    def refresh(self) -> None:
        raise NotImplementedError
