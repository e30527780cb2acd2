"""Raised ground: the steps of hills, and what they hide."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, mapped, strokes
from skirmish_gui.drawing.camera import Camera
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.paths import clip_to, outlines_of, path_of, saved_state
from skirmish_gui.model.geometry import Floats, contains_points

_SHARP_CORNER = 0.6  # radians


def edges_of(area: BaseGeometry) -> ComplexPoints:
    """Both ends of each edge, running clockwise round what is inside."""
    rings = (as_spots(ring) for ring in outlines_of(shapely.orient_polygons(area)))
    return np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])


@dataclass(frozen=True, eq=False)
class Terrace:
    area: BaseGeometry
    bottom: float
    top: float
    side: str  # its colour
    piece: int

    @cached_property
    def path(self) -> QPainterPath:
        return path_of(self.area)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.area.bounds

    @cached_property
    def edges(self) -> ComplexPoints:
        return edges_of(self.area)


def height_of_ground(terraces: Iterable[Terrace], spots: ComplexPoints) -> Floats:
    heights = np.zeros(spots.shape)
    for terrace in terraces:
        on_it = contains_points(terrace.area, spots.real, spots.imag, with_edge=True)
        heights[on_it] = np.maximum(heights[on_it], terrace.top)
    return heights


def _risers(edges: ComplexPoints, bottom: float, top: float, view: Projection) -> ComplexPoints:
    """In the picture, under the edges that face the viewer."""
    seen = view.spots(edges)
    seen = seen[seen[:, 0].real > seen[:, 1].real]
    return np.asarray(
        seen[:, [0, 1, 1, 0, 0]] - 1j * view.lift * np.array([bottom, bottom, top, top, bottom])
    )


def _paint_side(
    painter: QPainter, terrace: Terrace, low: float, high: float, view: Projection, inks: Inks
) -> None:
    risers = _risers(terrace.edges, low, high, view)
    side, ink = inks.of_terrace(terrace.side)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # ink covers the edges
    painter.fillPath(strokes(risers), side)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not inks.rough:
        bends = abs(np.angle(np.diff(risers[:, :2]) / np.roll(np.diff(risers[:, :2]), 1)))
        apart = abs(risers[:, :1] - np.roll(risers[:, 1:2], 1)) > 1e-6
        corners = ((bends > _SHARP_CORNER) | apart).ravel()
        posts = risers[corners][:, [0, 3]], risers[np.roll(corners, -1)][:, [1, 2]]
        foot = risers[: len(risers) if low == terrace.bottom else 0, :2]
        painter.strokePath(strokes(np.concatenate([foot, *posts])), ink)


def _layers(terraces: Sequence[Terrace], camera: Camera) -> list[tuple[float, float, Terrace]]:
    """From the ground up, each with its top and bottom, which are the same for a tread.

    A side is cut wherever a neighbour's tread is, as that may hide the part below it.
    """
    tops = np.array([terrace.top for terrace in terraces])
    boxes = np.reshape([terrace.bounds for terrace in terraces], (-1, 4))
    layers = []
    for terrace, box in zip(terraces, boxes, strict=True):
        gaps = np.maximum(boxes[:, :2] - box[2:], box[:2] - boxes[:, 2:]).max(axis=1)
        above = tops - terrace.bottom
        cutting = (tops < terrace.top) & (above > 0) & (gaps < above * camera.rise / camera.squash)
        levels = [terrace.bottom, *np.unique(tops[cutting]).tolist(), terrace.top, terrace.top]
        layers += [(high, low, terrace) for low, high in pairwise(levels)]
    return sorted(layers, key=lambda layer: layer[:2])


def paint_terraces(
    painter: QPainter,
    terraces: Sequence[Terrace],
    view: Projection,
    inks: Inks,
    paint_ground: Callable[[QPainter, Terrace], None],
) -> None:
    """`paint_ground` repeats the flat picture, with all that lies on it, on each step."""
    with saved_state(painter):
        painter.setWorldTransform(QTransform())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for high, low, terrace in _layers(terraces, view.camera):
            if low < high:
                _paint_side(painter, terrace, low, high, view, inks)
                continue
            tread = view.at_height(terrace.top).map(terrace.path)
            with saved_state(painter):
                clip_to(painter, tread)
                painter.translate(0, -view.lift * terrace.top)
                paint_ground(painter, terrace)
            painter.strokePath(tread, inks.of_terrace(terrace.side)[1])


def hidden_part(
    terrace: Terrace, footprint: ComplexPoints, bottom: float, view: Projection
) -> BaseGeometry:
    """In the picture, where a terrace hides a solid that stands lower than its top."""
    reach = view.camera.towards * (terrace.top - bottom) * view.camera.rise / view.camera.squash
    own, swept = (
        shapely.MultiPoint(as_pairs(corners)).convex_hull
        for corners in (footprint, np.append(footprint, footprint + reach))
    )
    in_front = terrace.area.intersection(swept.difference(own) if own.area else swept)
    parts = [part for part in shapely.get_parts(in_front) if part.area > 1e-6]
    if not parts:
        return shapely.Polygon()
    ground = shapely.MultiPolygon(parts)
    risers = shapely.polygons(as_pairs(_risers(edges_of(ground), bottom, terrace.top, view)))
    lift = 1j * view.lift * terrace.top
    tread = mapped(ground, lambda spots: view.spots(spots) - lift)
    return shapely.union_all([tread, *shapely.get_parts(risers)], grid_size=0.01)
