"""Flat polygons at any slant, for models that are neither walls nor roofs."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, Sketch, strokes
from skirmish_gui.drawing.diorama.solids import Face
from skirmish_gui.model.basics.geometry import Floats

UP = np.array([0.0, 0.0, 1.0])


def in_space(spots: ArrayLike, heights: ArrayLike) -> Floats:
    """Return x, y and z for points of the ground that are raised so high."""
    ground, up = np.broadcast_arrays(np.asarray(spots, complex), heights)
    return np.stack([ground.real, ground.imag, up], axis=-1)


class Facet:
    """A polygon that is seen from its `outward` side. Marks on it are given as points in space."""

    def __init__(
        self, corners: Floats, outward: Floats, fill: str, edge: str = INK, width: float = 0.035
    ) -> None:
        spokes = corners - corners.mean(axis=0)
        # These are the polygon's two longest directions, and the one that is square to it.
        along, _, normal = np.linalg.svd(spokes)[2]
        normal = normal if normal @ outward > 0 else -normal
        self._frame = np.array([along, np.cross(normal, along), corners.mean(axis=0)])
        self.height = float(corners[:, 2].mean())
        self.sketch = Sketch()
        self.patch(corners, fill, edge, width)

    def flat(self, points: Floats) -> ComplexPoints:
        along, across, origin = self._frame
        return np.asarray((points - origin) @ (along + 1j * across))

    def patch(self, corners: Floats, fill: str, edge: str = INK, width: float = 0.03) -> None:
        ring = self.flat(corners)
        self.sketch.shape(strokes(np.append(ring, ring[0])), fill, edge, width)

    def lines(self, rows: Floats, colour: str, width: float) -> None:
        self.sketch.lines(strokes(self.flat(rows)), colour, width)

    @property
    def face(self) -> Face:
        return Face(self._frame, self.sketch.marks)


def lowest_first(facets: Iterable[Facet]) -> list[Face]:
    """The table is seen from above, so of facets that lie close the higher hide the lower."""
    return [facet.face for facet in sorted(facets, key=lambda facet: facet.height)]
