"""The landmarks that a step names, and the distances that it must keep from them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Fault, Inches, Landmark
from skirmish_gui.model.basics.geometry import TOLERANCE, simple_parts
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import ROLES
from skirmish_gui.model.board.table import (
    ARC_SEGMENTS,
    COMPASS,
    Compass,
    Player,
    Table,
    home_type_of,
    homes_of,
)
from skirmish_gui.model.play.scenario import (
    CENTRE_LINES,
    ENEMY,
    HOME_CHOICES,
    HOME_LANDMARKS,
    IMPASSABLE,
    OWN,
    TABLE_LANDMARKS,
    Scenario,
    Step,
)
from skirmish_gui.model.terrain.kinds import CROSSINGS, ROADS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import effort
from skirmish_gui.rules.terrain.impassable import impassable_pieces
from skirmish_gui.rules.terrain.runs import run_of

Homes = Mapping[Player, Compass]
# Arcs are drawn as chords, which this much more radius keeps outside the true circle.
_PAST_THE_CHORDS = 1 / math.cos(math.pi / 4 / ARC_SEGMENTS)
_LEAST_MISS = 0.01
_HAIR = TOLERANCE / 10
_LONG_OUTLINE, _STRETCH = 300, 16  # points
# These are the landmarks that a step's `outline`, `at` and `one_in` make.
OUTLINE = "the outline"
SPOT = "the spot"
VACANCY = "the vacancy"


class Limit(NamedTuple):
    """This is one distance to keep. The outline's must hold for the whole of a piece."""

    distance: float
    geometry: BaseGeometry
    landmark: Landmark
    within: bool
    admits_roads: bool = False  # The ground before a bridge is kept open for just that.


def things_put(
    layout: Layout, steps: Sequence[int]
) -> Iterator[tuple[Player | None, BaseGeometry]]:
    """Yield what these steps have put on the table, and whose each is."""
    yield from ((None, piece.polygon) for piece in layout.pieces if piece.step in steps)
    for marker in layout.markers:
        if marker.step in steps:
            yield marker.player, shapely.Point(marker.position)
    for region in layout.regions:
        if region.step in steps:
            yield region.player, layout.geometry(region)


def crossing_piece(layout: Layout, scenario: Scenario) -> Piece | None:
    """Return the last piece that runs across the table."""
    across = [index for index, step in enumerate(scenario.steps) if step.across]
    return next((piece for piece in reversed(layout.pieces) if piece.step in across), None)


def body_of_run(piece: Piece, layout: Layout) -> BaseGeometry:
    """Return the ground of a piece and, if it is a section, of those of its step that join it."""
    if not piece.is_rigid:
        return piece.polygon
    run = run_of(piece, [each for each in layout.pieces if each.step == piece.step])
    return shapely.union_all([each.polygon for each in run]).buffer(_HAIR, join_style="mitre")


def _own_bank(layout: Layout, scenario: Scenario, home: Compass) -> BaseGeometry | None:
    if (piece := crossing_piece(layout, scenario)) is None:
        return None
    body = body_of_run(piece, layout)
    # Sections may stop short of an edge.
    edges = (layout.table.border(edge) for edge in scenario.steps[piece.step or 0].across or ())
    gaps = [
        shapely.shortest_line(body, edge) for edge in edges if not edge.dwithin(body, TOLERANCE)
    ]
    # Grown, lest rounding at the table's edge leave the banks joined by a hair.
    divide = shapely.union_all([body, *gaps]).buffer(_HAIR * 5)
    banks = simple_parts(layout.table.polygon.difference(divide))
    anchor = shapely.Point(layout.table.anchor(home))
    return min(banks, key=anchor.distance, default=Polygon())


def _home_geometry(
    name: str, layout: Layout, scenario: Scenario, homes: Homes, player: Player | None
) -> BaseGeometry | None:
    """In a step that is no side's, `home` and `enemy home` are both the nearest home."""
    table = layout.table
    own = None if player is None else homes.get(player)
    others = [home for home in homes.values() if home != own]
    if name == "unused homes":
        alike = homes_of(home_type_of(next(iter(homes.values()))))
        return shapely.union_all([table.border(h) for h in alike if h not in homes.values()])
    if name == "midline":
        every = list(homes.values())
        halves = [table.nearer_to(home, [o for o in every if o != home]) for home in every]
        rim = table.polygon.boundary.buffer(_HAIR)
        inner = shapely.union_all([half.boundary for half in halves]).difference(rim)
        return shapely.line_merge(inner)
    if own is None or name == "enemy home":
        return shapely.union_all([table.border(home) for home in others])
    if name == "own half":
        return table.nearer_to(own, others)
    return _own_bank(layout, scenario, own) if name == "own bank" else table.border(own)


def split_landmark(name: str, scenario: Scenario) -> tuple[str, str]:
    """Split a name into `"own "`, `"enemy "` or nothing, and the id that follows."""
    prefixes = () if scenario.steps_with_id(name) else (OWN, ENEMY)
    prefix = next((prefix for prefix in prefixes if name.startswith(prefix)), "")
    return prefix, name.removeprefix(prefix)


