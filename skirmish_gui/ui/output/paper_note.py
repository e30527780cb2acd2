"""A line that says how many sheets of paper top the shelf up, and leads to their kit."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.requests import is_topped_up
from skirmish_gui.text import tr
from skirmish_gui.ui.core.live_result import LiveResult
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import Button, Label, row

if TYPE_CHECKING:
    from skirmish_gui.export.options import Paper

Question = tuple[Sequence[Document], "Paper"]

_REST_MILLISECONDS = 150  # A run of edits is counted once.


def question_about(documents: Sequence[Document], workspace: Workspace) -> Question:
    """Sheets are counted for the paper that was last printed on."""
    from skirmish_gui.ui.output.last_options import last_options

    return documents, last_options(workspace.preferences).paper


def paper_text(question: Question) -> str:
    """It is slow, and any thread may call it."""
    from skirmish_gui.export.kit.sheet_count import top_up_text

    return top_up_text(*question)


class PaperNote(QWidget):
    """The sheets are counted on another thread. After an edit, the last count stays meanwhile."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.label = Label(role="muted")
        self._print = Button(tr("Paper kit…"), self._open_kit, "link")
        self.setLayout(row(self.label, self._print, spacing=4, stretch=self.label))
        self._count = LiveResult[Question, str](
            self, paper_text, self._show_count, _REST_MILLISECONDS
        )
        workspace.session.switched.connect(self.label.clear)
        self.hide()

    def show_for(self, documents: Sequence[Document]) -> None:
        pieces = [piece for each in documents for piece in each.layout.pieces]
        is_shown = bool(pieces) and any(map(is_topped_up, documents))
        self.setVisible(is_shown)
        if is_shown:
            self._print.setVisible(not all(piece.owned for piece in pieces))
            self._count.ask(question_about(documents, self._workspace), at_once=False)
            self._show_count()

    def _show_count(self) -> None:
        if self._count.latest and not self._count.is_stale:
            self.label.setText(self._count.latest[1])

    def _open_kit(self) -> None:
        from skirmish_gui.ui.output.print_dialog import PrintDialog

        PrintDialog(self.window(), self._workspace, "kit").run()
