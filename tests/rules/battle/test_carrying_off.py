"""A marker scores when it is carried off by the side's exit, or by any edge if it has none."""

import pytest

from skirmish_gui.model.play.battle import Force
from skirmish_gui.rules.battle import carrying, scoring
from skirmish_gui.rules.battle.battle_moves import (
    BattleRule,
    CarryMarker,
    PutToken,
    UpdateForce,
    battlefield,
    deployment_moves,
)
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from tests.builders import advanced, amended, band_of, causes, played, set_up, with_steps

MONKS, THIEVES = 0, 1
NORTH, SOUTH, WEST = (18, -3), (18, 39), (-3, 18)  # each is off the table
BELL, OTHER_BELL, WELL = range(3)
OWN_EXITS = (
    'put="exit", by="Monks", within={north=0}',
    'put="exit", by="Thieves", within={south=0}',
)


def raid(*exits, award='for="carry"'):
    """The first turn of a fight for two bells, which are worth 3 points each."""
    scenario = with_steps(
        'put="marker", id="bells", count=2',
        'put="marker", id="well"',
        *exits,
        head=f"""sides = ["Monks", "Thieves"]
        scoring = [{{for="hold", what="well", points=1}}, {{{award}, what="bells", points=3}}]""",
    )
    document = advanced(set_up(scenario, seed=1))
    document = played(document, *(UpdateForce(side, Force(band=band_of(1))) for side in (0, 1)))
    document = advanced(document, 3)
    for side in (MONKS, THIEVES):
        document = played(document, *deployment_moves(document, side))
    return document


def totals(document):
    return [scoring.total(document.game, document.battle, side) for side in (MONKS, THIEVES)]


@pytest.mark.parametrize(
    ("side", "own", "enemys", "points"),
    [(MONKS, NORTH, SOUTH, [3, 0]), (THIEVES, SOUTH, NORTH, [0, 3])],
)
def test_loot_scores_by_the_sides_own_exit_and_not_by_the_enemys(side, own, enemys, points):
    document = raid(*OWN_EXITS)
    assert totals(play(document, CarryMarker(BELL, own, side))) == points
    assert causes(document, CarryMarker(BELL, enemys, side)) == [Rule.NOT_NOW]
    assert causes(document, CarryMarker(BELL, WEST, side)) == [BattleRule.NOT_BY_AN_EXIT]


def test_a_side_with_no_exit_carries_off_by_any_edge():
    document = raid(OWN_EXITS[MONKS])
    scorers = [carrying.scorers(document, BELL, at) for at in (NORTH, SOUTH, WEST)]
    assert scorers == [[MONKS, THIEVES], [THIEVES], [THIEVES]]


def test_loot_that_lies_at_the_edge_has_not_left_the_table():
    document = raid(*OWN_EXITS)
    assert totals(play(document, CarryMarker(BELL, (18, 0.2), MONKS))) == [0, 0]


def test_an_exit_in_the_middle_of_the_table_takes_loot_that_reaches_it():
    document = raid('put="exit", by="Monks", at=[10, 10], radius=2')
    assert totals(play(document, CarryMarker(BELL, (11, 10), MONKS))) == [3, 0]
    assert totals(play(document, CarryMarker(BELL, (13.5, 10), MONKS))) == [0, 0]


@pytest.mark.parametrize("kind", ["carry", "hold or carry"])
def test_only_the_side_that_an_award_names_scores_it(kind):
    document = raid(award=f'for="{kind}", by="Thieves"')
    assert causes(document, CarryMarker(BELL, NORTH, MONKS)) == [Rule.NOT_NOW]
    assert totals(play(document, CarryMarker(BELL, NORTH, THIEVES))) == [0, 3]


def test_a_marker_that_is_only_for_holding_scores_nothing_off_the_table():
    document = play(raid(), CarryMarker(WELL, NORTH, MONKS))
    assert (totals(document), document.battle.carried_off) == ([0, 0], {})


def test_each_marker_scores_once_and_takes_its_points_back_on_to_the_table():
    moves = CarryMarker(BELL, NORTH, MONKS), CarryMarker(OTHER_BELL, NORTH, MONKS)
    both = played(raid(), *moves)
    assert (totals(both), both.battle.carried_off) == ([6, 0], {BELL: MONKS, OTHER_BELL: MONKS})
    one = play(both, CarryMarker(BELL, (18, 18)))
    assert (totals(one), one.battle.carried_off) == ([3, 0], {OTHER_BELL: MONKS})
    assert totals(play(one, CarryMarker(OTHER_BELL, WEST, MONKS))) == [3, 0]
    assert totals(play(one, CarryMarker(OTHER_BELL, WEST, THIEVES))) == [0, 3]
    assert totals(play(one, CarryMarker(OTHER_BELL, (9, 9)))) == [0, 0]


def test_loot_that_was_ticked_by_hand_is_not_scored_again_when_it_is_dragged_off():
    document = raid()
    document = play(document, amended(document, MONKS, awards={1: 2}))
    assert totals(play(document, CarryMarker(BELL, NORTH, MONKS))) == [6, 0]


def test_carrying_one_marker_leaves_the_others_where_they_lie():
    document = raid()
    first, _, last = (marker.position for marker in document.layout.markers)
    after = battlefield(play(document, CarryMarker(OTHER_BELL, (5, 6))))
    assert [marker.position for marker in after.markers] == [first, (5, 6), last]
    assert causes(document, CarryMarker(3, (5, 6))) == [Rule.NOT_NOW]


@pytest.mark.parametrize(
    ("monk", "thief", "fates", "carriers"),
    [
        ((18, 19), (30, 30), {}, [MONKS]),
        ((30, 30), (18, 1), {}, [THIEVES]),
        ((18, 19), (18, 20.5), {}, [MONKS]),
        ((18, 19), (18, 1), {}, [MONKS, THIEVES]),
        ((18, 19), (18, 1), {0: "killed"}, [MONKS]),
        ((5, 30), (30, 30), {}, [MONKS, THIEVES]),
    ],
)
def test_the_carrier_is_the_only_side_with_a_figure_by_the_loot(monk, thief, fates, carriers):
    document = played(raid(), PutToken(MONKS, 0, monk), PutToken(THIEVES, 0, thief))
    document = play(document, amended(document, THIEVES, fates=fates))
    assert carrying.likely_carriers(document, BELL, (18, 18), (18, -0.5)) == carriers
