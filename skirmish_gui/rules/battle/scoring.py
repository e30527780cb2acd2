"""Victory points and secret tasks."""

import math
from collections import Counter
from collections.abc import Iterator
from enum import Enum, IntEnum, auto
from random import SystemRandom

from msgspec import Struct

from skirmish_gui.model.battle import Battle, Claim, Fate, Loss, Secrets
from skirmish_gui.model.game import Game
from skirmish_gui.model.table import PLAYERS, Player, opponent
from skirmish_gui.rules.scenarios import SCENARIOS

BONUS = 5  # for a banner, a secret task or the objective
# The figures of the secret tasks.
PRISONER_RANK, FEW_PERCENT, MOST_PERCENT = 2, 25, 75


class Task(IntEnum):
    """By the die that gives it."""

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
    OBJECTIVE = auto()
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


def roll_secrets() -> Secrets:
    """From the system's randomness, so that neither the seed nor a public die gives them away."""
    rng = SystemRandom()
    return Secrets((rng.randint(1, 6), rng.randint(1, 6)))


def uses_real_die(battle: Battle, secrets: Secrets, player: Player) -> bool:
    """Whether the player enters their task at the reveal. One who saw the program's keeps it."""
    chosen = battle.forces[player].real_die and player not in secrets.seen
    return chosen or secrets.task_dice is None


def task_of(dice: tuple[int, int], player: Player) -> Task | None:
    """A player's task after the reveal. None if both rolled a 6."""
    rolled = (Task(dice[who]) for who in (player, opponent(player)))
    return next((task for task in rolled if task is not Task.SAME_AS_OPPONENT), None)


def _ran(battle: Battle, player: Player) -> bool:
    ending = battle.ending
    return ending is not None and ending.player == player and ending.defeat != "wipe_out"


def _is_broken(battle: Battle, player: Player) -> bool:
    return battle.ending is not None and battle.ending.player == player


def losses(battle: Battle, player: Player) -> list[Loss]:
    """A band's own losses. When it flees or surrenders, its roster's survivors count as fled."""
    force = battle.forces[player]
    survivors: Fate | None = "fled" if _ran(battle, player) else None
    fates = ((figure, force.fates.get(i, survivors)) for i, figure in enumerate(force.figures))
    return [Loss(figure.rank, fate) for figure, fate in fates if fate] + list(force.tally)


def unaccounted(battle: Battle, player: Player) -> int | None:
    """Figures of a broken band whose fate is not yet entered; None if its size is unknown."""
    if not _is_broken(battle, player):
        return 0
    size = battle.forces[player].size
    return size - len(losses(battle, player)) if size else None


def has_claim(battle: Battle, player: Player, claim: Claim) -> bool:
    enemy = battle.forces[opponent(player)]
    leaders = [index for index, figure in enumerate(enemy.figures) if figure.leader]
    if claim == "leader" and leaders:
        return any(enemy.fates.get(index) == "killed" for index in leaders)
    return claim in battle.forces[player].claims


def task_done(battle: Battle, player: Player, task: Task) -> bool | None:
    """None if it cannot be told without a band's size."""
    own_size, enemy_size = (battle.forces[who].size for who in (player, opponent(player)))
    lost, inflicted = losses(battle, player), losses(battle, opponent(player))
    match task:
        case Task.TAKE_ALIVE:
            return any(loss.fate == "captured" and loss.rank >= PRISONER_RANK for loss in inflicted)
        case Task.QUARTERS:
            return has_claim(battle, player, "quarters")
        case Task.KILL_LEADER:
            return has_claim(battle, player, "leader")
        case Task.LOSE_FEW if _is_broken(battle, player):
            return False
        case Task.LOSE_FEW:
            return 100 * len(lost) <= FEW_PERCENT * own_size if own_size or not lost else None
    killed = sum(loss.fate == "killed" for loss in inflicted)
    if not killed:
        return False
    return 100 * killed >= MOST_PERCENT * enemy_size if enemy_size else None


def score_lines(game: Game, battle: Battle, player: Player) -> Iterator[ScoreLine]:
    """What a player has earned. A secret task appears only once it is revealed."""
    counted = Counter(losses(battle, opponent(player)))
    for loss in sorted(counted, key=lambda loss: (loss.fate != "killed", -loss.rank)):
        count, rank = counted[loss], loss.rank
        if loss.fate == "killed":
            yield ScoreLine(ScoreReason.KILLED, count * (rank or 0.5), count, rank)
        elif loss.fate == "fled":
            yield ScoreLine(ScoreReason.FLED, count * math.ceil(rank / 2), count, rank)
    if has_claim(battle, player, "banner"):
        yield ScoreLine(ScoreReason.BANNER, BONUS)
    if SCENARIOS[game.scenario].objective and has_claim(battle, player, "objective"):
        yield ScoreLine(ScoreReason.OBJECTIVE, BONUS)
    if game.revealed and (task := task_of(game.revealed, player)):
        done = task_done(battle, player, task)
        what = {
            True: ScoreReason.TASK_DONE,
            False: ScoreReason.TASK_FAILED,
            None: ScoreReason.TASK_UNDECIDED,
        }[done]
        yield ScoreLine(what, BONUS if done else 0, task=task)
    for extra in battle.forces[player].extras:
        yield ScoreLine(ScoreReason.EXTRA, extra.points, reason=extra.reason)


def total(game: Game, battle: Battle, player: Player) -> float:
    # Rounded so that free entries of 0.1 and 0.2 draw with one of 0.3.
    return round(sum(line.points for line in score_lines(game, battle, player)), 6)


def awaits_reveal(game: Game) -> bool:
    return SCENARIOS[game.scenario].secret_tasks and game.revealed is None


def is_settled(game: Game, battle: Battle) -> bool:
    """Whether enough has been entered to name a winner."""
    lines = (line for player in PLAYERS for line in score_lines(game, battle, player))
    undecided = any(line.what is ScoreReason.TASK_UNDECIDED for line in lines)
    accounted = all(unaccounted(battle, player) == 0 for player in PLAYERS)
    return battle.period == "over" and accounted and not awaits_reveal(game) and not undecided


def victor(game: Game, battle: Battle) -> Player | None:
    """None is a draw."""
    first, second = (total(game, battle, player) for player in PLAYERS)
    return None if first == second else 0 if first > second else 1
