import math

import pytest
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import turn
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Exchange,
    Nudge,
    PlacePiece,
    SetAside,
)
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.autoplay import finish
from skirmish_gui.rules.setup.position_search import has_room, placements
from skirmish_gui.rules.setup.stage import Phase, rolls_made, stage_of
from skirmish_gui.rules.setup.turns import TakeBack, exchange_or_set_aside
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.rules.terrain.impassable import blocked_share
from skirmish_gui.rules.terrain.legal_positions import slide
from tests.builders import block, causes, game_with, layout_of, mustering, owned_block, played

ODD_ANGLES = [0, 7.7, 30, 45, 123.456, 271]
BATCH = [PlacePiece(0, 1, (9, 9), 0), PlacePiece(0, 2, (27, 9), 0), PlacePiece(0, 3, (9, 27), 0)]


def placing(total=6, rules=None, **game):
    """The first placing turn, with pieces of 4 by 3."""
    game = game_with(*map(block, range(1, total + 1)), **game)
    document = Document(layout_of(house_rules=rules or HouseRules()), game)
    return play(document, EndTurn(stage_of(game).player))


def nudging(**options):
    return played(placing(**options), *BATCH, EndTurn(0))


@pytest.mark.parametrize(("roll_off", "winner"), [((5, 2), 0), ((2, 5), 1)])
@pytest.mark.parametrize(
    ("total", "turns"),
    [
        (4, "A3 B B1 A"),
        (5, "A3 B B2 A"),
        (6, "A3 B B3 A"),
        (7, "A3 B B3 A A1 B"),
        (8, "A3 B B3 A A2 B"),
    ],
)
def test_the_order_of_turns(total, turns, roll_off, winner):
    document, taken = placing(total, first=roll_off), []
    while (stage := stage_of(document.game)).phase in (Phase.PLACE, Phase.NUDGE):
        count = 0
        while Rule.BATCH_SHORT in causes(document, EndTurn(stage.player)):
            piece = next(iter(stage_of(document.game).pool.values()))
            document, count = play(document, next(placements(document, piece))), count + 1
        taken.append(f"{'A' if stage.player == winner else 'B'}{count or ''}")
        document = play(document, EndTurn(stage.player))
    assert " ".join(taken) == turns


@pytest.mark.parametrize(
    ("move", "broken"),
    [
        (PlacePiece(0, 5, (27, 27), 211.5), []),
        (PlacePiece(0, 2, (2, 34.5), 0), []),
        (PlacePiece(0, 2, (18, 9), 0), []),
        (PlacePiece(0, 2, (9, 18), 0), []),
        (PlacePiece(0, 1, (5, 5), 90), []),
        (PlacePiece(0, 2, (17.99, 9), 0), [Rule.QUARTER_TAKEN]),
        (PlacePiece(0, 2, (1.99, 27), 0), [Rule.OFF_TABLE]),
        (PlacePiece(0, 2, (27, 34.5), 10), [Rule.OFF_TABLE]),
        (PlacePiece(0, 2, (10, 10), 0), [Rule.OVERLAP, Rule.QUARTER_TAKEN]),
        (PlacePiece(1, 2, (27, 27), 0), [Rule.NOT_YOUR_TURN]),
        (PlacePiece(0, 99, (27, 27), 0), [Rule.NOT_IN_POOL]),
        (PlacePiece(0, 2, (math.nan, 27), 0), [EditRule.OUT_OF_RANGE]),
        (PlacePiece(0, 2, (27, 27), math.inf), [EditRule.OUT_OF_RANGE]),
        (Nudge(0, 1, (10, 9)), [Rule.NOT_NOW]),
        (EndTurn(0), [Rule.BATCH_SHORT]),
        (SetAside(0, 2), [Rule.HAS_ROOM]),
        (Exchange(0, 2, block(7)), [Rule.HAS_ROOM]),
        (ChooseHome(0, "north"), [Rule.NOT_NOW]),
    ],
)
def test_with_one_piece_down_in_the_north_west(move, broken):
    assert causes(play(placing(), BATCH[0]), move) == broken


