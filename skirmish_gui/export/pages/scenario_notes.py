"""What a sheet says about the game, beside the terrain."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.export.redaction import terrain_rests_on_homes
from skirmish_gui.model.dice_tables import ConditionTable
from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Game, Purpose, SetAside
from skirmish_gui.model.table import COLOURS
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.dice import sum_rolled
from skirmish_gui.rules.setup.new_game import Options, rolled
from skirmish_gui.rules.setup.stage import (
    Phase,
    game_of,
    home_choices,
    home_order,
    homes_step,
    rolls_made,
    rolls_needed,
    stage_of,
)
from skirmish_gui.storage.scenario_file import built_in
from skirmish_gui.text import conditions, tr
from skirmish_gui.text.battle import task_text
from skirmish_gui.text.names import (
    alternatives,
    home_choice_name,
    listing,
    local,
    piece_name,
    player_name,
    shortened,
)
from skirmish_gui.text.regions import region_lines, standard_homes
from skirmish_gui.text.scenario import (
    end_rule,
    reserves_rule,
    scenario_goal,
    side_title,
    standard_scoring,
)
from skirmish_gui.text.setup import deployment_rule
from skirmish_gui.text.steps import played_step, step_sentence, steps_taken

_MOST_DICE = 4
_MOST_LETTERS, _LINE_LETTERS = 700, 20  # a new line wastes about so many


class NoteEntry(Struct, frozen=True):
    label: str
    lines: tuple[str, ...]
    headline: str = ""
    dice: tuple[int, ...] = ()
    blanks: int = 0  # empty dice, and a line on which to write the result
    table: tuple[tuple[str, str], ...] = ()  # each roll and what it means

    @property
    def is_long(self) -> bool:
        """Too long for a column of the first page, so that it goes with the lists."""
        return sum(len(line) + _LINE_LETTERS for line in self.lines) > _MOST_LETTERS


class ScenarioNotes(Struct, frozen=True):
    conditions: tuple[NoteEntry, ...]
    rules: tuple[NoteEntry, ...]
    steps: tuple[str, ...] = ()


def _fixed(document: Document, purpose: Purpose, unit: Unit) -> NoteEntry:
    """A condition as it was rolled, or as the scenario sets it."""
    game = game_of(document)
    headline, effect = conditions.reading(document, purpose, unit)
    if purpose == "length" and not game.scenario.end_die:
        effect = tr("or until a band is beaten")
    roll = game.dice[purpose] if purpose in rolls_needed(game) else ()
    if purpose == "area":  # without the sixes that were rolled again
        roll = (roll[0], *(die for die in roll[1:] if die != roll[0]))
    return NoteEntry(conditions.purpose_name(game, purpose), (effect,), headline, roll[:_MOST_DICE])


def conditions_rolled(document: Document, game: Game, unit: Unit) -> Iterator[NoteEntry]:
    if "area" in rolls_made(game):
        yield _fixed(document, "area", unit)
    yield from (_fixed(document, purpose, unit) for purpose in ("weather", "time", "length"))
    first, *later = conditions.sight_by_turn(game, unit).split("; ")
    if later:
        yield NoteEntry(tr("Sight"), (first, *later))
    else:
        yield NoteEntry(tr("Sight"), (tr("on every turn"),), first.capitalize())


def _second_die(table: ConditionTable[Any], unit: Unit) -> Iterator[tuple[str, str]]:
    for faces, result in conditions.face_ranges(table.results):
        name, effect = conditions.condition_reading(result, table.sight_by_turn(result), unit)
        yield faces, f"{name}: {effect}"


def _condition_to_roll(game: Game, purpose: Purpose, unit: Unit) -> NoteEntry:
    name = conditions.purpose_name(game, purpose)
    if purpose in ("weather", "time"):
        table = game.tables.weather if purpose == "weather" else game.tables.time
        rows = list(_second_die(table, unit))
        if purpose == "time":
            rows.append(("", tr("The shorter limit on sight holds.")))
        return NoteEntry(name, (conditions.when_to_roll_again(table),), blanks=2, table=tuple(rows))
    summed = sum_rolled(game, purpose)
    blanks = min(summed.dice, _MOST_DICE) if summed else 1
    return NoteEntry(name, (conditions.how_to_roll(game, purpose),), blanks=blanks)


def _conditions_to_roll(document: Document, unit: Unit) -> Iterator[NoteEntry]:
    game = game_of(document)
    needed, blanks = rolls_needed(game), len(game.players)
    for purpose in ("weather", "time", "length"):
        is_rolled = purpose in needed
        yield (
            _condition_to_roll(game, purpose, unit)
            if is_rolled
            else _fixed(document, purpose, unit)
        )
    if "zones" in needed:
        choices = home_choices(game, game.scenario.steps[homes_step(game)])
        how = tr("The higher die chooses {choices}. Roll ties again.")
        how = how.format(choices=alternatives(list(map(home_choice_name, choices))))
        yield NoteEntry(tr("Zones"), (how,), blanks=blanks)
    if "sides" in needed:
        how = tr("The higher die picks a side and deploys first. Roll ties again.")
        if homes_step(game) == len(game.scenario.steps):
            how = tr("The higher die deploys first. Roll ties again.")
        yield NoteEntry(tr("Sides"), (how,), blanks=blanks)


def _deployment(document: Document, unit: Unit, *, rolled: bool) -> Iterator[str]:
    game, layout = document.game, document.layout
    yield from region_lines(document, unit)
    homes = [f"{shortened(name)}: {shortened(home)}." for name, home in standard_homes(document)]
    if game and not any(region.role == "zone" for region in layout.regions):
        yield deployment_rule(document, unit)
    if game and rolled and stage_of(game).phase is Phase.READY:
        first = shortened(player_name(game, home_order(game)[0]))
        homes.append(tr("{player} deploys first.").format(player=first))
    yield " ".join(homes)


def _rules(document: Document, unit: Unit, *, rolled: bool) -> Iterator[NoteEntry]:
    game, lines = document.game, tuple(filter(None, _deployment(document, unit, rolled=rolled)))
    if lines:
        yield NoteEntry(tr("Deployment"), lines)
    if game:
        yield NoteEntry(tr("Reserves"), (reserves_rule(game),))
        standard = standard_scoring() if game.scenario.standard_points else ""
        scoring = standard, scenario_goal(game, document.layout, unit), end_rule(game.scenario)
        yield NoteEntry(tr("How to score"), (" ".join(filter(None, scoring)),))


def _remarks(game: Game) -> Iterator[NoteEntry]:
    if waiting := [shortened(piece_name(piece)) for piece in stage_of(game).pool.values()]:
        yield NoteEntry(tr("Still to be placed"), (listing(waiting),))
    if count := sum(isinstance(move, SetAside) for move in game.moves):
        yield NoteEntry(tr("Set aside for lack of room"), (tr("%n piece(s)", None, count),))


def _steps(game: Game, unit: Unit, rolled_before: int) -> Iterator[str]:
    """The book explains its own scenarios. From step `rolled_before`, counts are left as dice."""
    if not game.scenario.from_book:
        sides = listing([side_title(game, player) for player in game.sides])
        yield from filter(None, [local(game.scenario.goal), tr("Sides") + f": {sides}."])
        for number, index in enumerate(steps_taken(game), start=1):
            as_written = step_sentence(game.scenario, game.scenario.steps[index], unit)
            sentence = played_step(game, index, unit) if index < rolled_before else as_written
            yield f"{number}. {sentence}"


def unrolled(document: Document) -> Document:
    """The table at the start of a game whose dice tell nothing.

    A free layout names no scenario, so it gets the first of the book's that suits its markers.
    """
    layout, game = document.layout, document.game
    if game:
        if terrain_rests_on_homes(document):
            homes = tuple(home for _, home in sorted(stage_of(game).homes.items()))
            game = replace(game, provided=tuple(range(len(game.scenario.steps))), homes=homes)
        return Document(layout, replace(game, moves=(), players=("",) * len(game.players)))
    spots = [marker.position for marker in layout.markers if layout.table.holds(marker.position)]
    suitable = (
        each for each in built_in().values() if bool(each.steps_that_put("marker")) == bool(spots)
    )
    scenario = next(suitable)
    if any(spot != layout.table.centre for spot in spots):
        scenario = replace(scenario, goal="")  # which speaks of the centre
    if layout.zones:
        sides = COLOURS[: max(2, max(layout.zones) + 1)]
        scenario = replace(scenario, sides=tuple(map(tr, sides)))
    game = rolled(Options(scenario=scenario, seed=0), layout.table.scale)
    provided = scenario.steps_that_put("terrain", "marker", *("homes", "zone") * bool(layout.zones))
    # Their steps are those of whichever scenario once put them there.
    regions = tuple(replace(each, step=None) for each in layout.regions)
    return Document(replace(layout, regions=regions), replace(game, provided=tuple(provided)))


def played_notes(document: Document, unit: Unit) -> ScenarioNotes:
    """The game as far as it has been rolled and played."""
    game, rules = document.game, tuple(_rules(document, unit, rolled=True))
    if game is None:
        return ScenarioNotes((), rules)
    rolls = tuple(conditions_rolled(document, game, unit))
    steps = tuple(_steps(game, unit, len(game.scenario.steps)))
    return ScenarioNotes(rolls, (*rules, *_remarks(game)), steps)


def blank_notes(document: Document, unit: Unit) -> ScenarioNotes:
    """The dice tables with blanks for the results. It shows none of the dice still to be rolled."""
    document = unrolled(document)
    game, rules = game_of(document), list(_rules(document, unit, rolled=False))
    if game.scenario.secret_tasks:
        tasks = tuple((str(task.value), task_text(task)) for task in Task)
        rules.append(NoteEntry(tr("Secret task: roll and hide the die"), (), table=tasks))
    rolls = tuple(_conditions_to_roll(document, unit))
    return ScenarioNotes(rolls, tuple(rules), tuple(_steps(game, unit, homes_step(game))))
