"""A sheet's map faces any seat, and says only what a builder needs."""

from random import Random

import pytest
from msgspec.structs import replace

from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import quick_entries
from skirmish_gui.export.options import SEAT_TURNS
from skirmish_gui.model.document import Document
from skirmish_gui.rules.terrain.random_pieces import generate_piece
from tests.builders import block, layout_of
from tests.export.samples import as_pdf, assert_says, assert_tidy, fullest_game, game, text_of

HOUSE = Document(layout_of(block(1, (7, 4)), width=48, depth=24))  # north-west, its door south


@pytest.mark.parametrize("form", ["quick", "sheet"])
@pytest.mark.parametrize(
    ("seat", "top", "left", "is_right", "is_low"),
    [
        ("south", "north", "west", False, False),
        ("east", "west", "south", True, False),
        ("north", "south", "east", True, True),
        ("west", "east", "north", False, True),
    ],
)
def test_the_seat_is_at_the_bottom_of_the_map(form, seat, top, left, is_right, is_low):
    with as_pdf(HOUSE, form=form, seat=seat, line_art=True) as pdf:
        page = pdf.pages[0]
        # The small diorama's letters are askew.
        bold = page.filter(
            lambda each: "Bold" in each.get("fontname", "") and not each["matrix"][1]
        )
        names = {word["text"]: word for word in reversed(bold.extract_words())}
        number = next(char for char in page.chars if char["non_stroking_color"] == (1, 1, 1))
    assert names[top]["top"] < number["top"] < names[seat]["top"]
    assert names[left]["x1"] < names[seat]["x0"]
    assert (number["x0"] > names[seat]["x0"]) == is_right
    assert (2 * number["top"] > names[top]["top"] + names[seat]["top"]) == is_low


@pytest.mark.parametrize(
    ("seat", "figures", "door"),
    [
        ("south", ["→ 7", "↓ 4"], "6:00"),
        ("east", ["↓ 7", "← 4"], "9:00"),
        ("north", ["← 7", "↑ 4"], "12:00"),
        ("west", ["↑ 7", "→ 4"], "3:00"),
    ],
)
def test_arrows_and_the_clock_turn_with_the_map(seat, figures, door):
    (entry,) = quick_entries(HOUSE, "in", seat)
    assert (entry.figures, entry.on_the_clock) == ([figures], door)
    (exact,) = measure_pieces(HOUSE, "in", seat)
    assert [each[0] for each in exact.points[0].figures] == [each[0] for each in figures]
    with as_pdf(HOUSE, seat=seat, line_art=True) as pdf:
        assert_says(pdf, "".join(exact.points[0].figures))


@pytest.mark.parametrize("seat", SEAT_TURNS)
@pytest.mark.parametrize("form", ["quick", "sheet"])
def test_a_standard_game_keeps_to_one_tidy_page_from_any_seat(form, seat):
    with as_pdf(fullest_game("72x48"), form=form, seat=seat, line_art=True) as pdf:
        assert len(pdf.pages) == 1
        assert_tidy(pdf)


@pytest.mark.parametrize("size", ["small", "large"])
def test_a_round_tree_has_its_centre_and_no_direction(size):
    tree = generate_piece("tree", size, Random(1), 1).centred_on((9, 10), 40)
    document = Document(layout_of(tree))
    with as_pdf(document, form="quick", line_art=True) as pdf:
        assert ":00" not in text_of(pdf) and ":30" not in text_of(pdf)
    with as_pdf(document, line_art=True, templates=True) as pdf:
        assert_says(pdf, "→ 9 ↓ 10 centre")
        assert "farthest" not in text_of(pdf)


def test_only_the_books_terrain_is_called_small_or_large():
    by_hand = replace(game(), layout=replace(game().layout, terrain="hand"))
    for document, is_classed in ((game(), True), (by_hand, False)):
        with as_pdf(document, line_art=True) as pdf:
            assert ("small," in text_of(pdf)) == is_classed
