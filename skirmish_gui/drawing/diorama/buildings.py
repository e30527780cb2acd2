"""Houses, shrines, walls and gates. Each slope of a roof is a solid, with the wall beneath it."""

from collections.abc import Callable
from copy import copy
from functools import partial, reduce
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art import buildings as plan_art
from skirmish_gui.drawing.art.area import ArtArea, along, simplified
from skirmish_gui.drawing.art.buildings import COPING, COPPER, PLASTER, THATCH, TILES, Roofing
from skirmish_gui.drawing.art.motifs import dashes, rectangles, squashed, whole_count
from skirmish_gui.drawing.art.roof import Slopes, cut_off, roof_over, run_on
from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, Sketch, as_lines, as_spots, strokes
from skirmish_gui.drawing.art.water_and_roads import VERMILION
from skirmish_gui.drawing.diorama import solids
from skirmish_gui.drawing.diorama.solids import EDGE, WINDOW, Course, Face, Model, Solid, Storey
from skirmish_gui.drawing.markings import GOLD
from skirmish_gui.model.terrain.sections import End

STONE = "#b3ae9f"

_TIMBER = "#4a3324"
_STOREY = 1.7
_SAME_POINT = 0.05
_LEAST_GABLED_HIP = 0.7
_MOST_CORNERS, _MOST_WALL_CORNERS = 20, 80
_ROPE, _GILT = ("#e6cf94", 0.039), (GOLD, 0.11)
_PAVING = Roofing((STONE,) * 4, "#6c685e", STONE, 0.8, 0.5)


class _Timbering(NamedTuple):
    plaster: str
    boards: str
    posts: str
    curtain: str


class Style(NamedTuple):
    roofing: Roofing
    walls: Callable[[float | None, Sketch, float, float], None] | None  # told where the door is
    overhang: float
    pitch: float  # the steepest
    eaves: float = 0.1  # their thickness
    ridge: float = 0.17  # its width
    lashings: tuple[str, float] | None = None  # the colour and width of those on the ridge


def _timber_wall(
    look: _Timbering, door: float | None, sketch: Sketch, length: float, height: float
) -> None:
    storeys = max(1, round(height / _STOREY - 0.2))
    storey = height / storeys
    bays = whole_count(length / (storey * 0.52), 1, 30)
    posts = np.linspace(0, length, bays + 1)
    floors = -storey * np.arange(storeys)
    sketch.shape(rectangles(0, -height, length, 0), look.plaster, INK, EDGE)
    sketch.shape(rectangles(0, -0.24 * storey, length, 0), look.boards, INK, 0.03)
    seams = np.add.outer(np.array([-0.08j, -0.16j]) * storey, [0, length])
    sketch.lines(strokes(seams), INK, 0.015)
    if (half := length / bays * 0.33) > 0.12:  # every other bay has a window, if one fits
        from_corner = np.minimum(np.arange(bays), np.arange(bays)[::-1])
        glazed = ((posts[1:] + posts[:-1]) / 2)[from_corner % 2 == (1 if bays > 2 else 0)]
        windows = np.add.outer(glazed, 1j * (floors - 0.46 * storey)).ravel()
        x, y = windows.real, windows.imag
        tall = 0.13 * storey
        sketch.shape(rectangles(x - half, y - tall, x + half, y + tall), WINDOW, _TIMBER, 0.03)
        bars = np.add.outer(windows, np.linspace(-half, half, 5)[1:-1]).ravel()
        sketch.lines(dashes(bars, tall * 1j), _TIMBER, 0.025)
    beams = np.add.outer(1j * np.append(floors[1:], floors - 0.64 * storey), [0, length])
    frame = np.concatenate([np.add.outer(posts, [0, -1j * height]), beams])
    sketch.lines(strokes(frame), look.posts, 0.058)
    if door is not None:
        half = min(0.3 * storey, length * 0.42)
        lintel = -0.66 * storey
        door = min(max(door, half), length - half)
        sketch.shape(rectangles(door - half, lintel, door + half, 0), "#2b2018", INK, 0.04)
        panels = door + half * np.array([-1, -0.31, 0.38])
        sketch.solid(rectangles(panels, lintel, panels + half * 0.62, lintel * 0.55), look.curtain)


