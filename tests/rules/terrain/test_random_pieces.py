from random import Random

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skirmish_gui.model.terrain.kinds import FLOWING, KINDS, SIZE_LIMITS
from skirmish_gui.model.terrain.piece import CentreLine
from skirmish_gui.rules.terrain.random_pieces import generate_piece, line_outline

LINED = FLOWING | {"wall", "fence"}


def pieces(kind, size, count):
    return [generate_piece(kind, size, Random(seed), seed) for seed in range(count)]


@pytest.mark.parametrize("size", SIZE_LIMITS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_piece_keeps_the_guarantees(kind, size):
    for seed, piece in enumerate(pieces(kind, size, 250)):
        points, shape = piece.footprint.points, piece.footprint.polygon
        assert (piece.id, piece.kind, piece.size, piece.holes) == (seed, kind, size, ())
        assert shape.is_valid
        assert len(set(piece.outline)) == len(points) <= 48
        assert np.linalg.norm(points[:, None] - points, axis=2).max() <= SIZE_LIMITS[size]
        assert size == "small" or piece.footprint.length >= 7.5
        assert np.hypot(*piece.footprint.centroid) < 0.01
        assert np.ptp(points[:, 0]) >= np.ptp(points[:, 1])
        assert (points == points.round(3)).all()
        assert (piece.line is not None) == (kind in LINED)


@pytest.mark.parametrize("kind", KINDS)
def test_pieces_vary_and_depend_on_the_seed_alone(kind):
    made = pieces(kind, "large", 30)
    assert made == pieces(kind, "large", 30)
    assert len({piece.outline for piece in made}) == len({p.art_seed for p in made}) == 30


def test_houses_come_as_rectangles_ls_ts_and_us_with_a_straight_back():
    houses = pieces("house", "large", 60)
    corners_and_tips = set()
    for house in houses:
        xs, ys = house.footprint.points.T
        assert np.ptp(xs[ys == ys.min()]) == np.ptp(xs)
        yards = shapely.get_parts(house.polygon.envelope - house.polygon)
        corners_and_tips.add((len(xs), sum(not yard.is_empty for yard in yards)))
    assert corners_and_tips == {(4, 0), (6, 1), (8, 2), (8, 1)}


def test_walls_are_straight_bent_or_three_sided_and_streams_wind():
    assert {len(wall.line.points) for wall in pieces("wall", "large", 40)} == {2, 3, 4}
    for seeded_random in pieces("stream", "large", 40):
        course = shapely.LineString(seeded_random.line.points)
        assert course.length > 1.04 * course.boundary.convex_hull.length


@pytest.mark.parametrize("kind", sorted(LINED))
def test_a_generated_line_gives_back_its_outline(kind):
    for piece in pieces(kind, "large", 40):
        again = shapely.Polygon(*line_outline(piece.line, rounded=kind in FLOWING))
        assert again.hausdorff_distance(piece.polygon) < 0.04


def test_a_line_has_flat_ends_and_square_or_round_bends():
    line = CentreLine(((0, 0), (10, 0), (10, 5)), 2)
    outline, holes = line_outline(line)
    assert set(outline) == {(0, -1), (11, -1), (11, 5), (9, 5), (9, 1), (0, 1)}
    assert holes == ()
    rounded = shapely.Polygon(*line_outline(line, rounded=True))
    assert rounded.area == pytest.approx(29 + np.pi / 4, abs=0.02)


def test_a_closed_line_gives_a_yard():
    outline, (hole,) = line_outline(CentreLine(((0, 0), (8, 0), (8, 6), (0, 6), (0, 0)), 1))
    assert shapely.Polygon(outline).equals(shapely.box(-0.5, -0.5, 8.5, 6.5))
    assert shapely.Polygon(hole).equals(shapely.box(0.5, 0.5, 7.5, 5.5))


quarter_inches = st.integers(0, 40).map(lambda steps: steps / 4)


@given(
    st.lists(st.tuples(quarter_inches, quarter_inches), min_size=2, max_size=8),
    st.sampled_from([0.2, 1, 4]),
    st.booleans(),
)
def test_any_scribble_gives_a_valid_outline(points, width, rounded):
    shape = shapely.Polygon(*line_outline(CentreLine(tuple(points), width), rounded=rounded))
    assert shape.is_valid
    assert shape.area > 0
