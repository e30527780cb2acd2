"""Boats and jetties from above."""

from collections.abc import Iterator
from itertools import product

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

_THWART_SPACING, _MOST_THWARTS, _HALF_THWART = 1.1, 8, 0.1
_LONGEST_OAR = 2.8
_ENOUGH_COVER = 0.995  # of a hull by its base
_STERN_DECK, _BOW_DECK = 0.13, 0.79
_BROADEST = 0.48  # of its length
_PILE_SPACING, _MOST_PILES = 1.5, 40


def _berths(area: ArtArea) -> Iterator[Box]:
    """Yield the boxes that a boat might lie in, from the largest, with its bow either way."""
    whole = area.bounding_box
    halves = whole.part(0, 1, 0, 0.5), whole.part(0, 1, 0.5, 1)  # for the arm of an L
    for room in (whole, *halves, area.deepest_box):
        beam = min(room.half.imag, room.half.real * _BROADEST)
        for share, way in product((1, 0.94, 0.88, 0.8), (1, -1)):
            yield Box(room.middle, complex(room.half.real, beam) * share * way)


class Boat:
    """A boat is as large as its base holds. In its box, its bow is at x = 1."""

    def __init__(self, area: ArtArea) -> None:
        outline = 2 * HULL - 1
        boxes = list(_berths(area))
        hulls = shapely.polygons(as_pairs(np.array([box.spots(outline) for box in boxes])))
        covers = shapely.area(shapely.intersection(hulls, area.shape)) / shapely.area(hulls)
        self.box = boxes[int(np.minimum(covers, _ENOUGH_COVER).argmax())]
        self.length = 2 * abs(self.box.half.real)
        self.gunwale = self.box.spots(outline)
        self.hull = shapely.Polygon(as_pairs(self.gunwale))

    def _across(self, start: float, end: float) -> ComplexPoints:
        part = self.hull & self.box.part(start, end, 0, 1).polygon
        return as_spots(part)[:-1]

    @property
    def boards(self) -> list[ComplexPoints]:
        """The corners of its decks and thwarts."""
        bays = np.clip(
            round(self.length * (_BOW_DECK - _STERN_DECK) / _THWART_SPACING), 3, _MOST_THWARTS + 1
        )
        half = min(_HALF_THWART / self.length, 0.022)
        middles = np.linspace(_STERN_DECK, _BOW_DECK, bays + 1)[1:-1]
        thwarts = [(at - half, at + half) for at in middles]
        return [self._across(*span) for span in ((0, _STERN_DECK), *thwarts, (_BOW_DECK, 1))]

    @property
    def oar(self) -> ComplexPoints:
        """Its grip, its neck and the tip of its blade."""
        grip, neck, tip = self.box.spots(np.array([0.3 - 0.42j, -0.55 + 0.1j, -0.88 + 0.3j]))
        shortening = min(1, _LONGEST_OAR / abs(grip - tip))
        return np.asarray(tip + np.array([grip - tip, neck - tip, 0]) * shortening)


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
    radius = min(0.11, area.depth * 0.2)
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
    nails = along(area.square_inset(radius * 3), 0.3)[0]
    sketch.dots(nails, DARK_TIMBER, 0.035)
    heads = motifs.discs(piles, radius * 1.25)
    sketch.shadow(heads, 0.08)
    sketch.shape(heads, PILE, INK, 0.04)
    sketch.wash(motifs.discs(piles, radius * 0.6), PLANKS)
