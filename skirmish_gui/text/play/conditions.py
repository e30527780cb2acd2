"""What the dice mean, in words."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import ConditionTable, TimeOfDay, Weather
from skirmish_gui.model.play.game import CONDITIONS, Game, Purpose, Substitution
from skirmish_gui.model.play.scenario import EACH, DiceSum
from skirmish_gui.rules import dice
from skirmish_gui.rules.setup.plans import sides_are_alike, zones_are_picked
from skirmish_gui.rules.setup.stage import (
    Phase,
    all_pieces,
    conditions_to_roll,
    game_of,
    rolls_needed,
    stage_of,
)
from skirmish_gui.rules.setup.steps import free_homes
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.text.words.names import (
    area_name,
    compass_name,
    home_choice_name,
    kind_in_plural,
    listing,
    piece_name,
    player_label,
    player_name,
    size_name,
)
from skirmish_gui.text.words.things import several_name

T = TypeVar("T")
_PURPOSES: dict[Purpose, str] = {
    "area": translatable("Area"),
    "pieces": translatable("Number of pieces"),
    "weather": translatable("Weather"),
    "time": translatable("Time of day"),
    "length": translatable("Game length"),
    "first": translatable("Who places first"),
    "zones": translatable("Who chooses the zones"),
    "sides": translatable("Who picks a side"),
    "homes": translatable("The sides' homes"),
}
_AREA_TITLES = {
    "urban": translatable("Urban area"),
    "rural": translatable("Rural area"),
    "wild": translatable("Wild area"),
}
_WEATHERS = {
    "clear": translatable("Clear weather"),
    "fog": translatable("Fog"),
    "rain": translatable("Rain or snow"),
    "wind": translatable("Wind"),
}
_SHOOTING = {
    "rain": translatable("each arquebus fires only once"),
    "wind": translatable("bows shoot at −1"),
}
_TIMES = {
    "day": translatable("Day"),
    "night": translatable("Night"),
    "dusk": translatable("Dusk"),
    "dawn": translatable("Dawn"),
}
_WINNERS = {
    "first": translatable("{player} places first"),
    "zones": translatable("{player} chooses the zones"),
    "sides": translatable("{player} picks a side"),
}


def purpose_name(game: Game, purpose: Purpose) -> str:
    if purpose == "sides" and game.scenario.rolls_homes:
        return tr("Who deploys first")
    if (index := dice.counted_step(purpose)) is None:
        return tr(_PURPOSES[purpose])
    step = game.scenario.steps[index]
    if step.put == "terrain":
        return tr(_PURPOSES["pieces"])
    return tr("How many: {things}").format(things=several_name(step))


def condition_name(condition: Weather | TimeOfDay) -> str:
    return tr((_WEATHERS | _TIMES)[condition])


def effect_on_shooting(condition: Weather | TimeOfDay) -> str:
    return tr(_SHOOTING[condition]) if condition in _SHOOTING else ""


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _runs(values: Sequence[T]) -> Iterator[tuple[int, int, T]]:
    """Yield the first and last number, counted from 1, and the value of each run of equal ones."""
    for value, run in groupby(enumerate(values, start=1), lambda row: row[1]):
        numbers = [number for number, _ in run]
        yield numbers[0], numbers[-1], value


def face_ranges(results: Sequence[T]) -> list[tuple[str, T]]:
    """Each run of a die's faces that give one result: `("2–3", "rural")`."""
    return [(_span(first, last), result) for first, last, result in _runs(results)]


def _effect_on_sight(limits: Sequence[float], unit: Unit) -> str:
    """Words a limit for each turn, such as `sight 18″ on turn 3, then 12″`. It is empty if none."""
    parts: list[str] = []
    for first, last, limit in _runs(limits):
        turns = str(first)
        if (first, last) == (1, len(limits)):
            sentence = "{sight}"
        elif last == len(limits):
            sentence = tr("then {sight}") if parts else tr("{sight} from turn {turns}")
        elif first == last:
            sentence = tr("{sight} on turn {turns}")
        else:
            sentence = tr("{sight} on turns {turns}")
            turns = listing([str(first), str(last)]) if last == first + 1 else _span(first, last)
        if math.isfinite(limit):
            parts.append(sentence.format(sight=length(limit, unit), turns=turns))
    return tr("sight {sight}").format(sight=", ".join(parts)) if parts else ""


def _effects(condition: Weather | TimeOfDay, limits: Sequence[float], unit: Unit) -> str:
    return "; ".join(filter(None, [_effect_on_sight(limits, unit), effect_on_shooting(condition)]))


def condition_reading(
    condition: Weather | TimeOfDay, limits: Sequence[float], unit: Unit
) -> tuple[str, str]:
    """Gives the name and the effect of a condition that sets these limits on sight, by turn."""
    is_usual = condition in ("clear", "day")
    nothing = tr("no effect") if is_usual else tr("no further limit on sight")
    return condition_name(condition), _effects(condition, limits, unit) or nothing


def has_effect(game: Game, purpose: Purpose) -> bool:
    """Tells whether the weather, or the time of day, changes anything that the other does not."""
    hinders_shooting = purpose == "weather" and effect_on_shooting(dice.weather(game))
    return bool(hinders_shooting) or any(map(math.isfinite, _limits_that_hold(game, purpose)))


