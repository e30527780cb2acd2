"""Any outline, brought to a size and a number of points for which art can be drawn quickly."""

import cmath
import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_lines, as_pairs, as_spots, from_pairs
from skirmish_gui.drawing.paths import outlines_of
from skirmish_gui.model.basics.geometry import (
    Footprint,
    Ring,
    contains_points,
    largest_polygon,
    rotation,
)
from skirmish_gui.model.terrain.piece import CentreLine
from skirmish_gui.model.terrain.sections import end_between
from skirmish_gui.model.terrain.species import Species

# Past these, motifs grow instead of multiplying; below the last, they shrink to fit.
_LARGEST_AREA = 130
_LONGEST_EDGE = 200
_LEAST_LENGTH = 2.5
_MOST_POINTS, _MOST_PLAIN_POINTS = 160, 13
_MOST_BENDS = 80
_CELL_SHARES, _LEAST_COVER = (1, 0.9, 0.8, 0.72), 0.97
_MOST_LATTICE_POINTS = 30_000


def simplified(shape: Polygon, tolerance: float, most_points: int) -> Polygon:
    """Within the tolerance if that leaves few enough points, and as near as they allow if not."""
    while True:
        plain = largest_polygon(shape.simplify(tolerance, preserve_topology=False))
        if plain.is_empty:
            return Polygon(as_pairs(as_spots(shape.oriented_envelope)))
        if shapely.get_num_coordinates(plain) <= most_points:
            return plain
        tolerance *= 1.6


def spaced(spots: ComplexPoints, gap: float) -> ComplexPoints:
    """Those that are left when each, in turn, clears all later ones within `gap` of it."""
    kept = []
    while len(spots):
        kept.append(spots[0])
        spots = spots[abs(spots - spots[0]) >= gap]
    return np.array(kept, complex)


def along(geometry: BaseGeometry, spacing: float) -> tuple[ComplexPoints, ComplexPoints]:
    """Evenly spaced points on a geometry's rings and lines, and the heading at each."""
    spots, headings = [np.empty(0, complex)], [np.empty(0, complex)]
    for line in outlines_of(geometry):
        points = as_spots(line)
        steps = np.diff(points)
        run = np.concatenate([[0], abs(steps).cumsum()])
        if count := round(run[-1] / spacing):
            marks = (np.arange(count) + 0.5) * run[-1] / count
            spots.append(np.interp(marks, run, points))
            headings.append(np.sign(steps[run.searchsorted(marks) - 1]))
    return np.concatenate(spots), np.concatenate(headings)


def inside(region: BaseGeometry, spots: ComplexPoints) -> ComplexPoints:
    return spots[contains_points(region, spots.real, spots.imag)]


class Box(NamedTuple):
    """A rectangle that lies square to the axes. `half` is from its middle to a corner."""

    middle: complex
    half: complex

    def spots(self, points: ComplexPoints) -> ComplexPoints:
        """Return where points lie that run from -1 to 1 across it each way."""
        stretched = points.real * self.half.real + 1j * points.imag * self.half.imag
        return np.asarray(self.middle + stretched, complex)

    def part(self, left: float, right: float, top: float, bottom: float) -> "Box":
        """Return the part between these shares of its length and of its width."""
        start, end = self.spots(np.array([complex(left, top), complex(right, bottom)]) * 2 - 1 - 1j)
        return Box(complex(start + end) / 2, complex(end - start) / 2)

    @property
    def lengthwise(self) -> complex:
        """The axis of its longer sides, as 1 or 1j."""
        return 1 if self.half.real >= self.half.imag else 1j

    @property
    def ring(self) -> ComplexPoints:
        """Its corners, clockwise from the top left, and the first again."""
        return self.spots(np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j]))

    @property
    def polygon(self) -> Polygon:
        return Polygon(as_pairs(self.ring))


