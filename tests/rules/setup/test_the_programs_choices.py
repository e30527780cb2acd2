"""What the program deals, offers in exchange and places, when the choice is left to it."""

import pytest
import shapely

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, Nudge, PlacePiece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish, next_move
from skirmish_gui.rules.setup.dealing import deal, deal_faults, replacements
from skirmish_gui.rules.setup.new_game import Redeal, SetHouseRules
from skirmish_gui.rules.setup.position_search import off_quarter_lines
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.rules.setup.turns import exchange_or_set_aside
from tests.builders import (
    begun,
    block,
    game_with,
    layout_of,
    owned_block,
    played,
    set_up,
    with_steps,
)


@pytest.mark.parametrize(
    ("houses", "woods", "taken"),
    [((4, 4, 4), (3, 2, 6, 2.5), 6), ((4, 4, 9), (12, 6.5, 10, 7), 6.5)],
    ids=["for a large piece", "for a small piece"],
)
def test_a_stand_in_is_the_closest_in_size(houses, woods, taken):
    """The game is urban, with one large piece and three small ones."""
    shelf = [owned_block(f"House {index}", length) for index, length in enumerate(houses)]
    shelf += [owned_block(f"Wood {length}", length, kind="wood") for length in woods]
    for seed in range(5):
        game = deal(game_with(block(1), shelf=tuple(shelf), seed=seed), layout_of())
        assert [p.footprint.length for p in game.dealt if p.kind == "wood"] == [taken]


def test_even_two_pieces_of_a_mixed_table_come_from_both_areas():
    scenario = with_steps('put="terrain", count=2')
    game = game_with(block(1, length=9), block(2), scenario=scenario, area=(6, 1, 4))
    assert [fault.cause for fault in deal_faults(game, HouseRules())] == [Rule.AREA_MISSING]


def test_a_piece_changed_for_another_of_the_shelf_takes_its_place_in_the_pool():
    anywhere = "urban", "rural", "wild"
    shelf = tuple(owned_block(name, 2, 1, areas=anywhere) for name in ("Hut", "Shed"))
    scenario = with_steps('put="terrain", count=1')
    document = begun(scenario, table=Table(18, 18, scale=0.5), collection=shelf)
    (old,) = document.game.dealt
    (new,) = play(document, Redeal(old.id, "house")).game.dealt
    assert (new.id, new.step, new.scale) == (old.id, 0, 0.5)
    assert new.owned != old.owned


def test_an_exchange_offers_the_same_kind_first_then_the_same_area_and_only_smaller_pieces():
    wall = owned_block("Wall", 11, kind="wall")
    shelf = (
        owned_block("Copse", 5, kind="wood"),
        owned_block("Hut", 4),
        owned_block("Twin", 11, kind="wall"),
        owned_block("Stub", 6, kind="wall"),
        wall,
    )
    game = game_with(wall.as_piece(1, 0, 0.5), shelf=shelf)
    offered = replacements(Document(layout_of(), game), game.dealt[0])
    assert [piece.owned for piece in offered] == ["Stub", "Hut", "Copse"]
    assert {(piece.id, piece.step, piece.scale) for piece in offered} == {(2, 0, 0.5)}


def test_when_nothing_on_offer_fits_the_exchange_is_for_the_shortest():
    shelf = tuple(owned_block(str(length), length, 9) for length in (11, 9.5, 10, 12))
    game = game_with(block(1, length=12, width=12), shelf=shelf)
    document = play(Document(layout_of(width=8, depth=8), game), EndTurn(0))
    assert exchange_or_set_aside(document, game.dealt[0]).replacement.owned == "9.5"


def test_the_program_gets_past_pieces_that_fit_nowhere():
    game = game_with(block(1, length=12, width=12), scenario=with_steps('put="terrain", count=1'))
    (piece,) = finish(Document(layout_of(width=8, depth=8), game)).layout.pieces
    assert (piece.id, piece.kind, piece.size, piece.step) == (2, "house", "small", 0)


def test_large_pieces_go_down_first_and_walls_after_their_houses():
    pool = block(1, length=12, width=2, kind="wall"), block(2), block(3, length=8)
    moves = finish(Document(layout_of(), game_with(*pool))).game.moves
    assert [move.piece for move in moves if isinstance(move, PlacePiece)] == [3, 2, 1]


def test_the_program_uses_its_nudges():
    games = [set_up("skirmish", seed=seed).game for seed in range(3)]
    assert any(isinstance(move, Nudge) for game in games for move in game.moves)


@pytest.mark.parametrize(
    ("at", "moved_to"), [((18, 9), (18.25, 9)), ((9, 18), (9, 18.25)), ((17.9, 9), (17.9, 9))]
)
def test_the_program_steps_off_a_quarter_line_where_nobody_could_measure_it(at, moved_to):
    assert off_quarter_lines(Table(36, 36), block(1, at)).centroid == pytest.approx(moved_to)


@pytest.mark.parametrize(
    ("later", "gap"),
    [
        ('put="marker", within={centre=0}, beyond={land=5}', 5),
        ('put="clear", within={centre=5}', 5),
    ],
)
def test_terrain_leaves_the_ground_that_a_later_step_needs(later, gap):
    for seed in range(4):
        layout = set_up(with_steps('put="terrain", id="land", count=6', later), seed=seed).layout
        assert len(layout.pieces) == 6
        assert min(p.polygon.distance(shapely.Point(18, 18)) for p in layout.pieces) > gap - 0.01


def test_markers_that_only_just_fit_are_all_put_by_their_own_sides_in_their_own_halves():
    step = 'put="marker", id="m", by="each", count=3, within={"own half"=0}, beyond={m=21}'
    document = set_up(with_steps('put="homes"', step), seed=1)
    homes, layout = stage_of(document.game).homes, document.layout
    assert sorted(marker.player for marker in layout.markers) == [0, 0, 0, 1, 1, 1]
    for marker in layout.markers:
        assert layout.table.border(homes[marker.player]).dwithin(shapely.Point(marker.position), 18)


def test_another_seed_gives_a_scenarios_own_things_other_shapes_and_spots():
    scenario = with_steps('put="marker"', 'put="piece", kind="wood"')
    first, second = (set_up(scenario, seed=seed).layout for seed in (1, 2))
    assert first.objective != second.objective
    assert first.pieces[0].outline != second.pieces[0].outline


def test_a_game_keeps_its_gaps_once_a_scenarios_own_piece_is_down():
    document = begun(with_steps('put="piece", kind="wood", by="each"', 'put="terrain"'))
    move, wider = next_move(document), SetHouseRules(HouseRules(piece_gap=2))
    assert play(document, wider).layout.piece_gap == 2
    assert played(document, move, wider).layout.piece_gap == 0
