import math

import numpy as np
import pytest
import shapely

from skirmish_gui.analysis.balance.side_figures import routes
from skirmish_gui.analysis.routes import MovementCosts, figure_move
from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.board.layout import BASE_DIAMETER
from skirmish_gui.model.terrain.piece import Piece
from tests.analysis import oracle
from tests.benchmarks import scenes
from tests.builders import block, layout_of, sides_at, standard_zone


def from_north(*pieces):
    return routes_from(layout_of(*pieces), ["north"])[0]


def routes_from(layout, homes):
    return routes(layout, sides_at(layout, homes))


def across(piece_id, kind, width):
    return block(piece_id, (18, 9), 40, width, kind)


@pytest.mark.parametrize("scene", [scenes.jumble, scenes.standard])
@pytest.mark.parametrize("seed", range(220, 225))
def test_routes_are_real_and_as_cheap_as_the_oracles(scene, seed):
    layout, sides = scene(seed), ["north", "south-east"]
    for side, route in zip(sides, routes_from(layout, sides), strict=True):
        zone = standard_zone(layout.table, side)
        expected = oracle.route(layout, zone)
        assert (route.cost if route else math.inf) == pytest.approx(expected, rel=0.03)
        if route:
            assert oracle.price(layout, route.path) == pytest.approx(route.cost, rel=0.01)
            assert zone.distance(shapely.Point(route.path[0])) < 1e-3
            assert route.path[-1] == layout.table.centre


def test_a_bare_table():
    edge, corner = routes_from(layout_of(), ["north", "north-west"])
    assert (edge.path, edge.cost, edge.turns) == (((18, 2), (18, 18)), 16, 3)
    assert corner.cost == pytest.approx(18 * math.sqrt(2) - 6, abs=0.01)


def test_difficult_ground_counts_double():
    route = from_north(across(1, "river", 2))
    assert (route.cost, route.turns) == (pytest.approx(18, abs=0.01), 3)


def test_the_top_of_a_stack_decides():
    river, bridge = across(1, "river", 4), block(2, (18, 9), 2, 6, "bridge")
    assert from_north(river, bridge).cost == pytest.approx(16)
    assert from_north(bridge, river).cost == pytest.approx(20, abs=0.01)
    assert from_north(across(1, "wall", 1), bridge).cost == pytest.approx(16)


def test_there_is_no_open_way_along_a_seam():
    halves = block(1, (9 - 5e-7, 9), 18, 4, "marsh"), block(2, (27, 9), 18, 4, "marsh")
    assert from_north(*halves).cost == pytest.approx(20, abs=0.01)


def test_the_thinnest_wall_walls_a_zone_in():
    assert from_north(across(1, "wall", 0.001)) is None


GAPS = pytest.mark.parametrize(("spare", "open_"), [(0.001, True), (-0.001, False)])


@GAPS
@pytest.mark.parametrize("at", [18, 7.3])
def test_a_gap_must_be_wider_than_a_base(at, spare, open_):
    reach = 20 + (BASE_DIAMETER + spare) / 2
    walls = block(1, (at - reach, 9), 40, 1, "wall"), block(2, (at + reach, 9), 40, 1, "wall")
    assert (from_north(*walls) is not None) == open_


@GAPS
@pytest.mark.parametrize("angle", range(5, 90, 9))
def test_so_must_a_gap_between_corners(angle, spare, open_):
    def wall(piece_id, side):
        tip = np.array([18, 9]) + side * np.array(turn(((BASE_DIAMETER + spare) / 2, 0), angle))
        outline = (tuple(tip), (18 + side * 30, tip[1]), (18 + side * 30, tip[1] + side))
        return Piece(id=piece_id, kind="wall", outline=outline)

    assert (from_north(wall(1, 1), wall(2, -1)) is not None) == open_


@GAPS
@pytest.mark.parametrize("rise", [0.3, 0.9, 1.7, 2.9])
def test_so_must_the_half_that_is_left_at_the_tables_edge(rise, spare, open_):
    outline = ((BASE_DIAMETER / 2 + spare, 9), (40, 9 - rise), (40, 12))
    assert (from_north(Piece(id=1, kind="wall", outline=outline)) is not None) == open_


@pytest.mark.parametrize(("seed", "side"), [(16, "west"), (415, "south-east")])
def test_a_gap_too_tight_for_the_oracles_grid_is_found(seed, side):
    """These gaps are 0.011 and 0.024 inches wider than a base."""
    layout = scenes.jumble(seed)
    (route,) = routes_from(layout, [side])
    assert oracle.price(layout, route.path) == pytest.approx(route.cost, rel=0.01)
    assert route.cost < 0.9 * oracle.route(layout, standard_zone(layout.table, side))


def test_a_way_round_a_house_keeps_half_a_base_clear():
    # Straight down beside the house, round its corner, and on along a tangent to the centre.
    radius, to_corner = BASE_DIAMETER / 2, math.hypot(3, 7)
    arc = radius * (math.atan2(3, 7) + math.asin(radius / to_corner))
    expected = 9 + arc + math.sqrt(to_corner**2 - radius**2)
    assert from_north(block(1, (18, 9), 6, 4)).cost == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(("y", "cost"), [(18, 17), (16.6, 18)])
def test_a_wall_at_the_centre_is_only_difficult(y, cost):
    assert from_north(block(1, (18, y), 40, 2, "wall")).cost == pytest.approx(cost, abs=0.01)


def test_a_zone_under_a_house_has_no_route():
    assert routes_from(layout_of(block(1, (0, 0), 13, 13)), ["north-west"]) == [None]


@pytest.mark.parametrize(("x", "cost"), [(30, 5), (10, 7)])
def test_a_move_may_end_off_the_table(x, cost):
    ground = MovementCosts(layout_of(block(1, (10, 2), 12, 2, "wood")))
    walk = figure_move(ground, (x, 4), (x, -1), 6)
    assert (walk.path[-1], walk.cost) == ((x, -1), pytest.approx(cost, abs=0.01))
