"""Paints a scene. What stands still is cached, and only what changed is repainted."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.pieces import DrawnEnd, drawn_ends, paint_piece
from skirmish_gui.drawing.seasons import in_season
from skirmish_gui.drawing.table import FRAME, paint_ground, paint_overlays, paint_rulers
from skirmish_gui.model.piece import Piece
from skirmish_gui.ui.canvas.marks import Depth, DraggedPiece, Mark, Viewport
from skirmish_gui.ui.canvas.scene import Scene

_RULER_PIXELS = 12
_MOST_PIXELS_PER_INCH = 400
_LEAST_ZOOM = 0.6
# While the view is moving, the old picture is stretched; it is sharpened after this pause.
_SETTLE_MILLISECONDS = 90
_MOST_PATCHES = 12


def _region(rectangles: Iterable[QRectF]) -> QRegion:
    region = QRegion()
    for rectangle in rectangles:
        region += rectangle.toAlignedRect()
    return region if region.rectCount() <= _MOST_PATCHES else QRegion(region.boundingRect())


def _changed_pieces(old: tuple[Piece, ...], new: tuple[Piece, ...]) -> list[Piece]:
    """Those that came, went, or changed their place in the stack."""
    kept = set(map(id, old)) & set(map(id, new))
    orders = ([piece for piece in pieces if id(piece) in kept] for pieces in (old, new))
    restacked = [after for before, after in zip(*orders, strict=True) if before is not after]
    return [piece for piece in (*old, *new) if id(piece) not in kept] + restacked


class TableView(QWidget):
    refocused = Signal()

    def __init__(self, scene: Scene, lettering: float = 1.0) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene = scene
        self.lettering = lettering
        self._zoom, self._pan = 1.0, QPointF()  # the pan is in inches from the table's centre
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self.repaint_all)
        self._ground, self._still = QPixmap(), QPixmap()
        self._cached_through: Viewport | None = None
        self._stale = QRegion()
        self._setting: object = None
        self._overlays: object = None
        self._pieces: tuple[Piece, ...] = ()
        self._ends: dict[int, list[DrawnEnd]] = {}
        self._marks: dict[Mark, QRectF] = {}
        self.viewport = self._new_viewport()
        scene.changed.connect(self._follow_scene)
        self._follow_scene()

    def _fitting_scale(self) -> float:
        table, margin = self.scene.layout.table, 2 * 3.2 * _RULER_PIXELS * self.lettering
        fit = (
            (self.width() - margin) / (table.width + 2 * FRAME),
            (self.height() - margin) / (table.depth + 2 * FRAME),
        )
        return max(0.5, min(fit))

    def _new_viewport(self) -> Viewport:
        scale, (x, y) = self._fitting_scale() * self._zoom, self.scene.layout.table.centre
        to_screen = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        to_screen.scale(scale, scale)
        to_screen.translate(-x - self._pan.x(), -y - self._pan.y())
        area, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        theme = in_season(self.scene.theme, self.scene.layout.table.season)
        return Viewport(to_screen, scale, area, theme, ratio, self.lettering)

    def _refocus(self) -> None:
        self.viewport = self._new_viewport()
        self._marks = {mark: mark.bounds(self.viewport) for mark in self.scene.marks}
        self.update()
        self.refocused.emit()

    def repaint_all(self) -> None:
        self._settling.stop()
        self._cached_through = None
        self._refocus()

    def _move_view(self, zoom: float, pan: QPointF) -> None:
        x, y = self.scene.layout.table.centre
        self._zoom, self._pan = zoom, QPointF(min(max(pan.x(), -x), x), min(max(pan.y(), -y), y))
        self._settling.start()
        self._refocus()

    @property
    def is_zoomed_in(self) -> bool:
        return self._zoom > 1.001

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        most = max(1.0, _MOST_PIXELS_PER_INCH / self._fitting_scale())
        zoom = min(max(self._zoom * factor, _LEAST_ZOOM), most)
        off_centre = QPointF() if about is None else about - self.viewport.area.center()
        self._move_view(
            zoom, self._pan + off_centre * (1 - self._zoom / zoom) / self.viewport.scale
        )

    def pan_by(self, pixels: QPointF) -> None:
        self._move_view(self._zoom, self._pan - pixels / self.viewport.scale)

    def fit(self) -> None:
        self._zoom, self._pan = 1.0, QPointF()
        self.repaint_all()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_view(self._zoom, self._pan)

    def _follow_scene(self) -> None:
        scene, layout = self.scene, self.scene.layout
        old_pieces, self._pieces = self._pieces, scene.still
        setting = layout.table, scene.theme, scene.unit, scene.grid
        old_ends = self._ends
        if old_pieces != scene.still or setting != self._setting:
            self._ends = drawn_ends(scene.still, layout.table)
        if setting != self._setting:
            self._setting = setting
            self.repaint_all()
            return
        viewport, old = self.viewport, self._marks
        self._marks = {mark: old.get(mark) or mark.bounds(viewport) for mark in scene.marks}
        changed = [
            (mark, self._marks.get(mark) or old.get(mark)) for mark in old.keys() ^ self._marks
        ]
        stale = [box for mark, box in changed if box and mark.depth is Depth.GROUND]
        if old_pieces != scene.still:
            rejoined = (p for p in scene.still if old_ends.get(p.id) != self._ends.get(p.id))
            repainted = *_changed_pieces(old_pieces, scene.still), *rejoined
            stale += map(viewport.around_piece, repainted)
        self._stale += _region(stale)
        in_hand = {mark.sprite_key for mark in scene.marks if isinstance(mark, DraggedPiece)}
        viewport.sprites = {
            key: sprite for key, sprite in viewport.sprites.items() if key in in_hand
        }
        overlays = layout.regions, layout.markers, layout.notes, self._shows_badges
        if overlays != self._overlays:
            self._overlays = overlays
            self.update()
        else:
            self.update(_region([*stale, *(box for _, box in changed if box)]))

    @property
    def _shows_badges(self) -> bool:
        """Among tokens, a zone's badge would pass for one more figure."""
        battle = self.scene.document.battle
        return not (battle and any(force.tokens for force in battle.forces))

    def _begin(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self.viewport.to_screen)

    def _paint_marks(self, painter: QPainter, depth: Depth, within: QRectF) -> None:
        for mark, box in self._marks.items():
            if mark.depth is depth and box.intersects(within):
                painter.save()
                mark.paint(painter, self.viewport)
                painter.restore()

    def _cache_ground(self) -> None:
        scene, viewport = self.scene, self.viewport
        self._ground = QPixmap(self.size() * viewport.ratio)
        self._ground.setDevicePixelRatio(viewport.ratio)
        self._ground.fill(QColor(viewport.theme.backdrop))
        with QPainter(self._ground) as painter:
            self._begin(painter)
            table = scene.layout.table
            paint_ground(painter, table, viewport.theme, grid=scene.grid)
            paint_rulers(painter, table, viewport.theme, scene.unit, _RULER_PIXELS * self.lettering)
        self._still = self._ground.copy()
        self._cached_through, self._stale = viewport, QRegion(self.rect())

    def _cache_terrain(self) -> None:
        stale, self._stale = self._stale, QRegion()
        with QPainter(self._still) as painter:
            painter.setClipRegion(stale)
            painter.drawPixmap(0, 0, self._ground)
            self._begin(painter)
            self._paint_marks(painter, Depth.GROUND, QRectF(stale.boundingRect()))
            for piece in self._pieces:
                if stale.intersects(self.viewport.around_piece(piece).toAlignedRect()):
                    paint_piece(painter, piece, self.viewport.theme, self._ends.get(piece.id, ()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.devicePixelRatioF() != self.viewport.ratio:  # moved to another screen
            self.viewport, self._cached_through = self._new_viewport(), None
        if self._cached_through is None:
            self._settling.stop()
            self._cache_ground()
        sharp = self._cached_through is self.viewport
        if sharp and not self._stale.isEmpty():
            self._cache_terrain()
        within = QRectF(event.rect())
        with QPainter(self) as painter:
            if not sharp and self._cached_through:
                painter.fillRect(within, QColor(self.viewport.theme.backdrop))
                painter.setTransform(
                    self._cached_through.to_screen.inverted()[0] * self.viewport.to_screen
                )
            painter.drawPixmap(0, 0, self._still)
            self._begin(painter)
            self._paint_marks(painter, Depth.TERRAIN, within)
            paint_overlays(
                painter, self.scene.layout, self.viewport.theme, badges=self._shows_badges
            )
            self._paint_marks(painter, Depth.TOP, within)
