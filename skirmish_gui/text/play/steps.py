"""A scenario's steps as sentences, the same on the card, on the sheet and in the editor."""

from collections.abc import Iterator

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import Compass, HomeType
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH, IMPASSABLE, IN_TURN, Amount, Scenario, Step
from skirmish_gui.rules.dice import count_of
from skirmish_gui.rules.setup.distances import landmark_named, landmark_of
from skirmish_gui.rules.setup.stage import stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.words.distances import (
    distance_text,
    landmark_text,
    on_landmark_text,
    point_text,
)
from skirmish_gui.text.words.lengths import by, fine_length, length
from skirmish_gui.text.words.names import (
    alternatives,
    compass_name,
    home_choice_name,
    isolated,
    kind_in_plural,
    kind_name,
    listing,
    side_name,
)
from skirmish_gui.text.words.things import is_plural, own_name, several_name, thing_name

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
_PUTTING_IF_WANTED = {
    "": translatable("If the players wish, put {what} {where}."),
    EACH: translatable("Each side may put {what} {where}."),
    IN_TURN: translatable("In turn, the sides may put {what} {where}."),
    _NAMED: translatable("{side}: if you wish, put {what} {where}."),
}
_PLACING_SINGLY = {
    "": translatable("The sides take turns to place {what} {where}, one piece at a time."),
    EACH: translatable("Each side places {what} {where}, taking turns piece by piece."),
    _NAMED: translatable("{side}: place {what} {where}."),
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
        translatable("Each band's reserves arrive {where}."),
        translatable("{side}: reserves arrive {where}."),
    ),
    "exit": (
        translatable("Figures may leave the table {where}."),
        translatable("{side}: figures may leave the table {where}."),
    ),
    "clear": (translatable("No terrain stands {where}."),) * 2,
    "area": (
        translatable("Mark out the ground {where}."),
        translatable("{side}: mark out the ground {where}."),
    ),
}
_SIGHTS = {
    "clear": translatable("does not hinder sight"),
    "obscuring": translatable("obscures sight"),
    "blocking": translatable("blocks sight"),
}
_GOINGS = {
    "open": translatable("does not hinder movement"),
    "difficult": translatable("difficult ground"),
    "impassable": translatable("cannot be entered"),
}
_WHEN = {
    "edges": translatable("If the homes are edges: {sentence}"),
    "long edges": translatable("If the homes are long edges: {sentence}"),
    "short edges": translatable("If the homes are short edges: {sentence}"),
    "corners": translatable("If the homes are corners: {sentence}"),
}


def count_text(count: Amount) -> str:
    return tr(_NUMBERS[count]) if count in _NUMBERS else isolated(str(count))


def _home_type(scenario: Scenario, step: Step) -> HomeType | None:
    """Return the type of the homes, if the scenario leaves only one."""
    steps = (homes for homes in scenario.steps if homes.put == "homes")
    choices = [step.when] if step.when else [each for s in steps for each in s.home_choices]
    types: set[HomeType] = {"corners" if each == "corners" else "edges" for each in choices}
    return types.pop() if len(types) == 1 else None


def _one_in_text(scenario: Scenario, step: Step) -> str:
    hosts = scenario.host_steps(scenario.steps.index(step))
    if not hosts:
        return tr("in each quarter of the table")
    host = scenario.steps[hosts[0]]
    if host.put == "terrain" and not own_name(host):
        return tr("in each piece of the rolled terrain")
    if host.puts_several:
        return tr("in each of the {things}").format(things=several_name(host))
    if host.put in ROLES:
        return tr("in each {region}").format(region=thing_name(host))
    return on_landmark_text(landmark_of(host))


def _fixed_spots(step: Step, unit: Unit) -> Iterator[str]:
    if step.exactly:
        yield tr("with its centre {point}").format(point=point_text(step.exactly.centroid, unit))
    if step.at and step.put not in ("piece", "marker") and step.radius:
        around = tr("within {length} of the point {point}")
        yield around.format(length=length(step.radius, unit), point=point_text(step.at, unit))
    elif step.at:
        yield tr("at the point {point}").format(point=point_text(step.at, unit))
    if step.outline:
        yield tr("in the marked area")


