"""The diorama at 1920 × 1080, through the real window, beside the plan's uncached repaint."""

from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.camera import DIORAMA
from skirmish_gui.model.document import Document
from tests.benchmarks.scenes import forty_piece_place, in_battle
from tests.benchmarks.test_window import drag_times, p95, uncached_repaint_ms
from tests.benchmarks.timing import milliseconds
from tests.driver import RIGHT, Driver, inside, settle

PLACES = ("town", "village", "manor", "wilds")


@pytest.fixture
def app(qtbot):
    driver = Driver(size=(1920, 1080))
    yield driver
    driver.close()


def tilted(app, document):
    """Returns the plan's repaint, as the baseline."""
    app.canvas.controls.jump_to(DIORAMA._replace(tilt=0, turn=0))
    app.load(document)
    baseline = f"plan repainted {uncached_repaint_ms(app):.0f} ms"
    app.canvas.controls.jump_to(DIORAMA)
    app.canvas.repaint_all()
    settle()
    return baseline


@pytest.mark.parametrize("kind", PLACES)
def test_turning(app, report, kind):
    baseline = tilted(app, in_battle(forty_piece_place(kind), figures=20))
    frames, letting_go, handle = [], [], app.window.windowHandle()
    for _ in range(3):
        app.press(app.layout.table.centre, RIGHT)
        spots = (app._at + QPoint(12 + 5 * step, step % 9) for step in range(80))

        def step(spots=spots):
            QTest.mouseMove(handle, next(spots))
            QApplication.processEvents()

        before = app.scene.camera
        frames.append(milliseconds(step, 80))
        assert abs(app.scene.camera.turn - before.turn) > 90
        letting_go += list(milliseconds(lambda: app.release(RIGHT), 1))
        assert app.canvas.renderer.is_sharp(app.canvas.viewport)
    name, took, last = f"{kind}, 40 figures", p95(frames), max(letting_go)
    report(f"turning a {name}, p95", f"{took:.1f} ms", baseline, "16 ms", met=took <= 16)
    report(f"letting go of a {name}", f"{last:.0f} ms", baseline, "100 ms", met=last <= 100)


@pytest.mark.parametrize("kind", PLACES)
def test_dragging(app, report, kind):
    place = forty_piece_place(kind)
    baseline = tilted(app, in_battle(place, figures=20))
    figure = next(iter(app.battle.forces[0].tokens.values()))
    took = p95([drag_times(app, figure)])
    report(f"dragging a figure in a {kind}, p95", f"{took:.1f} ms", baseline, "8 ms", met=took <= 8)
    tilted(app, Document(replace(place.layout, markers=())))
    for piece in Random(1).sample([p for p in place.layout.pieces if p.standing_height > 1], 3):
        took = p95([drag_times(app, inside(piece))])
        what = f"dragging a {piece.kind} in a {kind}, p95"
        report(what, f"{took:.1f} ms", baseline, "8 ms", met=took <= 8)
