"""The starter kit is small, and makes many tables."""

import pytest

from skirmish_gui.export import ExportOptions
from skirmish_gui.export.kit.starter_kit import starter_kit_pages
from skirmish_gui.model.board.place import PLACE_KINDS, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.paper_entries import (
    STARTER_TABLE,
    starter_entries,
    starter_pieces,
    with_starter_kit,
)
from skirmish_gui.places.sharing import cover_of
from skirmish_gui.table_making import make_table
from tests.builders import game_options, typical_shelf


@pytest.mark.parametrize(("paper", "most"), [("a4", 16), ("letter", 17)])
def test_it_takes_few_sheets(paper, most):
    _, *sheets = starter_kit_pages(ExportOptions(form="kit", paper=paper))
    assert len(sheets) <= most


def test_what_is_printed_is_what_is_added():
    added = [each.outline for each in starter_entries() for _ in range(each.quantity)]
    assert [piece.outline for piece in starter_pieces()] == added


@pytest.mark.parametrize("kind", PLACE_KINDS)
def test_it_makes_whole_and_different_tables_of_every_place(kind):
    options = {"collection": starter_entries(), "table": Table(*STARTER_TABLE)}
    made = [
        make_table(game_options(seed=n, terrain=PlaceChoice(kind), **options)) for n in range(5)
    ]
    layouts = [each.document.layout for each in made]
    assert [each.lacks for each in made] == [()] * 5
    assert min(map(cover_of, layouts)) > 0.25
    assert len({frozenset(piece.position for piece in each.pieces) for each in layouts}) == 5


def test_it_is_added_once_in_any_language_and_beside_what_is_owned():
    shelf = with_starter_kit(typical_shelf(), "ru")
    assert shelf == typical_shelf() + starter_entries("ru")
    assert with_starter_kit(shelf, "en") == shelf
