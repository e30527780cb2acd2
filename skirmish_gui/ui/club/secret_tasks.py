"""The only place where a secret is shown before the reveal."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from skirmish_gui.model.table import PLAYERS, Player
from skirmish_gui.rules.fighting import Amend, Reveal, battle_of
from skirmish_gui.rules.scoring import Task
from skirmish_gui.rules.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.battle import task_text
from skirmish_gui.text.names import player_name
from skirmish_gui.ui import dialogs
from skirmish_gui.ui.fields import Choice
from skirmish_gui.ui.widgets import Button, Label, column, form, restyle, row, tick_box
from skirmish_gui.ui.workspace import Workspace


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
        dice = self._workspace.session.secrets.task_dice
        if self._warned and dice:
            self.task.setText(task_text(Task(dice[self._player])))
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
            tr("change the kind of die"), Amend(self._player, replace(force, real_die=real))
        )

    def refresh(self) -> None:
        real = battle_of(self._workspace.document).forces[self._player].real_die
        self.real_die.setChecked(real)
        self.hold.setEnabled(not real)
        self._hide()


class RevealDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace.preferences, tr("Reveal the secret tasks"))
        self._session, game = workspace.session, game_of(workspace.document)
        faces: dict[int, str] = {0: tr("Choose the die…")} | {
            task.value: f"{task.value}: {task_text(task)}" for task in Task
        }
        forces = battle_of(workspace.document).forces
        self.real_dice = {player: Choice(faces, 0) for player in PLAYERS if forces[player].real_die}
        asking = form(*((player_name(game, player), die) for player, die in self.real_dice.items()))
        self.lay_out(
            Label(tr("Both tasks become public. Undo cannot take that back.")),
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
        rolled = self._session.secrets.task_dice
        assert rolled is not None
        first, second = (
            self.real_dice[who].value() if who in self.real_dice else rolled[who] for who in PLAYERS
        )
        self._session.play_for_good(Reveal((first, second)))
