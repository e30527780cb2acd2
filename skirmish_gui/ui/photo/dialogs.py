"""Four clicked corners straighten a picture. It can then be laid on the table."""

import math
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QMimeData, QObject, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QPainter,
    QPixmap,
)
from PySide6.QtWidgets import QLabel, QWidget

from skirmish_gui.drawing.photos import TABLE_PIXELS, clockwise, packed, straightened
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import require_table_sides
from skirmish_gui.model.board.table import Table
from skirmish_gui.text import tr
from skirmish_gui.ui.core.background import with_progress
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.photo.pad import PhotoPad
from skirmish_gui.ui.photo.picture_file import (
    PICTURE_SUFFIXES,
    PictureFault,
    read_picture,
    workable,
)
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Button, Label, column, dropped_file, form, framed, row
from skirmish_gui.ui.widgets.fields import Segments
from skirmish_gui.ui.widgets.keys import latin_key
from skirmish_gui.ui.widgets.length_fields import SizeEntries

_SIDE_WIDTH, _PREVIEW = 270, 200


def _is_paste(event: QKeyEvent) -> bool:
    has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    return has_control and latin_key(event) == Qt.Key.Key_V


class PhotoDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, size: Point) -> None:
        super().__init__(parent, workspace.preferences, title)
        self._workspace = workspace
        self._image = QImage()
        self._turns = 0
        self._corners: list[Point] | None = None
        self.pad = PhotoPad(workspace.theme)
        self.how = Label(role="strong")
        self._preview = QLabel()
        self.pad.drawn.connect(self._follow_pad)
        self.sides = SizeEntries(self.unit, self._show_preview)
        self.sides.show_size(*size, self.unit)
        for field in (self.sides.first, self.sides.second):
            field.installEventFilter(self)
        self._preview.setFixedHeight(_PREVIEW)
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._sources = row(
            Button(tr("Open a picture…"), self._choose), Button(tr("Paste"), self.paste)
        )
        self.setAcceptDrops(True)
        self.resize(1080, 760)

    def _lay_out(self, *parts: QWidget, accept: str) -> None:
        side = framed(column(self._sources, self.how, *parts, self._preview, None))
        side.setFixedWidth(_SIDE_WIDTH)
        self.lay_out(row(self.pad, side, spacing=16), accept=accept)

    def _begin(self, image: QImage) -> None:
        self._image, self._turns = image, 0
        self.pad.show_image(image, QRectF(image.rect()), 4)
        self.problem.say("")
        self._follow_pad()

    def _read(self, source: Path | QMimeData) -> QImage | None:
        """None if the user cancels. Raises Refusal."""
        label = tr("Reading the picture…")
        if isinstance(source, Path):
            return with_progress(self, label, lambda _: read_picture(source))
        if path := dropped_file(source):
            return self._read(path)
        if source.hasImage() and not (image := QImage(source.imageData())).isNull():
            return with_progress(self, label, lambda _: workable(image))
        raise Refusal(Fault(PictureFault.NOTHING_TO_PASTE))

    def take(self, source: Path | QMimeData) -> None:
        with self.showing_refusal():
            if (image := self._read(source)) is not None:
                self._begin(image)

    def _choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES)
        filters = [tr("Pictures") + f" ({patterns})", tr("All files") + " (*)"]
        if path := self.choose_file(tr("Open a picture"), filters):
            self.take(path)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_paste(event):
            self.paste()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In a size field too, Ctrl+V pastes a picture or a file that is on the clipboard."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and _is_paste(event):
            copied = QGuiApplication.clipboard().mimeData()
            if copied and (copied.hasImage() or dropped_file(copied)):
                self.paste()
                return True
        return super().eventFilter(watched, event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def _follow_pad(self) -> None:
        """The sides that look the longer are taken to be so, until the user turns it."""
        was_whole, self._corners = self._corners is not None, clockwise(self.pad.points)
        if self._corners and not was_whole:
            self._turns = int(self._is_crosswise(self._corners))
        self._show_preview()

    def _is_crosswise(self, corners: list[Point]) -> bool:
        a, b, c, d = corners
        looks_wide = math.dist(a, b) + math.dist(c, d) >= math.dist(b, c) + math.dist(d, a)
        try:
            across, down = self.sides.as_typed()
        except Refusal:
            return False
        return across != down and looks_wide != (across > down)

    def _turn(self) -> None:
        self._turns += 1
        self._show_preview()

    def _corners_in_order(self) -> list[Point]:
        """Raises Refusal."""
        if self._corners is None:
            raise Refusal(Fault(PictureFault.CORNERS_NEEDED))
        first = -self._turns % 4
        return self._corners[first:] + self._corners[:first]

    def _straight(self, area: QRectF | None, pixels: int) -> QImage:
        """By default, of the rectangle itself. Raises Refusal."""
        corners, size = self._corners_in_order(), self.sides.as_typed()
        return straightened(self._image, corners, size, area or QRectF(0, 0, *size), pixels)

    def _show_preview(self) -> None:
        try:
            straight = self._straight(None, _PREVIEW)
            with QPainter(straight) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
                painter.fillRect(straight.rect(), QColor(self._workspace.theme.ground))
            self._preview.setPixmap(QPixmap.fromImage(straight))
            self.problem.say("")
        except Refusal:
            self._preview.clear()


class TablePhotoDialog(PhotoDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, table: Table) -> None:
        self.table = table
        super().__init__(
            parent, workspace, tr("A picture of the table"), (table.width, table.depth)
        )
        self.how.setText(tr("Click the four corners of the table, the mat or the diagram."))
        uses = {False: tr("To trace"), True: tr("As the ground")}
        self.is_ground = Segments(uses, table.photo_is_ground)
        size = framed(form((tr("Table"), row(self.sides.first, self.sides.second, spacing=6))))
        buttons = (
            Button(tr("Whole picture"), self._take_whole),
            Button(tr("Turn", "to rotate"), self._turn),
        )
        self._lay_out(size, framed(row(*buttons)), self.is_ground, accept=tr("Lay it on the table"))

    def _take_whole(self) -> None:
        width, height = self._image.width(), self._image.height()
        self.pad.points = [(0, 0), (width, 0), (width, height), (0, height)]
        self.pad.update()
        self._follow_pad()

    def commit(self) -> None:
        width, depth = self.sides.as_typed()
        require_table_sides(width, depth)
        image = self._image
        corners = self._corners_in_order()
        area = QRectF(0, 0, width, depth)
        photo = dialogs.awaited(
            self,
            tr("Straightening the picture…"),
            lambda _: packed(straightened(image, corners, (width, depth), area, TABLE_PIXELS)),
        )
        is_ground = self.is_ground.value()
        self.table = replace(
            self.table, width=width, depth=depth, photo=photo, photo_is_ground=is_ground
        )
