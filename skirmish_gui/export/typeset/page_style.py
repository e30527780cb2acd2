"""What every page shares: its margins, type styles, masthead, headings and tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.dice import paint_die
from skirmish_gui.drawing.pieces import paint_thumbnail
from skirmish_gui.drawing.theme import LIGHT, LINE_ART, PRINT, Theme
from skirmish_gui.export.options import PAPER_MM, ExportOptions, Paper
from skirmish_gui.export.typeset.blocks import (
    Block,
    Page,
    Painting,
    box,
    line,
    rule,
    side_by_side,
    stack,
)
from skirmish_gui.export.typeset.text import TextStyle, paragraph, text_line, width_of
from skirmish_gui.model.basics.units import MM_PER_INCH, PER_INCH, Unit
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length

# The faintest wash, which sets the table off from the page and costs little ink.
_COLOUR = replace(PRINT, ground="#f8f7e8")
_POINT = MM_PER_INCH / 72
# From the most comfortable to the smallest that is still easily read.
_TYPE_POINTS: dict[Paper, tuple[float, ...]] = {
    "a3": (11.5, 10.5, 9.5),
    "a4": (8.5, 7.6, 6.8),
    "letter": (8.5, 7.6, 6.8),
    "a5": (7, 6.2, 5.6),
}
_MARGINS: dict[Paper, float] = {"a3": 14, "a4": 10, "letter": 10, "a5": 8}
_UNPRINTED = 6.0  # Printers leave about so much blank.
_FOOTER_ROOM = 9.5
_LINES_IN_CELL: dict[Paper, int] = {"a3": 3, "a4": 3, "letter": 3, "a5": 2}
_LINES_OF_FACTS = 5  # under a title, which may stand in a narrow column
_PHOTO_SIDE = 4.2  # ems
_KEPT_TOGETHER = 8  # ems of a row's continuation that a page break leaves whole


def theme_for(options: ExportOptions, in_colour: Theme = LIGHT) -> Theme:
    """By default as on the screen, for a picture that is to be looked at, not written on."""
    theme = LINE_ART if options.line_art else in_colour
    return theme if options.grid else replace(theme, quarter_lines=False)


@dataclass(frozen=True)
class PageStyle:
    """A page's size, colours and type. Spacing goes by `em`, the size of body text."""

    options: ExportOptions
    em: float
    landscape: bool = False

    @staticmethod
    def choices(options: ExportOptions, *, landscape: bool = False) -> list["PageStyle"]:
        """Gives the paper's usual styles, with ever smaller type."""
        return [PageStyle(options, pt * _POINT, landscape) for pt in _TYPE_POINTS[options.paper]]

    @staticmethod
    def with_type_scaled(options: ExportOptions, factors: Iterable[float]) -> list["PageStyle"]:
        """Gives a style for each factor, by which the most comfortable type is multiplied."""
        usual = PageStyle.choices(options)[0].em
        return [PageStyle(options, usual * factor) for factor in factors]

    @property
    def unit(self) -> Unit:
        return self.options.unit

    @property
    def theme(self) -> Theme:
        return theme_for(self.options, _COLOUR)

    @property
    def size(self) -> tuple[float, float]:
        short, long = PAPER_MM[self.options.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def margin(self) -> float:
        return _MARGINS[self.options.paper]

    @property
    def width(self) -> float:
        return self.size[0] - 2 * self.margin

    @property
    def height(self) -> float:
        return self.size[1] - self.margin - max(self.margin, _FOOTER_ROOM)

    @property
    def body(self) -> TextStyle:
        return TextStyle(self.em, self.theme.ink)

    @property
    def strong(self) -> TextStyle:
        return TextStyle(self.em, self.theme.ink, bold=True)

    @property
    def quiet(self) -> TextStyle:
        return TextStyle(self.em, self.theme.muted)

    @property
    def caption(self) -> TextStyle:
        return TextStyle(self.em * 0.86, self.theme.player_text[0], bold=True)

    def large(self, times: float) -> TextStyle:
        return TextStyle(self.em * times, self.theme.ink, bold=True)

    def page(self, content: Block) -> Page:
        return Page(self.size, Block(parts=[(self.margin, self.margin, content)]))

    def hairline(self, width: float) -> Block:
        return rule(width, self.theme.border, 0.08 if self.options.line_art else 0.2)

    def heading(self, text: str, width: float) -> Block:
        return paragraph(text.upper(), self.caption, width)

    def title_block(self, page_kind: str, title: str, facts: str, width: float) -> Block:
        lines = 1 if width_of(title, self.large(2.4)) <= width else 2
        return stack(
            [
                paragraph(page_kind.upper(), self.caption, width, most=1),
                paragraph(title, self.large(2.4 if lines == 1 else 1.5), width, most=lines),
                paragraph(facts, self.quiet, width, most=_LINES_OF_FACTS),
            ]
        )

    def underlined(self, block: Block, width: float) -> Block:
        return stack([block, rule(width, self.theme.ink, 0.45)], self.em * 0.6)

    def masthead(self, page_kind: str, title: str, facts: str) -> Block:
        return self.underlined(self.title_block(page_kind, title, facts, self.width), self.width)

    def running_head(self, title: str) -> Block:
        return self.underlined(paragraph(title, self.large(1.3), self.width, most=1), self.width)

    def badge(self, number: str) -> tuple[Painting, float, float]:
        """A piece's number on a dark disc, with its width and height."""
        style, height = TextStyle(self.em, "#ffffff", bold=True), self.em * 1.45
        width = max(height, width_of(number, style) + self.em * 0.6)
        disc = Block()
        disc.put(box(QRectF(0, 0, width, height), self.theme.ink, "#ffffff", height / 2))
        disc.put(text_line(number, style, 0.5), width / 2, height / 2)
        return disc, width, height

    def die(self, value: int | None, side: float) -> Painting:
        def paint(painter: QPainter) -> None:
            place = painter.worldTransform().mapRect(QRectF(0, 0, side, side))
            paint_die(painter, place, value, self.theme)

        return paint

    def check_bar(self, units: int) -> tuple[Block, float, str]:
        """A bar of so many true inches or centimetres, its width, and its length in words."""
        step, height = MM_PER_INCH / PER_INCH[self.unit], self.em * 0.5
        bar = Block(height)
        for index in range(0, units, 2):
            bar.put(box(QRectF(index * step, 0, step, height), self.theme.ink))
        bar.put(box(QRectF(0, 0, units * step, height), None, self.theme.ink))
        return bar, units * step, length(units / PER_INCH[self.unit], self.unit)


def number_pages(pages: Sequence[Page], options: ExportOptions, title: str) -> None:
    """Give each page a footer."""
    paper = PageStyle.choices(options)[-1]
    for index, page in enumerate(pages, start=1):
        width, height = page.size_mm
        span, top = width - 2 * paper.margin, height - _UNPRINTED - paper.quiet.line_height
        count = tr("Page {page} of {pages}").format(page=index, pages=len(pages))
        page.content.put(paragraph(title, paper.quiet, span * 0.7, most=1), paper.margin, top)
        page.content.put(paragraph(count, paper.quiet, span, align=1), paper.margin, top)


class Column(NamedTuple):
    title: str
    style: TextStyle
    wraps: bool = False  # if room is short
    spare: float = 1.0  # its share of any width left over


class Row(NamedTuple):
    badge: str
    cells: tuple[str, ...]
    continued: bool = False  # more of the row above
    photographed: Piece | None = None


class Listing(NamedTuple):
    head: Block
    rows: list[Block]

    @staticmethod
    def untitled(rows: list[Block]) -> "Listing":
        """Its head has a trace of height, so that a page still leaves a gap above it."""
        return Listing(Block(0.01), rows)

    @property
    def whole(self) -> Block:
        return stack([self.head, *self.rows])


def _column_widths(columns: Sequence[Column], wanted: list[float], room: float) -> list[float]:
    """Rigid columns get what they want. The others share the rest, the narrowest served first."""
    widths = list(wanted)
    elastic = sorted((i for i, c in enumerate(columns) if c.wraps), key=wanted.__getitem__)
    room -= sum(wanted) - sum(wanted[index] for index in elastic)
    for served, index in enumerate(elastic):
        widths[index] = min(wanted[index], room / (len(elastic) - served))
        room -= widths[index]
    share = room / sum(column.spare for column in columns)
    return [width + share * column.spare for width, column in zip(widths, columns, strict=True)]


def _paint_photograph(piece: Piece, paper: PageStyle, side: float, painter: QPainter) -> None:
    room = painter.worldTransform().mapRect(QRectF(0, 0, side, side))
    paint_thumbnail(painter, piece, paper.theme, room)


def listing(
    paper: PageStyle, columns: Sequence[Column], rows: Sequence[Row], width: float
) -> Listing:
    """A table whose columns are as wide as their text asks."""
    gap, pad = paper.em * 0.7, paper.em * 0.2
    label = paper.quiet._replace(size=paper.em * 0.9)
    badges = [paper.badge(row.badge) if row.badge else None for row in rows]
    indent = max((badge[1] + gap * 0.8 for badge in badges if badge), default=0.0)
    shows_photos = any(row.photographed for row in rows) and not paper.options.line_art
    side = _PHOTO_SIDE * paper.em if shows_photos else 0
    indent += side
    wanted = [
        max([width_of(column.title, label)] + [width_of(r.cells[i], column.style) for r in rows])
        for i, column in enumerate(columns)
    ]
    widths = _column_widths(columns, wanted, width - indent - gap * (len(columns) - 1))

    def set_row(texts: Sequence[str], styles: Sequence[TextStyle]) -> Block:
        cells = (
            paragraph(text, style, room, most=_LINES_IN_CELL[paper.options.paper])
            for text, style, room in zip(texts, styles, widths, strict=True)
        )
        row = side_by_side(cells, widths, gap)
        return Block(row.height + 2 * pad, [(indent, pad, row)])

    blocks: list[Block] = []
    for row, badge in zip(rows, badges, strict=True):
        block = set_row(row.cells, [column.style for column in columns])
        if side and row.photographed:
            block.height = max(block.height, side)
            block.put(partial(_paint_photograph, row.photographed, paper, side), indent - side)
        if badge:
            block.put(badge[0], 0, pad + (paper.body.line_height - badge[2]) / 2)
        if row.continued and blocks[-1].height < paper.em * _KEPT_TOGETHER:
            blocks[-1].add(block, -2 * pad)
            continue
        if blocks and not row.continued:
            block.put(paper.hairline(width))
        blocks.append(block)
    head = set_row([column.title for column in columns], [label] * len(columns))
    head.put(line(0, 0, width, 0, paper.theme.ink, 0.2), 0, head.height - 0.1)
    return Listing(head, blocks)


def headed_listing(
    paper: PageStyle, title: str, columns: Sequence[Column], rows: Sequence[Row]
) -> Listing:
    table = listing(paper, columns, rows, paper.width)
    return Listing(stack([paper.heading(title, paper.width), table.head]), table.rows)


def in_columns(cells: Sequence[Block], across: int, width: float, gap: float) -> list[Block]:
    """Rows of so many cells, each of this width."""
    starts = range(0, len(cells), across)
    return [side_by_side(cells[start : start + across], [width] * across, gap) for start in starts]


def flow_blocks(paper: PageStyle, first: Block, top: Block, *sections: Listing) -> Iterator[Block]:
    """Go on below `first`, then on new pages under `top`, repeating each section's head."""
    content, gap = first, paper.em * 1.5
    for section in sections:
        headed = False
        for row in section.rows:
            needed = row.height + (0 if headed else section.head.height + gap)
            if content.height + needed > paper.height:
                yield content
                content, headed = stack([top]), False
            if not headed:
                content.add(section.head, gap)
                headed = True
            content.add(row)
    yield content


def flow(paper: PageStyle, first: Block, top: Block, *sections: Listing) -> list[Page]:
    return [paper.page(content) for content in flow_blocks(paper, first, top, *sections)]
