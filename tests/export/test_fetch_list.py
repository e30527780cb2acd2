"""Every sheet starts with what to fetch from the cupboard."""

import pytest

from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from tests.builders import block, layout_of, owned_block
from tests.export.samples import as_pdf, assert_says, assert_tidy, drawn, lines_of, text_of

TITLE = "FETCH FROM THE CUPBOARD"


def table(*pieces):
    return Document(layout_of(*pieces))


def owned(number, name, kind="house"):
    position = 3 + number % 10 * 3.3, 3 + number // 10 * 3.3
    return block(number, position, 2, 2, kind, name=name, owned=name)


def top_of(pdf, words):
    return min(found["top"] for found in pdf.pages[0].search(words))


def assert_lists(pdf, *entries):
    assert_says(pdf, " ".join([TITLE, *entries]))


@pytest.mark.parametrize("form", ["sheet", "quick"])
def test_owned_pieces_are_counted_in_the_order_of_my_terrain_above_the_map(form):
    pdf = as_pdf(table(owned(1, "Ash", "tree"), owned(2, "Inn"), owned(3, "Inn")), form=form)
    assert_lists(pdf, "2 × Inn", "1 × Ash")
    assert top_of(pdf, TITLE) < top_of(pdf, "north")
    assert "NOTOWNED" not in text_of(pdf)


def test_drawn_pieces_go_by_kind_and_drawn_roads_by_their_whole_length():
    roads = drawn(2, "road", [(0, 5), (36, 5)]), drawn(3, "road", [(9, 10), (9, 20)])
    pdf = as_pdf(table(block(1, (20, 20)), *roads))
    assert_lists(pdf, "1 × House", "46″ Road")
    assert "NOTOWNED" not in text_of(pdf)


def test_a_piece_that_is_not_owned_is_listed_apart_with_its_number():
    pdf = as_pdf(table(owned(1, "Inn"), block(2, (20, 20), kind="field")))
    assert_lists(pdf, "1 × Inn", "NOT OWNED", "1 × Field (no. 1)")


@pytest.mark.parametrize("form", ["sheet", "quick"])
def test_names_that_have_no_room_are_counted(form):
    pieces = [owned(n, f"The long house of the family number {n}") for n in range(60)]
    pdf = as_pdf(table(*pieces), form=form)
    assert_tidy(pdf)
    listed = text_of(pdf).count("1×")
    assert 0 < listed < 60
    assert_says(pdf, f"and {60 - listed} more pieces")


def test_a_bare_table_has_nothing_to_fetch():
    assert "CUPBOARD" not in text_of(as_pdf(table()))


def test_a_pack_lists_what_to_bring_before_its_tables():
    pdf = as_pdf(table(owned(1, "Inn")), table(owned(1, "Inn")))
    assert top_of(pdf, "WHAT TO BRING") < top_of(pdf, "Table 1")


@pytest.mark.parametrize(
    ("shape", "angle"),
    [("bend", 90), ("bend", 15), *((each, 90) for each in SECTION_SHAPES if each != "bend")],
)
def test_a_section_is_listed_at_the_size_that_the_shelf_has_for_it(shape, angle):
    section = owned_block("Lane", 6, 2, "road").shaped(shape, 6, 2.5, angle)
    document = Document(layout_of(section.as_piece(1).centred_on((18, 18), 33)))
    for form in ("quick", "sheet"):
        cover, sheet, _ = as_pdf(document, document, form=form).pages
        assert "6 × 2.5″" in " ".join(lines_of(cover))
        assert "6 × 2.5″" in " ".join(lines_of(sheet))
