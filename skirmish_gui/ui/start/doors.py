"""The start screen: a door for each of the three jobs, and the recent files as pictures."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.text import tr
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.mode import Mode
from skirmish_gui.ui.core.preferences import RECENT
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.start.recent_files import RecentCard
from skirmish_gui.ui.widgets.basic import (
    Button,
    CachedPart,
    ClickableCard,
    Label,
    column,
    framed,
    grid,
    heading,
    restyle,
    row,
)

SHOWPIECE = "village"  # the example on the first door
_WIDEST, _RECENT_SHOWN = 1400, 6


class _DoorPicture(QWidget):
    """Ready-made, since painting a diorama would hold up the start."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._picture = QPixmap(resource("start", f"{name}.png"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(0, 0, size.width(), size.height())
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(box.toRect(), self._picture)


def _door(
    name: str, title: str, about: str, enter: Callable[[], object], *links: Button
) -> QWidget:
    door = ClickableCard(enter)
    restyle(door, role="card")
    door.setAccessibleName(title)
    words = Label(about, "large")
    words.setMinimumHeight(2 * words.fontMetrics().lineSpacing() + 8)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    parts = _DoorPicture(name), Label(title, "title"), words, row(*links, None, spacing=12)
    door.setLayout(column(*parts, spacing=5, margin=16))
    door.setMaximumHeight(470)
    return door


class Doors(Mode):
    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__(workspace)
        self._files, self._recent = files, CachedPart()
        self._print = Button("", self._print_table, "link")
        self.doors = [
            _door(
                "plan",
                tr("Plan a table"),
                tr("Pick a village, a town or a shrine, or lay out your own. Then print it."),
                self.command("plan"),
                self._print,
                Button(tr("My terrain…"), self.command("collection"), "link"),
            ),
            _door(
                "play",
                tr("Play a scenario"),
                tr(
                    "Roll the dice, place the terrain by turns and keep score, or show how it goes."
                ),
                self.command("play"),
                Button(tr("Write your own…"), self.command("scenario"), "link"),
                Button(tr("The rules"), self.command("rules"), "link"),
            ),
            _door(
                "evening",
                tr("Run a club night"),
                tr("Several tables from one shelf, with their players, pack and results."),
                self.command("club_night"),
                Button(tr("House rules…"), self.command("house_rules"), "link"),
            ),
        ]
        self._back = Button("← " + tr("Back to what is open"), self.command("resume"))
        opening = Button(tr("Open…"), self.command("open"))
        head = row(Label(tr("Skirmish"), "brand", wrap=False), None, self._back, opening)
        content = column(
            None, head, grid(self.doors, 3, 16), self._recent, None, spacing=12, margin=20
        )
        content.setStretch(2, 100)
        page = framed(content)
        page.setMaximumWidth(_WIDEST)
        middle = row(None, page, None, spacing=0)
        middle.setStretch(1, 100)
        self.page = framed(middle)
        # Or, even while it is hidden, it would keep the table from narrowing between two panels.
        self.page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        workspace.centre.addWidget(self.page)

    def _print_table(self) -> None:
        """Print what is open or, for a newcomer who has nothing yet, the table on the door."""
        if self.workspace.session.is_open:
            self.command("resume")()
        else:
            self._files.open_example(SHOWPIECE)
        self.command("print")()

    def enter(self) -> None:
        self._recent.forget()  # the files may have changed
        self.workspace.centre.setCurrentWidget(self.page)

    def press_main_button(self) -> None:
        self.command("play")()

    def refresh(self) -> None:
        workspace = self.workspace
        is_open = workspace.session.is_open
        self._back.setVisible(is_open)
        self._print.setText(tr("Print what is open…") if is_open else tr("Print this table…"))
        recent = workspace.preferences[RECENT]
        self._recent.show_for((recent, workspace.theme), lambda: self._recent_cards(recent))

    def _recent_cards(self, names: tuple[str, ...]) -> QLayout | None:
        paths = [path for path in map(Path, names) if os.access(path, os.R_OK)][:_RECENT_SHOWN]
        cards = [
            RecentCard(self.workspace, path, partial(self._files.open, path)) for path in paths
        ]
        return (
            column(heading(tr("Recent")), grid(cards, _RECENT_SHOWN), spacing=4) if cards else None
        )
