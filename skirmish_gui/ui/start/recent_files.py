"""A recent file as a picture, which is kept so that the next start need not paint it."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy

from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.drawing.table import paint_layout
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.evening import Evening
from skirmish_gui.opening import read_work
from skirmish_gui.storage.files import digest
from skirmish_gui.ui.core.preferences import RECENT, home
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.widgets.basic import ClickableCard, Label, column, restyle, set_tip
from skirmish_gui.ui.widgets.table_picture import table_picture

_SIZE, _RATIO = QSize(176, 92), 2
_MOST_TABLES, _PAUSE_MILLISECONDS = 2, 60


def _kept_picture(path: Path | str) -> Path:
    return home() / "pictures" / f"{digest(os.fsencode(path))[:24]}.png"


def _painted(path: Path) -> QPixmap:
    """A club night shows its first tables. Raises Refusal."""
    work, _ = read_work(path)
    documents = work.documents[:_MOST_TABLES] if isinstance(work, Evening) else [work.document]
    picture = blank_pixmap(_SIZE, _RATIO)
    with QPainter(picture) as painter:
        for index, layout in enumerate(document.layout for document in documents):
            size = QSize(_SIZE.width() // len(documents), _SIZE.height())
            paint = partial(
                paint_layout, layout=layout, theme=replace(LIGHT, tracing=True), names=False
            )
            painter.drawPixmap(
                index * size.width(), 0, table_picture(layout.table, size, _RATIO, paint)
            )
    return picture


class RecentCard(ClickableCard):
    def __init__(self, workspace: Workspace, path: Path, choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self._path, self._preferences = path, workspace.preferences
        self.picture = QLabel()
        name = Label(path.stem, wrap=False)
        self.picture.setFixedHeight(_SIZE.height())
        for label in (self.picture, name):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.picture, name, spacing=2, margin=6))
        self.setAccessibleName(path.stem)
        set_tip(self, str(path))
        restyle(self, role="card")
        with suppress(OSError):
            if (kept := _kept_picture(path)).stat().st_mtime > path.stat().st_mtime:
                self._show(QPixmap(kept))
        if self.picture.pixmap().isNull():
            QTimer.singleShot(_PAUSE_MILLISECONDS, self, self._paint)

    def _show(self, picture: QPixmap) -> None:
        picture.setDevicePixelRatio(_RATIO)
        self.picture.setPixmap(picture)

    def _paint(self) -> None:
        """Whatever is wrong with the file is said when it is opened."""
        with suppress(Refusal, OSError):
            picture = _painted(self._path)
            self._show(picture)
            kept = _kept_picture(self._path)
            kept.parent.mkdir(parents=True, exist_ok=True)
            picture.save(str(kept))
            wanted = set(map(_kept_picture, self._preferences[RECENT]))
            for old in set(kept.parent.iterdir()) - wanted:
                old.unlink()
