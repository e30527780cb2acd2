"""What the dice mean, and what the scenario asks, in words."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeVar

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Game, Purpose, Substitution
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Deployment
from skirmish_gui.model.terrain import kinds_of
from skirmish_gui.model.translatable import translatable
from skirmish_gui.model.units import Unit
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle.scoring import BONUS
from skirmish_gui.rules.dice import TABLES, ConditionTable, TimeOfDay, Weather
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.stage import all_pieces, game_of
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import length
from skirmish_gui.text.names import (
    area_name,
    kind_name,
    listing,
    piece_name,
    player_name,
    size_name,
)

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


def purpose_name(purpose: Purpose) -> str:
    return tr(_PURPOSES[purpose])


def effect_on_shooting(weather: Weather) -> str:
    return tr(_SHOOTING[weather]) if weather in _SHOOTING else ""


def weather_reading(weather: Weather, unit: Unit) -> tuple[str, str]:
    """The weather's name and its effect."""
    sight = TABLES.weather.sight_on(weather, 1)
    limit = tr("sight {sight}").format(sight=length(sight, unit)) if math.isfinite(sight) else ""
    effects = "; ".join(filter(None, [limit, effect_on_shooting(weather)]))
    return tr(_WEATHERS[weather]), effects or tr("no effect")


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def face_ranges(results: Sequence[T]) -> list[tuple[str, T]]:
    """Each run of a die's faces that give one result: `("2–3", "rural")`."""
    runs = groupby(enumerate(results, start=1), lambda row: row[1])
    faces = (([face for face, _ in run], result) for result, run in runs)
    return [(_span(each[0], each[-1]), result) for each, result in faces]


def time_reading(time: TimeOfDay, unit: Unit) -> tuple[str, str]:
    """The name of the time of day, and its effect."""
    runs = face_ranges(TABLES.time.sight.get(time, []))
    limits = []
    for turns, limit in runs:
        if len(runs) == 1:
            sentence = "{sight}"
        elif turns == runs[-1][0]:
            sentence = tr("{sight} from turn {turns}")
        else:
            sentence = (
                tr("{sight} on turn {turns}") if turns.isdigit() else tr("{sight} on turns {turns}")
            )
        if math.isfinite(limit):
            limits.append(sentence.format(sight=length(limit, unit), turns=turns))
    effect = tr("sight {sight}").format(sight=", ".join(limits)) if limits else tr("no effect")
    return tr(_TIMES[time]), effect


def when_to_roll_again(table: ConditionTable[Any]) -> str:
    """`Day on 1–5. On 6, roll again:`"""
    return tr("{usual} on {faces}. On {others}, roll again:").format(
        usual=tr((_WEATHERS | _TIMES)[table.otherwise]),
        faces=_span(1, table.rolled_from - 1),
        others=_span(table.rolled_from, 6),
    )


def _results(names: Sequence[str]) -> str:
    return ", ".join(f"{faces} {name.lower()}" for faces, name in face_ranges(names)) + "."


def reading(document: Document, purpose: Purpose, unit: Unit) -> tuple[str, str]:
    """What a roll came to, and what follows from that."""
    game = game_of(document)
    areas = dice.areas(game)
    match purpose:
        case "area" if len(areas) > 1:
            return tr("Mixed area"), listing([area_name(area) for area in areas])
        case "area":
            return tr(_AREA_TITLES[areas[0]]), ", ".join(
                kind_name(kind).lower() for kind in kinds_of(areas[0])
            )
        case "pieces":
            total = dice.piece_total(game)
            large = document.layout.house_rules.large_of(total)
            split = tr("{large} large, {small} small").format(large=large, small=total - large)
            return tr("%n piece(s)", None, total), split
        case "weather":
            return weather_reading(dice.weather(game), unit)
        case "time":
            return time_reading(dice.time_of_day(game), unit)
        case "length":
            return tr("%n turn(s)", None, dice.game_length(game)), tr("the game's length")
    headline = tr(_WINNERS[purpose]).format(player=player_name(game, dice.winner(game, purpose)))
    tied = len(game.dice[purpose]) > 2
    return headline, tr("the higher die, after a tie") if tied else tr("the higher die")


