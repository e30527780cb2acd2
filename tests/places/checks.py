"""What must hold of any place, worked out from its outlines alone."""

from itertools import combinations

import numpy as np
import shapely

WATER = {"stream", "river"}
SPANS = {"bridge", "ford"}
BUILDINGS = {"house", "farmhouse", "shrine", "tower", "ruin", "gate", "wall"}
FLAT = {*WATER, *SPANS, "road", "pond"}


def ground(layout, *kinds):
    return shapely.union_all([piece.polygon for piece in layout.pieces if piece.kind in kinds])


def stretches(layout, *kinds):
    return [part for part in shapely.get_parts(ground(layout, *kinds).buffer(0.05)) if part.area]


def edge_contacts(layout, shape, reach):
    rim = layout.table.polygon - layout.table.polygon.buffer(-reach - 0.01, join_style="mitre")
    return sum(not part.is_empty for part in shapely.get_parts(shape & rim))


def direction_at(piece, point):
    """Of the bank that is nearest to a point."""
    ring = piece.polygon.exterior
    along = ring.project(point)
    before, after = (ring.interpolate((along + step) % ring.length) for step in (-0.1, 0.1))
    return complex(after.x - before.x, after.y - before.y)


def faults_of(layout, reach=0.0, own=()):
    """`reach` is how near a run must come to the edge. `own` has the scenario's pieces."""
    table, pieces = layout.table, layout.pieces
    for water in stretches(layout, *WATER):
        ends = edge_contacts(layout, water, reach) + water.intersects(ground(layout, "pond"))
        if ends < 2:
            yield "water ends in the grass"
    # Too few owned sections may only lead from one building to another.
    doors = ground(layout, *BUILDINGS) if reach else shapely.Polygon()
    for road in stretches(layout, "road", *SPANS):
        is_road = road.intersects(ground(layout, "road"))
        if is_road and not edge_contacts(layout, road, reach) and not road.dwithin(doors, 2.5):
            yield "a road leads nowhere"
    wet = ground(layout, "road") & ground(layout, *WATER, "pond")
    if (wet - ground(layout, *SPANS).buffer(0.02 + 0.7 * reach)).area > 1e-3:
        yield "a road runs through water"
    for bridge in (piece for piece in pieces if piece.kind in SPANS and piece.line is None):
        waters = [p for p in pieces if p.kind in WATER and p.line and not p.owned]
        for water in (p for p in waters if p.polygon.contains(bridge.polygon.centroid)):
            bank = direction_at(water, bridge.polygon.centroid)
            skew = np.angle(bank, deg=True) - bridge.angle - bridge.footprint.enclosure[2]
            if abs(skew % 180 - 90) > 20 and bridge.id not in own:
                yield "a bridge is askew"
    for piece in pieces:
        if not table.polygon.buffer(1e-6).covers(piece.polygon):
            yield f"a {piece.kind} overhangs"
    solid = [p for p in pieces if layout.traits(p).going == "impassable"]
    for first, second in combinations(pieces, 2):
        kinds = {first.kind, second.kind}
        may_overlap = kinds <= FLAT or kinds in ({"road", "torii"}, {"road", "gate"})
        may_overlap |= (
            kinds <= {*WATER, "pond", "boat", "jetty"} and len(kinds - {"boat", "jetty"}) == 1
        )
        if not may_overlap and first.polygon.intersection(second.polygon).area > 1e-6:
            yield f"{first.kind} overlaps {second.kind}"
    for first, second in combinations(solid, 2):
        walled = first.kind == second.kind == "wall" and first.owned  # sections round a corner
        is_narrow = 0.03 < first.polygon.distance(second.polygon) < layout.base
        if is_narrow and not walled and not {first.id, second.id} <= set(own):
            yield f"a narrow gap between {first.kind} and {second.kind}"
    walls = shapely.union_all([p.polygon for p in solid if p.id not in own])
    free = shapely.get_parts(table.polygon - walls.buffer(layout.base / 2))
    for zone in layout.zones.values():
        if (zone & walls).area > 0.3 * zone.area:
            yield "a zone is choked"
        for marker in layout.markers:
            goal = shapely.Point(marker.position)
            if not any(part.intersects(zone) and part.intersects(goal) for part in free):
                yield "a marker is out of reach"


def cover(layout):
    return shapely.union_all([p.polygon for p in layout.pieces]).area / layout.table.polygon.area
