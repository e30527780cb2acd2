"""Rolling the dice and reading them."""

import math
from random import Random
from typing import Generic, Literal, TypeVar, get_args

from msgspec import Struct

from skirmish_gui.model.game import Dice, Game, Purpose, Roll
from skirmish_gui.model.resources import read_table
from skirmish_gui.model.table import Player
from skirmish_gui.model.terrain import Area

Weather = Literal["clear", "fog", "rain", "wind"]
TimeOfDay = Literal["day", "night", "dusk", "dawn"]
Condition = TypeVar("Condition", Weather, TimeOfDay)

PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
TERRAIN_ROLLS: tuple[Purpose, ...] = ("area", "pieces", "first")
ROLL_OFFS: tuple[Purpose, ...] = ("first", "zones", "sides")


class ConditionTable(Struct, Generic[Condition]):
    """One d6 says whether a second is rolled on the table."""

    rolled_from: int
    otherwise: Condition
    results: list[Condition]
    sight: dict[Condition, list[float]]

    def dice_needed(self, roll: Roll) -> int:
        return 2 if roll[0] >= self.rolled_from else 1

    def read(self, roll: Roll) -> Condition:
        return self.results[roll[1] - 1] if len(roll) > 1 else self.otherwise

    def sight_on(self, condition: Condition, turn: int) -> float:
        by_turn = self.sight.get(condition, [math.inf])
        return by_turn[min(turn, len(by_turn)) - 1]


class PieceCountTable(Struct):
    small_game_points: int
    small_game_bonus: int
    large_game_bonus: int


class LengthTable(Struct):
    bonus: int


class DiceTables(Struct):
    area: list[Area | Literal["mixed"]]
    pieces: PieceCountTable
    length: LengthTable
    weather: ConditionTable[Weather]
    time: ConditionTable[TimeOfDay]


TABLES = read_table("dice", DiceTables)


def seeded_random(seed: int, *purpose: object) -> Random:
    """Randomness for one purpose, so that drawing more for it never shifts another."""
    return Random(repr((seed, *purpose)))


def _areas_rolled(roll: Roll) -> list[Area]:
    return [area for die in roll if (area := TABLES.area[die - 1]) != "mixed"]


def is_complete(purpose: Purpose, roll: Roll) -> bool:
    """Whether these dice settle the matter, or another must be thrown."""
    if not roll:
        return False
    if purpose in ROLL_OFFS:
        return len(roll) % 2 == 0 and roll[-1] != roll[-2]
    if purpose == "area":
        return len(_areas_rolled(roll)) >= (1 if _areas_rolled(roll[:1]) else 2)
    if purpose in ("weather", "time"):
        table = TABLES.weather if purpose == "weather" else TABLES.time
        return len(roll) >= table.dice_needed(roll)
    return True


def is_valid(purpose: Purpose, roll: Roll) -> bool:
    """Complete, with no die to spare."""
    settled_early = any(is_complete(purpose, roll[:count]) for count in range(len(roll)))
    return all(1 <= die <= 6 for die in roll) and not settled_early and is_complete(purpose, roll)


def roll(purpose: Purpose, rng: Random) -> Roll:
    dice: Roll = ()
    while not is_complete(purpose, dice):
        dice += (rng.randint(1, 6),)
    return dice


def roll_dice(seed: int) -> Dice:
    """Every roll of a game at once, so that undo can never re-roll one."""
    rng = seeded_random(seed, "dice")
    return {purpose: roll(purpose, rng) for purpose in PURPOSES}


def winner(game: Game, roll_off: Purpose) -> Player:
    first, second = game.dice[roll_off][-2:]
    return 0 if first > second else 1


def areas(game: Game) -> tuple[Area, ...]:
    return tuple(dict.fromkeys(_areas_rolled(game.dice["area"])))


def piece_bonus(points: int) -> int:
    table = TABLES.pieces
    return table.small_game_bonus if points <= table.small_game_points else table.large_game_bonus


def piece_total(game: Game) -> int:
    return math.ceil(game.dice["pieces"][0] / 2) + piece_bonus(game.points)


def game_length(game: Game) -> int:
    return game.dice["length"][0] + TABLES.length.bonus


def weather(game: Game) -> Weather:
    return TABLES.weather.read(game.dice["weather"])


def time_of_day(game: Game) -> TimeOfDay:
    return TABLES.time.read(game.dice["time"])


def sight_limit(game: Game, turn: int) -> float | None:
    """How far one sees on a turn, counted from 1. None is unlimited."""
    limit = min(
        TABLES.weather.sight_on(weather(game), turn), TABLES.time.sight_on(time_of_day(game), turn)
    )
    return None if math.isinf(limit) else limit


def sight_by_turn(game: Game) -> list[float | None]:
    return [sight_limit(game, turn) for turn in range(1, game_length(game) + 1)]
