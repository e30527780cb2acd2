"""The quick-build sheet, the handout, the phone's picture, mats, full size and virtual tables."""

import base64
import json

import numpy as np
import pytest
import shapely
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QImage

from skirmish_gui.export import ExportOptions, export, picture
from skirmish_gui.export.map.quick_entries import quick_entries
from skirmish_gui.export.options import PAPER_MM
from skirmish_gui.model.basics.resources import resource
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.storage.terrain_list import read_terrain_list
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.words.faults import explain
from tests.builders import (
    block,
    composed,
    game_options,
    layout_of,
    markers_at,
    refusal_of,
    set_up,
    standard_zones,
)
from tests.export.rebuilding import errors, readings
from tests.export.samples import (
    TABLES,
    as_pdf,
    assert_says,
    assert_tidy,
    crowded,
    drawn,
    game,
    has_box,
    squeezed,
    text_of,
)


def place(kind, seed=5, density="usual", **options):
    request = game_options("capture", seed=seed, **options)
    return composed(request, PlaceChoice(kind, density)).document


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


@pytest.mark.parametrize("kind", [*PLACE_KINDS, "book"])
def test_the_quick_sheet_takes_about_half_the_readings_and_builds_to_about_an_inch(kind):
    document = game(2) if kind == "book" else place(kind)
    quick, exact = readings(document)
    assert quick <= exact * 0.62  # a wall's corners and a tree's centre are on both
    assert max(errors(document)) < 1.6
    assert max(errors(document, "cm")) < 1.6


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_thirty_pieces_fit_one_page_with_every_figure(paper):
    towns = (place("town", seed=seed, density="dense") for seed in range(40))
    document = next(each for each in towns if len(each.layout.pieces) in (30, 31))
    with as_pdf(document, form="quick", paper=paper) as pdf:
        (page,) = pdf.pages
        assert_tidy(pdf)
        for entry in quick_entries(document, "in"):
            assert_says(pdf, "".join(entry.measured.points[0].figures))
        assert min(char["size"] for char in page.chars) > 5.8


def test_a_run_of_sections_is_one_entry():
    shelf = read_terrain_list(resource("examples", "sectional-shelf.csv")).pieces
    document = place("village", seed=3, collection=shelf)
    entries = list(quick_entries(document, "in"))
    assert sorted(piece.id for entry in entries for piece in entry.pieces) == sorted(
        document.layout.by_id
    )
    assert max(len(entry.pieces) for entry in entries) >= 3
    assert max(errors(document)) < 1.6


@pytest.mark.parametrize("form", ["quick", "handout"])
@pytest.mark.parametrize("paper", PAPER_MM)
def test_they_are_tidy_on_any_paper_for_any_table(form, paper, wordier):
    for document in (set_up("shrine", seed=1, table=None), Document(layout_of()), crowded(45)):
        with as_pdf(document, form=form, paper=paper, line_art=True) as pdf:
            assert_tidy(pdf)
            assert form == "quick" or len(pdf.pages) == 1


@pytest.mark.parametrize("form", ["quick", "handout"])
def test_leaving_the_dice_for_the_night_gives_none_away(form):
    def printed(weather, length):
        dice = game().game.dice | {"weather": weather, "length": length}
        document = replace(game(), game=replace(game().game, dice=dice))
        with as_pdf(document, form=form, terrain_only=True, line_art=True) as pdf:
            return text_of(pdf)

    assert printed((5, 3), (1,)) == printed((2,), (6,))


@pytest.mark.parametrize("scenario", built_in())
def test_the_handout_is_one_page_with_what_a_newcomer_asks(scenario):
    document = set_up(scenario, seed=2, table=None)
    with as_pdf(document, form="handout", line_art=True) as pdf:
        assert len(pdf.pages) == 1
        assert_says(pdf, "Where you start", "How to score", "When it ends", "Weather and light")
        listed = {text_of(pdf).count(squeezed(task_text(task))) for task in Task}
        assert listed == {int(document.game.scenario.secret_tasks)}


def test_slips_hold_every_task_for_each_side():
    with as_pdf(game(), form="handout", slips=True, line_art=True) as pdf:
        slips = squeezed("".join(char["text"] for char in pdf.pages[-1].chars))
        assert [slips.count(squeezed(task_text(task))) for task in Task] == [2] * 6


