"""The tool for planning: select, move, turn, resize, and put down new pieces."""

from functools import lru_cache, partial

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.limits import MAX_PIECES
from skirmish_gui.model.board.region import Outline, Region
from skirmish_gui.model.terrain.kinds import CROSSINGS, GATEWAYS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.region_editing import handles_of, reshaped
from skirmish_gui.rules.terrain.runs import free_ends, run_of
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import extent_text
from skirmish_gui.text.words.lengths import dimensions, number
from skirmish_gui.text.words.names import piece_name, shortened
from skirmish_gui.ui.canvas.handles import handle_marks
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay, Padlock
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    DRAG_PIXELS,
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
from skirmish_gui.ui.editor.markings import (
    Marked,
    Marking,
    covered_by,
    markings,
    moved,
    position_of,
    with_marking,
)
from skirmish_gui.ui.editor.selection import (
    SNAP_STEPS,
    Selection,
)
from skirmish_gui.ui.widgets.basic import add_entry
from skirmish_gui.ui.widgets.keys import latin_key

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_MOST_OFFERED = 8
_MOST_OUTLINED = 30  # more dragged pieces share one box, which keeps the drag smooth


@lru_cache(maxsize=MAX_PIECES)
def _spot_on(piece: Piece) -> Point:
    return middle_of(piece.polygon)


def _next_beneath(picked: Piece, under: list[Piece]) -> Piece | None:
    """A bridge or a gate is meant to lie on something, and hides none of that."""
    if picked.kind in CROSSINGS + GATEWAYS:
        return None
    return under[(under.index(picked) + 1) % len(under)]


