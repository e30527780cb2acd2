"""What a sheet's map shows at each spot of the table, read back from the printed page."""

import numpy as np
import pytest
from msgspec.structs import replace

from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from tests.builders import block, game_with, layout_of, standard_zones
from tests.export.samples import as_pdf

WIDTH, DEPTH = 36, 30
PIXELS_PER_POINT = 3


class PrintedMap:
    """A page in line art, by the table's own inches."""

    def __init__(self, document, **options):
        with as_pdf(document, line_art=True, **options) as pdf:
            page = pdf.pages[0]
            shaped = (r for r in page.rects if abs(r["width"] / WIDTH - r["height"] / DEPTH) < 0.01)
            self.surface = max(shaped, key=lambda rect: rect["width"])
            self.page_width, self.chars = page.width, page.chars
            picture = page.to_image(resolution=72 * PIXELS_PER_POINT, antialias=True).original
        self.pixels = np.asarray(picture.convert("L"))
        self.inch = self.surface["width"] / WIDTH

    def _on_page(self, x, y):
        return self.surface["x0"] + x * self.inch, self.surface["top"] + y * self.inch

    def shade(self, x, y):
        """From 0 for white to 1 for black."""
        across, down = (int(each * PIXELS_PER_POINT) for each in self._on_page(x, y))
        return 1 - self.pixels[down, across] / 255

    def text(self, left, top, right, bottom):
        """What is written in this part of the table, from left to right and without spaces."""
        (left, top), (right, bottom) = self._on_page(left, top), self._on_page(right, bottom)
        inside = (c for c in self.chars if left < c["x0"] < right and top < c["top"] < bottom)
        return "".join(c["text"].strip() for c in sorted(inside, key=lambda c: c["x0"]))


@pytest.fixture(scope="module")
def sheet():
    layout = layout_of(
        block(1, (8, 9.5), 4, 3),
        block(2, (27, 20), 8, 6, "other"),
        markers=(Marker((9, 22)), Marker((24, 9), "Well")),
        regions=standard_zones("edges", 2, "north"),
    )
    table = Table(WIDTH, DEPTH, edge_names=("door", "stove", "window", "shelves"))
    game = replace(game_with(), players=("Aiko", "Boris"))
    return PrintedMap(Document(replace(layout, table=table), game))


def test_a_is_a_dot_and_b_is_a_ring_at_their_true_spots(sheet):
    assert sheet.shade(6, 8) > 0.9 and sheet.shade(5.88, 7.88) > 0.9
    assert sheet.shade(10, 11) < 0.1 and sheet.shade(10.12, 11.12) > 0.9


def test_an_arrowhead_marks_the_front_of_a_building_and_not_its_back(sheet):
    assert [round(sheet.shade(8, y)) for y in (11.25, 7.75)] == [1, 0]


def test_each_point_has_its_figures_beside_it_and_off_the_piece(sheet):
    near_a, near_b = sheet.text(0.5, 6, 7, 8.5), sheet.text(9, 10, 16, 12.5)
    assert (near_a[1:], near_b[1:]) == ("A→6↓8", "B→10↓11")
    assert near_a[0] == near_b[0] == sheet.text(6.2, 8.2, 9.8, 10.6) == sheet.text(7.5, 9, 8, 9.5)


def test_zones_and_markers_are_named_where_they_lie(sheet):
    assert "Aiko" in sheet.text(12, 0, 26, 3) and "Boris" in sheet.text(12, 27, 26, 29.9)
    assert "Objective" in sheet.text(9.5, 21, 15, 23) and "Well" in sheet.text(24.5, 8, 30, 10)


def test_each_edge_has_its_name_on_its_own_side(sheet):
    assert "door" in sheet.text(12, -3.5, 24, -1.9)
    below = [sheet.text(left, 30.5, left + 13, 33) for left in (-1.5, 11.5, 24.5)]
    for text, name in zip(below, ("shelves", "window", "stove"), strict=True):
        assert name in text


def test_the_quick_sheets_map_fills_the_page_and_has_a_line_every_six_inches_from_each_edge():
    quick = PrintedMap(Document(layout_of(width=WIDTH, depth=DEPTH)), form="quick")
    assert 0.6 < quick.surface["width"] / quick.page_width < 0.9
    columns = [x for x in range(1, WIDTH) if x != 18 and quick.shade(x, 26.5) > 0.1]
    rows = [y for y in range(1, DEPTH) if y != 15 and quick.shade(32.5, y) > 0.1]
    assert (columns, rows) == ([6, 12, 24, 30], [6, 12, 18, 24])


def test_a_piece_that_overhangs_is_drawn_up_to_the_tables_frame_and_no_farther():
    walls = block(1, (36, 6), 12, 3, "wall", angle=45), block(2, (6, 30), 12, 3, "wall", angle=90)
    printed = PrintedMap(Document(layout_of(*walls, width=WIDTH, depth=DEPTH)))

    def ink(x, y):
        around = np.linspace(-0.2, 0.2, 9)
        return max(printed.shade(x + dx, y + dy) for dx in around for dy in around)

    assert ink(33, 3) > 0.5 and ink(6, 29.7) > 0.5
    assert ink(33, 9) == ink(39, 9) == ink(7.5, 32.2) == 0


def test_a_map_too_crowded_for_figures_keeps_the_letters():
    huts = (block(n + 1, (4 + 7 * (n % 5), 4 + 7 * (n // 5)), 2, 1, "other") for n in range(20))
    on_the_map = PrintedMap(Document(layout_of(*huts, width=WIDTH, depth=DEPTH))).text(0, 0, 36, 30)
    assert [on_the_map.count(sign) for sign in "AB→←"] == [20, 20, 0, 0]
