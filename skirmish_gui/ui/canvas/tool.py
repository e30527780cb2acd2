"""The small interface through which the canvas hands input to whatever is in use."""

import math
from collections.abc import Callable, Sequence

import shapely
from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.geometry import turn as turned
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.play.game import Purpose
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.ui.canvas.marks import Mark
from skirmish_gui.ui.widgets.keys import latin_key

TURN_STEP = 15
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
KEY_STEP = 0.25  # inches, for an arrow key
DRAG_PIXELS = 3  # less is a click, which must not snap a piece out of place
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Pointer(Struct, frozen=True):
    at: Point
    pixel: float  # the size of one, in inches
    inside: bool = True  # over the canvas, rather than a panel
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    # In the diorama, what stands up under it:
    upon_piece: int | None = None
    upon_figure: Point | None = None
    level_with: Callable[[Point], Point] | None = None  # where it is at a point's height on a hill

    @property
    def wants_help(self) -> bool:
        """Alt suspends snapping, and all else that the program would do to help."""
        return not self.modifiers & Qt.KeyboardModifier.AltModifier

    def near(self, point: Point, pixels: float = 12) -> bool:
        at = self.level_with(point) if self.level_with else self.at
        return math.dist(at, point) <= pixels * self.pixel

    def offset_from(self, point: Point) -> Point:
        return self.at[0] - point[0], self.at[1] - point[1]

    def pieces_under(self, layout: Layout) -> list[Piece]:
        """From the top down."""
        first, here = self.piece_under(layout), shapely.Point(self.at)
        others = (p for p in reversed(layout.pieces) if p is not first and p.polygon.covers(here))
        return [first, *others] if first else []

    def piece_under(self, layout: Layout) -> Piece | None:
        """The topmost piece here or, so that thin walls can be caught, within a few pixels."""
        if self.upon_piece in layout.by_id:
            return layout.by_id[self.upon_piece]
        (x, y), reach = self.at, 6 * self.pixel
        close = [
            piece
            for piece in reversed(layout.pieces)
            if piece.bounds[0] - reach <= x <= piece.bounds[2] + reach
            and piece.bounds[1] - reach <= y <= piece.bounds[3] + reach
        ]
        here = shapely.Point(x, y)
        nearest = min(close, key=lambda piece: piece.polygon.distance(here), default=None)
        if nearest and nearest.polygon.distance(here) <= reach:
            return nearest
        # A winding piece is carried by a centroid that is not on it, and is sought there again.
        return next((piece for piece in close if self.near(piece.centroid)), None)


class ToolPreview(Struct, frozen=True):
    """What a tool wants on the table. What it leaves out is taken from the open document."""

    marks: Sequence[Mark] = ()
    dragged: Sequence[Piece] = ()  # shown in place of those with their ids
    document: Document | None = None
    caption: Prompt | None = None
    rolls: Sequence[Purpose] | None = None
    finished: Layout | None = None  # in a replay, the table as it will stand at the end
    shows_score: bool = True
    evening: Evening | None = None  # which the presenter shows instead of a table


def _shifted(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)


def arrow_shift(event: QKeyEvent, step: float) -> Point | None:
    """How far an arrow key moves something: one step, or four with Shift."""
    direction, step = _ARROWS.get(event.key()), step * (4 if _shifted(event) else 1)
    return direction and (direction[0] * step, direction[1] * step)


def as_seen(event: QKeyEvent, turn: float) -> QKeyEvent:
    """An arrow key for the table's direction that looks most like it on a turned table."""
    if event.key() not in _ARROWS:
        return event
    wanted = turned(_ARROWS[event.key()], -turn)
    key = min(_ARROWS, key=lambda arrow: math.dist(_ARROWS[arrow], wanted))
    return QKeyEvent(event.type(), key, event.modifiers(), "", event.isAutoRepeat())


def key_turn(event: QKeyEvent) -> float:
    """R turns clockwise and Shift+R back; any other key gives 0."""
    return (latin_key(event) == Qt.Key.Key_R) * (-TURN_STEP if _shifted(event) else TURN_STEP)


class Tool:
    """By itself it only shows the open document. Methods that return True have used the input."""

    arrows_are_directions = True  # and so turn with the view
    moves_pieces = False  # and so keeps the pointer level through a drag, even across a hill

    def show(self) -> ToolPreview:
        return ToolPreview()

    def press(self, pointer: Pointer) -> bool:
        return False

    def move(self, pointer: Pointer) -> None:
        """With a button down or not."""

    def release(self, pointer: Pointer) -> None:
        """After a press that it used, or at the end of a drag from a tray."""

    def double_click(self, pointer: Pointer) -> bool:
        return self.press(pointer)

    def key(self, event: QKeyEvent) -> bool:
        return False

    def turn_held(self, angle: float) -> bool:
        """The wheel turns a piece that is being dragged, instead of zooming."""
        return False

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        """For a right click."""

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def cancel(self) -> bool:
        """Abandon any gesture in progress, changing nothing."""
        return False
