"""Woods, marshes, hills and rocks."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs, trees
from skirmish_gui.drawing.art.area import ArtArea, along, inside, spaced
from skirmish_gui.drawing.art.sketch import (
    LIGHT_FROM,
    ComplexPoints,
    Sketch,
    as_pairs,
    curves,
    strokes,
)
from skirmish_gui.drawing.paths import path_of
from skirmish_gui.model.basics.geometry import contains_points

_SLOPE_COLOURS = ("#b4bb6e", "#c9c57e", "#dccf90", "#ebdca6", "#f5eac0")


def _layers(area: ArtArea, spots: ComplexPoints, clearance: float) -> NDArray[np.int_]:
    """A layer for each spot, such that near neighbours never share one."""
    near = abs(spots[:, None] - spots) < clearance
    layers = np.full(len(spots), -1)
    for index, wish in enumerate(area.rng.integers(len(trees.LEAFY), size=len(spots)).tolist()):
        taken = set(layers[near[index]].tolist())
        choices = [*range(wish, len(trees.LEAFY)), *range(wish), *range(len(trees.LEAFY), 99)]
        layers[index] = next(layer for layer in choices if layer not in taken)
    return layers


def wood(area: ArtArea, sketch: Sketch) -> None:
    radius = float(np.clip(area.depth * 0.42, 0.5, 0.86))
    core = area.inset(min(radius * 0.82, area.depth * 0.7))
    rings = [along(ring, radius * 0.3)[0] for ring in (core, core.buffer(-radius * 1.24))]
    candidates = [*rings, area.scatter(core, radius * 0.45)]
    spots = spaced(np.concatenate([*candidates, [area.deepest_point]]), radius * 1.22)
    spots = area.rng.permutation(spots)
    poses = area.poses(len(spots), radius * 0.84, radius * 1.06)
    # The odd ones out stand above the rest, and clear of each other.
    rare = np.isin(spots, spaced(spots[: len(spots) // 3], radius * 2))
    common, common_poses = spots[~rare], poses[~rare]
    layers = _layers(area, common, radius * 2)
    shades = trees.SHADES[area.species] if area.species else trees.LEAFY
    for layer in sorted(set(layers.tolist())):
        foliage, chosen = shades[layer % len(shades)], layers == layer
        trees.plant(sketch, foliage, common[chosen], common_poses[chosen])
    if area.species:
        trees.specimens(sketch, shades[0], spots[rare], poses[rare])
        return
    showy = trees.CHERRY if area.rng.random() < 0.7 else trees.MAPLE
    is_showy = np.arange(rare.sum()) % 3 == 0
    trees.specimens(sketch, trees.PINE, spots[rare][~is_showy], poses[rare][~is_showy])
    trees.specimens(sketch, showy, spots[rare][is_showy], poses[rare][is_showy])


def tree(area: ArtArea, sketch: Sketch) -> None:
    """Boughs of one species in rings round the trunk, the highest last."""
    foliage = trees.foliage_of_tree(area.species, area.seed)
    depth = area.depth
    sketch.wash(area.shape, foliage.edge)
    size = max(min(depth * 0.47, 0.9), area.shape.length / 60)
    for inset in np.arange(size * 0.7, depth - size * 0.4, size)[:6]:
        boughs = along(area.inset(inset), size * 1.05)[0]
        for some in (boughs[::2], boughs[1::2]):
            trees.plant(sketch, foliage, some, area.poses(len(some), size * 0.92, size * 1.08))
    trees.specimens(
        sketch, foliage, np.array([area.centre]), area.poses(1, size * 1.25, size * 1.3)
    )


def bamboo(area: ArtArea, sketch: Sketch) -> None:
    """Sprays of narrow leaves in three heights, with the cut ends of canes between them."""
    leaf = np.array([0.08, 0.45 + 0.13j, 1, 0.45 - 0.13j, 0.08])
    spray = np.outer(np.exp(1j * np.array([-1.1, -0.5, 0.05, 0.6, 1.2, 3.1])), leaf)
    grown = max(1.0, (area.shape.area / 70) ** 0.5)
    for colour in ("#5f9147", "#8db655", "#bfd67a"):
        spots = np.append(area.scatter(area.inset(0.2), 0.85 * grown), area.deepest_point)
        poses = area.poses(len(spots), 0.5, 0.68) * grown
        with sketch.standing("bamboo", spots, poses):
            sketch.shape(strokes(motifs.stamped(spray, spots, poses)), colour, "#2c4d28", 0.02)
    sketch.shape(motifs.discs(spots, 0.085), "#e9e3a0", "#2c4d28", 0.025)


def marsh(area: ArtArea, sketch: Sketch) -> None:
    size = float(np.clip(area.depth * 0.42, 0.3, 1.0))
    core = area.inset(size * 0.3)
    spots = area.scatter(core, size * 2)
    sedge = motifs.blobs(area, spots + size * (0.9 + 0.9j), size, 0.6)
    sketch.wash(strokes(sedge), "#7c8f5c", 0.6)
    spots = np.append(spots[: len(spots) * 3 // 4], area.deepest_point)
    radii = area.rng.uniform(0.7, 1.35, len(spots)) * size
    pools = motifs.merged(motifs.blobs(area, spots, radii, 0.58)).intersection(core)
    pools = pools.buffer(-0.1, quad_segs=2).buffer(0.12, quad_segs=3)
    shore = path_of(pools)
    sketch.texture(shore, "#6f7449", 0.2, 0.6)
    sketch.shape(shore, "#86b3b0", "#3f5c55", 0.025)
    water = pools.buffer(-0.14, quad_segs=1)
    ripples = area.lattice(water, 0.62 + 0.19j, 0.06)
    sketch.lines(motifs.dashes(ripples, area.rng.uniform(0.06, 0.17, len(ripples))), "#dcefe9")
    motifs.lily_pads(area, sketch, spaced(area.scatter(water, 0.5), 1.5), 0.16)
    land = area.scatter(area.inset(0.2), 0.68)
    reeds = land[~contains_points(pools, land.real, land.imag - 0.1)] + 0.14j
    heights = area.rng.uniform(0.3, 0.48, len(reeds))
    sketch.lines(motifs.dashes(reeds + 0.03j, 0.17), "#4c5c3a", 0.025)
    with sketch.standing("reeds", reeds, heights / 2):
        sketch.lines(motifs.tufts(reeds, heights, blades=5), "#2f4a2a", 0.03)
        heads = (reeds - 1j * heights)[::3]
        sketch.lines(motifs.dashes(heads, 0.05j), "#6b3f22", 0.075)
        irises = (reeds - 0.9j * heights)[1::7]
        sketch.wash(curves(motifs.stamped(motifs.scallops(3, 0.75), irises, 0.15)), "#6d55a8")


def _hachures(area: ArtArea, level: BaseGeometry, reach: float) -> ComplexPoints:
    """Strokes that run downhill from the edge of a level, longer on the shaded side."""
    spots, headings = along(shapely.orient_polygons(level), 0.17)
    downhill = -1j * headings
    shade = 0.62 - 0.3 * (downhill / LIGHT_FROM).real
    lengths = reach * shade * np.resize([1, 0.55], len(spots))
    lengths *= area.rng.uniform(0.85, 1.1, len(spots))
    return np.stack([spots, spots + downhill * lengths], axis=1)


def hill(area: ArtArea, sketch: Sketch) -> None:
    summit, depth = area.deepest_point, area.depth
    count = motifs.whole_count(depth / 0.62, 2, len(_SLOPE_COLOURS))
    step = depth / (count + 0.75)
    drift = as_pairs(area.poses(1, 0.1, 0.25)) * step
    level: BaseGeometry = area.shape
    palest = len(_SLOPE_COLOURS) - (2 if count < 4 else 1)
    for shade in np.linspace(0, palest, count).round():
        level = level.buffer(-step * 1.3, quad_segs=3).buffer(step * 0.38, quad_segs=4)
        level = shapely.transform(level, lambda points: points + drift)
        sketch.contours.append(level)
        contour, fall = path_of(level), -LIGHT_FROM * step * 0.4
        sketch.wash(contour.translated(fall.real, fall.imag), "#4d4a22", 0.2)
        sketch.lines(strokes(_hachures(area, level, step * 0.85)), "#5f5a2e", 0.024, 0.7)
        sketch.shape(contour, _SLOPE_COLOURS[int(shade)], "#6b5d30", 0.035)
    grass = inside(level, area.scatter(level, 0.7) + 0.1j)
    sketch.lines(motifs.tufts(grass, 0.2, blades=3), "#8d9150", 0.026)
    pines = area.scatter(area.inset(0.8), 0.9)
    pines = spaced(pines[abs(pines - summit) > depth * 0.55], 0.9)[: int(area.shape.area / 18)]
    trees.specimens(sketch, trees.PINE, pines, area.poses(len(pines), 0.36, 0.48))


def rocks(area: ArtArea, sketch: Sketch) -> None:
    size = float(np.clip(area.depth * 0.62, 0.2, 1.5))
    moss = area.scatter(area.shape, size * 1.8)
    sketch.wash(strokes(motifs.blobs(area, moss, size * 0.55)), "#7f9457", 0.7)
    sketch.dots(area.scatter(area.shape, 0.4), "#57544c", 0.045)
    placed: list[tuple[ComplexPoints, float]] = []
    for share in (1, 0.6, 0.33):
        radius = size * share
        spots = area.scatter(area.inset(radius * 0.85), max(0.25, radius * 0.6))
        spots = np.append(area.deepest_point, spots) if share == 1 else spots
        for others, reach in placed:
            spots = spots[(abs(spots[:, None] - others) > reach * 0.8 + radius * 0.6).all(axis=1)]
        placed.append((spaced(spots, radius * 2.15), radius))
    greys = "#8d8a80", "#7f8082", "#8b8c8c"
    for (spots, radius), grey in zip(placed[::-1], greys, strict=True):
        motifs.stones(area, sketch, spots, radius * area.rng.uniform(0.88, 1.05, len(spots)), grey)
