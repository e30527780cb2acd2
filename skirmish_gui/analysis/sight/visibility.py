"""What can be seen from a point."""

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import as_coordinates, as_points, cross
from skirmish_gui.analysis.sight.obstacles import Obstacles
from skirmish_gui.analysis.sight.sweep import sweep
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point
from skirmish_gui.model.board.layout import Layout

# Shaving this much off a region removes the hair of sight through a seam's rounding error.
_HAIR = 100 * TOLERANCE
_ARC_SEGMENTS = 32


def visible_share(layout: Layout, eyes: ArrayLike) -> Floats:
    """Returns the share of the table's area that each of (n, 2) eyes sees, weather aside."""
    points = as_points(eyes)
    doubled_area = np.zeros(len(points))
    for views in sweep(Obstacles(layout), points):
        starts, ends, eye = views.outline()
        np.add.at(doubled_area, eye, cross(starts, ends))
    return (doubled_area / (2 * layout.table.width * layout.table.depth)).clip(0, 1)


def visible_region(layout: Layout, eye: Point, limit: float | None = None) -> BaseGeometry:
    """Returns the part of the table that is seen from a point. It may be split, or empty."""
    views = next(sweep(Obstacles(layout), as_points(eye)), None)
    if views is None:
        return shapely.Polygon()
    region: BaseGeometry = shapely.Polygon(as_coordinates(views.star))
    if views.patches.size:
        # Grown a little, so that neighbours join up whatever the rounding.
        patches = np.asarray(shapely.linestrings(as_coordinates(views.patches)))
        parts = shapely.GeometryCollection([region, *shapely.convex_hull(patches)])
        region = parts.buffer(_HAIR / 10, join_style="bevel")
    region = region.buffer(-_HAIR, join_style="bevel")
    if limit is None:
        return region
    return region.intersection(shapely.Point(eye).buffer(limit, quad_segs=_ARC_SEGMENTS))
