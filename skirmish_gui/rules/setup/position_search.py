"""The one search for legal places. It is deterministic and bounded, and it defines "no room"."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Nudge, Place
from skirmish_gui.model.geometry import Floats
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import QUARTERS, Table
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.stage import NUDGE_REACH, Stage, game_of, stage_of
from skirmish_gui.rules.terrain.legal_positions import (
    has_clearance,
    position_faults,
    shift_limits,
    slide,
)

# Tries at random, by the room asked for around the piece. Roomy spots come first because they
# leave lanes for figures; the sweep after them finds tight ones.
_RANDOM_TRIES = ((2.0, 10), (1.0, 10), (0.0, 40))
TAPE_STEP, ANGLE_STEP = 0.25, 15.0  # round figures, which are easy to set out on a real table
_SWEEP_ANGLES = [fine + coarse for fine in (0, 10, 5) for coarse in range(0, 360, 15)]
_SWEEP_CELLS = 192  # along the table's longer side
_SWEEP_TRIES = 6  # exact checks for each angle


def open_quarters(layout: Layout, stage: Stage, moving: int | None = None) -> list[int]:
    """The quarters that hold no piece of this batch, other than the one being moved."""
    placed = (layout.by_id.get(piece_id) for piece_id in stage.batch if piece_id != moving)
    taken = {layout.table.quarter_of(piece.centroid) for piece in placed if piece}
    return [quarter for quarter in QUARTERS if quarter not in taken]


def _on_tape(value: float) -> float:
    return round(value / TAPE_STEP) * TAPE_STEP


def off_quarter_lines(table: Table, spot: Piece) -> Piece:
    """A step aside if its centroid is on a line, where nobody could measure its quarter."""
    dx, dy = (
        TAPE_STEP * (abs(at - line) < TAPE_STEP / 10)
        for at, line in zip(spot.centroid, table.centre, strict=True)
    )
    return spot.shifted(dx, dy) if dx or dy else spot


def _random_spot(layout: Layout, piece: Piece, quarter: int, room: float, rng: Random) -> Piece:
    turned = replace(piece, position=(0.0, 0.0), angle=ANGLE_STEP * rng.randrange(24))
    fit, bounds = shift_limits(layout, turned), layout.table.quarter_bounds(quarter)
    x, y = (
        rng.uniform(
            max(fit[axis] + room, bounds[axis]), min(fit[axis + 2] - room, bounds[axis + 2])
        )
        for axis in (0, 1)
    )
    return off_quarter_lines(layout.table, replace(turned, position=(_on_tape(x), _on_tape(y))))


def _swept_spots(layout: Layout, piece: Piece, quarters: tuple[int, ...]) -> Iterator[Piece]:
    """Likely spots at every angle: the piece slid over a raster of the others, by correlation."""
    table = layout.table
    cell = max(table.width, table.depth) / _SWEEP_CELLS
    steps = np.arange(_SWEEP_CELLS) * cell
    xs, ys = np.meshgrid(steps + cell / 3, steps + cell / 3)  # off the quarter lines
    others = [other.polygon for other in layout.pieces]
    taken = shapely.union_all(others).buffer(layout.house_rules.piece_gap)
    # No angle helps if the widest disc within the piece fits nowhere.
    radius = shapely.maximum_inscribed_circle(piece.polygon, cell).length
    if table.polygon.difference(taken).buffer(cell - radius).is_empty:
        return
    spectrum = np.fft.rfft2(shapely.contains_xy(taken, xs, ys).astype(np.float32))
    allowed = np.isin(table.quarter_of((xs, ys)), quarters)
    around = (steps + steps[_SWEEP_CELLS // 2]) % (cell * _SWEEP_CELLS) - steps[_SWEEP_CELLS // 2]

    def cells_covered(polygon: Polygon) -> Floats:
        left, top, right, bottom = polygon.bounds
        rows, columns = np.ix_(
            (around >= top) & (around <= bottom), (around >= left) & (around <= right)
        )
        stamp = np.zeros(xs.shape, dtype=np.float32)
        stamp[rows, columns] = shapely.contains_xy(polygon, around[columns], around[rows])
        return np.fft.irfft2(spectrum * np.fft.rfft2(stamp).conj())

    for angle in _SWEEP_ANGLES:
        turned = piece.centred_on((0.0, 0.0), angle)
        left, top, right, bottom = shift_limits(layout, turned)
        # A cell's slack, since `slide` then pushes the piece flush with the edge.
        fits = (xs > left - cell) & (xs < right + cell) & (ys > top - cell) & (ys < bottom + cell)
        if not (fits & allowed).any():
            continue
        clear = np.flatnonzero(fits & allowed & (cells_covered(turned.polygon) < 0.5))
        if clear.size:
            crowding = cells_covered(turned.polygon.buffer(2 * cell)).flat[clear].round()
            for index in clear[np.argsort(crowding, kind="stable")[:_SWEEP_TRIES]]:
                yield slide(layout, turned, (float(xs.flat[index]), float(ys.flat[index])))


def _is_legal(layout: Layout, spot: Piece, quarters: tuple[int, ...]) -> bool:
    in_open_quarter = layout.table.quarter_of(spot.centroid) in quarters
    return in_open_quarter and not any(position_faults(layout, spot))


@lru_cache(maxsize=64)
def _tight_spot(
    table: Table,
    others: tuple[Piece, ...],
    gaps: tuple[float, float],
    shape: Piece,
    quarters: tuple[int, ...],
) -> Piece | None:
    """Remembered, since a stuck piece is asked about again at every step of its turn."""
    rules = HouseRules(piece_gap=gaps[0], edge_gap=gaps[1])
    layout = Layout(table=table, pieces=others, house_rules=rules)
    swept = _swept_spots(layout, shape, quarters)
    return next((spot for spot in swept if _is_legal(layout, spot, quarters)), None)


def placements(document: Document, piece: Piece) -> Iterator[Place]:
    """Legal places for a piece in this placing turn, roomy ones first."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    quarters = tuple(open_quarters(layout, stage, moving=piece.id))
    if not quarters:
        return
    rng = seeded_random(game.seed, "place", len(game.moves), piece.id)
    for room, tries in _RANDOM_TRIES:
        for _ in range(tries):
            spot = _random_spot(layout, piece, rng.choice(quarters), room, rng)
            if (
                has_clearance(layout, spot, room)
                and layout.table.quarter_of(spot.centroid) in quarters
            ):
                yield Place(stage.player, piece.id, spot.position, spot.angle)
    shape = Piece(kind=piece.kind, outline=piece.outline, holes=piece.holes)
    gaps = layout.house_rules.piece_gap, layout.house_rules.edge_gap
    if tight := _tight_spot(layout.table, layout.without(piece.id).pieces, gaps, shape, quarters):
        yield Place(stage.player, piece.id, tight.position, tight.angle)


def has_room(document: Document, piece: Piece) -> bool:
    return any(placements(document, piece))


def nudges(document: Document, piece_id: int) -> Iterator[Nudge]:
    """Legal nudges for a piece of the batch, roomy ones first."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    start = replace(layout.by_id[piece_id], position=stage.batch[piece_id].position)
    rng = seeded_random(game.seed, "nudge", len(game.moves), piece_id)
    for room, tries in _RANDOM_TRIES:
        for _ in range(tries):
            length, bearing = rng.uniform(1, NUDGE_REACH - TAPE_STEP), rng.uniform(0, math.tau)
            shift = _on_tape(length * math.cos(bearing)), _on_tape(length * math.sin(bearing))
            spot = start.shifted(*shift)
            if has_clearance(layout, spot, room):
                yield Nudge(stage.player, piece_id, spot.position)
