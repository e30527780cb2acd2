"""Shows a secret to the one player who may see it, and reveals the tasks at the end."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from skirmish_gui.model.board.table import Player
from skirmish_gui.rules.battle.battle_moves import Reveal, UpdateForce, battle_of
from skirmish_gui.rules.battle.scoring import Task, uses_real_die
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.words.names import badged_name, player_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    framed,
    grid,
    heading,
    restyle,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice


def lost_tasks_note() -> str:
    return tr(
        "This copy of the battle has lost its secret tasks, which a picture never carries. "
        "Each player enters theirs at the reveal."
    )


class HeldSecrets(QWidget):
    """A player's secret shows only while their button is held."""

    def __init__(self, workspace: Workspace, players: Iterable[Player], invitation: str) -> None:
        super().__init__()
        self._workspace, self._invitation, self._warned = workspace, invitation, False
        self.secret = Label()
        # Its room is kept, and above the buttons: nobody can scroll to it while holding.
        self.secret.setFixedHeight(2 * self.secret.fontMetrics().lineSpacing() + 4)
        self.holds = []
        for player in players:
            hold = Button(badged_name(workspace.document.game, player))
            hold.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            hold.pressed.connect(partial(self._show, player))
            hold.released.connect(self._hide)
            hold.clicked.connect(self._warn)
            self.holds.append(hold)

    def secret_of(self, player: Player) -> str:
        raise NotImplementedError

    def _warn(self) -> None:
        if not self._warned:
            warning = tr(
                "The presenter never shows a secret, but a projector that mirrors this screen "
                "does. Make sure that only you can see it, and then hold the button again."
            )
            self._warned = dialogs.confirm(self, warning, tr("Only I can see"))

    def _show(self, player: Player) -> None:
        if self._warned:
            self.secret.setText(self.secret_of(player))
            restyle(self.secret, role="strong")

    def _hide(self) -> None:
        self.secret.setText(self._invitation)
        restyle(self.secret, role="muted")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self._hide()

    def refresh(self) -> None:
        self._hide()


class SecretTasks(HeldSecrets):
    def __init__(self, workspace: Workspace) -> None:
        sides = game_of(workspace.document).sides
        super().__init__(workspace, sides, tr("Hold your own button to see your task here."))
        self.real_dice = [
            tick_box(tr("Real die"), on_click=partial(self._use_real_die, player))
            for player in sides
        ]
        seats = (
            framed(column(*seat, spacing=2))
            for seat in zip(self.holds, self.real_dice, strict=True)
        )
        self.setLayout(column(heading(tr("Secret tasks")), self.secret, grid(seats, 2), spacing=4))
        self._hide()

    def secret_of(self, player: Player) -> str:
        return task_text(self._workspace.session.look_at_task(player))

    def _use_real_die(self, player: Player, real: bool) -> None:
        force = battle_of(self._workspace.document).forces[player]
        self._workspace.attempt(
            tr("change the kind of die"), UpdateForce(player, replace(force, real_die=real))
        )

    def refresh(self) -> None:
        secrets, battle = self._workspace.session.secrets, battle_of(self._workspace.document)
        for player, (hold, box) in enumerate(zip(self.holds, self.real_dice, strict=True)):
            real, seen = uses_real_die(battle, secrets, player), player in secrets.seen
            box.setChecked(real)
            box.setEnabled(not seen)
            box.setVisible(real or not battle.turn)
            about = tr("Roll a real die, keep it hidden, and enter it at the end.")
            set_tip(box, tr("A task that has been seen never changes.") if seen else about)
            hold.setEnabled(not real)
        self._hide()


class RevealDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Reveal the secret tasks"))
        self._session = workspace.session
        game = game_of(workspace.document)
        faces: dict[int, str] = {0: tr("Choose the die…")} | {
            task.value: f"{task.value}: {task_text(task)}" for task in Task
        }
        battle, secrets = battle_of(workspace.document), workspace.session.secrets
        self.real_dice = {
            player: Choice(faces, 0)
            for player in game.sides
            if uses_real_die(battle, secrets, player)
        }
        asking = form(*((player_name(game, player), die) for player, die in self.real_dice.items()))
        self.lay_out(
            Label(tr("The tasks become public. Undo cannot take that back.")),
            *([] if secrets.task_dice else [Label(lost_tasks_note())]),
            asking,
            accept=tr("Reveal"),
        )
        self.setMinimumWidth(460)
        for die in self.real_dice.values():
            die.currentIndexChanged.connect(self._allow)
        self._allow()

    def _allow(self) -> None:
        self.accept_button.setEnabled(all(die.value() for die in self.real_dice.values()))

    def commit(self) -> None:
        dice = dict(enumerate(self._session.secrets.task_dice or ()))
        dice |= {player: die.value() for player, die in self.real_dice.items()}
        self._session.play_without_undo(Reveal(tuple(dice[player] for player in sorted(dice))))
