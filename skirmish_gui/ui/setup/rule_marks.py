"""How a tool shows where a thing may go, and why it may not go where it is."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.region import Region, geometry_of
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.distances import Limit, allowed_area
from skirmish_gui.text.words.faults import explain
from skirmish_gui.ui.canvas.marks import GroundOverlay, Mark, Overlay
from skirmish_gui.ui.canvas.scene import REFUSAL_COLOUR, refusal_bubble

GLOW = "#fffbe6"


def legal_ground(
    table: Table, kept_clear: Sequence[Region], limits: Sequence[Limit]
) -> BaseGeometry:
    clear = shapely.union_all([geometry_of(region.shape, table) for region in kept_clear])
    return allowed_area(table, limits, safe=True).difference(clear)


def glow(area: BaseGeometry, colour: str) -> list[Mark]:
    return [GroundOverlay(area, GLOW, 0, 0.3), GroundOverlay(area, colour, 3, opacity=0.4)]


def refused_piece(piece: Piece, faults: Sequence[Fault], unit: Unit) -> list[Mark]:
    if not faults:
        return []
    marks: list[Mark] = [
        Overlay(piece.polygon, REFUSAL_COLOUR, 3, fill=0.5),
        refusal_bubble(piece.centroid, explain(faults[0], unit)),
    ]
    if isinstance(other := faults[0].facts.get("other"), Piece):
        marks.insert(0, Overlay(other.polygon, REFUSAL_COLOUR, dashed=True))
    return marks