def test_the_centroid_decides_the_quarter_and_not_the_pieces_origin():
    lopsided = replace(block(2), outline=((2, 0), (6, 0), (6, 3), (2, 3)))
    document = Document(layout_of(), game_with(block(1), lopsided, block(3), block(4)))
    document = played(document, EndTurn(0), BATCH[0])
    assert causes(document, PlacePiece(0, 2, (15, 3), 0)) == []
    assert causes(document, PlacePiece(0, 2, (21, 4), 180)) == [Rule.QUARTER_TAKEN]


def test_a_batch_is_three_and_its_quarters_are_open_again_in_the_next():
    assert causes(played(placing(), *BATCH), PlacePiece(0, 4, (27, 27), 0)) == [Rule.BATCH_FULL]
    second_turn = play(nudging(), EndTurn(1))
    assert causes(second_turn, PlacePiece(1, 4, (4, 4), 0)) == []
    assert causes(second_turn, PlacePiece(1, 1, (4, 4), 0)) == [Rule.ALREADY_DOWN]
    assert causes(second_turn, TakeBack(1, 1)) == [Rule.ALREADY_DOWN]


@pytest.mark.parametrize("angle", ODD_ANGLES)
def test_exact_contact_with_a_piece_or_the_edge_is_legal_at_any_angle(angle):
    document = played(
        placing(), PlacePiece(0, 1, (9, 9), angle), *BATCH[1:], EndTurn(0), EndTurn(1)
    )
    for apart, broken in ((4, []), (3.99999, [Rule.OVERLAP])):
        x, y = turn((apart, 0.5), angle)
        assert causes(document, PlacePiece(1, 4, (9 + x, 9 + y), angle)) == broken
    reach = block(4, angle=angle).bounds[2]
    assert causes(document, PlacePiece(1, 4, (36 - reach, 27), angle)) == []
    assert causes(document, PlacePiece(1, 4, (36.00001 - reach, 27), angle)) == [Rule.OFF_TABLE]


@pytest.mark.parametrize(
    ("position", "broken"),
    [((15, 9), []), ((14.99, 9), [Rule.NEAR_PIECE]), ((3, 18), []), ((2.99, 18), [Rule.NEAR_EDGE])],
)
def test_house_rule_gaps(position, broken):
    document = play(nudging(rules=HouseRules(piece_gap=2, edge_gap=1)), EndTurn(1))
    assert causes(document, PlacePiece(1, 4, position, 0)) == broken


@pytest.mark.parametrize("angle", ODD_ANGLES)
def test_a_nudge_is_at_most_six_in_any_direction(angle):
    for length, broken in ((6, []), (6.00001, [Rule.NUDGE_TOO_FAR])):
        x, y = turn((length, 0), angle)
        assert causes(nudging(), Nudge(1, 1, (9 + x, 9 + y))) == broken


def test_a_nudge_is_measured_from_where_the_turn_began_and_recorded_once():
    document = played(nudging(), Nudge(1, 1, (14, 9)), Nudge(1, 1, (3, 9)))
    assert causes(document, Nudge(1, 1, (2.5, 9))) == [Rule.NUDGE_TOO_FAR]
    assert document == play(nudging(), Nudge(1, 1, (3, 9)))


def test_a_nudge_keeps_the_angle_may_jump_a_piece_and_may_end_in_any_quarter():
    wall = block(2, length=5, width=0.5)
    document = Document(layout_of(), game_with(block(1, length=2, width=2), wall, block(3)))
    batch = PlacePiece(0, 1, (16, 9), 20), PlacePiece(0, 2, (19, 9), 90), BATCH[2]
    document = played(document, EndTurn(0), *batch, EndTurn(0))
    assert causes(document, Nudge(1, 1, (19, 9))) == [Rule.OVERLAP]
    moved = play(document, Nudge(1, 1, (22, 9))).layout.by_id[1]
    assert (moved.position, moved.angle) == ((22, 9), 20)


