"""Turning hidden markers over, and showing the side that hid them which is real."""

from functools import partial

from PySide6.QtWidgets import QMenu

from skirmish_gui.model.board.table import Player
from skirmish_gui.rules.battle.battle_moves import TurnOver, battle_of
from skirmish_gui.rules.battle.hidden_markers import face_down, hider, is_hidden
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import listing, marker_name
from skirmish_gui.ui.battle.secret_tasks import HeldSecrets
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import (
    Label,
    add_entry,
    column,
    grid,
    heading,
    literal,
    menu_button,
)


def fill_turning(workspace: Workspace, marker: int, menu: QMenu) -> None:
    """Players who use face-down counters of their own say what theirs showed."""

    def turn_over(is_real: bool | None) -> None:
        is_real = workspace.session.look_at_marker(marker) if is_real is None else is_real
        workspace.attempt(tr("turn a marker over"), TurnOver(marker, is_real))

    if marker in face_down(workspace.document):
        add_entry(menu, tr("Turn it over"), partial(turn_over, None))
        menu.addSeparator()
        add_entry(menu, tr("Our own counter was the real one"), partial(turn_over, True))
        add_entry(menu, tr("Our own counter was false"), partial(turn_over, False))


class HiddenMarkers(HeldSecrets):
    def __init__(self, workspace: Workspace) -> None:
        document = workspace.document
        markers = range(len(document.layout.markers))
        self._markers = [each for each in markers if is_hidden(document, each)]
        hiders = {hider(document, each) for each in self._markers}
        knowing = sorted(player for player in hiders if player is not None)
        super().__init__(workspace, knowing, tr("Hold your own button to see which is real."))
        self._found = Label(role="strong")
        self._turn = menu_button(tr("Turn a marker over"), self._fill_markers)
        self._heading = heading(tr("Hidden markers"))
        parts = self._found, self._turn, self.secret, grid(self.holds, 2)
        self.setLayout(column(self._heading, *parts, spacing=4))
        self.secret.setVisible(bool(knowing))

    def _fill_markers(self, menu: QMenu) -> None:
        document = self._workspace.document
        for marker in face_down(document):
            own = menu.addMenu(literal(marker_name(document.layout, marker)))
            fill_turning(self._workspace, marker, own)

    def _real_ones(self, markers: list[int]) -> str:
        names = listing([marker_name(self._workspace.document.layout, each) for each in markers])
        return tr("Real: {markers}.").format(markers=names) if markers else ""

    def secret_of(self, player: Player) -> str:
        document, session = self._workspace.document, self._workspace.session
        own = (each for each in self._markers if hider(document, each) == player)
        return self._real_ones(list(filter(session.look_at_marker, own)))

    def refresh(self) -> None:
        super().refresh()
        battle = battle_of(self._workspace.document)
        self._found.say(
            self._real_ones([each for each in self._markers if battle.turned_over.get(each)])
        )
        self._heading.setVisible(bool(battle.turn or self.holds))
        self._turn.setVisible(bool(battle.turn and face_down(self._workspace.document)))
