"""Finds where chains of owned sections can lie, and which of those would look best.

Each has a cost. One that meets the edge squarely, and passes where it was asked to, costs little.
"""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from skirmish_gui.analysis.array_geometry import Indices, Points, as_pair
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.kinds import BUILDINGS, CROSSINGS, ROADS
from skirmish_gui.places.courses import Run, Way, as_line, hugs_the_edge
from skirmish_gui.places.section_chains import Chains, is_junction
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE

_REACH = 0.8 * AT_THE_EDGE
_LONGEST = 1.45  # of the table's longer side, which is a little over a square's diagonal
_SLANTS = np.exp(1j * np.radians(np.arange(-45, 46, 1.5)))  # from square to an edge
_MOST_SLANT = np.radians(40)  # but for a run that cuts a corner
_MOST_ROAD_CORNER_SLANT = np.radians(25)
_MOST_WEDGE = 2.1  # units
_SHORTEST_DEAD_END = 6.5  # units
_MARGIN = 2.5  # units between a run and an edge that it does not meet
_LEAST_INLAND = 4.2  # units
_LEAST_CORNER = 4.5  # units along each edge, of a corner that is cut off
_DEAD_END_ROOM = 6.0  # units beyond a dead end, for what it leads to
_SHIFTS = 5  # sideways positions that are tried for each chain
_MOST_TRIED = 80

_SLANT_COST = 2.4  # for each radian at each end
_GAP_COST = 0.4  # for each inch that an end falls short of the edge
_STRAY_COST = 1.5  # for straying as far as is allowed
_BEND_COST = -0.2  # for each of the first two, since a run with none is dull
_BRANCH_COST = 0.3
_OTHER_KIND_COST = 0.8  # for a river that stands in for a stream
_UNCROSSED_COST = 2.5  # for water that cuts the table in two, with nothing to span it
_OTHER_AXIS_COST = 0.8
_CORNER_COST = 0.6
_DEAD_END_COST = 2.6
_LUCK = 0.9  # the most that chance adds


class Spots(NamedTuple):
    """Some chains, each with its cost and the pose from which it sets out."""

    cost: Floats
    chain: Indices
    at: Points
    heading: Points
    is_dead_end: bool = False

    def dearer(self, by: float) -> "Spots":
        return self._replace(cost=self.cost + by)


class _Edge(NamedTuple):
    """Seen from its `corner`, an edge runs along +y and the table lies along +x."""

    corner: Pose
    depth: float
    length: float

    def seen(self, at: complex) -> complex:
        return (at - self.corner.at) / self.corner.heading

    def spots(self, cost: Floats, chain: Indices, at: Points, heading: Points) -> Spots:
        origin, inward = self.corner
        return Spots(cost, chain, origin + inward * at, inward * heading)


