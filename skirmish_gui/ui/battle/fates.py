"""The menu that marks a figure as killed, fled or captured."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Fate
from skirmish_gui.rules.battle.battle_moves import UpdateForce, battle_of, with_fate
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import fate_name, figure_name
from skirmish_gui.text.words.names import badged_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import add_entry, add_remark

FATES: tuple[Fate, ...] = get_args(Fate)


def fate_choices(
    document: Document, player: Player
) -> Iterator[list[tuple[Fate, Player | None, str]]]:
    """With more than two sides, the fates are offered for each side that could have caused them."""
    enemies = battle_of(document).enemies(player)
    if len(enemies) == 1:
        yield [(fate, None, fate_name(fate)) for fate in FATES]
        return
    for by in enemies:
        text, scorer = tr("{fate}, for {player}"), badged_name(document.game, by)
        yield [(fate, by, text.format(fate=fate_name(fate), player=scorer)) for fate in FATES]


def fill_fates(workspace: Workspace, player: Player, figure: int, menu: QMenu) -> None:
    force = battle_of(workspace.document).forces[player]

    def record(fate: Fate | None, by: Player | None = None) -> None:
        changed = with_fate(battle_of(workspace.document).forces[player], figure, fate, by)
        workspace.attempt(tr("record a loss"), UpdateForce(player, changed))

    add_remark(menu, figure_name(force.figures[figure], figure))
    for choices in fate_choices(workspace.document, player):
        menu.addSeparator()
        for fate, by, text in choices:
            is_so = (force.fates.get(figure), force.lost_to.get(figure)) == (fate, by)
            add_entry(menu, text, partial(record, fate, by), enabled=not is_so)
    if figure in force.fates:
        menu.addSeparator()
        add_entry(menu, tr("Still fighting"), partial(record, None))