def how_to_roll(game: Game, purpose: Purpose) -> str:
    """The rule for a roll, for captions and for players with real dice."""
    match purpose:
        case "area":
            mixed = tr("roll twice more and mix the two")
            return _results([mixed if each == "mixed" else area_name(each) for each in TABLES.area])
        case "pieces":
            return tr("Halve the die, rounding up, and add {bonus}.").format(
                bonus=dice.piece_bonus(game.points)
            )
        case "weather" | "time":
            table = TABLES.weather if purpose == "weather" else TABLES.time
            names = [tr((_WEATHERS | _TIMES)[result]) for result in table.results]
            return f"{when_to_roll_again(table)} {_results(names)}"
        case "length":
            return tr("The game lasts the die plus {bonus} turns.").format(
                bonus=TABLES.length.bonus
            )
    return tr("Each player rolls a die and the higher wins. Ties are rolled again.")


def sight_limit(limit: float | None, unit: Unit) -> str:
    return tr("unlimited") if limit is None else length(limit, unit)


def sight_this_turn(game: Game, turn: int, unit: Unit) -> str:
    """The one limit that holds, and what sets it."""
    limit, weather, time = dice.sight_limit(game, turn), dice.weather(game), dice.time_of_day(game)
    if limit is None:
        return tr("Sight this turn: unlimited.")
    limits = {
        tr(_WEATHERS[weather]): TABLES.weather.sight_on(weather, turn),
        tr(_TIMES[time]): TABLES.time.sight_on(time, turn),
    }
    why = listing([name.lower() for name, own in limits.items() if own == limit])
    return tr("Sight this turn: {sight} ({why}).").format(sight=length(limit, unit), why=why)


def sight_by_turn(game: Game, unit: Unit) -> str:
    """`turns 1–2: unlimited; turn 3: 18″; turns 4–9: 12″`, or one limit if it never changes."""
    by_turn = enumerate(dice.sight_by_turn(game), start=1)
    runs = [(limit, [turn for turn, _ in run]) for limit, run in groupby(by_turn, lambda t: t[1])]
    if len(runs) == 1:
        return sight_limit(runs[0][0], unit)
    return "; ".join(
        (tr("turns {first}–{last}: {sight}") if turns[1:] else tr("turn {first}: {sight}")).format(
            first=turns[0], last=turns[-1], sight=sight_limit(limit, unit)
        )
        for limit, turns in runs
    )


def zones_rule(deployment: Deployment, unit: Unit) -> str:
    edges = tr("Each band deploys within {depth} of its edge; the two edges are opposite.")
    corners = tr("Each band deploys within {depth} of its corner; the two corners are opposite.")
    rule = edges if deployment.type == "edges" else corners
    return rule.format(depth=length(deployment.depth, unit))


def reserves_rule(game: Game) -> str:
    if not SCENARIOS[game.scenario].reserves:
        return tr("No reserves.")
    return tr(
        "If both players agree, half of each band deploys; half the rest comes on in turn 2 and "
        "the others in turn 3, or later. Round up."
    )


def standard_scoring() -> str:
    return tr(
        "Each enemy killed scores its Rank (½ for Rank 0), each that fled half its Rank rounded "
        "up, and a captured banner {points}. More points wins."
    ).format(points=BONUS)


def scenario_goal(game: Game, layout: Layout, unit: Unit) -> str:
    """What the scenario adds to the standard points."""
    if not SCENARIOS[game.scenario].objective:
        return tr("Each player also rolls a secret task, worth {points} points.").format(
            points=BONUS
        )
    return tr(
        "The objective is worth {points} points: carry it off the table, or end in base contact "
        "with it and no enemy within {near}. It is a heavy object: see the rule book."
    ).format(points=BONUS, near=length(layout.house_rules.near_objective, unit))


def substitution_note(game: Game, substitution: Substitution) -> str:
    return tr(
        "{piece} stands in: the collection has no more pieces that are {size} and {area}."
    ).format(
        piece=piece_name(all_pieces(game)[substitution.piece]),
        size=size_name(substitution.size),
        area=" / ".join(map(area_name, substitution.areas)),
    )
