"""A view of the scene: its zoom and pan, and which parts of it need repainting."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import (
    QDeadlineTimer,
    QEasingCurve,
    QPointF,
    QRectF,
    QSignalBlocker,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent, QTransform, QVector3D
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.camera import LEAST_TILT, Camera
from skirmish_gui.drawing.pieces import paint_piece
from skirmish_gui.drawing.steps import Steps
from skirmish_gui.drawing.table import with_frame
from skirmish_gui.model.board.region import Circle
from skirmish_gui.ui.canvas.marks import DraggedPiece, Mark, Token, Viewport
from skirmish_gui.ui.canvas.plan_renderer import RULER_PIXELS, Motion, PlanRenderer, region_of
from skirmish_gui.ui.canvas.scene import Scene

_MOST_PIXELS_PER_INCH = 400
_LEAST_ZOOM = 0.6
_SETTLE_MILLISECONDS = 90  # a view that has moved is sharpened after this pause
_SHARPENING_MILLISECONDS = 5  # at a stretch, after which the window answers its user again
CLOSING_IN_MILLISECONDS = 700
_HEADROOM = 4.0  # inches, for the trees at the back and the table's side at the front


class _Successor(NamedTuple):
    """A renderer that paints its pictures out of sight, and takes over when it has them all."""

    renderer: PlanRenderer
    steps: Steps


class TableView(QWidget):
    refocused = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene = scene
        self.lettering = 1.0
        self._zoom, self._pan = 1.0, QPointF()  # the pan is in inches from the table's centre
        self._own_turn = 0.0
        self._own_marks: list[Mark] = []
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._sharpen)
        self._successor: _Successor | None = None
        self._sharpening = QTimer(self, interval=0)
        self._sharpening.timeout.connect(self._sharpen_further)
        self._closing_in = QVariantAnimation(self)
        self._closing_in.setDuration(CLOSING_IN_MILLISECONDS)
        self._closing_in.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._closing_in.valueChanged.connect(lambda to: self._move_view(to.z(), to.toPointF()))
        self._closing_in.finished.connect(scene.camera_rested)
        self.renderer = PlanRenderer(scene)
        self._marks: dict[Mark, QRectF] = {}
        self.viewport = self._last_painted = self._new_viewport()
        scene.changed.connect(self._follow_scene)
        scene.camera_moved.connect(self._follow_camera)
        scene.camera_rested.connect(self._sharpen)
        self.repaint_all()

    @property
    def camera(self) -> Camera:
        shared = self.scene.camera
        return shared._replace(turn=shared.turn + self._own_turn) if shared.tilt else shared

    def _fitting_scale(self) -> float:
        """A diorama fits from every side, so that it keeps its size as it turns."""
        table, camera = self.scene.layout.table, self.camera
        width, depth = with_frame(table).width(), with_frame(table).height()
        margin, across = 2 * 3.2 * RULER_PIXELS * self.lettering, math.hypot(width, depth)
        plan = min((self.width() - margin) / width, (self.height() - margin) / depth)
        high = across * camera.squash + _HEADROOM * table.scale * camera.rise
        tilted = min(self.width() / across, self.height() / high)
        return max(0.5, plan + (tilted - plan) * min(1.0, camera.tilt / LEAST_TILT))

    def _new_viewport(self) -> Viewport:
        scale, (x, y) = self._fitting_scale() * self._zoom, self.scene.layout.table.centre
        to_screen = self.camera.ground((x + self._pan.x(), y + self._pan.y()))
        to_screen *= QTransform(scale, 0, 0, scale, self.width() / 2, self.height() / 2)
        area, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        theme = self.scene.table_theme
        paint: Callable[..., None] = paint_piece
        if self.camera.tilt:
            from skirmish_gui.drawing.diorama.models import paint_floor as paint
        return Viewport(to_screen, scale, area, theme, ratio, self.lettering, self.camera, paint)

    @property
    def _all_marks(self) -> list[Mark]:
        marks = self.scene.marks + self._own_marks
        if self.renderer.shows_figures:
            return marks
        return [mark for mark in marks if not isinstance(mark, Token)]

    def show_figures(self, shown: bool) -> None:
        """In this view only."""
        if shown != self.renderer.shows_figures:
            self.renderer.shows_figures = shown
            self.repaint_all()

    def _refocus(self) -> None:
        self._stop_sharpening()
        self.viewport = self._new_viewport()
        self._marks = {mark: mark.bounds(self.viewport) for mark in self._all_marks}
        self.update()
        self.refocused.emit()

    def _new_renderer(self) -> PlanRenderer:
        kind = PlanRenderer
        if self.camera.tilt:
            from skirmish_gui.ui.canvas.diorama_renderer import DioramaRenderer as kind
        return kind(self.scene, self.renderer)

    def repaint_all(self) -> None:
        """All is painted afresh, in the next frame."""
        self._settling.stop()
        self.renderer = self._new_renderer()
        self._refocus()

    @property
    def is_sharp(self) -> bool:
        return self.renderer.is_sharp(self.viewport) and not self.renderer.has_old_light

    def _sharpen(self) -> None:
        """All is painted afresh, a little at a time, while the view goes on as it was."""
        self._settling.stop()
        if not self.isVisible():
            self.repaint_all()
        elif not (self.is_sharp or self._successor):
            renderer = self._new_renderer()
            self._successor = _Successor(renderer, renderer.renew(self.viewport, self._marks))
            self._sharpening.start()

    def _sharpen_further(self) -> None:
        assert self._successor
        renderer, steps = self._successor
        deadline = QDeadlineTimer(_SHARPENING_MILLISECONDS, Qt.TimerType.PreciseTimer)
        if not any(deadline.hasExpired() for _ in steps):
            self.renderer = renderer
            self._stop_sharpening()
            self.update()

    def _stop_sharpening(self) -> None:
        self._sharpening.stop()
        self._successor = None

    def hideEvent(self, event: QHideEvent) -> None:
        """A successor has a painter open, which must not outlive the window."""
        if self._successor:
            self.repaint_all()

    def _follow_camera(self) -> None:
        """Only a diorama's renderer can show the way between that and the plan."""
        if self.camera.tilt and type(self.renderer) is PlanRenderer:
            self.repaint_all()
        self._move_view(self._zoom, self._pan)

    def _move_view(self, zoom: float, pan: QPointF) -> None:
        x, y = self.scene.layout.table.centre
        self._zoom, self._pan = zoom, QPointF(min(max(pan.x(), -x), x), min(max(pan.y(), -y), y))
        self._settling.start()
        self._refocus()

    def turn_alone(self, degrees: float) -> None:
        """This view only, by so much from the scene's camera."""
        self._own_turn = degrees
        self._follow_camera()

    @property
    def is_zoomed_in(self) -> bool:
        return self._zoom > 1.001

    def _in_inches(self, pixels: QPointF) -> QPointF:
        to_table = self.viewport.to_screen.inverted()[0]
        return to_table.map(pixels) - to_table.map(QPointF())

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        most = max(1.0, _MOST_PIXELS_PER_INCH / self._fitting_scale())
        zoom = min(max(self._zoom * factor, _LEAST_ZOOM), most)
        off_centre = QPointF() if about is None else about - self.viewport.area.center()
        self._move_view(zoom, self._pan + self._in_inches(off_centre) * (1 - self._zoom / zoom))

    def pan_by(self, pixels: QPointF) -> None:
        self._move_view(self._zoom, self._pan - self._in_inches(pixels))

    def close_in_on(self, circle: Circle | None) -> None:
        """Smoothly. With no circle, back to the whole table."""
        table = self.scene.layout.table
        sides = table.width, table.depth
        in_view = math.hypot(*sides) if self.camera.tilt else min(sides)
        zoom = max(1.0, in_view / (2 * circle.radius)) if circle else 1
        pan = QPointF(*circle.centre if circle else table.centre) - QPointF(*table.centre)
        self._closing_in.stop()
        with QSignalBlocker(self._closing_in):
            self._closing_in.setStartValue(QVector3D(self._pan.x(), self._pan.y(), self._zoom))
            self._closing_in.setEndValue(QVector3D(pan.x(), pan.y(), zoom))
        self._closing_in.start()

    def zoom_as(self, other: "TableView") -> None:
        if (self._zoom, self._pan) != (other._zoom, other._pan):
            self._move_view(other._zoom, other._pan)

    def show_alone(self, *marks: Mark) -> None:
        """Marks for this view only."""
        if list(marks) != self._own_marks:
            self._own_marks = list(marks)
            self._follow_scene()

    def fit(self) -> None:
        self._closing_in.stop()
        self._zoom, self._pan = 1.0, QPointF()
        self.repaint_all()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_view(self._zoom, self._pan)

    def _follow_scene(self) -> None:
        if self.renderer.is_obsolete:
            self.repaint_all()
            return
        marks, viewport, old = self._all_marks, self.viewport, self._marks
        self._marks = {mark: old.get(mark) or mark.bounds(viewport) for mark in marks}
        boxes = {mark: self._marks.get(mark) or old.get(mark) for mark in old.keys() ^ self._marks}
        in_hand = {mark.sprite_key for mark in marks if isinstance(mark, DraggedPiece)}
        viewport.sprites = {key: viewport.sprites[key] for key in in_hand & viewport.sprites.keys()}
        changed = {mark: box for mark, box in boxes.items() if box}
        self.update(region_of(self.renderer.follow(viewport, changed)))
        if self._successor and self._successor.renderer.has_old_light:
            self._stop_sharpening()
            self._sharpen()
        elif self._successor:
            self._successor.renderer.follow(viewport, changed)
        elif self.renderer.has_old_light and not self._settling.isActive():
            self._sharpen()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.devicePixelRatioF() != self.viewport.ratio:  # moved to another screen
            self.repaint_all()
        is_moving = self._settling.isActive() or self._successor
        motion: Motion = None
        if is_moving and not self.renderer.is_sharp(self.viewport):
            motion = "slow" if self._own_turn else "fast"
        with QPainter(self) as painter:
            self.renderer.paint(painter, self.viewport, self._marks, QRectF(event.rect()), motion)
        if self.is_sharp:
            self._settling.stop()
        elif self._settling.isActive() and self._last_painted is not self.viewport:
            self._settling.start()  # the pause counts from the end of a slow frame
        self._last_painted = self.viewport
