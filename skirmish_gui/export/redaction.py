"""Removes from a document what an export must not give away."""

from typing import TypeVar

from msgspec.structs import replace

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.model.collection import OwnedPiece
from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Exchange, Game
from skirmish_gui.model.layout import Layout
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


def redacted(document: Document, *, terrain_only: bool) -> Document:
    """The table alone, if the game's record would give away a roll that the sheet does not."""
    if terrain_only:
        return Document(without_zones(document).layout)
    if document.game and not all_dice_are_public(document.game):
        return Document(document.layout)
    return document


def _without_photos(layout: Layout) -> Layout:
    pieces = tuple(replace(piece, photo="") if piece.photo else piece for piece in layout.pieces)
    return replace(
        layout, pieces=pieces, table=replace(layout.table, photo="", photo_is_ground=False)
    )


def with_only_seen_photos(document: Document, options: ExportOptions) -> Document:
    """For the layout that a picture carries. It must hold none that the picture does not show."""
    layout, game = document.layout, document.game
    if options.line_art or not options.photos:
        layout = _without_photos(layout)
    elif not layout.table.photo_is_ground:
        layout = replace(layout, table=replace(layout.table, photo=""))
    if game:
        seen = {piece.photo for piece in layout.pieces}

        def kept(thing: Photographed) -> Photographed:
            return thing if thing.photo in seen else replace(thing, photo="")

        moves = (
            replace(move, replacement=kept(move.replacement))
            if isinstance(move, Exchange)
            else move
            for move in game.moves
        )
        shelf = game.shelf and tuple(map(kept, game.shelf))
        game = replace(game, dealt=tuple(map(kept, game.dealt)), shelf=shelf, moves=tuple(moves))
    return Document(layout, game, document.battle)


def trimmed(document: Document, options: ExportOptions) -> Document:
    """Without the zones, markers or photographs that the user has left out."""
    layout = document.layout
    if not options.zones:
        layout = replace(layout, regions=())
    if not options.markers:
        layout = replace(layout, markers=())
    return replace(document, layout=layout if options.photos else _without_photos(layout))
