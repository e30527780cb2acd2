"""Says where a scenario's own pieces, markers and regions may go, and what they become."""

import math
from collections.abc import Iterator
from random import Random

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.geometry import TOLERANCE, Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import (
    ROLES,
    Border,
    Circle,
    Marker,
    Outline,
    Region,
    RegionShape,
    geometry_of,
    outline_of,
)
from skirmish_gui.model.board.table import (
    CLOCKWISE,
    Compass,
    HomeChoice,
    Player,
    Table,
    home_type_of,
    homes_of,
    opposite,
)
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game, LeaveOut, PutMarker, PutPiece
from skirmish_gui.model.play.scenario import HOME_LANDMARKS, MAX_STEPS, Scenario, Step
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import rolled_homes, seeded_random
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import effort
from skirmish_gui.rules.setup.distances import (
    Homes,
    Limit,
    allowed_area,
    crossing_piece,
    limit_faults,
    limits_of,
    limits_on_impassable,
    step_piece_faults,
)
from skirmish_gui.rules.setup.one_in_each import vacancy_limits
from skirmish_gui.rules.setup.position_search import positions, random_points
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, homes_step, stage_of
from skirmish_gui.rules.setup.step_pieces import (
    has_size,
    line_width,
    puts_impassable,
    running_across,
    spanning_water,
    step_piece,
    water_under,
)
from skirmish_gui.rules.terrain.impassable import impassable_pieces
from skirmish_gui.rules.terrain.legal_positions import Policy, position_faults
from skirmish_gui.rules.validity import piece_fault

_MARKER_TRIES = 16
_WINDING_TRIES, _ACROSS_TRIES, _THOROUGH_ACROSS_TRIES = 10, 40, 120
_MARKER_SPACING = 8.0  # the program spreads markers this far apart if it can, before the scale
_EDGE_WEIGHT = 3  # an inch from the table's edge is as good as this many from another marker
_FULL_SIZE_EVERY = 4  # of the attempts, one in so many gives a piece the whole of its rectangle
_SQUARE_ANGLES = (0.0, 90.0, 180.0, 270.0)


def step_limits(document: Document, stage: Stage) -> tuple[Limit, ...]:
    """Return every limit on the piece or marker that is due."""
    game, layout = game_of(document), document.layout
    limits = limits_of(layout, game.scenario, stage.step, stage.homes, stage.player)
    if puts_impassable(document, stage.step):
        limits += limits_on_impassable(layout, game.scenario)
    return limits + vacancy_limits(layout, game, stage.step, stage.player)


def in_step(scenario: Scenario, index: int, fault: Fault) -> Fault:
    step = scenario.steps[index]
    return Fault(Rule.IN_STEP, number=index + 1, step=step.id or step.put, fault=fault)


def new_marker(step: Step, index: int, move: PutMarker) -> Marker:
    owner = None if step.is_nobodys else move.player
    return Marker(move.position, step.label or step.title, step.radius, owner, index)


def _piece_faults(
    document: Document, stage: Stage, piece: Piece, limits: tuple[Limit, ...]
) -> Iterator[Fault]:
    scenario, layout = game_of(document).scenario, document.layout
    step = scenario.steps[stage.step]
    from_shelf = game_of(document).step_pieces
    owned = next(
        (p for p in from_shelf if (p.step, p.outline) == (stage.step, piece.outline)), None
    )
    if step.with_own_traits(piece) != piece:
        yield Fault(Rule.WRONG_TRAITS, piece=piece)
    if step.exactly:  # it stands where its author stood it, on a river or across a road
        due = owned or step.exactly
        if piece.outline != due.outline or piece.position != due.position:
            yield Fault(Rule.WRONG_PIECE, piece=piece)
        elif not layout.table.holds(piece.centroid):
            yield Fault(Rule.OFF_TABLE, piece=piece)
        return
    ends = [layout.table.border(edge) for edge in step.across or ()]
    if (
        (piece.kind, piece.step) != (owned.kind if owned else step.kind, stage.step)
        or piece.id in layout.by_id
        or (step.size and not owned and not has_size(piece, step.size))
        or (step.angle is not None and (piece.angle - step.angle) % 360)
        or not all(edge.dwithin(piece.polygon, TOLERANCE) for edge in ends)
    ):
        yield Fault(Rule.WRONG_PIECE, piece=piece)
    around = layout.without(*(water.id for water in water_under(layout, scenario, step)))
    if step.across:
        around = replace(around, house_rules=replace(layout.house_rules, edge_gap=0.0))
    yield from step_piece_faults(step, limits, piece, layout)
    # Even where nothing limits the terrain, a scenario's piece looks for free ground.
    policy = Policy.BOOK if layout.terrain == "book" else Policy.PLACE
    yield from position_faults(around, piece, policy=policy)


