"""The losses of a band that has no roster."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import RANKS, Loss
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import loss_text
from skirmish_gui.ui.battle.fates import fate_choices
from skirmish_gui.ui.battle.force_editor import ForceEditor
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    CachedPart,
    Label,
    add_entry,
    column,
    form,
    literal,
    menu_button,
    row,
    sign_button,
)


class Tally(ForceEditor):
    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__(workspace, player)
        self.headcount, self._lines = self.headcount_field(), CachedPart()
        self._size = form((tr("Figures", "in a band"), self.headcount))
        adding = menu_button(tr("Add a loss"), self._fill_losses)
        self.setLayout(column(adding, self._size, self._lines, spacing=4))

    def _fill_losses(self, menu: QMenu) -> None:
        has_tasks = game_of(self.workspace.document).scenario.secret_tasks
        for choices in fate_choices(self.workspace.document, self.player):
            menu.addSeparator()
            for fate, by, text in choices:
                if fate != "captured" or has_tasks:  # Prisoners score only through a task.
                    ranks = menu.addMenu(literal(text))
                    for rank in RANKS:
                        add = partial(self._add, Loss(rank, fate, by))
                        add_entry(ranks, tr("Rank {rank}").format(rank=rank), add)

    def _add(self, loss: Loss) -> None:
        self.amend(tr("record a loss"), tally=(*self.force.tally, loss))

    def _take_back(self, loss: Loss) -> None:
        """The last such entry goes, so that the lines keep their order."""
        latest_first = list(reversed(self.force.tally))
        latest_first.remove(loss)
        self.amend(tr("record a loss"), tally=tuple(reversed(latest_first)))

    def _listed(self) -> QLayout | None:
        game, lines = game_of(self.workspace.document), []
        for loss, count in Counter(self.force.tally).items():
            words = Label(loss_text(game, loss, count), "muted")
            fewer = sign_button("−", tr("One fewer"), partial(self._take_back, loss))
            more = sign_button("+", tr("One more"), partial(self._add, loss))
            lines.append(row(words, fewer, more, spacing=2, stretch=words))
        return column(*lines, spacing=0) if lines else None

    def refresh(self) -> None:
        game, battle = game_of(self.workspace.document), battle_of(self.workspace.document)
        # The size counts only for a band that gave way, and for some secret tasks.
        for_tasks = battle.period == "over" and game.scenario.secret_tasks
        is_needed = battle.ending_of(self.player) or for_tasks or self.force.headcount
        self._size.setRowVisible(self.headcount, bool(is_needed) and not self.fixed_size)
        self.headcount.show_value(self.force.headcount)
        self._lines.show_for(self.force.tally, self._listed)
