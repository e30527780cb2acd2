"""Removes from a document what an export must not give away."""

from typing import TypeVar

from msgspec.structs import replace

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.model.collection import OwnedPiece
from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Exchange, Game
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.region import Marker, Region
from skirmish_gui.rules.setup.stage import game_of, homes_step, rolls_made, rolls_needed

Thing = TypeVar("Thing", Region, Marker)
Photographed = TypeVar("Photographed", Piece, OwnedPiece)


def all_dice_are_public(game: Game) -> bool:
    """A game holds all its dice from the start, but shows each only when its moment comes."""
    return rolls_made(game) == rolls_needed(game)


def terrain_rests_on_homes(document: Document) -> bool:
    """Whether pieces were placed once the homes were known, which then cannot be chosen anew."""
    game = game_of(document)
    later = set(range(homes_step(game), len(game.scenario.steps))) - set(game.provided)
    return any(piece.step in later for piece in document.layout.pieces)


def without_zones(document: Document) -> Document:
    """Without the choice of homes and all that followed it. What was marked out by hand stays."""
    layout, game = document.layout, document.game
    if game is None or terrain_rests_on_homes(document):
        return document
    asking = homes_step(game)

    def before(things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        steps = {None, *range(asking), *game.provided}
        return tuple(thing for thing in things if thing.step in steps)

    regions, markers = before(layout.regions), before(layout.markers)
    return Document(replace(layout, regions=regions, markers=markers), game)


def as_printed(document: Document, options: ExportOptions) -> Document:
    return without_zones(document) if options.terrain_only else document


def redacted(document: Document, *, terrain_only: bool) -> Document:
    """The table alone, if the game's record would give away a roll that the sheet does not."""
    if terrain_only:
        return Document(without_zones(document).layout)
    if document.game and not all_dice_are_public(document.game):
        return Document(document.layout)
    return document


def _unphotographed(thing: Photographed) -> Photographed:
    return replace(thing, photo="") if thing.photo else thing


def without_photos(document: Document) -> Document:
    """For the layout that a picture carries: whoever posts it cannot see what it holds."""
    game = document.game
    if game:
        moves = (
            replace(move, replacement=_unphotographed(move.replacement))
            if isinstance(move, Exchange)
            else move
            for move in game.moves
        )
        dealt, shelf = tuple(map(_unphotographed, game.dealt)), game.shelf
        shelf = shelf and tuple(map(_unphotographed, shelf))
        game = replace(game, dealt=dealt, shelf=shelf, moves=tuple(moves))
    table = replace(document.layout.table, photo="", photo_is_ground=False)
    pieces = tuple(map(_unphotographed, document.layout.pieces))
    return Document(replace(document.layout, pieces=pieces, table=table), game, document.battle)


def trimmed(document: Document, options: ExportOptions) -> Document:
    """Without the zones, markers or photographs that the user has left out."""
    layout = document.layout
    if not options.zones:
        layout = replace(layout, regions=())
    if not options.markers:
        layout = replace(layout, markers=())
    document = replace(document, layout=layout)
    return document if options.photos else without_photos(document)
