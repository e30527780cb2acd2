"""Steps, scrubs or plays through a game from its first roll, without changing it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.replay import Frame, replay_frames
from skirmish_gui.ui.canvas.tool import Tool, ToolPreview
from skirmish_gui.ui.core.mode import Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.dealt_pieces import Pool
from skirmish_gui.ui.setup.dice_list import dice_rows
from skirmish_gui.ui.setup.move_animation import MoveAnimation
from skirmish_gui.ui.widgets.basic import Button, CachedPart, Label, row

_Key = Qt.Key
# Slide clickers send these.
_FORWARD = (
    _Key.Key_Right,
    _Key.Key_Down,
    _Key.Key_PageDown,
    _Key.Key_Space,
    _Key.Key_Return,
    _Key.Key_Enter,
)
_BACK = (_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Backspace)
_PLAY = (_Key.Key_P, ord("З"))
_LEAST_MILLISECONDS, _MILLISECONDS_A_LETTER = 1400, 28


class _ReplayTool(Tool):
    arrows_are_directions = False

    def __init__(self, mode: "ReplayMode") -> None:
        self._mode = mode

    def show(self) -> ToolPreview:
        frame, moving = self._mode.frame, self._mode.animation.preview()
        document = moving.document or frame.document
        marks = [Pool(frame.pool, document.layout.table)] if frame.pool else moving.marks
        finished = self._mode.frames[-1].document.layout
        return ToolPreview(marks, moving.dragged, document, frame.caption, frame.rolls, finished)

    def key(self, event: QKeyEvent) -> bool:
        mode, key = self._mode, event.key()
        if key in _FORWARD or key in _BACK:
            mode.step(1 if key in _FORWARD else -1)
        elif key in (_Key.Key_Home, _Key.Key_End):
            mode.step(len(mode.frames) * (1 if key == _Key.Key_End else -1))
        elif key in _PLAY:
            mode.toggle_play()
        else:
            return False
        return True


class ReplayMode(Mode):
    def __init__(self, workspace: Workspace, use_table: Callable[[Document], object]) -> None:
        super().__init__(workspace)
        self.tool, self.animation = _ReplayTool(self), MoveAnimation(self, workspace.scene)
        self.frames: list[Frame] = []
        self._replayed = workspace.document
        self._at = 0
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._play_on)
        self.card, self._dice = Card(), CachedPart()
        self.card.setMinimumHeight(190)  # so that the controls below keep still
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Position in the replay"))
        self.slider.setPageStep(1)
        # With the focus, it would take a clicker's "next" (Page Down) for a step back.
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.slider.valueChanged.connect(self._go_to)
        self.slider.sliderPressed.connect(self._pause)
        self._play = Button("", self.toggle_play)
        back, forward = (
            Button("◀  " + tr("Back"), lambda: self.step(-1)),
            Button(tr("Next") + "  ▶", lambda: self.step(1)),
        )
        self._use = Button(tr("Use this table"), lambda: use_table(self._replayed), "link")
        self.lay_out(
            row(back, self._play, forward),
            self.slider,
            self.card,
            Label(
                tr("Arrow keys or a slide clicker step through it; P plays and pauses."), "muted"
            ),
            row(
                Button(tr("Leave the replay"), self.command("end_replay"), "link"),
                self._use,
                None,
                spacing=12,
            ),
            self._dice,
        )

    @property
    def frame(self) -> Frame:
        return self.frames[self._at]

    def tell(self, document: Document, *, playing: bool) -> None:
        self._replayed, self._at = document, 0
        self.frames = replay_frames(document, self.workspace.unit)
        self.slider.setValue(0)
        self.slider.setMaximum(len(self.frames) - 1)
        self._use.setHidden(document == self.workspace.document)
        if playing:
            self._wait()

    def leave(self) -> None:
        self._clock.stop()
        self.animation.clear()

    def refresh(self) -> None:
        self.frames = replay_frames(self._replayed, self.workspace.unit)
        self._show_frame()

    def _show_frame(self) -> None:
        frame = self.frame
        self.card.present(frame.caption, f"{self._at + 1} / {len(self.frames)}")
        self.card.offer("")
        self._play.setText(tr("Pause") if self._clock.isActive() else tr("Play"))
        key = self._replayed, frame.rolls, self.workspace.unit
        self._dice.show_for(
            key, lambda: dice_rows(self.workspace, self._replayed, frame.rolls, live=False)
        )

    def _go_to(self, index: int) -> None:
        before, stepped = (
            self.frame.document,
            index == self._at + 1 and not self.slider.isSliderDown(),
        )
        self._at = index
        self.animation.clear()
        if stepped and before.layout.pieces != self.frame.document.layout.pieces:
            self.animation.between(before, self.frame.document)
        self._show_frame()
        self.workspace.scene.refresh()

    def step(self, frames: int) -> None:
        self._pause()
        self.slider.setValue(self._at + frames)

    def _pause(self) -> None:
        self._clock.stop()
        self._show_frame()

    def _wait(self) -> None:
        """For as long as the caption takes to read."""
        if self._at + 1 < len(self.frames):
            letters = len(self.frame.caption.title + self.frame.caption.body)
            self._clock.start(_LEAST_MILLISECONDS + _MILLISECONDS_A_LETTER * letters)
        self._show_frame()

    def _play_on(self) -> None:
        self.slider.setValue((self._at + 1) % len(self.frames))
        self._wait()

    def toggle_play(self) -> None:
        if self._clock.isActive():
            self._pause()
        else:
            self._play_on()
