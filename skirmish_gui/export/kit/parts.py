"""A part as it is printed: its outline, its folds, its lettered tabs and edges, and its label."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, as_lines, as_pairs
from skirmish_gui.export.kit.panels import (
    TAB,
    Body,
    Panel,
    Unbuildable,
    areas_of,
    polygon_through,
    straightened,
)
from skirmish_gui.export.kit.seams import Bend
from skirmish_gui.export.kit.splitting import Room, lie_of
from skirmish_gui.export.kit.tabs import tab_on
from skirmish_gui.export.kit.unfolding import OVERLAP, Net, Pose, Unfolding
from skirmish_gui.export.map.measurements import lettering

BLEED = 1.0  # colour runs so far past a cut
LETTER_RADIUS = 1.6
BEYOND_PANELS = TAB + BLEED  # tabs, letters and marks reach no farther

_LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"  # I, O and Q look like digits
_MARK_FROM, _MARK_TO = 1.3, 4.6  # a fold's mark, beyond the end of the fold
_MATCH_MARK = BLEED - 0.1  # on each side of a join
_LETTER_OFFSET = BLEED + LETTER_RADIUS + 0.2
_LEAST_LABEL_TAB = 15.0  # it has its letter too
_SHORTEST_LABEL = 4.0  # its number fits
_NARROWEST_NECK = 3.4
_ROOMY_LABEL = 16.0  # a number and a short name fit this length


class Line(NamedTuple):
    start: complex
    end: complex
    bend: Bend


class Tab(NamedTuple):
    letter: str  # none, for one that only carries the label and is folded under
    corners: ComplexPoints  # the first and the last are the ends of its edge
    letter_at: complex


class Edge(NamedTuple):
    """The tab with the same letter is glued behind it."""

    letter: str
    start: complex
    end: complex
    letter_at: complex
    bend: Bend


class LabelRoom(NamedTuple):
    """A strip as deep as a tab, which will be out of sight."""

    middle: complex
    heading: complex
    length: float


class Label(NamedTuple):
    number: str  # none, for a counter or a figure
    name: str

    def __str__(self) -> str:
        return f"{self.number} {self.name}".strip()


class Face(NamedTuple):
    panel: Panel
    pose: Pose  # from the panel's plane to the part's

    @property
    def shape(self) -> BaseGeometry:
        return self.pose.shape(self.panel.shape)


@dataclass(frozen=True, eq=False)
class Part:
    body: Body
    outline: Polygon
    faces: Sequence[Face]
    folds: Sequence[Line]  # with those at the foot of each tab
    tabs: Sequence[Tab]
    edges: Sequence[Edge]
    label: LabelRoom

    @property
    def _creases(self) -> list[Line]:
        """They are the folds between its faces. A tab needs no mark, as its edge is ruled."""
        feet = {(tab.corners[0], tab.corners[-1]) for tab in self.tabs}
        return [fold for fold in self.folds if fold[:2] not in feet]

    @cached_property
    def fold_marks(self) -> list[Line]:
        """They carry each fold on past the outline."""
        return [mark for fold in self._creases for mark in _marks(fold, self.outline)]

    @property
    def unmarked_valleys(self) -> list[Line]:
        """They have no room for a mark outside the art. A line in such a crease hardly shows."""
        valleys = (fold for fold in self._creases if fold.bend is Bend.VALLEY)
        return [fold for fold in valleys if not any(_marks(fold, self.outline))]

    @property
    def match_marks(self) -> list[Line]:
        """Ticks cross each flat join. They lie alike on both its parts, so that they meet."""
        joins = [Line(edge.start, edge.end, edge.bend) for edge in self.edges] + list(self.folds)
        return [tick for join in joins if join.bend is Bend.FLAT for tick in _ticks(join)]

    @cached_property
    def reach(self) -> BaseGeometry:
        """It holds everything that is printed for the part."""
        letters = shapely.points(as_pairs(np.array([e.letter_at for e in self.edges], complex)))
        marks = as_lines(np.array([mark[:2] for mark in self.fold_marks], complex).reshape(-1, 2))
        return shapely.union_all(
            [
                self.outline.buffer(BLEED, quad_segs=2),
                marks.buffer(0.3, quad_segs=1),
                *np.asarray(shapely.buffer(letters, LETTER_RADIUS * 1.1, quad_segs=2)),
            ]
        )


def bodies_of(parts: Iterable[Part]) -> list[Body]:
    return list({id(part.body): part.body for part in parts}.values())


def _marks(fold: Line, outline: Polygon) -> Iterator[Line]:
    """A valley is the exception, so it is marked aslant if there is no room straight ahead."""
    along = (fold.end - fold.start) / abs(fold.end - fold.start)
    slants = np.exp(1j * np.radians([0, 25, -25, 50, -50] if fold.bend is Bend.VALLEY else [0]))
    for end, heading in ((fold.start, -along), (fold.end, along)):
        marks = end + np.outer(heading * slants, [_MARK_FROM, _MARK_TO])
        is_free = ~shapely.dwithin(outline, shapely.linestrings(as_pairs(marks)), 0.2)
        for start, stop in marks[is_free][:1].tolist():
            yield Line(start, stop, fold.bend)


def _ticks(join: Line) -> Iterator[Line]:
    quarter = (join.end - join.start) / 4
    across = 1j * _MATCH_MARK * quarter / abs(quarter)
    for at in (join.start + quarter, join.end - quarter):
        yield Line(at - across, at + across, join.bend)


def letters() -> Iterator[str]:
    return lettering(_LETTERS)


def _letter_spot(start: complex, end: complex, outline: Polygon, is_inside: bool) -> complex:
    """An edge's letter stands beside it, or inside on a base that has room to spare."""
    outward = -1j * (end - start) / abs(end - start)
    if is_inside:
        return (start + end) / 2 - outward * (LETTER_RADIUS + 0.3)
    shares = np.array([0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92, 0, 1])
    spots = start + (end - start) * shares + outward * _LETTER_OFFSET
    room = np.minimum(shapely.distance(outline, shapely.points(as_pairs(spots))), _LETTER_OFFSET)
    return complex(spots[room.round(1).argmax()])


