"""Houses, farmhouses, shrines and walls: roofs seen from above."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, inside, simplified
from skirmish_gui.drawing.art.roof import Roof, Slopes, roof_over
from skirmish_gui.drawing.art.sketch import (
    INK,
    LIGHT_FROM,
    ComplexPoints,
    Sketch,
    as_lines,
    as_pairs,
    as_spots,
    hatching,
    strokes,
)
from skirmish_gui.drawing.art.water_and_roads import VERMILION
from skirmish_gui.drawing.paths import path_of

_MOST_CORNERS = 40
_MOST_ROOFS = 4
PLASTER = "#f6f0df"
_GOLD = "#efc450"


class Roofing(NamedTuple):
    shades: tuple[str, str, str, str]  # from the side away from the light to the side facing it
    line: str
    ridge: str
    rib_spacing: float
    row_spacing: float | None = None
    straw: bool = False


TILES = (
    Roofing(("#4b5668", "#5c697d", "#78869a", "#909db0"), "#2a303c", "#39414f", 0.2, 0.34),
    Roofing(("#50545e", "#636872", "#7f858f", "#999ea7"), "#2b2d34", "#3c3f47", 0.2, 0.34),
)
THATCH = Roofing(
    ("#96703a", "#ad8547", "#cba45c", "#dfbd74"), "#6a4a22", "#5d4226", 0.1, straw=True
)
COPPER = Roofing(("#3f7d6d", "#4f9380", "#6bb098", "#88c5ab"), "#245247", "#2c5a4e", 0.3)
COPING = TILES[0]._replace(row_spacing=None, rib_spacing=0.17)


def _cover(site: ArtArea, sketch: Sketch, slopes: Slopes, roofing: Roofing) -> None:
    facing = (-1j * slopes.headings / LIGHT_FROM).real
    shades = np.digitize(facing, [-0.7, 0, 0.7])
    for shade, colour in enumerate(roofing.shades):
        sketch.wash(strokes(slopes.where(shades == shade).rings()), colour)
    ribs = slopes.ribs(roofing.rib_spacing)
    if roofing.straw:
        comb(site, sketch, ribs, roofing.line)
        return
    if roofing.row_spacing:
        sketch.texture(strokes(slopes.rows(roofing.row_spacing)), roofing.line, 0.02, 0.35)
    sketch.lines(strokes(ribs), roofing.line, 0.04, 0.7)


def comb(site: ArtArea, sketch: Sketch, ribs: ComplexPoints, colour: str) -> None:
    """Short strokes of straw, anywhere along the lines that run downhill."""
    uphill = ribs[:, 1] - ribs[:, 0]
    counts = (abs(uphill) / 0.5 + site.rng.random(len(ribs))).astype(int)
    owner = np.repeat(np.arange(len(ribs)), counts)
    reach = np.minimum(site.rng.uniform(0.2, 0.5, len(owner)) / abs(uphill[owner]), 0.8)
    start = site.rng.random(len(owner)) * (1 - reach)
    straws = ribs[owner, :1] + uphill[owner, None] * np.stack([start, start + reach], axis=1)
    sketch.lines(strokes(straws[::2]), colour, 0.024, 0.6)
    sketch.texture(strokes(straws[1::2]), "#f7e2a6", 0.024, 0.5)


def _gables(
    site: ArtArea,
    sketch: Sketch,
    feet: ComplexPoints,
    halves: ComplexPoints,
    depth: float,
    roofing: Roofing,
) -> ComplexPoints:
    """Small two-sided roofs that stand on a slope. Returns their ridges.

    Each has the middle of its open end at a foot, and runs uphill `depth` times its half-width.
    """
    left, right = np.array(
        [[-1 + depth * 1j, -1, depth * 1j, 0], [1, 1 + depth * 1j, 0, depth * 1j]]
    )
    corners = motifs.stamped(np.array([left, right]), feet, halves)
    slopes = Slopes(corners, np.sign(corners[:, 1] - corners[:, 0]))
    sketch.erase(strokes(slopes.rings()))
    _cover(site, sketch, slopes, roofing)
    face = strokes(motifs.stamped(np.array([-1, -0.34j, 1, -1]), feet, halves))
    sketch.thing(face, "#33261a" if roofing.straw else PLASTER)
    verges = strokes(motifs.stamped(np.array([-1, 1], complex), feet, halves))
    sketch.beam(verges, roofing.ridge, 0.08)
    return motifs.stamped(np.array([0, depth * 1j]), feet, halves)


def gable_ends(plan: shapely.Polygon, roof: Roof) -> tuple[ComplexPoints, ComplexPoints]:
    """The foot and half-width of a gable half-way up each hipped end that leads to a ridge."""
    start, end = roof.eaves.corners[:, 0], roof.eaves.corners[:, 1]
    half = (end - start) / 2
    apex = start + half * (1 + 1j)
    ridge_ends = as_spots(roof.ridges)
    hipped = (abs(apex[:, None] - ridge_ends) < 0.05).any(axis=1) & (abs(half) > 0.5)
    hipped &= shapely.distance(plan.boundary, shapely.points(as_pairs(apex))) > abs(half) - 0.1
    return (apex - half * 0.5j)[hipped], half[hipped] / 2


def _roof(site: ArtArea, sketch: Sketch, plan: shapely.Polygon, roofing: Roofing) -> ComplexPoints:
    """A hip-and-gable roof. Returns its ridges, which are left for the caller to crown."""
    roof = roof_over(simplified(plan, 0.05, _MOST_CORNERS))
    _cover(site, sketch, roof.slopes, roofing)
    if roofing.straw:
        for depth in (0.16, 0.5):
            course = plan.buffer(-depth, join_style="mitre")
            sketch.lines(course, roofing.line, 0.03, 0.5)
        sketch.lines(strokes(roof.hips), roofing.line, 0.05)
    else:
        sketch.texture(plan, PLASTER, 0.2, 0.3)
        sketch.beam(strokes(roof.hips), roofing.shades[1], 0.08, roofing.line)
    feet, halves = gable_ends(plan, roof)
    ridges = as_spots(roof.ridges).reshape(-1, 2)
    return np.concatenate([ridges, _gables(site, sketch, feet, halves, 1.04, roofing)])


def door_of(site: ArtArea) -> tuple[complex, float]:
    """The middle of the front, which faces +y, and half the width that a doorway may take."""
    points = as_spots(shapely.orient_polygons(site.shape).exterior)
    sides = np.diff(points)
    longest, half = sides.real.argmin(), min(0.62, site.inner_point[1] * 0.36)
    frontage = -float(sides[longest].real)
    if frontage < site.length / 5:
        return complex(points[points.imag.argmax()]), half
    return complex(points[longest] + sides[longest] / 2), min(half, frontage * 0.1 + 0.16)


def _entrance(site: ArtArea, sketch: Sketch, steps: str, curtain: str) -> None:
    """Steps cut into the eaves, with a curtain across the door."""
    door, half = door_of(site)
    at = np.array([door])

    def part(*points: complex) -> ComplexPoints:
        return motifs.stamped(np.array(points), at, half)

    sketch.thing(strokes(part(-1 + 1j, -1 - 1.15j, 1 - 1.15j, 1 + 1j, -1 + 1j)), steps, INK, 0.045)
    treads = np.concatenate([part(-1 - up, 1 - up) for up in (0.26j, 0.5j)])
    sketch.lines(strokes(treads), "#6a4a22", 0.03)
    panel = np.array([-0.28 - 1.15j, 0.28 - 1.15j, 0.28 - 0.68j, -0.28 - 0.68j, -0.28 - 1.15j])
    panels = motifs.stamped(panel, door + half * np.array([-0.64, 0, 0.64]), half)
    sketch.solid(strokes(panels), curtain)


def _largest_parts(region: BaseGeometry) -> list[shapely.Polygon]:
    parts = [part for part in shapely.get_parts(region) if part.area > 0]
    return sorted(parts, key=lambda part: -part.area)[:_MOST_ROOFS]


def house(site: ArtArea, sketch: Sketch) -> None:
    tiles = TILES[site.rng.integers(len(TILES))]
    ridges = strokes(_roof(site, sketch, site.shape, tiles))
    sketch.beam(ridges, tiles.ridge, 0.19)
    sketch.lines(ridges, "#dfe2e4", 0.045)
    _entrance(site, sketch, "#e6cd9a", "#b5382a")


def farmhouse(site: ArtArea, sketch: Sketch) -> None:
    ridges = _roof(site, sketch, site.shape, THATCH)
    half = min(0.24, site.inner_point[1] * 0.14)
    ridge = as_lines(ridges)
    cap = ridge.buffer(half, cap_style="square", join_style="mitre")
    sketch.shadow(path_of(cap), 0.08)
    sketch.thing(cap, THATCH.ridge, INK, 0.04)
    spots, headings = along(ridge, max(0.3, half * 3.2))
    lashings = np.array([[-0.6 - 0.75j, 0.6 + 0.75j], [-0.6 + 0.75j, 0.6 - 0.75j]])
    sketch.lines(strokes(motifs.stamped(lashings, spots, headings * half)), "#e6cf94", 0.05)
    _entrance(site, sketch, "#f0e2bc", "#2f4a7c")


def shrine(site: ArtArea, sketch: Sketch) -> None:
    """A copper roof with gilded billets on its ridge, within a vermilion veranda."""
    veranda = min(0.34, site.inner_point[1] * 0.22)
    rail = site.hem(veranda * 0.4)
    sketch.beam(rail, VERMILION, veranda * 0.3, "#6f2618")
    for hall in _largest_parts(site.hem(veranda)):
        sketch.shadow(path_of(hall), 0.1)
        sketch.thing(hall, COPPER.shades[2], INK, 0.06)
        ridges = _roof(site, sketch, hall, COPPER)
        sketch.beam(strokes(ridges), COPPER.ridge, 0.2)
        spots, headings = along(as_lines(ridges), 0.6)
        sketch.beam(motifs.dashes(spots, headings * 0.24j), _GOLD, 0.12)
    _entrance(site, sketch, PLASTER, VERMILION)


def gate(site: ArtArea, sketch: Sketch) -> None:
    """A gabled roof, with the way through it shown by vermilion eaves."""
    slopes = Slopes(
        site.middle
        + np.outer([1, -1], [-1 - 1j, 1 - 1j, -1, 1]).real * site.length / 2
        + np.outer([1, -1], [-1 - 1j, 1 - 1j, -1, 1]).imag * site.width / 2 * 1j,
        np.array([1, -1], complex),
    )
    _cover(site, sketch, slopes, TILES[0])
    eaves = site.middle + np.array([-0.5j, 0.5j]) * (site.width - 0.24)
    sketch.beam(motifs.dashes(eaves, site.length * 0.26), VERMILION, 0.2)
    verges = site.middle + np.array([-0.5, 0.5]) * (site.length - 0.2)
    sketch.beam(motifs.dashes(verges, site.width * 0.5j), PLASTER, 0.12)
    ridge = motifs.dashes(np.array([site.middle]), site.length / 2)
    sketch.beam(ridge, TILES[0].ridge, 0.2)
    sketch.solid(motifs.discs(verges, 0.14), _GOLD)


def _masonry(sketch: Sketch, region: BaseGeometry) -> None:
    sketch.thing(region, "#b9b4a6", INK)
    courses = hatching(region, 0.45)
    joints = along(courses, 0.8)[0]
    joints += 0.4 * (np.round(joints.imag / 0.45) % 2)
    sketch.lines(courses, "#6c685e")
    sketch.lines(strokes(np.add.outer(inside(region, joints), [0, 0.42j])), "#6c685e")


def wall(site: ArtArea, sketch: Sketch) -> None:
    """White plaster under a coping of tiles. A broad one is a stone rampart with such a rim."""
    ledge = min(0.17, site.half_width * 0.38)
    rim = site.hem(ledge)
    if site.half_width > 1.1:
        rampart = site.hem(ledge + 0.55)
        _masonry(sketch, rampart)
        rim -= rampart
    elif site.course and len(site.course.coords) > _MOST_CORNERS // 4:
        # Too many bends for a roof: rule the tiles straight across the line instead.
        spots, headings = along(site.course, COPING.rib_spacing)
        sketch.thing(rim, COPING.shades[2], COPING.line, 0.04)
        tiles = motifs.dashes(spots, 1j * headings * (site.half_width - ledge))
        sketch.lines(tiles, COPING.line, 0.04, 0.7)
        sketch.beam(site.course, COPING.ridge, 0.06)
        return
    for coping in _largest_parts(rim):
        roof = roof_over(simplified(coping, 0.01, _MOST_CORNERS))
        sketch.thing(coping, COPING.shades[1], COPING.line, 0.04)
        _cover(site, sketch, roof.slopes, COPING)
        sketch.lines(strokes(roof.hips), COPING.line, 0.04)
        sketch.beam(roof.ridges, COPING.shades[3], 0.06)
