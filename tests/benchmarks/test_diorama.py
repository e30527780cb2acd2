"""Places of 60 pieces with 40 figures, in the plan and the diorama, in a window of 1920 × 1080."""

import subprocess
import sys
import time
from collections import defaultdict
from itertools import cycle

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from skirmish_gui.drawing.camera import DIORAMA, PLAN
from skirmish_gui.storage import Saved, save
from tests.benchmarks.scenes import in_battle, sixty_piece_place
from tests.benchmarks.test_window import drag_times, p95, uncached_repaint_ms
from tests.benchmarks.timing import median_ms, milliseconds
from tests.driver import RIGHT, Driver, inside, settle

PLACES = ("town", "village", "manor", "wilds")
VIEWS = {"plan": PLAN, "diorama": DIORAMA}
FRAME_MS, PAUSE_MS = 16, 50


@pytest.fixture
def app(qtbot):
    driver = Driver(size=(1920, 1080))
    yield driver
    driver.close()


def show(app, kind, view):
    """Returns the repaint of everything, as the baseline."""
    app.canvas.controls.jump_to(VIEWS[view])
    app.load(in_battle(sixty_piece_place(kind), figures=20))
    return f"uncached repaint {uncached_repaint_ms(app):.0f} ms"


def pauses_until_sharp(app):
    """How long each turn of the event loop takes."""
    pauses = []
    while not app.canvas.is_sharp:
        time.sleep(0.001)
        pauses += list(milliseconds(QApplication.processEvents))
    return [*pauses, *milliseconds(QApplication.processEvents)]


def report_ms(report, what, took, baseline, most=FRAME_MS):
    report(what, f"{took:.1f} ms", baseline, f"{most} ms", met=took <= most)


@pytest.mark.parametrize("kind", PLACES)
def test_turning(app, report, kind):
    baseline = show(app, kind, "diorama")
    frames, pauses = [], []
    for _ in range(3):
        app.press(app.layout.table.centre, RIGHT)
        before, climbs = app.scene.camera, cycle([2, 3, -2, -3])
        frames.append(milliseconds(lambda climbs=climbs: app.move_by(10, next(climbs)), 40))
        assert abs(app.scene.camera.turn - before.turn) > 90
        pauses += [*milliseconds(lambda: app.release(RIGHT, wait=False)), *pauses_until_sharp(app)]
    report_ms(report, f"{kind}: turning, p95", p95(frames), baseline)
    report_ms(report, f"{kind}: longest pause after a turn", max(pauses), baseline, PAUSE_MS)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("kind", PLACES)
def test_gestures(app, report, kind, view):
    """With a figure, and then with the largest hill, wood and building."""
    baseline = show(app, kind, view)
    figure = drag_times(app, next(iter(app.battle.forces[0].tokens.values())), 60)
    app.expect("Change the terrain")
    app.command("change_terrain")
    app.click_at(inside(app.layout.pieces[-1]))
    app.key("Right")  # The first change also rebuilds a panel and locks a recovery copy.
    pauses_until_sharp(app)  # The palette has opened, and has changed the view's size.
    times = defaultdict(list)
    for kinds in (["hill"], ["wood"], ["house", "farmhouse"]):
        pieces = (piece for piece in app.layout.pieces if piece.kind in kinds)
        for piece in sorted(pieces, key=lambda piece: piece.polygon.area)[-1:]:
            times["step"].append(drag_times(app, inside(piece), 60))
            for _ in range(3):
                app.press(inside(piece))
                times["picking up"].append(milliseconds(lambda: app.move_by(14, 9)))
                times["dropping"].append(milliseconds(app.release))
                assert app.layout.by_id[piece.id] != piece
                times["undo"].append(milliseconds(lambda: (app.session.undo(), settle())))
    pauses = []
    for notches in (3, -3):
        app.wheel(app.layout.table.centre, angle=(0, 120 * notches))
        pauses += pauses_until_sharp(app)
    name = f"{kind}, {view}"
    report_ms(report, f"{name}: dragging a figure, p95", p95([figure]), baseline)
    report_ms(report, f"{name}: dragging a piece, p95", p95(times.pop("step")), baseline)
    for what, samples in times.items():
        report_ms(report, f"{name}: {what}, median", np.median(samples), baseline)
    report_ms(report, f"{name}: longest pause after a zoom", max(pauses), baseline, PAUSE_MS)


@pytest.mark.parametrize("suffix", ["pdf", "svg", "png"])
def test_export(report, tmp_path, suffix):
    """Through the command line. The plan is the table alone, but for a PDF, which is the sheet."""
    for kind in ("town", "wilds"):
        save(tmp_path / "table.skirmish", Saved(sixty_piece_place(kind)))

        def export(view):
            words = "export", "table.skirmish", "-o", f"out.{suffix}", "--map-only", "--view", view
            command = [sys.executable, "-m", "skirmish_gui", *words]
            subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

        plan, took = (median_ms(lambda view=view: export(view), 3) for view in ("plan", "diorama"))
        what, baseline = f"diorama of a {kind} as {suffix}", f"plan {plan:.0f} ms"
        report(what, f"{took:.0f} ms", baseline, "twice", met=took <= 2 * plan)
