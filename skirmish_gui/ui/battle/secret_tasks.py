"""The only place where a secret is shown before the reveal."""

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


class SecretTasks(QWidget):
    """A player's task shows only while their button is held."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._warned = workspace, False
        game, self.task = game_of(workspace.document), Label()
        # Its room is kept, and above the buttons: nobody can scroll to it while holding.
        self.task.setFixedHeight(2 * self.task.fontMetrics().lineSpacing() + 4)
        self.holds = [Button(badged_name(game, player)) for player in game.sides]
        self.real_dice = [
            tick_box(tr("Real die"), on_click=partial(self._use_real_die, player))
            for player in game.sides
        ]
        for player, hold in enumerate(self.holds):
            hold.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            hold.pressed.connect(partial(self._show, player))
            hold.released.connect(self._hide)
            hold.clicked.connect(self._warn)
        seats = (
            framed(column(*seat, spacing=2))
            for seat in zip(self.holds, self.real_dice, strict=True)
        )
        self.setLayout(column(heading(tr("Secret tasks")), self.task, grid(seats, 2), spacing=4))
        self._hide()

    def _warn(self) -> None:
        if not self._warned:
            warning = tr(
                "The presenter never shows a secret, but a projector that mirrors this screen "
                "does. Make sure that only you can see it, and then hold the button again."
            )
            self._warned = dialogs.ask(self, warning, tr("Only I can see")) == 0

    def _show(self, player: Player) -> None:
        if self._warned:
            self.task.setText(task_text(self._workspace.session.look_at_task(player)))
            restyle(self.task, role="strong")

    def _hide(self) -> None:
        self.task.setText(tr("Hold your own button to see your task here."))
        restyle(self.task, role="muted")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self._hide()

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
