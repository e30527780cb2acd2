"""Brings a list into a shelf, changing only what the list says."""

from collections.abc import Set
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece, shape_outline
from skirmish_gui.storage.terrain_list.reader import TerrainList

_PLAIN_FIELDS = {"kind", "quantity", "areas", "sight", "going", "height", "species"}


class Outcome(NamedTuple):
    """One piece before an import, as the list has it, and afterwards. None is for its absence."""

    old: OwnedPiece | None
    listed: OwnedPiece | None
    new: OwnedPiece | None

    @property
    def keeps_tracing(self) -> bool:
        """Whether the piece kept its footprint although the list gives another."""
        old, listed, new = self
        if not (old and listed and new):
            return False
        return _is_traced(old) and old.outline == new.outline != listed.outline


def _is_traced(piece: OwnedPiece) -> bool:
    """Whether its footprint was traced from a photograph, or clicked out."""
    if piece.shape != "outline":
        return False
    return bool(piece.photo) or piece.outline != shape_outline("outline", *piece.sides)


def _reshaped(piece: OwnedPiece, listed: OwnedPiece, said: Set[str]) -> OwnedPiece:
    """The piece at the listed size. It keeps its shape and angle unless the list gives them."""
    if "outline" not in said and not _is_traced(piece):
        shape = listed.shape if "shape" in said else piece.shape
        section = listed.section if "angle" in said else piece.section
        with suppress(Refusal):  # it cannot be such a section at its new size, or of its new kind
            return piece.shaped(shape, *listed.sides, section.angle if section else 90)
    return replace(piece, shape=listed.shape, outline=listed.outline, section=listed.section)


def _updated(old: OwnedPiece, listed: OwnedPiece, said: Set[str], *, untraces: bool) -> OwnedPiece:
    piece = replace(old, **{field: getattr(listed, field) for field in said & _PLAIN_FIELDS})
    can_keep_shape = piece.kind == old.kind or not old.section
    if "size" not in said and can_keep_shape:  # A typical size says less than the owner's own.
        return piece
    # Two sides say less than a tracing, and a photograph fits only its own outline.
    if _is_traced(old) and not untraces and (old.photo or "outline" not in said):
        return piece
    return _reshaped(piece, listed, said)


def import_into(
    shelf: Collection, read: TerrainList, *, replaces: bool = False, untraces: bool = False
) -> list[Outcome]:
    """What becomes of each piece of the shelf, and then the pieces that are new to it.

    `replaces` removes the pieces that the list lacks. `untraces` gives traced pieces the list's
    footprints.
    """
    listed = {piece.name: piece for piece in read.pieces}
    outcomes = []
    for old in shelf:
        if piece := listed.pop(old.name, None):
            new = _updated(old, piece, read.said[old.name], untraces=untraces)
            outcomes.append(Outcome(old, piece, new))
        else:
            outcomes.append(Outcome(old, None, None if replaces else old))
    return outcomes + [Outcome(None, piece, piece) for piece in listed.values()]
