from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.game import EndTurn, Substitution
from skirmish_gui.rules.audit import audit
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play, with_dice_kept
from skirmish_gui.rules.setup.autoplay import finish, next_move
from skirmish_gui.rules.setup.dealing import deal, kinds_on_offer
from skirmish_gui.rules.setup.new_game import (
    EnterRoll,
    Redeal,
    SetHouseRules,
    new_game,
)
from skirmish_gui.rules.setup.stage import Phase, rolls_made, stage_of
from tests.builders import (
    block,
    causes,
    game_on,
    game_options,
    game_with,
    layout_of,
    owned_block,
    played,
    refusal_of,
    tables_for_a_night,
)

AREA_KINDS = {
    1: {"house", "wall", "garden"},
    2: {"field", "stream", "paddy", "farmhouse"},
    4: {"wood", "marsh", "hill", "river"},
}


def dealt(**game):
    return deal(replace(game_with(**game), skipped_steps=()), layout_of())


def names(game):
    return sorted(piece.name for piece in game.dealt)


def opened(*shelf, **dice):
    """A new game, in which these dice have been entered."""
    document = new_game(game_options(seed=1, collection=shelf or None))
    return played(document, *(EnterRoll(*entry) for entry in dice.items()))


def until(document, phase):
    while stage_of(document.game).phase is not phase:
        document = play(document, next_move(document))
    return document


@pytest.mark.parametrize("die", AREA_KINDS)
def test_an_area_deals_all_of_its_kinds_and_no_others(die):
    kinds = {piece.kind for seed in range(10) for piece in dealt(seed=seed, area=(die,)).dealt}
    assert kinds == AREA_KINDS[die]


@pytest.mark.parametrize("pair", list(combinations(AREA_KINDS, 2)))
def test_each_area_of_a_mixed_table_gives_a_piece(pair):
    first, second = (AREA_KINDS[die] for die in pair)
    for seed in range(40):
        kinds = {piece.kind for piece in dealt(seed=seed, area=(6, *pair)).dealt}
        assert kinds & first and kinds & second and kinds <= first | second


@pytest.mark.parametrize(
    ("points", "die", "large", "small"),
    [(200, 1, 1, 3), (200, 3, 2, 3), (200, 5, 2, 4), (300, 3, 2, 5), (300, 6, 3, 5)],
)
def test_sizes_are_dealt_by_the_table_and_meet_the_strictest_reading(points, die, large, small):
    for seed in range(9):
        game = dealt(seed=seed, points=points, pieces=(die,), area=(seed % 5 + 1,))
        assert Counter(piece.size for piece in game.dealt) == {"large": large, "small": small}
        for piece in game.dealt:
            span = np.linalg.norm(piece.points[:, None] - piece.points, axis=2).max()
            assert span <= {"small": 6, "large": 12}[piece.size]


def test_real_dice_for_the_terrain_deal_again():
    game = opened(area=(4,), pieces=(6,)).game
    assert len(game.dealt) == 6
    assert {piece.kind for piece in game.dealt} <= AREA_KINDS[4]


def test_real_dice_can_change_who_places_first_until_a_piece_is_down():
    document = play(until(opened(first=(6, 1)), Phase.PLACE), EnterRoll("first", (1, 6)))
    assert stage_of(document.game).player == 1
    assert list(audit(finish(document))) == []
    begun = play(document, next_move(document))
    for move in (EnterRoll("first", (6, 1)), EnterRoll("area", (1,)), EnterRoll("pieces", (1,))):
        assert causes(begun, move) == [Rule.ROLL_SETTLED]


def test_a_roll_is_entered_whole_and_only_in_its_own_moment():
    sides, fog = EnterRoll("sides", (1, 6)), EnterRoll("weather", (5, 1))
    assert causes(opened(), EnterRoll("weather", (5,))) == [Rule.BAD_ROLL]
    assert causes(opened(), sides) == causes(finish(opened()), sides) == [Rule.ROLL_SETTLED]
    assert stage_of(play(until(opened(), Phase.SIDE), sides).game).player == 1
    assert causes(finish(opened()), fog) == []
    assert causes(play(finish(opened()), AdvanceBattle()), fog) == [Rule.ROLL_SETTLED]


