"""Where the game stands, from the roll to the battle."""

from PySide6.QtWidgets import QLayout

from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.text import tr
from skirmish_gui.ui.widgets.basic import CachedPart, Label, row

_ROLL, _TERRAIN, _ZONES, _BATTLE = range(4)
_STEP_OF_PHASE = {Phase.ROLL: _ROLL, Phase.ZONES: _ZONES, Phase.SIDE: _ZONES, Phase.READY: _ZONES}


def _step_of(document: Document) -> int | None:
    if document.game is None or (document.game.is_planned and not document.battle):
        return None
    if document.battle:
        return _BATTLE
    return _STEP_OF_PHASE.get(stage_of(document.game).phase, _TERRAIN)


class Steps(CachedPart):
    def show_step(self, document: Document | None, *, brief: bool) -> None:
        step = _step_of(document) if document else None

        def build() -> QLayout:
            if step is None:
                return row()
            names = tr("Roll"), tr("Terrain"), tr("Zones"), tr("Battle")
            labels = (
                Label(
                    f"{'✓' if index < step else index + 1}  {name}",
                    "this_step" if index == step else "step",
                    wrap=False,
                )
                for index, name in enumerate(names)
                if index == step or not brief
            )
            return row(*labels, spacing=0)

        self.show_for((step, brief), build)
