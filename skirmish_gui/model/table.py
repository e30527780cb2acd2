"""The table, its quarters and its deployment zones."""

import math
from typing import Any, Literal

import numpy as np
import shapely
from msgspec import Struct
from shapely import Polygon

from skirmish_gui.model.geometry import TOLERANCE, Floats, Point
from skirmish_gui.model.limits import Extent

ZoneType = Literal["edges", "corners"]
Side = Literal[
    "north", "south", "west", "east", "north-west", "south-east", "north-east", "south-west"
]
Player = Literal[0, 1]

PLAYERS: tuple[Player, Player] = (0, 1)
QUARTERS = range(4)  # in reading order, from the north-west
EDGES: tuple[Side, ...] = ("north", "east", "south", "west")
OPPOSITE_PAIRS: dict[ZoneType, tuple[tuple[Side, Side], ...]] = {
    "edges": (("north", "south"), ("west", "east")),
    "corners": (("north-west", "south-east"), ("north-east", "south-west")),
}
ZONE_DEPTHS: dict[ZoneType, float] = {"edges": 2.0, "corners": 6.0}

# Chords of a 6-inch arc then stray from it by 0.002 inches.
_ARC_SEGMENTS = 32
# Absorbs rounding only, so that a centroid meant to be on a quarter line counts as on it.
_ON_THE_LINE = 1e-9


def opponent(player: Player) -> Player:
    return 0 if player else 1


def sides_of(zone_type: ZoneType) -> list[Side]:
    return [side for pair in OPPOSITE_PAIRS[zone_type] for side in pair]


def zone_type_of(side: Side) -> ZoneType:
    return "edges" if side in EDGES else "corners"


def opposite(side: Side) -> Side:
    first, second = next(pair for pair in OPPOSITE_PAIRS[zone_type_of(side)] if side in pair)
    return second if side == first else first


class Table(Struct, frozen=True, omit_defaults=True):
    width: float
    depth: float
    edge_names: tuple[str, str, str, str] = ("", "", "", "")  # by EDGES; empty: the compass name

    @property
    def centre(self) -> Point:
        return self.width / 2, self.depth / 2

    @property
    def polygon(self) -> Polygon:
        return shapely.box(0, 0, self.width, self.depth)

    def nearest(self, point: Point) -> Point:
        """The point itself, if it is on the table."""
        return min(max(point[0], 0), self.width), min(max(point[1], 0), self.depth)

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.nearest(point)) <= TOLERANCE

    def quarter_of(self, point: Point | tuple[Floats, Floats]) -> Any:
        """Of a point, or of arrays of x and y. A line belongs to what is right of or below it."""
        x, y = self.centre
        return (point[0] >= x - _ON_THE_LINE) + 2 * (point[1] >= y - _ON_THE_LINE)

    def quarter_bounds(self, quarter: int) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        x, y = self.centre
        row, column = divmod(quarter, 2)
        return column * x, row * y, (column + 1) * x, (row + 1) * y

    def anchor(self, side: Side) -> Point:
        """The corner, or the middle of the edge."""
        x, y = self.centre
        return (
            0.0 if "west" in side else self.width if "east" in side else x,
            0.0 if "north" in side else self.depth if "south" in side else y,
        )

    def zone(self, side: Side, depth: float | None = None) -> Polygon:
        """Everything within `depth` of an edge or corner; the rules' depth if none is given."""
        depth = depth or ZONE_DEPTHS[zone_type_of(side)]
        x, y = self.anchor(side)
        if side in EDGES:
            half = (self.width, depth) if side in ("north", "south") else (depth, self.depth)
            reach = shapely.box(*np.subtract((x, y), half), *np.add((x, y), half))
        else:
            reach = shapely.Point(x, y).buffer(depth, quad_segs=_ARC_SEGMENTS * (1 + (depth > 24)))
        zone = reach.intersection(self.polygon)
        assert isinstance(zone, Polygon)
        return zone


class Deployment(Struct, frozen=True):
    type: ZoneType
    depth: Extent
    side: Side | None = None  # the first player's; None until it is chosen

    def side_of(self, player: Player) -> Side | None:
        return opposite(self.side) if self.side and player else self.side
