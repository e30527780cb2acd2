"""Tops up a shelf with paper pieces. The composer handles them as it does owned ones."""

from collections.abc import Iterable

from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, Collection, OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.typical import modest_pieces

_MARK = "\n"  # begins the name of a paper piece, as it can no name on a shelf
_LONGEST_SHARE = 0.3  # of the table's shorter side


def on_paper(pieces: Iterable[OwnedPiece]) -> Collection:
    return tuple(replace(each, name=_MARK + each.name) for each in pieces)


def paper_land(kinds: Iterable[str], table: Table) -> Collection:
    """Gives plenty of each kind. The largest that suit the table take the least cutting."""
    longest = _LONGEST_SHARE * min(table.width, table.depth) / table.scale
    largest = (modest_pieces(kind, table.scale, longest)[0] for kind in kinds)
    return on_paper(replace(each, name=each.kind, quantity=MAX_QUANTITY) for each in largest)


def is_from_paper(piece: Piece) -> bool:
    return bool(piece.owned and piece.owned.startswith(_MARK))


def paper_piece(piece: Piece) -> Piece:
    """Marks one that came from a paper entry, and leaves any other as it is."""
    return replace(piece, name="", owned=None, paper=True) if is_from_paper(piece) else piece


def with_paper_marked(layout: Layout) -> Layout:
    return replace(layout, pieces=tuple(map(paper_piece, layout.pieces)))