def stonework(sketch: Sketch, length: float, height: float) -> None:
    sketch.shape(rectangles(0, -height, length, 0), STONE, INK, 0.04)
    courses = whole_count(height / 0.26, 1, 20)
    levels = np.linspace(0, -height, courses + 1)
    step = max(0.5, length / 60)
    beds = np.add.outer(1j * levels[1:], [0, length])
    joints = [
        np.add.outer(np.arange(step / (1 + row % 2), length, step), 1j * levels[row : row + 2])
        for row in range(courses)
    ]
    sketch.lines(strokes(np.concatenate([beds, *joints])), "#6c685e", 0.025)


def _plaster_wall(_: float | None, sketch: Sketch, length: float, height: float) -> None:
    sketch.shape(rectangles(0, -height, length, 0), PLASTER, INK, 0.04)
    stonework(sketch, length, height * 0.3)


def wall_for_door(walls: ComplexPoints, door: complex) -> int:
    """Return the index of the nearest long wall. Each is given by its two ends."""
    return int((abs(walls.mean(axis=1) - door) - abs(np.diff(walls)).ravel() / 4).argmin())


class Roofer:
    """This cuts a hipped roof into its slopes. A roof over a door gets gables at its ends."""

    def __init__(
        self,
        area: ArtArea,
        plan: Polygon,
        height: float,
        style: Style,
        door: complex | None,
    ) -> None:
        self.plan = plan
        self.door = door
        self._area = area
        self.style = style
        self._height = height
        self.roof = reduce(cut_off, area.ends, roof_over(plan))
        self._ridges = self.roof.ridges.buffer(0.02, quad_segs=1)
        reach = float(self.roof.depths.max())
        self._pitch = min(style.pitch, max(0.5 * height, height - 2 * _STOREY) / reach)
        self._eaves = height - self._pitch * reach
        self._thickness = min(style.eaves, self._eaves / 5)
        self._apexes = np.empty(0, complex)
        if door is not None:
            feet, halves = plan_art.gable_ends(plan, self.roof)
            self._apexes = feet + halves * 1j
        self._overhang = min(style.overhang, reach * 0.35)
        walls = self._walls(self._overhang, door)
        self.solids = [self._slope(n, walls.get(n)) for n in range(len(self.roof.depths))]
        if style.walls:
            self.solids += [self._end_wall(end, partial(style.walls, None)) for end in area.ends]
        for part in shapely.get_parts(self.roof.flat) if self.roof.flat else ():
            lid = solids.level_face(part, height, style.roofing.shades[2], style.roofing.line, 0.04)
            self.solids.append(Solid(box_round(part), height, height, [lid]))

    def over(self, plan: Polygon, height: float) -> "Roofer":
        """Return the same sort of roof over another plan."""
        area = copy(self._area)
        area.rng = np.random.default_rng(area.seed)
        return Roofer(area, plan, height, self.style, self.door)

    def storey(self, floor: float = 0.0, step: float = 0.0) -> Storey:
        assert self.style.walls
        return Storey(self, self.style.walls, self._overhang, floor, step)

    def height_at(self, inset: float) -> float:
        """Return the roof's height so far in from its eaves."""
        return self._eaves + self._pitch * inset

    def _walls(self, overhang: float, door: complex | None) -> dict[int, Face]:
        """Return the wall under each slope that has one."""
        slopes, depths = self.roof.slopes, self.roof.depths
        shares = (overhang - depths[:, :1]) / np.maximum(np.diff(depths), 1e-9)
        lower, upper = slopes.corners[:, :2], slopes.corners[:, 2:]
        ends = lower + (upper - lower) * shares
        walled = np.flatnonzero((shares >= 0) & (shares < 1)).tolist()
        top = self.height_at(overhang)
        walls = {}
        for index in walled:
            right, left = ends[index].tolist()
            door_at = None
            if door is not None and index == walled[wall_for_door(ends[walled], door)]:
                door_at = ((left - door) / slopes.headings[index]).real
            if art := self.style.walls:
                walls[index] = solids.wall_face(left, right, 0, top, partial(art, door_at))
        return walls

    def _slope(self, index: int, wall: Face | None) -> Solid:
        corners = self.roof.slopes.corners[index]
        heading = complex(self.roof.slopes.headings[index])
        lower, upper = corners[:2], corners[2:]
        low, high = self._eaves + self._pitch * self.roof.depths[index]
        is_lowest = not self.roof.depths[index, 0]
        faces = [wall] if wall else []
        if is_lowest and self._thickness:
            faces.append(self._fascia(lower[1], lower[0]))
        # Hips stop half-way up where they meet a gable.
        gabled = (abs(upper[:, None] - self._apexes) < _SAME_POINT).any(axis=1) & is_lowest
        gabled &= abs(upper - lower) > _LEAST_GABLED_HIP
        hip_tops = np.where(gabled, (lower + upper) / 2, upper)
        has_ridge = abs(upper[1] - upper[0]) > _SAME_POINT
        has_gable = gabled.all() and not has_ridge
        sketch = self._tiles(np.append(lower, hip_tops) if has_gable else corners, heading)
        edges = np.array([[lower[0], hip_tops[0]], [lower[1], hip_tops[1]], lower])
        inked = edges[[self._pitch > 0, self._pitch > 0, is_lowest]]
        sketch.outline(strokes(inked), self.style.roofing.line, EDGE)
        if has_ridge:
            self._cap_ridge(sketch, as_lines(upper[None]) & self._ridges, -1j * heading)
        faces.append(solids.sloping_face(lower[0], low, 1j * heading * self._pitch, sketch))
        if has_gable:
            faces += self._gable(hip_tops.mean(), (hip_tops[1] - hip_tops[0]) / 2, (low + high) / 2)
        bottom = 0.0 if self.style.walls else self._eaves - self._thickness
        tops = high if has_gable else [low, low, high, high]  # a gable rises above its hip
        return Solid(corners[[0, 1, 3, 2]], bottom, tops, faces)

    def _end_wall(self, end: End, art: solids.WallArt) -> Solid:
        """Return the wall under the gable where the roof stops at an open end."""
        length = end.width - 2 * self._overhang
        top = self.height_at(self._overhang)
        peak = top + self._pitch * length / 2
        sketch = Sketch()
        art(sketch, length, top)
        gable = np.array([0, length / 2, length, 0]) - 1j * np.array([top, peak, top, top])
        sketch.shape(strokes(gable), PLASTER, INK, 0.04)
        left, right = (end.at + side * 0.5j * length * end.out for side in (1, -1))
        face = solids.upright_face(left, right, 0, sketch)
        return Solid(np.array([left, right, right, left]), 0, min(peak, self._height), [face])

    def _fascia(self, left: complex, right: complex) -> Face:
        sketch = Sketch()
        board = rectangles(0, 0, abs(left - right), self._thickness)
        sketch.shape(board, self.style.roofing.shades[0], INK, 0.04)
        face = solids.upright_face(left, right, self._eaves, sketch)
        return face._replace(is_detail=self._thickness < 0.15)

    def _tiles(self, corners: ComplexPoints, heading: complex) -> Sketch:
        slope = Slopes(corners[None], np.array([heading]))
        ring = strokes(slope.rings())
        colour = self.style.roofing.shades[2]
        sketch = Sketch()
        sketch.erase(ring)
        sketch.wash(ring, colour)
        sketch.texture(ring, colour, 0.03)  # or the ground would show between two slopes
        plan_art.rule_roofing(self._area, sketch, slope, self.style.roofing, rib_width=0.035)
        return sketch

    def _cap_ridge(self, sketch: Sketch, ridge: BaseGeometry, downhill: complex) -> None:
        """Each of the two slopes under a ridge draws it, with its own half of the lashings."""
        if self.style.ridge:
            sketch.outline(ridge, self.style.roofing.ridge, self.style.ridge)
        if self.style.lashings:
            lashings = np.add.outer(along(ridge, 0.55)[0], [0, downhill * 0.13])
            sketch.lines(strokes(lashings), *self.style.lashings)

    def _gable(self, foot: complex, half: complex, sill: float) -> list[Face]:
        """Return the upper half of a hipped end: a triangle of wall, under two small slopes."""
        roofing = self.style.roofing
        span = 2 * abs(half)
        peak = self._pitch * abs(half)
        front = Sketch()
        triangle = strokes(np.array([0, span / 2 - peak * 1j, span, 0]))
        front.shape(triangle, "#4a3826" if roofing.straw else PLASTER, INK, 0.04)
        posts = np.array([[0.5, 0.5 - 1j], [0.25, 0.25 - 0.5j], [0.75, 0.75 - 0.5j]])
        front.lines(strokes(squashed(posts, span, peak)), _TIMBER, 0.035)
        faces = [solids.upright_face(foot + half, foot - half, sill, front)]
        for side in (half, -half):
            uphill = -side / abs(side)
            corners = np.array([foot + side, foot + side, foot, foot + half * 1j])
            sketch = self._tiles(corners, uphill / 1j)
            sketch.outline(strokes(corners[1:3]), roofing.line, EDGE)
            self._cap_ridge(sketch, as_lines(corners[None, 2:]), -uphill)
            faces.append(solids.sloping_face(foot + side, sill, uphill * self._pitch, sketch))
        return faces


