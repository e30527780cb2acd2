"""Where a figure may deploy."""

import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics import geometry
from skirmish_gui.model.basics.geometry import simple_parts
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Battle, Who
from skirmish_gui.rules.battle.reserves import edge_of
from skirmish_gui.rules.terrain.impassable import impassable_ground

# Circles are polygons here, and a hand is no steadier: this much counts as touching.
SLACK = 0.01
# With no room in the zone, anywhere this close to the nearest free spot will do.
_AS_NEAR_AS_CAN_BE = 0.25
_SPACING = 2.0  # between figures in a line, before the table's scale
_FRONT_SHARE = 0.9  # the most of a zone's front that a line of figures takes


def standing_figures(battle: Battle) -> dict[Who, geometry.Point]:
    """Returns where each figure stands that has come on and has not fallen."""
    return {
        Who(player, index): at
        for player, force in enumerate(battle.forces)
        for index, at in force.tokens.items()
        if index not in force.fates
    }


def starting_area(layout: Layout, battle: Battle, player: Player) -> BaseGeometry:
    """Returns a side's zone, or its entries for reserves, or with neither the table's edge."""
    roll = battle.forces[player].arrival_rolls.get(battle.turn)
    if roll and (edge := edge_of(roll.edge)):
        return layout.table.border(edge)
    entry = layout.areas("entry").get(player) if battle.turn else None
    return entry or layout.zones.get(player) or layout.table.polygon.boundary


def _centres_in_zone(layout: Layout, zone: BaseGeometry, radius: float) -> BaseGeometry:
    """Returns the centres that put a base wholly in the zone or, if too deep, against the edge."""
    inside = zone.buffer(SLACK / 4 - radius)
    if not inside.is_empty:
        return inside
    table = layout.table.polygon
    on_the_edge = zone.buffer(SLACK / 4).intersection(table.boundary)
    if on_the_edge.is_empty:  # a line or a point inland, on which the base is centred
        return zone.buffer(SLACK / 4)
    if zone.intersects(table.buffer(-2 * radius)):  # such a line that runs out to the edge
        return zone.buffer(SLACK / 4).intersection(table.buffer(-radius))
    touching_an_edge = table.buffer(-radius).boundary
    reach = touching_an_edge.distance(on_the_edge) + SLACK
    return touching_an_edge.intersection(on_the_edge.buffer(reach)).buffer(SLACK / 4)


def deployment_area(layout: Layout, battle: Battle, player: Player, figure: int) -> BaseGeometry:
    """Returns everywhere that the centre of this figure's base may be deployed."""
    radius = battle.forces[player].figures[figure].base / 2
    others = [
        Point(at).buffer(radius + battle.forces[owner].figures[index].base / 2)
        for (owner, index), at in standing_figures(battle).items()
        if owner is not None and (owner, index) != (player, figure)
    ]
    wanted = _centres_in_zone(layout, starting_area(layout, battle, player), radius)

    def free_within(region: BaseGeometry) -> BaseGeometry:
        terrain = impassable_ground(layout, region.buffer(radius)).buffer(radius)
        return region.difference(shapely.union_all([terrain, *others]))

    if not (room := free_within(wanted)).is_empty:
        return room
    elsewhere = free_within(layout.table.polygon.buffer(-radius))
    if elsewhere.is_empty:
        return elsewhere
    return elsewhere.intersection(wanted.buffer(elsewhere.distance(wanted) + _AS_NEAR_AS_CAN_BE))


def formation(layout: Layout, zone: BaseGeometry, count: int) -> list[geometry.Point]:
    """Lines a band up along the front of its zone, from the middle outwards."""
    table = layout.table
    front = zone.boundary if zone.area else zone
    inland = front.difference(table.polygon.boundary.buffer(SLACK))
    lines = [part for part in simple_parts(inland if inland.length else front) if part.length]
    if not lines:
        return [geometry.middle_of(zone)] * count
    centre = Point(table.centre)
    line = min(simple_parts(shapely.line_merge(shapely.union_all(lines))), key=centre.distance)
    gap = min(_SPACING * table.scale, _FRONT_SHARE * line.length / count)
    offsets = sorted(((index - (count - 1) / 2) * gap for index in range(count)), key=abs)
    middle = line.length / 2
    return [(at.x, at.y) for at in (line.interpolate(middle + offset) for offset in offsets)]