class OwnedRuns:
    """The runs that what is left on the shelf gives, of one kind of road or water."""

    def __init__(self, site: Site, way: Way, *, may_branch: bool = True) -> None:
        self._site, self._way = site, way
        supply, table = site.supply, site.table
        stock = {
            owned: supply.left(owned)
            for owned in supply.owned(*way.alike)
            if may_branch or not is_junction(owned)
        }
        longest = _LONGEST * max(table.width, table.depth)
        self._chains = chains = Chains(stock, longest, site.noise)
        # A road may stop short of the edge only if it has something to lead to.
        has_an_end = any(each.shape == "end" for each in stock)
        sizes = (each.sides[0] + 2 * site.layout.base for each in supply.owned(*BUILDINGS))
        least = 0 if has_an_end else min(sizes, default=2 * max(table.width, table.depth))
        self._dead_end_room = max(_DEAD_END_ROOM * site.unit, least)
        self._reach = _REACH * table.scale
        self._margin = _MARGIN * site.unit + chains.width / 2
        self._cost = (
            _BEND_COST * np.minimum(chains.bends, 2)
            + _BRANCH_COST * chains.branches
            + _OTHER_KIND_COST * (chains.kind != way.kind)
        )
        width, depth = table.width, table.depth
        self._edges = [
            _Edge(Pose(0, 1), width, depth),
            _Edge(Pose(width, 1j), depth, width),
            _Edge(Pose(complex(width, depth), -1), width, depth),
            _Edge(Pose(depth * 1j, -1j), depth, width),
        ]

    def _edge_behind(self, heading: complex) -> _Edge:
        return max(self._edges, key=lambda edge: (heading / edge.corner.heading).real)

    def _shifted(self, chain: Indices, stray: float) -> tuple[Indices, Floats, Floats]:
        """Repeats each chain. Gives each one's place in `chain`, its shift and what that costs."""
        which = np.arange(len(chain)).repeat(_SHIFTS)
        share = self._site.noise.uniform(-1, 1, len(which)) ** 3
        return which, share * stray * self._site.unit, _STRAY_COST * abs(share)

    def edge_to_edge(self, through: Pose, stray: float) -> Spots:
        """A chain that is too long to cross squarely may fit at a slant."""
        chains, edge = self._chains, self._edge_behind(through.heading)
        (chain,) = np.nonzero(abs(chains.end) >= edge.depth - 2 * self._reach - chains.width)
        half = chains.width[chain, None] / 2
        end, heading = chains.end[chain, None] * _SLANTS, chains.heading[chain, None] * _SLANTS
        inset = half * abs(_SLANTS.imag)
        gap = edge.depth - end.real - inset - half * abs(heading.imag)
        slants = abs(np.angle(_SLANTS)), abs(np.angle(heading))
        fits = (gap > -1e-9) & (gap <= 2 * self._reach) & (np.maximum(*slants) <= _MOST_SLANT)
        fits &= abs(end.imag) < edge.length - 2 * self._margin[chain, None]
        # The luck decides between a slant and its mirror image.
        luck = self._site.noise.uniform(0, 1e-3, fits.shape)
        costs = np.where(fits, _SLANT_COST * sum(slants) + _GAP_COST * gap + luck, np.inf)
        (row,) = np.nonzero(fits.any(axis=1))
        which, shift, shift_cost = self._shifted(row, stray)
        best = row[which], costs.argmin(axis=1)[row[which]]
        chain, drift = chain[best[0]], end[best].imag
        target, margin = edge.seen(through.at), self._margin[chain]
        middle = chains.middle[chain] * _SLANTS[best[1]]
        wanted = (
            target.imag - middle.imag - drift * (target.real - middle.real) / edge.depth + shift
        )
        aside = wanted.clip(margin - drift.clip(max=0), edge.length - margin - drift.clip(0))
        cost = costs[best] + shift_cost
        if self._way.kind not in ROADS:
            spans = (each.footprint.length for each in self._site.supply.owned(*CROSSINGS))
            cost += _UNCROSSED_COST * (chains.width[chain] > max(spans, default=0))
        at = inset[best] + gap[best] / 2 + 1j * aside
        return edge.spots(cost, chain, at, _SLANTS[best[1]])

    def round_a_corner(self, near: complex, stray: float) -> Iterator[Spots]:
        chains, unit = self._chains, self._site.unit
        for side in (-1, 1):
            # Both ends slant alike.
            turn = np.angle(chains.heading)
            slant = (side * np.pi / 2 - turn) / 2
            start = np.exp(1j * slant)
            end, half = chains.end * start, chains.width / 2
            inset = half * abs(start.imag) + 1e-6
            ahead, aside = end.real + inset, side * end.imag + inset
            # A square end at a slant leaves a wedge of table bare, which shows with a wide one.
            most = _MOST_ROAD_CORNER_SLANT if self._way.kind in ROADS else np.pi / 4 + 1e-6
            is_corner = (abs(slant) < most) & (2 * inset < _MOST_WEDGE * unit)
            is_corner &= np.minimum(ahead, aside) > _LEAST_CORNER * unit
            for edge in self._edges:
                fits = (ahead < edge.depth - self._margin) & (aside < edge.length - self._margin)
                # Its middle keeps well off both edges, or it would run along one of them.
                middle = chains.middle * start
                fits &= np.minimum(middle.real, aside - side * middle.imag) > _LEAST_INLAND * unit
                (chain,) = np.nonzero(is_corner & fits)
                at = inset + 1j * (edge.length - aside if side > 0 else aside)
                apart = abs(at + end / 2 - edge.seen(near)) / (stray * unit)
                cost = _CORNER_COST + _SLANT_COST * abs(slant) + _STRAY_COST * apart
                yield edge.spots(cost[chain], chain, at[chain], start[chain])

    def _dead_ends(self, spots: Spots) -> Spots:
        """Keeps those that stop on open ground. The nearer that is to the focus, the better."""
        site, chains = self._site, self._chains
        end = spots.at + spots.heading * chains.end[spots.chain]
        onward = spots.heading * chains.heading[spots.chain] * self._dead_end_room
        far, table = end + onward, site.table
        fits = (far.real > 0) & (far.real < table.width) & (far.imag > 0) & (far.imag < table.depth)
        fits &= site.room.at(end + onward / 2) > 1.5
        fits &= chains.length[spots.chain] > _SHORTEST_DEAD_END * site.unit
        fits &= ~chains.ends_in_junction[spots.chain]
        apart = abs(end - site.focus) / min(table.width, table.depth)
        cost = spots.cost + _DEAD_END_COST + 2 * apart
        return Spots(cost[fits], spots.chain[fits], spots.at[fits], spots.heading[fits], True)

    def inward(self, through: Pose, stray: float) -> Spots:
        """These set out squarely from an edge, and stop before they reach another."""
        edge = self._edge_behind(through.heading)
        chain, shift, cost = self._shifted(np.arange(len(self._cost)), stray)
        margin = self._margin[chain]
        aside = edge.seen(through.at).imag - self._chains.end[chain].imag + shift
        at = 1e-6 + 1j * aside.clip(margin, edge.length - margin)
        return self._dead_ends(edge.spots(cost, chain, at, np.ones_like(at)))

    def across(self, through: Pose, stray: float) -> list[Spots]:
        """Lists every sort of run that begins at an edge."""
        if self._site.chance(0.5):
            through = through.turned(180)
        found = [
            self.edge_to_edge(through, stray),
            self.edge_to_edge(through.turned(90), stray).dearer(_OTHER_AXIS_COST),
            *self.round_a_corner(through.at, stray),
        ]
        if self._way.kind in ROADS:
            found += [self.inward(through.turned(turn), stray) for turn in (0, 180)]
        return found

    def onward(self, start: Pose, *, back: float, slack: float) -> list[Spots]:
        """These begin from so many inches `back` of a pose to `slack` ahead, whichever fits."""
        chains = self._chains
        slides = np.unique(np.append(np.linspace(-back, slack, 8), 0))
        begins = start.at + start.heading * slides
        ends = begins + start.heading * chains.end[:, None]
        found = []
        for edge in self._edges:
            out = (start.heading * chains.heading / -edge.corner.heading)[:, None]
            gap = ((ends - edge.corner.at) / edge.corner.heading).real
            gap = gap - chains.width[:, None] / 2 * abs(out.imag)
            slant = abs(np.angle(out))
            chain, slide = np.nonzero((gap >= 0) & (gap <= self._reach) & (slant <= _MOST_SLANT))
            cost = _SLANT_COST * slant[chain, 0]
            cost += _GAP_COST * (gap[chain, slide] + slides[slide].clip(0))
            found.append(Spots(cost, chain, begins[slide], np.full(len(chain), start.heading)))
        if self._way.kind in ROADS:
            chain = np.arange(len(self._cost))
            at, heading = (np.full(len(chain), each, dtype=complex) for each in start)
            found.append(self._dead_ends(Spots(np.zeros(len(chain)), chain, at, heading)))
        return found

    def _cheapest_first(self, found: list[Spots]) -> Iterator[tuple[int, Pose, bool]]:
        *columns, dead_ends = zip(*found, strict=True)
        cost, chain, at, heading = map(np.concatenate, columns)
        is_dead_end = np.repeat(dead_ends, [len(each.cost) for each in found])
        # A chain has one luck wherever it lies, or those with many spots would always win.
        luck = self._site.noise.uniform(0, _LUCK, len(self._cost))
        for index in (cost + (self._cost + luck)[chain]).argsort()[:_MOST_TRIED].tolist():
            pose = Pose(complex(at[index]), complex(heading[index]))
            yield int(chain[index]), pose, bool(is_dead_end[index])

    def pieces_for(self, found: list[Spots]) -> Counter[str]:
        """Counts the sections that the best of some runs takes, whatever may be in its way."""
        best = islice(self._cheapest_first(found), 1)
        return Counter(j.owned.name for chain, *_ in best for j in self._chains.joints(chain))

    def runs(self, found: list[Spots], ignoring: Container[str] = ()) -> Iterator[Run]:
        """Yields the best first, without those whose very middle is blocked."""
        site = self._site
        for chain, start, is_dead_end in self._cheapest_first(found):
            laid = list(self._chains.laid_from(chain, start))
            exits = [[pose.locate(*each) for each in joint.exits] for joint, pose in laid]
            course = as_line([start.at, *(each[0].at for each in exits)])
            if hugs_the_edge(site, course, self._chains.width[chain]):
                continue
            branches = [arm for each in exits for arm in each[1:]]
            beyond = (arm.ahead(_DEAD_END_ROOM * site.unit).at for arm in branches)
            if not all(site.table.holds(as_pair(at)) for at in beyond):
                continue
            if site.is_clear(self._way.kind, course, ignoring):
                pieces = [joint.laid(site.supply.piece(joint.owned), pose) for joint, pose in laid]
                yield Run(pieces, exits[-1][:1] if is_dead_end else [], branches)
