"""Outlines at full size, tiled across pages, to cut from felt or card."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.paths import path_of, pen, saved_state
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.map.label_layout import LabelLayout
from skirmish_gui.export.map.labels import arrowhead, dot, inner_point
from skirmish_gui.export.map.measurements import PieceMeasurements, front_of, measure_pieces
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.typeset.blocks import Block, Page, Painting, box, line, stack
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import TextStyle, paragraph, width_of
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.geometry import Floats, rotation, turn
from skirmish_gui.model.units import PER_INCH, Unit
from skirmish_gui.text import tr
from skirmish_gui.text.lengths import dimensions, length
from skirmish_gui.text.names import piece_name

MAX_TEMPLATE_PAGES = 2_000
OVERLAP = 10.0  # millimetres that neighbouring pages share

_BORDER = 3.0  # around the outline, for its dots
_TEST_SQUARE: dict[Unit, float] = {"in": 25.4, "cm": 25.0}
_HEAD = max(_TEST_SQUARE.values()) + 3
_LONGEST_BAR = 153.0
_CUT_LINE = 0.35
_MARK_RADIUS = 3.0


@dataclass(frozen=True)
class _Tiling:
    """An outline laid on a grid of pages. Lengths are millimetres from the grid's corner."""

    paper: PageStyle
    measured: PieceMeasurements
    angle: float  # by which it is turned from its place on the table

    @cached_property
    def window(self) -> Floats:
        """The part of a page that shows the outline."""
        return np.array([self.paper.width, self.paper.height - _HEAD])

    @cached_property
    def _extent(self) -> tuple[Floats, Floats]:
        points = self.measured.piece.points @ rotation(self.angle) * 25.4
        return points.min(axis=0), points.max(axis=0)

    @cached_property
    def grid(self) -> tuple[int, int]:
        low, high = self._extent
        counts = np.ceil((high - low + 2 * _BORDER - OVERLAP) / (self.window - OVERLAP))
        return max(1, int(counts[0])), max(1, int(counts[1]))

    def laid(self, points: Floats) -> Floats:
        """From table coordinates."""
        whole = (self.window - OVERLAP) * self.grid + OVERLAP
        low, high = self._extent
        placed: Floats = points @ rotation(self.angle) * 25.4 + (whole - low - high) / 2
        return placed

    @cached_property
    def shape(self) -> shapely.Polygon:
        return shapely.transform(self.measured.piece.polygon, self.laid)

    def tile(self, column: int, row: int) -> QRectF:
        return QRectF(*((self.window - OVERLAP) * (column, row)).tolist(), *self.window.tolist())

    def share_of(self, tile: QRectF) -> shapely.Polygon:
        """The largest part of the piece that a page shows."""
        corners = tile.left(), tile.top(), tile.right(), tile.bottom()
        parts = shapely.get_parts(self.shape.intersection(shapely.box(*corners))).tolist()
        areas: list[shapely.Polygon] = [part for part in parts if part.area]
        return max(areas, key=lambda part: part.area, default=shapely.Polygon())

    @cached_property
    def tiles(self) -> list[tuple[int, int]]:
        """Those that show some of the piece."""
        columns, rows = self.grid
        if columns * rows > MAX_TEMPLATE_PAGES:
            raise Refusal(Fault(ExportFault.TOO_MANY_TEMPLATES, most=MAX_TEMPLATE_PAGES))
        every = [(column, row) for row in range(rows) for column in range(columns)]
        return [place for place in every if self.share_of(self.tile(*place)).area]


def _fewest_pages(paper: PageStyle, measured: PieceMeasurements) -> _Tiling:
    level = -measured.piece.angle - measured.piece.footprint.enclosure[2]
    tilings = (_Tiling(paper, measured, level + angle) for angle in (0, 90))
    return min(tilings, key=lambda tiling: math.prod(tiling.grid))


def _alignment_mark(colour: str) -> Block:
    reach = _MARK_RADIUS + 1.5
    ring = QRectF(-_MARK_RADIUS, -_MARK_RADIUS, 2 * _MARK_RADIUS, 2 * _MARK_RADIUS)
    mark = Block()
    mark.put(box(ring, None, colour, _MARK_RADIUS))
    mark.put(line(-reach, 0, reach, 0, colour, 0.15))
    mark.put(line(0, -reach, 0, reach, colour, 0.15))
    return mark


