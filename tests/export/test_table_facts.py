"""What the forms say of a table's seed, its terrain and what lies off it."""

import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, warnings
from skirmish_gui.export.pages.table_facts import facts_of
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.rules.hand_edits import Edit
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.table_making import make_table, with_scenario
from skirmish_gui.text.play.briefing import how_to_score
from tests.builders import block, game_options, layout_of, markers_at
from tests.export.samples import as_pdf, assert_says, game, squeezed, text_of

OFF_TABLE = "Off the table, so neither played nor scored: Objective and Rocks."


def made(scenario="capture", **request):
    return make_table(game_options(scenario, **{"seed": 2} | request)).document


DRY_WILDS = PlaceChoice("wilds", "sparse", water=False)


def facts(document):
    return facts_of(document, ExportOptions())


def test_a_seed_comes_with_every_choice_that_makes_its_table():
    assert "seed 2 (sparse, dry)" in facts(made(terrain=DRY_WILDS))
    assert "seed 4 (200 points)" in facts(made("defence", seed=4))


def test_no_seed_is_given_that_would_make_another_table():
    document = made()
    moved = document.layout.with_pieces(document.layout.pieces[0].shifted(0.5, 0))
    assert "seed 2" in facts(document)
    assert "seed" not in facts(play(document, Edit(moved)))
    assert "seed" not in facts(made(terrain=DRY_WILDS, fair=True))
    assert "seed" not in facts(finish(made(set_up="by turns")))
    assert "seed" not in facts(made(house_rules=HouseRules(edge_gap=2)))
    assert "seed" not in facts(with_scenario(document, game_options(players=("", ""))))


@pytest.mark.parametrize("form", ["sheet", "quick", "handout", "diorama"])
def test_a_place_is_said_to_stand_instead_of_rolled_terrain(form):
    document = Document(layout_of(block(1, (9, 9)), terrain=PlaceChoice("village")))
    with as_pdf(document, form=form, line_art=True) as pdf:
        assert_says(pdf, "Village, laid out by the program")


def test_a_packs_cover_says_which_tables_are_places():
    village = Document(layout_of(terrain=PlaceChoice("village")))
    with as_pdf(village, Document(layout_of()), form="quick", line_art=True) as pdf:
        assert squeezed(pdf.pages[0].extract_text()).count("laidoutbytheprogram") == 1


def with_things_off_the_table():
    rocks = block(1, (60, 9), kind="rocks")
    return Document(layout_of(rocks, markers=markers_at((-5, 18))))


@pytest.mark.parametrize("form", ["sheet", "quick"])
def test_the_sheets_give_no_figures_for_what_is_off_the_table(form):
    with as_pdf(with_things_off_the_table(), form=form, line_art=True) as pdf:
        assert text_of(pdf).count("offthetable") == 2
        assert "−" not in text_of(pdf)


def test_the_handout_and_the_warnings_tell_what_is_off_the_table():
    document = with_things_off_the_table()
    assert warnings([document], ExportOptions()) == [OFF_TABLE]
    with as_pdf(document, form="handout", line_art=True) as pdf:
        assert_says(pdf, OFF_TABLE)
        assert squeezed("objective is worth") not in text_of(pdf)


def test_a_scenarios_marker_is_worth_nothing_off_the_table():
    document = game(scenario="capture")
    lost = replace(document.layout.markers[0], position=(-5, 18))
    moved = replace(document, layout=replace(document.layout, markers=(lost,)))
    assert "objective is worth" in " ".join(how_to_score(document, "in"))
    assert "objective is worth" not in " ".join(how_to_score(moved, "in"))
