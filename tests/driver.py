"""Drives the real window with real input events, for tests, benchmarks and screenshots."""

import shapely
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QProgressDialog,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.storage import Saved
from skirmish_gui.ui.canvas.marks import Bubble
from skirmish_gui.ui.core.background import stop_all_jobs
from skirmish_gui.ui.shell.application import Program
from tests.builders import game_options

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(3):  # a change of size climbs nested layouts one pass at a time
        QApplication.processEvents()


def words(widget):
    """All the text that the labels in a widget show."""
    labels = widget.findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible())


def find_button(widget, text):
    buttons = [button for button in widget.findChildren(QAbstractButton) if button.isVisible()]
    names = [(button.text().replace("&", "") or button.accessibleName()) for button in buttons]
    exact = [button for button, name in zip(buttons, names, strict=True) if name == text]
    loose = [button for button, name in zip(buttons, names, strict=True) if text in name]
    assert loose, f"no button with {text!r} among {names}"
    return (exact or loose)[0]


def reveal(widget):
    """Scroll a widget into view, and give a point of it in its window."""
    settle()
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()
    settle()
    middle = widget.rect().center()
    if widget.inherits("QCheckBox"):
        middle.setX(8)
    return widget.mapTo(widget.window(), middle)


def click(widget, text=None, button=LEFT):
    target = find_button(widget, text) if text else widget
    assert target.isEnabled(), f"{text} is disabled"
    QTest.mouseClick(target.window().windowHandle(), button, PLAIN, reveal(target))
    settle()


def type_into(field, text, then=Qt.Key.Key_Tab):
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    field.window().activateWindow()
    settle()
    field.setFocus()
    line.selectAll()
    line.insert(text)
    QTest.keyClick(field, then)
    settle()


def pick(combo, text):
    index = combo.findText(text, Qt.MatchFlag.MatchContains)
    assert index >= 0, text
    combo.setCurrentIndex(index)
    combo.activated.emit(index)
    settle()


def pick_from_menu(text):
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if text in action.text())
    assert action.isEnabled(), text
    menu.close()
    action.trigger()
    settle()


def submenu(menu, text):
    """`QAction.menu()` would serve, but in PySide6 6.8 what it gives dies with the action."""
    entry = next(action for action in menu.actions() if text in action.text())
    return next(each for each in menu.findChildren(QMenu) if each.menuAction() == entry)


def add_loss(tally, fate, rank):
    """Through the menu of a band that has no roster."""
    menu = find_button(tally, "Add a loss").menu()
    menu.aboutToShow.emit()
    submenu(menu, fate).actions()[rank].trigger()
    settle()


def choose(widget, button, entry):
    """From the menu of a button."""
    menu = find_button(widget, button).menu()
    menu.popup(QPoint())
    pick_from_menu(entry)


