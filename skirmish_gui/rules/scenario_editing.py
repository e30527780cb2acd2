"""Changes to a scenario that keep its references whole."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import fields, replace

from skirmish_gui.model.collection import unused_name
from skirmish_gui.model.scenario import (
    EACH,
    ENEMY,
    HOME_PLACES,
    IN_TURN,
    OWN,
    TABLE_PLACES,
    Put,
    Scenario,
    Step,
)
from skirmish_gui.model.table import ZONE_DEPTHS, Player
from skirmish_gui.rules.scenario_validity import STEP_KEYS

T = TypeVar("T")

_USUAL_REACH = 6.0


def replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def with_step(scenario: Scenario, index: int, step: Step) -> Scenario:
    return replace(scenario, steps=replaced(scenario.steps, index, step))


def _with_id_changed(scenario: Scenario, old: str, new: str | None) -> Scenario:
    """In every distance and scoring line. With None, those that name it go."""
    if not old or scenario.steps_with_id(old):
        return scenario
    names = {prefix + old: new and prefix + new for prefix in ("", OWN, ENEMY)}

    def changed(distances: dict[str, float]) -> dict[str, float]:
        renamed = ((names.get(place, place), far) for place, far in distances.items())
        return {place: far for place, far in renamed if place}

    steps = (replace(s, within=changed(s.within), beyond=changed(s.beyond)) for s in scenario.steps)
    scoring = (
        replace(award, what=new) if award.what == old else award
        for award in scenario.scoring
        if new or award.what != old
    )
    return replace(scenario, steps=tuple(steps), scoring=tuple(scoring))


def _unused_id(wanted: str, steps: Iterable[Step]) -> str:
    return unused_name(wanted, {*TABLE_PLACES, *HOME_PLACES, *(step.id for step in steps)})


def with_step_named(scenario: Scenario, index: int, name: str) -> Scenario:
    """Its id is the name, or as near as another step and the places allow."""
    step = scenario.steps[index]
    step_id = _unused_id(name or step.put, replaced(scenario.steps, index))
    shown = name if name != step_id or step.put not in ("piece", "marker") else ""
    named = with_step(scenario, index, replace(step, id=step_id, name=shown))
    return _with_id_changed(named, step.id, step_id)


def without_step(scenario: Scenario, index: int) -> Scenario:
    rest = replace(scenario, steps=replaced(scenario.steps, index))
    return _with_id_changed(rest, scenario.steps[index].id, None)


def with_step_moved(scenario: Scenario, index: int, to: int) -> Scenario:
    steps = list(scenario.steps)
    steps.insert(to, steps.pop(index))
    return replace(scenario, steps=tuple(steps))


def with_put(step: Step, put: Put) -> Step:
    """The step as another kind, with the keys that both kinds have."""
    shared = STEP_KEYS[put] - (set() if put in ("piece", "marker") else {"count", "radius", "at"})
    kept = {
        each.name: getattr(step, each.name) for each in fields(step) if each.encode_name in shared
    }
    return replace(Step(**kept), put=put, kind=step.kind or "house" if put == "piece" else "")


def with_new_step(scenario: Scenario, put: Put, name: str) -> tuple[Scenario, int]:
    """With a step that works as it is, where such a step usually stands, and that place."""
    steps, has_homes = scenario.steps, bool(scenario.steps_that_put("homes"))
    step, index = with_put(Step(put=put), put), len(steps)
    if put in ("piece", "clear", "marker"):
        step = replace(step, within={"centre": _USUAL_REACH})
        later = scenario.steps_that_put("homes", *() if put == "marker" else ("terrain",))
        index = min(later, default=index)
    elif put == "terrain":
        index = min(scenario.steps_that_put("homes"), default=index)
    elif put == "homes":
        index = min(scenario.steps_that_put("zone", "entry", "exit"), default=index)
    else:
        depth = ZONE_DEPTHS["edges"] if put == "zone" else 0.0
        place = "edges" if not has_homes else "enemy home" if put == "exit" else "home"
        step = replace(step, within={place: depth})
    grown = replace(scenario, steps=(*steps[:index], step, *steps[index:]))
    return (with_step_named(grown, index, name) if name else grown), index


def _with_side_changed(scenario: Scenario, old: str, new: str | None) -> Scenario:
    """In every step, rule and scoring line. With None, those that are its alone go."""
    for index, step in reversed(list(enumerate(scenario.steps))):
        if step.by == old:
            is_kept = new or step.put == "homes"
            renamed = replace(step, by=new or "")
            scenario = (
                with_step(scenario, index, renamed) if is_kept else without_step(scenario, index)
            )
    scoring = (
        replace(award, by=new) if award.by == old else award
        for award in scenario.scoring
        if new or award.by != old
    )
    rules = ((new if name == old else name, own) for name, own in scenario.side.items())
    return replace(
        scenario, scoring=tuple(scoring), side={name: own for name, own in rules if name}
    )


def with_side_named(scenario: Scenario, player: Player, name: str) -> Scenario:
    """`player` may be one past the last, which adds a side."""
    names = tuple(scenario.side_names)
    name = unused_name(name, {EACH, IN_TURN, *replaced(names, player)})
    scenario = replace(scenario, sides=replaced(scenario.sides, player, name))
    return _with_side_changed(scenario, names[player], name) if names[player:] else scenario


def without_side(scenario: Scenario, player: Player) -> Scenario:
    name, sides = scenario.side_names[player], replaced(scenario.sides, player)
    least = scenario.least_sides if (scenario.least_sides or 0) < len(sides) else None
    return _with_side_changed(replace(scenario, sides=sides, least_sides=least), name, None)
