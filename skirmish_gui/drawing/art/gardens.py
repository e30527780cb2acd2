"""Gardens, torii, graves, lanterns, wells and plain blocks."""

import numpy as np
from PySide6.QtGui import QPainterPath

from skirmish_gui.drawing.art import motifs, trees
from skirmish_gui.drawing.art.area import ArtArea, along, spaced
from skirmish_gui.drawing.art.motifs import boxes
from skirmish_gui.drawing.art.roof import mitres
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    hatching,
    strokes,
)
from skirmish_gui.drawing.art.water_and_roads import VERMILION

_RAKE = "#a9a28c"
_RAKE_STEP = 0.16
_MOST_TORII_STRETCH = 2.4  # any wider, it would no longer look like a gate
_KOI = np.array([1, 0.5 + 0.34j, -0.5 + 0.1j, -1 + 0.42j, -0.9 - 0.2j, -0.5, 0.4 - 0.3j, 1])


def _ponds(area: ArtArea, sketch: Sketch, spots: ComplexPoints, size: float) -> None:
    """Each with two carp that circle each other."""
    sketch.shape(strokes(motifs.blobs(area, spots, size * 0.74, 0.8)), "#79b2c4", "#3f6470")
    pair = np.outer([1, -1], _KOI + 1.1j)
    poses = area.poses(len(spots), size * 0.18, size * 0.22)
    sketch.solid(strokes(motifs.stamped(pair, spots, poses)), "#f0742e")


