"""How a band splits into those who deploy and those who come on later."""

import math

from skirmish_gui.model.board.table import EDGES, Edge, Player
from skirmish_gui.model.play.battle import ArrivalRoll, Battle
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Reserves
from skirmish_gui.rules.dice import seeded_random


def waves(rules: Reserves, size: int) -> dict[int, int]:
    """Counts the figures that come on in each turn. Turn 0 is the deployment.

    Where a die decides, these are the earliest turns.
    """
    waiting = size * rules.percent // 100
    by_turn = {0: size - waiting}
    for wave in range(rules.waves):
        coming = math.ceil(waiting / (rules.waves - wave))
        by_turn[rules.turn + wave] = coming
        waiting -= coming
    return by_turn


def in_use(game: Game, battle: Battle, player: Player) -> Reserves | None:
    """Returns the side's rule for reserves, unless it is optional and some side has not agreed."""
    rules = game.scenario.rules_of(player).reserves
    agreed = all(force.wants_reserves for force in battle.forces)
    return rules if rules and (agreed or not rules.optional) else None


def are_optional(game: Game) -> bool:
    rules = (game.scenario.rules_of(player).reserves for player in game.sides)
    return any(each.optional for each in rules if each)


def _scheduled_by(game: Game, battle: Battle, player: Player, turn: int) -> int:
    force = battle.forces[player]
    if (rules := in_use(game, battle, player)) is None:
        return force.size
    by_turn = waves(rules, force.size)
    if rules.on is None:
        return sum(count for due, count in by_turn.items() if due <= turn)
    dice = (roll.die or 0 for thrown, roll in force.arrival_rolls.items() if thrown <= turn)
    arrived = sum(die >= rules.on for die in dice)
    return sum(list(by_turn.values())[: 1 + arrived])


def arrival_roll(game: Game, battle: Battle, player: Player) -> ArrivalRoll | None:
    """Throws what a side's reserves need at the start of this turn. Undo cannot change it."""
    rules = in_use(game, battle, player)
    if rules is None or battle.turn < rules.turn:
        return None
    size = battle.forces[player].size
    # A club night's next round has the same seed, and only its other dice tell it apart.
    rng = seeded_random(game.seed, "arrival", player, battle.turn, sorted(game.dice.items()))
    die, edge = rng.randint(1, 6), rng.randint(1, 6)
    needs_die = rules.on and _scheduled_by(game, battle, player, battle.turn - 1) < size
    needs_edge = rules.rolled_edge and figures_on(game, battle, player, battle.turn - 1) < size
    if not (needs_die or needs_edge):
        return None
    return ArrivalRoll(die if needs_die else None, edge if needs_edge else None)


def edge_of(die: int | None) -> Edge | None:
    """A 1 to 4 gives an edge, clockwise from the north. On more, reserves come on as usual."""
    return EDGES[die - 1] if die and die <= len(EDGES) else None


def figures_on(game: Game, battle: Battle, player: Player, turn: int) -> int:
    """Counts the figures that have come on by this turn, less those being held back."""
    return _scheduled_by(game, battle, player, turn) - battle.forces[player].held_back.get(turn, 0)


def due(game: Game, battle: Battle, player: Player) -> int:
    """Counts those who may come on this turn: its own wave, and any that were held back before."""
    if not battle.turn:
        return 0
    scheduled = _scheduled_by(game, battle, player, battle.turn)
    return scheduled - figures_on(game, battle, player, battle.turn - 1)
