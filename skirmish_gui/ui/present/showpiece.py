"""The tables on which a demonstration runs when none is open."""

from contextlib import suppress

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.place import AnyPlace
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import TableRequest
from skirmish_gui.rules.setup.requests import request_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.table_making import MadeTable, make_table


def make_showpiece(request: TableRequest) -> MadeTable:
    """A place draws a room, where the book's few pieces do not. Raises Refusal."""
    request = replace(request, set_up="played out")
    if request.terrain == "book":
        with suppress(Refusal):
            return make_table(replace(request, terrain=AnyPlace()))
    return make_table(request)


def table_set_up_by_turns(document: Document) -> Document:
    """Nobody places or nudges a place's pieces, so that is shown on a table by the book."""
    if not document.layout.place:
        return replace(document, battle=None)
    request = replace(request_of(document), seed=game_of(document).seed, set_up="played out")
    with suppress(Refusal):
        return make_table(replace(request, terrain="book", fair=False)).document
    return replace(document, battle=None)
