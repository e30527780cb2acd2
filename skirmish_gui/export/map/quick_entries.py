"""The figures for building a table to the inch: one point and a direction for each piece."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.export.map.labels import inner_point
from skirmish_gui.export.map.measurements import (
    STEPS,
    MeasuredPoint,
    PieceMeasurements,
    bends,
    front_of,
    is_round,
    measure_pieces,
    measured_point,
    nearest_edges,
)
from skirmish_gui.export.options import SEAT_TURNS
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Edge, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.terrain.runs import Link

_SLIGHT_BEND = 1.1  # inches, at the figures' scale
_HALF_HOUR = 15  # degrees


class QuickEntry(Struct, frozen=True):
    """A piece, a drawn line, or a whole run of sections."""

    measured: PieceMeasurements  # of its first piece, with the entry's own points
    links: tuple[Link, ...] = ()
    heading: float | None = None  # of its door or its length, clockwise from the top of the map

    @property
    def pieces(self) -> list[Piece]:
        return [link.piece for link in self.links] or [self.measured.piece]

    @property
    def numbers(self) -> str:
        """A run's sections keep their own numbers, such as `3–7`."""
        first = self.measured.number
        return f"{first}–{first + len(self.links) - 1}" if self.links else str(first)

    @property
    def figures(self) -> list[list[str]]:
        """For each point, those that differ from the last point's: the tape need not move."""
        given = [point.figures for point in self.measured.points]
        changes = ([f for f in now if f not in last] for last, now in pairwise([(), *given]))
        return [*filter(None, changes)]

    @property
    def on_the_clock(self) -> str:
        """With the top of the map at twelve, to the half hour."""
        halves = round((self.heading or 0) / _HALF_HOUR)
        return f"{halves // 2 % 12 or 12}:{halves % 2 * 30:02}"


def rough_point(table: Table, at: Point, unit: Unit, seat: Edge) -> MeasuredPoint:
    """In whole inches or centimetres. Small figures need half inches."""
    step = 0.5 if unit == "in" and table.scale < 0.75 else 1
    every = round(step / STEPS[unit])
    return measured_point(table, nearest_edges(table, at), "", at, unit, every, seat)


def _heading(piece: Piece, seat: Edge) -> float | None:
    if is_round(piece):
        return None
    if front := front_of(piece):
        from_north = math.degrees(math.atan2(front[1][0], -front[1][1]))
    else:
        from_north = piece.angle + piece.footprint.enclosure[2] + 90
    return (from_north + SEAT_TURNS[seat]) % 360


def quick_entries(document: Document, unit: Unit, seat: Edge = "south") -> Iterator[QuickEntry]:
    table = document.layout.table
    groups: list[list[PieceMeasurements]] = []
    for measured in measure_pieces(document, unit):
        if measured.joins:
            groups[-1].append(measured)
        else:
            groups.append([measured])
    for group in groups:
        first = group[0]
        piece = first.piece
        spots = [point.at for point in first.points]
        heading = None
        if first.along_line:
            spots = piece.to_table(bends(piece, _SLIGHT_BEND * table.scale)).tolist()
            is_stick = len(spots) == 2 and piece.size != "oversize"
            first = replace(first, along_line=not is_stick)
        if not (first.link or first.along_line):
            spots = [inner_point(piece.polygon)]
            heading = _heading(piece, seat)
        points = tuple(rough_point(table, (x, y), unit, seat) for x, y in spots)
        links = tuple(each.link for each in group if each.link)
        yield QuickEntry(replace(first, points=points), links, heading)
