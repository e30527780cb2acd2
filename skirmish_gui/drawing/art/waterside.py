"""Boats and jetties from above."""

import numpy as np
import shapely

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, Box, along, simplified, spaced
from skirmish_gui.drawing.art.clutter import DARK_TIMBER, PLANKS, STRAW, TIMBER
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    as_pairs,
    as_spots,
    hatching,
    strokes,
)
from skirmish_gui.drawing.paths import outlines_of
from skirmish_gui.rules.terrain.outlines import HULL

WEATHERED, PILE = "#bca780", "#6b4f33"
BILGE = "#a67b47"

_THWARTS = 0.36, 0.56  # from the stern
_STERN_DECK, _BOW_DECK = 0.13, 0.79
_BROADEST = 0.48  # of its length
_PILE_SPACING, _MOST_PILES = 1.5, 40


class Boat:
    """A boat is as large as its base holds. In its box, its bow is at x = 1."""

    def __init__(self, area: ArtArea) -> None:
        whole = area.inner_box(least_cover=0.7)
        beam = min(whole.half.imag, whole.half.real * _BROADEST)
        outline = 2 * HULL - 1
        boxes = [
            Box(whole.middle, complex(way * whole.half.real, way * beam) * share)
            for share in (1, 0.94, 0.88, 0.8)
            for way in (1, -1)
        ]
        hulls = shapely.polygons(as_pairs(np.array([box.spots(outline) for box in boxes])))
        covers = shapely.area(shapely.intersection(hulls, area.shape)) / shapely.area(hulls)
        best = int(np.minimum(covers, 0.995).argmax())
        self.box = boxes[best]
        self.gunwale = self.box.spots(outline)
        self.hull = shapely.Polygon(as_pairs(self.gunwale))

    def _across(self, start: float, end: float) -> ComplexPoints:
        part = self.hull & self.box.part(start, end, 0, 1).polygon
        return as_spots(part)[:-1]

    @property
    def boards(self) -> list[ComplexPoints]:
        """The corners of its decks and thwarts."""
        thwarts = [(at - 0.022, at + 0.022) for at in _THWARTS]
        return [self._across(*span) for span in ((0, _STERN_DECK), *thwarts, (_BOW_DECK, 1))]

    @property
    def oar(self) -> ComplexPoints:
        """Its grip, its neck and the tip of its blade."""
        return self.box.spots(np.array([0.3 - 0.42j, -0.55 + 0.1j, -0.88 + 0.3j]))


def boat(area: ArtArea, sketch: Sketch) -> None:
    """It floats on a patch of water, where its base is larger than it is."""
    craft = Boat(area)
    rim = min(0.09, abs(craft.box.half.imag) * 0.16)
    for ripple in (0.14, 0.34):
        sketch.texture(craft.hull.buffer(ripple, quad_segs=3), "#f1f8f6", 0.03, 0.8)
    sketch.shape(craft.hull, TIMBER, INK, 0.05)
    floor = craft.hull.buffer(-2.6 * rim, quad_segs=1)
    sketch.wash(floor, BILGE)
    sketch.lines(hatching(floor, 2.4 * rim), DARK_TIMBER, 0.02)
    for board in craft.boards:
        sketch.shape(strokes(np.append(board, board[0])), PLANKS, DARK_TIMBER, 0.028)
    gunwale = craft.hull - craft.hull.buffer(-rim * 1.3, join_style="mitre")
    sketch.shape(gunwale, "#dcb77e", DARK_TIMBER, 0.03)
    sketch.beam(strokes(craft.oar[:2]), STRAW, rim * 0.55)
    sketch.beam(strokes(craft.oar[1:]), STRAW, rim * 1.3)


def piles_of(area: ArtArea) -> tuple[ComplexPoints, float]:
    """Return where a jetty's piles stand along its edges, and their radius."""
    radius = min(0.11, area.inner_point[1] * 0.2)
    edge = simplified(area.shape, 0.1, most_points=13).buffer(-radius * 1.5, join_style="mitre")
    spacing = max(_PILE_SPACING, edge.length / _MOST_PILES)
    return spaced(as_spots(edge.segmentize(spacing)), min(spacing / 2, radius * 4)), radius


def jetty(area: ArtArea, sketch: Sketch) -> None:
    """Weathered planks lie across two rows of nails, between the heads of piles."""
    planks = outlines_of(hatching(area.shape, 0.3, 90))
    for colour, share in (("#6f6248", 0.3), ("#f3e7c4", 0.25)):
        sketch.texture(planks[area.rng.random(len(planks)) < share], colour, 0.29, 0.22)
    sketch.lines(planks, DARK_TIMBER, 0.032)
    piles, radius = piles_of(area)
    nails = along(area.hem(radius * 3), 0.3)[0]
    sketch.dots(nails, DARK_TIMBER, 0.035)
    heads = motifs.discs(piles, radius * 1.25)
    sketch.shadow(heads, 0.08)
    sketch.shape(heads, PILE, INK, 0.04)
    sketch.wash(motifs.discs(piles, radius * 0.6), PLANKS)
