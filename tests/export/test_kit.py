"""The paper kit's contents, sheets and pages."""

import io
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pdfplumber
import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage, QPainter

from skirmish_gui.drawing.diorama import buildings, models
from skirmish_gui.export import ExportOptions, lay_out_pages
from skirmish_gui.export.kit import contents, sheets
from skirmish_gui.export.kit import models as paper_models
from skirmish_gui.export.kit.contents import items_of
from skirmish_gui.export.kit.pages import loose_kit_pages
from skirmish_gui.export.kit.sheet_count import sheets_to_print
from skirmish_gui.export.kit.sheets import make_kit
from skirmish_gui.export.map.measurements import piece_numbers
from skirmish_gui.export.options import PAPER_MM, PAPERS
from skirmish_gui.export.printing import pdf_bytes
from skirmish_gui.model.basics.progress import no_progress
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.text.words.faults import explain
from skirmish_gui.text.words.names import piece_name
from tests.builders import (
    amended,
    band_of,
    block,
    layout_of,
    markers_at,
    mustering,
    played,
    refusal_of,
)
from tests.export.folding import Folded
from tests.export.samples import as_pdf, assert_says, assert_tidy, drawn, has_box, squeezed, text_of
from tests.export.test_table_forms import pixels_of, place

KIT = ExportOptions(form="kit")
DOTS = 3  # to a millimetre


def hamlet(**fields):
    pieces = block(1, (8, 8)), drawn(2, "road", [(1, 15), (30, 15)]), block(3, (20, 8), kind="tree")
    return Document(layout_of(*pieces, **fields))


def labels_of(*documents, **options):
    return [str(item.label) for item in items_of(documents, replace(KIT, **options))]


