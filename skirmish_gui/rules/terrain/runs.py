"""What the ends of sections meet, and the runs that joined sections make."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely

from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import JOINT_SLACK, End, ends_of, joined_to, may_join

AT_THE_EDGE = 1.0  # a rigid run can seldom come nearer

_MEETS = 0.15  # just past an end, this near to other water or road
_MOST_SNAP_TURN = math.cos(math.radians(100))


class Meeting(NamedTuple):
    end: End
    other: Piece | None  # what it runs into
    at_edge: bool

    @property
    def is_loose(self) -> bool:
        return not (self.other or self.at_edge)


def reaches_edge(end: End, table: Table) -> bool:
    """Whether it is near an edge, and heads for it."""
    side = end.out * end.width / 2 * 1j
    ahead = (
        end.at + corner + end.out * AT_THE_EDGE * table.scale * 1.001 for corner in (side, -side)
    )
    return any(not (0 < at.real < table.width and 0 < at.imag < table.depth) for at in ahead)


def meetings(piece: Piece, others: Iterable[Piece], table: Table) -> tuple[Meeting, ...]:
    """For each end of a section of road or water."""
    if piece.kind not in FLOWING:
        return ()
    alike = [each for each in others if each.id != piece.id and may_join(piece.kind, each.kind)]
    shapes, reach = [each.polygon for each in alike], _MEETS * table.scale
    found = []
    for end in ends_of(piece):
        past = end.at + end.out * reach
        met = shapely.dwithin(shapes, shapely.Point(past.real, past.imag), reach).nonzero()[0]
        found.append(Meeting(end, alike[met[-1]] if met.size else None, reaches_edge(end, table)))
    return tuple(found)


class Link(NamedTuple):
    """A section of a run, with the end by which the run comes into it."""

    piece: Piece
    entry: End
    after: Piece | None  # the section that it joins; None for the first


def _ends(pieces: Iterable[Piece]) -> list[tuple[Piece, End]]:
    """Of rigid sections. A drawn road or river is no section."""
    sections = (piece for piece in pieces if piece.is_rigid or not piece.line)
    return [(piece, end) for piece in sections for end in ends_of(piece)]


def _partner(piece: Piece, end: End, ends: list[tuple[Piece, End]]) -> tuple[Piece, End] | None:
    facing = (
        (other, its)
        for other, its in ends
        if abs(its.at - end.at) <= JOINT_SLACK and abs(its.out + end.out) <= JOINT_SLACK
        if other.id != piece.id and may_join(piece.kind, other.kind)
    )
    return next(facing, None)


def free_ends(pieces: Iterable[Piece]) -> list[tuple[Piece, End]]:
    ends = _ends(pieces)
    return [(piece, end) for piece, end in ends if not _partner(piece, end, ends)]


def runs(pieces: Sequence[Piece]) -> Iterator[list[Link]]:
    """Each set of two or more joined sections, in order from a free end."""
    ends, seen = _ends(pieces), set[int]()

    def follow(start: Link) -> Iterator[Link]:
        waiting = [start]
        while waiting:
            link = waiting.pop()
            if link.piece.id not in seen:
                seen.add(link.piece.id)
                yield link
                joined = (_partner(link.piece, end, ends) for end in ends_of(link.piece)[::-1])
                waiting += [Link(*each, link.piece) for each in joined if each]

    for piece, end in (*free_ends(pieces), *ends):  # a ring has no free end
        if len(run := list(follow(Link(piece, end, None)))) > 1:
            yield run


def run_of(piece: Piece, pieces: Sequence[Piece]) -> list[Piece]:
    """The piece, and all that is joined to it."""
    sections = ([link.piece for link in run] for run in runs(pieces) if ends_of(piece))
    return next((run for run in sections if piece in run), [piece])


def _beyond(piece: Piece, end: End, others: Sequence[Piece]) -> list[Piece]:
    """The sections that are joined to a piece by way of this end."""
    partner = _partner(piece, end, _ends(others))
    return run_of(partner[0], others) if partner else []


def _firmness(sections: Sequence[Piece]) -> tuple[bool, int, int]:
    """A locked part of a run is the firmest, then the longer, and then the one laid first."""
    first_laid = min((piece.id for piece in sections), default=0)
    return any(piece.locked for piece in sections), len(sections), -first_laid


def flipped(bend: Piece, pieces: Sequence[Piece]) -> list[Piece]:
    """Return a bend or corner laid end for end, so that it turns the other way, and what follows.

    The firmer part of its run stays, and the rest swings round with it. In a ring, nothing else
    moves. One that is joined to nothing keeps its ends' places, and bulges the other way.
    """
    others = [piece for piece in pieces if piece.id != bend.id]
    parts = [(_beyond(bend, end, others), index) for index, end in enumerate(ends_of(bend))]
    (swinging, loose), (staying, held) = sorted(parts, key=lambda part: _firmness(part[0]))
    held_end, loose_end = ends_of(bend)[held], ends_of(bend)[loose]
    if not staying:
        return [joined_to(bend, held_end, loose_end._replace(out=held_end.out))]
    turned = joined_to(bend, loose_end, held_end.facing)
    if swinging and swinging[0] in staying:
        return [turned]
    new_end = ends_of(turned)[held]
    return [turned, *(joined_to(piece, loose_end.facing, new_end) for piece in swinging)]


def snapped_on(
    moving: Sequence[Piece], targets: Sequence[tuple[Piece, End]], reach: float
) -> list[Piece] | None:
    """The pieces with a free end on the nearest of these ends, if one is within reach."""
    near = [
        (own, end)
        for piece, own in (free_ends(moving) if targets else ())
        for other, end in targets
        if abs(own.at - end.at) <= reach and may_join(piece.kind, other.kind)
        if (-own.out / end.out).real >= _MOST_SNAP_TURN
    ]
    if not near:
        return None
    own, end = min(near, key=lambda pair: abs(pair[0].at - pair[1].at))
    return [joined_to(piece, own, end) for piece in moving]
