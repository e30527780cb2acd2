import math

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.balance.fair_bounds import Balance
from skirmish_gui.analysis.balance.side_figures import fairness, hidden_shares
from skirmish_gui.analysis.sight.obstacles import Obstacles
from skirmish_gui.model.board.table import opposite
from skirmish_gui.model.terrain.piece import Piece
from tests.analysis import oracle
from tests.benchmarks import scenes
from tests.builders import balance_of, block, layout_of, sides_at, standard_zone, standard_zones


def hidden_from(layout, homes):
    return hidden_shares(layout, sides_at(layout, homes))


def detailed(seed):
    return scenes.scattered(seed, 48, 36, 24, 150, 3)


def heaped(seed):
    return scenes.crammed(scenes.scattered(seed, 72, 72, 30, 60, 4), 3)


@pytest.mark.parametrize("scene", [scenes.jumble, scenes.standard, detailed, heaped])
@pytest.mark.parametrize("seed", range(230, 233))
def test_hidden_matches_the_oracle(scene, seed):
    layout, sides = scene(seed), ["north", "east", "north-west", "south-west"]
    expected = [
        oracle.hidden(layout, side, opposite(side), standard_zone(layout.table, opposite(side)))
        for side in sides
    ]
    assert hidden_from(layout, sides) == pytest.approx(expected, abs=0.01)


def test_all_four_pairs_until_a_type_is_chosen():
    pairs = fairness(layout_of())
    assert [(pair.type, *(side.zone.home for side in pair.sides)) for pair in pairs] == [
        ("edges", "north", "south"),
        ("edges", "west", "east"),
        ("corners", "north-west", "south-east"),
        ("corners", "north-east", "south-west"),
    ]
    assert {side.hidden for pair in pairs for side in pair.sides} == {0}


@pytest.mark.parametrize(("depth", "cost"), [(5, 13), (30, 0)])
def test_a_chosen_type_gives_its_pairs_at_its_depth(depth, cost):
    pairs = fairness(layout_of(regions=standard_zones("edges", depth)))
    assert [pair.type for pair in pairs] == ["edges", "edges"]
    north = pairs[0].sides[0]
    assert (north.zone.area.area, north.route.cost, north.hidden) == (36 * depth, cost, 0)


def test_a_wall_hides_the_part_of_a_half_behind_it():
    layout = layout_of(block(1, (18, 7), 40, 2, "wall"))
    assert hidden_from(layout, ["north", "south"]) == pytest.approx([6 / 16, 1], abs=1e-4)


def test_dropping_detail_keeps_a_winding_seam_closed():
    seam = [(18 + math.sin(step / 9), 8 + step / 100) for step in range(201)]
    halves = [
        Piece(id=n, kind="wall", outline=(*seam, (x, 10), (x, 8))) for n, x in enumerate((-1, 37))
    ]
    assert Obstacles(layout_of(*halves), thin=True).solid.equals(shapely.box(-1, 8, 37, 10))
    assert hidden_from(layout_of(*halves), ["south"]) == [1]


def test_a_full_zone_leaves_the_opposite_side_without_a_figure():
    layout = layout_of(block(1, (0, 0), 13, 13))
    near, far = hidden_from(layout, ["north-west", "south-east"])
    assert (near, far) == (pytest.approx(0, abs=0.01), None)
    assert balance_of(replace(layout, regions=standard_zones("corners", 6))).misses[:2] == (
        math.inf,
        math.inf,
    )


def test_balance_says_by_how_much_a_table_misses():
    found = balance_of(
        layout_of(block(1, (18, 6), 36, 3, "river"), regions=standard_zones("edges", 2))
    )
    assert found.misses == pytest.approx((2, 0, 0.25), abs=0.01)
    assert not found.fair
    assert Balance(route_gap=1, hidden_gap=0.03, central_share=0.25).fair
