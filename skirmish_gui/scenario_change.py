"""Gives a composed place another scenario. What the program put gives way to its pieces."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source, TableRequest
from skirmish_gui.model.terrain.kinds import CROSSINGS, WALLS
from skirmish_gui.places.edits.consequences import with_bridges_and_gates
from skirmish_gui.places.edits.filling_in import (
    cleared,
    filled_afresh,
    filled_in,
    is_unfilled,
)
from skirmish_gui.places.edits.making_room import with_room_made, yields_easily
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.setup.adoption import adopted
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.table_making import with_scenario


def _faults_in(document: Document) -> int:
    return len(list(objections(document)))


def _with_one_bridge_for_both(document: Document) -> Document:
    """Let a road's bridge be the scenario's too, where that breaks none of its distances."""
    spans = [piece for piece in document.layout.pieces if piece.kind in CROSSINGS]
    for own, roads in permutations(spans, 2):
        if own.step is not None and roads.composed and own.kind == roads.kind:
            both = replace(roads, step=own.step, composed=False)
            merged = replace(document, layout=document.layout.without(own.id).with_pieces(both))
            if _faults_in(merged) <= _faults_in(document):
                return merged
    return document


def _bridged(document: Document, source: Source, seed: int) -> Document:
    layout = with_bridges_and_gates(document.layout, source, seed)
    return _with_one_bridge_for_both(replace(document, layout=layout))


def _clear_of_water_and_walls(document: Document, request: TableRequest) -> Document:
    """Set the scenario up round only what is hard to move, and then bring the rest back."""
    old = document.layout
    lifted = [replace(piece, step=None) for piece in old.pieces if yields_easily(piece)]
    firm = old.without(*(piece.id for piece in lifted))
    left = request.collection and left_after(request.collection, lifted)
    made = with_scenario(replace(document, layout=firm), replace(request, collection=left))
    # The scenario's new pieces may have taken the ids of the lifted ones.
    new = (piece for piece in made.layout.pieces if piece.id not in firm.by_id)
    renumbered = (replace(piece, id=new_id) for new_id, piece in enumerate(new, old.next_id))
    stayed = (piece for piece in made.layout.pieces if piece.id in firm.by_id)
    pieces = old.with_pieces(*stayed, *lifted, *renumbered).pieces
    layout = adopted(replace(made.layout, pieces=pieces), game_of(made), has_terrain=True)
    return replace(made, layout=layout)


def _ways_to_change(
    document: Document, request: TableRequest, source: Source, seed: int
) -> Iterator[Document]:
    """Each changes more of the terrain than the last.

    A sketch is always filled in afresh, and any other table that was changed by hand never is.
    """
    layout = document.layout
    if not layout.fills_in:
        yield (kept := with_scenario(document, request))
        if layout.changed_by_hand:
            if request.scenario:
                crowded = _clear_of_water_and_walls(document, request)
                roomy = replace(crowded, layout=with_room_made(document, crowded, source, seed))
                yield _bridged(roomy, source, seed)
            return
        kept = _bridged(kept, source, seed)
        gave_way = filled_in(layout, kept, source, seed).layout
        walls = (piece.id for piece in layout.pieces if piece.kind in WALLS)
        if all(each in gave_way.by_id for each in walls):  # Half a yard would make no sense.
            yield replace(kept, layout=gave_way)
    bare = replace(document, layout=cleared(layout, source, seed))
    bare = _bridged(with_scenario(bare, request), source, seed)
    yield replace(bare, layout=filled_afresh(bare, source, seed).layout)


def place_with_scenario(document: Document, request: TableRequest, source: Source) -> Document:
    if is_unfilled(document.layout) or request == request_of(document):
        return with_scenario(document, request)
    seed = fresh_seed() if request.seed is None else request.seed
    request = replace(request, seed=seed, collection=source.shelf)
    known, tried = _faults_in(document), []
    for changed in _ways_to_change(document, request, source, seed):
        if _faults_in(changed) <= known:
            return changed
        tried.append(changed)
    return min(tried, key=_faults_in)
