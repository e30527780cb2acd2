"""Paints a scene as a diorama: the plan's ground through a tilted viewport, and solids on it."""

import math
from collections.abc import Iterable
from functools import partial, reduce

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from skirmish_gui.drawing.camera import PLAN
from skirmish_gui.drawing.diorama.ground import (
    paint_dimness,
    paint_marked_ground,
    paint_shadows,
    paint_sides,
)
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import Light, light_of
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import Copies, SeenSolids
from skirmish_gui.drawing.diorama.sky import paint_sky, paint_weather
from skirmish_gui.drawing.diorama.standing import Group
from skirmish_gui.drawing.diorama.terraces import Terrace, height_of_ground, paint_terraces
from skirmish_gui.drawing.paths import sides_of
from skirmish_gui.drawing.pieces import DrawnEnd
from skirmish_gui.drawing.table import paint_ground, paint_words, with_frame
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.geometry import Point, contains_points
from skirmish_gui.model.piece import Piece
from skirmish_gui.ui.canvas.marks import Depth, Mark, Token, Viewport
from skirmish_gui.ui.canvas.plan_renderer import (
    Marks,
    Motion,
    PlanRenderer,
    begin,
    blank_picture,
    paint_marks,
    region_of,
)
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.tool import Pointer

_CLEAR, _BLACK = QColor(Qt.GlobalColor.transparent), QColor(Qt.GlobalColor.black)
_MOST_STALE = 300
_SIDE_SAMPLES = 24
_LARGEST_TOP = 1_400  # pixels a side, of the flat picture that is turned while the view moves


