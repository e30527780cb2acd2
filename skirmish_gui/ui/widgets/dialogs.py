"""Questions, messages, file choosers and the frame of a dialog."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from skirmish_gui.model.basics.progress import Progress
from skirmish_gui.storage.files import ending_in, unused_path
from skirmish_gui.text import tr
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.preferences import FOLDER, UNIT, Preferences
from skirmish_gui.ui.widgets.banner import Banner
from skirmish_gui.ui.widgets.basic import Button, Part, column, literal, row
from skirmish_gui.ui.widgets.fields import ProblemLine

T = TypeVar("T")
WINDOW_FRAME = QSize(10, 40)


class StayOpen(Exception):
    """The user cancelled a question or a wait, so what asked for it stays as it is."""


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, tr("Skirmish"), text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def tell(parent: QWidget, text: str) -> None:
    box = _box(parent, QMessageBox.Icon.Warning, text)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, question: str, *answers: str) -> int | None:
    """Which answer was picked; None for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    roles = (QMessageBox.ButtonRole.AcceptRole, QMessageBox.ButtonRole.DestructiveRole)
    buttons = [
        box.addButton(literal(text), role) for text, role in zip(answers, roles, strict=False)
    ]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    return next((i for i, button in enumerate(buttons) if button is box.clickedButton()), None)


def confirm(parent: QWidget, question: str, action: str) -> bool:
    return ask(parent, question, action) is not None


def picks_first(parent: QWidget, question: str, first: str, second: str) -> bool:
    """Raises StayOpen if the user cancels."""
    if (answer := ask(parent, question, first, second)) is None:
        raise StayOpen
    return answer == 0


def awaited(parent: QWidget, label: str, work: Callable[[Progress], T]) -> T:
    """Do the work behind a progress bar. Raises StayOpen if the user cancels."""
    if (result := with_progress(parent, label, work)) is None:
        raise StayOpen
    return result


def replace_or_keep_both(parent: QWidget, path: Path, question: str) -> Path | None:
    """Ask where to save: there, or beside it. The question has `{name}` and `{other}` in it."""
    beside = unused_path(path)
    question = question.format(name=path.name, other=beside.name)
    answer = ask(parent, question, tr("Keep both"), tr("Replace it"))
    return None if answer is None else (beside, path)[answer]


def choose_file(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    filters: Sequence[str],
    save_as: str | Path = "",
    other_suffixes: Sequence[str] = (),
) -> Path | None:
    """Ask for a file to open or, given a name with its suffix to start from, to save.

    A name to save under gets that suffix, unless it was typed with one of `other_suffixes`.
    """
    dialog = QFileDialog(parent, title, str(preferences.folder()))
    dialog.setNameFilters(list(filters))
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(str(save_as))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path is None:
        return None
    preferences[FOLDER] = str(path.parent)
    # Qt's own default suffix is left off any name that has a dot in it.
    named = ending_in(path, [Path(save_as).suffix.lower(), *other_suffixes]) if save_as else path
    if named != path and os.path.lexists(named):  # the chooser asked only about the typed name
        question = tr("“{name}” already exists. To keep both, yours is saved as “{other}”.")
        return replace_or_keep_both(parent, named, question)
    return named


class Dialog(QDialog):
    """If `commit` refuses, the dialog stays open with the work in it and says why."""

    def __init__(self, parent: QWidget, preferences: Preferences, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._preferences = preferences
        self.unit = preferences[UNIT]
        self.banner = Banner()
        self.problem = ProblemLine()

    def lay_out(self, *parts: Part, accept: str = "", extras: Sequence[QWidget] = ()) -> None:
        """Without an `accept` text, the only button is Close."""
        standard, box = QDialogButtonBox.StandardButton, QDialogButtonBox()
        box.addButton(standard.Cancel if accept else standard.Close).setAutoDefault(False)
        if accept:
            self.accept_button = Button(accept)
            box.addButton(self.accept_button, QDialogButtonBox.ButtonRole.AcceptRole)
            self.accept_button.setDefault(True)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        buttons = row(*extras, None, box)
        self.setLayout(column(self.banner, *parts, self.problem, buttons, spacing=10, margin=16))

    def commit(self) -> None:
        """Act on what was entered. May raise Refusal, or StayOpen."""

    def unsaved_question(self) -> str:
        """Give the question to ask before closing, if that would lose work."""
        return ""

    def choose_file(
        self,
        title: str,
        filters: Sequence[str],
        save_as: str = "",
        other_suffixes: Sequence[str] = (),
    ) -> Path | None:
        return choose_file(self, self._preferences, title, filters, save_as, other_suffixes)

    def showing_refusal(self) -> AbstractContextManager[None]:
        """A refusal ends the block, and its reason is shown above the buttons."""
        return self.problem.showing_refusal(self.unit)

    def accept(self) -> None:
        self.problem.say("")
        with self.showing_refusal(), suppress(StayOpen):
            self.commit()
            super().accept()
        # A dialog does not grow by itself for a reason that wraps, but squeezes its fields.
        if self.isVisible():
            wanted = min(self.heightForWidth(self.width()), self._room().height())
            self.resize(self.width(), max(self.height(), wanted))

    def _room(self) -> QSize:
        return self.screen().availableSize() - WINDOW_FRAME

    def reject(self) -> None:
        question = self.unsaved_question()
        answer = ask(self, question, tr("Save"), tr("Don't save")) if question else 1
        if answer == 0:
            self.accept()
        elif answer == 1:
            super().reject()

    def run(self) -> bool:
        if self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.resize(self.size().boundedTo(self._room()))
        accepted = bool(self.exec())
        self.deleteLater()
        return accepted
