"""Victory points and secret tasks."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from random import SystemRandom

import shapely
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Claim, Fate, Force, Loss, Secrets
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH, MAX_BAND, MAX_TURNS, Award
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.setup.stage import game_of

BONUS = 5  # for a banner or a secret task
PRISONER_RANK = 2  # the lowest that is worth taking alive
FEW_PERCENT = 25  # of a side's own band, the most that it may lose
MOST_PERCENT = 75  # of an enemy's band, the least that must be killed
_RANK_ZERO_POINTS = 0.5  # for a kill; any other rank is worth its number


class Task(IntEnum):
    """A secret task's value is the die that gives it."""

    TAKE_ALIVE = 1
    QUARTERS = 2
    KILL_LEADER = 3
    LOSE_FEW = 4
    KILL_MOST = 5
    SAME_AS_OPPONENT = 6


class ScoreReason(Enum):
    KILLED = auto()
    FLED = auto()
    BANNER = auto()
    AWARD = auto()  # one of the scenario's own
    TASK_DONE = auto()
    TASK_FAILED = auto()
    TASK_UNDECIDED = auto()  # it turns on a band's size, which nobody has given
    EXTRA = auto()


class ScoreLine(Struct, frozen=True):
    what: ScoreReason
    points: float
    count: int = 1
    rank: int = 0
    task: Task | None = None
    reason: str = ""
    award: int = 0


def roll_secrets(game: Game) -> Secrets:
    """The system's randomness is used, so that no seed or public die gives the tasks away."""
    rng = SystemRandom()
    return Secrets(tuple(rng.randint(1, 6) for _ in game.sides))


def uses_real_die(battle: Battle, secrets: Secrets, player: Player) -> bool:
    """Such a player enters their task at the reveal. One who saw the program's keeps it."""
    chosen = battle.forces[player].real_die and player not in secrets.seen
    return chosen or secrets.task_dice is None


def task_of(dice: tuple[int, ...], player: Player) -> Task | None:
    """Reads a player's task. A 6 takes the next side's, so there is none if all rolled a 6."""
    rolled = (Task(die) for die in (*dice[player:], *dice[:player]))
    return next((task for task in rolled if task is not Task.SAME_AS_OPPONENT), None)


def losses(battle: Battle, player: Player) -> list[Loss]:
    """Lists a band's own losses. When it flees or surrenders, its survivors count as fled."""
    force = battle.forces[player]
    ending = battle.ending_of(player)
    survivors: Fate | None = "fled" if ending and ending.defeat != "wipe_out" else None
    named = (
        Loss(figure.rank, fate, force.lost_to.get(index))
        for index, figure in enumerate(force.figures)
        if (fate := force.fates.get(index, survivors))
    )
    return [*named, *force.tally]


def is_credited(battle: Battle, by: Player | None, player: Player) -> bool:
    """With more than two sides, a loss scores only for the side that it was entered for."""
    return by == player or len(battle.forces) == 2


def inflicted(battle: Battle, player: Player, enemy: Player) -> list[Loss]:
    scored = (loss for loss in losses(battle, enemy) if is_credited(battle, loss.by, player))
    return [Loss(loss.rank, loss.fate) for loss in scored]


def unaccounted(battle: Battle, player: Player) -> int | None:
    """Counts a broken band's figures that have no fate yet. It is None if the size is unknown."""
    if not battle.ending_of(player):
        return 0
    size = battle.forces[player].size
    return size - len(losses(battle, player)) if size else None


def leaders_are_known(battle: Battle, player: Player) -> bool:
    """Tells whether the enemies' rosters show if this side has killed a leader."""
    enemies = (battle.forces[enemy] for enemy in battle.enemies(player))
    return all(any(figure.leader for figure in force.figures) for force in enemies)


def _leaders_killed(battle: Battle, player: Player) -> int:
    return sum(
        figure.leader
        and force.fates.get(index) == "killed"
        and is_credited(battle, force.lost_to.get(index), player)
        for force in (battle.forces[enemy] for enemy in battle.enemies(player))
        for index, figure in enumerate(force.figures)
    )


def has_claim(battle: Battle, player: Player, claim: Claim) -> bool:
    claimed = claim in battle.forces[player].claims
    if claim != "leader":
        return claimed
    is_shown = _leaders_killed(battle, player) > 0
    return is_shown or (claimed and not leaders_are_known(battle, player))


