"""Paper pieces as entries of a shelf: those that were printed for a table, and the starter kit."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple, replace

from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.basics.text import Translated, in_language
from skirmish_gui.model.terrain.collection import (
    MAX_QUANTITY,
    Collection,
    FootprintShape,
    OwnedPiece,
    shape_outline,
    unused_name,
)
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.typical import TYPICAL_PIECES, typical_pieces

_PLAIN_SHAPES: tuple[FootprintShape, ...] = ("rectangle", "oval", "L", "mirrored L")


class _StarterKit(Struct, frozen=True, forbid_unknown_fields=True):
    table: tuple[float, float]
    piece_name: Translated
    counts: dict[str, int]


class _PaperTable(Struct, frozen=True, forbid_unknown_fields=True):
    printed_name: Translated
    starter_kit: _StarterKit


_TABLE = read_table("paper", _PaperTable)
STARTER_TABLE = _TABLE.starter_kit.table


def _look(entry: OwnedPiece) -> object:
    return entry.kind, entry.outline, entry.height, entry.species


def _is_named_by(pattern: Translated, name: str) -> bool:
    """In any language, since the user may have changed it since."""
    return any(each.format(name="") in name for each in astuple(pattern))


def _like_entry(shelf: Collection, entry: OwnedPiece) -> OwnedPiece | None:
    """A paper road is never taken for a resin one of the same size."""
    patterns = _TABLE.printed_name, _TABLE.starter_kit.piece_name
    own = [pattern for pattern in patterns if _is_named_by(pattern, entry.name)]
    named_alike = (each for each in shelf if any(_is_named_by(p, each.name) for p in own))
    return next((each for each in named_alike if _look(each) == _look(entry)), None)


def as_on_shelf(shelf: Collection, entry: OwnedPiece) -> OwnedPiece:
    """Give a paper entry the name that its like has on the shelf, or else one that is free."""
    like = _like_entry(shelf, entry)
    name = like.name if like else unused_name(entry.name, {each.name for each in shelf})
    return replace(entry, name=name)


def with_at_least(shelf: Collection, entries: Collection) -> Collection:
    """Give the shelf so many of each entry, by name. Doing it again adds nothing."""
    by_name = {each.name: each for each in shelf}
    for entry in entries:
        old = by_name.get(entry.name, entry)
        quantity = min(max(old.quantity, entry.quantity), MAX_QUANTITY)
        by_name[entry.name] = replace(old, quantity=quantity)
    return tuple(by_name.values())


def can_be_entry(piece: Piece) -> bool:
    """A road or wall that was drawn along its own course is no section, and fits no other table."""
    return not piece.holes and (piece.line is None or piece.is_rigid)


def _shape_of(piece: Piece) -> FootprintShape:
    sides = piece.footprint.length, piece.footprint.width
    plain = (each for each in _PLAIN_SHAPES if shape_outline(each, *sides) == piece.outline)
    return next(plain, "outline")


def entry_for(piece: Piece, kind_name: str, language: str) -> OwnedPiece:
    """Give one of it. It is named after itself, or its typical piece, or else its kind."""
    name, shape, section = kind_name, _shape_of(piece), None
    rows = (row for row in TYPICAL_PIECES.values() if row.kind == piece.kind)
    for row, typical in zip(rows, typical_pieces(piece.kind, piece.scale), strict=True):
        if (typical.outline, typical.species) == (piece.outline, piece.species):
            name, shape, section = in_language(row.name, language), typical.shape, typical.section
    name = in_language(piece.name, language) or name
    return OwnedPiece(
        name=in_language(_TABLE.printed_name, language).format(name=name),
        kind=piece.kind,
        quantity=1,
        shape=shape,
        outline=piece.outline,
        areas=KINDS[piece.kind].owned_areas,
        section=section,
        sight=piece.sight,
        going=piece.going,
        height=piece.height,
        species=piece.species,
    )


def starter_entries(language: str = "en") -> Collection:
    kit = _TABLE.starter_kit
    pattern = in_language(kit.piece_name, language)
    typical = (TYPICAL_PIECES[key].owned(language, count) for key, count in kit.counts.items())
    return tuple(replace(each, name=pattern.format(name=each.name)) for each in typical)


def starter_pieces(language: str = "en") -> Iterator[Piece]:
    """Yield each piece to print. Like ones differ in their art."""
    counts = _TABLE.starter_kit.counts
    keys = (key for key, count in counts.items() for _ in range(count))
    for number, key in enumerate(keys, start=1):
        yield TYPICAL_PIECES[key].owned(language).as_piece(number, art_seed=number)


def with_starter_kit(shelf: Collection, language: str) -> Collection:
    entries = tuple(as_on_shelf(shelf, each) for each in starter_entries(language))
    return with_at_least(shelf, entries)
