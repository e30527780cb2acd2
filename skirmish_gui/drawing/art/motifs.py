"""Small things that several kinds of terrain share, each drawn many at a time."""

import math
from contextlib import nullcontext
from functools import cache
from random import Random

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.sketch import (
    LIGHT_FROM,
    ComplexPoints,
    Sketch,
    as_lines,
    as_pairs,
    curves,
    strokes,
)
from skirmish_gui.model.basics.geometry import Floats

Sizes = ArrayLike


def stamped(motif: ComplexPoints, spots: ComplexPoints, sizes: Sizes) -> ComplexPoints:
    """The rows of a motif at every spot. A complex size turns it too."""
    factors = np.asarray(sizes).reshape(-1, 1, 1)
    rows: ComplexPoints = spots[:, None, None] + factors * np.atleast_2d(motif)
    return rows.reshape(-1, motif.shape[-1])


def whole_count(amount: float, least: int, most: int) -> int:
    """Return the nearest whole number within these bounds."""
    return int(np.clip(amount + 0.5, least, most))


def shades_of(headings: ComplexPoints) -> NDArray[np.int_]:
    """For the slopes above clockwise edges: from 0, away from the light, to 3, facing it."""
    return np.digitize((-1j * headings / LIGHT_FROM).real, [-0.7, 0, 0.7])


def circle(points: int) -> ComplexPoints:
    """So many points around the unit circle, and the first again."""
    return np.exp(1j * math.tau * (np.arange(points + 1) % points) / points)


@cache
def scallops(lobes: int, bulge: float) -> ComplexPoints:
    """A closed curve of about radius 1, with lobes of slightly uneven size."""
    uneven = np.arange(lobes + 1) % lobes
    notches = circle(lobes) * np.exp(0.06 * np.sin(uneven * 2.4) + 0.11j * np.sin(uneven * 4.1))
    notches *= 1 - bulge * 2.6 / lobes
    chords = np.diff(notches)
    first = notches[:-1] + chords * (0.08 - 1j * bulge)
    second = notches[1:] - chords * (0.08 + 1j * bulge)
    return np.concatenate([notches[:1], np.stack([first, second, notches[1:]], axis=1).ravel()])


def squashed(points: ComplexPoints, across: float, down: float) -> ComplexPoints:
    return np.asarray(points.real * across + 1j * down * points.imag, complex)


def mirrored(*left: complex) -> QPainterPath:
    """Return a closed outline, given its left half."""
    return strokes(np.array([*left, *(-at.conjugate() for at in reversed(left)), left[0]]))


def boxes(left: Sizes, top: Sizes, right: Sizes, bottom: Sizes) -> ComplexPoints:
    """Return a closed row of corners for each box, clockwise from the top left."""
    x1, y1, x2, y2 = (np.ravel(side) for side in np.broadcast_arrays(left, top, right, bottom))
    return np.asarray(np.stack([x1, x2, x2, x1, x1], 1) + 1j * np.stack([y1, y1, y2, y2, y1], 1))


def rectangles(left: Sizes, top: Sizes, right: Sizes, bottom: Sizes) -> QPainterPath:
    return strokes(boxes(left, top, right, bottom))


def discs(spots: ComplexPoints, radii: Sizes) -> QPainterPath:
    quarters, handle = circle(4), 0.5523j
    arcs = np.stack([quarters[:-1] * (1 + handle), quarters[1:] * (1 - handle), quarters[1:]], 1)
    return curves(stamped(np.concatenate([quarters[:1], arcs.ravel()]), spots, radii))


def dashes(spots: ArrayLike, halves: Sizes) -> QPainterPath:
    """Short lines that reach so far either way."""
    return strokes(stamped(np.array([-1, 1], complex), np.asarray(spots, complex), halves))


def chevrons(spots: ComplexPoints, sizes: Sizes) -> QPainterPath:
    """Each points along its size, taken as a direction."""
    return strokes(stamped(np.array([[-0.6 - 0.7j, 0.6], [-0.6 + 0.7j, 0.6]]), spots, sizes))


