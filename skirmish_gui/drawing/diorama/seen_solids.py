"""Solids as one camera sees them: their boxes, their painting, and which is under the pointer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.diorama.inks import ImageCache, Inks, painted_image
from skirmish_gui.drawing.diorama.order import Indexes, find_occlusions, painting_order
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.solid_group import JoinedGroups, SolidGroup
from skirmish_gui.drawing.diorama.terraces import Terrace, hidden_part
from skirmish_gui.drawing.paths import clip_to, fitting, path_of, rect_of, saved_state, sides_of
from skirmish_gui.drawing.steps import Steps, finish
from skirmish_gui.model.basics.geometry import Floats

_LARGEST_COPY = 200_000  # pixels
_GHOST_OPACITY = 0.45
_INK_REACH = 0.22  # of the widest line past a face, in inches
_CROWD = 1_200  # while the view moves, more solids than this go by their depth alone
_LOW_STEP = 0.75  # while the view moves, steps lower than this hide nothing

# For each group's solids, by identity: the part that raised ground leaves in view, or None for all.
Clips = WeakKeyDictionary[SolidGroup, dict[int, QPainterPath | None]]


class SeenSolids:
    """Each of its lists and arrays has a row for each solid, or for each face."""

    def __init__(self, joined: JoinedGroups, view: Projection, inks: Inks) -> None:
        self.view = view
        self.inks = inks
        self.joined = joined
        self.solids, self.owners = joined.solids, joined.owners
        self._frames = view.faces(joined.frames)
        feet = view.spots(joined.footprints.T.copy())  # corner by corner, which numpy does faster
        tops = feet.imag - view.lift * joined.tops.T
        lowest = feet.imag.max(axis=0) - view.lift * joined.bottoms
        sides = [feet.real.min(axis=0), tops.min(axis=0), feet.real.max(axis=0), lowest]
        margins = np.where(joined.face_counts, _INK_REACH * inks.scale + 1, inks.margin)[:, None]
        self.boxes: Floats = np.column_stack(sides) + margins * (-1, -1, 1, 1)
        self.boxes += joined.cutout_boxes * ((view.scale, view.cutout_lift) * 2)

    def group_bounds(self) -> list[QRectF]:
        top_left = np.minimum.reduceat(self.boxes[:, :2], self.joined.group_starts)
        bottom_right = np.maximum.reduceat(self.boxes[:, 2:], self.joined.group_starts)
        return [rect_of(sides) for sides in np.hstack([top_left, bottom_right]).tolist()]

    def _meeting(self, areas: Sequence[QRectF]) -> Indexes:
        left, top, right, bottom = np.array([sides_of(area) for area in areas]).T[..., None]
        lefts, tops, rights, bottoms = self.boxes.T.copy()
        meet = (lefts <= right) & (rights >= left) & (tops <= bottom) & (bottoms >= top)
        return np.flatnonzero(meet.any(axis=0))

    def order(self, areas: Sequence[QRectF] | None = None) -> tuple[list[int], set[int]]:
        """Return those that reach into the areas, from the back, and those that need a ghost."""
        chosen = self._meeting(areas) if areas else np.arange(len(self.solids))
        footprints = self.joined.footprints[chosen] * (1j / self.view.camera.towards)
        depths = footprints.imag.sum(axis=1)
        if self.inks.rough and len(chosen) > _CROWD:
            return chosen[depths.argsort()].tolist(), set()
        bottoms, buildings = self.joined.bottoms[chosen], self.joined.buildings[chosen]
        pairs = find_occlusions(self.boxes[chosen], footprints, bottoms, buildings)
        is_terrain, has_ghost = self.joined.is_terrain[chosen], self.joined.has_ghost[chosen]
        hidden = pairs.behind[is_terrain[pairs.in_front] & has_ghost[pairs.behind]]
        return chosen[painting_order(depths, pairs)].tolist(), set(chosen[hidden].tolist())

    def _behind_terraces(
        self, shown: list[int], terraces: Sequence[Terrace]
    ) -> dict[int, shapely.Geometry]:
        """For each solid that raised ground hides a part of, return that part of the picture."""
        camera = self.view.camera
        half_widths = self.joined.cutout_boxes[shown, 2]
        cutout_widths = np.outer(half_widths, [-1, 1, 1, -1]) * camera.towards * 1j
        footprints = self.joined.footprints[shown] + cutout_widths
        bottoms = self.joined.bottoms[shown]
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

    def _clips(
        self, shown: list[int], terraces: Sequence[Terrace], known: Clips
    ) -> dict[int, QPainterPath]:
        """Return what stays in view of those that raised ground hides, and add it to `known`."""
        high = [t for t in terraces if not self.inks.rough or t.top - t.bottom > _LOW_STEP]
        if not high:
            return {}
        resting = [index for index in shown if not self.owners[index].is_held]
        slots = {n: (known.setdefault(self.owners[n], {}), id(self.solids[n])) for n in resting}
        new = [index for index, (clips, key) in slots.items() if key not in clips]
        hidden = self._behind_terraces(new, high) if new else {}
        for index in new:
            clips, key = slots[index]
            part = hidden.get(index)
            clips[key] = path_of(shapely.box(*self.boxes[index]) - part) if part else None
        return {n: clip for n, (clips, key) in slots.items() if (clip := clips[key]) is not None}

    def _front_faces(self, index: int) -> Iterator[tuple[int, QTransform]]:
        """Cull the back faces, and yield the others' numbers within the solid."""
        first = self.joined.first_faces[index]
        faces = self.solids[index].faces
        for number, frame in enumerate(self._frames[first : first + len(faces)].tolist()):
            is_seen = frame[0] * frame[3] > frame[1] * frame[2] or faces[number].two_sided
            if is_seen and not (faces[number].is_detail and self.inks.rough):
                yield number, QTransform(*frame)

    def _paint_solid(self, painter: QPainter, index: int) -> None:
        solid = self.solids[index]
        if solid.cutout:
            box = rect_of(self.boxes[index].tolist())
            self.inks.paint_cutout(painter, solid.cutout, self.joined.cutout_sizes[index], box)
        elif solid.flat:
            with saved_state(painter):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.inks.smooth)
                painter.setWorldTransform(self.view.at_height(self.joined.bottoms[index]))
                solid.flat(painter, self.inks.theme)
        else:
            for number, to_device in self._front_faces(index):
                shade, surface = self.joined.shading[self.joined.first_faces[index] + number]
                self.inks.paint(painter, solid.faces[number].marks, to_device, shade, surface)

    def _copy_solid(self, painter: QPainter, index: int, copies: ImageCache) -> None:
        """What a figure walks past is painted once, and then copied."""
        owner, solid = self.owners[index], self.solids[index]
        image = copies.get(owner, id(solid))
        if image is None and not (solid.cutout or owner.is_held):
            pixels = rect_of(self.boxes[index] * self.inks.ratio).toAlignedRect()
            if pixels.width() * pixels.height() <= _LARGEST_COPY:
                paint = partial(self._paint_solid, index=index)
                image = copies.add(owner, id(solid), painted_image(pixels, self.inks.ratio, paint))
        if image is None:
            self._paint_solid(painter, index)
        else:
            painter.drawImage(QPointF(image.offset()) / self.inks.ratio, image)

    def paint(
        self, painter: QPainter, terraces: Sequence[Terrace], areas: Sequence[QRectF] | None = None
    ) -> None:
        finish(self.paint_in_steps(painter, terraces, areas, None, Clips()))

    def paint_in_steps(
        self,
        painter: QPainter,
        terraces: Sequence[Terrace],
        areas: Sequence[QRectF] | None,
        copies: ImageCache | None,
        known_clips: Clips,
    ) -> Steps:
        """Paint them all, and then figures and markers again, faintly, where they are hidden."""
        paint = self._paint_solid if copies is None else partial(self._copy_solid, copies=copies)
        order, hidden = self.order(areas)
        yield
        clips = self._clips(order, terraces, known_clips)
        hidden.update(index for index in clips if self.joined.has_ghost[index])
        with saved_state(painter):
            painter.setWorldTransform(QTransform())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.inks.smooth)
            for index in order:
                yield
                if index not in clips:
                    paint(painter, index)
                elif not clips[index].isEmpty():
                    with saved_state(painter):
                        clip_to(painter, clips[index])
                        paint(painter, index)
            painter.setOpacity(_GHOST_OPACITY)
            for index in filter(hidden.__contains__, order):
                paint(painter, index)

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