class ArtArea:
    """The ground that a piece's art must cover, in units of `grain` inches.

    Unless it is `upright` it is also turned back by `angle`, to lie lengthwise along x.
    """

    def __init__(
        self,
        footprint: Footprint,
        line: CentreLine | None,
        seed: int,
        *,
        upright: bool,
        open_ends: Sequence[Ring] = (),
        species: Species | None = None,
    ) -> None:
        whole = footprint.polygon
        span = float(np.ptp(footprint.points, axis=0).max())
        self.grain = max(
            math.sqrt(whole.area / _LARGEST_AREA),
            whole.length / _LONGEST_EDGE,
            min(1.0, span / _LEAST_LENGTH),
        )
        plain = simplified(whole, 0.004 * self.grain, _MOST_POINTS)
        self.angle = 0.0 if upright or line else _slant(plain)
        frame = rotation(-self.angle) / self.grain
        self.shape: Polygon = shapely.transform(plain, lambda points: points @ frame)
        self.left, self.top, self.right, self.bottom = self.shape.bounds
        self.length, self.width = self.right - self.left, self.bottom - self.top
        self.middle = complex(self.left + self.right, self.top + self.bottom) / 2
        self.seed = seed
        self.rng = np.random.default_rng(seed)
        self.species = species
        self._line = line
        faces = (from_pairs(np.array(face) @ frame).tolist() for face in open_ends)
        self.ends = [end_between(first, second) for first, second in faces if first != second]

    @property
    def is_oblong(self) -> bool:
        return self.shape.area > 0.9 * self.length * self.width

    @cached_property
    def _inscribed_circle(self) -> tuple[complex, float]:
        thickness = self.shape.area / self.shape.length
        tolerance = max(thickness / 8, self.length / 400)
        centre, edge = as_spots(shapely.maximum_inscribed_circle(self.shape, tolerance)).tolist()
        return centre, max(abs(edge - centre), thickness)

    @property
    def deepest_point(self) -> complex:
        """It is the point that lies farthest from the edge."""
        return self._inscribed_circle[0]

    @property
    def depth(self) -> float:
        """It is the distance from the deepest point to the edge."""
        return self._inscribed_circle[1]

    @property
    def centre(self) -> complex:
        """A single thing stands here. An oblong is equally deep all along its middle."""
        return self.middle if self.is_oblong else self.deepest_point

    @cached_property
    def course(self) -> LineString | MultiLineString | None:
        """The centre line, which a plain oblong is taken to have too. A junction's has arms."""
        if self._line:
            course, tolerance = LineString(np.array(self._line.points) / self.grain), 0.004
            while len(course.coords) > _MOST_BENDS:
                course = LineString(
                    as_pairs(as_spots(course.simplify(tolerance, preserve_topology=False)))
                )
                tolerance *= 1.6
            return course if course.length else None
        if self._has_arms:
            hub = (self.ends[0].at + self.ends[1].at) / 2
            return as_lines(np.array([[hub, end.at] for end in self.ends]))
        if self.is_oblong:
            return LineString([(self.left, self.middle.imag), (self.right, self.middle.imag)])
        return None

    @cached_property
    def half_width(self) -> float:
        if self._line:
            return self._line.width / self.grain / 2
        if self._has_arms:
            return self.ends[0].width / 2
        return self.width / 2 if self.course else self.depth

    @property
    def _has_arms(self) -> bool:
        return len(self.ends) > 2

    def few_sided(self, sides: int) -> Polygon:
        """Return a plain outline to build on. An oval gets so many sides, with one facing +y."""
        corners = 1j * np.exp(1j * math.tau * (np.arange(sides) + 0.5) / sides)
        within = Polygon(as_pairs(self.bounding_box.spots(corners)))
        is_oval = abs(self.shape.area / (self.length * self.width) - math.pi / 4) < 0.02
        if is_oval and (within - self.shape).area < 0.01 * within.area:
            return within
        return simplified(self.shape, 0.05, _MOST_PLAIN_POINTS)

    @property
    def bounding_box(self) -> Box:
        return Box(self.middle, complex(self.length, self.width) / 2)

    def cover_of(self, box: Box) -> float:
        """The share of the box that lies on the shape."""
        return (box.polygon & self.shape).area / box.polygon.area

    def cells(self, columns: int, rows: int) -> dict[tuple[int, int], Box]:
        """Return the boxes of a grid over it, by column and row, each shrunk to lie on the shape.

        One that would have to shrink much is left out, but there is always one.
        """
        found = {}
        for column, row in np.ndindex(columns, rows):
            left, top = column / columns, row / rows
            cell = self.bounding_box.part(left, left + 1 / columns, top, top + 1 / rows)
            for share in _CELL_SHARES:
                # It shrinks towards the middle, as the edge of a round base is on its far side.
                inward = self.centre - cell.middle
                room = cell.half * (1 - share)
                drift = complex(
                    np.clip(inward.real, -room.real, room.real),
                    np.clip(inward.imag, -room.imag, room.imag),
                )
                box = Box(cell.middle + drift, cell.half * share)
                if self.cover_of(box) >= _LEAST_COVER:
                    found[column, row] = box
                    break
        return found or {(0, 0): self.deepest_box}

    @property
    def deepest_box(self) -> Box:
        """An oblong that lies wholly on the shape, however odd that is."""
        return Box(self.deepest_point, self.depth * (0.85 + 0.5j))

    def inset(self, depth: float) -> BaseGeometry:
        return self.shape.buffer(-depth, quad_segs=3)

    def square_inset(self, depth: float) -> BaseGeometry:
        """It keeps its corners square."""
        return self.shape.buffer(-depth, join_style="mitre", mitre_limit=1.5)

    def channel(self, share: float) -> BaseGeometry:
        """The middle `share` of the width. It runs out through the ends of a course."""
        if self.course:
            return self.course.buffer(self.half_width * share, quad_segs=4, cap_style="square")
        return self.inset(self.half_width * (1 - share))

    def lattice(self, region: BaseGeometry, step: complex, jitter: float = 0.0) -> ComplexPoints:
        """Points of a region in staggered rows, `step.real` along and `step.imag` between them."""
        crowding = self.length * self.width / (step.real * step.imag) / _MOST_LATTICE_POINTS
        step *= max(1.0, math.sqrt(crowding))
        columns, rows = int(self.length / step.real / 2) + 1, int(self.width / step.imag / 2) + 1
        x, y = np.mgrid[-columns : columns + 1, -rows : rows + 1].reshape(2, -1)
        spots = self.middle + (x + y % 2 / 2) * step.real + 1j * y * step.imag
        return inside(region, spots + self.offsets(len(spots), jitter))

    def scatter(self, region: BaseGeometry, spacing: float) -> ComplexPoints:
        """Points spread loosely over a region, in no order."""
        spots = self.lattice(region, spacing * cmath.rect(1.32, 0.71), spacing * 0.3)
        return self.rng.permutation(spots)

    def offsets(self, count: int, reach: float) -> ComplexPoints:
        """Return random steps of at most `reach` along each axis."""
        return self.rng.uniform(-reach, reach, 2 * count).view(np.complex128)

    def poses(self, count: int, least: float, most: float) -> ComplexPoints:
        """Factors that each give a motif a size in this range and a turn of its own."""
        turns = np.exp(1j * self.rng.uniform(0, math.tau, count))
        posed: ComplexPoints = self.rng.uniform(least, most, count) * turns
        return posed


def _slant(shape: Polygon) -> float:
    """The direction in which a long or boxy shape lies, within a right angle of x. Otherwise 0."""
    box = shape.oriented_envelope
    sides = np.diff(as_spots(box)[:3])
    slimness = abs(sides).max() / abs(sides).min()
    if slimness < 2 and shape.area < 0.85 * box.area:
        return 0.0
    # Where neither side is the longer, the least turn will do.
    period = 90 if slimness < 1.05 else 180
    direction = math.degrees(cmath.phase(sides[abs(sides).argmax()]))
    return (direction + period / 2) % period - period / 2
