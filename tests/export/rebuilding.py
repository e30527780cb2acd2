"""Builds a table again from nothing but the figures that its quick-build sheet prints."""

import numpy as np
import shapely
from shapely import affinity

from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import quick_entries
from skirmish_gui.model.basics.units import PER_INCH
from skirmish_gui.model.terrain.kinds import KINDS


def spot(figures, table, unit="in"):
    (across, x), (down, y) = (each.split() for each in figures)
    x, y = (float(each.replace("½", ".5").replace("−", "-")) / PER_INCH[unit] for each in (x, y))
    return (x if across == "→" else table.width - x), (y if down == "↓" else table.depth - y)


def in_full(printed):
    """A figure that is left out is the last point's."""
    known = {}
    for figures in printed:
        known |= {figure[0] in "↓↑": figure for figure in figures}
        yield known[False], known[True]


def true_heading(piece):
    """In degrees clockwise from north, and worked out without the sheet's code."""
    if KINDS[piece.kind].front:  # its door is in the side that faces south before it is turned
        return piece.angle + 180
    corners = shapely.get_coordinates(piece.polygon.oriented_envelope) @ (1, 1j)
    return np.angle(max(np.diff(corners), key=abs), deg=True) + 90


def errors(document, unit="in"):
    """For each entry, in inches, how far its worst point lies from where it should."""
    table = document.layout.table
    for entry in quick_entries(document, unit):
        points, piece = entry.measured.points, entry.measured.piece
        read = [spot(figures, table, unit) for figures in in_full(entry.figures)]
        if entry.measured.along_line:
            true = shapely.LineString(piece.to_table(piece.line.points))
            yield true.hausdorff_distance(shapely.LineString(read))
            continue
        whole, turn = shapely.MultiPolygon([each.polygon for each in entry.pieces]), 0
        if entry.links:
            bearings = [
                np.angle(complex(*b) - complex(*a), deg=True)
                for a, b in (read, [p.at for p in points])
            ]
            turn = bearings[0] - bearings[1]
        elif entry.heading is not None:
            hours, minutes = map(int, entry.on_the_clock.split(":"))
            turn = 30 * hours + minutes / 2 - true_heading(piece)
            if not KINDS[piece.kind].front:  # either end of its length may point that way
                turn = (turn + 90) % 180 - 90
        laid = affinity.translate(
            affinity.rotate(whole, turn, points[0].at), *np.subtract(read[0], points[0].at)
        )
        yield np.hypot(*(shapely.get_coordinates(laid) - shapely.get_coordinates(whole)).T).max()


def _readings(points):
    """A nought is the table's edge, and takes no tape."""
    return sum(figure.split()[1] != "0" for figures in points for figure in figures)


def readings(document):
    """With the tape: for the quick-build sheet, and for the exact one."""
    layout = document.layout
    quick = _readings(point for e in quick_entries(document, "in") for point in e.figures)
    exact = _readings(
        point.figures for each in measure_pieces(document, "in") for point in each.points
    )
    off_centre = sum(marker.position != layout.table.centre for marker in layout.markers)
    return quick + 2 * off_centre, exact + 2 * len(layout.markers)