def _joins(tiling: _Tiling, column: int, row: int) -> Iterator[tuple[QPointF, QPointF]]:
    """The middle line of each strip that this page shares with a neighbour."""
    inner = tiling.tile(column, row).adjusted(OVERLAP / 2, OVERLAP / 2, -OVERLAP / 2, -OVERLAP / 2)
    sides = {
        (column - 1, row): (inner.topLeft(), inner.bottomLeft()),
        (column + 1, row): (inner.topRight(), inner.bottomRight()),
        (column, row - 1): (inner.topLeft(), inner.topRight()),
        (column, row + 1): (inner.bottomLeft(), inner.bottomRight()),
    }
    return (ends for neighbour, ends in sides.items() if neighbour in tiling.tiles)


def _outline(tiling: _Tiling, column: int, row: int) -> Painting:
    theme = tiling.paper.theme

    def paint(painter: QPainter) -> None:
        with saved_state(painter):
            painter.setClipRect(tiling.tile(column, row))
            painter.setPen(pen(theme.ink, _CUT_LINE))
            painter.drawPath(path_of(tiling.shape))
            painter.setPen(pen(theme.muted, 0.15, dashed=True))
            for start, end in _joins(tiling, column, row):
                painter.drawLine(start, end)

    return paint


def _window(tiling: _Tiling, column: int, row: int, name: str) -> Block:
    """One page's part of the template, in the grid's coordinates."""
    paper, measured, tile = tiling.paper, tiling.measured, tiling.tile(column, row)
    block, label_layout = Block(), LabelLayout(tile)
    block.put(_outline(tiling, column, row))
    for start, end in _joins(tiling, column, row):
        for along in (0.12, 0.5, 0.88):
            at = start + (end - start) * along
            block.put(_alignment_mark(paper.theme.ink), at.x(), at.y())
            label_layout.reserve(QRectF(at - QPointF(4, 4), QSizeF(8, 8)))

    def label(lines: Sequence[tuple[str, TextStyle]], at: QPointF) -> None:
        width = min(max(width_of(*each) for each in lines), paper.em * 22)
        words = stack(paragraph(*each, width, most=1, align=0.5) for each in lines)
        if place := label_layout.place(at, QSizeF(width, words.height), beside=False):
            block.put(words, place.left(), place.top())

    points = tiling.laid(
        np.array([measured_point.at for measured_point in measured.points])
    ).tolist()
    for index, (measured_point, (x, y)) in enumerate(zip(measured.points, points, strict=True)):
        if tile.contains(x, y):
            block.put(dot(1.1, paper.caption.colour, hollow=index > 0), x, y)
            inward = QPointF(*tiling.shape.centroid.coords[0]) - QPointF(x, y)
            inward *= 6 / max(math.hypot(inward.x(), inward.y()), 6)
            letter = measured_point.letter, paper.caption._replace(size=paper.em * 2)
            label_layout.reserve(QRectF(x - 1.2, y - 1.2, 2.4, 2.4))
            label([letter], QPointF(x, y) + inward)
    if front := front_of(measured.piece):
        ahead = QPointF(*turn(front[1], tiling.angle))
        at = QPointF(*tiling.laid(np.array(front[0])).tolist()) - ahead * 5
        if tile.contains(at):
            block.put(arrowhead(ahead, 4, paper.theme.ink), at.x(), at.y())
            label_layout.reserve(QRectF(at - QPointF(3, 3), QSizeF(6, 6)))
            label([(tr("Front"), paper.strong)], at - ahead * 7)
    face = [(tr("This side up"), paper.large(1.5)), (name, paper.quiet)]
    label(face, QPointF(*inner_point(tiling.share_of(tile))))
    return block


