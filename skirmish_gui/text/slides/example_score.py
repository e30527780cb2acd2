"""The slides on which the example battle is scored, with each point shown where it was earned."""

from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.analysis.example import holding
from skirmish_gui.analysis.example.bands import LEADER
from skirmish_gui.analysis.example.outcome import goal_points, merit
from skirmish_gui.analysis.example.record import Example
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Fate, Loss
from skirmish_gui.rules.battle import carrying, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.battle.scoring import ScoreReason, Task
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_name, award_sentence
from skirmish_gui.text.play.battle import (
    how_it_ended,
    line_text,
    points,
    signed_points,
    verdict,
)
from skirmish_gui.text.slides.example_turns import fought_turns
from skirmish_gui.text.slides.happenings import results, turning_over
from skirmish_gui.text.slides.paging import close_up_on, picture_of, slides
from skirmish_gui.text.slides.replay import Frame, Tag
from skirmish_gui.text.words.names import player_label, player_name
from skirmish_gui.text.words.prompt import Prompt

_Gains = Iterator[tuple[Point, float]]  # where some points were earned, and how many
_FATES_FOR_TASKS: dict[Task, Fate] = {Task.TAKE_ALIVE: "captured", Task.KILL_LEADER: "killed"}


def _times_since(since: Document | None, document: Document, player: Player, index: int) -> int:
    game = game_of(document)
    before = scoring.times_earned(game, battle_of(since), player, index) if since else 0
    return scoring.times_earned(game, battle_of(document), player, index) - before


def _gains_by_standing(document: Document, player: Player, since: Document | None) -> _Gains:
    """Points for each turn are shown as one sum, if they were all for one thing."""
    game, battle = game_of(document), battle_of(document)
    for index, award in scoring.awards_open_to(game, player).items():
        times = _times_since(since, document, player, index)
        if not (times and holding.is_for_standing(award)):
            continue
        if award.each_turn:
            at_stake = [*prizes(document, award, player)]
            if len(at_stake) == 1 and "carry" not in award.kind:
                yield middle_of(at_stake[0].geometry), times * award.points
            continue
        if award.kind == "figures in":
            inside = sorted(holding.figures_in(document, award, player))
            spots = [battle.forces[player].tokens[who.number] for who in inside]
        else:
            spots = [middle_of(prize.geometry) for prize in holding.held(document, award, player)]
        yield from ((at, award.points) for at in spots)


def _gains_by_carrying(document: Document, player: Player) -> _Gains:
    battle = battle_of(document)
    for marker, side in battle.carried_off.items():
        if side == player and (index := carrying.award_for(document, marker, side)) is not None:
            yield battle.markers[marker], game_of(document).scenario.scoring[index].points


def _gains_by_fighting(document: Document, player: Player) -> _Gains:
    battle = battle_of(document)
    for enemy in battle.enemies(player) if game_of(document).scenario.standard_points else ():
        force = battle.forces[enemy]
        for number, fate in force.fates.items():
            if scoring.is_credited(battle, force.lost_to.get(number), player):
                yield force.tokens[number], scoring.worth(Loss(force.figures[number].rank, fate))


def _leaders_lost_to(battle: Battle, player: Player, fate: Fate) -> list[Point]:
    """List where the enemy leaders met this fate at one side's hands."""
    return [
        force.tokens[LEADER]
        for force in (battle.forces[enemy] for enemy in battle.enemies(player))
        if force.fates.get(LEADER) == fate
        and scoring.is_credited(battle, force.lost_to.get(LEADER), player)
    ]


def _gains_by_leaders(document: Document, player: Player, since: Document | None) -> _Gains:
    game, battle = game_of(document), battle_of(document)
    for index, award in scoring.awards_open_to(game, player).items():
        if not _times_since(since, document, player, index):
            continue
        own = battle.forces[player].tokens.get(LEADER)
        if award.kind == "leader alive" and own:
            yield own, award.points
        if award.kind == "kill leader":
            yield from ((at, award.points) for at in _leaders_lost_to(battle, player, "killed"))


def _gains_by_task(document: Document, player: Player) -> _Gains:
    """The tasks that are done to one figure are always done to a leader here."""
    game, battle = game_of(document), battle_of(document)
    for line in scoring.score_lines(game, battle, player):
        if line.what is ScoreReason.TASK_DONE and line.task in _FATES_FOR_TASKS:
            spots = _leaders_lost_to(battle, player, _FATES_FOR_TASKS[line.task])
            yield from ((at, line.points) for at in spots[:1])


def _goal_tags(document: Document, player: Player, since: Document | None = None) -> list[Tag]:
    """With `since`, the last move, they show only what was scored after it."""
    gains = [
        *_gains_by_standing(document, player, since),
        *_gains_by_leaders(document, player, since),
    ]
    if since is None:
        gains += _gains_by_carrying(document, player)
        gains += _gains_by_task(document, player)
    return [Tag(at, f"★ {signed_points(gain)}", player) for at, gain in gains if gain]


def _tags(document: Document, player: Player) -> list[Tag]:
    gains = _gains_by_fighting(document, player)
    for_losses = [Tag(at, signed_points(gain), player) for at, gain in gains if gain]
    return for_losses + _goal_tags(document, player)


