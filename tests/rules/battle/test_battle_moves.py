import math
from itertools import combinations

import pytest
import shapely

from skirmish_gui.model.play.battle import Ending, Force
from skirmish_gui.rules.battle import reserves
from skirmish_gui.rules.battle.battle_moves import (
    AdvanceBattle,
    BattleRule,
    CarryMarker,
    EndEarly,
    PutToken,
    Reveal,
    battlefield,
    deployment_moves,
)
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.terrain.editing import EditRule
from tests.builders import (
    advanced,
    amended,
    band_of,
    block,
    causes,
    game_options,
    mustering,
    played,
    with_forces,
)

RADIUS = 12.5 / 25.4


def deploying(*pieces, size=3, base=2 * RADIUS, agreed=(False, False), **game):
    band = band_of(*[1] * size, base=base)
    forces = (Force(band=band, wants_reserves=wish) for wish in agreed)
    return advanced(with_forces(mustering(*pieces, **game), *forces))


def brought_on(document, player=0):
    return played(document, *deployment_moves(document, player))


def centres(document, player=0):
    return list(document.battle.forces[player].tokens.values())


def test_a_battle_waits_for_the_set_up():
    assert causes(new_game(game_options(seed=1)), AdvanceBattle()) == [Rule.NOT_NOW]


@pytest.mark.parametrize(
    ("side", "at", "legal"),
    [
        ("north", (9, RADIUS), True),
        ("north", (RADIUS, 2 - RADIUS), True),
        ("north", (9, 2.03 - RADIUS), False),
        ("north", (9, RADIUS - 0.03), False),
        ("north", (9, 35), False),
        ("north-west", (RADIUS, RADIUS), True),
        ("north-west", ((6 - RADIUS) / math.sqrt(2),) * 2, True),
        ("north-west", ((6.03 - RADIUS) / math.sqrt(2),) * 2, False),
    ],
)
def test_a_base_lies_wholly_in_its_zone(side, at, legal):
    broken = causes(deploying(side=side), PutToken(0, 0, at))
    assert broken == ([] if legal else [BattleRule.OUTSIDE_ZONE])


@pytest.mark.parametrize(
    ("side", "base", "touching", "adrift"),
    [("north", 3, (9, 1.5), (9, 1.6)), ("north-west", 5.5, (2.75, 2.75), (3, 3))],
)
def test_a_base_too_deep_for_the_zone_touches_the_edge(side, base, touching, adrift):
    document = deploying(side=side, base=base)
    assert causes(document, PutToken(0, 0, touching)) == []
    assert causes(document, PutToken(0, 0, adrift)) == [BattleRule.OUTSIDE_ZONE]
    assert len(centres(brought_on(document))) == 3


def test_a_figure_stands_in_a_wood_but_not_in_a_house_or_on_a_friend():
    document = deploying(block(1, (9, 1.5)), block(2, (20, 1.5), kind="wood"))
    document = play(document, PutToken(0, 0, (20, 1)))
    assert causes(document, PutToken(0, 1, (9, 1))) == [BattleRule.NO_FOOTING]
    assert causes(document, PutToken(0, 1, (20.9, 1))) == [BattleRule.NO_FOOTING]
    assert causes(document, PutToken(0, 1, (20 + 2 * RADIUS, 1))) == []


def test_figures_for_which_terrain_leaves_no_room_deploy_as_near_as_they_can():
    document = deploying(block(1, (18, 1.5), length=36, width=3))
    assert causes(document, PutToken(0, 0, (9, 5))) == [BattleRule.OUTSIDE_ZONE]
    assert [y for _, y in centres(brought_on(document))] == pytest.approx([3.5] * 3, abs=0.02)


@pytest.mark.parametrize("side", ["north", "east", "north-west", "south-east", "south-west"])
@pytest.mark.parametrize("size", [1, 7, 20])
def test_one_click_puts_a_whole_band_in_its_zone(side, size):
    document = brought_on(deploying(side=side, size=size))
    zone, points = document.layout.zones[0].buffer(0.01), centres(document)
    assert len(points) == size
    assert all(zone.contains(shapely.Point(at).buffer(RADIUS)) for at in points)
    assert all(math.dist(*pair) > 2 * RADIUS - 0.01 for pair in combinations(points, 2))


def test_twenty_figures_spill_around_a_house_that_fills_their_corner():
    house = block(1, (2.5, 2.5), length=5, width=5)
    points = centres(brought_on(deploying(house, side="north-west", size=20)))
    assert len(points) == 20
    assert all(house.polygon.distance(shapely.Point(at)) > RADIUS - 0.01 for at in points)
    assert max(math.hypot(*at) for at in points) < 9