def faults(
    document: Document,
    stage: Stage,
    move: PutPiece | PutMarker | LeaveOut,
    limits: tuple[Limit, ...],
) -> Iterator[Fault]:
    """`limits` are the step's own, which whoever tries many moves works out once."""
    effort.spend(2 * effort.SPOT)
    step = game_of(document).scenario.steps[stage.step]
    if isinstance(move, LeaveOut):
        if not step.optional and has_room_to_put(document):
            yield Fault(Rule.ROOM_LEFT)
    elif isinstance(move, PutPiece) != (step.put == "piece"):
        yield Fault(Rule.NOT_NOW)
    elif isinstance(move, PutPiece):
        yield from _piece_faults(document, stage, move.piece, limits)
    else:
        at = shapely.Point(move.position)
        if not document.layout.table.holds(move.position):
            yield Fault(Rule.MARKER_OFF_TABLE, number=len(document.layout.markers) + 1)
        yield from limit_faults(limits, new_marker(step, stage.step, move), at, at)


def _marker_spots(
    layout: Layout, limits: tuple[Limit, ...], rng: Random, *, packed: bool
) -> Iterator[Point]:
    """Yield spots well spread and in the open or, if `packed`, only their area's corners."""
    table = layout.table
    area = allowed_area(table, limits, safe=True)
    spacing = _MARKER_SPACING * table.scale
    walls = [piece.polygon for piece in impassable_pieces(layout)]

    def merit(at: Point) -> tuple[bool, float]:
        apart = (math.dist(at, marker.position) for marker in layout.markers)
        to_edge = min(*at, table.width - at[0], table.depth - at[1])
        in_the_open = not shapely.dwithin(walls, shapely.Point(at), layout.base).any()
        return in_the_open, min(spacing, _EDGE_WEIGHT * to_edge, *apart)

    if not packed:
        yield from sorted(random_points(area, rng, _MARKER_TRIES), key=merit, reverse=True)
    # Limits that are met exactly leave only corners, which the safe area may have lost.
    loose = allowed_area(table, limits)
    for each in (loose, area) if rng.random() < 0.5 else (area, loose):
        corners = [(x, y) for x, y in shapely.get_coordinates(each).tolist()]
        rng.shuffle(corners)
        if layout.markers:
            corners.sort(key=lambda at: round(math.dist(at, layout.markers[-1].position), 1))
        for x, y in corners:
            yield from [(round(x, 6), round(y, 6)), (x, y)]


def _courses_across(
    piece: Piece, step: Step, table: Table, limits: tuple[Limit, ...], rng: Random, tries: int
) -> Iterator[Piece]:
    """The first few wind near the middle. The rest may go anywhere, straight or swaying."""
    margin = line_width(step, table) / 2
    side = min(table.width, table.depth)
    areas = [allowed_area(table, limits, margin)]
    if areas[0].is_empty:
        # It need only come within each distance somewhere, so each may need a bend of its own.
        beyond = [limit for limit in limits if not limit.within]
        areas = [allowed_area(table, [each, *beyond], margin) for each in limits if each.within]
    for attempt in range(tries):
        is_early = attempt < _WINDING_TRIES
        middle = table.polygon.buffer(-side / 4 if is_early else 0)
        near = [area.intersection(middle) or area for area in areas]
        through = [at for area in near for at in random_points(area, rng, count=1)[:1]]
        if through:
            effort.spend(effort.COURSE)
            sway = side / 7 if is_early else rng.choice([0, 0, side / 10, side / 3])
            yield running_across(piece, step, table, through, rng, sway)


