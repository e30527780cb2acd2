"""How well a battle teaches its scenario, and the Ranks with which it teaches best."""

from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.analysis.example.bands import LEADER
from skirmish_gui.analysis.example.record import Example
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Battle, Fate, Force
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battle_of, with_force
from skirmish_gui.rules.battle.scoring import ScoreReason
from skirmish_gui.rules.setup.stage import game_of

_BEST_DEFICIT = 1  # points by which the winner should trail on losses alone


class Merit(NamedTuple):
    """The earlier a field, the more it matters."""

    has_fight: bool
    goal_decides: bool = False
    has_winner: bool = False
    is_mostly_goal: bool = False  # at least half the winner's points are the scenario's own
    closeness: float = 0

    @property
    def is_enough(self) -> bool:
        return self.has_fight and self.goal_decides and self.is_mostly_goal


def goal_points(game: Game, battle: Battle, player: Player) -> float:
    """Adds up what a side has from the scenario's awards and its secret task."""
    lines = scoring.score_lines(game, battle, player)
    own = (ScoreReason.AWARD, ScoreReason.TASK_DONE)
    return sum(line.points for line in lines if line.what in own)


def merit(game: Game, battle: Battle) -> Merit:
    """The goal decides if the winner would not have won on the standard points alone."""
    has_fight = any(force.fates for force in battle.forces)
    if (winner := scoring.victor(game, battle)) is None:
        return Merit(has_fight)
    goals = [goal_points(game, battle, player) for player in game.sides]
    standard = [scoring.total(game, battle, player) - goals[player] for player in game.sides]
    lead = standard[winner] - max(standard[enemy] for enemy in battle.enemies(winner))
    is_outright = winner in scoring.outright_winners(game, battle)
    return Merit(
        has_fight,
        goal_decides=is_outright or (goals[winner] > 0 and lead <= 0),
        has_winner=True,
        is_mostly_goal=is_outright or goals[winner] >= standard[winner],
        closeness=goals[winner] - abs(lead + _BEST_DEFICIT),
    )


def _with_ranks_swapped(battle: Battle, player: Player, first: int, second: int) -> Battle:
    force = battle.forces[player]
    figures = list(force.figures)
    figures[first] = replace(force.figures[first], rank=force.figures[second].rank)
    figures[second] = replace(force.figures[second], rank=force.figures[first].rank)
    return with_force(battle, player, replace(force, band=Band("", tuple(figures))))


def _outcome_for(force: Force, number: int) -> tuple[Fate | None, Player | None]:
    return force.fates.get(number), force.lost_to.get(number)


def _best_swap(game: Game, battle: Battle) -> Battle:
    """Only a swap between a fallen figure and another can change the score."""
    options = [battle]
    for player, force in enumerate(battle.forces):
        # Figures that are alike in Rank and in fate need only one try.
        unlike = {
            (figure.rank, _outcome_for(force, number)): number
            for number, figure in enumerate(force.figures)
            if number != LEADER
        }
        for first, second in combinations(unlike.values(), 2):
            ranks_differ = force.figures[first].rank != force.figures[second].rank
            if ranks_differ and _outcome_for(force, first) != _outcome_for(force, second):
                options.append(_with_ranks_swapped(battle, player, first, second))
    return max(options, key=lambda option: merit(game, option))


def with_telling_ranks(example: Example) -> Example:
    """Shares each band's Ranks out anew among its figures, so that the goal decides if it can.

    Ranks play no part in the moves, so this is far quicker than playing again.
    """
    game, battle = game_of(example.scored), battle_of(example.scored)
    while (better := _best_swap(game, battle)) is not battle:
        battle = better

    def reranked(document: Document) -> Document:
        pairs = zip(battle_of(document).forces, battle.forces, strict=True)
        forces = tuple(replace(force, band=final.band) for force, final in pairs)
        return replace(document, battle=replace(battle_of(document), forces=forces))

    turns = [turn._replace(document=reranked(turn.document)) for turn in example.turns]
    return Example(reranked(example.deployed), turns, reranked(example.scored))
