"""A scenario's steps as sentences, the same on the card, on the sheet and in the editor."""

from collections.abc import Iterator

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Compass, HomeType
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH, IN_TURN, Amount, Scenario, Step
from skirmish_gui.rules.dice import count_of
from skirmish_gui.rules.setup.distances import landmark_named
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.words.distances import distance_text, landmark_text, point_text
from skirmish_gui.text.words.lengths import by, fine_length, length
from skirmish_gui.text.words.names import (
    alternatives,
    capitalised,
    compass_name,
    home_choice_name,
    isolated,
    kind_name,
    listing,
    local,
    side_name,
)
from skirmish_gui.text.words.things import step_kind, thing_name

_NUMBERS: dict[Amount, str] = {
    1: translatable("one"),
    2: translatable("two"),
    3: translatable("three"),
    4: translatable("four"),
    5: translatable("five"),
    6: translatable("six"),
}
_NAMED = "a side's name"
_PUTTING = {
    "": translatable("Put {what} {where}."),
    EACH: translatable("Each side puts {what} {where}."),
    IN_TURN: translatable("In turn, the sides put {what} {where}."),
    _NAMED: translatable("{side}: put {what} {where}."),
}
_PLACING = {
    "": translatable("The sides place and nudge {what} {where}."),
    EACH: translatable("Each side places {what} {where}."),
    _NAMED: translatable("{side}: place {what} {where}."),
}
# By the region's role: for every side, and for one.
_REGIONS = {
    "zone": (translatable("Each band deploys {where}."), translatable("{side}: deploy {where}.")),
    "entry": (
        translatable("Each band's reserves come on {where}."),
        translatable("{side}: reserves come on {where}."),
    ),
    "exit": (
        translatable("Each band may leave the table {where}."),
        translatable("{side}: the way off the table is {where}."),
    ),
    "clear": (translatable("No terrain stands {where}."),) * 2,
    "area": (
        translatable("Mark out the ground {where}."),
        translatable("{side}: mark out the ground {where}."),
    ),
}
_WHEN = {
    "edges": translatable("With edges as homes: {sentence}"),
    "long edges": translatable("With long edges as homes: {sentence}"),
    "short edges": translatable("With short edges as homes: {sentence}"),
    "corners": translatable("With corners as homes: {sentence}"),
}


def count_text(count: Amount) -> str:
    return tr(_NUMBERS[count]) if count in _NUMBERS else isolated(str(count))


def _home_type(scenario: Scenario, step: Step) -> HomeType | None:
    """Return the type of the homes, if the scenario leaves only one."""
    steps = (homes for homes in scenario.steps if homes.put == "homes")
    choices = [step.when] if step.when else [each for s in steps for each in s.home_choices]
    types: set[HomeType] = {"corners" if each == "corners" else "edges" for each in choices}
    return types.pop() if len(types) == 1 else None


def _distances(scenario: Scenario, step: Step, unit: Unit, home: Compass | None) -> Iterator[str]:
    if step.exactly:
        yield tr("with its centre {point}").format(point=point_text(step.exactly.centroid, unit))
    if step.at and step.put not in ("piece", "marker") and step.radius:
        around = tr("within {length} of the point {point}")
        yield around.format(length=length(step.radius, unit), point=point_text(step.at, unit))
    elif step.at:
        yield tr("at the point {point}").format(point=point_text(step.at, unit))
    if step.outline:
        yield tr("in the marked area")
    for within, distances in ((True, step.within), (False, step.beyond)):
        for name, distance in distances.items():
            landmark = landmark_named(name, scenario)
            if name == step.id:
                apart = tr("at most {length} apart") if within else tr("at least {length} apart")
                yield apart.format(length=fine_length(distance, unit))
            elif step.across and within and not distance:
                yield tr("through {place}").format(place=landmark_text(landmark))
            elif within or distance:
                homes = _home_type(scenario, step)
                landmark = Landmark(home) if home and landmark.key == "home" else landmark
                yield distance_text(landmark, distance, unit, within=within, homes=homes)


