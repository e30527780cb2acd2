"""Houses, farmhouses, shrines and walls: roofs seen from above."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, inside, simplified
from skirmish_gui.drawing.art.roof import Roof, Slopes, roof_over, run_on
from skirmish_gui.drawing.art.sketch import (
    INK,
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
RAMPART_HALF_WIDTH = 1.1  # a broader wall is a rampart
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


def _cover(area: ArtArea, sketch: Sketch, slopes: Slopes, roofing: Roofing) -> None:
    shades = motifs.shades_of(slopes.headings)
    for shade, colour in enumerate(roofing.shades):
        sketch.wash(strokes(slopes.where(shades == shade).rings()), colour)
    rule_roofing(area, sketch, slopes, roofing, 0.04)


def rule_roofing(
    area: ArtArea, sketch: Sketch, slopes: Slopes, roofing: Roofing, rib_width: float
) -> None:
    """Draw the lines of its tiles, sheets or straw."""
    ribs = slopes.ribs(roofing.rib_spacing)
    if roofing.straw:
        _comb(area, sketch, ribs, roofing.line)
        return
    if roofing.row_spacing:
        sketch.texture(strokes(slopes.rows(roofing.row_spacing)), roofing.line, 0.02, 0.35)
    sketch.lines(strokes(ribs), roofing.line, rib_width, 0.7)


def _comb(area: ArtArea, sketch: Sketch, ribs: ComplexPoints, colour: str) -> None:
    """Draw short strokes of straw, anywhere along the lines that run downhill."""
    uphill = ribs[:, 1] - ribs[:, 0]
    counts = (abs(uphill) / 0.5 + area.rng.random(len(ribs))).astype(int)
    owner = np.repeat(np.arange(len(ribs)), counts)
    reach = np.minimum(area.rng.uniform(0.2, 0.5, len(owner)) / abs(uphill[owner]), 0.8)
    start = area.rng.random(len(owner)) * (1 - reach)
    straws = ribs[owner, :1] + uphill[owner, None] * np.stack([start, start + reach], axis=1)
    sketch.lines(strokes(straws[::2]), colour, 0.024, 0.6)
    sketch.texture(strokes(straws[1::2]), "#f7e2a6", 0.024, 0.5)


def _gables(
    area: ArtArea,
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
    _cover(area, sketch, slopes, roofing)
    face = strokes(motifs.stamped(np.array([-1, -0.34j, 1, -1]), feet, halves))
    sketch.shape(face, "#33261a" if roofing.straw else PLASTER)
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


def _roof(area: ArtArea, sketch: Sketch, plan: shapely.Polygon, roofing: Roofing) -> ComplexPoints:
    """A hip-and-gable roof. Returns its ridges, which are left for the caller to crown."""
    roof = roof_over(simplified(plan, 0.05, _MOST_CORNERS))
    _cover(area, sketch, roof.slopes, roofing)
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
    return np.concatenate([ridges, _gables(area, sketch, feet, halves, 1.04, roofing)])


def door_of(area: ArtArea) -> tuple[complex, float]:
    """The middle of the front, which faces +y, and half the width that a doorway may take."""
    points = as_spots(shapely.orient_polygons(area.shape).exterior)
    sides = np.diff(points)
    longest, half = sides.real.argmin(), min(0.62, area.depth * 0.36)
    frontage = -float(sides[longest].real)
    if frontage < area.length / 5:
        return complex(points[points.imag.argmax()]), half
    return complex(points[longest] + sides[longest] / 2), min(half, frontage * 0.1 + 0.16)


def _entrance(area: ArtArea, sketch: Sketch, steps: str, curtain: str) -> None:
    """Steps cut into the eaves, with a curtain across the door."""
    door, half = door_of(area)
    at = np.array([door])

    def part(*points: complex) -> ComplexPoints:
        return motifs.stamped(np.array(points), at, half)

    sketch.shape(strokes(part(-1 + 1j, -1 - 1.15j, 1 - 1.15j, 1 + 1j, -1 + 1j)), steps, INK, 0.045)
    treads = np.concatenate([part(-1 - up, 1 - up) for up in (0.26j, 0.5j)])
    sketch.lines(strokes(treads), "#6a4a22", 0.03)
    panel = motifs.boxes(-0.28, -1.15, 0.28, -0.68)
    panels = motifs.stamped(panel, door + half * np.array([-0.64, 0, 0.64]), half)
    sketch.solid(strokes(panels), curtain)


def _largest_parts(region: BaseGeometry) -> list[shapely.Polygon]:
    parts = [part for part in shapely.get_parts(region) if part.area > 0]
    return sorted(parts, key=lambda part: -part.area)[:_MOST_ROOFS]


def house(area: ArtArea, sketch: Sketch) -> None:
    tiles = TILES[area.rng.integers(len(TILES))]
    ridges = strokes(_roof(area, sketch, area.shape, tiles))
    sketch.beam(ridges, tiles.ridge, 0.19)
    sketch.lines(ridges, "#dfe2e4", 0.045)
    _entrance(area, sketch, "#e6cd9a", "#b5382a")


def tower_plans(area: ArtArea) -> tuple[shapely.Polygon, shapely.Polygon, float]:
    """Return the plans of a tower's lower and upper roofs, and how far the upper is set in."""
    plan = area.few_sided(8)
    step = area.depth * 0.2
    return plan, (_largest_parts(plan.buffer(-step, join_style="mitre")) or [plan])[0], step