def _key_map(tiling: _Tiling, column: int, row: int, side: float) -> Painting:
    """All the pages in small, with this one picked out."""
    columns, rows = tiling.grid
    whole, theme = tiling.tile(columns - 1, rows - 1).bottomRight(), tiling.paper.theme
    scale = side / max(whole.x(), whole.y())

    def paint(painter: QPainter) -> None:
        with saved_state(painter):
            painter.translate(side - whole.x() * scale, 0)
            painter.scale(scale, scale)
            painter.fillRect(tiling.tile(column, row), QColor("#dddddd"))
            painter.setPen(pen(theme.muted, 0.1 / scale))
            painter.drawRects([tiling.tile(*place) for place in tiling.tiles])
            painter.setPen(pen(theme.ink, 0.25 / scale))
            painter.drawPath(path_of(tiling.shape))

    return paint


def _head(tiling: _Tiling, index: int, page_kind: str, name: str, copies: int) -> Block:
    paper, count = tiling.paper, len(tiling.tiles)
    side, head = _TEST_SQUARE[paper.unit], Block(_HEAD)
    square = tr("Test square: {length}").format(length=length(side / 25.4, paper.unit))
    caption = paragraph(square, paper.quiet, side - 2, align=0.5)
    head.put(box(QRectF(paper.width - side, 0, side, side), None, paper.theme.ink))
    head.put(caption, paper.width - side + 1, (side - caption.height) / 2)

    room = paper.width - side - 4
    units = int(min(room, _LONGEST_BAR) / 25.4 * PER_INCH[paper.unit])
    bar, _, true_length = paper.check_bar(units)
    check = tr("Print at actual size: this bar is {length}.").format(length=true_length)
    foot = stack([paragraph(check, paper.quiet, room, most=1), bar], 0.4)
    head.put(foot, 0, side - foot.height)

    facts = [dimensions(tiling.measured.piece.footprint, paper.unit)]
    if not tiling.measured.along_line:
        facts.append(
            tr("A to B {length}").format(length=length(tiling.measured.a_to_b, paper.unit))
        )
    if copies > 1:
        facts.append(tr("cut {count}").format(count=copies))
    if count > 1:
        key = side - foot.height - 1
        room -= key + 2
        head.put(_key_map(tiling, *tiling.tiles[index], key), room + 2)
        part = tr("part {part} of {parts}: trim at the dashes and match the crosses")
        facts.append(part.format(part=index + 1, parts=count))
    lines = [
        paragraph(page_kind.upper(), paper.caption, room, most=1),
        paragraph(name, paper.large(1.6), room, most=1),
        paragraph(" · ".join(facts), paper.quiet, room, most=2),
    ]
    head.put(stack(lines))
    return head


def template_pages(
    documents: Sequence[Document], options: ExportOptions, kickers: Sequence[str]
) -> list[Page]:
    """One template for all the pieces of a table that share a name and an outline."""
    paper, sets, total = PageStyle.choices(options)[1], [], 0
    for document, page_kind in zip(documents, kickers, strict=True):
        alike: dict[object, list[PieceMeasurements]] = {}
        for measured in measure_pieces(document, options.unit, singly=True):
            piece = measured.piece
            alike.setdefault((piece_name(piece), piece.outline, piece.holes), []).append(measured)
        for group in alike.values():
            tiling = _fewest_pages(paper, group[0])
            sets.append((tiling, group, page_kind))
            if (total := total + len(tiling.tiles)) > MAX_TEMPLATE_PAGES:
                raise Refusal(Fault(ExportFault.TOO_MANY_TEMPLATES, most=MAX_TEMPLATE_PAGES))
    return [
        paper.page(Block(parts=[(0, 0, _deferred(tiling, index, group, page_kind))]))
        for tiling, group, page_kind in sets
        for index in range(len(tiling.tiles))
    ]


def _deferred(
    tiling: _Tiling, index: int, group: Sequence[PieceMeasurements], page_kind: str
) -> Painting:
    """Composed only when it is painted: a preview shows one page of what may be hundreds."""

    def paint(painter: QPainter) -> None:
        numbers = ", ".join(str(measured.number) for measured in group[:10])
        name = f"{numbers}{'…' * (len(group) > 10)} · {piece_name(group[0].piece)}"
        column, row = tiling.tiles[index]
        corner, content = tiling.tile(column, row).topLeft(), Block()
        content.put(_head(tiling, index, page_kind, name, len(group)))
        content.put(_window(tiling, column, row, name), -corner.x(), _HEAD - corner.y())
        content(painter)

    return paint
