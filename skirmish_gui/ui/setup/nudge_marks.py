"""The rule of a nudge, drawn: its circle, where the piece stood, and how far it has come."""

import math
from functools import lru_cache

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.theme import Theme
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.setup.stage import game_of, stage_of
from skirmish_gui.rules.setup.turns import nudge_reach
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length
from skirmish_gui.ui.canvas.marks import Bubble, GroundOverlay, Handle, Mark, Overlay


@lru_cache(maxsize=4)
def _circle(centre: Point, reach: float) -> BaseGeometry:
    return shapely.Point(centre).buffer(reach, quad_segs=24)


def nudge_marks(
    document: Document, origin: Piece, piece: Piece, theme: Theme, unit: Unit
) -> list[Mark]:
    colour = theme.players[stage_of(game_of(document)).mover]
    reach = nudge_reach(document.layout)
    start, end = origin.centroid, piece.centroid
    marks: list[Mark] = [
        GroundOverlay(_circle(start, reach), colour, fill=0.1, dashed=True),
        GroundOverlay(origin.polygon, theme.table_ink, 1, dashed=True),
    ]
    if distance := math.dist(start, end):
        text = tr("{length} of {reach}").format(
            length=length(distance, unit), reach=length(reach, unit)
        )
        middle = (start[0] + end[0]) / 2, min(start[1], end[1])
        marks += [Overlay(LineString([start, end]), colour), Handle(start, colour)]
        marks.append(Bubble(middle, text, colour, drop=-14))
    return [*marks, Handle(end, colour)]
