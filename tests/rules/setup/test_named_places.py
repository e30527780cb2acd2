"""What each place that a scenario's step can name means on the table."""

import pytest
import shapely

from skirmish_gui.model.game import PutMarker
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import play
from skirmish_gui.rules.setup.stage import stage_of
from tests.builders import begun, causes, set_up, with_steps

TWO = 'sides = ["A", "B"]'
THREE = 'sides = ["A", "B", "C"]'
CAMPS = [(6, 6), (30, 30), (30, 6)]


def camps(count):
    """Steps by which each side puts its camp."""
    owned = zip("ABC"[:count], CAMPS, strict=False)
    return [f'put="marker", id="camp", by="{side}", at=[{x}, {y}]' for side, (x, y) in owned]


def camps_in(area):
    return [index for index, at in enumerate(CAMPS) if area.contains(shapely.Point(at))]


@pytest.mark.parametrize(
    ("place", "by_side"),
    [
        ("own camp", [[0], [1], [2]]),
        ("enemy camp", [[1, 2], [0, 2], [0, 1]]),
        ("camp", [[0, 1, 2]] * 3),
    ],
)
def test_own_means_only_this_sides_things_and_enemy_only_the_others(place, by_side):
    scenario = with_steps(*camps(3), f'put="zone", within={{"{place}"=3}}', head=THREE)
    assert [camps_in(zone) for zone in set_up(scenario, seed=1).layout.zones.values()] == by_side


def test_a_player_keeps_near_their_own_camp_and_away_from_the_enemys():
    flag = 'put="marker", by="B", within={"own camp"=30}, beyond={"enemy camp"=8}'
    document = begun(with_steps(*camps(2), flag, head=TWO))
    for at in CAMPS[:2]:
        document = play(document, PutMarker(stage_of(document.game).player, at))
    assert causes(document, PutMarker(1, (29, 29))) == []
    assert causes(document, PutMarker(1, (10, 10))) == [Rule.TOO_NEAR]
    assert causes(document, PutMarker(1, (0, 20))) == [Rule.TOO_FAR]
