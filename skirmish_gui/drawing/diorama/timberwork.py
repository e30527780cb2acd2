"""Bridges, fences and torii: open frames, drawn as lines on upright planes."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, simplified
from skirmish_gui.drawing.art.sketch import INK, Sketch, as_spots, hatching, segments_of, strokes
from skirmish_gui.drawing.art.water_and_roads import VERMILION, bridge_rails, fence_line
from skirmish_gui.drawing.diorama import solids
from skirmish_gui.drawing.diorama.solids import Course, Deck, Face, Model, Solid, upright_face
from skirmish_gui.drawing.markings import GOLD

_BLACK_LACQUER, _RED_EDGE = "#2f2b2a", "#5e1d12"
_PANEL = 2.4  # the length of a fence's panels, in inches
_MOST_PANELS = 60
_DECK_SLICES = 7
_WIDEST_TORII = 3.3  # times its height


def _panel(start: complex, end: complex, bottom: float, top: float, sketch: Sketch) -> Solid:
    face = upright_face(start, end, 0, sketch, two_sided=True)
    return Solid(np.array([start, end, end, start]), bottom, top, [face])


def fence(area: ArtArea, height: float) -> Model:
    """A fence comes in short panels, so that it can climb a hill."""
    line = fence_line(area).simplify(0.08)
    longest = max(_PANEL, line.length / _MOST_PANELS)
    panels = []
    for start, end in segments_of(line.segmentize(longest)).tolist():
        length = abs(end - start)
        sketch = Sketch()
        canes = np.linspace(0, length, round(length / 0.2) + 2)[1:-1]
        tips = -1j * height * np.resize([0.92, 0.78], len(canes))
        sketch.lines(strokes(np.stack([canes, canes + tips], axis=1)), "#8a6a34", 0.055)
        rails = np.add.outer(np.array([-0.28j, -0.62j]) * height, [0, length])
        sketch.lines(strokes(rails), "#45331a", 0.05)
        sketch.lines(strokes(np.add.outer([0, length], [0, -1j * height])), "#54371d", 0.11)
        panels.append(_panel(start, end, 0, height, sketch))
    return Model(panels, course=Course(line, 0))


def _deck_faces(area: ArtArea, deck: Deck) -> list[Face]:
    plan = shapely.orient_polygons(simplified(area.shape, 0.05, most_points=16))
    faces = []
    cuts = np.linspace(deck.left, deck.right, _DECK_SLICES + 1)
    for right, left in segments_of(plan).tolist():
        x = np.linspace(left.real, right.real, 13)
        along = np.linspace(0, abs(right - left), len(x))
        upper = np.interp(x, cuts, deck.height_at(cuts))
        lower = np.maximum(upper - deck.crown * 0.36, 0)
        beam = np.concatenate([along - 1j * upper, (along - 1j * lower)[::-1], [-1j * upper[0]]])
        sketch = Sketch()
        sketch.shape(strokes(beam), "#7a4e2b", INK, 0.04)
        faces.append(upright_face(left, right, 0, sketch))
    for start, end in pairwise(cuts):
        part = plan.intersection(shapely.box(start, area.top, end, area.bottom))
        sketch = Sketch()
        low, high = deck.height_at([start, end])
        sketch.shape(part, "#cfa26a", "#5d4026", 0.03)
        sketch.lines(hatching(part, 0.27, 90), "#5d4026", 0.022)
        faces.append(solids.sloping_face(start, low, complex((high - low) / (end - start)), sketch))
    return faces


def bridge(area: ArtArea, height: float) -> Model:
    """The rails stand apart from the deck, so that a figure can stand between them."""
    rail = min(0.5, height * 0.45)
    deck = Deck(area.left, area.right, height - rail)
    box = as_spots(shapely.orient_polygons(area.shape.envelope))[:4]
    parts = [Solid(box, 0, deck.crown, _deck_faces(area, deck))]
    for start, end in segments_of(bridge_rails(area)[0].simplify(0.08)).tolist():
        length = abs(end - start)
        sketch = Sketch()
        share = np.linspace(0, 1, 2 * max(1, round(length / 0.9)) + 1)
        feet = share * length - 1j * deck.height_at((start + (end - start) * share).real)
        sketch.lines(strokes(feet - 0.45j * rail), VERMILION, 0.05)
        sketch.beam(strokes(feet - 0.85j * rail), VERMILION, 0.06, _RED_EDGE)
        sketch.beam(strokes(np.add.outer(feet[::2], [0, -1j * rail])), VERMILION, 0.07, _RED_EDGE)
        sketch.dots(feet[[0, -1]] - 1.15j * rail, GOLD, 0.14)
        parts.append(_panel(start, end, deck.crown * 0.1, height, sketch))
    return Model(parts, rigid=True, deck=deck)


def _torii_solids(middle: complex, half: float, height: float) -> Iterator[Solid]:
    girth = min(0.2, half * 0.17)
    for aside in (-0.64 * half, 0.64 * half):
        sketch = Sketch()
        sketch.beam(strokes(np.array([0, -0.86j * height])), VERMILION, girth, _RED_EDGE)
        sketch.lines(strokes(np.array([0, -0.08j * height])), _BLACK_LACQUER, girth + 0.06)
        face = upright_face(middle + aside, middle + aside + 1, 0, sketch, two_sided=True)
        yield Solid(solids.square(middle + aside, girth / 2), 0, 0.86 * height, [face])
    sketch = Sketch()
    x = np.linspace(-1, 1, 9)
    sweep = half + half * x - 1j * height * (0.88 + 0.07 * abs(x) ** 2.5)
    tie = half - 0.69j * height + half * np.array([[-0.84, 0.84], [0, -0.19j * height / half]])
    sketch.beam(strokes(tie), VERMILION, girth * 0.7, _RED_EDGE)
    lower_beam = half + (sweep - half).real * 0.93 + 1j * sweep.imag
    sketch.beam(strokes(lower_beam), VERMILION, girth, _RED_EDGE)
    sketch.lines(strokes(sweep - 0.05j * height), _BLACK_LACQUER, girth * 0.8)
    sketch.solid(motifs.discs(np.array([half - 0.79j * height]), girth * 0.5), GOLD)
    lintel = _panel(middle - half, middle + half, 0.66 * height, height, sketch)
    yield lintel._replace(footprint=lintel.footprint + girth * np.array([-1j, -1j, 1j, 1j]))


def torii(area: ArtArea, height: float) -> Model:
    """Return one gate, across the piece's length."""
    length = area.length if area.is_oblong else 2.6 * area.depth
    span = min(length, _WIDEST_TORII * height)
    return Model(list(_torii_solids(area.centre, span * 0.47, height)), rigid=True)
