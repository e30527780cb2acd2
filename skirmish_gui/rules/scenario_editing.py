"""Changes to a scenario that keep its references whole."""

from collections.abc import Container, Iterable
from typing import NamedTuple, TypeVar

from msgspec.structs import fields, replace

from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import ZONE_DEPTHS, Player
from skirmish_gui.model.play.scenario import (
    EACH,
    ENEMY,
    HOME_LANDMARKS,
    IMPASSABLE,
    IN_TURN,
    OWN,
    QUARTERS_ID,
    SCORED_PLACES,
    TABLE_LANDMARKS,
    Award,
    AwardKind,
    Put,
    Scenario,
    Step,
)
from skirmish_gui.model.terrain.collection import unused_name
from skirmish_gui.model.terrain.kinds import DWELLINGS
from skirmish_gui.rules.scenario_validity import (
    STEP_KEYS,
    has_owners,
    landmarks_known_at,
    scored_places,
    things_to_be_in,
)
from skirmish_gui.rules.setup.distances import split_landmark

T = TypeVar("T")

_USUAL_REACH = 6.0


class LostDistance(NamedTuple):
    step: int
    within: bool
    landmark: str
    inches: float


class Removal(NamedTuple):
    """The scenario after an edit, and what else went. Steps have the numbers that they had."""

    scenario: Scenario
    distances: tuple[LostDistance, ...]
    awards: tuple[Award, ...]
    steps: tuple[int, ...] = ()
    unhoused: tuple[int, ...] = ()  # steps that now put one in each quarter instead


def replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def with_step(scenario: Scenario, index: int, step: Step) -> Scenario:
    return replace(scenario, steps=replaced(scenario.steps, index, step))


def _landmarks_of(step_id: str) -> list[str]:
    return [step_id, OWN + step_id, ENEMY + step_id]


def _unused_id(wanted: str, steps: Iterable[Step]) -> str:
    """Neither it, nor it after "own" or "enemy", may already mean something else."""
    taken = {*TABLE_LANDMARKS, *HOME_LANDMARKS, *SCORED_PLACES, IMPASSABLE}
    taken.update(landmark for step in steps for landmark in _landmarks_of(step.id))
    taken |= {landmark.removeprefix(prefix) for landmark in taken for prefix in (OWN, ENEMY)}
    return unused_name(wanted, taken)


def with_step_named(scenario: Scenario, index: int, name: str) -> Scenario:
    """Its id is the name, or as near as is free. All that had or named the old id follows it."""
    step, old = scenario.steps[index], scenario.steps[index].id
    new = _unused_id(name or step.put, (each for each in scenario.steps if each.id != old))
    shown = name if name != new or step.put not in ("piece", "marker") else ""
    named = with_step(scenario, index, replace(step, id=new, name=shown))
    if not old:
        return named

    def renamed(landmark: str) -> str:
        prefix, step_id = split_landmark(landmark, scenario)
        return prefix + new if step_id == old and landmark not in HOME_LANDMARKS else landmark

    steps = (
        replace(
            each,
            id=new if each.id == old else each.id,
            one_in=new if each.one_in == old else each.one_in,
            within={renamed(landmark): inches for landmark, inches in each.within.items()},
            beyond={renamed(landmark): inches for landmark, inches in each.beyond.items()},
        )
        for each in named.steps
    )
    scoring = (replace(award, what=new) if award.what == old else award for award in named.scoring)
    return replace(named, steps=tuple(steps), scoring=tuple(scoring))


def scored_things(scenario: Scenario, kind: AwardKind) -> list[Step]:
    """List the steps whose things can be scored in this way."""
    puts = ("marker",) if "carry" in kind else ("marker", "piece", *ROLES)
    steps = (step for step in scenario.steps if step.id and step.put in puts)
    return [step for step in steps if kind != "figures in" or step.put != "marker" or step.radius]


def _step_landmarks(scenario: Scenario) -> set[str]:
    """Give the landmarks that its steps make. The homes are landmarks of their own."""
    steps = tuple(step for step in scenario.steps if step.put != "homes")
    return set(landmarks_known_at(replace(scenario, steps=steps), len(steps)))


def _can_be_scored(scenario: Scenario, award: Award) -> bool:
    if award.whose and not has_owners(scenario, award.what):
        return False
    things = (step.id for step in scored_things(scenario, award.kind))
    return award.what in (*things, *scored_places(scenario))


def _with_its_host(edited: Scenario, index: int, step: Step) -> Step:
    """A step that has lost what it put one in each of takes the quarters instead."""
    is_lost = step.one_in and step.one_in not in things_to_be_in(edited, index)
    return replace(step, one_in=QUARTERS_ID) if is_lost else step


