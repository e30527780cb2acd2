import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
import shapely

from skirmish_gui.analysis import array_geometry, visible_share
from skirmish_gui.analysis.sight.line_of_sight import sight_line
from skirmish_gui.analysis.sight.visibility import visible_region
from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.terrain.piece import Piece
from tests.analysis import oracle
from tests.benchmarks import scenes
from tests.builders import block, layout_of, rectangle

TABLE = 36 * 36
HORSESHOE = ((10, 10), (20, 10), (20, 20), (18, 20), (18, 12), (12, 12), (12, 20), (10, 20))


def seen_area(layout, eye):
    area = visible_share(layout, [eye])[0] * TABLE
    assert visible_region(layout, eye).area == pytest.approx(area, abs=0.05)
    return area


def sees(layout, eye, target):
    clear = sight_line(layout, eye, target) is None
    assert (sight_line(layout, target, eye) is None) == clear
    assert visible_region(layout, eye).contains(shapely.Point(target)) == clear
    return clear


@pytest.mark.parametrize("scene", [scenes.jumble, scenes.standard])
@pytest.mark.parametrize("seed", range(200, 206))
def test_share_shading_and_ruler_match_the_oracle(scene, seed):
    layout, rng = scene(seed), np.random.default_rng(seed)
    size = np.array([layout.table.width, layout.table.depth])
    eyes = rng.uniform(-2, size + 2, (6, 2))
    for eye, share in zip(map(tuple, eyes), visible_share(layout, eyes), strict=True):
        expected = oracle.region(layout, eye)
        assert share == pytest.approx(expected.area / size.prod(), abs=1e-5)
        assert (visible_region(layout, eye) ^ expected).area < 0.1
        targets = rng.uniform(0, size, (10, 2))
        stopped = [sight_line(layout, eye, tuple(target)) is not None for target in targets]
        assert stopped == oracle.stopped(layout, np.tile(eye, (10, 1)), targets).tolist()


def test_small_batches_give_the_same_shares(monkeypatch):
    layout, eyes = scenes.jumble(207), np.mgrid[-1:30:6, -1:30:6].reshape(2, -1).T
    whole = visible_share(layout, eyes)
    monkeypatch.setattr(array_geometry, "BATCH", 64)
    assert visible_share(layout, eyes) == pytest.approx(whole)


@pytest.mark.parametrize("eye", [(5, 7), (0, 0), (36, 36), (18, 0), (-3, 0), (50, 70)])
def test_a_bare_table_is_seen_from_anywhere(eye):
    assert seen_area(layout_of(block(1, (18, 18), kind="marsh")), eye) == pytest.approx(TABLE)


def test_no_eyes():
    assert visible_share(layout_of(block(1)), np.empty((0, 2))).shape == (0,)


@pytest.mark.parametrize(
    ("eye", "area"),
    [
        ((18, 18), 0),
        ((16, 18), 16 * 36),
        ((16, 16), TABLE - 20 * 20),
        ((18, 14), TABLE - (20 * 36 - 16 * 16)),
    ],
    ids=["inside", "on a face", "on a corner", "in front"],
)
def test_eyes_about_a_house(eye, area):
    layout = layout_of(block(1, (18, 18), 4, 4))
    assert seen_area(layout, eye) == pytest.approx(area, abs=0.01)


def test_an_overhanging_wall_seals_the_table():
    layout = layout_of(block(1, (18, 11), 50, 2, "wall"))
    assert seen_area(layout, (7, 3)) == pytest.approx(360)
    assert seen_area(layout, (7, -3)) == pytest.approx(360)


def test_a_courtyard_is_all_that_is_seen_from_it():
    yard = Piece(kind="house", outline=rectangle(9, 9), holes=(rectangle(4, 3),), position=(9, 9))
    assert seen_area(layout_of(yard), (9, 9)) == pytest.approx(12)


def test_one_sees_into_and_out_of_a_wood_but_not_through():
    layout = layout_of(block(1, (18, 18), 4, 4, "wood"))
    assert sees(layout, (5, 18), (19, 18))
    assert not sees(layout, (5, 18), (21, 18))
    for eye in (18, 18), (16, 18), (16, 16):
        assert seen_area(layout, eye) == pytest.approx(TABLE)


def test_the_far_arm_of_a_wood_is_seen_but_not_the_gap_before_it():
    layout = layout_of(Piece(id=1, kind="wood", outline=HORSESHOE))
    assert [sees(layout, (2, 16), (x, 16)) for x in (11, 15, 19, 22)] == [True, False, True, False]
    assert not sees(layout.with_pieces(block(2, (15, 16), 1, 4)), (2, 16), (19, 16))


def test_overlapping_woods_each_count():
    layout = layout_of(block(1, (12, 18), 6, 6, "wood"), block(2, (16, 18), 6, 6, "wood"))
    assert [sees(layout, (2, 18), (x, 18)) for x in (10, 14, 17)] == [True, True, False]
    assert sees(layout, (10, 18), (17, 18))
    assert not sees(layout, (10, 18), (22, 18))
    assert sees(layout, (14, 18), (22, 18))


@pytest.mark.parametrize("angle", [0, 17, 45])
@pytest.mark.parametrize("slack", [-1e-6, 0, 1e-6])
def test_nothing_sees_along_a_seam(angle, slack):
    def at(x, y):
        return tuple(np.add(turn((x, y), angle), 18).tolist())

    layout = layout_of(
        block(1, at(0, -1.5 - slack / 2), angle=angle),
        block(2, at(0, 1.5 + slack / 2), angle=angle),
    )
    assert not sees(layout, at(-8, 0), at(8, 0))
    assert seen_area(layout, at(0, 0)) == pytest.approx(0, abs=1e-3)
    assert sight_line(layout, at(-8, 3), at(8, 3)) is None  # along the outer face


def test_houses_that_touch_at_a_corner_leave_no_gap():
    layout = layout_of(block(1, (16, 20), 4, 4), block(2, (20, 16), 4, 4))
    assert not sees(layout, (10, 10), (26, 26))


def test_the_ruler_names_what_stops_it_where_the_shading_starts():
    house, wood = block(1, (20, 18), 4, 4), block(2, (10, 18), 4, 4, "wood")
    layout = layout_of(house, wood)
    for start, piece, x in ((2, 18), wood, 12), ((10, 18), house, 18):
        stop = sight_line(layout, start, (30, 18))
        assert (stop.piece, stop.point) == (piece, pytest.approx((x, 18)))
    assert sight_line(layout, (18, 18), (14, 18)) is None
    assert sight_line(layout, (3, 3), (3, 3)) is None


def test_a_limit_cuts_the_region_to_a_disc():
    region = visible_region(layout_of(), (18, 18), 12)
    assert region.area == pytest.approx(np.pi * 144, rel=0.001)


def test_a_trait_of_the_piece_overrides_its_kind():
    assert sees(layout_of(block(1, (18, 18), sight="clear")), (2, 18), (30, 18))


def test_memory_is_bounded_on_the_largest_layout():
    layout = scenes.at_the_limits(0)
    tracemalloc.start()
    shares = visible_share(layout, np.linspace((1, 1), (239, 1), 8))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert shares.all()
    assert peak < 100e6


def test_importing_the_analysis_leaves_scipy_alone():
    script = "import sys, skirmish_gui.cli.generate; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
