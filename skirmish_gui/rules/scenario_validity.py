"""What a scenario must be for its steps to make sense, whether it is read, embedded or edited."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal, likely_word
from skirmish_gui.model.basics.limits import MAX_OUTLINE_POINTS
from skirmish_gui.model.basics.text import Text, in_language
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.house_rules import PIECE_TOTALS
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import HOME_TYPES, MAX_SIDES, QUARTERS
from skirmish_gui.model.play import scenario as limits
from skirmish_gui.model.play.scenario import (
    AWARDS_FOR_A_THING,
    EACH,
    ENEMY,
    HOME_LANDMARKS,
    IMPASSABLE,
    IN_TURN,
    OWN,
    QUARTERS_ID,
    SCORED_PLACES,
    TABLE_LANDMARKS,
    Amount,
    Award,
    Put,
    Scenario,
    Step,
    dice_sum,
)
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.rules.setup.distances import split_landmark
from skirmish_gui.rules.setup.steps import in_step
from skirmish_gui.rules.terrain.editing import size_fault
from skirmish_gui.rules.validity import count_faults, piece_fault, point_counts

MAX_TEXT = 400
MAX_PARAGRAPH = 1000  # one of the special rules
_ANY_STEP = {"put", "id", "name", "by"}
_POSITIONED = {"label", "count", "when", "within", "beyond", "outline"}
_OF_A_PIECE = {"kind", "size", "angle", "across", "width", "at", "exactly", "sight", "going"}
_OF_A_THING = {"one_in", "optional"}
STEP_KEYS: dict[Put, set[str]] = {
    "terrain": _ANY_STEP | _POSITIONED - {"label"} | {"one_in", "singly"},
    "piece": _ANY_STEP | _POSITIONED | _OF_A_THING | _OF_A_PIECE,
    "marker": _ANY_STEP | _POSITIONED | _OF_A_THING | {"at", "radius", "hidden"},
    "homes": _ANY_STEP | {"from", "count", "rolled"},
    **dict.fromkeys(ROLES, _ANY_STEP | _POSITIONED | {"at", "radius"}),
}
_BARE_STEP = Step(put="terrain")
_KEY_FIELDS = {field.encode_name: field.name for field in msgspec.structs.fields(Step)}


class ScenarioFault(Cause):
    IN_AWARD = translatable("Scoring line {number}: {fault}")
    TOO_MANY = translatable("“{key}” has {count} entries, and the limit is {most}.")
    TOO_MANY_THINGS = translatable(
        "The steps could put {count} pieces and markers, and the limit is {most}."
    )
    TEXT_TOO_LONG = translatable("The text “{text}…” is over the limit of {most} characters.")
    NO_NAME = translatable("The scenario needs a “name”.")
    BAD_SIDES = translatable(
        "“sides” needs two to four different names, other than “each” and “in turn”."
    )
    BAD_AMOUNT = translatable(
        "“{key}” should be a number from 1 to {most}, or dice such as d3 or 2d6+1 that cannot "
        "roll more, not “{found}”."
    )
    BAD_TURNS = translatable(
        "“turns” should be a number from 1 to {most}, dice such as d3 or 2d6+1 that cannot roll "
        "more, or “none”, not “{found}”."
    )
    ONLY_ONE = translatable("“count” must be 1 here: each side gets one {put}.")
    WRONG_KEY = translatable("“{key}” is not a key of a “{put}” step.")
    NEEDS = translatable("“{key}” is missing.")
    NEEDS_OTHER = translatable("“{key}” needs “{other}” beside it.")
    NOT_BOTH = translatable("Give “{key}” or “{other}”, not both.")
    UNKNOWN = translatable("In “{key}”, “{found}” is not known. It can be: {known}.")
    MISSPELT = translatable("In “{key}”, “{found}” is not known. Did you mean “{meant}”?")
    LATER_STEP = translatable(
        "In “{key}”, “{found}” is put only by a later step, number {later}. Move that step up."
    )
    BEFORE_HOMES = translatable(
        "In “{key}”, “{found}” needs homes, and no earlier step puts “homes”."
    )
    NEEDS_A_SIDE = translatable(
        "In “{key}”, “{found}” is one side's. Say whose step it is with “by”."
    )
    NO_BANKS = translatable("In “{key}”, “own bank” needs an earlier piece that runs “across”.")
    ID_IS_A_PLACE = translatable("The “id” cannot be “{found}”, which is the name of a place.")
    HOMES_TWICE = translatable("An earlier step puts “homes” already.")
    TOO_FEW_HOMES = translatable(
        "In “from”, long or short edges are homes for two sides only. Add “edges” or “corners”."
    )
    WRONG_AWARD_KEY = translatable("“{key}” does not go with scoring for “{kind}”.")
    ONLY_AT_THE_END = translatable(
        "A leader is counted alive only at the end, so “then” can only be “wins at the end”."
    )
    NO_OWNERS = translatable(
        "“whose” needs things that belong to the sides, and “{found}” has none."
    )
    NO_GROUND = translatable(
        "No figure can stand in “{found}”. Give the marker a “radius”, or score for holding it."
    )
    NOTHING_TO_BE_IN = translatable(
        "“one_in” cannot be “{found}”. A marker goes in a piece or a region, and a piece only in a "
        "region, since pieces never overlap."
    )
    NOTHING_TO_HIDE = translatable("“hidden” needs two markers or more, so that one can be real.")
    SAME_EDGE = translatable("“across” needs two different edges.")
    BAD_OUTLINE = translatable(
        "“outline” needs 3 to {most} points that enclose an area and do not cross."
    )


def unknown(key: str, found: str, known: Iterable[str]) -> Fault:
    words, found = list(dict.fromkeys(known)), found[:40]
    if meant := likely_word(found, words):
        return Fault(ScenarioFault.MISSPELT, key=key, found=found, meant=meant)
    return Fault(ScenarioFault.UNKNOWN, key=key, found=found, known=", ".join(words) or "–")


def _amount_faults(key: str, amount: Amount, most: int, least: int) -> Iterator[Fault]:
    with suppress(ValueError):
        summed = dice_sum(amount)
        if least <= summed.least and 1 <= summed.most <= most:
            return
    yield Fault(ScenarioFault.BAD_AMOUNT, key=key, most=most, found=str(amount)[:40])


def landmarks_known_at(scenario: Scenario, index: int) -> list[str]:
    """Every landmark that a step may name."""
    earlier = scenario.steps[:index]
    known: list[str] = [*TABLE_LANDMARKS, IMPASSABLE]
    if any(step.put == "homes" for step in earlier):
        banks = any(step.across for step in earlier)
        known += [landmark for landmark in HOME_LANDMARKS if banks or landmark != "own bank"]
    for step in scenario.steps[: index + 1]:
        if step.id:
            owned = step.put not in ("terrain", "piece") and (
                step.by or step.put not in ("marker", "clear", "area")
            )
            known += [step.id, *([OWN + step.id, ENEMY + step.id] if owned else [])]
    return list(dict.fromkeys(known))


def _landmark_fault(scenario: Scenario, index: int, key: str, name: str) -> Fault | None:
    step, known = scenario.steps[index], landmarks_known_at(scenario, index)
    if name in known:
        is_a_sides = name.startswith(OWN) and not scenario.steps_with_id(name)
        if is_a_sides and step.is_nobodys:
            return Fault(ScenarioFault.NEEDS_A_SIDE, key=key, found=name)
        return None
    if name in HOME_LANDMARKS:
        cause = ScenarioFault.NO_BANKS if "home" in known else ScenarioFault.BEFORE_HOMES
        return Fault(cause, key=key, found=name)
    _, step_id = split_landmark(name, scenario)
    later = [each for each in scenario.steps_with_id(step_id) if each > index]
    if later:
        return Fault(ScenarioFault.LATER_STEP, key=key, found=name, later=later[0] + 1)
    return unknown(key, name, [*known, *HOME_LANDMARKS])


def _piece_faults(step: Step) -> Iterator[Fault | None]:
    if step.exactly:
        yield from count_faults(point_counts([step.exactly]))
        yield piece_fault(step.exactly)
    elif not step.kind:
        yield Fault(ScenarioFault.NEEDS, key="kind")
    if step.kind and step.kind not in KINDS:
        yield unknown("kind", step.kind, KINDS)
    if step.width and not step.across:
        yield Fault(ScenarioFault.NEEDS_OTHER, key="width", other="across")
    for key in ("size", "angle", "exactly"):
        if getattr(step, key) is not None and step.across:
            yield Fault(ScenarioFault.NOT_BOTH, key=key, other="across")
    if step.across and step.across[0] == step.across[1]:
        yield Fault(ScenarioFault.SAME_EDGE)
    yield size_fault(*(step.size or ()), step.width or 1)


def _can_hold(host: Step, step: Step) -> bool:
    """Pieces never overlap, so one can be only in a region or, as a bridge, on water."""
    if host.put in ROLES or step.put == "marker":
        return host.put not in ("marker", "homes")
    kinds = KINDS.get(step.kind), KINDS.get(host.piece_kind)
    return bool(kinds[0] and kinds[0].crosses_water and kinds[1] and kinds[1].water)


def things_to_be_in(scenario: Scenario, index: int) -> list[str]:
    """Every name that a step's `one_in` may have."""
    step, earlier = scenario.steps[index], scenario.steps[:index]
    unfit = {"", step.id, *(host.id for host in earlier if not _can_hold(host, step))}
    names = [*(host.id for host in earlier), QUARTERS_ID]
    return [name for name in dict.fromkeys(names) if name not in unfit]


