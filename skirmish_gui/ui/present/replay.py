"""Steps, scrubs or plays through a replay or a demonstration, without changing the game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from skirmish_gui.analysis.example.battle import example_battle
from skirmish_gui.analysis.example.record import Example
from skirmish_gui.drawing.camera import DIORAMA, PLAN
from skirmish_gui.model.document import Document
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.slides.demonstration import demonstration_frames
from skirmish_gui.text.slides.replay import Frame, replay_frames
from skirmish_gui.ui.canvas.marks import Mark
from skirmish_gui.ui.canvas.tool import ENTER_KEYS, Tool, ToolPreview
from skirmish_gui.ui.canvas.view import CLOSING_IN_MILLISECONDS
from skirmish_gui.ui.core.mode import Card, Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.frame_marks import marks_of
from skirmish_gui.ui.present.showpiece import table_set_up_by_turns
from skirmish_gui.ui.present.turn_animation import TURN_MILLISECONDS, TurnAnimation
from skirmish_gui.ui.setup.dice_list import dice_rows
from skirmish_gui.ui.setup.move_animation import MoveAnimation
from skirmish_gui.ui.setup.waiting import setting_up
from skirmish_gui.ui.widgets.basic import Button, CachedPart, Label, row, tick_box
from skirmish_gui.ui.widgets.keys import latin_key

_Key = Qt.Key
# Slide clickers send these.
_FORWARD = (_Key.Key_Right, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Space, *ENTER_KEYS)
_BACK = (_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Backspace)
_LEAST_MILLISECONDS, _MILLISECONDS_A_LETTER = 1400, 28
_SLIDE_MILLISECONDS, _SLIDE_LETTER = 4500, 48  # a newcomer reads what a player only glances at
_GLIDE_MILLISECONDS = CLOSING_IN_MILLISECONDS + 450  # and for both views to sharpen


class _ReplayTool(Tool):
    arrows_are_directions = False

    def __init__(self, mode: "ReplayMode") -> None:
        self._mode = mode

    def show(self) -> ToolPreview:
        mode = self._mode
        frame, moving = mode.frame, mode.animation.preview()
        document = mode.turn_animation.document or moving.document or frame.document
        marks = [*moving.marks, *mode.marks]
        return ToolPreview(
            marks,
            moving.dragged,
            document,
            frame.caption,
            frame.rolls,
            mode.finished_table.layout,
            frame.shows_score,
        )

    def key(self, event: QKeyEvent) -> bool:
        mode, key = self._mode, event.key()
        if key in _FORWARD or key in _BACK:
            mode.step(1 if key in _FORWARD else -1)
        elif key in (_Key.Key_Home, _Key.Key_End):
            mode.step(len(mode.frames) * (1 if key == _Key.Key_End else -1))
        elif latin_key(event) == _Key.Key_P and not event.modifiers():
            mode.toggle_play()
        else:
            return False
        return True


def showing_time(frame: Frame) -> int:
    """In milliseconds: as long as the caption takes to read, and the figures to walk."""
    letters = len(frame.caption.title + frame.caption.body)
    reading = _LEAST_MILLISECONDS + _MILLISECONDS_A_LETTER * letters
    if frame.is_diorama:
        reading = _SLIDE_MILLISECONDS + _SLIDE_LETTER * letters
    return max(reading, _LEAST_MILLISECONDS + TURN_MILLISECONDS * len(frame.turns))


class ReplayMode(Mode):
    def __init__(self, workspace: Workspace, use_table: Callable[[Document], object]) -> None:
        super().__init__(workspace)
        self.tool, self.animation = _ReplayTool(self), MoveAnimation(self, workspace.scene)
        self.turn_animation = TurnAnimation(self, workspace.scene)
        self.frames: list[Frame] = []
        self.marks: list[Mark] = []
        self.told = workspace.document
        self._example: Example | None = None
        self._chapter_from: int | None = None  # the terrain's chapter, if it is open
        self._chapter_table = workspace.document
        self._camera_before = PLAN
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
        back = Button("◀  " + tr("Back"), lambda: self.step(-1))
        forward = Button(tr("Next") + "  ▶", lambda: self.step(1))
        self._use = Button(tr("Use this table"), lambda: use_table(self.told), "link")
        self._use_table = use_table
        self._handout = Button(tr("Print a handout…"), self._print_handout)
        self._chapter = Button("", self._toggle_chapter)
        self.loop = tick_box(tr("Start again at the end"))
        leave = Button(tr("Leave"), self.command("end_replay"), "link")
        self.lay_out(
            row(back, self._play, forward),
            self.slider,
            self.card,
            self._chapter,
            self._handout,
            self.loop,
            Label(
                tr("Arrow keys or a slide clicker step through it; P plays and pauses."), "muted"
            ),
            row(leave, self._use, None, spacing=12),
            self._dice,
        )

    @property
    def frame(self) -> Frame:
        return self.frames[self._at]

    @property
    def finished_table(self) -> Document:
        is_in_chapter = self._chapter_from is not None and self._at >= self._chapter_from
        return self._chapter_table if is_in_chapter else self.told

    def _print_handout(self) -> None:
        """Of the table that is shown, which is opened for that."""
        self._pause()
        if self.told.layout == self.workspace.document.layout or self._use_table(self.told):
            self.command("print_handout")()

    def tell(self, document: Document, *, as_demonstration: bool) -> None:
        """A demonstration plays by itself, in the diorama."""
        self.told, self._at, self._chapter_from = document, 0, None
        self._example = self._example_on(document) if as_demonstration else None
        as_demonstration = self._example is not None
        controls = self.workspace.canvas.controls
        self._camera_before = controls.goal
        if as_demonstration and not controls.goal.tilt:
            controls.jump_to(DIORAMA)
            self.workspace.scene.camera_rested.emit()
        self._make_frames()
        self.slider.setValue(0)
        self.loop.setChecked(as_demonstration)
        self._use.setHidden(document == self.workspace.document)
        self._handout.setVisible(as_demonstration)
        self._chapter.setVisible(as_demonstration and bool(game_of(document).moves))
        if as_demonstration:
            self._wait()

    def _example_on(self, document: Document) -> Example | None:
        """If the user cancels, the replay ends as soon as it has begun."""
        example = setting_up(self.window(), lambda: example_battle(document))
        if example is None:
            QTimer.singleShot(0, self, self.command("end_replay"))
        return example

    def _make_frames(self) -> None:
        unit = self.workspace.unit
        if self._example is None:
            self.frames = replay_frames(self.told, unit)
        else:
            self.frames = demonstration_frames(self._example, unit)
        if self._chapter_from is not None:
            chapter = replay_frames(self._chapter_table, unit)[1:]
            self.frames += (replace(frame, is_diorama=False) for frame in chapter)
        is_open = self._chapter_from is not None
        self._chapter.setText(
            tr("Skip how the terrain is placed") if is_open else tr("How the terrain is placed")
        )
        self.slider.setMaximum(len(self.frames) - 1)

    def _toggle_chapter(self) -> None:
        is_open = self._chapter_from is not None
        if not is_open:
            table = setting_up(self.window(), partial(table_set_up_by_turns, self.told))
            if table is None:
                return
            self._chapter_table = table
        if is_open and self._at >= (self._chapter_from or 0):
            self.slider.setValue(0)
        self._chapter_from = None if is_open else len(self.frames)
        self._make_frames()
        if self._chapter_from is not None:
            self.slider.setValue(self._chapter_from)
        if self._clock.isActive():
            self._wait()
        else:
            self._show_frame()

    def leave(self) -> None:
        self._clock.stop()
        self.animation.clear()
        self.turn_animation.stop()
        if self._example:
            self.workspace.canvas.fit()
            self.workspace.canvas.controls.jump_to(self._camera_before)

    def refresh(self) -> None:
        self._make_frames()
        self._show_frame()

    def _show_frame(self) -> None:
        frame = self.frame
        self.marks = list(marks_of(frame, self.workspace))
        self.card.present(frame.caption, f"{self._at + 1} / {len(self.frames)}")
        self.card.offer("")
        self._play.setText(tr("Pause") if self._clock.isActive() else tr("Play"))
        table = self.finished_table
        key = table, frame.rolls, self.workspace.unit
        self._dice.show_for(key, lambda: dice_rows(self.workspace, table, frame.rolls, live=False))

    def _go_to(self, index: int) -> None:
        earlier = self.frame
        stepped = index == self._at + 1 and not self.slider.isSliderDown()
        self._at = index
        self.animation.clear()
        self.turn_animation.stop()
        frame, controls = self.frame, self.workspace.canvas.controls
        if frame.is_diorama != earlier.is_diorama and frame.is_diorama != bool(controls.goal.tilt):
            controls.toggle()
        if is_gliding := frame.close_up != earlier.close_up:
            self.workspace.canvas.close_in_on(frame.close_up)
        if stepped and frame.start:
            self.turn_animation.play(
                frame.start, frame.turns, _GLIDE_MILLISECONDS if is_gliding else 0
            )
        if stepped and earlier.document.layout.pieces != frame.document.layout.pieces:
            self.animation.between(earlier.document, frame.document)
        self._show_frame()
        self.workspace.scene.refresh()

    def step(self, frames: int) -> None:
        self._pause()
        self.slider.setValue(self._at + frames)

    def _pause(self) -> None:
        self._clock.stop()
        self._show_frame()

    def _wait(self) -> None:
        if self._at + 1 < len(self.frames) or self.loop.isChecked():
            self._clock.start(showing_time(self.frame))
        self._show_frame()

    def _play_on(self) -> None:
        self.slider.setValue((self._at + 1) % len(self.frames))
        self._wait()

    def toggle_play(self) -> None:
        if self._clock.isActive():
            self._pause()
        else:
            self._play_on()
