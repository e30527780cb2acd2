"""The roll-offs for zones and sides, which players must not know while they build the table."""

from random import SystemRandom

from msgspec.structs import replace

from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import ChooseHome, ChooseZones, Dice, Game, Purpose, SetupMove
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import roll, winner
from skirmish_gui.rules.setup import steps
from skirmish_gui.rules.setup.stage import game_of, home_order, homes_step, stage_of

_LAST_ROLL_OFFS: tuple[Purpose, ...] = ("zones", "sides")


def terrain_is_final(document: Document) -> bool:
    """Whether the players' turns have put down all that comes before these roll-offs."""
    game = document.game
    return game is not None and not game.is_planned and stage_of(game).step >= homes_step(game)


def table_before_roll_offs(document: Document) -> frozenset[object]:
    before, layout = homes_step(game_of(document)), document.layout
    things: tuple[Piece | Marker, ...] = (*layout.pieces, *layout.markers)
    return frozenset(each for each in things if each.step is None or each.step < before)


def roll_offs_of(document: Document) -> Dice:
    return {purpose: game_of(document).dice[purpose] for purpose in _LAST_ROLL_OFFS}


def fresh_roll_offs(game: Game) -> Dice:
    """From the system's randomness, so that neither the seed nor a saved file foretells them."""
    return {purpose: roll(game, purpose, SystemRandom()) for purpose in _LAST_ROLL_OFFS}


def with_roll_offs(document: Document, dice: Dice) -> Document:
    """Homes that the program has chosen already stay, and the new winners are their choosers."""
    old = game_of(document)
    game, homes = replace(old, dice=old.dice | dice), stage_of(old).homes
    pickers = iter(home_order(game))

    def by_new_winner(move: SetupMove) -> SetupMove:
        if isinstance(move, ChooseHome):
            return ChooseHome(player := next(pickers), homes[player])
        return (
            replace(move, player=winner(game, "zones")) if isinstance(move, ChooseZones) else move
        )

    game = replace(game, moves=tuple(map(by_new_winner, game.moves)))
    return steps.with_regions(replace(document, game=game), after=stage_of(game).step)