def is_impassable_landmark(name: str, scenario: Scenario) -> bool:
    """A step that has this name for its id comes first."""
    return name == IMPASSABLE and not scenario.steps_with_id(name)


def landmark_geometry(
    name: str, layout: Layout, scenario: Scenario, homes: Homes, player: Player | None
) -> BaseGeometry | None:
    """Return None for a landmark that is not on the table so far, and so sets no limit."""
    table = layout.table
    if name == "centre":
        return shapely.Point(table.centre)
    if name in CENTRE_LINES:
        return shapely.LineString([table.anchor(edge) for edge in CENTRE_LINES[name]])
    if name in TABLE_LANDMARKS:
        named = [home for home in COMPASS if home == name]
        chosen = (home for choice in HOME_CHOICES if choice == name for home in table.homes(choice))
        return shapely.union_all([table.border(home) for home in (*named, *chosen)])
    if name in HOME_LANDMARKS:
        return _home_geometry(name, layout, scenario, homes, player) if homes else None
    if is_impassable_landmark(name, scenario):
        return _union(piece.polygon for piece in impassable_pieces(layout))
    prefix, step_id = split_landmark(name, scenario)
    steps = scenario.steps_with_id(step_id)
    things = list(things_put(layout, steps))
    if any(scenario.steps[index].put == "homes" for index in steps):
        things = [(owner, table.border(home)) for owner, home in homes.items()]
    parts = [
        geometry
        for owner, geometry in things
        if not prefix or owner is None or (owner == player) == (prefix == OWN)
    ]
    return _union(parts) if parts else None


def landmark_named(name: str, scenario: Scenario) -> Landmark:
    if name in TABLE_LANDMARKS or name in HOME_LANDMARKS or is_impassable_landmark(name, scenario):
        return Landmark(name)
    prefix, step_id = split_landmark(name, scenario)
    steps = scenario.steps_with_id(step_id)
    if not steps:
        return Landmark(prefix, step_id)
    return landmark_of(scenario.steps[steps[0]], prefix)


def landmark_of(step: Step, prefix: str = "") -> Landmark:
    """`prefix` picks one side's things."""
    is_one_a_side = prefix and step.counts_one
    is_several = step.puts_several and not is_one_a_side
    return Landmark(prefix, step.title, step.piece_kind or step.put, step.label, is_several)


def limits_of(
    layout: Layout, scenario: Scenario, index: int, homes: Homes, player: Player | None
) -> tuple[Limit, ...]:
    """Return every distance that a step must keep when it is this side's."""
    step = scenario.steps[index]
    player = None if step.is_nobodys else player
    limits = []
    if step.at:
        reach = step.radius if step.put in ROLES else 0
        limits.append(Limit(reach, shapely.Point(step.at), Landmark(SPOT), within=True))
    if step.outline:
        limits.append(Limit(0, Polygon(step.outline), Landmark(OUTLINE), within=True))
    for within, distances in ((True, step.within), (False, step.beyond)):
        for name, distance in distances.items():
            geometry = landmark_geometry(name, layout, scenario, homes, player)
            if geometry is not None and not geometry.is_empty and (within or distance):
                landmark = landmark_named(name, scenario)
                is_approach = step.put == "terrain" and not within and landmark.sort in CROSSINGS
                limits.append(Limit(distance, geometry, landmark, within, is_approach))
    return tuple(limits)


def limits_on_impassable(layout: Layout, scenario: Scenario) -> tuple[Limit, ...]:
    """Return what an impassable piece must keep away from: all that had to keep away from such."""
    limits = []
    for index, step in enumerate(scenario.steps):
        distance = (
            step.beyond.get(IMPASSABLE) if is_impassable_landmark(IMPASSABLE, scenario) else 0
        )
        if distance and (things := [thing for _, thing in things_put(layout, [index])]):
            limits.append(Limit(distance, _union(things), landmark_of(step), within=False))
    return tuple(limits)


def _is_nearly_within(body: BaseGeometry, outline: BaseGeometry) -> bool:
    """Only the part of the outline that is near is widened, since it may be long."""
    near = outline.intersection(body.envelope.buffer(1, join_style="mitre"))
    return bool(near.buffer(TOLERANCE).covers(body))


