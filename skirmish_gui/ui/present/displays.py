"""Puts the presenter on a display, and copes with displays that come and go."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu, QWidget

from skirmish_gui.text import tr
from skirmish_gui.ui.core.preferences import Setting
from skirmish_gui.ui.core.workspace import Workspace
from skirmish_gui.ui.present.presenter import Presenter
from skirmish_gui.ui.widgets.basic import Label, add_entry, form
from skirmish_gui.ui.widgets.dialogs import Dialog
from skirmish_gui.ui.widgets.length_fields import diagonal_field

# Their keys work in the presenter too, which on the only display has the keyboard.
_PRESENTER_COMMANDS = (
    *("present", "project", "blank", "hide_figures", "replay", "grid", "heat", "fairness"),
    *("diorama", "turn_left", "turn_right", "next_seat", "names", "zoom_in", "zoom_out", "fit"),
)
_DISPLAY = Setting("presenter_display", str, "")
_DIAGONAL = Setting("screen_diagonal", float, 43.0)
_QUARTER_TURNS = Setting("presenter_turns", int, 0)


class Displays(QObject):
    changed = Signal()

    def __init__(
        self, window: QWidget, workspace: Workspace, commands: Mapping[str, QAction]
    ) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._shortcuts = [commands[name] for name in _PRESENTER_COMMANDS]
        self.presenter: Presenter | None = None
        self.projecting = self.blank = self.hides_figures = False
        self._shown_on: str | None = None
        self._awaited: str | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._unplugged)
        application.screenAdded.connect(self._plugged_in)

    def _best_screen(self) -> QScreen:
        """The one last chosen, or any but the laptop's own, or the only one."""
        chosen, own = self._workspace.preferences[_DISPLAY], self._window.screen()
        return min(
            QGuiApplication.screens(), key=lambda screen: (screen.name() != chosen, screen is own)
        )

    def present(self, screen: QScreen | None = None) -> None:
        if screen:
            self._workspace.preferences[_DISPLAY] = screen.name()
        screen = screen or self._best_screen()
        self.dismiss()
        self.presenter = presenter = Presenter(self._workspace)
        presenter.closed.connect(self.dismiss)
        presenter.addActions(self._shortcuts)
        presenter.rotated_view.turn(self._workspace.preferences[_QUARTER_TURNS])
        presenter.setScreen(screen)
        presenter.slide.setScreen(screen)  # or it is drawn at the laptop's density of pixels
        presenter.setGeometry(screen.geometry())
        # On another display, the keyboard stays with the laptop.
        elsewhere = screen is not self._window.screen()
        presenter.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, elsewhere)
        presenter.setWindowState(Qt.WindowState.WindowFullScreen)
        presenter.show()
        self._shown_on = screen.name()
        self._update()

    def dismiss(self) -> None:
        presenter, self.presenter, self._awaited = self.presenter, None, None
        if presenter:
            self.blank = self.hides_figures = False
            if presenter.isActiveWindow():  # the desktop may not hand the keyboard back by itself
                self._window.activateWindow()
            presenter.hide()
            presenter.deleteLater()
            self.changed.emit()

    def toggle(self) -> None:
        self._toggle(projecting=False)

    def toggle_projection(self) -> None:
        self._toggle(projecting=True)

    def _toggle(self, *, projecting: bool) -> None:
        if self.presenter and self.projecting == projecting:
            self.dismiss()
        else:
            self._show(projecting=projecting)

    def _show(self, *, projecting: bool) -> None:
        self.projecting, self.blank = projecting, False
        if self.presenter is None:
            self.present()
        self._update()
        if projecting and self.presenter and self.presenter.projection.calibrating:
            self.presenter.activateWindow()

    def calibrate(self) -> None:
        self._show(projecting=True)
        if self.presenter:
            self.presenter.projection.calibrate()
            self.presenter.activateWindow()

    def show_true_size(self) -> None:
        preferences = self._workspace.preferences
        dialog = Dialog(self._window, preferences, tr("True size on a flat screen"))
        diagonal = diagonal_field(preferences[_DIAGONAL])
        about = Label(
            tr("If the table is larger than the screen, the arrow keys slide it."), "muted"
        )
        dialog.lay_out(form((tr("The screen's diagonal"), diagonal)), about, accept=tr("Show it"))
        diagonal.setFocus(Qt.FocusReason.TabFocusReason)  # which selects it, ready to type over
        if dialog.run():
            diagonal.interpretText()
            preferences[_DIAGONAL] = diagonal.value()
            self._show(projecting=True)
            assert self.presenter
            self.presenter.projection.show_true_size(diagonal.value())
            self.presenter.activateWindow()

    def toggle_blank(self) -> None:
        self.blank = self.presenter is not None and not self.blank
        self._update()

    def toggle_figures(self) -> None:
        self.hides_figures = not self.hides_figures
        self._update()

    def turn(self) -> None:
        if self.presenter and self.projecting:
            self.presenter.projection.turn()
            return
        preferences = self._workspace.preferences
        preferences[_QUARTER_TURNS] = (preferences[_QUARTER_TURNS] + 1) % 4
        if self.presenter:
            self.presenter.rotated_view.turn(preferences[_QUARTER_TURNS])

    def _update(self) -> None:
        if self.presenter:
            self.presenter.display(projecting=self.projecting, blank=self.blank)
            self.presenter.slide.table.show_figures(not self.hides_figures)
        self.changed.emit()

    def fill_menu(self, menu: QMenu) -> None:
        for screen in QGuiApplication.screens():
            text = f"{screen.name()}  {screen.size().width()} × {screen.size().height()}"
            add_entry(menu, text, partial(self.present, screen))

    def _unplugged(self, screen: QScreen) -> None:
        """Qt would move it onto the laptop, over the controls. It waits for its display instead."""
        if self.presenter and screen.name() == self._shown_on:
            self.dismiss()
            self._awaited = screen.name()
            self._workspace.banner.show_message(
                tr("The presenter's display was unplugged. It comes back when the display does.")
            )

    def _plugged_in(self, screen: QScreen) -> None:
        if screen.name() == self._awaited:
            self.present(screen)
