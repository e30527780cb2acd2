"""Buildings: a ring of walls, which folds flat, under a hipped roof that rests on it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.area import simplified
from skirmish_gui.drawing.art.buildings import PLASTER
from skirmish_gui.drawing.art.motifs import squashed
from skirmish_gui.drawing.art.sketch import ComplexPoints, as_pairs, as_spots, mapped, segments_of
from skirmish_gui.drawing.diorama.buildings import Roofer, wall_for_door
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.drawing.diorama.solids import Storey
from skirmish_gui.export.kit.art import Subject, layered_art
from skirmish_gui.export.kit.panels import (
    NARROWEST,
    OCTAGON,
    TAB,
    Body,
    Panel,
    Sort,
    Unbuildable,
    areas_of,
    grown,
    normal_of,
    panel_on,
    point,
    polygon_through,
    rising_frame,
)
from skirmish_gui.export.kit.seams import seams_of

_CORNERS = 12, 8, 6  # the most that a plan has, as it gets plainer
_LEAST_LIKENESS = 0.82  # of a plainer plan: what it shares with the true one, over what both cover
_GRIDS = 0.08, 0.2  # in a model's units. On these, wings that are nearly alike become alike
_CRACK = 0.02  # in a model's units, between two courses of one slope
_SHARP: dict[str, Any] = {"join_style": "mitre", "mitre_limit": 100}
_MOST_UNMATCHED = 1.0  # millimetres of a roof's edges
_THINNEST_SLOPE = 1.0
_LEAST_PASSAGE = 12.0
_LINTEL = 0.27  # of the height of a gate's walls


def _plainer(plan: Polygon, stray: float) -> Iterator[BaseGeometry]:
    left, top, right, bottom = plan.bounds
    octagon = squashed(OCTAGON, right - left, bottom - top)
    yield polygon_through((complex(left + right, top + bottom) + octagon) / 2)
    for corners in _CORNERS:
        plain = simplified(plan, stray, corners + 1)
        yield plain
        yield from (_on_grid(plain, grid) for grid in _GRIDS)
    yield plan.oriented_envelope


def plans_of(subject: Subject) -> Iterator[Polygon]:
    """Yield the plan of the diorama's roof, and then ever plainer ones that are still like it."""
    true = subject.model.storeys[0].roofer.plan
    if all(len(ring.coords) <= _CORNERS[0] + 1 for ring in shapely.get_rings(true)):
        yield true
    tried = [true]
    for plan in _plainer(true, TAB / subject.unit / 2):
        is_new = not any(map(plan.equals, tried))
        is_like = (plan & true).area >= _LEAST_LIKENESS * (plan | true).area
        if isinstance(plan, Polygon) and is_new and is_like:
            tried.append(plan)
            yield plan


def _on_grid(plan: Polygon, grid: float) -> BaseGeometry:
    return shapely.set_precision(shapely.set_precision(plan, grid), 0).simplify(grid / 10)


def _facets(roofer: Roofer) -> Iterator[tuple[Polygon, list[int]]]:
    """The diorama cuts a slope into courses. Yield each whole slope, with those of its plane."""
    slopes, depths = roofer.roof.slopes, roofer.roof.depths
    eaves = (slopes.corners[:, 0] / slopes.headings).imag - depths[:, 0]
    planes: dict[int, list[int]] = {}
    for index, heading in enumerate(slopes.headings.tolist()):
        is_alike = (abs(slopes.headings - heading) < 0.01) & (abs(eaves - eaves[index]) < _CRACK)
        planes.setdefault(int(is_alike.argmax()), []).append(index)
    for indexes in planes.values():
        courses = shapely.convex_hull(shapely.multipoints(as_pairs(slopes.corners[indexes])))
        joined = shapely.union_all(shapely.buffer(courses, _CRACK / 10, **_SHARP))
        for facet in areas_of(joined.buffer(-_CRACK / 10, **_SHARP).simplify(_CRACK / 10)):
            yield facet, indexes


def _slope(
    subject: Subject, roofer: Roofer, floor: float, facet: Polygon, courses: list[int]
) -> Panel:
    """A gable is only painted on it, as the diorama's is seen from the side."""
    heading = complex(roofer.roof.slopes.headings[courses[0]])
    uphill = 1j * heading
    eaves = roofer.roof.slopes.corners[courses[0], 0] - uphill * roofer.roof.depths[courses[0], 0]
    spots = as_spots(facet.exterior)[:-1]
    foot = roofer.height_at(0)
    pitch = roofer.height_at(1) - foot
    heights = floor + foot + pitch * ((spots - eaves) / uphill).real
    left, right = eaves * subject.unit, eaves * subject.unit - heading
    frame = rising_frame(left, right, (floor + foot) * subject.unit, point(uphill, pitch))
    faces = [
        face.lifted(floor)
        for index in courses
        for face in roofer.solids[index].faces
        if normal_of(face.frame)[2] > 0 or face.frame[2, 2] > foot
    ]
    upright = rising_frame(left, right, 0)
    layers = partial(subject.layers_of, faces, upright, None)
    art = layered_art(upright, layers, subject.ink, Surface.FACING_UP)
    corners = np.column_stack([as_pairs(spots), heights]) * subject.unit
    return panel_on(frame, corners, roofer.style.roofing.shades[2], [art], Surface.FACING_UP)


