"""Searches for legal positions. It is deterministic and bounded, and it defines "no room"."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, compress, cycle, islice
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Floats, Point, contains_points, nearest_in
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import QUARTERS, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Nudge, PlacePiece
from skirmish_gui.model.play.scenario import IMPASSABLE
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup import effort
from skirmish_gui.rules.setup.distances import (
    Limit,
    allowed_area,
    limits_of,
    limits_on_impassable,
    piece_limit_faults,
    widened,
)
from skirmish_gui.rules.setup.one_in_each import vacancy_limits
from skirmish_gui.rules.setup.stage import NUDGE_REACH, Stage, game_of, stage_of
from skirmish_gui.rules.terrain.arrangement import deliberate_spots, shared_angles
from skirmish_gui.rules.terrain.impassable import is_impassable
from skirmish_gui.rules.terrain.legal_positions import (
    Policy,
    has_clearance,
    policy_of,
    position_faults,
    shift_limits,
    slide,
)

# Tries at random, by the room asked for around the piece. Roomy spots come first because they
# leave lanes for figures; the sweep after them finds tight ones.
_RANDOM_TRIES = ((2.0, 10), (1.0, 10), (0.0, 40))
TAPE_STEP, ANGLE_STEP = 0.25, 15.0  # round figures, which are easy to set out on a real table
_ROUND_ANGLES = [float(angle) for angle in range(0, 360, int(ANGLE_STEP))]
_SWEEP_ANGLES = [fine + coarse for fine in (0, 10, 5) for coarse in range(0, 360, 15)]
_ON_A_LINE = TAPE_STEP / 10
_DELIBERATE_TRIES = 80
_EDGE_POINTS = 2  # of an area, which are tried besides those inside it
_SWEEP_CELLS = 192  # along the table's longer side
_SWEEP_TRIES = 6  # exact checks for each angle


def open_quarters(layout: Layout, stage: Stage, moving: int | None = None) -> list[int]:
    """List the quarters that hold no piece of this batch, other than the one being moved."""
    if stage.has_own_places:
        return list(QUARTERS)
    placed = (layout.by_id.get(piece_id) for piece_id in stage.batch if piece_id != moving)
    taken = {layout.table.quarter_of(piece.centroid) for piece in placed if piece}
    return [quarter for quarter in QUARTERS if quarter not in taken]


def _on_tape(value: float) -> float:
    return round(value / TAPE_STEP) * TAPE_STEP


def off_quarter_lines(table: Table, spot: Piece) -> Piece:
    """Step the piece aside if its centroid is on a line, where nobody could tell its quarter."""
    dx, dy = (
        TAPE_STEP if abs(at - line) < _ON_A_LINE else 0.0
        for at, line in zip(spot.centroid, table.centre, strict=True)
    )
    return spot.shifted(dx, dy) if dx or dy else spot


def _random_spot(layout: Layout, piece: Piece, quarter: int, room: float, rng: Random) -> Piece:
    turned = replace(piece, position=(0.0, 0.0), angle=rng.choice(_ROUND_ANGLES))
    left, top, right, bottom = shift_limits(layout, turned)
    west, north, east, south = layout.table.quarter_bounds(quarter)
    x = rng.uniform(max(left + room, west), min(right - room, east))
    y = rng.uniform(max(top + room, north), min(bottom - room, south))
    return off_quarter_lines(layout.table, replace(turned, position=(_on_tape(x), _on_tape(y))))


def _taken_ground(layout: Layout, limits: tuple[Limit, ...]) -> BaseGeometry:
    others = shapely.union_all([other.polygon for other in layout.pieces])
    taken: BaseGeometry = others.buffer(policy_of(layout).piece_gap(layout))
    for limit in limits:
        if not limit.within:
            taken = taken.union(widened(limit.geometry, limit.distance))
    for region in layout.kept_clear:
        taken = taken.union(layout.geometry(region))
    return taken


def _swept_spots(
    layout: Layout, piece: Piece, quarters: tuple[int, ...], limits: tuple[Limit, ...]
) -> Iterator[Piece]:
    """Yield likely spots at every angle, by correlating the piece with a raster of the others."""
    table = layout.table
    cell = max(table.width, table.depth) / _SWEEP_CELLS
    steps = np.arange(_SWEEP_CELLS) * cell
    xs, ys = np.meshgrid(steps + cell / 3, steps + cell / 3)  # off the quarter lines
    taken = _taken_ground(layout, limits)
    # No angle helps if the widest disc within the piece fits nowhere.
    radius = shapely.maximum_inscribed_circle(piece.polygon, cell).length
    if table.polygon.difference(taken).buffer(cell - radius).is_empty:
        return
    spectrum = np.fft.rfft2(contains_points(taken, xs, ys).astype(np.float32))
    allowed = np.isin(table.quarter_of((xs, ys)), quarters)
    if limits:
        area = allowed_area(table, limits)
        allowed &= contains_points(area.buffer(cell), xs, ys)
    half = steps[_SWEEP_CELLS // 2]
    around = (steps + half) % (cell * _SWEEP_CELLS) - half  # the transform wraps round the origin

    def cells_covered(polygon: BaseGeometry) -> Floats:
        left, top, right, bottom = polygon.bounds
        rows, columns = np.ix_(
            (around >= top) & (around <= bottom), (around >= left) & (around <= right)
        )
        stamp = np.zeros(xs.shape, dtype=np.float32)
        stamp[rows, columns] = contains_points(polygon, around[columns], around[rows])
        return np.fft.irfft2(spectrum * np.fft.rfft2(stamp).conj())

    for angle in _SWEEP_ANGLES:
        stop_if_cancelled()
        turned = piece.centred_on((0.0, 0.0), angle)
        left, top, right, bottom = shift_limits(layout, turned)
        # A cell's slack, since `slide` then pushes the piece flush with the edge.
        fits = (xs > left - cell) & (xs < right + cell) & (ys > top - cell) & (ys < bottom + cell)
        if not (fits & allowed).any():
            continue
        effort.spend(effort.SWEEP_ANGLE)
        clear = np.flatnonzero(fits & allowed & (cells_covered(turned.polygon) < 0.5))
        if clear.size:
            crowding = cells_covered(turned.polygon.buffer(2 * cell)).flat[clear].round()
            for index in clear[np.argsort(crowding, kind="stable")[:_SWEEP_TRIES]]:
                at = float(xs.flat[index]), float(ys.flat[index])
                yield slide(layout, turned, (limits and nearest_in(area, at)) or at)


def random_points(area: BaseGeometry, rng: Random, count: int) -> list[Point]:
    """Pick points of any area, however thin: first those well inside, then some on its edge."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    points = [(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(3 * count)]
    inside = contains_points(area, *np.reshape(points, (-1, 2)).T)
    found = [(_on_tape(x), _on_tape(y)) for x, y in compress(points, inside)][:count]
    outside = islice(compress(points, ~inside), max(_EDGE_POINTS, count - len(found)))
    return [*found, *filter(None, (nearest_in(area, point) for point in outside))]


