"""The points by which a piece's outline, a line's course or a region's polygon is changed."""

import math
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.geometry import Floats, Point, to_ring
from skirmish_gui.model.board.region import Outline, Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.editing import on_course

_GENTLE_BEND, _LONGEST_STEP = math.radians(32), 1.6  # inches
_LEAST_PULL = 2.0
_LEAST_BENDS = 3  # A course with fewer was clicked, and keeps just its own points.


class EditablePoints(NamedTuple):
    """On the table."""

    spots: list[Point]
    is_closed: bool

    @property
    def least(self) -> int:
        return 3 if self.is_closed else 2

    @property
    def path(self) -> list[Point]:
        return self.spots + self.spots[:1] if self.is_closed else self.spots

    @property
    def middles(self) -> list[Point]:
        return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(self.path)]

    @property
    def on_curve(self) -> list[bool]:
        """For each, whether it is only one of the many small steps of a curve."""
        spots = np.array([complex(*at) for at in self.spots])
        before, after = spots - np.roll(spots, 1), np.roll(spots, -1) - spots
        is_step = (abs(np.angle(after * before.conj())) < _GENTLE_BEND) & (
            np.maximum(abs(before), abs(after)) < _LONGEST_STEP
        )
        is_step[[0, -1]] &= self.is_closed
        steps: list[bool] = is_step.tolist()
        return steps

    def pulled(self, index: int, to: Point) -> "EditablePoints":
        """A curve follows the point, less and less with distance, so that it stays a curve."""
        spots, on_curve, count = list(self.spots), self.on_curve, len(self.spots)
        shift = complex(*to) - complex(*spots[index])
        farthest = count // 2 if self.is_closed else count  # In a ring, each way has its half.
        for way in (1, -1):
            onward = ((index + way * n) % count for n in range(1, farthest))
            run = list(takewhile(on_curve.__getitem__, onward))
            path = [index, *run, (index + way * (len(run) + 1)) % count]
            gaps = list(
                accumulate(math.dist(*(self.spots[n] for n in two)) for two in pairwise(path))
            )
            reach = min(gaps[-1], max(_LEAST_PULL, 2.5 * abs(shift)))
            for each, gap in zip(run, gaps, strict=False):
                share = math.cos(min(1, gap / reach) * math.pi / 2) ** 2
                moved = complex(*spots[each]) + shift * share
                spots[each] = moved.real, moved.imag
        return self._replace(spots=spots).changed(index, index + 1, to)

    def changed(self, start: int, stop: int, *new: Point) -> "EditablePoints":
        return self._replace(spots=[*self.spots[:start], *new, *self.spots[stop:]])


def _in_small_steps(points: Floats) -> Floats:
    """A smooth course is stored with few points where it is straight, but must bend anywhere."""
    steps = np.diff(points @ (1, 1j))
    turns = abs(np.angle(steps[1:] * steps[:-1].conj()))
    if len(turns) < _LEAST_BENDS or turns.max() >= _GENTLE_BEND:
        return points
    return shapely.get_coordinates(shapely.LineString(points).segmentize(_LONGEST_STEP / 2))


def points_of(thing: object) -> EditablePoints | None:
    """None for what has a fixed shape."""
    match thing:
        case Piece(locked=False, keeps_its_shape=False, line=line):
            own = line.points if line else thing.outline
            is_ring = line is not None and own[0] == own[-1]
            at = thing.to_table(own)
            at = _in_small_steps(at) if line and thing.kind in FLOWING else at
            spots = [(x, y) for x, y in at.tolist()]
            return EditablePoints(spots[:-1] if is_ring else spots, is_ring or line is None)
        case Region(shape=Outline(polygons=((ring,),), lines=())):
            return EditablePoints(list(ring), True)
    return None


def piece_through(piece: Piece, points: EditablePoints, table: Table) -> Piece:
    distinct = [spot for spot, _ in groupby(points.path if piece.line else points.spots)]
    at = np.array(distinct if distinct[1:] else points.spots)
    if piece.line:
        return on_course(piece, at, table)
    outline = to_ring(piece.to_own_frame(at), decimals=6)
    return replace(piece, outline=outline, photo="")


def region_through(region: Region, points: EditablePoints) -> Region:
    return replace(region, shape=Outline(((tuple(points.spots),),)))
