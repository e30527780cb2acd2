"""The diorama at 1920 × 1080, through the real window, beside the plan's uncached repaint."""

import subprocess
import sys
from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace

from skirmish_gui.drawing.camera import DIORAMA
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from tests.benchmarks.scenes import forty_piece_place, in_battle
from tests.benchmarks.test_window import drag_times, p95, uncached_repaint_ms
from tests.benchmarks.timing import median_ms, milliseconds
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
    frames, letting_go = [], []
    for _ in range(3):
        app.press(app.layout.table.centre, RIGHT)
        before, climbs = app.scene.camera, cycle([2, 3, -2, -3])
        frames.append(milliseconds(lambda climbs=climbs: app.move_by(6, next(climbs)), 80))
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


@pytest.mark.parametrize("suffix", ["pdf", "svg", "png"])
def test_export(report, tmp_path, suffix):
    """Through the command line. The plan is the table alone, but for a PDF, which is the sheet."""
    for kind in ("town", "wilds"):
        save(tmp_path / "table.skirmish", Saved(forty_piece_place(kind)))

        def export(view):
            words = "export", "table.skirmish", "-o", f"out.{suffix}", "--map-only", "--view", view
            command = [sys.executable, "-m", "skirmish_gui", *words]
            subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

        plan, took = (median_ms(lambda view=view: export(view), 3) for view in ("plan", "diorama"))
        what, baseline = f"diorama of a {kind} as {suffix}", f"plan {plan:.0f} ms"
        report(what, f"{took:.0f} ms", baseline, "twice", met=took <= 2 * plan)
