"""How far a table is from fair."""

import math
from collections.abc import Sequence

import shapely
from msgspec import Struct

from skirmish_gui.analysis.balance.side_figures import hidden_shares, routes
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import ZoneType, sides_of

MOST_ROUTE_GAP = 1.0
MOST_HIDDEN_GAP = 0.03
LEAST_CENTRAL_SHARE = 0.25


class Balance(Struct, frozen=True):
    """Each gap is the wider of two pairs', and infinite if a zone is walled in or full."""

    route_gap: float
    hidden_gap: float
    central_share: float  # of the terrain's area, in the middle half of the width and depth

    @property
    def misses(self) -> tuple[float, float, float]:
        """By how much the three figures miss their bounds; 0 for one that does not."""
        return (
            max(0.0, self.route_gap - MOST_ROUTE_GAP),
            max(0.0, self.hidden_gap - MOST_HIDDEN_GAP),
            max(0.0, LEAST_CENTRAL_SHARE - self.central_share),
        )

    @property
    def shortfall(self) -> float:
        """The misses in one figure, each as a share of its bound."""
        bounds = MOST_ROUTE_GAP, MOST_HIDDEN_GAP, LEAST_CENTRAL_SHARE
        return sum(miss / bound for miss, bound in zip(self.misses, bounds, strict=True))

    @property
    def fair(self) -> bool:
        return not self.shortfall


def leads(figures: Sequence[float | None]) -> list[float]:
    """For sides listed pair by pair, how far the first of each pair is above the second."""
    return [
        math.inf if first is None or second is None else first - second
        for first, second in zip(figures[::2], figures[1::2], strict=True)
    ]


def route_leads(layout: Layout, zone_types: Sequence[ZoneType]) -> list[float]:
    sides = [side for zone_type in zone_types for side in sides_of(zone_type)]
    return leads([route.cost if route else None for route in routes(layout, sides)])


def central_share(layout: Layout) -> float:
    """A bare table has nothing out of place, and scores 1."""
    polygons = [piece.polygon for piece in layout.pieces]
    x, y = layout.table.centre
    central = shapely.clip_by_rect(polygons, x / 2, y / 2, x * 1.5, y * 1.5)
    return float(shapely.area(central).sum() / shapely.area(polygons).sum()) if polygons else 1.0


def balance(layout: Layout, zone_type: ZoneType) -> Balance:
    return Balance(
        route_gap=max(map(abs, route_leads(layout, [zone_type]))),
        hidden_gap=max(map(abs, leads(hidden_shares(layout, sides_of(zone_type))))),
        central_share=central_share(layout),
    )