def tower(area: ArtArea, sketch: Sketch) -> None:
    """A lookout's roof, with a gilded tip, stands above a larger one."""
    plan, upper, step = tower_plans(area)
    sketch.shape(plan, TILES[0].shades[1], INK, 0.04)
    eaves = roof_over(plan)
    _cover(area, sketch, eaves.slopes, TILES[0])
    sketch.beam(strokes(eaves.hips), TILES[0].shades[1], 0.08, TILES[0].line)
    upper = (_largest_parts(upper.buffer(-step * 0.8, join_style="mitre")) or [upper])[0]
    sketch.shadow(path_of(upper), step)
    sketch.beam(upper.buffer(step * 0.3, join_style="mitre"), VERMILION, 0.07)
    sketch.shape(upper, TILES[0].shades[2], INK, 0.07)
    ridges = _roof(area, sketch, upper, TILES[0])
    sketch.beam(strokes(ridges), TILES[0].ridge, 0.15)
    tips = np.sort(ridges.ravel())[[0, -1]] if len(ridges) else np.array([area.centre])
    sketch.shape(motifs.discs(tips, 0.12), _GOLD)
    _entrance(area, sketch, "#e6cd9a", "#b5382a")


def farmhouse(area: ArtArea, sketch: Sketch) -> None:
    ridges = _roof(area, sketch, area.shape, THATCH)
    half = min(0.24, area.depth * 0.14)
    ridge = as_lines(ridges)
    cap = ridge.buffer(half, cap_style="square", join_style="mitre")
    sketch.shadow(path_of(cap), 0.08)
    sketch.shape(cap, THATCH.ridge, INK, 0.04)
    spots, headings = along(ridge, max(0.3, half * 3.2))
    lashings = np.array([[-0.6 - 0.75j, 0.6 + 0.75j], [-0.6 + 0.75j, 0.6 - 0.75j]])
    sketch.lines(strokes(motifs.stamped(lashings, spots, headings * half)), "#e6cf94", 0.05)
    _entrance(area, sketch, "#f0e2bc", "#2f4a7c")


def shrine(area: ArtArea, sketch: Sketch) -> None:
    """A copper roof with gilded billets on its ridge, within a vermilion veranda."""
    veranda = min(0.34, area.depth * 0.22)
    rail = area.square_inset(veranda * 0.4)
    sketch.beam(rail, VERMILION, veranda * 0.3, "#6f2618")
    for hall in _largest_parts(area.square_inset(veranda)):
        sketch.shadow(path_of(hall), 0.1)
        sketch.shape(hall, COPPER.shades[2], INK, 0.06)
        ridges = _roof(area, sketch, hall, COPPER)
        sketch.beam(strokes(ridges), COPPER.ridge, 0.2)
        spots, headings = along(as_lines(ridges), 0.6)
        sketch.beam(motifs.dashes(spots, headings * 0.24j), _GOLD, 0.12)
    _entrance(area, sketch, PLASTER, VERMILION)


def gate(area: ArtArea, sketch: Sketch) -> None:
    """A gabled roof, with the way through it shown by vermilion eaves."""
    corners = np.outer([1, -1], [-1 - 1j, 1 - 1j, -1, 1])
    corners = area.middle + motifs.squashed(corners, area.length / 2, area.width / 2)
    slopes = Slopes(corners, np.array([1, -1], complex))
    _cover(area, sketch, slopes, TILES[0])
    eaves = area.middle + np.array([-0.5j, 0.5j]) * (area.width - 0.24)
    sketch.beam(motifs.dashes(eaves, area.length * 0.26), VERMILION, 0.2)
    verges = area.middle + np.array([-0.5, 0.5]) * (area.length - 0.2)
    sketch.beam(motifs.dashes(verges, area.width * 0.5j), PLASTER, 0.12)
    ridge = motifs.dashes(np.array([area.middle]), area.length / 2)
    sketch.beam(ridge, TILES[0].ridge, 0.2)
    sketch.solid(motifs.discs(verges, 0.14), _GOLD)


def _masonry(sketch: Sketch, region: BaseGeometry) -> None:
    sketch.shape(region, "#b9b4a6", INK)
    courses = hatching(region, 0.45)
    joints = along(courses, 0.8)[0]
    joints += 0.4 * (np.round(joints.imag / 0.45) % 2)
    sketch.lines(courses, "#6c685e")
    sketch.lines(strokes(np.add.outer(inside(region, joints), [0, 0.42j])), "#6c685e")


def wall(area: ArtArea, sketch: Sketch) -> None:
    """White plaster under a coping of tiles. A broad one is a stone rampart with such a rim."""
    ledge = min(0.17, area.half_width * 0.38)
    plan = run_on(area.shape, area.ends)
    rim: BaseGeometry = plan.buffer(-ledge, join_style="mitre", mitre_limit=1.5)
    if area.half_width > RAMPART_HALF_WIDTH:
        rampart = area.square_inset(ledge + 0.55)
        _masonry(sketch, rampart)
        rim -= rampart
    elif area.course and shapely.get_num_coordinates(area.course) > _MOST_CORNERS // 4:
        # Too many bends for a roof: rule the tiles straight across the line instead.
        spots, headings = along(area.course, COPING.rib_spacing)
        sketch.shape(rim, COPING.shades[2], COPING.line, 0.04)
        tiles = motifs.dashes(spots, 1j * headings * (area.half_width - ledge))
        sketch.lines(tiles, COPING.line, 0.04, 0.7)
        sketch.beam(area.course, COPING.ridge, 0.06)
        return
    for coping in _largest_parts(rim):
        roof = roof_over(simplified(coping, 0.01, _MOST_CORNERS))
        sketch.shape(coping, COPING.shades[1], COPING.line, 0.04)
        _cover(area, sketch, roof.slopes, COPING)
        sketch.lines(strokes(roof.hips), COPING.line, 0.04)
        sketch.beam(roof.ridges, COPING.shades[3], 0.06)
