"""What sets the scenarios apart."""

from msgspec import Struct

from skirmish_gui.model.game import Scenario
from skirmish_gui.model.resources import read_table
from skirmish_gui.model.table import ZoneType


class ScenarioRules(Struct, frozen=True):
    zones: tuple[ZoneType, ...]
    objective: bool
    reserves: bool
    secret_tasks: bool


SCENARIOS = read_table("scenarios", dict[Scenario, ScenarioRules])