def _room_on_tab(corners: ComplexPoints) -> LabelRoom:
    """The strip is measured a little above the middle of the tab, where it is narrower."""
    start, end = corners[[0, 3]] + (corners[[1, 2]] - corners[[0, 3]]) * 0.6
    heading = (end - start) / abs(end - start)
    return LabelRoom((start + end) / 2 + heading * 0.1j * TAB, heading, abs(end - start))


def _room_on_face(face: Face, edges: Sequence[Edge]) -> LabelRoom:
    """It moves aside for a letter that stands on the face."""
    shape = face.shape
    lie = lie_of(shape)
    middle = complex(*shape.centroid.coords[0])
    length = shape.area / lie.width - 1.5
    for edge in edges:
        offset = (edge.letter_at - middle) / lie.heading
        if abs(offset.imag) < TAB / 2 + LETTER_RADIUS and abs(offset.real) < length / 2 + 1:
            side = -1 if offset.real > 0 else 1
            near = side * offset.real + LETTER_RADIUS + 0.3
            middle += side * lie.heading * (near + length / 2) / 2
            length = length / 2 - near
    return LabelRoom(middle, lie.heading, length)


def _label_tab(unfolding: Unfolding, net: Net) -> ComplexPoints | None:
    """Return a tab on the longest edge that meets no other panel, if there is room for one."""
    edges = [
        (pose.at(start), pose.at(end))
        for index, pose in net.poses.items()
        for start, end in unfolding.free_edges(index)
    ]
    for start, end in sorted(edges, key=lambda edge: -round(abs(edge[1] - edge[0]), 1)):
        spare = max(0, 1 - 2.4 * _ROOMY_LABEL / abs(end - start)) * (end - start) / 2
        if (tab := tab_on(start + spare, end - spare, net.card)) is not None:
            return tab
    return None