def _removal(before: Scenario, edited: Scenario, removed: Container[int] = ()) -> Removal:
    """Take out of `edited` what referred to things that only `before` has.

    `removed` holds the indexes of the steps that `edited` lacks.
    """
    gone = _step_landmarks(before) - _step_landmarks(edited) - set(HOME_LANDMARKS)
    gone |= {step.id for step in before.steps} - {step.id for step in edited.steps}
    steps = tuple(
        replace(
            step,
            within={landmark: far for landmark, far in step.within.items() if landmark not in gone},
            beyond={landmark: far for landmark, far in step.beyond.items() if landmark not in gone},
        )
        for step in edited.steps
    )
    steps = tuple(_with_its_host(edited, index, step) for index, step in enumerate(steps))
    kept = [index for index in range(len(before.steps)) if index not in removed]
    distances = tuple(
        LostDistance(index, key == "within", landmark, inches)
        for index, step in zip(kept, steps, strict=True)
        for key in ("within", "beyond")
        for landmark, inches in getattr(before.steps[index], key).items()
        if landmark not in getattr(step, key)
    )
    scoring = tuple(
        award
        for award in edited.scoring
        if not (award.what and award.what in gone)
        and (_can_be_scored(edited, award) or not _can_be_scored(before, award))
    )
    awards = tuple(award for award in before.scoring if award not in scoring)
    unhoused = tuple(
        old
        for old, was, now in zip(kept, edited.steps, steps, strict=True)
        if was.one_in != now.one_in
    )
    return Removal(
        replace(edited, steps=steps, scoring=scoring), distances, awards, unhoused=unhoused
    )


def without_step(scenario: Scenario, index: int) -> Removal:
    return _removal(scenario, replace(scenario, steps=replaced(scenario.steps, index)), [index])


def with_put_changed(scenario: Scenario, index: int, put: Put) -> Removal:
    return _removal(scenario, with_step(scenario, index, _with_put(scenario.steps[index], put)))


def with_step_moved(scenario: Scenario, index: int, to: int) -> Scenario:
    steps = list(scenario.steps)
    steps.insert(to, steps.pop(index))
    return replace(scenario, steps=tuple(steps))


def with_distance_from_homes(scenario: Scenario, index: int) -> tuple[Scenario, int]:
    """Keep a step away from the later homes, which move up before it. Its new index is returned."""
    step = scenario.steps[index]
    scenario = with_step(
        scenario, index, replace(step, beyond=step.beyond | {"home": _USUAL_REACH})
    )
    return with_step_moved(scenario, scenario.steps_that_put("homes")[0], index), index + 1


def _with_put(step: Step, put: Put) -> Step:
    """The step as another kind, with the keys that both kinds have."""
    shared = STEP_KEYS[put] - (set() if put in ("piece", "marker") else {"count", "radius", "at"})
    kept = {
        each.name: getattr(step, each.name) for each in fields(step) if each.encode_name in shared
    }
    kind = (step.kind or DWELLINGS[0]) if put == "piece" else ""
    return replace(Step(**kept), put=put, kind=kind)


def with_new_step(scenario: Scenario, put: Put, name: str) -> tuple[Scenario, int]:
    """With a step that works as it is, where such a step usually stands, and that landmark."""
    step = _with_put(Step(put=put), put)
    index = len(scenario.steps)
    if put == "area":
        step = replace(step, within={"centre": _USUAL_REACH})
    elif put in ("piece", "clear", "marker"):
        step = replace(step, within={"centre": _USUAL_REACH})
        later: tuple[Put, ...] = ("homes",) if put == "marker" else ("homes", "terrain")
        # It follows every piece, so that it can be measured from them.
        last_piece = max(scenario.steps_that_put("piece"), default=-1)
        index = max(min(scenario.steps_that_put(*later), default=index), last_piece + 1)
    elif put == "terrain":
        index = min(scenario.steps_that_put("homes"), default=index)
    elif put == "homes":
        index = min(scenario.steps_that_put("zone", "entry", "exit"), default=index)
    else:
        depth = ZONE_DEPTHS["edges"] if put == "zone" else 0.0
        home = "enemy home" if put == "exit" else "home"
        step = replace(step, within={home if scenario.steps_that_put("homes") else "edges": depth})
    grown = replace(scenario, steps=(*scenario.steps[:index], step, *scenario.steps[index:]))
    return (with_step_named(grown, index, name) if name else grown), index


def _with_side_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    """In every step, rule and scoring line."""
    steps = (replace(step, by=new) if step.by == old else step for step in scenario.steps)
    scoring = (replace(award, by=new) if award.by == old else award for award in scenario.scoring)
    side = {new if name == old else name: rules for name, rules in scenario.side.items()}
    return replace(scenario, steps=tuple(steps), scoring=tuple(scoring), side=side)


def with_side_named(scenario: Scenario, player: Player, name: str) -> Scenario:
    """`player` may be one past the last, which adds a side."""
    names = tuple(scenario.side_names)
    name = unused_name(name, {EACH, IN_TURN, *replaced(names, player)})
    scenario = replace(scenario, sides=replaced(scenario.sides, player, name))
    return _with_side_renamed(scenario, names[player], name) if names[player:] else scenario


def without_side(scenario: Scenario, player: Player) -> Removal:
    """Its steps, rules and scoring go with it. If it picked the homes, a roll-off now does."""
    name, sides = scenario.side_names[player], replaced(scenario.sides, player)
    numbered = list(enumerate(scenario.steps))
    removed = tuple(index for index, step in numbered if step.by == name and step.put != "homes")
    steps = (step for index, step in numbered if index not in removed)
    edited = replace(
        scenario,
        sides=sides,
        least_sides=scenario.least_sides if (scenario.least_sides or 0) < len(sides) else None,
        side={each: rules for each, rules in scenario.side.items() if each != name},
        steps=tuple(replace(step, by="") if step.by == name else step for step in steps),
        scoring=tuple(award for award in scenario.scoring if award.by != name),
    )
    return _removal(scenario, edited, removed)._replace(steps=removed)
