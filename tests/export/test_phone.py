"""The tall picture and the pages for a phone."""

import re

import numpy as np
import pdfplumber
import pytest
from PySide6.QtGui import QImage, QPainter

from skirmish_gui.export import ExportOptions, export, lay_out_pages, picture
from skirmish_gui.export.map.quick_entries import quick_entries
from skirmish_gui.model.document import Document
from tests.builders import block, layout_of, markers_at
from tests.export.samples import (
    MM,
    TABLES,
    as_pdf,
    assert_says,
    crowded,
    drawn,
    game,
    lines_of,
    squeezed,
)
from tests.export.test_table_forms import pixels_of, place

PAGES = {"form": "phone", "phone_pages": True}


def test_a_picture_is_one_tall_one_whatever_was_asked():
    image = picture(place("village"), ExportOptions(**PAGES))
    assert image.width() == 1080 < image.height() / 2


@pytest.mark.parametrize("seat", ["south", "east"])
def test_a_pdf_has_the_table_what_to_fetch_and_then_every_piece_in_order(tmp_path, seat):
    document = place("town", table=TABLES["72x48"])
    entries = list(quick_entries(document, "in", seat))
    export([document], tmp_path / "a.pdf", ExportOptions(form="phone", seat=seat))
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        assert {(round(p.width / MM), round(p.height / MM)) for p in pdf.pages} == {(108, 208)}
        pages = [
            (lines_of(page), squeezed("".join(c["text"] for c in page.chars))) for page in pdf.pages
        ]
    heads = [re.match(r"(\d+)(?:–(\d+))? of", lines[0]) for lines, _ in pages]
    first_step = heads.index(next(filter(None, heads)))
    assert any("FETCH" in text for _, text in pages[:first_step])
    listed = []
    for head, (_, text) in zip(heads, pages, strict=True):
        if head:
            numbers = range(int(head[1]), int(head[2] or head[1]) + 1)
            own = [entry for entry in entries if entry.measured.number in numbers]
            assert 1 <= len(own) <= 4
            assert all(squeezed("".join(entry.figures[0])) in text for entry in own)
            listed += numbers
    assert listed == list(range(1, len(document.layout.pieces) + 1))


def glow_across(page):
    """How far across the page, from 0 to 1, each pixel of the glow lies."""
    image = QImage(432, 832, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        page.paint(painter, 4)
    return np.nonzero((pixels_of(image) == (0xFF, 0xC7, 0x2E, 0xFF)).all(axis=2))[1] / 432


def test_a_page_lights_only_its_own_pieces():
    western = [block(n, (5, 7 * n), kind="field") for n in range(1, 5)]
    document = Document(layout_of(*western, block(5, (30, 18)), markers=markers_at((18, 9))))
    _, fields, house, marker = map(glow_across, lay_out_pages([document], ExportOptions(**PAGES)))
    assert fields.max() < 0.4 < marker.min() < marker.max() < 0.65 < house.min()


def test_a_page_grows_for_a_very_long_entry_and_an_empty_table_has_one_page():
    fence = drawn(1, "fence", [(n % 2 * 9 + n % 7 + 2, n / 2 + 1) for n in range(66)], 0.2)
    with as_pdf(Document(layout_of(fence)), **PAGES) as pdf:
        assert pdf.pages[-1].height > 208 * MM
        assert all(char["bottom"] < page.height for page in pdf.pages for char in page.chars)
    assert len(lay_out_pages([Document(layout_of())], ExportOptions(**PAGES))) == 1


@pytest.mark.usefixtures("wordier")
@pytest.mark.parametrize("view", ["plan", "diorama"])
def test_the_rules_and_notes_follow_and_nothing_leaves_its_page(view):
    with as_pdf(game(), crowded(9), view=view, **PAGES) as pdf:
        assert_says(pdf, "The goal".upper(), "The ford is knee-deep")
        for page in pdf.pages:
            assert all(
                0 < c["x0"] < c["x1"] < page.width and c["bottom"] < page.height for c in page.chars
            )
