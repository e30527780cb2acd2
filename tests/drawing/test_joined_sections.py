"""Sections of every shape run on into their neighbours."""

import numpy as np
import pytest
import shapely

from skirmish_gui.drawing.art.sketch import as_pairs
from skirmish_gui.drawing.diorama.standing import Diorama
from skirmish_gui.drawing.pieces import area_of, art_key
from skirmish_gui.drawing.theme import LIGHT
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.sections import ends_of
from tests.builders import layout_of, owned_block

pytestmark = pytest.mark.usefixtures("qapp")

SHAPES = ["rectangle", "bend", "corner", "junction", "crossroads"]


def section(kind, shape, length, width, angle=90):
    owned = owned_block(kind, length, width, kind).shaped(shape, length, width, angle)
    return owned.as_piece(1).shifted(18, 18)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("kind", "width"), [("river", 3), ("stream", 1.5), ("road", 2)])
def test_water_or_road_runs_out_through_each_end_at_its_full_width(kind, width, shape):
    piece = section(kind, shape, 8, width)
    area = area_of(art_key(piece))
    assert len(area.ends) == len(ends_of(piece))
    for end in area.ends:
        face = shapely.LineString(as_pairs(end.at + end.out * end.width * np.array([-0.5j, 0.5j])))
        assert (face & area.channel(0.5)).length == pytest.approx(end.width / 2, rel=0.02)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("kind", "width"), [("wall", 1), ("wall", 0.5), ("fence", 0.4)])
def test_a_wall_or_fence_stands_at_full_height_at_each_open_end(kind, width, shape):
    piece = section(kind, shape, 4, width)
    (group,) = Diorama(layout_of(piece), LIGHT).groups
    is_roof = np.ptp(group.tops, axis=1) > 0 if kind == "wall" else slice(None)
    for end in ends_of(piece):
        at_the_end = abs(group.footprints[is_roof] - end.at) < 0.06
        assert group.tops[is_roof][at_the_end].max() == pytest.approx(KINDS[kind].height, rel=0.03)


@pytest.mark.parametrize("angle", [15, 45, 90, 180])
@pytest.mark.parametrize("length", [2.5, 4, 9])
@pytest.mark.parametrize("shape", [*SHAPES, "end"])
def test_the_coping_of_a_section_covers_it_and_no_more(shape, length, angle):
    piece = section("wall", shape, length, 1, angle)
    (group,) = Diorama(layout_of(piece), LIGHT).groups
    slopes = shapely.convex_hull(shapely.multipoints(as_pairs(group.footprints)))
    assert shapely.covers(piece.polygon.buffer(0.06), slopes).all()
    assert shapely.union_all(slopes).area > 0.93 * piece.polygon.area
