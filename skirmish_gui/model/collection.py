"""The terrain that a club really owns."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skirmish_gui.model.geometry import Footprint, Ring, footprint
from skirmish_gui.model.piece import Piece, size_of
from skirmish_gui.model.terrain import Area, Size

Shape = Literal["rectangle", "oval", "L", "outline"]

MAX_QUANTITY = 10_000


class OwnedPiece(Struct, frozen=True, kw_only=True):
    """One line of the shelf. Its name is unique there: pieces on a table refer to it by that."""

    name: str
    kind: str
    quantity: Annotated[int, Meta(ge=0, le=MAX_QUANTITY)]
    shape: Shape
    outline: Ring
    areas: tuple[Area, ...]  # where it may be dealt

    @property
    def footprint(self) -> Footprint:
        return footprint(self.outline)

    @property
    def size(self) -> Size:
        return size_of(self.footprint.length)

    def as_piece(self, piece_id: int, art_seed: int = 0) -> Piece:
        return Piece(
            id=piece_id,
            name=self.name,
            kind=self.kind,
            outline=self.outline,
            art_seed=art_seed,
            owned=self.name,
        )


Collection = tuple[OwnedPiece, ...]
