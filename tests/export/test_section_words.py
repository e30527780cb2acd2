"""How a sheet says which way a section lies."""

import pytest

from skirmish_gui.export.pages.pick_list import turn_texts
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.rules.terrain.runs import Link
from tests.builders import owned_block


@pytest.mark.parametrize(
    ("shape", "from_each_end"),
    [
        ("corner", ["bends right", "bends left"]),
        ("junction", ["stem to the right", "stem to the left", "by its stem"]),
        ("crossroads", [""] * 4),
    ],
)
def test_a_section_is_described_from_the_end_that_its_run_enters(shape, from_each_end):
    piece = owned_block("Road", 6, 2, "road").shaped(shape, 6, 2).as_piece(1)
    said = ["".join(turn_texts(Link(piece, end, None))) for end in ends_of(piece)]
    assert said == from_each_end