class EditTool(Tool):
    moves_pieces = True

    def __init__(self, workspace: Workspace, selection: Selection) -> None:
        self._workspace, self._selection = workspace, selection
        self._gesture: Sliding | Turning | Resizing | None = None
        self._dragged: list[Piece] = []
        self._is_new = False  # the lifted piece has come from the palette
        self._pressed: Point | None = None
        self._moved_to: Point | None = None  # the far corner of a selecting box
        self._remarked: Marked | None = None  # the region, marker or note as it is being dragged
        self._held: Marking | None = None
        self._region_handle: int | None = None
        self._beneath: Piece | None = None  # what a click on the selected piece would pick
        self._wheel = 0.0

    def take_new(self, piece: Piece) -> bool:
        layout = self._selection.layout
        self._selection.select()
        self._dragged = editing.with_new_ids(layout, [piece.centred_on(layout.table.centre)])
        self._gesture, self._is_new = (
            self._sliding(self._dragged, layout.table.centre),
            True,
        )
        return True

    def _sliding(self, pieces: list[Piece], grip: Point) -> Sliding:
        layout = self._selection.layout
        others = layout.without(*(piece.id for piece in pieces))
        joints = free_ends(others.pieces) if any(map(ends_of, pieces)) else []
        return Sliding(pieces, grip, others, joints)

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
        may_resize = len(pieces) == 1 and not pieces[0].keeps_its_shape
        return resize_handles(pieces[0]) if may_resize else {}

    def _marking_at(self, pointer: Pointer) -> Marking | None:
        """Markers and notes lie above the pieces, and regions below them, the smallest on top."""
        layout, here = self._selection.layout, shapely.Point(pointer.at)
        covered = {each: covered_by(layout, each.of(layout)) for each in reversed(markings(layout))}
        found = [each for each, area in covered.items() if area.dwithin(here, 4 * pointer.pixel)]
        if found and found[0].field != "regions":
            return found[0]
        if pointer.piece_under(layout):
            return None
        return min(found, key=lambda each: covered[each].area, default=None)

    def _region_handles(self, marked: Marked | None) -> list[Point]:
        table = self._selection.layout.table
        return handles_of(marked.shape, table) if isinstance(marked, Region) else []

    def _region_handle_at(self, pointer: Pointer) -> int | None:
        handles = enumerate(self._region_handles(self._selection.marked))
        return next((index for index, at in handles if pointer.near(at, 8)), None)

    def _dragged_marking(self, marked: Marked, pointer: Pointer, step: float) -> Marked:
        layout, table = self._selection.layout, self._selection.layout.table
        if isinstance(marked, Region) and self._region_handle is not None:
            at = editing.snapped(table, table.nearest(pointer.at), step)
            return replace(
                marked, shape=reshaped(marked.shape, table, self._region_handle, at, step)
            )
        at = pointer.at
        if isinstance(marked, Region) and not marked.home and self._pressed:
            (x, y), (dx, dy) = position_of(layout, marked), pointer.offset_from(self._pressed)
            at = x + dx, y + dy
        return moved(layout, marked, editing.snapped(table, table.nearest(at), step))

    def press(self, pointer: Pointer) -> bool:
        if self._is_new:
            return True
        selection = self._selection
        self._pressed, self._gesture = pointer.at, self._handle_at(pointer)
        self._region_handle = self._region_handle_at(pointer)
        if self._gesture or self._region_handle is not None:
            return True
        under, adding = pointer.pieces_under(selection.layout), pointer.modifiers & _ADDING
        # A covered piece that was picked can be dragged out from under the others.
        picked = [each for each in under if selection.ids == {each.id} and not adding]
        piece = next(iter(picked + under), None)
        self._beneath = _next_beneath(picked[0], under) if picked else None
        if not adding and (marking := self._marking_at(pointer)):
            selection.select(marking=marking)
        elif piece is None:
            selection.select(selection.ids if adding else ())
        elif adding:
            selection.select(selection.ids ^ {piece.id})
            self._pressed = None
        else:
            if piece.id not in selection.ids:
                selection.select(each.id for each in run_of(piece, selection.layout.pieces))
            self._gesture = self._sliding(selection.pieces, pointer.at)
        return True

    def double_click(self, pointer: Pointer) -> bool:
        selection = self._selection
        is_on_it = selection.marking or selection.ids & {
            p.id for p in pointer.pieces_under(selection.layout)
        }
        if not (selection.points and is_on_it) or pointer.modifiers & _ADDING:
            return self.press(pointer)
        selection.edit_points()
        return False

    def move(self, pointer: Pointer) -> None:
        selection, step = self._selection, snap_for(pointer, self._selection.snap)
        begun = self._is_new or self._dragged or self._moved_to or self._remarked
        if not begun and (self._pressed is None or pointer.near(self._pressed, DRAG_PIXELS)):
            return
        if marked := selection.marked:
            self._remarked = self._dragged_marking(marked, pointer, step)
            self._held = selection.marking
        elif self._gesture is None:
            self._moved_to = pointer.at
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
            self._put_down(helped=pointer.wants_help)
        elif remarked := self._remarked:
            label = tr("move") if self._region_handle is None else tr("resize")
            self.cancel()
            selection.change_marking(label, remarked)
        elif start and end:
            box = shapely.MultiPoint([start, end]).envelope
            caught = {piece.id for piece in layout.pieces if box.intersects(piece.polygon)}
            selection.select(selection.ids | caught)
        elif isinstance(self._gesture, Sliding) and start and self._beneath:
            selection.select([self._beneath.id])
        elif isinstance(self._gesture, Sliding) and start and len(selection.ids) > 1:
            # A click, not a drag of them all, so it means this piece alone.
            selection.select(piece.id for piece in [pointer.piece_under(layout)] if piece)
        self.cancel()

    def _put_down(self, *, helped: bool = True) -> None:
        gesture, dragged, is_new = self._gesture, self._dragged, self._is_new
        self.cancel()
        if is_new:
            self._selection.add(tr("add a piece"), dragged, helped=helped)
        elif gesture:
            layout = self._selection.layout.with_pieces(*dragged)
            self._selection.commit(tr(gesture.label), layout, helped=helped)

    def cancel(self) -> bool:
        active = bool(self._gesture or self._pressed)
        self._gesture, self._dragged, self._is_new = None, [], False
        self._pressed = self._moved_to = self._remarked = self._region_handle = None
        return active

    def turn_held(self, angle: float) -> bool:
        if not (isinstance(self._gesture, Sliding) and self._dragged):
            return False
        # A touchpad's small steps add up to whole ones, so that a piece stays square to the table.
        steps, self._wheel = divmod(self._wheel + angle + TURN_STEP / 2, TURN_STEP)
        self._wheel -= TURN_STEP / 2
        self._dragged = editing.turned(self._dragged, steps * TURN_STEP)
        turn = self._dragged[0].angle - self._gesture.pieces[0].angle
        self._gesture.pieces = editing.turned(self._gesture.pieces, turn)
        self._gesture.is_turned |= bool(steps)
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
        elif control and latin_key(event) == Qt.Key.Key_A:
            selection.select(selection.layout.by_id)
        elif control and latin_key(event) == Qt.Key.Key_D:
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
        marking, under = self._marking_at(pointer), pointer.pieces_under(selection.layout)
        if marking or not under:
            selection.select(marking=marking)
        elif selection.ids.isdisjoint(piece.id for piece in under):
            selection.select([under[0].id])
        for text, action, applies in selection.offers():
            add_entry(menu, text, action, enabled=applies)
        if covered := [piece for piece in under[:_MOST_OFFERED] if piece.id not in selection.ids]:
            menu.addSeparator()
        for piece in covered:
            text = tr("Select: {piece}").format(piece=shortened(piece_name(piece)))
            add_entry(menu, text, partial(selection.select, [piece.id]))

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if self._gesture:
            return shapes.ClosedHandCursor
        if handle := self._handle_at(pointer):
            return shapes.SizeAllCursor if isinstance(handle, Resizing) else shapes.OpenHandCursor
        if self._region_handle_at(pointer) is not None:
            return shapes.SizeAllCursor
        under = self._marking_at(pointer) or pointer.piece_under(self._selection.layout)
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

    def _padlocks(self) -> list[Mark]:
        locked = (piece for piece in self._selection.layout.pieces if piece.locked)
        return [Padlock(_spot_on(piece)) for piece in locked]

    def show(self) -> ToolPreview:
        if self._remarked and self._held != self._selection.marking:  # a key has chosen another
            self.cancel()
        selection, colour = self._selection, self._workspace.theme.accent
        if marking := selection.marking:
            layout, document = selection.layout, self._workspace.document
            marked = self._remarked or marking.of(layout)
            outlined: list[Mark] = [
                Overlay(covered_by(layout, marked).buffer(0.2), colour, dashed=True)
            ]
            outlined += [Handle(at, colour) for at in self._region_handles(marked)]
            if isinstance(self._remarked, Region) and not isinstance(self._remarked.shape, Outline):
                words = extent_text(document, self._remarked, self._workspace.unit)
                outlined.append(Bubble(position_of(layout, marked), words, colour, drop=18))
            shown = replace(document, layout=with_marking(layout, marking, marked))
            return ToolPreview(self._padlocks() + outlined, document=shown)
        pieces = self._dragged or selection.pieces
        marks = self._padlocks() + (self._piece_marks(pieces) if pieces else [])
        if self._pressed and self._moved_to:
            marks.append(
                Overlay(
                    shapely.MultiPoint([self._pressed, self._moved_to]).envelope, colour, 1, 0.1
                )
            )
        return ToolPreview(marks, self._dragged)
