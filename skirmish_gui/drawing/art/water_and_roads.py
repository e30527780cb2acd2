"""What runs from one place to another: water, roads, bridges and fences."""

from collections.abc import Iterable

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, inside, spaced
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    as_spots,
    curves,
    hatching,
    strokes,
)
from skirmish_gui.drawing.paths import outlines_of, path_of
from skirmish_gui.model.basics.geometry import contains_points
from skirmish_gui.model.terrain.kinds import KINDS

VERMILION = "#d2472a"

SEAM_REACH = 0.29
_FOAM, _WATER_EDGE = "#f1f8f6", "#3f6470"
# The width of each bank, and the colours from there to the middle.
_CHANNELS = {
    "stream": (0.19, ("#b5dbdc", "#8cc4d4")),
    "river": (0.27, ("#9fcbd6", "#6fa9c6", "#5490b8", "#457fab")),
    "road": (0.2, ("#d9bf8e", "#e5d0a4")),
}
_TRACKS = 1, 0.72  # the shares of a road that its earth and its dust take
# Three arcs, one inside another: the wave of Japanese cloth and prints.
_WAVE = np.outer([1, 0.66, 0.32], [-1, -0.75 - 1j, 0.75 - 1j, 1])


def _currents(area: ArtArea, shares: Iterable[float], length: float) -> QPainterPath:
    """Broken lines that follow the banks, at these shares of the width."""
    rows = [np.empty((0, 6), complex)]
    for share in shares:
        for ring in outlines_of(area.channel(share)):
            points = along(ring, length / 5)[0]
            starts = area.rng.integers(7, 12, len(points) // 7 + 1).cumsum() - 7
            rows.append(points[starts[starts + 6 <= len(points), None] + np.arange(6)])
    lines = np.concatenate(rows)
    # Where a ring crosses the channel, just past its end, it is no current.
    ends = contains_points(area.shape, lines.real, lines.imag).sum(axis=1)
    return strokes(lines[ends >= 3])


def _verge(area: ArtArea, share: float, spacing: float) -> ComplexPoints:
    """Some points along both banks, in no order."""
    spots = along(area.channel(share), spacing)[0]
    return area.rng.permutation(inside(area.shape, spots + area.offsets(len(spots), 0.04)))


def _water(area: ArtArea, sketch: Sketch, bank: float, colours: tuple[str, ...]) -> float:
    """Water that deepens towards the middle. Returns the share of the width that it takes."""
    share = _share(area.half_width, bank)
    sketch.shape(area.channel(share), colours[0], _WATER_EDGE, 0.03)
    for part, colour in _depths(colours)[1:]:
        sketch.wash(area.channel(share * part), colour)
    return share


def _share(half_width: float, bank: float) -> float:
    return max(0.6, 1 - bank / half_width)


def _depths(colours: tuple[str, ...]) -> list[tuple[float, str]]:
    return [(1 - depth * 0.72 / len(colours), colour) for depth, colour in enumerate(colours)]


def seam(kind: str, width: float, sketch: Sketch) -> None:
    """Carries a section's channel over the ink at a joined end, which is at 0 and faces +x."""
    bank, colours = _CHANNELS[kind]
    half = _share(width / 2, bank) * width / 2
    sketch.erase(shapely.box(-0.1, 0.03 - half, SEAM_REACH, half - 0.03))
    bands = _depths(colours) if KINDS[kind].water else zip(_TRACKS, colours, strict=True)
    for part, colour in bands:
        reach = half * part - 0.015
        sketch.wash(shapely.box(-SEAM_REACH * 0.8, -reach, SEAM_REACH, reach), colour)


def spring(area: ArtArea, sketch: Sketch) -> None:
    """Stones and reeds over a loose end of water, which is at 0 and faces +x."""
    half = area.width / 2
    across = np.linspace(-1, 1, max(4, round(half * 5)))
    rim: ComplexPoints = np.asarray(1j * across * (half - 0.12) - 0.28 * half * across**2, complex)
    shoulders = [complex(-0.4 * half, side * (half - 0.1)) for side in (-1, 1)]
    bank: ComplexPoints = np.array([*rim, *shoulders], complex)
    sketch.shape(
        motifs.merged(motifs.blobs(area, bank - complex(0.12), 0.33)), "#86a35a", "#35582c"
    )
    pool = np.array([-0.45 - 0.3 * half + 0j])
    for ring in (0.14, 0.28):
        sketch.lines(motifs.discs(pool, ring * min(half, 1.4) * 1.4), _FOAM, 0.03)
    stones = rim[::2] - 0.14
    motifs.stones(area, sketch, stones, area.rng.uniform(0.17, 0.26, len(stones)))
    reeds = np.append(rim[1::2], bank[-2:]) - 0.1
    sketch.lines(motifs.tufts(reeds + 0.12j, 0.38, blades=5), "#2f4a2a", 0.03)


def pond(area: ArtArea, sketch: Sketch) -> None:
    depth = area.depth
    water = area.inset(min(0.2, depth / 5))
    sketch.shape(water, "#b5dbdc", _WATER_EDGE)
    for share, colour in ((0.25, "#8cc4d4"), (0.55, "#74b2cc")):
        sketch.wash(area.inset(depth * share), colour)
    ripples = area.rng.permutation(area.lattice(area.inset(0.6), 0.9 + 0.4j, 0.12))[::2]
    sketch.lines(motifs.dashes(ripples, area.rng.uniform(0.1, 0.24, len(ripples))), _FOAM)
    shallows = along(area.inset(min(0.65, depth / 2)), 0.42)[0]
    pads = shallows[: len(shallows) // 3] + area.offsets(len(shallows) // 3, 0.16)
    motifs.lily_pads(area, sketch, pads, 0.2)
    sketch.dots(pads[::3], "#f6c9d4", 0.15)
    shore = area.rng.permutation(along(water, 0.7)[0])
    stones = spaced(shore[::3], 0.5)
    motifs.stones(area, sketch, stones, area.rng.uniform(0.13, 0.26, len(stones)))
    sketch.lines(motifs.tufts(shore[1::3] + 0.12j, 0.34, blades=5), "#2f4a2a", 0.03)


def stream(area: ArtArea, sketch: Sketch) -> None:
    share = _water(area, sketch, *_CHANNELS["stream"])
    lanes = np.arange(0.5, max(1, min(4, round(area.half_width / 0.6))))
    sketch.lines(_currents(area, share * 0.72 * lanes / len(lanes), 0.75), _FOAM, 0.04)
    spots = _verge(area, share, 0.45)
    sketch.lines(motifs.tufts(spots[::4] + 0.08j, 0.22, blades=3), "#35582c", 0.028)
    pebbles = spaced(spots[1::4], 0.4)
    motifs.stones(area, sketch, pebbles, area.rng.uniform(0.08, 0.15, len(pebbles)), "#a19e94")


def river(area: ArtArea, sketch: Sketch) -> None:
    share = _water(area, sketch, *_CHANNELS["river"])
    sketch.lines(_currents(area, (share * 0.84, share * 0.6), 1.2), _FOAM, 0.032, 0.85)
    size = min(0.34, area.half_width * 0.24)
    middle = area.channel(share * 0.3)
    crests = spaced(inside(area.inset(size * 2), area.scatter(middle, 0.5)), 1.5)
    shoal = np.add.outer(crests, np.array([-1 + 0.75j, 1 + 0.75j, 0]) * size).ravel()
    sketch.lines(curves(motifs.stamped(_WAVE, shoal, size)), _FOAM, 0.03)
    spots = _verge(area, (1 + share) / 2, 0.3)
    sketch.dots(spots[::2], "#85734c", 0.045)
    boulders = spaced(_verge(area, share, 0.9)[::4], 0.6)
    motifs.stones(area, sketch, boulders, area.rng.uniform(0.12, 0.22, len(boulders)))


def road(area: ArtArea, sketch: Sketch) -> None:
    verge, colours = _CHANNELS["road"]
    share = _share(area.half_width, verge)
    for part, colour in zip(_TRACKS, colours, strict=True):
        sketch.wash(area.channel(share * part), colour)
    sketch.texture(area.channel(share * 0.42), "#c4a672", min(0.17, area.half_width / 5), 0.7)
    sketch.lines(_currents(area, (share * 0.34, share * 0.5), 1.4), "#8f7448", 0.026)
    sketch.dots(area.scatter(area.shape, 0.55), "#9b8256", 0.045)
    edge = _verge(area, share, 0.5)
    sketch.lines(motifs.tufts(edge[::3] + 0.08j, 0.2, blades=3), "#4f6a35", 0.026)
    kerb = spaced(edge[1::6], 0.4)
    motifs.stones(area, sketch, kerb, area.rng.uniform(0.07, 0.12, len(kerb)), "#a19e94")


def ford(area: ArtArea, sketch: Sketch) -> None:
    """Shallows over sand, with stepping stones from bank to bank."""
    sketch.wash(area.channel(0.8), "#d5dcc0")
    sketch.wash(area.channel(0.5), "#e3d9b0")
    sketch.dots(area.scatter(area.shape, 0.4), "#85734c", 0.045)
    ripples = inside(area.inset(0.3), area.scatter(area.shape, 0.8))
    sketch.lines(curves(motifs.stamped(_WAVE[:1], ripples, 0.2)), "#5490b8", 0.028)
    steps = np.arange(area.left + 0.5, area.right - 0.3, 0.62) + 1j * area.middle.imag
    steps = inside(area.shape, steps + 0.14j * (-1) ** np.arange(len(steps)))
    motifs.stones(area, sketch, steps, area.rng.uniform(0.2, 0.27, len(steps)), "#a19e94")


def _posts(rails: BaseGeometry, spacing: float) -> ComplexPoints:
    """At every end and corner, and evenly between them."""
    corners = as_spots(rails.simplify(0.15))
    between = as_spots(shapely.segmentize(rails, spacing))
    return spaced(np.concatenate([corners, between]), spacing * 0.5)


def bridge_rails(area: ArtArea) -> tuple[BaseGeometry, float]:
    """Their lines along both sides, and their thickness."""
    rail = min(0.2, area.half_width * 0.25)
    open_ends = shapely.box(area.left + rail * 1.3, area.top, area.right - rail * 1.3, area.bottom)
    return area.channel(1 - rail / area.half_width).boundary.intersection(open_ends), rail


def bridge(area: ArtArea, sketch: Sketch) -> None:
    # The deck arches: it is brightest at the crown.
    for share in (0.8, 0.55, 0.3):
        half = area.length * share / 2
        span = shapely.box(area.middle.real - half, area.top, area.middle.real + half, area.bottom)
        sketch.wash(span, "#fff0c8", 0.16)
    planks = outlines_of(hatching(area.shape, 0.27, 90))
    sketch.texture(planks[area.rng.random(len(planks)) < 0.3], "#7a5230", 0.26, 0.16)
    sketch.lines(planks, "#5d4026", 0.026)
    rails, rail = bridge_rails(area)
    sketch.texture(path_of(rails).translated(0.05, 0.09), INK, rail, 0.25)
    sketch.beam(rails, VERMILION, rail * 0.85)
    posts = _posts(rails, 1.3)
    sketch.shape(motifs.discs(posts, rail * 0.85), VERMILION)
    sketch.solid(motifs.discs(posts, rail * 0.45), "#f0c758")


def _is_slim(area: ArtArea) -> bool:
    return area.course is not None and area.half_width < 0.7


def _cane_reach(area: ArtArea) -> float:
    return min(0.26, area.half_width * 0.85)


def fence_line(area: ArtArea) -> BaseGeometry:
    """It runs around a piece that is too broad to be one fence."""
    if area.course and _is_slim(area):
        return area.course
    return area.inset(_cane_reach(area)).boundary


def fence(area: ArtArea, sketch: Sketch) -> None:
    """Canes on a bamboo rail."""
    reach, rail = _cane_reach(area), fence_line(area)
    if not _is_slim(area):
        grass = area.scatter(area.inset(0.8), 0.9)
        sketch.lines(motifs.tufts(grass, 0.25, blades=3), "#5c7540", 0.028)
    spots, headings = along(rail, 0.46)
    canes = strokes(motifs.stamped(np.array([-0.45 - 0.8j, 0.45 + 0.8j]), spots, headings * reach))
    sketch.lines(canes, "#6e4b2a", 0.06)
    sketch.beam(rail, "#e9cf7e", 0.11, "#45331a")
    sketch.shape(motifs.discs(_posts(rail, 1.6), reach * 0.58), "#8a5a30")
