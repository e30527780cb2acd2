"""The list of those who are at a club night."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.evening.players import possible_renames, with_names_changed, with_players
from skirmish_gui.storage.pasted.players import read_players
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import isolated
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.evening.seating import with_everyone_seated
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Label


class PlayersDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: Evening) -> None:
        super().__init__(parent, workspace.preferences, tr("Players"))
        self.evening = evening
        self.names = QPlainTextEdit("".join(f"{name}\n" for name in evening.players))
        self.names.setAccessibleName(tr("Players"))
        self.names.setTabChangesFocus(True)
        self.names.moveCursor(self.names.textCursor().MoveOperation.End)
        about = tr(
            "Type or paste a name on each line. Add whoever comes late, and take out whoever "
            "leaves: their results are kept."
        )
        self.lay_out(Label(about), self.names, accept=tr("Seat the players"))
        self.resize(400, 440)
        self.names.setFocus()

    def _is_same_player(self, old: str, new: str) -> bool:
        """Raises StayOpen if the user cancels."""
        if old.casefold() == new.casefold():
            return True
        question = tr("Is “{new}” another player, or the right name for “{old}”?")
        question = question.format(old=isolated(old), new=isolated(new))
        return not dialogs.picks_first(self, question, tr("Another player"), tr("The same player"))

    def commit(self) -> None:
        names = read_players(self.names.toPlainText(), self.evening.players)
        possible = possible_renames(self.evening, names).items()
        renames = {old: new for old, new in possible if self._is_same_player(old, new)}
        evening = with_players(with_names_changed(self.evening, renames), names)
        self.evening = with_everyone_seated(self, evening)
