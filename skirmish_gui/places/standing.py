"""Stands rigid pieces: each at the first of some poses where it fits."""

import cmath
import math
from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely

from skirmish_gui.analysis.array_geometry import Indices, Points, as_coordinates, as_pair
from skirmish_gui.model.terrain.kinds import gap_between
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.site import LANE, TOUCHING, Occupant, Pose, Site

_MOST_CHECKS = 30  # exact ones, for each piece that is tried
# Neighbouring poses mostly fail alike, so the later checks are spread ever more thinly.
_CHECKED = np.unique((np.arange(_MOST_CHECKS) ** 1.45).astype(int))
_MOST_POSES = 500
_CORNERS = 6  # about so many stand for an outline on the grid
_ROOM_SHARE = 0.6  # of half its width, that the grid must show round a piece's middle
_AMPLE_ROOM, _CORNER_ROOM = 4, 0.12  # units, round its middle and round each corner
_STEERED_POSES = 48  # Among so many of the best, evenness has a say.
_RANKS_A_MISS = 8  # A pose may pass so many others for each step that it brings the sides nearer.


def posed(piece: Piece, at: complex, facing: complex) -> Piece:
    """Moves a piece's centroid to a point, and turns its front to face a direction."""
    return piece.centred_on(as_pair(at), round(math.degrees(cmath.phase(facing / 1j)), 3))


def laid_along(piece: Piece, pose: Pose) -> Piece:
    """Moves a piece's centroid to a pose, and turns its length along that."""
    return posed(piece, *pose.turned(90 - piece.footprint.enclosure[2]))


def lengthwise(piece: Piece) -> Pose:
    """Gives the pose that a piece is laid along."""
    return Pose(complex(*piece.centroid), 1).turned(piece.angle + piece.footprint.enclosure[2])


def front_depth(piece: Piece) -> float:
    return float(piece.footprint.points[:, 1].max()) - piece.footprint.centroid[1]


def door_of(piece: Piece) -> Pose:
    facing = 1j * np.exp(1j * math.radians(piece.angle))
    return Pose(complex(*piece.centroid), complex(facing)).ahead(front_depth(piece))


def shares_banks(kind: str) -> bool:
    """Says whether pieces of a kind lie right against each other, as paddies do."""
    return gap_between(kind, kind) == 0


