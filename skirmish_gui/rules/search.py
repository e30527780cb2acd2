"""The one search for legal places. It is deterministic and bounded, and it defines "no room"."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Nudge, Place
from skirmish_gui.model.geometry import Floats
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import QUARTERS
from skirmish_gui.rules.dice import stream
from skirmish_gui.rules.spots import free_play, slide, spot_faults
from skirmish_gui.rules.stage import NUDGE_REACH, Stage, game_of, stage_of

# Tries at random, by the room asked for around the piece. Roomy spots come first because they
# leave lanes for figures; the sweep after them finds tight ones.
_RANDOM_TRIES = ((2.0, 10), (1.0, 10), (0.0, 40))
_TAPE_STEP = 0.25
_SWEEP_ANGLES = [fine + coarse for fine in (0, 10, 5) for coarse in range(0, 360, 15)]
_SWEEP_CELLS = 192  # along the table's longer side
_SWEEP_TRIES = 6  # exact checks for each angle


def open_quarters(layout: Layout, stage: Stage, moving: int | None = None) -> list[int]:
    """The quarters that hold no piece of this batch, other than the one being moved."""
    placed = (layout.by_id.get(piece_id) for piece_id in stage.batch if piece_id != moving)
    taken = {layout.table.quarter_of(piece.centroid) for piece in placed if piece}
    return [quarter for quarter in QUARTERS if quarter not in taken]


def _on_tape(value: float) -> float:
    return round(value / _TAPE_STEP) * _TAPE_STEP


def _random_spot(layout: Layout, piece: Piece, quarter: int, room: float, rng: Random) -> Piece:
    turned = replace(piece, position=(0.0, 0.0), angle=15.0 * rng.randrange(24))
    fit, bounds = free_play(layout, turned), layout.table.quarter_bounds(quarter)
    x, y = (
        rng.uniform(
            max(fit[axis] + room, bounds[axis]), min(fit[axis + 2] - room, bounds[axis + 2])
        )
        for axis in (0, 1)
    )
    return replace(turned, position=(_on_tape(x), _on_tape(y)))


def _swept_spots(layout: Layout, piece: Piece, quarters: list[int]) -> Iterator[Piece]:
    """Likely spots at every angle: the piece slid over a raster of the others, by correlation."""
    table = layout.table
    cell = max(table.width, table.depth) / _SWEEP_CELLS
    steps = np.arange(_SWEEP_CELLS) * cell
    xs, ys = np.meshgrid(steps, steps)
    others = [other.polygon for other in layout.pieces if other.id != piece.id]
    taken = shapely.union_all(others).buffer(layout.house_rules.piece_gap)
    spectrum = np.fft.rfft2(shapely.contains_xy(taken, xs, ys))
    quarter_at = (xs >= table.centre[0]) + 2 * (ys >= table.centre[1])
    allowed = np.isin(quarter_at, quarters)
    around = (steps + steps[_SWEEP_CELLS // 2]) % (cell * _SWEEP_CELLS) - steps[_SWEEP_CELLS // 2]

    def cells_covered(polygon: Polygon) -> Floats:
        stamp = shapely.contains_xy(polygon, around[None, :], around[:, None])
        return np.fft.irfft2(spectrum * np.fft.rfft2(stamp).conj())

    for angle in _SWEEP_ANGLES:
        turned = piece.centred_on((0.0, 0.0), angle)
        left, top, right, bottom = free_play(layout, turned)
        # A cell's slack, since `slide` then pushes the piece flush with the edge.
        fits = (xs > left - cell) & (xs < right + cell) & (ys > top - cell) & (ys < bottom + cell)
        if not (fits & allowed).any():
            continue
        clear = np.flatnonzero(fits & allowed & (cells_covered(turned.polygon) < 0.5))
        if clear.size:
            crowding = cells_covered(turned.polygon.buffer(2 * cell)).flat[clear].round()
            for index in clear[np.argsort(crowding, kind="stable")[:_SWEEP_TRIES]]:
                yield slide(layout, turned, (float(xs.flat[index]), float(ys.flat[index])))


def placements(document: Document, piece: Piece) -> Iterator[Place]:
    """Legal places for a piece in this placing turn, roomy ones first."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    quarters = open_quarters(layout, stage, moving=piece.id)
    rng = stream(game.seed, "place", len(game.moves), piece.id)

    def candidates() -> Iterator[tuple[Piece, float]]:
        for room, tries in _RANDOM_TRIES:
            for _ in range(tries):
                yield _random_spot(layout, piece, rng.choice(quarters), room, rng), room
        for spot in _swept_spots(layout, piece, quarters):
            yield spot, 0.0

    for spot, room in candidates() if quarters else ():
        in_open_quarter = layout.table.quarter_of(spot.centroid) in quarters
        if in_open_quarter and not any(spot_faults(layout, spot, room)):
            yield Place(stage.player, piece.id, spot.position, spot.angle)


def has_room(document: Document, piece: Piece) -> bool:
    return any(placements(document, piece))


def nudges(document: Document, piece_id: int) -> Iterator[Nudge]:
    """Legal nudges for a piece of the batch, roomy ones first."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    start = replace(layout.by_id[piece_id], position=stage.batch[piece_id].position)
    rng = stream(game.seed, "nudge", len(game.moves), piece_id)
    for room, tries in _RANDOM_TRIES:
        for _ in range(tries):
            length, bearing = rng.uniform(1, NUDGE_REACH - _TAPE_STEP), rng.uniform(0, math.tau)
            shift = _on_tape(length * math.cos(bearing)), _on_tape(length * math.sin(bearing))
            spot = start.shifted(*shift)
            if not any(spot_faults(layout, spot, room)):
                yield Nudge(stage.player, piece_id, spot.position)