def test_a_mat_is_exactly_the_table_and_each_marking_can_be_left_out(tmp_path):
    marked = {"regions": standard_zones("edges", 2, first="north"), "markers": markers_at((30, 12))}
    document = Document(layout_of(block(1, (10, 12)), width=48, depth=24, **marked))
    options = ExportOptions(form="mat", pixels_an_inch=20)
    export([document], tmp_path / "mat.png", options)
    assert (tmp_path / "mat.png").read_bytes()[25] == 2  # RGB, with no alpha
    whole = pixels_of(QImage(tmp_path / "mat.png"))
    assert whole.shape[:2] == (480, 960)
    assert whole[200, 0, :3].min() > 150  # ground, and no frame
    for left_out, (x, y) in {"zones": (200, 10), "markers": (600, 240), "grid": (120, 150)}.items():
        without = pixels_of(picture(document, replace(options, **{left_out: False})))
        assert (without[y, x] != whole[y, x]).any()
        assert (without[225:235, 190:210] == whole[225:235, 190:210]).all()
    too_fine = replace(options, pixels_an_inch=900)
    assert "at most 322 pixels an inch" in explain(refusal_of(picture, document, too_fine))


def test_a_mat_of_six_feet_by_four_is_written_for_a_print_shop(tmp_path):
    document, path = Document(layout_of(block(1, (9, 9)), width=72, depth=48)), tmp_path / "a.jpg"
    export([document], path, ExportOptions(form="mat", pixels_an_inch=150))
    with Image.open(path) as mat:
        assert (mat.size, mat.info["dpi"]) == ((10_800, 7_200), pytest.approx((150, 150), 0.01))


def test_full_size_covers_the_table_with_true_outlines():
    with as_pdf(
        Document(layout_of(block(1, (3, 3)), width=24, depth=18)), form="full-size", line_art=True
    ) as pdf:
        assert len(pdf.pages) == 8
        assert any(
            has_box(page, *size) for page in pdf.pages for size in ((101.6, 76.2), (76.2, 101.6))
        )
        assert_says(pdf, "part 8 of 8", "House")


@pytest.mark.parametrize("side", [36, 90 / 2.54])
def test_a_virtual_table_has_closed_walls_and_a_picture_of_exactly_the_map(tmp_path, side):
    yard = drawn(3, "wall", [(20, 20), (30, 20), (30, 30), (20, 30), (20, 20)], 0.5)
    layout = layout_of(
        block(1, (9, 9), angle=30), block(2, (9, 25), kind="wood"), yard, width=side, depth=32
    )
    export([Document(layout)], path := tmp_path / "a.dd2vtt", ExportOptions(form="vtt"))
    fields = json.loads(path.read_bytes())
    resolution, image = fields["resolution"], QImage.fromData(base64.b64decode(fields["image"]))
    pixels, size = resolution["pixels_per_grid"], resolution["map_size"]
    assert (fields["format"], resolution["map_origin"], pixels) == (0.3, {"x": 0, "y": 0}, 100)
    assert (size["x"], size["y"]) == pytest.approx((side, 32), abs=0.01)
    assert (image.width(), image.height()) == (round(size["x"] * pixels), size["y"] * pixels)
    assert fields["portals"] == fields["lights"] == []
    (wood,) = fields["objects_line_of_sight"]
    assert wood[0] == wood[-1]
    assert shapely.Polygon([(at["x"], at["y"]) for at in wood]).equals(layout.pieces[1].polygon)
    rings = [[(at["x"], at["y"]) for at in ring] for ring in fields["line_of_sight"]]
    assert [ring[0] == ring[-1] for ring in rings] == [True] * 3
    assert shapely.Polygon(rings[0]).hausdorff_distance(layout.pieces[0].polygon) < 0.001


def test_a_streams_number_is_not_on_its_bridge():
    stream, bridge = drawn(1, "stream", [(0, 18), (36, 18)]), block(2, (18, 18), 4, 4, "bridge")
    with as_pdf(Document(layout_of(stream, bridge)), line_art=True) as pdf:
        white = [c for c in pdf.pages[0].chars if c["non_stroking_color"] == (1, 1, 1)]
    first, second = white[:2]
    assert (first["text"], second["text"]) == ("1", "2")
    assert abs(first["x0"] - second["x0"]) > 40


@pytest.mark.parametrize("form", ["sheet", "quick"])
def test_a_sheet_of_the_largest_usual_table_stays_small(tmp_path, form):
    wilds = place("wilds", 7, table=TABLES["72x48"])
    export([wilds], tmp_path / "a.pdf", ExportOptions(form=form))
    assert (tmp_path / "a.pdf").stat().st_size < 500_000


def test_a_crowded_sheet_stays_small(tmp_path):
    export([crowded(300)], tmp_path / "a.pdf", ExportOptions())
    assert (tmp_path / "a.pdf").stat().st_size < 1_500_000


@pytest.mark.parametrize("scenario", built_in())
@pytest.mark.parametrize("terrain_only", [False, True])
def test_a_table_with_no_scenario_has_a_handout_that_guesses_none(scenario, terrain_only):
    free = Document(set_up(scenario, seed=2, table=None).layout)
    with as_pdf(free, form="handout", line_art=True, terrain_only=terrain_only) as pdf:
        assert_says(pdf, "Where you start")
        assert_says(pdf, "This table has no scenario")
        assert "worth" not in text_of(pdf)