def _distances(scenario: Scenario, step: Step, unit: Unit, home: Compass | None) -> Iterator[str]:
    """Landmarks that are to be equally far away share one phrase."""
    homes = _home_type(scenario, step)

    def landmark(name: str) -> Landmark:
        return Landmark(home) if home and name == "home" else landmark_named(name, scenario)

    beyond = {name: far for name, far in step.beyond.items() if far and name != step.id}
    for name, distance in sorted(step.within.items(), key=lambda entry: entry[1] > 0):
        if name == step.id:
            yield tr("each within {length} of another").format(length=fine_length(distance, unit))
        elif step.across and not distance and name == "centre":
            yield tr("through the centre")
        elif step.across and not distance:
            yield tr("touching {place}").format(place=landmark_text(landmark(name), homes))
        elif distance > beyond.get(name, distance):
            least, most = fine_length(beyond.pop(name), unit), fine_length(distance, unit)
            place = landmark_text(landmark(name), homes)
            yield tr("{least} to {most} from {place}").format(least=least, most=most, place=place)
        else:
            yield distance_text(landmark(name), distance, unit, within=True, homes=homes)
    places: dict[float, list[str]] = {}
    for name, distance in beyond.items():
        places.setdefault(distance, []).append(landmark_text(landmark(name), homes))
    for distance, names in places.items():
        phrase = tr("at least {length} from {place}")
        yield phrase.format(length=fine_length(distance, unit), place=listing(names))
    if apart := step.beyond.get(step.id):
        is_one_at_a_time = step.put != "terrain" and step.counts_one
        phrase = (
            tr("at least {length} from any other")
            if is_one_at_a_time
            else tr("at least {length} apart")
        )
        yield phrase.format(length=fine_length(apart, unit))


def where_text(scenario: Scenario, step: Step, unit: Unit, home: Compass | None = None) -> str:
    """`within 9″ of the well and at least 5″ apart`. A side's `home` is named if it is given."""
    phrases = [*_fixed_spots(step, unit), *_distances(scenario, step, unit, home)]
    has_a_list = any(listing(["", ""]) in phrase for phrase in phrases)
    distances = ", ".join(phrases) if has_a_list else listing(phrases)
    one_in = _one_in_text(scenario, step) if step.one_in else ""
    return ", ".join(filter(None, [one_in, distances])) or tr("anywhere")


def own_traits(step: Step) -> Iterator[str]:
    """Tells the sight and the going that a step gives its piece in place of its kind's."""
    if step.sight:
        yield tr(_SIGHTS[step.sight])
    if step.going:
        yield tr(_GOINGS[step.going])


def _details(step: Step, what: str, unit: Unit) -> Iterator[str]:
    if kind := step.piece_kind:
        one, several = kind_name(kind).lower(), kind_in_plural(kind)
        if one not in what.lower() and several not in what.lower():
            yield one if step.count in (None, 1) else several
    if step.size:
        yield by(*step.size, unit)
    if step.width:
        yield tr("{width} wide").format(width=length(step.width, unit))
    if step.across:
        first, last = map(compass_name, step.across)
        yield tr("from edge to edge, {first} to {last}").format(first=first, last=last)
    yield from own_traits(step)
    if step.radius:
        yield tr("radius {length}").format(length=length(step.radius, unit))
    if step.hidden:
        yield tr("face down")


def _terrain(step: Step, count: Amount | None) -> str:
    if count == 1 or step.one_in:
        return tr("one piece of terrain")
    if count is None:
        return tr("the rolled terrain", "to place")
    return tr("{count} pieces of terrain").format(count=count_text(count))


