"""What stops sight on a table, in the form that the sweep reads."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import (
    OFFSET_WEIGHT,
    Mask,
    Points,
    Rings,
    Shapes,
    as_shapes,
    batches,
    offsets,
    vertices,
)
from skirmish_gui.analysis.sight.work_limit import require_workable
from skirmish_gui.model.basics.geometry import TOLERANCE, contains_points, prepared
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import Sight

SOLID, TABLE, FIRST_WOOD = range(3)  # the owners of edges; each wood has its own number

# An eye on an edge moves this far off it: wider than any seam, and far too little to see.
_STEP = 10 * TOLERANCE
_SKEW = 0.4  # radians, so that no step runs along an edge at a round angle
_STEPS = _STEP * np.exp(1j * (np.linspace(0, 2 * np.pi, 180, endpoint=False) + _SKEW))
# A point on a wood's edge is in the wood.
WOOD_REACH = 2 * _STEP

# A thinned outline strays by at most these shares of its own span and of the table's longer side.
_OWN_DETAIL, _TABLE_DETAIL = 0.004, 0.0005
_FEW_POINTS = 32  # an outline with no more is not worth thinning
_DEEP = 0.01  # inches; woods are cut this far within the solid, so that its edges are not theirs


def _thinned(shapes: Shapes, table: Table) -> Shapes:
    """Drops points by Douglas–Peucker. However thin, no part of a polygon vanishes or breaks."""
    dense = shapely.get_num_coordinates(shapes) > _FEW_POINTS
    left, top, right, bottom = shapely.bounds(shapes[dense]).T
    detail = _OWN_DETAIL * np.hypot(right - left, bottom - top)
    detail = detail.clip(max=_TABLE_DETAIL * max(table.width, table.depth))
    thinned = shapes.copy()
    thinned[dense] = shapely.simplify(shapes[dense], detail)
    return thinned


def _unburied(woods: Shapes, solid: BaseGeometry) -> Shapes:
    """Returns the woods less what lies deep within the solid, where no sight reaches."""
    solid = prepared(solid)
    woods = woods[~shapely.covers(solid, woods)]
    partly = shapely.intersects(solid, woods)
    if partly.any():
        woods[partly] = shapely.difference(woods[partly], solid.buffer(-_DEEP, join_style="mitre"))
    return woods


def _crossings(rings: Rings) -> Points:
    lines = shapely.multilinestrings(rings.lines)
    if shapely.is_simple(lines):
        return np.empty(0, dtype=complex)
    # A union cuts lines where they cross, as `shapely.node` does, but never fails to converge.
    stretches = shapely.get_parts(shapely.union_all(lines))
    return np.unique(vertices(np.asarray(shapely.get_point(stretches, [[0], [-1]]))))


class Obstacles:
    """The blocking pieces as one solid, each obscuring piece (a "wood") and the table's edge.

    Every edge is directed so that, where it ends sight, it runs the way that angles grow.
    `thin` drops fine and buried detail. That pays for averages over many eyes, and would show
    for one eye close to a wall.
    """

    def __init__(self, layout: Layout, *, thin: bool = False) -> None:
        def polygons(sight: Sight) -> Shapes:
            found = [p.polygon for p in layout.pieces if layout.traits(p).sight == sight]
            return np.array(found, dtype=object)

        self.table = layout.table
        self.solid = shapely.disjoint_subset_union_all(polygons("blocking"))
        woods = polygons("obscuring")
        if thin:
            # Blocking pieces are joined first, so that no seam between them can open.
            parts = _thinned(shapely.get_parts(self.solid), self.table)
            self.solid = shapely.disjoint_subset_union_all(parts)  # near ones may now overlap
            woods = _unburied(_thinned(woods, self.table), self.solid)
        self.solid = prepared(self.solid)
        self.woods = list(woods)
        rings = Rings([self.solid, layout.table.polygon, *self.woods])
        require_workable(rings, many_eyes=thin)
        # Which edge is nearest can change only at a corner, or where two edges cross.
        crossings = _crossings(rings)
        # Edge i runs from corner i to corner `head[i]`. That of a crossing has no length.
        self.corners: Points = np.concatenate([rings.points, crossings])
        self.owner = np.concatenate([rings.owner, np.full(len(crossings), SOLID)])
        self.head = np.arange(len(self.corners))
        # Sight ends where it leaves a wood or the table, but where it enters the solid.
        self.head[rings.following] = np.arange(len(rings.points))
        onward = np.flatnonzero(rings.owner != SOLID)
        self.head[onward] = rings.following[onward]
        self.runs = self.corners[self.head] - self.corners
        self.overhang = not self.on_table(rings.points[rings.owner != TABLE]).all()

    def on_table(self, points: Points) -> Mask:
        x, y = points.real, points.imag
        return (x > 0) & (x < self.table.width) & (y > 0) & (y < self.table.depth)

    def in_solid(self, points: Points) -> Mask:
        return contains_points(self.solid, points.real, points.imag, with_edge=True)

    def in_woods(self, eyes: Points) -> Mask:
        """Tells, for each eye and each owner of edges, whether it is a wood that holds the eye."""
        inside = np.zeros((len(eyes), FIRST_WOOD + len(self.woods)), dtype=bool)
        if self.woods:
            tree = shapely.STRtree(as_shapes(eyes))
            wood, eye = tree.query(self.woods, "dwithin", distance=WOOD_REACH)
            inside[eye, FIRST_WOOD + wood] = True
        return inside

    def _on_rim(self, eyes: Points) -> Mask:
        """Tells which eyes are on an edge of the solid or of the table."""
        rim = (self.owner < FIRST_WOOD) & (self.runs != 0)
        tails, lengths = self.corners[rim], np.abs(self.runs[rim])
        headings = self.runs[rim] / lengths
        on_rim = np.zeros(len(eyes), dtype=bool)
        for batch in batches(len(eyes), OFFSET_WEIGHT * len(tails)):
            aside = np.abs(offsets(tails, headings, eyes[batch]))
            eye, edge = np.divmod(np.flatnonzero(aside <= TOLERANCE), len(tails))
            along = ((eyes[batch][eye] - tails[edge]) / headings[edge]).real
            is_between_ends = (along >= -TOLERANCE) & (along <= lengths[edge] + TOLERANCE)
            on_rim[batch.start + eye[is_between_ends]] = True
        return on_rim

    def off_edges(self, eyes: Points) -> Points:
        """Moves any eye that is on the edge of the solid or the table just into the open."""
        on_rim = self._on_rim(eyes)
        if not on_rim.any():
            return eyes
        around = eyes[on_rim, None] + _STEPS
        free = ~self.in_solid(around)
        # Straight out from a corner, so that both its faces stay in view; else onto the table.
        outwards = ((free + 0.01 * self.on_table(around)) * _STEPS).sum(axis=1)
        alignment = (outwards[:, None] * _STEPS.conj()).real
        moved = eyes.copy()
        moved[on_rim] += _STEPS[np.where(free, alignment, -np.inf).argmax(axis=1)]
        return moved
