"""Finds where the panels of a body meet. Each such seam is then either folded or glued."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
import shapely

from skirmish_gui.export.kit.panels import Panel
from skirmish_gui.model.basics.geometry import Floats

SAME_POINT = 0.05  # millimetres

_FLAT = 1 - 1e-9  # the cosine of a bend that is only rounding
_NEARLY_FLAT = 0.9998  # about one degree. Where such planes cross is ill defined
# Seen from this side, no edge of a model is likely to shrink to a point.
_OBLIQUE = np.array([[1, 0], [0, 1], [0.37, 0.59]])


class Bend(Enum):
    MOUNTAIN = auto()  # the print is on the outside of the fold
    VALLEY = auto()
    FLAT = auto()  # the two panels are parts of one that was too large for the paper
    DOUBLED = auto()  # a mountain fold that brings two panels back to back


class Side(NamedTuple):
    """One panel's edge along a seam. It runs clockwise round that panel."""

    panel: int
    start: complex
    end: complex


class Seam(NamedTuple):
    first: Side
    second: Side
    bend: Bend
    ends: tuple[tuple[float, ...], ...]  # in space

    @property
    def length(self) -> float:
        return abs(self.first.end - self.first.start)

    def sides_from(self, panels: Container[int]) -> tuple[Side, Side]:
        """Return the side that lies on one of these panels, and then the other."""
        if self.first.panel in panels:
            return self.first, self.second
        return self.second, self.first


def _bend(first: Panel, second: Panel, along: Floats) -> Bend:
    likeness = first.outward @ second.outward
    if abs(likeness) > _FLAT:
        return Bend.FLAT if likeness > 0 else Bend.DOUBLED
    is_ridge = np.linalg.det([first.outward, second.outward, along]) > 0
    return Bend.MOUNTAIN if is_ridge else Bend.VALLEY


def _on_both_planes(points: Floats, first: Panel, second: Panel) -> Floats:
    """A short fold that lay a hair aslant would throw the far end of its panel well astray."""
    likeness = first.outward @ second.outward
    if abs(likeness) > _NEARLY_FLAT:
        return points
    onward = second.outward - likeness * first.outward  # It lies in the first plane.
    off_second = (points - second.frame[2]) @ second.outward
    return np.asarray(points - np.outer(off_second / (1 - likeness**2), onward))


def seams_of(panels: Sequence[Panel]) -> list[Seam]:
    """A seam is a stretch along which two edges lie together, running opposite ways."""
    if len(panels) < 2:
        return []
    rings = [panel.in_space(panel.ring) for panel in panels]
    owners = np.repeat(np.arange(len(panels)), [len(ring) - 1 for ring in rings])
    edges = np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])
    lines = np.asarray(shapely.linestrings(edges @ _OBLIQUE))
    one, other = shapely.STRtree(lines).query(lines, "dwithin", distance=2 * SAME_POINT)
    is_pair = owners[one] < owners[other]
    one, other = one[is_pair], other[is_pair]

    steps = edges[one, 1] - edges[one, 0]
    lengths = np.linalg.norm(steps, axis=1)
    headings = steps / np.maximum(lengths, 1e-9)[:, None]
    offsets = edges[other] - edges[one, :1]
    reaches = np.einsum("nij,nj->ni", offsets, headings)
    strays = np.linalg.norm(offsets - reaches[..., None] * headings[:, None], axis=2).max(axis=1)
    starts, stops = np.maximum(reaches[:, 1], 0), np.minimum(reaches[:, 0], lengths)

    seams = []
    meeting = np.flatnonzero((strays < SAME_POINT) & (stops - starts > SAME_POINT))
    for pair in sorted(meeting.tolist(), key=lambda pair: (one[pair], other[pair])):
        first, second = int(owners[one[pair]]), int(owners[other[pair]])
        ends = edges[one[pair], 0] + np.outer([starts[pair], stops[pair]], headings[pair])
        ends = _on_both_planes(ends, panels[first], panels[second])
        seams.append(
            Seam(
                Side(first, *panels[first].in_plane(ends).tolist()),
                Side(second, *panels[second].in_plane(ends[::-1]).tolist()),
                _bend(panels[first], panels[second], headings[pair]),
                tuple(map(tuple, ends.tolist())),
            )
        )
    return seams
