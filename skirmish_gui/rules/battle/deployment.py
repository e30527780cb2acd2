"""Where a figure may deploy."""

import math

import shapely
from shapely import LineString, Point
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model import geometry
from skirmish_gui.model.battle import Battle
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import EDGES, Player, Side
from skirmish_gui.rules.terrain.impassable import impassable_ground

# Circles are polygons here, and a hand is no steadier: this much counts as touching.
SLACK = 0.01
# With no room in the zone, anywhere this close to the nearest free spot will do.
_AS_NEAR_AS_CAN_BE = 0.25
_MOST_ON_AN_ARC = 7


def _side(layout: Layout, player: Player) -> Side:
    side = layout.deployment.side_of(player) if layout.deployment else None
    assert side is not None
    return side


def _centres_in_zone(layout: Layout, player: Player, radius: float) -> BaseGeometry:
    """The centres that put a base wholly in the zone or, if too deep, against the edge."""
    zone = layout.zones[player]
    inside = zone.buffer(SLACK / 4 - radius)
    if not inside.is_empty:
        return inside
    side = _side(layout, player)
    touching_an_edge = layout.table.polygon.buffer(-radius).boundary
    reach = radius * (1 if side in EDGES else math.sqrt(2)) + SLACK
    return touching_an_edge.intersection(layout.table.zone(side, reach)).buffer(SLACK / 4)


def deployment_area(layout: Layout, battle: Battle, player: Player, figure: int) -> BaseGeometry:
    """Everywhere that the centre of this figure's base may be deployed."""
    radius = battle.forces[player].figures[figure].base / 2
    others = [
        Point(at).buffer(radius + force.figures[index].base / 2)
        for owner, force in enumerate(battle.forces)
        for index, at in force.tokens.items()
        if (owner, index) != (player, figure) and index not in force.fates
    ]
    table, wanted = layout.table.polygon, _centres_in_zone(layout, player, radius)

    def free_within(region: BaseGeometry) -> BaseGeometry:
        terrain = impassable_ground(layout, region.buffer(radius)).buffer(radius)
        return region.difference(shapely.union_all([terrain, *others]))

    if not (room := free_within(wanted)).is_empty:
        return room
    elsewhere = free_within(table.buffer(-radius))
    if elsewhere.is_empty:
        return elsewhere
    return elsewhere.intersection(wanted.buffer(elsewhere.distance(wanted) + _AS_NEAR_AS_CAN_BE))


def nearest_in(room: BaseGeometry, wish: geometry.Point) -> geometry.Point | None:
    if room.is_empty:
        return None
    x, y = shapely.get_coordinates(shapely.shortest_line(room, Point(wish)))[0].tolist()
    return x, y


def formation(layout: Layout, player: Player, count: int) -> list[geometry.Point]:
    """Where a band would like to stand: a line along an edge; an arc or a huddle in a corner."""
    table, side = layout.table, _side(layout, player)
    x, y = table.anchor(side)
    inward = LineString([(x, y), table.centre])
    if side in EDGES:
        ahead = inward.interpolate(2)
        across = (1, 0) if side in ("north", "south") else (0, 1)
        gap = min(2.0, 0.8 * (table.width if across[0] else table.depth) / count)
        offsets = sorted(((index - (count - 1) / 2) * gap for index in range(count)), key=abs)
        return [(ahead.x + offset * across[0], ahead.y + offset * across[1]) for offset in offsets]
    if count > _MOST_ON_AN_ARC:
        return [(x, y)] * count
    shares = sorted(((index + 0.5) / count for index in range(count)), key=lambda s: abs(s - 0.5))
    dx, dy = (6 if x == 0 else -6), (6 if y == 0 else -6)
    return [
        (x + dx * math.cos(s * math.pi / 2), y + dy * math.sin(s * math.pi / 2)) for s in shares
    ]