def test_two_pieces_may_be_nudged_and_one_put_back_uses_up_nothing():
    both = played(nudging(), Nudge(1, 1, (10, 9)), Nudge(1, 2, (28, 9)))
    assert causes(both, Nudge(1, 3, (10, 27))) == [Rule.NUDGES_USED]
    assert causes(both, Nudge(1, 2, (29, 9))) == []
    put_back = play(both, Nudge(1, 1, (9, 9)))
    assert put_back == play(nudging(), Nudge(1, 2, (28, 9)))
    assert causes(put_back, Nudge(1, 3, (10, 27))) == []


def test_only_the_other_player_nudges_and_only_the_batch_just_placed():
    assert causes(nudging(), Nudge(0, 1, (10, 9))) == [Rule.NOT_YOUR_TURN]
    last = played(nudging(total=4), EndTurn(1), PlacePiece(1, 4, (27, 27), 0), EndTurn(1))
    assert causes(last, Nudge(0, 1, (10, 9))) == [Rule.NOT_IN_BATCH]
    assert causes(last, Nudge(0, 4, (28, 27))) == []


def test_dragging_again_and_taking_back_leave_only_the_net_move():
    assert played(placing(), PlacePiece(0, 1, (27, 27), 45), BATCH[0]) == play(placing(), BATCH[0])
    assert played(placing(), BATCH[0], TakeBack(0, 1)) == placing()


@pytest.mark.parametrize(
    ("shift", "reach", "ends_at"),
    [
        ((-20, 3), math.inf, (2, 12)),
        ((30, 40), 5, (12, 13)),
        ((-100, 0), 6, (3, 9)),
        ((-100, 100), 25, (2, 33)),
    ],
)
def test_a_dragged_piece_slides_along_the_edge_and_the_nudge_circle(shift, reach, ends_at):
    assert slide(layout_of(), block(1, (9, 9)), shift, reach).position == pytest.approx(ends_at)


def crowded(*pool, shelf=None):
    """The second placing turn on 18 by 18, with only the south-east 6.5 by 6.5 left free."""
    sizes = [(11.5, 11.5), (6.5, 11.5), (11.5, 6.5)]
    fillers = [block(number, (0, 0), *size) for number, size in enumerate(sizes, start=1)]
    spots = [(5.75, 5.75), (14.75, 5.75), (5.75, 14.75)]
    batch = [PlacePiece(0, number, spot, 0) for number, spot in enumerate(spots, start=1)]
    document = Document(layout_of(width=18, depth=18), game_with(*fillers, *pool, shelf=shelf))
    return played(document, EndTurn(0), *batch, EndTurn(0), EndTurn(1))


LONG_WALL = block(4, length=11, width=2, kind="wall")


def test_a_piece_with_no_room_is_exchanged_for_a_new_small_one_of_its_kind():
    document = crowded(LONG_WALL)
    assert causes(document, SetAside(1, 4)) == [Rule.EXCHANGE_FIRST]
    for wrong in (block(5), block(5, length=7, kind="wall"), block(1, kind="wall")):
        assert causes(document, Exchange(1, 4, wrong)) == [Rule.BAD_REPLACEMENT]
    exchanged = play(document, exchange_or_set_aside(document, LONG_WALL))
    assert causes(exchanged, PlacePiece(1, 4, (15, 15), 0)) == [Rule.NOT_IN_POOL]
    new = finish(exchanged).layout.by_id[5]
    assert (new.kind, new.size) == ("wall", "small")


