"""Walls in a yard, with a gate ahead, and a postern or the table's edge behind."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import as_pair, vertices
from skirmish_gui.model.basics.geometry import contains_points, prepared
from skirmish_gui.model.terrain.kinds import DWELLINGS, KINDS, WALLS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.courses import oblong, to_edge
from skirmish_gui.places.site import BASE_GAP, EDGE, TOUCHING, YARD, Pose, Site, Yard
from skirmish_gui.places.standing import laid_along, lengthwise
from skirmish_gui.places.wall_plans import Openings, WallPlan, sections_of, wall_plans
from skirmish_gui.rules.terrain import editing

WALL = WALLS[0]
GATE = next(name for name, kind in KINDS.items() if kind.in_wall)

# These are in units.
_WALL_WIDTH = 0.75
_POSTERN = 2.6
_BARE_GATEWAY = 3.0
_FORECOURT = 3.5  # before the gate
_COURT = 1.5  # before the hall
_LONGEST_SIDE = 24
_LEAST_YARD = 60  # square units
_LEAST_WALLED = 0.6  # of the way round it
# Across and deep. The last goes round what a scenario has put in the middle.
_YARD_SIZES = (19, 16), (17, 14.5), (15, 13), (13, 11), (11, 10), (23, 21)
_NARROW_SIZES = (11, 13), (9.5, 12), (8.5, 10)
_SWEEP_STEP = 0.75

_BACKED_CHANCE, _ASIDE_CHANCE = 0.2, 0.3
_LEAST_POSTERN, _MOST_POSTERN = 1.3, 3.3  # bases, between owned walls
_OTHER_SORT_COST = 1.2  # of an owned plan that is backed when a free one is wanted, or the reverse
_MISFIT_COST = 0.12  # for each unit from the size that is wanted
_MOST_PLANS, _MOST_POSES = 10, 14


def _margin(site: Site) -> float:
    """Gives the least distance from the middle of a wall to an edge that it does not meet."""
    return BASE_GAP * site.layout.base + 0.6 * site.unit


def gateway(site: Site) -> tuple[Piece | None, float]:
    """Gives the gate, if there is one, and the width of the opening for it."""
    gate = next(site.supply.pieces(GATE), None)
    width = gate.footprint.length + 2 * TOUCHING if gate else _BARE_GATEWAY * site.unit
    return gate, max(width, 1.5 * site.layout.base)


def owned_plans(site: Site, opening: float) -> list[WallPlan]:
    """Lists the yards that the shelf closes, and that would hold a house."""
    supply, base = site.supply, site.layout.base
    stock = tuple((each, supply.left(each)) for each in supply.owned(WALL))
    postern = _LEAST_POSTERN * base, _MOST_POSTERN * base
    narrow = min(site.table.width, site.table.depth) - 2 * _margin(site)
    plans = wall_plans(stock, Openings(opening, *postern), min(narrow, _LONGEST_SIDE * site.unit))
    round_it = 2 * BASE_GAP * base + max((each.sides[1] for each, _ in stock), default=0)
    halls = [each.sides for each in supply.owned(*DWELLINGS)] or [(4 * site.unit, 3 * site.unit)]
    length, width = min(halls, key=math.prod)
    return [
        plan
        for plan in plans
        if min(plan.width, plan.depth) >= width + round_it + _COURT * site.unit
        if max(plan.width, plan.depth) >= length + round_it
    ]


def _plans(site: Site, opening: float) -> list[WallPlan]:
    """Lists those to try, the best first."""
    unit, is_backed = site.unit, site.chance(_BACKED_CHANCE)
    sizes = [(across * unit, deep * unit) for across, deep in _YARD_SIZES[site.rng.randrange(2) :]]
    if not site.supply.is_shelf:
        backed = [WallPlan(*size, is_backed=True) for size in sizes[2:3]] if is_backed else []
        return backed + [WallPlan(*size, is_backed=False) for size in sizes]

    def cost(plan: WallPlan) -> float:
        misfit = math.dist((plan.width, plan.depth), sizes[0]) / unit
        other = _OTHER_SORT_COST * (plan.is_backed != is_backed)
        return plan.cost + other + _MISFIT_COST * misfit + 0.3 * site.rng.random()

    plans = sorted(owned_plans(site, opening), key=cost)
    # Where the best find no room, smaller ones may.
    smallest = sorted(plans[_MOST_PLANS // 2 :], key=lambda plan: plan.width * plan.depth)
    return plans[: _MOST_PLANS // 2] + smallest[:: len(smallest) // 4 + 1]


def _drawn_walls(site: Site, middle: Pose, plan: WallPlan, opening: float) -> list[Piece]:
    ahead, aside = plan.depth / 2, plan.width / 2
    half = [(ahead, opening / 2), (ahead, aside), (-ahead, aside)]
    if not plan.is_backed:
        half.append((-ahead, max(_POSTERN * site.unit, 1.6 * site.layout.base) / 2))
    walls = []
    for side in (-1, 1):
        points = [as_pair(middle.ahead(x, y * side).at) for x, y in half]
        walls.append(editing.drawn(WALL, points, _WALL_WIDTH * site.unit, site.table))
    return walls


def _on_the_table(site: Site, plan: WallPlan, pose: Pose) -> Pose:
    margin = _margin(site)
    left, top, right, bottom = oblong(Pose(0, pose.heading), plan.depth / 2, plan.width / 2).bounds
    x = min(max(pose.at.real, margin - left), site.table.width - margin - right)
    y = min(max(pose.at.imag, margin - top), site.table.depth - margin - bottom)
    middle = Pose(complex(x, y), pose.heading)
    if not plan.is_backed:
        return middle
    behind = to_edge(site.table, middle.turned(180))
    return Pose(behind.at, pose.heading).ahead(plan.depth / 2 + TOUCHING)


def _round_the_focus(site: Site, plan: WallPlan) -> Iterator[Pose]:
    """Even sides need the goal in the very middle, and the yard square to the way of one."""
    if site.evenness is None:
        for turn in range(4):
            shift = plan.depth / 2 * site.rng.uniform(0, 0.35)
            yield Pose(site.focus, site.direction * 1j**turn).ahead(-shift)
        return
    ways = [way.coords for way in site.evenness.straight_ways if way.length]
    for start, goal in site.rng.sample(ways, len(ways)):
        towards = complex(*start) - complex(*goal)
        eighths = round(math.atan2(towards.imag, towards.real) / math.pi * 4)
        for turn in (0, 1) if eighths % 2 == 0 or site.chance(0.5) else (1, 0):
            yield Pose(complex(*goal), 1).turned(45 * (eighths + turn))


def _aside(site: Site, plan: WallPlan) -> list[Pose]:
    """These face the focus from anywhere near. Those in nobody's way come first."""
    poses = []
    for _ in range(_MOST_POSES):
        away = site.any_direction() * site.rng.uniform(0.1, 1.2) * max(plan.width, plan.depth)
        facings = sorted((1, 1j, -1, -1j), key=lambda each: (away / each).real)
        pose = Pose(site.focus + away, site.rng.choice(facings[:2]))
        poses.append(_on_the_table(site, plan, pose))
    ways = site.straight_ways

    def hindrance(pose: Pose) -> float:
        ground = oblong(pose, plan.depth / 2, plan.width / 2)
        return float(shapely.length(shapely.intersection(ground, ways)).sum()) if ways else 0

    return sorted(poses, key=hindrance)


