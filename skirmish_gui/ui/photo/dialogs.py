"""Four clicked corners straighten a picture. It then gives a piece's footprint, or a table."""

import math
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QMimeData, QObject, QPointF, QRectF, Qt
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

from skirmish_gui.drawing.photos import PIECE_PIXELS, TABLE_PIXELS, clockwise, packed, straightened
from skirmish_gui.export.options import PAPER_MM, PAPERS, Paper, default_paper
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import Point, Ring, to_ring
from skirmish_gui.model.basics.limits import MAX_OUTLINE_POINTS
from skirmish_gui.model.basics.units import INCHES_PER_MM, Unit, require_table_sides
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import PLAIN_KIND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by, dimensions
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
from skirmish_gui.ui.widgets.fields import Choice, Segments, SizeEntries
from skirmish_gui.ui.widgets.keys import latin_key

_SIDE_WIDTH, _PREVIEW = 270, 200
_TRACING_PIXELS = 2000
_OVERHANG = 0.15  # of the sheet's longer side, by which a piece may reach past it
_SHEETS: dict[Paper, Point] = {
    paper: (long * INCHES_PER_MM, short * INCHES_PER_MM)
    for paper, (short, long) in PAPER_MM.items()
}
_MATS: tuple[tuple[Point, Unit], ...] = (
    ((450 * INCHES_PER_MM, 300 * INCHES_PER_MM), "cm"),
    ((18, 12), "in"),
    ((24, 18), "in"),
)


def _is_paste(event: QKeyEvent) -> bool:
    has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
    return has_control and latin_key(event) == Qt.Key.Key_V


class _PhotoDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, title: str, size: Point) -> None:
        super().__init__(parent, workspace.preferences, title)
        self._workspace, self._image, self._turns = workspace, QImage(), 0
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


class TablePhotoDialog(_PhotoDialog):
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
        image, corners, area = self._image, self._corners_in_order(), QRectF(0, 0, width, depth)
        photo = with_progress(
            self,
            tr("Straightening the picture…"),
            lambda _: packed(straightened(image, corners, (width, depth), area, TABLE_PIXELS)),
        )
        if photo is None:
            raise dialogs.StayOpen
        is_ground = self.is_ground.value()
        self.table = replace(
            self.table, width=width, depth=depth, photo=photo, photo_is_ground=is_ground
        )


class PiecePhotoDialog(_PhotoDialog):
    """First the sheet's corners are clicked, and then the piece's."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace, tr("A photograph of the piece"), _SHEETS["a4"])
        sheets = {size: PAPERS[paper] for paper, size in _SHEETS.items()}
        sheets |= {
            size: tr("Cutting mat, {size}").format(size=by(*size, unit)) for size, unit in _MATS
        }
        self.sheet = Choice[Point](sheets, _SHEETS[default_paper()])
        self.sheet.activated.connect(self._choose_sheet)
        size = row(self.sides.first, self.sides.second, spacing=6)
        self._known = framed(column(form((tr("It lies on"), self.sheet), (tr("Size"), size))))
        self._turn_button = Button(tr("It looks stretched"), self._turn)
        self._back, self._measured = Button("← " + tr("Back"), self._go_back), Label(role="title")
        self.outline: Ring = ()
        self.photo = ""
        self._lay_out(self._known, self._turn_button, self._measured, self._back, accept=tr("Next"))
        self._choose_sheet()
        self._show_step(tracing=False)

    def _choose_sheet(self) -> None:
        self.sides.show_size(*self.sheet.value(), self.unit)
        self._show_preview()

    def _show_step(self, *, tracing: bool) -> None:
        self._is_tracing = tracing
        for widget in (self._known, self._turn_button, self._preview):
            widget.setHidden(tracing)
        self._back.setVisible(tracing)
        self._measured.say("")
        self.accept_button.setText(tr("Use this piece") if tracing else tr("Next"))
        self.how.setText(
            tr("Click round the piece's base. Drag to move a point; a right click removes it.")
            if tracing
            else tr(
                "Photograph the piece from straight above. Then click the four corners of "
                "what it lies on."
            )
        )

    def _begin(self, image: QImage) -> None:
        self._show_step(tracing=False)
        super()._begin(image)

    def _go_back(self) -> None:
        self.pad.show_image(self._image, QRectF(self._image.rect()), 4)
        self.pad.points = list(self._corners or ())
        self._show_step(tracing=False)

    def _traced(self) -> Piece:
        return Piece(kind=PLAIN_KIND, name=tr("the piece"), outline=tuple(self.pad.points))

    def _follow_pad(self) -> None:
        if not self._is_tracing:
            super()._follow_pad()
        elif not piece_fault(piece := self._traced()):
            self._measured.say(dimensions(piece.footprint, self.unit))

    def commit(self) -> None:
        if not self._is_tracing:
            rim = _OVERHANG * max(size := self.sides.as_typed())
            around = QRectF(0, 0, *size).adjusted(-rim, -rim, rim, rim)
            self.pad.show_image(self._straight(around, _TRACING_PIXELS), around, MAX_OUTLINE_POINTS)
            self._show_step(tracing=True)
            raise dialogs.StayOpen
        if fault := piece_fault(piece := self._traced()):
            raise Refusal(fault)
        left, top, right, bottom = piece.bounds
        bounds = QRectF(QPointF(left, top), QPointF(right, bottom))
        self.photo = packed(self._straight(bounds, PIECE_PIXELS))
        self.outline = to_ring(piece.points - (bounds.center().x(), bounds.center().y()), 3)
