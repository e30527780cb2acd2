"""The roll-offs for zones and sides, which players must not know while they build the table."""

from random import SystemRandom

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import ChooseSide, ChooseZones, Dice, Purpose
from skirmish_gui.rules.dice import roll
from skirmish_gui.rules.setup import turns
from skirmish_gui.rules.setup.stage import TERRAIN_PHASES, game_of, stage_of

_AFTER_TERRAIN: tuple[Purpose, ...] = ("zones", "sides")


def terrain_is_final(document: Document) -> bool:
    return document.game is not None and stage_of(document.game).phase not in TERRAIN_PHASES


def roll_offs_of(document: Document) -> Dice:
    return {purpose: game_of(document).dice[purpose] for purpose in _AFTER_TERRAIN}


def fresh_roll_offs() -> Dice:
    """From the system's randomness, so that neither the seed nor a saved file foretells them."""
    return {purpose: roll(purpose, SystemRandom()) for purpose in _AFTER_TERRAIN}


def with_roll_offs(document: Document, dice: Dice) -> Document:
    """Zones and a side that the program has chosen already pass to the new winners."""
    game = game_of(document)
    choices = [move for move in game.moves if isinstance(move, ChooseZones | ChooseSide)]
    terrain_moves = game.moves[: len(game.moves) - len(choices)]
    document = replace(document, game=replace(game, dice=game.dice | dice, moves=terrain_moves))
    for choice in choices:
        chooser = stage_of(game_of(document)).player
        document = turns.apply(document, replace(choice, player=chooser))
    return document
