"""The slides that teach a scenario, made from its data and an example battle."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

import shapely
from msgspec.structs import replace

from skirmish_gui.analysis.example.battle import Example, ExampleTurn
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Force
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.setup.stage import game_of, home_order
from skirmish_gui.text import tr
from skirmish_gui.text.play import briefing
from skirmish_gui.text.play.battle import how_it_ended, points, scored_line, verdict
from skirmish_gui.text.play.happenings import happenings
from skirmish_gui.text.slides.replay import Frame
from skirmish_gui.text.words.names import player_label, scenario_name
from skirmish_gui.text.words.prompt import Prompt

# A slide holds so many letters in type that can be read across a room. A new line wastes some.
_MOST_LETTERS, _LINE_LETTERS, _SCORE_LETTERS = 370, 22, 42


def _paged(paragraphs: Iterable[str], room: int = _MOST_LETTERS) -> list[str]:
    """Between paragraphs or, in a long one, between sentences."""
    pages, left = [""], room
    for paragraph in paragraphs:
        is_long = len(paragraph) + _LINE_LETTERS > room
        for part in re.split(r"(?<=[.;])\s+", paragraph) if is_long else [paragraph]:
            if pages[-1] and len(part) + _LINE_LETTERS > left:
                pages, left = [*pages, ""], room
            pages[-1] += f"\n{part}" if pages[-1] else part
            left -= len(part) + _LINE_LETTERS
    return pages


def _slides(frame: Frame, title: str, paragraphs: Iterable[str]) -> Iterator[Frame]:
    """Only the first of several plays the frame's turns."""
    scores = len(game_of(frame.document).players) if frame.shows_score else 0
    for page in _paged(paragraphs, _MOST_LETTERS - _SCORE_LETTERS * scores):
        yield replace(frame, caption=Prompt(title, page, frame.caption.player))
        frame = replace(frame, start=None, turns=())


def _picture_of(document: Document, **shown: object) -> Frame:
    return replace(Frame(document, Prompt("", ""), (), is_diorama=True), **shown)


def _sight_slides(example: Example, unit: Unit) -> Iterator[Frame]:
    """On the darkest turn, from a figure that has come some way on to the table."""
    game = game_of(example.deployed)
    limits = [limit or float("inf") for limit in dice.sight_by_turn(game)]
    advanced = example.turns[min(1, len(example.turns) - 1)].document
    battle = replace(battle_of(advanced), turn=limits.index(min(limits)) + 1)
    tokens = (at for player in home_order(game) for at in battle.forces[player].tokens.values())
    frame = _picture_of(replace(advanced, battle=battle), eye=next(tokens, None))
    shade = [tr("The shade is what this figure cannot see.")] if frame.eye else []
    lines = [*briefing.the_conditions(advanced, unit), *shade]
    return _slides(frame, tr("Weather and light"), lines)


def _fallen(document: Document) -> set[Point]:
    return {force.tokens[index] for force in battle_of(document).forces for index in force.fates}


def _acts(example: Example) -> list[list[ExampleTurn]]:
    """The advance, the fight, and what follows. Turns in which nothing happens any more are cut."""
    turns = list(example.turns)
    while turns[1:] and not turns[-1].paths and _forces(turns[-2]) == _forces(turns[-1]):
        turns.pop()
    losses = [len(_fallen(turn.document)) for turn in turns]
    last = losses.index(losses[-1]) if losses[-1] else len(turns)
    acts = groupby(enumerate(turns), lambda each: bool(losses[each[0]]) + (each[0] > last))
    return [[turn for _, turn in act] for _, act in acts]


def _forces(turn: ExampleTurn) -> tuple[Force, ...]:
    return battle_of(turn.document).forces


def _example_slides(example: Example, unit: Unit) -> Iterator[Frame]:
    start = example.deployed
    for act in _acts(example):
        first, last = (battle_of(turn.document).turn for turn in (act[0], act[-1]))
        title = tr("Example: turns {first}–{last}") if last > first else tr("Example: turn {first}")
        end = act[-1].document
        told = [briefing.how_to_move(end, unit)] if start is example.deployed else []
        fallen = _fallen(end) - _fallen(start)
        if fallen:
            told.append(tr("The bands meet and fight."))
        told += happenings(start, end, unit)
        if not told:
            continue
        frame = _picture_of(
            end, start=start, turns=tuple(act), is_example=True, shows_score=first > 1
        )
        if fallen:
            frame = replace(frame, close_up=middle_of(shapely.MultiPoint(list(fallen)).convex_hull))
        yield from _slides(frame, title.format(first=first, last=last), told)
        start = end


def _score_slides(example: Example) -> Iterator[Frame]:
    document = example.scored
    game, battle = game_of(document), battle_of(document)
    frame = _picture_of(document, is_example=True)
    for player in sorted(game.sides, key=lambda player: scoring.total(game, battle, player)):
        lines = scoring.score_lines(game, battle, player)
        worked = [scored_line(game, line) for line in lines]
        total = points(scoring.total(game, battle, player))
        title = tr("{player}: {points} in all").format(
            player=player_label(game, player), points=total
        )
        own = replace(frame, caption=Prompt("", "", player))
        yield from _slides(own, title, worked or [tr("Nothing was scored.")])
    result = Prompt(verdict(game, battle), how_it_ended(game, battle), scoring.victor(game, battle))
    yield replace(frame, caption=result, shows_score=True)


def demonstration_frames(example: Example, unit: Unit) -> list[Frame]:
    deployed = example.deployed
    game, table = game_of(deployed), _picture_of(deployed)
    sides, goal = replace(table, names_zones=True), replace(table, names_prizes=True)
    return [
        *_slides(goal, scenario_name(game.scenario), briefing.the_goal(deployed)),
        *_slides(sides, tr("Where you start"), briefing.where_to_start(deployed, unit)),
        *_slides(goal, tr("How to score"), briefing.how_to_score(deployed, unit)),
        *_sight_slides(example, unit),
        *_slides(table, tr("When it ends"), briefing.when_it_ends(deployed)),
        *_example_slides(example, unit),
        *_score_slides(example),
    ]
