"""Walls in a yard, with a gate ahead and a postern behind."""

from collections.abc import Iterator
from typing import NamedTuple

from skirmish_gui.model.terrain.collection import OwnedPiece
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import ends_of
from skirmish_gui.places.courses import oblong
from skirmish_gui.places.site import FOCUS, LANE, TOUCHING, Pose, Site
from skirmish_gui.places.standing import posed
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.terrain import editing

_WALL_WIDTH = 0.75
_POSTERN = 1.9
# Across and deep, in units. The last goes round what a scenario has put in the middle.
_YARD_SIZES = (19, 16), (17, 14.5), (15, 13), (13, 11), (11, 10), (23, 21)
_LEAST_WALLS = 4  # a front and two flanks
_SEAM = 1e-4  # Sections close the yard, and never overlap.


class _Plan(NamedTuple):
    ahead: float  # half the yard's depth
    aside: float  # half its width
    sections: list[Pose]  # of owned walls, as seen from its middle


def _drawn_walls(site: Site, kind: str, middle: Pose, plan: _Plan, opening: float) -> list[Piece]:
    postern = opening if site.of_kind(LANE) else max(_POSTERN * site.unit, 1.6 * site.layout.base)
    ahead, aside, _ = plan
    half = (ahead, opening / 2 + TOUCHING), (ahead, aside), (-ahead, aside), (-ahead, postern / 2)
    walls = []
    for side in (-1, 1):
        corners = [middle.ahead(x, y * side).at for x, y in half]
        points = [(at.real, at.imag) for at in corners]
        walls.append(editing.drawn(kind, points, _WALL_WIDTH * site.unit, site.table))
    return walls


def _longest_run(site: Site, kind: str) -> OwnedPiece | None:
    """Finds the straight section of which the shelf has the greatest length left."""
    owned = site.supply.owned(kind)
    straights = [each for each in owned if each.shape == "rectangle" and ends_of(each.as_piece(0))]
    return max(straights, key=lambda each: site.supply.left(each) * each.sides[0], default=None)


def _plan(section: OwnedPiece | None, across: float, deep: float, opening: float) -> _Plan:
    """Owned sections go from the gate round both sides, and the yard is sized to whole ones."""
    if section is None:
        return _Plan(deep / 2, across / 2, [])
    length, width = section.sides
    step = length + _SEAM
    front = max(1, round((across - opening) / 2 / step))
    flank = max(1, round(deep / step))
    ahead = (flank * step + width) / 2 + _SEAM
    aside = opening / 2 + _SEAM + front * step - width / 2
    offsets = [opening / 2 + _SEAM + (index + 0.5) * step for index in range(front)]
    half = [Pose(complex(ahead, y), 1) for y in offsets]
    half += [Pose(complex((flank / 2 - i - 0.5) * step, aside), 1j) for i in range(flank)]
    half += [Pose(complex(-ahead, y), 1) for y in reversed(offsets)]
    both = [Pose(each, heading) for at, heading in half for each in (at, at.conjugate())]
    return _Plan(ahead, aside, both)


def _yard_poses(site: Site, ahead: float, aside: float) -> Iterator[Pose]:
    """The first four go round the focus, exactly so on a fair table. The rest are anywhere near."""
    is_free = not site.of_kind(LANE, FOCUS) and site.chance(0.5)
    for attempt in range(4 if is_free else 0, 28):
        facing = site.direction * 1j**attempt if attempt < 8 else 1j**attempt
        is_centred = attempt > 1 or site.of_kind(LANE)
        at = site.focus - facing * ahead * (0 if is_centred else site.rng.uniform(0, 0.35))
        if attempt >= 4:
            at = site.focus + site.any_direction() * site.rng.uniform(0.2, 1.6) * max(ahead, aside)
            facings = [facing * 1j**turn for turn in range(4)]
            facing = max(facings, key=lambda each: ((site.focus - at) / each).real)
        margin = 1.3 * site.layout.base + site.unit / 2
        left, top, right, bottom = oblong(Pose(0, facing), ahead, aside).bounds
        x = min(max(at.real, margin - left), site.table.width - margin - right)
        y = min(max(at.imag, margin - top), site.table.depth - margin - bottom)
        yield Pose(complex(x, y), facing)


def enclose(site: Site, wall_kind: str, gate_kind: str) -> tuple[Pose, float, float] | None:
    """Adds the walls and the gate. Gives the yard's middle, and half its depth and width."""
    supply = site.supply
    section = _longest_run(site, wall_kind)
    if supply.is_shelf and section is None:
        supply.lack(Lack(wall_kind, 0, "enclose"))
        return None
    stock = supply.left(section) if section else 0
    gate = next(supply.pieces(gate_kind), None)
    opening = max(gate.footprint.length if gate else 3 * site.unit, 1.5 * site.layout.base)

    def shortage(plan: _Plan) -> int:
        return max(0, len(plan.sections) - stock)

    sizes = _YARD_SIZES[site.rng.randrange(2) :]
    plans = [
        _plan(section, across * site.unit, deep * site.unit, opening) for across, deep in sizes
    ]
    plans.sort(key=shortage)
    if stock < _LEAST_WALLS and shortage(plans[0]):
        supply.lack(Lack(wall_kind, shortage(plans[0]), "enclose"))
        return None
    for plan in plans:
        for middle in _yard_poses(site, plan.ahead, plan.aside):
            before_gate = middle.ahead(plan.ahead + 4 * site.unit).at
            if not site.table.holds((before_gate.real, before_gate.imag)):
                continue
            if not site.is_clear(wall_kind, oblong(middle, plan.ahead, plan.aside).exterior):
                continue
            if section:
                in_pairs = plan.sections[: stock // 2 * 2]
                parts = [posed(supply.piece(section), *middle.locate(*each)) for each in in_pairs]
            else:
                parts = _drawn_walls(site, wall_kind, middle, plan, opening)
            if gate:
                parts.append(posed(gate, *middle.ahead(plan.ahead)))
            if all(map(site.fits, parts)):
                for part in parts:
                    site.add(part)
                if shortage(plan):
                    supply.lack(Lack(wall_kind, shortage(plan), "enclose"))
                return middle, plan.ahead, plan.aside
    site.flaws += 1
    return None
