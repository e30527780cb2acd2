import math
from random import Random

import pytest
import shapely
from msgspec.structs import replace
from shapely import affinity

from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from skirmish_gui.rules.validity import ValidityFault, piece_fault
from tests.builders import (
    block,
    causes,
    game_with,
    layout_of,
    owned_block,
    rectangle,
    standard_zones,
)

TABLE = Table(36, 30)


def sample(kind, seed=1):
    return replace(generate_piece(kind, "large", Random(seed), 1), position=(9, 11), angle=37)


def same_shape(first, second):
    return first.hausdorff_distance(second) < 1e-5


def objections(old, *new):
    return causes(Document(layout_of(old)), Edit(layout_of(*new)))


@pytest.mark.parametrize("kind", ["house", "river", "wood"])
def test_a_mirror_image_and_a_twin(kind):
    piece = sample(kind)
    flipped = editing.mirrored(piece, 12)
    assert same_shape(flipped.polygon, affinity.scale(piece.polygon, -1, 1, origin=(12, 0)))
    assert editing.mirrored(flipped, 12) == piece
    twin = editing.twin(piece, TABLE)
    assert same_shape(twin.polygon, affinity.rotate(piece.polygon, 180, origin=(18, 15)))
    assert twin.outline == piece.outline


def test_a_mirrored_line_still_runs_inside_its_outline():
    river = editing.mirrored(sample("river"), 12)
    assert river.polygon.buffer(0.01).contains(
        shapely.LineString(river.to_table(river.line.points))
    )


