"""The only place where a secret is shown before the reveal."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle.battle_moves import Reveal, UpdateForce, battle_of
from skirmish_gui.rules.battle.scoring import Task, uses_real_die
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.battle import task_text
from skirmish_gui.text.names import player_name
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import (
    Button,
    Label,
    column,
    form,
    restyle,
    row,
    set_tip,
    tick_box,
)
from skirmish_gui.ui.widgets.fields import Choice


def lost_tasks_note() -> str:
    return tr(
        "This copy of the battle has lost its secret tasks, which a picture never carries. "
        "Each player enters theirs at the reveal."
    )


class SecretTask(QWidget):
    """One player's task, shown only while the button is held."""

    def __init__(self, workspace: Workspace, player: Player) -> None:
        super().__init__()
        self._workspace, self._player = workspace, player
        self._warned = False
        self.task = Label()
        # Its room is kept, and above the button: nobody can scroll to it while holding.
        self.task.setFixedHeight(2 * self.task.fontMetrics().lineSpacing() + 4)
        self.hold = Button(tr("Hold to see your task"))
        self.hold.pressed.connect(self._show)
        self.hold.released.connect(self._hide)
        self.hold.clicked.connect(self._warn)
        self.real_die = tick_box(tr("Real die"), on_click=self._use_real_die)
        self.setLayout(column(self.task, row(self.hold, self.real_die), spacing=4))
        self._hide()

    def _warn(self) -> None:
        if not self._warned:
            warning = tr(
                "The presenter never shows a secret, but a projector that mirrors this screen "
                "does. Make sure that only you can see it, and then hold the button again."
            )
            self._warned = dialogs.ask(self, warning, tr("Only I can see")) == 0

    def _show(self) -> None:
        if self._warned:
            task = self._workspace.session.look_at_task(self._player)
            self.task.setText(task_text(task))
            restyle(self.task, role="strong")

    def _hide(self) -> None:
        self.task.setText(
            tr("Roll a real die, keep it hidden, and enter it at the end.")
            if self.real_die.isChecked()
            else tr("Your secret task shows here while you hold the button.")
        )
        restyle(self.task, role="muted")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self._hide()

    def _use_real_die(self, real: bool) -> None:
        force = battle_of(self._workspace.document).forces[self._player]
        self._workspace.attempt(
            tr("change the kind of die"), UpdateForce(self._player, replace(force, real_die=real))
        )

    def refresh(self) -> None:
        secrets = self._workspace.session.secrets
        real = uses_real_die(battle_of(self._workspace.document), secrets, self._player)
        seen = self._player in secrets.seen
        self.real_die.setChecked(real)
        self.real_die.setEnabled(not seen)
        set_tip(self.real_die, tr("A task that has been seen never changes.") * seen)
        self.hold.setEnabled(not real)
        self._hide()


class RevealDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Reveal the secret tasks"))
        self._session, game = workspace.session, game_of(workspace.document)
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
