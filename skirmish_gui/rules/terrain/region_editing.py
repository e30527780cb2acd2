"""The ways in which a table's regions are made, moved and reshaped."""

import math

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Point, Ring, middle_of
from skirmish_gui.model.basics.limits import MAX_TABLE_SIDE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import (
    Border,
    Circle,
    Half,
    Outline,
    Region,
    RegionShape,
    geometry_of,
)
from skirmish_gui.model.board.table import (
    EDGES,
    MAX_SIDES,
    ZONE_DEPTHS,
    HomeType,
    Table,
    home_type_of,
    homes_of,
    opposite,
)
from skirmish_gui.rules.terrain.editing import LEAST_SIZE

_MOST_HANDLES = 40  # an outline with more points is moved only as a whole


def with_standard_zones(layout: Layout, home_type: HomeType) -> Layout:
    """Two opposite zones, instead of any others."""
    home, depth = homes_of(home_type)[0], ZONE_DEPTHS[home_type] * layout.table.scale
    zones = (
        Region(player=player, shape=Border(own, depth))
        for player, own in enumerate([home, opposite(home)])
    )
    others = (region for region in layout.regions if region.role != "zone")
    return replace(layout, regions=(*zones, *others))


def new_region(layout: Layout, shape: RegionShape) -> Region:
    """A strip, corner or half is the next side's zone, on a free home. The rest are kept clear."""
    free = [player for player in range(MAX_SIDES) if player not in layout.zones]
    if not isinstance(shape, Border | Half):
        return Region(role="clear", shape=shape)
    taken = {region.home for region in layout.regions}
    home = next((h for h in homes_of(home_type_of(shape.home)) if h not in taken), shape.home)
    shape = replace(shape, home=home)
    return Region(player=free[0], shape=shape) if free else Region(role="exit", shape=shape)


def anchor_of(shape: RegionShape, table: Table) -> Point:
    """The point by which it is moved."""
    if isinstance(shape, Circle):
        return shape.centre
    if isinstance(shape, Outline):
        rings = (*(polygon[0] for polygon in shape.polygons), *shape.lines)
        left, top, right, bottom = shapely.MultiPoint([at for ring in rings for at in ring]).bounds
        return table.centre if not rings else ((left + right) / 2, (top + bottom) / 2)
    return middle_of(geometry_of(shape, table))


def moved_to(shape: RegionShape, table: Table, at: Point) -> RegionShape:
    """A strip, corner or half goes to the edge or corner that is nearest."""
    if isinstance(shape, Circle):
        return replace(shape, centre=at)
    if isinstance(shape, Border | Half):
        homes = (replace(shape, home=home) for home in homes_of(home_type_of(shape.home)))
        return min(homes, key=lambda moved: math.dist(anchor_of(moved, table), at))
    x, y = anchor_of(shape, table)

    def shifted(ring: Ring) -> Ring:
        return tuple((px + at[0] - x, py + at[1] - y) for px, py in ring)

    polygons = tuple(tuple(map(shifted, rings)) for rings in shape.polygons)
    return Outline(polygons, tuple(map(shifted, shape.lines)))


def handles_of(shape: RegionShape, table: Table) -> list[Point]:
    """Where its depth, its radius or its corners can be dragged."""
    match shape:
        case Circle(centre=(x, y)):
            return [(x + math.copysign(shape.radius, table.centre[0] - x), y)]
        case Border():
            (x, y), (middle_x, middle_y) = table.anchor(shape.home), table.centre
            dx, dy = ((a < b) - (a > b) for a, b in ((x, middle_x), (y, middle_y)))
            reach = shape.depth / math.hypot(dx, dy)
            # Beside the middle of a strip, where its badge stands.
            aside = (middle_x / 4 * dy, middle_y / 4 * dx) if shape.home in EDGES else (0, 0)
            return [table.nearest((x + dx * reach + aside[0], y + dy * reach + aside[1]))]
        case Outline(polygons=((ring,),)) if len(ring) <= _MOST_HANDLES:
            return list(ring)
    return []


def reshaped(shape: RegionShape, table: Table, handle: int, at: Point, step: float) -> RegionShape:
    """With one handle dragged to a point. Lengths are whole steps."""

    def rounded(length: float) -> float:
        return min(round(length / step) * step if step else length, MAX_TABLE_SIDE)

    match shape:
        case Circle():
            return replace(shape, radius=max(LEAST_SIZE, rounded(math.dist(at, shape.centre))))
        case Border():
            return replace(
                shape, depth=rounded(table.border(shape.home).distance(shapely.Point(at)))
            )
        case Outline(polygons=((ring,),)):
            return replace(shape, polygons=(((*ring[:handle], at, *ring[handle + 1 :]),),))
    return shape
