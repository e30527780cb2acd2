"""What a sheet says about the game, beside the terrain."""

from collections.abc import Iterator

from msgspec import Struct

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Game, Purpose, Scenario
from skirmish_gui.model.table import PLAYERS, ZONE_DEPTHS, Deployment, ZoneType
from skirmish_gui.model.units import Unit
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.new_game import DEFAULT_POINTS
from skirmish_gui.rules.setup.stage import rolls_made, stage_of
from skirmish_gui.text import conditions, tr
from skirmish_gui.text.battle import task_text
from skirmish_gui.text.names import (
    isolated,
    listing,
    piece_name,
    player_name,
    side_name,
    without_isolates,
    zone_type_name,
)

_LONGEST_NAME = 28


class NoteEntry(Struct, frozen=True):
    label: str
    lines: tuple[str, ...]
    headline: str = ""
    dice: tuple[int, ...] = ()
    blanks: int = 0  # empty dice, and a line on which to write the result
    table: tuple[tuple[str, str], ...] = ()  # each roll and what it means


class ScenarioNotes(Struct, frozen=True):
    conditions: tuple[NoteEntry, ...]
    rules: tuple[NoteEntry, ...]


def short(name: str) -> str:
    """A name that is repeated, or stands in a sentence, must not push the rules off the page."""
    name = without_isolates(name)
    return isolated(name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME].rstrip() + "…")


def zone_types(document: Document) -> tuple[ZoneType, ...]:
    """The kinds of zones that could be chosen on this table."""
    return SCENARIOS[_unrolled_game(document).scenario].zones


def conditions_rolled(document: Document, game: Game, unit: Unit) -> Iterator[NoteEntry]:
    made = rolls_made(game)
    purposes: tuple[Purpose, ...] = ("area", "weather", "time", "length")
    for purpose in purposes:
        if purpose in made:
            headline, effect = conditions.reading(document, purpose, unit)
            if purpose == "length":
                effect = tr("or until a band is beaten")
            roll = game.dice[purpose]
            if purpose == "area":  # without the sixes that were rolled again
                roll = (roll[0], *(die for die in roll[1:] if die != roll[0]))
            yield NoteEntry(conditions.purpose_name(purpose), (effect,), headline, roll)
    first, *later = conditions.sight_by_turn(game, unit).split("; ")
    if later:
        yield NoteEntry(tr("Sight"), (first, *later))
    else:
        yield NoteEntry(tr("Sight"), (tr("on every turn"),), first.capitalize())


def _second_die(readings: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for faces, (name, effect) in conditions.face_ranges(readings):
        yield faces, f"{name}: {effect}"


def _conditions_to_roll(game: Game, unit: Unit) -> Iterator[NoteEntry]:
    weathers = [conditions.weather_reading(each, unit) for each in dice.TABLES.weather.results]
    times = [conditions.time_reading(each, unit) for each in dice.TABLES.time.results]
    name = conditions.purpose_name
    how = conditions.when_to_roll_again(dice.TABLES.weather)
    yield NoteEntry(name("weather"), (how,), blanks=2, table=tuple(_second_die(weathers)))
    how = conditions.when_to_roll_again(dice.TABLES.time)
    both = "", tr("The shorter limit on sight holds.")
    yield NoteEntry(name("time"), (how,), blanks=2, table=(*_second_die(times), both))
    yield NoteEntry(name("length"), (conditions.how_to_roll(game, "length"),), blanks=1)
    if len(SCENARIOS[game.scenario].zones) > 1:
        how = tr("The higher die chooses edges or corners. Roll ties again.")
        yield NoteEntry(tr("Zones"), (how,), blanks=2)
    how = tr("The higher die picks a side and deploys first. Roll ties again.")
    yield NoteEntry(tr("Sides"), (how,), blanks=2)


def _deployment(document: Document, unit: Unit) -> Iterator[str]:
    layout, game = document.layout, document.game
    chosen = layout.deployment
    if chosen is None:
        for zone_type in zone_types(document):
            rule = conditions.zones_rule(Deployment(zone_type, ZONE_DEPTHS[zone_type]), unit)
            yield f"{zone_type_name(zone_type)}. {rule}"
        return
    yield conditions.zones_rule(chosen, unit)
    sides = [
        f"{short(player_name(game, player))}: {short(side_name(side, layout.table))}."
        for player in PLAYERS
        if (side := chosen.side_of(player))
    ]
    if sides and game and "sides" in rolls_made(game):
        first = short(player_name(game, dice.winner(game, "sides")))
        sides.append(tr("{player} deploys first.").format(player=first))
    if sides:
        yield " ".join(sides)


def _rules(document: Document, game: Game, unit: Unit) -> Iterator[NoteEntry]:
    yield NoteEntry(tr("Deployment"), tuple(_deployment(document, unit)))
    yield NoteEntry(tr("Reserves"), (conditions.reserves_rule(game),))
    goal = conditions.scenario_goal(game, document.layout, unit)
    yield NoteEntry(tr("How to score"), (f"{conditions.standard_scoring()} {goal}",))


def _remarks(game: Game) -> Iterator[NoteEntry]:
    if waiting := [short(piece_name(piece)) for piece in stage_of(game).pool.values()]:
        yield NoteEntry(tr("Still to be placed"), (listing(waiting),))


def _unrolled_game(document: Document) -> Game:
    """A free layout names no scenario: it is Capture if it has an objective."""
    likely: Scenario = "capture" if document.layout.objective else "skirmish"
    scenario = document.game.scenario if document.game else likely
    return Game(scenario=scenario, points=DEFAULT_POINTS, seed=0, dice={})


def played_notes(document: Document, unit: Unit) -> ScenarioNotes:
    """The game as far as it has been rolled and played."""
    game = document.game
    if game is None:
        zones = NoteEntry(tr("Deployment"), tuple(_deployment(document, unit)))
        return ScenarioNotes((), (zones,) if document.layout.deployment else ())
    rules = *_rules(document, game, unit), *_remarks(game)
    return ScenarioNotes(tuple(conditions_rolled(document, game, unit)), rules)


def blank_notes(document: Document, unit: Unit) -> ScenarioNotes:
    """The dice tables with blanks for the results. It reads none of the game's dice."""
    game = _unrolled_game(document)
    rules = list(_rules(Document(document.layout, game), game, unit))
    if SCENARIOS[game.scenario].secret_tasks:
        tasks = tuple((str(task.value), task_text(task)) for task in Task)
        rules.append(NoteEntry(tr("Secret task: roll and hide the die"), (), table=tasks))
    return ScenarioNotes(tuple(_conditions_to_roll(game, unit)), tuple(rules))
