"""Makes a finished table that shows what a scenario looks like."""

from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.setup.autoplay import finish_leaving_out, set_up_in_full
from skirmish_gui.rules.setup.distances import allowed_area, limits_of, things_put
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.one_in_each import vacancy_limits
from skirmish_gui.rules.setup.stage import game_of, stage_of

SAMPLE_SEED = 58
_POINTS = 300  # enough for a full table
_LINE_WIDTH = 0.5  # to either side, so that a line or a point shows


class Sample(NamedTuple):
    document: Document
    problem: Refusal | None  # why something had to be left out


def _start(scenario: Scenario, table: Table | None, sides: int, seed: int) -> Document:
    players = ("",) * sides
    return new_game(
        TableRequest(scenario=scenario, points=_POINTS, table=table, players=players, seed=seed)
    )


def sample_in_full(scenario: Scenario, table: Table | None, sides: int, seed: int) -> Document:
    """Raises NoRoom."""
    return set_up_in_full(_start(scenario, table, sides, seed))


def sample_of(
    scenario: Scenario, table: Table | None = None, sides: int = 0, seed: int = SAMPLE_SEED
) -> Sample:
    try:
        return Sample(sample_in_full(scenario, table, sides, seed), None)
    except NoRoom as problem:
        start = _start(scenario, table, sides, seed)
        return Sample(finish_leaving_out(start, thorough=False), problem)


def ground_of_step(document: Document, index: int) -> BaseGeometry:
    """Return where a step could put its first thing, for any side, given what came before it."""
    game, layout = game_of(document), document.layout
    step = game.scenario.steps[index]
    homes = stage_of(game).homes
    if step.put == "homes":
        areas = [layout.table.border(home) for home in homes.values()]
    elif step.put in ROLES or step.exactly:
        areas = [geometry for _, geometry in things_put(layout, [index])]
    else:
        earlier = layout.without_things_of(index)
        owners = game.possible_placers(step)
        limits = (limits_of(earlier, game.scenario, index, homes, who) for who in owners)
        vacancy = vacancy_limits(earlier, game, index, None)
        areas = [allowed_area(layout.table, each + vacancy) for each in limits]
    return shapely.union_all([area if area.area else area.buffer(_LINE_WIDTH) for area in areas])
