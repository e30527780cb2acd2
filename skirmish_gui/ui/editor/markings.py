"""Regions, markers and notes, as things that are picked, moved and deleted alike."""

from typing import Literal, NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.markings import shown_area
from skirmish_gui.drawing.table import note_size
from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import Layout, Note
from skirmish_gui.model.board.region import Marker, Region
from skirmish_gui.rules.terrain.region_editing import anchor_of, moved_to

Marked = Region | Marker | Note


class Marking(NamedTuple):
    """One of them, by its place in the layout."""

    field: Literal["regions", "markers", "notes"]
    number: int

    def of(self, layout: Layout) -> Marked:
        marked: Marked = getattr(layout, self.field)[self.number]
        return marked


def markings(layout: Layout) -> list[Marking]:
    """From the lowest to the topmost."""
    return [
        *(Marking("regions", number) for number in range(len(layout.regions))),
        *(Marking("markers", number) for number in range(len(layout.markers))),
        *(Marking("notes", number) for number in range(len(layout.notes))),
    ]


def position_of(layout: Layout, marked: Marked) -> Point:
    return anchor_of(marked.shape, layout.table) if isinstance(marked, Region) else marked.position


def moved(layout: Layout, marked: Marked, at: Point) -> Marked:
    if isinstance(marked, Region):
        return replace(marked, shape=moved_to(marked.shape, layout.table, at))
    return replace(marked, position=at)


def covered_by(layout: Layout, marked: Marked) -> BaseGeometry:
    if isinstance(marked, Region):
        return shown_area(marked.shape, layout.table)
    if isinstance(marked, Marker):
        return shapely.Point(marked.position).buffer(layout.base)
    (x, y), (width, depth) = marked.position, note_size(marked, layout.table)
    return shapely.box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)


def with_marking(layout: Layout, marking: Marking, marked: Marked | None) -> Layout:
    """The layout with one changed, or added after the last, or, for None, removed."""
    every = list(getattr(layout, marking.field))
    every[marking.number : marking.number + 1] = [] if marked is None else [marked]
    return replace(layout, **{marking.field: tuple(every)})
