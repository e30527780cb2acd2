"""Gives a table another size, with what is on it still round its centre."""

from msgspec.structs import replace

from skirmish_gui.analysis.array_geometry import as_coordinates, vertices
from skirmish_gui.model.basics.geometry import TOLERANCE, Point
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.board.table import Table
from skirmish_gui.model.terrain.kinds import FLOWING
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import course_of
from skirmish_gui.places.edits.strokes import still_to_the_edges
from skirmish_gui.rules.terrain.editing import on_course
from skirmish_gui.rules.terrain.region_editing import anchor_of, moved_to


def resized_about_the_centre(layout: Layout, table: Table) -> Layout:
    """Drawn roads and water that ran off the table still do. Regions at its edge stay there."""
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
        if layout.geometry(was).dwithin(old.polygon.exterior, TOLERANCE):
            return was
        return replace(was, shape=moved_to(was.shape, table, point(anchor_of(was.shape, old))))

    return replace(
        layout,
        table=table,
        pieces=tuple(map(piece, layout.pieces)),
        regions=tuple(map(region, layout.regions)),
        markers=tuple(replace(each, position=point(each.position)) for each in layout.markers),
        notes=tuple(replace(each, position=point(each.position)) for each in layout.notes),
    )
