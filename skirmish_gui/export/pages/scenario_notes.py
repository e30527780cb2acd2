"""What a sheet says about the game, beside the terrain."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.dice_tables import ConditionTable
from skirmish_gui.model.play.game import Game, Purpose, SetAside
from skirmish_gui.rules.battle.scoring import Task, awaits_reveal
from skirmish_gui.rules.dice import sum_rolled
from skirmish_gui.rules.setup.plans import zones_are_picked
from skirmish_gui.rules.setup.stage import (
    game_of,
    home_choices,
    homes_step,
    rolls_made,
    rolls_needed,
    stage_of,
)
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import region_lines, standard_homes
from skirmish_gui.text.play import conditions
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.play.briefing import first_is_known, first_to_deploy, usual_entry
from skirmish_gui.text.play.reserves import reserves_rule
from skirmish_gui.text.play.scenario import (
    band_size,
    end_rule,
    scenario_goal,
    side_title,
    special_rules,
    standard_scoring,
)
from skirmish_gui.text.play.setup import deployment_rule
from skirmish_gui.text.play.steps import played_step, step_sentence, steps_taken
from skirmish_gui.text.words.names import (
    PLAYER_MARKS,
    alternatives,
    home_choice_name,
    listing,
    local,
    piece_name,
    shortened,
)

_MOST_DICE = 4
_MOST_LETTERS, _LINE_LETTERS = 700, 20  # a new line wastes about so many


class NoteEntry(Struct, frozen=True):
    label: str
    lines: tuple[str, ...]
    headline: str = ""
    dice: tuple[int, ...] = ()
    blanks: int = 0  # empty dice, and a line on which to write the result
    table: tuple[tuple[str, str], ...] = ()  # each roll and what it means
    boxes: tuple[str, ...] = ()  # for the score, each with its side's mark

    @property
    def is_long(self) -> bool:
        """Too long for a column of the first page, so that it goes with the lists."""
        return sum(len(line) + _LINE_LETTERS for line in self.lines) > _MOST_LETTERS


class ScenarioNotes(Struct, frozen=True):
    conditions: tuple[NoteEntry, ...]
    rules: tuple[NoteEntry, ...]
    steps: tuple[str, ...] = ()

    @property
    def long_rules(self) -> dict[str, tuple[str, ...]]:
        """The lines of each rule that the columns leave out, by its label."""
        return {entry.label: entry.lines for entry in self.rules if entry.is_long}


def _fixed(document: Document, purpose: Purpose, unit: Unit) -> NoteEntry:
    """A condition as it was rolled, or as the scenario sets it."""
    game = game_of(document)
    headline, effect = conditions.reading(document, purpose, unit)
    if purpose == "length" and game.scenario.has_turn_limit and not game.scenario.end_die:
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
    if own_limit := conditions.own_sight_rule(game, unit):
        yield NoteEntry(tr("Sight"), (own_limit,))
    if "homes" in needed:
        yield NoteEntry(
            conditions.purpose_name(game, "homes"),
            (conditions.how_to_roll(game, "homes"),),
            blanks=1,
        )
    if "zones" in needed:
        choices = home_choices(game, game.scenario.steps[homes_step(game)])
        how = tr("The higher die chooses {choices}. Roll ties again.")
        how = how.format(choices=alternatives(list(map(home_choice_name, choices))))
        yield NoteEntry(tr("Zones"), (how,), blanks=blanks)
    if "sides" in needed:
        how = tr("The higher die picks a side and deploys first. Roll ties again.")
        if game.is_planned and zones_are_picked(game):
            how = tr("The higher die picks a zone and deploys first. Roll ties again.")
        elif (
            game.is_planned
            or game.scenario.rolls_homes
            or homes_step(game) == len(game.scenario.steps)
        ):
            how = tr("The higher die deploys first. Roll ties again.")
        yield NoteEntry(tr("Sides"), (how,), blanks=blanks)


def _deployment(document: Document, unit: Unit) -> Iterator[str]:
    game, layout = document.game, document.layout
    yield from region_lines(document, unit)
    homes = [f"{shortened(name)}: {shortened(home)}." for name, home in standard_homes(document)]
    if game and not any(region.role == "zone" for region in layout.regions):
        yield deployment_rule(document, unit)
    if game and first_is_known(game):
        homes.append(first_to_deploy(game))
    yield " ".join(homes)


def _rules(document: Document, unit: Unit) -> Iterator[NoteEntry]:
    game, lines = document.game, tuple(filter(None, _deployment(document, unit)))
    if lines:
        yield NoteEntry(tr("Deployment"), lines)
    if game:
        yield NoteEntry(
            tr("Reserves"), (reserves_rule(game, document.battle), *usual_entry(document))
        )
        if own_rules := special_rules(game.scenario):
            yield NoteEntry(tr("Special rules"), tuple(own_rules))
        standard = standard_scoring() if game.scenario.standard_points else ""
        scoring = standard, scenario_goal(game, document.layout, unit), end_rule(game.scenario)
        yield NoteEntry(tr("How to score"), (" ".join(filter(None, scoring)),))


def _remarks(game: Game) -> Iterator[NoteEntry]:
    if waiting := [shortened(piece_name(piece)) for piece in stage_of(game).pool.values()]:
        yield NoteEntry(tr("Still to be placed"), (listing(waiting),))
    if count := sum(isinstance(move, SetAside) for move in game.moves):
        yield NoteEntry(tr("Set aside for lack of room"), (tr("%n piece(s)", None, count),))


def _steps(document: Document, unit: Unit) -> Iterator[str]:
    """The book explains its own scenarios. The count of a step still to take is left as dice."""
    game = game_of(document)
    taken = steps_taken(game)
    if document.layout.changed_by_hand:  # the deployment tells where the regions are now
        taken = [index for index in taken if game.scenario.steps[index].put not in ROLES]
    homes_are_open = game.awaits_dice and not game.is_planned
    rolled_before = homes_step(game) if homes_are_open else len(game.scenario.steps)
    if not game.scenario.from_book:
        sides = "; ".join(f"{side_title(game, who)}, {band_size(game, who)}" for who in game.sides)
        yield from filter(None, [local(game.scenario.goal), tr("Sides") + f": {sides}."])
        for number, index in enumerate(taken, start=1):
            as_written = step_sentence(game.scenario, game.scenario.steps[index], unit)
            sentence = played_step(game, index, unit) if index < rolled_before else as_written
            yield f"{number}. {sentence}"


def task_table() -> tuple[tuple[str, str], ...]:
    return tuple((str(task.value), task_text(task)) for task in Task)


def scenario_notes(document: Document, unit: Unit, *, to_play_from: bool = False) -> ScenarioNotes:
    """Give the game as far as it is rolled, with tables and blanks for the dice that it awaits.

    Notes that a table is to play from, with no program at hand, add the tasks and the score.
    """
    game = document.game
    rules = list(_rules(document, unit))
    if game is None:
        return ScenarioNotes((), tuple(rules))
    if awaits_reveal(game) and (to_play_from or game.awaits_dice):
        rules.append(NoteEntry(tr("Secret task: roll and hide the die"), (), table=task_table()))
    if to_play_from:
        rules.append(NoteEntry(tr("Score"), (), boxes=PLAYER_MARKS[: len(game.players)]))
    if game.awaits_dice:
        rolls = tuple(_conditions_to_roll(document, unit))
    else:
        rolls = tuple(conditions_rolled(document, game, unit))
        rules += _remarks(game)
    return ScenarioNotes(rolls, tuple(rules), tuple(_steps(document, unit)))