def tufts(spots: ComplexPoints, heights: Sizes, blades: int) -> QPainterPath:
    lean = np.linspace(-1, 1, blades)
    tips = -1j * np.exp(0.62j * lean) * (1 - 0.22 * abs(lean))
    return strokes(stamped(np.stack([lean * 0.13, tips + lean * 0.13], axis=1), spots, heights))


def blobs(area: ArtArea, spots: ComplexPoints, radii: Sizes, squash: float = 1.0) -> ComplexPoints:
    """Closed rows of points: rounded patches, no two alike."""
    ring = circle(20)
    swell = (area.poses(len(spots), 0.08, 0.2)[:, None] * ring**2).real
    swell += (area.poses(len(spots), 0.05, 0.14)[:, None] * ring**3).real
    patches = (1 + swell) * ring * np.reshape(radii, (-1, 1))
    rows: ComplexPoints = spots[:, None] + patches.real + 1j * squash * patches.imag
    return rows


def merged(rows: ComplexPoints) -> BaseGeometry:
    return shapely.union_all(shapely.polygons(as_pairs(rows)))


def uniform(rng: Random, low: float, high: float, shape: tuple[int, ...]) -> Floats:
    """For the bare ground, which is painted at launch, before numpy.random is worth loading."""
    return np.reshape([rng.uniform(low, high) for _ in range(math.prod(shape))], shape)


def mist(spots: ComplexPoints, size: float, rng: Random) -> BaseGeometry:
    """Stacks of level bars with round ends."""
    rows = np.add.outer(spots, np.array([-1j, 0, 1j]) * size)
    rows += uniform(rng, -2, 2, rows.shape) * size
    halves = uniform(rng, 1.8, 3.6, rows.shape) * [1, 0.45, 1] * size
    rows[:, 1] = rows[:, ::2].mean(axis=1)
    bars = as_lines(np.stack([rows - halves, rows + halves], axis=-1).reshape(-1, 2))
    joined = bars.buffer(size * 0.52, quad_segs=5)
    return joined.buffer(size * 0.42, quad_segs=5).buffer(-size * 0.42, quad_segs=5)


def stones(
    area: ArtArea, sketch: Sketch, spots: ComplexPoints, radii: Sizes, colour: str = "#94928b"
) -> None:
    """Boulders that do not touch: dark flanks, a lit top and the creases between."""
    count, size = len(spots), np.reshape(radii, (-1, 1))
    rough = circle(7)[:-1] * np.exp(area.offsets(count * 7, 0.2).reshape(count, 7))
    foot = (rough * area.poses(count, 1, 1)[:, None] * size)[:, [*range(7), 0]]
    crown = spots[:, None] + foot * 0.58 + LIGHT_FROM * size * 0.2
    foot += spots[:, None]
    boulders, is_large = strokes(foot), count and size.max() > 0.3
    with sketch.standing("boulder", spots, radii) if is_large else nullcontext():
        sketch.shadow(boulders, float(size.mean()) * 0.3 if count else 0)
        sketch.shape(boulders, colour, "#3b3935")
        sketch.wash(strokes(crown), "#fffdf2", 0.42)
        if is_large:
            creases = strokes(np.stack([foot, crown], axis=-1)[:, [0, 2, 3, 5]].reshape(-1, 2))
            creases.addPath(strokes(crown))
            sketch.lines(creases, "#3b3935", 0.02, 0.6)


def lily_pads(area: ArtArea, sketch: Sketch, spots: ComplexPoints, size: float) -> None:
    lily = np.concatenate([[0], np.exp(1j * np.linspace(0.4, 5.9, 9)), [0]])
    leaves = stamped(lily, spots, area.poses(len(spots), size * 0.7, size))
    sketch.shape(strokes(leaves), "#7fb05c", "#35522a", 0.02)