def test_the_winner_of_the_roll_off_deploys_the_whole_band_first():
    document = deploying(sides=(1, 6))
    assert causes(document, PutToken(0, 0, (9, 35))) == [BattleRule.OTHER_DEPLOYS]
    begun = play(document, PutToken(1, 0, (9, 1)))
    assert causes(begun, AdvanceBattle()) == [BattleRule.HALF_DEPLOYED]
    assert play(begun, PutToken(1, 0, None)) == document
    second = advanced(brought_on(begun, 1))
    assert causes(second, PutToken(1, 0, (10, 1))) == [BattleRule.OTHER_DEPLOYS]
    assert causes(second, PutToken(0, 0, (9, 35))) == []
    assert causes(second, PutToken(0, 3, (9, 35))) == [BattleRule.NO_SUCH_FIGURE]
    assert causes(second, amended(second, 0, band=None)) == [BattleRule.BAND_SETTLED]


def test_once_the_fight_is_on_tokens_and_the_objective_move_freely():
    document = brought_on(deploying(side="north-west", scenario="capture"))
    assert causes(document, CarryMarker(0, (9, 9))) == [Rule.NOT_NOW]
    fight = played(advanced(document, 2), PutToken(0, 0, (18, 18)), CarryMarker(0, (9, 9)))
    assert (centres(fight)[0], battlefield(fight).objective) == ((18, 18), (9, 9))
    assert causes(fight, CarryMarker(0, (math.nan, 0))) == [EditRule.OUT_OF_RANGE]


WAVES = """1,0,0 1,1,0 2,1,0 2,1,1 3,1,1 3,2,1 4,2,1 4,2,2 5,2,2 5,3,2
6,3,2 6,3,3 7,3,3 7,4,3 8,4,3 8,4,4 9,4,4 9,5,4 10,5,4 10,5,5"""


@pytest.mark.parametrize(("size", "waves"), list(enumerate(WAVES.split(), start=1)))
def test_reserves_come_on_in_turns_two_and_three(size, waves):
    document = brought_on(deploying(size=size, agreed=(True, True)))
    on_table, due = [len(centres(document))], []
    document = advanced(document)
    for _ in range(4):
        document = brought_on(advanced(document))
        on_table.append(len(centres(document)))
        due.append(reserves.due(document.game, document.battle, 0))
    first, second, third = map(int, waves.split(","))
    assert on_table == [first, first, first + second, size, size]
    assert due == [0, second, third, 0]


def test_reserves_need_both_players_a_skirmish_and_a_count_of_figures():
    assert len(centres(brought_on(deploying(size=7, agreed=(True, False))))) == 7
    capture = mustering(side="north-west", scenario="capture")
    assert causes(capture, amended(capture, 0, wants_reserves=True)) == [BattleRule.NO_RESERVES]
    uncounted = with_forces(mustering(), *[Force(wants_reserves=True)] * 2)
    assert causes(uncounted, AdvanceBattle()) == [BattleRule.SIZE_NEEDED]


def second_turn_of_ten():
    return advanced(brought_on(deploying(size=10, agreed=(True, True))), 3)


def test_reserves_enter_in_their_own_zone_and_no_sooner_than_due():
    document = second_turn_of_ten()
    assert causes(document, PutToken(0, 9, (18, 18))) == [BattleRule.OUTSIDE_ZONE]
    assert causes(brought_on(document), PutToken(0, 9, (1, 1))) == [BattleRule.IN_RESERVE]


def test_reserves_held_back_are_due_again_next_turn():
    document = second_turn_of_ten()
    document = brought_on(play(document, amended(document, 0, held_back={2: 2})))
    assert len(centres(document)) == 6
    document = advanced(document)
    assert reserves.due(document.game, document.battle, 0) == 4
    document = advanced(play(document, amended(document, 0, held_back={2: 2, 3: 4})))
    assert len(centres(brought_on(document))) == 10


def test_only_reserves_that_are_due_now_and_not_yet_on_can_be_held_back():
    waiting = second_turn_of_ten()
    for document, held in ((waiting, {2: 4}), (waiting, {3: 9}), (brought_on(waiting), {2: 1})):
        assert causes(document, amended(document, 0, held_back=held)) == [BattleRule.NOT_DUE]


def test_the_battle_runs_to_its_rolled_length_and_then_the_secrets_are_revealed_once():
    last_turn = advanced(mustering(length=(3,)), 2 + 9)
    assert (last_turn.battle.period, last_turn.battle.turn) == ("fight", 9)
    assert causes(last_turn, Reveal((1, 2))) == [Rule.NOT_NOW]
    over = advanced(last_turn)
    assert (
        causes(over, AdvanceBattle())
        == causes(over, EndEarly(Ending("flight", 0)))
        == [Rule.NOT_NOW]
    )
    assert causes(over, Reveal((0, 7))) == [EditRule.OUT_OF_RANGE]
    assert causes(play(over, Reveal((1, 2))), Reveal((3, 4))) == [Rule.NOT_NOW]


def test_a_band_cannot_lose_more_figures_than_it_has_or_one_that_it_has_not():
    document = advanced(deploying(), 2)
    stranger = amended(document, 0, fates={3: "killed"})
    assert causes(document, stranger) == [BattleRule.NO_SUCH_FIGURE]
    too_many = amended(document, 0, fates=dict.fromkeys(range(4), "fled"))
    assert BattleRule.TOO_MANY_LOSSES in causes(document, too_many)
