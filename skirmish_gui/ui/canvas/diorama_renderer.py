"""Paints a scene as a diorama, keeping its layers in pictures so that little is painted twice."""

import math
from functools import partial, reduce

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from skirmish_gui.drawing.camera import PLAN
from skirmish_gui.drawing.diorama.composition import Composition
from skirmish_gui.drawing.diorama.inks import ImageCache, Inks
from skirmish_gui.drawing.diorama.light import light_of
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import Clips, SeenSolids
from skirmish_gui.drawing.diorama.sky import paint_sky, paint_weather
from skirmish_gui.drawing.diorama.solid_group import JoinedGroups, SolidGroup
from skirmish_gui.drawing.diorama.terraces import Terrace, height_of_ground, paint_terraces
from skirmish_gui.drawing.steps import Steps, finish
from skirmish_gui.drawing.table import paint_ground, with_frame
from skirmish_gui.model.basics.geometry import Point, contains_points
from skirmish_gui.ui.canvas import plan_renderer
from skirmish_gui.ui.canvas.marks import Depth, Token, Viewport, Zone
from skirmish_gui.ui.canvas.plan_renderer import (
    Marks,
    Motion,
    begin,
    blank_picture,
    boxes_of,
    paint_marks,
    region_of,
)
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.tool import Pointer

_CLEAR, _BLACK = QColor(Qt.GlobalColor.transparent), QColor(Qt.GlobalColor.black)
_MOST_STALE = 300  # patches; a hidden view would gather them without end
_SIDE_SAMPLES = 24
_LARGEST_TOP = 1_400  # pixels a side, of the flat picture that is turned while the view moves


