"""Paper is cut to follow a stroke, where owned sections cannot."""

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import overlap
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES
from skirmish_gui.places.edits.owned_strokes import owned_stroke
from skirmish_gui.places.edits.strokes import drawn_stroke
from tests.builders import owned_block, typical_shelf
from tests.places.test_edits import by_hand

WALLS = (owned_block("Wall", 6, 1, "wall", quantity=12),)
RINGS = [
    [(8, 6), (20, 6), (20, 16), (8, 16), (8, 6)],
    [(4.5, 28.25), (14.75, 28.25), (14.75, 34.5), (4.5, 34.5), (4.5, 28.25)],
    [(10.7, 4), (26.8, 4.3), (26.5, 16.7), (10.9, 17), (10.7, 4)],
    [(6, 6), (25, 8), (14, 23), (6, 6)],
    [(10, 6), (20, 6), (26, 12), (26, 22), (10, 22), (10, 6)],
]


def farthest_from(line, sections):
    middles = shapely.union_all([course_of(piece) for piece in sections])
    return shapely.hausdorff_distance(middles, line, densify=0.1)


@pytest.mark.parametrize("shelf", [(), WALLS, typical_shelf()], ids=["none", "straights", "all"])
@pytest.mark.parametrize("ring", RINGS)
def test_paper_closes_a_ring_of_wall(ring, shelf):
    walls, lacks = owned_stroke(by_hand().layout, "wall", ring, Source(shelf, True), 1)
    whole = shapely.union_all([piece.polygon for piece in walls])
    assert not lacks and whole.buffer(0.08).interiors
    assert whole.area == pytest.approx(sum(piece.polygon.area for piece in walls), abs=0.01)
    assert any(piece.owned for piece in walls) == bool(shelf)


def test_a_ring_of_owned_walls_says_what_would_close_it():
    ring = [(8, 6), (20, 6), (20, 15), (8, 15), (8, 6)]
    _, (lack,) = owned_stroke(by_hand().layout, "wall", ring, Source(WALLS), 1)
    assert (lack.pieces.quantity, lack.pieces.sides) == (2, (2, 1))


def test_a_straight_river_is_used_only_for_a_straight_stroke():
    layout, source = by_hand().layout, Source((owned_block("River", 36, 3, "river"),), True)
    bent = [(0, 20), (8, 29), (18, 32), (28, 29), (36, 22)]
    sections = owned_stroke(layout, "stream", bent, source, 1).pieces
    assert {(piece.kind, piece.paper) for piece in sections} == {("stream", True)}
    assert farthest_from(course_of(drawn_stroke(layout, "stream", bent, 2)), sections) < 2
    (river,) = owned_stroke(layout, "stream", [(0, 20), (36, 20)], source, 1).pieces
    assert river.owned == "River"


@pytest.mark.parametrize("x", [15, 16.5, 18, 19.5, 21])
def test_a_side_road_keeps_to_its_line_and_reaches_the_main_road(x):
    editor = by_hand()
    (main,) = editor.draw("road", (0, 20), (36, 20))
    names = "road-long", "road-medium", "road-short", "road-bend"
    shelf = tuple(replace(TYPICAL_PIECES[name].owned(), quantity=2) for name in names)
    points = [(0, 4), (x - 6, 5), (x, 10), (x, 20)]
    sections = owned_stroke(editor.layout, "road", points, Source(shelf, True), 1).pieces
    assert farthest_from(course_of(drawn_stroke(editor.layout, "road", points, 2.5)), sections) < 1
    assert sections[-1].polygon.intersects(main.polygon)
    assert any(piece.owned for piece in sections)


@pytest.mark.parametrize("length", [9, 13, 15.5, 18])
def test_a_paper_wall_is_cut_to_fit_a_gate(length):
    editor = by_hand((owned_block("Gate", 4.2, 2, "gate"),))
    editor.source = replace(editor.source, top_up=True)
    editor.draw("wall", (8, 18), (8 + length, 18))
    gate = editor.drop("gate", (8 + length / 2, 18))
    walls = [piece for piece in editor.layout.pieces if piece.kind == "wall"]
    assert all(piece.paper and piece.bounds[1::2] == pytest.approx((17.5, 18.5)) for piece in walls)
    assert not any(overlap(piece.polygon, gate.polygon) for piece in walls)
    whole = shapely.union_all([piece.polygon for piece in editor.layout.pieces])
    assert whole.buffer(0.1).covers(shapely.LineString([(8.2, 18), (7.8 + length, 18)]))
