"""Where a place's pieces come from: drawn afresh, or taken from a shelf."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, SIZE_LIMITS, Size
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece

_SHRINKING = (1.0, 0.85, 0.72)
_SMALLEST_LARGE = 7.0  # from this length a piece has the richer outline of a large one


class Lack(NamedTuple):
    """What the shelf was short of, or what the table had no room for."""

    kind: str
    missing: int
    purpose: Literal["cross the table", "cross the water", "enclose", "focus", "ends", "room"]


class Supply:
    def __init__(self, shelf: Collection | None, rng: Random, scale: float, unit: float) -> None:
        self.is_shelf = shelf is not None
        self._shelf = shelf or ()
        self._rng = rng
        self._scale = scale
        self._unit = unit
        self.used: Counter[str | None] = Counter()
        self.lacks: list[Lack] = []

    def left(self, owned: OwnedPiece) -> int:
        return owned.quantity - self.used[owned.name]

    def owned(self, kind: str) -> list[OwnedPiece]:
        """Lists the shelf's entries of a kind that are not used up."""
        return [each for each in self._shelf if each.kind == kind and self.left(each) > 0]

    def owns(self, kind: str) -> bool:
        return not self.is_shelf or bool(self.owned(kind))

    def has(self, kind: str) -> bool:
        """Says whether there is a piece of that kind, or of one that may stand in for it."""
        return any(map(self.owns, (kind, *KINDS[kind].stand_ins)))

    def piece(self, owned: OwnedPiece) -> Piece:
        return owned.as_piece(0, self._rng.randrange(ART_SEEDS), self._scale)

    def lack(self, lack: Lack) -> None:
        if self.is_shelf and lack not in self.lacks:
            self.lacks.append(lack)

    def pieces(self, kind: str, length: float | None = None) -> Iterator[Piece]:
        """Yields a few to try in turn, of about a length in units, or of the kind's own."""
        if self.is_shelf:
            yield from self._from_shelf(kind, (length or 0) * self._unit)
            return
        for share in _SHRINKING if length else _SHRINKING[:1]:
            size: Size = "large" if length and length * share >= _SMALLEST_LARGE else "small"
            usual = SIZE_LIMITS[size] * 0.87
            factor = self._unit * (length * share / usual if length else 1)
            yield replace(generate_piece(kind, size, self._rng, 0, factor), scale=self._scale)

    def _from_shelf(self, kind: str, length: float) -> Iterator[Piece]:
        def unlikeness(owned: OwnedPiece) -> float:
            return abs(owned.footprint.length - length) + self._rng.uniform(0, 2 * self._unit)

        for each in (kind, *KINDS[kind].stand_ins):
            yield from map(self.piece, sorted(self.owned(each), key=unlikeness)[:4])
