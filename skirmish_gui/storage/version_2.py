"""Brings a table of a version 2 file up to date. It was either a game or a layout with none."""

from typing import Any, TypeVar

from msgspec.structs import replace

from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.adoption import nearest_homes

KEYS = ("place",)  # that later versions lack
OnTable = TypeVar("OnTable", Piece, Region, Marker)


def upgraded_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Give the same table with the keys of version 3. `upgraded_table` completes the work."""
    game = fields.get("game")
    terrain = "book" if game else "hand"
    # A club night kept the game of an edited table beside it. The two are one table again.
    if not game and isinstance(set_aside := fields.get("game_before_edit"), dict):
        terrain = "book" if set_aside.get("dealt") else "hand"
        game = set_aside | {"is_planned": True, "dealt": [], "moves": []}
        fields = fields | {"changed_by_hand": True}
    if isinstance(game, dict):
        game = game | {"skipped_steps": game.get("provided", [])}
    return fields | {"terrain": fields.get("place") or terrain, "game": game}


def upgraded_table(document: Document) -> Document:
    """What was edited by hand could name the steps and the sides of any game that it came from."""
    game, layout = document.game, document.layout
    if game and not game.is_planned:
        return document
    steps = range(len(game.scenario.steps) if game else 0)

    def of_this_game(things: tuple[OnTable, ...]) -> tuple[OnTable, ...]:
        return tuple(each if each.step in steps else replace(each, step=None) for each in things)

    regions = of_this_game(layout.regions)
    if game:
        regions = tuple(r if r.player in game.sides else replace(r, player=None) for r in regions)
    pieces, markers = of_this_game(layout.pieces), of_this_game(layout.markers)
    layout = replace(layout, pieces=pieces, regions=regions, markers=markers)
    if game:
        stand_ins = tuple(each for each in game.substitutions if each.piece in layout.by_id)
        game = replace(game, substitutions=stand_ins)
    return replace(document, layout=layout, game=game)


def with_homes(document: Document) -> Document:
    """The moves that chose an edited table's homes are gone, so its valid zones must tell them."""
    game, layout = document.game, document.layout
    if game and game.is_planned and list(layout.zones) == list(game.sides):
        return replace(document, game=replace(game, homes=nearest_homes(layout)))
    return document
