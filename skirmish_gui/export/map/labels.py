"""What is written on the map: numbers, points with their figures, zones and notes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from skirmish_gui.drawing.markings import name_spot, region_labels
from skirmish_gui.drawing.paths import pen
from skirmish_gui.export.map.label_layout import LabelLayout
from skirmish_gui.export.map.measurements import MeasuredPoint, PieceMeasurements, front_of
from skirmish_gui.export.map.table_map import TableMap
from skirmish_gui.export.typeset.blocks import Block, Painting, box, line
from skirmish_gui.export.typeset.text import TextStyle, text_line, width_of, wrap
from skirmish_gui.model.basics.geometry import Point, largest_polygon, prepared
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Region
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text.words.names import isolated, marker_name, player_label

# Past these counts of points, figures and then letters would bury the terrain.
_MOST_FIGURES = 32
_MOST_LETTERS = 120
_LABEL_SHARE = 0.2  # of the map's area, likewise
_NEAR = 12.5  # a point's label stands at most this many millimetres from it
_CLEAR_OF_COVER = 0.75  # inches
_ZONE_BADGE = 0.75  # the radius of the player's mark in a zone, in inches

Runs = Sequence[tuple[str, TextStyle]]


def dot(radius: float, colour: str, *, hollow: bool) -> Painting:
    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        discs = [("#ffffff", 1.35), (colour, 1.1), ("#ffffff", 0.62)]
        for fill, share in discs if hollow else discs[:2]:
            painter.setBrush(QColor(fill))
            painter.drawEllipse(QPointF(), radius * share, radius * share)

    return paint


def arrowhead(direction: QPointF, size: float, colour: str) -> Painting:
    """It stands on the origin."""
    ahead, aside = direction * size, QPointF(-direction.y(), direction.x()) * size * 0.65

    def paint(painter: QPainter) -> None:
        painter.setPen(pen("#ffffff", size * 0.12))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF([aside, ahead, -aside]))

    return paint


def inner_point(shape: shapely.Polygon) -> Point:
    """A point well inside, even of a crescent or a walled yard."""
    centre, girth = shape.centroid, shape.area / shape.length
    if not (shape.contains(centre) and shape.boundary.distance(centre) > girth * 0.8):
        centre = shapely.Point(shapely.maximum_inscribed_circle(shape, girth / 2).coords[0])
    return centre.x, centre.y


def open_spot(piece: Piece, above: Iterable[Piece]) -> Point:
    """Not under another piece, where a stream's number would pass for its bridge's."""
    spot = inner_point(piece.polygon)
    covers = [other.polygon for other in above if other.polygon.intersects(piece.polygon)]
    if not shapely.dwithin(covers, shapely.Point(spot), _CLEAR_OF_COVER).any():
        return spot
    uncovered = largest_polygon(piece.polygon.difference(shapely.union_all(covers)))
    return spot if uncovered.is_empty else inner_point(uncovered)


@dataclass
class _Overlay:
    """The labels of one map, in millimetres from the table's corner."""

    table_map: TableMap
    label_layout: LabelLayout
    above: Sequence[Piece] | None  # the pieces from the top down, unless they are a crowd
    leaders: Block = field(default_factory=Block)
    tops: Block = field(default_factory=Block)

    @property
    def block(self) -> Block:
        return Block(parts=[(0, 0, self.leaders), (0, 0, self.tops)])

    def _hang(self, label: Painting, at: QPointF, spot: QRectF) -> None:
        x = min(max(at.x(), spot.left() + 0.5), spot.right() - 0.5)
        y = min(max(at.y(), spot.top() + 0.5), spot.bottom() - 0.5)
        if not spot.contains(at) and self._shows(at):
            self.leaders.put(line(at.x(), at.y(), x, y, self.table_map.paper.theme.ink, 0.18))
        self.tops.put(label, spot.left(), spot.top())

    def _shows(self, at: QPointF) -> bool:
        return self.table_map.surface.adjusted(-1, -1, 1, 1).contains(at)

    def mark(self, painting: Painting, at: QPointF, radius: float, *, keep_clear: bool) -> None:
        if self._shows(at):
            self.tops.put(painting, at.x(), at.y())
            if keep_clear:
                self.label_layout.keep_clear(at, radius)

    def _open_spot(self, piece: Piece) -> Point:
        return open_spot(piece, takewhile(lambda other: other.id != piece.id, self.above or ()))

    def number(self, measured: PieceMeasurements) -> bool:
        badge, width, height = self.table_map.paper.badge(str(measured.number))
        at = self.table_map.on_paper(self._open_spot(measured.piece))
        spot = self.label_layout.place(at, QSizeF(width, height), beside=False)
        if spot is not None:
            self._hang(badge, at, spot)
        return spot is not None

    def tag(self, runs: Runs, at: QPointF, *, beside: bool = True, leader: bool = True) -> bool:
        em, theme = self.table_map.paper.em, self.table_map.paper.theme
        words, x, height = Block(), em * 0.3, em * 1.35
        for text, style in runs:
            words.put(text_line(text, style), x, height / 2)
            x += width_of(text, style) + em * 0.35
        spot = self.label_layout.place(at, QSizeF(x, height), beside=beside, reach=_NEAR)
        if spot is not None:
            card = box(QRectF(0, 0, x, height), "#ffffff", theme.muted, em * 0.3)
            label = Block(parts=[(0, 0, card), (0, 0, words)])
            self._hang(label, at if leader else spot.center(), spot)
        return spot is not None