def _limits_that_hold(game: Game, purpose: Purpose) -> list[float]:
    """Each turn's one limit is told once: as the scenario's own, the weather's, or the time's."""
    weather = dice.weather(game)
    limits = []
    for turn, limit in enumerate(dice.sight_by_turn(game), start=1):
        set_by = "weather" if limit == game.tables.weather.sight_on(weather, turn) else "time"
        is_told_here = set_by == purpose and limit != game.scenario.sight
        limits.append(limit if limit is not None and is_told_here else math.inf)
    return limits


def condition_sentence(game: Game, purpose: Purpose, unit: Unit) -> str:
    """`Fog: sight 12″.` It is the name alone if a shorter limit leaves nothing more to say."""
    condition = dice.weather(game) if purpose == "weather" else dice.time_of_day(game)
    effects = _effects(condition, _limits_that_hold(game, purpose), unit)
    return ": ".join(filter(None, [condition_name(condition), effects])) + "."


def own_sight_rule(game: Game, unit: Unit) -> str:
    """Empty unless the scenario has a limit of its own, and it is the shortest on some turn."""
    sight = game.scenario.sight
    if sight is None or sight not in dice.sight_by_turn(game):
        return ""
    return tr("Nobody sees farther than {length}.").format(length=length(sight, unit))


def when_to_roll_again(table: ConditionTable[Any]) -> str:
    """`Day on 1–5. On 6, roll again:`"""
    return tr("{usual} on {faces}. On {others}, roll again:").format(
        usual=condition_name(table.otherwise),
        faces=_span(1, table.rolled_from - 1),
        others=_span(table.rolled_from, 6),
    )


def _results(names: Sequence[str]) -> str:
    return ", ".join(f"{faces} {name.lower()}" for faces, name in face_ranges(names)) + "."


def _pieces_reading(document: Document, total: int) -> tuple[str, str]:
    large = document.layout.house_rules.large_of(total)
    split = tr("{large} large, {small} small").format(large=large, small=total - large)
    return tr("%n piece(s)", None, total), split


def _homes_reading(document: Document) -> tuple[str, str]:
    game = game_of(document)
    stage = stage_of(game)
    homes = dict(stage.homes)
    if stage.phase is Phase.SIDE and stage.home_choice:
        homes[stage.mover] = free_homes(document, stage, stage.home_choice)[0]
    each = (f"{player_label(game, who)}: {compass_name(homes[who])}" for who in sorted(homes))
    return tr("Homes by the dice"), ", ".join(each)


