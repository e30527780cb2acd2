"""The record of the battle that follows a set-up. The fighting itself stays on the real table."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import BASE_DIAMETER
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.dice_tables import Die
from skirmish_gui.model.play.scenario import MAX_BAND, MAX_TURNS

RANKS = range(6)
MAX_BASE = 6.0
MAX_MOVE = 99.0

Rank = Annotated[int, Meta(ge=0, le=max(RANKS))]
Headcount = Annotated[int, Meta(ge=0, le=MAX_BAND)]
Fate = Literal["killed", "fled", "captured"]
Claim = Literal["banner", "leader", "quarters"]
Period = Literal["muster", "deploy", "fight", "over"]
Defeat = Literal["flight", "surrender", "wipe_out"]


class Figure(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    rank: Rank = 1
    leader: bool = False
    banner: bool = False
    base: Annotated[float, Meta(gt=0, le=MAX_BASE)] = BASE_DIAMETER
    move: Annotated[float, Meta(gt=0, le=MAX_MOVE)] | None = None  # None: as a figure on foot


USUAL_BAND = (
    Figure(rank=4, leader=True),
    Figure(rank=3),
    *[Figure(rank=2)] * 2,
    *[Figure(rank=1)] * 3,
)


class Who(NamedTuple):
    """A figure by its place in a side's roster or, with no side, a marker."""

    player: Player | None
    number: int


class Band(Struct, frozen=True):
    name: str
    figures: Annotated[tuple[Figure, ...], Meta(min_length=1, max_length=MAX_BAND)]


class Loss(Struct, frozen=True, omit_defaults=True):
    rank: Rank
    fate: Fate
    by: Player | None = None  # who scores it; with two sides, None is the other


class Extra(Struct, frozen=True):
    """Points that a faction scores in a way of its own."""

    points: Annotated[float, Meta(ge=-999, le=999)]
    reason: str


class ArrivalRoll(Struct, frozen=True, omit_defaults=True):
    """The dice thrown for a side's reserves at the start of one turn."""

    die: Die | None = None  # whether the next wave comes
    edge: Die | None = None  # where it comes on


class Force(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One player's band, losses and achievements. Figures go by their place in the roster."""

    band: Band | None = None
    headcount: Headcount = 0  # for a band with no roster; 0 is not yet told
    wants_reserves: bool = False
    real_die: bool = False  # keeps a real die hidden in place of the program's secret one
    tokens: dict[int, Point] = {}
    held_back: dict[int, Headcount] = {}
    arrival_rolls: dict[int, ArrivalRoll] = {}  # by turn
    fates: dict[int, Fate] = {}
    lost_to: dict[int, Player] = {}  # for each fate, as `Loss.by`
    tally: tuple[Loss, ...] = ()  # its own losses, without one
    claims: tuple[Claim, ...] = ()  # what it has achieved against the enemy
    awards: dict[int, Annotated[int, Meta(ge=0, le=9999)]] = {}  # times earned, by scoring line
    extras: tuple[Extra, ...] = ()

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.band.figures if self.band else ()

    @property
    def size(self) -> int:
        return len(self.figures) or self.headcount


class Ending(Struct, frozen=True):
    """A band that gave way. The battle ends when only one is left."""

    defeat: Defeat
    player: Player


class TurnEnd(Struct, frozen=True, omit_defaults=True):
    """How a battle stood after one of its turns. Turn 0 is the deployment."""

    turn: Annotated[int, Meta(ge=0, le=MAX_TURNS)]
    forces: tuple[Force, ...]  # without their rosters, which never change
    markers: dict[int, Point] = {}
    endings: tuple[Ending, ...] = ()
    carried_off: dict[int, Player] = {}
    turned_over: dict[int, bool] = {}


class Battle(Struct, frozen=True, kw_only=True, omit_defaults=True):
    period: Period = "muster"
    deployed: Player = 0  # how many bands have, while they deploy
    turn: Annotated[int, Meta(ge=0, le=MAX_TURNS)] = 0
    forces: tuple[Force, ...] = (Force(), Force())
    markers: dict[int, Point] = {}  # where they have been carried
    endings: tuple[Ending, ...] = ()
    end_dice: tuple[Die, ...] = ()  # thrown so far, where a die ends the game
    carried_off: dict[int, Player] = {}  # the markers that have scored so, and for whom
    turned_over: dict[int, bool] = {}  # the hidden markers that are known, and if each is real
    time_called: bool = False
    ended_by_award: bool = False  # one of those that end the game at once
    day: date | None = None  # on which it ended
    past: Annotated[tuple[TurnEnd, ...], Meta(max_length=MAX_TURNS + 1)] = ()

    def as_after(self, past: TurnEnd) -> "Battle":
        both = zip(past.forces, self.forces, strict=True)
        return Battle(
            period="fight" if past.turn else "deploy",
            deployed=0 if past.turn else len(self.forces) - 1,
            turn=past.turn,
            forces=tuple(replace(then, band=now.band) for then, now in both),
            markers=past.markers,
            endings=past.endings,
            carried_off=past.carried_off,
            turned_over=past.turned_over,
        )

    def enemies(self, player: Player) -> list[Player]:
        """The other sides, from the next one on."""
        return [(player + step) % len(self.forces) for step in range(1, len(self.forces))]

    def ending_of(self, player: Player) -> Ending | None:
        return next((ending for ending in self.endings if ending.player == player), None)


class Secrets(Struct, frozen=True, omit_defaults=True):
    """Kept beside the document and never in it, so that no view of a document can leak them."""

    task_dice: tuple[Die, ...] | None = None  # None in a battle: a picture has lost them
    seen: tuple[Player, ...] = ()  # who has looked at their task, which then never changes
    key: str = ""  # tells this battle from any other on the same table
    marker_draw: int | None = None  # a random number that picks the real ones of hidden markers
