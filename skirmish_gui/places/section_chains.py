"""The ways in which owned sections can be joined end to end, wherever they may then lie."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skirmish_gui.analysis.array_geometry import Points
from skirmish_gui.model.basics.geometry import Floats
from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import End, course_of, ends_of, joined_to
from skirmish_gui.places.site import Pose

WIDTH_STEP = 1.35  # sections that differ by more are of different sets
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
        self.turning = float(abs(np.angle(steps[1:] * steps[:-1].conj())).sum())  # in radians

    def terms(self, marks: Points, before: Floats, lengths: Floats) -> Points:
        """`marks` has the middle and the end of each new section."""
        along = before[:, None] + lengths[:, None] * (0.5, 1)
        goals = np.interp(along, self._marks, self._points)
        squares = (abs(goals) ** 2 + abs(marks) ** 2).mean(axis=1)
        products = (goals * marks.conj()).mean(axis=1)
        terms = np.column_stack([np.ones(len(marks)), squares, products]) * lengths[:, None]
        return terms.astype(complex)

    def headings(self, fit: Points) -> Points:
        return np.sign(fit[:, 2]) if self._heading is None else np.full(len(fit), self._heading)

    def strays(self, fit: Points) -> Floats:
        lengths, squares, products = fit.T
        return np.asarray((squares - 2 * products / self.headings(fit)).real.clip(0) / lengths.real)


class Chains:
    """Many chains, as arrays. Each sets out from 0 along +x, and is another with one more section.

    A small stock gives every chain that there is, and a large one a sample.
    """

    def __init__(
        self,
        stock: Mapping[OwnedPiece, int],
        longest: float,
        noise: np.random.Generator,
        guide: Guide | None = None,
    ) -> None:
        """With a `guide`, the sample is of those that follow it best."""
        entries = sorted(stock, key=lambda each: -stock[each] * each.sides[0])[:_MOST_ENTRIES]
        self._joints = joints = [j for owned in entries for j in joints_of(owned) if j.exits]
        steps = np.array([each.exits[0] for each in joints], dtype=complex).reshape(-1, 2)
        entry = np.array([entries.index(each.owned) for each in joints], dtype=int)
        widths = np.array([each.entry.width for each in joints])
        lengths = np.array([each.length for each in joints])
        samples = np.array([(each.halfway, each.exits[0].at) for each in joints]).reshape(-1, 2)
        is_bend = abs(steps[:, 1] - 1) > 1e-3
        arms = np.array([len(each.exits) - 1 for each in joints], dtype=int)

        # The chains that are still growing. The first has no sections.
        at, heading, length = np.zeros(1, complex), np.ones(1, complex), np.zeros(1)
        bends, branches, first = np.zeros(1, int), np.zeros(1, int), np.full(1, -1)
        left = np.array([[stock[owned] for owned in entries]], dtype=int)
        fit, turning = np.zeros((1, Guide.TERMS), complex), np.zeros(1)
        index, moment = np.full(1, -1), np.zeros(1, complex)
        levels: list[tuple[NDArray[Any], ...]] = []
        for _ in range(_MOST_SECTIONS):
            ratios = widths / widths[first, None] if levels else np.ones((1, len(joints)))
            fits = (left[:, entry] > 0) & (ratios < WIDTH_STEP) & (ratios > 1 / WIDTH_STEP)
            if guide is None:
                fits &= (heading[:, None] * steps[:, 1]).real > _MOST_STRAY
            fits &= length[:, None] + lengths <= longest
            chain, joint = fits.nonzero()
            if guide:
                marks = at[chain, None] + heading[chain, None] * samples[joint]
                fit = fit[chain] + guide.terms(marks, length[chain], lengths[joint])
                worth = guide.strays(fit)
            else:
                # There are far more winding chains than plain ones, so the plain are favoured.
                windings = 1 + (bends + branches)[chain] + is_bend[joint] + arms[joint]
                fit, worth = fit[chain], noise.random(len(chain)) * windings**2
            kept = worth.argsort()[:_BEAM]
            chain, joint, fit = chain[kept], joint[kept], fit[kept]
            step = heading[chain] * steps[joint, 0]
            moment = moment[chain] + (at[chain] + step / 2) * lengths[joint]
            at = at[chain] + step
            heading = heading[chain] * steps[joint, 1]
            length = length[chain] + lengths[joint]
            bends, branches = bends[chain] + is_bend[joint], branches[chain] + arms[joint]
            turning = turning[chain] + abs(np.angle(steps[joint, 1]))
            first = first[chain] if levels else joint
            left = left[chain]
            left[np.arange(len(chain)), entry[joint]] -= 1
            levels.append(
                (
                    index[chain],
                    joint,
                    first,
                    fit,
                    turning,
                    moment,
                    at,
                    heading,
                    length,
                    bends,
                    branches,
                )
            )
            if not len(chain):
                break
            index = index.max() + 1 + np.arange(len(chain))
        columns = [np.concatenate(column) for column in zip(*levels, strict=True)]
        self._before, self._last, first, self.fit, self.turning, moment, *figures = columns
        self.end, self.heading, self.length, self.bends, self.branches = figures
        self.middle = moment / self.length  # the centroid of its course
        self.ends_in_junction = arms[self._last] > 0
        self.width = widths[first]
        self.sections = np.repeat(np.arange(len(levels)) + 1, [len(each[0]) for each in levels])
        self.kind = np.array([each.owned.kind for each in joints], dtype=str)[first]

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