class DioramaRenderer(plan_renderer.PlanRenderer):
    def __init__(self, scene: Scene, earlier: plan_renderer.PlanRenderer | None = None) -> None:
        """It takes over those pictures of an `earlier` one that serve from every side."""
        super().__init__(scene, earlier)
        diorama = scene.diorama(with_figures=self.shows_figures)
        self._layers = Composition(diorama, scene.table_theme, light_of(scene.document))
        self._flat = QPixmap()  # the plan renderer's picture, with the markings on it
        self._raised = QPixmap()  # that again, with the terraces
        self._standing = QPixmap()  # the solids alone
        self._stale_ground: list[QRectF] = []
        self._stale_solids: list[QRectF] = []
        self._seen: tuple[object, SeenSolids] | None = None
        self._inks = Inks(self._layers.theme, self._layers.light, scale=0, ratio=1)
        self._copies, self._clips = ImageCache(), Clips()
        self._pointer_height = 0.0
        self._cached_sky: tuple[object, QPixmap, QPixmap | None] | None = None
        self._bare_top: tuple[object, QPixmap] | None = None
        self._top: QPixmap | None = None  # the bare top, with the markings on it
        if isinstance(earlier, DioramaRenderer):
            self._pointer_height = earlier._pointer_height
            self._cached_sky, self._bare_top = earlier._cached_sky, earlier._bare_top

    @property
    def has_old_light(self) -> bool:
        return self._layers.light != light_of(self._scene.document)

    def _inks_for(self, viewport: Viewport, *, rough: bool = False) -> Inks:
        """Trees and figures keep their sprites until the view rests."""
        scale = viewport.scale * self._layers.table.scale
        old = self._inks
        if (old.scale, old.rough) != (scale, rough):
            self._inks = Inks(old.theme, old.light, scale, viewport.ratio, rough, smooth=not rough)
            self._inks.sprites = old.sprites
        return self._inks

    def _solids(self, viewport: Viewport, *, rough: bool = False) -> SeenSolids:
        diorama = self._layers.diorama
        key = viewport.to_screen, rough, diorama
        if self._seen is None or self._seen[0] != key:
            inks = self._inks_for(viewport, rough=rough)
            self._seen = key, SeenSolids(diorama.joined, _projection(viewport), inks)
        return self._seen[1]

    def _rise(self, viewport: Viewport) -> float:
        """Return how many pixels above the flat ground a mark may be shown."""
        top = max((terrace.top for terrace in self._layers.diorama.terraces), default=0)
        return top * viewport.scale * viewport.camera.rise

    def _bounds_of(self, groups: list[SolidGroup], viewport: Viewport) -> list[QRectF]:
        seen = SeenSolids(JoinedGroups(groups), _projection(viewport), self._inks_for(viewport))
        return seen.group_bounds()

    def follow(self, viewport: Viewport, changed: Marks) -> list[QRectF]:
        old, new = self._layers.diorama, self._scene.diorama(with_figures=self.shows_figures)
        rise = self._rise(viewport)
        self._layers = replace(self._layers, diorama=new)
        rise = max(rise, self._rise(viewport))
        flat = super().follow(viewport, {m: box for m, box in changed.items() if m.is_flat})
        moved = list(set(old.groups) ^ set(new.groups))
        shaded = {g: viewport.around_path(g.shadow, g.lamp_reach) for g in moved if g.piece}
        self._stale += region_of(box for g, box in shaded.items() if not g.is_held)
        flat += shaded.values()
        if flat:
            self._top = None
        flat += (viewport.around_path(each.path) for each in set(old.terraces) ^ set(new.terraces))
        solid = self._bounds_of(moved, viewport) if moved else []
        for terrace in set(old.resting_terraces) ^ set(new.resting_terraces):
            self._clips = Clips()
            solid.append(viewport.around_path(terrace.path).adjusted(0, -rise, 0, 0))
        self._stale_ground += (box.adjusted(0, -rise, 0, 0) for box in flat)
        self._stale_solids += solid
        if len(self._stale_solids) + len(self._stale_ground) > _MOST_STALE:
            self._stale_ground, self._stale_solids = [viewport.area], [viewport.area]
        pinned = (box for mark, box in changed.items() if not mark.is_flat)
        return [*solid, *(box.adjusted(0, -rise, 0, 0) for box in (*flat, *pinned))]

    def pointer_at(self, viewport: Viewport, position: QPointF, *, level: bool = False) -> Pointer:
        """On a hill, the pointer is on the hill's surface. A `level` one keeps its last height."""
        terraces = self._layers.diorama.terraces
        lift = _projection(viewport).lift
        on_ground = partial(super().pointer_at, viewport)

        def at_height(height: float) -> Pointer:
            pointer = on_ground(position + QPointF(0, lift * height))
            return replace(pointer, inside=viewport.area.contains(position))

        def level_with(point: Point) -> Point:
            return at_height(height_of_ground(terraces, np.array([complex(*point)]))[0]).at

        if level:
            return at_height(self._pointer_height)
        foot = complex(*at_height(0).at)
        climb = complex(*at_height(1).at) - foot
        self._pointer_height = 0.0
        for terrace in terraces:  # ray marching, to where the line of sight meets a tread or side
            heights = np.linspace(terrace.bottom, terrace.top, _SIDE_SAMPLES)
            ray = foot + climb * heights
            met = heights[contains_points(terrace.area, ray.real, ray.imag, with_edge=True)]
            self._pointer_height = float(met.max(initial=self._pointer_height))
        groups = list(self._solids(viewport).under(position))
        feet = (complex(group.footprints[0, 0]) for group in groups if not group.piece)
        return replace(
            at_height(self._pointer_height),
            upon_piece=next((group.piece.id for group in groups if group.piece), None),
            upon_figure=next(((foot.real, foot.imag) for foot in feet), None),
            level_with=level_with,
        )

    def _sky_and_weather(self, viewport: Viewport) -> tuple[QPixmap, QPixmap | None]:
        light = self._layers.light
        key = viewport.area, viewport.ratio, viewport.theme, light
        if self._cached_sky is None or self._cached_sky[0] != key:
            sky = blank_picture(viewport, QColor(viewport.theme.backdrop))
            with QPainter(sky) as painter:
                paint_sky(painter, viewport.area, light, viewport.theme)
            weather = None if light.weather == "clear" else blank_picture(viewport, _CLEAR)
            if weather:
                with QPainter(weather) as painter:
                    paint_weather(painter, viewport.area, light, viewport.theme)
            self._cached_sky = key, sky, weather
        return self._cached_sky[1:]

    def _paint_bare_table(self, painter: QPainter, viewport: Viewport) -> None:
        painter.drawPixmap(0, 0, self._sky_and_weather(viewport)[0])
        self._layers.paint_sides(painter, _projection(viewport))
        begin(painter, viewport)
        paint_ground(painter, self._layers.table, viewport.theme, grid=self._scene.grid)

    def _paint_terrain(
        self, painter: QPainter, viewport: Viewport, marks: Marks, stale: QRegion
    ) -> Steps:
        yield from super()._paint_terrain(painter, viewport, marks, stale)
        yield
        self._layers.paint_light(painter, _on_table(viewport, QRectF(stale.boundingRect())))

    def _paint_markings(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF
    ) -> None:
        """Paint all that lies on the ground and is not cached with it."""
        begin(painter, viewport)
        paint_marks(painter, viewport, marks, within, lambda mark: mark.depth is Depth.TERRAIN)
        self._layers.paint_shadows(painter, _on_table(viewport, within), held=True)
        layout = self._scene.layout
        near = (r for r in layout.regions if Zone(r, layout.table).bounds(viewport) & within)
        self._layers.paint_markings(painter, near)
        paint_marks(painter, viewport, marks, within, lambda m: m.is_flat and m.depth is Depth.TOP)

    def _from_above(self, viewport: Viewport) -> Viewport:
        """Return the viewport of the whole top, which is as fine as the view is when it fits."""
        whole = with_frame(self._layers.table)
        fitting = viewport.area.width() * viewport.ratio / math.hypot(*whole.size().toTuple())
        scale = min(fitting, _LARGEST_TOP / max(whole.width(), whole.height()))
        to_top = QTransform.fromScale(scale, scale).translate(-whole.x(), -whole.y())
        return Viewport(
            to_top, scale, to_top.mapRect(whole), viewport.theme, 1, 1, PLAN, paint_floor
        )

    def _renew_bare_top(self, above: Viewport, marks: Marks) -> Steps:
        """Paint the ground, the floors and the light from above, unless they are as they were."""
        under = {mark: above.area for mark in marks if mark.depth is Depth.GROUND}
        key = self._setting, self._layers.light, above.scale, self._pieces, under
        if self._bare_top is None or self._bare_top[0] != key:
            picture = blank_picture(above, QColor(above.theme.frame))
            with QPainter(picture) as painter:
                begin(painter, above)
                paint_ground(painter, self._layers.table, above.theme, grid=self._scene.grid)
                yield from self._paint_terrain(painter, above, under, QRegion(picture.rect()))
            self._bare_top = key, picture

    def _table_top(self, above: Viewport, marks: Marks) -> QPixmap:
        if self._top is None:
            finish(self._renew_bare_top(above, marks))
            assert self._bare_top
            self._top = self._bare_top[1].copy()
            flat = {mark: above.area for mark in marks if mark.is_flat}
            with QPainter(self._top) as painter:
                self._paint_markings(painter, above, flat, above.area)
        return self._top

    def _paint_moving(
        self, painter: QPainter, viewport: Viewport, marks: Marks, *, fast: bool
    ) -> None:
        """While the view moves, one flat picture serves as the top from every side."""
        above = self._from_above(viewport)
        top = self._table_top(above, marks)
        to_screen = above.to_screen.inverted()[0] * viewport.to_screen

        def paint_top(painter: QPainter, terrace: Terrace | None) -> None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not fast)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, not fast and bool(terrace))
            painter.setWorldTransform(to_screen, True)
            _copy_top(top, above, painter, terrace)

        painter.drawPixmap(0, 0, self._sky_and_weather(viewport)[0])
        solids = self._solids(viewport, rough=fast)
        self._layers.paint_table(painter, solids, paint_top, viewport.area)

    def _renew_ground(self, viewport: Viewport, marks: Marks, areas: list[QRectF]) -> Steps:
        stale, rise = region_of(areas), self._rise(viewport) + 1
        below = region_of(box.adjusted(0, 0, 0, rise) for box in boxes_of(stale))
        with QPainter(self._flat) as painter:
            painter.setClipRegion(below)
            painter.drawPixmap(0, 0, self._still)
            self._paint_markings(painter, viewport, marks, QRectF(below.boundingRect()))
        yield
        terraces, inks = self._layers.diorama.terraces, self._inks_for(viewport)
        paint_top = partial(_copy_top, self._flat, viewport)
        with QPainter(self._raised) as painter:
            painter.setClipRegion(stale)
            painter.drawPixmap(0, 0, self._flat)
            paint_terraces(painter, terraces, _projection(viewport), inks, paint_top, stale)

    def _renew_solids(self, viewport: Viewport, areas: list[QRectF]) -> Steps:
        boxes = [QRectF(box.toAlignedRect()) for box in areas]
        solids, terraces = self._solids(viewport), self._layers.diorama.resting_terraces
        stale = reduce(QRegion.united, (QRegion(box.toRect()) for box in boxes))
        copies = None if viewport.area in boxes else self._copies
        with QPainter(self._standing) as painter:
            painter.setClipRegion(stale)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(stale.boundingRect(), _CLEAR)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            yield from solids.paint_in_steps(painter, terraces, boxes, copies, self._clips)

    def renew(self, viewport: Viewport, marks: Marks) -> Steps:
        ground, solids = self._stale_ground, self._stale_solids
        self._stale_ground, self._stale_solids = [], []
        is_first = self._cached_through is None
        yield from super().renew(viewport, marks)
        if is_first:
            yield
            self._flat = blank_picture(viewport, _BLACK)
            self._raised = blank_picture(viewport, _BLACK)
            self._standing = blank_picture(viewport, _CLEAR)
            ground = solids = [viewport.area]
        if ground:
            yield
            yield from self._renew_ground(viewport, marks, ground)
        if solids:
            yield
            yield from self._renew_solids(viewport, solids)

    def _flatten(self) -> None:
        """The layers serve only for patches, and there will be no more. One stretches faster."""
        if not self._standing.isNull():
            with QPainter(self._raised) as painter:
                painter.drawPixmap(0, 0, self._standing)
        self._ground = self._still = self._flat = self._standing = QPixmap()

    def _stretch_to(self, viewport: Viewport) -> QTransform | None:
        """Return how to stretch the picture at rest, if it is current and holds all this view."""
        old = self._cached_through
        if not old or old.camera != viewport.camera or self._stale_ground or self._stale_solids:
            return None
        stretch = old.to_screen.inverted()[0] * viewport.to_screen
        return stretch if stretch.mapRect(old.area).contains(viewport.area) else None

    def _paint_pinned(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF
    ) -> None:
        """Handles and words stay above everything, at the height of the ground under them."""
        below = within.adjusted(0, 0, 0, self._rise(viewport) + 1)
        upright = (mark for mark in marks if not (mark.is_flat or isinstance(mark, Token)))
        pinned = [mark for mark in upright if marks[mark].intersects(below)]
        feet = np.array([complex(*mark.foot or (math.inf, 0)) for mark in pinned], complex)
        heights = height_of_ground(self._layers.diorama.terraces, feet).tolist()
        for mark, height in zip(pinned, heights, strict=True):
            raised = replace(viewport, to_screen=_projection(viewport).at_height(height))
            painter.save()
            begin(painter, raised)
            mark.paint(painter, raised)
            painter.restore()

    def paint(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF, motion: Motion
    ) -> None:
        if motion:
            self._flatten()
        else:
            finish(self.renew(viewport, marks))
        stretch = self._stretch_to(viewport) if motion else QTransform()
        if stretch is None:
            self._paint_moving(painter, viewport, marks, fast=motion == "fast")
        else:
            painter.setWorldTransform(stretch)
            painter.drawPixmap(0, 0, self._raised)
            if not self._standing.isNull():
                painter.drawPixmap(0, 0, self._standing)
            painter.resetTransform()
        if weather := self._sky_and_weather(viewport)[1]:
            painter.drawPixmap(0, 0, weather)
        self._layers.paint_words(painter, _projection(viewport))
        self._paint_pinned(painter, viewport, marks, within)


def _projection(viewport: Viewport) -> Projection:
    return Projection(viewport.camera, viewport.to_screen)


def _on_table(viewport: Viewport, pixels: QRectF) -> QRectF:
    return viewport.to_screen.inverted()[0].mapRect(pixels.adjusted(-2, -2, 2, 2))


def _copy_top(top: QPixmap, through: Viewport, painter: QPainter, terrace: Terrace | None) -> None:
    """Copy a terrace's part, or all, of a flat top that was painted `through` a viewport."""
    part = QRectF(through.around(terrace.bounds).toAlignedRect() if terrace else top.rect())
    pixels = QRectF(part.topLeft() * through.ratio, part.size() * through.ratio)
    painter.drawPixmap(part, top, pixels)
