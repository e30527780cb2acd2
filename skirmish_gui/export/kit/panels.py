"""A paper model as it stands: flat panels in space. Lengths are millimetres.

Points in a plane are x + yj. As on the table and on a page, y runs down, so an outline that is
seen from its printed side runs clockwise.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike
from PySide6.QtGui import QPainter, QTransform
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, from_pairs
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Floats

TAB = 6.2  # the depth of every tab, and the least length of an edge that has one
NARROWEST = 7.0  # no strip of card is narrower, so that a tab fits behind it
# A corner that stands out less, or turns by fewer radians, is no corner.
_STRAIGHT, _LEAST_TURN = 0.01, 0.001

# A frame is three rows of x, y, z: a plane's two axes, and its origin.
GROUND: Floats = np.array([[1.0, 0, 0], [0, 1, 0], [0, 0, 0]])
# The corners of an octagon with level sides, on the unit circle.
OCTAGON: ComplexPoints = np.exp(2j * np.pi * (np.arange(8) + 0.5) / 8)


class Sort(Enum):
    """The ways in which parts go together. The first page has a picture of each."""

    BUILDING = auto()
    SECTION = auto()
    BRIDGE = auto()
    CUTOUT = auto()
    STEP = auto()
    PROP = auto()
    GROUND = auto()
    COUNTER = auto()


class Art(NamedTuple):
    """Art lies in a frame of its own, and is thrown straight from there on to a panel.

    It is drawn only when a page is painted.
    """

    frame: Floats
    paint: Callable[[QPainter, QTransform, Theme], None]  # given the way from its frame to paper

    def on_panel(self, panel: "Panel") -> QTransform:
        return seen_on(panel.frame, self.frame).inverted()[0]


@dataclass(frozen=True, eq=False)
class Panel:
    frame: Floats  # its axes are a millimetre long, and at right angles
    shape: Polygon
    colour: str | None  # under its art. None: it is out of sight on the finished model
    art: Sequence[Art] = ()
    surface: Surface = Surface.PLAIN  # by which its colour changes with the seasons
    is_lid: bool = False  # it is cut out by itself, and laid on its neighbours' tabs

    @cached_property
    def ring(self) -> ComplexPoints:
        """Its corners run clockwise, and the last repeats the first."""
        corners = as_spots(shapely.orient_polygons(self.shape.simplify(_STRAIGHT)))[:-1]
        sides = np.sign(corners - np.roll(corners, 1))
        corners = corners[abs(np.roll(sides, -1) - sides) > _LEAST_TURN]
        return np.append(corners, corners[0])

    @cached_property
    def outward(self) -> Floats:
        return normal_of(self.frame)

    def in_space(self, spots: ComplexPoints) -> Floats:
        return np.asarray(as_pairs(spots) @ self.frame[:2] + self.frame[2])

    def in_plane(self, points: Floats) -> ComplexPoints:
        return from_pairs((points - self.frame[2]) @ self.frame[:2].T)


class Body(NamedTuple):
    """A body is all that is folded and glued into one thing, such as a roof."""

    sort: Sort
    panels: Sequence[Panel]
    lifts_off: bool = False


class Unbuildable(Exception):
    """The shape is too small or too intricate for tabs to hold it together."""


def normal_of(frame: Floats) -> Floats:
    """It points to the side from which the frame is not mirrored."""
    (ax, ay, az), (bx, by, bz), _ = frame.tolist()
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def seen_on(frame: Floats, screen: Floats) -> QTransform:
    """Return the transform from one frame to another, for an eye that looks straight at that."""
    axes = screen[:2] / (screen[:2] ** 2).sum(axis=1, keepdims=True)
    rows = np.array([frame[0], frame[1], frame[2] - screen[2]]) @ axes.T
    return QTransform(*rows.ravel().tolist())


def point(at: complex, height: float) -> Floats:
    return np.array([at.real, at.imag, height])


def rising_frame(left: complex, right: complex, foot: float, rise: ArrayLike = (0, 0, 1)) -> Floats:
    """Return the frame of a wall, which starts at `left` as it is seen from outside.

    It goes up as y goes below zero. It leans if it rises in another direction than straight up.
    """
    along = point((right - left) / abs(right - left), 0)
    upward = np.asarray(rise, float) / np.linalg.norm(np.asarray(rise, float))
    return np.array([along, -upward, point(left, foot)])


def level_frame(height: float) -> Floats:
    return np.array([GROUND[0], GROUND[1], point(0j, height)])


def scaled(frame: Floats, across: float, down: float, origin: complex = 0j) -> Floats:
    """Return a frame in the same plane, with longer axes, which starts at a point of this one."""
    start = frame[2] + origin.real * frame[0] + origin.imag * frame[1]
    return np.array([frame[0] * across, frame[1] * down, start])


def polygon_through(spots: ArrayLike) -> Polygon:
    return Polygon(as_pairs(np.asarray(spots, complex)))


def panel_on(
    frame: Floats,
    corners: Floats,
    colour: str | None,
    art: Sequence[Art] = (),
    surface: Surface = Surface.PLAIN,
) -> Panel:
    """The corners are points in space, which lie in the frame's plane."""
    return Panel(frame, Polygon((corners - frame[2]) @ frame[:2].T), colour, art, surface)


def underside(shape: Polygon) -> Panel:
    """Return a panel that lies on the table with its printed side down."""
    frame = np.array([GROUND[0], -GROUND[1], GROUND[2]])
    return Panel(frame, shapely.transform(shape, lambda points: points * (1, -1)), None)


def areas_of(geometry: BaseGeometry) -> list[Polygon]:
    """Return its polygons, from the largest."""
    parts = [part for part in shapely.get_parts(geometry) if isinstance(part, Polygon)]
    return sorted((part for part in parts if part.area > 1e-6), key=lambda part: -part.area)


def straightened(shape: BaseGeometry, stray: float) -> Polygon:
    """Return its largest polygon, without the corners that stand out less than `stray`."""
    plain = shape.simplify(stray)
    return plain if isinstance(plain, Polygon) else areas_of(plain)[0]


def grown(shape: BaseGeometry, by: float) -> BaseGeometry:
    """Its corners stay sharp. It shrinks if `by` is below zero."""
    return shape.buffer(by, join_style="mitre", mitre_limit=10 if by < 0 else 2.5)
