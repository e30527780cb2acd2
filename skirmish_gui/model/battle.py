"""The record of the battle that follows a set-up. The fighting itself stays on the real table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skirmish_gui.model.game import Die
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import BASE_DIAMETER
from skirmish_gui.model.table import Player

MAX_BAND = 20
RANKS = range(6)
MAX_BASE = 6.0

Rank = Annotated[int, Meta(ge=0, le=max(RANKS))]
Headcount = Annotated[int, Meta(ge=0, le=MAX_BAND)]
Fate = Literal["killed", "fled", "captured"]
Claim = Literal["banner", "leader", "quarters", "objective"]
Period = Literal["muster", "first_deploys", "second_deploys", "fight", "over"]
Defeat = Literal["flight", "surrender", "wipe_out"]


class Figure(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    rank: Rank = 1
    leader: bool = False
    banner: bool = False
    base: Annotated[float, Meta(gt=0, le=MAX_BASE)] = BASE_DIAMETER


class Band(Struct, frozen=True):
    name: str
    figures: Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=MAX_BAND)]


class Loss(Struct, frozen=True):
    rank: Rank
    fate: Fate


class Extra(Struct, frozen=True):
    """Points that a faction scores in a way of its own."""

    points: Annotated[float, Meta(ge=-999, le=999)]
    reason: str


class Force(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One player's band, losses and achievements. Figures go by their place in the roster."""

    band: Band | None = None
    headcount: Headcount = 0  # for a band with no roster; 0 is not yet told
    wants_reserves: bool = False
    real_die: bool = False  # keeps a real die hidden in place of the program's secret one
    tokens: dict[int, Point] = {}
    held_back: dict[int, Headcount] = {}
    fates: dict[int, Fate] = {}
    tally: tuple[Loss, ...] = ()  # its own losses, without one
    claims: tuple[Claim, ...] = ()  # what it has achieved against the enemy
    extras: tuple[Extra, ...] = ()

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.band.figures if self.band else ()

    @property
    def size(self) -> int:
        return len(self.figures) or self.headcount


class Ending(Struct, frozen=True):
    """How a battle ended before its last turn, and whose band gave way."""

    defeat: Defeat
    player: Player


class Battle(Struct, frozen=True, kw_only=True, omit_defaults=True):
    period: Period = "muster"
    turn: Annotated[int, Meta(ge=0, le=99)] = 0
    forces: tuple[Force, Force] = (Force(), Force())
    objective: Point | None = None  # where it has been carried
    ending: Ending | None = None


class Secrets(Struct, frozen=True, omit_defaults=True):
    """Kept beside the document and never in it, so that no view of a document can leak them."""

    task_dice: tuple[Die, Die] | None = None  # None in a battle: a picture has lost them
    seen: tuple[Player, ...] = ()  # who has looked at their task, which then never changes
