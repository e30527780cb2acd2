"""The handle by which pieces are turned."""

import math
from functools import partial

from PySide6.QtCore import QPointF
from shapely import LineString, get_coordinates

from skirmish_gui.model.basics.geometry import Point, turn
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.ui.canvas.marks import Handle, Mark, Overlay, Viewport
from skirmish_gui.ui.canvas.tool import TURN_STEP

_STALK_PIXELS = 26
_KNOB_MARGIN = 16
_MAGNET_DEGREES = 3


def _in_view(knob: Point, viewport: Viewport) -> Point:
    at, area, margin = viewport.to_screen.map(QPointF(*knob)), viewport.area, _KNOB_MARGIN
    x = min(max(at.x(), margin), area.right() - margin)
    y = min(max(at.y(), margin), area.bottom() - margin)
    inside = viewport.to_screen.inverted()[0].map(QPointF(x, y))
    return knob if (x, y) == (at.x(), at.y()) else (inside.x(), inside.y())


def turn_handle_of(piece: Piece, viewport: Viewport) -> tuple[Point, Point]:
    """Where the handle leaves the piece, and its knob. It turns with the piece."""
    x, ys = piece.footprint.centroid[0], piece.footprint.points[:, 1]
    top, bottom = float(ys.min()), float(ys.max())
    knob, far = piece.to_table(((x, top - _STALK_PIXELS / viewport.scale), (x, bottom))).tolist()
    # A bent piece may not reach its own top here, so the stalk runs on until it meets it.
    crossing = LineString([knob, far]).intersection(piece.polygon)
    foot = min(get_coordinates(crossing).tolist(), key=partial(math.dist, knob), default=far)
    return (foot[0], foot[1]), _in_view((knob[0], knob[1]), viewport)


def turn_handle_above(top_middle: Point, viewport: Viewport) -> tuple[Point, Point]:
    x, y = top_middle
    return top_middle, _in_view((x, y - _STALK_PIXELS / viewport.scale), viewport)


def handle_marks(stalk: tuple[Point, Point], colour: str) -> list[Mark]:
    return [Overlay(LineString(stalk), colour, 1.5), Handle(stalk[1], colour, 10, "↻")]


def dragged_angle(start: float, centre: Point, grip: Point, now: Point, *, snap: bool) -> float:
    """Whole degrees, drawn to multiples of 15 when near one, and held to them with `snap`."""
    before = math.degrees(math.atan2(grip[1] - centre[1], grip[0] - centre[0]))
    x, y = turn((now[0] - centre[0], now[1] - centre[1]), -before)
    angle = start + math.degrees(math.atan2(y, x))
    stepped = round(angle / TURN_STEP) * TURN_STEP
    return (stepped if snap or abs(stepped - angle) < _MAGNET_DEGREES else round(angle)) % 360
