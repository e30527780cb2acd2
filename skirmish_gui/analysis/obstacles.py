"""What stops sight on a table, in the form that the sweep reads."""

import numpy as np
import shapely

from skirmish_gui.analysis.plane import (
    Mask,
    Points,
    Rings,
    as_shapes,
    vertices,
)
from skirmish_gui.model.geometry import TOLERANCE
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.terrain import Sight

SOLID, TABLE, FIRST_WOOD = range(3)  # the owners of edges; each wood has its own number

# An eye on an edge moves this far off it: wider than any seam, and far too little to see.
_STEP = 10 * TOLERANCE
_STEPS = _STEP * np.exp(1j * (np.linspace(0, 2 * np.pi, 180, endpoint=False) + 0.4))
# A point on a wood's edge is in the wood.
WOOD_REACH = 2 * _STEP


class Obstacles:
    """The blocking pieces as one solid, each obscuring piece (a "wood") and the table's edge.

    Every edge is directed so that, where it ends sight, it runs the way that angles grow.
    """

    def __init__(self, layout: Layout) -> None:
        def polygons(sight: Sight) -> list[shapely.Polygon]:
            return [p.polygon for p in layout.pieces if layout.traits(p).sight == sight]

        self.table = layout.table
        self.solid = shapely.disjoint_subset_union_all(polygons("blocking"))
        shapely.prepare(self.solid)
        self.woods = polygons("obscuring")
        rings = Rings([self.solid, layout.table.polygon, *self.woods])
        self.owner = rings.owner
        # Sight ends where it leaves a wood or the table, but where it enters the solid.
        here = np.arange(len(rings.points))
        self.tail = np.where(self.owner == SOLID, rings.following, here)
        self.head = np.where(self.owner == SOLID, here, rings.following)
        self.runs = rings.points[self.head] - rings.points[self.tail]
        # Which edge is nearest can change only at a corner, or where two edges cross.
        stretches = shapely.get_parts(shapely.node(shapely.multilinestrings(rings.lines)))
        crossings = vertices(shapely.get_point(stretches[~shapely.is_closed(stretches)], 0))
        self.corners: Points = np.concatenate([rings.points, np.unique(crossings)])

    def on_table(self, points: Points) -> Mask:
        x, y = points.real, points.imag
        return (x > 0) & (x < self.table.width) & (y > 0) & (y < self.table.depth)

    def in_solid(self, points: Points) -> Mask:
        return np.asarray(shapely.intersects_xy(self.solid, points.real, points.imag))

    def in_woods(self, eyes: Points) -> Mask:
        """For each eye and each owner of edges, whether it is a wood that holds the eye."""
        inside = np.zeros((len(eyes), FIRST_WOOD + len(self.woods)), dtype=bool)
        if self.woods:
            tree = shapely.STRtree(as_shapes(eyes))
            wood, eye = tree.query(self.woods, "dwithin", distance=WOOD_REACH)
            inside[eye, FIRST_WOOD + wood] = True
        return inside

    def off_edges(self, eyes: Points) -> Points:
        """The eyes, with any on the edge of the solid or table moved just into the open."""
        rims = np.append(shapely.get_parts(self.solid.boundary), self.table.polygon.exterior)
        tree = shapely.STRtree(as_shapes(eyes))
        on_rim = np.unique(tree.query(rims, "dwithin", distance=TOLERANCE)[1])
        if not on_rim.size:
            return eyes
        around = eyes[on_rim, None] + _STEPS
        merit = 2 * ~self.in_solid(around) + self.on_table(around)
        best = merit == merit.max(axis=1, keepdims=True)
        # Those on the fringe of the best may lie along an edge, or in a seam.
        inner = best & np.roll(best, 4, axis=1) & np.roll(best, -4, axis=1)
        moved = eyes.copy()
        moved[on_rim] += _STEPS[(1 * best + inner).argmax(axis=1)]
        return moved
