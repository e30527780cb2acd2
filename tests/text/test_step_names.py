"""What a scenario's step puts goes by that step's name."""

import pytest

from skirmish_gui.cli.layouts import open_layout
from skirmish_gui.model.document import Document
from skirmish_gui.storage import Saved, save
from skirmish_gui.text.words.language import use_language
from skirmish_gui.text.words.names import piece_name, region_name
from tests.builders import set_up, with_steps

PIT = 'put="piece", id="hole", kind="other", name={en="pit", ru="яма"}'


def test_a_piece_keeps_its_name_in_both_languages_without_its_game(qapp, tmp_path):
    layout = set_up(with_steps(PIT), seed=1).layout
    path = tmp_path / "pit.skirmish"
    save(path, Saved(Document(layout.with_pieces(layout.pieces[0].shifted(1, 0)))))
    (piece,) = open_layout(path).layout.pieces
    assert piece_name(piece) == "Pit"
    use_language("ru")
    try:
        assert piece_name(piece) == "Яма"
    finally:
        use_language("en")


@pytest.mark.parametrize(
    ("scenario", "names"), [("defence", {"Manor", "Wall"}), ("night-raid", {"Granary"})]
)
def test_the_built_in_scenarios_name_each_piece(scenario, names):
    document = set_up(scenario, seed=2, table=None)
    steps = document.game.scenario.steps_that_put("piece")
    assert {piece_name(each) for each in document.layout.pieces if each.step in steps} == names


def test_an_id_is_a_name_unless_the_editor_made_it_up():
    ring = 'put="clear", id="ring", within={centre=3}'
    layout = set_up(with_steps(ring, 'put="piece", id="piece 2", kind="well"'), seed=1).layout
    assert region_name(layout.kept_clear[0]) == "Ring"
    assert piece_name(layout.pieces[0]) == "Well"
