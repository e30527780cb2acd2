import numpy as np
import pytest
import shapely

from skirmish_gui.analysis.sight.heat_map import exposure, spread_eyes
from skirmish_gui.analysis.sight.obstacles import Obstacles
from tests.analysis import oracle
from tests.benchmarks import scenes
from tests.builders import block, layout_of, standard_zone


@pytest.mark.parametrize(("seed", "limit"), [(210, None), (211, 12), (212, 18), (213, None)])
def test_each_cell_holds_the_share_of_eyes_that_see_it(seed, limit):
    layout = scenes.jumble(seed)
    zone = standard_zone(layout.table, "west")
    (raster,) = exposure(layout, [zone], limit, eyes=6, cell=0.125)
    y, x = (np.indices(raster.shape) + 0.5) * 0.125
    seen = [
        shapely.contains_xy(oracle.region(layout, (eye.real, eye.imag)), x, y)
        & (abs(x + 1j * y - eye) < (limit or np.inf))
        for eye in spread_eyes(Obstacles(layout), zone, 6)
    ]
    assert raster.max() > 0.5
    assert abs(raster - np.mean(seen, axis=0)).mean() < 0.003


def test_a_wall_across_the_table_divides_what_the_zones_see():
    layout = layout_of(block(1, (24, 11), 60, 2, "wall"), width=48)
    north, south = exposure(
        layout, [standard_zone(layout.table, s) for s in ("north", "south")], cell=1
    )
    rows = np.arange(36)[:, None].repeat(48, axis=1)
    assert north == pytest.approx(1.0 * (rows < 10), abs=1e-4)
    assert south == pytest.approx(1.0 * (rows >= 12), abs=1e-4)


def test_eyes_share_out_the_free_part_of_a_zone():
    layout = layout_of(block(1, (15, 0), 18, 6))
    eyes = spread_eyes(Obstacles(layout), standard_zone(layout.table, "north"), 30)
    assert [(eyes.real < 6).sum(), (eyes.real > 24).sum()] == [10, 20]
    assert eyes.imag.mean() == pytest.approx(1, abs=0.05)


def test_a_full_zone_sees_nothing():
    layout = layout_of(block(1, (0, 0), 14, 14))
    assert not exposure(layout, [standard_zone(layout.table, "north-west")]).any()
