"""Stands rigid pieces: each at the first of some poses where it fits."""

import cmath
import math
from collections.abc import Iterable, Sequence

import numpy as np

from skirmish_gui.analysis.array_geometry import Points
from skirmish_gui.model.piece import Piece
from skirmish_gui.places.site import TOUCHING, Pose, Site, Thing

_MOST_CHECKS = 30  # exact ones, for each piece that is tried
_MOST_POSES = 500


def posed(piece: Piece, at: complex, facing: complex) -> Piece:
    """With its centroid on a point, and its front turned to face a way."""
    return piece.centred_on((at.real, at.imag), round(math.degrees(cmath.phase(facing / 1j)), 3))


def front_depth(piece: Piece) -> float:
    return float(piece.footprint.points[:, 1].max()) - piece.footprint.centroid[1]


def door_of(piece: Piece) -> Pose:
    facing = 1j * np.exp(1j * math.radians(piece.angle))
    return Pose(complex(*piece.centroid), complex(facing)).ahead(front_depth(piece))


def stand(site: Site, piece: Piece, points: Points, facings: Points) -> Piece | None:
    """The piece as it was added, if it fitted anywhere. The grid rules most poses out."""
    hull = piece.footprint.hull[:-1]
    corners = (hull[:: max(1, len(hull) // 6)] - piece.footprint.centroid) @ (1, 1j)
    depth = piece.footprint.width / 2 / site.unit
    roomy = np.flatnonzero(site.room.at(points) >= min(0.6 * depth, 4))[:_MOST_POSES]
    rim = points[roomy, None] + (facings[roomy, None] / 1j) * corners
    gap, table = site.edge_gap(piece.kind), site.table
    on_table = (np.minimum(rim.real, table.width - rim.real) >= gap) & (
        np.minimum(rim.imag, table.depth - rim.imag) >= gap
    )
    likely = roomy[(on_table & (site.room.at(rim) > 0.12)).all(axis=1)]
    # Neighbouring poses mostly fail alike, so the later checks are spread ever more thinly.
    checked = np.unique((np.arange(_MOST_CHECKS) ** 1.45).astype(int))
    for index in likely[checked[checked < len(likely)]].tolist():
        if site.fits(spot := posed(piece, complex(points[index]), complex(facings[index]))):
            return site.add(spot)
    return None


def stand_at(
    site: Site, kind: str, poses: Sequence[Pose], length: float | None = None
) -> Piece | None:
    """Every pose is checked exactly, so this also suits what stands over a road."""
    for piece in site.supply.pieces(kind, length):
        for pose in poses:
            if site.fits(spot := posed(piece, *pose)):
                return site.add(spot)
    return None


def stand_beside(
    site: Site,
    kind: str,
    things: Iterable[Thing],
    near: complex,
    length: float | None = None,
    spread: float = 2.0,
    reach: float = math.inf,
) -> Piece | None:
    """Facing one of some things, as near a point as it can be, give or take `spread` units."""
    things = list(things)
    if not things:
        return None
    points, outwards = site.edges(things)
    order = (abs(points - near) + site.noise.uniform(0, spread * site.unit, len(points))).argsort()
    order = order[abs(points[order] - near) <= reach * site.unit]
    points, outwards = points[order], outwards[order]
    for piece in site.supply.pieces(kind, length):
        gap = max(site.gap(piece.kind, things[0].kind), 0.3 * site.unit * (kind != "paddy"))
        for slack in (TOUCHING, 0.45 * site.unit) if gap < 0.2 * site.unit else (0.22 * site.unit,):
            setback = front_depth(piece) + gap + slack
            if stood := stand(site, piece, points + outwards * setback, -outwards):
                return stood
    return None


def stand_near(
    site: Site, kind: str, near: Pose, length: float | None = None, reach: float = math.inf
) -> Piece | None:
    """On the free ground nearest to a pose, within `reach` units."""
    points = site.room.points.ravel()
    apart = abs(points - near.at)
    order = apart.argsort()
    points = points[order[apart[order] <= reach * site.unit]]
    facings = np.full(len(points), near.heading)
    stood = (stand(site, piece, points, facings) for piece in site.supply.pieces(kind, length))
    return next(filter(None, stood), None)
