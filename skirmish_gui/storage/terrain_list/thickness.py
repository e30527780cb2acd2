"""Finds how wide a section is, when its row gives only the ground that it covers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from skirmish_gui.model.terrain.collection import FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import LINE_KINDS
from skirmish_gui.storage.terrain_list.vocabulary import stems

_ALIKE = 0.9  # the least ratio of two sides that count as the same
_SQUAT = 0.6  # past this ratio, the shorter side may be an arm and not a width
_MOST_WIDTHS = 20  # of one kind; it bounds the work for each corner


def are_alike(length: float, width: float) -> bool:
    return width >= _ALIKE * length


def is_squat(length: float, width: float) -> bool:
    return width > _SQUAT * length


def length_across_tile(shape: FootprintShape, side: float, width: float, angle: float) -> float:
    """Return the length of a section that fills a square. A bend's is along its middle."""
    if shape == "bend" and angle == 90:
        return (side - width / 2) * math.pi / 2
    return side


class Straights:
    """The widths of a list's straight sections."""

    def __init__(self, pieces: Iterable[OwnedPiece] = ()) -> None:
        self._counts: dict[str, Counter[float]] = defaultdict(Counter)
        self._words: dict[tuple[str, float], set[str]] = defaultdict(set)
        for piece in pieces:
            if piece.kind in LINE_KINDS and piece.shape == "rectangle":
                length, width = (round(side, 9) for side in piece.sides)
                if not are_alike(length, width):
                    self._counts[piece.kind][width] += piece.quantity
                    self._words[piece.kind, width].update(stems(piece.name))

    def widths_for(self, name: str, kind: str) -> list[float]:
        """Return the widths of the straights whose names are most like this, commonest first."""
        words = set(stems(name))
        widths = [width for width, _ in self._counts[kind].most_common(_MOST_WIDTHS)]
        shared = {width: len(words & self._words[kind, width]) for width in widths}
        return [width for width in widths if shared[width] == max(shared.values())]