def _hedge(area: ArtArea, sketch: Sketch, width: float) -> None:
    """Clipped, with azaleas and pines that lean in from it here and there."""
    sketch.shape(area.shape - area.square_inset(width), "#4d7c42", "#24452a")
    leaves = along(area.square_inset(width * 0.55), 0.2)[0]
    sketch.dots(leaves + area.offsets(len(leaves), 0.04), "#86b05c", 0.06)
    size = max(0.3, width * 2.3)
    spots = area.rng.permutation(along(area.square_inset(width + size * 0.3), size * 1.3)[0])
    spots = spaced(spots[: len(spots) // 2], size * 1.3)
    for index, species in enumerate((trees.LEAFY[2], trees.PINE, trees.CHERRY, trees.LEAFY[1])):
        shrubs = spots[index::4]
        trees.specimens(sketch, species, shrubs, area.poses(len(shrubs), size * 0.55, size * 0.8))


def garden(area: ArtArea, sketch: Sketch) -> None:
    """Raked gravel within a hedge, around islands of moss with stones, a pond and a maple."""
    hedge = min(0.26, area.depth * 0.16)
    size = float(np.clip(area.depth * 0.36, 0.4, 1.1))
    spots = area.scatter(area.inset(hedge + size * 1.15), size * 0.35)
    remoteness = abs(spots - area.middle) * area.rng.uniform(0.5, 1, len(spots))
    spots = spaced(np.append(spots[np.argsort(-remoteness)], area.deepest_point), size * 2.5)
    role = np.resize(["maple", "stones", "pond", "stones", "stones"], len(spots))
    radii = size * np.resize([1, 0.72, 1.15, 0.5, 0.62], len(spots))
    islands = motifs.merged(motifs.blobs(area, spots, radii, 0.85))
    sketch.lines(hatching(area.shape, _RAKE_STEP), _RAKE, 0.026)
    for ring in (2, 1):
        sketch.shape(islands.buffer(ring * _RAKE_STEP, quad_segs=3), "#efe9d6", _RAKE, 0.026)
    sketch.shape(islands, "#8dab58", "#4f6a35")
    sketch.wash(strokes(motifs.blobs(area, spots, radii * 0.6, 0.85)), "#a9c06c")
    _ponds(area, sketch, spots[role == "pond"], size * 1.15)
    _hedge(area, sketch, hedge)
    stony, maples = role == "stones", spots[role == "maple"]
    beside = area.poses(int(stony.sum()), 0.36, 0.4) * radii[stony]
    motifs.stones(area, sketch, spots[stony] + beside * 1.2, radii[stony] * 0.34)
    motifs.stones(area, sketch, spots[stony] - beside * 0.5, radii[stony] * 0.58, "#7f8082")
    trees.specimens(sketch, trees.MAPLE, maples, area.poses(len(maples), size * 0.76, size * 0.84))


def _lintel(top: float, bottom: float, reach: float) -> ComplexPoints:
    """A beam whose ends sweep upward."""
    x = np.linspace(-1, 1, 9)
    upper, lower = (
        x * half + 1j * (y - 0.13 * abs(x) ** 2.5)
        for y, half in ((top, reach), (bottom, reach - 0.05))
    )
    return np.concatenate([upper, lower[::-1], upper[:1]])


def torii(area: ArtArea, sketch: Sketch) -> None:
    """One gate, drawn standing as old maps show it; on a strip too thin for that, from above."""
    depth = area.depth
    if depth < 0.55 and area.course:
        sketch.wash(area.shape, VERMILION)
        sketch.beam(area.course, "#2f2b2a", depth * 0.55)
        posts = area.middle + area.length * np.array([-0.3, 0.3])
        sketch.shape(motifs.discs(posts, depth * 0.8), VERMILION)
        return
    half_span = size = depth * 0.72
    if area.is_oblong:
        size = min(depth * 1.05, area.length * 0.42)
        half_span = min(area.length * 0.42, size * _MOST_TORII_STRETCH)
    sketch.dots(area.scatter(area.shape, 0.4), _RAKE, 0.04)

    def part(*rows: ComplexPoints) -> QPainterPath:
        return strokes(area.centre + motifs.squashed(np.vstack(rows), half_span, size))

    pillar = np.array([0.42 - 0.45j, 0.57 - 0.45j, 0.65 + 0.7j, 0.48 + 0.7j, 0.42 - 0.45j])
    frame = [
        part(boxes(-0.8, -0.2, 0.8, -0.07)),
        part(pillar, -pillar.conj(), boxes(-0.07, -0.45, 0.07, -0.2)),
        part(_lintel(-0.52, -0.38, 0.9)),
    ]
    for timber in frame:
        sketch.shadow(timber, 0.09)
    for timber in frame:
        sketch.shape(timber, VERMILION, "#5e1d12", 0.035)
    sketch.solid(part(_lintel(-0.63, -0.51, 0.99)), "#2f2b2a")
    sketch.solid(part(boxes([0.45, -0.68], 0.56, [0.68, -0.45], 0.73)), "#2f2b2a")


def graves(area: ArtArea, sketch: Sketch) -> None:
    """Rows of stones, drawn standing, on gravel within a kerb."""
    kerb = min(0.16, area.depth / 6)
    sketch.shape(area.shape - area.square_inset(kerb), "#9b998f", "#57544c")
    sketch.wash(strokes(motifs.blobs(area, area.scatter(area.shape, 1.3), 0.36)), "#8fa262", 0.6)
    sketch.dots(area.scatter(area.shape, 0.35), _RAKE, 0.04)
    spots = area.lattice(area.inset(kerb + 0.3), 0.8 + 0.92j, 0.04)
    spots = spots if len(spots) else np.array([area.deepest_point])
    sizes = area.rng.uniform(0.32, 0.42, len(spots))
    stele = np.array([-0.36 + 0.5j, -0.36 - 0.6j, -0.9j, 0.36 - 0.6j, 0.36 + 0.5j, -0.36 + 0.5j])
    stones = strokes(motifs.stamped(stele, spots, sizes))
    with sketch.standing("gravestone", spots, sizes):
        sketch.shadow(stones, 0.12)
        sketch.shape(stones, "#b4b5b3", "#3b3935")
        plinth = boxes(-0.62, 0.5, 0.62, 0.85)
        sketch.shape(strokes(motifs.stamped(plinth, spots, sizes)), "#7f8082", "#3b3935")
        sketch.lines(motifs.dashes(spots - 0.04j, sizes * 0.34j), "#3b3935", 0.035)
    sketch.dots(spots[::3] + 0.3 + 0.3j, VERMILION, 0.1)


def lantern(area: ArtArea, sketch: Sketch) -> None:
    """A six-sided stone cap, with the light showing under it."""
    middle, depth = area.centre, area.depth
    at, rim = np.array([middle]), motifs.circle(6) * np.exp(-1j * np.radians(area.angle))
    facets = middle + depth * 0.92 * np.stack([rim[:-1], rim[1:], rim[1:] * 0, rim[:-1]], axis=1)
    shades = "#77787a", "#8b8c8c", "#b9b8b1", "#cfcdc4", "#b9b8b1", "#8b8c8c"
    for facet, shade in zip(facets, shades, strict=True):
        sketch.shape(strokes(facet), shade, "#3b3935", 0.06)
    sketch.shape(motifs.discs(at, depth * 0.26), "#e8e4d6", "#3b3935", 0.06)


def well(area: ArtArea, sketch: Sketch) -> None:
    """A ring of stones, under a beam with its bucket."""
    middle, depth = area.centre, area.depth
    at = np.array([middle])
    joints = middle + np.outer(motifs.circle(10)[:-1], [0.6, 1.2]) * depth
    sketch.lines(strokes(joints), "#57544c", 0.04)
    sketch.shape(motifs.discs(at, depth * 0.62), "#2f5568", "#3b3935", 0.06)
    sketch.wash(motifs.discs(at + depth * (0.08 + 0.1j), depth * 0.44), "#5490b8")
    beam = motifs.dashes(at, depth * 0.86)
    sketch.beam(beam, "#b98d58", depth * 0.16)
    sketch.shape(motifs.discs(at + depth * 0.26j, depth * 0.18), "#e6cd9a", INK, 0.05)


def other(area: ArtArea, sketch: Sketch) -> None:
    """A plain block with bevelled edges, like a model that has not been painted yet."""
    bevel = min(0.22, area.depth * 0.2)
    corners, inward = mitres(area.shape)
    inner = corners + inward * bevel
    bevels = np.stack([corners[:-1], corners[1:], inner[1:], inner[:-1], corners[:-1]], axis=1)
    shades = motifs.shades_of(np.sign(np.diff(corners)))
    for shade, colour in enumerate(("#a39b8a", "#b5ae9d", "#dfd9cb", "#ebe7dc")):
        sketch.wash(strokes(bevels[shades == shade]), colour)
    sketch.shape(area.square_inset(bevel), "#d2ccbd", "#7d7668", 0.03)
    sketch.lines(strokes(bevels[abs(inward[:-1]) > 1.1][:, [0, 3]]), "#7d7668", 0.025)
