"""The ways in which owned sections can be joined end to end, wherever they may then lie."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skirmish_gui.analysis.array_geometry import Indices, Mask, Points
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, course_of, ends_of, joined_to
from skirmish_gui.places.site import Pose

_STRAIGHT = 1e-3  # radians; a section that turns less is no bend
_WIDTH_STEP = 1.35  # sections that differ by more are of different sets
_MOST_STRAY = np.cos(np.radians(95))  # from the way that a chain set out
_MOST_ENTRIES = 24
_MOST_SECTIONS = 60
_BEAM = 90  # chains that are kept of each number of sections


class Joint(NamedTuple):
    """One way round to lay a section. Its exits are seen from its entry, looking along +x."""

    owned: OwnedPiece
    entry: End
    exits: tuple[Pose, ...]  # The first goes on, and any others are a junction's spare arms.
    length: float  # along its middle
    halfway: complex

    @property
    def turn(self) -> float:
        """Gives the degrees by which it turns to the right."""
        return float(np.angle(self.exits[0].heading, deg=True))

    def laid(self, piece: Piece, pose: Pose) -> Piece:
        return joined_to(piece, self.entry, End(*pose, self.entry.width))


def is_junction(owned: OwnedPiece) -> bool:
    return len(owned.as_piece(0).open_ends) > 2


@lru_cache(maxsize=256)
def joints_of(owned: OwnedPiece) -> tuple[Joint, ...]:
    """Lists the ways round that differ. A run goes straight through a junction."""
    piece = owned.as_piece(0)
    ends, course = ends_of(piece), course_of(piece)
    length = course.length if course else owned.sides[0]
    middle = course.interpolate(length / 2) if course else piece.polygon.centroid
    found = {}
    for entry in ends[:2]:
        others = [end for end in ends if end is not entry]
        exits = tuple(
            Pose((end.at - entry.at) / -entry.out, end.out / -entry.out) for end in others
        )
        shape = frozenset(complex(np.round(each.at, 3)) for each in exits)
        halfway = (complex(*middle.coords[0]) - entry.at) / -entry.out
        found[shape] = Joint(owned, entry, exits, length, halfway)
    return tuple(found.values())


class Guide:
    """A course to follow. A chain is judged by the mean square of its distance from that.

    The best way to turn a chain about its start follows from three sums, which grow with it.
    """

    TERMS = 3

    def __init__(self, points: Points, heading: complex | None = None) -> None:
        """`heading` is given if the chain must set out in one direction."""
        self._points = points - points[0]
        self._marks = np.append(0, abs(np.diff(points)).cumsum())
        self._heading = heading
        self.length = float(self._marks[-1])
        steps = np.diff(points)
        turns = abs(np.angle(steps[1:] * steps[:-1].conj()))
        self._turned = np.append(0, turns.cumsum())

    def turning_within(self, lengths: Floats) -> Floats:
        """Gives the radians that it turns, to either side, within some lengths of its start."""
        return np.asarray(self._turned[self._marks[1:-1].searchsorted(lengths)])

    def point_at(self, lengths: Floats) -> Points:
        """Gives the points that lie some lengths along it, as seen from its start."""
        return np.asarray(np.interp(lengths, self._marks, self._points))

    def terms(self, marks: Points, before: Floats, lengths: Floats) -> Points:
        """`marks` has the middle and the end of each new section."""
        along = before[:, None] + lengths[:, None] * (0.5, 1)
        goals = self.point_at(along)
        squares = (abs(goals) ** 2 + abs(marks) ** 2).mean(axis=1)
        products = (goals * marks.conj()).mean(axis=1)
        terms = np.column_stack([np.ones(len(marks)), squares, products]) * lengths[:, None]
        return terms.astype(complex)

    def headings(self, fit: Points) -> Points:
        return np.sign(fit[:, 2]) if self._heading is None else np.full(len(fit), self._heading)

    def strays(self, fit: Points) -> Floats:
        lengths, squares, products = fit.T
        return np.asarray((squares - 2 * products / self.headings(fit)).real.clip(0) / lengths.real)


class _Sections:
    """The figures of some joints, as arrays with a row for each."""

    def __init__(self, entries: list[OwnedPiece]) -> None:
        self.joints = joints = [j for owned in entries for j in joints_of(owned) if j.exits]
        exits = np.array([each.exits[0] for each in joints], dtype=complex).reshape(-1, 2)
        self.step, self.turn = exits.T
        self.entry = np.array([entries.index(each.owned) for each in joints], dtype=int)
        self.kind = np.array([each.owned.kind for each in joints], dtype=str)
        self.width = np.array([each.entry.width for each in joints])
        self.length = np.array([each.length for each in joints])
        self.marks = np.array([(each.halfway, each.exits[0].at) for each in joints]).reshape(-1, 2)
        self.is_bend = abs(self.turn - 1) > _STRAIGHT
        self.spare_arms = np.array([len(each.exits) - 1 for each in joints], dtype=int)


class _Level(NamedTuple):
    """Chains with the same number of sections, as arrays with a row for each."""

    parent: Indices  # the row, one level down, of the chain that this one extends
    first: Indices  # its first joint
    last: Indices
    left: Indices  # how many of each entry it leaves in the box
    end: Points
    heading: Points
    length: Floats
    moment: Points  # of its course, about the start
    turning: Floats  # in radians
    bends: Indices
    branches: Indices
    fit: Points  # a guide's sums

    @classmethod
    def bare(cls, stock: list[int]) -> "_Level":
        """Gives the one chain that has no sections."""
        none, zero, origin = np.full(1, -1), np.zeros(1), np.zeros(1, complex)
        return cls(
            parent=none,
            first=none,
            last=none,
            left=np.array([stock], dtype=int),
            end=origin,
            heading=np.ones(1, complex),
            length=zero,
            moment=origin,
            turning=zero,
            bends=np.zeros(1, int),
            branches=np.zeros(1, int),
            fit=np.zeros((1, Guide.TERMS), complex),
        )

    def may_add(self, sections: _Sections, longest: float) -> Mask:
        """Tells for each chain and joint if there is one left, of the same set and not too long."""
        fits = self.left[:, sections.entry] > 0
        if (self.first >= 0).all():
            ratios = sections.width / sections.width[self.first, None]
            fits &= (ratios < _WIDTH_STEP) & (ratios > 1 / _WIDTH_STEP)
        return np.asarray(fits & (self.length[:, None] + sections.length <= longest))

    def extended(
        self, sections: _Sections, chain: Indices, joint: Indices, fit: Points
    ) -> "_Level":
        """Adds one joint to each of some chains."""
        step = self.heading[chain] * sections.step[joint]
        left = self.left[chain]
        left[np.arange(len(chain)), sections.entry[joint]] -= 1
        return _Level(
            parent=chain,
            first=np.where(self.first[chain] < 0, joint, self.first[chain]),
            last=joint,
            left=left,
            end=self.end[chain] + step,
            heading=self.heading[chain] * sections.turn[joint],
            length=self.length[chain] + sections.length[joint],
            moment=self.moment[chain] + (self.end[chain] + step / 2) * sections.length[joint],
            turning=self.turning[chain] + abs(np.angle(sections.turn[joint])),
            bends=self.bends[chain] + sections.is_bend[joint],
            branches=self.branches[chain] + sections.spare_arms[joint],
            fit=fit,
        )


def _nearest_to(guide: Guide, level: _Level, sections: _Sections, longest: float) -> _Level:
    """Gives the next level's chains that follow a guide best."""
    chain, joint = level.may_add(sections, longest).nonzero()
    marks = level.end[chain, None] + level.heading[chain, None] * sections.marks[joint]
    fit = level.fit[chain] + guide.terms(marks, level.length[chain], sections.length[joint])
    kept = guide.strays(fit).argsort()[:_BEAM]
    return level.extended(sections, chain[kept], joint[kept], fit[kept])


