"""A table's pieces have the same numbers on every form."""

import pytest

from skirmish_gui.export.map.measurements import building_order, piece_numbers
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.sections import ends_of, joined_to
from tests.builders import block, layout_of, owned_block
from tests.export.samples import as_pdf, assert_says, drawn


def road_and_inn():
    """The road's three sections are stacked in another order than they are joined."""
    road = owned_block("Lane", 6, 2, "road", quantity=3)
    laid = [road.as_piece(1).shifted(3, 10)]
    for piece in (road.as_piece(2), road.as_piece(3)):
        laid.append(joined_to(piece, ends_of(piece)[0], ends_of(laid[-1])[1]))
    inn = block(4, (9, 4), name="Inn")
    return layout_of(inn, laid[1], laid[0], laid[2], width=18, depth=18)


def test_the_sections_of_a_run_are_numbered_from_one_end():
    assert piece_numbers(road_and_inn().pieces) == {1: 1, 2: 2, 3: 3, 4: 4}


@pytest.mark.parametrize(
    ("options", "phrases"),
    [
        ({"form": "quick"}, ["1–3 Road", "4 Inn"]),
        ({"templates": True}, ["Inn small, 4 × 3″", "A to B 5″", "4 · Inn", "1, 2, 3 · Lane"]),
        ({"form": "full-size"}, ["4 · Inn", "2 · Lane"]),
    ],
)
def test_a_piece_after_a_run_has_one_number_on_every_form(options, phrases):
    with as_pdf(Document(road_and_inn()), line_art=True, **options) as pdf:
        assert_says(pdf, *phrases)


@pytest.mark.parametrize("kind", ["wall", "fence"])
@pytest.mark.parametrize("end", [15.9, 16.1])
def test_a_gate_comes_after_its_road_and_before_what_butts_against_it(kind, end):
    barrier = drawn(1, kind, [(4, 18), (end, 18)], 0.5)
    road = drawn(2, "road", [(18, 0), (18, 36)])
    gate = block(3, (18, 18), 4, 1.5, "gate")
    assert building_order((barrier, road, gate)) == [road, gate, barrier]