def box_round(shape: BaseGeometry) -> ComplexPoints:
    return as_spots(shapely.orient_polygons(shapely.oriented_envelope(shape)))[:4]


def _building(area: ArtArea, height: float, style: Style) -> Model:
    door, _ = plan_art.door_of(area)
    plan = simplified(area.shape, 0.05, _MOST_CORNERS)
    roofer = Roofer(area, plan, height, style, door)
    return Model(roofer.solids, rigid=True, lamps=[door], storeys=[roofer.storey()])


def house(area: ArtArea, height: float) -> Model:
    tiles = TILES[area.rng.integers(len(TILES))]
    walls = partial(_timber_wall, _Timbering(PLASTER, "#6b4a33", _TIMBER, "#b5382a"))
    return _building(area, height, Style(tiles, walls, overhang=0.26, pitch=0.8))


def farmhouse(area: ArtArea, height: float) -> Model:
    walls = partial(_timber_wall, _Timbering("#eadcb8", "#7a5638", _TIMBER, "#2f4a7c"))
    style = Style(THATCH, walls, overhang=0.28, pitch=1.15, eaves=0.2, ridge=0.27, lashings=_ROPE)
    return _building(area, height, style)


def shrine(area: ArtArea, height: float) -> Model:
    walls = partial(_timber_wall, _Timbering(PLASTER, VERMILION, VERMILION, PLASTER))
    return _building(area, height, Style(COPPER, walls, overhang=0.38, pitch=0.95, lashings=_GILT))


