"""Wrapping, and names that read from right to left."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtGui import QTextLayout

from skirmish_gui.drawing.fonts import font
from skirmish_gui.export.typeset.fitting import best_fit
from skirmish_gui.export.typeset.text import TextStyle, width_of, wrap
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.document import Document
from skirmish_gui.text.words.names import compass_name, isolated, piece_name, player_name
from tests.builders import block, layout_of
from tests.export.samples import as_pdf, game, lines_of, renamed, squeezed

STYLE = TextStyle(3, "#000000")
NAMES = ["בית התה", "باب كبير", "Inn שלום", "שלום\u2069 \u202e"]


@given(st.text("ab W-щ¼\u00a0\U0001f130", max_size=80), st.floats(8, 60))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    lines = wrap(text, STYLE, width)
    assert squeezed("".join(lines)) == squeezed(text)
    assert all(width_of(line.rstrip(), STYLE) <= width + 0.3 for line in lines)


def test_lines_break_between_words_and_the_last_allowed_ends_in_an_ellipsis():
    text, width = "over the ford and far away", width_of("over the ford", STYLE) + 0.1
    assert (
        wrap(text, STYLE, width) == wrap(text, STYLE, width, 2) == ["over the ford", "and far away"]
    )
    (line,) = wrap(text, STYLE, width, 1)
    assert re.fullmatch("over the f?o?…", line)


@pytest.mark.parametrize("name", ["", "Inn", "Чайная à 茶屋", "a\u2069\u202e 12"])
def test_text_without_right_to_left_letters_is_untouched(name):
    assert isolated(name) == name


@pytest.mark.parametrize("name", NAMES)
def test_figures_keep_their_order_after_a_name_in_a_sentence(name):
    document = renamed(game(), name)
    layout = document.layout
    for shown in (
        piece_name(layout.pieces[0]),
        player_name(document.game, 0),
        compass_name("north", layout.table),
    ):
        sentence = f"{shown}: 4 × 3"
        laid = QTextLayout(sentence, font(20))
        laid.beginLayout()
        line = laid.createLine()
        laid.endLayout()
        lefts = [line.cursorToX(sentence.index(char))[0] for char in (name[1], "4", "3")]
        assert lefts == sorted(lefts)


@pytest.mark.parametrize("words", [1, 40])
@pytest.mark.parametrize("name", NAMES)
def test_figures_keep_their_order_on_the_sheet_however_a_name_wraps_or_is_cut(name, words):
    name = " ".join([name] * words)
    layout = layout_of(block(1, (9, 9), name=name), notes=(Note(name, (10, 12)),))
    layout = replace(layout, table=replace(layout.table, edge_names=(name,) * 4))
    with as_pdf(Document(layout), templates=True, line_art=True) as pdf:
        sheet, template = (squeezed("".join(lines_of(page))) for page in pdf.pages[:2])
    assert "→10↓12)" in sheet
    assert "1·" in template


def test_the_first_draft_that_fits_is_taken_or_else_the_nearest():
    drafts = iter([5, -1, -9])
    assert best_fit(drafts, misfit=float) == -1
    assert list(drafts) == [-9]
    assert best_fit(["aaa", "bb", "cc"], misfit=len) == "bb"
