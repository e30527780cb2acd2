from collections import Counter
from itertools import product

import pytest

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.rules import dice
from tests.builders import game_with

D6 = range(1, 7)


@pytest.mark.parametrize(
    ("roll", "areas"),
    [
        ((1,), ("urban",)),
        ((2,), ("rural",)),
        ((3,), ("rural",)),
        ((4,), ("wild",)),
        ((5,), ("wild",)),
        ((6, 1, 4), ("urban", "wild")),
        ((6, 2, 3), ("rural",)),
        ((6, 6, 5, 6, 6, 2), ("wild", "rural")),
    ],
)
def test_the_area(roll, areas):
    assert dice.is_valid(game_with(), "area", roll)
    assert dice.areas(game_with(area=roll)) == areas


@pytest.mark.parametrize(
    ("points", "totals"),
    [(1, [4, 4, 5, 5, 6, 6]), (200, [4, 4, 5, 5, 6, 6]), (201, [6, 6, 7, 7, 8, 8])],
)
def test_the_number_of_pieces(points, totals):
    assert [dice.piece_total(game_with(points=points, pieces=(die,))) for die in D6] == totals


def test_a_third_of_the_pieces_are_large_unless_the_house_says_otherwise():
    assert [HouseRules().large_of(total) for total in range(4, 9)] == [1, 2, 2, 2, 3]
    lavish = HouseRules(large_pieces=(8, 0, 3, 4, 8))
    assert [lavish.large_of(total) for total in range(4, 9)] == [4, 0, 3, 4, 8]


def test_the_game_lasts_a_die_plus_six():
    assert [dice.game_length(game_with(length=(die,))) for die in D6] == [7, 8, 9, 10, 11, 12]


def test_weather_comes_on_five_or_six_and_another_time_on_six():
    assert {dice.weather(game_with(weather=(die,))) for die in (1, 2, 3, 4)} == {"clear"}
    assert {dice.time_of_day(game_with(time=(die,))) for die in (1, 2, 3, 4, 5)} == {"day"}
    for first in (5, 6):
        weathers = [dice.weather(game_with(weather=(first, die))) for die in D6]
        assert weathers == ["fog", "fog", "rain", "rain", "wind", "wind"]
    times = [dice.time_of_day(game_with(time=(6, die))) for die in D6]
    assert times == ["night", "night", "dusk", "dusk", "dawn", "dawn"]


WEATHERS = {"clear": (1,), "fog": (5, 1), "rain": (5, 3), "wind": (6, 5)}
TIMES = {"day": (1,), "night": (6, 1), "dusk": (6, 3), "dawn": (6, 5)}
# On turns 1, 2, 3, and 4 and later.
SIGHT = {
    "clear": [(None,) * 4, (12,) * 4, (None, None, 18, 12), (18, 18, None, None)],
    "fog": [(12,) * 4] * 4,
    "rain": [(24,) * 4, (12,) * 4, (24, 24, 18, 12), (18, 18, 24, 24)],
    "wind": [(None,) * 4, (12,) * 4, (None, None, 18, 12), (18, 18, None, None)],
}


@pytest.mark.parametrize(("weather", "time"), list(product(WEATHERS, TIMES)))
def test_the_shorter_limit_on_sight_holds_on_each_turn(weather, time):
    game = game_with(weather=WEATHERS[weather], time=TIMES[time], length=(6,))
    *opening, later = SIGHT[weather][list(TIMES).index(time)]
    assert dice.sight_by_turn(game) == [*opening, *[later] * 9]


@pytest.mark.parametrize(("roll", "winner"), [((4, 3), 0), ((1, 2), 1), ((6, 6, 2, 2, 1, 5), 1)])
def test_the_higher_die_wins_a_roll_off_and_ties_are_rolled_again(roll, winner):
    assert dice.is_valid(game_with(), "first", roll)
    assert dice.winner(game_with(first=roll), "first") == winner


@pytest.mark.parametrize(
    ("purpose", "rolls"),
    [
        ("area", [(), (6,), (6, 1), (6, 1, 6), (1, 1), (6, 1, 2, 3), (0,), (7,)]),
        ("weather", [(5,), (4, 1), (6, 1, 1)]),
        ("time", [(6,), (5, 1)]),
        ("pieces", [(1, 1)]),
        ("sides", [(3,), (3, 3), (3, 3, 1), (1, 2, 3, 4)]),
    ],
)
def test_a_roll_with_a_die_missing_or_to_spare_is_not_valid(purpose, rolls):
    assert [roll for roll in rolls if dice.is_valid(game_with(), purpose, roll)] == []


def test_the_programs_dice_are_whole_rolls_fair_and_independent():
    games = [dice.with_dice(game_with(seed=seed)).dice for seed in range(1200)]
    assert all(
        dice.is_valid(game_with(), purpose, roll)
        for game in games
        for purpose, roll in game.items()
    )
    for purpose in dice.purposes(game_with()):
        faces = Counter(game[purpose][0] for game in games)
        assert all(150 < faces[die] < 250 for die in D6)
    assert len({(game["zones"][0], game["sides"][0]) for game in games}) == 36
    assert dice.with_dice(game_with(seed=7)).dice == games[7]
