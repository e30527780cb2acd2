"""Whether one line of sight is clear."""

import numpy as np
import shapely
from msgspec import Struct

from skirmish_gui.analysis.array_geometry import Indices, Shapes, as_coordinates, as_pair, vertices
from skirmish_gui.analysis.sight.obstacles import WOOD_REACH
from skirmish_gui.model.basics.geometry import TOLERANCE, Floats, Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.piece import Piece

# A line that grazes a piece has it on one side. One that crosses it, or runs along a seam, has
# terrain on both. So the test follows two rails, this far to either side of the line.
_RAIL = 3 * TOLERANCE
# The rails stop short, so that a line may start or end against a wall.
_SHORT = 1e-3


class Obstruction(Struct, frozen=True):
    """Sight ends at `point`: a blocking piece's near face, or an obscuring piece's far edge."""

    piece: Piece
    point: Point


def _stretches(
    polygons: Shapes, origin: complex, heading: complex, length: float
) -> tuple[Floats, Floats, Indices]:
    """Finds how far along a rail it enters and leaves polygons, and which they are."""
    rail_ends = origin + heading * np.array([_SHORT, length - _SHORT])
    rail = shapely.LineString(as_coordinates(rail_ends))
    parts, owner = shapely.get_parts(shapely.intersection(polygons, rail), return_index=True)
    real = shapely.length(parts) > 0
    ends = [vertices(shapely.get_point(parts[real], index)) for index in (0, -1)]
    along = ((np.array(ends) - origin) / heading).real
    return along.min(axis=0), along.max(axis=0), owner[real]


def sight_line(layout: Layout, start: Point, end: Point) -> Obstruction | None:
    """Returns what first stops the line of sight from `start` to `end`, or None if it is clear."""
    origin = complex(*start)
    run = complex(*end) - origin
    pieces = [piece for piece in layout.pieces if layout.traits(piece).sight != "clear"]
    if not pieces or abs(run) <= 2 * _SHORT:
        return None
    polygons = np.array([piece.polygon for piece in pieces])
    blocking = np.array([layout.traits(piece).sight == "blocking" for piece in pieces])
    holds_an_end = shapely.dwithin(polygons, shapely.MultiPoint([start, end]), WOOD_REACH)
    polygons[holds_an_end & ~blocking] = None

    heading = run / abs(run)
    (left_in, left_out, left), (right_in, right_out, right) = (
        _stretches(polygons, origin + side * _RAIL * heading, heading, abs(run))
        for side in (1j, -1j)
    )
    enters, leaves = np.maximum.outer(left_in, right_in), np.minimum.outer(left_out, right_out)
    solid = np.logical_and.outer(blocking[left], blocking[right])
    stopped = (enters <= leaves + _RAIL) & (solid | np.equal.outer(left, right))
    if not stopped.any():
        return None
    distances = np.where(solid, enters, leaves)[stopped]
    first = distances.argmin()
    point = origin + heading * float(distances[first])
    return Obstruction(pieces[left[stopped.nonzero()[0][first]]], as_pair(point))