def _one_in_faults(scenario: Scenario, index: int) -> Iterator[Fault]:
    step = scenario.steps[index]
    for key in ("count", "at", "across", "exactly"):
        if getattr(step, key) is not None:
            yield Fault(ScenarioFault.NOT_BOTH, key="one_in", other=key)
    if step.one_in in (known := things_to_be_in(scenario, index)):
        return
    named = [each for each in scenario.steps_with_id(step.one_in) if each != index]
    if not named:
        yield unknown("one_in", step.one_in, known)
    elif named[0] > index:
        yield Fault(ScenarioFault.LATER_STEP, key="one_in", found=step.one_in, later=named[0] + 1)
    else:
        yield Fault(ScenarioFault.NOTHING_TO_BE_IN, found=step.one_in)


def _step_faults(scenario: Scenario, index: int) -> Iterator[Fault | None]:
    step = scenario.steps[index]
    has_homes = any(each.put == "homes" for each in scenario.steps[:index])
    for key, name in _KEY_FIELDS.items():
        if key not in STEP_KEYS[step.put] and getattr(step, name) != getattr(_BARE_STEP, name):
            yield Fault(ScenarioFault.WRONG_KEY, key=key, put=step.put)
    if step.id in TABLE_LANDMARKS or step.id in HOME_LANDMARKS:
        yield Fault(ScenarioFault.ID_IS_A_PLACE, found=step.id)
    if step.by and step.by not in (owners := [*scenario.side_names, EACH, IN_TURN]):
        yield unknown("by", step.by, owners)
    if step.count is not None:
        yield from _amount_faults("count", step.count, limits.MAX_COUNT, least=0)
        if step.put not in ("terrain", "piece", "marker") and step.count != 1:
            yield Fault(ScenarioFault.ONLY_ONE, put=step.put)
    if step.one_in:
        yield from _one_in_faults(scenario, index)
    if step.rolled and step.by:
        yield Fault(ScenarioFault.NOT_BOTH, key="rolled", other="by")
    if step.hidden and not step.one_in and dice_sum(step.count or 1).most < 2:
        yield Fault(ScenarioFault.NOTHING_TO_HIDE)
    if step.when and not has_homes:
        yield Fault(ScenarioFault.BEFORE_HOMES, key="when", found=step.when)
    for key, distances in (("within", step.within), ("beyond", step.beyond)):
        yield from (_landmark_fault(scenario, index, key, name) for name in distances)
    has_corners = len(set(step.outline)) >= 3 and len(step.outline) <= MAX_OUTLINE_POINTS
    if step.outline and not (has_corners and Polygon(step.outline).is_valid):
        yield Fault(ScenarioFault.BAD_OUTLINE, most=MAX_OUTLINE_POINTS)
    if step.put in ROLES and step.radius and not step.at:
        yield Fault(ScenarioFault.NEEDS_OTHER, key="radius", other="at")
    if step.put == "piece":
        yield from _piece_faults(step)
    if step.put == "homes" and has_homes:
        yield Fault(ScenarioFault.HOMES_TWICE)
    has_four_homes = any(choice in HOME_TYPES for choice in step.home_choices)
    if step.put == "homes" and len(scenario.sides) > 2 and not has_four_homes:
        yield Fault(ScenarioFault.TOO_FEW_HOMES)


