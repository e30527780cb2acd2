"""The rules of sight and movement done plainly and slowly, sharing nothing with the analysis."""

import math

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.stats.qmc import Sobol

HALF_BASE = 12.5 / 25.4


def with_sight(layout, sight):
    return [piece.polygon for piece in layout.pieces if layout.traits(piece).sight == sight]


def solid(layout):
    return shapely.union_all(with_sight(layout, "blocking"))


def shadow(polygon, eye):
    shapes = [polygon]
    for ring in shapely.get_rings(polygon):
        points = shapely.get_coordinates(ring)
        for near in np.stack([points[:-1], points[1:]], axis=1):
            rays = (near - eye) / np.hypot(*(near - eye).T)[:, None]
            rays = np.vstack([rays, rays.sum(axis=0) / np.hypot(*rays.sum(axis=0))])
            shapes.append(shapely.MultiPoint([*near, *(eye + 1000 * rays)]).convex_hull)
    return shapely.union_all([shape for shape in shapes if shape.area], grid_size=1e-7)


def region(layout, eye):
    """The table less the shadow of every piece."""
    point = shapely.Point(eye)
    if solid(layout).intersects(point):
        return shapely.Polygon()
    shadows = [shadow(polygon, eye) for polygon in with_sight(layout, "blocking")]
    woods = [wood for wood in with_sight(layout, "obscuring") if not wood.intersects(point)]
    shadows += [shadow(wood, eye) - wood for wood in woods]
    return layout.table.polygon - shapely.union_all(shadows)


def stopped(layout, starts, ends):
    """For each line between two (n, 2) arrays of points, whether terrain stops it."""
    lines = shapely.linestrings(np.stack([starts, ends], axis=1))
    result = np.zeros(len(lines), dtype=bool)
    for sight in ("blocking", "obscuring"):
        for polygon in with_sight(layout, sight):
            shapely.prepare(polygon)
            holds = shapely.intersects_xy(polygon, starts) | shapely.intersects_xy(polygon, ends)
            result |= shapely.intersects(polygon, lines) & (~holds | (sight == "blocking"))
    return result


def hidden(layout, side, opposite_side, opposite_zone, pairs=2**15):
    table = layout.table
    size, samples = (table.width, table.depth), Sobol(4, seed=1).random(pairs)
    free = opposite_zone - solid(layout)
    if free.is_empty:
        return None
    low, high = np.reshape(free.bounds, (2, 2))
    eyes, targets = low + samples[:, :2] * (high - low), samples[:, 2:] * size
    near, far = (np.hypot(*(targets - table.anchor(s)).T) for s in (side, opposite_side))
    kept = (near < far) & ~shapely.intersects_xy(solid(layout), targets)
    kept &= shapely.contains_xy(free, eyes)
    return stopped(layout, eyes[kept], targets[kept]).mean()


def ground(layout):
    """Where a base's middle cannot go, and where the going is difficult."""
    walls = slow = shapely.Polygon()
    for piece in layout.pieces:
        going = layout.traits(piece).going
        near_centre = piece.polygon.distance(shapely.Point(layout.table.centre)) <= HALF_BASE
        walls, slow = walls - piece.polygon, slow - piece.polygon
        if going == "impassable" and not near_centre:
            walls |= piece.polygon
        elif going != "open":
            slow |= piece.polygon
    return walls, slow


def price(layout, path):
    """What a path costs; infinite if it passes nearer to an impassable piece than half a base."""
    walls, slow = ground(layout)
    line = shapely.LineString(path)
    if line.distance(walls) < HALF_BASE - 0.01:
        return math.inf
    # A path that follows an edge is outside it, to within the detail that is kept of outlines.
    return line.length + line.intersection(slow.buffer(-0.02)).length


def route(layout, zone, cell=0.125, reach=4):
    """The cheapest way over a grid with moves in many directions. It misses the tightest gaps."""
    walls, slow = ground(layout)
    table = layout.table
    y, x = np.mgrid[0 : table.depth + cell / 2 : cell, 0 : table.width + cell / 2 : cell]
    weight = np.where(shapely.intersects_xy(slow, x, y), 2.0, 1.0)
    weight[shapely.contains_xy(walls.buffer(HALF_BASE), x, y)] = np.inf
    padded = np.pad(weight, reach, constant_values=np.inf)
    index, links = np.arange(x.size).reshape(x.shape), []
    for down, across in np.mgrid[0 : reach + 1, -reach : reach + 1].reshape(2, -1).T:
        if math.gcd(down, across) == 1 and (down, across) > (0, 0):
            passed = [(round(t * down), round(t * across)) for t in (np.arange(8) + 0.5) / 8]
            mean = (
                sum(padded[reach + j :, reach + i :][: len(x), : len(x.T)] for j, i in passed) / 8
            )
            start = index[np.isfinite(mean)]
            cost = mean.flat[start] * cell * math.hypot(down, across)
            links.append((cost, start, start + down * len(x.T) + across))
    cost, start, end = map(np.concatenate, zip(*links, strict=True))
    graph = coo_array((cost, (start, end)), shape=(x.size, x.size))
    centre = np.hypot(x - table.centre[0], y - table.centre[1]).argmin()
    costs = dijkstra(graph, directed=False, indices=centre)
    return costs[shapely.intersects_xy(zone, x, y).ravel()].min()
