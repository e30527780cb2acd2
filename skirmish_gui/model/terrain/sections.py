"""Roads, water and walls that come in sections: their shapes, their ends, and how they join."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple, get_args

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely import LineString

from skirmish_gui.model.basics.geometry import Point, Ring
from skirmish_gui.model.basics.limits import Extent
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS
from skirmish_gui.model.terrain.piece import CentreLine, Piece

# A straight is a plain rectangle.
SectionShape = Literal["bend", "corner", "junction", "crossroads", "end"]
SECTION_SHAPES: tuple[SectionShape, ...] = get_args(SectionShape)
LEAST_BEND, MOST_BEND = 5, 180
JOINT_SLACK = 0.05  # ends this close are joined

_ARC_STEP = 7.5  # degrees
_SQUARE = 0.01  # the cosine under which two ends are at a right angle


class SectionPlan(NamedTuple):
    outline: Ring
    open_ends: tuple[Ring, ...]
    line: CentreLine | None


def _ring(points: Sequence[complex]) -> Ring:
    return tuple((round(at.real, 6) + 0.0, round(at.imag, 6) + 0.0) for at in points)


class Section(Struct, frozen=True):
    """As its owner measures it: the length is along its middle, or a corner's outer side."""

    length: Extent
    width: Extent
    angle: Annotated[float, Meta(ge=LEAST_BEND, le=MOST_BEND)] = 90.0  # of a bend

    def is_possible(self, shape: SectionShape) -> bool:
        """Whether it is long enough for its width."""
        if shape == "bend":
            return self.length / math.radians(self.angle) > self.width / 2
        return self.length > self.width

    def plan(self, shape: SectionShape) -> SectionPlan:
        """It lies lengthwise along x. A bend and a corner turn right from their first end."""
        if shape == "bend":
            return self._bend()
        if shape == "corner":
            return self._corner()
        if shape == "end":
            return self._end()
        return self._branching(stems=[1j] if shape == "junction" else [1j, -1j])

    def _face(self, out: complex) -> list[complex]:
        """The two corners of the end that lies in that direction from the middle."""
        return [out * complex(self.length, side * self.width) / 2 for side in (-1, 1)]

    def _bend(self) -> SectionPlan:
        sweep = math.radians(self.angle)
        radius, steps = self.length / sweep, math.ceil(self.angle / _ARC_STEP)
        spokes = -1j * np.exp(1j * np.linspace(-sweep / 2, sweep / 2, steps + 1))
        outer, middle, inner = (
            (spokes * (radius + out * self.width / 2) + radius * 1j).tolist() for out in (1, 0, -1)
        )
        return self._between(outer, middle, inner)

    def _corner(self) -> SectionPlan:
        half = self.length / 2
        outer, middle, inner = (
            [complex(at, half), complex(at, at), complex(half, at)]
            for at in (-half, self.width / 2 - half, self.width - half)
        )
        return self._between(outer, middle, inner)

    def _between(
        self, outer: list[complex], middle: list[complex], inner: list[complex]
    ) -> SectionPlan:
        faces = _ring([inner[0], outer[0]]), _ring([outer[-1], inner[-1]])
        return SectionPlan(_ring(outer + inner[::-1]), faces, CentreLine(_ring(middle), self.width))

    def _end(self) -> SectionPlan:
        radius = self.width / 2
        cap = self.length / 2 - radius - radius * 1j * np.exp(1j * np.linspace(0, math.pi, 9))
        start = self._face(-1)
        return SectionPlan(_ring(start + cap.tolist()), (_ring(start),), None)

    def _branching(self, stems: list[complex]) -> SectionPlan:
        """Each stem is as long as each arm. The first two ends are opposite each other."""
        outline = []
        for out in (-1, -1j, 1, 1j):
            if out in stems:
                inner = [out * complex(1, side) * self.width / 2 for side in (-1, 1)]
                outline += [inner[0], *self._face(out), inner[1]]
            elif out.real:
                outline += self._face(out)
        faces = tuple(_ring(self._face(out)) for out in (-1, 1, *stems))
        return SectionPlan(_ring(outline), faces, None)


