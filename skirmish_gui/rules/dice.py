"""Rolling the dice and reading them."""

import math
from collections import Counter
from functools import lru_cache
from itertools import groupby
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import HOME_TYPES, QUARTERS, HomeChoice, Player
from skirmish_gui.model.play.dice_tables import Roll, TimeOfDay, Weather
from skirmish_gui.model.play.game import Game, Purpose
from skirmish_gui.model.play.scenario import EACH, MAX_TURNS, DiceSum, Step, dice_sum
from skirmish_gui.model.terrain.kinds import Area

ROLL_OFFS: tuple[Purpose, ...] = ("first", "zones", "sides")
_STANDARD_ROLLS: tuple[Purpose, ...] = ("area", "pieces", "weather", "time", "length", *ROLL_OFFS)
_COUNT = "count "
HOME_FACES = 4  # of a die that gives a home; a higher one is rolled again


def seeded_random(seed: int, *purpose: object) -> Random:
    """Returns randomness for one purpose, so that drawing more for it never shifts another."""
    return Random(repr((seed, *purpose)))


def count_purpose(step: int) -> Purpose:
    return f"{_COUNT}{step}"


def counted_step(purpose: Purpose) -> int | None:
    return int(purpose.removeprefix(_COUNT)) if purpose.startswith(_COUNT) else None


def _turns(game: Game) -> DiceSum:
    return dice_sum(game.scenario.turns if game.scenario.has_turn_limit else MAX_TURNS)


def sum_rolled(game: Game, purpose: Purpose) -> DiceSum | None:
    """Returns the dice that are added up for the game's length or a step's count."""
    if (step := counted_step(purpose)) is not None:
        return dice_sum(game.scenario.steps[step].count or 0)
    return _turns(game) if purpose == "length" else None


def purposes(game: Game) -> list[Purpose]:
    """Lists every roll that the game holds, whether or not its scenario has a use for it."""
    steps = game.scenario.steps
    counts = (count_purpose(i) for i, step in enumerate(steps) if isinstance(step.count, str))
    homes = ["homes"] if game.scenario.rolls_homes else []
    return [
        purpose
        for purpose in (*_STANDARD_ROLLS, *counts, *homes)
        if (summed := sum_rolled(game, purpose)) is None or summed.dice
    ]


@lru_cache(maxsize=64)
def ranking(roll: Roll, sides: int) -> tuple[list[Player], list[Player]]:
    """Returns a roll-off's order, and whose each die was. Ties are rolled again among those tied.

    While more dice are needed the order is empty, and the last to roll has still to do so.
    """
    order: list[Player] = []
    rollers: list[Player] = []
    undecided = [list(range(sides))]
    while undecided:
        tied = undecided.pop(0)
        if len(tied) == 1:
            order += tied
            continue
        dice = dict(zip(tied, roll[len(rollers) :], strict=False))
        if len(dice) < len(tied):
            return [], rollers + tied[: len(dice) + 1]
        rollers += tied
        best_first = sorted(tied, key=lambda who: -dice[who])
        undecided[:0] = [list(group) for _, group in groupby(best_first, dice.get)]
    return order, rollers


def _areas_rolled(game: Game, roll: Roll) -> list[Area]:
    return [area for die in roll if (area := game.tables.area[die - 1]) != "mixed"]


def possible_homes(game: Game, step: Step) -> list[HomeChoice]:
    """Lists those of a step's kinds of home that have one for every side."""
    return [each for each in step.home_choices if len(game.players) == 2 or each in HOME_TYPES]


