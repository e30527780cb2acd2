"""Solids as one camera sees them: their boxes, their painting, and which is under the pointer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.diorama.inks import ImageCache, Inks, painted_image
from skirmish_gui.drawing.diorama.order import Indexes, find_occlusions, painting_order
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.solid_group import SolidGroup
from skirmish_gui.drawing.diorama.terraces import Terrace, hidden_part
from skirmish_gui.drawing.paths import clip_to, fitting, path_of, rect_of, saved_state, sides_of
from skirmish_gui.model.basics.geometry import Floats

_LARGEST_COPY = 200_000  # pixels
_GHOST_OPACITY = 0.45
_INK_REACH = 0.22  # of the widest line past a face, in inches
_CROWD = 1_200  # while the view moves, more solids than this go by their depth alone
_LOW_STEP = 0.75  # while the view moves, steps lower than this hide nothing


def _joined(arrays: Iterable[NDArray[Any]], *shape: int) -> NDArray[Any]:
    """Concatenate rows of this shape, of which there may be none."""
    return np.concatenate([np.empty((0, *shape)), *arrays])


class SeenSolids:
    """Each of its lists and arrays has a row for each solid, or for each face."""

    def __init__(self, groups: Sequence[SolidGroup], view: Projection, inks: Inks) -> None:
        self.view = view
        self.inks = inks
        self.solids = [solid for group in groups for solid in group.solids]
        self.owners = [group for group in groups for _ in group.solids]
        self._footprints = _joined((group.footprints for group in groups), 4).astype(complex)
        self._bottoms = _joined(group.bottoms for group in groups)
        counts = np.array([len(group.solids) for group in groups], int)
        self._group_starts = counts.cumsum() - counts
        self._is_terrain = np.array([g.piece is not None for g in groups], bool).repeat(counts)
        has_posts = np.repeat([group.has_posts for group in groups], counts)
        self._buildings = np.where(has_posts, self._group_starts.repeat(counts), range(sum(counts)))
        self._cutouts = _joined((group.cutout_boxes for group in groups), 4)
        self._cutout_sizes = self._cutouts[:, 1:3].round(3).view(complex).ravel().tolist()
        self._frames = view.faces(_joined((group.frames for group in groups), 3, 3))
        self._shading = [each for group in groups for each in group.shading]
        face_counts = _joined(group.face_counts for group in groups).astype(int)
        self._first_faces = (face_counts.cumsum() - face_counts).tolist()
        feet = view.spots(self._footprints)
        tops = feet.imag - view.lift * _joined((group.tops for group in groups), 4)
        lowest = feet.imag.max(axis=1) - view.lift * self._bottoms
        sides = [feet.real.min(axis=1), tops.min(axis=1), feet.real.max(axis=1), lowest]
        margins = np.where(face_counts, _INK_REACH * inks.scale + 1, inks.margin)[:, None]
        self.boxes: Floats = np.column_stack(sides) + margins * (-1, -1, 1, 1)
        self.boxes += self._cutouts * ((view.scale, view.cutout_lift) * 2)

    def group_bounds(self) -> list[QRectF]:
        top_left = np.minimum.reduceat(self.boxes[:, :2], self._group_starts)
        bottom_right = np.maximum.reduceat(self.boxes[:, 2:], self._group_starts)
        return [rect_of(sides) for sides in np.hstack([top_left, bottom_right]).tolist()]

    def _meeting(self, areas: Sequence[QRectF]) -> Indexes:
        wanted = np.array([sides_of(area) for area in areas])
        boxes = self.boxes[:, None]
        meet = (boxes[..., :2] <= wanted[:, 2:]) & (boxes[..., 2:] >= wanted[:, :2])
        return np.flatnonzero((meet[..., 0] & meet[..., 1]).any(axis=1))

    def order(self, areas: Sequence[QRectF] | None = None) -> tuple[list[int], set[int]]:
        """Return those that reach into the areas, from the back, and those that terrain hides."""
        chosen = self._meeting(areas) if areas else np.arange(len(self.solids))
        footprints = self._footprints[chosen] * (1j / self.view.camera.towards)
        depths = footprints.imag.sum(axis=1)
        if self.inks.rough and len(chosen) > _CROWD:
            return chosen[depths.argsort()].tolist(), set()
        buildings = self._buildings[chosen]
        pairs = find_occlusions(self.boxes[chosen], footprints, self._bottoms[chosen], buildings)
        is_terrain = self._is_terrain[chosen]
        hidden = pairs.behind[is_terrain[pairs.in_front] & ~is_terrain[pairs.behind]]
        return chosen[painting_order(depths, pairs)].tolist(), set(chosen[hidden].tolist())

    def _behind_terraces(
        self, shown: list[int], terraces: Sequence[Terrace]
    ) -> dict[int, shapely.Geometry]:
        """For each solid that raised ground hides a part of, return that part of the picture."""
        camera = self.view.camera
        cutout_widths = np.outer(self._cutouts[shown, 2], [-1, 1, 1, -1]) * camera.towards * 1j
        footprints = self._footprints[shown] + cutout_widths
        bottoms = self._bottoms[shown]
        middles = footprints.mean(axis=1)
        radii = abs(footprints - middles[:, None]).max(axis=1, initial=0)
        parts = defaultdict(list)
        for terrace in terraces:
            # The cheapest test comes first: boxes, then distances, then the shapes themselves.
            reaches = (terrace.top - bottoms) * camera.cover
            left, top, right, bottom = terrace.bounds
            x_gaps = np.maximum(left - middles.real, middles.real - right)
            y_gaps = np.maximum(top - middles.imag, middles.imag - bottom)
            is_near = np.maximum(x_gaps, y_gaps) < radii + reaches
            if not len(lower := np.flatnonzero(is_near & (terrace.top - bottoms > 0.05))):
                continue
            half = reaches[lower] / 2
            ahead = shapely.points(as_pairs(middles[lower] + half * camera.towards))
            for each in lower[shapely.dwithin(terrace.area, ahead, radii[lower] + half)].tolist():
                part = hidden_part(terrace, footprints[each], bottoms[each], self.view)
                if not part.is_empty:
                    parts[shown[each]].append(part)
        return {index: shapely.union_all(found) for index, found in parts.items()}

    def _front_faces(self, index: int) -> Iterator[tuple[int, QTransform]]:
        """Cull the back faces, and yield the others' numbers within the solid."""
        first = self._first_faces[index]
        faces = self.solids[index].faces
        for number, frame in enumerate(self._frames[first : first + len(faces)].tolist()):
            is_seen = frame[0] * frame[3] > frame[1] * frame[2] or faces[number].two_sided
            if is_seen and not (faces[number].is_detail and self.inks.rough):
                yield number, QTransform(*frame)

    def _paint_solid(self, painter: QPainter, index: int) -> None:
        solid = self.solids[index]
        if solid.cutout:
            box = rect_of(self.boxes[index].tolist())
            self.inks.paint_cutout(painter, solid.cutout, self._cutout_sizes[index], box)
        elif solid.flat:
            with saved_state(painter):
                painter.setWorldTransform(self.view.at_height(self._bottoms[index]))
                solid.flat(painter, self.inks.theme)
        else:
            for number, to_device in self._front_faces(index):
                shade, surface = self._shading[self._first_faces[index] + number]
                self.inks.paint(painter, solid.faces[number].marks, to_device, shade, surface)

    def _copy_solid(self, painter: QPainter, index: int, copies: ImageCache) -> None:
        """What a figure walks past is painted once, and then copied."""
        owner, solid = self.owners[index], self.solids[index]
        image = copies.get(owner, id(solid))
        if image is None and solid.faces and not owner.is_held:
            pixels = rect_of(self.boxes[index] * self.inks.ratio).toAlignedRect()
            if pixels.width() * pixels.height() <= _LARGEST_COPY:
                paint = partial(self._paint_solid, index=index)
                image = copies.add(owner, id(solid), painted_image(pixels, self.inks.ratio, paint))
        if image is None:
            self._paint_solid(painter, index)
        else:
            painter.drawImage(QPointF(image.offset()) / self.inks.ratio, image)

    def paint(
        self,
        painter: QPainter,
        terraces: Sequence[Terrace],
        areas: Sequence[QRectF] | None = None,
        copies: ImageCache | None = None,
    ) -> None:
        """Paint them all, and then figures and markers again, faintly, where they are hidden."""
        paint = self._paint_solid if copies is None else partial(self._copy_solid, copies=copies)
        order, hidden = self.order(areas)
        high = [t for t in terraces if not self.inks.rough or t.top - t.bottom > _LOW_STEP]
        resting = [index for index in order if not self.owners[index].is_held] if high else []
        clipped = self._behind_terraces(resting, high) if resting else {}
        with saved_state(painter):
            painter.setWorldTransform(QTransform())
            for index in order:
                if index not in clipped:
                    paint(painter, index)
                elif not (shown := shapely.box(*self.boxes[index]) - clipped[index]).is_empty:
                    with saved_state(painter):
                        clip_to(painter, path_of(shown))
                        paint(painter, index)
            painter.setOpacity(_GHOST_OPACITY)
            for index in order:
                if index in hidden or (index in clipped and not self._is_terrain[index]):
                    self._paint_solid(painter, index)

    def _covers(self, index: int, at: QPointF) -> bool:
        solid = self.solids[index]
        if solid.cutout:
            to_cutout = fitting(rect_of(self.boxes[index]), solid.cutout.box)
            near = to_cutout.mapRect(QRectF(at, at)).adjusted(-0.04, -0.04, 0.04, 0.04)
            return any(mark.path.intersects(near) for mark in solid.cutout.marks)
        near = QRectF(at.x() - 2, at.y() - 2, 4, 4)
        for number, to_device in self._front_faces(index):
            face = solid.faces[number]
            marks = face.marks if face.two_sided else face.marks[:1]  # a wall's first is all of it
            if any(to_device.map(mark.path).intersects(near) for mark in marks):
                return True
        return False

    def under(self, at: QPointF) -> Iterator[SolidGroup]:
        """Yield what is painted at a point, from the front."""
        order, _ = self.order([QRectF(at, at)])
        return (self.owners[index] for index in reversed(order) if self._covers(index, at))
