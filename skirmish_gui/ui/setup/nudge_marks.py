"""The rule of a nudge, drawn: the 6-inch circle, where the piece stood, and how far it has come."""

import math
from functools import lru_cache

import shapely
from shapely import LineString, Polygon

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.document import Document
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.setup.stage import NUDGE_REACH, game_of, stage_of
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, GroundOverlay, Handle, Mark, Overlay


@lru_cache(maxsize=4)
def _circle(centre: Point) -> Polygon:
    return shapely.Point(centre).buffer(NUDGE_REACH, quad_segs=24)


def nudge_marks(
    document: Document, origin: Piece, piece: Piece, theme: Theme, unit: Unit
) -> list[Mark]:
    colour = theme.players[stage_of(game_of(document)).player]
    start, end = origin.centroid, piece.centroid
    marks: list[Mark] = [
        GroundOverlay(_circle(start), colour, fill=0.1, dashed=True),
        GroundOverlay(origin.polygon, theme.table_ink, 1, dashed=True),
    ]
    if distance := math.dist(start, end):
        text = tr("{length} of {reach}").format(
            length=length(distance, unit), reach=length(NUDGE_REACH, unit)
        )
        middle = (start[0] + end[0]) / 2, min(start[1], end[1])
        marks += [Overlay(LineString([start, end]), colour), Handle(start, colour)]
        marks.append(Bubble(middle, text, colour, drop=-14))
    return [*marks, Handle(end, colour)]