def _is_legal(
    layout: Layout, spot: Piece, quarters: tuple[int, ...], limits: tuple[Limit, ...]
) -> bool:
    effort.spend(2 * effort.SPOT)
    if layout.table.quarter_of(spot.centroid) not in quarters:
        return False
    return not any(position_faults(layout, spot)) and not any(piece_limit_faults(limits, spot))


@effort.cached(64)
def _tight_spot(
    table: Table,
    others: tuple[Piece, ...],
    kept_clear: tuple[Region, ...],
    gaps: tuple[float, float],
    shape: Piece,
    quarters: tuple[int, ...],
    limits: tuple[Limit, ...],
) -> Piece | None:
    """The result is cached, since a stuck piece is asked about again at every step of its turn."""
    rules = HouseRules(piece_gap=gaps[0], edge_gap=gaps[1])
    layout = Layout(table=table, pieces=others, regions=kept_clear, house_rules=rules)
    swept = _swept_spots(layout, shape, quarters, limits)
    effort.spend(effort.SWEEP)
    return next((spot for spot in swept if _is_legal(layout, spot, quarters, limits)), None)


def positions(
    layout: Layout,
    piece: Piece,
    rng: Random,
    limits: tuple[Limit, ...] = (),
    quarters: tuple[int, ...] = tuple(QUARTERS),
    *,
    angles: Sequence[float] = (),
    thorough: bool = True,
) -> Iterator[Piece]:
    """Yield the piece wherever it may stand: roomy spots first and, if `thorough`, a tight one."""
    table = layout.table
    area = allowed_area(table, limits)
    if not quarters or area.is_empty:
        return
    clear_points = shapely.get_num_coordinates(list(map(layout.geometry, layout.kept_clear))).sum()
    for room, tries in _RANDOM_TRIES:
        stop_if_cancelled()
        room *= table.scale
        if not (limits or angles):
            spots = (
                _random_spot(layout, piece, rng.choice(quarters), room, rng) for _ in range(tries)
            )
        else:
            points = islice(cycle(random_points(area, rng, tries)), tries + _EDGE_POINTS)
            spots = (piece.centred_on(at, rng.choice(angles or _ROUND_ANGLES)) for at in points)
        for spot in spots:
            effort.spend(effort.SPOT + effort.MEASURED_POINT * clear_points)
            if (
                has_clearance(layout, spot, room)
                and table.quarter_of(spot.centroid) in quarters
                and not any(piece_limit_faults(limits, spot))
            ):
                yield spot
    if thorough:
        shape = Piece(kind=piece.kind, outline=piece.outline, holes=piece.holes)
        rules = layout.house_rules if policy_of(layout) is Policy.BOOK else HouseRules()
        gaps = rules.piece_gap, rules.edge_gap
        others = layout.without(piece.id).pieces
        if tight := _tight_spot(table, others, layout.kept_clear, gaps, shape, quarters, limits):
            yield replace(piece, position=tight.position, angle=tight.angle)


