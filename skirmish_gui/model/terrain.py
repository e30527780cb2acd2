"""The kinds of terrain and what they do to sight and movement."""

from typing import Literal, get_args

from msgspec import Struct

from skirmish_gui.model.resources import read_table

Area = Literal["urban", "rural", "wild"]
Sight = Literal["clear", "obscuring", "blocking"]
Going = Literal["open", "difficult", "impassable"]
Size = Literal["small", "large", "oversize"]

AREAS: tuple[Area, ...] = get_args(Area)
SIGHTS: tuple[Sight, ...] = get_args(Sight)
GOINGS: tuple[Going, ...] = get_args(Going)
SIZE_LIMITS: dict[Size, float] = {"small": 6, "large": 12}


class Traits(Struct, frozen=True):
    sight: Sight
    going: Going


class Kind(Struct, frozen=True):
    sight: Sight
    going: Going
    level: int
    height: float = 0.0
    areas: tuple[Area, ...] = ()
    front: bool = False  # a building's front faces +y in its own frame
    water: bool = False
    crosses_water: bool = False


class _TerrainTable(Struct):
    kinds: dict[str, Kind]


LINE_KINDS = frozenset({"stream", "river", "road", "wall", "fence"})  # those that come in sections
FLOWING = frozenset({"stream", "river", "road"})  # of those, the ones whose bends are round

KINDS = read_table("terrain", _TerrainTable).kinds
DEFAULT_TRAITS = {name: Traits(kind.sight, kind.going) for name, kind in KINDS.items()}
