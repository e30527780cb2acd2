"""Makes the best of a rescaled table on which some pieces had to keep their size."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from skirmish_gui.model.basics.geometry import TOLERANCE, Point, prepared
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import AFLOAT, CROSSINGS, FLOWING, GATEWAYS, LINE_KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import JOINT_SLACK, may_join
from skirmish_gui.places.edits.giving_way import BESIDE
from skirmish_gui.places.edits.grouping import (
    Thing,
    groups,
    is_line,
    neighbours,
    pairs_within,
    shape_of,
)
from skirmish_gui.places.site import length_unit
from skirmish_gui.rules.terrain.legal_positions import edge_clearance
from skirmish_gui.rules.terrain.runs import meetings

_ATTACHED = LINE_KINDS.union(CROSSINGS, GATEWAYS, AFLOAT)  # not to be parted from each other
_PLACES_TRIED = 30  # along each side of the table
_ROOM = 0.25  # units, left round what is brought on to the table


def _ground(things: Sequence[Thing]) -> BaseGeometry:
    return shapely.union_all(list(map(shape_of, things)))


def _are_joined(first: Piece, second: Piece) -> bool:
    """Whether two that touch must have one size: sections of a run, or a bridge and its water."""
    kinds = {first.kind, second.kind}
    if kinds <= LINE_KINDS:
        return may_join(first.kind, second.kind)
    return not (kinds.isdisjoint(CROSSINGS) or kinds.isdisjoint(FLOWING))


def free_paper(pieces: Sequence[Piece], unit: float) -> Iterator[list[Piece]]:
    """Yields each group of paper pieces that is in no run with a piece of another sort."""
    touching = pairs_within(pieces, JOINT_SLACK)
    joints = [(a, b) for a, b in touching if _are_joined(pieces[a], pieces[b])]
    joined = ([pieces[n] for n in group] for group in groups(len(pieces), joints))
    free = [piece for run in joined if all(each.paper for each in run) for piece in run]
    for group in groups(len(free), list(neighbours(free, unit))):
        yield [free[n] for n in group]


def _surroundings(pieces: Sequence[Piece], others: Sequence[Thing]) -> list[tuple[bool, bool]]:
    """Tells of each of the others whether the pieces touch it, and whether they enclose it."""
    ground = _ground(pieces)
    inside = ground.convex_hull
    return [
        (ground.dwithin(shape, JOINT_SLACK), inside.contains(shape.centroid))
        for shape in map(shape_of, others)
    ]


def resized_in_place(
    pieces: Sequence[Piece], factor: float, others: Sequence[Thing], unit: float
) -> Sequence[Piece]:
    """They stay by their road. If they would meet or leave anything, they keep their size."""
    ground, lines = _ground(pieces), _ground(list(filter(is_line, others)))
    fixed = ground.centroid
    if ground.dwithin(lines, BESIDE * unit):
        facing = ground.intersection(lines.buffer(ground.distance(lines) + _ROOM * unit))
        fixed = nearest_points(lines, facing.centroid)[0]
    shift = fixed.x * (1 - factor), fixed.y * (1 - factor)
    resized = [piece.scaled(factor).shifted(*shift) for piece in pieces]
    return resized if _surroundings(resized, others) == _surroundings(pieces, others) else pieces


def _best_shift(spans: Sequence[tuple[float, float]], side: float) -> float:
    def cost(shift: float) -> tuple[int, float]:
        beyond = (max(-low - shift, high + shift - side) for low, high in spans)
        return sum(each > TOLERANCE for each in beyond), abs(shift)

    return min([0, *(shift for low, high in spans for shift in (-low, side - high))], key=cost)


def shift_keeping_most(pieces: Sequence[Piece], table: Table) -> Point:
    """Gives the least shift that has the most of them on the table."""
    across = [(piece.bounds[0], piece.bounds[2]) for piece in pieces]
    down = [(piece.bounds[1], piece.bounds[3]) for piece in pieces]
    return _best_shift(across, table.width), _best_shift(down, table.depth)


def _overhangs(piece: Piece, table: Table) -> bool:
    return edge_clearance(table, piece.bounds) < -TOLERANCE


def no_longer_fitting(old: Layout, new: Layout) -> list[Piece]:
    """Lists the pieces that were wholly on the table, and now are not."""
    fitted = {piece.id for piece in old.pieces if not _overhangs(piece, old.table)}
    return [piece for piece in new.pieces if piece.id in fitted and _overhangs(piece, new.table)]


def _shift_to_free_ground(ground: BaseGeometry, taken: BaseGeometry, table: Table) -> Point | None:
    left, top, right, bottom = ground.bounds
    if right - left > table.width or bottom - top > table.depth:
        return None
    across = np.linspace(-left, table.width - right, _PLACES_TRIED).tolist()
    down = np.linspace(-top, table.depth - bottom, _PLACES_TRIED).tolist()
    shifts = sorted(((x, y) for x in across for y in down), key=lambda to: abs(complex(*to)))
    return next((to for to in shifts if not taken.intersects(translate(ground, *to))), None)


def with_strays_brought_in(old: Layout, new: Layout, staying: Collection[int]) -> Layout:
    """What no longer fits goes to the nearest free ground, unless it is on a road or water."""
    strays = {piece.id for piece in no_longer_fitting(old, new)}
    pieces, room = new.pieces, _ROOM * length_unit(new.table)
    kept_clear = [new.geometry(region) for region in new.kept_clear]
    touching = pairs_within(pieces, JOINT_SLACK)
    attached = [pair for pair in touching if all(pieces[n].kind in _ATTACHED for n in pair)]
    for group in groups(len(pieces), attached):
        members = [pieces[n] for n in group]
        ids = {piece.id for piece in members}
        is_bound = any(each.kind in FLOWING or each.kind in AFLOAT for each in members)
        if is_bound or ids.isdisjoint(strays) or not ids.isdisjoint(staying):
            continue
        others = _ground([*new.without(*ids).pieces, *new.markers])
        taken = prepared(shapely.union_all([others.buffer(room), *kept_clear]))
        if shift := _shift_to_free_ground(_ground(members), taken, new.table):
            new = new.with_pieces(*(piece.shifted(*shift) for piece in members))
    return new


def ends_left_short(old: Layout, new: Layout) -> int:
    """Counts the ends of roads and water that reached an edge, and now meet nothing."""
    count = 0
    for was in old.pieces:
        before = meetings(was, old.pieces, old.table)
        after = meetings(new.by_id[was.id], new.pieces, new.table)
        count += sum(a.at_edge and b.is_loose for a, b in zip(before, after, strict=False))
    return count