def wall(area: ArtArea, height: float) -> Model:
    """A wall is plaster under a coping of tiles. A broad one is a stone rampart."""
    style = Style(COPING, _plaster_wall, overhang=0.09, pitch=0.65, eaves=0, ridge=0.055)
    course = Course(area.course, 2 * area.half_width) if area.course else None
    if area.half_width > plan_art.RAMPART_HALF_WIDTH:
        course = None
        style = Style(_PAVING, lambda _, *wall: stonework(*wall), 0, pitch=0, eaves=0, ridge=0)
    plan = run_on(simplified(area.shape, 0.04, _MOST_WALL_CORNERS), area.ends)
    return Model(Roofer(area, plan, height, style, door=None).solids, rigid=True, course=course)


def gate(area: ArtArea, height: float) -> Model:
    """A gate is a roof on two piers, with the way through between them."""
    plan = simplified(area.shape, 0.05, _MOST_CORNERS)
    style = Style(TILES[0], walls=None, overhang=0, pitch=0.8, eaves=0.16)
    roofer = Roofer(area, plan, height, style, door=None)
    roof = roofer.solids
    inset = min(0.16, area.half_width * 0.3)
    room = area.square_inset(inset)
    left, _, right, _ = room.bounds
    thickness = min(0.42, area.length * 0.16)
    walls = partial(_timber_wall, _Timbering(PLASTER, "#6b4a33", VERMILION, ""))
    piers = []
    for x in (left, right - thickness):
        footprint = box_round(room & shapely.box(x, area.top, x + thickness, area.bottom))
        faces = solids.block_faces(footprint, 0, roof[0].bottom, partial(walls, None), _TIMBER)
        piers.append(Solid(footprint, 0, roof[0].bottom, faces))
    storey = Storey(roofer, walls, inset, pier=thickness)
    return Model([*piers, *roof], rigid=True, lamps=[area.middle], storeys=[storey])
