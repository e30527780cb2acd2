"""How a band splits into those who deploy and those who come on later."""

import math

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Battle
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Reserves


def waves(rules: Reserves, size: int) -> dict[int, int]:
    """Counts the figures that come on in each turn. Turn 0 is the deployment."""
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
    size = battle.forces[player].size
    rules = in_use(game, battle, player)
    return sum(count for due, count in waves(rules, size).items() if due <= turn) if rules else size


def figures_on(game: Game, battle: Battle, player: Player, turn: int) -> int:
    """Counts the figures that have come on by this turn, less those being held back."""
    return _scheduled_by(game, battle, player, turn) - battle.forces[player].held_back.get(turn, 0)


def due(game: Game, battle: Battle, player: Player) -> int:
    """Counts those who may come on this turn: its own wave, and any that were held back before."""
    if not battle.turn:
        return 0
    scheduled = _scheduled_by(game, battle, player, battle.turn)
    return scheduled - figures_on(game, battle, player, battle.turn - 1)