def scored_places(scenario: Scenario) -> list[str]:
    """The parts of the table that this scenario's steps give a meaning to."""
    known = landmarks_known_at(scenario, len(scenario.steps))
    needs = {"own half": "own half", "enemy half": "own half", "far bank": "own bank"}
    return [place for place in SCORED_PLACES if place not in needs or needs[place] in known]


def has_owners(scenario: Scenario, step_id: str) -> bool:
    return bool(step_id) and OWN + step_id in landmarks_known_at(scenario, len(scenario.steps))


def _award_faults(scenario: Scenario, award: Award) -> Iterator[Fault]:
    ids = [step.id for step in scenario.steps if step.id]
    ids += [] if "carry" in award.kind else scored_places(scenario)
    if award.what and award.what not in ids:
        yield unknown("what", award.what, ids)
    if award.by and award.by not in scenario.side_names:
        yield unknown("by", award.by, scenario.side_names)
    if award.kind == "other" and not in_language(award.text):
        yield Fault(ScenarioFault.NEEDS, key="text")
    if award.kind in AWARDS_FOR_A_THING and not award.what:
        yield Fault(ScenarioFault.NEEDS, key="what")
    if "leader" in award.kind:
        for key in ("what", "each_turn"):
            if getattr(award, key):
                yield Fault(ScenarioFault.WRONG_AWARD_KEY, key=key, kind=award.kind)
    if award.kind == "leader alive" and award.ends_the_game:
        yield Fault(ScenarioFault.ONLY_AT_THE_END)
    if award.times > 1 and not award.then:
        yield Fault(ScenarioFault.NEEDS_OTHER, key="times", other="then")
    if award.whose and not has_owners(scenario, award.what):
        yield Fault(ScenarioFault.NO_OWNERS, found=award.what or award.kind)
    steps = [scenario.steps[index] for index in scenario.steps_with_id(award.what)]
    if award.kind == "figures in" and any(s.put == "marker" and not s.radius for s in steps):
        yield Fault(ScenarioFault.NO_GROUND, found=award.what)


