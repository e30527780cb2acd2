"""What is asked for when a table is made."""

from typing import Literal

from msgspec import Struct

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import AnyPlace, PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.piece import Piece

DEFAULT_TABLE = Table(36, 36)
DEFAULT_POINTS = 200

# How far the program sets the table up:
#   "by turns": not at all. It rolls and deals, and the players go on from there.
#   "played out": it takes every side's turns, and keeps the record of them.
#   "plan": it puts everything down, and leaves the dice for the night.
#   "plan with dice": the same, with the dice rolled now.
SetUp = Literal["by turns", "played out", "plan", "plan with dice"]


class TableRequest(Struct, frozen=True, kw_only=True):
    scenario: Scenario | None  # in rule inches
    points: int = DEFAULT_POINTS
    table: Table | None = None  # by default the scenario's
    players: tuple[str, ...] = ()  # a name for each side; by default the most that it takes
    seed: int | None = None
    house_rules: HouseRules = HouseRules()
    collection: Collection | None = None  # the only pieces that may be used
    top_up: bool = False  # with paper pieces, where the collection falls short
    terrain: Literal["book", "keep"] | PlaceChoice | AnyPlace = "book"  # "keep" rolls none
    # A table to start from, in place of `table` and `house_rules`. Its regions and markers stay,
    # and so do its locked pieces or, with the terrain "keep", all of them.
    around: Layout | None = None
    fair: bool = False
    set_up: SetUp = "played out"
    step_pieces: tuple[Piece, ...] = ()  # for the scenario's own steps to put, not drawn ones


class Origin(Struct, frozen=True, omit_defaults=True):
    """The parts of a request that the table itself does not show, kept to make another like it."""

    seed: int
    collection: Collection | None = None  # without its photographs
    top_up: bool = False
    fair: bool = False
    is_repeatable: bool = False  # by its seed, with only the choices that a sheet prints


class Source(Struct, frozen=True):
    """What a table is built from. With no shelf, every piece is drawn."""

    shelf: Collection | None = None
    top_up: bool = False  # with paper, where the shelf falls short
