"""What is on the table at this moment. The canvas and the presenter both draw it."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from skirmish_gui.drawing.camera import PLAN, Camera
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.theme import LIGHT, Theme
from skirmish_gui.drawing.tokens import figures_of
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import PER_INCH, Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.battle_moves import battlefield
from skirmish_gui.rules.setup.fixed_markers import with_fixed_markers
from skirmish_gui.rules.setup.plans import with_zones_untaken
from skirmish_gui.rules.setup.stage import is_set_up
from skirmish_gui.ui.canvas.glide import Glide
from skirmish_gui.ui.canvas.marks import Bubble, DraggedPiece, Mark, Token
from skirmish_gui.ui.canvas.tool import Pointer, Tool, ToolPreview
from skirmish_gui.ui.core.preferences import GRID, PHOTOS, UNIT, Preferences
from skirmish_gui.ui.core.session import Session

if TYPE_CHECKING:
    from skirmish_gui.drawing.diorama.standing import Diorama

REFUSAL_COLOUR = "#b3261e"
_REFUSAL_MILLISECONDS = 3500
_GRID_STEPS: dict[Unit, float] = {"in": 1, "cm": 5 / PER_INCH["cm"]}


def refusal_bubble(at: Point, text: str) -> Bubble:
    return Bubble(at, f"✗  {text}", REFUSAL_COLOUR, drop=26)


class Scene(QObject):
    changed = Signal()
    camera_moved = Signal()
    camera_rested = Signal()

    def __init__(self, session: Session, preferences: Preferences, theme: Theme) -> None:
        super().__init__()
        self._session, self._preferences = session, preferences
        self.theme = theme
        self.camera = PLAN
        self._dioramas: dict[bool, tuple[object, Diorama]] = {}  # with figures, and without
        self._field: tuple[Document, Layout] | None = None  # kept, since views compare by identity
        self.mode_tool = Tool()
        self.temporary_tool: Tool | None = None  # the ruler, for as long as it is in use
        self.aids: list[Callable[[], Iterable[Mark]]] = []
        self.pointer: Pointer | None = None
        self._suspended = False
        self._refusal: Bubble | None = None
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MILLISECONDS)
        self._refusal_timer.timeout.connect(self._expire_refusal)
        self.glide = Glide(self, self.refresh)
        self.refresh()

    @property
    def tool(self) -> Tool:
        return self.temporary_tool or self.mode_tool

    @property
    def unit(self) -> Unit:
        return self._preferences[UNIT]

    @property
    def grid(self) -> float | None:
        return _GRID_STEPS[self.unit] if self._preferences[GRID] else None

    @property
    def table_theme(self) -> Theme:
        """The window's, in the table's season and with the photographs that are to be seen."""
        is_planning = is_set_up(self.document) and not self.document.battle
        shown = {"photos": self._preferences[PHOTOS], "tracing": is_planning}
        shown["marks_paper"] = not self.document.battle
        return replace(in_season(self.theme, self.layout.table.season), **shown)

    def look_from(self, camera: Camera) -> None:
        """Views show less detail until `camera_rested`, or a short pause."""
        if camera != self.camera:
            self.camera = camera
            self.camera_moved.emit()

    def diorama(self, *, with_figures: bool) -> "Diorama":
        """It is made when a view first asks, and shared by all views."""
        from skirmish_gui.drawing.diorama.standing import Diorama

        earlier = self._dioramas.get(with_figures)
        held, figures = self._in_hand, self.figures if with_figures else ()
        key = id(self.layout), held, figures, self.theme, round(self.camera.squash, 1)
        if earlier is None or earlier[0] != key:
            facts = self.layout, self.theme, figures, self.camera.tilt, held
            earlier = key, Diorama(*facts, earlier[1] if earlier else None)
            self._dioramas[with_figures] = earlier
        return earlier[1]

    def cancel_gesture(self) -> bool:
        """The one routine that aborts a drag, whatever interrupted it."""
        cancelled = self.tool.cancel()
        if cancelled:
            self.refresh()
        return cancelled

    def refuse(self, text: str, at: Point | None = None) -> None:
        """A short sentence beside the pointer, for a few seconds."""
        pointed = self.pointer.at if self.pointer and self.pointer.inside else None
        self._show_briefly(refusal_bubble(at or pointed or self.layout.table.centre, text))

    def confirm(self, text: str) -> None:
        self._show_briefly(Bubble(self.layout.table.centre, f"✓  {text}", LIGHT.ink))

    def _show_briefly(self, bubble: Bubble) -> None:
        self._refusal = bubble
        self._refusal_timer.start()
        self.refresh()

    def clear_refusal(self) -> None:
        self._refusal = None

    def _expire_refusal(self) -> None:
        self.clear_refusal()
        self.refresh()

    def suspend(self) -> None:
        """Hold still while the panels catch up with a document that the tool may not fit."""
        self._suspended = True

    def resume(self, tool: Tool) -> None:
        self.mode_tool, self._suspended = tool, False
        self.refresh()

    def refresh(self) -> None:
        if self._suspended:
            return
        self.preview: ToolPreview = self.mode_tool.show()
        self.document = self.preview.document or self._session.document
        if self._field is None or self._field[0] is not self.document:
            shown = replace(self.document, layout=with_zones_untaken(self.document))
            shown = replace(shown, layout=with_fixed_markers(shown))
            self._field = self.document, battlefield(shown)
        field, dragged = self._field[1], self.preview.dragged
        if self.glide.is_running_on(self.document.layout) and not dragged:
            field, dragged = field.without(*self.glide.hidden), self.glide.moving
        self._in_hand = {piece.id for piece in dragged}
        self.still = tuple(piece for piece in field.pieces if piece.id not in self._in_hand)
        self.layout = field.with_pieces(*dragged) if dragged else field
        self.figures = tuple(figures_of(self.document))
        self.marks: list[Mark] = [
            *map(DraggedPiece, dragged),
            *(mark for aid in self.aids for mark in aid()),
            *(Token(*figure) for figure in self.figures),
            *self.preview.marks,
            *(self.temporary_tool.show().marks if self.temporary_tool else ()),
            *([self._refusal] if self._refusal else ()),
        ]
        self.changed.emit()
