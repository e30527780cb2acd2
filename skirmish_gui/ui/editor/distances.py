"""Live distances from the selected pieces to the table's nearest edges."""

from collections.abc import Sequence

import numpy as np
from shapely import LineString

from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Table
from skirmish_gui.model.units import Unit
from skirmish_gui.text.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, Mark, Shape


def edge_distances(table: Table, pieces: Sequence[Piece], colour: str, unit: Unit) -> list[Mark]:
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
        marks.append(Shape(LineString([start, end]), colour, 1.5, dashed=True))
        marks.append(
            Bubble((x, y), length(gap, unit, decimals=2 if unit == "in" else 1), colour, pixels=11)
        )
    return marks
