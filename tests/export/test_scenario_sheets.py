import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, lay_out_pages
from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.redaction import redacted
from skirmish_gui.model.board.region import Border, Marker, Outline, Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Force
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.model.terrain.sections import ends_of, joined_to
from skirmish_gui.storage.scenario_file import built_in
from tests.builders import LANTERNS, begun, layout_of, owned_block, set_up, with_steps, written
from tests.export.samples import as_pdf, assert_says, text_of


@pytest.mark.parametrize("name", list(built_in())[2:])
def test_a_built_in_scenario_is_labelled_and_has_one_page_and_a_blank_form(name):
    document = set_up(name, seed=1)
    with as_pdf(document) as pdf:
        assert_says(pdf, "not from the book", "1. ", "HOW TO SCORE")
        assert len(pdf.pages) == 1
    for each in (document, begun(name)):
        assert lay_out_pages([each], ExportOptions(terrain_only=True, paper="a5"))


def test_the_sheet_has_the_steps_the_markers_and_each_region():
    with as_pdf(set_up(written(LANTERNS), seed=1)) as pdf:
        assert_says(pdf, "1. Put the yard (garden, 7 × 5″) at the exact centre.", "Lanterns 2")
        assert_says(pdf, "Exit (Raiders): within 1″ of the", "Deployment zone (Monks): within 3″")


MARKED = layout_of(
    regions=(
        Region(player=0, shape=Border("west", 9)),
        Region(player=2, name="<b>Camp", shape=Outline(((((20, 4), (30, 4), (25, 12.5)),),))),
    ),
    markers=(Marker((9, 30), "=Well", 3),),
)


@pytest.mark.parametrize("terrain_only", [False, True])
def test_regions_with_no_scenario_can_be_measured_out(terrain_only):
    with as_pdf(Document(MARKED), terrain_only=terrain_only) as pdf:
        assert_says(pdf, "(Red): within 9″ of the west edge", "<b>Camp (Green)", "→ 25 ↓ 12½")
        assert_says(pdf, "=Well radius 3″")
        assert "ofitsedge" not in text_of(pdf)


def test_terrain_only_drops_what_followed_the_choice_of_homes():
    layout = redacted(set_up("duel", seed=1), terrain_only=True).layout
    assert ([region.role for region in layout.regions], layout.markers) == (["clear"], ())


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_an_authors_longest_texts_flow_on_to_further_pages(paper):
    awards = tuple(Award(kind="other", points=1, text="word " * 75 + f"end{n}") for n in range(20))
    document = set_up(replace(built_in()["shrine"], scoring=awards), seed=1)
    with as_pdf(document, paper=paper) as pdf:
        assert_says(pdf, "end0", "end19")
        assert all(char["bottom"] < page.height for page in pdf.pages for char in page.chars)


def test_a_report_has_a_column_for_each_of_four_sides():
    forces = tuple(Force(awards={0: turns}) for turns in (1, 4, 2, 3))
    document = replace(
        set_up("shrine", seed=1), battle=Battle(period="over", turn=10, forces=forces)
    )
    with as_pdf(document, form="report") as pdf:
        assert_says(
            pdf, "Blue (Dragon) wins with 8", "have 6, 4 and 2", "Tiger", "Held: sacred ground × 3"
        )


def test_terrain_only_leaves_a_later_count_as_dice():
    steps = 'put="terrain"', 'put="homes"', 'put="marker", id="loot", count="d6+1"'
    with as_pdf(set_up(with_steps(*steps), seed=1), terrain_only=True) as pdf:
        assert_says(pdf, "Put d6+1 “loot” markers")


def test_terrain_only_keeps_the_homes_that_pieces_were_placed_by():
    house = 'put="piece", kind="house", by="each", within={home=5}'
    scenario = with_steps(
        'put="homes", from=["edges","corners"]', house, 'put="zone", within={home=4}'
    )
    document = set_up(scenario, seed=1)
    assert redacted(document, terrain_only=True).layout.regions == document.layout.regions
    with as_pdf(document, terrain_only=True) as pdf:
        assert "higherdiechooses" not in text_of(pdf)


def test_a_run_is_given_by_its_start_and_its_sections_in_order():
    road = owned_block("Road", 6, 2, "road", quantity=3)
    laid = [road.as_piece(1).shifted(3, 10)]
    for number, owned in ((2, road.shaped("bend", 6, 2, 45)), (3, road)):
        piece = owned.as_piece(number)
        laid.append(joined_to(piece, ends_of(piece)[0], ends_of(laid[-1])[1]))
    document = Document(layout_of(*laid))
    assert [len(each.points) for each in measure_pieces(document, "in")] == [2, 0, 0]
    with as_pdf(document, templates=True) as pdf:
        assert_says(pdf, "starts a run", "→ 0 ↓ 10", "joins 1; bends right", "joins 2")