def _taken_zones(layout: Layout) -> list[Region]:
    return [each for each in layout.regions if each.role == "zone" and not each.is_on_offer]


def _overlay(
    table_map: TableMap, document: Document, measurements: Sequence[PieceMeasurements]
) -> _Overlay:
    """With the dots and arrows of these pieces, and no labels yet."""
    layout, paper = document.layout, table_map.paper
    few = _points(measurements) <= _MOST_LETTERS
    terrain = None
    if few:
        ground = shapely.union_all([measured.piece.polygon for measured in measurements])
        terrain = prepared(table_map.shape_on_paper(ground))
    overlay = _Overlay(
        table_map,
        LabelLayout(table_map.surface.adjusted(0.3, 0.3, -0.3, -0.3), terrain),
        layout.pieces[::-1] if len(layout.pieces) <= _MOST_LETTERS else None,
    )
    if few:
        for marker in layout.markers[:_MOST_LETTERS]:
            middle = table_map.on_paper(marker.position)
            overlay.label_layout.keep_clear(middle, layout.base * table_map.mm_per_inch)
        for zone in _taken_zones(layout):
            middle = table_map.on_paper(name_spot(zone.shape, "zone", layout.table))
            overlay.label_layout.keep_clear(middle, _ZONE_BADGE * table_map.mm_per_inch)
    size = paper.em * (0.27 if few else 0.17)
    for measured in measurements:
        if front := front_of(measured.piece):
            arrow = arrowhead(table_map.way_on_paper(front[1]), size * 3.6, paper.theme.ink)
            ahead = table_map.on_paper(front[0])
            overlay.mark(arrow, ahead, size * 3, keep_clear=few)
        if measured.by_its_centre:  # its number stands there
            continue
        for index, point in enumerate(measured.points):
            mark = dot(size, paper.caption.colour, hollow=index > 0)
            overlay.mark(mark, table_map.on_paper(point.at), size, keep_clear=few)
    return overlay


def _points(measurements: Sequence[PieceMeasurements]) -> int:
    return sum(len(measured.points) for measured in measurements)


def _point_label(table_map: TableMap, number: int, point: MeasuredPoint, *, figures: bool) -> Runs:
    paper = table_map.paper
    size = paper.em * 0.95
    letter = f"{number}{point.letter}", paper.caption._replace(size=size)
    style = paper.body._replace(size=size)
    return [letter, *((figure, style) for figure in point.figures if figures)]


def _add_names(overlay: _Overlay, document: Document) -> None:
    """Where there is room. The sheet gives them in full elsewhere."""
    table_map, layout = overlay.table_map, document.layout
    paper = table_map.paper

    def tag(text: str, style: TextStyle, at: QPointF, *, beside: bool = True) -> None:
        if lines := wrap(text, style, min(paper.em * 14, table_map.surface.width() / 3), most=1):
            overlay.tag([(lines[0], style)], at, beside=beside, leader=not beside)

    names = {zone: player_label(document.game, zone.player or 0) for zone in _taken_zones(layout)}
    for region, name in (names | region_labels(layout)).items():
        style, spot = paper.strong, name_spot(region.shape, region.role, layout.table)
        if region.player is not None:
            style = style._replace(colour=paper.theme.player_text[region.player])
        tag(name, style, table_map.on_paper(spot), beside=region.role == "zone")
    for index, marker in enumerate(layout.markers[:_MOST_FIGURES]):
        if (marker.name or not index) and layout.table.holds(marker.position):
            tag(marker_name(layout, index), paper.strong, table_map.on_paper(marker.position))
    for note in layout.notes[:_MOST_LETTERS]:
        if layout.table.holds(note.position):
            tag(isolated(note.text), paper.body, table_map.on_paper(note.position), beside=False)


def _with_points(
    table_map: TableMap,
    document: Document,
    measurements: Sequence[PieceMeasurements],
    *,
    figures: bool,
) -> _Overlay | None:
    """None unless every number and every point finds room."""
    em, count = table_map.paper.em, _points(measurements)
    area = table_map.surface.width() * table_map.surface.height()
    cover = count * em * em * (12 if figures else 3.5) / area
    if count > (_MOST_FIGURES if figures else _MOST_LETTERS) or cover > _LABEL_SHARE:
        return None
    overlay = _overlay(table_map, document, measurements)
    complete = all(map(overlay.number, measurements)) and all(
        overlay.tag(
            _point_label(table_map, measured.number, point, figures=figures),
            table_map.on_paper(point.at),
        )
        for measured in measurements
        if figures or not measured.by_its_centre
        for point in measured.points
    )
    return overlay if complete else None


def map_labels(
    table_map: TableMap,
    document: Document,
    measurements: Sequence[PieceMeasurements],
    *,
    numbers_only: bool = False,
) -> Iterator[tuple[Sequence[PieceMeasurements], Block]]:
    """As much as has room: figures, or letters, or numbers alone.

    Pieces whose numbers find no room go on to a further map.
    Yields each map's pieces and labels.
    """
    while True:
        labelled = [measured for measured in measurements if not measured.off_table]
        tries = (
            _with_points(table_map, document, labelled, figures=figures)
            for figures in (() if numbers_only else (True, False))
        )
        overlay = next(filter(None, tries), None)
        left: Sequence[PieceMeasurements] = ()
        if overlay is None:
            overlay = _overlay(table_map, document, labelled)
            left = [measured for measured in labelled if not overlay.number(measured)]
        _add_names(overlay, document)
        yield measurements, overlay.block
        if not left or len(left) == len(labelled):
            return
        measurements = left
