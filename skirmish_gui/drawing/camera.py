"""From where the table is seen. The projection is parallel, so the ground is an affine picture."""

import cmath
import math
from typing import NamedTuple

from PySide6.QtGui import QTransform

from skirmish_gui.model.basics.geometry import Point

LEAST_TILT, USUAL_TILT, MOST_TILT = 30.0, 52.0, 70.0


class Camera(NamedTuple):
    """Its angles are in degrees. With no tilt it shows the plan."""

    turn: float = 0.0  # of the table, clockwise: 0 looks from the south and 90 from the east
    tilt: float = 0.0  # from straight above

    @property
    def squash(self) -> float:
        """An inch of ground towards the viewer looks so long."""
        return math.cos(math.radians(self.tilt))

    @property
    def rise(self) -> float:
        """An inch of height looks so long."""
        return math.sin(math.radians(self.tilt))

    @property
    def cover(self) -> float:
        """An inch of height hides so many inches of the ground behind it."""
        return self.rise / self.squash

    @property
    def towards(self) -> complex:
        """The viewer sits in this direction on the table."""
        return cmath.rect(1, math.radians(90 - self.turn))

    def ground(self, centre: Point) -> QTransform:
        """Map the table to the picture, both in inches, with `centre` on the origin."""
        turned = QTransform.fromScale(1, self.squash).rotate(self.turn)
        return turned.translate(-centre[0], -centre[1])


PLAN, DIORAMA = Camera(), Camera(25, USUAL_TILT)


def turn_to_see_from(seat: Point, centre: Point) -> float:
    return math.degrees(math.atan2(seat[0] - centre[0], seat[1] - centre[1])) % 360
