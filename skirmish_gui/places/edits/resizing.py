"""Gives a table another size, with what is on it still round its centre."""

from msgspec.structs import replace
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import as_coordinates, vertices
from skirmish_gui.model.basics.geometry import TOLERANCE, Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Circle, Outline, Region, outline_of
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.edits.strokes import still_to_the_edges
from skirmish_gui.rules.terrain.editing import on_course


def _following(low: float, high: float, old_side: float, new_side: float) -> tuple[float, float]:
    """Gives the stretch and the shift along one side that keep a span on the edges that it met."""
    at_start, at_end = low <= TOLERANCE, high >= old_side - TOLERANCE
    if at_start:
        return new_side / old_side if at_end else 1, 0
    growth = new_side - old_side
    return 1, growth if at_end else growth / 2


def _outline_on(table: Table, area: BaseGeometry, old: Table) -> Outline:
    left, top, right, bottom = area.bounds
    across, dx = _following(left, right, old.width, table.width)
    down, dy = _following(top, bottom, old.depth, table.depth)
    return outline_of(affine_transform(area, [across, 0, 0, down, dx, dy]))


def resized_about_the_centre(layout: Layout, table: Table) -> Layout:
    """Drawn roads and water that ran off the table still do. Regions keep to their edges."""
    old = layout.table
    dx, dy = (table.width - old.width) / 2, (table.depth - old.depth) / 2

    def point(at: Point) -> Point:
        return at[0] + dx, at[1] + dy

    def piece(was: Piece) -> Piece:
        now = was.shifted(dx, dy)
        course = course_of(now)
        if was.kind not in FLOWING or was.is_rigid or course is None:
            return now
        mended = still_to_the_edges(table, course, was, old)
        return on_course(now, as_coordinates(vertices(mended)), table)

    def region(was: Region) -> Region:
        if isinstance(was.shape, Circle):
            return replace(was, shape=replace(was.shape, centre=point(was.shape.centre)))
        if isinstance(was.shape, Outline) and not layout.geometry(was).is_empty:
            return replace(was, shape=_outline_on(table, layout.geometry(was), old))
        return was  # It is measured from an edge or a corner, or lies off the table.

    return replace(
        layout,
        table=table,
        pieces=tuple(map(piece, layout.pieces)),
        regions=tuple(map(region, layout.regions)),
        markers=tuple(replace(each, position=point(each.position)) for each in layout.markers),
        notes=tuple(replace(each, position=point(each.position)) for each in layout.notes),
    )
