"""Tilts the table into a diorama and turns it, with a small bar of controls in the corner."""

import math
from functools import partial

from PySide6.QtCore import (
    QEasingCurve,
    QObject,
    QPointF,
    QSignalBlocker,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtWidgets import QFrame, QLayout, QSlider, QWidget

from skirmish_gui.drawing.camera import (
    DIORAMA,
    LEAST_TILT,
    MOST_TILT,
    PLAN,
    Camera,
    turn_to_see_from,
)
from skirmish_gui.model.board.table import Player
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import PLAYER_MARKS, player_name
from skirmish_gui.ui.canvas.scene import Scene
from skirmish_gui.ui.widgets.basic import Button, CachedPart, Label, restyle, row, set_tip

GLIDE_MILLISECONDS = 380
EIGHTH_TURN = 45
_DEGREES_A_PIXEL = 0.3
_MARGIN = 10


class CameraControls(QObject):
    switched = Signal()  # between plan and diorama

    def __init__(self, canvas: QWidget, scene: Scene) -> None:
        super().__init__(canvas)
        self._canvas, self._scene = canvas, scene
        self.goal, self._last_diorama = PLAN, DIORAMA  # where the camera is, or is going
        self._glide = QVariantAnimation(self)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._glide_on)
        self._glide.finished.connect(scene.camera_rested)
        self._bar: QFrame | None = None
        scene.changed.connect(self._show_bar)

    @property
    def is_gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def _glide_on(self, at: QPointF) -> None:
        if self.is_gliding:
            self._scene.look_from(Camera(at.x() % 360, at.y()))

    def _aim(self, goal: Camera) -> None:
        self._glide.stop()
        before, self.goal = self.goal, goal._replace(turn=goal.turn % 360)
        self._last_diorama = self.goal if goal.tilt else self._last_diorama
        self._show_bar()
        if bool(before.tilt) != bool(goal.tilt):
            self.switched.emit()

    def glide_to(self, goal: Camera) -> None:
        """The short way round."""
        now = self._scene.camera
        self._aim(goal)
        if self.goal != now:
            start = goal.turn + (now.turn - goal.turn + 180) % 360 - 180
            self._glide.setStartValue(QPointF(start, now.tilt))
            self._glide.setEndValue(QPointF(*goal))
            self._glide.setDuration(GLIDE_MILLISECONDS)
            self._glide.start()

    def jump_to(self, goal: Camera) -> None:
        self._aim(goal)
        self._scene.look_from(self.goal)

    def toggle(self) -> None:
        self.glide_to(PLAN if self.goal.tilt else self._last_diorama)

    def _turn_to(self, turn: float) -> None:
        self.glide_to(self._last_diorama._replace(turn=turn))

    def turn_by(self, degrees: float) -> None:
        self._turn_to(self._last_diorama.turn + degrees)

    def drag_by(self, pixels: QPointF) -> None:
        """The near edge follows the pointer."""
        turn, tilt = self._scene.camera
        tilt = min(max(tilt - pixels.y() * _DEGREES_A_PIXEL / 2, LEAST_TILT), MOST_TILT)
        self.jump_to(Camera(turn - pixels.x() * _DEGREES_A_PIXEL, tilt))

    def _seats(self) -> dict[Player, float]:
        """For each side that has a zone, the turn that looks from behind it."""
        centre = self._scene.layout.table.centre
        seats = {}
        for player, zone in self._scene.layout.zones.items():
            middle = zone.centroid.x, zone.centroid.y
            if math.dist(middle, centre) > 1:
                seats[player] = round(turn_to_see_from(middle, centre), 1)
        return seats

    def next_seat(self) -> None:
        """With no zones, each edge in turn."""
        turns, now = list(self._seats().values()) or [0, 90, 180, 270], self.goal
        after = turns.index(now.turn) + 1 if now.tilt and now.turn in turns else 0
        self._turn_to(turns[after % len(turns)])

    def _seat_buttons(self) -> QLayout:
        buttons = []
        for player, turn in self._seats().items():
            name = player_name(self._scene.document.game, player)
            about = tr("Look from this side's seat: {player}").format(player=name)
            buttons.append(Button(PLAYER_MARKS[player], partial(self._turn_to, turn), tip=about))
            buttons[-1].setAccessibleName(about)
            buttons[-1].setStyleSheet(f"color: {self._scene.theme.player_text[player]}")
        return row(*buttons, spacing=4)

    def _make_bar(self) -> QFrame:
        turns = []
        for sign, degrees, name in (
            ("↺", -EIGHTH_TURN, tr("Turn the table anticlockwise")),
            ("↻", EIGHTH_TURN, tr("Turn the table clockwise")),
        ):
            turns.append(Button(sign, partial(self.turn_by, degrees), tip=name))
            turns[-1].setAccessibleName(name)
        self.tilt, self._seat_part = QSlider(Qt.Orientation.Horizontal), CachedPart()
        self.tilt.setRange(round(LEAST_TILT), round(MOST_TILT))
        self.tilt.setFixedWidth(90)
        self.tilt.setAccessibleName(tr("Tilt"))
        self.tilt.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tilt.valueChanged.connect(lambda tilt: self.jump_to(self.goal._replace(tilt=tilt)))
        bar = QFrame(self._canvas)
        restyle(bar, role="card")
        bar.move(_MARGIN, _MARGIN)
        bar.setCursor(Qt.CursorShape.ArrowCursor)
        bar.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        set_tip(bar, tr("Drag beside the table to turn and tilt it. With Shift, the drag pans."))
        label = Label(tr("Tilt"), "muted", wrap=False)
        bar.setLayout(parts := row(*turns, label, self.tilt, self._seat_part, spacing=6, margin=6))
        parts.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        return bar

    def _show_bar(self) -> None:
        if self.goal.tilt:
            scene, self._bar = self._scene, self._bar or self._make_bar()
            key = scene.layout.regions, scene.layout.table, scene.theme
            self._seat_part.show_for(key, self._seat_buttons)
            with QSignalBlocker(self.tilt):
                self.tilt.setValue(round(self.goal.tilt))
        if self._bar:
            self._bar.setVisible(bool(self.goal.tilt))
