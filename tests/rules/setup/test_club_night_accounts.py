"""What a club night's tables take from its shelf, and each table's result."""

import pytest
from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.play.battle import Extra
from skirmish_gui.model.request import Origin
from skirmish_gui.rules.battle.battle_moves import CallTime
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.club_night import scores_of, shelf_left, stock_of
from tests.builders import advanced, amended, block, game_with, layout_of, mustering, owned_block

SHELF = owned_block("Hut", 4, quantity=2), owned_block("Barn", 6, quantity=3)


def table_of(*names, game=None):
    pieces = (block(number, owned=name) for number, name in enumerate(names, start=1))
    return EveningTable(Document(layout_of(*pieces), game))


def test_the_stock_says_which_tables_need_a_piece_and_how_many_are_lacking():
    evening = Evening(tables=(table_of("Hut", "Hut", None), table_of("Hut", "Mill")), shelf=SHELF)
    stock = {name: (s.owned, s.tables, s.short) for name, s in stock_of(evening).items()}
    assert stock == {"Barn": (3, {}, 0), "Hut": (2, {0: 2, 1: 1}, 1), "Mill": (0, {1: 1}, 1)}
    assert [line.quantity for line in shelf_left(evening, SHELF)] == [0, 3]


def test_with_no_shelf_of_its_own_an_evening_owns_the_most_that_a_game_remembers():
    shelves = [(owned_block("Hut", 4, quantity=count),) for count in (3, 1)]
    tables = (table_of("Hut", "Mill", game=game_with(shelf=shelf)) for shelf in shelves)
    stock = stock_of(Evening(tables=tuple(tables)))
    assert {name: (each.owned, each.needed) for name, each in stock.items()} == {"Hut": (3, 2)}


@pytest.mark.parametrize(("typed", "result"), [((), ()), ((3, None), ()), ((3, 0), (3, 0))])
def test_a_typed_result_needs_every_sides_score(typed, result):
    assert scores_of(replace(table_of(), typed_scores=typed)) == result


def test_a_battle_gives_the_result_once_it_is_over():
    fight = advanced(mustering(side="north-west", scenario="capture"), 3)
    fight = play(fight, amended(fight, 1, extras=(Extra(4, "Heads"),)))
    assert scores_of(EveningTable(fight, typed_scores=(1, 2))) == (1, 2)
    assert scores_of(EveningTable(play(fight, CallTime()), typed_scores=(1, 2))) == (0, 4)


def test_a_place_that_was_saved_alone_remembers_what_is_owned():
    place = replace(table_of("Hut", "Barn").document, origin=Origin(1, SHELF))
    stock = stock_of(Evening.of([place, place]))
    assert {name: (each.owned, each.needed) for name, each in stock.items()} == {
        "Barn": (3, 2),
        "Hut": (2, 2),
    }
