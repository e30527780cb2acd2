"""The tool of a free layout: select, move, turn, resize, and put down new pieces."""

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.faults import Fault
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.piece import Piece
from skirmish_gui.rules.terrain import editing
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import dimensions, number
from skirmish_gui.ui.canvas.handles import handle_marks
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    ENTER_KEYS,
    TURN_STEP,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
    key_turn,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.distances import edge_distances
from skirmish_gui.ui.editor.gestures import (
    Resizing,
    Sliding,
    Turning,
    resize_frame,
    resize_handles,
    snap_for,
    turn_handle,
)
from skirmish_gui.ui.editor.selection import (
    SNAP_STEPS,
    MarkerOrNote,
    Selection,
    pin_box,
    pins,
    with_pin,
)
from skirmish_gui.ui.widgets.basic import add_entry

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_DRAG_PIXELS = 3  # less is a click, which must not snap a piece out of place
_MOST_OUTLINED = 30  # more dragged pieces share one box, which keeps the drag smooth


class EditTool(Tool):
    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        self._workspace, self._selection = workspace, selection
        self._gesture: Sliding | Turning | Resizing | None = None
        self._dragged: list[Piece] = []
        self._is_new = False  # the lifted piece has come from the palette
        self._pressed: Point | None = None
        self._moved_to: Point | None = None  # for a pin, or the far corner of a selecting box
        self._wheel = 0.0

    def take_new(self, piece: Piece) -> bool:
        layout = self._selection.layout
        self._selection.select()
        self._dragged = editing.with_new_ids(layout, [piece.centred_on(layout.table.centre)])
        self._gesture, self._is_new = (
            Sliding(self._dragged, layout.table.centre, layout.table),
            True,
        )
        return True

    def _handle_at(self, pointer: Pointer) -> Turning | Resizing | None:
        pieces = self._selection.pieces
        if not pieces or any(piece.locked for piece in pieces):
            return None
        if pointer.near(turn_handle(pieces, self._workspace.canvas.viewport)[1]):
            return Turning(pieces, pointer.at)
        handles = self._resize_handles(pieces)
        return next(
            (Resizing(pieces[0], pull) for pull, at in handles.items() if pointer.near(at, 7)), None
        )

    @staticmethod
    def _resize_handles(pieces: list[Piece]) -> dict[tuple[bool, bool], Point]:
        return resize_handles(pieces[0]) if len(pieces) == 1 and not pieces[0].owned else {}

    def _pin_at(self, pointer: Pointer) -> MarkerOrNote | None:
        layout = self._selection.layout
        for pin, (x, y) in reversed(pins(layout).items()):
            if pin_box(layout, pin, (x, y)).dwithin(shapely.Point(pointer.at), 4 * pointer.pixel):
                return pin
        return None

    def press(self, pointer: Pointer) -> bool:
        if self._is_new:
            return True
        selection = self._selection
        self._pressed, self._gesture = pointer.at, self._handle_at(pointer)
        if self._gesture:
            return True
        piece, adding = pointer.piece_under(selection.layout), pointer.modifiers & _ADDING
        if pin := self._pin_at(pointer):
            selection.select(pin=pin)
        elif piece is None:
            selection.select(selection.ids if adding else ())
        elif adding:
            selection.select(selection.ids ^ {piece.id})
            self._pressed = None
        else:
            if piece.id not in selection.ids:
                selection.select([piece.id])
            self._gesture = Sliding(selection.pieces, pointer.at, selection.layout.table)
        return True

    def move(self, pointer: Pointer) -> None:
        selection, step = self._selection, snap_for(pointer, self._selection.snap)
        begun = self._is_new or self._dragged or self._moved_to
        if not begun and (self._pressed is None or pointer.near(self._pressed, _DRAG_PIXELS)):
            return
        if self._gesture is None:
            table = selection.layout.table
            on_table = table.nearest(pointer.at)
            self._moved_to = editing.snapped(table, on_table, step) if selection.pin else pointer.at
        elif locked := next((piece for piece in selection.pieces if piece.locked), None):
            self.cancel()
            self._workspace.refuse(Fault(editing.EditRule.LOCKED, piece=locked))
        else:
            self._dragged = (
                self._gesture.to(pointer, step) if pointer.inside or not self._is_new else []
            )

    def release(self, pointer: Pointer) -> None:
        selection, layout = self._selection, self._selection.layout
        start, end = self._pressed, self._moved_to
        if self._dragged:
            self._put_down()
        elif end and (pin := selection.pin):
            self.cancel()
            selection.commit(tr("move"), with_pin(layout, pin, end))
        elif start and end:
            box = shapely.MultiPoint([start, end]).envelope
            caught = {piece.id for piece in layout.pieces if box.intersects(piece.polygon)}
            selection.select(selection.ids | caught)
        elif isinstance(self._gesture, Sliding) and start and len(selection.ids) > 1:
            # A click, not a drag of them all, so it means this piece alone.
            selection.select(piece.id for piece in [pointer.piece_under(layout)] if piece)
        self.cancel()

    def _put_down(self) -> None:
        gesture, dragged, is_new = self._gesture, self._dragged, self._is_new
        self.cancel()
        if is_new:
            self._selection.add(tr("add a piece"), dragged)
        elif gesture:
            self._selection.commit(tr(gesture.label), self._selection.layout.with_pieces(*dragged))

    def cancel(self) -> bool:
        active = bool(self._gesture or self._pressed)
        self._gesture, self._dragged, self._is_new = None, [], False
        self._pressed = self._moved_to = None
        return active

    def turn_held(self, angle: float) -> bool:
        if not (isinstance(self._gesture, Sliding) and self._dragged):
            return False
        # A touchpad's small steps add up to whole ones, so that a piece stays square to the table.
        steps, self._wheel = divmod(self._wheel + angle + TURN_STEP / 2, TURN_STEP)
        self._wheel -= TURN_STEP / 2
        self._dragged = editing.turned(self._dragged, steps * TURN_STEP)
        self._gesture.pieces = editing.turned(self._gesture.pieces, steps * TURN_STEP)
        return True

    def key(self, event: QKeyEvent) -> bool:
        selection, again = self._selection, event.isAutoRepeat()
        shift = arrow_shift(event, selection.snap or SNAP_STEPS[self._workspace.unit][0])
        angle, control = key_turn(event), event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self._gesture:
            if shift:
                self._dragged = [piece.shifted(*shift) for piece in self._dragged]
            elif event.key() in ENTER_KEYS and self._dragged:
                self._put_down()
            elif angle:
                self.turn_held(angle)
        elif shift:
            selection.shift(*shift, merge_undo=again)
        elif angle:
            selection.turn(angle, merge_undo=again)
        elif event.key() in DELETE_KEYS:
            selection.delete()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            selection.select(selection.layout.by_id)
        elif control and event.key() in (Qt.Key.Key_D, ord("В")):
            selection.duplicate()
        elif event.key() == Qt.Key.Key_Escape:
            selection.select()
        elif event.key() == Qt.Key.Key_Space:
            selection.select_next()
        else:
            return False
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        selection = self._selection
        pin, piece = self._pin_at(pointer), pointer.piece_under(selection.layout)
        if pin or piece is None:
            selection.select(pin=pin)
        elif piece.id not in selection.ids:
            selection.select([piece.id])
        for text, action, applies in selection.offers():
            add_entry(menu, text, action, enabled=applies)

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if self._gesture:
            return shapes.ClosedHandCursor
        if handle := self._handle_at(pointer):
            return shapes.SizeAllCursor if isinstance(handle, Resizing) else shapes.OpenHandCursor
        under = self._pin_at(pointer) or pointer.piece_under(self._selection.layout)
        return shapes.OpenHandCursor if under else shapes.ArrowCursor

    def _piece_marks(self, pieces: list[Piece]) -> list[Mark]:
        workspace, colour, first = self._workspace, self._workspace.theme.accent, pieces[0]
        marks: list[Mark] = (
            [Overlay(shapely.box(*editing.extent(pieces)), colour)]
            if len(self._dragged) > _MOST_OUTLINED
            else [Overlay(piece.polygon, colour, dashed=piece.locked) for piece in pieces]
        )
        at_rest = not (self._dragged or any(piece.locked for piece in pieces))
        stalk = turn_handle(pieces, workspace.canvas.viewport) if at_rest else None
        if isinstance(self._gesture, Resizing):
            marks.append(
                Bubble(first.centroid, dimensions(first.footprint, workspace.unit), colour)
            )
        elif isinstance(self._gesture, Turning) and len(pieces) == 1:
            marks.append(Bubble(first.centroid, f"{number(first.angle)}°", colour))
        else:
            table, knob = self._selection.layout.table, stalk[1] if stalk else None
            marks += edge_distances(table, pieces, colour, workspace.unit, knob, workspace.pixel)
        if stalk:
            if handles := self._resize_handles(pieces):
                marks.append(Overlay(resize_frame(first), colour, 1, opacity=0.5))
            marks += [
                *handle_marks(stalk, colour),
                *(Handle(at, colour) for at in handles.values()),
            ]
        return marks

    def show(self) -> ToolPreview:
        selection, colour = self._selection, self._workspace.theme.accent
        if pin := selection.pin:
            at, document = self._moved_to or pins(selection.layout)[pin], self._workspace.document
            moved = replace(document, layout=with_pin(selection.layout, pin, at))
            return ToolPreview(
                [Overlay(pin_box(selection.layout, pin, at).buffer(0.2), colour, dashed=True)],
                document=moved,
            )
        pieces = self._dragged or selection.pieces
        marks = self._piece_marks(pieces) if pieces else []
        if self._pressed and self._moved_to:
            marks.append(
                Overlay(
                    shapely.MultiPoint([self._pressed, self._moved_to]).envelope, colour, 1, 0.1
                )
            )
        return ToolPreview(marks, self._dragged)
