"""A view of the scene: its zoom and pan, and which parts of it need repainting."""

import math

from PySide6.QtCore import (
    QEasingCurve,
    QPointF,
    QRectF,
    QSignalBlocker,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform, QVector3D
from PySide6.QtWidgets import QWidget

from skirmish_gui.drawing.camera import LEAST_TILT, Camera
from skirmish_gui.drawing.table import with_frame
from skirmish_gui.model.board.region import Circle
from skirmish_gui.ui.canvas.marks import DraggedPiece, Mark, Token, Viewport
from skirmish_gui.ui.canvas.plan_renderer import RULER_PIXELS, Motion, PlanRenderer, region_of
from skirmish_gui.ui.canvas.scene import Scene

_MOST_PIXELS_PER_INCH = 400
_LEAST_ZOOM = 0.6
_SETTLE_MILLISECONDS = 90  # a view that has moved is sharpened after this pause
CLOSING_IN_MILLISECONDS = 700
_HEADROOM = 4.0  # inches, for the trees at the back and the table's side at the front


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
        self._settling.timeout.connect(self.repaint_all)
        self._closing_in = QVariantAnimation(self)
        self._closing_in.setDuration(CLOSING_IN_MILLISECONDS)
        self._closing_in.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._closing_in.valueChanged.connect(lambda to: self._move_view(to.z(), to.toPointF()))
        self.renderer = PlanRenderer(scene)
        self._setting: object = None
        self._marks: dict[Mark, QRectF] = {}
        self.viewport = self._last_painted = self._new_viewport()
        scene.changed.connect(self._follow_scene)
        scene.camera_moved.connect(self._follow_camera)
        scene.camera_rested.connect(self.repaint_all)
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
        paint = self.renderer.paint_piece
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
        self.viewport = self._new_viewport()
        self._marks = {mark: mark.bounds(self.viewport) for mark in self._all_marks}
        self.update()
        self.refocused.emit()

    def _choose_renderer(self) -> bool:
        """Whether it is another one than before."""
        wanted = PlanRenderer
        if self.camera.tilt:
            from skirmish_gui.ui.canvas.diorama_renderer import DioramaRenderer as wanted
        if type(self.renderer) is wanted:
            return False
        self.renderer = wanted(self.scene, shows_figures=self.renderer.shows_figures)
        return True

    def repaint_all(self) -> None:
        self._settling.stop()
        self._choose_renderer()
        self._setting = self.renderer.setting
        self.renderer.forget()
        self._refocus()

    def _follow_camera(self) -> None:
        if self._choose_renderer():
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
        if self.renderer.setting != self._setting:
            self.repaint_all()
            return
        marks, viewport, old = self._all_marks, self.viewport, self._marks
        self._marks = {mark: old.get(mark) or mark.bounds(viewport) for mark in marks}
        boxes = {mark: self._marks.get(mark) or old.get(mark) for mark in old.keys() ^ self._marks}
        in_hand = {mark.sprite_key for mark in marks if isinstance(mark, DraggedPiece)}
        viewport.sprites = {key: viewport.sprites[key] for key in in_hand & viewport.sprites.keys()}
        changed = {mark: box for mark, box in boxes.items() if box}
        self.update(region_of(self.renderer.follow(viewport, changed)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.devicePixelRatioF() != self.viewport.ratio:  # moved to another screen
            self.viewport = self._new_viewport()
            self.renderer.forget()
        with QPainter(self) as painter:
            motion: Motion = "slow" if self._own_turn else "fast"
            motion = motion if self._settling.isActive() else None
            self.renderer.paint(painter, self.viewport, self._marks, QRectF(event.rect()), motion)
        if self.renderer.is_sharp(self.viewport):
            self._settling.stop()
        elif motion and self._last_painted is not self.viewport:
            self._settling.start()  # the pause counts from the end of a slow frame
        self._last_painted = self.viewport
