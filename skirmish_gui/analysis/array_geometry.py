"""Array geometry for the analysis. A point is a complex number, x + iy."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Floats, Point

Points = NDArray[np.complex128]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Shapes = NDArray[np.object_]
Scalar = TypeVar("Scalar", bound=np.generic)

# About the most array elements worked on at once, which bounds memory on the largest layouts.
BATCH = 1 << 18
# Batches for `offsets` are kept too small for BLAS to use threads, which stall on a busy machine.
OFFSET_WEIGHT = 4


def pick(
    values: NDArray[Scalar], at: Indices, out: NDArray[Scalar] | None = None
) -> NDArray[Scalar]:
    """Returns `values.flat[at]` by numpy's quickest way. The indices must be in range."""
    return values.take(at, mode="wrap", out=out)


def as_points(coordinates: ArrayLike) -> Points:
    return np.ascontiguousarray(coordinates, dtype=float).reshape(-1, 2).view(complex)[:, 0]


def as_coordinates(points: Points) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)


def as_pair(point: complex) -> Point:
    return float(point.real), float(point.imag)


def as_shapes(points: Points) -> Shapes:
    return np.asarray(shapely.points(as_coordinates(points)))


def vertices(shapes: BaseGeometry | Shapes) -> Points:
    return as_points(shapely.get_coordinates(shapes))


def cross(first: Points, second: Points) -> Floats:
    return first.real * second.imag - first.imag * second.real


def offsets(origins: Points, runs: Points, points: Points) -> Floats:
    """Returns `cross(run, point - origin)` for each point and line. The inside is positive."""
    lines = np.array([-runs.imag, runs.real, cross(origins, runs)])
    return np.asarray(np.array([points.real, points.imag, np.ones(len(points))]).T @ lines)


def batches(count: int, weight: int) -> Iterator[slice]:
    """Cuts `count` items into slices, where each item takes `weight` array elements."""
    step = 1 + BATCH // max(weight, 1)
    return (slice(start, start + step) for start in range(0, count, step))


class Rings:
    """The edges of some polygons. Edge i runs from `points[i]` to `points[following[i]]`.

    Seen from inside its polygon, an edge runs the way that angles grow.
    """

    def __init__(self, shapes: BaseGeometry | list[BaseGeometry]) -> None:
        parts, shape_of = shapely.get_parts(shapely.orient_polygons(shapes), return_index=True)
        self.lines, part_of = shapely.get_rings(parts, return_index=True)
        coordinates, ring_of = shapely.get_coordinates(self.lines, return_index=True)
        opens_edge = np.flatnonzero(ring_of[:-1] == ring_of[1:])
        ring_of = ring_of[opens_edge]
        self.points = as_points(coordinates)[opens_edge]
        self.owner: Indices = shape_of[part_of[ring_of]]
        sizes = np.bincount(ring_of)
        ring_ends = sizes.cumsum()
        self.following: Indices = np.arange(1, len(ring_of) + 1)
        self.following[ring_ends - 1] -= sizes
        self.ends: Points = self.points[self.following]
        self.runs: Points = self.ends - self.points

    def crossed_by(self, starts: Points, runs: Points) -> Iterator[tuple[Indices, Indices, Mask]]:
        """Yields which endless lines cross which edges, and if each edge starts on the left."""
        for batch in batches(len(starts), OFFSET_WEIGHT * len(self.points)):
            left = offsets(starts[batch], runs[batch], self.points) > 0
            edge, line = np.divmod(np.flatnonzero(left != left[self.following]), left.shape[1])
            yield batch.start + line, edge, left[edge, line]

    def crossings(self, starts: Points, runs: Points) -> Iterator[tuple[Indices, Floats, Mask]]:
        """Yields which endless lines cross an edge, after how many runs, and if they enter."""
        for line, edge, enters in self.crossed_by(starts, runs):
            slant = cross(runs[line], self.runs[edge])
            along = cross(self.points[edge] - starts[line], self.runs[edge])
            yield line, along / np.where(slant, slant, 1), enters


def expand(first: Indices, last: Indices, size: int) -> Iterator[tuple[Indices, Indices]]:
    """Yields every number of the ranges [first, last) within [0, size), and its range's index.

    They come in batches, each with all the occurrences of its numbers.
    """
    counts = last - first
    ends = counts.cumsum()
    if ends.size and ends[-1] > BATCH and size > 1:
        for low, high in pairwise(np.linspace(0, size, min(size, 4) + 1).astype(int)):
            overlapping = np.flatnonzero((first < high) & (last > low))
            start, stop = (bound[overlapping].clip(low, high) - low for bound in (first, last))
            for number, source in expand(start, stop, high - low):
                yield number + low, overlapping[source]
        return
    # Quicker than np.repeat on so many short ranges.
    source = np.bincount(ends, minlength=1)[:-1].cumsum()
    number = pick(last - ends, source)
    number += np.arange(len(source))
    yield number, source


def row_crossings(
    starts: Points, ends: Points, rows: int
) -> Iterator[tuple[Indices, Floats, Indices]]:
    """Yields the row, x and segment wherever one crosses the lines y = 0.5, 1.5 and so on."""
    first, last = (np.ceil(y - 0.5).clip(0, rows).astype(np.intp) for y in (starts.imag, ends.imag))
    run = ends - starts
    slope = run.real / np.where(first == last, 1, run.imag)
    at_row_zero = starts.real + (0.5 - starts.imag) * slope
    for row, segment in expand(np.minimum(first, last), np.maximum(first, last), rows):
        yield row, pick(at_row_zero, segment) + row * pick(slope, segment), segment
