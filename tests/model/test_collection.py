import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from skirmish_gui.model.terrain.collection import (
    MAX_PIECE_SIDE,
    MIN_PIECE_SIDE,
    OwnedPiece,
    shape_outline,
)
from skirmish_gui.rules.validity import piece_fault

SHAPES = ["rectangle", "oval", "L"]
sides = st.floats(MIN_PIECE_SIDE, MAX_PIECE_SIDE).map(lambda side: round(side, 9))


def owned(shape, length, width):
    outline = shape_outline(shape, length, width)
    return OwnedPiece(name="Hut", kind="house", quantity=1, shape=shape, outline=outline, areas=())


@pytest.mark.parametrize("shape", SHAPES)
@given(first=sides, second=sides)
@example(first=6, second=5.9999999)
@example(first=MIN_PIECE_SIDE, second=0.020001)
@example(first=MAX_PIECE_SIDE, second=MIN_PIECE_SIDE)
def test_a_shape_measures_exactly_as_typed_and_lies_along_x(shape, first, second):
    piece = owned(shape, first, second)
    width, length = sorted((first, second))
    assert (piece.footprint.length, piece.footprint.width) == (length, width)
    assert piece.footprint.polygon.bounds == (-length / 2, -width / 2, length / 2, width / 2)
    assert piece_fault(piece.as_piece(1)) is None


@pytest.mark.parametrize("shape", SHAPES)
def test_the_size_class_goes_by_the_typed_length(shape):
    sizes = [owned(shape, side, side).size_at(1) for side in (6, 6.01, 12, 12.01)]
    assert sizes == ["small", "large", "large", "oversize"]


def test_each_shape_covers_its_own_area():
    areas = [owned(shape, 8, 4).footprint.polygon.area for shape in SHAPES]
    assert areas == [32, pytest.approx(8 * math.pi, rel=0.01), 20]
