"""Joins owned sections end to end, into runs that reach the table's edge."""

import cmath
import math
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from skirmish_gui.model.collection import OwnedPiece
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.sections import End, ends_of, joined_to
from skirmish_gui.places.courses import to_edge
from skirmish_gui.places.site import Pose, Site
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE

_MOST_SLANT = math.cos(math.radians(40))  # at which a run may meet the edge
_MOST_STRAY = math.cos(math.radians(95))  # from the way that it set out
_REACH = 0.8 * AT_THE_EDGE
_MARGIN = 4.0  # units
_WIDTH_STEP = 1.35  # sections that differ by more are of different sets
_MOST_KINDS_OF_SECTION = 24


class _Way(NamedTuple):
    """One way round to lay a section, seen from its entry at 0 and looking along +x."""

    owned: OwnedPiece
    entry: End
    corners: list[complex]
    exits: list[End]


_Laid = list[tuple[_Way, Pose]]


def _ways(owned: OwnedPiece) -> list[_Way]:
    piece = owned.as_piece(0)
    return [
        _Way(
            owned,
            entry,
            [(complex(x, y) - entry.at) / -entry.out for x, y in piece.footprint.hull.tolist()],
            [
                End((at - entry.at) / -entry.out, out / -entry.out, width)
                for at, out, width in exits
            ],
        )
        for entry, *exits in permutations(ends_of(piece))
        if exits or owned.shape == "end"
    ]


class Sections:
    """What is left on the shelf of one kind of road or water."""

    def __init__(self, site: Site, kind: str) -> None:
        self._site, self._kind, self._has_crossed = site, kind, False
        owned = site.supply.owned(kind)
        self._ways = [way for each in owned[:_MOST_KINDS_OF_SECTION] for way in _ways(each)]
        self._lengths = {way.owned: way.owned.sides[0] for way in self._ways if way.exits}
        self.length = sum(site.supply.left(each) * run for each, run in self._lengths.items())

    def note_lack(self) -> None:
        """Why no run was laid. If some reached the edges, only room was lacking."""
        site = self._site
        short = min(site.table.width, site.table.depth) - 2 * _REACH * site.table.scale
        if self._lengths and (short := short - self.length) > 0:
            count = math.ceil(short / max(self._lengths.values()))
            site.supply.lack(Lack(self._kind, count, "cross the table"))
        elif self._has_crossed:
            site.flaws += 1
        else:
            site.flaws += bool(self._lengths)  # a slant that fits can take some finding
            site.supply.lack(Lack(self._kind, 0, "ends" if self._lengths else "cross the table"))

    def _on_table(self, way: _Way, pose: Pose) -> bool:
        width, depth = self._site.table.width + 1e-8, self._site.table.depth + 1e-8
        corners = (pose.at + pose.heading * corner for corner in way.corners)
        return all(-1e-8 <= at.real <= width and -1e-8 <= at.imag <= depth for at in corners)

    def _suits(self, way: _Way, pose: Pose, *, is_branch: bool) -> bool:
        """No run hugs an edge, no junction is at one, and an end comes only near the focus."""
        site = self._site
        if not way.exits:
            return is_branch and abs(pose.at - site.focus) < _MARGIN * 2 * site.unit
        at, heading = pose.at + pose.heading * way.exits[0].at, pose.heading * way.exits[0].out
        margin = _MARGIN * site.unit * (1.8 if way.exits[1:] else 1)
        return not any(
            min(here, side - here) < margin and (way.exits[1:] or abs(towards) < 0.55)
            for here, side, towards in (
                (at.real, site.table.width, heading.real),
                (at.imag, site.table.depth, heading.imag),
            )
        )

    def _at_edge(self, pose: Pose, width: float) -> bool:
        """Whether an end's nearer corner is within reach of the edge that it heads for."""
        edge = to_edge(self._site.table, pose)
        slant = pose.heading / edge.heading
        gap = abs(edge.at - pose.at) * slant.real - width / 2 * abs(slant.imag)
        return slant.real >= _MOST_SLANT and gap <= _REACH * self._site.table.scale

    def _choices(self, pose: Pose, laid: _Laid, heading: complex) -> list[_Way]:
        used, supply = Counter(way.owned.name for way, _ in laid), self._site.supply
        width = laid[0][0].entry.width if laid else 0
        return [
            way
            for way in self._ways
            if used[way.owned.name] < supply.left(way.owned)
            if not width or 1 / _WIDTH_STEP < way.entry.width / width < _WIDTH_STEP
            if not way.exits or (pose.heading * way.exits[0].out / heading).real > _MOST_STRAY
        ]

    def _grow(self, pose: Pose, laid: _Laid, *, is_branch: bool = False) -> bool:
        """Adds sections at random, and says whether they came to the edge.

        A branch from a junction may stop at an end section instead.
        """
        heading, branches, before = pose.heading, list[Pose](), len(laid)
        while len(laid) == before or not self._at_edge(pose, laid[-1][0].entry.width):
            ways = self._choices(pose, laid, heading)
            self._site.rng.shuffle(ways)
            ways.sort(key=lambda way: not way.exits)
            fitting = (
                way
                for way in ways
                if self._suits(way, pose, is_branch=is_branch) and self._on_table(way, pose)
            )
            if (way := next(fitting, None)) is None:
                return False
            laid.append((way, pose))
            if not way.exits:
                break
            pose, *more = (
                Pose(pose.at + pose.heading * end.at, pose.heading * end.out) for end in way.exits
            )
            branches += more
        return all(self._grow(branch, laid, is_branch=True) for branch in branches)

    def _pieces(self, laid: _Laid) -> list[Piece]:
        return [
            joined_to(self._site.supply.piece(way.owned), way.entry, End(*pose, way.entry.width))
            for way, pose in laid
        ]

    def onward(self, start: Pose, *, capped: bool) -> list[Piece]:
        """One try at a run from a pose to the edge. With `capped`, an end section may begin it."""
        laid: _Laid = []
        caps = [way for way in self._ways if capped and not way.exits]
        if caps and self._site.rng.random() < 0.7:
            cap = self._site.rng.choice(caps)
            start = start.ahead(cap.owned.sides[0])
            laid.append((cap, start.turned(180)))
        return self._pieces(laid) if self._grow(start, laid) else []

    def across(self, through: Pose) -> list[Piece]:
        """One try at a run from edge to edge, which sets out towards a pose."""
        site, rng = self._site, self._site.rng
        # Straights that are too long to cross squarely may fit at some slant.
        slant = 0 if rng.random() < 0.35 else rng.uniform(-1, 1) * math.acos(_MOST_SLANT)
        square = -to_edge(site.table, through.turned(180)).heading
        heading = square * cmath.rect(1, math.radians(int(math.degrees(slant))))
        edge = to_edge(site.table, Pose(through.at, -heading))
        if (tilt := heading / -edge.heading).real < _MOST_SLANT:
            return []
        gap = rng.choice((0, rng.random())) * _REACH * site.table.scale
        inset = (gap + rng.choice(self._ways).entry.width / 2 * abs(tilt.imag)) / tilt.real
        start = Pose(edge.at, heading).ahead(inset)
        laid: _Laid = []
        if not self._grow(start, laid):
            return []
        run = sum(way.owned.sides[0] for way, _ in laid)
        if run <= min(site.table.width, site.table.depth) / 2:
            return []
        self._has_crossed = True
        return self._pieces(laid)
