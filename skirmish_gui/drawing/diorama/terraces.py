"""Raised ground: the steps of hills, and what they hide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QRegion, QTransform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, mapped, segments_of, strokes
from skirmish_gui.drawing.camera import Camera
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import SUN
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.paths import clip_to, path_of, rect_of, saved_state
from skirmish_gui.model.basics.geometry import Floats, contains_points

_SHARP_CORNER = 0.6  # radians
_SIDES_CACHED = 160  # enough for the hills of two views
_THIN_SIDE = 10  # dots high
_INK_MARGINS = QMarginsF(4, 4, 4, 4)  # device units


@dataclass(frozen=True, eq=False)
class Terrace:
    area: BaseGeometry
    bottom: float
    top: float
    side_colour: str
    piece_id: int
    shade_colour: str | None = None

    @cached_property
    def path(self) -> QPainterPath:
        return path_of(self.area)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.area.bounds

    @cached_property
    def edges(self) -> ComplexPoints:
        return segments_of(shapely.orient_polygons(self.area))

    def picture_bounds(self, view: Projection) -> QRectF:
        flat = view.ground.mapRect(rect_of(self.bounds))
        return flat.adjusted(0, -view.lift * self.top, 0, 0) + _INK_MARGINS


def height_of_ground(terraces: Sequence[Terrace], spots: ComplexPoints) -> Floats:
    heights = np.zeros(spots.shape)
    left, top, right, bottom = np.reshape([each.bounds for each in terraces], (-1, 4)).T[..., None]
    x, y = spots.real.ravel(), spots.imag.ravel()
    is_near = ((left <= x) & (x <= right) & (top <= y) & (y <= bottom)).any(axis=1)
    for terrace in compress(terraces, is_near):
        on_it = contains_points(terrace.area, spots.real, spots.imag, with_edge=True)
        heights[on_it] = np.maximum(heights[on_it], terrace.top)
    return heights


def _risers(edges: ComplexPoints, bottom: float, top: float, view: Projection) -> ComplexPoints:
    """Return the picture of the side under each clockwise edge that faces the viewer."""
    seen = view.spots(edges)
    seen = seen[seen[:, 0].real > seen[:, 1].real]
    heights = np.array([bottom, bottom, top, top, bottom])
    return np.asarray(seen[:, [0, 1, 1, 0, 0]] - 1j * view.lift * heights)


class _Side(NamedTuple):
    """The picture of a slice of a terrace's side."""

    whole: QPainterPath
    shaded: QPainterPath
    lines: QPainterPath


@lru_cache(maxsize=_SIDES_CACHED)
def _side(terrace: Terrace, low: float, high: float, view: Projection) -> _Side:
    risers = _risers(terrace.edges, low, high, view)
    shaded = QPainterPath()
    if terrace.shade_colour:
        outward = -1j * np.diff(terrace.edges).ravel()
        shaded = strokes(_risers(terrace.edges[(outward / SUN).real < 0], low, high, view))
    feet = risers[:, :2]
    runs = feet[:, 1] - feet[:, 0]
    before = np.arange(len(feet)) - 1
    is_bent = abs(np.angle(runs / runs[before])) > _SHARP_CORNER
    corners = is_bent | (abs(feet[:, 0] - feet[before, 1]) > 1e-6)
    posts = risers[corners][:, [0, 3]], risers[before[corners]][:, [1, 2]]
    lines = [feet, *posts] if low == terrace.bottom else posts
    return _Side(strokes(risers), shaded, strokes(np.concatenate(lines)))


def _paint_side(
    painter: QPainter, terrace: Terrace, low: float, high: float, view: Projection, inks: Inks
) -> None:
    ink, fill = inks.of_terrace(terrace.side_colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # ink covers the edges
    is_thin = (high - low) * view.lift * inks.ratio < _THIN_SIDE
    if is_thin and not (inks.smooth or terrace.shade_colour):
        # What shows of its foot, past the tread, passes for its side.
        painter.fillPath(view.at_height(low).map(terrace.path), fill)
        return
    side = _side(terrace, low, high, view)
    painter.fillPath(side.whole, fill)
    if terrace.shade_colour:
        painter.fillPath(side.shaded, inks.of_terrace(terrace.shade_colour)[1])
    if not inks.rough:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(side.lines, ink)


def _layers(terraces: Sequence[Terrace], camera: Camera) -> list[tuple[float, float, Terrace]]:
    """Return slices from the ground up, each with its top and bottom. A tread has no thickness.

    A side is cut wherever a neighbour's tread is, as that may hide the part below it.
    """
    tops = np.array([terrace.top for terrace in terraces])
    boxes = np.reshape([terrace.bounds for terrace in terraces], (-1, 4))
    above = tops - np.array([terrace.bottom for terrace in terraces])[:, None]
    apart = (boxes[:, :2] - boxes[:, None, 2:]).max(axis=2)
    gaps = np.maximum(apart, apart.T)
    cuts = (tops < tops[:, None]) & (above > 0) & (gaps < above * camera.cover)
    layers = []
    for terrace, cutting in zip(terraces, cuts, strict=True):
        levels = [terrace.bottom, *sorted(set(tops[cutting].tolist())), terrace.top, terrace.top]
        layers += [(high, low, terrace) for low, high in pairwise(levels)]
    return sorted(layers, key=lambda layer: layer[:2])


def paint_terraces(
    painter: QPainter,
    terraces: Sequence[Terrace],
    view: Projection,
    inks: Inks,
    paint_top: Callable[[QPainter, Terrace], None],
    region: QRegion | None = None,
) -> None:
    """Paint those that reach into a region. `paint_top` repeats the flat top on each tread."""
    if region is not None:
        terraces = [t for t in terraces if region.intersects(t.picture_bounds(view).toRect())]
    with saved_state(painter):
        painter.setWorldTransform(QTransform())
        for high, low, terrace in _layers(terraces, view.camera):
            if low < high:
                _paint_side(painter, terrace, low, high, view, inks)
                continue
            tread = view.at_height(terrace.top).map(terrace.path)
            with saved_state(painter):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, inks.smooth)
                clip_to(painter, tread)
                painter.translate(0, -view.lift * terrace.top)
                paint_top(painter, terrace)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(tread, inks.of_terrace(terrace.side_colour)[0])


def hidden_part(
    terrace: Terrace, footprint: ComplexPoints, bottom: float, view: Projection
) -> BaseGeometry:
    """Return the part of the picture where a terrace hides a solid that stands below its top."""
    reach = view.camera.towards * (terrace.top - bottom) * view.camera.cover
    own = shapely.MultiPoint(as_pairs(footprint)).convex_hull
    swept = shapely.MultiPoint(as_pairs(np.append(footprint, footprint + reach))).convex_hull
    in_front = terrace.area.intersection(swept.difference(own) if own.area else swept)
    parts = [part for part in shapely.get_parts(in_front) if part.area > 1e-6]
    if not parts:
        return shapely.Polygon()
    ground = shapely.MultiPolygon(parts)
    edges = segments_of(shapely.orient_polygons(ground))
    risers = shapely.polygons(as_pairs(_risers(edges, bottom, terrace.top, view)))
    lift = 1j * view.lift * terrace.top
    tread = mapped(ground, lambda spots: view.spots(spots) - lift)
    return shapely.union_all([tread, *shapely.get_parts(risers)], grid_size=0.01)