def _how_to_roll_homes(game: Game) -> str:
    step = next(step for step in game.scenario.steps if step.rolled)
    kinds = [home_choice_name(kind) for kind in dice.possible_homes(game, step)]
    sentences = []
    if len(kinds) > 1:
        faces = [kind for kind in kinds for _ in range(6 // len(kinds))]
        faces += [tr("roll again")] * (6 - len(faces))
        sentences.append(tr("First die: {results}").format(results=_results(faces)))
    rule = tr(
        "A die gives a side's home, clockwise from the north or north-west: 1 to 4, with 5 or 6 "
        "rolled again. If that home is not on offer, the side takes the next."
    )
    return " ".join([*sentences, rule])


def reading(document: Document, purpose: Purpose, unit: Unit) -> tuple[str, str]:
    """What a roll came to, and what follows from that."""
    game = game_of(document)
    areas = dice.areas(game)
    if (index := dice.counted_step(purpose)) is not None:
        step, count = game.scenario.steps[index], dice.count_of(game, index)
        if step.put == "terrain":
            return _pieces_reading(document, dice.total_of(game, index))
        things = capitalised(several_name(step))
        return f"{things} × {count}", tr("for each side") if step.by == EACH else tr("in all")
    match purpose:
        case "area" if len(areas) > 1:
            return tr("Mixed area"), listing([area_name(area) for area in areas])
        case "area":
            kinds = map(kind_in_plural, game.tables.kinds_of(areas[0]))
            return tr(_AREA_TITLES[areas[0]]), ", ".join(kinds)
        case "pieces":
            return _pieces_reading(document, dice.piece_total(game))
        case "weather":
            return condition_reading(dice.weather(game), _limits_that_hold(game, purpose), unit)
        case "time":
            return condition_reading(dice.time_of_day(game), _limits_that_hold(game, purpose), unit)
        case "homes":
            return _homes_reading(document)
        case "length" if not game.scenario.has_turn_limit:
            return tr("No turn limit"), tr("play until the game is decided")
        case "length":
            about = tr("at the most") if game.scenario.end_die else tr("the game's length")
            return tr("%n turn(s)", None, dice.game_length(game)), about
    is_only_order = purpose == "sides" and game.scenario.rolls_homes
    headline = tr("{player} deploys first") if is_only_order else tr(_WINNERS[purpose])
    headline = headline.format(player=player_name(game, dice.winner(game, purpose)))
    if len(game.players) > 2:
        names = [player_label(game, player) for player in dice.order(game, purpose)[1:]]
        return headline, tr("then {others}").format(others=", ".join(names))
    tied = len(game.dice[purpose]) > 2
    return headline, tr("the higher die, after a tie") if tied else tr("the higher die")


def _how_to_sum(summed: DiceSum) -> str:
    steps = [tr("Roll a die.") if summed.dice == 1 else tr("Add up %n dice.", None, summed.dice)]
    if summed.faces < 6:
        each = tr("Halve a die, rounding up.") if summed.faces == 3 else tr("1–3 is 1, 4–6 is 2.")
        steps.append(each)
    if summed.bonus:
        change = tr("Add {number}.") if summed.bonus > 0 else tr("Take away {number}.")
        steps.append(change.format(number=abs(summed.bonus)))
    return " ".join(steps)


def how_to_roll(game: Game, purpose: Purpose) -> str:
    """The rule for a roll, for captions and for players with real dice."""
    if summed := dice.sum_rolled(game, purpose):
        return _how_to_sum(summed)
    tables = game.tables
    match purpose:
        case "area":
            mixed = tr("roll twice more and mix the two")
            return _results([mixed if each == "mixed" else area_name(each) for each in tables.area])
        case "pieces":
            return tr("Halve the die, rounding up, and add {bonus}.").format(
                bonus=dice.piece_bonus(game)
            )
        case "homes":
            return _how_to_roll_homes(game)
        case "weather" | "time":
            table = tables.weather if purpose == "weather" else tables.time
            names = [condition_name(result) for result in table.results]
            return f"{when_to_roll_again(table)} {_results(names)}"
    return tr("Each player rolls a die and the higher wins. Ties are rolled again.")


def sight_limit(limit: float | None, unit: Unit) -> str:
    return tr("unlimited") if limit is None else length(limit, unit)


def sight_this_turn(game: Game, turn: int, unit: Unit) -> str:
    """The one limit that holds, and what sets it."""
    limit, weather, time = dice.sight_limit(game, turn), dice.weather(game), dice.time_of_day(game)
    if limit is None:
        return tr("Sight this turn: unlimited.")
    limits = {
        tr(_WEATHERS[weather]): game.tables.weather.sight_on(weather, turn),
        tr(_TIMES[time]): game.tables.time.sight_on(time, turn),
        tr("the scenario's rule"): game.scenario.sight,
    }
    why = listing([name.lower() for name, own in limits.items() if own == limit])
    return tr("Sight this turn: {sight} ({why}).").format(sight=length(limit, unit), why=why)


def sight_by_turn(game: Game, unit: Unit) -> str:
    """`turns 1–2: unlimited; turn 3: 18″; turns 4–9: 12″`, or one limit if it never changes."""
    limits = dice.sight_by_turn(game)
    if len(set(limits)) == 1:
        return sight_limit(limits[0], unit)
    parts = []
    for first, last, limit in _runs(limits):
        part = tr("turns {first}–{last}: {sight}") if last > first else tr("turn {first}: {sight}")
        if last == len(limits) and not game.scenario.has_turn_limit:
            part = tr("from turn {first}: {sight}")
        parts.append(part.format(first=first, last=last, sight=sight_limit(limit, unit)))
    return "; ".join(parts)


def fixed_conditions(game: Game) -> list[Purpose]:
    """Those that the scenario sets, and no die does."""
    return [purpose for purpose in CONDITIONS if purpose not in rolls_needed(game)]


def length_rule(game: Game) -> str:
    if not game.scenario.has_turn_limit:
        return tr("There is no turn limit.")
    if "length" in conditions_to_roll(game):
        return tr("The number of turns is rolled at the start.")
    if game.scenario.end_die:
        return tr("The game lasts at most %n turn(s).", None, dice.game_length(game))
    return tr("The game lasts %n turn(s).", None, dice.game_length(game))


def conditions_text(document: Document, unit: Unit) -> str:
    """The fixed conditions, as sentences."""
    game = game_of(document)
    fixed = fixed_conditions(game)
    sentences = [condition_sentence(game, each, unit) for each in fixed if each != "length"]
    sentences.append(own_sight_rule(game, unit))
    if "length" in fixed:
        sentences.append(length_rule(game))
    return " ".join(filter(None, sentences))


def left_for_the_night(game: Game) -> str:
    """Say what a plan has still to roll. It is empty once the dice are rolled."""
    if not game.awaits_dice:
        return ""
    names = [purpose_name(game, why).lower() for why in conditions_to_roll(game)]
    if zones_are_picked(game):
        names.append(tr("who takes which zone"))
    else:
        names.append(
            tr("who deploys first") if sides_are_alike(game) else tr("who plays which side")
        )
    return tr("Left for the night: {things}.").format(things=listing(names))


def substitution_note(document: Document, substitution: Substitution) -> str:
    known = document.layout.by_id | all_pieces(game_of(document))
    return tr(
        "{piece} stands in: the collection has no more pieces that are {size} and {area}."
    ).format(
        piece=piece_name(known[substitution.piece]),
        size=size_name(substitution.size),
        area=" / ".join(map(area_name, substitution.areas)),
    )
