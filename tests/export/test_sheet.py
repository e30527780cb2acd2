import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, export
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.options import PAPER_MM
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.document import Document
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup import autoplay, new_game
from tests.builders import block, game_on, game_options, layout_of
from tests.export.samples import (
    LONG_NAME,
    MM,
    TABLES,
    as_pdf,
    assert_says,
    assert_tidy,
    crowded,
    fullest_game,
    game,
    has_box,
    renamed,
    text_of,
)


@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("table", TABLES)
def test_any_standard_game_takes_one_page_even_in_a_wordier_language(table, paper, wordier):
    for scenario in ("skirmish", "capture"):
        document = fullest_game(table, scenario)
        for each in (document, renamed(document, LONG_NAME)):
            for terrain_only in (False, True):
                options = ExportOptions(paper=paper, unit="cm", terrain_only=terrain_only)
                (page,) = lay_out_pages([each], options)
                assert sorted(page.size_mm) == list(PAPER_MM[paper])


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("24x24", {"paper": "a5"}),
        ("36x30", {"paper": "letter", "terrain_only": True}),
        ("90x90cm", {"unit": "cm"}),
        ("72x48", {"paper": "a3"}),
        ("72x48", {"paper": "a5", "unit": "cm", "terrain_only": True}),
    ],
)
def test_no_text_covers_other_text_or_leaves_the_page(table, options, wordier):
    for document in (fullest_game(table), renamed(fullest_game(table, "capture"), LONG_NAME)):
        with as_pdf(document, line_art=True, **options) as pdf:
            assert_tidy(pdf)
            assert "щель" in text_of(pdf)


@pytest.mark.parametrize(
    ("table", "paper", "unit", "bar"),
    [
        ("36x36", "a4", "in", 50.8),
        ("90x90cm", "a5", "cm", 50),
        ("72x48", "a3", "in", 76.2),
        ("36x30", "letter", "cm", 50),
    ],
)
def test_the_map_and_the_check_bar_measure_what_the_sheet_says(table, paper, unit, bar):
    with as_pdf(game(5, table), paper=paper, unit=unit) as pdf:
        (page,) = pdf.pages
        scale = int(re.search(r"Scale 1:(\d+)", page.extract_text())[1])
        width, depth = (side * 25.4 / scale for side in (TABLES[table].width, TABLES[table].depth))
        assert sorted((page.width / MM, page.height / MM)) == pytest.approx(
            PAPER_MM[paper], abs=0.3
        )
        assert has_box(page, width, depth)
        assert has_box(page, bar)
        assert width > page.width / MM * 0.55
        assert not page.images


def test_the_sheet_briefs_the_players():
    with as_pdf(fullest_game(scenario="capture")) as pdf:
        assert_says(pdf, "Capture", "300 points a side", "Rain or snow", "arquebus", "Dusk")
        assert_says(pdf, "turn 3: 18″", "within 6″ of its corner", "deploys first", "No reserves")
        assert_says(pdf, "scores its Rank", "Objective", "GAME LENGTH", "AREA", "1A", "8B")


def test_the_pick_list_gives_each_piece_and_the_edges_by_their_names():
    layout = layout_of(block(1, (5, 5), name="Tea house", sight="clear"))
    table = replace(layout.table, edge_names=("window side", "", "", "door"))
    with as_pdf(Document(replace(layout, table=table))) as pdf:
        assert_says(pdf, "Tea house small, 4 × 3″ clear, impassable door, window side")


def test_a_terrain_only_sheet_has_the_dice_tables_and_depends_on_no_roll():
    document = fullest_game()
    dice = document.game.dice | {"weather": (1,), "time": (2,), "length": (1,), "sides": (1, 6)}
    other = Document(
        replace(document.layout, regions=()), replace(document.game, dice=dice, seed=77)
    )
    with as_pdf(document, terrain_only=True) as pdf, as_pdf(other, terrain_only=True) as twin:
        assert_says(
            pdf,
            "1–2 Fog: sight 12″",
            "5–6 Dawn",
            "homes are edges",
            "homes are corners",
            "enemy leader",
        )
        assert text_of(pdf) == text_of(twin)
        assert [c["pts"] for c in pdf.pages[0].curves] == [c["pts"] for c in twin.pages[0].curves]


def test_a_game_can_be_printed_at_every_step_without_its_seed_or_later_rolls():
    document = new_game.new_game(game_options(seed=424242))
    with as_pdf(document) as pdf:
        assert_says(pdf, "STILL TO BE PLACED")
    for _ in range(4):
        document = play(document, autoplay.next_move(document))
    with as_pdf(document) as pdf:
        assert not re.search("424242|deploysfirst", text_of(pdf))
    while move := autoplay.next_move(document):
        document = play(document, move)
        assert len(lay_out_pages([document], ExportOptions())) == 1


def test_a_ready_made_table_has_no_area_roll():
    document = autoplay.finish(game_on(game().layout, game_options(seed=3)))
    with as_pdf(document) as pdf:
        assert "WEATHER" in text_of(pdf)
        assert "AREA" not in text_of(pdf)


def test_line_art_has_only_black_and_white():
    with as_pdf(fullest_game(scenario="capture"), line_art=True) as pdf:
        page = pdf.pages[0]
        marks = page.chars + page.curves + page.rects + page.lines
        fills = {mark["non_stroking_color"] for mark in marks if mark.get("fill", True)}
        strokes = {mark["stroking_color"] for mark in marks if mark.get("stroke")}
    assert fills | strokes == {(0, 0, 0), (1, 1, 1)}


def test_a_crowded_layout_flows_to_more_pages_and_loses_nothing():
    with as_pdf(crowded(60), line_art=True) as pdf:
        assert len(pdf.pages) > 1
        assert_tidy(pdf)
        assert_says(pdf, "The ford is knee-deep (west, north", "Objective", "Page 2 of")
        listed = "\n".join(page.extract_text() for page in pdf.pages[1:])
    assert re.findall(r"^(\d+) [A-Z]", listed, re.MULTILINE) == [str(n) for n in range(1, 61)]


def test_500_pieces_in_a_heap_are_all_numbered_on_a_map_and_listed(tmp_path):
    heap = [block(n, (18, 18), 1, 1, kind="other") for n in range(1, 501)]
    export([Document(layout_of(*heap))], tmp_path / "a.svg", ExportOptions(line_art=True))
    texts = ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")
    badges = Counter(node.text for node in texts if node.get("fill") == "#ffffff")
    assert badges == {str(n): 2 for n in range(1, 501)}


@pytest.mark.parametrize(("width", "depth"), [(240, 18), (18, 240), (240, 240), (18, 18)])
def test_odd_tables_stray_pieces_and_long_notes_keep_to_the_page(width, depth):
    pieces = block(1, (-30, 900)), block(2, (0, 0), 300, 2), block(3, (9, 9), name="W" * 5000)
    notes = (Note("word " * 1500 + "finis", (9, 9)),)
    layout = layout_of(*pieces, width=width, depth=depth, notes=notes)
    with as_pdf(Document(layout), paper="a5", line_art=True) as pdf:
        assert_tidy(pdf)
        assert_says(pdf, "finis", "blocking, impassable off the table")


def test_an_empty_table_prints():
    with as_pdf(Document(layout_of())) as pdf:
        assert_says(pdf, "Table", "Scale 1:")
