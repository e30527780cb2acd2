import math
import time
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.table_making import empty_sketch, make_table
from tests.benchmarks.test_window import app, p95, uncached_repaint_ms
from tests.benchmarks.timing import median_ms, milliseconds, pauses_until
from tests.builders import game_options, typical_shelf
from tests.driver import click

__all__ = ["app"]


def request(seed, table, **options):
    place = PlaceChoice(PLACE_KINDS[seed % 6])
    return game_options(seed=9000 + seed, table=table, terrain=place, set_up="plan", **options)


def winding(table, rng, steps):
    """From one edge to the opposite one."""
    aside, sway, phase = rng.uniform(0.25, 0.75), rng.uniform(0.03, 0.12), rng.uniform(0, 6)
    shares = [(t, aside + sway * math.sin(phase + 6 * t)) for t in np.linspace(0.005, 0.995, steps)]
    way = rng.choice((1, -1))
    return [(at[::way][0] * table.width, at[::way][1] * table.depth) for at in shares]


@pytest.mark.parametrize(("is_owned", "most"), [(False, 8), (True, 16)])
def test_a_stroke_follows_the_pointer(app, report, is_owned, most):
    rng, table, times = Random(1), Table(36, 36), []
    shelf = tuple(replace(each, quantity=2 * each.quantity) for each in typical_shelf())
    app.workspace.keep(app.workspace.user_data.collection, shelf)
    for seed in range(6):
        app.load(make_table(request(seed, table, collection=shelf if is_owned else None)).document)
        click(app.mode.palette_panel.line_buttons[("road", "river")[seed % 2]])
        first, *rest = winding(table, rng, 70)
        app.press(first)
        times += [milliseconds(lambda at=at: app.hover(at))[0] for at in rest]
        app.release()
        assert app.mode.selection.pieces[0].is_rigid == is_owned
    what = "a step of a stroke" + (" in owned sections" if is_owned else "")
    baseline = f"uncached repaint {uncached_repaint_ms(app):.0f} ms"
    report(what, f"{p95(times):.1f} ms", baseline, f"{most} ms", met=p95(times) <= most)


@pytest.mark.parametrize(("table", "most"), [(Table(36, 36), 150), (Table(72, 48), 400)])
def test_filling_in(app, report, table, most):
    rng, times, pauses = Random(2), [], []
    for seed in range(12):
        app.load(empty_sketch(request(seed, table)))
        for kind in rng.sample(("road", "stream", "road", "river"), 4):
            click(app.mode.palette_panel.line_buttons[kind])
            first, *rest = winding(table, rng, 20)
            app.press(first)
            for at in rest:
                app.hover(at)
            start = time.perf_counter()
            pauses += list(milliseconds(lambda: app.release(wait=False)))
            pauses += pauses_until(lambda: not app.mode.selection.filler.is_busy)
            times.append((time.perf_counter() - start) * 1000)
    whole = median_ms(lambda: make_table(request(0, table)))
    what = f"filled in on {table.width} × {table.depth} (longest pause {max(pauses):.0f} ms)"
    measured = f"{np.median(times):.0f} ms, p95 {p95(times):.0f}"
    report(what, measured, f"a new place {whole:.0f} ms", f"{most} ms", met=p95(times) <= most)
