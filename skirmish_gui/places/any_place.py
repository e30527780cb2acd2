"""Picks a place that a shelf can make well, for a request that leaves the kind open."""

from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PLACE_KINDS, AnyPlace, PlaceChoice
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.places.needs import Essentials, essentials
from skirmish_gui.places.recipes import needs_of
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.new_game import layout_before_terrain


def with_scenarios_pieces(request: TableRequest) -> Layout:
    """Gives the table with all the pieces that it has before its terrain, wherever they stand."""
    layout = layout_before_terrain(request)
    return replace(layout, pieces=(*layout.pieces, *request.step_pieces))


def essentials_of(choice: PlaceChoice, layout: Layout, shelf: Collection) -> Essentials:
    return essentials(needs_of(choice, layout), layout.table, shelf)


def suitable_places(wanted: AnyPlace, layout: Layout, shelf: Collection) -> list[PlaceChoice]:
    """Lists those that lack nothing or, if there are none, those that lack least."""
    choices = map(wanted.of_kind, PLACE_KINDS)
    lacking = {each: essentials_of(each, layout, shelf).lacking for each in choices}
    return [each for each in lacking if lacking[each] == min(lacking.values())]


def with_each_place(request: TableRequest, seed: int) -> list[TableRequest]:
    """Gives a request for each place that will do. Seeds that count up put each first in turn."""
    wanted = request.terrain
    if not isinstance(wanted, AnyPlace):
        return [request]
    choices = [wanted.of_kind(kind) for kind in PLACE_KINDS]
    if request.collection is not None and not request.top_up:
        layout = with_scenarios_pieces(request)
        choices = suitable_places(wanted, layout, left_after(request.collection, layout.pieces))
    first = seed % len(choices)
    return [replace(request, terrain=choice) for choice in choices[first:] + choices[:first]]
