"""A burnt-out building from above, and where its walls still stand."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, spaced
from skirmish_gui.drawing.art.roof import mitres
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    as_lines,
    hatching,
    segments_of,
    strokes,
)
from skirmish_gui.drawing.paths import path_of
from skirmish_gui.model.basics.geometry import Floats

CHARRED, OLD_PLASTER, FOOTING = "#3d3029", "#e4dbc3", "#a8a394"
FOOTING_SHARE = 0.16  # of the full height

_BOARD = 0.24
_STANDING = 0.7  # the plan shows a wall between two points whose shares add up to more
_STEP, _MOST_STEPS = 0.42, 40  # along the broken top of the walls


class BrokenWall(NamedTuple):
    """A straight wall, as points along its two feet and the share of the full height at each."""

    outer: ComplexPoints
    inner: ComplexPoints
    shares: Floats


def _skyline(area: ArtArea, distances: Floats, corners: Floats) -> Floats:
    """The walls stand highest at two corners, and crumble to their footing away from those."""
    around = corners[-1]
    first = area.rng.integers(len(corners) - 1)
    opposite = abs((corners - corners[first]) % around - 0.45 * around).argmin()
    shares = np.zeros(len(distances))
    for corner, peak, reach in ((first, 1.0, 0.27), (opposite, 0.7, 0.14)):
        away = abs((distances - corners[corner] + around / 2) % around - around / 2)
        shares = np.maximum(shares, peak * (1 - (away / (reach * around)) ** 1.6))
    is_corner = np.isin(distances, corners)
    shares -= np.where(is_corner, 0, area.rng.uniform(0, 0.26, len(shares)))
    return np.maximum(shares, FOOTING_SHARE)


def broken_walls(area: ArtArea) -> list[BrokenWall]:
    """It takes the first of the area's random numbers, so that plan and model agree."""
    depth = area.depth
    outline, inward = mitres(area.few_sided(12))
    ledge, thickness = min(0.12, depth * 0.15), min(0.24, depth * 0.3)
    corners = np.append(0, abs(np.diff(outline)).cumsum())
    step = max(_STEP, corners[-1] / _MOST_STEPS)
    sides = [
        np.linspace(start, end, max(2, round((end - start) / step) + 1))
        for start, end in pairwise(corners)
    ]
    skyline = _skyline(area, np.concatenate(sides), corners)
    walls = []
    for side, shares in zip(sides, np.split(skyline, np.cumsum([*map(len, sides)])), strict=False):
        # A level stretch of footing needs no points but its ends.
        is_needed = np.convolve(shares > FOOTING_SHARE, np.ones(3))[1:-1] > 0
        is_needed[[0, -1]] = True
        outer, inner = (
            np.interp(side[is_needed], corners, outline + inward * inset)
            for inset in (ledge, ledge + thickness)
        )
        walls.append(BrokenWall(outer, inner, shares[is_needed]))
    return walls


def _debris(area: ArtArea, sketch: Sketch) -> None:
    """Draw what is left of the floorboards, under soot, weeds, roof tiles and fallen beams."""
    size = float(np.clip(area.depth * 0.5, 0.3, 1.2))
    spots = np.append(area.scatter(area.inset(size), size * 1.5), area.deepest_point)
    floor = motifs.merged(motifs.blobs(area, spots[::2], size * 1.25)) & area.square_inset(0.5)
    # Each board is broken off at a length of its own.
    boards = segments_of(hatching(floor, _BOARD))
    left, right = boards.real.T + area.rng.uniform(-0.25, 0.25, (2, len(boards)))
    middles = boards[:, 0].imag
    planks = motifs.rectangles(left, middles - _BOARD * 0.48, right, middles + _BOARD * 0.48)
    sketch.shape(planks, "#b09468", "#5d4026", 0.022)
    sketch.wash(strokes(motifs.blobs(area, spots + size * 0.6, size * 0.8)), INK, 0.2)
    weeds = area.rng.permutation(along(area.inset(0.55), 0.9)[0])[::2]
    sketch.wash(strokes(motifs.blobs(area, weeds, 0.36)), "#7f9457", 0.75)
    sketch.lines(motifs.tufts(weeds + 0.1j, 0.28, blades=5), "#35582c", 0.028)
    shards = area.scatter(area.inset(0.5), 0.75)[::2]
    tiles = motifs.stamped(
        motifs.boxes(-1, -0.7, 1, 0.7), shards, area.poses(len(shards), 0.08, 0.13)
    )
    sketch.shape(strokes(tiles), "#6b778a", "#2a303c", 0.02)
    fallen = spaced(spots, size * 1.6)
    beams = motifs.dashes(fallen, area.poses(len(fallen), size * 0.8, size * 1.1))
    sketch.beam(beams, CHARRED, 0.11)
    rubble = spaced(area.rng.permutation(along(area.inset(0.62), 0.5)[0])[::3], 0.5)
    motifs.stones(area, sketch, rubble[2:], area.rng.uniform(0.1, 0.19, len(rubble[2:])), FOOTING)
    motifs.stones(area, sketch, rubble[:2], [0.31, 0.24][: len(rubble)], FOOTING)


def ruin(area: ArtArea, sketch: Sketch) -> None:
    """Where its walls are down, only the stones of their footing show."""
    walls = broken_walls(area)
    _debris(area, sketch)
    tops, posts = [], []
    for outer, inner, shares in walls:
        middle = (outer + inner) / 2
        thickness = abs(((outer - inner)[0] / np.sign(outer[-1] - outer[0])).imag)
        spots, headings = along(as_lines(middle[None, [0, -1]]), max(0.36, area.shape.length / 90))
        askew = headings * thickness * np.exp(area.offsets(len(spots), 0.16))
        stones = motifs.stamped(motifs.boxes(-0.62, -0.45, 0.62, 0.45), spots, askew)
        sketch.shape(strokes(stones), FOOTING, "#57544c", 0.028)
        steps = np.stack([outer[:-1], outer[1:], inner[1:], inner[:-1]], axis=1)
        tops.append(steps[shares[:-1] + shares[1:] > _STANDING])
        posts += middle[:1][shares[:1] > FOOTING_SHARE].tolist()
    parts = shapely.convex_hull(shapely.get_parts(as_lines(np.concatenate(tops))))
    standing = shapely.union_all(shapely.buffer(parts, 0.02, join_style="mitre"))
    sketch.shadow(path_of(standing), 0.22)
    sketch.shape(standing, OLD_PLASTER, INK, 0.06)
    sketch.solid(motifs.discs(np.array(posts), thickness * 0.45), CHARRED)