class Driver:
    def __init__(self, path=None, size=(1366, 768), language="en", door="play"):
        self._answers, self._seen, self._failures = [], [], []
        self.on_any_dialog = None
        self._watch()
        self.program = Program(language)
        self.window.resize(*size)
        self.program.start(path)
        while self.window.panels.mode_name is None:
            settle()
        if door and self.window.panels.mode_name == "start":
            self.go(door)
        self.activate()

    def go(self, door):
        self.window.run_command(door)
        self.mode.form.unfold()
        settle()

    def activate(self):
        self.window.activateWindow()
        settle()

    def close(self):
        self._watching = False
        while popup := QApplication.activePopupWidget():
            popup.close()
        for button in (LEFT, RIGHT):  # Qt would remember a held one into the next test
            QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, QPoint(1, 1))
        self.window.close_without_asking()
        self.program.deleteLater()
        settle()
        stop_all_jobs()
        self.check()

    def check(self):
        if self._failures:
            raise self._failures.pop(0)
        assert not self._answers, "an expected dialog never opened"

    window = property(lambda self: self.program.window)
    session = property(lambda self: self.program.session)
    document = property(lambda self: self.session.document)
    layout = property(lambda self: self.document.layout)
    battle = property(lambda self: self.document.battle)
    stage = property(lambda self: stage_of(self.document.game))
    workspace = property(lambda self: self.window.workspace)
    canvas = property(lambda self: self.workspace.canvas)
    scene = property(lambda self: self.workspace.scene)
    mode = property(lambda self: self.window.panels.mode)

    # Dialogs

    def _watch(self):
        """Fresh timers, because one that is still answering a dialog would not fire again."""
        self._watching = True

        def look():
            if not self._watching:
                return
            QTimer.singleShot(5, look)
            dialog = QApplication.activeModalWidget()
            if (
                self._owns(dialog)
                and dialog not in self._seen
                and not isinstance(dialog, QProgressDialog)
            ):
                self._seen.append(dialog)
                self._answer(dialog)
            # Or a long run would keep every dialog's memory.
            self._seen[:] = filter(isValid, self._seen)

        look()

    def _owns(self, widget):
        while widget and widget.parentWidget():
            widget = widget.parentWidget()
        return widget is not None and widget is self.window

    def _answer(self, dialog):
        try:
            answer = self._answers.pop(0) if self._answers else self.on_any_dialog
            assert answer, f"unexpected dialog: {words(dialog)}"
            dialog.activateWindow()
            QApplication.processEvents()
            answer(dialog)
        except BaseException as failure:
            self._failures.append(failure)
            dialog.done(0)

    def expect(self, *answers):
        """For the next dialogs: each is a function of the dialog, or the text of a button."""
        self.told = []

        def pressing(text):
            def press(dialog):
                self.told.append(words(dialog))
                find_button(dialog, text).click()

            return press

        self._answers += [answer if callable(answer) else pressing(answer) for answer in answers]

    @staticmethod
    def choosing(path):
        def choose(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        return choose

    # Documents

    def load(self, document):
        self.session.start(document if isinstance(document, Saved) else Saved(document))
        if self.window.panels.mode_name == "editor":
            self.mode.unfold()
        settle()

    def pick_from(self, button, entry):
        self.click(button)
        pick_from_menu(entry)

    def roll(self, **options):
        self.load(new_game(game_options(**options)))
        self.key("Return")

    def ready(self, **options):
        self.load(finish(new_game(game_options(**options))))

    # Input

    def spot(self, target):
        """A widget, or a point of the table, in the window's pixels."""
        if isinstance(target, QWidget):
            return reveal(target)
        on_canvas = self.canvas.viewport.to_screen.map(QPointF(*target))
        return self.canvas.mapTo(self.window, on_canvas.toPoint())

    def press(self, target, button=LEFT, modifiers=PLAIN):
        self.hover(target)
        QTest.mousePress(self.window.windowHandle(), button, modifiers, self._at)
        settle()

    def hover(self, target):
        self._at = self.spot(target)
        QTest.mouseMove(self.window.windowHandle(), self._at)
        QApplication.processEvents()

    def stroke(self, kind, *points, modifiers=PLAIN, wait=True):
        """Drags a line through some points and, with `wait`, lets the table fill in."""
        click(self.mode.palette_panel.line_buttons[kind])
        self.press(points[0], modifiers=modifiers)
        for at in shapely.LineString(points).segmentize(1.5).coords[1:]:
            self.hover(at)
        self.release(modifiers=modifiers, wait=False)
        if wait:
            self.wait_for_filling()

    def wait_for_filling(self):
        while self.mode.selection.filler.is_busy:
            QTest.qWait(2)
        settle()

    def move_by(self, x, y):
        """In pixels."""
        self._at += QPoint(x, y)
        QTest.mouseMove(self.window.windowHandle(), self._at)
        QApplication.processEvents()

    def release(self, button=LEFT, modifiers=PLAIN, wait=True):
        QTest.mouseRelease(self.window.windowHandle(), button, modifiers, self._at)
        if wait:
            settle()

    def hold(self, start, end, button=LEFT):
        self.press(start, button)
        self._at, set_off = self.spot(end), self._at + QPoint(14, 14)
        for point in (set_off, self._at):
            QTest.mouseMove(self.window.windowHandle(), point)
        settle()

    def drag(self, start, end, button=LEFT):
        self.hold(start, end, button)
        self.release(button)

    def click_at(self, target, button=LEFT, modifiers=PLAIN):
        self.press(target, button, modifiers)
        self.release(button, modifiers)

    def double_click_at(self, target):
        self.hover(target)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self._at)
        settle()

    def wheel(
        self, at, angle=(0, 0), pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase, modifiers=PLAIN
    ):
        here = self.canvas.viewport.to_screen.map(QPointF(*at))
        where = here, self.canvas.mapToGlobal(here)
        event = QWheelEvent(
            *where,
            QPoint(*pixels),
            QPoint(*angle),
            Qt.MouseButton.NoButton,
            modifiers,
            phase,
            False,
        )
        QApplication.sendEvent(self.canvas, event)
        settle()

    def key(self, *sequences, window=None):
        for sequence in sequences:
            if window is None:
                self.activate()
            combination = QKeySequence(sequence)[0]
            handle = (window or self.window).windowHandle()
            key, held = combination.key(), combination.keyboardModifiers()
            if 0xFF < key < Qt.Key.Key_Escape:  # QTest finds no text for other alphabets
                QTest.sendKeyEvent(QTest.KeyAction.Click, handle, key, chr(key).lower(), held)
            else:
                QTest.keyClick(handle, key, held)
            settle()

    def click(self, text):
        click(self.window, text)

    def choose(self, button, entry):
        choose(self.window, button, entry)

    def command(self, name):
        action = self.window.commands[name]
        assert action.isEnabled(), name
        action.trigger()
        settle()

    # Looking

    def tile(self, name):
        return next(
            tile for tile in self.window.findChildren(QAbstractButton, name) if tile.isVisible()
        )

    def words(self):
        settle()
        return words(self.window)

    def bubbles(self):
        return "\n".join(mark.text for mark in self.scene.marks if isinstance(mark, Bubble))


def inside(piece):
    point = piece.polygon.point_on_surface()
    return point.x, point.y
