"""Live distances from the selected pieces to the table's nearest edges."""

import math
from collections.abc import Sequence

import numpy as np
from shapely import LineString

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.lengths import fine_length
from skirmish_gui.ui.canvas.marks import Bubble, Mark, Overlay

_CLEARANCE = (42, 20)  # pixels across and down, between a figure's middle and the turning handle


def edge_distances(
    table: Table, pieces: Sequence[Piece], colour: str, unit: Unit, knob: Point | None, pixel: float
) -> list[Mark]:
    across, down = (pixels * pixel for pixels in _CLEARANCE)
    points = np.concatenate([piece.points for piece in pieces])
    marks: list[Mark] = []
    for axis, side in enumerate((table.width, table.depth)):
        along = points[:, axis]
        low, high = float(along.min()), float(along.max())
        edge, nearest, gap = (0, low, low) if low <= side - high else (side, high, side - high)
        if gap < 0.005:
            continue
        # From a corner rather than mid-side, which keeps the line clear of the handles.
        start = points[int(np.argmin(np.abs(along - nearest)))]
        end = start.copy()
        end[axis] = edge
        x, y = ((start + end) / 2).tolist()
        if knob and abs(x - knob[0]) < across and abs(y - knob[1]) < down:
            x = knob[0] + math.copysign(across, x - knob[0])
        marks.append(Overlay(LineString([start, end]), colour, 1.5, dashed=True))
        marks.append(Bubble((x, y), fine_length(gap, unit), colour, pixels=11))
    return marks