def pixels(page):
    width, height = page.size_mm
    image = QImage(round(width * DOTS), round(height * DOTS), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        page.paint(painter, DOTS)
    return pixels_of(image)[..., :3]


@pytest.mark.parametrize(
    ("kind", "paper"), [("village", "a4"), ("manor", "a3"), ("shrine", "a5"), ("town", "letter")]
)
def test_nothing_overlaps_or_lies_in_the_margins(kind, paper):
    document = place(kind, table=Table(24, 24))
    options = replace(KIT, paper=paper, bands=True)
    kit = make_kit(items_of([document], options), paper)
    assert sum(map(len, kit.sheets)) == sum(map(len, kit.parts.values()))
    for sheet in kit.sheets:
        printed = [pose.shape(part.reach) for part, pose, _ in sheet]
        assert not any(one.intersects(other) for one, other in combinations(printed, 2))
    for page in lay_out_pages([document], options)[1:]:
        assert page.size_mm == PAPER_MM[paper]
        is_inked = pixels(page).min(axis=2) < 250
        is_inked[6 * DOTS : -6 * DOTS, 6 * DOTS : -6 * DOTS] = False
        assert not is_inked.any()


def test_a_village_is_packed_tightly():
    tables = (place("village", seed, table=Table(24, 24)) for seed in range(5))
    assert np.median([sheets_to_print([each], "a4") for each in tables]) <= 13


@pytest.mark.parametrize("kind", ["house", "farmhouse", "shrine"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_usual_house_takes_one_sheet_and_few_seams(kind, paper):
    kit = make_kit(items_of([Document(layout_of(block(1, (9, 9), 5, 3.3, kind)))], KIT), paper)
    (sheet,) = kit.sheets
    assert sum(len(part.edges) for part, _, _ in sheet) <= 6


def test_every_part_is_labelled_as_on_the_set_up_sheet():
    document = place("village", table=Table(24, 24))
    kit, text = make_kit(items_of([document], KIT), "a4"), text_of(as_pdf(document, form="kit"))
    parts = {item.label.number: len(parts) for item, parts in kit.parts.items()}
    for piece_id, number in piece_numbers(document.layout.pieces).items():
        label = squeezed(f"{number} {piece_name(document.layout.by_id[piece_id])}")
        assert text.count(label) > parts[str(number)] > 0  # A sheet's heading names it too.


def test_the_pdf_is_at_true_scale_and_its_first_page_tells_what_to_do():
    pdf = as_pdf(
        Document(layout_of(block(1, (9, 9), 5, 4, "field"), block(2, (20, 20)))), form="kit"
    )
    count = len(pdf.pages) - 1
    assert_says(pdf, f"{count} sheets of card, A4", "160 to 200 g/m²", "BUILDINGS", "FLAT GROUND")
    assert "BRIDGES" not in text_of(pdf)
    assert has_box(pdf.pages[0], 25.4, 25.4)
    assert any(has_box(page, 127, 101.6) or has_box(page, 101.6, 127) for page in pdf.pages[1:])


def colours_on_walls(document, heights, **options):
    """Fold the printed sheet, and read the commonest colour of its walls at each height."""
    (sheet,) = make_kit(items_of([document], KIT), "a4").sheets
    printed = pixels(lay_out_pages([document], replace(KIT, **options))[1])
    poses = {part: pose for part, pose, _ in sheet}
    found = {height: [] for height in heights}
    for cell in Folded(list(poses)).cells:
        if cell.is_seen and abs(cell.motion[2, 2]) < 0.01:
            low, high = cell.corners.min(axis=0), cell.corners.max(axis=0)
            for height in heights:
                points = np.linspace(low, high, 30)[1:-1] * (1, 1, 0) + (0, 0, height)
                spots = shapely.get_coordinates(cell.on_card(points)[0]) @ [1, 1j]
                spots = (poses[cell.part].points(spots) + 7 + 12j) * DOTS
                found[height] += printed[spots.imag.astype(int), spots.real.astype(int)].tolist()
    return [
        QColor(*np.median(found[height], axis=0).astype(int).tolist()).name() for height in heights
    ]


def test_a_folded_house_has_its_boards_at_the_foot_and_its_plaster_above():
    house = Document(layout_of(block(1, (9, 9))))
    assert colours_on_walls(house, [2, 42]) == ["#6b4a33", "#f6f0df"]
    assert colours_on_walls(house, [2, 42], line_art=True) == ["#ffffff", "#ffffff"]


def test_a_change_to_the_dioramas_model_shows_in_the_kit(monkeypatch):
    monkeypatch.setattr(buildings, "PLASTER", "#00ff00")
    try:
        house = Document(layout_of(block(1, (9, 9), art_seed=987)))
        assert colours_on_walls(house, [42]) == ["#00ff00"]
    finally:
        models._model.cache_clear()
        paper_models._parts.cache_clear()


def test_colour_runs_past_the_cut():
    document = Document(layout_of(block(1, (9, 9), kind="tree")))
    (((part, pose, _),),) = make_kit(items_of([document], KIT), "a4").sheets
    seen = shapely.union_all([face.shape for face in part.faces if face.panel.colour])
    beyond = shapely.get_coordinates(pose.shape(seen).buffer(0.55).segmentize(3)) + np.array(
        [7, 12]
    )
    x, y = (beyond * DOTS).astype(int).T
    assert (pixels(lay_out_pages([document], KIT)[1])[y, x].min(axis=1) < 240).all()


def test_line_art_has_no_colour_and_every_kind_prints():
    pieces = [block(n, (5, 5), kind=kind) for n, kind in enumerate(KINDS, start=1)]
    document = Document(layout_of(*pieces, markers=markers_at((3, 3), (9, 9))))
    pdf = as_pdf(document, form="kit", line_art=True, bands=True, paper="a3")
    for page in pdf.pages[1:]:
        drawn_things = page.curves + page.rects + page.lines + page.chars
        colours = {each["non_stroking_color"] for each in drawn_things}
        colours |= {each["stroking_color"] for each in drawn_things}
        assert all(len(set(np.ravel(colour))) <= 1 for colour in colours)


def test_the_marks_on_a_flat_join_meet():
    document = Document(layout_of(drawn(1, "river", [(1, 5), (15, 9), (30, 4)], width=3)))
    (parts,) = make_kit(items_of([document], KIT), "a4").parts.values()
    folded = Folded(parts)
    assert len(folded.joints) == len(parts) - 1 >= 2
    cells = {cell.part: cell for cell in folded.cells if cell.face}
    ticks = np.array(
        [
            cells[part].at((start + end) / 2)[0]
            for part in parts
            for start, end, _ in part.match_marks
        ]
    )
    is_together = np.linalg.norm(ticks[:, None] - ticks, axis=2) < 0.3
    assert is_together.sum(axis=1).tolist() == [2] * 4 * len(folded.joints)


def test_owned_pieces_flat_ground_and_any_piece_can_be_left_out():
    document = hamlet(markers=markers_at((3, 3)))
    assert labels_of(document) == ["1 Road", "2 House", "3 Tree", "Objective"]
    assert labels_of(document, flat_ground=False, markers=False) == ["2 House", "3 Tree"]
    assert labels_of(document, left_out=("2",)) == ["1 Road", "3 Tree", "Objective"]
    house, *others = document.layout.pieces
    owning = Document(layout_of(replace(house, owned="Inn"), *others))
    assert labels_of(owning) == ["1 Road", "3 Tree"]
    assert_says(as_pdf(owning, form="kit"), "Without the 1 piece that you own")


def test_bands_follow_their_rosters_and_a_side_without_one_gets_the_usual_band():
    document = played(table := mustering(), amended(table, 0, band=band_of(5, 0)))
    figures = [label for label in labels_of(document, bands=True) if ":" in label]
    assert figures[:3] == ["Red: Rank 5", "Red: Rank 0", "Blue: Rank 4"]
    assert len(figures) == 2 + 7
    for parts in make_kit(items_of([document], replace(KIT, bands=True)), "a5").parts.values():
        assert all(joint.gap < 0.3 for joint in Folded(parts).joints)


def test_a_club_nights_tables_share_their_sheets():
    tree = Document(layout_of(block(1, (9, 9), 2, 2, "tree")))
    pages = lay_out_pages(Evening.of([tree, tree], "Thursday"), KIT)
    pdf = pdfplumber.open(io.BytesIO(pdf_bytes(pages, "", no_progress)))
    assert_says(pdf, "Thursday", "1 sheet of card", "1.1 Tree", "2.1 Tree")
    assert labels_of(tree, hamlet(), left_out=("1.1", "2.3")) == ["2.1 Road", "2.2 House"]


def test_pieces_that_stand_on_no_table_have_a_kit_and_a_count():
    pieces = [replace(piece, id=0, owned="Mine") for piece in hamlet().layout.pieces]
    pages = loose_kit_pages(pieces, "Starter kit", ExportOptions())
    assert len(pages) == sheets_to_print([hamlet()], "a4") + 1
    assert_says(
        pdfplumber.open(io.BytesIO(pdf_bytes(pages, "", no_progress))),
        "Starter kit",
        "1 House",
        "2 Road",
    )


def refusal(*documents, **options):
    return explain(refusal_of(lay_out_pages, documents, replace(KIT, **options)))


def test_an_empty_kit_and_an_unknown_piece_are_refused():
    assert "would be empty" in refusal(hamlet(), left_out=("1", "2", "3"))
    assert "no piece 9 " in refusal(hamlet(), left_out=("9",))


def test_a_kit_past_the_limit_is_refused_before_any_part_is_made(monkeypatch):
    monkeypatch.setattr(contents, "parts_of_piece", lambda *_: pytest.fail("A part was made."))
    fields = (block(n, (18, 18), 30, 30, "field") for n in range(1, 40))
    assert "limit of 300 sheets" in refusal(Document(layout_of(*fields)))


def test_a_large_kit_is_judged_by_a_sample_of_its_pieces(monkeypatch):
    made, make = [], contents.parts_of_piece
    monkeypatch.setattr(contents, "parts_of_piece", lambda *args: made.append(1) or make(*args))
    houses = [block(n, (18, 18), 5, 4) for n in range(1, 401)]
    assert "limit of 300 sheets" in refusal(Document(layout_of(*houses)))
    assert len(made) < 40
    assert len(lay_out_pages([Document(layout_of(*houses[:120]))], KIT)) > 120


def test_a_small_kits_limit_is_exact(monkeypatch):
    count = len(lay_out_pages([hamlet()], KIT)) - 1
    monkeypatch.setattr(sheets, "MAX_SHEETS", count)
    assert len(lay_out_pages([hamlet()], KIT)) == count + 1
    monkeypatch.setattr(sheets, "MAX_SHEETS", count - 1)
    assert "limit" in refusal(hamlet())


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.usefixtures("wordier")
def test_the_fullest_first_page_fits_its_paper(paper):
    kinds = "house", "wall", "bridge", "tree", "hill", "field"
    pieces = [
        block(n, (9, 9), 7, 0.6 if kind == "wall" else 5, kind) for n, kind in enumerate(kinds, 1)
    ]
    layout = layout_of(*pieces, markers=markers_at((3, 3)), title="A very long name " * 9)
    page = as_pdf(Document(layout), form="kit", paper=paper).pages[0]
    assert_tidy(SimpleNamespace(pages=[page]))


@pytest.mark.parametrize("scale", [0.1, 4])
def test_counters_and_figures_are_made_at_any_scale(scale):
    layout = replace(layout_of(markers=markers_at((3, 3))), table=Table(36, 36, scale=scale))
    kit = make_kit(items_of([Document(layout)], replace(KIT, bands=True)), "a5")
    assert len(kit.parts) == 1 + 2 * 7
    assert all(len(Folded(parts).things) == 1 for parts in kit.parts.values())
