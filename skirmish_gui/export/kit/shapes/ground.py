"""What lies flat: ground, and the counters that stand for markers."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter, QTransform
from shapely import Polygon

from skirmish_gui.drawing.art.sketch import as_spots
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.markings import paint_marker
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.panels import (
    GROUND,
    NARROWEST,
    OCTAGON,
    Art,
    Body,
    Panel,
    Sort,
    areas_of,
    grown,
    polygon_through,
    scaled,
    straightened,
)
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.board.layout import BASE_DIAMETER
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.board.table import Table

_SCISSORS_STRAY = 0.45  # millimetres; no hand follows an outline more closely
_PLAINER_STRAYS = 1.5, 4.0
_NARROWEST_GAP = 3.0
_LEAST_AREA = 150.0
_LEAST_COUNTER, _LARGEST_COUNTER = 17.0, 76.0  # Both halves of the largest fit A5.
_STAR_PER_COIN = 1.9  # the counter is as large as the marker, and shows its rays too
_COUNTER_COLOUR = "#6b6353"


def sturdy(outline: Polygon, narrowest: float = NARROWEST) -> Polygon:
    """Return the outline with its hair-thin limbs made wider, and its slits and pinholes filled."""
    shape = outline.simplify(_SCISSORS_STRAY / 4)
    broad = grown(grown(shape, -narrowest * 0.45), narrowest * 0.45 + _SCISSORS_STRAY)
    limbs = [limb for limb in areas_of(shape - broad) if limb.length > 3 * narrowest]
    widened = [limb.buffer(narrowest / 2 - limb.area / limb.length, 2) for limb in limbs]
    shape = shapely.union_all([shape, *widened])
    shape = areas_of(shape | grown(grown(shape, _NARROWEST_GAP / 2), -_NARROWEST_GAP / 2))[0]
    holes = [hole for hole in shape.interiors if Polygon(hole).area > _LEAST_AREA]
    plain = straightened(Polygon(shape.exterior, holes), _SCISSORS_STRAY)
    return plain if plain.area > _LEAST_AREA else box_round(plain, math.sqrt(_LEAST_AREA))


def flat_outlines(outline: Polygon) -> Iterator[Polygon]:
    """Yield outlines from the truest to a box, which can always be cut out and labelled."""
    yield (true := sturdy(outline))
    for stray in _PLAINER_STRAYS:
        yield areas_of(grown(true, stray / 2).simplify(stray))[0]
    yield box_round(outline, _LEAST_COUNTER)


def box_round(outline: Polygon, narrowest: float) -> Polygon:
    """It is no narrower than that, either way."""
    corners = as_spots(outline.oriented_envelope)
    sides = np.diff(corners[:3])
    along, across = np.sign(sides) * np.maximum(abs(sides), narrowest) / 2
    middle = (corners[0] + corners[2]) / 2
    return polygon_through(
        middle + np.array([-along - across, along - across, along + across, across - along])
    )


def ground(subject: Subject, outline: Polygon) -> list[Body]:
    panel = Panel(GROUND, outline, subject.base_colour, [subject.plan()], Surface.GROWING)
    return [Body(Sort.GROUND, [panel])]


def counter(marker: Marker, number: int | None, table: Table) -> Body:
    """It is folded double, so that its name is underneath."""
    true_size = BASE_DIAMETER * table.scale * MM_PER_INCH
    size = min(max(true_size, _LEAST_COUNTER), _LARGEST_COUNTER)
    corners = OCTAGON * size / 2 / math.cos(math.tau / 16)

    def paint(painter: QPainter, to_paper: QTransform, theme: Theme) -> None:
        painter.setWorldTransform(to_paper, True)
        paint_marker(painter, replace(marker, position=(0, 0), radius=0), table, theme, number)

    inch = MM_PER_INCH * size / true_size / _STAR_PER_COIN
    face = Panel(
        GROUND, polygon_through(corners), _COUNTER_COLOUR, [Art(scaled(GROUND, inch, inch), paint)]
    )
    return Body(Sort.COUNTER, [face, Panel(scaled(GROUND, 1, -1), face.shape, None)])
