"""Where a place's pieces come from: drawn afresh, or taken from a shelf."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Ring
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, SIZE_LIMITS, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece

_SHRINKING = (1.0, 0.85, 0.72)
_USUAL_SHARE = 0.87  # of its size's limit, that a generated piece is long
_SMALLEST_LARGE = 7.0  # from this length a piece has the richer outline of a large one
_STAND_IN_UNLIKENESS = 3.0  # units of length
_LUCK = 3.0  # the same
_LIKELIEST = 3


class Supply:
    def __init__(
        self, shelf: Collection | None, rng: Random, scale: float, unit: float, *, small_first: bool
    ) -> None:
        self.is_shelf = shelf is not None
        self._by_kind: dict[str, list[OwnedPiece]] = {}
        self.add(shelf or ())
        self._small_first = small_first
        self._rng = rng
        self._scale = scale
        self._unit = unit
        self.used: Counter[str | None] = Counter()

    def add(self, more: Collection) -> None:
        for owned in more:
            self._by_kind.setdefault(owned.kind, []).append(owned)

    def withdraw(self, entries: Collection) -> None:
        for owned in entries:
            self._by_kind[owned.kind].remove(owned)

    @property
    def entries(self) -> list[OwnedPiece]:
        return [owned for alike in self._by_kind.values() for owned in alike]

    def left(self, owned: OwnedPiece) -> int:
        return owned.quantity - self.used[owned.name]

    def has_back(self, piece: Piece) -> bool:
        """Says whether a piece that was taken off can go on again, or has been used meanwhile."""
        alike = self._by_kind.get(piece.kind, ())
        return all(self.left(each) > 0 for each in alike if each.name == piece.owned)

    def owned(self, *kinds: str) -> list[OwnedPiece]:
        """Lists the shelf's entries of some kinds that are not used up."""
        entries = (each for kind in kinds for each in self._by_kind.get(kind, ()))
        return [each for each in entries if self.left(each) > 0]

    def has(self, kind: str) -> bool:
        """Says whether there is a piece of that kind, or of one that may stand in for it."""
        return not self.is_shelf or bool(self.owned(kind, *KINDS[kind].stand_ins))

    def count(self, *kinds: str) -> int:
        return sum(map(self.left, self.owned(*kinds)))

    def area(self, *kinds: str) -> float:
        """Adds up the square inches of what is left of some kinds."""
        return sum(self.left(each) * each.footprint.polygon.area for each in self.owned(*kinds))

    def piece(self, owned: OwnedPiece) -> Piece:
        return owned.as_piece(0, self._rng.randrange(ART_SEEDS), self._scale)

    def drawn(self, kind: str, outline: Ring) -> Piece:
        seed = self._rng.randrange(ART_SEEDS)
        return Piece(kind=kind, outline=outline, art_seed=seed, scale=self._scale)

    def pieces(self, kind: str, length: float | None = None) -> Iterator[Piece]:
        """Yields a few to try in turn, of about a length in units, or of the kind's own."""
        if self.is_shelf:
            yield from map(self.piece, self._likeliest(kind, length))
            return
        for share in _SHRINKING if length else _SHRINKING[:1]:
            size: Size = "large" if length and length * share >= _SMALLEST_LARGE else "small"
            usual = SIZE_LIMITS[size] * _USUAL_SHARE
            factor = self._unit * (length * share / usual if length else 1)
            yield replace(generate_piece(kind, size, self._rng, 0, factor), scale=self._scale)

    def _likeliest(self, kind: str, length: float | None) -> list[OwnedPiece]:
        """Ends with the smallest of all, which may fit where the others do not."""

        def unlikeness(owned: OwnedPiece) -> float:
            misfit = abs(owned.footprint.length / self._unit - length) if length else 0
            return misfit + _STAND_IN_UNLIKENESS * (owned.kind != kind) + self._rng.random() * _LUCK

        entries = sorted(self.owned(kind, *KINDS[kind].stand_ins), key=unlikeness)
        smallest = sorted(entries, key=lambda each: each.footprint.polygon.area)[:1]
        likeliest = [] if self._small_first else entries[:_LIKELIEST]
        return likeliest + [each for each in smallest if each not in likeliest]
