"""The rulings that a club may change."""

from typing import Annotated

from msgspec import Meta, Struct, field

from skirmish_gui.model.basics.limits import Distance
from skirmish_gui.model.terrain.kinds import DEFAULT_TRAITS, Traits

PIECE_TOTALS = range(4, 9)

Count = Annotated[int, Meta(ge=0, le=max(PIECE_TOTALS))]


class HouseRules(Struct, frozen=True, kw_only=True):
    """Files hold every value, so that a game keeps its rules when a default changes."""

    large_pieces: tuple[Count, Count, Count, Count, Count] = (1, 2, 2, 2, 3)  # by PIECE_TOTALS
    piece_gap: Distance = 0.0
    edge_gap: Distance = 0.0
    near_objective: Distance = 1.0
    traits: dict[str, Traits] = field(default_factory=DEFAULT_TRAITS.copy)

    def large_of(self, total: int) -> int:
        if total not in PIECE_TOTALS:  # a scenario's own number
            return round(total / 3)
        return min(total, self.large_pieces[PIECE_TOTALS.index(total)])

    def traits_of(self, kind: str) -> Traits:
        return self.traits.get(kind, DEFAULT_TRAITS[kind])
