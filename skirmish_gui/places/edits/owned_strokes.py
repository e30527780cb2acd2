"""Turns a stroke into the nearest run of owned sections, and says what more it would take."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from skirmish_gui.analysis.array_geometry import Points, vertices
from skirmish_gui.model.basics.geometry import TOLERANCE, Point, overlap
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.request import Source
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, Collection, OwnedPiece
from skirmish_gui.model.terrain.kinds import FLOWING, KINDS
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of, may_join
from skirmish_gui.model.terrain.typical import typical_pieces
from skirmish_gui.places.courses import as_point
from skirmish_gui.places.edits.giving_way import gives_way
from skirmish_gui.places.edits.strokes import drawn_stroke, free_end_near
from skirmish_gui.places.needs import Lack, straight_like
from skirmish_gui.places.paper import on_paper, paper_piece
from skirmish_gui.places.section_chains import Chains, Guide, is_junction, joints_of
from skirmish_gui.places.site import Pose, length_unit
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.terrain.random_pieces import ART_SEEDS
from skirmish_gui.rules.terrain.runs import AT_THE_EDGE

_JOINING_REACH = 2.0  # units
_CLEAR_OF_ROUNDING = 1.001
_SEAM = 0.01  # inches between the legs of a wall that has no corner pieces
_POINTS_OF_THE_REST = 12
_SHORTFALL_COST = 0.45  # for each inch by which a run is too short or too long
_WINDING_COST = 2.2  # for each radian that it turns more than the stroke
_MOST_WINDING = math.radians(25)  # more than the stroke; past that, a bend was not asked for
_NEEDLESS_BEND_COST = 12.0  # for each further radian, so that no bend is laid only for its length
_LOOK_AHEAD = 4.0  # units; a bend may come so much sooner than the stroke's
_MOST_OVERRUN = 0.5  # units past the end of a stroke that stops at something
_SECTION_COST = 0.06
_OVERHANG_COST = 3.0  # for each inch, past the table's edge or what the stroke stops at


class Stroke(NamedTuple):
    pieces: list[Piece]
    lacks: tuple[Lack, ...] = ()


def _overhang(layout: Layout, ends: Points, headings: Points, half: Points) -> Points:
    """Gives the shift that brings both corners of each end on to the table."""
    corners = ends[:, None] + (headings * half)[:, None] * np.array([1j, -1j])
    table = layout.table
    x = (-corners.real).max(axis=1).clip(0) - (corners.real - table.width).max(axis=1).clip(0)
    y = (-corners.imag).max(axis=1).clip(0) - (corners.imag - table.depth).max(axis=1).clip(0)
    return np.asarray(x + 1j * y)


def _run_along(
    layout: Layout, points: Points, stock: Collection, rng: Random, *, paper_follows: bool = False
) -> tuple[list[Piece], float]:
    """Gives the sections, and the inches of the course that are left.

    If `paper_follows`, it stops sooner than take a section that does not suit the course.
    """
    table, unit = layout.table, length_unit(layout.table)
    plain = {each: each.quantity for each in stock if each.quantity and not is_junction(each)}
    alike = [p for p in layout.pieces if p.is_rigid and stock and may_join(p.kind, stock[0].kind)]
    joint = free_end_near(alike, complex(points[0]), _JOINING_REACH * unit)
    start = joint.at if joint else complex(points[0])
    heading = None
    if joint:
        heading = joint.out
    elif stock and stock[0].kind not in FLOWING:
        # A wall sets out just as it was drawn, or it would not be square to the table.
        heading = complex(np.sign(points[1] - points[0]))
    guide = Guide(np.append(start, points[1:]), heading)
    longest = max((each.sides[0] for each in plain), default=0)
    chains = Chains(plain, guide.length + longest / 2, guide)
    if not len(chains.length):
        return [], guide.length
    headings, strays = guide.headings(chains.fit), np.sqrt(guide.strays(chains.fit))
    starts = np.full(len(headings), start)
    if not joint:
        starts += _overhang(layout, starts, headings, chains.width / 2) * _CLEAR_OF_ROUNDING
    ends = starts + headings * chains.end
    overhang = abs(_overhang(layout, ends, headings * chains.heading, chains.width / 2))
    cost = strays + _SHORTFALL_COST * abs(chains.length - guide.length)
    cost += _SECTION_COST * chains.sections
    winding = (chains.turning - guide.turning_within(chains.length + _LOOK_AHEAD * unit)).clip(0)
    needless = (winding - _MOST_WINDING).clip(0)
    cost += _WINDING_COST * winding + _NEEDLESS_BEND_COST * needless
    overrun = np.zeros(len(cost))
    if any(piece.polygon.dwithin(as_point(points[-1]), unit) for piece in layout.pieces):
        overrun = (chains.length - guide.length - _MOST_OVERRUN * unit).clip(0)
    cost += _OVERHANG_COST * overrun
    cost += np.where(overhang > TOLERANCE, _OVERHANG_COST * (1 + overhang), 0)
    if paper_follows:
        cost[(needless > 0) | (overrun > 0)] = math.inf
    best = int(cost.argmin())
    if math.isinf(cost[best]):
        return [], guide.length
    laid = chains.laid_from(best, Pose(complex(starts[best]), complex(headings[best])))
    pieces = [
        each.laid(each.owned.as_piece(0, rng.randrange(ART_SEEDS), table.scale), pose)
        for each, pose in laid
    ]
    return pieces, guide.length - float(chains.length[best])


def _legs(points: Points, inset: float) -> list[Points]:
    """Splits a wall at its corners. Each later leg starts clear of the one before."""
    legs = [np.array(leg) for leg in pairwise(points)]
    for leg in legs[1:]:
        leg[0] += np.sign(leg[1] - leg[0]) * inset
    return legs


def _last_stretch(points: Points, length: float) -> Points:
    marks = np.append(0, abs(np.diff(points)).cumsum())
    wanted = np.linspace(marks[-1] - length, marks[-1], _POINTS_OF_THE_REST)
    return np.asarray(np.interp(wanted, marks, points))


def _with_paper(stock: Collection, kind: str, layout: Layout, length: float) -> Collection:
    """Gives plenty of straights and bends as wide as the owned, and some cut to make a length."""
    straight = straight_like(stock, kind, layout.table)
    width = straight.sides[1]
    usual = (
        each
        for each in typical_pieces(straight.kind, layout.table.scale)
        if not is_junction(each) and each.shape != "end"
    )

    def as_wide(owned: OwnedPiece) -> OwnedPiece:
        angle = owned.section.angle if owned.section else 90
        return owned.shaped(owned.shape, max(owned.sides[0], 2 * width), width, angle)

    sections = list(map(as_wide, usual))
    cut = length / math.ceil(length / straight.sides[0] - TOLERANCE)
    if cut > width:
        sections.append(replace(straight.shaped("rectangle", cut, width), name="cut"))
    return on_paper(replace(each, quantity=MAX_QUANTITY) for each in sections)


def _short_of_itself(sections: list[Piece]) -> list[Piece]:
    """A wall that comes round to its start stops short of that, and so leaves a way in."""
    for count, section in enumerate(sections):
        if any(overlap(section.polygon, each.polygon) for each in sections[: max(0, count - 1)]):
            return sections[:count]
    return sections


def owned_stroke(
    layout: Layout, kind: str, points: Sequence[Point], source: Source, seed: int
) -> Stroke:
    """With `top_up`, paper sections carry on where the owned ones end."""
    table, rng = layout.table, Random(seed)
    # Where the table fills in, the program gives up the sections that the user wants.
    in_use = (piece for piece in layout.pieces if not (layout.fills_in and gives_way(piece)))
    shelf = left_after(source.shelf or (), in_use)
    own = tuple(each for each in shelf if each.kind == kind and each.quantity)
    stock = own or tuple(each for each in shelf if each.kind in KINDS[kind].stand_ins)
    straight = straight_like(stock, kind, table)
    course = course_of(drawn_stroke(layout, kind, points, straight.sides[1]))
    assert course
    turns = any(each.quantity and each.section and joints_of(each)[0].exits for each in stock)
    whole = vertices(course)
    if turns and course.is_closed:  # It starts within a side, so that every corner is a turn.
        middle = (whole[0] + whole[1]) / 2
        whole = np.concatenate([[middle], whole[1:], [middle]])
    legs = [whole] if kind in FLOWING or turns else _legs(whole, straight.sides[1] / 2 + _SEAM)
    pieces: list[Piece] = []
    short = 0.0
    slack = 2 * AT_THE_EDGE * table.scale
    for leg in legs:
        in_the_box = left_after(stock, pieces)
        run, left = _run_along(layout, leg, in_the_box, rng, paper_follows=source.top_up)
        if source.top_up and left > slack:
            rest = _last_stretch(leg, left)
            with_run = layout.with_pieces(*editing.with_new_ids(layout, run))
            paper, left = _run_along(with_run, rest, _with_paper(stock, kind, layout, left), rng)
            run += map(paper_piece, paper)
        pieces += run
        short += max(0, left - slack)
    if kind not in FLOWING:
        pieces = _short_of_itself(pieces)
    # A stroke that ends between two sections lacks nothing, while there are more in the box.
    has_more = any(
        each.quantity and each.shape == "rectangle" for each in left_after(stock, pieces)
    )
    count = 0 if source.top_up or has_more else math.ceil(short / straight.sides[0])
    return Stroke(pieces, (Lack(replace(straight, quantity=count)),) if count else ())