class DioramaRenderer(PlanRenderer):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._light = Light()
        self._groups: list[Group] = []
        self._resting_terraces: list[Terrace] = []
        self._terraces: list[Terrace] = []
        self._inks: Inks | None = None
        self._seen: tuple[object, SeenSolids] | None = None
        self._cached_sky: tuple[object, QPixmap, QPixmap | None] | None = None
        self._top: tuple[Viewport, QPixmap] | None = None
        self._flat, self._raised, self._standing = QPixmap(), QPixmap(), QPixmap()
        self._stale_ground: list[QRectF] = []
        self._stale_solids: list[QRectF] = []
        self._copies = Copies()
        self._pointer_height = 0.0

    @staticmethod
    def paint_piece(
        painter: QPainter, piece: Piece, theme: Theme, ends: Iterable[DrawnEnd] = ()
    ) -> None:
        paint_floor(painter, piece, theme, ends)

    @property
    def setting(self) -> object:
        return super().setting, light_of(self._scene.document)

    def _take_diorama(self) -> None:
        diorama = self._scene.diorama
        self._groups, self._terraces = diorama.groups, diorama.terraces
        self._resting_terraces = diorama.resting_terraces

    def forget(self) -> None:
        super().forget()
        self._top = self._seen = None
        self._light, self._inks = light_of(self._scene.document), None
        self._take_diorama()

    def _inks_for(self, viewport: Viewport, *, rough: bool = False) -> Inks:
        """Trees and figures keep their pictures until the view rests."""
        scale, old = viewport.scale * self._scene.layout.table.scale, self._inks
        if old is None or (old.scale, old.rough) != (scale, rough):
            self._inks = Inks(viewport.theme, self._light, scale, viewport.ratio, rough=rough)
            self._inks.sprites = old.sprites if old else {}
        assert self._inks
        return self._inks

    def _solids(self, viewport: Viewport, *, rough: bool = False) -> SeenSolids:
        key = viewport.to_screen, rough, self._groups
        if self._seen is None or self._seen[0] != key:
            inks = self._inks_for(viewport, rough=rough)
            self._seen = key, SeenSolids(self._groups, _projection(viewport), inks)
        return self._seen[1]

    def _rise(self, viewport: Viewport) -> float:
        """In pixels, how far above the flat ground a mark may be shown."""
        top = max((terrace.top for terrace in self._terraces), default=0)
        return top * viewport.scale * viewport.camera.rise

    def follow(self, viewport: Viewport, changed: Marks) -> list[QRectF]:
        groups, terraces, rise = set(self._groups), set(self._terraces), self._rise(viewport)
        hiding = set(self._resting_terraces)
        flat = super().follow(viewport, {m: box for m, box in changed.items() if m.is_flat})
        self._take_diorama()
        moved = groups ^ set(self._groups)
        shaded = {g: viewport.around(sides_of(g.shaded_area)) for g in moved if g.piece}
        self._stale += region_of(box for group, box in shaded.items() if not group.is_held)
        flat += shaded.values()
        if flat:
            self._top = None
        rise, view = max(rise, self._rise(viewport)), _projection(viewport)
        solid = SeenSolids(list(moved), view, self._inks_for(viewport)).group_bounds()
        flat += (viewport.around(each.bounds, 2) for each in terraces ^ set(self._terraces))
        for terrace in hiding ^ set(self._resting_terraces):
            solid.append(viewport.around(terrace.bounds, 2).adjusted(0, -rise, 0, 0))
        self._stale_ground += (box.adjusted(0, -rise, 0, 0) for box in flat)
        self._stale_solids += solid
        if len(self._stale_solids) + len(self._stale_ground) > _MOST_STALE:  # as in a hidden view
            self._stale_ground, self._stale_solids = [viewport.area], [viewport.area]
        pinned = (box for mark, box in changed.items() if not mark.is_flat)
        return [*solid, *(box.adjusted(0, -rise, 0, 0) for box in (*flat, *pinned))]

    def pointer_at(self, viewport: Viewport, position: QPointF, *, level: bool = False) -> Pointer:
        """On a hill, it is on the hill's surface. A `level` one keeps its last height."""
        lift, on_ground = _projection(viewport).lift, partial(super().pointer_at, viewport)

        def at_height(height: float) -> Pointer:
            return replace(on_ground(position + QPointF(0, lift * height)), inside=inside)

        def level_with(point: Point) -> Point:
            return at_height(height_of_ground(self._terraces, np.array([complex(*point)]))[0]).at

        inside = viewport.area.contains(position)
        if level:
            return at_height(self._pointer_height)
        foot = complex(*at_height(0).at)
        climb, met = complex(*at_height(1).at) - foot, [0.0]
        for terrace in self._terraces:  # where the line of sight meets its tread or its side
            heights = np.linspace(terrace.bottom, terrace.top, _SIDE_SAMPLES)
            spots = foot + climb * heights
            met += heights[
                contains_points(terrace.area, spots.real, spots.imag, with_edge=True)
            ].tolist()
        self._pointer_height = max(met)
        groups = list(self._solids(viewport).under(position))
        feet = (complex(group.footprints[0, 0]) for group in groups if not group.piece)
        return replace(
            at_height(self._pointer_height),
            upon_piece=next((group.piece.id for group in groups if group.piece), None),
            upon_figure=next(((foot.real, foot.imag) for foot in feet), None),
            level_with=level_with,
        )

    def _sky_and_weather(self, viewport: Viewport) -> tuple[QPixmap, QPixmap | None]:
        key = viewport.area, viewport.ratio, viewport.theme, self._light
        if self._cached_sky is None or self._cached_sky[0] != key:
            sky, weather = blank_picture(viewport, QColor(viewport.theme.backdrop)), None
            with QPainter(sky) as painter:
                paint_sky(painter, viewport.area, self._light, viewport.theme)
            if self._light.weather != "clear":
                with QPainter(weather := blank_picture(viewport, _CLEAR)) as painter:
                    paint_weather(painter, viewport.area, self._light, viewport.theme)
            self._cached_sky = key, sky, weather
        return self._cached_sky[1:]

    def _paint_beneath(self, painter: QPainter, viewport: Viewport) -> None:
        painter.drawPixmap(0, 0, self._sky_and_weather(viewport)[0])
        table, view = self._scene.layout.table, _projection(viewport)
        paint_sides(painter, table, view, viewport.theme, self._light)

    def _paint_bare_table(self, painter: QPainter, viewport: Viewport) -> None:
        self._paint_beneath(painter, viewport)
        begin(painter, viewport)
        paint_ground(painter, self._scene.layout.table, viewport.theme, grid=self._scene.grid)

    def _paint_shadows(
        self, painter: QPainter, viewport: Viewport, within: QRectF, *, held: bool
    ) -> None:
        casting = [
            group
            for group in self._groups
            if group.piece
            and group.is_held == held
            and within.intersects(viewport.around(sides_of(group.shaded_area)))
        ]
        paint_shadows(painter, casting, self._scene.layout.table, viewport.theme, self._light)

    def _paint_terrain(
        self, painter: QPainter, viewport: Viewport, marks: Marks, stale: QRegion
    ) -> None:
        super()._paint_terrain(painter, viewport, marks, stale)
        paint_dimness(painter, self._scene.layout.table, viewport.theme, self._light)
        self._paint_shadows(painter, viewport, QRectF(stale.boundingRect()), held=False)

    def _paint_lying(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF
    ) -> None:
        """All on the ground that is not cached with it."""
        begin(painter, viewport)
        paint_marks(painter, viewport, marks, within, lambda mark: mark.depth is Depth.TERRAIN)
        self._paint_shadows(painter, viewport, within, held=True)
        paint_marked_ground(painter, self._scene.layout, viewport.theme, badges=self._shows_badges)
        paint_marks(painter, viewport, marks, within, lambda m: m.is_flat and m.depth is Depth.TOP)
        painter.resetTransform()

    def _table_top(self, viewport: Viewport, marks: Marks) -> tuple[Viewport, QPixmap]:
        """The whole ground from above."""
        if self._top is None:
            table = self._scene.layout.table
            whole = with_frame(table)
            scale = min(viewport.scale * viewport.ratio, _LARGEST_TOP / max(whole.size().toTuple()))
            to_picture = QTransform.fromScale(scale, scale).translate(-whole.x(), -whole.y())
            above = Viewport(
                to_picture,
                scale,
                to_picture.mapRect(whole),
                viewport.theme,
                1,
                1,
                PLAN,
                paint_floor,
            )
            flat = {mark: above.area for mark in marks if mark.is_flat}
            with QPainter(picture := blank_picture(above, QColor(viewport.theme.frame))) as painter:
                begin(painter, above)
                paint_ground(painter, table, above.theme, grid=self._scene.grid)
                self._paint_terrain(painter, above, flat, QRegion(picture.rect()))
                self._paint_lying(painter, above, flat, above.area)
            self._top = above, picture
        return self._top

    def _paint_steps(
        self,
        painter: QPainter,
        viewport: Viewport,
        within: QRectF,
        flat: QPixmap,
        through: Viewport,
    ) -> None:
        """`flat` is the ground as it was painted `through` a viewport."""
        placed = (
            QTransform()
            if through is viewport
            else through.to_screen.inverted()[0] * viewport.to_screen
        )

        def paint_step(painter: QPainter, terrace: Terrace) -> None:
            part = QRectF(through.around(terrace.bounds).toAlignedRect())
            painter.setWorldTransform(placed, True)
            pixels = QRectF(part.topLeft() * through.ratio, part.size() * through.ratio)
            painter.drawPixmap(part, flat, pixels)

        shown = [t for t in self._terraces if within.intersects(viewport.around(t.bounds))]
        assert self._inks
        paint_terraces(painter, shown, _projection(viewport), self._inks, paint_step)

    def _paint_moving(
        self, painter: QPainter, viewport: Viewport, marks: Marks, below: QRectF, *, fast: bool
    ) -> None:
        above, top = self._table_top(viewport, marks)
        placed = above.to_screen.inverted()[0] * viewport.to_screen
        solids = self._solids(viewport, rough=fast)
        self._paint_beneath(painter, viewport)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not fast)
        painter.setWorldTransform(placed)
        painter.drawPixmap(0, 0, top)
        self._paint_steps(painter, viewport, below, top, above)
        painter.restore()
        solids.paint(painter, self._resting_terraces, [viewport.area])

    def _recompose_ground(self, viewport: Viewport, marks: Marks) -> None:
        stale, self._stale_ground = region_of(self._stale_ground), []
        below = QRectF(stale.boundingRect()).adjusted(0, 0, 0, self._rise(viewport) + 1)
        with QPainter(self._flat) as painter:
            painter.setClipRect(below.toAlignedRect())
            painter.drawPixmap(0, 0, self._still)
            self._paint_lying(painter, viewport, marks, below)
        with QPainter(self._raised) as painter:
            painter.setClipRect(stale.boundingRect())
            painter.drawPixmap(0, 0, self._flat)
            self._paint_steps(painter, viewport, below, self._flat, viewport)

    def _recompose_solids(self, viewport: Viewport, solids: SeenSolids) -> None:
        boxes, self._stale_solids = [QRectF(box.toAlignedRect()) for box in self._stale_solids], []
        stale = reduce(QRegion.united, (QRegion(box.toRect()) for box in boxes))
        with QPainter(self._standing) as painter:
            painter.setClipRegion(stale)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(stale.boundingRect(), _CLEAR)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            is_whole = viewport.area in boxes
            solids.paint(painter, self._resting_terraces, boxes, None if is_whole else self._copies)

    def _paint_at_rest(self, painter: QPainter, viewport: Viewport, marks: Marks) -> None:
        if self._cached_through is None:
            self._flat, self._raised, self._standing = (
                blank_picture(viewport, colour) for colour in (_BLACK, _BLACK, _CLEAR)
            )
            self._stale_ground, self._stale_solids = [viewport.area], [viewport.area]
            self._copies.clear()
        self._cache(viewport, marks)
        solids = self._solids(viewport)
        if self._stale_ground:
            self._recompose_ground(viewport, marks)
        if self._stale_solids:
            self._recompose_solids(viewport, solids)
        painter.drawPixmap(0, 0, self._raised)
        painter.drawPixmap(0, 0, self._standing)

    def _stretch_to(self, viewport: Viewport) -> QTransform | None:
        """From the picture at rest, if that is current and holds all of this view."""
        old = self._cached_through
        if not old or old.camera != viewport.camera or self._stale_ground or self._stale_solids:
            return None
        stretch = old.to_screen.inverted()[0] * viewport.to_screen
        return stretch if stretch.mapRect(old.area).contains(viewport.area) else None

    def _paint_pinned(
        self, painter: QPainter, viewport: Viewport, marks: Marks, below: QRectF
    ) -> None:
        """Handles and words stay above everything, at the height of the ground under them."""
        pinned: list[Mark] = [
            mark
            for mark, box in marks.items()
            if not (mark.is_flat or isinstance(mark, Token)) and box.intersects(below)
        ]
        feet = np.array([complex(*mark.foot or (math.inf, 0)) for mark in pinned], complex)
        view = _projection(viewport)
        for mark, height in zip(
            pinned, height_of_ground(self._terraces, feet).tolist(), strict=True
        ):
            raised = replace(viewport, to_screen=view.at_height(height))
            painter.save()
            begin(painter, raised)
            mark.paint(painter, raised)
            painter.restore()

    def paint(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF, motion: Motion
    ) -> None:
        """While the view moves, one flat picture serves as the ground from every side."""
        below = within.adjusted(0, 0, 0, self._rise(viewport) + 1)
        if motion and (stretch := self._stretch_to(viewport)):
            painter.setWorldTransform(stretch)
            painter.drawPixmap(0, 0, self._raised)
            painter.drawPixmap(0, 0, self._standing)
            painter.resetTransform()
        elif motion:
            self._paint_moving(painter, viewport, marks, below, fast=motion == "fast")
        else:
            self._paint_at_rest(painter, viewport, marks)
        if weather := self._sky_and_weather(viewport)[1]:
            painter.drawPixmap(0, 0, weather)
        begin(painter, viewport)
        paint_words(painter, self._scene.layout, viewport.theme, badges=self._shows_badges)
        self._paint_pinned(painter, viewport, marks, below)


def _projection(viewport: Viewport) -> Projection:
    return Projection(viewport.camera, viewport.to_screen)
