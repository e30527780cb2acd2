"""Draws a river, road or wall, or the outline of a region, by dragging or click by click."""

import math
from collections.abc import Callable
from random import randrange

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from shapely import LineString, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.region import Outline
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import WALLS
from skirmish_gui.places.edits.owned_strokes import Stroke, owned_stroke
from skirmish_gui.places.edits.strokes import bends_of, drawn_stroke
from skirmish_gui.places.site import length_unit
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS
from skirmish_gui.rules.terrain.region_editing import new_region
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import dotted
from skirmish_gui.ui.canvas.marks import Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.tool import DELETE_KEYS, ENTER_KEYS, Pointer, Tool, ToolPreview
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.editor.gestures import snap_for
from skirmish_gui.ui.editor.lacks import lacks_here
from skirmish_gui.ui.editor.selection import Selection

_STROKE_PIXELS, _TRAIL_PIXELS = 14, 4  # to begin a dragged stroke, and between its points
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
        self._trail: list[Point] = []  # of a drag from the first point
        self._is_helped = True

    def _preview(self, points: list[Point]) -> tuple[BaseGeometry, str]:
        """Gives the ground that it would cover, and any remark about that."""
        raise NotImplementedError

    def _bends(self, trail: list[Point]) -> list[Point]:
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
        self._trail = [] if self._points else [self._spot(pointer)]
        self._points = self._extended(self._spot(pointer))
        if len(self._points) > 3 and self._points[0] == self._points[-1]:
            self._finish()
        return True

    def move(self, pointer: Pointer) -> None:
        self._is_helped = pointer.wants_help
        # A click that slips a little is still a click.
        step = _TRAIL_PIXELS if self._trail[1:] else _STROKE_PIXELS
        if self._trail and not pointer.near(self._trail[-1], step):
            self._trail.append(self._selection.layout.table.nearest(pointer.at))

    def _dragged_points(self, pointer: Pointer) -> list[Point]:
        return self._bends([*self._trail[:-1], clicked_spot(self._selection, pointer)])

    def release(self, pointer: Pointer) -> None:
        if self._trail[1:]:
            self._points = self._dragged_points(pointer)
            self._finish()
        self._trail = []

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
        is_dragged = pointer is not None and len(self._trail) > 1
        points = self._extended(self._spot(pointer)) if pointer else self._points
        points = self._dragged_points(pointer) if pointer and is_dragged else points
        marks: list[Mark] = []
        if len(set(points)) > 1:
            course = LineString(points)
            area, remark = self._preview(points)
            marks += [Overlay(area, colour, 1.5, 0.25), Overlay(course, colour, 1, dashed=True)]
            hints = [length(course.length, self._workspace.unit), remark]
            if not is_dragged:
                hints.append(tr("double-click to finish"))
            hint = dotted(*hints)
            marks.append(Bubble(points[-1], hint, colour, drop=22, pixels=11))
        handles = [] if is_dragged else [Handle(point, colour) for point in points]
        return ToolPreview([*marks, *handles])


class LineTool(DrawingTool):
    def __init__(
        self,
        workspace: Workspace,
        selection: Selection,
        kind: str,
        width: float,
        source: Source,
        done: Callable[[], None],
    ) -> None:
        """With a shelf, it lays owned sections, and `width` is not used."""
        super().__init__(workspace, selection, done)
        self.kind, self.width, self._source = kind, width, source
        self._seed = randrange(ART_SEEDS)
        self._last: tuple[object, Stroke] | None = None

    def _bends(self, trail: list[Point]) -> list[Point]:
        unit = length_unit(self._selection.layout.table)
        return bends_of(self.kind, trail, unit if self._is_helped else unit / 4)

    def _stroke(self, points: list[Point]) -> Stroke:
        """The last one is kept, since the scene asks again whenever anything else moves."""
        asked = points, self.width, self._is_helped, self._selection.layout
        if self._last is None or self._last[0] != asked:
            self._last = asked, self._new_stroke(points)
        return self._last[1]

    def _new_stroke(self, points: list[Point]) -> Stroke:
        layout = self._selection.layout
        if self._source.shelf is not None:
            return owned_stroke(layout, self.kind, points, self._source, self._seed)
        if self._is_helped:
            piece = drawn_stroke(layout, self.kind, points, self.width)
        else:
            piece = editing.drawn(self.kind, points, self.width, layout.table)
        return Stroke([replace(piece, art_seed=self._seed)])

    def _preview(self, points: list[Point]) -> tuple[BaseGeometry, str]:
        pieces, lacks = self._stroke(points)
        area = MultiPolygon([piece.polygon for piece in pieces])
        return area, lacks_here(self._workspace, lacks)

    def _add(self, points: list[Point]) -> None:
        pieces, lacks = self._stroke(points)
        selects = not self._selection.layout.fills_in  # The choice of place stays in view.
        self._selection.add(tr("draw a line"), pieces, helped=self._is_helped, selects=selects)
        self._workspace.remark_on_table(lacks_here(self._workspace, lacks))


class PolygonTool(DrawingTool):
    least_points = 3

    def _bends(self, trail: list[Point]) -> list[Point]:
        return bends_of(WALLS[0], trail, length_unit(self._selection.layout.table) / 2)

    def _preview(self, points: list[Point]) -> tuple[BaseGeometry, str]:
        return Polygon(points) if points[2:] else LineString(points), ""

    def _add(self, points: list[Point]) -> None:
        outline = Outline(((tuple(dict.fromkeys(points)),),))
        self._selection.add_marking(tr("add a region"), new_region(self._selection.layout, outline))
