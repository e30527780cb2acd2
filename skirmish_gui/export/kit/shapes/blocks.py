"""Blocks: a strip of sides under a flat lid. A hill is a few of them, one on another."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from shapely import Polygon

from skirmish_gui.drawing.art.area import simplified
from skirmish_gui.drawing.art.sketch import INK, Sketch, as_spots, mapped, segments_of, strokes
from skirmish_gui.drawing.diorama.inks import Surface
from skirmish_gui.export.kit.art import Subject
from skirmish_gui.export.kit.panels import (
    NARROWEST,
    Art,
    Body,
    Panel,
    Sort,
    areas_of,
    level_frame,
    polygon_through,
    rising_frame,
    scaled,
)
from skirmish_gui.export.kit.shapes.ground import box_round, sturdy

SideArt = Callable[[complex, complex], Sequence[Art]]  # given the ends of a side

_STRAY = 2.5  # millimetres by which a block's sides may leave the true outline
_LEDGE = 7.0  # a step is set in at least so far, or its plainer outline might overhang
_SHORTEST_SIDE = 9.0
_NARROWEST_LID = 14.0  # it has a tab under each side
_SIDE_LENGTH = 32.0  # a large block has about one corner to this much of its outline
_STEP_HEIGHT = 16.0  # the usual one. The diorama's are too low to be worth a strip each
_LEAST_TREAD = 700.0  # square millimetres, on which a figure stands
_UNDER_DECK = 0.58  # the least share of the height that the sides of a decked thing show
_SHOWN_DEPTH = 0.5  # in a model's units, behind the side of a block
_LONGEST_PROP = 55.0  # each leg reaches about so far
_WIDEST_UNPROPPED = 40.0  # from the middle of a lid to its nearest side


def _without_short_sides(ring: Sequence[complex]) -> list[complex]:
    corners = list(ring)
    while len(corners) > 3:
        lengths = abs(np.roll(corners, -1) - corners)
        index = int(lengths.argmin())
        if lengths[index] >= _SHORTEST_SIDE:
            break
        following = (index + 1) % len(corners)
        corners[index] = (corners[index] + corners[following]) / 2
        del corners[following]
    return corners


def plain_outlines(outline: Polygon) -> Iterator[Polygon]:
    """Yield outlines of few straight sides, from the truest to a box, which can always be built."""
    most_corners = max(12, round(outline.length / _SIDE_LENGTH))
    for narrowest in (NARROWEST, _NARROWEST_LID):
        plain = simplified(sturdy(outline, narrowest), _STRAY, most_corners + 1)
        rings = (
            _without_short_sides(as_spots(ring)[:-1].tolist()) for ring in shapely.get_rings(plain)
        )
        shell, *holes = (polygon_through(ring).exterior for ring in rings)
        if (shape := Polygon(shell, holes)).is_valid:
            yield shape
    yield box_round(outline, _NARROWEST_LID)


def block(
    subject: Subject, outline: Polygon, heights: tuple[float, float], colour: str, art: SideArt
) -> Body:
    """Its lid has the plan's art, and `colour` and `art` are those of its sides."""
    bottom, top = heights
    panels = []
    for right, left in segments_of(shapely.orient_polygons(outline)).tolist():
        frame, length = rising_frame(left, right, bottom), abs(right - left)
        side = shapely.box(0, bottom - top, length, 0)
        panels.append(Panel(frame, side, colour, art(left, right)))
    lid = Panel(
        level_frame(top),
        outline,
        subject.base_colour,
        [subject.top(top)],
        Surface.GROWING,
        is_lid=True,
    )
    return Body(Sort.STEP, [*panels, lid])


def prop(outline: Polygon, heights: tuple[float, float]) -> list[Body]:
    """Return a V to stand under a lid that is so wide that it would sag."""
    middle, edge = as_spots(shapely.maximum_inscribed_circle(outline, 2)).tolist()
    radius = abs(edge - middle)
    if radius < _WIDEST_UNPROPPED:
        return []
    bottom, top = heights
    corners = middle + min(radius / 2, _LONGEST_PROP) * np.array([-1 - 0.5j, 0.5j, 1 - 0.5j])
    side = shapely.box(0, bottom - top, abs(corners[1] - corners[0]), 0)
    frames = (rising_frame(left, right, bottom) for left, right in pairwise(corners.tolist()))
    return [Body(Sort.PROP, [Panel(frame, side, None) for frame in frames])]


def steps_of(subject: Subject) -> list[tuple[Polygon, tuple[float, float]]]:
    """Return some of the model's terraces, each with its bottom and its top."""
    levels = [
        areas_of(mapped(level, lambda spots: spots * subject.unit))
        for level, _ in subject.model.terraces
    ]
    count = min(len(levels), max(1, round(subject.height / (_STEP_HEIGHT * subject.piece.scale))))
    count = max(1, min(count, math.floor(subject.height / NARROWEST)))
    chosen = [levels[index * len(levels) // count] for index in range(count)]
    least = _LEAST_TREAD * subject.piece.scale**2
    treads = [chosen[0][:1]]
    for level in chosen[1:]:
        below = shapely.union_all(treads[-1]).buffer(-_LEDGE, quad_segs=2)
        fitting = areas_of(shapely.union_all(level) & below)
        if large := [tread for tread in fitting if tread.area > least]:
            treads.append(large)
    heights = pairwise(np.linspace(0, subject.height, len(treads) + 1).tolist())
    return [(tread, span) for level, span in zip(treads, heights, strict=True) for tread in level]


def _earth(sketch: Sketch, length: float, height: float) -> None:
    """Draw the strata of a bank."""
    rows = np.linspace(0, -height, 4)[1:-1]
    starts = np.arange(0.1, length - 0.3, 0.45)
    for index, row in enumerate(rows.tolist()):
        dashes = np.add.outer(starts + 0.15 * index + 1j * row, [0, 0.2])
        if len(dashes):
            sketch.lines(strokes(dashes), INK, 0.025, 0.4)


def step(subject: Subject, outline: Polygon, heights: tuple[float, float]) -> list[Body]:
    """Return a step of raised ground, and any prop that it needs."""
    bottom, top = heights

    def art(left: complex, right: complex) -> list[Art]:
        frame = rising_frame(left, right, bottom)
        return [subject.wall(frame, _earth, abs(right - left), top - bottom)]

    body = block(subject, outline, heights, subject.model.terrace_colour, art)
    return [body, *prop(outline, heights)]


def solid_block(subject: Subject, outline: Polygon) -> list[Body]:
    """Return the whole model as one block, whose sides show it from the side.

    Only the hull or the piles of a thing with a deck show, so that the deck is on top.
    """
    deck, height = subject.model.deck, subject.height
    shown = max(deck.crown * subject.unit / height, _UNDER_DECK) if deck else 1
    reach = _SHOWN_DEPTH * subject.unit

    def art(left: complex, right: complex) -> list[Art]:
        frame = rising_frame(left, right, 0)
        near = partial(subject.solids_near, left, right, reach)
        side = subject.view(frame, near, QRectF(0, -height, abs(right - left), height))
        return [side._replace(frame=scaled(frame, 1, 1 / shown))]

    body = block(subject, outline, (0, height), subject.base_colour, art)
    return [body, *prop(outline, (0, height))]
