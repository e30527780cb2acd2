"""Stand-ins, a shelf that runs short and letters that have no font are all said."""

import pytest
from msgspec.structs import replace

from skirmish_gui.export import ExportOptions, warnings
from skirmish_gui.export.forms import lay_out_pages
from skirmish_gui.export.options import PAPER_MM
from skirmish_gui.model.board.layout import Note
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Extra
from skirmish_gui.model.play.game import Substitution
from skirmish_gui.model.terrain.kinds import AREAS
from tests.builders import (
    block,
    game_options,
    game_with,
    layout_of,
    owned_block,
    tables_for_a_night,
)
from tests.export.samples import (
    LONG_NAME,
    TABLES,
    as_pdf,
    assert_says,
    fullest_game,
    game,
    lines_of,
    renamed,
    with_extras,
)

PLAIN = ExportOptions()
NO_FONT = "Ford\u0378"  # Unicode has no letter with this code, so no font has one


def with_stand_ins(document, *substitutions):
    return replace(document, game=replace(document.game, substitutions=substitutions))


def inns(used, owned):
    pieces = [block(n, (6 * n, 9), name="Inn", owned="Inn") for n in range(1, used + 1)]
    shelf = (owned_block("Inn", 4, 3, quantity=owned),)
    return Document(layout_of(*pieces), game_with(shelf=shelf))


def test_a_pack_that_needs_more_than_the_shelf_has_says_how_many():
    tables = inns(2, 3), inns(3, 3)
    assert warnings(tables, PLAIN) == [
        "Inn: the tables need 5, but the collection has only 3. It is on tables 1 and 2."
    ]
    with as_pdf(*tables, terrain_only=True, line_art=True) as pdf:
        lines = lines_of(pdf.pages[0])
    assert "2 tables · 5 pieces · 2 more than the collection has" in lines
    assert "5 × Inn 4 × 3″ 1 (×2), 2 (×3) 3 2" in lines


def test_a_club_night_that_fits_its_shelf_is_not_short_in_any_order():
    small = owned_block("Hut", 4, quantity=18, areas=AREAS)
    large = owned_block("Inn", 8, quantity=9, areas=AREAS)
    tables = tables_for_a_night(game_options(seed=1, collection=(small, large)), 3)
    assert warnings(tables, PLAIN) == warnings(tables[::-1], PLAIN) == []
    assert warnings([inns(1, 1), inns(2, 3)], PLAIN) == []


@pytest.mark.parametrize("terrain_only", [False, True])
def test_stand_ins_are_on_the_sheet_on_the_cover_and_among_the_warnings(terrain_only):
    asked = (Substitution(n, "large", ("wild",)) for n in (1, 3, 9))  # 9 was set aside
    table = inns(3, 9)
    table = with_stand_ins(
        replace(table, game=replace(table.game, dealt=table.layout.pieces)), *asked
    )
    note = "Table 2. 2 × Inn stands in: the collection has no more pieces that are large and wild."
    assert warnings([inns(1, 9), table], PLAIN) == [note]
    with as_pdf(inns(1, 9), table, terrain_only=terrain_only, line_art=True) as pdf:
        assert_says(pdf, note, "Stand-ins, with what the dice asked for: 1, 3 (large, wild).")


@pytest.mark.parametrize("paper", PAPER_MM)
def test_a_game_of_nothing_but_stand_ins_still_takes_one_page(paper, wordier):
    asked = [Substitution(n + 1, ("small", "large")[n % 2], AREAS[n % 3 :][:2]) for n in range(8)]
    for table in TABLES:
        document = with_stand_ins(renamed(fullest_game(table), LONG_NAME), *asked)
        for terrain_only in (False, True):
            options = ExportOptions(paper=paper, unit="cm", terrain_only=terrain_only)
            assert len(lay_out_pages([document], options)) == 1


def test_text_that_has_no_font_is_named_once():
    (warning,) = warnings([renamed(game(), NO_FONT)], PLAIN)
    assert warning.startswith("“Ford")
    assert "no installed font" in warning
    assert warnings([renamed(game(), "Чай\tà la\u200d 7¼″\ufe0f")], PLAIN) == []


def test_only_text_that_is_printed_is_warned_of():
    table = layout_of().table
    for layout in (
        layout_of(title=NO_FONT),
        layout_of(block(1, name=NO_FONT)),
        replace(layout_of(), table=replace(table, edge_names=("", NO_FONT, "", ""))),
    ):
        assert warnings([Document(layout)], PLAIN)
        assert not warnings([Document(layout)], ExportOptions(form="map-only"))
    noted = Document(layout_of(notes=(Note(NO_FONT, (9, 9)),)))
    assert warnings([noted], ExportOptions(form="map-only"))
    assert warnings([game(players=("", NO_FONT))], PLAIN)
    assert warnings([game(), game()], ExportOptions(title=NO_FONT))
    battle = with_extras(Extra(1, NO_FONT))
    assert warnings([battle], ExportOptions(form="report"))
    assert not warnings([battle], PLAIN)
