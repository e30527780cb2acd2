"""Cut-outs that stand: two pictures that lean together over a base."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QTransform
from shapely import LineString, Polygon

from skirmish_gui.drawing.art.motifs import squashed
from skirmish_gui.drawing.art.sketch import ArtLayer, ComplexPoints, as_pairs, as_spots, mapped
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.diorama.solids import Cutout, Solid
from skirmish_gui.export.kit.art import Subject, layered_art
from skirmish_gui.export.kit.panels import (
    NARROWEST,
    Art,
    Body,
    Panel,
    Sort,
    Unbuildable,
    areas_of,
    point,
    polygon_through,
    rising_frame,
    scaled,
    underside,
)
from skirmish_gui.export.kit.shapes.sections import BASE_PER_HEIGHT, NARROWEST_BASE
from skirmish_gui.model.basics.geometry import Floats

BACKDROP = "#e9ecd3"  # between the art and the cut. It is near the colour of the table

LOWEST_CUTOUT = 8.0

_MARGIN = 1.0  # millimetres round the art
_STRAY = 1.1  # by which the cut may leave that margin, to be made of few straight lines
_ROW = 2.0
_LEVEL_TOP = 4.5  # art that comes so near the fold reaches it, as a finer notch could not be cut
_LEAST_WAIST, _WAIST_PER_HEIGHT = 9.0, 0.13
_LEAST_FOOT = 18.0  # the base carries the label
_LEAST_OPENING = 9.0
_SUMMIT = 0.9  # art above this share of its height is under the fold
_GROUNDED = 0.45  # art below this share of its height has card under it, down to the base
_DIP = 0.35  # of its height
_FINENESS = 60  # points to a unit of art


def _inked_points(marks: Iterable[ArtLayer], to_view: QTransform) -> ComplexPoints:
    """Return points all along the marks, with the width of their lines."""
    found = [np.empty(0, complex)]
    finer = to_view * QTransform.fromScale(_FINENESS, _FINENESS)
    for mark in marks:
        look = mark.coloured or mark.inked
        runs = (
            [(at.x(), at.y()) for at in run.toList()] for run in mark.path.toSubpathPolygons(finer)
        )
        lines = shapely.MultiLineString([run for run in runs if len(set(run)) > 1])
        spots = as_spots(lines.segmentize(1)) / _FINENESS
        is_beam = look and not look.fill and look.width > 0.1
        reach = look.width / 2 * np.array([1, 1j, -1, -1j]) if look and is_beam else [0]
        found.append(np.add.outer(spots, reach).ravel())
    return np.concatenate(found)


@lru_cache(maxsize=256)
def _points_of(cutout: Cutout) -> ComplexPoints:
    spots = _inked_points((mark for mark in cutout.marks if mark.inked), QTransform())
    return np.unique((spots * _FINENESS).round()) / _FINENESS


def _edge(spots: ComplexPoints, slant: float, least: Callable[[Floats], Floats]) -> ComplexPoints:
    """Return the right edge of a silhouette from the ground up. It has no bay to cut into."""
    heights = np.linspace(0, slant, max(3, round(slant / _ROW)) + 1)
    rows = np.clip(np.rint(-spots.imag / heights[1]).astype(int), 0, len(heights) - 1)
    reaches = np.zeros(len(heights) + 2)
    np.maximum.at(reaches, rows + 1, spots.real)
    with_neighbours = np.maximum.reduce([reaches[:-2], reaches[1:-1], reaches[2:]])
    reaches = np.maximum(with_neighbours + _MARGIN, least(heights))
    is_top = heights > slant - _LEVEL_TOP
    reaches[is_top] = reaches[is_top].max()
    # Notches between boughs are bridged.
    sides = reaches - 1j * heights
    half = polygon_through([*sides, -slant - 1j * slant, -slant])
    closed = half.buffer(4 * _ROW, quad_segs=3).buffer(-4 * _ROW, quad_segs=3)
    level_lines = shapely.linestrings(
        as_pairs(np.add.outer(-1j * heights, [0, 10 * reaches.max()]))
    )
    reaches = np.fmax(reaches, shapely.bounds(shapely.intersection(level_lines, closed))[:, 2])
    stray = _STRAY * max(1, slant / 100)
    return as_spots(LineString(as_pairs(reaches - 1j * heights)).simplify(stray))


def _opening(spots: ComplexPoints, slant: float) -> tuple[float, float] | None:
    """Return half the width, and the height, of any way through the middle of the art."""
    half = abs(spots.real[-spots.imag < slant / 2]).min(initial=slant) - _MARGIN
    if min(2 * half, slant / 2 - NARROWEST) < _LEAST_OPENING:
        return None
    top = (-spots.imag[abs(spots.real) < half]).min(initial=slant) - _MARGIN
    return half, min(top, slant - NARROWEST)


def silhouette(spots: ComplexPoints, slant: float, foot: float) -> Polygon:
    """Return what to cut round art that stands on the origin. It is level on top, for the fold."""
    waist = max(_LEAST_WAIST, _WAIST_PER_HEIGHT * slant)
    opening = _opening(spots, slant)
    if opening:
        waist = foot = 2 * (opening[0] + NARROWEST + 1)

    def least(heights: Floats) -> Floats:
        return np.maximum(waist / 2, foot / 2 - 0.8 * np.maximum(heights - _ROW, 0))

    right, left = _edge(spots, slant, least), -_edge(-spots.conj(), slant, least).conj()
    shape = polygon_through([*right, *left[::-1]])
    if opening:
        half, top = opening
        return areas_of(shape - shapely.box(-half, -top, half, 1))[0]
    return shape


class Stand(NamedTuple):
    """Where a cut-out stands, and how large it is."""

    at: complex
    height: float
    depth: float
    along: complex = 1  # to the right, as its front is seen

    @property
    def slant(self) -> float:
        return math.hypot(self.height, self.depth / 2)

    def frame(self, facing: int) -> Floats:
        """It starts in the middle of the foot. `facing` is 1 for the front, or -1 for the back."""
        right = self.along * facing
        outward = 0.5j * self.depth * right
        foot = self.at + outward
        return rising_frame(foot, foot + right, 0, point(-outward, self.height))


def stand_for(at: complex, height: float, depth: float = 0.0) -> Stand:
    if height < LOWEST_CUTOUT:
        raise Unbuildable
    return Stand(at, height, max(depth, NARROWEST_BASE + 1, BASE_PER_HEIGHT * height))


def leaning_pair(stand: Stand, shape: Polygon, front: Sequence[Art], back: Sequence[Art]) -> Body:
    """`shape` is that of the front. There is a base under each of its feet."""
    behind = mapped(shape, lambda spots: -spots.conj())
    assert isinstance(behind, Polygon)
    corners = as_spots(shape.exterior)[:-1]
    feet = np.sort(corners.real[abs(corners.imag) < 1e-6]).reshape(-1, 2)
    half = 0.5j * stand.depth
    bases = [
        underside(
            polygon_through(
                stand.at + stand.along * np.array([a - half, b - half, b + half, a + half])
            )
        )
        for a, b in feet.tolist()
    ]
    sides = (
        Panel(stand.frame(1), shape, BACKDROP, front),
        Panel(stand.frame(-1), behind, BACKDROP, back),
    )
    return Body(Sort.CUTOUT, [*bases, *sides])


def standing_cutout(
    cutout: Cutout, stand: Stand, aspect: float, ink: float, foot: float = 0
) -> Body:
    """Both sides have the same picture. `aspect` is the width of the art's unit over its height."""
    box = cutout.box
    up = (stand.slant - _MARGIN) / box.height()
    across = up * aspect
    origin = -1j * box.bottom() * up
    spots = _points_of(cutout)
    spots = squashed(spots, across, up) + origin
    foot = max(foot, _LEAST_FOOT, BASE_PER_HEIGHT * stand.height)
    shape = silhouette(np.concatenate([spots, -spots.conj()]), stand.slant, foot)
    surface = Surface.GROWING if cutout.grows else Surface.PLAIN
    surface = Surface.FIGURE if cutout.is_figure else surface
    layers = [(cutout.marks, QTransform())]
    front, back = (
        [layered_art(scaled(stand.frame(facing), across, up, origin), lambda: layers, ink, surface)]
        for facing in (1, -1)
    )
    return leaning_pair(stand, shape, front, back)