def test_undo_brings_back_the_table_but_not_the_dice_or_the_secrecy():
    earlier = until(opened(weather=(1,)), Phase.NUDGE)
    present = play(finish(earlier), EnterRoll("weather", (6, 6)))
    present = replace(present, game=replace(present.game, revealed=(1, 2)))
    back = with_dice_kept(earlier, present)
    assert (back.layout, back.game.moves) == (earlier.layout, earlier.game.moves)
    assert (back.game.dice["weather"], back.game.revealed) == ((6, 6), (1, 2))


def test_a_piece_may_change_kind_or_shape_within_its_area_until_one_is_placed():
    document = opened(area=(1,))
    old = document.game.dealt[0]
    for kind in AREA_KINDS[1]:
        new = play(document, Redeal(old.id, kind)).game.dealt[0]
        assert (new.id, new.kind, new.size) == (old.id, kind, old.size)
        assert new.outline != old.outline
    assert causes(document, Redeal(old.id, "wood")) == [Rule.WRONG_AREA]
    begun = until(document, Phase.NUDGE)
    assert causes(begun, Redeal(min(stage_of(begun.game).pool), "wall")) == [Rule.DEAL_SETTLED]


def test_a_mixed_table_keeps_a_piece_of_each_area():
    document = opened(area=(6, 1, 4))
    *others, last = (piece for piece in document.game.dealt if piece.kind in AREA_KINDS[4])
    document = played(document, *(Redeal(piece.id, "house") for piece in others))
    assert causes(document, Redeal(last.id, "house")) == [Rule.AREA_MISSING]


def test_house_rules_apply_until_placing_begins_and_then_only_to_the_aids():
    rules = HouseRules(large_pieces=(0,) * 5, piece_gap=1, near_objective=3)
    early = play(opened(), SetHouseRules(rules))
    assert {piece.size for piece in early.game.dealt} == {"small"}
    late = play(finish(opened()), SetHouseRules(rules))
    assert late.layout.house_rules == HouseRules(near_objective=3)
    assert list(audit(late)) == []


def test_a_new_gap_keeps_the_pieces_that_players_have_chosen():
    huts = [owned_block(f"Hut {number}", 4) for number in range(9)]
    chosen = play(opened(*huts, area=(1,)), Redeal(1, "house"))
    assert chosen.game.substitutions
    assert play(chosen, SetHouseRules(HouseRules(piece_gap=1))).game == chosen.game


def test_a_ready_made_table_goes_from_the_conditions_straight_to_deployment():
    document = game_on(layout_of(block(1, (18, 18))), game_options(scenario="capture", seed=3))
    assert rolls_made(document.game) == ["weather", "time", "length"]
    document = play(document, EndTurn(stage_of(document.game).player))
    assert stage_of(document.game).phase is Phase.SIDE
    assert (document.layout.pieces, document.layout.objective) == (
        (block(1, (18, 18), step=0),),
        (18, 18),
    )
    assert list(audit(finish(document))) == []


def random_shelf(rng):
    kinds, lengths = ("house", "field", "wood", "road"), (3, 5, 6, 8, 12, 13)
    return tuple(
        owned_block(f"Piece {number}", rng.choice(lengths), 2, rng.choice(kinds), rng.randint(0, 3))
        for number in range(rng.randint(4, 12))
    )


def can_be_met_exactly(shelf, areas, wanted):
    stock = [o for o in shelf if set(o.areas) & set(areas) for _ in range(o.quantity)]
    return any(
        Counter(owned.size_at(1) for owned in drag) == wanted
        and {owned.areas[0] for owned in drag} == set(areas)
        for drag in combinations(stock, 4)
    )


def test_a_collection_deals_what_is_owned_and_substitutes_only_when_it_must():
    outcomes = Counter()
    for seed in range(400):
        shelf = random_shelf(Random(seed))
        usable = tuple(owned for owned in shelf if owned.areas and owned.size_at(1) != "oversize")
        if sum(owned.quantity for owned in usable) < 4:
            continue
        roll, areas = [((1,), ["urban"]), ((6, 1, 4), ["urban", "wild"])][seed % 2]
        game = dealt(seed=seed, shelf=usable, area=roll)
        stock = Counter({(owned.name, owned.outline): owned.quantity for owned in usable})
        assert len(game.dealt) == 4
        assert Counter((piece.name, piece.outline) for piece in game.dealt) <= stock
        exact = can_be_met_exactly(usable, areas, {"large": 1, "small": 3})
        assert bool(game.substitutions) != exact, seed
        outcomes[exact] += 1
    assert min(outcomes[True], outcomes[False]) > 50


