"""Adds the small things that lie by others: fences, boats and jetties."""

from itertools import takewhile

import numpy as np
import shapely
from shapely.ops import substring

from skirmish_gui.model.basics.geometry import largest_polygon
from skirmish_gui.model.terrain.kinds import (
    BARRIERS,
    BUILDINGS,
    CROSSINGS,
    KINDS,
    LAND,
    ROADS,
    VESSELS,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.courses import as_point
from skirmish_gui.places.section_chains import joints_of
from skirmish_gui.places.site import OPEN_WATER, TOUCHING, Occupant, Pose, Site, as_poses
from skirmish_gui.places.standing import laid_along, stand_beside
from skirmish_gui.rules.terrain import editing

_TRIES = 6
_MOST_IN_LINE = 4  # sections
_ALONGSIDE = 0.8  # units by which a section's middle may stray from what it borders
_BETWEEN_BORDERS = 3.0  # units
_MOORINGS = 16
_MOORING_STEP = 3  # One point of a bank in so many is tried.
_WHOLLY = 0.95  # of a boat, that is afloat
_USUAL_REACH = 1.8  # units, of a jetty over the water
_ON_THE_BANK = 0.3  # of a jetty's length


def _drawn_border(site: Site, kind: str, field: Occupant) -> list[Piece]:
    outline = field.shape.convex_hull.simplify(0.35 * site.unit)
    ring = largest_polygon(outline.buffer(0.75 * site.unit, join_style="mitre")).exterior
    start = site.rng.uniform(0, ring.length * 0.6)
    stretch = substring(ring, start, start + ring.length * site.rng.uniform(0.25, 0.4))
    points = shapely.get_coordinates(stretch.simplify(0.3 * site.unit)).round(3)
    legs = np.hypot(*np.diff(points, axis=0).T)
    if legs[0] < site.unit:  # A stub round a corner would look like a mistake.
        points = points[1:]
    if legs[-1] < site.unit:
        points = points[:-1]
    if len(points) < 2:
        return []
    line = editing.drawn(kind, [(x, y) for x, y in points.tolist()], 0.5 * site.unit, site.table)
    return [line] if site.fits(line) else []


def _owned_border(site: Site, kind: str, beside: Occupant) -> list[Piece]:
    """Gives straight sections end to end, for as far as they stay alongside something."""
    straights = [each for each in site.supply.owned(kind) if each.shape == "rectangle"]
    if not straights:
        return []
    owned = site.rng.choice(straights)
    length, width = owned.sides
    points, outwards = beside.edge
    index = site.rng.randrange(len(points))
    apart = max(site.gap(kind, beside.kind), 0.3 * site.unit) + width / 2 + TOUCHING
    start = Pose(complex(points[index]), complex(outwards[index])).ahead(apart).turned(90)
    alike = [each.shape for each in site.of_kind(beside.kind)]
    others = [each.shape for each in site.of_kind(*BARRIERS)]

    def is_good(piece: Piece) -> bool:
        middle = shapely.Point(piece.centroid)
        is_alongside = shapely.dwithin(alike, middle, apart + _ALONGSIDE * site.unit).any()
        is_double = shapely.dwithin(others, middle, _BETWEEN_BORDERS * site.unit).any()
        return bool(is_alongside and not is_double and site.fits(piece))

    joint = joints_of(owned)[0]
    line: list[Piece] = []
    most = min(site.supply.left(owned), _MOST_IN_LINE)
    for way in (start, start.turned(180)):
        poses = (way.ahead(step * length) for step in range(most - len(line)))
        line += takewhile(is_good, (joint.laid(site.supply.piece(owned), each) for each in poses))
    return line


def add_border(site: Site, kind: str) -> Piece | None:
    """Adds a line along the kind that it borders, as a fence does a field, or else by a road."""
    beside = site.of_kind(*KINDS[kind].borders)
    if site.supply.is_shelf:
        square = (name for name, land in LAND.items() if land.square)
        beside = site.of_kind(*square, *ROADS) or site.of_kind(*BUILDINGS)
        tried = (_owned_border(site, kind, site.rng.choice(beside)) for _ in range(_TRIES))
        line = max(tried, key=len) if beside else []
    elif beside:
        tried = (_drawn_border(site, kind, site.rng.choice(beside)) for _ in range(_TRIES))
        line = next(filter(None, tried), [])
    else:
        return stand_beside(site, kind, site.of_kind(*ROADS), site.focus, spread=30)
    added = [site.add(piece) for piece in line]
    return added[0] if added else None


def _reach_of(jetty: Piece, unit: float) -> float:
    """Says how far it goes out. At least half of it is over the water."""
    length = jetty.footprint.length
    return max(length / 2, min(length * (1 - _ON_THE_BANK), _USUAL_REACH * unit))


def moored_at(piece: Piece, bank: Pose, unit: float) -> Piece:
    """Lays a boat along a bank, or a jetty out from it. The pose looks over the water."""
    length, width = piece.footprint.length, piece.footprint.width
    if piece.kind in VESSELS:
        return laid_along(piece, bank.ahead(width / 2 + 0.15 * unit).turned(90))
    return laid_along(piece, bank.ahead(_reach_of(piece, unit) - length / 2))


def moor(site: Site, kind: str, *, near: complex | None = None) -> Piece | None:
    """Adds a jetty that reaches out from a bank, or a boat that lies along one."""
    waters = site.of_kind(*OPEN_WATER)
    if not waters or not site.supply.has(kind):
        return None
    wet = shapely.union_all([each.shape for each in waters]).buffer(TOUCHING)
    spans = site.of_kind(*CROSSINGS)
    jetties = [piece for piece in site.added if KINDS[piece.kind].role == "landing"]
    if near is None:
        near = complex(*jetties[-1].centroid) if jetties else site.focus
    points, outwards = site.edges_near(waters, near, spread=5)
    banks = as_poses(points, -outwards)[::_MOORING_STEP][:_MOORINGS]
    for piece in site.supply.pieces(kind):
        for bank in banks:
            spot = moored_at(piece, bank, site.unit)
            share = wet.intersection(spot.polygon).area / spot.polygon.area
            # A jetty leaves water to pass by, and a boat is wholly afloat.
            beyond = bank.ahead(_reach_of(piece, site.unit) + 0.5 * site.unit).at
            is_right = share > _WHOLLY if kind in VESSELS else wet.contains(as_point(beyond))
            is_free = not any(each.shape.dwithin(spot.polygon, site.unit) for each in spans)
            if is_right and is_free and site.fits(spot):
                return site.add(spot)
    return None
