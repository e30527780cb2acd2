"""Finds which pieces and markers belong together, and so move as one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import TOLERANCE, simple_parts
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.terrain.kinds import LINE_KINDS, WALLS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.places.edits.giving_way import BESIDE, ground_of

_WIDEST_GATEWAY = 5.0  # units; walls that are so near each other go round one yard

Thing = Piece | Marker
Pair = tuple[int, int]  # two things, by their places in the list of all


def shape_of(thing: Thing) -> BaseGeometry:
    return thing.polygon if isinstance(thing, Piece) else shapely.Point(thing.position)


def pieces_among(things: Sequence[Thing]) -> list[Piece]:
    return [each for each in things if isinstance(each, Piece)]


def pairs_within(things: Sequence[Thing], distance: float) -> list[Pair]:
    shapes = np.array(list(map(shape_of, things)), dtype=object)
    found = shapely.STRtree(shapes).query(shapes, "dwithin", distance)
    return [(first, second) for first, second in found.T.tolist() if first < second]


def is_line(thing: Thing) -> bool:
    return isinstance(thing, Piece) and thing.kind in LINE_KINDS


def neighbours(things: Sequence[Thing], unit: float) -> Iterator[Pair]:
    """Yields those that touch, stand beside a road, water or wall, or share a yard."""
    lines = {n for n, thing in enumerate(things) if is_line(thing)}
    yield from pairs_within(things, TOLERANCE)
    yield from (pair for pair in pairs_within(things, BESIDE * unit) if lines.intersection(pair))
    shapes, reach = list(map(shape_of, things)), _WIDEST_GATEWAY * unit / 2
    for walls in simple_parts(ground_of(pieces_among(things), WALLS).buffer(reach)):
        yard = walls.convex_hull.buffer(-reach)
        yield from pairwise(np.flatnonzero(shapely.intersects(yard, shapes)).tolist())


def groups(count: int, pairs: Sequence[Pair]) -> list[list[int]]:
    labels = np.arange(count)
    for first, second in pairs:
        labels[labels == labels[second]] = labels[first]
    return [np.flatnonzero(labels == label).tolist() for label in np.unique(labels)]
