"""For a phone: one tall picture, or pages that build the table a few pieces at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from skirmish_gui.drawing.art.catalogue import KIND_ART
from skirmish_gui.drawing.art.sketch import PaintStyle
from skirmish_gui.drawing.fast_paths import draw
from skirmish_gui.drawing.paths import path_of, saved_state, tint
from skirmish_gui.drawing.pieces import paint_piece
from skirmish_gui.drawing.seasons import in_season, recoloured
from skirmish_gui.drawing.table import paint_ground
from skirmish_gui.drawing.theme import Theme
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.map.labels import map_labels
from skirmish_gui.export.map.measurements import measure_pieces
from skirmish_gui.export.map.quick_entries import QuickEntry, quick_entries
from skirmish_gui.export.map.table_map import (
    TableMap,
    on_the_table,
    paint_building_grid,
    paint_markers,
)
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.fetch_list import fetch_list
from skirmish_gui.export.pages.quick_parts import (
    build_list,
    entry_cells,
    game_lists,
    legend,
    marker_cells,
    numbered_map,
    other_lists,
)
from skirmish_gui.export.pages.table_facts import facts_of, title_of
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page, Painting, stack
from skirmish_gui.export.typeset.page_style import Listing, PageStyle, flow, theme_for
from skirmish_gui.export.typeset.text import paragraph
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.region import Marker
from skirmish_gui.model.document import Document
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.text import tr
from skirmish_gui.text.words.names import dotted

PHONE_MM = 108.0  # a tenth of the picture's width in pixels
_PAGE_HEIGHT = 208.0  # which fills a phone's screen, under its viewer's bar
_TYPE, _MAP_TYPE, _MARGIN = 4.0, 2.8, 4.0
_HIGHEST_MAP = 108.0
_MOST_ON_A_PAGE = 4
_ROUGHNESS = 0.15  # millimetres, of the outlines of what has been built
_VEIL = 0.55  # the opacity of the white over what has been built
_GLOW, _GLOW_COLOUR = 2.6, "#ffc72e"  # millimetres wide

_PlainShape = tuple[str, BaseGeometry]  # a colour and an outline


class _PhoneStyle(PageStyle):
    @property
    def size(self) -> tuple[float, float]:
        return PHONE_MM, _PAGE_HEIGHT

    @property
    def margin(self) -> float:
        return _MARGIN

    @property
    def height(self) -> float:
        return _PAGE_HEIGHT - 2 * _MARGIN

    def page(self, content: Block, least_height: float = _PAGE_HEIGHT) -> Page:
        """A screen scrolls, so a page grows to hold a very long entry."""
        height = max(least_height, content.height + 2 * _MARGIN)
        return Page((PHONE_MM, height), super().page(content).content)


class _Step(NamedTuple):
    """One page of the building. Markers have no entry."""

    cells: list[Block]
    entries: Sequence[QuickEntry] = ()
    markers: Sequence[Marker] = ()

    @property
    def pieces(self) -> list[Piece]:
        return [piece for entry in self.entries for piece in entry.pieces]


def _in_batches(cells: Sequence[Block], room: float) -> Iterator[slice]:
    """As many as fit the room, and at least one."""
    start, height = 0, 0.0
    for index, cell in enumerate(cells):
        if index > start and (height + cell.height > room or index - start == _MOST_ON_A_PAGE):
            yield slice(start, index)
            start, height = index, 0.0
        height += cell.height
    if cells:
        yield slice(start, len(cells))


def _steps(
    paper: PageStyle, layout: Layout, entries: Sequence[QuickEntry], room: float
) -> Iterator[_Step]:
    cells = list(entry_cells(paper, layout, entries, paper.width))
    for batch in _in_batches(cells, room):
        yield _Step(cells[batch], entries=entries[batch])
    cells = list(marker_cells(paper, layout, paper.width))
    for batch in _in_batches(cells, room):
        yield _Step(cells[batch], markers=layout.markers[batch])


def _plain_shapes(table_map: TableMap, pieces: Iterable[Piece]) -> Iterator[_PlainShape]:
    """Every later page repeats them, so each is only a colour and a rough outline."""
    for piece in pieces:
        colour = KIND_ART[piece.kind].colour_from_afar(piece.art_seed, piece.shown_species)
        for part in on_the_table(piece, table_map.table):
            rough = part.polygon.simplify(_ROUGHNESS / table_map.mm_per_inch)
            yield colour, shapely.orient_polygons(rough)


def _paint_plainly(
    painter: QPainter, shapes: Iterable[_PlainShape], theme: Theme, line_width: float
) -> None:
    by_colour: dict[str, list[BaseGeometry]] = {}
    for colour, shape in shapes:
        by_colour.setdefault(colour, []).append(shape)
    for colour, alike in by_colour.items():
        path = path_of(np.array(alike))
        path.setFillRule(Qt.FillRule.WindingFill)
        look = PaintStyle(theme.paper if theme.line_art else colour, theme.table_ink, line_width)
        draw(painter, path, recoloured(look, theme.season))


def _lit_terrain(
    table_map: TableMap, layout: Layout, step: _Step, built: Sequence[_PlainShape]
) -> Painting:
    """The step's own things glow, and what was built before them is pale."""
    table, scale = layout.table, table_map.mm_per_inch
    theme = replace(in_season(theme_for(table_map.paper.options), table.season), grass=None)
    lit = [part for piece in step.pieces for part in on_the_table(piece, table)]
    coins = [shapely.Point(each.position).buffer(table.scale) for each in step.markers]
    glowing = [*(piece.polygon for piece in lit), *filter(table.polygon.intersects, coins)]

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        paint_ground(painter, table, theme)
        with saved_state(painter):
            _paint_plainly(painter, built, theme, _ROUGHNESS / scale)
            painter.fillRect(QRectF(0, 0, table.width, table.depth), tint(theme.paper, _VEIL))
            paint_building_grid(painter, table, theme, table_map.paper.unit)
            for shape in glowing:
                draw(painter, path_of(shape), PaintStyle(None, _GLOW_COLOUR, _GLOW / scale))
        for piece in lit:
            paint_piece(painter, piece, theme)
        paint_markers(painter, layout, theme)

    return paint


