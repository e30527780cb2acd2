"""Draws a river, road or wall, or the outline of a region, click by click."""

import math
from collections.abc import Callable
from random import randrange

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.region import Outline
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS
from skirmish_gui.rules.terrain.region_editing import new_region
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.tool import DELETE_KEYS, ENTER_KEYS, Pointer, Tool, ToolPreview
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.gestures import snap_for
from skirmish_gui.ui.editor.selection import Selection

_EDGE_PIXELS = 12  # a click this near the table's edge means the edge


def clicked_spot(selection: Selection, pointer: Pointer) -> Point:
    table, reach = selection.layout.table, _EDGE_PIXELS * pointer.pixel
    snapped = editing.snapped(table, pointer.at, snap_for(pointer, selection.snap))
    x, y = (
        0.0 if value < reach else side if value > side - reach else value
        for value, side in zip(snapped, (table.width, table.depth), strict=True)
    )
    return x, y


class DrawingTool(Tool):
    least_points = 2

    def __init__(
        self, workspace: Workspace, selection: Selection, done: Callable[[], None]
    ) -> None:
        self._workspace, self._selection, self._done = workspace, selection, done
        self._points: list[Point] = []

    def _area(self, points: list[Point]) -> BaseGeometry:
        raise NotImplementedError

    def _add(self, points: list[Point]) -> None:
        raise NotImplementedError

    def _spot(self, pointer: Pointer) -> Point:
        if len(self._points) > 2 and pointer.near(self._points[0]):
            return self._points[0]
        return clicked_spot(self._selection, pointer)

    def _extended(self, spot: Point) -> list[Point]:
        is_new = not self._points or math.dist(spot, self._points[-1]) >= editing.LEAST_SIZE
        return [*self._points, spot] if is_new else self._points

    def press(self, pointer: Pointer) -> bool:
        self._points = self._extended(self._spot(pointer))
        if len(self._points) > 3 and self._points[0] == self._points[-1]:
            self._finish()
        return True

    def double_click(self, pointer: Pointer) -> bool:
        self._finish()
        return True

    def _finish(self) -> None:
        if len(set(self._points)) >= self.least_points:
            self._done()
            self._add(self._points)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER_KEYS:
            self._finish()
        elif event.key() in DELETE_KEYS:
            self._points = self._points[:-1]
        return event.key() in (*ENTER_KEYS, *DELETE_KEYS)

    def cancel(self) -> bool:
        self._done()
        return True

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def show(self) -> ToolPreview:
        pointer, colour = self._workspace.scene.pointer, self._workspace.theme.accent
        points = self._extended(self._spot(pointer)) if pointer else self._points
        marks: list[Mark] = []
        if len(points) > 1:
            course = LineString(points)
            marks += [
                Overlay(self._area(points), colour, 1.5, 0.25),
                Overlay(course, colour, 1, dashed=True),
            ]
            hint = tr("{length} · double-click to finish").format(
                length=length(course.length, self._workspace.unit)
            )
            marks.append(Bubble(points[-1], hint, colour, drop=22, pixels=11))
        return ToolPreview([*marks, *(Handle(point, colour) for point in points)])


class LineTool(DrawingTool):
    def __init__(
        self,
        workspace: Workspace,
        selection: Selection,
        kind: str,
        width: float,
        done: Callable[[], None],
    ) -> None:
        super().__init__(workspace, selection, done)
        self.kind, self.width = kind, width

    def _piece(self, points: list[Point]) -> Piece:
        return editing.drawn(self.kind, points, self.width, self._selection.layout.table)

    def _area(self, points: list[Point]) -> BaseGeometry:
        return self._piece(points).polygon

    def _add(self, points: list[Point]) -> None:
        piece = replace(self._piece(points), art_seed=randrange(ART_SEEDS))
        self._selection.add(tr("draw a line"), [piece])


class PolygonTool(DrawingTool):
    least_points = 3

    def _area(self, points: list[Point]) -> BaseGeometry:
        return Polygon(points) if points[2:] else LineString(points)

    def _add(self, points: list[Point]) -> None:
        outline = Outline(((tuple(dict.fromkeys(points)),),))
        self._selection.add_marking(tr("add a region"), new_region(self._selection.layout, outline))
