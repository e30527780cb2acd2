"""A piece's art as a short list of marks, each with a look in colour and a look in line art."""

import cmath
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, cast

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath
from shapely import MultiLineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.paths import (
    CURVE,
    CURVE_DATA,
    LINE,
    MOVE,
    outlines_of,
    path_from,
    path_of,
)
from skirmish_gui.model.basics.geometry import Floats

ComplexPoints = NDArray[np.complex128]  # points as x + yj, which turn and scale by multiplying
Drawable = QPainterPath | BaseGeometry | NDArray[np.object_]

INK = "#2a241d"
FINE = 0.022  # the thinnest line that a cheap printer keeps
LIGHT_FROM = cmath.rect(1, math.radians(-128))

_BLACK, _WHITE = "#000000", "#ffffff"
_MOST_HATCH_LINES = 400
_DECIMALS = 3  # short numbers make a PDF far smaller


def as_pairs(spots: ComplexPoints) -> Floats:
    return np.stack([spots.real, spots.imag], axis=-1)


def from_pairs(pairs: Floats) -> ComplexPoints:
    return np.ascontiguousarray(pairs).view(np.complex128).ravel()


def mapped(geometry: BaseGeometry, move: Callable[[ComplexPoints], ComplexPoints]) -> BaseGeometry:
    return shapely.transform(geometry, lambda pairs: as_pairs(move(from_pairs(pairs))))


def as_spots(geometry: BaseGeometry | NDArray[np.object_]) -> ComplexPoints:
    return from_pairs(shapely.get_coordinates(geometry))


def segments_of(geometry: BaseGeometry) -> ComplexPoints:
    """Return both ends of each straight stretch of its rings and lines."""
    pairs, lines = shapely.get_coordinates(outlines_of(geometry), return_index=True)
    ends = np.stack([from_pairs(pairs[:-1]), from_pairs(pairs[1:])], axis=1)
    return np.compress((lines[:-1] == lines[1:]) & (ends[:, 0] != ends[:, 1]), ends, axis=0)


def numbered_runs(counts: NDArray[np.int_]) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    """For runs of these lengths laid end to end, return each item's run and its place in that."""
    runs = np.repeat(np.arange(len(counts)), counts)
    return runs, np.arange(len(runs)) - (counts.cumsum() - counts)[runs]


def gathered(lines: NDArray[np.object_]) -> MultiLineString:
    if not len(lines):
        return MultiLineString()
    return cast(MultiLineString, shapely.multilinestrings(lines))


def as_lines(rows: ComplexPoints) -> MultiLineString:
    """A line through the points of each row."""
    return gathered(np.asarray(shapely.linestrings(as_pairs(rows))))