def _piece_spots(
    document: Document,
    stage: Stage,
    limits: tuple[Limit, ...],
    rng: Random,
    *,
    thorough: bool,
    full: bool,
) -> Iterator[Piece]:
    scenario, layout = game_of(document).scenario, document.layout
    step = scenario.steps[stage.step]
    table = layout.table
    piece = step_piece(document, stage, full=full)
    if step.exactly:
        yield piece
    elif step.across:
        tries = _THOROUGH_ACROSS_TRIES if thorough else _ACROSS_TRIES
        yield from _courses_across(piece, step, table, limits, rng, tries)
    else:
        water = water_under(layout, scenario, step)
        if water and step.angle is None:
            points = random_points(allowed_area(table, limits), rng, _MARKER_TRIES)
            points.sort(key=lambda at: math.dist(at, table.centre) > table.width / 3)
            for centred in (True, False):
                yield from (spanning_water(piece, water, at, centred=centred) for at in points)
        around = layout.without(*(each.id for each in water))
        if step.angle is not None or KINDS[step.kind].front:
            angles = _SQUARE_ANGLES if step.angle is None else [step.angle]
            yield from positions(around, piece, rng, limits, angles=angles, thorough=False)
        if step.angle is None:
            yield from positions(around, piece, rng, limits, thorough=thorough)


def put_moves(
    document: Document,
    stage: Stage,
    attempt: int = 0,
    wishes: tuple[Limit, ...] = (),
    *,
    thorough: bool = False,
) -> Iterator[PutPiece | PutMarker]:
    """Yield legal moves for the piece or marker that is due, the likeliest first.

    `wishes` narrow the search. Each attempt gives other moves, and every other one packs tightly.
    """
    game = game_of(document)
    rng = seeded_random(game.seed, "put", stage.step, stage.done, attempt)
    own = step_limits(document, stage)
    limits = own + wishes
    moves: Iterator[PutPiece | PutMarker]
    if game.scenario.steps[stage.step].put == "piece":
        full = attempt % _FULL_SIZE_EVERY == _FULL_SIZE_EVERY - 1
        spots = _piece_spots(document, stage, limits, rng, thorough=thorough, full=full)
        moves = (PutPiece(stage.player, spot) for spot in spots if not piece_fault(spot))
    else:
        points = _marker_spots(document.layout, limits, rng, packed=attempt % 2 == 1)
        moves = (PutMarker(stage.player, at) for at in points)
    return (move for move in moves if not any(faults(document, stage, move, own)))


def has_room_to_put(document: Document) -> bool:
    return any(put_moves(document, stage_of(game_of(document)), thorough=True))


@effort.cached(MAX_STEPS)
def _outline_within(table: Table, limits: tuple[Limit, ...]) -> Outline:
    """The result is cached, since sides often share a region, and every plan asks for it again."""
    return outline_of(allowed_area(table, limits))


def region_of(
    layout: Layout, scenario: Scenario, index: int, homes: Homes, player: Player | None
) -> Region | None:
    """Return what a region's step gives one side, or None if its distances leave nothing."""
    step = scenario.steps[index]
    limits = limits_of(layout, scenario, index, homes, player)
    shape: RegionShape | None = None
    if len(limits) == 1 and limits[0].within:  # a plain shape stays one that can be typed
        distance, near = limits[0].distance, limits[0].geometry
        if home := layout.table.home_at(near):
            shape = Border(home, distance)
        elif distance and isinstance(near, shapely.Point):
            shape = Circle((near.x, near.y), distance)
    shape = shape or _outline_within(layout.table, limits)
    if geometry_of(shape, layout.table).is_empty:
        return None
    role = next(role for role in ROLES if role == step.put)
    return Region(role=role, name=step.name_on_table, player=player, shape=shape, step=index)


def step_describing(document: Document, region: Region) -> Step | None:
    """Give the step whose distances describe a region, unless a change by hand has undone that."""
    game, layout = document.game, document.layout
    if game is None or region.step is None or region.step in game.skipped_steps:
        return None
    if layout.changed_by_hand:
        owners = game.sides if region.is_on_offer else [region.player]
        homes = stage_of(game).homes
        due = (region_of(layout, game.scenario, region.step, homes, owner) for owner in owners)
        if (region.role, region.shape) not in [(each.role, each.shape) for each in due if each]:
            return None
    return game.scenario.steps[region.step]


