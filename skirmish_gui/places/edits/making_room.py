"""Makes room for a scenario on a table that was changed by hand, and disturbs it the least."""

from collections.abc import Container
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault
from skirmish_gui.model.basics.geometry import overlap
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.kinds import CROSSINGS, GATEWAYS, ROADS, WATERCOURSES
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.courses import nearest_pose
from skirmish_gui.places.edits.consequences import with_consequences
from skirmish_gui.places.edits.filling_in import is_frame, put_again
from skirmish_gui.places.edits.giving_way import MOST_SKEW, gives_way
from skirmish_gui.places.task import site_on
from skirmish_gui.rules.audit import objections
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.rules.terrain.runs import run_of

_GROUND_IS_NEEDED = Rule.OVERLAP, Rule.NOT_KEPT_CLEAR, Rule.IN_THE_WATER


def _is_fixed(piece: Piece) -> bool:
    """Says whether it would make no sense on another spot."""
    return is_frame(piece) or piece.kind in GATEWAYS


def yields_easily(piece: Piece) -> bool:
    """The program's water and walls are missed far more than its roads and loose pieces."""
    return gives_way(piece) and (piece.kind in ROADS + CROSSINGS or not _is_fixed(piece))


def _named_by(fault: Fault) -> frozenset[int]:
    return frozenset(fact.id for fact in fault.facts.values() if isinstance(fact, Piece))


def _objected_to(before: Document, document: Document, causes: Container[Cause]) -> list[Piece]:
    """Lists the program's pieces that new objections name. The user has put up with the old."""
    old = {(fault.cause, _named_by(fault)) for fault in objections(before)}
    new = {(fault.cause, _named_by(fault)) for fault in objections(document)} - old
    named = {each for cause, ids in new if cause in causes for each in ids}
    return [piece for piece in document.layout.pieces if piece.id in named and gives_way(piece)]


def _is_unbridgeable(road: Piece, water: Piece) -> bool:
    """Says whether a road meets the water anything but squarely. A section may only graze it."""
    if not overlap(road.polygon, water.polygon):
        return False
    at = complex(*road.polygon.intersection(water.polygon).centroid.coords[0])
    along, flow = nearest_pose([road], at), nearest_pose([water], at)
    return not (along and flow) or abs((along.heading / flow.heading).real) > MOST_SKEW


def _frame_in_the_way(before: Document, document: Document) -> set[int]:
    """Roads, water and walls cannot step aside, so they go, but only if their ground is needed."""
    pieces = document.layout.pieces
    own_steps = game_of(document).scenario.steps_that_put("piece")
    waters = [each for each in pieces if each.step in own_steps and each.kind in WATERCOURSES]
    roads = (each for each in pieces if each.kind in ROADS)
    unbridgeable = (road for road in roads for water in waters if _is_unbridgeable(road, water))
    gone: set[int] = set()
    overlaid = _objected_to(before, document, _GROUND_IS_NEEDED)
    for piece in filter(_is_fixed, (*overlaid, *unbridgeable)):
        # A road or wall may end anywhere, but half a stream would make no sense.
        part = run_of(piece, pieces) if piece.kind in WATERCOURSES else [piece]
        gone.update(each.id for each in part if gives_way(each))
    return gone


def with_room_made(before: Document, document: Document, source: Source, seed: int) -> Layout:
    """Moves only those of the program's pieces that the scenario objects to."""
    layout, gone = document.layout, _frame_in_the_way(before, document)
    layout = with_consequences(layout, layout.without(*gone), source, seed)
    document = replace(document, layout=layout)
    site = site_on(document, Random(seed), source.shelf)
    moving = [piece for piece in _objected_to(before, document, list(Rule)) if not _is_fixed(piece)]
    for piece in moving:
        site.remove(piece)
    for piece in sorted(moving, key=lambda each: -each.polygon.area):
        put_again(site, piece, beside=())
    return site.in_order_of(layout)
