"""Gives a composed place another scenario. What the program put gives way to its pieces."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source, TableRequest
from skirmish_gui.model.terrain.kinds import CROSSINGS, WALLS
from skirmish_gui.places.edits.consequences import with_bridges_and_gates
from skirmish_gui.places.edits.filling_in import cleared, filled_afresh, filled_in, is_unfilled
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.setup.new_game import fresh_seed
from skirmish_gui.rules.setup.requests import request_of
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


def _ways_to_change(
    document: Document, request: TableRequest, source: Source, seed: int
) -> Iterator[Document]:
    """Each changes more of the terrain than the last. A sketch is always filled in afresh."""
    layout = document.layout
    if not layout.fills_in:
        yield (kept := with_scenario(document, request))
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
