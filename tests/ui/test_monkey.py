"""Long random sequences of actions. SKIRMISH_MONKEYS=200 runs more of them than the usual few.

Each stall of the window is listed at the end of the run. None fails it, since machines differ.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QProgressDialog,
    QPushButton,
)

from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.setup.club_night import new_table
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.storage.layout_file import decode_work, encode, open_file
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.ui.core.preferences import LOOK, UNIT
from skirmish_gui.ui.widgets.tile import Tile
from tests.builders import block, game_options, layout_of, set_up
from tests.driver import LEFT, PLAIN, RIGHT, inside, settle
from tests.stalls import StallWatch, add_slow_scenario
from tests.test_one_table import made
from tests.ui.result_checks import ResultChecks

STEPS = 250
KEYS = (
    "Return Return Esc Space Space Left Right Up Down R Shift+R Del Ctrl+Z Ctrl+Y Ctrl+A Ctrl+D Tab"
)
TEXTS = [
    "",
    "0",
    "3",
    "6 1/2",
    "-4",
    "15cm",
    "1e9",
    "999999",
    "nan",
    "24x24",
    "<b>&",
    "Ёлка",
    "0.0001",
]


class Monkey:
    def __init__(self, app, rng, folder, results):
        self.results, self.pressed = results, ""
        self.app, self.rng, self.folder = app, rng, folder
        self.held, self.watch = None, StallWatch()
        self._patience = Random(0)
        app.on_any_dialog = self.answer
        # A button's own menu holds up the press that opened it until it is closed.
        self._closer = QTimer(app.program, interval=200)
        self._closer.timeout.connect(self._stop_waiting)
        self._closer.start()

    def _stop_waiting(self):
        if menu := QApplication.activePopupWidget():
            menu.close()
        # Its own generator, so that the sequence of actions does not go by the clock.
        bar = QApplication.activeModalWidget()
        if isinstance(bar, QProgressDialog) and self._patience.random() < 0.3:
            self.results.was_cancelled = True
            bar.findChild(QPushButton).click()

    def note(self, detail):
        self.watch.action += f", {detail}"
        return detail

    def any_of(self, parent, kind):
        usable = [one for one in parent.findChildren(kind) if one.isVisible() and one.isEnabled()]
        return self.rng.choice(usable) if usable else None

    def somewhere(self):
        layout, battle, rng = self.app.scene.layout, self.app.scene.document.battle, self.rng
        tokens = [at for force in battle.forces for at in force.tokens.values()] if battle else []
        zones = [(zone.centroid.x, zone.centroid.y) for zone in layout.zones.values()]
        targets = [
            *map(inside, layout.pieces),
            *(each.position for each in layout.markers),
            *tokens,
            *zones,
        ]
        anywhere = rng.uniform(-3, layout.table.width + 9), rng.uniform(-3, layout.table.depth + 3)
        return rng.choice(targets) if targets and rng.random() < 0.5 else anywhere

    def over(self, tile):
        """As a point, since the computer's next move may take the tile itself away."""
        canvas = self.app.canvas
        middle = canvas.mapFromGlobal(tile.mapToGlobal(tile.rect().center()))
        return canvas.viewport.to_screen.inverted()[0].map(middle.toPointF()).toTuple()

    def let_go(self):
        if self.held:
            button, self.held = self.held, None
            self.app.release(button)

    def press(self):
        self.let_go()
        tile = self.any_of(self.app.window, Tile)
        self.held = RIGHT if self.rng.random() < 0.1 else LEFT
        self.app.press(
            self.over(tile) if tile and self.rng.random() < 0.5 else self.somewhere(), self.held
        )
        QTest.mouseMove(self.app.window.windowHandle(), self.app._at + QPoint(14, 14))
        self.move()

    def move(self):
        self.app.hover(self.somewhere())

    def drag(self):
        self.press()
        self.let_go()

    def key(self):
        self.app.key(self.note(self.rng.choice(KEYS.split())))

    def wheel(self):
        self.app.wheel(self.somewhere(), angle=(0, self.rng.choice([-120, 120, 7])))

    def command(self):
        commands = self.app.window.commands
        names = [name for name, action in commands.items() if action.isEnabled() and name != "quit"]
        self.app.command(self.note(self.rng.choice(names)))

    def preference(self):
        setting, values = self.rng.choice([(UNIT, ["in", "cm"]), (LOOK, ["light", "dark"])])
        self.app.program.preferences[setting] = self.rng.choice(values)

    def control(self, parent=None):
        parent = parent or self.app.window.panels
        kinds = [QAbstractButton] * 3 + [QLineEdit, QComboBox, QAbstractSpinBox]
        match control := self.any_of(parent, self.rng.choice(kinds)):
            case QPushButton() if control.menu():
                control.menu().aboutToShow.emit()
                self.rng.choice(control.menu().actions()).trigger()
            case QAbstractButton():
                self.note(control.text() or control.accessibleName())
                if parent is self.app.window.panels and not self.held:
                    self.pressed = control.text().removesuffix("⏎").strip()
                control.click()
            case QComboBox():
                control.setCurrentIndex(self.rng.randrange(control.count()))
                control.activated.emit(control.currentIndex())
            case QAbstractSpinBox():
                control.stepBy(self.rng.choice([-1, 1, 2]))
            case QLineEdit():
                control.window().activateWindow()
                settle()
                control.setFocus()
                control.selectAll()
                control.insert(self.rng.choice(TEXTS))
                control.editingFinished.emit()

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog):
            path = self.folder / f"file{self.rng.randrange(2)}"
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
                path = self.rng.choice([*self.folder.iterdir(), None])
            self.app.choosing(path)(dialog) if path else dialog.reject()
        elif isinstance(dialog, QMessageBox):
            self.rng.choice(dialog.buttons()).click()
        else:
            for _ in range(6):
                if dialog.isVisible():
                    self.control(dialog)
            if dialog.isVisible():
                dialog.accept()
        dialog.done(0) if dialog.isVisible() else None

    def act(self):
        actions = {
            self.drag: 10,
            self.press: 4,
            self.move: 3,
            self.let_go: 2,
            self.key: 10,
            self.control: 8,
            self.command: 3,
            self.wheel: 1,
            self.preference: 0.2,
        }
        (action,) = self.rng.choices(list(actions), list(actions.values()))
        self.results.begin()
        self.pressed = ""
        with self.watch.during(f"{self.app.window.panels.mode_name}: {action.__name__}"):
            action()
            self._answer_popup()
        self.results.check(self.pressed)

    def _answer_popup(self):
        if popup := QApplication.activePopupWidget():
            entry = self.rng.choice(popup.actions()) if isinstance(popup, QMenu) else None
            if entry is None:
                QTest.keyClicks(popup, "".join(self.rng.choices("123456", k=2)))
            popup.close()
            if entry:
                entry.trigger()
            button, self.held = self.held or LEFT, None
            QTest.mouseRelease(self.app.window.windowHandle(), button, PLAIN, QPoint(1, 1))
        settle()


