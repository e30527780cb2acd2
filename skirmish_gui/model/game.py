"""The record of a set-up: what was asked for, the dice, the pieces dealt and the moves made."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skirmish_gui.model.collection import Collection
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.limits import Coordinate
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Player, Side, ZoneType
from skirmish_gui.model.terrain import Area, Size

Scenario = Literal["skirmish", "capture"]
# The last three are roll-offs: for who places first, who chooses the zones and who picks a side.
Purpose = Literal["area", "pieces", "weather", "time", "length", "first", "zones", "sides"]
Die = Annotated[int, Meta(ge=1, le=6)]
Roll = tuple[Die, ...]  # every d6 thrown for it, re-rolls included
Dice = dict[Purpose, Roll]

MAX_POINTS = 9_999
MAX_SEED = 10**18 - 1


class Step(Struct, frozen=True, tag_field="action"):
    """A move that stays in the record."""

    player: Player


class Place(Step, frozen=True, tag="place"):
    piece: int
    position: Point
    angle: Coordinate


class Nudge(Step, frozen=True, tag="nudge"):
    piece: int
    position: Point


class Exchange(Step, frozen=True, tag="exchange"):
    piece: int
    replacement: Piece


class SetAside(Step, frozen=True, tag="set_aside"):
    piece: int


class EndTurn(Step, frozen=True, tag="end_turn"):
    """Ends a placing or nudging turn, or accepts the dice and so starts the first turn."""


class ChooseZones(Step, frozen=True, tag="choose_zones"):
    type: ZoneType


class ChooseSide(Step, frozen=True, tag="choose_side"):
    side: Side


SetupMove = Place | Nudge | Exchange | SetAside | EndTurn | ChooseZones | ChooseSide


class Substitution(Struct, frozen=True):
    """The collection had no piece of this size and area left, so another stands in."""

    piece: int
    size: Size
    areas: tuple[Area, ...]


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenario: Scenario
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    players: tuple[str, str] = ("", "")  # empty: the colour's name, in the user's language
    seed: int
    dice: Dice
    dealt: tuple[Piece, ...] = ()  # empty when the game is played on a ready-made table
    shelf: Collection | None = None  # what was there to deal from, for exchanges
    substitutions: tuple[Substitution, ...] = ()
    moves: tuple[SetupMove, ...] = ()  # one for each piece's net change in a turn
    revealed: tuple[Die, Die] | None = None  # the secret tasks' dice, once they are public