def _round_peak(spots: ComplexPoints) -> ComplexPoints:
    """Return the points that lie between the nearest dips on each side of the highest."""
    columns = ((spots.real - spots.real.min()) / _ROW).astype(int)
    skyline = np.zeros(columns.max() + 1)
    np.maximum.at(skyline, columns, -spots.imag)
    dips_passed = np.cumsum(skyline < _DIP * skyline.max())
    return np.asarray(spots[dips_passed[columns] == dips_passed[skyline.argmax()]])


def side_view(
    subject: Subject,
    solids: Sequence[Solid],
    middle: complex,
    along: complex,
    depth: float,
    *,
    peak_only: bool = False,
) -> Body:
    """Return solids of the model as a cut-out that shows them from each side.

    It stands on the line through `middle`, under their highest part. With `peak_only`, it ends
    where their skyline falls low.
    """
    unit = subject.unit
    height = min(max(float(np.max(solid.tops)) for solid in solids) * unit, subject.height)
    view = rising_frame(middle, middle + along, 0)
    layers = subject.layers_of(subject.faces_seen(solids, view), view, None)
    in_units = QTransform.fromScale(1 / unit, 1 / unit)
    seen = [_inked_points(marks, to_view * in_units) for marks, to_view in layers]
    spots = np.concatenate([np.empty(0, complex), *seen]) * unit
    if not len(spots):
        raise Unbuildable
    if peak_only:
        spots = _round_peak(spots)
    peaks = spots.real[spots.imag < _SUMMIT * spots.imag.min()]
    aside = (peaks.min() + peaks.max()) / 2
    stand = stand_for(middle + aside * along, height, depth)._replace(along=along)
    spots = spots.real - aside + 1j * spots.imag * stand.slant / height
    feet = spots.real[-spots.imag < _GROUNDED * stand.slant]
    footed = np.append(spots, feet + 0j)
    shape = silhouette(footed, stand.slant, _LEAST_FOOT)
    front, back = (
        [subject.view(rising_frame(middle, middle + facing * along, 0), lambda: solids)]
        for facing in (1, -1)
    )
    return leaning_pair(stand, shape, front, back)
