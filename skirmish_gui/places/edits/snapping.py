"""Turns a dragged piece to suit what it is near: a door to a road, a bridge across water."""

import cmath
import math
from collections.abc import Iterable

import shapely

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import (
    BARRIERS,
    CROSSINGS,
    GATEWAYS,
    KINDS,
    LANDINGS,
    ROADS,
    VESSELS,
    WATERCOURSES,
    gap_between,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.courses import as_point, nearest_pose, seamless
from skirmish_gui.places.details import moored_at
from skirmish_gui.places.edits.bridges import wet_stretches
from skirmish_gui.places.edits.gates import in_a_straight
from skirmish_gui.places.site import OPEN_WATER, Pose, length_unit
from skirmish_gui.places.standing import front_depth, laid_along, posed

_DOOR_REACH = 2.0  # units between a building and a road
_REACH = 1.8  # units from the middle of any other piece
_SETBACK = 0.22  # units, beyond the gap to the road
_ANGLE_STEP = 1  # degree; art is painted again for each angle


def _near(layout: Layout, kinds: Iterable[str], at: complex, reach: float) -> list[Piece]:
    alike = (piece for piece in layout.pieces if piece.kind in kinds)
    return [piece for piece in alike if piece.polygon.dwithin(as_point(at), reach)]


def _nearest_edge(pieces: list[Piece], at: complex) -> Pose | None:
    """Gives the nearest point on the edge of their ground, and the way out of it there."""
    ground = seamless(pieces)
    if ground.is_empty:
        return None
    edge = complex(*shapely.shortest_line(ground.boundary, as_point(at)).coords[0])
    if abs(at - edge) < TOLERANCE:
        return None
    out = (at - edge) / abs(at - edge) * (-1 if ground.contains(as_point(at)) else 1)
    degrees = round(math.degrees(cmath.phase(out)) / _ANGLE_STEP) * _ANGLE_STEP
    return Pose(edge, 1).turned(degrees)


def _facing_a_road(layout: Layout, piece: Piece, unit: float) -> Piece:
    """It is set back too, if it would stand on the road."""
    at = complex(*piece.centroid)
    least = front_depth(piece) + (gap_between(piece.kind, ROADS[0]) + _SETBACK) * unit
    edge = _nearest_edge(_near(layout, ROADS, at, least + _DOOR_REACH * unit), at)
    if edge is None:
        return piece
    is_clear = ((at - edge.at) / edge.heading).real >= least
    return posed(piece, at if is_clear else edge.ahead(least).at, -edge.heading)


def _across_water(layout: Layout, piece: Piece, unit: float) -> Piece:
    at = complex(*piece.centroid)
    waters = _near(layout, WATERCOURSES, at, _REACH * unit)
    for wet in wet_stretches(layout) if waters else ():
        if wet.line.dwithin(as_point(at), _REACH * unit):
            return laid_along(piece, wet.extent()[0])
    pose = nearest_pose(waters, at)
    return laid_along(piece, pose.turned(90)) if pose else piece


def _in_a_way(layout: Layout, piece: Piece, unit: float) -> Piece:
    """A gate goes into a wall. Any gateway stands over a road."""
    at = complex(*piece.centroid)
    walls = _near(layout, BARRIERS if KINDS[piece.kind].in_wall else (), at, _REACH * unit)
    wall = min(walls, key=lambda each: each.polygon.distance(as_point(at)), default=None)
    pose = in_a_straight(wall, at, piece.footprint.length) if wall else None
    if pose is None and (road := nearest_pose(_near(layout, ROADS, at, 0), at)):
        pose = road.turned(90)
    return laid_along(piece, pose) if pose else piece


def _by_a_bank(layout: Layout, piece: Piece, unit: float) -> Piece:
    """A boat in open water stays where it is put, and only turns."""
    at = complex(*piece.centroid)
    edge = _nearest_edge(_near(layout, OPEN_WATER, at, _REACH * unit), at)
    if edge is None:
        return piece
    is_afloat = ((at - edge.at) / edge.heading).real < -piece.footprint.width / 2
    if is_afloat and piece.kind in VESSELS:
        return laid_along(piece, Pose(at, edge.heading).turned(90))
    return moored_at(piece, edge.turned(180), unit)


def suited(layout: Layout, piece: Piece) -> Piece:
    """`layout` has the other pieces. One that is near nothing that it suits is given back."""
    unit = length_unit(layout.table)
    if KINDS[piece.kind].front:
        return _facing_a_road(layout, piece, unit)
    if piece.kind in CROSSINGS:
        return _across_water(layout, piece, unit)
    if piece.kind in GATEWAYS:
        return _in_a_way(layout, piece, unit)
    return _by_a_bank(layout, piece, unit) if piece.kind in VESSELS + LANDINGS else piece
