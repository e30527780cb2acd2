"""How a band splits into those who deploy and those who come on later."""

import math

from skirmish_gui.model.battle import Battle
from skirmish_gui.model.table import Player


def waves(size: int) -> tuple[int, int, int]:
    """How many figures deploy, come on in turn 2, and come on in turn 3."""
    deployed = math.ceil(size / 2)
    second = math.ceil((size - deployed) / 2)
    return deployed, second, size - deployed - second


def in_use(battle: Battle) -> bool:
    return all(force.wants_reserves for force in battle.forces)


def _scheduled_by(battle: Battle, player: Player, turn: int) -> int:
    size = battle.forces[player].size
    return sum(waves(size)[: max(turn, 1)]) if in_use(battle) else size


def figures_on(battle: Battle, player: Player, turn: int) -> int:
    """How many of the band have come on by this turn, less those being held back."""
    return _scheduled_by(battle, player, turn) - battle.forces[player].held_back.get(turn, 0)


def due(battle: Battle, player: Player) -> int:
    """How many may come on this turn: its own wave, and any that were held back before."""
    if battle.turn < 2:
        return 0
    return _scheduled_by(battle, player, battle.turn) - figures_on(battle, player, battle.turn - 1)
