"""The menu that marks a figure as killed, fled or captured."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Fate
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of, with_fate
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import fate_name, figure_name
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import add_entry, pop_up

FATES: tuple[Fate, ...] = get_args(Fate)


def fill_fates(workspace: Workspace, player: Player, figure: int, menu: QMenu) -> None:
    """With more than two sides, each fate is offered for each side that could have caused it."""
    battle = battle_of(workspace.document)
    force, enemies = battle.forces[player], battle.enemies(player)

    def record(fate: Fate | None, by: Player | None = None) -> None:
        changed = with_fate(battle_of(workspace.document).forces[player], figure, fate, by)
        workspace.attempt(tr("record a loss"), UpdateForce(player, changed))

    add_entry(menu, figure_name(force.figures[figure], figure), lambda: None, enabled=False)
    for by in enemies if len(enemies) > 1 else [None]:
        menu.addSeparator()
        for fate in FATES:
            text = fate_name(fate)
            if by is not None:
                scorer = badged_name(workspace.document.game, by)
                text = tr("{fate}, for {player}").format(fate=text, player=scorer)
            is_so = (force.fates.get(figure), force.lost_to.get(figure)) == (fate, by)
            add_entry(menu, text, partial(record, fate, by), enabled=not is_so)
    if figure in force.fates:
        menu.addSeparator()
        add_entry(menu, tr("Still fighting"), partial(record, None))


def offer_fates(workspace: Workspace, player: Player, figure: int, at: QPoint) -> None:
    pop_up(workspace.canvas, at, partial(fill_fates, workspace, player, figure))
