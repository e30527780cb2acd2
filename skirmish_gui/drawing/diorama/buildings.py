"""Houses, shrines, walls and gates. Each slope of a roof is a solid, with the wall beneath it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import motifs
from skirmish_gui.drawing.art.area import ArtArea, along, simplified
from skirmish_gui.drawing.art.buildings import (
    COPING,
    COPPER,
    PLASTER,
    THATCH,
    TILES,
    Roofing,
    comb,
    door_of,
    gable_ends,
)
from skirmish_gui.drawing.art.roof import Slopes, roof_over
from skirmish_gui.drawing.art.sketch import (
    INK,
    ComplexPoints,
    Sketch,
    as_lines,
    as_spots,
    strokes,
)
from skirmish_gui.drawing.art.water_and_roads import VERMILION
from skirmish_gui.drawing.diorama.solids import (
    EDGE,
    WINDOW,
    Face,
    Model,
    Solid,
    block_faces,
    rectangles,
    sloping_face,
    upright_face,
    wall_face,
)
from skirmish_gui.drawing.markings import GOLD

STONE = "#b3ae9f"

_TIMBER = "#4a3324"
_STOREY = 1.7
_MOST_CORNERS, _MOST_WALL_CORNERS = 20, 80
_PAVING = Roofing((STONE,) * 4, "#6c685e", STONE, 0.8, 0.5)


class _Timbering(NamedTuple):
    plaster: str
    boards: str
    posts: str
    curtain: str


class _Build(NamedTuple):
    roofing: Roofing
    walls: Callable[[float | None, Sketch, float, float], None] | None  # given where the door is
    overhang: float
    pitch: float  # the steepest
    eaves: float = 0.1  # their thickness
    ridge: float = 0.17  # its width


def _timbered(
    look: _Timbering, door: float | None, sketch: Sketch, length: float, height: float
) -> None:
    storeys = max(1, round(height / _STOREY - 0.2))
    storey = height / storeys
    bays = int(np.clip(length / (storey * 0.52) + 0.5, 1, 30))
    posts, floors = np.linspace(0, length, bays + 1), -storey * np.arange(storeys)
    sketch.thing(rectangles(0, -height, length, 0), look.plaster, INK, EDGE)
    sketch.thing(rectangles(0, -0.24 * storey, length, 0), look.boards, INK, 0.03)
    sketch.lines(
        strokes(np.add.outer(np.array([-0.08j, -0.16j]) * storey, [0, length])), INK, 0.015
    )
    frame = [np.add.outer(posts, [0, -1j * height])]
    frame.append(np.add.outer(1j * np.append(floors[1:], floors - 0.64 * storey), [0, length]))
    middles, half = (posts[1:] + posts[:-1]) / 2, length / bays * 0.33
    glazed = middles[np.minimum(np.arange(bays), np.arange(bays)[::-1]) % 2 == (bays > 2)]
    windows = np.add.outer(glazed, 1j * (floors - 0.46 * storey)).ravel()
    if half > 0.12:
        x, y, tall = windows.real, windows.imag, 0.13 * storey
        sketch.thing(rectangles(x - half, y - tall, x + half, y + tall), WINDOW, _TIMBER, 0.03)
        bars = np.add.outer(windows, np.linspace(-half, half, 5)[1:-1]).ravel()
        sketch.lines(motifs.dashes(bars, tall * 1j), _TIMBER, 0.025)
    sketch.lines(strokes(np.concatenate(frame)), look.posts, 0.058)
    if door is not None:
        half, lintel = min(0.3 * storey, length * 0.42), -0.66 * storey
        door = min(max(door, half), length - half)
        sketch.thing(rectangles(door - half, lintel, door + half, 0), "#2b2018", INK, 0.04)
        panels = door + half * np.array([-1, -0.31, 0.38])
        sketch.solid(rectangles(panels, lintel, panels + half * 0.62, lintel * 0.55), look.curtain)


def stonework(sketch: Sketch, length: float, height: float) -> None:
    sketch.thing(rectangles(0, -height, length, 0), STONE, INK, 0.04)
    courses = int(np.clip(height / 0.26 + 0.5, 1, 20))
    levels, step = np.linspace(0, -height, courses + 1), max(0.5, length / 60)
    beds = np.add.outer(1j * levels[1:], [0, length])
    joints = [
        np.add.outer(np.arange(step / (1 + row % 2), length, step), 1j * levels[row : row + 2])
        for row in range(courses)
    ]
    sketch.lines(strokes(np.concatenate([beds, *joints])), "#6c685e", 0.025)


def _plastered(_: float | None, sketch: Sketch, length: float, height: float) -> None:
    sketch.thing(rectangles(0, -height, length, 0), PLASTER, INK, 0.04)
    stonework(sketch, length, height * 0.3)


def _tiling(site: ArtArea, corners: ComplexPoints, heading: complex, roofing: Roofing) -> Sketch:
    sketch, slope = Sketch(), Slopes(corners[None], np.array([heading]))
    ring, colour = strokes(slope.rings()), roofing.shades[2]
    sketch.erase(ring)
    sketch.wash(ring, colour)
    sketch.texture(ring, colour, 0.03)  # or the ground would show between two slopes
    ribs = slope.ribs(roofing.rib_spacing)
    if roofing.straw:
        comb(site, sketch, ribs, roofing.line)
        return sketch
    if roofing.row_spacing:
        sketch.texture(strokes(slope.rows(roofing.row_spacing)), roofing.line, 0.02, 0.35)
    sketch.lines(strokes(ribs), roofing.line, 0.035, 0.7)
    return sketch


def _crown(sketch: Sketch, ridge: BaseGeometry, downhill: complex, build: _Build) -> None:
    """Each of the two slopes under a ridge draws it, with its own half of the lashings."""
    if build.ridge:
        sketch.outline(ridge, build.roofing.ridge, build.ridge)
    if build.roofing in (THATCH, COPPER):
        colour, width = ("#e6cf94", 0.039) if build.roofing.straw else (GOLD, 0.11)
        lashings = np.add.outer(along(ridge, 0.55)[0], [0, downhill * 0.13])
        sketch.lines(strokes(lashings), colour, width)


def _gable(
    site: ArtArea, foot: complex, half: complex, sill: float, pitch: float, build: _Build
) -> list[Face]:
    """The upper half of a hipped end: a triangle of wall, under the two slopes beside it."""
    apex, span, peak = foot + half * 1j, 2 * abs(half), pitch * abs(half)
    front, roofing = Sketch(), build.roofing
    triangle = strokes(np.array([0, span / 2 - peak * 1j, span, 0]))
    front.thing(triangle, "#4a3826" if roofing.straw else PLASTER, INK, 0.04)
    posts = np.array([[0.5, 0.5 - 1j], [0.25, 0.25 - 0.5j], [0.75, 0.75 - 0.5j]])
    front.lines(strokes(posts.real * span + 1j * posts.imag * peak), _TIMBER, 0.035)
    faces = [upright_face(foot + half, foot - half, sill, front)]
    for side in (half, -half):
        uphill = -side / abs(side)
        corners = np.array([foot + side, foot + side, foot, apex])
        sketch = _tiling(site, corners, uphill / 1j, roofing)
        sketch.outline(strokes(corners[1:3]), roofing.line, EDGE)
        _crown(sketch, as_lines(corners[None, 2:]), -uphill, build)
        faces.append(sloping_face(foot + side, sill, uphill * pitch, sketch))
    return faces


def _roofed(
    site: ArtArea, plan: Polygon, height: float, build: _Build, door: complex | None = None
) -> list[Solid]:
    roof = roof_over(plan)
    reach = float(roof.depths.max())
    pitch = min(build.pitch, max(0.5 * height, height - 2 * _STOREY) / reach)
    eaves, inset = height - pitch * reach, min(build.overhang, reach * 0.35)
    feet, halves = gable_ends(plan, roof) if door is not None else (np.empty(0, complex),) * 2
    apexes, ridges = feet + halves * 1j, roof.ridges.buffer(0.02, quad_segs=1)
    shares = (inset - roof.depths[:, :1]) / np.maximum(np.diff(roof.depths), 1e-9)
    corners = roof.slopes.corners
    walls = corners[:, :2] + (corners[:, 2:] - corners[:, :2]) * shares
    has_wall = ((shares >= 0) & (shares < 1)).ravel()
    from_door = abs(walls.mean(axis=1) - (door or 0)) - abs(np.diff(walls)).ravel() / 4
    front = int(np.where(has_wall, from_door, np.inf).argmin()) if door is not None else -1
    thickness, solids = min(build.eaves, eaves / 5), []
    for index, heading in enumerate(roof.slopes.headings.tolist()):
        whole, (low, high) = corners[index], eaves + pitch * roof.depths[index]
        faces, (right, left) = [], walls[index].tolist()
        if build.walls and has_wall[index]:
            at = ((left - (door or 0)) / heading).real if index == front else None
            faces.append(wall_face(left, right, 0, eaves + pitch * inset, partial(build.walls, at)))
        is_lowest = not roof.depths[index, 0]
        if is_lowest and thickness:
            edge = rectangles(0, 0, abs(whole[1] - whole[0]), thickness)
            (fascia := Sketch()).thing(edge, build.roofing.shades[0], INK, 0.04)
            faces.append(
                upright_face(whole[1], whole[0], eaves, fascia)._replace(is_detail=thickness < 0.15)
            )
        # Hips stop half-way up where they meet a gable.
        gabled = (abs(whole[2:, None] - apexes) < 0.05).any(axis=1) & is_lowest
        gabled &= abs(whole[2:, None] - whole[:2]).diagonal() > 0.7
        ends = np.where(gabled, (whole[:2] + whole[2:]) / 2, whole[2:])
        is_end = gabled.all() and abs(whole[3] - whole[2]) < 0.05
        sketch = _tiling(
            site, np.append(whole[:2], ends) if is_end else whole, heading, build.roofing
        )
        edges = np.array([[whole[0], ends[0]], [whole[1], ends[1]], whole[:2]])
        inked = edges[[bool(pitch), bool(pitch), is_lowest]]
        sketch.outline(strokes(inked), build.roofing.line, EDGE)
        if abs(whole[3] - whole[2]) > 0.05:
            _crown(sketch, as_lines(whole[None, 2:]).intersection(ridges), -1j * heading, build)
        faces.append(sloping_face(whole[0], low, 1j * heading * pitch, sketch))
        if is_end:
            half = (ends[1] - ends[0]) / 2
            faces += _gable(site, ends.mean(), half, (low + high) / 2, pitch, build)
        bottom = 0.0 if build.walls else eaves - thickness
        tops = high if is_end else [low, low, high, high]  # a gable rises above its hip
        solids.append(Solid(whole[[0, 1, 3, 2]], bottom, tops, faces))
    for part in shapely.get_parts(roof.flat) if not roof.flat.is_empty else ():
        (sketch := Sketch()).thing(part, build.roofing.shades[2], build.roofing.line, 0.04)
        lid = sloping_face(0j, height, 0j, sketch)
        solids.append(Solid(_box_round(part), height, height, [lid]))
    return solids


def _box_round(shape: BaseGeometry) -> ComplexPoints:
    return as_spots(shapely.orient_polygons(shapely.oriented_envelope(shape)))[:4]


def _building(site: ArtArea, height: float, build: _Build) -> Model:
    door = door_of(site)[0]
    solids = _roofed(site, simplified(site.shape, 0.05, _MOST_CORNERS), height, build, door)
    return Model(solids, rigid=True, lamps=[door])


def house(site: ArtArea, height: float) -> Model:
    tiles = TILES[site.rng.integers(len(TILES))]
    walls = partial(_timbered, _Timbering(PLASTER, "#6b4a33", _TIMBER, "#b5382a"))
    return _building(site, height, _Build(tiles, walls, 0.26, 0.8))


def farmhouse(site: ArtArea, height: float) -> Model:
    walls = partial(_timbered, _Timbering("#eadcb8", "#7a5638", _TIMBER, "#2f4a7c"))
    return _building(site, height, _Build(THATCH, walls, 0.28, 1.15, eaves=0.2, ridge=0.27))


def shrine(site: ArtArea, height: float) -> Model:
    walls = partial(_timbered, _Timbering(PLASTER, VERMILION, VERMILION, PLASTER))
    return _building(site, height, _Build(COPPER, walls, 0.38, 0.95))


def wall(site: ArtArea, height: float) -> Model:
    """Plaster under a coping of tiles. A broad one is a stone rampart."""
    build = _Build(COPING, _plastered, 0.09, 0.65, eaves=0, ridge=0.055)
    if site.half_width > 1.1:
        build = _Build(_PAVING, lambda _, *size: stonework(*size), 0, 0, eaves=0, ridge=0)
    plan = simplified(site.shape, 0.04, _MOST_WALL_CORNERS)
    return Model(_roofed(site, plan, height, build), rigid=True)


def _pier(sketch: Sketch, length: float, height: float) -> None:
    _timbered(_Timbering(PLASTER, "#6b4a33", VERMILION, ""), None, sketch, length, height)


def gate(site: ArtArea, height: float) -> Model:
    """A roof on two piers, with the way through between them."""
    plan = simplified(site.shape, 0.05, _MOST_CORNERS)
    roof = _roofed(site, plan, height, _Build(TILES[0], None, 0, 0.8, eaves=0.16))
    under, room = roof[0].bottom, site.hem(min(0.16, site.half_width * 0.3))
    left, _, right, _ = room.bounds
    thick, piers = min(0.42, site.length * 0.16), []
    for x in (left, right - thick):
        footprint = _box_round(room.intersection(shapely.box(x, site.top, x + thick, site.bottom)))
        piers.append(Solid(footprint, 0, under, block_faces(footprint, 0, under, _pier, _TIMBER)))
    return Model([*piers, *roof], rigid=True, lamps=[site.middle])