def _has_narrow_neck(outline: Polygon) -> bool:
    shaved = areas_of(outline.buffer(-_NARROWEST_NECK / 2, quad_segs=2))
    return sum(each.area > 1 for each in shaved) != 1


def _longest_tab(net: Net) -> float:
    return max((_room_on_tab(joint.tab).length for joint in net.joints), default=0)


def _part(body: Body, unfolding: Unfolding, net: Net, letter_of: dict[object, str]) -> Part:
    faces = [Face(unfolding.panels[index], pose) for index, pose in net.poses.items()]
    folds = [Line(*net.edge(seam.first), seam.bend) for seam in net.folds]
    tabs = []
    for joint in net.joints:
        tabs.append(Tab(letter_of[joint.seam], joint.tab, _room_on_tab(joint.tab).middle))
        folds.append(Line(joint.tab[0], joint.tab[-1], joint.seam.bend))
    hidden = [face for face in faces if face.panel.colour is None]
    room = _longest_tab(net)
    if not hidden and room < _LEAST_LABEL_TAB:
        corners = _label_tab(unfolding, net)
        if corners is not None and _room_on_tab(corners).length > room:
            tabs.append(Tab("", corners, 0j))
            folds.append(Line(corners[0], corners[-1], Bend.DOUBLED))
    grown_tabs = shapely.buffer([polygon_through(t.corners) for t in tabs], OVERLAP, quad_segs=1)
    whole = areas_of(shapely.union_all([net.shape, *grown_tabs]))[0]
    outline = straightened(Polygon(whole.exterior), 3 * OVERLAP)
    if _has_narrow_neck(outline):
        raise Unbuildable
    edges = []
    for joint in unfolding.joints_covered_by(net):
        panel = unfolding.panels[joint.covering.panel]
        is_inside = panel.colour is None and joint.seam.length > 2.5 * _ROOMY_LABEL
        start, end = net.edge(joint.covering)
        letter_at = _letter_spot(start, end, outline, is_inside)
        edges.append(Edge(letter_of[joint.seam], start, end, letter_at, joint.seam.bend))
    if hidden:
        label = max((_room_on_face(face, edges) for face in hidden), key=lambda room: room.length)
    elif tabs:
        index = max(range(len(tabs)), key=lambda each: _room_on_tab(tabs[each].corners).length)
        tabs[index], label = _with_label(tabs[index])
    else:
        raise Unbuildable
    if label.length < _SHORTEST_LABEL:
        raise Unbuildable
    return Part(body, outline, faces, folds, tabs, edges, label)


def _with_label(tab: Tab) -> tuple[Tab, LabelRoom]:
    """Its letter moves to one end."""
    middle, heading, length = room = _room_on_tab(tab.corners)
    if not tab.letter:
        return tab, room
    taken = min(2 * LETTER_RADIUS + 0.6, length / 2)
    letter_at = middle - heading * (length - taken) / 2
    rest = LabelRoom(middle + heading * taken / 2, heading, length - taken)
    return tab._replace(letter_at=letter_at), rest


def parts_of(
    bodies: Iterable[Body], room: Room, unused: Iterator[str], *, even_strips: bool = True
) -> list[Part]:
    """Each joint takes the next unused letter. Raises Unbuildable."""
    room = room.less(BEYOND_PANELS)
    unfolded = [(body, Unfolding(body, room, even_strips=even_strips)) for body in list(bodies)]
    parts = []
    for body, unfolding in unfolded:
        for net in unfolding.nets:
            is_all_seen = all(unfolding.panels[index].colour for index in net.poses)
            if is_all_seen and _longest_tab(net) < _LEAST_LABEL_TAB:
                unfolding.take_a_tab(net)
        letter_of: dict[object, str] = {
            joint.seam: next(unused)
            for net in unfolding.nets
            for joint in sorted(net.joints, key=lambda joint: joint.tabbed.panel)
        }
        parts += [_part(body, unfolding, net, letter_of) for net in unfolding.nets]
    return parts
