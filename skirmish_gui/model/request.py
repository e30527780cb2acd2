"""What is asked for when a table is made."""

from typing import Literal

from msgspec import Struct

from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.terrain.collection import Collection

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
    terrain: Literal["book", "keep"] | PlaceChoice = "book"  # "keep" rolls none
    # A table to start from, in place of `table` and `house_rules`. Its regions and markers stay,
    # and so do its locked pieces or, with the terrain "keep", all of them.
    around: Layout | None = None
    fair: bool = False
    set_up: SetUp = "played out"


class Origin(Struct, frozen=True, omit_defaults=True):
    """The parts of a request that the table itself does not show, kept to make another like it."""

    seed: int
    collection: Collection | None = None  # without its photographs
    fair: bool = False
    is_repeatable: bool = False  # by its seed, with only the choices that a sheet prints
