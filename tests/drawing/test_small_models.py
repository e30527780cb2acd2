"""Towers, ruins, carts, bales, boats and jetties, on bases of any size and shape."""

import logging

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.drawing.art.clutter import carts_in, stacks_in
from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.art.waterside import Boat
from skirmish_gui.drawing.camera import DIORAMA
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.pieces import area_of
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.terrain.kinds import KINDS
from tests.builders import block, layout_of, owned_block
from tests.drawing.test_diorama import EIGHT_SIDES, figure_at, wrongly_ordered

pytestmark = pytest.mark.usefixtures("qapp")

SHAPES = ["rectangle", "oval", "L", "mirrored L"]
SIZES = [(1, 1), (1.5, 1), (3, 1.5), (3, 3), (5, 4), (6, 1), (11, 8)]


def owned(kind, shape, size):
    piece = owned_block(kind, *size, kind).shaped(shape, *size).as_piece(1)
    return replace(piece, position=(18, 18), angle=25)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", ["tower", "ruin", "cart", "bales", "boat", "jetty"])
def test_a_model_reaches_its_height_on_any_base(kind, shape, caplog):
    caplog.set_level(logging.INFO)
    for size in SIZES:
        (group,) = Diorama(layout_of(owned(kind, shape, size)), LIGHT).groups
        assert group.tops.max() == pytest.approx(KINDS[kind].height, rel=0.03), size
    assert not caplog.records


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", ["tower", "ruin", "cart", "bales"])
def test_a_model_keeps_to_its_base(kind, shape, size):
    piece = owned(kind, shape, size)
    (group,) = Diorama(layout_of(piece), LIGHT).groups
    corners = shapely.points(as_pairs(group.footprints.ravel()))
    assert shapely.distance(piece.polygon, corners).max() < 0.1 * size[1]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_whole_boat_lies_on_its_base(shape, size):
    area = area_of(owned("boat", shape, size))
    hull = Boat(area).hull
    assert (hull & area.shape).area > 0.99 * hull.area
    assert hull.area > 0.25 * area.shape.area


def test_a_larger_base_holds_more_carts_and_stacks_rather_than_giant_ones():
    assert len(carts_in(area_of(block(1, (0, 0), 3, 1.5, "cart")))) == 1
    carts = carts_in(area_of(block(1, (0, 0), 11, 6, "cart")))
    assert len(carts) == 9
    assert max(2 * cart.bed.half.real for cart in carts) < 2.5
    stacks = stacks_in(area_of(block(1, (0, 0), 8, 5, "bales")))
    assert max(2 * stack.box.half.real for stack in stacks) < 1.5
    assert {stack.is_crates for stack in stacks} == {True, False}


@pytest.mark.parametrize("kind", ["boat", "jetty"])
def test_a_figure_stands_on_a_deck_above_the_river(kind):
    layout = layout_of(block(1, (18, 18), 20, 5, "river"), block(2, (18, 18), 4, 1.5, kind))
    figure = Diorama(layout, LIGHT, [figure_at(18, 18)]).groups[-1]
    assert 0.1 < figure.bottoms[0] < KINDS[kind].height


@pytest.mark.parametrize("shape", ["rectangle", "oval", "L"])
@pytest.mark.parametrize("kind", ["tower", "ruin", "cart", "bales"])
def test_the_parts_of_a_model_are_painted_from_back_to_front(kind, shape):
    layout = layout_of(owned(kind, shape, (6, 4)))
    for turn in EIGHT_SIDES:
        assert wrongly_ordered(layout, DIORAMA._replace(turn=turn)) == [], turn