def _step_head(paper: PageStyle, document: Document, step: _Step) -> Block:
    title = tr("Markers")
    if step.entries:
        start = step.entries[0].measured.number
        end = start + len(step.pieces) - 1
        numbers = f"{start}–{end}" if end > start else str(start)
        title = tr("{numbers} of {count}").format(
            numbers=numbers, count=len(document.layout.pieces)
        )
    head = paragraph(title, paper.large(1.3), paper.width, most=1)
    name = paragraph(title_of(document), paper.quiet, paper.width / 2, most=1, align=1)
    head.put(name, paper.width / 2, head.height - name.height)
    return paper.underlined(head, paper.width)


def _building_pages(
    paper: PageStyle, document: Document, entries: Sequence[QuickEntry]
) -> Iterator[Page]:
    """Each shows the table as it stands once its pieces are down."""
    layout, gap = document.layout, paper.em / 2
    small_type = PageStyle(paper.options, _MAP_TYPE)
    table_map = TableMap.filling(small_type, layout.table, paper.width, _HIGHEST_MAP)
    room = paper.height - _step_head(paper, document, _Step([])).height - table_map.height - 2 * gap
    placed: set[int] = set()
    built: list[_PlainShape] = []
    for step in _steps(paper, layout, entries, room):
        placed.update(piece.id for piece in step.pieces)
        pieces = tuple(piece for piece in layout.pieces if piece.id in placed)
        so_far = Layout(
            table=layout.table, pieces=pieces, markers=layout.markers if step.markers else ()
        )
        measured = [entry.measured for entry in step.entries]
        _, labels = next(map_labels(table_map, Document(so_far), measured, numbers_only=True))
        terrain = _lit_terrain(table_map, so_far, step, tuple(built))
        plan = table_map.block(terrain, labels, paper.width)
        built += _plain_shapes(table_map, step.pieces)
        for cell in step.cells:
            cell.put(paper.hairline(paper.width))
        yield paper.page(stack([_step_head(paper, document, step), plan, stack(step.cells)], gap))


def _views(paper: PageStyle, document: Document, entries: Sequence[QuickEntry]) -> Iterator[Block]:
    options, width = paper.options, paper.width
    if options.view == "diorama":
        picture = diorama_of(document, options)
        yield diorama_block(
            picture, width, width * picture.extent.height() / picture.extent.width()
        )
    table_map = TableMap.filling(PageStyle(options, _MAP_TYPE), document.layout.table, width)
    yield numbered_map(table_map, document, entries, width, theme_for(options))


def phone_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    document = as_printed(document, options)
    paper = _PhoneStyle(options, _TYPE)
    width = paper.width
    entries = list(quick_entries(document, options.unit, options.seat))
    header = paper.masthead(table_name, title_of(document), facts_of(document, options))
    to_fetch = fetch_list(paper, measure_pieces(document, options.unit), width, tall=True)
    first_view, *views = _views(paper, document, entries)
    game, others = game_lists(paper, document, width), other_lists(paper, document, width)
    if not options.phone_pages:
        lists = *game, build_list(paper, document, entries, width), *others
        blocks = header, to_fetch, first_view, *views, *(each.whole for each in lists if each.rows)
        return [paper.page(stack(blocks, paper.em), least_height=0)]

    top = paper.running_head(dotted(table_name, title_of(document)))
    if entries:
        views.append(stack([to_fetch, legend(paper, entries, width)], paper.em / 2))
    sections = (Listing.untitled([block]) for block in views)
    pages = flow(paper, stack([header, first_view], paper.em), top, *sections)
    pages += _building_pages(paper, document, entries)
    if any(each.rows for each in (*game, *others)):
        pages += flow(paper, stack([top]), top, *game, *others)
    return pages