def _yard_poses(site: Site, plan: WallPlan, *, is_aside: bool) -> Iterator[Pose]:
    if not (plan.is_backed or is_aside):
        yield from (
            _on_the_table(site, plan, pose) for pose in islice(_round_the_focus(site, plan), 6)
        )
    yield from _aside(site, plan)


def _narrow_plans(site: Site, opening: float) -> list[WallPlan]:
    """Lists those that may fit a strip of ground, such as the bank of a scenario's river."""
    if site.supply.is_shelf:
        site.supply.add(site.spare_walls)
        plans = sorted(owned_plans(site, opening), key=lambda each: (round(each.width), each.cost))
        site.supply.withdraw(site.spare_walls)  # or they would be used up as borders
        return plans[: len(_NARROW_SIZES)]
    sizes = ((across * site.unit, deep * site.unit) for across, deep in _NARROW_SIZES)
    return [WallPlan(*size, is_backed=False) for size in sizes]


def _on_free_ground(site: Site, plan: WallPlan, taken: BaseGeometry) -> list[Pose]:
    """Sweeps the whole table, square to its edges. Those nearest to the focus come first."""
    table, step = site.table, _SWEEP_STEP * site.unit
    xs, ys = np.meshgrid(np.arange(0, table.width, step), np.arange(0, table.depth, step))
    middles = (xs + 1j * ys)[~contains_points(taken, xs, ys)]
    poses: list[Pose] = []
    for heading in (1, 1j, -1, -1j):
        # The ground before the gate must be free too.
        forward = _FORECOURT * site.unit / 2
        ground = oblong(Pose(0, heading).ahead(forward), plan.depth / 2 + forward, plan.width / 2)
        left, top, right, bottom = ground.bounds
        x, y = middles.real, middles.imag
        inside = (x >= -left) & (x <= table.width - right)
        inside &= (y >= -top) & (y <= table.depth - bottom)
        x, y = x[inside], y[inside]
        boxes = shapely.box(x + left, y + top, x + right, y + bottom)
        free = middles[inside][~shapely.intersects(taken, boxes)]
        poses += (Pose(at, heading) for at in free.tolist())
    poses.sort(key=lambda pose: abs(pose.ahead(plan.depth / 2).at - site.focus))
    return [_on_the_table(site, plan, pose) for pose in poses[:_MOST_POSES]]