def size_faults(counts: dict[str, int]) -> Iterator[Fault]:
    """Judges the bare lengths of its lists, so that a huge file is refused unread."""
    most_of = {"steps": limits.MAX_STEPS, "scoring": limits.MAX_AWARDS, "rules": limits.MAX_RULES}
    for key, most in most_of.items():
        if counts.get(key, 0) > most:
            yield Fault(ScenarioFault.TOO_MANY, key=key, count=counts[key], most=most)


def authors_texts(scenario: Scenario) -> Iterator[Text]:
    yield from (scenario.name, scenario.goal, *scenario.sides)
    yield from (rules.role for rules in scenario.side.values())
    yield from (text for step in scenario.steps for text in (step.id, step.name, step.label))
    yield from (award.text for award in scenario.scoring)
    yield from scenario.rules


def _most_things(scenario: Scenario) -> int:
    sides = scenario.side_counts[-1]
    most: list[int] = []
    for index, step in enumerate(scenario.steps):
        count = dice_sum(step.count or (max(PIECE_TOTALS) if step.put == "terrain" else 1)).most
        if step.one_in:
            count = sum(most[host] for host in scenario.host_steps(index)) or len(QUARTERS)
        most.append(count * (sides if step.by == EACH or step.put in ROLES else 1))
    return sum(most[index] for index in scenario.steps_that_put("terrain", "piece", "marker"))


def _length_faults(texts: Iterable[Text], most: int) -> Iterator[Fault]:
    for text in texts:
        for version in [text] if isinstance(text, str) else msgspec.structs.astuple(text):
            if len(version) > most:
                yield Fault(ScenarioFault.TEXT_TOO_LONG, text=version[:30], most=most)


def scenario_faults(scenario: Scenario) -> Iterator[Fault]:
    """Only the first fault is to be relied on: later checks assume that the earlier passed."""
    yield from size_faults(
        {key: len(getattr(scenario, key)) for key in ("steps", "scoring", "rules")}
    )
    yield from _length_faults(authors_texts(replace(scenario, rules=())), MAX_TEXT)
    yield from _length_faults(scenario.rules, MAX_PARAGRAPH)
    if not in_language(scenario.name).strip():
        yield Fault(ScenarioFault.NO_NAME)
    names = scenario.side_names
    distinct = {name.strip() for name in names} - {"", EACH, IN_TURN}
    if names and not 2 <= len(distinct) == len(names) <= MAX_SIDES:
        yield Fault(ScenarioFault.BAD_SIDES)
    yield from (unknown("side", name, names) for name in scenario.side if name not in names)
    if scenario.has_turn_limit and any(
        _amount_faults("turns", scenario.turns, limits.MAX_TURNS, least=1)
    ):
        yield Fault(ScenarioFault.BAD_TURNS, most=limits.MAX_TURNS, found=str(scenario.turns)[:40])
    for index in range(len(scenario.steps)):
        for fault in filter(None, _step_faults(scenario, index)):
            yield in_step(scenario, index, fault)
    if (count := _most_things(scenario)) > limits.MAX_THINGS:
        yield Fault(ScenarioFault.TOO_MANY_THINGS, count=count, most=limits.MAX_THINGS)
    for number, award in enumerate(scenario.scoring, start=1):
        for fault in _award_faults(scenario, award):
            yield Fault(ScenarioFault.IN_AWARD, number=number, fault=fault)


def require_valid(scenario: Scenario) -> None:
    if fault := next(scenario_faults(scenario), None):
        raise Refusal(fault)
