"""The usual pieces of a samurai table, and sets of them, in typical sizes for 28 mm figures."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.basics.text import Translated, in_language
from skirmish_gui.model.terrain.collection import Collection, FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, SIZE_LIMITS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.species import Species


class KindGroup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Translated
    kinds: tuple[str, ...]


class TypicalPiece(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of [pieces] in typical.toml, which explains each column."""

    name: Translated
    kind: str
    size: tuple[float, float]
    shape: FootprintShape = "rectangle"
    angle: float = 90.0
    height: float | None = None
    species: Species | None = None

    def owned(self, language: str = "en", quantity: int = 1) -> OwnedPiece:
        """Give it as a line of a shelf."""
        unshaped = OwnedPiece(
            name=in_language(self.name, language),
            kind=self.kind,
            quantity=quantity,
            shape=self.shape,
            outline=(),
            areas=KINDS[self.kind].owned_areas,
            height=self.height,
            species=self.species,
        )
        return unshaped.shaped(self.shape, *self.size, self.angle)


class TypicalSet(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of [sets] in typical.toml. It refers to pieces by their keys there."""

    name: Translated
    counts: dict[str, int]
    picture: tuple[tuple[str, float, float, float], ...]

    def owned(self, language: str = "en") -> Collection:
        counts = self.counts.items()
        return tuple(TYPICAL_PIECES[key].owned(language, count) for key, count in counts)

    def laid_out(self) -> tuple[Piece, ...]:
        """Give the pieces of its picture, each where it stands."""
        return tuple(
            replace(TYPICAL_PIECES[key].owned().as_piece(number), position=(x, y), angle=angle)
            for number, (key, x, y, angle) in enumerate(self.picture, start=1)
        )


class _TypicalTable(Struct, forbid_unknown_fields=True):
    groups: tuple[KindGroup, ...]
    pieces: dict[str, TypicalPiece]
    sets: dict[str, TypicalSet]


@lru_cache(maxsize=64)
def typical_pieces(kind: str, scale: float) -> Collection:
    """Give one of each typical piece of a kind, at a table's scale."""
    rows = (piece for piece in TYPICAL_PIECES.values() if piece.kind == kind)
    scaled = (replace(row, size=(row.size[0] * scale, row.size[1] * scale)) for row in rows)
    return tuple(replace(row, height=None).owned() for row in scaled)


def typical_of(kind: str, scale: float) -> OwnedPiece:
    return typical_pieces(kind, scale)[0]


def typical_sides(kind: str, shape: FootprintShape) -> tuple[float, float]:
    """Give the size of a kind's typical piece, of this shape if it has one."""
    alike = [each for each in TYPICAL_PIECES.values() if each.kind == kind]
    return min(alike, key=lambda each: each.shape != shape).size


def modest_pieces(kind: str, scale: float, longest: float = SIZE_LIMITS["small"]) -> Collection:
    """Give those that are no longer than so many inches of the rules, the largest first."""
    pieces = sorted(typical_pieces(kind, scale), key=lambda each: -each.footprint.polygon.area)
    return tuple([each for each in pieces if each.sides[0] <= longest * scale] or pieces[-1:])


_TABLE = read_table("typical", _TypicalTable)
KIND_GROUPS = _TABLE.groups
TYPICAL_PIECES = _TABLE.pieces
TYPICAL_SETS = _TABLE.sets
