"""Starting the window, keeping it alive through errors, and changing its language."""

import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.system_advice import advice
from skirmish_gui.text import tr
from skirmish_gui.text.words.language import catalogue, resolved, use_language
from skirmish_gui.ui.core.background import stop_all_jobs
from skirmish_gui.ui.core.garbage import collect_garbage_on_a_timer
from skirmish_gui.ui.core.preferences import LANGUAGE, Preferences, Setting
from skirmish_gui.ui.core.session import Session
from skirmish_gui.ui.shell.window import MainWindow


class Program(QObject):
    """Owns the session, which outlives the window when the language changes."""

    def __init__(self, language: str | None = None) -> None:
        super().__init__()
        collect_garbage_on_a_timer()
        self.session, self.preferences = Session(), Preferences()
        use_language(language or self.preferences[LANGUAGE])
        self.window = MainWindow(self.session, self.preferences)
        self.preferences.changed.connect(self._follow_preference)

    def start(self, path: Path | None = None) -> None:
        if path:
            self.window.files.open(path)
        self._show()

    def _show(self) -> None:
        self.window.panels.refresh()
        self.window.show()
        self.window.recovery.offer()

    def _follow_preference(self, setting: Setting[Any]) -> None:
        if setting is LANGUAGE:
            QTimer.singleShot(0, self, self._rebuild)  # once the old window's menu has closed

    def _rebuild(self) -> None:
        use_language(self.preferences[LANGUAGE])
        old, self.window = self.window, MainWindow(self.session, self.preferences)
        self.window.restoreGeometry(old.saveGeometry())
        self.window.panels.show_start(old.panels.start_screen)
        self.window.recovery.keep_copy()
        self.window.show()  # before the old one closes, or the program would end with it
        old.close_without_asking()
        self._show()

    def report_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """The document is a frozen value, so an error in the middle of a gesture cannot harm it."""
        sys.__excepthook__(kind, error, trace)
        details, window = "".join(traceback.format_exception(error)), self.window
        message = tr("Something went wrong inside the program, but your work is kept. {error}")
        message = message.format(error=f"{kind.__name__}: {error}"[:200])
        if message in window.banner.messages:
            return
        copy = {
            tr("Copy the details"): lambda: QGuiApplication.clipboard().setText(details),
            tr("OK"): lambda: None,
        }
        window.banner.show_message(message, copy)
        for mend in (
            window.recovery.keep_copy,
            window.workspace.scene.tool.cancel,
            window.panels.refresh,
        ):
            with suppress(Exception):  # it may be the very thing that failed
                mend()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS hands over a double-clicked file by an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.window.open_when_free(Path(event.file()))
        return False


def qt_arguments() -> list[str]:
    """The style sheet is made for Fusion.

    macOS offers each word of the command line as a file to open, even the program's own path.
    Qt passes over only those that are among its own arguments.
    """
    words = (word for word in sys.orig_argv[1:] if not word.startswith("-"))
    return ["skirmish", "-style", "Fusion", *words]


def run(file: str | None, language: str | None) -> int:
    def advise_instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            words = catalogue(resolved(language or ""))  # there is no application to install it in
            told = advice(
                message, for_window=True, tr=lambda text: words.translate("", text) or text
            )
            print(told, file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(advise_instead_of_aborting)
    application = QApplication(qt_arguments())
    qInstallMessageHandler(None)
    application.setDesktopFileName("skirmish")
    application.setWindowIcon(QIcon(str(resource("icons", "skirmish.svg"))))
    application.aboutToQuit.connect(stop_all_jobs)
    program = Program(language)
    sys.excepthook = program.report_error
    if sys.platform == "darwin":
        application.installEventFilter(program)
    program.start(Path(file) if file else None)
    return application.exec()
