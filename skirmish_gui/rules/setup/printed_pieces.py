"""Once a kit has been printed its pieces are owned, on the shelf and on their tables."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.paper_entries import as_on_shelf, with_at_least
from skirmish_gui.model.terrain.piece import Piece


def _identity(piece: Piece) -> object:
    """It is the same in every round that a table serves in, wherever the piece has been moved."""
    return piece.id, piece.art_seed, piece.outline


class Printed(NamedTuple):
    """Each entry has the quantity that the tables need, so no piece can be added twice."""

    entries: Collection
    names: Mapping[object, str]  # of each piece's entry, by the piece's identity

    def _as_owned(self, piece: Piece) -> Piece:
        name = None if piece.owned else self.names.get(_identity(piece))
        return replace(piece, name=piece.name or name, owned=name, paper=False) if name else piece

    def on_table(self, document: Document) -> Document:
        """Nothing moves, so the table is not changed by hand, and its record still holds."""
        layout, origin = document.layout, document.origin
        if origin and origin.collection is not None:
            origin = replace(origin, collection=with_at_least(origin.collection, self.entries))
        layout = replace(layout, pieces=tuple(map(self._as_owned, layout.pieces)))
        return replace(document, layout=layout, origin=origin)

    def on_shelf_of(self, evening: Evening) -> Evening:
        if evening.shelf is None:
            return evening
        return replace(evening, shelf=with_at_least(evening.shelf, self.entries))

    def on_tables_of(self, evening: Evening) -> Evening:
        return evening.with_each_table(
            lambda table: replace(table, document=self.on_table(table.document))
        )


def printed_for(
    shelf: Collection, new: Iterable[tuple[Piece, OwnedPiece]], in_use: Iterable[Piece]
) -> Printed:
    """`new` has each printed piece with an entry for it. Like ones come to share their entry."""
    needed = Counter(piece.owned for piece in in_use)
    entries: dict[str, OwnedPiece] = {}
    names = {}
    for piece, entry in new:
        named = as_on_shelf((*shelf, *entries.values()), entry)
        needed[named.name] += 1
        entries[named.name] = replace(named, quantity=needed[named.name])
        names[_identity(piece)] = named.name
    return Printed(tuple(entries.values()), names)
