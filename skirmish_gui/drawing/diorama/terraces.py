"""Raised ground: the steps of hills, and what they hide."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, mapped, strokes
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.paths import clip_to, outlines_of, path_of, saved_state
from skirmish_gui.model.geometry import Floats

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
        on_it = shapely.intersects_xy(terrace.area, spots.real, spots.imag)
        heights[on_it] = np.maximum(heights[on_it], terrace.top)
    return heights


def _risers(edges: ComplexPoints, bottom: float, top: float, view: Projection) -> ComplexPoints:
    """In the picture, under the edges that face the viewer."""
    seen = view.spots(edges)
    seen = seen[seen[:, 0].real > seen[:, 1].real]
    return np.asarray(
        seen[:, [0, 1, 1, 0, 0]] - 1j * view.lift * np.array([bottom, bottom, top, top, bottom])
    )


def paint_terraces(
    painter: QPainter,
    terraces: Sequence[Terrace],
    view: Projection,
    inks: Inks,
    paint_ground: Callable[[QPainter, Terrace], None],
) -> None:
    """`paint_ground` repeats the flat picture, with all that lies on it, on each step."""
    for terrace in terraces:
        risers = _risers(terrace.edges, terrace.bottom, terrace.top, view)
        tread = view.at_height(terrace.top).map(terrace.path)
        side, ink = inks.of_terrace(terrace.side)
        with saved_state(painter):
            painter.setWorldTransform(QTransform())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # ink covers the edges
            painter.fillPath(strokes(risers), side)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not inks.rough:
                bends = abs(np.angle(np.diff(risers[:, :2]) / np.roll(np.diff(risers[:, :2]), 1)))
                apart = abs(risers[:, :1] - np.roll(risers[:, 1:2], 1)) > 1e-6
                corners = ((bends > _SHARP_CORNER) | apart).ravel()
                posts = risers[corners][:, [0, 3]], risers[np.roll(corners, -1)][:, [1, 2]]
                painter.strokePath(strokes(np.concatenate([risers[:, :2], *posts])), ink)
            with saved_state(painter):
                clip_to(painter, tread)
                painter.translate(0, -view.lift * terrace.top)
                paint_ground(painter, terrace)
            painter.strokePath(tread, ink)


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