def test_the_one_large_place_is_left_for_the_area_that_has_only_large_pieces():
    houses = owned_block("Hut", 4, quantity=3), owned_block("Hall", 10)
    woods = tuple(owned_block(f"Wood {number}", 10, kind="wood") for number in range(6))
    for seed in range(30):
        assert dealt(seed=seed, shelf=houses + woods, area=(6, 1, 4)).substitutions == ()


def test_the_stand_in_is_the_nearest_and_is_named():
    huts = [owned_block(f"Hut {length}", length) for length in (2, 3, 4, 5, 6)]
    game = dealt(shelf=(*huts, owned_block("Wood", 10, kind="wood")))
    assert game.substitutions == (Substitution(4, "large", ("urban",)),)
    assert "Hut 6" in names(game) and "Wood" not in names(game)
    woods = [owned_block(f"Wood {length}", length, kind="wood") for length in (4, 10)]
    assert names(dealt(shelf=(*huts[:3], *woods)))[-1] == "Wood 10"


def test_too_few_pieces_says_how_many_are_missing():
    shelf = (
        owned_block("Hut", 4, quantity=2),
        owned_block("Castle", 13, quantity=9),
        owned_block("Road", 5, kind="road", quantity=9),
        owned_block("Lent out", 5, quantity=0),
    )
    total = len(new_game(game_options(seed=1)).game.dealt)
    fault = refusal_of(new_game, game_options(seed=1, collection=shelf))
    assert fault.cause is Rule.SHELF_SHORT
    assert fault.facts == {"total": total, "have": 2, "missing": total - 2}


def test_a_piece_is_dealt_in_the_areas_that_its_owner_gave_it():
    torii = owned_block("Torii", 3, kind="torii", quantity=5, areas=("wild",))
    document = opened(torii, owned_block("Wood", 9, kind="wood"), area=(4,), pieces=(1,))
    assert names(document.game) == ["Torii"] * 3 + ["Wood"]
    assert (document.game.substitutions, list(audit(finish(document)))) == ((), [])
    assert kinds_on_offer(document.game, document.game.dealt[0]) == []
    assert causes(document, Redeal(1, "wood")) == [Rule.NONE_ON_SHELF]


HILL = owned_block("Hill", 10, kind="hill")
SHEDS = owned_block("Shed", 4, quantity=9)


def test_bamboo_and_then_single_trees_are_dealt_as_woods():
    bamboo = owned_block("Bamboo", 5, kind="bamboo", quantity=2)
    trees = owned_block("Maple", 2, kind="tree", quantity=9)
    for seed in range(10):
        game = dealt(seed=seed, shelf=(HILL, SHEDS, trees, bamboo), area=(4,))
        assert (sorted(names(game)), game.substitutions) == (
            ["Bamboo", "Bamboo", "Hill", "Maple"],
            (),
        )


@pytest.mark.parametrize(("area", "paper"), [((4,), 3), ((6, 1, 2), 1)])
def test_paper_comes_before_a_piece_of_another_area(area, paper):
    shelf = (HILL, SHEDS, owned_block("Hall", 10))
    for seed in range(10):
        game = deal(replace(dealt(seed=seed, shelf=shelf, area=area), tops_up=True), layout_of())
        lacking = game.tables.kinds_of("wild" if area == (4,) else "rural")
        assert [piece.kind in lacking for piece in game.dealt if piece.paper] == [True] * paper
        assert (len(game.dealt), game.substitutions) == (4, ())


CLUB_SHELF = tuple(
    owned_block(f"{kind} {length}", length, length * 0.8, kind, quantity=3)
    for kind in ("house", "field", "wood")
    for length in (3, 6, 11)
)


@pytest.mark.parametrize("side", [36, 18])
def test_no_piece_is_on_two_tables_of_a_club_night(side):
    options = game_options(seed=10, table=Table(side, side), collection=CLUB_SHELF)
    tables = tables_for_a_night(options, 4)
    assert [table.game.seed for table in tables] == [10, 11, 12, 13]
    used = Counter(piece.owned for table in tables for piece in table.layout.pieces)
    assert used <= Counter({owned.name: owned.quantity for owned in CLUB_SHELF})
    assert [fault for table in tables for fault in audit(table)] == []


def test_a_club_night_that_the_shelf_cannot_serve_is_refused_before_the_first_table():
    total = sum(len(new_game(game_options(seed=seed)).game.dealt) for seed in range(8))
    fault = refusal_of(tables_for_a_night, game_options(seed=0, collection=CLUB_SHELF), 8)
    assert fault.facts["missing"] == total - 27