def rolled_homes(game: Game, roll: Roll) -> tuple[HomeChoice | None, list[int]]:
    """Reads the kind of homes, and then a die for each side that must have its own rolled.

    With several kinds, they share the first die's faces evenly, and any left over is rolled again.
    """
    kinds = possible_homes(game, next(step for step in game.scenario.steps if step.rolled))
    dice = iter(roll)
    kind: HomeChoice | None = kinds[0]
    if len(kinds) > 1:
        numbers = ((die - 1) // (6 // len(kinds)) for die in dice)
        kind = next((kinds[number] for number in numbers if number < len(kinds)), None)
    return kind, [die for die in dice if die <= HOME_FACES]


def is_complete(game: Game, purpose: Purpose, roll: Roll) -> bool:
    """Tells whether these dice settle the matter, or another must be thrown."""
    if not roll:
        return False
    if purpose in ROLL_OFFS:
        return bool(ranking(roll, len(game.players))[0])
    if purpose == "homes":
        # The second of two sides is opposite, and the last of four has no choice.
        return len(rolled_homes(game, roll)[1]) >= (1 if len(game.players) == 2 else 3)
    if purpose == "area":
        is_mixed = not _areas_rolled(game, roll[:1])
        return len(_areas_rolled(game, roll)) >= (2 if is_mixed else 1)
    if purpose in ("weather", "time"):
        table = game.tables.weather if purpose == "weather" else game.tables.time
        return len(roll) >= table.dice_needed(roll)
    summed = sum_rolled(game, purpose)
    return summed is None or len(roll) >= summed.dice


def is_valid(game: Game, purpose: Purpose, roll: Roll) -> bool:
    """A valid roll is complete, with no die to spare."""
    if not all(1 <= die <= 6 for die in roll):
        return False
    return is_complete(game, purpose, roll) and not is_complete(game, purpose, roll[:-1])


def roll(game: Game, purpose: Purpose, rng: Random) -> Roll:
    dice: Roll = ()
    while not is_complete(game, purpose, dice):
        dice += (rng.randint(1, 6),)
    return dice


def with_dice(game: Game) -> Game:
    """Makes every roll at once from the seed, so that undo can never re-roll one."""
    rng = seeded_random(game.seed, "dice")
    return replace(game, dice={purpose: roll(game, purpose, rng) for purpose in purposes(game)})


def order(game: Game, roll_off: Purpose) -> list[Player]:
    return ranking(game.dice[roll_off], len(game.players))[0]


def winner(game: Game, roll_off: Purpose) -> Player:
    return order(game, roll_off)[0]


def areas(game: Game) -> tuple[Area, ...]:
    return tuple(dict.fromkeys(_areas_rolled(game, game.dice["area"])))


def piece_bonus(game: Game) -> int:
    table = game.tables.pieces
    is_small = game.points <= table.small_game_points
    return table.small_game_bonus if is_small else table.large_game_bonus


def piece_total(game: Game) -> int:
    """Counts the pieces of the standard terrain."""
    return math.ceil(game.dice["pieces"][0] / 2) + piece_bonus(game)


def _things_to_be_in(game: Game, index: int) -> int:
    """Counts the quarters, or the things of earlier steps, that a step's `one_in` names."""
    scenario = game.scenario
    hosts = scenario.host_steps(index)
    if not hosts:
        return len(QUARTERS)
    by_homes: Counter[HomeChoice | None] = Counter()
    for host in hosts:
        step = scenario.steps[host]
        if (scenario.side_named(step.by) or 0) in game.sides:
            is_region = step.put in ROLES
            by_homes[step.when] += (
                len(game.region_owners(step)) if is_region else total_of(game, host)
            )
    # Of steps that are for different kinds of homes, only some are taken.
    return by_homes.pop(None, 0) + max(by_homes.values(), default=0)


def count_of(game: Game, index: int) -> int:
    """Reads a step's count. Where each side puts so many, it is one side's."""
    step = game.scenario.steps[index]
    if step.one_in:
        return _things_to_be_in(game, index)
    if step.count is None:
        return piece_total(game) if step.put == "terrain" else 1
    return dice_sum(step.count).read(game.dice.get(count_purpose(index), ()))


def total_of(game: Game, index: int) -> int:
    """Counts the pieces or markers that a step puts for all sides together."""
    sides = len(game.players) if game.scenario.steps[index].counts_for_each_side else 1
    return count_of(game, index) * sides


def total_range(game: Game, index: int) -> tuple[int, int]:
    """Gives the fewest and the most pieces or markers that a step could put, whatever is rolled."""
    step = game.scenario.steps[index]
    if step.one_in:
        return total_of(game, index), total_of(game, index)
    count = dice_sum(1 if step.count is None else step.count)
    sides = len(game.players) if step.by == EACH else 1
    return count.least * sides, count.most * sides


def game_length(game: Game) -> int:
    """Where a die ends the game, or none is rolled yet, this is the most that it can last.

    With no limit, it is the most turns that a record holds, which no player is to be told.
    """
    turns = _turns(game)
    return turns.read(game.dice["length"]) if "length" in game.dice else turns.most


def weather(game: Game) -> Weather:
    """Until it is rolled, it is the usual weather."""
    if game.scenario.weather != "rolled":
        return game.scenario.weather
    table = game.tables.weather
    return table.otherwise if game.awaits_dice else table.read(game.dice["weather"])


def time_of_day(game: Game) -> TimeOfDay:
    """Until it is rolled, it is day."""
    if game.scenario.time != "rolled":
        return game.scenario.time
    table = game.tables.time
    return table.otherwise if game.awaits_dice else table.read(game.dice["time"])


def sight_limit(game: Game, turn: int) -> float | None:
    """Returns how far one sees on a turn, counted from 1. None is unlimited."""
    by_weather = game.tables.weather.sight_on(weather(game), turn)
    by_time = game.tables.time.sight_on(time_of_day(game), turn)
    limit = min(by_weather, by_time, game.scenario.sight or math.inf)
    return None if math.isinf(limit) else limit


def sight_by_turn(game: Game) -> list[float | None]:
    """With no limit of turns, it ends at the last change of sight, which then holds."""
    limits = [sight_limit(game, turn) for turn in range(1, game_length(game) + 1)]
    while not game.scenario.has_turn_limit and limits[-2:-1] == limits[-1:]:
        limits.pop()
    return limits