class End(NamedTuple):
    """Where a section can be joined. Points and directions are x + yj, on the table."""

    at: complex
    out: complex
    width: float

    @property
    def point(self) -> Point:
        return self.at.real, self.at.imag

    @property
    def facing(self) -> "End":
        """The end that would be joined to this one."""
        return self._replace(out=-self.out)


def end_between(first: complex, second: complex) -> End:
    """The end between two corners of an outline that runs clockwise."""
    width = abs(second - first)
    return End((first + second) / 2, (second - first) / width * -1j, width)


def _faces(piece: Piece) -> Iterator[tuple[complex, complex]]:
    if piece.open_ends:
        yield from ((complex(*first), complex(*second)) for first, second in piece.open_ends)
    elif piece.line:
        course = [complex(*at) for at in piece.line.points]
        for end, before in ((course[0], course[1]), (course[-1], course[-2])):
            if course[0] != course[-1] and end != before:
                side = (end - before) / abs(end - before) * piece.line.width / 2 * 1j
                yield end - side, end + side
    elif len(piece.outline) == 4:
        shape = piece.footprint
        if shape.polygon.area > 0.99 * shape.length * shape.width:
            along = cmath.rect(1, math.radians(shape.enclosure[2]))
            for out in (-along, along):
                middle = complex(*shape.centroid) + out * shape.length / 2
                yield middle - out * shape.width / 2 * 1j, middle + out * shape.width / 2 * 1j


def ends_of(piece: Piece) -> list[End]:
    """None, unless it is of a kind that comes in sections and has a shape that shows them."""
    if piece.kind not in LINE_KINDS:
        return []
    turn, origin = cmath.rect(1, math.radians(piece.angle)), complex(*piece.position)
    own = (end_between(first, second) for first, second in _faces(piece) if first != second)
    return [End(origin + turn * end.at, turn * end.out, end.width) for end in own]


def open_ends_of(piece: Piece) -> tuple[Ring, ...]:
    """The faces by which an owned section joins others, in its own frame. A straight has two."""
    if piece.kind not in LINE_KINDS or not piece.is_rigid:
        return piece.open_ends
    return piece.open_ends or tuple(map(_ring, _faces(piece)))


def is_bent(piece: Piece) -> bool:
    """Whether it is a rigid bend or corner, which turns the other way from its other end."""
    return len(piece.open_ends) == 2 and len(ends_of(piece)) == 2


def may_join(first: str, second: str) -> bool:
    return first == second or (KINDS[first].water and KINDS[second].water)


def joined_to(piece: Piece, own: End, other: End, gap: float = 0.0) -> Piece:
    """The piece moved and turned, so that one of its ends faces another."""
    turn = -other.out / own.out
    at = other.at + other.out * gap + (complex(*piece.position) - own.at) * turn
    angle = round(piece.angle + math.degrees(cmath.phase(turn)), 9) % 360
    return replace(piece, position=(at.real, at.imag), angle=angle)


def course_of(piece: Piece) -> LineString | None:
    """A course is the middle of a road or of water, from end to end."""
    if piece.line:
        return LineString(piece.to_table(piece.line.points))
    ends = ends_of(piece)
    return LineString([end.point for end in ends[:2]]) if ends[1:] else None


def length_of(piece: Piece) -> float:
    """A section's is the one that its owner measures, and not that of the rectangle round it."""
    ends = ends_of(piece) if piece.open_ends else []
    if len(ends) > 2:
        return abs(ends[0].at - ends[1].at)
    if not (ends and piece.line):
        return piece.footprint.length
    middle = piece.line.length
    is_corner = len(piece.line.points) == 3 and abs((ends[0].out / ends[1].out).real) < _SQUARE
    return (middle + piece.line.width) / 2 if is_corner else middle


def sides_of_piece(piece: Piece) -> tuple[float, float]:
    """Its length and width, as the shelf gives them."""
    return length_of(piece), width_of(piece) if piece.open_ends else piece.footprint.width


def width_of(piece: Piece) -> float:
    if piece.line:
        return piece.line.width
    return next((end.width for end in ends_of(piece)), piece.footprint.width)
