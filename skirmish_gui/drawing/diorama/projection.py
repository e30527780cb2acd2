"""From points on and above the table to a painter's device."""

import math

import numpy as np
from PySide6.QtGui import QTransform

from skirmish_gui.drawing.art.sketch import ComplexPoints
from skirmish_gui.drawing.camera import DIORAMA, LEAST_TILT, Camera
from skirmish_gui.model.basics.geometry import Floats


class Projection:
    """`ground` is the camera's own transform, scaled and moved but not turned."""

    def __init__(self, camera: Camera, ground: QTransform) -> None:
        self.camera = camera
        self.ground = ground
        self.scale = math.hypot(ground.m11(), ground.m21())
        self.lift = self.scale * camera.rise  # device units to an inch of height
        # Cutouts look as tall from any tilt. They only shrink away on the way to the plan.
        self.cutout_lift = self.scale * (DIORAMA.rise * min(1.0, camera.tilt / LEAST_TILT))
        self._axes = complex(ground.m11(), ground.m12()), complex(ground.m21(), ground.m22())
        self._origin = complex(ground.dx(), ground.dy())

    def __eq__(self, other: object) -> bool:
        """Equal ones share what is cached for them."""
        if not isinstance(other, Projection):
            return NotImplemented
        return (self.camera, self.ground) == (other.camera, other.ground)

    def __hash__(self) -> int:
        return hash((self._axes, self._origin))

    def spots(self, spots: ComplexPoints) -> ComplexPoints:
        """Project points of the ground."""
        x, y = self._axes
        return spots.real * x + spots.imag * y + self._origin

    def at_height(self, height: float) -> QTransform:
        return self.ground * QTransform.fromTranslate(0, -self.lift * height)

    def faces(self, frames: Floats) -> Floats:
        """For each face's frame, return the six numbers of its QTransform."""
        x, y = self._axes
        matrix = np.array([[x.real, x.imag], [y.real, y.imag], [0, -self.lift]])
        seen: Floats = (frames.reshape(-1, 3) @ matrix).reshape(-1, 6)
        seen[:, 4:] += self._origin.real, self._origin.imag
        return seen
