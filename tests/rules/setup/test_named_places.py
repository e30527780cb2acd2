"""What each place that a scenario's step can name means on the table."""

import math

import pytest
import shapely

from skirmish_gui.model.play.game import ChooseHome, PutMarker
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.play import faults, play
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.text.words.faults import explain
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


def zones_of(distances, home="north", table="[36, 36]"):
    """The two sides' zones, when A takes this edge."""
    steps = 'put="homes", id="base", by="A"', f'put="zone", {distances}'
    document = begun(with_steps(*steps, head=f"{TWO}\ntable = {table}"))
    return list(play(document, ChooseHome(0, home)).layout.zones.values())


@pytest.mark.parametrize(
    ("distances", "first", "second"),
    [
        ("within={home=2}", (0, 0, 36, 2), (0, 34, 36, 36)),
        ('within={"enemy home"=2}', (0, 34, 36, 36), (0, 0, 36, 2)),
        ('within={"own base"=2}', (0, 0, 36, 2), (0, 34, 36, 36)),
        ('within={"own half"=0, midline=3}', (0, 15, 36, 18), (0, 18, 36, 21)),
        ('within={"north-south line"=1, home=2}', (17, 0, 19, 2), (17, 34, 19, 36)),
        ("within={east=1, home=2}", (35, 0, 36, 2), (35, 34, 36, 36)),
    ],
)
def test_places_that_follow_from_the_sides_homes(distances, first, second):
    bounds = [zone.bounds for zone in zones_of(distances)]
    assert bounds == [pytest.approx(first, abs=0.01), pytest.approx(second, abs=0.01)]


@pytest.mark.parametrize(
    ("place", "table", "area"),
    [
        ("long edges", "[48, 24]", 2 * 48),
        ("long edges", "[24, 48]", 2 * 48),
        ("short edges", "[48, 24]", 2 * 24),
        ("edges", "[48, 24]", 48 * 24 - 46 * 22),
        ("corners", "[48, 24]", math.pi),
    ],
)
def test_a_kind_of_edge_means_the_nearest_of_them(place, table, area):
    zone, _ = zones_of(f'within={{"{place}"=1}}', table=table)
    assert zone.area == pytest.approx(area, abs=0.05)


def test_a_sides_own_bank_reaches_from_its_home_to_the_river():
    river = 'put="piece", kind="river", across=["west", "east"]'
    steps = river, 'put="homes"', 'put="zone", within={"own bank"=0}'
    for seed in range(3):
        document = set_up(with_steps(*steps), seed=seed)
        layout, homes = document.layout, stage_of(document.game).homes
        assert set(homes.values()) == {"north", "south"}
        ground = [*layout.zones.values(), layout.pieces[0].polygon]
        assert sum(each.area for each in ground) == pytest.approx(36 * 36, abs=0.1)
        assert all(
            layout.zones[side].dwithin(layout.table.border(homes[side]), 0) for side in homes
        )


@pytest.mark.parametrize(
    ("distances", "owners"),
    [("within={centre=3}", [None]), ("within={home=3}", [0, 1]), ('within={"own camp"=3}', [0, 1])],
)
def test_clear_ground_is_nobodys_unless_each_side_has_its_own(distances, owners):
    scenario = with_steps(*camps(2), 'put="homes"', f'put="clear", {distances}', head=TWO)
    assert [region.player for region in set_up(scenario, seed=1).layout.kept_clear] == owners


def test_a_broken_distance_calls_a_step_by_its_name():
    well = 'put="marker", id="w", name="old well", at=[9, 9], by="A"'
    flag = 'put="marker", id="flag", by="B", beyond={"enemy w"=5}'
    document = play(begun(with_steps(well, flag, head=TWO)), PutMarker(0, (9, 9)))
    (fault,) = faults(document, PutMarker(1, (9, 12)))
    assert "old well" in explain(fault) and "enemy" in explain(fault)


def test_a_player_puts_a_marker_by_their_own_home():
    steps = 'put="homes", by="A"', 'put="marker", by="B", within={home=6}'
    document = play(begun(with_steps(*steps, head=TWO)), ChooseHome(0, "north"))
    assert [causes(document, PutMarker(1, (9, y))) for y in (33, 3)] == [[], [Rule.TOO_FAR]]


def test_an_id_that_begins_with_enemy_is_just_an_id():
    camp = 'put="marker", id="enemy camp", at=[6, 6]'
    layout = set_up(with_steps(camp, 'put="zone", within={"enemy camp"=3}'), seed=1).layout
    assert [camps_in(zone) for zone in layout.zones.values()] == [[0], [0]]
