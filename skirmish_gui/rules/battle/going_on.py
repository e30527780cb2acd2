"""What the one button that goes on does, so that it never leaves a band with a roster behind."""

from collections.abc import Collection, Iterable
from functools import reduce

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.battle.battle_moves import AdvanceBattle, BattleMove, battle_of
from skirmish_gui.rules.setup.stage import game_of


def figures_due(document: Document) -> dict[Player, int]:
    """Counts each side's tokens that should come on before the battle goes on."""
    game, battle = game_of(document), battle_of(document)
    return {
        player: battle_moves.tokens_to_place(game, battle, player)
        for player in game.sides
        if battle_moves.waiting(document, player) and not battle.ending_of(player)
    }


def moves_to_bring_on(document: Document, players: Iterable[Player]) -> list[BattleMove]:
    """The sides come on one after another, so that no two figures take the same spot."""
    moves: list[BattleMove] = []
    for player in players:
        own = battle_moves.deployment_moves(document, player)
        document = reduce(battle_moves.apply, own, document)
        moves += own
    return moves


def moves_to_go_on(
    document: Document, advance: AdvanceBattle, computer_seats: Collection[Player]
) -> list[BattleMove]:
    """The computer's figures come on as soon as they are due."""
    after = battle_moves.apply(document, advance)
    computers = (player for player in figures_due(after) if player in computer_seats)
    return [advance, *moves_to_bring_on(after, computers)]
