"""What the diorama is made of: solids with convex footprints, drawn as faces or as cutouts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ArtLayer, ComplexPoints, Drawable, Sketch, strokes
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Floats

if TYPE_CHECKING:
    from skirmish_gui.drawing.diorama.buildings import Roofer

EDGE = 0.05  # the width of an outline
FINE_LINE = 0.04  # thinner lines are left out while the view moves
WINDOW = "#fbf3d5"  # whatever has this colour is lit at night

WallArt = Callable[[Sketch, float, float], None]  # given the wall's length and height


class Face(NamedTuple):
    """A face is flat art on a plane. It is seen from the side on which it is not mirrored."""

    frame: Floats  # three rows of x, y, z: the art's two axes, and its origin
    marks: list[ArtLayer]
    two_sided: bool = False
    is_detail: bool = False  # left out while the view moves

    def lifted(self, height: float) -> "Face":
        return self._replace(frame=self.frame + np.diag([0, 0, height]))


@dataclass(frozen=True, eq=False)
class Cutout:
    """A cutout is art that faces the viewer from any side, with its foot on the origin."""

    marks: list[ArtLayer]
    grows: bool = False  # and so changes with the seasons
    is_figure: bool = False  # keeps its colours in any light

    @cached_property
    def box(self) -> QRectF:
        return reduce(QRectF.united, (mark.path.boundingRect() for mark in self.marks))


class Solid(NamedTuple):
    """Convex footprints that do not overlap can be put in order from any side."""

    footprint: ComplexPoints  # four corners, which may coincide
    bottom: float
    tops: ArrayLike  # over each corner, or over all
    faces: Sequence[Face] = ()  # in painting order
    cutout: Cutout | None = None
    width: float = 1.0  # of the cutout's unit, as `tops` is its height
    flat: Callable[[QPainter, Theme], None] | None = None  # paints what lies, in table inches
    casts_shadow: bool = True  # not if it fills little of its footprint


class Deck(NamedTuple):
    """A deck is a parabolic arch along x, which figures stand on."""

    left: float
    right: float
    crown: float
    ends: float = 0.12  # their share of the crown's height, which is 1 if it is level

    def height_at(self, x: ArrayLike) -> Floats:
        along = (np.asarray(x) - self.left) / (self.right - self.left)
        return np.asarray(self.crown * (self.ends + (1 - self.ends) * 4 * along * (1 - along)))


class Storey(NamedTuple):
    """A storey is walls under a hipped roof, which the paper kit builds as two parts."""

    roofer: "Roofer"
    walls: Callable[[float | None, Sketch, float, float], None]  # told where the door is
    inset: float  # of its walls, from its eaves
    floor: float = 0.0
    step: float = 0.0  # by which its eaves are set in from the building's outline
    pier: float = 0.0  # the width of wall at each end, if the rest is a way through


class Course(NamedTuple):
    """The line that a wall or a fence follows."""

    line: BaseGeometry
    width: float


class Model(NamedTuple):
    """A model holds a piece's solids, in the units of its plan art."""

    solids: Sequence[Solid] = ()
    rigid: bool = False  # on a slope it stays level, on a foundation
    terraces: Sequence[tuple[BaseGeometry, float]] = ()  # raised ground, each with its height
    terrace_colour: str = "#a8935a"  # of their sides
    terrace_shade: str | None = None  # of the sides that face away from the sun, if they differ
    deck: Deck | None = None
    lamps: Sequence[complex] = ()
    storeys: Sequence[Storey] = ()  # from the lowest
    course: Course | None = None
    on_plan_art: bool = False  # its solids stand apart, on the ground that the plan shows


def upright_face(
    left: complex, right: complex, foot: float, sketch: Sketch, *, two_sided: bool = False
) -> Face:
    """Its art starts at `left`, as seen from outside, and goes up as y goes below zero."""
    along = (right - left) / (abs(right - left) or 1)
    frame = [[along.real, along.imag, 0], [0, 0, -1], [left.real, left.imag, foot]]
    return Face(np.array(frame), sketch.marks, two_sided)


def sloping_face(through: complex, height: float, uphill: complex, sketch: Sketch) -> Face:
    """Its art is drawn as from above. `uphill` is as long as the slope is steep."""
    origin = height - (through * uphill.conjugate()).real
    return Face(np.array([[1, 0, uphill.real], [0, 1, uphill.imag], [0, 0, origin]]), sketch.marks)


def level_face(shape: Drawable, height: float, fill: str, edge: str, width: float) -> Face:
    sketch = Sketch()
    sketch.shape(shape, fill, edge, width)
    return sloping_face(0j, height, 0j, sketch)


def wall_face(left: complex, right: complex, bottom: float, top: float, art: WallArt) -> Face:
    sketch = Sketch()
    art(sketch, abs(right - left), top - bottom)
    return upright_face(left, right, bottom, sketch)


def block_faces(
    footprint: ComplexPoints, bottom: float, top: float, art: WallArt, lid: str
) -> list[Face]:
    """Return the walls and the lid of a block whose corners run clockwise."""
    ring = np.append(footprint, footprint[0])
    sides = [(start, end) for start, end in pairwise(ring.tolist()) if abs(end - start) > 1e-3]
    walls = [wall_face(end, start, bottom, top, art) for start, end in sides]
    return [*walls, level_face(strokes(ring), top, lid, lid, 0.01)]


def square(centre: complex, half: float) -> ComplexPoints:
    return np.array([centre + half * corner for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)])


def cutout_solid(cutout: Cutout, at: complex, width: float, height: float) -> Solid:
    return Solid(np.full(4, at, complex), 0.0, height, cutout=cutout, width=width)
