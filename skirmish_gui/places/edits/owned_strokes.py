"""Turns a stroke into the nearest run of owned sections, and says what more it would take."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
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
_LEAST_CORNER = math.radians(60)
_POINTS_OF_THE_REST = 48
_SHORTFALL_COST = 0.45  # for each inch by which a run is too short or too long
_WINDING_COST = 2.2  # for each radian that it turns more than the stroke
_MOST_WINDING = math.radians(25)  # more than the stroke; past that, a bend was not asked for
_NEEDLESS_BEND_COST = 12.0  # for each further radian, so that no bend is laid only for its length
_LOOK_AHEAD = 4.0  # units; a bend may come so much sooner than the stroke's
_MOST_OVERRUN = 0.5  # units past the end of a stroke that stops at something
_MOST_STRAY = 0.6  # units from the stroke on average, past which paper is used instead
_MOST_MISS = 1.0  # the same, at the end of the run
_CLOSED = 0.15  # inches; a smaller gap is none
_PAPER_BENDS = (15, 30, 60, 90)  # degrees, beside those of the typical pieces
_SECTION_COST = 0.06
_SLIVER_COST = 3.0  # for leaving a gap that is too short for a section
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
    layout: Layout,
    points: Points,
    stock: Collection,
    rng: Random,
    *,
    must_reach: bool,
    paper_follows: bool = False,
) -> tuple[list[Piece], float]:
    """Gives the sections, and the inches of the course that are left.

    If `paper_follows`, it stops sooner than take a section that does not suit the course.
    A course that ends at a corner or at another piece `must_reach` that, and go no further.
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
    miss = guide.point_at(chains.length) + start - ends
    left = guide.length - chains.length
    left += (miss / (headings * chains.heading)).real * (left > 0)
    overrun = (-left - _MOST_OVERRUN * unit).clip(0) * must_reach
    leaves_a_sliver = (left > _CLOSED) & (left < chains.width + _CLOSED) & must_reach
    cost += _OVERHANG_COST * overrun + _SLIVER_COST * leaves_a_sliver
    cost += np.where(overhang > TOLERANCE, _OVERHANG_COST * (1 + overhang), 0)
    if paper_follows:
        is_astray = (strays > _MOST_STRAY * unit) | (abs(miss) > _MOST_MISS * unit)
        cost[is_astray | leaves_a_sliver | (needless > 0) | (overrun > 0)] = math.inf
    best = int(cost.argmin())
    if math.isinf(cost[best]):
        return [], guide.length
    laid = chains.laid_from(best, Pose(complex(starts[best]), complex(headings[best])))
    pieces = [
        each.laid(each.owned.as_piece(0, rng.randrange(ART_SEEDS), table.scale), pose)
        for each, pose in laid
    ]
    return pieces, float(left[best])


def _legs(points: Points, width: float) -> list[Points]:
    """Splits a wall at its corners, where each leg touches the next and does not overlap it."""
    legs = [np.array(leg) for leg in pairwise(points)]
    headings = np.sign(np.diff(points))
    for index in range(0 if points[0] == points[-1] else 1, len(legs)):
        before, after = headings[index - 1], headings[index]
        slope = math.tan(abs(np.angle(after * before.conjugate())) / 2)
        if slope < math.tan(_LEAST_CORNER / 2):  # The two ends meet on the inside of the turn.
            onward, inset = -slope, slope
        else:  # The later leg butts against the side of the earlier.
            onward, inset = 1 / slope, max(slope, 1 / slope)
        legs[index - 1][1] += before * onward * width / 2
        legs[index][0] += after * (inset * width / 2 + _SEAM)
    pairs = zip(legs, headings, strict=True)
    return [leg for leg, heading in pairs if ((leg[1] - leg[0]) * heading.conjugate()).real > 0]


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
    if kind in FLOWING:
        bends = (straight.shaped("bend", 2 * width, width, angle) for angle in _PAPER_BENDS)
        sections += (replace(bend, name=f"bend {n}") for n, bend in enumerate(bends))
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


def _gaps(ring: list[Piece]) -> list[float]:
    """Measures the openings between the sections of a wall that should be closed."""
    gaps = (one.polygon.distance(other.polygon) for one, other in pairwise(ring + ring[:1]))
    return [gap for gap in gaps if gap > _CLOSED]


