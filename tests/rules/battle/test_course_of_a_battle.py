"""What may be done in each part of a battle, and what its record keeps of each turn."""

import math
from itertools import pairwise

import pytest

from skirmish_gui.model.play.battle import Ending, Force, Loss
from skirmish_gui.rules.battle import reserves
from skirmish_gui.rules.battle.battle_moves import (
    AdvanceBattle,
    BattleRule,
    CallTime,
    CarryMarker,
    EndEarly,
    PutToken,
    UpdateForce,
    deployment_moves,
    waiting,
)
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import faults, play
from tests.builders import (
    advanced,
    amended,
    band_of,
    block,
    causes,
    mustering,
    played,
    set_up,
    with_forces,
    with_steps,
)

NORTH_ZONE = 'put="zone", by="A", within={north=2}'


def with_example_bands(*pieces, size=4, wants_reserves=False):
    """A skirmish in which side 0 deploys first, along the north edge."""
    force = Force(band=band_of(*[1] * size), wants_reserves=wants_reserves)
    return with_forces(mustering(*pieces), force, force)


def mustered_for(*steps, rules="", sides='"A", "B"', size=4):
    """A scenario of our own, in which A deploys first."""
    scenario = with_steps('put="homes", by="A"', *steps, head=f"sides = [{sides}]\n{rules}")
    document = advanced(set_up(scenario, seed=1))
    force = Force(band=band_of(*[1] * size))
    return played(document, *(UpdateForce(side, force) for side in document.game.sides))


def brought_on(document):
    return played(document, *deployment_moves(document, 0))


def centres(document):
    return list(document.battle.forces[0].tokens.values())


def test_time_is_called_only_in_the_fight_and_ends_the_game_at_once():
    assert causes(advanced(with_example_bands()), CallTime()) == [Rule.NOT_NOW]
    over = play(advanced(with_example_bands(), 4), CallTime())
    assert (over.battle.period, over.battle.turn, over.battle.time_called) == ("over", 2, True)
    assert causes(over, CallTime()) == [Rule.NOT_NOW]


def test_no_figure_comes_on_before_the_deployment_or_after_the_end():
    over = play(advanced(with_example_bands(), 3), CallTime())
    for document in (with_example_bands(), over):
        assert causes(document, PutToken(0, 0, (9, 1))) == [Rule.NOT_NOW]


def test_a_side_that_is_not_playing_makes_no_move():
    fight = advanced(with_example_bands(), 3)
    for move in (UpdateForce(2, Force()), PutToken(2, 0, (9, 1)), EndEarly(Ending("flight", 2))):
        assert causes(fight, move) == [Rule.NOT_NOW]


def test_a_half_deployed_band_is_told_how_many_figures_are_missing():
    (fault,) = faults(play(advanced(with_example_bands()), PutToken(0, 0, (9, 1))), AdvanceBattle())
    assert (fault.cause, fault.facts) == (BattleRule.HALF_DEPLOYED, {"missing": 3})


def test_a_band_may_lose_every_figure_and_no_more():
    fight, dead = advanced(with_example_bands(), 3), Loss(1, "killed")
    assert causes(fight, amended(fight, 0, tally=(dead,) * 4)) == []
    (fault,) = faults(fight, amended(fight, 0, tally=(dead,) * 5))
    assert (fault.cause, fault.facts) == (BattleRule.TOO_MANY_LOSSES, {"size": 4})


@pytest.mark.parametrize(("agreed", "refused"), [(True, [BattleRule.BAND_SETTLED]), (False, [])])
def test_the_size_of_a_band_with_reserves_is_settled_at_the_muster(agreed, refused):
    fight = advanced(with_forces(mustering(), *[Force(headcount=8, wants_reserves=agreed)] * 2), 3)
    assert causes(fight, amended(fight, 0, headcount=9)) == refused


def test_no_more_reserves_are_held_back_than_are_due_even_without_a_roster():
    muster = with_forces(mustering(), *[Force(headcount=10, wants_reserves=True)] * 2)
    assert reserves.due(muster.game, muster.battle, 0) == 0
    second_turn = advanced(muster, 4)
    assert causes(second_turn, amended(second_turn, 0, held_back={2: 3})) == []
    assert causes(second_turn, amended(second_turn, 0, held_back={2: 4})) == [BattleRule.NOT_DUE]


def test_only_the_side_that_has_reserves_must_give_its_size():
    muster = mustered_for(rules="side.B.reserves = {percent=50}")
    assert causes(play(muster, UpdateForce(0, Force())), AdvanceBattle()) == []
    assert causes(play(muster, UpdateForce(1, Force())), AdvanceBattle()) == [
        BattleRule.SIZE_NEEDED
    ]