def _roof(subject: Subject, roofer: Roofer, floor: float) -> Body:
    panels = [_slope(subject, roofer, floor, *facet) for facet in _facets(roofer)]
    if not all(panel.shape.buffer(-_THINNEST_SLOPE / 2) for panel in panels):
        raise Unbuildable
    edges = sum(panel.shape.length for panel in panels) - roofer.plan.length * subject.unit
    if abs(edges - 2 * sum(seam.length for seam in seams_of(panels))) > _MOST_UNMATCHED:
        raise Unbuildable
    return Body(Sort.BUILDING, panels, lifts_off=True)


def _door_in(walls: ComplexPoints, door: complex | None) -> tuple[int, float] | None:
    """Return the door's wall, and how far the door is from its left end."""
    if door is None:
        return None
    index = wall_for_door(walls, door)
    right, left = walls[index]
    return index, ((door - left) / np.sign(right - left)).real


def _with_passage(wall: Polygon, pier: float) -> Polygon:
    _, top, length, _ = wall.bounds
    pier = max(pier, NARROWEST + 1)
    lintel = top + max(-top * _LINTEL, NARROWEST)
    if min(length - 2 * pier, -lintel) < _LEAST_PASSAGE:
        raise Unbuildable
    return areas_of(wall - shapely.box(pier, lintel, length - pier, 1))[0]


def _walls(subject: Subject, storey: Storey, bottom: float) -> Iterator[Body]:
    """Yield each ring of walls. Under the storey's floor, they show whatever it stands on."""
    unit, roofer = subject.unit, storey.roofer
    top = (storey.floor + roofer.height_at(storey.inset)) * unit
    plan = mapped(grown(roofer.plan, -storey.inset), lambda spots: spots * unit)
    walls = segments_of(shapely.orient_polygons(plan))
    if not len(walls) or min(abs(np.diff(walls)).min(), top - bottom * unit) < TAB:
        raise Unbuildable
    door = _door_in(walls, roofer.door and roofer.door * unit)
    base = [solid for solid in subject.model.solids if np.max(solid.tops) <= storey.floor]
    panels = []
    for index, (right, left) in enumerate(walls.tolist()):
        length = abs(right - left)
        frame = rising_frame(left, right, bottom * unit)
        shape = shapely.box(0, bottom * unit - top, length, 0)
        if storey.pier and abs((right - left).real) > abs((right - left).imag):
            shape = _with_passage(shape, storey.pier * unit)
        look = partial(storey.walls, door[1] / unit if door and door[0] == index else None)
        floor = storey.floor * unit
        art = [subject.wall(rising_frame(left, right, floor), look, length, top - floor)]
        if bottom < storey.floor:
            art.append(subject.view(frame, lambda: base))
        panels.append(Panel(frame, shape, PLASTER, art))
        if not np.isclose(left, walls[(index + 1) % len(walls), 0]) or index + 1 == len(walls):
            yield Body(Sort.BUILDING, panels, lifts_off=bottom > 0)
            panels = []


def _storeys_over(subject: Subject, plan: Polygon) -> Sequence[Storey]:
    """Each upper storey stands on the roof of the one below."""
    is_true = plan is subject.model.storeys[0].roofer.plan
    storeys: list[Storey] = []
    for storey in subject.model.storeys:
        floor = storey.floor
        if storeys:
            floor = storeys[-1].floor + storeys[-1].roofer.height_at(storey.step + storey.inset)
        if is_true and math.isclose(floor, storey.floor):
            storeys.append(storey)
            continue
        plans = areas_of(grown(plan, -storey.step))
        top = storey.floor + storey.roofer.height_at(storey.roofer.roof.depths.max())
        if not plans or top <= floor:
            raise Unbuildable
        roofer = storey.roofer.over(plans[0], top - floor)
        storeys.append(storey._replace(roofer=roofer, floor=floor))
    return storeys


def building(subject: Subject, plan: Polygon) -> Iterator[Body]:
    """The plan is in the model's units."""
    for level, storey in enumerate(_storeys_over(subject, plan)):
        yield from _walls(subject, storey, storey.floor if level else 0)
        yield _roof(subject, storey.roofer, storey.floor)