def test_a_replacement_with_no_room_is_set_aside_and_fills_no_place_in_the_batch():
    document = play(crowded(block(4), block(5), block(6), block(7)), PlacePiece(1, 4, (15, 15), 0))
    document = play(document, Exchange(1, 5, block(8)))
    assert causes(document, Exchange(1, 8, block(9))) == [Rule.EXCHANGED_ALREADY]
    assert causes(document, TakeBack(1, 4)) == [Rule.ALREADY_DOWN]
    assert stage_of(play(document, SetAside(1, 8)).game).to_place == 2


def test_an_empty_batch_has_no_nudging_turn():
    document = crowded(replace(LONG_WALL, owned="Wall"), shelf=(owned_block("Wall", 11),))
    assert exchange_or_set_aside(document, document.game.dealt[3]) == SetAside(1, 4)
    assert stage_of(played(document, SetAside(1, 4), EndTurn(1)).game).phase is Phase.ZONES


def test_from_a_collection_the_exchange_is_for_a_smaller_unused_piece_that_fits():
    sizes = {"Wall": 11, "Longer": 12, "Shorter": 10, "Short": 5, "In use": 3}
    shelf = tuple(owned_block(name, length, kind="wall") for name, length in sizes.items())
    wall, longer, _, short, in_use = shelf
    document = crowded(wall.as_piece(4), in_use.as_piece(5), shelf=shelf)
    for wrong in (longer.as_piece(6), in_use.as_piece(6), block(6, kind="wall")):
        assert causes(document, Exchange(1, 4, wrong)) == [Rule.BAD_REPLACEMENT]
    offer = exchange_or_set_aside(document, wall.as_piece(4))
    assert (offer.replacement.outline, causes(document, offer)) == (short.outline, [])


@pytest.mark.parametrize(("length", "width"), [(6.5, 6.5), (6.4, 6.4), (8, 1), (8.8, 0.2)])
def test_the_search_finds_a_tight_or_slanted_fit(length, width):
    piece = block(4, length=length, width=width)
    assert has_room(crowded(piece), piece)


def terrain_down(**game):
    return played(nudging(total=3, **game), EndTurn(1))


def test_skirmish_has_one_roll_off_for_the_zones_and_another_for_sides():
    document = terrain_down(zones=(1, 2), sides=(2, 1))
    assert "zones" not in rolls_made(nudging().game)
    assert rolls_made(document.game)[-1] == "zones"
    assert causes(document, ChooseZones(0, "edges")) == [Rule.NOT_YOUR_TURN]
    document = play(document, ChooseZones(1, "edges"))
    assert causes(document, ChooseHome(1, "west")) == [Rule.NOT_YOUR_TURN]
    assert causes(document, ChooseHome(0, "north-west")) == [Rule.WRONG_ZONES]
    layout = play(document, ChooseHome(0, "west")).layout
    assert (layout.zones[0].bounds, layout.zones[1].bounds) == ((0, 0, 2, 36), (34, 0, 36, 36))
    assert layout.objective is None


def test_capture_has_corners_and_the_objective_at_the_centre():
    document = terrain_down(scenario="capture", sides=(1, 2))
    assert document.layout.objective == (18, 18)
    assert "zones" not in rolls_made(document.game)
    assert causes(document, ChooseZones(1, "edges")) == [Rule.NOT_NOW]
    assert causes(document, ChooseHome(1, "north")) == [Rule.WRONG_ZONES]
    zones = play(document, ChooseHome(1, "north-west")).layout.zones
    assert zones[1].bounds == pytest.approx((0, 0, 6, 6))


def test_only_impassable_terrain_that_is_on_top_blocks_a_zone():
    house, wood = block(1, (9, 2), 18, 4), block(2, (27, 2), 18, 4, kind="wood")
    for pieces, share in (((house, wood), 0.5), ((house, block(3, (9, 2), 9, 4, "road")), 0.25)):
        layout = mustering(*pieces).layout
        assert blocked_share(layout, layout.zones[0]) == pytest.approx(share)
