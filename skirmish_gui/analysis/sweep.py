"""The one sweep behind every sight figure: exactly what each of many eyes sees.

The circle around an eye is cut at the bearing of every corner. Within one such wedge no edges
cross, so the ray down its middle stands for all of it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from skirmish_gui.analysis.obstacles import FIRST_WOOD, SOLID, TABLE, Obstacles
from skirmish_gui.analysis.plane import Indices, Mask, Points, cross, members
from skirmish_gui.model.geometry import Floats

_WEDGES_AT_ONCE = 12_000  # few enough to stay in the processor's cache
# A bearing grows with the angle, from -2 to 2, and needs no trigonometry.
_HALF_TURN, _FULL_TURN = 2.0, 4.0
_THIN = 1e-10  # a narrower wedge is only rounding


@dataclass(frozen=True)
class Views:
    """What some eyes see. Eyes are named by their index in the sweep's input."""

    # The outline of all that an eye sees without a break, as corners in order, eye after eye.
    star: Points
    star_eye: Indices
    # Four-cornered patches seen after a break: more of a concave wood, or the table from off it.
    patches: Points
    patch_eye: Indices

    def outline(self) -> tuple[Points, Points, Indices]:
        """The start, end and eye of segments that wind once round all that each eye sees."""
        following = np.arange(1, len(self.star) + 1)
        firsts = np.flatnonzero(np.diff(self.star_eye, prepend=-1, append=-1))
        following[firsts[1:] - 1] = firsts[:-1]
        return (
            np.concatenate([self.star, self.patches.ravel()]),
            np.concatenate([self.star[following], self.patches[:, [1, 2, 3, 0]].ravel()]),
            np.concatenate([self.star_eye, self.patch_eye.repeat(4)]),
        )


def _direction(bearing: Floats) -> tuple[Floats, Floats]:
    x = 1 - np.abs(bearing)
    return x, np.copysign(1 - np.abs(x), bearing)


