"""Measures between any two points, and says whether the line of sight along it is clear."""

import math
from collections.abc import Callable
from itertools import compress

import numpy as np
import shapely
from PySide6.QtCore import Qt
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.sight.line_of_sight import sight_line
from skirmish_gui.drawing.art.sketch import as_spots
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.basics.geometry import Point, nearest_in
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import piece_name
from skirmish_gui.ui.canvas.marks import WHITE, Bubble, Handle, Mark, Overlay
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, Scene
from skirmish_gui.ui.canvas.tool import Pointer, Tool, ToolPreview

_SNAP_PIXELS = 7
_LEAST_CORNER = math.radians(35)


def _sharp_corners(shape: BaseGeometry) -> list[Point]:
    """The points of a curve are no corners."""
    found = []
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        spots = as_spots(ring)
        sides = np.diff(spots)
        sharp = abs(np.angle(sides * np.roll(sides, 1).conj())) > _LEAST_CORNER
        found += [(at.real, at.imag) for at in spots[:-1][sharp].tolist()]
    return found


class RulerTool(Tool):
    """Drag between two points, or click one and then the other."""

    def __init__(self, scene: Scene, sight_limit: Callable[[], float | None]) -> None:
        self._scene, self._sight_limit = scene, sight_limit
        self._ends: tuple[Point, Point] | None = None
        self._measuring = False

    @property
    def start(self) -> Point | None:
        return self._ends[0] if self._ends else None

    def _on_table(self, pointer: Pointer) -> Point:
        """On a corner or, failing that, on an edge that is near. Alt suspends this."""
        layout = self._scene.layout
        at = layout.table.nearest(pointer.at)
        if not pointer.wants_help:
            return at
        here, reach = shapely.Point(at), _SNAP_PIXELS * pointer.pixel
        pieces = (piece.polygon for piece in layout.pieces)
        shapes = [layout.table.polygon, *pieces, *layout.zones.values()]
        near = list(compress(shapes, shapely.dwithin(shapes, here, reach)))
        spots = [marker.position for marker in layout.markers]
        spots += (corner for shape in near for corner in _sharp_corners(shape))
        edges = shapely.GeometryCollection(
            [shape.boundary if shape.area else shape for shape in near]
        )
        for target in (shapely.MultiPoint(spots), edges):
            if target.dwithin(here, reach):
                return layout.table.nearest(nearest_in(target, at) or at)
        return at

    def press(self, pointer: Pointer) -> bool:
        if not self._measuring:
            start = self._on_table(pointer)
            self._ends, self._measuring = (start, start), True
        return True

    def move(self, pointer: Pointer) -> None:
        if self._measuring and self._ends:
            self._ends = self._ends[0], self._on_table(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._ends and math.dist(*self._ends) > 4 * pointer.pixel:
            self._measuring = False

    def cancel(self) -> bool:
        had_line = self._ends is not None
        self._ends, self._measuring = None, False
        return had_line

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def _verdict(self, start: Point, end: Point) -> tuple[str, Point | None]:
        """In words, and the point where sight ends."""
        stop, limit = sight_line(self._scene.layout, start, end), self._sight_limit()
        if limit is not None and math.dist(start, stop.point if stop else end) > limit:
            edge = LineString([start, end]).interpolate(limit)
            words = tr("beyond sight ({limit})").format(limit=length(limit, self._scene.unit))
            return words, (edge.x, edge.y)
        if stop:
            return tr("sight stopped: {piece}").format(piece=piece_name(stop.piece)), stop.point
        return tr("clear line of sight"), None

    def show(self) -> ToolPreview:
        if self._ends is None:
            north = self._scene.layout.table.anchor("north")
            how = tr("Drag between two points. Esc puts the ruler away.")
            return ToolPreview([Bubble(north, how, LIGHT.ink, drop=8)])
        start, end = self._ends
        verdict, stop = self._verdict(start, end)
        marks: list[Mark] = [
            Overlay(LineString(self._ends), WHITE, 5, opacity=0.7),
            Overlay(LineString([start, stop or end]), LIGHT.ink),
        ]
        if stop:
            marks += [
                Overlay(LineString([stop, end]), REFUSAL_COLOUR, dashed=True),
                Handle(stop, REFUSAL_COLOUR, 7, "✗"),
            ]
        distance = length(math.dist(start, end), self._scene.unit)
        label = Bubble(
            end, f"{distance} · {verdict}", REFUSAL_COLOUR if stop else LIGHT.ink, drop=-16
        )
        return ToolPreview([*marks, Handle(start, LIGHT.ink), Handle(end, LIGHT.ink), label])