def begin(app, seed):
    scenario = Random(seed).choice(list(built_in()))
    match seed % 8:
        case 0:
            app.roll(seed=seed, scenario=scenario, points=300, table=Table(24, 24))
        case 1:
            app.load(Document(layout_of(block(1, (10, 10)), block(2, (24, 20), kind="wood"))))
        case 2:
            app.ready(seed=seed, scenario=scenario)
            app.session.play("", AdvanceBattle())
        case 3:
            games = set_up(scenario, seed=seed), set_up("skirmish", seed=seed)
            app.session.start(Evening(tables=tuple(map(new_table, games))))
        case 5:
            app.load(new_game(game_options(add_slow_scenario(app), seed=seed)))
        case 6:
            app.workspace.scenario_saved.emit(add_slow_scenario(app).id)
        case 7:
            shelf = app.workspace.shelf()
            app.load(made(scenario, seed=seed, collection=shelf))


@pytest.mark.qt_log_ignore("Mouse event at .* occurs outside")
@pytest.mark.parametrize("seed", range(int(os.environ.get("SKIRMISH_MONKEYS", 8))))
def test_no_sequence_of_actions_raises_breaks_a_rule_or_loses_work(
    app, seed, tmp_path, home, request, monkeypatch
):
    # On Windows and macOS it is the system's own dialog, which would wait for a person.
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    shelf = read_terrain_list(resource("examples", "club-shelf.csv")).pieces
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    begin(app, seed)
    monkey, checked = Monkey(app, Random(seed), tmp_path, ResultChecks(app, monkeypatch)), None
    for _ in range(STEPS):
        monkey.act()
        app.check()
        document, saved = app.document, app.session.saved
        if saved != checked:
            checked = saved
            assert decode_work(encode(saved)) == saved
            if document.game and document.game.dealt and not document.layout.changed_by_hand:
                assert list(audit(document)) == []
            if app.session.modified:
                assert open_file(max(home.glob("recovery/*.skirmish")))[0] == saved
    monkey.let_go()
    request.node.user_properties += [
        ("stall", f"run {seed}, {each}") for each in monkey.watch.stalls
    ]
