"""What an author would want to know about a scenario that is valid, but may not play well."""

from collections.abc import Iterator
from itertools import cycle

from skirmish_gui.model.basics.faults import Cause, Fault, SideName
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.table import HomeChoice, Player, Table
from skirmish_gui.model.play.scenario import Put, Scenario
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.samples import sample_in_full

TRIAL_TABLES = 20
_MOST_FAILURES = 3  # after which a trial stops, as each takes the whole of a search
_USUAL_SIZES = (24.0, 24.0), (36.0, 36.0), (48.0, 48.0), (72.0, 48.0)
_TRIES_FOR_A_SIZE = 2


class ScenarioWarning(Cause):
    NO_ZONE = translatable("The side “{side}” has nowhere to start. Add a deployment zone for it.")
    NO_ZONE_WITH = translatable(
        "With some homes, the side “{side}” has nowhere to start. Add a deployment zone for those."
    )
    NO_EXIT = translatable("The side “{side}” can score for leaving, and has no exit to leave by.")
    NO_RESERVES = translatable("The side “{side}” has an entry for reserves, and no reserves.")
    NO_SCORE = translatable("Nothing scores or wins, so every game would be a draw.")
    SOMETIMES_FAILS = translatable("It failed on {failed} of {tried} trial tables. {fault}")
    TABLE_SIZES = translatable("It may not fit a table of another size: {sizes}.")


def _has(scenario: Scenario, put: Put, player: Player, homes: HomeChoice | None = None) -> bool:
    """Whether some step gives this side such a region, with these homes or with any."""
    steps = (scenario.steps[index] for index in scenario.steps_that_put(put))
    own = (step for step in steps if scenario.side_named(step.by) in (None, player))
    return any(homes is None or homes.endswith(step.when or "") for step in own)


def _side_warnings(scenario: Scenario, player: Player) -> Iterator[Fault]:
    side = SideName(scenario.sides[player] if scenario.sides else "", player)
    reserves = scenario.rules_of(player).reserves
    is_all_reserve = reserves and reserves.percent == 100 and not reserves.optional
    walks_on = is_all_reserve and _has(scenario, "entry", player)
    homes = [each for step in scenario.steps if step.put == "homes" for each in step.home_choices]
    if not (walks_on or _has(scenario, "zone", player)):
        yield Fault(ScenarioWarning.NO_ZONE, side=side)
    elif not (walks_on or all(_has(scenario, "zone", player, each) for each in homes)):
        yield Fault(ScenarioWarning.NO_ZONE_WITH, side=side)
    leaving = (award for award in scenario.scoring if award.kind == "leave")
    may_leave = any(scenario.side_named(award.by) in (None, player) for award in leaving)
    if may_leave and not scenario.steps_that_put("exit"):
        yield Fault(ScenarioWarning.NO_EXIT, side=side)
    entries = (scenario.steps[index] for index in scenario.steps_that_put("entry"))
    if not reserves and any(scenario.side_named(step.by) == player for step in entries):
        yield Fault(ScenarioWarning.NO_RESERVES, side=side)


def scenario_warnings(scenario: Scenario) -> Iterator[Fault]:
    """Yield what can be told without setting it up."""
    for player in range(scenario.side_counts[-1]):
        yield from _side_warnings(scenario, player)
    if not (scenario.standard_points or scenario.secret_tasks or scenario.scoring):
        yield Fault(ScenarioWarning.NO_SCORE)


def _failure(scenario: Scenario, seed: int, sides: int, table: Table | None = None) -> Fault | None:
    stop_if_cancelled()
    try:
        sample_in_full(scenario, table, sides, seed)
    except NoRoom as failure:
        return failure.faults[0]
    return None


def trial_warnings(scenario: Scenario) -> list[Fault]:
    """Set it up many times, for each number of sides, and then on the other usual tables."""
    failures: list[Fault] = []
    tried = 0
    counts = cycle(scenario.side_counts)
    while tried < TRIAL_TABLES and len(failures) < _MOST_FAILURES:
        tried += 1
        if failure := _failure(scenario, tried, next(counts)):
            failures.append(failure)
    if failures:
        return [
            Fault(
                ScenarioWarning.SOMETIMES_FAILS,
                failed=len(failures),
                tried=tried,
                fault=failures[0],
            )
        ]
    tables = (Table(*size) for size in _USUAL_SIZES if size != scenario.table)
    sides, seeds = scenario.side_counts[-1], range(_TRIES_FOR_A_SIZE)
    unfit = tuple(
        table for table in tables if any(_failure(scenario, seed, sides, table) for seed in seeds)
    )
    return [Fault(ScenarioWarning.TABLE_SIZES, sizes=unfit)] if unfit else []
