"""Requests that start from a table: for another like it, other terrain or another scenario."""

from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Scenario
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.setup.adoption import without_steps


def request_of(document: Document) -> TableRequest:
    """Give the request for a wholly new table like this one, with no seed."""
    layout, game, origin = document.layout, document.game, document.origin
    dealt_from = game.shelf if game else None
    request = TableRequest(
        scenario=None,
        table=layout.table,
        house_rules=layout.house_rules,
        terrain=layout.place or "book",
        collection=origin.collection if origin else dealt_from,
        top_up=bool(origin and origin.top_up),
        fair=bool(origin and origin.fair),
    )
    if game is None:
        return request
    return replace(
        request,
        scenario=game.scenario.scaled(1 / layout.table.scale),
        points=game.points,
        players=game.players,
        set_up="plan" if game.awaits_dice else "plan with dice",
    )


def scenario_request(document: Document, scenario: Scenario | None, sides: int) -> TableRequest:
    """Give the request for this table with another scenario, for so many sides if it allows."""
    request = request_of(document)
    if scenario is None:
        return replace(request, scenario=None, players=())
    sides = sides if sides in scenario.side_counts else scenario.side_counts[-1]
    players = (*request.players, *[""] * sides)[:sides]
    set_up = request.set_up if document.game else "plan"
    return replace(request, scenario=scenario, players=players, set_up=set_up)


def is_built_from_shelf(document: Document) -> bool:
    """A table that does not remember its request is judged by its pieces."""
    if document.origin:
        return document.origin.collection is not None
    return document.layout.has_owned_pieces


def is_topped_up(document: Document) -> bool:
    """Whether it is built from a shelf, with paper for the rest."""
    return is_built_from_shelf(document) and bool(document.origin and document.origin.top_up)


def with_zones_for(layout: Layout, sides: int) -> Layout:
    """Drop its zones unless there is one for each side, so that a scenario can put its own."""
    if list(layout.zones) == list(range(sides)):
        return layout
    regions = (
        each for each in layout.regions if each.role != "zone" and (each.player or 0) < sides
    )
    return replace(layout, regions=tuple(regions))


def without_scenario(document: Document) -> Layout:
    """Give the terrain and what was marked out by hand, without what the scenario marked out."""
    layout, game = document.layout, document.game
    if game is None:
        return without_steps(layout)
    by_hand = (None, *game.skipped_steps)
    own_pieces = game.scenario.steps_that_put("piece")
    if layout.terrain == "book":  # which has no rivers or manors, and no say in locked pieces
        own = (piece for piece in layout.pieces if piece.step in own_pieces)
        layout = layout.with_pieces(*(replace(piece, locked=True) for piece in own))
    regions = tuple(each for each in layout.regions if each.step in by_hand)
    markers = tuple(each for each in layout.markers if each.step in by_hand)
    return without_steps(replace(layout, regions=regions, markers=markers))
