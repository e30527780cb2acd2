"""An angular sweep finds exactly what each of many eyes sees. Every sight figure uses it.

The circle around an eye is cut at the bearing of every corner. Within one such wedge no edges
cross, so the ray down its middle stands for all of it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skirmish_gui.analysis.array_geometry import BATCH, Indices, Mask, Points, batches, expand, pick
from skirmish_gui.analysis.sight.obstacles import FIRST_WOOD, SOLID, TABLE, Obstacles

_WEDGE_WEIGHT = 14  # so that a batch of wedges stays in the processor's cache
# A bearing grows with the angle, from -2 to 2, and needs no trigonometry.
_HALF_TURN, _FULL_TURN = 2.0, 4.0
_THIN = 1e-10  # a narrower wedge is only rounding
_TINY = np.finfo(float).tiny
_EDGE_BITS = (1 << 32) - 1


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
        """Returns the start, end and eye of segments that wind once round what each eye sees."""
        starts = np.concatenate([self.star, self.patches.ravel()])
        ends = np.concatenate([self.star[1:], self.star[:1], self.patches[:, [1, 2, 3, 0]].ravel()])
        firsts = np.flatnonzero(_run_starts(self.star_eye))
        ends[firsts[1:] - 1] = self.star[firsts[:-1]]
        return starts, ends, np.concatenate([self.star_eye, self.patch_eye.repeat(4)])


def _run_starts(values: Indices) -> Mask:
    """Marks where each run of equal values starts, and the place after the last."""
    marks = np.ones(len(values) + 1, dtype=bool)
    np.not_equal(values[1:], values[:-1], out=marks[1:-1])
    return marks


def _probe(bearing: NDArray[np.floating]) -> Points:
    """Conjugates a bearing's direction d, so that `(probe * v).imag` is `cross(d, v)`."""
    probe = np.empty(bearing.shape, dtype=np.result_type(bearing, np.complex64))
    probe.real = x = 1 - np.abs(bearing)
    probe.imag = np.copysign(1 - np.abs(x), -bearing)
    return probe