def _rows(rows: ComplexPoints, steps: list[int]) -> QPainterPath:
    rows = np.atleast_2d(rows)
    types = np.empty(rows.shape, int)
    types[:] = [MOVE, *steps * ((rows.shape[1] - 1) // len(steps))]
    path = path_from(as_pairs(rows.ravel()).round(_DECIMALS), types.ravel())
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def strokes(rows: ComplexPoints) -> QPainterPath:
    """A line through the points of each row. It is closed if the last repeats the first."""
    return _rows(rows, [LINE])


def curves(rows: ComplexPoints) -> QPainterPath:
    """A curve for each row: a start, then two control points and an end for each arc."""
    return _rows(rows, [CURVE, CURVE_DATA, CURVE_DATA])


def hatching(region: BaseGeometry, spacing: float, slant: float = 0) -> BaseGeometry:
    """Parallel lines across a region, `slant` degrees from the x axis."""
    if region.is_empty:
        return region
    heading = cmath.rect(1, math.radians(slant))
    level = as_spots(region) / heading
    top, bottom = level.imag.min(), level.imag.max()
    count = min(max(1, round((bottom - top) / spacing)), _MOST_HATCH_LINES)
    rows = top + (np.arange(count) + 0.5) * (bottom - top) / count
    ends = np.add.outer(1j * rows, [level.real.min() - 1, level.real.max() + 1]) * heading
    return as_lines(ends).intersection(region)


class PaintStyle(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.0
    alpha: float = 1.0


class ArtLayer(NamedTuple):
    path: QPainterPath
    coloured: PaintStyle | None  # None: that form leaves it out
    inked: PaintStyle | None
    overhead: bool = False  # part of an upright, seen from above


class Uprights(NamedTuple):
    """Things of one form, such as pines or boulders, that the diorama stands up."""

    form: str
    spots: ComplexPoints
    radii: Floats


class Sketch:
    """Marks in painting order. The method that adds one decides what line art makes of it."""

    def __init__(self) -> None:
        self.marks: list[ArtLayer] = []
        self.uprights: list[Uprights] = []
        self.contours: list[BaseGeometry] = []  # of a hill, from the lowest

    @contextmanager
    def standing(self, form: str, spots: ComplexPoints, radii: ArrayLike) -> Iterator[None]:
        """The marks that are added meanwhile show these things from above."""
        first = len(self.marks)
        yield
        self.marks[first:] = (mark._replace(overhead=True) for mark in self.marks[first:])
        self.uprights.append(Uprights(form, spots, np.resize(np.abs(radii), len(spots))))

    def _add(self, shape: Drawable, coloured: PaintStyle | None, inked: PaintStyle | None) -> None:
        path = shape if isinstance(shape, QPainterPath) else path_of(shape, _DECIMALS)
        if not path.isEmpty():
            self.marks.append(ArtLayer(path, coloured, inked))

    def wash(self, shape: Drawable, colour: str, alpha: float = 1.0) -> None:
        """Colour or shading with no edge, which line art leaves out."""
        self._add(shape, PaintStyle(colour, alpha=alpha), None)

    def texture(self, shape: Drawable, colour: str, width: float, alpha: float = 1.0) -> None:
        """Lines that line art leaves out."""
        self._add(shape, PaintStyle(None, colour, width, alpha), None)

    def lines(self, shape: Drawable, colour: str, width: float = 0.03, alpha: float = 1.0) -> None:
        """Lines that are thin and black in line art."""
        self._add(shape, PaintStyle(None, colour, width, alpha), PaintStyle(None, _BLACK, FINE))

    def outline(self, shape: Drawable, colour: str, width: float) -> None:
        """Lines that keep their weight in line art."""
        self._add(shape, PaintStyle(None, colour, width), PaintStyle(None, _BLACK, width))

    def dots(self, spots: ComplexPoints, colour: str, size: float) -> None:
        """Specks, which line art keeps."""
        specks = strokes(np.add.outer(spots, [0, 0.006 + 0.004j]))
        self._add(specks, PaintStyle(None, colour, size), PaintStyle(None, _BLACK, FINE * 1.5))

    def shape(self, shape: Drawable, fill: str, edge: str = INK, width: float = 0.03) -> None:
        """Add a filled shape with an edge, which hides what is under it in line art too."""
        self._add(shape, PaintStyle(fill, edge, width), PaintStyle(_WHITE, _BLACK, width))

    def solid(self, shape: Drawable, colour: str) -> None:
        """Something small that is all black in line art."""
        self._add(shape, PaintStyle(colour), PaintStyle(_BLACK))

    def beam(self, shape: Drawable, colour: str, width: float, edge: str = INK) -> None:
        """A thick line with an edge."""
        outer = width + 2.4 * FINE
        self._add(shape, PaintStyle(None, edge, outer), PaintStyle(None, _BLACK, outer))
        self._add(shape, PaintStyle(None, colour, width), PaintStyle(None, _WHITE, width))

    def erase(self, shape: Drawable) -> None:
        """Clear the lines under something that is made of washes."""
        self._add(shape, None, PaintStyle(_WHITE))

    def shadow(self, path: QPainterPath, reach: float) -> None:
        fall = -LIGHT_FROM * reach
        self.wash(path.translated(fall.real, fall.imag), INK, 0.25)
