"""The broken walls of a ruin: plaster on a stone footing, between charred posts."""

import numpy as np
import shapely

from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.motifs import whole_count
from skirmish_gui.drawing.art.ruins import (
    CHARRED,
    FOOTING,
    FOOTING_SHARE,
    OLD_PLASTER,
    BrokenWall,
    broken_walls,
)
from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, Sketch, as_pairs, hatching, strokes
from skirmish_gui.drawing.diorama.buildings import stonework
from skirmish_gui.drawing.diorama.facets import UP, Facet, in_space, lowest_first
from skirmish_gui.drawing.diorama.solids import Face, Solid, upright_face
from skirmish_gui.model.basics.geometry import Floats

_WATTLE = "#c4a877"
_BAY, _MOST_BAYS = 0.95, 12
_WALL_SHARE = 0.88  # of the full height, which only the posts reach


def _side(feet: ComplexPoints, tops: Floats, height: float) -> Face:
    """`feet` run from left to right, as the side is seen."""
    along = abs(feet - feet[0])
    length = float(along[-1])
    footing = FOOTING_SHARE * _WALL_SHARE * height
    skyline = along - 1j * tops
    outline = np.array([0, *skyline, length, 0])
    wall = shapely.Polygon(as_pairs(outline)).buffer(0)
    sketch = Sketch()
    sketch.shape(strokes(outline), _WATTLE, INK, 0.04)
    above_footing = wall & shapely.box(0, -height, length, -footing - 0.01)
    sketch.lines(hatching(above_footing, 0.11), "#6a4a22", 0.02)
    # The plaster has fallen away from the broken edge.
    bare = along - 1j * np.maximum(tops - height * np.resize([0.1, 0.2, 0.13], len(tops)), 0)
    sketch.shape(strokes(np.array([0, *bare, length, 0])), OLD_PLASTER, "#6a4a22", 0.025)
    rail = shapely.LineString([(0, -0.5 * height), (length, -0.5 * height)])
    sketch.lines(rail & wall, CHARRED, 0.06)
    posts = np.linspace(0, length, whole_count(length / _BAY, 1, _MOST_BAYS) + 1)
    heads = np.interp(posts, along, tops)
    is_left = heads > 1.5 * footing
    stumps = np.stack([posts, posts - 1j * (heads + (1 - _WALL_SHARE) * height)], axis=1)
    sketch.lines(strokes(stumps[is_left]), CHARRED, 0.075)
    stonework(sketch, length, footing)
    return upright_face(feet[0], feet[-1], 0, sketch)


def _wall(wall: BrokenWall, height: float) -> Solid:
    outer, inner, shares = wall
    tops = shares * _WALL_SHARE * height
    outside, inside = in_space(outer, tops), in_space(inner, tops)
    edges = [
        Facet(
            np.array([*outside[n : n + 2], *inside[n : n + 2][::-1]]),
            UP,
            _WATTLE if shares[n : n + 2].max() > FOOTING_SHARE else FOOTING,
        )
        for n in range(len(tops) - 1)
    ]
    sides = _side(outer[::-1], tops[::-1], height), _side(inner, tops, height)
    footprint = np.array([outer[0], outer[-1], inner[-1], inner[0]])
    top = tops.max() + (1 - _WALL_SHARE) * height
    return Solid(footprint, 0, top, [*lowest_first(edges), *sides])


def ruined_walls(area: ArtArea, height: float) -> list[Solid]:
    return [_wall(wall, height) for wall in broken_walls(area)]