def _one_thing(step: Step) -> str:
    thing = thing_name(step)
    if not step.puts_several and own_name(step):
        return tr("the {thing}").format(thing=thing)
    if is_plural(thing):
        return tr("one of the {things}").format(things=thing) if own_name(step) else thing
    if step.puts_several:
        return tr("one {thing}").format(thing=thing)
    pattern = tr("an {thing}") if thing[:1].lower() in "aeiou" else tr("a {thing}")
    return pattern.format(thing=thing)


def _things(step: Step, count: Amount | None, unit: Unit) -> str:
    if count is None or count == 1:
        what = _one_thing(step)
    else:
        what = tr("{count} {thing}").format(count=count_text(count), thing=several_name(step))
    details = ", ".join(_details(step, what, unit))
    return f"{what} ({details})" if details else what


def _homes_sentence(step: Step, side: str) -> str:
    choices = alternatives([home_choice_name(choice) for choice in step.home_choices])
    sentences = [tr("The sides take {choices} as their homes.").format(choices=choices)]
    if step.rolled:
        return " ".join([*sentences, tr("Dice decide who gets which.")])
    first = tr("A roll-off decides who picks first.")
    if step.home_choices[1:]:
        sentences.append(tr("The winner of a roll-off chooses which."))
        first = tr("Another roll-off decides who picks first.")
    if side:
        first = tr("First pick: {side}.")
    return " ".join([*sentences, first.format(side=side)])


def _is_referred_to(scenario: Scenario, step: Step) -> bool:
    others = (other for other in scenario.steps if other is not step)
    is_scored = any(award.what == step.id for award in scenario.scoring)
    return is_scored or any(step.id in (*other.landmarks, other.one_in) for other in others)


def _has_later_pieces(scenario: Scenario, step: Step) -> bool:
    later = scenario.steps[scenario.steps.index(step) + 1 :]
    return any(each.put in ("terrain", "piece") for each in later)


def _needs_naming(scenario: Scenario, step: Step) -> bool:
    """Pieces and markers are named as they are put. Other things are named if that is of use."""
    if not own_name(step) or step.put in ("piece", "marker"):
        return False
    is_on_the_map = step.put in _REGIONS and bool(step.name or not step.by)
    return is_on_the_map or _is_referred_to(scenario, step)


def step_sentence(scenario: Scenario, step: Step, unit: Unit, rolled: int | None = None) -> str:
    """`rolled` is the step's count, once its dice have given one."""
    named = scenario.side_named(step.by)
    side, whose = ("", step.by) if named is None else (side_name(scenario, named), _NAMED)
    if step.put == "homes":
        return _homes_sentence(step, side)
    what, where = "", where_text(scenario, step, unit)
    count = step.count if rolled is None else rolled
    if step.put in _REGIONS:
        for_all, for_one = _REGIONS[step.put]
        pattern = for_all if named is None else for_one
    elif step.put == "terrain":
        what = _terrain(step, count)
        patterns = _PLACING_SINGLY if step.singly else _PLACING
        is_shared = whose == IN_TURN or (whose == EACH and step.is_standard_terrain)
        pattern = patterns.get("" if is_shared else whose, patterns[""])
        where = where if step.landmarks or step.outline or step.one_in else ""
    else:
        what = _things(step, count, unit)
        pattern = (_PUTTING_IF_WANTED if step.optional else _PUTTING).get(whose, _PUTTING[""])
    pattern = tr(pattern)
    if not where:
        pattern = pattern.replace(" {where}", "")
    if step.when:
        pattern = tr(_WHEN[step.when]).format(sentence=pattern[0].lower() + pattern[1:])
    sentence = capitalised(pattern.format(side=side, what=what, where=where))
    if _needs_naming(scenario, step):
        sentence += " " + tr("Call that “{name}”.").format(name=own_name(step))
    if step.beyond.get(IMPASSABLE) and _has_later_pieces(scenario, step):
        sentence += " " + tr("Impassable terrain that comes later keeps that distance too.")
    return sentence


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
