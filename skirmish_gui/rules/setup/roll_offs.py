"""Keeps the roll-offs for zones and sides unknown while the players build the table."""

from random import SystemRandom

from msgspec.structs import replace

from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import ChooseHome, ChooseZones, Dice, Game, Purpose, SetupMove
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import roll, winner
from skirmish_gui.rules.setup import steps
from skirmish_gui.rules.setup.stage import game_of, home_order, homes_step, stage_of

_LAST_ROLL_OFFS: tuple[Purpose, ...] = ("zones", "sides", "homes")


def terrain_is_final(document: Document) -> bool:
    """Tell whether the players' turns have put down all that comes before these roll-offs."""
    game = document.game
    return game is not None and not game.is_planned and stage_of(game).step >= homes_step(game)


def table_before_roll_offs(document: Document) -> frozenset[object]:
    before = homes_step(game_of(document))
    things: tuple[Piece | Marker, ...] = (*document.layout.pieces, *document.layout.markers)
    return frozenset(each for each in things if each.step is None or each.step < before)


def roll_offs_of(document: Document) -> Dice:
    return {why: thrown for why, thrown in game_of(document).dice.items() if why in _LAST_ROLL_OFFS}


def fresh_roll_offs(game: Game) -> Dice:
    """They use the system's randomness, so neither the seed nor a saved file foretells them."""
    return {
        purpose: roll(game, purpose, SystemRandom())
        for purpose in _LAST_ROLL_OFFS
        if purpose in game.dice
    }


def with_roll_offs(document: Document, dice: Dice) -> Document:
    """Homes that the program has chosen already stay, and the new winners are their choosers."""
    game = game_of(document)
    homes = stage_of(game).homes
    if homes and game.scenario.rolls_homes:  # the dice that gave them must stand
        return document
    game = replace(game, dice=game.dice | dice)
    pickers = iter(home_order(game))

    def by_new_winner(move: SetupMove) -> SetupMove:
        if isinstance(move, ChooseHome):
            player = next(pickers)
            return ChooseHome(player, homes[player])
        if isinstance(move, ChooseZones):
            return replace(move, player=winner(game, "zones"))
        return move

    game = replace(game, moves=tuple(map(by_new_winner, game.moves)))
    return steps.with_regions(replace(document, game=game), after=stage_of(game).step)
