"""What makes a layout valid, whether it was read from a file or edited in the window."""

from collections.abc import Iterable, Iterator

import msgspec

from skirmish_gui.model.basics import limits
from skirmish_gui.model.basics.faults import Cause, Fault
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Outline
from skirmish_gui.model.terrain.kinds import KINDS
from skirmish_gui.model.terrain.piece import Piece

_THINNEST = 0.001


class ValidityFault(Cause):
    TOO_MANY_REGIONS = translatable("Too many regions: {count}, and the limit is {most}.")
    TOO_MANY_MARKERS = translatable("Too many markers: {count}, and the limit is {most}.")
    BAD_REGION = translatable("The outline of region {number} needs three points or more.")
    TOO_MANY_PIECES = translatable("Too many pieces: {count}, and the limit is {most}.")
    TOO_MANY_POINTS = translatable(
        "Too many outline points in all: {count}, and the limit is {most}."
    )
    OUTLINE_TOO_LONG = translatable(
        "Too many points in the outline of piece {number}: {count}, and the limit is {most}."
    )
    UNKNOWN_KIND = translatable("{piece} has the unknown kind “{kind}”. The kinds are: {kinds}.")
    NO_AREA = translatable(
        "The outline of {piece} encloses nothing: it needs three points off a line."
    )
    SELF_CROSSING = translatable("The outline of {piece} crosses itself.")


def is_in_range(value: msgspec.Struct) -> bool:
    """Whether every field is within its type's limits, so that a file holding it would open."""
    try:
        msgspec.convert(msgspec.to_builtins(value), type(value))
    except msgspec.ValidationError:
        return False
    return True


def count_faults(point_counts: list[list[int]]) -> Iterator[Fault]:
    """Judges bare counts, ring by ring for each piece, so that a huge file is refused unread."""
    if len(point_counts) > limits.MAX_PIECES:
        yield Fault(ValidityFault.TOO_MANY_PIECES, count=len(point_counts), most=limits.MAX_PIECES)
    for number, rings in enumerate(point_counts, start=1):
        if (count := max(rings)) > (most := limits.MAX_OUTLINE_POINTS):
            yield Fault(ValidityFault.OUTLINE_TOO_LONG, number=number, count=count, most=most)
    if (count := sum(map(sum, point_counts))) > limits.MAX_TOTAL_POINTS:
        yield Fault(ValidityFault.TOO_MANY_POINTS, count=count, most=limits.MAX_TOTAL_POINTS)


def point_counts(pieces: Iterable[Piece]) -> list[list[int]]:
    return [
        [len(piece.outline), len(piece.line.points) if piece.line else 0, *map(len, piece.holes)]
        for piece in pieces
    ]


def piece_fault(piece: Piece) -> Fault | None:
    if piece.kind not in KINDS:
        kinds = ", ".join(KINDS)
        return Fault(ValidityFault.UNKNOWN_KIND, piece=piece, kind=piece.kind[:40], kinds=kinds)
    if any(len(set(ring)) < 3 for ring in (piece.outline, *piece.holes)):
        return Fault(ValidityFault.NO_AREA, piece=piece)
    hull = piece.footprint.polygon.convex_hull
    if hull.area < _THINNEST * hull.length / 2:
        return Fault(ValidityFault.NO_AREA, piece=piece)
    if not (piece.footprint.polygon.is_valid and piece.polygon.is_valid):
        return Fault(ValidityFault.SELF_CROSSING, piece=piece)
    return None


def marking_faults(layout: Layout) -> Iterator[Fault]:
    """What is wrong with its regions and markers."""
    if (count := len(layout.regions)) > limits.MAX_REGIONS:
        yield Fault(ValidityFault.TOO_MANY_REGIONS, count=count, most=limits.MAX_REGIONS)
    if (count := len(layout.markers)) > limits.MAX_MARKERS:
        yield Fault(ValidityFault.TOO_MANY_MARKERS, count=count, most=limits.MAX_MARKERS)
    count = 0
    for number, region in enumerate(layout.regions, start=1):
        if isinstance(shape := region.shape, Outline):
            sizes = [len(set(ring)) for rings in shape.polygons for ring in rings or [()]]
            if min(sizes, default=3) < 3 or not all(shape.lines):
                yield Fault(ValidityFault.BAD_REGION, number=number)
            count += sum(sizes) + sum(map(len, shape.lines))
    if count > limits.MAX_TOTAL_POINTS:
        yield Fault(ValidityFault.TOO_MANY_POINTS, count=count, most=limits.MAX_TOTAL_POINTS)
