"""Keeps a bridge or ford wherever a road meets water, and moves what lies on water with it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import LineString

from skirmish_gui.analysis.array_geometry import vertices
from skirmish_gui.model.basics.geometry import simple_parts
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.kinds import AFLOAT, CROSSINGS, ROADS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of, width_of
from skirmish_gui.places.courses import SEAM, as_point, nearest_pose, seamless
from skirmish_gui.places.crossings import drawn_span, span
from skirmish_gui.places.edits.change import Change
from skirmish_gui.places.edits.giving_way import gives_way
from skirmish_gui.places.site import OPEN_WATER, Pose, Site
from skirmish_gui.places.standing import laid_along

_BRIDGE, _FORD = CROSSINGS
_SLACK = 0.15  # inches of a road's middle that may be wet
_LONGEST_BRIDGE = 9.0  # units of water; a road that runs along in it gets a ford
_FOLLOWING = 8.0  # units that a lone bridge goes, to stay on water that has changed its course
_SAME = 0.08  # inches
_BESIDE_THE_MIDDLE = 1.5  # of a road's width, within which wet ground belongs to one crossing


class WetStretch(NamedTuple):
    """Where the middle of a road lies in water."""

    line: LineString
    roads: list[Piece]
    waters: list[Piece]

    def is_carried_by(self, piece: Piece) -> bool:
        return bool(self.line.difference(piece.polygon).length <= _SLACK)

    def is_changed_by(self, change: Change) -> bool:
        return any(piece.id in change.ids for piece in self.roads + self.waters)

    def extent(self) -> tuple[Pose, float, float]:
        """Gives the middle of the wet ground and how the road runs, and its length and width."""
        first, last = vertices(self.line)[[0, -1]].tolist()
        heading = (last - first) / abs(last - first) if last != first else 1
        road = shapely.union_all([piece.polygon for piece in self.roads])
        water = shapely.union_all([piece.polygon for piece in self.waters])
        near = self.line.buffer(_BESIDE_THE_MIDDLE * width_of(self.roads[0]))
        parts = simple_parts(road.intersection(water).intersection(near))
        wet = shapely.union_all([part for part in parts if part.dwithin(self.line, _SAME)])
        corners = vertices(wet) / heading
        low = complex(corners.real.min(), corners.imag.min())
        high = complex(corners.real.max(), corners.imag.max())
        return Pose((low + high) / 2 * heading, heading), (high - low).real, (high - low).imag


def _met_by(line: LineString, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.polygon.dwithin(line, 0)]


def wet_stretches(layout: Layout) -> list[WetStretch]:
    waters = [piece for piece in layout.pieces if piece.kind in OPEN_WATER]
    roads = [piece for piece in layout.pieces if piece.kind in ROADS and course_of(piece)]
    if not (waters and roads):
        return []
    middles = shapely.union_all(shapely.set_precision([course_of(each) for each in roads], SEAM))
    wet = [part for part in simple_parts(middles.intersection(seamless(waters))) if part.length]
    lines = simple_parts(shapely.line_merge(shapely.union_all(wet)))
    return [
        WetStretch(line, _met_by(line, roads), _met_by(line, waters))
        for line in lines
        if isinstance(line, LineString) and line.length > 2 * _SLACK
    ]


def _refitted(site: Site, old: Piece, wet: WetStretch) -> Piece | None:
    """Lays a bridge or ford over another stretch. An owned one may be too short for that."""
    pose, length, width = wet.extent()
    if old.is_rigid:
        new = laid_along(old, pose)
        return new if wet.is_carried_by(new) else None
    new = drawn_span(site, old.kind, pose, length, width)
    is_same = old.polygon.hausdorff_distance(new.polygon) < _SAME
    deck = wet.line.buffer(width / 2, cap_style="flat")
    if is_same or (not old.composed and old.polygon.buffer(_SAME).covers(deck)):
        return old
    return replace(old, outline=new.outline, position=new.position, angle=new.angle, photo="")


def _new_span(site: Site, wet: WetStretch, *, top_up: bool) -> Piece:
    """It is drawn if the shelf has none that is long enough."""
    pose, length, width = wet.extent()
    kind = _BRIDGE if wet.line.length < _LONGEST_BRIDGE * site.unit else _FORD
    if site.supply.is_shelf:
        owned = span(site, kind, pose, wet.line.length, width)
        if owned and wet.is_carried_by(owned):
            return owned
    return replace(drawn_span(site, kind, pose, length, width), paper=top_up)


def _on_changed_water(site: Site, change: Change, piece: Piece, host: Piece) -> Piece | None:
    """Moves a lone bridge, a boat or a jetty with its water. Gives None if that has gone."""
    waters = site.pieces_of(*OPEN_WATER)
    moved = change.carried(piece, host)
    if moved is None and piece.kind in CROSSINGS:
        at = complex(*piece.centroid)
        pose = nearest_pose(waters, at)
        if pose is None or abs(pose.at - at) > _FOLLOWING * site.unit:
            return None
        moved = piece if abs(pose.at - at) < _SAME else laid_along(piece, pose.turned(90))
    moved = moved or piece
    is_wet = any(each.polygon.intersects(moved.polygon) for each in waters)
    return moved if is_wet and site.table.holds(moved.centroid) else None


def _loosened(site: Site, change: Change) -> Iterator[Piece]:
    """Takes off and yields the spans whose road has changed or whose water has, under a road."""
    old_waters = change.old(*OPEN_WATER)
    was_wet = [wet for wet in wet_stretches(change.before) if wet.is_changed_by(change)]
    for piece in site.pieces_of(*CROSSINGS, *AFLOAT):
        if piece.locked or piece.id in change.ids:
            continue
        host = next((each for each in old_waters if each.polygon.intersects(piece.polygon)), None)
        if piece.kind in CROSSINGS and any(wet.is_carried_by(piece) for wet in was_wet):
            site.remove(piece)
            yield piece
        elif host:
            moved = _on_changed_water(site, change, piece, host)
            if moved or piece.composed or piece.kind in CROSSINGS:
                site.remove(piece)
            if moved:
                site.put_back(moved)


def _take_idle_spans(site: Site, wet: WetStretch) -> Iterator[Piece]:
    """Takes off and yields the program's spans that are close by, and carry no road."""
    for piece in filter(gives_way, site.pieces_of(*CROSSINGS)):
        is_near = piece.polygon.dwithin(wet.line, site.unit)
        if is_near and not any(each.is_carried_by(piece) for each in wet_stretches(site.so_far)):
            site.remove(piece)
            yield piece


def follow_the_water(site: Site, change: Change, *, top_up: bool) -> None:
    """A span that the user has deleted stays away, until its road or its water changes."""
    loose = list(_loosened(site, change))
    earlier = [
        p for p in change.before.pieces if p.kind in CROSSINGS and p.id in change.after.by_id
    ]
    for wet in wet_stretches(site.so_far):
        had_a_span = any(each.polygon.intersects(wet.line) for each in earlier)
        has_a_span = any(map(wet.is_carried_by, site.pieces_of(*CROSSINGS)))
        if has_a_span or not (had_a_span or wet.is_changed_by(change)):
            continue
        loose += _take_idle_spans(site, wet)
        middle = as_point(complex(np.mean(vertices(wet.line))))
        loose.sort(key=lambda each: each.polygon.distance(middle))
        if loose and (refitted := _refitted(site, loose[0], wet)):
            del loose[0]
            site.put_back(refitted)
        else:
            site.add(_new_span(site, wet, top_up=top_up))
