"""Set-up work that may search for seconds, and so runs behind a progress bar with Cancel."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.rules.play import Move, play
from skirmish_gui.text import tr
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.workspace import Workspace

T = TypeVar("T")


def setting_up(parent: QWidget, work: Callable[[], T]) -> T | None:
    """The work's result, or None if the user cancels. The work must touch no widget."""
    return with_progress(parent, tr("Setting up the table…"), lambda _: work())


def attempt_turn(workspace: Workspace, label: str, move: Move, at: Point | None = None) -> None:
    """This is `Workspace.attempt` for a move after which the program may put its own pieces."""
    document = workspace.document
    try:
        after = setting_up(workspace.canvas, lambda: play(document, move))
    except Refusal as refusal:
        workspace.refuse(refusal.faults[0], at)
        return
    if after:
        workspace.session.accept(label, after)