def test_reserves_that_one_side_may_have_can_be_agreed_to():
    muster = mustered_for(rules="side.B.reserves = {optional=true}")
    assert causes(muster, amended(muster, 1, wants_reserves=True)) == []


def test_the_figures_on_offer_are_those_that_may_come_on_now():
    deployment = advanced(with_example_bands(wants_reserves=True))
    assert [waiting(deployment, side) for side in (0, 1)] == [[0, 1, 2, 3], []]
    assert waiting(play(deployment, PutToken(0, 1, (9, 1))), 0) == [0, 2, 3]
    first_turn = advanced(brought_on(deployment), 2)
    assert waiting(first_turn, 0) == []
    # The other band deployed no tokens, so it is followed on the real table alone.
    assert [waiting(advanced(first_turn), side) for side in (0, 1)] == [[2, 3], []]


def test_a_band_that_is_all_in_reserve_is_on_offer_when_its_turn_comes():
    first_turn = advanced(mustered_for(rules="reserves = {percent=100, turn=1}"), 3)
    assert waiting(first_turn, 0) == [0, 1, 2, 3]


def test_a_band_deploys_in_its_zone_and_only_its_reserves_use_its_entry():
    entry = 'put="entry", by="A", within={west=2}'
    deployment = advanced(mustered_for(NORTH_ZONE, entry, rules="reserves = {turn=1}"))
    first_turn = advanced(brought_on(deployment), 2)
    outside = [BattleRule.OUTSIDE_ZONE]
    assert [causes(deployment, PutToken(0, 3, at)) for at in ((9, 1), (1, 9))] == [[], outside]
    assert [causes(first_turn, PutToken(0, 3, at)) for at in ((9, 1), (1, 9))] == [outside, []]


def test_a_figure_being_deployed_is_not_in_its_own_way():
    document = play(advanced(with_example_bands()), PutToken(0, 0, (9, 1)))
    assert causes(document, PutToken(0, 0, (9.2, 1))) == []


def test_a_figure_with_no_room_in_its_zone_still_stands_wholly_on_the_table():
    document = advanced(with_example_bands(block(1, (18, 1.5), length=36, width=3), size=1))
    assert causes(document, PutToken(0, 0, (0.6, 3.6))) == []
    assert causes(document, PutToken(0, 0, (0.2, 3.6))) == [BattleRule.OUTSIDE_ZONE]


@pytest.mark.parametrize(
    ("zone", "y"),
    [
        ("within={north=2}", 1.5),
        ("within={north=0}", 0.5),
        ("within={north=8}, beyond={north=4}", 7.5),
        ('within={"west-east line"=0}, beyond={edges=2}', 18),
        ('within={"west-east line"=0}', 18),
    ],
)
def test_one_click_lines_a_band_up_along_its_front_from_the_middle_outwards(zone, y):
    document = brought_on(advanced(mustered_for(f'put="zone", by="A", {zone}', size=5)))
    across, down = zip(*centres(document), strict=True)
    assert [abs(x - 18) for x in across] == pytest.approx([0, 2, 2, 4, 4], abs=0.05)
    assert down == pytest.approx([y] * 5, abs=0.05)


def test_a_large_band_closes_up_to_fit_its_front():
    across = sorted(x for x, _ in centres(brought_on(advanced(with_example_bands(size=20)))))
    gaps = [second - first for first, second in pairwise(across)]
    assert gaps == pytest.approx([gaps[0]] * 19, abs=0.01)
    assert across[0] > 1 and across[-1] < 35


def test_a_figure_deploys_on_a_zone_that_is_one_point():
    document = brought_on(advanced(mustered_for('put="zone", by="A", at=[9, 12]', size=1)))
    assert math.dist(*centres(document), (9, 12)) < 0.01


def test_the_record_keeps_how_each_turn_ended():
    rules = 'scoring = [{for="carry", what="idol", points=1}]'
    muster = mustered_for('put="marker", id="idol"', rules=rules, sides='"A", "B", "C"')
    first = advanced(muster, 4)
    first = played(
        first,
        amended(first, 1, fates={0: "killed"}),
        CarryMarker(0, (-1, 9), 0),
        EndEarly(Ending("flight", 2)),
    )
    second = play(advanced(first), CarryMarker(0, (9, 9)))
    battle = advanced(second).battle
    assert [past.turn for past in battle.past] == [0, 1, 2]
    for past, then in zip(battle.past[1:], (first.battle, second.battle), strict=True):
        replayed = battle.as_after(past)
        for name in ("forces", "markers", "endings", "carried_off", "deployed"):
            assert getattr(replayed, name) == getattr(then, name)
