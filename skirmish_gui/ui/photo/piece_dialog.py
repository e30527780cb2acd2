"""Pieces are outlined, one after another, in a photograph that has been straightened."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
)
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.photos import PIECE_PIXELS, packed
from skirmish_gui.export.options import PAPER_MM, PAPERS, Paper, default_paper
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.geometry import Point, Ring, to_ring
from skirmish_gui.model.basics.limits import MAX_OUTLINE_POINTS
from skirmish_gui.model.basics.units import INCHES_PER_MM, Unit
from skirmish_gui.model.terrain.kinds import PLAIN_KIND
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import by, dimensions
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.photo.dialogs import PhotoDialog
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import Button, Label, column, form, framed, row
from skirmish_gui.ui.widgets.fields import Choice, Entry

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


class TracedPiece(NamedTuple):
    name: str  # empty if none was typed
    outline: Ring
    photo: str


class PiecePhotoDialog(PhotoDialog):
    """First the sheet's corners are clicked, and then each piece's."""

    def __init__(self, parent: QWidget, workspace: Workspace, *, several: bool = False) -> None:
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
        self.pieces: list[TracedPiece] = []
        self._takes_several = several
        self.name = Entry(hint=tr("optional"))
        self.name.installEventFilter(self)
        another = Button(tr("Outline another piece"), self._keep_and_go_on)
        self._one_of_several = framed(column(form((tr("Name"), self.name)), another))
        self._kept = Label(role="muted")
        self._kept.hide()
        parts = self._known, self._turn_button, self._measured, self._one_of_several, self._kept
        self._lay_out(*parts, self._back, accept=tr("Next"))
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
        self._one_of_several.setVisible(tracing and self._takes_several)
        self._measured.say("")
        use = tr("Use these pieces") if self.pieces else tr("Use this piece")
        self.accept_button.setText(use if tracing else tr("Next"))
        if tracing:
            how = tr(
                "Click round the piece's base. Drag to move a point; a right click removes it."
            )
        elif self._takes_several:
            how = tr(
                "Photograph one piece or several from straight above. Then click the four corners "
                "of what they lie on."
            )
        else:
            how = tr(
                "Photograph the piece from straight above. Then click the four corners of "
                "what it lies on."
            )
        self.how.setText(how)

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
            size = self.sides.as_typed()
            rim = _OVERHANG * max(size)
            around = QRectF(0, 0, *size).adjusted(-rim, -rim, rim, rim)
            self.pad.show_image(self._straight(around, _TRACING_PIXELS), around, MAX_OUTLINE_POINTS)
            self._show_step(tracing=True)
            raise dialogs.StayOpen
        if self.pad.points or not self.pieces:
            self._keep()

    def reject(self) -> None:
        """The finished pieces can be kept at any step, even halfway round the next."""
        question = tr("The pieces that you outlined are not added yet.")
        answer = dialogs.ask(self, question, tr("Add them"), tr("Don't save")) if self.pieces else 1
        if answer is not None:
            self.done(self.DialogCode.Rejected if answer else self.DialogCode.Accepted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.name.hasFocus():
            self._keep_and_go_on()
        else:
            super().keyPressEvent(event)

    def _keep_and_go_on(self) -> None:
        with self.showing_refusal():
            self._keep()
            self.pad.finish_outline()
            self.name.show_text("")
            self.problem.say("")
            self._kept.say(tr("Outlined so far: {count}").format(count=len(self.pieces)))
            self._show_step(tracing=True)

    def _keep(self) -> None:
        """Raises Refusal."""
        if fault := piece_fault(piece := self._traced()):
            raise Refusal(fault)
        left, top, right, bottom = piece.bounds
        bounds = QRectF(QPointF(left, top), QPointF(right, bottom))
        photo = packed(self._straight(bounds, PIECE_PIXELS))
        outline = to_ring(piece.points - (bounds.center().x(), bounds.center().y()), 3)
        self.pieces.append(TracedPiece(self.name.text().strip(), outline, photo))