def _killed_most(battle: Battle, player: Player, enemy: Player) -> bool | None:
    killed = sum(loss.fate == "killed" for loss in inflicted(battle, player, enemy))
    if size := battle.forces[enemy].size:
        return 100 * killed >= MOST_PERCENT * size
    return None if killed else False


def task_done(battle: Battle, player: Player, task: Task) -> bool | None:
    """The answer is None if it needs a band's size. "The enemy" is any one enemy."""
    enemies = battle.enemies(player)
    match task:
        case Task.TAKE_ALIVE:
            scored = (loss for enemy in enemies for loss in inflicted(battle, player, enemy))
            return any(loss.fate == "captured" and loss.rank >= PRISONER_RANK for loss in scored)
        case Task.QUARTERS:
            return has_claim(battle, player, "quarters")
        case Task.KILL_LEADER:
            return has_claim(battle, player, "leader")
        case Task.LOSE_FEW if battle.ending_of(player):
            return False
        case Task.LOSE_FEW:
            size = battle.forces[player].size
            lost = len(losses(battle, player))
            return None if lost and not size else 100 * lost <= FEW_PERCENT * size
    answers = [_killed_most(battle, player, enemy) for enemy in enemies]
    return any(answers) or (None if None in answers else False)


def awards_open_to(game: Game, player: Player) -> dict[int, Award]:
    awards = enumerate(game.scenario.scoring)
    return {i: each for i, each in awards if game.scenario.side_named(each.by) in (None, player)}


def is_read_from_rosters(battle: Battle, player: Player, award: Award) -> bool:
    """Tells whether the figures' fates score an award, so that nobody enters it."""
    if award.kind == "leader alive":
        return any(figure.leader for figure in battle.forces[player].figures)
    return award.kind == "kill leader" and leaders_are_known(battle, player)


def is_forfeit(battle: Battle, player: Player, award: Award) -> bool:
    """A band that has left the field has no figures anywhere at the end of the game."""
    needs_figures = award.kind in ("hold", "figures in") and not award.each_turn
    return needs_figures and battle.ending_of(player) is not None


def is_entered_by_hand(battle: Battle, player: Player, award: Award) -> bool:
    return not (is_read_from_rosters(battle, player, award) or is_forfeit(battle, player, award))


def times_earned(game: Game, battle: Battle, player: Player, index: int) -> int:
    """Counts how often a side has earned one of the awards that are open to it."""
    award, force = game.scenario.scoring[index], battle.forces[player]
    if is_entered_by_hand(battle, player, award):
        return force.awards.get(index, 0)
    if is_forfeit(battle, player, award):
        return 0
    if award.kind == "kill leader":
        return _leaders_killed(battle, player)
    leaders = {number for number, figure in enumerate(force.figures) if figure.leader}
    is_alive = bool(leaders - force.fates.keys()) and not battle.ending_of(player)
    return int(is_alive and battle.period == "over")


def deciding_awards(game: Game, battle: Battle) -> list[tuple[Player, Award]]:
    """Lists the awards that were earned often enough to end or win the game, and by whom."""
    return [
        (player, award)
        for player in game.sides
        for index, award in awards_open_to(game, player).items()
        if award.then and times_earned(game, battle, player, index) >= award.times
    ]


def sides_that_can_win_outright(game: Game | None) -> list[Player]:
    if game is None:
        return []
    return [
        player
        for player in game.sides
        if any(award.wins_outright for award in awards_open_to(game, player).values())
    ]


def outright_winners(game: Game, battle: Battle) -> list[Player]:
    """A win that has ended the game comes before any that is judged at its end."""
    won = [
        (player, award) for player, award in deciding_awards(game, battle) if award.wins_outright
    ]
    at_once = [player for player, award in won if award.ends_the_game]
    return sorted(set(at_once or [player for player, _ in won]))


def things_at_stake(document: Document, award: Award) -> int | None:
    """Counts the things that an award is for, where each can score for only one side, and once."""
    if award.kind not in ("hold", "carry", "hold or carry") or award.each_turn:
        return None
    game = game_of(document)
    for index in game.scenario.steps_with_id(award.what):
        if (step := game.scenario.steps[index]).hidden:  # only the real ones score
            return len(game.players) if step.by == EACH else 1
    things = [each.geometry for each in prizes(replace(document, battle=None), award)]
    on_the_table = shapely.dwithin(things, document.layout.table.polygon, TOLERANCE)
    return int(on_the_table.sum()) if things else 1


