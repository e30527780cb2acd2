"""Paints a scene as a diorama: the plan's ground through a tilted viewport, and solids on it."""

import math
from collections.abc import Iterable
from functools import partial

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from skirmish_gui.drawing.camera import PLAN
from skirmish_gui.drawing.diorama.ground import (
    framed,
    paint_dimness,
    paint_marked_ground,
    paint_shadows,
    paint_sides,
)
from skirmish_gui.drawing.diorama.inks import Inks
from skirmish_gui.drawing.diorama.light import Light, light_of
from skirmish_gui.drawing.diorama.models import paint_floor
from skirmish_gui.drawing.diorama.projection import Projection
from skirmish_gui.drawing.diorama.seen_solids import SeenSolids
from skirmish_gui.drawing.diorama.sky import paint_sky, paint_weather
from skirmish_gui.drawing.diorama.standing import Group
from skirmish_gui.drawing.diorama.terraces import Terrace, height_of_ground, paint_terraces
from skirmish_gui.drawing.paths import sides_of
from skirmish_gui.drawing.pieces import DrawnEnd
from skirmish_gui.drawing.table import paint_ground, paint_words
from skirmish_gui.drawing.theme import Theme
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

_CLEAR = QColor(Qt.GlobalColor.transparent)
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
        self._air: tuple[object, QPixmap, QPixmap | None] | None = None
        self._top: tuple[Viewport, QPixmap] | None = None
        self._flat, self._standing = QPixmap(), QPixmap()
        self._stale_standing = QRegion()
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
        solid = [SeenSolids([group], view, self._inks_for(viewport)).bounds() for group in moved]
        flat += (viewport.around(each.bounds, 2) for each in terraces ^ set(self._terraces))
        for terrace in hiding ^ set(self._resting_terraces):
            solid.append(viewport.around(terrace.bounds, 2).adjusted(0, -rise, 0, 0))
        self._stale_standing += region_of(solid)
        pinned = (box for mark, box in changed.items() if not mark.is_flat)
        return [*solid, *(box.adjusted(0, -rise, 0, 0) for box in (*flat, *pinned))]

    def pointer_at(self, viewport: Viewport, position: QPointF, *, level: bool = False) -> Pointer:
        """On a hill, it is on the hill's surface. A `level` one keeps its last height."""
        lift, on_ground = _projection(viewport).lift, partial(super().pointer_at, viewport)

        def at_height(height: float) -> Pointer:
            return replace(on_ground(position + QPointF(0, lift * height)), inside=inside)

        inside = viewport.area.contains(position)
        if level:
            return at_height(self._pointer_height)
        steps = reversed(self._terraces)
        under = (t.top for t in steps if shapely.intersects_xy(t.area, *at_height(t.top).at))
        self._pointer_height = next(under, 0.0)
        pointer, hit = (
            at_height(self._pointer_height),
            self._solids(viewport).under(position),
        )
        groups = list(hit)
        feet = (complex(group.footprints[0, 0]) for group in groups if not group.piece)
        return replace(
            pointer,
            upon_piece=next((group.piece.id for group in groups if group.piece), None),
            upon_figure=next(((foot.real, foot.imag) for foot in feet), None),
        )

    def _sky_and_weather(self, viewport: Viewport) -> tuple[QPixmap, QPixmap | None]:
        key = viewport.area, viewport.ratio, viewport.theme, self._light
        if self._air is None or self._air[0] != key:
            sky, weather = blank_picture(viewport, QColor(viewport.theme.backdrop)), None
            with QPainter(sky) as painter:
                paint_sky(painter, viewport.area, self._light, viewport.theme)
            if self._light.weather != "clear":
                with QPainter(weather := blank_picture(viewport, _CLEAR)) as painter:
                    paint_weather(painter, viewport.area, self._light, viewport.theme)
            self._air = key, sky, weather
        return self._air[1:]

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
            whole = framed(table)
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
        solids.paint(painter, self._resting_terraces, viewport.area)

    def _paint_at_rest(
        self, painter: QPainter, viewport: Viewport, marks: Marks, below: QRectF
    ) -> None:
        if self._cached_through is None:
            self._flat, self._standing = (
                blank_picture(viewport, QColor("black")),
                blank_picture(viewport, _CLEAR),
            )
            self._stale_standing = QRegion(viewport.area.toRect())
        self._cache(viewport, marks)
        solids = self._solids(viewport)
        with QPainter(self._flat) as on_flat:
            on_flat.setClipRect(below.toAlignedRect())
            on_flat.drawPixmap(0, 0, self._still)
            self._paint_lying(on_flat, viewport, marks, below)
        painter.drawPixmap(0, 0, self._flat)
        self._paint_steps(painter, viewport, below, self._flat, viewport)
        stale, self._stale_standing = self._stale_standing, QRegion()
        if not stale.isEmpty():
            with QPainter(self._standing) as on_standing:
                on_standing.setClipRegion(stale)
                on_standing.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                on_standing.fillRect(stale.boundingRect(), _CLEAR)
                on_standing.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                solids.paint(on_standing, self._resting_terraces, QRectF(stale.boundingRect()))
        painter.drawPixmap(0, 0, self._standing)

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
        if motion:
            self._paint_moving(painter, viewport, marks, below, fast=motion == "fast")
        else:
            self._paint_at_rest(painter, viewport, marks, below)
        if weather := self._sky_and_weather(viewport)[1]:
            painter.drawPixmap(0, 0, weather)
        begin(painter, viewport)
        paint_words(painter, self._scene.layout, viewport.theme, badges=self._shows_badges)
        self._paint_pinned(painter, viewport, marks, below)


def _projection(viewport: Viewport) -> Projection:
    return Projection(viewport.camera, viewport.to_screen)