def regions_due(game: Game, stage: Stage, after: int) -> Iterator[tuple[int, Player | None]]:
    """Yield the steps for regions that lie between one step and the stage's, and whose each is."""
    for index in range(after + 1, stage.step):
        step = game.scenario.steps[index]
        if step.put in ROLES and stage.applies(game, index):
            yield from ((index, player) for player in game.region_owners(step))


def free_homes(document: Document, stage: Stage, choice: HomeChoice) -> list[Compass]:
    """List the homes that the next side may take. Where dice decide, there is only theirs."""
    game = game_of(document)
    homes = _untaken_homes(document, stage, choice)
    if not (game.scenario.rolls_homes and homes):
        return homes
    dice = rolled_homes(game, game.dice["homes"])[1]
    start = dice[min(len(stage.homes), len(dice) - 1)] - 1
    circle = CLOCKWISE[home_type_of(homes[0])]
    return [next(home for home in (*circle[start:], *circle[:start]) if home in homes)]


def _untaken_homes(document: Document, stage: Stage, choice: HomeChoice) -> list[Compass]:
    """Where sides are to have banks of their own, no home may have the river run through it."""
    scenario, layout = game_of(document).scenario, document.layout
    homes = [home for home in layout.table.homes(choice) if home not in stage.homes.values()]
    river = crossing_piece(layout, scenario)
    has_banks = any("own bank" in step.landmarks for step in scenario.steps)
    if river and has_banks and len(game_of(document).players) == 2:
        ends = scenario.steps[river.step or 0].across or ()
        return [home for home in homes if home not in ends] or homes
    return homes


def zone_at(document: Document, choice: HomeChoice, home: Compass, player: Player) -> RegionShape:
    """Return the zone that a side would have at this home, as far as it can be foretold."""
    game, layout = game_of(document), document.layout
    stage = replace(stage_of(game), home_choice=choice)
    homes = stage.homes | {player: home}
    spare = dict.fromkeys([opposite(home), *homes_of(home_type_of(home))])
    free = (each for each in spare if each not in homes.values())
    homes |= dict(zip([side for side in game.sides if side not in homes], free, strict=False))
    zones = (
        region_of(layout, game.scenario, index, homes, player)
        for index, step in enumerate(game.scenario.steps)
        if step.put == "zone" and any(name in HOME_LANDMARKS for name in step.within)
        if stage.applies(game, index) and player in game.region_owners(step)
    )
    return next((zone.shape for zone in zones if zone), Border(home, 0))


def zones_on_offer(
    document: Document, stage: Stage, choice: HomeChoice
) -> dict[Compass, RegionShape]:
    """Return, for each free home, the zone of the side that picks next."""
    player = stage.mover if stage.phase is Phase.SIDE else 0
    homes = free_homes(document, stage, choice)
    return {home: zone_at(document, choice, home, player) for home in homes}


def with_regions(document: Document, after: int) -> Document:
    """Add the regions of the steps since `after` and, while homes are picked, those on offer."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    if stage.step == after and stage.phase is not Phase.SIDE:
        return document
    for_homes = homes_step(game)
    layout = replace(layout, regions=tuple(r for r in layout.regions if r.step != for_homes))
    for index, player in regions_due(game, stage, after):
        if region := region_of(layout, game.scenario, index, stage.homes, player):
            layout = replace(layout, regions=(*layout.regions, region))
    document = replace(document, layout=layout)
    if stage.phase is not Phase.SIDE or stage.home_choice is None:
        return document
    choice = stage.home_choice
    taken = [(who, zone_at(document, choice, home, who)) for who, home in stage.homes.items()]
    offered = [(None, shape) for shape in zones_on_offer(document, stage, choice).values()]
    shown = (Region(player=who, shape=zone, step=for_homes) for who, zone in (*taken, *offered))
    return replace(document, layout=replace(layout, regions=(*layout.regions, *shown)))
