"""The figures that the two sheets give for a piece, worked out by hand."""

import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.export.map.labels import inner_point, open_spot
from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import quick_entries
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import ends_of, joined_to
from tests.builders import block, game_with, layout_of, owned_block
from tests.export.samples import drawn


def quick_entry(*pieces, unit="in", scale=1):
    (entry,) = quick_entries(
        Document(Layout(table=Table(36, 24, scale=scale), pieces=pieces)), unit
    )
    return entry


def measured(*pieces, game=None, **options):
    return measure_pieces(Document(layout_of(*pieces), game), "in", **options)


def lane():
    """Three owned sections, from 3 to 21 inches east along the line 10 inches south."""
    section = owned_block("Lane", 6, 2, "road", quantity=3)
    laid = [section.as_piece(1).shifted(6, 10)]
    for piece in (section.as_piece(2), section.as_piece(3)):
        eastern = max(ends_of(laid[-1]), key=lambda end: end.at.real)
        laid.append(joined_to(piece, ends_of(piece)[0], eastern))
    return laid


@pytest.mark.parametrize(
    ("at", "unit", "scale", "figures"),
    [
        ((7.4, 3.6), "in", 1, ["→ 7", "↓ 4"]),
        ((30.6, 20.6), "in", 1, ["← 5", "↑ 3"]),
        ((7.4, 3.8), "in", 0.5, ["→ 7½", "↓ 4"]),
        ((7.3, 3.3), "cm", 1, ["→ 19", "↓ 8"]),
        ((7.3, 3.3), "cm", 0.5, ["→ 19", "↓ 8"]),
    ],
)
def test_the_quick_sheet_gives_whole_units_but_half_inches_for_small_figures(
    at, unit, scale, figures
):
    assert quick_entry(block(1, at), unit=unit, scale=scale).figures == [figures]


@pytest.mark.parametrize(
    ("angle", "door"), [(0, "6:00"), (90, "9:00"), (180, "12:00"), (225, "1:30"), (280, "3:30")]
)
def test_a_door_points_as_on_a_clock_with_north_at_twelve(angle, door):
    assert quick_entry(block(1, (9, 9), angle=angle)).on_the_clock == door


@pytest.mark.parametrize(("length", "width", "lies"), [(8, 2, 120), (2, 8, 30)])
def test_a_piece_with_no_door_points_along_its_length(length, width, lies):
    field = block(1, (9, 9), length, width, "field", angle=30)
    assert quick_entry(field).heading % 180 == pytest.approx(lies)


@pytest.mark.parametrize("scale", [1, 0.5])
@pytest.mark.parametrize(("stretch", "is_round"), [(1, True), (1.3, False)])
def test_only_a_round_piece_needs_no_turning(stretch, is_round, scale):
    ring = shapely.get_coordinates(shapely.Point(0, 0).buffer(2 * scale))[:-1]
    outline = tuple((x * stretch, y) for x, y in ring.tolist())
    hill = Piece(id=1, kind="hill", outline=outline, position=(9, 9), scale=scale)
    assert (quick_entry(hill, scale=scale).heading is None) == is_round


def test_a_wall_has_a_spot_for_each_bend_and_gives_only_the_figure_that_changes():
    wall = drawn(1, "wall", [(4, 4), (8, 4.5), (12, 4), (12, 10), (16, 10)], 0.5)
    assert quick_entry(wall).figures == [["→ 4", "↓ 4"], ["→ 12"], ["↓ 10"], ["→ 16"]]


def test_a_short_straight_wall_is_one_spot_and_a_long_one_has_its_two_ends():
    short, long = (drawn(1, "wall", [(2, 4), (end, 4)], 0.5) for end in (8, 17))
    assert quick_entry(short).figures == [["→ 5", "↓ 4"]]
    assert quick_entry(long).figures == [["→ 2", "↓ 4"], ["→ 17"]]


def test_a_run_of_sections_has_its_two_ends_and_each_is_laid_against_the_last():
    first, *later = measured(*lane())
    assert sorted(point.figures for point in first.points) == [("→ 21", "↓ 10"), ("→ 3", "↓ 10")]
    assert [(each.number, each.joins, each.points) for each in later] == [(2, 1, ()), (3, 2, ())]
    entry = quick_entry(*lane())
    assert (len(entry.pieces), len(entry.measured.points), entry.heading) == (3, 2, None)


def test_a_sections_template_has_its_own_two_points():
    spans = [each.a_to_b for each in measured(*lane(), singly=True)]
    assert spans == pytest.approx([40**0.5] * 3)


def test_a_section_dealt_in_a_game_has_only_a_and_b():
    river = replace(drawn(1, "river", [(4, 4), (8, 7), (12, 4)]), step=0)
    ((free,), (dealt,)) = measured(river), measured(river, game=game_with(river))
    assert ([point.letter for point in free.points], free.a_to_b) == (["A", "B", "C"], 8)
    assert ([point.letter for point in dealt.points], dealt.along_line) == (["A", "B"], False)


def test_the_letters_go_on_past_z():
    (fence,) = measured(drawn(1, "fence", [(step + 2, 9 + step % 2) for step in range(29)], 0.2))
    assert [point.letter for point in fence.points[25:]] == ["Z", "AA", "AB", "AC"]


def test_a_pieces_spot_lies_well_inside_it_even_if_its_middle_does_not():
    crescent = shapely.box(0, 0, 10, 10) - shapely.box(2, 2, 10, 8)
    assert crescent.buffer(-0.5).contains(shapely.Point(inner_point(crescent)))
    assert inner_point(shapely.box(0, 0, 10, 2)) == pytest.approx((5, 1))


def test_a_covered_pieces_number_goes_on_its_largest_open_part():
    stream, bridge = block(1, (18, 9), 30, 2, "stream"), block(2, (17, 9), 3, 5, "bridge")
    assert open_spot(stream, []) == pytest.approx((18, 9))
    assert open_spot(stream, [bridge]) == pytest.approx((25.75, 9))


@pytest.mark.parametrize(
    ("at", "edges"),
    [((5, 30), ("west", "south")), ((30, 5), ("east", "north")), ((18, 18), ("west", "north"))],
)
def test_a_piece_is_measured_from_the_two_nearest_edges(at, edges):
    assert [each.edges for each in measured(block(1, at))] == [edges]