def terrain_limits(document: Document, stage: Stage, moving: Piece | None) -> tuple[Limit, ...]:
    """Return what the scenario asks of one of the present terrain step's pieces, or of any."""
    game = game_of(document)
    step = game.scenario.steps[stage.step]
    is_shunned = any(IMPASSABLE in each.beyond for each in game.scenario.steps)
    if not (step.landmarks or step.outline or step.one_in or is_shunned):
        return ()
    others = document.layout.without(moving.id) if moving else document.layout
    limits = limits_of(others, game.scenario, stage.step, stage.homes, stage.placer)
    if moving and is_impassable(others, moving):
        limits += limits_on_impassable(others, game.scenario)
    return limits + vacancy_limits(others, game, stage.step, stage.placer)


def _suited_positions(
    layout: Layout, piece: Piece, rng: Random, limits: tuple[Limit, ...], quarters: tuple[int, ...]
) -> Iterator[Piece]:
    """Yield legal positions that suit the piece's kind. There may be none, though it has room."""
    suited = islice(deliberate_spots(layout, piece, rng), _DELIBERATE_TRIES)
    spots: Iterator[Piece] = (spot for spot in suited if _is_legal(layout, spot, quarters, limits))
    if angles := shared_angles(layout, piece):
        square = positions(layout, piece, rng, limits, quarters, angles=angles, thorough=False)
        spots = chain(spots, square)
    return (spot for spot in spots if off_quarter_lines(layout.table, spot) is spot)


def placements(
    document: Document,
    piece: Piece,
    reserved: tuple[Limit, ...] = (),
    attempt: int = 0,
    *,
    suited_first: bool = False,
) -> Iterator[PlacePiece]:
    """Yield legal moves for a piece in this placing turn, clear of `reserved` ground."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    quarters = tuple(open_quarters(layout, stage, moving=piece.id))
    limits = terrain_limits(document, stage, piece) + reserved
    rng = seeded_random(game.seed + attempt, "place", len(game.moves), piece.id)
    spots = positions(layout, piece, rng, limits, quarters)
    if suited_first:
        rng = seeded_random(game.seed + attempt, "suit", len(game.moves), piece.id)
        spots = chain(_suited_positions(layout, piece, rng, limits, quarters), spots)
    return (PlacePiece(stage.mover, piece.id, spot.position, spot.angle) for spot in spots)


def has_room(document: Document, piece: Piece) -> bool:
    return any(placements(document, piece))


def nudges(document: Document, piece_id: int, reserved: tuple[Limit, ...] = ()) -> Iterator[Nudge]:
    """Yield legal nudges for a piece of the batch, roomy ones first."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    scale = layout.table.scale
    start = replace(layout.by_id[piece_id], position=stage.batch[piece_id].position)
    rng = seeded_random(game.seed, "nudge", len(game.moves), piece_id)
    limits = terrain_limits(document, stage, start) + reserved
    for room, tries in _RANDOM_TRIES:
        for _ in range(tries):
            length = rng.uniform(scale, NUDGE_REACH * scale - TAPE_STEP)
            bearing = rng.uniform(0, math.tau)
            shift = _on_tape(length * math.cos(bearing)), _on_tape(length * math.sin(bearing))
            spot = start.shifted(*shift)
            effort.spend(effort.SPOT)
            is_clear = has_clearance(layout, spot, room * scale)
            if is_clear and not any(piece_limit_faults(limits, spot)):
                yield Nudge(stage.mover, piece_id, spot.position)
