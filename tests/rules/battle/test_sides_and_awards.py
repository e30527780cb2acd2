import pytest
import shapely
from msgspec.structs import replace

from skirmish_gui.model.play.battle import Ending, Force, Loss
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import (
    AdvanceBattle,
    BattleRule,
    EndEarly,
    UpdateForce,
    deploying,
    deployment_moves,
)
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.stage import home_order
from skirmish_gui.text.play.battle import how_it_ended, verdict
from tests.builders import advanced, amended, band_of, causes, played, set_up, with_steps


def fighting(scenario, force=Force(headcount=10), **options):  # noqa: B008
    document = advanced(set_up(scenario, seed=2, **options))
    document = played(document, *(UpdateForce(side, force) for side in document.game.sides))
    return advanced(document, 1 + len(document.game.sides))


def totals(document):
    return [scoring.total(document.game, document.battle, side) for side in document.game.sides]


def test_four_bands_deploy_in_order_each_in_its_zone():
    document = advanced(set_up("shrine", seed=2))
    document = played(document, *(amended(document, side, band=band_of(1, 2)) for side in range(4)))
    order = []
    for _ in range(4):
        document = advanced(document)
        order.append(deploying(document.game, document.battle))
        document = played(document, *deployment_moves(document, order[-1]))
    assert (order, advanced(document).battle.turn) == (home_order(document.game), 1)
    for force, zone in zip(document.battle.forces, document.layout.zones.values(), strict=True):
        assert zone.contains(shapely.MultiPoint(list(force.tokens.values())))


def test_with_three_sides_a_loss_scores_only_for_who_caused_it():
    document = fighting("shrine", players=("", "", ""))
    tally = Loss(3, "killed", 0), Loss(2, "killed", 2), Loss(1, "killed", 2)
    document = play(document, amended(document, 1, tally=tally))
    assert totals(document) == [3, 0, 3]
    assert (
        verdict(document.game, document.battle)
        == "Red (Crane) and Green (Tortoise) draw, with 3 each"
    )


def test_the_battle_goes_on_until_one_band_is_left():
    document = play(fighting("shrine", players=("", "", "")), EndEarly(Ending("flight", 1)))
    assert document.battle.period == "fight"
    assert causes(document, EndEarly(Ending("surrender", 1))) == [Rule.NOT_NOW]
    assert play(document, EndEarly(Ending("wipe_out", 2))).battle.period == "over"


def test_a_band_that_has_fled_holds_nothing_at_the_end():
    document = fighting("defence")
    document = play(document, amended(document, 1, awards={0: 1}))
    assert totals(play(document, EndEarly(Ending("flight", 0)))) == [0, 8]
    assert totals(play(document, EndEarly(Ending("flight", 1)))) == [0, 0]


def test_a_die_ends_the_game_from_its_turn_on():
    document = advanced(fighting("night-raid"), 6)
    assert (document.battle.turn, causes(document, AdvanceBattle())) == (7, [Rule.NOT_NOW])
    over = played(document, AdvanceBattle(3), AdvanceBattle(4))
    assert how_it_ended(over.game, over.battle) == "A roll of 4 ended the battle after turn 8."
    longest = played(document, *[AdvanceBattle(1)] * 3, AdvanceBattle()).battle
    assert (longest.period, longest.turn) == ("over", 10)


def test_sides_have_their_own_points_and_reserves_which_come_on_by_their_entry():
    document = fighting("defence", Force(band=band_of(*[1] * 7)))
    assert [document.game.points_of(side) for side in (0, 1)] == [200, 250]
    document = played(document, *deployment_moves(document, 0))
    third = advanced(document, 2)
    assert [reserves.due(third.game, third.battle, side) for side in (0, 1)] == [3, 0]
    entry = third.layout.areas("entry")[0].buffer(0.01)
    assert [entry.contains(shapely.Point(m.at)) for m in deployment_moves(third, 0)] == [True] * 3


AWARDS = """sides = ["A", "B"]
turns = 6
standard_points = false
scoring = [
  { for = "carry", what = "rice", points = 4 },
  { for = "hold", what = "rice", points = 0.5, each_turn = true, from_turn = 3 },
  { for = "leave", points = 1, by = "B" },
  { for = "other", text = "Shame", points = -2 },
]"""


@pytest.fixture
def raid():
    return fighting(with_steps('put="marker", id="rice", count=3', head=AWARDS))


def test_awards_are_summed_and_losses_score_nothing_without_the_standard_points(raid):
    beaten = replace(raid.battle.forces[1], tally=(Loss(5, "killed"),), awards={2: 4, 3: 1})
    document = played(raid, amended(raid, 0, awards={0: 2, 1: 3}), UpdateForce(1, beaten))
    assert totals(document) == [9.5, 2]


@pytest.mark.parametrize(("award", "most"), [(0, 3), (1, 12), (2, 0), (3, 1)])
def test_an_award_can_be_scored_only_so_often(raid, award, most):
    assert not most or causes(raid, amended(raid, 0, awards={award: most})) == []
    assert causes(raid, amended(raid, 0, awards={award: most + 1})) == [BattleRule.TOO_OFTEN]


def test_a_marker_scores_for_one_side_only(raid):
    document = play(raid, amended(raid, 0, awards={0: 2}))
    assert totals(play(document, amended(document, 1, awards={0: 2}))) == [4, 8]
