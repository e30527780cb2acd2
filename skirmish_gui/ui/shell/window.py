"""The main window: it ties the commands to the panels, the files and the displays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from skirmish_gui.rules.setup.stage import is_set_up
from skirmish_gui.storage.layout_file import SUFFIX
from skirmish_gui.text import tr
from skirmish_gui.ui.canvas.camera_controls import EIGHTH_TURN
from skirmish_gui.ui.canvas.canvas import ZOOM_STEP
from skirmish_gui.ui.canvas.tool import ENTER_KEYS
from skirmish_gui.ui.core.files import Files, default_name
from skirmish_gui.ui.core.preferences import (
    GEOMETRY,
    GRID,
    LOOK,
    PHOTOS,
    RECENT,
    UNIT,
    Preferences,
    Setting,
)
from skirmish_gui.ui.core.session import Session
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.shell.actions import Actions
from skirmish_gui.ui.shell.commands import COMMANDS, TOOLBAR, keys_text, make_action
from skirmish_gui.ui.shell.help import rules_page, shortcuts_page, show_about
from skirmish_gui.ui.shell.menus import Toolbar, build_menus, preference_fillers
from skirmish_gui.ui.shell.panels import START_SCREENS, TABLE_MODES, Panels
from skirmish_gui.ui.shell.progress_steps import Steps
from skirmish_gui.ui.shell.recovery import Recovery
from skirmish_gui.ui.widgets import dialogs
from skirmish_gui.ui.widgets.basic import dropped_file, finish_typing, is_typing, literal, plain_tip
from skirmish_gui.ui.widgets.style import apply_theme, theme_for

if TYPE_CHECKING:
    from skirmish_gui.ui.aids.panel import AidName
    from skirmish_gui.ui.present.displays import Displays

_AIDS: tuple["AidName", ...] = ("names", "ruler", "sight", "heat", "fairness")
# These leave a drag in progress alone. Any other command aborts it first.
_HARMLESS = ("zoom_in", "zoom_out", "fit", "grid", "blank", "put_ruler_away")
# The parts of the toolbar, for the modes that do not have them all.
_TOOLS: dict[str | None, tuple[str, ...]] = {
    **dict.fromkeys(START_SCREENS, ()),
    "evening": ("history", "room"),
}
_DIALOG_POLL_MILLISECONDS = 100
_ROOM_FOR_ALL_STEPS = 1200  # in a narrower window they would push tools off the toolbar


class MainWindow(QMainWindow):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.session, self._preferences = session, preferences
        theme = theme_for(preferences[LOOK])
        apply_theme(theme)
        self.workspace = workspace = Workspace(session, preferences, theme)
        workspace.setParent(self)
        self.banner, self._steps = workspace.banner, Steps()
        self.files = Files(self, workspace)
        self.panels = Panels(workspace, self.files)
        self._actions = Actions(self, workspace, self.files, self.panels)
        self.recovery = Recovery(workspace, self.files, self._actions.edit_collection)
        self._displays: Displays | None = None
        self._skip_questions = False
        self._handlers = self._make_handlers()
        self.commands = {name: make_action(self, command) for name, command in COMMANDS.items()}
        for name, action in self.commands.items():
            action.triggered.connect(partial(self.run_command, name))
        fillers = preference_fillers(preferences) | {
            "recent": self.files.fill_recent,
            "discarded": self.recovery.fill_discarded,
            "display": lambda menu: self.displays.fill_menu(menu),
        }
        build_menus(self, self.commands, fillers)
        self.toolbar = Toolbar(self.commands, self._steps)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.panels)
        workspace.command_requested.connect(self.run_command)
        self.panels.changed.connect(self._refresh)
        workspace.scene.changed.connect(self._show_step)
        workspace.canvas.controls.switched.connect(self._refresh)
        preferences.changed.connect(self._follow_preference)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_look)
        if not self.restoreGeometry(QByteArray(preferences[GEOMETRY])):
            room = self.screen().availableSize() - dialogs.WINDOW_FRAME
            self.resize(room.boundedTo(QSize(1440, 900)))

    @property
    def displays(self) -> "Displays":
        if self._displays is None:
            from skirmish_gui.ui.present.displays import Displays

            self._displays = Displays(self, self.workspace, self.commands)
            self._displays.changed.connect(self._refresh)
        return self._displays

    def _make_handlers(self) -> dict[str, Callable[[], object]]:
        files = self.files
        panels = self.panels
        actions = self._actions
        canvas = self.workspace.canvas
        return {
            "start": partial(panels.show_start, "start"),
            "plan": partial(panels.show_start, "plan"),
            "play": partial(panels.show_start, "play"),
            "resume": partial(panels.show_start, None),
            "demonstrate": actions.demonstrate,
            "open": files.choose_and_open,
            "save": files.save,
            "save_as": files.save_as,
            "print": actions.print_table,
            "cut": lambda: panels.mode.cut(),
            "copy": actions.copy,
            "paste": lambda: panels.mode.paste(),
            "copy_picture": actions.copy_picture,
            "club_night": actions.plan_club_night,
            "all_tables": partial(self.session.go_to_table, None),
            "print_handout": partial(actions.print_table, "handout"),
            "print_results": partial(actions.print_table, "results"),
            "quit": self.close,
            "undo": self._undo,
            "redo": self.session.redo,
            "collection": actions.edit_collection,
            "scenario": actions.write_scenario,
            "house_rules": actions.edit_house_rules,
            "finish": actions.finish,
            "finish_fairly": actions.finish_fairly,
            "change_terrain": actions.change_terrain,
            "stop_editing": partial(panels.show_editor, False),
            "replay": lambda: panels.replay(self.session.document),
            "end_replay": panels.end_replay,
            "zoom_in": partial(canvas.zoom_by, ZOOM_STEP),
            "zoom_out": partial(canvas.zoom_by, 1 / ZOOM_STEP),
            "fit": canvas.fit,
            "diorama": canvas.controls.toggle,
            "turn_left": partial(canvas.controls.turn_by, -EIGHTH_TURN),
            "turn_right": partial(canvas.controls.turn_by, EIGHTH_TURN),
            "next_seat": canvas.controls.next_seat,
            "grid": partial(self._toggle, GRID),
            "photos": partial(self._toggle, PHOTOS),
            **{name: partial(self._switch_aid, name) for name in _AIDS},
            "put_ruler_away": self._put_ruler_away,
            "present": lambda: self.displays.toggle(),
            "turn_presenter": lambda: self.displays.turn(),
            "blank": lambda: self.displays.toggle_blank(),
            "hide_figures": lambda: self.displays.toggle_figures(),
            "project": lambda: self.displays.toggle_projection(),
            "calibrate": lambda: self.displays.calibrate(),
            "true_size": lambda: self.displays.show_true_size(),
            "rules": lambda: rules_page(self, self._preferences).run(),
            "shortcuts": lambda: shortcuts_page(self, self._preferences, self.commands).run(),
            "about": lambda: show_about(self),
        }

    def run_command(self, name: str, _checked: bool = False) -> None:
        if name not in _HARMLESS:
            finish_typing(self)
            scene = self.workspace.scene
            was_dragging = scene.cancel_gesture()
            # In mid-drag, undo means "let go of this", not "and the step before it too".
            if was_dragging and name in ("undo", "redo") and not scene.temporary_tool:
                return
        self._handlers[name]()

    def _undo(self) -> None:
        warning = self.session.undo_warning()
        if not warning or dialogs.confirm(self, warning + " " + tr("Undo it?"), tr("Undo")):
            self.session.undo()

    def _toggle(self, setting: Setting[bool]) -> None:
        self._preferences[setting] = not self._preferences[setting]

    def _switch_aid(self, name: "AidName") -> None:
        self.panels.switch_aid(name, self.commands[name].isChecked())

    def _put_ruler_away(self) -> None:
        if self.commands["ruler"].isChecked():
            self.commands["ruler"].trigger()

    def _follow_look(self) -> None:
        self.workspace.scene.theme = theme_for(self._preferences[LOOK])
        apply_theme(self.workspace.theme)
        self.panels.refresh()

    def _follow_preference(self, setting: Setting[Any]) -> None:
        if setting is LOOK:
            self._follow_look()
        elif setting in (UNIT, GRID, PHOTOS, RECENT):
            self.panels.refresh()

    def _show_step(self) -> None:
        shows_table = self.panels.mode_name not in (None, *START_SCREENS, "evening")
        is_tight = self.width() < _ROOM_FOR_ALL_STEPS or self.session.open_table is not None
        document = self.workspace.scene.document if shows_table else None
        self._steps.show_step(document, brief=is_tight)

    @property
    def _is_presenting(self) -> bool:
        return self._displays is not None and self._displays.presenter is not None

    def _enable_commands(self) -> None:
        session, mode = self.session, self.panels.mode_name
        game = session.document.game
        at_work = mode in TABLE_MODES
        unfinished = mode == "setup" and not is_set_up(session.document)
        has_tables = mode == "evening" and bool(session.evening and session.evening.tables)
        has_history = at_work or mode == "evening"
        enabled = {
            **dict.fromkeys(("save", "save_as"), session.is_open),
            **dict.fromkeys(("copy", "copy_picture"), at_work),
            **dict.fromkeys(("cut", "paste"), mode == "editor"),
            "print": at_work or has_tables,
            "change_terrain": mode in ("setup", "battle") and not unfinished,
            "demonstrate": at_work and game is not None,
            "replay": at_work and game is not None and not game.awaits_dice,
            **dict.fromkeys(("finish", "finish_fairly"), unfinished),
            **dict.fromkeys(("blank", "hide_figures", "turn_presenter"), self._is_presenting),
            "undo": has_history and session.history.canUndo(),
            "redo": has_history and session.history.canRedo(),
        }
        for name, state in enabled.items():
            self.commands[name].setEnabled(state)
        self.commands["all_tables"].setVisible(at_work and session.open_table is not None)

    def _tick_switches(self) -> None:
        presenting = self._is_presenting
        checked = {
            "grid": self._preferences[GRID],
            "photos": self._preferences[PHOTOS],
            "diorama": bool(self.workspace.canvas.controls.goal.tilt),
            "present": presenting and not self.displays.projecting,
            "project": presenting and self.displays.projecting,
            "blank": presenting and self.displays.blank,
            "hide_figures": presenting and self.displays.hides_figures,
        }
        for name, state in checked.items():
            self.commands[name].setChecked(state)

    def _name_undo_and_redo(self) -> None:
        history = self.session.history
        for name, step in (("undo", history.undoText()), ("redo", history.redoText())):
            action = self.commands[name]
            text = ": ".join(filter(None, (tr(COMMANDS[name].text), step)))
            action.setText(literal(text))
            action.setToolTip(plain_tip(f"{text}  ({keys_text(action)})"))

    def _title(self) -> str:
        """Qt puts its sign of unsaved changes in place of [*]."""
        if not self.session.is_open:
            return tr("Skirmish")
        path = self.session.path
        name = path.name.removesuffix(SUFFIX) if path else default_name(self.session.saved)
        return name.replace("[*]", "") + "[*] – " + tr("Skirmish")

    def _refresh(self) -> None:
        mode = self.panels.mode_name
        self.toolbar.setHidden(mode == "start")
        self.toolbar.show_parts(*_TOOLS.get(mode, TOOLBAR))
        self._enable_commands()
        self._tick_switches()
        self._name_undo_and_redo()
        self.setWindowTitle(self._title())
        self.setWindowModified(self.session.modified)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_step()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.panels.focus_centre()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            if not is_typing(self) or self.panels.mode_name in START_SCREENS:
                self.panels.mode.press_main_button()
        elif event.key() == Qt.Key.Key_Escape:
            if self.commands["ruler"].isChecked():
                self._put_ruler_away()
            elif self.panels.mode_name == "replay":
                self.panels.end_replay()
            elif self.panels.mode_name in ("plan", "play") and not is_typing(self):
                self.panels.show_start("start")
            self.panels.focus_centre()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            self.open_when_free(path)

    def open_when_free(self, path: Path, milliseconds: int = 0) -> None:
        """Later, so that a question does not hold up the program that the file came from.

        It waits for any dialog, whose answer is about the document that is open now.
        """

        def attempt() -> None:
            if QApplication.activeModalWidget():
                self.open_when_free(path, _DIALOG_POLL_MILLISECONDS)
            else:
                self._actions.take_dropped(path)

        QTimer.singleShot(milliseconds, self, attempt)

    def close_without_asking(self) -> None:
        """Close without asking, because another window takes over the session."""
        self._skip_questions = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._skip_questions or self.files.may_drop_work(quitting=True)):
            event.ignore()
            return
        self._preferences[GEOMETRY] = bytes(self.saveGeometry().data())
        self._preferences.flush()
        self._preferences.changed.disconnect(self._follow_preference)
        self.recovery.close(handed_on=self._skip_questions)
        self.panels.close_down()
        if self._displays:
            self._displays.dismiss()
