"""Removes from a document what an export must not give away."""

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Game
from skirmish_gui.rules.setup.stage import rolls_made


def all_dice_are_public(game: Game) -> bool:
    """A game holds all its dice from the start, and the roll for sides is the last to be seen."""
    return "sides" in rolls_made(game)


def without_zones(document: Document) -> Document:
    return Document(replace(document.layout, deployment=None), document.game)


def redacted(document: Document, *, terrain_only: bool) -> Document:
    """The table alone, if the game's record would give away a roll that the sheet does not."""
    if terrain_only:
        return Document(without_zones(document).layout)
    if document.game and not all_dice_are_public(document.game):
        return Document(document.layout)
    return document
