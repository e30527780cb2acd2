"""Joins owned sections end to end, into runs that reach the table's edge."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, ends_of, joined_to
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


class _Option(NamedTuple):
    """One way round to lay a section, seen from its entry at 0 and looking along +x."""

    owned: OwnedPiece
    entry: End
    corners: list[complex]
    exits: list[End]


_Laid = list[tuple[_Option, Pose]]


def _options(owned: OwnedPiece) -> Iterator[_Option]:
    piece = owned.as_piece(0)
    for entry, *exits in permutations(ends_of(piece)):
        if exits or owned.shape == "end":
            ahead = -entry.out
            corners = [(complex(x, y) - entry.at) / ahead for x, y in piece.footprint.hull.tolist()]
            exits = [End((at - entry.at) / ahead, out / ahead, width) for at, out, width in exits]
            yield _Option(owned, entry, corners, exits)


class Sections:
    """What is left on the shelf of one kind of road or water."""

    def __init__(self, site: Site, kind: str) -> None:
        self._site = site
        self._kind = kind
        self._has_crossed = False
        owned = site.supply.owned(kind)[:_MOST_KINDS_OF_SECTION]
        self._options = [option for each in owned for option in _options(each)]
        self._lengths = {each.owned: each.owned.sides[0] for each in self._options if each.exits}
        self.length = sum(site.supply.left(each) * run for each, run in self._lengths.items())

    def note_lack(self) -> None:
        """Records why no run was laid. If some reached the edges, only room was lacking."""
        site = self._site
        short = min(site.table.width, site.table.depth) - 2 * _REACH * site.table.scale
        if self._lengths and (short := short - self.length) > 0:
            count = math.ceil(short / max(self._lengths.values()))
            site.supply.lack(Lack(self._kind, count, "cross the table"))
        elif self._has_crossed:
            site.flaws += 1
        elif self._lengths:
            site.flaws += 1  # A slant that fits can take some finding.
            site.supply.lack(Lack(self._kind, 0, "ends"))
        else:
            site.supply.lack(Lack(self._kind, 0, "cross the table"))

    def _on_table(self, option: _Option, pose: Pose) -> bool:
        width, depth = self._site.table.width + 1e-8, self._site.table.depth + 1e-8
        corners = (pose.at + pose.heading * corner for corner in option.corners)
        return all(-1e-8 <= at.real <= width and -1e-8 <= at.imag <= depth for at in corners)

    def _suits(self, option: _Option, pose: Pose, *, is_branch: bool) -> bool:
        """No run hugs an edge, no junction is at one, and an end comes only near the focus."""
        site = self._site
        if not option.exits:
            return is_branch and abs(pose.at - site.focus) < _MARGIN * 2 * site.unit
        at, heading = pose.locate(option.exits[0].at, option.exits[0].out)
        is_junction = len(option.exits) > 1
        margin = _MARGIN * site.unit * (1.8 if is_junction else 1)
        axes = (at.real, site.table.width, heading.real), (at.imag, site.table.depth, heading.imag)
        for here, side, towards in axes:
            if min(here, side - here) < margin and (is_junction or abs(towards) < 0.55):
                return False
        return True

    def _at_edge(self, pose: Pose, width: float) -> bool:
        """Says whether an end's nearer corner is within reach of the edge that it heads for."""
        edge = to_edge(self._site.table, pose)
        slant = pose.heading / edge.heading
        gap = abs(edge.at - pose.at) * slant.real - width / 2 * abs(slant.imag)
        return slant.real >= _MOST_SLANT and gap <= _REACH * self._site.table.scale

    def _choices(self, pose: Pose, laid: _Laid, heading: complex) -> list[_Option]:
        used = Counter(option.owned.name for option, _ in laid)
        width = laid[0][0].entry.width if laid else 0
        return [
            option
            for option in self._options
            if used[option.owned.name] < self._site.supply.left(option.owned)
            if not width or 1 / _WIDTH_STEP < option.entry.width / width < _WIDTH_STEP
            if not option.exits or (pose.heading * option.exits[0].out / heading).real > _MOST_STRAY
        ]

    def _grow(self, pose: Pose, laid: _Laid, *, is_branch: bool = False) -> bool:
        """Adds sections at random, and says whether they came to the edge.

        A branch from a junction may stop at an end section instead.
        """
        heading = pose.heading
        branches: list[Pose] = []
        before = len(laid)
        while len(laid) == before or not self._at_edge(pose, laid[-1][0].entry.width):
            options = self._choices(pose, laid, heading)
            self._site.rng.shuffle(options)
            options.sort(key=lambda option: not option.exits)
            suited = (each for each in options if self._suits(each, pose, is_branch=is_branch))
            option = next((each for each in suited if self._on_table(each, pose)), None)
            if option is None:
                return False
            laid.append((option, pose))
            if not option.exits:
                break
            pose, *more = (pose.locate(end.at, end.out) for end in option.exits)
            branches += more
        return all(self._grow(branch, laid, is_branch=True) for branch in branches)

    def _pieces(self, laid: _Laid) -> list[Piece]:
        take = self._site.supply.piece
        return [joined_to(take(o.owned), o.entry, End(*pose, o.entry.width)) for o, pose in laid]

    def onward(self, start: Pose, *, capped: bool) -> list[Piece]:
        """Tries once for a run from a pose to the edge. With `capped`, an end may begin it."""
        laid: _Laid = []
        caps = [option for option in self._options if capped and not option.exits]
        if caps and self._site.rng.random() < 0.7:
            cap = self._site.rng.choice(caps)
            start = start.ahead(cap.owned.sides[0])
            laid.append((cap, start.turned(180)))
        return self._pieces(laid) if self._grow(start, laid) else []

    def across(self, through: Pose) -> list[Piece]:
        """Tries once for a run from edge to edge, which sets out towards a pose."""
        site = self._site
        rng = site.rng
        # Straights that are too long to cross squarely may fit at some slant.
        slant = 0 if rng.random() < 0.35 else rng.uniform(-1, 1) * math.acos(_MOST_SLANT)
        square = -to_edge(site.table, through.turned(180)).heading
        heading = square * cmath.rect(1, math.radians(int(math.degrees(slant))))
        edge = to_edge(site.table, Pose(through.at, -heading))
        if (tilt := heading / -edge.heading).real < _MOST_SLANT:
            return []
        gap = rng.choice((0, rng.random())) * _REACH * site.table.scale
        inset = (gap + rng.choice(self._options).entry.width / 2 * abs(tilt.imag)) / tilt.real
        start = Pose(edge.at, heading).ahead(inset)
        laid: _Laid = []
        if not self._grow(start, laid):
            return []
        run = sum(option.owned.sides[0] for option, _ in laid)
        if run <= min(site.table.width, site.table.depth) / 2:
            return []
        self._has_crossed = True
        return self._pieces(laid)
