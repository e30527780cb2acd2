"""Setting scenarios up, putting their things by hand, and writing them."""

import random
import time
from contextlib import suppress
from functools import partial

import numpy as np
import pytest
import tomli_w
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.place import AnyPlace
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import next_move
from skirmish_gui.rules.setup.stage import Phase, stage_of
from skirmish_gui.storage.scenario_file import built_in, decode_scenario
from skirmish_gui.table_making import make_table
from skirmish_gui.ui.scenario.dialog import ScenarioDialog
from tests.benchmarks.test_window import FULL_HD, drag_times, p95, uncached_repaint_ms
from tests.benchmarks.timing import milliseconds
from tests.builders import begun, game_options, set_up
from tests.driver import Driver, inside, settle
from tests.rules.hard_scenarios import SLOW, TIGHT
from tests.rules.random_scenarios import random_scenario, with_later_words


@pytest.fixture
def app(qtbot):
    driver = Driver(size=FULL_HD)
    yield driver
    driver.close()


def set_up_ms(name):
    return np.concatenate([milliseconds(partial(set_up, name, seed=n)) for n in range(7000, 7100)])


@pytest.mark.parametrize("name", list(built_in())[1:])
def test_a_built_in_scenario(report, name):
    times, baseline = set_up_ms(name), f"skirmish {np.median(set_up_ms('skirmish')):.1f} ms"
    figures = f"{np.median(times):.1f} and {times.max():.0f} ms"
    report(f"set up {name}: median and worst", figures, baseline, "50 ms", met=times.max() <= 50)


def reached(name, seed, phase, pieces):
    document = begun(name, seed=seed)
    while stage_of(document.game).phase is not phase or len(document.layout.pieces) < pieces:
        document = play(document, next_move(document))
    return document


@pytest.mark.parametrize(
    ("what", "name", "phase", "pieces"),
    [
        ("a scenario's piece", "night-raid", Phase.PUT, 2),
        ("a marker", "night-raid", Phase.PUT, 3),
        ("terrain with distances", "crossing", Phase.PLACE, 5),
        ("terrain among regions", "shrine", Phase.PLACE, 6),
    ],
)
def test_a_drag_step(app, report, what, name, phase, pieces):
    times = []
    for seed in range(600, 605):
        app.load(reached(name, seed, phase, pieces))
        if phase is Phase.PUT:
            spots = iter([(18 + 8 * np.cos(t), 18 + 8 * np.sin(2 * t)) for t in np.arange(80) / 12])
            times.append(milliseconds(lambda spots=spots: app.hover(next(spots)), 80))
        else:
            times.append(drag_times(app, inside(app.layout.pieces[-1]), 80))
    step, baseline = p95(times), f"uncached repaint {uncached_repaint_ms(app):.1f} ms"
    report(f"step with {what}, p95", f"{step:.1f} ms", baseline, "4 ms", met=step <= 4)


@pytest.mark.parametrize("name", ["crossing", "shrine", "night-raid"])
def test_the_preview_follows_a_keystroke(app, report, name):
    dialog = ScenarioDialog(app.window, app.workspace, built_in()[name])
    dialog.steps.choose(dialog.draft.scenario.steps_that_put("terrain")[0])
    dialog.show()
    settle()
    field = [each for each in dialog.findChildren(QLineEdit) if each.isVisible()][-1]

    def type_and_wait(key):
        field.selectAll()
        QTest.keyClick(field, key)
        while dialog.preview.sample is None:
            QApplication.processEvents()
            time.sleep(0.001)
        dialog.preview.repaint()

    keys = iter([Qt.Key.Key_1, Qt.Key.Key_4, Qt.Key.Key_2, Qt.Key.Key_3] * 6)
    times = milliseconds(lambda: type_and_wait(next(keys)), 24)
    baseline = f"setting up alone {np.median(set_up_ms(name)):.0f} ms"
    slow = p95([times])
    report(f"preview of {name}, p95", f"{slow:.0f} ms", baseline, "100 ms", met=slow <= 100)
    dialog.done(0)


@pytest.mark.parametrize(
    ("where", "terrain"),
    [("by the book", "book"), ("on a place", AnyPlace()), ("as a plan", "keep")],
)
def test_any_scenario_is_set_up_or_refused_in_time(report, where, terrain):
    scenarios = [*TIGHT.values(), *SLOW.values()]
    for seed in range(100):
        rng = random.Random(seed)
        with suppress(Refusal):
            values = with_later_words(random_scenario(rng), rng)
            scenarios.append(decode_scenario(tomli_w.dumps(values).encode()))

    def set_up_or_refuse(scenario):
        with suppress(Refusal):
            make_table(game_options(scenario, seed=1, terrain=terrain, set_up="plan"))

    times = np.concatenate([milliseconds(partial(set_up_or_refuse, each)) for each in scenarios])
    baseline = f"skirmish {np.median(set_up_ms('skirmish')):.1f} ms"
    figures = f"{np.median(times):.0f} and {times.max():.0f} ms"
    what = f"set up or refuse {len(scenarios)} hard and random scenarios {where}: median and worst"
    report(what, figures, baseline, "2000 ms", met=times.max() <= 2000)
