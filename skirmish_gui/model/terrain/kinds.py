"""The kinds of terrain and what they do to sight and movement."""

from typing import Literal, get_args

from msgspec import Struct

from skirmish_gui.model.basics.resources import read_table

Area = Literal["urban", "rural", "wild"]
Sight = Literal["clear", "obscuring", "blocking"]
Going = Literal["open", "difficult", "impassable"]
Size = Literal["small", "large", "oversize"]
Range = tuple[float, float]
KindRole = Literal[
    "way", "watercourse", "pool", "wetland", "crossing", "gateway", "enclosure", "dwelling",
    "plant", "fixture", "clutter", "vessel", "landing",
]  # fmt: skip

AREAS: tuple[Area, ...] = get_args(Area)
SIGHTS: tuple[Sight, ...] = get_args(Sight)
GOINGS: tuple[Going, ...] = get_args(Going)
SIZE_LIMITS: dict[Size, float] = {"small": 6, "large": 12}


class Traits(Struct, frozen=True):
    sight: Sight
    going: Going


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of [kinds] in terrain.toml, which explains each column."""

    sight: Sight
    going: Going
    level: int
    height: float = 0.0
    areas: tuple[Area, ...] = ()
    counts_as: str | None = None
    front: bool = False  # a building's front faces +y in its own frame
    role: KindRole | None = None
    has_species: bool = False
    in_wall: bool = False
    line_width: float = 0.0
    gap: float = 0.65
    borders: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()

    @property
    def owned_areas(self) -> tuple[Area, ...]:
        """Where an owned piece is dealt, unless its owner says otherwise."""
        return KINDS[self.counts_as].areas if self.counts_as else self.areas

    @property
    def water(self) -> bool:
        return self.role in ("watercourse", "pool", "wetland")

    @property
    def crosses_water(self) -> bool:
        return self.role == "crossing"


class Land(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of [land] in terrain.toml."""

    length: Range
    likes: Literal["water", "roads", "margins"] | None = None
    square: bool = False
    cut: bool = False
    compact: bool = False
    least_area: float = 11.0


class RandomOutline(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of [outlines] in terrain.toml."""

    plan: str
    small: dict[str, int | float | str] = {}
    large: dict[str, int | float | str] = {}
    span: Range = (5.2, 5.99)  # It is short of the limit, to allow for rounding.
    widths: tuple[Range, Range] | None = None


class _TerrainTable(Struct):
    kinds: dict[str, Kind]
    gaps: dict[str, dict[str, float]]
    land: dict[str, Land]
    outlines: dict[str, RandomOutline]


def kinds_with(*roles: KindRole) -> tuple[str, ...]:
    return tuple(name for name, kind in KINDS.items() if kind.role in roles)


def gap_between(first: str, second: str) -> float:
    """The gap that the composer leaves between two kinds, in its units."""
    for one, other in ((first, second), (second, first)):
        if other in _TABLE.gaps.get(one, ()):
            return _TABLE.gaps[one][other]
    return min(KINDS[first].gap, KINDS[second].gap)


_TABLE = read_table("terrain", _TerrainTable)
KINDS = _TABLE.kinds
LAND = _TABLE.land
OUTLINES = _TABLE.outlines
DEFAULT_TRAITS = {name: Traits(kind.sight, kind.going) for name, kind in KINDS.items()}
PLAIN_KIND = "other"  # for a piece of which nothing more is known

ROADS = kinds_with("way")
WATERCOURSES = kinds_with("watercourse")
POOLS = kinds_with("pool")
WETLAND = kinds_with("wetland")
CROSSINGS = kinds_with("crossing")
GATEWAYS = kinds_with("gateway")
WALLS = kinds_with("enclosure")
BUILDINGS = tuple(name for name, kind in KINDS.items() if kind.front)
DWELLINGS = kinds_with("dwelling")
VESSELS = kinds_with("vessel")
LANDINGS = kinds_with("landing")
AFLOAT = VESSELS + LANDINGS  # what may lie over water
LINE_KINDS = frozenset(name for name, kind in KINDS.items() if kind.line_width)
FLOWING = frozenset(ROADS + WATERCOURSES)  # the lines whose bends are round
BARRIERS = tuple(name for name in KINDS if name in LINE_KINDS - FLOWING)  # walls and fences
