"""A club night's tables, and a scenario's own pieces, from one shelf."""

from collections import Counter

import pytest
from msgspec.structs import replace

from skirmish_gui.cli import main
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import AREAS
from skirmish_gui.model.terrain.typical import TYPICAL_SETS
from skirmish_gui.night_making import make_tables
from skirmish_gui.opening import read_work
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.storage import Saved
from skirmish_gui.storage.layout_file import decode, encode
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.table_making import make_table
from tests.builders import game_options, owned_block, typical_shelf
from tests.places.checks import cover, faults_of, ground
from tests.places.shelves import made_up_shelf
from tests.places.test_compose import said

CUPBOARD = tuple(line for each in TYPICAL_SETS.values() for line in each.owned())


def night(shelf, count, terrain=None, scenario="skirmish", side=36, in_use=(), **options):
    request = game_options(scenario, table=Table(side, side), collection=shelf, **options)
    request = replace(request, terrain=terrain or AnyPlace())
    return make_tables([replace(request, seed=seed) for seed in range(count)], in_use=in_use)


def overdrawn(shelf, *made):
    used = Counter(p.owned for each in made for p in each.document.layout.pieces if p.owned)
    return used - Counter({owned.name: owned.quantity for owned in shelf})


@pytest.mark.parametrize("seed", range(12))
def test_the_barest_table_has_three_fifths_of_the_fullests_cover(seed):
    shelf = made_up_shelf(2000 + seed)
    made = night(shelf, 2 + seed % 3, side=(24, 36)[seed % 2])
    covers = [cover(each.document.layout) for each in made]
    assert min(covers) >= 0.6 * max(covers)
    assert not overdrawn(shelf, *made)
    assert not [fault for each in made for fault in audit(each.document)]


def test_the_places_are_chosen_so_that_each_has_its_essentials():
    made = night(CUPBOARD, 4, side=24)
    assert len({each.document.layout.place.kind for each in made}) == 4
    assert not any(each.lacks for each in made)
    assert not [fault for each in made for fault in faults_of(each.document.layout, 1.0)]


def test_a_table_is_not_told_that_it_owns_none_of_what_is_on_the_next():
    first, second = night(CUPBOARD, 2, PlaceChoice("crossing"))
    assert not first.lacks
    assert said(second.lacks).startswith("The other tables leave too little.")
    (alone,) = night(TYPICAL_SETS["village"].owned(), 1, PlaceChoice("crossing"))
    assert said(alone.lacks).startswith("Your terrain lacks")


def test_too_few_houses_are_shared_evenly_among_villages():
    made = night((owned_block("Hut", 4, 3, quantity=6),), 3, PlaceChoice("village"))
    assert [len(each.document.layout.pieces) for each in made] == [2, 2, 2]


def test_more_tables_take_only_what_the_others_leave():
    (first,) = night(CUPBOARD, 1)
    more = night(CUPBOARD, 2, in_use=first.document.layout.pieces)
    assert not overdrawn(CUPBOARD, first, *more)


def test_any_place_is_one_that_the_shelf_can_make():
    shelf = TYPICAL_SETS["village"].owned()
    request = game_options(collection=shelf, terrain=AnyPlace())
    kinds = {
        make_table(replace(request, seed=seed)).document.layout.place.kind for seed in range(6)
    }
    assert kinds == {"village", "shrine"}
    drawn = (make_table(replace(request, collection=None, seed=seed)) for seed in range(6))
    assert [each.document.layout.place.kind for each in drawn] == list(PLACE_KINDS)


@pytest.mark.parametrize(
    "scenario", [k for k, v in built_in().items() if v.steps_that_put("piece")]
)
@pytest.mark.parametrize("terrain", ["book", AnyPlace()])
def test_a_scenarios_own_pieces_come_from_the_shelf(scenario, terrain):
    for seed in range(3):
        request = game_options(scenario, seed=seed, collection=typical_shelf(), terrain=terrain)
        made = make_table(request)
        assert all(piece.owned for piece in made.document.layout.pieces)
        assert not overdrawn(typical_shelf(), made) and list(audit(made.document)) == []
        assert decode(encode(Saved(made.document))).document == made.document


def test_players_put_owned_pieces_in_a_set_up_by_turns():
    request = game_options("defence", seed=2, collection=typical_shelf(), set_up="by turns")
    start = make_table(request).document
    assert not start.layout.pieces
    done = finish(start)
    assert all(piece.owned for piece in done.layout.pieces) and list(audit(done)) == []


def test_an_owned_river_gives_each_side_its_own_bank():
    shelf = (owned_block("Reach", 11.7, 4, "river", quantity=3), *TYPICAL_SETS["village"].owned())
    made = make_table(game_options("crossing", seed=1, collection=shelf, terrain=AnyPlace()))
    layout = made.document.layout
    assert not ground(layout, "river").intersects(layout.table.polygon.exterior)
    assert not layout.zones[0].intersects(layout.zones[1])
    assert said(made.lacks) == "Your terrain lacks: 1 × bridge (6″), 1 × ford (6″)."


@pytest.mark.parametrize("kind", PLACE_KINDS)
@pytest.mark.parametrize("shelf", [(), (owned_block("Hut", 4, 3, quantity=2),), made_up_shelf(3)])
def test_paper_makes_a_place_whole_after_what_is_owned(kind, shelf):
    request = game_options(seed=4, collection=shelf, terrain=PlaceChoice(kind), top_up=True)
    made = make_table(request)
    pieces = made.document.layout.pieces
    assert not made.lacks and cover(made.document.layout) > 0.22
    assert all(piece.paper == (piece.owned is None) for piece in pieces)
    assert not overdrawn(shelf, made) and list(audit(made.document)) == []
    assert list(faults_of(made.document.layout, 1.0)) == []
    if any(piece.paper and piece.kind in ("house", "farmhouse") for piece in pieces):
        owned = sum(each.quantity for each in shelf if each.kind in ("house", "farmhouse"))
        assert sum(p.kind in ("house", "farmhouse") and not p.paper for p in pieces) == owned


def test_a_shelf_that_makes_the_place_gets_no_paper():
    for seed, kind in enumerate(PLACE_KINDS):
        options = {"collection": typical_shelf(), "terrain": PlaceChoice(kind), "top_up": True}
        layout = make_table(game_options(seed=seed, **options)).document.layout
        assert not any(piece.paper for piece in layout.pieces)


def test_paper_makes_up_the_books_number_of_pieces():
    shelf = (owned_block("Hut", 4, 3, quantity=2, areas=AREAS),)
    document = make_table(game_options(seed=1, collection=shelf, top_up=True)).document
    assert Counter(piece.paper for piece in document.layout.pieces)[False] == 2
    assert len(document.layout.pieces) > 2 and list(audit(document)) == []


def test_the_terminal_writes_a_club_night(tmp_path, capsys):
    shelf, night_file = tmp_path / "shelf.csv", tmp_path / "night.skirmish"
    shelf.write_text("name,kind,length,width,quantity\nHut,house,4,3,6\nWood,wood,7,5,6\n")
    options = ["generate", "--night", "3", "--place", "any", "--seed", "1", "-o", str(night_file)]
    assert main([*options, "--collection", str(shelf)]) == 0
    evening, _ = read_work(night_file)
    assert len(evening.tables) == 3 and len(evening.shelf) == 2
    assert sum(len(each.layout.pieces) for each in evening.documents) == 12
    assert main([*options, "--force", "--top-up"]) == 2
    assert "--collection" in capsys.readouterr().err
