"""What the dice mean. Each game holds a copy, so that a change here never alters a saved one."""

import math
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.limits import Distance
from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.terrain.kinds import AREAS, KINDS, Area

Weather = Literal["clear", "fog", "rain", "wind"]
TimeOfDay = Literal["day", "night", "dusk", "dawn"]
Condition = TypeVar("Condition", Weather, TimeOfDay)
Die = Annotated[int, Meta(ge=1, le=6)]
Roll = tuple[Die, ...]  # every d6 thrown for it, re-rolls included
Bonus = Annotated[int, Meta(ge=0, le=20)]
SightByTurn = Annotated[tuple[Distance | Literal["unlimited"], ...], Meta(min_length=1)]
_SIX_FACES = Meta(min_length=6, max_length=6)


class ConditionTable(Struct, Generic[Condition], frozen=True):
    """One d6 says whether a second is rolled on the table."""

    rolled_from: Die
    otherwise: Condition
    results: Annotated[tuple[Condition, ...], _SIX_FACES]
    sight: dict[Condition, SightByTurn]

    def dice_needed(self, roll: Roll) -> int:
        return 2 if roll[0] >= self.rolled_from else 1

    def read(self, roll: Roll) -> Condition:
        return self.results[roll[1] - 1] if len(roll) > 1 else self.otherwise

    def sight_by_turn(self, condition: Condition) -> list[float]:
        """The last limit holds from then on."""
        limits = self.sight.get(condition, ("unlimited",))
        return [math.inf if limit == "unlimited" else limit for limit in limits]

    def sight_on(self, condition: Condition, turn: int) -> float:
        return self.sight_by_turn(condition)[: max(turn, 1)][-1]

    def scaled(self, scale: float) -> "ConditionTable[Condition]":
        sight = {
            condition: tuple(each if each == "unlimited" else each * scale for each in limits)
            for condition, limits in self.sight.items()
        }
        return replace(self, sight=sight)


class PieceCountTable(Struct, frozen=True):
    small_game_points: int
    small_game_bonus: Bonus
    large_game_bonus: Bonus


class DiceTables(Struct, frozen=True):
    area: Annotated[tuple[Area | Literal["mixed"], ...], _SIX_FACES]
    pieces: PieceCountTable
    weather: ConditionTable[Weather]
    time: ConditionTable[TimeOfDay]
    kinds: dict[Area, tuple[str, ...]] = {}  # dealt in each area

    def kinds_of(self, *areas: Area) -> list[str]:
        return [kind for kind in KINDS if any(kind in self.kinds.get(area, ()) for area in areas)]

    def scaled(self, scale: float) -> "DiceTables":
        return replace(self, weather=self.weather.scaled(scale), time=self.time.scaled(scale))


TABLES = replace(
    read_table("dice", DiceTables),
    kinds={area: tuple(name for name in KINDS if area in KINDS[name].areas) for area in AREAS},
)