def test_several_pieces_turn_as_one():
    pair = editing.turned([block(1, (10, 10)), block(2, (20, 10))], 90)
    assert [(*piece.position, piece.angle) for piece in pair] == [
        pytest.approx((15, 5, 90)),
        pytest.approx((15, 15, 90)),
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_resizing_gives_the_typed_figures_and_keeps_the_piece_in_place(kind):
    for seed, (length, width) in enumerate([(6, 4), (12, 3), (20, 14), (5, 9), (6, 6), (12, 11)]):
        piece = sample(kind, seed)
        new = editing.resized(piece, length, 0.5 if piece.line else width)
        assert piece_fault(new) is None
        if piece.line:
            assert (new.footprint.length, new.line.width) == pytest.approx((length, 0.5), abs=1e-6)
        else:
            measured = new.footprint.width, new.footprint.length
            assert measured == pytest.approx(sorted((length, width)), abs=1e-6)
            assert new.centroid == pytest.approx(piece.centroid)


@pytest.mark.parametrize(("kind", "width"), [("hill", 12), ("road", 0.5)])
def test_a_piece_resized_to_the_limit_is_never_over_it(kind, width):
    assert {editing.resized(sample(kind, seed), 12, width).size for seed in range(40)} == {"large"}


@pytest.mark.parametrize("kind", list(editing.LINE_WIDTHS))
def test_a_line_from_edge_to_edge_is_cut_flush_with_both(kind):
    piece = editing.drawn(kind, [(0, 5), (0, 5), (36, 25), (36, 25)], 2, TABLE)
    slant = math.hypot(36, 20) / 36
    band = shapely.Polygon([(0, 5 - slant), (36, 25 - slant), (36, 25 + slant), (0, 5 + slant)])
    assert same_shape(piece.polygon, band)
    assert piece_fault(piece) is None


def test_a_line_within_the_table_or_along_its_edge_ends_where_it_was_drawn():
    assert editing.drawn("road", [(5, 9), (15, 9)], 2, TABLE).bounds == (5, 8, 15, 10)
    assert editing.drawn("wall", [(5, 0), (15, 0)], 1, TABLE).bounds == (5, 0, 15, 0.5)


def test_a_closed_line_makes_a_yard():
    yard = editing.drawn("wall", [(5, 5), (15, 5), (15, 15), (5, 15), (5, 5)], 1, TABLE)
    assert yard.polygon.area == pytest.approx(11**2 - 9**2)


def test_any_scribble_makes_a_sound_piece():
    rng = Random(1)
    for _ in range(300):
        points = [(rng.randint(0, 6) * 6, rng.randint(0, 5) * 6) for _ in range(rng.randint(2, 6))]
        piece = editing.drawn(
            rng.choice(list(editing.LINE_WIDTHS)), points, rng.uniform(0.2, 6), TABLE
        )
        assert piece_fault(piece) is None, points


@pytest.mark.parametrize("step", [0.25, 1, 1 / 2.54])
@pytest.mark.parametrize("position", [(7.13, 8.41), (28.77, 27.2)])
def test_snapping_makes_a_turned_pieces_distances_to_its_nearest_edges_whole(step, position):
    table, piece = Table(90 / 2.54, 90 / 2.54), block(1, position, angle=27)
    shift = editing.snap_shift(table, piece.bounds, step)
    left, top, right, bottom = piece.shifted(*shift).polygon.bounds
    for distance in (min(left, table.width - right), min(top, table.depth - bottom)):
        assert distance / step == pytest.approx(round(distance / step))
    assert max(map(abs, shift)) <= step / 2


def test_restacking_keeps_the_order_within_each_group():
    layout = layout_of(*map(block, (1, 2, 3, 4)))
    assert list(editing.restacked(layout, {3, 1}, to_top=True).by_id) == [2, 4, 1, 3]
    assert list(editing.restacked(layout, {4, 2}, to_top=False).by_id) == [2, 4, 1, 3]


def test_copies_have_ids_of_their_own_and_no_lock():
    copies = editing.with_new_ids(layout_of(block(7)), [block(7, locked=True)] * 2)
    assert copies == [block(8), block(9)]


def test_a_locked_piece_stays_but_can_be_renamed_or_unlocked():
    piece = block(1, (9, 9), locked=True)
    for changed in ([piece.shifted(1, 0)], [replace(piece, angle=5)], []):
        assert objections(piece, *changed) == [EditRule.LOCKED]
    assert objections(piece, editing.resized(piece, 5, 5)) == [EditRule.LOCKED]
    assert objections(piece, replace(piece, name="Shrine", locked=False)) == []


def test_an_owned_piece_moves_and_turns_but_keeps_its_shape():
    piece = owned_block("Hut", 4).as_piece(1)
    for changed in (editing.resized(piece, 5, 5), editing.mirrored(piece, 9)):
        assert objections(piece, changed) == [EditRule.REAL_SIZE]
    assert objections(piece, editing.twin(piece, TABLE)) == []


def circle(piece_id, points):
    angles = (math.tau * step / points for step in range(points))
    return replace(block(piece_id), outline=tuple((math.cos(a), math.sin(a)) for a in angles))


BOW_TIE = replace(block(1), outline=((0, 0), (2, 2), (2, 0), (0, 2)))


@pytest.mark.parametrize(
    ("layout", "broken"),
    [
        (layout_of(block(1), block(2), block(3, (-50, 9), length=40)), []),
        (layout_of(*map(block, range(1, 502))), [ValidityFault.TOO_MANY_PIECES]),
        (layout_of(circle(1, 2001)), [ValidityFault.OUTLINE_TOO_LONG]),
        (layout_of(BOW_TIE), [ValidityFault.SELF_CROSSING]),
        (layout_of(replace(block(1), outline=rectangle(4, 0))), [ValidityFault.NO_AREA]),
        (layout_of(block(1, (9000, 0))), [EditRule.FAR_AWAY]),
        (layout_of(block(1, (math.nan, 0))), [EditRule.OUT_OF_RANGE]),
        (layout_of(block(1, angle=math.inf)), [EditRule.OUT_OF_RANGE]),
        (layout_of(notes=(Note("Far", (1e9, 0)),)), [EditRule.OUT_OF_RANGE]),
        (layout_of(regions=standard_zones("edges", -1)), [EditRule.OUT_OF_RANGE]),
        (layout_of(width=17), [EditRule.OUT_OF_RANGE]),
    ],
)
def test_an_edit_takes_anything_that_would_open_again(layout, broken):
    assert causes(Document(layout_of()), Edit(layout)) == broken


def test_a_set_up_under_way_takes_a_title_and_edge_names_but_no_other_edit():
    document = Document(layout_of(block(1, (9, 9))), game_with())
    labelled = replace(document.layout, title="Ford", table=Table(36, 36, ("Door", "", "", "")))
    assert causes(document, Edit(labelled)) == []
    assert causes(document, Edit(labelled.without(1))) == [Rule.NOT_NOW]


def test_a_boat_or_jetty_comes_up_from_under_water_and_nothing_else_moves():
    kinds = ("boat", "jetty", "bridge", "river")
    wet = [block(number, (9, 9), kind=kind) for number, kind in enumerate(kinds, 1)]
    layout = layout_of(block(5, (30, 30), kind="boat"), *wet)
    assert [piece.id for piece in editing.with_nothing_sunk(layout).pieces] == [5, 3, 4, 1, 2]
    assert editing.with_spans_on_top(layout).pieces[0].kind == "river"
