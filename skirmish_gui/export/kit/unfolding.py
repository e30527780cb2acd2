"""Lays a body's panels flat. Seams become folds where they can, and the rest get tabs."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.sketch import ComplexPoints, mapped
from skirmish_gui.export.kit.panels import TAB, Body, Panel, Unbuildable, polygon_through
from skirmish_gui.export.kit.seams import Bend, Seam, Side, seams_of
from skirmish_gui.export.kit.splitting import Room, lie_of, split_to_fit
from skirmish_gui.export.kit.tabs import tab_on
from skirmish_gui.model.basics.progress import stop_if_cancelled

OVERLAP = 0.02  # panels are grown by this, so that rounding leaves no crack along a fold

_LONGEST_LOOSE_SEAM = 20.0  # one that needs no tab, if its neighbours hold both its ends
_SHORTEST_FOLD = 4.0


class Pose(NamedTuple):
    """A pose turns and then moves points of a plane. It never mirrors them."""

    turn: complex = 1
    shift: complex = 0

    def at(self, spot: complex) -> complex:
        return spot * self.turn + self.shift

    def points(self, spots: ComplexPoints) -> ComplexPoints:
        return spots * self.turn + self.shift

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return mapped(shape, self.points)

    def then(self, other: "Pose") -> "Pose":
        return Pose(self.turn * other.turn, other.at(self.shift))


def _against(moving: tuple[complex, complex], fixed: tuple[complex, complex]) -> Pose:
    """Return the pose that brings one side of a seam to the other."""
    turn = (fixed[0] - fixed[1]) / (moving[1] - moving[0])
    turn /= abs(turn)
    return Pose(turn, fixed[1] - moving[0] * turn)


class Joint(NamedTuple):
    """A joint is a seam that is glued."""

    seam: Seam
    tabbed: Side
    covering: Side
    tab: ComplexPoints


@dataclass(eq=False)
class Net:
    """A net is the panels that are cut out in one piece, each by its index in the body."""

    poses: dict[int, Pose]
    shape: BaseGeometry
    folds: list[Seam] = field(default_factory=list)
    joints: list[Joint] = field(default_factory=list)  # those whose tabs it has

    def edge(self, side: Side) -> tuple[complex, complex]:
        pose = self.poses[side.panel]
        return pose.at(side.start), pose.at(side.end)

    @property
    def card(self) -> list[BaseGeometry]:
        return [self.shape, *(polygon_through(joint.tab) for joint in self.joints)]


class Unfolding:
    """It raises Unbuildable unless every seam that matters is folded or glued."""

    def __init__(self, body: Body, room: Room, *, even_strips: bool = True) -> None:
        self._even_strips = even_strips
        self._room = room
        self.panels: list[Panel] = [
            part for panel in body.panels for part in split_to_fit(panel, room)
        ]
        self._shapes = [each.shape.buffer(OVERLAP, join_style="mitre") for each in self.panels]
        self._seams = seams_of(self.panels)
        self._seams_by_panel: list[list[Seam]] = [[] for _ in self.panels]
        for seam in self._seams:
            self._seams_by_panel[seam.first.panel].append(seam)
            self._seams_by_panel[seam.second.panel].append(seam)
        # A seam whose tab finds no room is folded if it can be. Failing that, it is set apart.
        self._urgent: set[Seam] = set()
        self._apart: set[int] = set()
        while lost := self._attempt():
            stop_if_cancelled()
            self._make_room(lost)

    @property
    def nets(self) -> list[Net]:
        return list(dict.fromkeys(self._net_of))

    def net_with(self, side: Side) -> Net:
        return self._net_of[side.panel]

    def joints_covered_by(self, net: Net) -> Iterator[Joint]:
        for index in net.poses:
            for seam in self._seams_by_panel[index]:
                _, other = seam.sides_from([index])
                yield from (each for each in self.net_with(other).joints if each.tabbed is other)

    def free_edges(self, index: int) -> Iterator[tuple[complex, complex]]:
        """Yield the edges of a panel that meet no other."""
        seams = self._seams_by_panel[index]
        sides = [seam.sides_from([index])[0] for seam in seams]
        middles = [(side.start + side.end) / 2 for side in sides]
        for start, end in pairwise(self.panels[index].ring.tolist()):
            detours = (abs(at - start) + abs(end - at) - abs(end - start) for at in middles)
            if start != end and all(detour > OVERLAP for detour in detours):
                yield start, end

    def _rank(self, seam: Seam) -> tuple[bool, float, float]:
        """The highest seams are folded first, as a glued one would show most there."""
        foot = min(height for _, _, height in seam.ends)
        return seam not in self._urgent, -round(foot), -round(seam.length, 1)

    def _in_folding_order(self) -> Iterator[Seam]:
        """Of equal seams, that between the smallest nets is next, if strips are to be even."""

        def joined_area(seam: Seam) -> int:
            return round(sum(self.net_with(side).shape.area for side in (seam.first, seam.second)))

        for _, equals in groupby(sorted(self._seams, key=self._rank), key=self._rank):
            waiting = list(equals)
            while waiting:
                yield (seam := min(waiting, key=joined_area) if self._even_strips else waiting[0])
                waiting.remove(seam)

    def _attempt(self) -> list[Seam]:
        """Return the seams that are left loose, and must not be."""
        self._net_of = [Net({index: Pose()}, shape) for index, shape in enumerate(self._shapes)]
        unfolded = [seam for seam in self._in_folding_order() if not self._fold(seam)]
        loose = [s for s in unfolded if s.bend is not Bend.DOUBLED and not self._glue(s)]
        lost = [seam for seam in loose if not self._is_held(seam, loose)]
        if not lost and not self._is_connected():
            raise Unbuildable
        return lost

    def _make_room(self, lost: list[Seam]) -> None:
        panels = {side.panel for seam in lost for side in (seam.first, seam.second)} - self._apart
        if not self._urgent.issuperset(lost):
            self._urgent.update(lost)
        elif panels:
            self._apart.add(min(panels, key=lambda index: self._shapes[index].area))
        else:
            raise Unbuildable

    def _may_fold(self, seam: Seam) -> bool:
        sides = seam.first.panel, seam.second.panel
        if seam.bend is Bend.FLAT or seam.length < _SHORTEST_FOLD or self._apart & {*sides}:
            return False
        return seam in self._urgent or not any(self.panels[index].is_lid for index in sides)

    def _fold(self, seam: Seam) -> bool:
        """Join two nets along it, if the result can be cut out and has room for its tabs."""
        fixed, moving = self.net_with(seam.first), self.net_with(seam.second)
        if fixed is moving or not self._may_fold(seam):
            return False
        move = _against(moving.edge(seam.second), fixed.edge(seam.first))
        moved = move.shape(moving.shape)
        if shapely.intersects(*shapely.buffer([fixed.shape, moved], -3 * OVERLAP, quad_segs=1)):
            return False
        shape = fixed.shape | moved
        if not isinstance(shape, Polygon):
            return False
        if shape.interiors or not lie_of(shape, self._room).fits(self._room):
            return False
        poses = fixed.poses | {index: pose.then(move) for index, pose in moving.poses.items()}
        net = Net(poses, shape, [*fixed.folds, *moving.folds, seam])
        for other in self._seams_between(fixed, moving):
            needs_tab = other.length > _LONGEST_LOOSE_SEAM and other.bend is not Bend.DOUBLED
            if other is not seam and needs_tab and not self._has_room_for_tab(net, other):
                return False
        for index in poses:
            self._net_of[index] = net
        return True

    def _seams_between(self, one: Net, other: Net) -> Iterator[Seam]:
        for index in other.poses:
            for seam in self._seams_by_panel[index]:
                if seam.first.panel in one.poses or seam.second.panel in one.poses:
                    yield seam

    def _has_room_for_tab(self, net: Net, seam: Seam) -> bool:
        return any(self._joint(net, seam, side) for side in (seam.first, seam.second))

    def _joint(self, net: Net, seam: Seam, tabbed: Side) -> Joint | None:
        _, covering = seam.sides_from([tabbed.panel])
        edge = net.edge(tabbed)
        behind = _against((covering.start, covering.end), edge).shape(self._shapes[covering.panel])
        tab = tab_on(*edge, net.card, behind)
        return None if tab is None else Joint(seam, tabbed, covering, tab)

    def _glue(self, seam: Seam) -> bool:
        """A tab is best hidden under a lid or a base. Otherwise it goes to a net that has few."""

        def reluctance(side: Side) -> tuple[bool, int]:
            panel = self.panels[side.panel]
            return panel.is_lid or panel.colour is None, len(self.net_with(side).joints)

        for side in sorted((seam.first, seam.second), key=reluctance):
            net = self.net_with(side)
            if joint := self._joint(net, seam, side):
                net.joints.append(joint)
                return True
        return False

    def take_a_tab(self, net: Net) -> None:
        """Give a net the longest tab that it covers, if the net which has that can spare it."""
        seams = {seam for index in net.poses for seam in self._seams_by_panel[index]}
        for seam in sorted(seams, key=lambda seam: (-round(seam.length, 1), seam.ends)):
            own, other = seam.sides_from(net.poses)
            giver = self.net_with(other)
            kept = [joint for joint in giver.joints if joint.seam is not seam]
            # The giver needs room for its own label: a long tab, or an edge that could have one.
            has_room = any(each.seam.length > _LONGEST_LOOSE_SEAM for each in kept)
            has_room = has_room or any(self.free_edges(other.panel))
            can_spare = has_room and len(kept) < len(giver.joints)
            if can_spare and (joint := self._joint(net, seam, own)):
                giver.joints = kept
                net.joints.append(joint)
                return

    def _is_held(self, seam: Seam, loose: list[Seam]) -> bool:
        """Whether the seams round each of its ends keep its two panels together."""
        if seam.length < TAB:
            return True
        if seam.length > _LONGEST_LOOSE_SEAM:
            return False
        fast = [other for other in self._seams if other not in loose or other.length < TAB / 2]
        for end in seam.ends:
            near = [s for s in fast if min(math.dist(end, at) for at in s.ends) < TAB / 2]
            if seam.second.panel not in _reached(seam.first.panel, near):
                return False
        return True

    def _is_connected(self) -> bool:
        fast = [s for net in self.nets for s in (*net.folds, *(each.seam for each in net.joints))]
        return len(_reached(0, fast)) == len(self.panels)


def _reached(start: int, seams: Iterable[Seam]) -> set[int]:
    """Return the panels that can be reached from one across these seams."""
    neighbours: dict[int, set[int]] = {}
    for seam in seams:
        neighbours.setdefault(seam.first.panel, set()).add(seam.second.panel)
        neighbours.setdefault(seam.second.panel, set()).add(seam.first.panel)
    reached, waiting = {start}, [start]
    while waiting:
        fresh = neighbours.get(waiting.pop(), set()) - reached
        reached |= fresh
        waiting += fresh
    return reached