def _likely_poses(site: Site, piece: Piece, points: Points, facings: Points) -> Indices:
    """Rules out most of the poses where a piece would not fit, by the grid and a few corners."""
    hull = piece.footprint.hull[:-1]
    corners = (hull[:: max(1, len(hull) // _CORNERS)] - piece.footprint.centroid) @ (1, 1j)
    depth = piece.footprint.width / 2 / site.unit
    least_room = min(_ROOM_SHARE * depth, _AMPLE_ROOM)
    roomy = np.flatnonzero(site.room.at(points) >= least_room)[:_MOST_POSES]
    rim = points[roomy, None] + (facings[roomy, None] / 1j) * corners
    to_sides = np.minimum(rim.real, site.table.width - rim.real)
    to_ends = np.minimum(rim.imag, site.table.depth - rim.imag)
    on_table = np.minimum(to_sides, to_ends) >= site.edge_gap(piece.kind)
    is_likely = (on_table & (site.room.at(rim) > _CORNER_ROOM)).all(axis=1)
    if site.lanes and site.gap(piece.kind, LANE) > 0:
        shapes = shapely.polygons(as_coordinates(rim[is_likely]))
        return roomy[is_likely][~shapely.intersects(site.lanes, shapes)]
    return roomy[is_likely]


def stand(
    site: Site, piece: Piece, points: Points, facings: Points, *, is_steered: bool = False
) -> Piece | None:
    """Adds the piece at the first pose where it fits, if any."""
    likely = _likely_poses(site, piece, points, facings)
    if is_steered and site.evenness:
        best = likely[:_STEERED_POSES]
        misses = site.unevenness(piece.kind, points[best], piece.footprint.length)
        best[:] = best[(np.arange(len(best)) + _RANKS_A_MISS * misses).argsort()]
    for index in likely[_CHECKED[len(likely) > _CHECKED]].tolist():
        if site.fits(spot := posed(piece, complex(points[index]), complex(facings[index]))):
            return site.add(spot)
    return None


def stand_at(
    site: Site, kind: str, poses: Sequence[Pose], *, length: float | None = None
) -> Piece | None:
    """Every pose is checked exactly, so this also suits what stands over a road."""
    for piece in site.supply.pieces(kind, length):
        for pose in poses:
            if site.fits(spot := posed(piece, *pose)):
                return site.add(spot)
    return None


def stand_with_door_at(
    site: Site, kind: str, door: Pose, *, length: float, slide: float = 1
) -> Piece | None:
    """Adds a building that faces back along a pose. It may slide aside by two steps of `slide`."""
    for piece in site.supply.pieces(kind, length):
        for back, aside in product((0, 0.7, 1.4), (0, 1, -1, 2, -2)):
            at = door.ahead(front_depth(piece) + back * site.unit, aside * slide * site.unit).at
            if site.fits(spot := posed(piece, at, -door.heading)):
                return site.add(spot)
    return None


def stand_beside(
    site: Site,
    kind: str,
    occupants: Sequence[Occupant],
    near: complex,
    *,
    length: float | None = None,
    spread: float = 2.0,
    reach: float = math.inf,
) -> Piece | None:
    """Adds a piece that faces an occupant, nearest to a point give or take `spread` units."""
    if not occupants:
        return None
    points, outwards = site.edges_near(occupants, near, spread)
    is_in_reach = abs(points - near) <= reach * site.unit
    points, outwards = points[is_in_reach], outwards[is_in_reach]
    pieces = site.supply.pieces(kind, length)
    stood = (stand_along(site, piece, occupants[0].kind, points, outwards) for piece in pieces)
    return next(filter(None, stood), None)


def stand_along(
    site: Site, piece: Piece, beside: str, points: Points, outwards: Points
) -> Piece | None:
    """Adds a piece that faces the first of some points on the edge of a kind, where it fits."""
    hides = site.layout.traits(piece).sight != "clear"
    gap = max(site.gap(piece.kind, beside), 0 if shares_banks(piece.kind) else 0.3 * site.unit)
    for slack in (TOUCHING, 0.45 * site.unit) if gap < 0.2 * site.unit else (0.22 * site.unit,):
        spots = points + outwards * (front_depth(piece) + gap + slack)
        if stood := stand(site, piece, spots, -outwards, is_steered=hides):
            return stood
    return None


def points_near(site: Site, at: complex, reach: float) -> Points:
    points = site.room.points.ravel()
    apart = abs(points - at)
    order = apart.argsort()
    return points[order[apart[order] <= reach * site.unit]]


def stand_near(
    site: Site, kind: str, near: Pose, *, length: float | None = None, reach: float = math.inf
) -> Piece | None:
    """Adds a piece on the free ground that is nearest to a pose, within `reach` units."""
    points = points_near(site, near.at, reach)
    facings = np.full(len(points), near.heading)
    stood = (stand(site, piece, points, facings) for piece in site.supply.pieces(kind, length))
    return next(filter(None, stood), None)


def stand_round(
    site: Site, kind: str, middle: Pose, *, length: float | None, reach: float
) -> Piece | None:
    """Adds a piece that faces the middle of a yard, as nearly as an eighth of a turn allows."""
    points = points_near(site, middle.at, reach)
    eighths = (np.angle((middle.at - points) / middle.heading) / (np.pi / 4)).round()
    facings = middle.heading * np.exp(1j * np.pi / 4 * eighths)
    pieces = site.supply.pieces(kind, length)
    stood = (stand(site, piece, points, facings, is_steered=True) for piece in pieces)
    return next(filter(None, stood), None)
