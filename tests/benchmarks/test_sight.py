import time
import tracemalloc
from functools import partial

import numpy as np
import pytest
import shapely

from skirmish_gui.analysis import visible_share
from skirmish_gui.analysis.balance.side_figures import fairness
from skirmish_gui.analysis.sight.heat_map import exposure
from skirmish_gui.analysis.sight.visibility import visible_region
from tests.analysis import oracle
from tests.benchmarks import scenes
from tests.benchmarks.timing import median_ms, milliseconds
from tests.builders import standard_zone


def peer_shares(peer, layout, eyes):
    def ring(points):
        return peer.Polygon([peer.Point(x, y) for x, y in points.coords[:-1]])

    floor = shapely.orient_polygons(layout.table.polygon - oracle.solid(layout))
    room = peer.PolygonWithHoles(ring(floor.exterior), [ring(hole) for hole in floor.interiors])
    calculator = peer.VisibilityPolygonCalculator(room)
    seen = (calculator.compute_visibility_polygon(peer.Point(x, y)) for x, y in eyes.tolist())
    return np.array([float(polygon.area()) for polygon in seen]) / layout.table.polygon.area


def processor_ms(work):
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


@pytest.mark.parametrize("seed", [101, 102, 103])
def test_reference_scene(report, seed):
    peer = pytest.importorskip("pyvispoly")
    layout, eyes = scenes.reference(seed)
    assert visible_share(layout, eyes) == pytest.approx(peer_shares(peer, layout, eyes), abs=1e-4)
    ours, theirs = [], []
    for _ in range(7):  # in turn, so that other work on the machine weighs on both alike
        ours += [processor_ms(lambda: visible_share(scenes.afresh(layout), eyes)) for _ in range(9)]
        theirs.append(processor_ms(lambda: peer_shares(peer, layout, eyes)))
    ours, theirs = np.median(ours), np.median(theirs)
    what, measured = f"sight from {len(eyes)} eyes", f"{ours:.1f} ms, {theirs / ours:.0f}×"
    report(what, measured, f"pyvispoly {theirs:.0f} ms", "40×", met=theirs / ours >= 40)


def oracle_ms(layout):
    return median_ms(partial(oracle.region, layout, (0.5, 0.5)), 3)


def test_standard_tables(report):
    layouts = [scenes.standard(seed) for seed in range(100, 130)]
    baseline = f"shapely, one eye {np.median([oracle_ms(layout) for layout in layouts]):.0f} ms"
    heat, shade, figures = [], [], []
    for layout in layouts:
        for step in range(10):
            dragged = layout.with_pieces(layout.pieces[0].shifted(step / 10, 0))
            heat += [*milliseconds(partial(exposure, dragged, list(layout.zones.values())))]
            shade += [*milliseconds(partial(visible_region, layout, (3.3 * step, 17), 18))]
        figures += [*milliseconds(partial(fairness, layout))]
    for what, times, target in (
        ("heat map of both zones", heat, 5),
        ("shading from a point", shade, 2),
        ("fairness figures", figures, 100),
    ):
        median, slow = np.percentile(times, [50, 95])
        measured = f"{median:.1f} ms, p95 {slow:.1f}"
        report(what, measured, baseline, f"{target} ms", met=median <= target)


def test_tournament_table(report):
    layout = scenes.tournament(101)
    zones = [standard_zone(layout.table, "north")]
    took = median_ms(lambda: exposure(scenes.afresh(layout), zones, eyes=72))
    baseline = f"shapely, one eye {oracle_ms(layout):.0f} ms"
    report("heat map, 44 pieces, 72 eyes", f"{took:.0f} ms", baseline, "100 ms", met=took <= 100)


@pytest.mark.parametrize("scene", [scenes.tournament, scenes.at_its_worst])
def test_detailed_tables(report, scene):
    layout = scene(102)
    zones = [standard_zone(layout.table, side) for side in ("north", "south")]
    baseline = f"shapely, one eye {oracle_ms(layout):.0f} ms"
    for what, work, target in (
        ("heat map of both zones", partial(exposure, scenes.afresh(layout), zones), 100),
        ("fairness figures", partial(fairness, scenes.afresh(layout)), 1000),
    ):
        took, name = processor_ms(work), f"{what}, {len(layout.pieces)} pieces"
        report(name, f"{took:.0f} ms", baseline, f"{target} ms", met=took <= target)


def test_largest_layout(report):
    layout = scenes.at_the_limits(101)
    tracemalloc.start()
    took = median_ms(partial(exposure, layout, [standard_zone(layout.table, "north")]), 1)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    measured = f"{took / 1000:.1f} s, {peak:.0f} MB"
    report("heat map, 100,000 points", measured, "", "200 MB", met=peak <= 200)
