"""Shapes the piece that a scenario's step puts, and lays it on water or across the table."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.text import with_capital
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Scenario, Step
from skirmish_gui.model.terrain.collection import shape_outline
from skirmish_gui.model.terrain.kinds import FLOWING, KINDS, SIZE_LIMITS
from skirmish_gui.model.terrain.piece import CentreLine, Piece
from skirmish_gui.model.terrain.sections import course_of, width_of
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.distances import split_landmark
from skirmish_gui.rules.setup.stage import Stage, game_of, new_piece_id
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.impassable import is_impassable
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS, generate_piece
from skirmish_gui.rules.validity import piece_fault

_COURSE_POINTS = 21
_MOST_SLANT = 0.7  # sideways, for each inch towards the edge
_BRIDGE_OVERHANG, _BRIDGE_WIDTH = 1.0, 2.5  # before the table's scale
_USUAL_LINE_WIDTH = 3.0  # for a kind that has none of its own
SIZE_SLACK = 0.02


def water_under(layout: Layout, scenario: Scenario, step: Step) -> list[Piece]:
    """List the water that a bridge or ford is `within` 0 of, or `one_in`, and so may lie on."""
    if not (step.kind and KINDS[step.kind].crosses_water):
        return []
    ids = [split_landmark(name, scenario)[1] for name, far in step.within.items() if not far]
    steps = {index for step_id in (*ids, step.one_in) for index in scenario.steps_with_id(step_id)}
    return [piece for piece in layout.pieces if piece.step in steps and KINDS[piece.kind].water]


def line_width(step: Step, table: Table) -> float:
    return step.width or editing.LINE_WIDTHS.get(step.kind, _USUAL_LINE_WIDTH) * table.scale


def has_size(piece: Piece, size: tuple[float, float]) -> bool:
    measured = piece.footprint.length, piece.footprint.width
    return math.dist(measured, sorted(size, reverse=True)) <= SIZE_SLACK


def _of_size(kind: str, size: tuple[float, float], rng: Random, *, full: bool) -> Piece:
    length, width = sorted(size, reverse=True)
    plain = Piece(kind=kind, outline=shape_outline("rectangle", length, width))
    if kind in editing.LINE_WIDTHS:
        return replace(plain, line=CentreLine(((-length / 2, 0), (length / 2, 0)), width))
    if full:
        return plain
    shaped = generate_piece(kind, "large" if length > SIZE_LIMITS["small"] else "small", rng, 0)
    shaped = editing.resized(shaped, length, width)
    holds_its_middle = shaped.polygon.contains(shapely.Point(shaped.centroid))
    is_usable = has_size(shaped, size) and holds_its_middle and not piece_fault(shaped)
    return shaped if is_usable else plain


def _owned_piece_due(document: Document, index: int) -> Piece | None:
    """Give one that the shelf has for a step, and that is not on the table yet."""
    put = Counter(piece.owned for piece in document.layout.pieces if piece.step == index)
    for piece in game_of(document).step_pieces:
        if piece.step == index:
            put[piece.owned] -= 1
            if put[piece.owned] < 0:
                return piece
    return None


def puts_impassable(document: Document, index: int) -> bool:
    step = game_of(document).scenario.steps[index]
    if step.put != "piece":
        return False
    due = _owned_piece_due(document, index) or step.exactly or Piece(kind=step.kind, outline=())
    return is_impassable(document.layout, step.with_own_traits(due))


def step_piece(document: Document, stage: Stage, *, full: bool = False) -> Piece:
    """Make the piece that is due. It has no position yet, nor a course if it runs across.

    A `full` piece fills the whole rectangle of its size, which later steps may count on.
    """
    game, layout = game_of(document), document.layout
    step = game.scenario.steps[stage.step]
    scale = layout.table.scale
    rng = seeded_random(game.seed, "piece", stage.step, stage.done)
    if owned := _owned_piece_due(document, stage.step):
        return step.with_own_traits(replace(owned, id=new_piece_id(document)))
    widths = [
        width_of(each) for each in water_under(layout, game.scenario, step) if course_of(each)
    ]
    spanning = widths and (max(widths) + 2 * _BRIDGE_OVERHANG * scale, _BRIDGE_WIDTH * scale)
    if step.exactly:
        piece = step.exactly
    elif size := step.size or spanning:
        piece = replace(
            _of_size(step.kind, size, rng, full=full), art_seed=rng.randrange(ART_SEEDS)
        )
    else:
        piece = generate_piece(step.kind, "small", rng, 0, scale)
    piece = step.with_own_traits(piece)
    name = piece.name or with_capital(step.name_on_table)
    return replace(
        piece, id=new_piece_id(document), name=name, scale=scale, step=stage.step, locked=False
    )


def spanning_water(piece: Piece, water: Sequence[Piece], near: Point, *, centred: bool) -> Piece:
    """Lay the piece square on to the nearest water's course, and if `centred` on its middle."""
    here = shapely.Point(near)
    courses = list(filter(None, map(course_of, water)))
    if not courses:
        return piece.centred_on(near)
    course = min(courses, key=here.distance)
    along = course.project(here)
    before, middle, after = (course.interpolate(max(0, along + step)) for step in (-1, 0, 1))
    heading = math.degrees(math.atan2(after.y - before.y, after.x - before.x))
    return piece.centred_on(
        (middle.x, middle.y) if centred else near,
        round(heading - piece.footprint.enclosure[2]) + 90,
    )


