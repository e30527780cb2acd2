"""A watchtower: a sloping stone base, a boarded storey and a lookout, each under its own roof."""

import numpy as np
from shapely import Polygon

from skirmish_gui.drawing.art.area import ArtArea
from skirmish_gui.drawing.art.buildings import PLASTER, TILES, door_of, tower_plans
from skirmish_gui.drawing.art.motifs import dashes, rectangles, whole_count
from skirmish_gui.drawing.art.roof import mitres
from skirmish_gui.drawing.art.sketch import INK, ComplexPoints, Sketch
from skirmish_gui.drawing.art.water_and_roads import VERMILION
from skirmish_gui.drawing.diorama.buildings import STONE, Roofer, Style
from skirmish_gui.drawing.diorama.facets import Facet, in_space
from skirmish_gui.drawing.diorama.solids import EDGE, WINDOW, Model, Solid
from skirmish_gui.model.basics.geometry import Floats

_BOARDS, _TIMBER = "#4b4038", "#2b2018"
_BASE, _LOWER_EAVES = 0.22, 0.6  # shares of the height
_MOST_BAYS = 12


def _bays(length: float, width: float) -> Floats:
    """Return the middle of each bay of about that width."""
    count = whole_count(length / width, 1, _MOST_BAYS)
    return (np.arange(count) + 0.5) * length / count


def _boarded_wall(_: float | None, sketch: Sketch, length: float, height: float) -> None:
    sketch.shape(rectangles(0, -height, length, 0), PLASTER, INK, EDGE)
    boarded = 0.42 * height
    sketch.shape(rectangles(0, -boarded, length, 0), _BOARDS, INK, 0.04)
    sketch.lines(dashes(_bays(length, 0.28) - 0.5j * boarded, 0.5j * boarded), "#857565", 0.025)
    x, y = _bays(length, 0.9), -0.58 * height
    half, tall = min(0.17, length / 5), min(0.2, height * 0.08)
    sketch.shape(rectangles(x - half, y - tall, x + half, y + tall), WINDOW, _TIMBER, 0.04)
    bars = np.add.outer(x + 1j * y, [-half / 3, half / 3]).ravel()
    sketch.lines(dashes(bars, tall * 1j), _TIMBER, 0.03)


def _lookout_wall(_: float | None, sketch: Sketch, length: float, height: float) -> None:
    """It is open all round, above a red rail."""
    sketch.shape(rectangles(0, -height, length, 0), PLASTER, INK, EDGE)
    sill, lintel = -0.26 * height, -0.66 * height
    x = _bays(length, 0.55)
    half = 0.36 * length / len(x)
    sketch.shape(rectangles(x - half, lintel, x + half, sill), WINDOW, _TIMBER, 0.04)
    sketch.lines(dashes(x + 0.5j * (sill + lintel), 0.5j * (sill - lintel)), _TIMBER, 0.025)
    rails = length / 2 + 1j * sill * np.array([0.45, 1])
    sketch.lines(dashes(rails, length / 2), VERMILION, 0.06)
    sketch.lines(dashes(_bays(length, 0.27) + 0.5j * sill, 0.5j * sill), VERMILION, 0.04)


def _stone_side(foot: ComplexPoints, head: ComplexPoints, height: float, has_door: bool) -> Solid:
    """`foot` and `head` are the ends of its lower and upper edges."""
    lower, upper = in_space(foot, 0), in_space(head, height)

    def at(along: Floats, up: Floats) -> Floats:
        start, end = (lower[n] + np.multiply.outer(up, upper[n] - lower[n]) for n in (0, 1))
        return np.asarray(start + along[..., None] * (end - start))

    outward = in_space(-1j * (foot[1] - foot[0]), 0)
    side = Facet(np.array([*lower, *upper[::-1]]), outward, STONE, INK, 0.045)
    length = abs(foot[1] - foot[0])
    courses = whole_count(height / 0.3, 1, 8)
    stones = whole_count(length / 0.5, 1, 20)
    for course in range(courses):
        levels = np.array([course, course + 1]) / courses
        side.lines(at(np.array([0, 1]), levels[[1, 1]]), "#6c685e", 0.025)
        joints = np.arange(1 - course % 2 / 2, stones, 1) / stones
        side.lines(at(np.stack([joints, joints], axis=1), levels), "#6c685e", 0.025)
    if has_door:
        half, top = min(0.3, 0.34 / length), min(0.8, 1.1 / height)
        door = at(0.5 + half * np.array([-1, 1, 1, -1]), np.array([0, 0, top, top]))
        side.patch(door, "#6b4a33", _TIMBER, 0.06)
        side.lines(at(np.array([0.5, 0.5]), np.array([0, top])), _TIMBER, 0.04)
    return Solid(np.array([*foot, *head[::-1]]), 0, [0, 0, height, height], [side.face])


def _stone_base(plan: Polygon, inset: float, height: float, door: complex) -> list[Solid]:
    corners, inward = mitres(plan)
    feet, heads = (
        np.stack([ring[:-1], ring[1:]], axis=1) for ring in (corners, corners + inward * inset)
    )
    front = abs(feet.mean(axis=1) - door).argmin()
    return [_stone_side(feet[n], heads[n], height, n == front) for n in range(len(feet))]


def _lifted(solid: Solid, height: float) -> Solid:
    faces = [face.lifted(height) for face in solid.faces]
    tops = np.add(solid.tops, height)
    return solid._replace(bottom=solid.bottom + height, tops=tops, faces=faces)


def tower(area: ArtArea, height: float) -> Model:
    plan, top_plan, step = tower_plans(area)
    door, _ = door_of(area)
    depth = area.depth
    overhang = min(0.4, depth * 0.26)
    pitch = min(0.6, 0.13 * height / depth)
    base = _BASE * height
    eaves = _LOWER_EAVES * height
    style = Style(TILES[0], _boarded_wall, overhang, pitch, eaves=0.12)
    storey = Roofer(area, plan, eaves - base + pitch * depth, style, door=None)
    # The lookout's walls rise out of the lower roof, and hide the rest of that.
    floor = base + storey.height_at(step + overhang)
    style = Style(TILES[0], _lookout_wall, overhang, pitch=0.8, eaves=0.12)
    lookout = Roofer(area, top_plan, height - floor, style, door)
    solids = [
        *_stone_base(plan, overhang, base, door),
        *(_lifted(solid, base) for solid in storey.solids),
        *(_lifted(solid, floor) for solid in lookout.solids),
    ]
    storeys = storey.storey(base), lookout.storey(floor, step)
    return Model(solids, rigid=True, lamps=[door], storeys=storeys)
