"""A shape at full size on overlapping pages, with the marks by which they are joined."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from skirmish_gui.drawing.paths import path_of, pen, saved_state, sides_of
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.typeset.blocks import Block, Page, Painting, box, line, stack
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.geometry import Floats, largest_polygon, rotation
from skirmish_gui.model.basics.units import MM_PER_INCH, PER_INCH, Unit
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length

MAX_TEMPLATE_PAGES = 2_000
OVERLAP = 10.0  # millimetres that neighbouring pages share

_BORDER = 3.0  # around the outline, for its dots
_TEST_SQUARE: dict[Unit, float] = {"in": MM_PER_INCH, "cm": 25.0}
_HEAD = max(_TEST_SQUARE.values()) + 3
_LONGEST_BAR = 153.0
_MARK_RADIUS = 3.0


Heading = tuple[str, str, list[str]]  # the kind of page, a name, and facts


@dataclass(frozen=True)
class Tiling:
    """An outline laid on a grid of pages. Lengths are millimetres from the grid's corner."""

    paper: PageStyle
    outline: shapely.Polygon  # on the table
    angle: float  # by which it is turned from its place on the table

    @cached_property
    def window(self) -> Floats:
        """The part of a page that shows the outline."""
        return np.array([self.paper.width, self.paper.height - _HEAD])

    @cached_property
    def _extent(self) -> tuple[Floats, Floats]:
        points = shapely.get_coordinates(self.outline) @ rotation(self.angle) * MM_PER_INCH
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
        placed: Floats = points @ rotation(self.angle) * MM_PER_INCH + (whole - low - high) / 2
        return placed

    @cached_property
    def shape(self) -> shapely.Polygon:
        return shapely.transform(self.outline, self.laid)

    def tile(self, column: int, row: int) -> QRectF:
        return QRectF(*((self.window - OVERLAP) * (column, row)).tolist(), *self.window.tolist())

    def share_of(self, tile: QRectF) -> shapely.Polygon:
        """The largest part of the piece that a page shows."""
        return largest_polygon(self.shape.intersection(shapely.box(*sides_of(tile))))

    @cached_property
    def tiles(self) -> list[tuple[int, int]]:
        """Those that show some of the piece."""
        columns, rows = self.grid
        if columns * rows > MAX_TEMPLATE_PAGES:
            raise Refusal(Fault(ExportFault.TOO_MANY_TEMPLATES, most=MAX_TEMPLATE_PAGES))
        every = [(column, row) for row in range(rows) for column in range(columns)]
        return [each for each in every if self.share_of(self.tile(*each)).area]


def on_fewest_pages(paper: PageStyle, outline: shapely.Polygon, level: float) -> Tiling:
    """Turned by `level` degrees, or a right angle more."""
    tilings = (Tiling(paper, outline, level + angle) for angle in (0, 90))
    return min(tilings, key=lambda tiling: math.prod(tiling.grid))


def _alignment_mark(colour: str) -> Block:
    reach = _MARK_RADIUS + 1.5
    ring = QRectF(-_MARK_RADIUS, -_MARK_RADIUS, 2 * _MARK_RADIUS, 2 * _MARK_RADIUS)
    mark = Block()
    mark.put(box(ring, None, colour, _MARK_RADIUS))
    mark.put(line(-reach, 0, reach, 0, colour, 0.15))
    mark.put(line(0, -reach, 0, reach, colour, 0.15))
    return mark


def _joins(tiling: Tiling, column: int, row: int) -> Iterator[tuple[QPointF, QPointF]]:
    """The middle line of each strip that this page shares with a neighbour."""
    inner = tiling.tile(column, row).adjusted(OVERLAP / 2, OVERLAP / 2, -OVERLAP / 2, -OVERLAP / 2)
    sides = {
        (column - 1, row): (inner.topLeft(), inner.bottomLeft()),
        (column + 1, row): (inner.topRight(), inner.bottomRight()),
        (column, row - 1): (inner.topLeft(), inner.topRight()),
        (column, row + 1): (inner.bottomLeft(), inner.bottomRight()),
    }
    return (ends for neighbour, ends in sides.items() if neighbour in tiling.tiles)


def joining_marks(tiling: Tiling, column: int, row: int) -> tuple[Block, list[QPointF]]:
    """The dashes and crosses of one page, and where the crosses are."""
    theme, joins = tiling.paper.theme, list(_joins(tiling, column, row))

    def dashes(painter: QPainter) -> None:
        painter.setPen(pen(theme.muted, 0.15, dashed=True))
        for start, end in joins:
            painter.drawLine(start, end)

    crosses = [start + (end - start) * along for start, end in joins for along in (0.12, 0.5, 0.88)]
    marks = [(at.x(), at.y(), _alignment_mark(theme.ink)) for at in crosses]
    return Block(parts=[(0, 0, dashes), *marks]), crosses


def _key_map(tiling: Tiling, column: int, row: int, side: float) -> Painting:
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
            painter.drawRects([tiling.tile(*each) for each in tiling.tiles])
            painter.setPen(pen(theme.ink, 0.25 / scale))
            painter.drawPath(path_of(tiling.shape))

    return paint


def _head(tiling: Tiling, index: int, words: Heading) -> Block:
    page_kind, name, facts = words
    paper, count = tiling.paper, len(tiling.tiles)
    side, head = _TEST_SQUARE[paper.unit], Block(_HEAD)
    square = tr("Test square: {length}").format(length=length(side / MM_PER_INCH, paper.unit))
    caption = paragraph(square, paper.quiet, side - 2, align=0.5)
    head.put(box(QRectF(paper.width - side, 0, side, side), None, paper.theme.ink))
    head.put(caption, paper.width - side + 1, (side - caption.height) / 2)

    room = paper.width - side - 4
    units = int(min(room, _LONGEST_BAR) / MM_PER_INCH * PER_INCH[paper.unit])
    bar, _, true_length = paper.check_bar(units)
    check = tr("Print at actual size: this bar is {length}.").format(length=true_length)
    foot = stack([paragraph(check, paper.quiet, room, most=1), bar], 0.4)
    head.put(foot, 0, side - foot.height)

    if count > 1:
        key = side - foot.height - 1
        room -= key + 2
        head.put(_key_map(tiling, *tiling.tiles[index], key), room + 2)
        part = tr("part {part} of {parts}: trim at the dashes and match the crosses")
        facts = [*facts, part.format(part=index + 1, parts=count)]
    lines = [
        paragraph(page_kind.upper(), paper.caption, room, most=1),
        paragraph(name, paper.large(1.6), room, most=1),
        paragraph(" · ".join(facts), paper.quiet, room, most=2),
    ]
    head.put(stack(lines))
    return head


def tiled_pages(
    tiling: Tiling, words: Callable[[], Heading], window: Callable[[int, int], Painting]
) -> list[Page]:
    """Each is composed only when it is painted: a preview shows one of what may be hundreds."""

    def paint(index: int, painter: QPainter) -> None:
        column, row = tiling.tiles[index]
        corner, content = tiling.tile(column, row).topLeft(), Block()
        content.put(_head(tiling, index, words()))
        content.put(window(column, row), -corner.x(), _HEAD - corner.y())
        content(painter)

    paintings = (partial(paint, index) for index in range(len(tiling.tiles)))
    return [tiling.paper.page(Block(parts=[(0, 0, painting)])) for painting in paintings]