def running_across(
    piece: Piece, step: Step, table: Table, through: Sequence[Point], rng: Random, sway: float
) -> Piece:
    """Run the piece from edge to edge through these points. Its ends stray by up to `sway`."""
    assert step.across
    first, last = (table.border(edge) for edge in step.across)
    way = sorted(dict.fromkeys(through), key=lambda at: first.distance(shapely.Point(at)))
    flows = step.kind in FLOWING
    width = line_width(step, table)
    strays = [rng.uniform(-sway, sway) for _ in range(2)] if flows else [0, 0]

    def end(edge: BaseGeometry, near: Point, stray: float) -> Point:
        slant = _MOST_SLANT * edge.distance(shapely.Point(near))  # or it would hug the edge
        stray = min(max(stray, -slant), slant)
        along = min(max(edge.project(shapely.Point(near)) + stray, width), edge.length - width)
        at = edge.interpolate(along)
        return at.x, at.y

    ends = end(first, way[0], strays[0]), end(last, way[-1], strays[1])
    inner = [at for at in way if min(math.dist(at, each) for each in ends) > width]
    course = np.array([ends[0], *inner, ends[1]])
    if flows and len(course) > 2:
        # One smooth curve through them all: a polynomial in the distance run.
        run = np.concatenate([[0], np.hypot(*np.diff(course, axis=0).T).cumsum()])
        marks = np.union1d(np.linspace(0, run[-1], _COURSE_POINTS)[1:-1].round(1), run.round(9))
        curves = (np.polynomial.Polynomial.fit(run, axis, len(run) - 1) for axis in course.T)
        smooth = np.column_stack([curve(marks) for curve in curves])
        smooth[0], smooth[-1] = ends
        course = smooth
    laid = editing.drawn(step.kind, [(x, y) for x, y in course.tolist()], width, table)
    piece = replace(piece, outline=laid.outline, holes=laid.holes, line=laid.line)
    return replace(piece, position=laid.position, angle=0.0)


def piece_at(document: Document, step: Step, piece: Piece, at: Point, angle: float) -> Piece:
    """Lay the piece as a player who points there would have it."""
    game, layout = game_of(document), document.layout
    if step.exactly:
        return piece
    if step.across:
        return running_across(piece, step, layout.table, [at], seeded_random(game.seed), sway=0)
    water = water_under(layout, game.scenario, step)
    here = shapely.Point(at)
    if step.angle is None and any(each.polygon.dwithin(here, layout.base) for each in water):
        return spanning_water(piece, water, at, centred=True)
    return piece.centred_on(at, angle if step.angle is None else step.angle)