def _sampled(
    noise: np.random.Generator, level: _Level, sections: _Sections, longest: float
) -> _Level:
    """Gives some of the next level's chains. The plain are favoured, since far more are winding."""
    keeps_on = (level.heading[:, None] * sections.turn).real > _MOST_STRAY
    chain, joint = (level.may_add(sections, longest) & keeps_on).nonzero()
    windings = 1 + (level.bends + level.branches)[chain]
    windings += sections.is_bend[joint] + sections.spare_arms[joint]
    kept = (noise.random(len(chain)) * windings**2).argsort()[:_BEAM]
    return level.extended(sections, chain[kept], joint[kept], level.fit[chain[kept]])


class Chains:
    """Many chains, as arrays. Each sets out from 0 along +x, and is another with one more section.

    A small stock gives every chain that there is, and a large one a sample.
    """

    def __init__(
        self, stock: Mapping[OwnedPiece, int], longest: float, choice: Guide | np.random.Generator
    ) -> None:
        """The sample is of those that follow a guide best, or else is taken at random."""
        entries = sorted(stock, key=lambda each: -stock[each] * each.sides[0])[:_MOST_ENTRIES]
        sections = _Sections(entries)
        level = _Level.bare([stock[owned] for owned in entries])
        levels: list[_Level] = []
        while len(level.end) and len(levels) < _MOST_SECTIONS:
            if isinstance(choice, Guide):
                level = _nearest_to(choice, level, sections, longest)
            else:
                level = _sampled(choice, level, sections, longest)
            levels.append(level)
        every = _Level(*map(np.concatenate, zip(*levels, strict=True)))
        sizes = [len(each.end) for each in levels]
        self.sections = np.repeat(np.arange(len(levels)) + 1, sizes)
        level_starts = np.cumsum([0, *sizes])
        parent = level_starts[self.sections - 2] + every.parent
        self._before = np.where(self.sections > 1, parent, -1)
        self._joints = sections.joints
        self._last = every.last
        self.end = every.end
        self.heading = every.heading
        self.length = every.length
        self.middle = every.moment / every.length  # the centroid of its course
        self.turning = every.turning
        self.bends = every.bends
        self.branches = every.branches
        self.fit = every.fit
        self.ends_in_junction = sections.spare_arms[every.last] > 0
        self.width = sections.width[every.first]
        self.kind = sections.kind[every.first]

    def joints(self, chain: int) -> list[Joint]:
        found = []
        while chain >= 0:
            found.append(self._joints[self._last[chain]])
            chain = self._before[chain]
        return found[::-1]

    def laid_from(self, chain: int, pose: Pose) -> Iterator[tuple[Joint, Pose]]:
        """Yields each section of a chain, with the pose of its entry."""
        for joint in self.joints(chain):
            yield joint, pose
            pose = pose.locate(*joint.exits[0])
