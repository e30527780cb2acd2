"""The middle of the window: the table between its side panels, and which mode they show."""

from functools import partial
from typing import TYPE_CHECKING, Literal, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from skirmish_gui.model.document import Document
from skirmish_gui.rules.hand_edits import needs_agreement
from skirmish_gui.rules.setup.stage import is_set_up
from skirmish_gui.storage import Saved
from skirmish_gui.ui.core.files import Files
from skirmish_gui.ui.core.mode import Mode
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.start.doors import Doors
from skirmish_gui.ui.widgets.basic import (
    column,
    framed,
    row,
    tab_in_reading_order,
    upright_rule,
)

if TYPE_CHECKING:
    from skirmish_gui.ui.aids.panel import AidName, AidsPanel

StartScreen = Literal["start", "plan", "play"]
TABLE_MODES = "setup", "editor", "battle"
ModeName = StartScreen | Literal["setup", "editor", "battle", "replay", "evening"]
START_SCREENS: tuple[StartScreen, ...] = get_args(StartScreen)

_RIGHT_WIDTH, _LEFT_WIDTH = 392, 262


class Panels(QWidget):
    """Modes are built, and their code loaded, only when first needed."""

    changed = Signal()

    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__()
        self._workspace, self._files, self._banner = workspace, files, workspace.banner
        self._modes: dict[ModeName, Mode] = {}
        self.start_screen: StartScreen | None = None if workspace.session.is_open else "start"
        self._replaying = False
        self._is_editing = False  # a table that was set up by turns, or is being fought on
        self.mode_name: ModeName | None = None
        self.aids: AidsPanel | None = None
        self._right, self._left_column = QStackedWidget(), column(spacing=0)
        self._left = framed(row(self._left_column, upright_rule(), spacing=0))
        self._right.setFixedWidth(_RIGHT_WIDTH)
        self._left.setFixedWidth(_LEFT_WIDTH)
        self._left.hide()
        middle = column(self._banner, workspace.centre, spacing=0)
        middle.setStretch(1, 1)
        self._side = column(self._right, spacing=0)
        self._side.setStretch(0, 1)
        self._beside = framed(row(upright_rule(), self._side, spacing=0))
        self._beside.setFixedWidth(_RIGHT_WIDTH + 1)
        self.setLayout(row(self._left, middle, self._beside, spacing=0))
        workspace.session.switched.connect(self._another_document)
        workspace.session.changed.connect(self.refresh)
        workspace.scenario_saved.connect(self._offer_scenario)

    @property
    def mode(self) -> Mode:
        return self._modes[self.mode_name or "start"]

    def _make(self, name: ModeName) -> Mode:
        match name:
            case "editor":
                from skirmish_gui.ui.editor.panel import EditorMode

                return EditorMode(self._workspace)
            case "battle":
                from skirmish_gui.ui.battle.panel import BattleMode

                return BattleMode(self._workspace)
            case "evening":
                from skirmish_gui.ui.evening.panel import EveningMode

                return EveningMode(self._workspace)
            case "setup":
                from skirmish_gui.ui.setup.panel import SetupMode

                return SetupMode(self._workspace)
            case "plan":
                from skirmish_gui.ui.start.new_table import PlanMode

                return PlanMode(self._workspace, self._files)
            case "play":
                from skirmish_gui.ui.start.new_table import PlayMode

                demonstrate = partial(self.replay, as_demonstration=True)
                return PlayMode(self._workspace, self._files, demonstrate)
        return Doors(self._workspace, self._files)

    def _mode_named(self, name: ModeName) -> Mode:
        if name not in self._modes:
            self._add(name, self._make(name))
        return self._modes[name]

    def _add(self, name: ModeName, mode: Mode) -> None:
        self._modes[name] = mode
        self._right.addWidget(mode)
        if mode.left_panel:
            self._left_column.addWidget(mode.left_panel)
            mode.left_panel_toggled.connect(self._arrange_left)

    def _wanted(self) -> ModeName:
        document = self._workspace.document
        if self._replaying:
            return "replay"
        if self.start_screen:
            return self.start_screen
        if self._workspace.session.shows_evening:
            return "evening"
        if not is_set_up(document):
            self._is_editing = False
            return "setup"
        if self._is_editing:
            return "editor"
        if document.battle:
            return "battle"
        return "setup" if needs_agreement(document) else "editor"

    def _leave(self) -> None:
        scene = self._workspace.scene
        scene.suspend()
        scene.clear_refusal()
        if self.mode_name:
            self.mode.tool.cancel()
            self.mode.leave()
        self._workspace.centre.setCurrentWidget(self._workspace.canvas)
        self.mode_name = None

    def close_down(self) -> None:
        self._workspace.session.switched.disconnect(self._another_document)
        self._workspace.session.changed.disconnect(self.refresh)
        self._leave()

    def _another_document(self) -> None:
        self._leave()
        self._banner.show_note("")
        self.start_screen = None
        self._replaying = self._is_editing = False
        self._workspace.canvas.fit()

    def refresh(self) -> None:
        scene, wanted = self._workspace.scene, self._wanted()
        scene.suspend()
        if is_new := wanted != self.mode_name:
            self._leave()
            mode = self._mode_named(wanted)
            self.mode_name = wanted
            self._right.setCurrentWidget(mode)
            self._beside.setHidden(wanted == "start")
            self._arrange_left()
            mode.enter()
        focused = self.window().focusWidget()
        self.mode.refresh()
        scene.resume(self.mode.tool)
        # Qt would pass the focus to the next button, and the next Space would press that.
        if is_new or not (focused and focused.isVisibleTo(self) and focused.isEnabled()):
            self.focus_centre()
        self.changed.emit()

    def focus_centre(self) -> None:
        """On the table, or on whatever is shown instead of it."""
        (self._workspace.centre.currentWidget() or self).setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        tab_in_reading_order(
            self._workspace.centre, self._right, self.aids, self._left, self._banner
        )
        return super().focusNextPrevChild(forwards)

    def _arrange_left(self) -> None:
        for mode in self._modes.values():
            if mode.left_panel:
                mode.left_panel.setVisible(mode is self.mode)
        self._left.setVisible(self.mode.left_panel is not None and self.mode.shows_left_panel)

    def show_start(self, screen: StartScreen | None) -> None:
        """With None, back to what is open."""
        if screen != self.start_screen:
            self._banner.show_note("")
        self.start_screen, self._replaying = screen, False
        self.refresh()

    def show_editor(self, shown: bool) -> None:
        self._is_editing = shown
        self.refresh()

    def _offer_scenario(self, scenario_id: str) -> None:
        from skirmish_gui.ui.start.new_table import PlayMode

        self.show_start("play")
        assert isinstance(self.mode, PlayMode)
        self.mode.form.reload(scenario_id)

    def replay(self, document: Document, *, as_demonstration: bool = False) -> None:
        from skirmish_gui.ui.present.replay import ReplayMode

        if "replay" not in self._modes:
            self._add("replay", ReplayMode(self._workspace, self._use_table))
        mode = self._modes["replay"]
        assert isinstance(mode, ReplayMode)
        self._leave()
        mode.tell(document, as_demonstration=as_demonstration)
        self._replaying = True
        self.refresh()

    def _use_table(self, document: Document) -> bool:
        return self._files.begin(Saved(document), unsaved=True)

    def end_replay(self) -> None:
        self._replaying = False
        self.refresh()

    def switch_aid(self, name: "AidName", on: bool) -> None:
        if self.aids is None:
            from skirmish_gui.ui.aids.panel import AidsPanel

            self.aids = AidsPanel(self._workspace)
            self.aids.setFixedWidth(_RIGHT_WIDTH)
            self._side.addWidget(self.aids)
        self.aids.switch(name, on)
