"""The table that the players work on: it turns input into zoom, pan and calls to the tool."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.camera_controls import CameraControls
from skirmish_gui.ui.canvas.marks import Handle
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.canvas.tool import TURN_STEP, Pointer, as_seen
from skirmish_gui.ui.canvas.view import TableView
from skirmish_gui.ui.widgets.basic import pop_up
from skirmish_gui.ui.widgets.keys import WHEEL_NOTCH, Touchpad

ZOOM_STEP = 1.25
_TOOL_REACH = 2.5  # inches past the table's edge


class Canvas(TableView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        # Handles are sized in pixels and kept in view, so they depend on the viewport.
        self._rehandling = QTimer(self, singleShot=True, interval=0)
        self._rehandling.timeout.connect(scene.refresh)
        self.refocused.connect(self._rehandling.start)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(tr("The table"))
        self.setMinimumSize(320, 320)
        self._tool_has_press = False
        self._pan_from: QPointF | None = None
        self._panned = False
        self._held_back: Callable[[], bool] | None = None  # a press that may be a turn's start
        self.pin_eye: Callable[[Pointer], None] | None = None  # set while sight is shown
        self._touchpad = Touchpad()
        self._space: QKeyEvent | None = None  # while it is held, and has not been used to pan
        self._is_space_down = False
        self.controls = CameraControls(self, scene)
        self.installEventFilter(self)

    def _point_at(self, event: QMouseEvent) -> Pointer:
        scene, position = self.scene, self.mapFromGlobal(event.globalPosition())
        level = bool(scene.preview.dragged) or (self._tool_has_press and scene.tool.moves_pieces)
        pointer = self.renderer.pointer_at(self.viewport, position, level=level)
        self.scene.pointer = replace(pointer, modifiers=event.modifiers())
        return self.scene.pointer

    def on_screen(self, point: Point) -> QPoint:
        """For a menu about something on the table."""
        return self.mapToGlobal(self.viewport.to_screen.map(QPointF(*point)).toPoint())

    def carry(self, event: QMouseEvent) -> Pointer:
        """Follow the mouse, also during a drag that began on a tray."""
        pointer = self._point_at(event)
        self.scene.tool.move(pointer)
        self.setCursor(self.scene.tool.cursor(pointer))
        self.scene.refresh()
        return pointer

    def drop(self, event: QMouseEvent) -> None:
        pointer = self._point_at(event)
        self.scene.tool.move(pointer)
        self.scene.tool.release(pointer)
        self.scene.refresh()

    def _is_beside_diorama(self, pointer: Pointer) -> bool:
        """A drag from there turns the table, whatever the tool would do with it."""
        layout = self.scene.layout
        away = math.dist(pointer.at, layout.table.nearest(pointer.at))
        is_on_handle = any(isinstance(m, Handle) and pointer.near(m.at) for m in self.scene.marks)
        is_free = not (is_on_handle or pointer.upon_figure or pointer.piece_under(layout))
        return bool(self.camera.tilt) and away > _TOOL_REACH and is_free

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and self.scene.cancel_gesture():
            return
        self.scene.clear_refusal()
        pointer, tool = self._point_at(event), self.scene.tool
        self._held_back = None
        if self._is_space_down:
            self._space = None
        elif event.button() == Qt.MouseButton.LeftButton:
            twice = event.type() == QEvent.Type.MouseButtonDblClick
            press = partial(tool.double_click if twice else tool.press, pointer)
            if self._is_beside_diorama(pointer):
                self._held_back = press
            else:
                self._tool_has_press = press()
        if not self._tool_has_press:
            self._pan_from, self._panned = event.position(), False
        self.setCursor(tool.cursor(pointer))
        self.scene.refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None or not event.buttons():
            self.carry(event)
            return
        moved = event.position() - self._pan_from
        if self._panned or moved.manhattanLength() >= QApplication.startDragDistance():
            self._pan_from, self._panned = event.position(), True
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            is_pan = self._is_space_down or event.buttons() == Qt.MouseButton.MiddleButton
            if self.camera.tilt and not shifted and not is_pan:
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.controls.drag_by(moved)
            # A grab that just misses a piece must not send a table that fits off the screen.
            elif self.is_zoomed_in or is_pan or event.buttons() != Qt.MouseButton.LeftButton:
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.pan_by(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        clicked = self._pan_from is not None and not self._panned
        if self._pan_from is not None and self._panned:
            self.scene.camera_rested.emit()
        self._pan_from = None
        if clicked and self._held_back:
            self._tool_has_press = self._held_back()
            self.scene.refresh()
        if left and self._tool_has_press:
            self._tool_has_press = False
            self.drop(event)
        elif clicked and self.pin_eye:
            self.pin_eye(self._point_at(event))
        elif clicked and event.button() == Qt.MouseButton.RightButton:
            fill = partial(self.scene.tool.fill_menu, pointer=self._point_at(event))
            pop_up(self, event.globalPosition().toPoint(), fill)
            self.scene.refresh()
        self.setCursor(self.scene.tool.cursor(self._point_at(event)))

    def leaveEvent(self, event: QEvent) -> None:
        self.scene.pointer = None
        self.scene.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        angle, pixels = event.angleDelta(), event.pixelDelta()
        on_touchpad = self._touchpad.sent(event)
        notches = (angle.y() or 2 * pixels.y()) / WHEEL_NOTCH
        zooming = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not zooming and self.scene.tool.turn_held(-TURN_STEP * notches):
            self.scene.refresh()
        elif not zooming and (on_touchpad or angle.x()):
            self.pan_by(QPointF(angle) / 2 if pixels.isNull() else QPointF(pixels))
        elif notches:
            self.zoom_by(ZOOM_STEP**notches, event.position())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Not `event`: an error that passes through two overrides crashes PySide on Python 3.11."""
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space goes to the tool only when it is let go, since a drag meanwhile would pan."""
        if event.key() != Qt.Key.Key_Space or self.scene.pointer is None:
            self._give_key(event)
        elif not event.isAutoRepeat():
            self._is_space_down = True
            self._space = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            self.setCursor(Qt.CursorShape.OpenHandCursor)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            tapped, self._space, self._is_space_down = self._space, None, False
            self.unsetCursor()
            if tapped and not self._give_key(tapped) and (parent := self.parentWidget()):
                QApplication.sendEvent(parent, tapped)

    def _give_key(self, event: QKeyEvent) -> bool:
        self.scene.clear_refusal()
        tool = self.scene.tool
        pressed = as_seen(event, self.camera.turn) if tool.arrows_are_directions else event
        escaped = event.key() == Qt.Key.Key_Escape and self.scene.cancel_gesture()
        event.setAccepted(escaped or tool.key(pressed))
        self.scene.refresh()
        return event.isAccepted()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space, self._is_space_down = None, False
        # The release of the button may never arrive once another window has the focus.
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason and self._tool_has_press:
            self._tool_has_press = False
            self.scene.cancel_gesture()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Nothing changes on screen, so Qt's repaint of the whole table is skipped."""
