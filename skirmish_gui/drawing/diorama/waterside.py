"""Boats and jetties. Each has a level deck that figures stand on."""

from itertools import pairwise

import numpy as np
import shapely
from shapely import Polygon

from skirmish_gui.drawing.art.area import ArtArea, inside, simplified
from skirmish_gui.drawing.art.clutter import DARK_TIMBER, PLANKS, STRAW, TIMBER
from skirmish_gui.drawing.art.motifs import rectangles
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    as_spots,
    hatching,
    segments_of,
    strokes,
)
from skirmish_gui.drawing.art.waterside import BILGE, PILE, WEATHERED, Boat, piles_of
from skirmish_gui.drawing.diorama import solids
from skirmish_gui.drawing.diorama.buildings import box_round
from skirmish_gui.drawing.diorama.facets import UP, Facet, in_space, lowest_first
from skirmish_gui.drawing.diorama.solids import Deck, Face, Model, Solid
from skirmish_gui.model.basics.geometry import Floats

# A gunwale's share of the height, at these points from the stern to the bow.
_SHEER = [-1, -0.4, 0.2, 0.6, 1], [0.74, 0.6, 0.6, 0.72, 1]
_KEEL_DEPTH = 3.2  # the sides meet this many times the boat's height under the water
_JETTY_DECK = 0.58  # of its height, which the piles reach


def boat(area: ArtArea, height: float) -> Model:
    craft = Boat(area)
    middle = craft.box.middle

    def on_gunwale(spots: ComplexPoints) -> Floats:
        along = (spots - middle).real / craft.box.half.real
        return in_space(spots, np.interp(along, *_SHEER) * height)

    # Each side lies on a plane through one point under the keel, so that it is flat.
    rim, keel = on_gunwale(craft.gunwale), in_space(middle, -_KEEL_DEPTH * height)
    waterline = rim + (keel - rim) * rim[:, 2:] / (rim[:, 2:] - keel[2])
    floor = Facet(waterline, UP, BILGE, DARK_TIMBER, 0.02)
    inner: list[Face] = []
    outer: list[Face] = []
    for n in range(len(rim)):
        upper, lower = rim[[n - 1, n]], waterline[[n - 1, n]]
        corners = np.array([*upper, *lower[::-1]])
        outward = (corners.mean(axis=0) - keel) * (1, 1, 0)
        for sides, way, colour in ((inner, -1, "#b98d58"), (outer, 1, TIMBER)):
            side = Facet(corners, outward * way, colour, colour, 0.02)
            side.lines(np.array([(upper + lower) / 2, lower]), DARK_TIMBER, 0.025)
            side.sketch.outline(strokes(side.flat(upper)), INK, 0.06)
            sides.append(side.face)
    boards = [Facet(on_gunwale(board), UP, PLANKS, DARK_TIMBER, 0.03) for board in craft.boards]
    oar = Sketch()
    oar.beam(strokes(craft.oar[:2]), STRAW, 0.035)
    oar.beam(strokes(craft.oar[1:]), STRAW, 0.09)
    shipped = solids.sloping_face(0j, 0.74 * height, 0j, oar)
    faces = [floor.face, *inner, *outer, *lowest_first(boards), shipped]
    hull = Solid(box_round(craft.hull), 0, height, faces, casts_shadow=False)
    return Model([hull], rigid=True, deck=Deck(area.left, area.right, 0.2 * height, ends=1))


def _piles(spots: ComplexPoints, radius: float, bottom: float, top: float) -> list[Face]:
    """They are lines, so each row along x shares one upright plane."""
    faces = []
    rows = spots.imag.round(2)
    for row in np.unique(rows):
        sketch = Sketch()
        posts = np.add.outer(spots.real[rows == row], [-1j * bottom, -1j * top])
        sketch.beam(strokes(posts), PILE, radius * 1.2)
        faces.append(solids.upright_face(1j * row, 1 + 1j * row, 0, sketch, two_sided=True))
    return faces


def _stage(plan: Polygon, piles: ComplexPoints, radius: float, height: float) -> Solid:
    level = _JETTY_DECK * height
    beams = []
    for right, left in segments_of(shapely.orient_polygons(plan)).tolist():
        beam = Sketch()
        beam.shape(rectangles(0, 0, abs(right - left), min(0.1, level / 3)), PILE, INK, 0.035)
        beams.append(solids.upright_face(left, right, level, beam))
    deck = Sketch()
    deck.shape(plan, WEATHERED, INK, 0.04)
    deck.lines(hatching(plan, 0.3, 90), DARK_TIMBER, 0.025)
    faces = [
        *_piles(piles, radius, 0, level),
        *beams,
        solids.sloping_face(0j, level, 0j, deck),
        *_piles(piles, radius, level, height),
    ]
    return Solid(box_round(plan), 0, height, faces)


def jetty(area: ArtArea, height: float) -> Model:
    """It is cut across at each inner corner, so that a boat can lie in its angle."""
    plan = simplified(area.shape, 0.05, most_points=16)
    corners = as_spots(shapely.orient_polygons(plan).exterior)
    sides = np.diff(corners)
    is_inner = (sides / np.roll(sides, 1)).imag < 0
    cuts = np.unique([area.left, *corners[:-1][is_inner].real, area.right])
    piles, radius = piles_of(area)
    stages = [
        _stage(part, inside(part, piles), radius, height)
        for start, end in pairwise(cuts)
        for part in shapely.get_parts(plan & shapely.box(start, area.top, end, area.bottom))
        if part.area
    ]
    deck = Deck(area.left, area.right, _JETTY_DECK * height, ends=1)
    return Model(stages, rigid=True, deck=deck)
