"""Removes from a document what an export must not give away."""

from typing import TypeVar

from msgspec.structs import replace

from skirmish_gui.export.options import ExportOptions
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import CONDITIONS, Exchange, Game, PutPiece, SetupMove
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.plans import as_plan, with_zones_untaken
from skirmish_gui.rules.setup.stage import game_of, homes_step, rolls_made, rolls_needed

Photographed = TypeVar("Photographed", Piece, OwnedPiece)


def all_dice_are_public(game: Game) -> bool:
    """A game holds all its dice from the start, but shows each only when its moment comes."""
    return rolls_made(game) == rolls_needed(game)


def _terrain_rests_on_homes(document: Document) -> bool:
    """Whether pieces were placed once the homes were known, which then cannot be chosen anew."""
    game = game_of(document)
    later = set(range(homes_step(game), len(game.scenario.steps))) - set(game.skipped_steps)
    return any(piece.step in later for piece in document.layout.pieces)


def _before_the_homes(layout: Layout, game: Game) -> Layout:
    """Remove the choice of homes and all that followed it. What was marked out by hand stays."""
    steps = {None, *range(homes_step(game)), *game.skipped_steps}
    regions = tuple(each for each in layout.regions if each.step in steps)
    markers = tuple(each for each in layout.markers if each.step in steps)
    return replace(layout, regions=regions, markers=markers)


def before_the_dice(document: Document) -> Document:
    """Give the table as it awaits the night. Zones stay if the table was made round them."""
    game = document.game
    if game is None:
        return document
    if game.is_planned or _terrain_rests_on_homes(document):
        return as_plan(document, keep_dice=False)
    dice = {why: roll for why, roll in game.dice.items() if why not in CONDITIONS}
    game = replace(game, dice=dice, moves=(), revealed=None)
    return Document(_before_the_homes(document.layout, game), game)


def as_printed(document: Document, options: ExportOptions) -> Document:
    awaits_dice = document.game is not None and document.game.awaits_dice
    if not (options.terrain_only or awaits_dice):
        return document
    document = before_the_dice(document)
    return replace(document, layout=with_zones_untaken(document))


def redacted(document: Document, *, terrain_only: bool) -> Document:
    """Give what a picture may carry, without any roll that its sheet does not show."""
    game = document.game
    if game is None or game.awaits_dice or (all_dice_are_public(game) and not terrain_only):
        return document
    if game.is_planned:  # its seed would give the dice away
        return as_plan(Document(document.layout, replace(game, seed=0)), keep_dice=False)
    return Document((before_the_dice(document) if terrain_only else document).layout)


def _unphotographed(thing: Photographed) -> Photographed:
    return replace(thing, photo="") if thing.photo else thing


def _layout_without_photos(layout: Layout) -> Layout:
    table = replace(layout.table, photo="", photo_is_ground=False)
    return replace(layout, table=table, pieces=tuple(map(_unphotographed, layout.pieces)))


def _move_without_photos(move: SetupMove) -> SetupMove:
    if isinstance(move, Exchange):
        return replace(move, replacement=_unphotographed(move.replacement))
    return replace(move, piece=_unphotographed(move.piece)) if isinstance(move, PutPiece) else move


def without_photos(document: Document) -> Document:
    game = document.game
    if game:
        start = game.start and _layout_without_photos(game.start)
        moves = tuple(map(_move_without_photos, game.moves))
        game = replace(game, step_pieces=tuple(map(_unphotographed, game.step_pieces)))
        dealt, shelf = tuple(map(_unphotographed, game.dealt)), game.shelf
        shelf = shelf and tuple(map(_unphotographed, shelf))
        game = replace(game, dealt=dealt, shelf=shelf, moves=moves, start=start)
    return replace(document, layout=_layout_without_photos(document.layout), game=game)


def trimmed(document: Document, options: ExportOptions) -> Document:
    """Without the zones, markers or photographs that the user has left out."""
    layout = document.layout
    if not options.zones:
        layout = replace(layout, regions=())
    if not options.markers:
        layout = replace(layout, markers=())
    document = replace(document, layout=layout)
    return document if options.photos else without_photos(document)
