"""The plan's and the diorama's art, made ready to lie on a panel."""

import cmath
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform
from shapely import Polygon

from skirmish_gui.drawing.art.catalogue import KIND_ART
from skirmish_gui.drawing.art.sketch import ArtLayer, Sketch, as_pairs, mapped
from skirmish_gui.drawing.diorama.inks import Inks, Surface
from skirmish_gui.drawing.diorama.light import Light
from skirmish_gui.drawing.diorama.models import model_of
from skirmish_gui.drawing.diorama.solids import Face, Model, Solid, WallArt
from skirmish_gui.drawing.pieces import art_of, paint_piece
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.kit.panels import Art, level_frame, normal_of, scaled, seen_on
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.terrain.piece import Piece

_DOTS_PER_MM = 12  # as printers have at least
_EDGE_ON = 0.05  # a face that is turned so nearly side on is not drawn

Layers = Iterable[tuple[list[ArtLayer], QTransform]]  # each with the way to the art's frame


@lru_cache(maxsize=16)
def _inks(theme: Theme, ink: float) -> Inks:
    return Inks(theme, Light(), ink, _DOTS_PER_MM, vectors=True)


def layered_art(frame: Floats, layers: Callable[[], Layers], ink: float, surface: Surface) -> Art:
    """A line of the marks that is one unit wide is `ink` millimetres wide on paper."""

    def paint(painter: QPainter, to_paper: QTransform, theme: Theme) -> None:
        for marks, to_frame in layers():
            _inks(theme, ink).paint(painter, marks, to_frame * to_paper, 1, surface)

    return Art(frame, paint)


def _middle(solid: Solid) -> Floats:
    at = solid.footprint.mean()
    return np.array([at.real, at.imag, solid.bottom])


def _box_of(face: Face) -> QRectF:
    return reduce(QRectF.united, (mark.path.controlPointRect() for mark in face.marks), QRectF())


@dataclass(frozen=True, eq=False)
class Subject:
    """A piece that is to be made of paper. Its panels lie in its model's frame, in millimetres."""

    piece: Piece  # unturned, at the origin
    model: Model
    pose: complex  # turns and scales its model's units to the piece's inches

    @staticmethod
    def of(piece: Piece) -> "Subject":
        model, pose, _ = model_of(piece)
        return Subject(piece, model, pose)

    @property
    def unit(self) -> float:
        """The millimetres in one of its model's units."""
        return abs(self.pose) * MM_PER_INCH

    @property
    def ink(self) -> float:
        return self.piece.scale * MM_PER_INCH

    @property
    def height(self) -> float:
        return self.piece.standing_height * MM_PER_INCH

    @cached_property
    def outline(self) -> Polygon:
        outline = mapped(self.piece.polygon, lambda spots: spots / self.pose * self.unit)
        assert isinstance(outline, Polygon)
        return outline

    @property
    def base_colour(self) -> str:
        return KIND_ART[self.piece.kind].base

    def _piece_frame(self, height: float, inches: float) -> Floats:
        """Return a level frame that lies as the piece's own does, with axes of so many inches."""
        across = cmath.rect(inches * MM_PER_INCH, -cmath.phase(self.pose))
        axes = [[across.real, across.imag, 0], [-across.imag, across.real, 0]]
        return np.array([*axes, level_frame(height)[2]])

    def plan(self) -> Art:
        """Return the piece as the plan shows it."""

        def paint(painter: QPainter, to_paper: QTransform, theme: Theme) -> None:
            painter.setWorldTransform(to_paper, True)
            paint_piece(painter, self.piece, replace(theme, photos=False))

        return Art(self._piece_frame(0, 1), paint)

    def top(self, height: float) -> Art:
        """Return the plan's art without its edge, which a simpler outline would cross."""

        def layers() -> Layers:
            art = art_of(self.piece)
            return [(art.sketch.marks, art.frame)]

        frame = self._piece_frame(height, self.piece.scale)
        return layered_art(frame, layers, self.unit, Surface.GROWING)

    def wall(self, frame: Floats, art: WallArt, length: float, height: float) -> Art:
        """The frame starts at the wall's left foot."""

        def layers() -> Layers:
            sketch = Sketch()
            art(sketch, length / self.unit, height / self.unit)
            return [(sketch.marks, QTransform())]

        return layered_art(scaled(frame, self.unit, self.unit), layers, self.ink, Surface.PLAIN)

    def faces_seen(self, solids: Sequence[Solid], frame: Floats) -> list[Face]:
        """Return the faces of these solids in painting order, for a view of the frame's plane."""
        outward = normal_of(frame)
        farthest_first = sorted(solids, key=lambda solid: float(_middle(solid) @ outward))
        return [face for solid in farthest_first for face in solid.faces]

    def layers_of(self, faces: Iterable[Face], frame: Floats, window: QRectF | None) -> Layers:
        """Yield those of the model's faces that show on a frame's plane, within any window."""
        for face in faces:
            to_frame = seen_on(face.frame * self.unit, frame)
            squareness = to_frame.determinant() / self.unit**2
            if (abs(squareness) if face.two_sided else squareness) < _EDGE_ON:
                continue
            box = to_frame.mapRect(_box_of(face)).adjusted(-1, -1, 1, 1)
            if window is None or window.intersects(box):
                yield face.marks, to_frame

    def view(
        self, frame: Floats, solids: Callable[[], Sequence[Solid]], window: QRectF | None = None
    ) -> Art:
        """Return a part of the diorama's model, as it is seen by looking straight at a frame."""

        def layers() -> Layers:
            return self.layers_of(self.faces_seen(solids(), frame), frame, window)

        return layered_art(frame, layers, self.ink, Surface.PLAIN)

    def solids_near(self, left: complex, right: complex, reach: float) -> list[Solid]:
        """Return those that come so near a line on the ground."""
        solids = self.model.solids
        feet = np.array([solid.footprint for solid in solids]).reshape(-1, 4) * self.unit
        hulls = shapely.convex_hull(shapely.multipoints(as_pairs(feet)))
        line = shapely.LineString(as_pairs(np.array([left, right])))
        return [solids[n] for n in np.flatnonzero(shapely.dwithin(hulls, line, reach)).tolist()]