def where_text(scenario: Scenario, step: Step, unit: Unit, home: Compass | None = None) -> str:
    """`within 9″ of the well and at least 5″ apart`. A side's `home` is named if it is given."""
    return listing(list(_distances(scenario, step, unit, home))) or tr("anywhere")


def _details(step: Step, title: str, unit: Unit) -> Iterator[str]:
    if step.put == "piece" and (kind := kind_name(step_kind(step)).lower()) != title.lower():
        yield kind
    if step.size:
        yield by(*step.size, unit)
    if step.width:
        yield tr("{width} wide").format(width=length(step.width, unit))
    if step.across:
        first, last = map(compass_name, step.across)
        yield tr("from edge to edge, {first} to {last}").format(first=first, last=last)
    if step.radius:
        yield tr("radius {length}").format(length=length(step.radius, unit))


def _what(step: Step, count: Amount | None, unit: Unit) -> str:
    words = count_text(count or 0)
    if step.put == "terrain":
        if count is None:
            return tr("the rolled terrain")
        several = tr("{count} pieces of terrain").format(count=words)
        return tr("one piece of terrain") if count == 1 else several
    if count in (None, 1):
        title = thing_name(step)
        what = tr("the {thing}") if step.title and step.by != EACH else tr("one {thing}")
    else:
        title = local(step.title) or (tr("pieces") if step.put == "piece" else tr("markers"))
        what = tr("{count} {thing}")
    what, details = what.format(count=words, thing=title), ", ".join(_details(step, title, unit))
    return f"{what} ({details})" if details else what


def _homes_sentence(step: Step, side: str) -> str:
    choices = alternatives([home_choice_name(choice) for choice in step.home_choices])
    sentences = [tr("The sides take {choices} as their homes.").format(choices=choices)]
    if step.home_choices[1:]:
        sentences.append(tr("A roll-off decides who chooses which."))
    first = tr("First pick: {side}.") if side else tr("A roll-off decides who picks first.")
    return " ".join([*sentences, first.format(side=side)])


def _is_referred_to(scenario: Scenario, step: Step) -> bool:
    others = (other for other in scenario.steps if other is not step)
    return any(step.id in other.landmarks for other in others)


def step_sentence(scenario: Scenario, step: Step, unit: Unit, rolled: int | None = None) -> str:
    """`rolled` is the step's count, once its dice have given one."""
    named = scenario.side_named(step.by)
    side, whose = ("", step.by) if named is None else (side_name(scenario, named), _NAMED)
    if step.put == "homes":
        return _homes_sentence(step, side)
    what, where = "", where_text(scenario, step, unit)
    if step.put in _REGIONS:
        pattern = _REGIONS[step.put][named is not None]
        is_named = step.title and (step.name or not step.by or _is_referred_to(scenario, step))
        where += f" ({local(step.title)})" if is_named else ""
    else:
        what = _what(step, step.count if rolled is None else rolled, unit)
        if step.put == "terrain" and _is_referred_to(scenario, step):
            what += f" ({local(step.title)})"
        patterns = _PLACING if step.put == "terrain" else _PUTTING
        shared = step.put == "terrain" and step.count is None and whose == EACH
        pattern = patterns.get("" if shared else whose, patterns[""])
        where = where if step.landmarks or step.outline or step.put != "terrain" else ""
    sentence = tr(pattern).format(side=side, what=what, where=where).replace(" .", ".")
    return tr(_WHEN[step.when]).format(sentence=sentence) if step.when else capitalised(sentence)


def played_step(game: Game, index: int, unit: Unit) -> str:
    """With the count that was rolled."""
    step = game.scenario.steps[index]
    rolled = count_of(game, index) if isinstance(step.count, str) else None
    return step_sentence(game.scenario, step, unit, rolled)


def steps_taken(game: Game) -> list[int]:
    """Those that this game has taken, or still may."""
    stage = stage_of(game)
    return [
        index
        for index, step in enumerate(game.scenario.steps)
        if stage.applies(game, index) or (step.when and not stage.home_choice)
    ]
