"""The slides that teach a scenario, made from its data and an example battle."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.analysis.example.record import Example
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import RANKS
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.setup.distances import things_put
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.battle import task_text
from skirmish_gui.text.play.conditions import condition_sentence, has_effect, own_sight_rule
from skirmish_gui.text.play.scenario import special_rules
from skirmish_gui.text.play.steps import own_traits
from skirmish_gui.text.slides.example_score import score_slides
from skirmish_gui.text.slides.example_turns import turn_slides
from skirmish_gui.text.slides.paging import close_up_on, picture_of, slides
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.names import (
    listing,
    player_label,
    player_name,
    scenario_name,
    with_badge,
)
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.text.words.things import thing_name


def _band_sizes(game: Game) -> Iterator[str]:
    """Says why the bands in the picture are not alike, if they are not."""
    fixed = {player: game.scenario.rules_of(player).figures for player in game.sides}
    for player, figures in fixed.items():
        if figures:
            sentence = tr("{player} has exactly %n figure(s).", None, figures)
            yield sentence.format(player=player_name(game, player))
    if len({game.points_of(player) for player in game.sides if not fixed[player]}) > 1:
        each = [f"{game.points_of(side)} ({player_label(game, side)})" for side in game.sides]
        yield tr("The bands are unequal. Points to spend on figures: {each}.").format(
            each=listing(each)
        )


def _start_slides(deployed: Document, unit: Unit) -> Iterator[Frame]:
    """The example uses no optional reserves, so their rules would only distract."""
    game, frame = game_of(deployed), picture_of(deployed, names_zones=True)
    lines = [*briefing.starting_places(deployed, unit), *_band_sizes(game)]
    if reserves.are_optional(game):
        lines.append(tr("If all agree, some figures may start in reserve. Here they do not."))
    yield from slides(frame, tr("Where you start"), lines)
    if any(reserves.in_use(game, battle_of(deployed), player) for player in game.sides):
        frame = picture_of(deployed, names_entries=True)
        yield from slides(frame, tr("Reserves"), briefing.the_reserves(deployed, unit))


def _scoring_slides(deployed: Document, unit: Unit) -> Iterator[Frame]:
    """The standard points are told over a band, near enough to read its Ranks."""
    scenario = game_of(deployed).scenario
    # Secret tasks have slides of their own.
    has_only_tasks = scenario.secret_tasks and scenario.standard_points and not scenario.scoring
    if not has_only_tasks:
        frame = picture_of(deployed, names_prizes=True)
        yield from slides(frame, tr("How to score"), briefing.own_scoring(deployed, unit))
    if scenario.standard_points:
        bands = [list(force.tokens.values()) for force in battle_of(deployed).forces]
        frame = picture_of(deployed, close_up=close_up_on(deployed, max(bands, key=len)))
        rank = tr("The number on a figure is its Rank, from 0 to {most}.").format(most=max(RANKS))
        yield from slides(frame, tr("Points for fighting"), [rank, briefing.points_for_losses()])


def _rule_slides(deployed: Document) -> Iterator[Frame]:
    """A piece with a sight or a going of its own looks like any other, so it is named."""
    scenario, labels = game_of(deployed).scenario, list[tuple[Point, str]]()
    lines = special_rules(scenario)
    for index, step in enumerate(scenario.steps):
        pieces = [shape for _, shape in things_put(deployed.layout, [index])]
        if pieces and (traits := [*own_traits(step)]):
            name = capitalised(thing_name(step))
            lines.append(f"{name}: {'; '.join(traits)}.")
            labels += [(middle_of(piece), name) for piece in pieces]
    return slides(picture_of(deployed, labels=tuple(labels)), tr("Special rules"), lines)


def _task_slides(example: Example) -> Iterator[Frame]:
    game, table = game_of(example.scored), picture_of(example.deployed)
    if not game.revealed:
        return
    how = tr("Each player rolls a die for a task, worth {points} points, and keeps it secret.")
    how = how.format(points=scoring.BONUS)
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
    lines = [
        condition_sentence(game, purpose, unit)
        for purpose in ("weather", "time")
        if has_effect(game, purpose)
    ]
    lines += filter(None, [own_sight_rule(game, unit)])
    frame = picture_of(deployed)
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
    goal = picture_of(deployed, names_prizes=True)
    return [
        *slides(goal, scenario_name(game.scenario), briefing.the_goal(deployed)),
        *_start_slides(deployed, unit),
        *_scoring_slides(deployed, unit),
        *_rule_slides(deployed),
        *_condition_slides(deployed, unit),
        *slides(table, tr("When it ends"), briefing.when_it_ends(deployed, unit)),
        *_task_slides(example),
        *turn_slides(example, unit),
        *score_slides(example, unit),
    ]