def _laid(
    layout: Layout, kind: str, legs: list[Points], stock: Collection, rng: Random, *, top_up: bool
) -> tuple[list[Piece], float]:
    """Gives the sections of all the legs, and the inches by which they fall short."""
    unit, slack = length_unit(layout.table), 2 * AT_THE_EDGE * layout.table.scale
    pieces: list[Piece] = []
    short = 0.0
    for leg in legs:
        end = as_point(leg[-1])
        is_met = any(piece.polygon.dwithin(end, unit) for piece in (*layout.pieces, *pieces[:1]))
        must_reach = is_met or leg is not legs[-1]
        along = partial(_run_along, rng=rng, must_reach=must_reach)
        run, left = along(layout, leg, left_after(stock, pieces), paper_follows=top_up)
        # A second lot of paper is cut to what the first one's bends have left.
        for _ in range(2 if top_up else 0):
            if left > (_CLOSED if must_reach else slack):
                with_run = layout.with_pieces(*editing.with_new_ids(layout, run))
                paper = _with_paper(stock, kind, layout, left)
                more, left = along(with_run, _last_stretch(leg, left), paper)
                run += map(paper_piece, more)
        pieces += run
        short += max(0, left - slack)
    return pieces if kind in FLOWING else _short_of_itself(pieces), short


def _lacks_to_close(ring: list[Piece], straight: OwnedPiece) -> tuple[Lack, ...]:
    longest, width = straight.sides
    lengths: Counter[float] = Counter()
    for gap in _gaps(ring):
        count = math.ceil(gap / longest - TOLERANCE)
        lengths[round(gap / count, 1)] += count
    return tuple(
        Lack(replace(straight.shaped("rectangle", length, width), quantity=count))
        for length, count in lengths.items()
    )


def _stroke_from(
    layout: Layout,
    kind: str,
    points: Sequence[Point],
    stock: Collection,
    rng: Random,
    *,
    top_up: bool,
) -> Stroke:
    straight = straight_like(stock, kind, layout.table)
    course = course_of(drawn_stroke(layout, kind, points, straight.sides[1]))
    assert course
    turns = any(each.quantity and each.section and joints_of(each)[0].exits for each in stock)
    whole = vertices(course)
    is_ring = course.is_closed and kind not in FLOWING
    legs = [whole] if kind in FLOWING or turns else _legs(whole, straight.sides[1])
    if turns and course.is_closed:  # It starts within a side, so that every corner is a turn.
        middle = (whole[0] + whole[1]) / 2
        legs = [np.concatenate([[middle], whole[1:], [middle]])]
    pieces, short = _laid(layout, kind, legs, stock, rng, top_up=top_up)
    if top_up and turns and is_ring and _gaps(pieces):  # Straights alone can close any ring.
        straights = tuple(each for each in stock if not each.section)
        return _stroke_from(layout, kind, points, straights, rng, top_up=True)
    # A stroke that ends between two sections lacks nothing, while there are more in the box.
    has_more = any(
        each.quantity and each.shape == "rectangle" for each in left_after(stock, pieces)
    )
    if count := 0 if top_up or has_more else math.ceil(short / straight.sides[0]):
        return Stroke(pieces, (Lack(replace(straight, quantity=count)),))
    return Stroke(pieces, _lacks_to_close(pieces, straight) if is_ring and not top_up else ())


def owned_stroke(
    layout: Layout, kind: str, points: Sequence[Point], source: Source, seed: int
) -> Stroke:
    """With `top_up`, paper sections carry on where the owned ones end or would stray."""
    # Where the table fills in, the program gives up the sections that the user wants.
    in_use = (piece for piece in layout.pieces if not (layout.fills_in and gives_way(piece)))
    shelf = left_after(source.shelf or (), in_use)
    own = tuple(each for each in shelf if each.kind == kind and each.quantity)
    stock = own or tuple(each for each in shelf if each.kind in KINDS[kind].stand_ins)
    stroke = _stroke_from(layout, kind, points, stock, Random(seed), top_up=source.top_up)
    if source.top_up and stock and not own and all(piece.paper for piece in stroke.pieces):
        # No stand-in was of use, so the paper need not look like one.
        return _stroke_from(layout, kind, points, (), Random(seed), top_up=True)
    return stroke