def _tagged(document: Document, tags: list[Tag]) -> Frame:
    close_up = close_up_on(document, [tag.at for tag in tags])
    return picture_of(document, is_example=True, tags=tuple(tags), close_up=close_up)


def _ran_its_length(document: Document) -> bool:
    battle = battle_of(document)
    is_cut_short = battle.endings or battle.ended_by_award or battle.time_called
    return battle.turn >= game_length(game_of(document)) and not is_cut_short


def _ending_lines(document: Document, last_move: int) -> list[str]:
    """They say why the game is over, and account for the turns that no slide shows."""
    battle = battle_of(document)
    ending = how_it_ended(game_of(document), battle)
    if last_move == battle.turn or battle.endings:
        return [ending]
    if _ran_its_length(document):
        sentence = tr("Nobody gains ground after turn {turn}, and turn {last} is the last.")
        return [sentence.format(turn=last_move, last=battle.turn)]
    return [tr("Nobody gains ground after turn {turn}.").format(turn=last_move), ending]


def _ending_slides(example: Example) -> Iterator[Frame]:
    """They tell what is scored after the last move, if anything is."""
    document, last = example.scored, fought_turns(example)[-1].document
    game = game_of(document)
    if not (scored := [*turning_over(last, document), *results(last, document)]):
        return
    lines = [*_ending_lines(document, battle_of(last).turn), *scored]
    tags = [tag for player in game.sides for tag in _goal_tags(document, player, since=last)]
    frame = _tagged(document, tags)
    yield from slides(frame, tr("The battle is over"), lines)


def _account(document: Document, player: Player) -> list[str]:
    """The scenario's own points come first. Of what scored nothing, only a task is worth a word."""
    game = game_of(document)
    lines = list(scoring.score_lines(game, battle_of(document), player))
    lines.sort(key=lambda line: line.what not in (ScoreReason.AWARD, ScoreReason.TASK_DONE))
    earned = [
        f"{line_text(game, line)} ({signed_points(line.points)})" for line in lines if line.points
    ]
    return earned + [line_text(game, line) for line in lines if line.task and not line.points]


def _judged_awards(document: Document, unit: Unit) -> list[str]:
    game = game_of(document)
    open_to_any = {
        index: award
        for player in game.sides
        for index, award in scoring.awards_open_to(game, player).items()
    }
    near = document.layout.near_objective
    judged = (award for _, award in sorted(open_to_any.items()) if award.kind == "other")
    return [award_sentence(game.scenario, award, near, unit) for award in judged]


def _outright_win(document: Document, winner: Player) -> Iterator[str]:
    game, battle = game_of(document), battle_of(document)
    for side, award in scoring.deciding_awards(game, battle):
        if side == winner and award.wins_outright:
            sentence = tr("{deed}. That wins the game.")
            yield sentence.format(deed=award_name(game.scenario, award))
    if len(scoring.outright_winners(game, battle)) > 1:
        yield tr("More than one side has done that, so the points decide between them.")


def _result(document: Document, *, has_judged_awards: bool) -> Prompt:
    game, battle = game_of(document), battle_of(document)
    winner = scoring.victor(game, battle)
    has_points = any(scoring.total(game, battle, side) for side in game.sides)
    if has_judged_awards and winner is None and not has_points:
        return Prompt(tr("The players name the winner"), tr("Only they can score this game."))
    lines: list[str] = []
    if winner is not None and winner in scoring.outright_winners(game, battle):
        lines += _outright_win(document, winner)
    elif winner is not None and game.scenario.standard_points and merit(game, battle).goal_decides:
        sentence = tr("The goal decides it. Without its {points}, {player} would not have won.")
        gained = signed_points(goal_points(game, battle, winner))
        lines.append(sentence.format(points=gained, player=player_name(game, winner)))
    if has_judged_awards:
        lines.append(tr("That is before the points that the players judge."))
    return Prompt(verdict(game, battle), "\n".join(lines), winner)


def score_slides(example: Example, unit: Unit) -> Iterator[Frame]:
    document = example.scored
    game, battle = game_of(document), battle_of(document)
    ending = [*_ending_slides(example)]
    yield from ending
    frame = picture_of(document, is_example=True)
    for player in sorted(game.sides, key=lambda player: scoring.total(game, battle, player)):
        title = tr("{player}: {points} in all").format(
            player=player_label(game, player), points=points(scoring.total(game, battle, player))
        )
        own = replace(_tagged(document, _tags(document, player)), caption=Prompt("", "", player))
        yield from slides(own, title, _account(document, player))
    if judged := _judged_awards(document, unit):
        why = tr("A picture cannot show it, so the example does not score it.")
        yield from slides(frame, tr("The players judge this"), [*judged, why])
    result = _result(document, has_judged_awards=bool(judged))
    is_won_at_once = battle.ended_by_award and scoring.outright_winners(game, battle)
    if not (ending or is_won_at_once or _ran_its_length(document)):
        body = "\n".join(filter(None, [how_it_ended(game, battle), result.body]))
        result = Prompt(result.title, body, result.player)
    has_points = any(scoring.total(game, battle, player) for player in game.sides)
    yield replace(frame, caption=result, shows_score=has_points)
