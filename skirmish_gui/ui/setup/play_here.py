"""Starts a game on the table as it stands."""

from PySide6.QtWidgets import QWidget

from skirmish_gui.rules.setup.new_game import game_on
from skirmish_gui.storage import Saved
from skirmish_gui.text import tr
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.setup.game_form import Ask, GameForm
from skirmish_gui.ui.widgets.basic import Label
from skirmish_gui.ui.widgets.dialogs import Dialog


class PlayHereDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, files: Files) -> None:
        super().__init__(parent, workspace.preferences, tr("Play on this table"))
        self._workspace, self._files = workspace, files
        self.form = GameForm(workspace, Ask.PLAYERS)
        about = Label(
            tr("The dice set the conditions, and the game goes straight on to deployment.")
        )
        self.lay_out(about, self.form, accept=tr("Roll the dice"))
        self.setMinimumWidth(420)

    def commit(self) -> None:
        game = game_on(self._workspace.document.layout, self.form.options())
        question = tr("The game is played on a copy of this table. Save the table itself first?")
        saved = Saved(game, computer_seats=self.form.computer_seats())
        self._files.begin(saved, unsaved=True, question=question)
