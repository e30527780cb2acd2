"""The slides that teach a scenario, made from its data and an example battle."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.analysis.example.record import Example
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.play.scenario import special_rules
from skirmish_gui.text.slides.example_score import score_slides
from skirmish_gui.text.slides.example_turns import turn_slides
from skirmish_gui.text.slides.paging import picture_of, slides
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.names import player_name, scenario_name, with_badge
from skirmish_gui.text.words.prompt import Prompt


def _where_to_start(deployed: Document, unit: Unit) -> list[str]:
    """The picture shows whole bands where reserves are optional, so the words must say why."""
    lines = briefing.where_to_start(deployed, unit)
    if reserves.are_optional(game_of(deployed)):
        lines.append(tr("The example does without reserves."))
    return lines


def _task_slides(example: Example) -> Iterator[Frame]:
    game, table = game_of(example.scored), picture_of(example.deployed)
    if not game.revealed:
        return
    how = tr("Each player rolls a die, and keeps the task secret until the end.")
    rows = [f"{task.value}.  {task_text(task)}" for task in scoring.Task]
    yield replace(table, caption=Prompt(tr("Secret tasks"), "\n".join([how, *rows])))
    tasks = [
        with_badge(player, f"{player_name(game, player)}: {task_text(task)}.")
        for player in game.sides
        if (task := scoring.task_of(game.revealed, player))
    ]
    note = tr("You see them here, but each player knows only their own.")
    yield from slides(table, tr("The tasks in the example"), [*tasks, note])


def _condition_slides(deployed: Document, unit: Unit) -> Iterator[Frame]:
    """Sight is shown on the darkest turn, from the figure nearest the centre."""
    game, table = game_of(deployed), deployed.layout.table
    limits = [limit or math.inf for limit in dice.sight_by_turn(game)]
    has_weather = dice.weather(game) != game.tables.weather.otherwise
    has_time = dice.time_of_day(game) != game.tables.time.otherwise
    if not (has_weather or has_time or game.scenario.sight):
        return
    lines, frame = briefing.the_conditions(deployed, unit), picture_of(deployed)
    figures = standing_figures(battle_of(deployed)).values()
    if figures and min(limits) < math.inf:
        darkest = replace(battle_of(deployed), turn=limits.index(min(limits)) + 1)
        eye = min(figures, key=lambda at: math.dist(at, table.centre))
        frame = picture_of(replace(deployed, battle=darkest), eye=eye)
        lines.append(tr("The shade is what this figure cannot see."))
    yield from slides(frame, tr("Weather and light"), lines)


def demonstration_frames(example: Example, unit: Unit) -> list[Frame]:
    deployed = example.deployed
    game, table = game_of(deployed), picture_of(deployed)
    sides, goal = replace(table, names_zones=True), replace(table, names_prizes=True)
    return [
        *slides(goal, scenario_name(game.scenario), briefing.the_goal(deployed)),
        *slides(sides, tr("Where you start"), _where_to_start(deployed, unit)),
        *slides(goal, tr("How to score"), briefing.how_to_score(deployed, unit)),
        *slides(table, tr("Special rules"), special_rules(game.scenario)),
        *_condition_slides(deployed, unit),
        *slides(table, tr("When it ends"), briefing.when_it_ends(deployed)),
        *_task_slides(example),
        *turn_slides(example, unit),
        *score_slides(example, unit),
    ]
