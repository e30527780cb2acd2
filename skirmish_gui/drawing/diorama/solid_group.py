"""The solids of one piece, marker or figure, as arrays in the table's own frame."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from skirmish_gui.drawing.art.motifs import circle
from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.diorama.light import SHADOW_PER_HEIGHT, SUN
from skirmish_gui.drawing.diorama.solids import Solid
from skirmish_gui.drawing.paths import path_of, sides_of
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.piece import Piece

LAMP_REACH = 2.2  # inches, at the figures' scale
_ROOF_CONTRAST, _WALL_CONTRAST = 0.27, 0.13
_STEEPEST_ROOF = 1.7  # a steeper face is a wall, and holds no snow
_SHADE_STEPS = 25  # shades are rounded, so that many faces share their pens


class SolidGroup:
    """`floors` holds the height on which each solid stands. `pose` turns and scales them."""

    def __init__(
        self,
        solids: Sequence[Solid],
        floors: Floats,
        pose: complex = 1,
        piece: Piece | None = None,
        lamps: Sequence[complex] = (),
        is_held: bool = False,
        has_ghost: bool = False,
    ) -> None:
        self.solids = solids
        self.piece = piece
        self.is_held = is_held
        self.has_ghost = has_ghost  # which shows faintly through the terrain that hides it
        origin = complex(*piece.position) if piece else 0j
        size = abs(pose)
        self.lamps = [origin + pose * lamp for lamp in lamps]
        self.footprints: ComplexPoints = origin + pose * np.array([s.footprint for s in solids])
        self._clearances = size * np.array([solid.bottom for solid in solids])
        self._heights = size * np.array([np.full(4, solid.tops) for solid in solids])
        self.bottoms: Floats = floors + self._clearances
        self.tops: Floats = floors[:, None] + self._heights
        # A cutout's box is its left, top, right and bottom, about its foot.
        self.cutout_boxes: Floats = np.zeros((len(solids), 4))
        for index, solid in enumerate(solids):
            if solid.cutout:
                stretch = size * solid.width, self._heights[index, 0]
                self.cutout_boxes[index] = np.multiply(sides_of(solid.cutout.box), stretch * 2)
                self.tops[index] = floors[index]
        self.has_posts = any(solid.faces and solid.bottom > 0 for solid in solids)
        self.face_counts = np.array([len(solid.faces) for solid in solids])
        frames = np.array([face.frame for each in solids for face in each.faces]).reshape(-1, 3, 3)
        turn = [[pose.real, pose.imag, 0], [-pose.imag, pose.real, 0], [0, 0, size]]
        self.frames: Floats = frames @ turn
        self.frames[:, 2, :2] += origin.real, origin.imag
        self.frames[:, 2, 2] += np.repeat(floors, self.face_counts)
        self.shading = _lambert_shading(self.frames) if len(frames) else []

    @cached_property
    def shadow(self) -> QPainterPath:
        """The shadow falls as on level ground. A cutout's is the disc of its crown."""
        feet = self.footprints + np.maximum(self._clearances, 0)[:, None] * SHADOW_PER_HEIGHT
        heads = self.footprints + self._heights * SHADOW_PER_HEIGHT
        is_cutout = self.cutout_boxes.any(axis=1)
        radii = 0.85 * np.diff(self.cutout_boxes[is_cutout, ::2]) / 2
        crowns = (self.footprints + heads)[is_cutout, :1] / 2
        is_block = ~is_cutout & np.array([solid.casts_shadow for solid in self.solids])
        rings = [np.hstack([feet, heads])[is_block], crowns + radii * circle(12)]
        rings = [ring for ring in rings if len(ring)]
        if not rings:
            return QPainterPath()
        corners = np.concatenate([shapely.multipoints(as_pairs(ring)) for ring in rings])
        path = path_of(shapely.convex_hull(corners), decimals=3)
        path.setFillRule(Qt.FillRule.WindingFill)
        return path

    @property
    def lamp_reach(self) -> float:
        return LAMP_REACH * self.piece.scale if self.piece and self.lamps else 0

    @cached_property
    def shaded_area(self) -> QRectF:
        """This holds all the ground that its shadow and its lamps reach."""
        reach = self.lamp_reach
        return self.shadow.boundingRect().adjusted(-reach, -reach, reach, reach)


def _joined(arrays: Iterable[NDArray[Any]], *shape: int) -> NDArray[Any]:
    """Concatenate rows of this shape, of which there may be none."""
    return np.concatenate([np.empty((0, *shape)), *arrays])


class JoinedGroups:
    """Groups laid end to end, for any camera. There is a row for each solid, or for each face."""

    def __init__(self, groups: Sequence[SolidGroup]) -> None:
        self.solids: list[Solid] = []
        self.owners: list[SolidGroup] = []
        self.shading: list[tuple[float, Surface]] = []
        for group in groups:
            self.solids += group.solids
            self.owners += [group] * len(group.solids)
            self.shading += group.shading
        self.footprints = _joined((group.footprints for group in groups), 4).astype(complex)
        self.bottoms = _joined(group.bottoms for group in groups)
        self.tops = _joined((group.tops for group in groups), 4)
        self.cutout_boxes = _joined((group.cutout_boxes for group in groups), 4)
        self.cutout_sizes = self.cutout_boxes[:, 1:3].round(3).view(complex).ravel().tolist()
        self.frames = _joined((group.frames for group in groups), 3, 3)
        self.face_counts = _joined(group.face_counts for group in groups).astype(int)
        self.first_faces = (self.face_counts.cumsum() - self.face_counts).tolist()
        counts = np.array([len(group.solids) for group in groups], int)
        self.group_starts = counts.cumsum() - counts
        self.is_terrain = np.array([g.piece is not None for g in groups], bool).repeat(counts)
        self.has_ghost = np.array([group.has_ghost for group in groups], bool).repeat(counts)
        has_posts = np.repeat([group.has_posts for group in groups], counts)
        alone = np.arange(len(self.solids))
        self.buildings = np.where(has_posts, self.group_starts.repeat(counts), alone)


def _lambert_shading(frames: Floats) -> list[tuple[float, Surface]]:
    """Return each face's brightness in the sun, and whether snow would lie on it."""
    x, y, up = np.cross(frames[:, 0], frames[:, 1]).T
    outward = x + 1j * y
    sunward = (outward / SUN).real / np.hypot(abs(outward), up)
    faces_up = up > abs(outward) / _STEEPEST_ROOF
    contrast = np.where(faces_up, _ROOF_CONTRAST, _WALL_CONTRAST)
    shades = np.round((0.99 + sunward * contrast) * _SHADE_STEPS) / _SHADE_STEPS
    surfaces = (Surface.FACING_UP if each else Surface.PLAIN for each in faces_up.tolist())
    return list(zip(shades.tolist(), surfaces, strict=True))
