"""Dry fields and flooded paddies."""

from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, inside
from skirmish_gui.drawing.art.sketch import (
    ComplexPoints,
    Sketch,
    as_lines,
    as_spots,
    curves,
    hatching,
)
from skirmish_gui.drawing.paths import path_of

_WATERS = ("#a9d0cb", "#b9d8c0", "#9ac5c8", "#b7d28f")


def _millet(bed: BaseGeometry, slant: float, sketch: Sketch) -> None:
    sketch.shape(bed, "#e6c465", "#8a6a2c", 0.022)
    rows = hatching(bed.buffer(-0.08), 0.36, slant)
    sketch.texture(rows, "#f4dd8c", 0.17)
    spots, headings = along(rows, 0.24)
    sketch.lines(motifs.chevrons(spots, headings * 0.11), "#a2762a", 0.028)


def _furrows(bed: BaseGeometry, slant: float, sketch: Sketch) -> None:
    sketch.shape(bed, "#c99f5c", "#7d5a2c", 0.022)
    rows = path_of(hatching(bed.buffer(-0.1), 0.27, slant))
    sketch.texture(rows.translated(-0.06, -0.06), "#e2bf7e", 0.08)
    sketch.lines(rows, "#8b6232", 0.06)


def _greens(bed: BaseGeometry, slant: float, sketch: Sketch) -> None:
    sketch.shape(bed, "#bd9456", "#7d5a2c", 0.022)
    rows = hatching(bed.buffer(-0.1), 0.48, slant)
    sketch.lines(rows, "#99703c", 0.18)
    spots = along(rows, 0.42)[0]
    poses = 0.16 * np.exp(2.4j * np.arange(len(spots)))
    plants = motifs.stamped(motifs.scallops(4, 0.6), spots, poses)
    sketch.shape(curves(plants), "#86ad52", "#3c5a2a", 0.02)


def field(area: ArtArea, sketch: Sketch) -> None:
    """Beds side by side, each with its own crop and its rows across the last one's."""
    count = motifs.whole_count(area.length / 3.1, 1, 8)
    steps = np.arange(count + 1) + area.rng.uniform(-0.2, 0.2, count + 1)
    cuts = area.left + steps * (area.length / count)
    cuts[[0, -1]] = area.left, area.right
    tilled = area.inset(min(0.17, area.depth / 4))
    beds = [
        tilled & shapely.box(left + 0.06, area.top, right - 0.06, area.bottom)
        for left, right in pairwise(cuts)
    ]
    crops = [_millet, _furrows, _greens]
    if count <= 2:
        crops = [_millet, crops[1 + area.rng.integers(2)]]
    order, turned = area.rng.permutation(len(crops)), area.rng.integers(2)
    for index, bed in enumerate(beds):
        crops[order[index % len(crops)]](bed, 90 * ((index + turned) % 2), sketch)


def paddy(area: ArtArea, sketch: Sketch) -> None:
    """Plots between banks of earth: a grid in an oblong, curving terraces in anything else."""
    bow = 0.0 if area.is_oblong else _bow(area)
    sway = 0.0 if area.is_oblong else 0.13
    phase = area.rng.uniform(0, 6)

    def bent(spots: ComplexPoints) -> ComplexPoints:
        x = spots.real - area.middle.real
        drop = bow * x**2 + sway * np.sin(x * 1.2 + spots.imag + phase)
        dragged: ComplexPoints = spots + 1j * drop
        return dragged

    outline = as_spots(area.shape)
    levels = (2 * outline - bent(outline)).imag
    rows = motifs.whole_count(np.ptp(levels) / (2.0 if area.is_oblong else 1.35), 1, 14)
    steps = np.linspace(levels.min(), levels.max(), rows + 1)
    xs = np.linspace(area.left, area.right, 20)
    terraces, crossings = bent(np.add.outer(1j * steps[1:-1], xs)), []
    columns = motifs.whole_count(area.length / (2.5 if area.is_oblong else 3.4), 1, 14)
    for upper, lower in pairwise(steps):
        cuts = np.arange(1, columns) + area.rng.uniform(-2.6, 2.6, columns - 1) * sway
        ends = np.add.outer(area.left + cuts * area.length / columns, [upper * 1j, lower * 1j])
        crossings.append(bent(ends))
    bund = min(0.085, area.depth / 6)
    lines = [as_lines(terraces), as_lines(np.concatenate(crossings))]
    dykes = shapely.GeometryCollection(lines).buffer(bund * 2, quad_segs=1)
    flooded = area.inset(bund * 3.2) - dykes
    plots = shapely.buffer(shapely.get_parts(flooded), bund * 1.1, quad_segs=2)
    sketch.wash(shapely.buffer(plots, bund * 0.6, quad_segs=1), "#8a9a52")
    waters = area.rng.permutation(len(plots)) % len(_WATERS)
    for index, colour in enumerate(_WATERS):
        sketch.shape(plots[waters == index], colour, "#4e5f3d", 0.025)
    planted = flooded.buffer(bund * 1.1 - 0.13, quad_segs=1)
    around = area.shape.envelope.buffer(abs(bow) * area.length**2 / 4 + 0.2)
    shoots = inside(planted, bent(area.lattice(around, 0.36 + 0.31j)))
    sketch.lines(motifs.chevrons(shoots, 0.11j), "#3d7638", 0.032)


def _bow(area: ArtArea) -> float:
    """How the shape curves along its length, as the x² term of its middle."""
    spots = along(area.shape, area.shape.length / 40)[0] - area.middle
    bow = np.linalg.lstsq(np.vander(spots.real, 3), spots.imag)[0][0]
    return float(np.clip(bow * 1.3, -0.6 / area.length, 0.6 / area.length))
