"""A table's scenario with its sides and dice, and the record of any set-up by turns."""

from typing import Annotated

from msgspec import Meta, Struct

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.limits import Coordinate
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import StepNumber
from skirmish_gui.model.board.table import MAX_SIDES, Compass, HomeChoice, Player
from skirmish_gui.model.play.dice_tables import DiceTables, Die, Roll
from skirmish_gui.model.play.scenario import ENEMY, OWN, Scenario, Step
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import Area, Size
from skirmish_gui.model.terrain.piece import Piece

# What a roll is for: "area", "pieces", "weather", "time", "length", "count 2" for a step's count,
# or a roll-off: "first" for who places first, "zones" for who chooses them, "sides" for homes.
# Where dice give the homes, that roll is "homes".
Purpose = str
Dice = dict[Purpose, Roll]

CONDITIONS: tuple[Purpose, ...] = ("weather", "time", "length")

MAX_POINTS = 9_999
LONGEST_PLAYER_NAME = 24
MAX_SEED = 10**18 - 1


class PlayerMove(Struct, frozen=True, tag_field="action"):
    """A move that stays in the record."""

    player: Player


class PlacePiece(PlayerMove, frozen=True, tag="place"):
    piece: int
    position: Point
    angle: Coordinate


class Nudge(PlayerMove, frozen=True, tag="nudge"):
    piece: int
    position: Point


class Exchange(PlayerMove, frozen=True, tag="exchange"):
    piece: int
    replacement: Piece


class SetAside(PlayerMove, frozen=True, tag="set_aside"):
    piece: int


class EndTurn(PlayerMove, frozen=True, tag="end_turn"):
    """Ends a placing or nudging turn, or accepts the dice and so starts the first turn."""


class ChooseZones(PlayerMove, frozen=True, tag="choose_zones"):
    type: HomeChoice


class ChooseHome(PlayerMove, frozen=True, tag="choose_side"):
    side: Compass


class StepMove(Struct, frozen=True, tag_field="action"):
    """One piece or marker of a scenario's step."""

    player: Player | None  # None: the program's


class PutPiece(StepMove, frozen=True, tag="put_piece"):
    piece: Piece


class PutMarker(StepMove, frozen=True, tag="put_marker"):
    position: Point


class LeaveOut(StepMove, frozen=True, tag="leave_out"):
    """No room was left for it."""


TerrainMove = PlacePiece | Nudge | Exchange | SetAside | EndTurn
SetupMove = TerrainMove | ChooseZones | ChooseHome | PutPiece | PutMarker | LeaveOut


class Substitution(Struct, frozen=True):
    """The collection had no piece of this size and area left, so another stands in."""

    piece: int
    size: Size
    areas: tuple[Area, ...]


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True):
    scenario: Scenario  # at the table's scale, as are the tables
    tables: DiceTables
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    # One for each side. Empty: the side's name, or its colour's in the user's language.
    players: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MAX_SIDES)] = ("", "")
    seed: int
    dice: Dice
    skipped_steps: tuple[StepNumber, ...] = ()  # the table had their things already
    homes: tuple[Compass, ...] = ()  # where no recorded move chose them
    is_planned: bool = False  # the program put everything down at once, so no turns are recorded
    dealt: tuple[Piece, ...] = ()
    shelf: Collection | None = None  # what was there to deal from, for exchanges
    tops_up: bool = False  # with paper pieces, when that shelf runs out
    step_pieces: tuple[Piece, ...] = ()  # owned ones, that the scenario's own steps are to put
    substitutions: tuple[Substitution, ...] = ()
    moves: tuple[SetupMove, ...] = ()  # one for each piece's net change in a turn
    start: Layout | None = None  # before those moves; kept once the table is changed by hand
    revealed: tuple[Die, ...] | None = None  # the secret tasks' dice, once they are public

    @property
    def sides(self) -> range:
        return range(len(self.players))

    @property
    def awaits_dice(self) -> bool:
        """Whether this is a plan whose weather, time and length are still left for the night."""
        return "weather" not in self.dice

    def region_owners(self, step: Step) -> list[Player | None]:
        """Clear or marked ground is nobody's, unless its distances are each side's own."""
        if (named := self.scenario.side_named(step.by)) is not None:
            return [named]
        own = any(name.startswith((OWN, ENEMY)) or name == "home" for name in step.landmarks)
        is_shared = not own and (step.put == "clear" or (step.put == "area" and not step.by))
        return [None] if is_shared else list(self.sides)

    def possible_placers(self, step: Step) -> list[Player | None]:
        """List the sides that may put one of a step's pieces or markers. None is the program."""
        named = self.scenario.side_named(step.by)
        is_any_sides = named is None and (step.by or step.put == "terrain")
        return list(self.sides) if is_any_sides else [named]

    def points_of(self, player: Player) -> int:
        return round(self.points * self.scenario.rules_of(player).points_percent / 100)
