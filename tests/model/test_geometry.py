import math

import numpy as np
import pytest
import shapely

from skirmish_gui.model.basics.geometry import overlap, to_ring, turn
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from tests.builders import block, layout_of, rectangle, standard_zone, standard_zones

ODD_ANGLES = [0, 1, 17.3, 30, 45, 89.99, 133.7, 211, 359.5]


@pytest.mark.parametrize(
    ("length", "width", "size"),
    [
        (6, 6, "small"),
        (6.001, 1, "large"),
        (8, 0.5, "large"),
        (12, 12, "large"),
        (12.001, 1, "oversize"),
    ],
)
def test_size_goes_by_length_and_width_however_the_piece_is_turned_or_drawn(length, width, size):
    for angle in ODD_ANGLES:
        drawn_askew = tuple(turn(corner, angle) for corner in rectangle(length, width))
        assert block(1, length=length, width=width, angle=angle).size == size
        assert Piece(kind="house", outline=drawn_askew).size == size


@pytest.mark.parametrize("angle", ODD_ANGLES)
def test_of_two_enclosing_rectangles_that_tie_the_shorter_counts(angle):
    triangle = Piece(kind="hill", outline=tuple(turn(p, angle) for p in [(0, 0), (6, 0), (0, 6)]))
    assert (triangle.footprint.length, triangle.footprint.width) == pytest.approx((6, 6))
    assert triangle.size == "small"


def test_the_enclosing_rectangle_is_the_smallest():
    rng = np.random.default_rng(1)
    for _ in range(50):
        hull = shapely.MultiPoint(rng.uniform(0, 9, (12, 2))).convex_hull
        measured = Piece(kind="hill", outline=to_ring(np.array(hull.exterior.coords[1:]), 9))
        area = measured.footprint.length * measured.footprint.width
        assert area == pytest.approx(hull.minimum_rotated_rectangle.area)


def test_an_outline_is_turned_clockwise_about_its_origin_and_then_moved():
    piece = Piece(kind="wall", outline=((0, 0), (2, 0), (0, 1)), position=(10, 20), angle=90)
    assert piece.points == pytest.approx(np.array([(10, 20), (10, 22), (9, 20)]))
    assert piece.centroid == pytest.approx(piece.polygon.centroid.coords[0])
    assert piece.centred_on((5, 5), 33).polygon.centroid.coords[0] == pytest.approx((5, 5))


@pytest.mark.parametrize("angle", ODD_ANGLES)
@pytest.mark.parametrize(("depth", "overlaps"), [(0, False), (5e-7, False), (2e-6, True)])
def test_overlap_is_penetration_deeper_than_a_millionth(angle, depth, overlaps):
    first = block(1, (18, 18), angle=angle)
    assert overlap(first.polygon, first.shifted(*turn((4 - depth, 1), angle)).polygon) is overlaps


def test_a_piece_inside_another_overlaps_it_but_not_one_in_its_yard():
    yard = block(1, length=10, width=10, holes=(rectangle(4, 3),))
    assert overlap(block(1, length=10, width=10).polygon, block(2).polygon)
    assert not overlap(yard.polygon, block(2).polygon)


@pytest.mark.parametrize(
    ("point", "quarter"),
    [((17.999, 14.999), 0), ((18, 3), 1), ((3, 15), 2), ((18, 15), 3), ((36, 30), 3)],
)
def test_a_point_on_a_quarter_line_belongs_to_the_right_or_below(point, quarter):
    assert Table(36, 30).quarter_of(point) == quarter


@pytest.mark.parametrize(
    ("side", "bounds"),
    [
        ("north", (0, 0, 36, 2)),
        ("south", (0, 28, 36, 30)),
        ("west", (0, 0, 2, 30)),
        ("east", (34, 0, 36, 30)),
    ],
)
def test_an_edge_zone_is_everything_within_two_inches(side, bounds):
    assert standard_zone(Table(36, 30), side).equals(shapely.box(*bounds))


@pytest.mark.parametrize(
    ("side", "corner"),
    [
        ("north-west", (0, 0)),
        ("north-east", (36, 0)),
        ("south-west", (0, 30)),
        ("south-east", (36, 30)),
    ],
)
def test_a_corner_zone_is_a_quarter_disc_true_within_a_hundredth(side, corner):
    table = Table(36, 30)
    disc = shapely.Point(corner).buffer(6, quad_segs=500).intersection(table.polygon)
    assert standard_zone(table, side).hausdorff_distance(disc) < 0.01
    assert standard_zone(table, side).area == pytest.approx(9 * math.pi, rel=0.001)


def test_the_second_player_has_the_opposite_zone():
    zones = layout_of(regions=standard_zones("corners", 6, "north-east")).zones
    assert zones[0].bounds == pytest.approx((30, 0, 36, 6))
    assert zones[1].bounds == pytest.approx((0, 30, 6, 36))
    assert layout_of(regions=standard_zones("corners", 6)).zones == {}


TRAITS = {
    ("blocking", "impassable"): "house farmhouse wall shrine rocks tower",
    ("obscuring", "difficult"): "wood bamboo ruin bales",
    ("obscuring", "impassable"): "cart",
    ("obscuring", "open"): "garden hill tree",
    ("clear", "open"): "field road bridge ford torii gate jetty other",
    ("clear", "difficult"): "stream river paddy marsh fence pond graves boat",
    ("clear", "impassable"): "lantern well",
}


def test_each_kind_has_its_traits_and_a_piece_can_override_one():
    expected = {kind: traits for traits, kinds in TRAITS.items() for kind in kinds.split()}
    assert {name: (kind.sight, kind.going) for name, kind in KINDS.items()} == expected
    ruin = layout_of().traits(block(1, going="difficult"))
    assert (ruin.sight, ruin.going) == ("blocking", "difficult")
