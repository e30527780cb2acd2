"""Groups that belong together: a yard, a shrine's approach, and a walled manor."""

from collections.abc import Iterator

import numpy as np
import shapely

from skirmish_gui.model.piece import Piece
from skirmish_gui.model.sections import ends_of
from skirmish_gui.places.courses import as_line, course_of, pose_near, width_of
from skirmish_gui.places.site import FOCUS, LANE, TOUCHING, YARD, Pose, Site
from skirmish_gui.places.standing import front_depth, posed, stand_at
from skirmish_gui.places.supply import Lack
from skirmish_gui.rules.terrain import editing

_WALL_WIDTH, _POSTERN = 0.75, 1.9
# Across and deep, in units. The last goes round what a scenario has put in the middle.
_YARD_SIZES = (19, 16), (17, 14.5), (15, 13), (13, 11), (11, 10), (23, 21)
_LEAST_WALLS = 4  # a front and two flanks


def oblong(pose: Pose, ahead: float, aside: float) -> shapely.Polygon:
    """So far to either side of a pose."""
    corners = [pose.ahead(x * ahead, y * aside).at for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
    return shapely.Polygon(as_line(np.array(corners)))


def face_inwards(
    site: Site, kind: str, edge: Pose, length: float, slide: float = 1
) -> Piece | None:
    """A building with its door on a pose, facing back along it. It may slide a few units."""
    for piece in site.supply.pieces(kind, length):
        for back in (0, 0.7, 1.4):
            for aside in (0, 1, -1, 2, -2):
                at = edge.ahead(front_depth(piece) + back * site.unit, aside * slide * site.unit).at
                if site.fits(spot := posed(piece, at, -edge.heading)):
                    return site.add(spot)
    return None


def yard(site: Site, kind: str, middle: Pose) -> None:
    """Buildings on three sides of open ground with a well. It opens behind the pose."""
    half = site.rng.uniform(3, 3.7) * site.unit
    stand_at(site, "well", [middle.ahead(0.8 * site.unit), middle.ahead(2 * site.unit)])
    for turn, length in ((0, 6), (90, 4.6), (-90, 4.6)):
        face_inwards(site, kind, middle.turned(turn).ahead(half), length)
    site.reserve(YARD, oblong(middle, half - 0.3 * site.unit, half - 0.3 * site.unit))


def along_approach(site: Site, road: list[Piece], door: Pose, distance: float) -> list[Pose]:
    """Poses on a road that leads from a door, about so many units from it, facing away."""
    courses = [course for piece in road if piece.kind == "road" and (course := course_of(piece))]
    poses = []
    for step in (0, 1, -1, 2, 3, 4) if courses else ():
        at = door.ahead((distance + step) * site.unit).at
        pose = min((pose_near(course, at) for course in courses), key=lambda p: abs(p.at - at))
        poses.append(pose if (pose.heading / door.heading).real > 0 else pose.turned(180))
    return poses


def lantern_pair(site: Site, road: list[Piece], poses: list[Pose]) -> None:
    """One to either side of a road, or none."""
    lantern = next(site.supply.pieces("lantern"), None)
    if lantern is None or not road:
        return
    aside = width_of(road[0]) / 2 + lantern.footprint.length / 2 + 0.45 * site.unit
    for pose in poses:
        pair = [pose.ahead(0, side * aside) for side in (-1, 1)]
        if all(site.fits(posed(lantern, *each)) for each in pair):
            for each in pair:
                stand_at(site, "lantern", [each])
            return


def _drawn_walls(site: Site, middle: Pose, ahead: float, aside: float, gate: float) -> list[Piece]:
    postern = (
        gate if site.of_kind(LANE) else max(_POSTERN * site.unit, 1.6 * site.layout.base)
    ) / 2
    plan = (ahead, gate / 2 + TOUCHING), (ahead, aside), (-ahead, aside), (-ahead, postern)
    sides = ([middle.ahead(x, y * side).at for x, y in plan] for side in (-1, 1))
    return [
        editing.drawn(
            "wall", [(at.real, at.imag) for at in side], _WALL_WIDTH * site.unit, site.table
        )
        for side in sides
    ]


class _OwnedWalls:
    """Straight sections, laid from the gate round both sides for as long as they last."""

    def __init__(self, site: Site) -> None:
        owned = site.supply.owned("wall")
        straights = [o for o in owned if o.shape == "rectangle" and ends_of(o.as_piece(0))]
        self._site = site
        self._owned = max(straights, key=lambda o: site.supply.left(o) * o.sides[0], default=None)
        self.count = site.supply.left(self._owned) if self._owned else 0

    def plan(self, across: float, deep: float, gate: float) -> tuple[float, float, list[Pose]]:
        """Half the yard's depth and width, and each section's pose from its middle."""
        assert self._owned
        length, width = self._owned.sides
        step = length + 1e-4  # closed, and never overlapping
        front, flank = max(1, round((across - gate) / 2 / step)), max(1, round(deep / step))
        ahead, aside = (flank * step + width) / 2 + 1e-4, gate / 2 + 1e-4 + front * step - width / 2
        offsets = [gate / 2 + 1e-4 + (index + 0.5) * step for index in range(front)]
        half = [Pose(complex(ahead, y), 1) for y in offsets]
        half += [Pose(complex((flank / 2 - i - 0.5) * step, aside), 1j) for i in range(flank)]
        half += [Pose(complex(-ahead, y), 1) for y in reversed(offsets)]
        return (
            ahead,
            aside,
            [p for at, way in half for p in (Pose(at, way), Pose(at.conjugate(), way))],
        )

    def pieces(self, middle: Pose, plan: list[Pose]) -> list[Piece]:
        assert self._owned
        return [
            posed(
                self._site.supply.piece(self._owned),
                middle.at + middle.heading * at,
                middle.heading * way,
            )
            for at, way in plan[: self.count // 2 * 2]
        ]


def _yard_poses(site: Site, ahead: float, aside: float) -> Iterator[Pose]:
    """Round a marker if there is room, and exactly so on a fair table; otherwise anywhere near."""
    is_free = not site.of_kind(LANE, FOCUS) and site.rng.random() < 0.5
    for attempt in range(4 * is_free, 28):
        facing = site.direction * 1j**attempt if attempt < 8 else 1j**attempt
        is_centred = attempt > 1 or site.of_kind(LANE)
        at = site.focus - facing * ahead * (0 if is_centred else site.rng.uniform(0, 0.35))
        if attempt >= 4:
            at = site.focus + site.any_direction() * site.rng.uniform(0.2, 1.6) * max(ahead, aside)
            facing = max(
                (facing * 1j**turn for turn in range(4)), key=lambda f: ((site.focus - at) / f).real
            )
        margin = 1.3 * site.layout.base + site.unit / 2
        left, top, right, bottom = oblong(Pose(0, facing), ahead, aside).bounds
        x = min(max(at.real, margin - left), site.table.width - margin - right)
        y = min(max(at.imag, margin - top), site.table.depth - margin - bottom)
        yield Pose(complex(x, y), facing)


def enclose(site: Site) -> tuple[Pose, float, float] | None:
    """A wall with a gate ahead and a gap behind. Gives its middle, and half its depth and width."""
    owned = _OwnedWalls(site) if site.supply.is_shelf else None
    if owned and not owned.count:
        site.supply.lack(Lack("wall", 0, "enclose"))
        return None
    gate = next(site.supply.pieces("gate"), None)
    opening = max(gate.footprint.length if gate else 3 * site.unit, 1.5 * site.layout.base)

    def shortage(size: tuple[float, float]) -> int:
        across, deep = (side * site.unit for side in size)
        return max(0, len(owned.plan(across, deep, opening)[2]) - owned.count) if owned else 0

    sizes = sorted(_YARD_SIZES[site.rng.randrange(2) :], key=shortage)
    if owned and owned.count < _LEAST_WALLS and shortage(sizes[0]):
        site.supply.lack(Lack("wall", shortage(sizes[0]), "enclose"))
        return None
    for across, deep in sizes:
        ahead, aside, plan = deep * site.unit / 2, across * site.unit / 2, list[Pose]()
        if owned:
            ahead, aside, plan = owned.plan(2 * aside, 2 * ahead, opening)
        for middle in _yard_poses(site, ahead, aside):
            before_gate = middle.ahead(ahead + 4 * site.unit).at
            if not site.table.holds((before_gate.real, before_gate.imag)):
                continue
            if not site.is_clear("wall", oblong(middle, ahead, aside).exterior):
                continue
            walls = (
                owned.pieces(middle, plan)
                if owned
                else _drawn_walls(site, middle, ahead, aside, opening)
            )
            parts = [*walls, posed(gate, *middle.ahead(ahead))] if gate else walls
            if all(map(site.fits, parts)):
                for part in parts:
                    site.add(part)
                if owned and len(plan) > owned.count:
                    site.supply.lack(Lack("wall", len(plan) - owned.count, "enclose"))
                return middle, ahead, aside
    site.flaws += 1
    return None
