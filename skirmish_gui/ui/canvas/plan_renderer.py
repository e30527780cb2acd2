"""Paints a scene from above. What stands still is cached, and only what changed is repainted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Literal, cast

import shapely
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion

from skirmish_gui.drawing.markings import marker_reach
from skirmish_gui.drawing.paths import blank_pixmap
from skirmish_gui.drawing.piece_cache import make_room_for
from skirmish_gui.drawing.pieces import PIECE_MARGIN, drawn_ends
from skirmish_gui.drawing.steps import Steps, finish
from skirmish_gui.drawing.table import paint_ground, paint_overlays, paint_rulers
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.ui.canvas.marks import Depth, Mark, Viewport
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.tool import Pointer

RULER_PIXELS = 12
_MOST_PATCHES = 80

Motion = Literal["fast", "slow"] | None  # of the view
Marks = Mapping[Mark, QRectF]  # in painting order, each with its bounds


def region_of(rectangles: Iterable[QRectF]) -> QRegion:
    region = QRegion()
    for rectangle in rectangles:
        region += rectangle.toAlignedRect()
    return region if region.rectCount() <= _MOST_PATCHES else QRegion(region.boundingRect())


def boxes_of(region: QRegion) -> list[QRectF]:
    return [QRectF(box) for box in cast(Iterable[QRect], region)]  # which its stubs do not say


def blank_picture(viewport: Viewport, colour: QColor) -> QPixmap:
    return blank_pixmap(viewport.area.size().toSize(), viewport.ratio, colour)


def begin(painter: QPainter, viewport: Viewport) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(viewport.to_screen)


def paint_marks(
    painter: QPainter,
    viewport: Viewport,
    marks: Marks,
    within: QRectF,
    wanted: Callable[[Mark], bool],
) -> None:
    for mark, box in marks.items():
        if wanted(mark) and box.intersects(within):
            painter.save()
            mark.paint(painter, viewport)
            painter.restore()


def _changed_pieces(old: tuple[Piece, ...], new: tuple[Piece, ...]) -> list[Piece]:
    """Return those that came, went, or changed their place in the stack."""
    kept = set(map(id, old)) & set(map(id, new))
    orders = ([piece for piece in pieces if id(piece) in kept] for pieces in (old, new))
    restacked = [after for before, after in zip(*orders, strict=True) if before is not after]
    return [piece for piece in (*old, *new) if id(piece) not in kept] + restacked


def _reaching_into(region: QRegion, pieces: Sequence[Piece], viewport: Viewport) -> list[Piece]:
    """Outlines decide, since the box round a road or a river may hold most of the table."""
    margin = PIECE_MARGIN * viewport.scale + 2
    boxes = (box.adjusted(-margin, -margin, margin, margin) for box in boxes_of(region))
    tree = shapely.STRtree([piece.polygon for piece in pieces])
    _, met = tree.query([viewport.on_table(box) for box in boxes], "intersects")
    return [pieces[index] for index in sorted(set(met.tolist()))]


class PlanRenderer:
    """Its pictures are for the first viewport that it paints at rest. Another needs a new one."""

    def __init__(self, scene: Scene, earlier: "PlanRenderer | None" = None) -> None:
        self._scene = scene
        self.shows_figures: bool = earlier.shows_figures if earlier else True
        self._setting = self._scene_setting
        self._ground, self._still = QPixmap(), QPixmap()
        self._cached_through: Viewport | None = None
        self._stale = QRegion()
        self._pieces = scene.still
        self._ends = drawn_ends(scene.still, scene.layout.table)
        self._overlays = self._marked
        self._markers = scene.layout.markers

    @property
    def _scene_setting(self) -> object:
        scene = self._scene
        return scene.layout.table, scene.table_theme, scene.unit, scene.grid

    @property
    def is_obsolete(self) -> bool:
        """Whether the scene has changed so much that nothing that is cached holds."""
        return self._setting != self._scene_setting

    @property
    def has_old_light(self) -> bool:
        return False

    def is_sharp(self, viewport: Viewport) -> bool:
        return self._cached_through is viewport

    def follow(self, viewport: Viewport, changed: Marks) -> list[QRectF]:
        """Take in a change of the scene, and of these marks, and return what must be repainted."""
        layout, still = self._scene.layout, self._scene.still
        stale = [box for mark, box in changed.items() if mark.depth is Depth.GROUND]
        if self._pieces != still:
            ends = drawn_ends(still, layout.table)
            rejoined = [piece for piece in still if ends.get(piece.id) != self._ends.get(piece.id)]
            for piece in _changed_pieces(self._pieces, still) + rejoined:
                stale += viewport.patches_of(piece)
            self._ends = ends
        self._pieces = still
        self._stale += region_of(stale)
        if self._overlays != self._marked:
            self._overlays = self._marked
            stale = [viewport.area]
        else:
            moved = (p for p in zip(self._markers, layout.markers, strict=True) if p[0] != p[1])
            for marker in chain.from_iterable(moved):
                reach = marker_reach(marker, layout.table)
                stale.append(viewport.around(marker.position * 2, inches=reach))
        self._markers = layout.markers
        return [*stale, *(box for mark in changed for box in mark.patches(viewport))]

    @property
    def _marked(self) -> object:
        layout = self._scene.layout
        names = [marker.name for marker in layout.markers]
        return layout.regions, names, layout.notes, self._shows_badges

    @property
    def _shows_badges(self) -> bool:
        """Among tokens, a zone's badge would pass for one more figure."""
        return not (self.shows_figures and self._scene.figures)

    def pointer_at(self, viewport: Viewport, position: QPointF, *, level: bool = False) -> Pointer:
        at = viewport.to_screen.inverted()[0].map(position)
        return Pointer((at.x(), at.y()), 1 / viewport.scale, viewport.area.contains(position))

    def _paint_bare_table(self, painter: QPainter, viewport: Viewport) -> None:
        scene, table = self._scene, self._scene.layout.table
        begin(painter, viewport)
        paint_ground(painter, table, viewport.theme, grid=scene.grid)
        paint_rulers(painter, table, viewport.theme, scene.unit, RULER_PIXELS * viewport.lettering)

    def _paint_terrain(
        self, painter: QPainter, viewport: Viewport, marks: Marks, stale: QRegion
    ) -> Steps:
        within = QRectF(stale.boundingRect())
        paint_marks(painter, viewport, marks, within, lambda mark: mark.depth is Depth.GROUND)
        make_room_for(self._pieces)
        for piece in _reaching_into(stale, self._pieces, viewport):
            yield
            viewport.paint_piece(painter, piece, viewport.theme, self._ends.get(piece.id, ()))

    def renew(self, viewport: Viewport, marks: Marks) -> Steps:
        """Paint what is stale. What changes between the steps is left for the next time."""
        stale, self._stale = self._stale, QRegion()
        if self._cached_through is None:
            self._cached_through = viewport
            stale = QRegion(viewport.area.toRect())
            self._ground = blank_picture(viewport, QColor(viewport.theme.backdrop))
            with QPainter(self._ground) as painter:
                self._paint_bare_table(painter, viewport)
            yield
            self._still = self._ground.copy()
        if not stale.isEmpty():
            with QPainter(self._still) as painter:
                painter.setClipRegion(stale)
                painter.drawPixmap(0, 0, self._ground)
                begin(painter, viewport)
                yield from self._paint_terrain(painter, viewport, marks, stale)

    def paint(
        self, painter: QPainter, viewport: Viewport, marks: Marks, within: QRectF, motion: Motion
    ) -> None:
        """While the view moves, the old picture is stretched."""
        if self._cached_through is None or self.is_sharp(viewport):
            finish(self.renew(viewport, marks))
        if self._cached_through and self._cached_through is not viewport:
            self._ground = QPixmap()  # It serves only for patches, and there will be no more.
            painter.fillRect(within, QColor(viewport.theme.backdrop))
            painter.setTransform(self._cached_through.to_screen.inverted()[0] * viewport.to_screen)
        painter.drawPixmap(0, 0, self._still)
        begin(painter, viewport)
        paint_marks(painter, viewport, marks, within, lambda mark: mark.depth is Depth.TERRAIN)
        paint_overlays(painter, self._scene.layout, viewport.theme, badges=self._shows_badges)
        paint_marks(painter, viewport, marks, within, lambda mark: mark.depth is Depth.TOP)
