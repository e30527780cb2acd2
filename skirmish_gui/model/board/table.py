"""The table: its size and scale, quarters, edges and corners."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args

import numpy as np
import shapely
from msgspec import Meta, Struct
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point
from skirmish_gui.model.basics.limits import Photo
from skirmish_gui.model.basics.translatable import translatable

HomeType = Literal["edges", "corners"]
Compass = Literal[
    "north", "south", "west", "east", "north-west", "south-east", "north-east", "south-west"
]
Edge = Literal["north", "east", "south", "west"]
HomeChoice = Literal["edges", "long edges", "short edges", "corners"]
Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
HOME_TYPES: tuple[HomeType, ...] = get_args(HomeType)  # the choices that give four homes

MAX_SIDES = 4
Player = Annotated[int, Meta(ge=0, le=MAX_SIDES - 1)]  # a side, by its place in the list of sides
COLOURS = (translatable("Red"), translatable("Blue"), translatable("Green"), translatable("Violet"))
Scale = Annotated[float, Meta(ge=0.1, le=4)]

MAX_FIGURE_MM = 120
RULE_INCHES = {"inch": 1, "half": 0.5, "cm": 1 / 2.54}  # the scales that players choose from
QUARTERS = range(4)  # in reading order, from the north-west
EDGES: tuple[Edge, ...] = get_args(Edge)
COMPASS: tuple[Compass, ...] = get_args(Compass)
OPPOSITE_PAIRS: dict[HomeType, tuple[tuple[Compass, Compass], ...]] = {
    "edges": (("north", "south"), ("west", "east")),
    "corners": (("north-west", "south-east"), ("north-east", "south-west")),
}
CLOCKWISE: dict[HomeType, tuple[Compass, ...]] = {
    "edges": ("north", "east", "south", "west"),
    "corners": ("north-west", "north-east", "south-east", "south-west"),
}
ZONE_DEPTHS: dict[HomeType, float] = {"edges": 2.0, "corners": 6.0}  # where a layout has none

# Chords of a 6-inch arc then stray from it by 0.002 inches.
ARC_SEGMENTS = 32
_WIDE_ARC = 24  # inches of radius, past which so few chords would stray too far
# Absorbs rounding only, so that a centroid meant to be on a quarter line counts as on it.
_ON_THE_LINE = 1e-9


def usual_scale(figure_mm: int) -> float:
    return RULE_INCHES["inch" if figure_mm >= 20 else "half" if figure_mm >= 12 else "cm"]


def homes_of(home_type: HomeType) -> list[Compass]:
    return [side for pair in OPPOSITE_PAIRS[home_type] for side in pair]


def home_type_of(side: Compass) -> HomeType:
    return "edges" if side in EDGES else "corners"


def opposite(side: Compass) -> Compass:
    first, second = next(pair for pair in OPPOSITE_PAIRS[home_type_of(side)] if side in pair)
    return second if side == first else first


class Table(Struct, frozen=True, omit_defaults=True):
    width: float
    depth: float
    edge_names: tuple[str, str, str, str] = ("", "", "", "")  # by EDGES; empty: the compass name
    figure_mm: Annotated[int, Meta(ge=1, le=MAX_FIGURE_MM)] = 28
    scale: Scale = 1  # the true length of a rule's inch
    season: Season = "spring"  # for its colours only
    photo: Photo = ""  # which covers it exactly
    photo_is_ground: bool = False  # otherwise it is only there to be traced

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

    def anchor(self, side: Compass) -> Point:
        """The corner, or the middle of the edge."""
        x, y = self.centre
        return (
            0.0 if "west" in side else self.width if "east" in side else x,
            0.0 if "north" in side else self.depth if "south" in side else y,
        )

    def homes(self, choice: HomeChoice) -> list[Compass]:
        """On a square table, north and south are the long edges."""
        if choice in HOME_TYPES:
            return homes_of(choice)
        north_is_wanted = (self.width >= self.depth) == (choice == "long edges")
        return ["north", "south"] if north_is_wanted else ["west", "east"]

    def border(self, home: Compass) -> BaseGeometry:
        """The edge as a line, or the corner as a point."""
        return _borders(self)[home]

    def home_at(self, geometry: BaseGeometry) -> Compass | None:
        """The edge or corner that this is, if it is just one."""
        return _homes_by_border(self).get(geometry)

    def zone(self, home: Compass, depth: float) -> BaseGeometry:
        """Everything within `depth` of an edge or corner."""
        if not depth:
            return self.border(home)
        x, y = self.anchor(home)
        reach: BaseGeometry
        if home in EDGES:
            half = (self.width, depth) if home in ("north", "south") else (depth, self.depth)
            reach = shapely.box(*np.subtract((x, y), half), *np.add((x, y), half))
        else:
            segments = 2 * ARC_SEGMENTS if depth > _WIDE_ARC else ARC_SEGMENTS
            reach = shapely.Point(x, y).buffer(depth, quad_segs=segments)
        return reach.intersection(self.polygon)

    def nearer_to(self, home: Compass, others: Iterable[Compass]) -> BaseGeometry:
        """The part of the table that is nearer to one edge, or corner, than to the others."""
        part: BaseGeometry = self.polygon
        far, centre = 4 * (self.width + self.depth), np.array(self.centre)
        for other in others:
            own, rival = np.array(self.anchor(home)), np.array(self.anchor(other))
            towards, on_line = own - rival, (own + rival) / 2
            if home in EDGES and other != opposite(home):  # these meet on their corner's diagonal
                towards, on_line = (
                    np.sign(own - centre) - np.sign(rival - centre),
                    own + rival - centre,
                )
            ahead = towards / np.hypot(*towards) * far
            along = ahead[::-1] * (-1, 1)
            side = [
                on_line - along,
                on_line + along,
                on_line + along + ahead,
                on_line - along + ahead,
            ]
            part = part.intersection(Polygon(side))
        return part


@lru_cache(maxsize=16)
def _borders(table: Table) -> dict[Compass, BaseGeometry]:
    def border(home: Compass) -> BaseGeometry:
        x, y = table.anchor(home)
        if home not in EDGES:
            return shapely.Point(x, y)
        level = home in ("north", "south")
        return shapely.LineString(
            [(0, y), (table.width, y)] if level else [(x, 0), (x, table.depth)]
        )

    return {home: border(home) for home in COMPASS}


@lru_cache(maxsize=16)
def _homes_by_border(table: Table) -> dict[BaseGeometry, Compass]:
    return {border: home for home, border in _borders(table).items()}