def limit_faults(
    limits: Sequence[Limit], thing: object, centre: BaseGeometry, body: BaseGeometry
) -> Iterator[Fault]:
    """`within` is measured to the centre, and `beyond` to the body. `thing` names it."""
    for limit in limits:
        effort.spend(effort.MEASURED_POINT * shapely.get_num_coordinates(limit.geometry))
        if limit.landmark.key == OUTLINE:
            if not (limit.geometry.covers(body) or _is_nearly_within(body, limit.geometry)):
                yield Fault(Rule.OUTSIDE_OUTLINE, thing=thing)
            continue
        if limit.landmark.key == VACANCY:
            if not limit.geometry.dwithin(centre, TOLERANCE):
                yield Fault(Rule.NOT_VACANT, thing=thing)
            continue
        length = limit.geometry.distance(centre if limit.within else body)
        # A miss by less than is ever printed must not read as the limit itself.
        miss = math.copysign(
            max(abs(length - limit.distance), _LEAST_MISS), length - limit.distance
        )
        facts = {"length": Inches(limit.distance + miss), "limit": Inches(limit.distance)}
        if limit.within and length - limit.distance > TOLERANCE:
            cause = Rule.TOO_FAR if limit.distance else Rule.NOT_ON
            yield Fault(cause, thing=thing, place=limit.landmark, **facts)
        elif not limit.within and limit.distance - length > TOLERANCE:
            yield Fault(Rule.TOO_NEAR, thing=thing, place=limit.landmark, **facts)


def piece_limit_faults(limits: Sequence[Limit], piece: Piece) -> Iterator[Fault]:
    if piece.kind in ROADS:
        limits = [limit for limit in limits if not limit.admits_roads]
    if limits:
        yield from limit_faults(limits, piece, shapely.Point(piece.centroid), piece.polygon)


def step_piece_faults(
    step: Step, limits: Sequence[Limit], piece: Piece, layout: Layout
) -> Iterator[Fault]:
    """A piece that runs across the table need only come within each distance somewhere."""
    if step.across:
        body = body_of_run(piece, layout)
        return limit_faults(limits, piece, body, body)
    return piece_limit_faults(limits, piece)


def _union(parts: Iterable[BaseGeometry]) -> BaseGeometry:
    distinct = list(dict.fromkeys(parts))  # Sides often have the same region.
    _spend_on(*distinct)
    return shapely.union_all(distinct)


def _spend_on(*shapes: BaseGeometry) -> None:
    effort.spend(effort.OVERLAY + effort.OVERLAY_POINT * shapely.get_num_coordinates(shapes).sum())


def widened(shape: BaseGeometry, distance: float) -> BaseGeometry:
    """Return all within a distance of a shape."""
    points, parts = shapely.get_num_coordinates(shape), shapely.get_num_geometries(shape)
    if points <= _LONG_OUTLINE * parts or not shape.area or distance <= 0:
        effort.spend(effort.GROWN_PART * parts + effort.GROWN_POINT * points)
        return shape.buffer(distance, quad_segs=ARC_SEGMENTS)
    return _widened_in_stretches(shape, distance)


@effort.cached(16)
def _widened_in_stretches(shape: BaseGeometry, distance: float) -> BaseGeometry:
    """A long, jagged outline would take GEOS many seconds at once."""
    effort.spend(effort.STRETCH_POINT * shapely.get_num_coordinates(shape))
    rings = map(shapely.get_coordinates, shapely.get_rings(simple_parts(shape)))
    stretches = [
        shapely.LineString(ring[start : start + _STRETCH + 1])
        for ring in rings
        for start in range(0, len(ring) - 1, _STRETCH)
    ]
    thin = [part for part in simple_parts(shape) if not part.area]
    around = shapely.buffer([*stretches, *thin], distance, quad_segs=ARC_SEGMENTS)
    return shapely.union_all([shape.buffer(0), *around])


def _narrowed(area: BaseGeometry, limit: Limit, margin: float, *, safe: bool) -> BaseGeometry:
    _spend_on(area)
    grown = partial(widened, limit.geometry)
    if not limit.within:
        distance = (limit.distance + margin) * (_PAST_THE_CHORDS if safe else 1) - _HAIR
        return area.difference(grown(distance))
    exact = area.intersection(grown(limit.distance) if limit.distance else limit.geometry)
    # Lines and points that should meet can miss each other by a rounding error.
    return area.intersection(grown(limit.distance + _HAIR)) if exact.is_empty else exact


def allowed_area(
    table: Table, limits: Sequence[Limit], margin: float = 0.0, *, safe: bool = False
) -> BaseGeometry:
    """Return every point that keeps the limits, with `margin` more than each `beyond` asks.

    Its arcs stray a hair into what is forbidden. With `safe` they stray the other way.
    """
    area: BaseGeometry = table.polygon
    for limit in limits:
        if not area.is_empty:
            area = _narrowed(area, limit, margin, safe=safe)
    return area


def why_no_room(table: Table, limits: Sequence[Limit]) -> Fault:
    """Blame the first distance that leaves no point at all or, if there is none, the pieces."""
    for count, limit in enumerate(limits, start=1):
        if allowed_area(table, limits[:count]).is_empty:
            if limit.landmark.key == VACANCY:
                return Fault(Rule.NO_VACANCY)
            cause = Rule.NOWHERE_WITHIN if limit.within else Rule.NOWHERE_BEYOND
            return Fault(cause, place=limit.landmark, limit=Inches(limit.distance))
    return Fault(Rule.DOES_NOT_FIT)