class _Wedges:
    """The wedges of a few eyes, numbered by bearing, eye after eye."""

    def __init__(
        self, obstacles: Obstacles, eyes: Points, in_woods: Mask, buffers: Indices
    ) -> None:
        self.obstacles = obstacles
        self.eyes = eyes
        self.buffers = buffers
        self.on_table = obstacles.on_table(eyes)
        self.per_eye = len(obstacles.corners)
        self.count = len(eyes) * self.per_eye
        # Copied, since numpy is much quicker on contiguous rows.
        x = obstacles.corners.real.copy() - eyes.real[:, None]
        y = obstacles.corners.imag.copy() - eyes.imag[:, None]
        # Positive where an edge runs the way that angles grow.
        self.moment = x * obstacles.runs.imag.copy() - y * obstacles.runs.real.copy()
        bearing = np.copysign(1 - x / (np.abs(x) + np.abs(y) + _TINY), y)
        order = bearing.argsort(axis=1)
        order += np.arange(0, self.count, self.per_eye)[:, None]
        self.rank = np.empty(self.count, dtype=np.intp)
        self.rank[order.ravel()] = np.arange(self.count)

        self.opening = pick(bearing, order.ravel())
        self.closing = np.append(self.opening[1:], 0)
        last = slice(self.per_eye - 1, None, self.per_eye)  # it spans the bearing of 2 or -2
        self.closing[last] = self.opening[:: self.per_eye]
        width = self.closing - self.opening
        width[last] += _FULL_TURN
        middle = (self.opening + self.closing) * 0.5
        middle[last] -= np.copysign(_HALF_TURN, middle[last])
        self.wide: Mask = width > _THIN
        self.probes = _probe(middle.astype(np.float32))

        swept = np.abs(bearing.take(obstacles.head, axis=1, mode="wrap") - bearing)
        self.matters: Mask = (swept > _THIN) & (swept < _FULL_TURN - _THIN)
        if obstacles.woods:
            self.matters &= ~in_woods.take(obstacles.owner, axis=1)
        self.stops: Mask = self.matters & (self.moment > 0)

    def _crossings(
        self, edges: Mask, among: Indices | None = None
    ) -> Iterator[tuple[Indices, Indices]]:
        """Yields the wedge and the mark wherever a middle ray meets one of these edges.

        A mark has the edge in its low half and the inverse distance in its high half, so marks
        compare as their nearness does. The next batch of marks overwrites the last.
        """
        tail = np.flatnonzero(edges)
        base = tail // self.per_eye * self.per_eye
        edge = tail - base
        first, last = pick(self.rank, tail), pick(self.rank, base + pick(self.obstacles.head, edge))
        moment = pick(self.moment, tail)
        normal = pick(self.obstacles.runs.astype(np.complex64), edge) * (1 / moment).astype("f4")
        if among is not None:
            first, last = np.where(moment < 0, last, first), np.where(moment < 0, first, last)

        # An edge across the bearing where numbering starts covers two ranges of wedges.
        wraps = np.flatnonzero(last < first)
        first, last = np.concatenate([first, base[wraps]]), np.concatenate([last, last[wraps]])
        last[wraps] = base[wraps] + self.per_eye
        edge, normal = np.concatenate([edge, edge[wraps]]), np.concatenate([normal, normal[wraps]])

        if among is not None:
            before = np.bincount(among + 1, minlength=self.count + 1).cumsum()
            first, last = pick(before, first), pick(before, last)
        for number, source in expand(first, last, self.count if among is None else len(among)):
            marks, probes, edge_bits, chosen = self.buffers[:, : len(source)]
            wedge = number if among is None else pick(among, number, out=chosen)
            product = pick(normal, source, out=marks.view(np.complex64))
            product *= pick(self.probes, wedge, out=probes.view(np.complex64))
            marks &= ~_EDGE_BITS
            marks |= pick(edge, source, out=edge_bits)
            yield wedge, marks

    def _table_marks(self) -> Indices:
        """Marks the table's edge behind each wedge as farther than anything."""
        edges = np.flatnonzero(self.obstacles.owner == TABLE)
        ranks = self.rank.reshape(-1, self.per_eye)[:, edges]
        # The edge that starts last also covers an eye's first wedges.
        in_order = edges[ranks.argsort(axis=1)[:, [3, 0, 1, 2, 3]]]
        ranks.sort(axis=1)
        firsts = np.arange(0, self.count, self.per_eye)[:, None]
        bounds = np.hstack([firsts, ranks, firsts + self.per_eye])
        return np.repeat(in_order | np.iinfo(np.int64).min, np.diff(bounds).ravel())

    def first_stops(self) -> tuple[Indices, Mask]:
        """Finds the nearest edge that ends sight in each wedge, and whether sight may resume."""
        owner = self.obstacles.owner
        best = self._table_marks()
        may_resume = ~self.on_table.repeat(self.per_eye)
        rivals = self.stops if self.obstacles.overhang else self.stops & (owner != TABLE)
        for wedge, marks in self._crossings(rivals):
            np.maximum.at(best, wedge, marks)
            if self.obstacles.woods:
                winner = pick(best, wedge)
                met = pick(owner, marks & _EDGE_BITS)
                again = (met == pick(owner, winner & _EDGE_BITS)) & (marks != winner)
                may_resume[wedge[again & (met >= FIRST_WOOD)]] = True
        return best & _EDGE_BITS, may_resume

    def resumptions(self, among: Indices) -> Iterator[tuple[Indices, Indices, Indices]]:
        """Yields the wedge, near edge and far edge of each stretch that is seen after a break."""
        ways_in = self.matters & (self.moment < 0) & (self.obstacles.owner != SOLID)
        for wedge, marks in self._crossings(self.stops | ways_in, among):
            # By wedge, and within it from near to far.
            order = (wedge << 32 | ~marks >> 32 & _EDGE_BITS).argsort()
            wedge, edge = wedge[order], marks[order] & _EDGE_BITS
            eye, owner = wedge // self.per_eye, self.obstacles.owner[edge]
            # Count what the ray has passed through and left behind. It sees while that is nothing.
            change = np.where(self.stops[eye, edge], 1, -1)
            _, firsts = np.unique(owner * self.count + wedge, return_index=True)
            change[firsts[(change[firsts] < 0) & (owner[firsts] != TABLE)]] = 0
            behind = change.cumsum()
            behind -= (behind - change)[np.searchsorted(wedge, wedge)] - ~self.on_table[eye]
            # A first way into another wood changes nothing, and does not end a stretch.
            wedge, edge, behind = (each[change != 0] for each in (wedge, edge, behind))
            near = np.flatnonzero((behind[:-1] == 0) & (wedge[:-1] == wedge[1:]))
            yield wedge[near], edge[near], edge[near + 1]

    def _hits(self, eye: Indices, edge: Indices, first: Indices, last: Indices) -> Points:
        """Finds where edges meet the opening ray of one wedge and the closing ray of another."""
        moment = pick(self.moment, eye * self.per_eye + edge)
        probes = _probe(np.array([pick(self.opening, first), pick(self.closing, last)]))
        distances = moment / (probes * pick(self.obstacles.runs, edge)).imag
        return np.asarray(pick(self.eyes, eye) + probes.conj() * distances).T

    def star(self, nearest: Indices) -> tuple[Points, Indices]:
        wedge = np.flatnonzero(self.wide & self.on_table.repeat(self.per_eye))
        eye, edge = wedge // self.per_eye, pick(nearest, wedge)
        at = np.flatnonzero(_run_starts(edge) | _run_starts(eye))
        first, last = at[:-1], at[1:] - 1
        eye = pick(eye, first)
        corners = self._hits(eye, pick(edge, first), pick(wedge, first), pick(wedge, last))
        return corners.ravel(), eye.repeat(2)

    def patches(self, among: Indices) -> tuple[Points, Indices]:
        if not among.size:
            return np.empty((0, 4), dtype=complex), among
        wedge, *edges = map(np.concatenate, zip(*self.resumptions(among), strict=True))
        eye = wedge // self.per_eye
        near, far = (self._hits(eye, edge, wedge, wedge) for edge in edges)
        return np.hstack([far, near[:, ::-1]]), eye


def sweep(obstacles: Obstacles, eyes: Points) -> Iterator[Views]:
    """Yields what the eyes see, a few eyes at a time. One in the solid sees nothing."""
    eyes = obstacles.off_edges(eyes)
    seeing = np.flatnonzero(~obstacles.in_solid(eyes))
    in_woods = obstacles.in_woods(eyes)
    # All batches reuse this block. With only small arrays, glibc gives the memory back after each
    # batch, and fetching it again doubles the time.
    buffers = np.empty((4, BATCH), dtype=np.intp)
    for batch in batches(len(seeing), _WEDGE_WEIGHT * len(obstacles.corners)):
        looking = seeing[batch]
        wedges = _Wedges(obstacles, eyes[looking], in_woods[looking], buffers)
        nearest, may_resume = wedges.first_stops()
        star, star_eye = wedges.star(nearest)
        patches, patch_eye = wedges.patches(np.flatnonzero(may_resume & wedges.wide))
        yield Views(star, looking[star_eye], patches, looking[patch_eye])