class _Wedges:
    """The wedges of a few eyes, numbered by bearing, eye after eye."""

    def __init__(self, obstacles: Obstacles, eyes: Points, in_woods: Mask) -> None:
        self.obstacles, self.eyes = obstacles, eyes
        self.on_table = obstacles.on_table(eyes)
        self.per_eye = len(obstacles.corners)
        self.count = len(eyes) * self.per_eye
        self.x = obstacles.corners.real - eyes.real[:, None]
        self.y = obstacles.corners.imag - eyes.imag[:, None]
        size = np.abs(self.x) + np.abs(self.y) + np.finfo(float).tiny
        bearing = np.copysign(1 - self.x / size, self.y)
        order = bearing.argsort(axis=1)
        order += np.arange(0, self.count, self.per_eye)[:, None]
        self.rank = np.empty(self.count, dtype=np.intp)
        self.rank[order.ravel()] = np.arange(self.count)

        opening = bearing.take(order)
        closing = np.concatenate([opening[:, 1:], opening[:, :1]], axis=1)
        width, middle = closing - opening, (opening + closing) / 2
        width[:, -1] += _FULL_TURN
        middle[:, -1] -= np.copysign(_HALF_TURN, middle[:, -1])
        self.opening, self.closing = opening.ravel(), closing.ravel()
        self.wide: Mask = width.ravel() > _THIN
        self.ray_x, self.ray_y = _direction(middle.ravel())

        turn = bearing.take(obstacles.head, axis=1) - bearing.take(obstacles.tail, axis=1)
        swept = np.abs(turn)
        matters = (swept > _THIN) & (swept < _FULL_TURN - _THIN)
        if obstacles.woods:
            matters &= ~in_woods.take(obstacles.owner, axis=1)
        grows = (turn > 0) == (swept < _HALF_TURN)
        self.stops: Mask = matters & grows
        self.ways_in: Mask = matters & ~grows & (obstacles.owner != SOLID)

    def _crossings(
        self, edges: Mask, among: Indices | None = None
    ) -> Iterator[tuple[Indices, Indices, Floats]]:
        """The wedge, edge and inverse distance of each meeting of a middle ray with an edge."""
        obstacles, edge_count = self.obstacles, edges.shape[1]
        chosen = np.flatnonzero(edges)
        eye = chosen // edge_count
        edge, base = chosen - eye * edge_count, eye * self.per_eye
        tail, head = base + obstacles.tail.take(edge), base + obstacles.head.take(edge)
        run = obstacles.runs.take(edge)
        moment = self.x.take(tail) * run.imag - self.y.take(tail) * run.real
        per_x, per_y = run.imag / moment, run.real / moment
        first, last = self.rank.take(tail), self.rank.take(head)
        if among is not None:
            backwards = ~self.stops.take(chosen)
            first, last = np.where(backwards, last, first), np.where(backwards, first, last)

        # An edge across the bearing where numbering starts covers two ranges of wedges.
        wraps = np.flatnonzero(last < first)
        first, last = np.concatenate([first, base[wraps]]), np.concatenate([last, last[wraps]])
        last[wraps] = base[wraps] + self.per_eye
        edge, per_x, per_y = (np.concatenate([of, of[wraps]]) for of in (edge, per_x, per_y))

        if among is not None:
            before = np.bincount(among + 1, minlength=self.count + 1).cumsum()
            first, last = before.take(first), before.take(last)
        for number, source in members(first, last, self.count if among is None else len(among)):
            wedge = number if among is None else among.take(number)
            nearness = self.ray_x.take(wedge) * per_x.take(source)
            nearness -= self.ray_y.take(wedge) * per_y.take(source)
            yield wedge, edge.take(source), nearness

    def first_stops(self) -> tuple[Indices, Mask]:
        """The nearest edge that ends sight in each wedge, and whether sight may resume after."""
        owner = self.obstacles.owner
        # The edge rides in the low bits of its nearness, so one maximum finds both.
        low_bits = (1 << len(owner).bit_length()) - 1
        best = np.zeros(self.count, dtype=np.int64)
        may_resume = ~self.on_table.repeat(self.per_eye)
        for wedge, edge, nearness in self._crossings(self.stops):
            ranked = nearness.view(np.int64) & ~low_bits | edge
            np.maximum.at(best, wedge, ranked)
            if self.obstacles.woods:
                winner, of = best.take(wedge), owner.take(edge)
                again = (of == owner.take(winner & low_bits)) & (ranked != winner)
                may_resume[wedge[again & (of >= FIRST_WOOD)]] = True
        return best & low_bits, may_resume

    def resumptions(self, among: Indices) -> Iterator[tuple[Indices, Indices, Indices]]:
        """The wedge, near edge and far edge of each stretch that is seen after a break."""
        for wedge, edge, nearness in self._crossings(self.stops | self.ways_in, among):
            order = np.lexsort((-nearness, wedge))
            wedge, edge = wedge[order], edge[order]
            eye, owner = wedge // self.per_eye, self.obstacles.owner[edge]
            # Count what the ray has passed through and left behind. It sees while that is nothing.
            change = np.where(self.stops[eye, edge], 1, -1)
            _, firsts = np.unique(owner * self.count + wedge, return_index=True)
            change[firsts[(change[firsts] < 0) & (owner[firsts] != TABLE)]] = 0
            behind = change.cumsum()
            behind -= (behind - change)[np.searchsorted(wedge, wedge)] - ~self.on_table[eye]
            # A first way into another wood changes nothing, and does not end a stretch.
            wedge, edge, behind = (of[change != 0] for of in (wedge, edge, behind))
            near = np.flatnonzero((behind[:-1] == 0) & (wedge[:-1] == wedge[1:]))
            yield wedge[near], edge[near], edge[near + 1]

    def hits(self, eye: Indices, bearing: Floats, edge: Indices) -> Points:
        """Where rays meet edges."""
        origin, ray = self.eyes.take(eye), np.empty(len(eye), dtype=complex)
        ray.real, ray.imag = _direction(bearing)
        tail = self.obstacles.corners.take(self.obstacles.tail.take(edge))
        run = self.obstacles.runs.take(edge)
        along = cross(ray, origin - tail) / cross(ray, run)
        return tail + run * along.clip(0, 1)

    def star(self, nearest: Indices) -> tuple[Points, Indices]:
        wedge = np.flatnonzero(self.wide & self.on_table.repeat(self.per_eye))
        eye, edge = wedge // self.per_eye, nearest.take(wedge)
        breaks = np.ones(len(wedge) + 1, dtype=bool)
        breaks[1:-1] = (edge[1:] != edge[:-1]) | (eye[1:] != eye[:-1])
        at = np.flatnonzero(breaks)
        first, last = at[:-1], at[1:] - 1
        bearing = np.stack([self.opening[wedge[first]], self.closing[wedge[last]]], axis=1)
        eye = eye[first].repeat(2)
        return self.hits(eye, bearing.ravel(), edge[first].repeat(2)), eye

    def patches(self, among: Indices) -> tuple[Points, Indices]:
        if not among.size:
            return np.empty((0, 4), dtype=complex), among
        wedge, near, far = map(np.concatenate, zip(*self.resumptions(among), strict=True))
        eye, opening, closing = wedge // self.per_eye, self.opening[wedge], self.closing[wedge]
        bearing = np.stack([opening, opening, closing, closing], axis=1)
        edge = np.stack([near, far, far, near], axis=1)
        return self.hits(eye.repeat(4), bearing.ravel(), edge.ravel()).reshape(-1, 4), eye


def sweep(obstacles: Obstacles, eyes: Points) -> Iterator[Views]:
    """What the eyes see of the table, a few eyes at a time. One in the solid sees nothing."""
    eyes = obstacles.off_edges(eyes)
    seeing = np.flatnonzero(~obstacles.in_solid(eyes))
    in_woods = obstacles.in_woods(eyes)
    at_once = max(1, _WEDGES_AT_ONCE // len(obstacles.corners))
    for start in range(0, len(seeing), at_once):
        some = seeing[start : start + at_once]
        wedges = _Wedges(obstacles, eyes[some], in_woods[some])
        nearest, may_resume = wedges.first_stops()
        star, star_eye = wedges.star(nearest)
        patches, patch_eye = wedges.patches(np.flatnonzero(may_resume & wedges.wide))
        yield Views(star, some[star_eye], patches, some[patch_eye])
