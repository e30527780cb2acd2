"""Drags, adds and removes the points of the selected outline or line."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu
from shapely import LineString

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.region import Region
from skirmish_gui.rules.terrain.point_editing import EditablePoints, piece_through, region_through
from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.tool import (
    DELETE_KEYS,
    DRAG_PIXELS,
    ENTER_KEYS,
    Pointer,
    Tool,
    ToolPreview,
    arrow_shift,
)
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.line_tool import clicked_spot
from skirmish_gui.ui.editor.selection import SNAP_STEPS, Selection
from skirmish_gui.ui.widgets.basic import add_entry

_GRIP_PIXELS = 8
_ROOM_FOR_MIDDLE = 26  # pixels that a side needs, to show the handle that splits it
_MOST_HANDLES = 120  # of more, those nearest the pointer are shown


class PointTool(Tool):
    moves_pieces = True

    def __init__(
        self, workspace: Workspace, selection: Selection, done: Callable[[], None]
    ) -> None:
        self._workspace, self._selection, self._done = workspace, selection, done
        self._chosen: int | None = None
        self._held: EditablePoints | None = None  # as they stood when the drag began
        self._pulled: EditablePoints | None = None
        self._pressed: Point | None = None

    def _corners(self, points: EditablePoints) -> dict[int, Point]:
        """Of a curve's many, only as many as can be told apart."""
        least = _ROOM_FOR_MIDDLE * self._workspace.pixel
        last = points.spots[0]
        shown = {0: last}
        for index, (at, on_curve) in enumerate(zip(points.spots, points.on_curve, strict=True)):
            if not on_curve or index == self._chosen or math.dist(at, last) > least:
                shown[index] = last = at
        return shown

    def _middles(self, points: EditablePoints) -> dict[int, Point]:
        least, path = _ROOM_FOR_MIDDLE * self._workspace.pixel, points.path
        return {n: at for n, at in enumerate(points.middles) if math.dist(*path[n : n + 2]) > least}

    @staticmethod
    def _nearest(spots: dict[int, Point], pointer: Pointer) -> int | None:
        index = min(spots, key=lambda n: math.dist(spots[n], pointer.at), default=None)
        return index if index is not None and pointer.near(spots[index], _GRIP_PIXELS) else None

    def _point_at(self, pointer: Pointer) -> int | None:
        points = self._selection.points
        if points is None:
            return None
        shown = self._nearest(self._corners(points), pointer)
        return self._nearest(dict(enumerate(points.spots)), pointer) if shown is None else shown

    def press(self, pointer: Pointer) -> bool:
        points = self._selection.points
        self._chosen = self._point_at(pointer)
        self._pressed = pointer.at
        if points and self._chosen is not None:
            self._held = points
        elif points and (side := self._nearest(self._middles(points), pointer)) is not None:
            self._chosen = side + 1
            self._held = points.changed(side + 1, side + 1, points.middles[side])
        else:
            self._done()
        return self._held is not None

    def move(self, pointer: Pointer) -> None:
        if self._pressed and not pointer.near(self._pressed, DRAG_PIXELS):
            self._pressed = None
        if self._held and self._chosen is not None and self._pressed is None:
            spot = clicked_spot(self._selection, pointer)
            self._pulled = self._held.pulled(self._chosen, spot)

    def _commit(
        self, points: EditablePoints, *, merge_undo: bool = False, helped: bool = True
    ) -> None:
        selection, label = self._selection, tr("reshape")
        if points == selection.points:
            return
        if isinstance(region := selection.marked, Region):
            selection.change_marking(label, region_through(region, points), merge_undo=merge_undo)
        else:
            table = selection.layout.table
            selection.change(
                label,
                lambda p: piece_through(p, points, table),
                merge_undo=merge_undo,
                helped=helped,
            )

    def release(self, pointer: Pointer) -> None:
        points = self._pulled or self._held
        if self.cancel() and points:
            self._commit(points, helped=pointer.wants_help)

    def _remove(self, index: int) -> None:
        if (points := self._selection.points) and len(points.spots) > points.least:
            self._chosen = None
            self._commit(points.changed(index, index + 1))

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        points, index = self._selection.points, self._point_at(pointer)
        if points and index is not None:
            is_spare = len(points.spots) > points.least
            add_entry(menu, tr("Remove this point"), lambda: self._remove(index), enabled=is_spare)
        add_entry(menu, tr("Done"), self._done)

    def key(self, event: QKeyEvent) -> bool:
        points, index = self._selection.points, self._chosen
        shift = arrow_shift(event, self._selection.snap or SNAP_STEPS[self._workspace.unit][0])
        if points is None or event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self._done()
        elif event.key() == Qt.Key.Key_Space:
            self._chosen = 0 if index is None else (index + 1) % len(points.spots)
        elif index is None or index >= len(points.spots) or self._held:
            return False
        elif event.key() in DELETE_KEYS:
            self._remove(index)
        elif shift:
            x, y = points.spots[index]
            moved = points.pulled(index, (x + shift[0], y + shift[1]))
            self._commit(moved, merge_undo=event.isAutoRepeat())
        return True

    def cancel(self) -> bool:
        held, self._held, self._pulled = self._held, None, None
        return held is not None

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        is_on_point = self._held or self._point_at(pointer) is not None
        return Qt.CursorShape.SizeAllCursor if is_on_point else Qt.CursorShape.ArrowCursor

    def show(self) -> ToolPreview:
        if (points := self._pulled or self._held or self._selection.points) is None:
            return ToolPreview()
        colour, pointer = self._workspace.theme.accent, self._workspace.scene.pointer
        handles = [
            Handle(at, colour, 6.5 if n == self._chosen else 4)
            for n, at in self._corners(points).items()
        ]
        handles += (Handle(at, colour, 5.5, "+") for at in self._middles(points).values())
        if len(handles) > _MOST_HANDLES:
            near = pointer.at if pointer else points.spots[0]
            handles = sorted(handles, key=lambda each: math.dist(each.at, near))[:_MOST_HANDLES]
        how = tr("Drag a point, or a + to add one. Delete removes it. Enter finishes.")
        hint = Bubble(self._selection.layout.table.anchor("north"), how, colour, -8, 11)
        marks: list[Mark] = [Overlay(LineString(points.path), colour), *handles, hint]
        return ToolPreview(marks)