def _yards_to_try(site: Site, opening: float) -> Iterator[tuple[WallPlan, Pose]]:
    """Yields the usual ones round the focus, and then narrow ones wherever there is room."""
    is_aside = site.chance(_ASIDE_CHANCE)
    for plan in _plans(site, opening):
        yield from ((plan, pose) for pose in _yard_poses(site, plan, is_aside=is_aside))
    half_wall = _WALL_WIDTH * site.unit / 2
    in_the_way = site.near(WALL, site.table.polygon)
    taken = prepared(shapely.union_all([each.grown(gap + half_wall) for each, gap in in_the_way]))
    for plan in _narrow_plans(site, opening):
        yield from ((plan, pose) for pose in _on_free_ground(site, plan, taken))


def _has_room(site: Site, middle: Pose, plan: WallPlan) -> bool:
    before_gate = middle.ahead(plan.depth / 2 + _FORECOURT * site.unit).at
    if not site.table.holds(as_pair(before_gate)):
        return False
    outline = oblong(middle, plan.depth / 2, plan.width / 2).exterior
    return site.is_clear(WALL, outline, [EDGE] if plan.is_backed else [])


def yard_that_is_there(site: Site) -> Yard | None:
    """Finds one that the table's walls go most of the way round. It faces its gate, if any."""
    if not site.of_kind(WALL):
        return None
    walls = shapely.union_all([piece.polygon for piece in site.pieces_of(WALL, GATE)])
    lines = shapely.union_all([course_of(piece) for piece in site.pieces_of(WALL)])
    box = lines.minimum_rotated_rectangle
    if box.area < _LEAST_YARD * site.unit**2:
        return None
    if box.boundary.intersection(walls.buffer(site.unit)).length < _LEAST_WALLED * box.length:
        return None
    first, second, third = vertices(box)[:3].tolist()
    middle = Pose((first + third) / 2, (second - first) / abs(second - first))
    ahead, aside = abs(second - first) / 2, abs(third - second) / 2
    yards = [
        Yard(middle.turned(turn), *((aside, ahead) if turn % 180 else (ahead, aside)))
        for turn in range(0, 360, 90)
    ]
    front = next((complex(*gate.centroid) for gate in site.pieces_of(GATE)), site.focus)
    return min(yards, key=lambda yard: abs(yard.middle.ahead(yard.ahead).at - front))


def forecourt(gate: Piece, unit: float) -> BaseGeometry:
    """Gives the ground to either side of a gate that must stay open."""
    through = lengthwise(gate).turned(90)
    return oblong(through, ahead=_FORECOURT * unit, aside=gate.footprint.length / 3)


def way_out_by(gate: Piece, yard: Yard) -> Pose:
    through = lengthwise(gate).turned(90)
    is_outwards = ((through.at - yard.middle.at) / through.heading).real > 0
    return through if is_outwards else through.turned(180)


def enclose(site: Site) -> Pose | None:
    """Adds the walls and the gate, and notes their yard. Gives the pose that leads out of it."""
    if yard := site.walled:
        gates = site.pieces_of(GATE)
        return Pose(complex(*gates[0].centroid), yard.middle.heading) if gates else None
    gate, opening = gateway(site)
    for plan, middle in _yards_to_try(site, opening):
        if not _has_room(site, middle, plan):
            continue
        if plan.sides:
            parts = [
                joint.laid(site.supply.piece(joint.owned), middle.locate(*pose))
                for joint, pose in sections_of(plan, opening)
            ]
        else:
            parts = _drawn_walls(site, middle, plan, opening)
        way_out = middle.ahead(plan.depth / 2, plan.gate)
        if gate:
            parts.append(laid_along(gate, way_out.turned(-90)))
        if all(site.fits(part, [EDGE] if plan.is_backed else []) for part in parts):
            for part in parts:
                site.add(part)
            site.walled = Yard(middle, plan.depth / 2, plan.width / 2)
            half = _FORECOURT * site.unit / 2
            site.reserve(YARD, oblong(way_out.ahead(half), ahead=half, aside=opening / 3))
            return way_out
    return None
