"""How far a table is from fair."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, count, islice

import shapely
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.analysis.balance.matchups import Matchup, SideZone, zones_in
from skirmish_gui.analysis.balance.side_figures import goals, hidden_shares, routes
from skirmish_gui.analysis.routes import FINE, Detail, Route
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table

MOST_ROUTE_GAP = 1.0
MOST_HIDDEN_GAP = 0.03
LEAST_CENTRAL_SHARE = 0.25


class Balance(Struct, frozen=True):
    """Each gap is the widest between two sides, and infinite if a zone is walled in or full."""

    route_gap: float
    hidden_gap: float
    central_share: float  # of the terrain's area, in the middle half of the width and depth

    @property
    def misses(self) -> tuple[float, float, float]:
        """Tells by how much each of the three figures misses its bound, if at all."""
        return (
            max(0.0, self.route_gap - MOST_ROUTE_GAP),
            max(0.0, self.hidden_gap - MOST_HIDDEN_GAP),
            max(0.0, LEAST_CENTRAL_SHARE - self.central_share),
        )

    @property
    def shortfall(self) -> float:
        """Adds up the misses, each as a share of its bound."""
        bounds = MOST_ROUTE_GAP, MOST_HIDDEN_GAP, LEAST_CENTRAL_SHARE
        return sum(miss / bound for miss, bound in zip(self.misses, bounds, strict=True))

    @property
    def fair(self) -> bool:
        return not self.shortfall


class FairGoal(Struct, frozen=True):
    """What terrain is judged by: the table as it will be, but for the terrain still to come."""

    planned: Layout
    compared: tuple[Matchup, ...]
    fills_centre: bool = True  # not where the scenario keeps terrain away

    def around(self, terrain: Layout) -> Layout:
        steps = {piece.step for piece in terrain.pieces}
        later = (piece for piece in self.planned.pieces if piece.step not in steps)
        return replace(self.planned, pieces=(*terrain.pieces, *later))


def pairs_in(compared: Sequence[Matchup]) -> list[tuple[int, int]]:
    """Lists each two sides of a matchup, by their places in `zones_in`."""
    places = count()
    groups = (list(islice(places, len(matchup.sides))) for matchup in compared)
    return [pair for group in groups for pair in combinations(group, 2)]


def leads(compared: Sequence[Matchup], figures: Iterable[float | None]) -> list[float]:
    """Tells, for each two sides of a matchup, how far the first's figure is above the other's."""
    each = list(figures)
    pairs = ((each[first], each[second]) for first, second in pairs_in(compared))
    return [math.inf if a is None or b is None else a - b for a, b in pairs]


def hidden_leads(layout: Layout, compared: Sequence[Matchup]) -> list[float]:
    return leads(compared, hidden_shares(layout, zones_in(compared)))


def detours(
    layout: Layout, sides: Sequence[SideZone], found: Sequence[Route | None]
) -> list[float | None]:
    """Tells what terrain adds to each side's straight way, as one side may start nearer."""
    targets = shapely.MultiPoint(goals(layout))
    ways = zip(sides, found, strict=True)
    return [route.cost - side.area.distance(targets) if route else None for side, route in ways]


def route_leads(layout: Layout, compared: Sequence[Matchup], detail: Detail = FINE) -> list[float]:
    sides = zones_in(compared)
    return leads(compared, detours(layout, sides, routes(layout, sides, detail)))


def widest(gaps: Iterable[float]) -> float:
    return max(map(abs, gaps), default=0)


def central_area(table: Table, polygons: Sequence[shapely.Polygon]) -> float:
    x, y = table.centre
    return float(shapely.area(shapely.clip_by_rect(polygons, x / 2, y / 2, x * 1.5, y * 1.5)).sum())


def central_share(layout: Layout) -> float:
    """A bare table has nothing out of place, and scores 1."""
    polygons = [piece.polygon for piece in layout.pieces]
    area = float(shapely.area(polygons).sum())
    return central_area(layout.table, polygons) / area if polygons else 1.0


def balance(terrain: Layout, goal: FairGoal) -> Balance:
    layout = goal.around(terrain)
    return Balance(
        route_gap=widest(route_leads(layout, goal.compared)),
        hidden_gap=widest(hidden_leads(layout, goal.compared)),
        central_share=central_share(layout) if goal.fills_centre else 1.0,
    )
