"""Solids as one camera sees them: their boxes, their painting, and which is under the pointer."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from skirmish_gui.drawing.diorama.inks import Inks, clear_image
from skirmish_gui.drawing.diorama.order import Indexes, hiding_pairs, painting_order
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.solids import Solid
from skirmish_gui.drawing.diorama.standing import Group
from skirmish_gui.drawing.diorama.terraces import Terrace, hidden_part
from skirmish_gui.drawing.paths import clip_to, path_of, saved_state, sides_of
from skirmish_gui.model.geometry import Floats

Copies = WeakKeyDictionary[Group, dict[int, tuple[QPointF, QImage]]]  # for one viewport

_LARGEST_COPY = 200_000  # pixels
_GHOST_OPACITY = 0.45
_INK_REACH = 0.22  # of the widest line past a face, in inches
_CROWD = 1_200  # while the view moves, more solids than this go by their depth alone
_LOW_STEP = 0.75  # while the view moves, steps lower than this hide nothing


def _shows_through(solid: Solid) -> bool:
    return bool(solid.flat or (solid.cutout and solid.cutout.is_figure))


class SeenSolids:
    def __init__(self, groups: Sequence[Group], view: Projection, inks: Inks) -> None:
        self._view, self._inks = view, inks

        def joined(arrays: Iterator[NDArray[Any]], *shape: int) -> NDArray[Any]:
            return np.concatenate([np.empty((0, *shape)), *arrays])

        self.solids = [solid for group in groups for solid in group.solids]
        self.owners = [group for group in groups for _ in group.solids]
        self._footprints = joined((group.footprints for group in groups), 4).astype(complex)
        self._bottoms = joined(group.bottoms for group in groups)
        sizes = np.array([len(group.solids) for group in groups], int)
        self._is_terrain = np.repeat([group.piece is not None for group in groups], sizes).astype(
            bool
        )
        self._starts = sizes.cumsum() - sizes
        self._buildings = np.arange(sizes.sum())
        for group, start in zip(groups, self._starts.tolist(), strict=True):
            if group.has_posts:
                self._buildings[start : start + len(group.solids)] = start
        self._cutouts = joined((group.cutout_boxes for group in groups), 4)
        self._sizes = self._cutouts[:, 1:3].round(3).view(complex).ravel().tolist()
        self._frames = view.faces(joined((group.frames for group in groups), 3, 3))
        self._shading = list(chain.from_iterable(group.shading for group in groups))
        counts = joined(group.face_counts for group in groups).astype(int)
        self._first_faces = (counts.cumsum() - counts).tolist()
        feet = view.spots(self._footprints)
        tops = feet.imag - view.lift * joined((group.tops for group in groups), 4)
        lowest = feet.imag.max(axis=1) - view.lift * self._bottoms
        spans = [feet.real.min(axis=1), tops.min(axis=1), feet.real.max(axis=1), lowest]
        margins = np.where(counts, _INK_REACH * inks.scale + 1, inks.margin)[:, None]
        self.boxes: Floats = np.column_stack(spans) + margins * (-1, -1, 1, 1)
        self.boxes += self._cutouts * ((view.scale, view.cutout_lift) * 2)

    def group_bounds(self) -> list[QRectF]:
        if not self.solids:
            return []
        firsts = np.minimum.reduceat(self.boxes[:, :2], self._starts).tolist()
        lasts = np.maximum.reduceat(self.boxes[:, 2:], self._starts).tolist()
        return [QRectF(QPointF(*a), QPointF(*b)) for a, b in zip(firsts, lasts, strict=True)]

    def _meeting(self, areas: Sequence[QRectF] | None) -> Indexes:
        if areas is None:
            return np.arange(len(self.solids))
        wanted, boxes = np.array([sides_of(area) for area in areas]), self.boxes[:, None]
        meet = (boxes[..., :2] <= wanted[:, 2:]) & (boxes[..., 2:] >= wanted[:, :2])
        return np.flatnonzero((meet[..., 0] & meet[..., 1]).any(axis=1))

    def order(self, areas: Sequence[QRectF] | None = None) -> tuple[list[int], set[int]]:
        """Those that reach into the areas, from the back, and which of them terrain may hide."""
        chosen = self._meeting(areas)
        footprints = self._footprints[chosen] * (1j / self._view.camera.towards)
        if self._inks.rough and len(chosen) > _CROWD:
            return chosen[footprints.imag.sum(axis=1).argsort()].tolist(), set()
        hiding = hiding_pairs(
            self.boxes[chosen], footprints, self._bottoms[chosen], self._buildings[chosen]
        )
        order = painting_order(footprints.imag.sum(axis=1), hiding)
        behind, before, _ = hiding
        is_terrain = self._is_terrain[chosen]
        hidden = behind[is_terrain[before] & ~is_terrain[behind]]
        return chosen[order].tolist(), set(chosen[hidden].tolist())

    def _behind_terraces(
        self, shown: list[int], terraces: Sequence[Terrace]
    ) -> dict[int, shapely.Geometry]:
        """For each solid that raised ground hides a part of, that part of the picture."""
        view, chosen, parts = self._view, np.array(shown, int), dict[int, list[shapely.Geometry]]()
        aside = np.outer(self._cutouts[chosen, 2], [-1, 1, 1, -1]) * view.camera.towards * 1j
        footprints, bottoms = self._footprints[chosen] + aside, self._bottoms[chosen]
        middles = footprints.mean(axis=1)
        radii = abs(footprints - middles[:, None]).max(axis=1, initial=0)
        reach = view.camera.rise / view.camera.squash
        for terrace in terraces:
            above, (left, top, right, bottom) = terrace.top - bottoms, terrace.bounds
            gaps = (
                np.maximum(left - middles.real, middles.real - right),
                np.maximum(top - middles.imag, middles.imag - bottom),
            )
            is_near = np.maximum(*gaps) < radii + above * reach
            if not len(lower := np.flatnonzero(is_near & (above > 0.05))):
                continue
            half = above[lower] * reach / 2
            ahead = middles[lower] + half * view.camera.towards
            near = shapely.dwithin(
                terrace.area, shapely.points(ahead.real, ahead.imag), radii[lower] + half
            )
            for each in lower[near].tolist():
                part = hidden_part(terrace, footprints[each], bottoms[each], view)
                if not part.is_empty:
                    parts.setdefault(shown[each], []).append(part)
        return {index: shapely.union_all(found) for index, found in parts.items()}

    def _faces_of(self, index: int) -> Iterator[tuple[int, QTransform]]:
        """Those that are turned to the viewer, by their places among the solid's."""
        first, faces = self._first_faces[index], self.solids[index].faces
        for number, frame in enumerate(self._frames[first : first + len(faces)].tolist()):
            face = faces[number]
            is_seen = frame[0] * frame[3] > frame[1] * frame[2] or face.two_sided
            if is_seen and not (face.is_detail and self._inks.rough):
                yield number, QTransform(*frame)

    def paint_solid(self, painter: QPainter, index: int) -> None:
        """The painter must have no transform."""
        solid, inks = self.solids[index], self._inks
        if solid.cutout:
            left, top, right, bottom = self.boxes[index].tolist()
            inks.paint_cutout(
                painter,
                solid.cutout,
                self._sizes[index],
                QRectF(left, top, right - left, bottom - top),
            )
        elif solid.flat:
            with saved_state(painter):
                painter.setWorldTransform(self._view.at_height(self._bottoms[index]))
                solid.flat(painter, inks.theme)
        else:
            first = self._first_faces[index]
            for number, to_device in self._faces_of(index):
                shade, surface = self._shading[first + number]
                inks.paint(painter, solid.faces[number].marks, to_device, shade, surface)

    def _copy_solid(self, painter: QPainter, index: int, copies: Copies) -> None:
        """What a figure walks past is painted once, and then copied."""
        owner, solid = self.owners[index], self.solids[index]
        if not solid.faces or owner.is_held:
            self.paint_solid(painter, index)
            return
        own, ratio = copies.setdefault(owner, {}), self._inks.ratio
        if id(solid) not in own:
            left, top, right, bottom = (self.boxes[index] * ratio).tolist()
            box = QRectF(left, top, right - left, bottom - top).toAlignedRect()
            if box.width() * box.height() > _LARGEST_COPY:
                self.paint_solid(painter, index)
                return
            picture, corner = clear_image(box.size(), ratio), QPointF(box.topLeft()) / ratio
            with QPainter(picture) as inner:
                inner.setRenderHints(painter.renderHints())
                inner.translate(-corner)
                self.paint_solid(inner, index)
            own[id(solid)] = corner, picture
        painter.drawImage(*own[id(solid)])

    def paint(
        self,
        painter: QPainter,
        terraces: Sequence[Terrace],
        areas: Sequence[QRectF] | None = None,
        copies: Copies | None = None,
    ) -> None:
        """Then figures and markers again, faintly, wherever something may hide them."""
        paint = self.paint_solid if copies is None else partial(self._copy_solid, copies=copies)
        order, hidden = self.order(areas)
        high = [t for t in terraces if not self._inks.rough or t.top - t.bottom > _LOW_STEP]
        resting = [index for index in order if not self.owners[index].is_held] if high else []
        clipped = self._behind_terraces(resting, high) if resting else {}
        with saved_state(painter):
            painter.setWorldTransform(QTransform())
            for index in order:
                if index in clipped:
                    with saved_state(painter):
                        shown = shapely.difference(shapely.box(*self.boxes[index]), clipped[index])
                        clip_to(painter, path_of(shown))
                        if not shown.is_empty:
                            paint(painter, index)
                else:
                    paint(painter, index)
            painter.setOpacity(_GHOST_OPACITY)
            for index in order:
                if (index in hidden or index in clipped) and _shows_through(self.solids[index]):
                    self.paint_solid(painter, index)

    def _covers(self, index: int, at: QPointF) -> bool:
        solid = self.solids[index]
        if solid.cutout:
            own, (left, top, right, bottom) = solid.cutout.box, self.boxes[index].tolist()
            x = own.x() + own.width() * (at.x() - left) / (right - left)
            y = own.y() + own.height() * (at.y() - top) / (bottom - top)
            near = QRectF(x - 0.04, y - 0.04, 0.08, 0.08)
            return any(mark.path.intersects(near) for mark in solid.cutout.marks)
        near = QRectF(at.x() - 2, at.y() - 2, 4, 4)
        faces = ((solid.faces[number], to_device) for number, to_device in self._faces_of(index))
        return any(
            to_device.map(mark.path).intersects(near)
            for face, to_device in faces
            for mark in (face.marks if face.two_sided else face.marks[:1])
        )

    def under(self, at: QPointF) -> Iterator[Group]:
        """What is painted at a point, from the front."""
        order, _ = self.order([QRectF(at, at)])
        return (self.owners[index] for index in reversed(order) if self._covers(index, at))