def most_times(document: Document, award: Award) -> int:
    """Tells how often one side can score an award."""
    game = game_of(document)
    match award.kind:
        case "leave" | "figures in":
            at_once = MAX_BAND
        case "kill leader":
            at_once = len(game.players) - 1
        case "other" if award.counted:
            at_once = MAX_TURNS
        case _:
            things = things_at_stake(document, replace(award, each_turn=False))
            at_once = 1 if things is None else things
    turns = max(0, game_length(game) - award.from_turn + 1)
    is_repeated = award.each_turn and award.kind not in ("leave", "other")
    return at_once * turns if is_repeated else at_once


def with_award(document: Document, force: Force, index: int, change: int) -> Force:
    """Scores an award `change` more times, as far as it can be scored."""
    most = most_times(document, game_of(document).scenario.scoring[index])
    awards = force.awards | {index: min(force.awards.get(index, 0) + change, most)}
    return replace(force, awards={each: count for each, count in awards.items() if count > 0})


def worth(loss: Loss) -> float:
    """Gives the standard points for one enemy. A prisoner scores only through a task."""
    if loss.fate == "killed":
        return loss.rank or _RANK_ZERO_POINTS
    return math.ceil(loss.rank / 2) if loss.fate == "fled" else 0


def score_lines(game: Game, battle: Battle, player: Player) -> Iterator[ScoreLine]:
    """Lists what a player has earned. A secret task appears only once it is revealed."""
    enemies = battle.enemies(player) if game.scenario.standard_points else []
    counted = Counter(loss for enemy in enemies for loss in inflicted(battle, player, enemy))
    for loss in sorted(counted, key=lambda loss: (loss.fate != "killed", -loss.rank)):
        count = counted[loss]
        rank = loss.rank
        if loss.fate == "killed":
            yield ScoreLine(ScoreReason.KILLED, count * worth(loss), count, rank)
        elif loss.fate == "fled":
            yield ScoreLine(ScoreReason.FLED, count * worth(loss), count, rank)
    if enemies and has_claim(battle, player, "banner"):
        yield ScoreLine(ScoreReason.BANNER, BONUS)
    for index, award in awards_open_to(game, player).items():
        if count := times_earned(game, battle, player, index):
            yield ScoreLine(ScoreReason.AWARD, count * award.points, count, award=index)
    if game.revealed and (task := task_of(game.revealed, player)):
        done = task_done(battle, player, task)
        if done is None:
            yield ScoreLine(ScoreReason.TASK_UNDECIDED, 0, task=task)
        elif done:
            yield ScoreLine(ScoreReason.TASK_DONE, BONUS, task=task)
        else:
            yield ScoreLine(ScoreReason.TASK_FAILED, 0, task=task)
    for extra in battle.forces[player].extras:
        yield ScoreLine(ScoreReason.EXTRA, extra.points, reason=extra.reason)


def total(game: Game, battle: Battle, player: Player) -> float:
    # Rounded so that free entries of 0.1 and 0.2 draw with one of 0.3.
    return round(sum(line.points for line in score_lines(game, battle, player)), 6)


def awaits_reveal(game: Game) -> bool:
    return game.scenario.secret_tasks and game.revealed is None


def counts_losses(game: Game) -> bool:
    return game.scenario.standard_points or game.scenario.secret_tasks


def is_settled(game: Game, battle: Battle) -> bool:
    """Tells whether enough has been entered to name a winner."""
    lines = (line for player in game.sides for line in score_lines(game, battle, player))
    undecided = any(line.what is ScoreReason.TASK_UNDECIDED for line in lines)
    missing = counts_losses(game) and any(unaccounted(battle, who) != 0 for who in game.sides)
    if len(outright_winners(game, battle)) == 1:
        return battle.period == "over"
    return battle.period == "over" and not (missing or awaits_reveal(game) or undecided)


def victor(game: Game, battle: Battle) -> Player | None:
    """None is a draw. Points decide among several sides that have won outright, as among none."""
    rivals = outright_winners(game, battle) or list(game.sides)
    best = highest([total(game, battle, player) for player in rivals])
    return None if best is None else rivals[best]


def highest(totals: Sequence[float]) -> Player | None:
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
