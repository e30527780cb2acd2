"""The whole table at 1:1, on pages to join and lay on the real one."""

from itertools import compress

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter

from skirmish_gui.drawing.fonts import draw_text, plain
from skirmish_gui.drawing.paths import path_of, pen, saved_state, scale_of, sides_of
from skirmish_gui.drawing.pieces import drawn_ends
from skirmish_gui.export.map.labels import inner_point
from skirmish_gui.export.map.measurements import piece_numbers
from skirmish_gui.export.map.table_map import terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.table_facts import title_of
from skirmish_gui.export.pages.tiling import joining_marks, on_fewest_pages, tiled_pages
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.words.lengths import table_size
from skirmish_gui.text.words.names import dotted, piece_name, shortened

_NAME_MM = 4.0
_INK_REACH = 10.0  # millimetres


def full_size_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    layout = as_printed(document, options).layout
    table = layout.table
    paper = PageStyle.choices(options)[1]
    tiling = on_fewest_pages(paper, table.polygon, 0)
    theme = replace(paper.theme, has_frame=False)
    origin = tiling.laid(np.zeros(2)).tolist()
    laid = [shapely.transform(piece.polygon, tiling.laid) for piece in layout.pieces]
    numbers = piece_numbers(layout.pieces)
    ends = drawn_ends(layout.pieces, table)

    def window(column: int, row: int) -> Block:
        tile = tiling.tile(column, row)
        near = shapely.dwithin(laid, shapely.box(*sides_of(tile)), _INK_REACH)
        pieces = tuple(compress(layout.pieces, near))
        shown = replace(layout, pieces=pieces)
        terrain = terrain_painting(
            shown, theme, MM_PER_INCH, names=True, grid=options.unit, ends=ends
        )

        def paint(painter: QPainter) -> None:
            with saved_state(painter):
                painter.setClipRect(tile)
                painter.translate(*origin)
                painter.rotate(tiling.angle)
                terrain(painter)  # which leaves the painter in inches
                painter.strokePath(path_of(table.polygon), pen(theme.ink, 0.02))
                size = _NAME_MM / MM_PER_INCH * scale_of(painter)
                for piece in pieces:
                    name = f"{numbers[piece.id]} · {plain(shortened(piece_name(piece)))}"
                    draw_text(
                        painter, inner_point(piece.polygon), name, size, theme.ink, pill=theme.paper
                    )

        return Block(parts=[(0, 0, paint), (0, 0, joining_marks(tiling, column, row)[0])])

    kind = dotted(table_name, tr("The table at full size"))
    facts = list(filter(None, [table_size(table, options.unit), terrain_note(layout)]))
    return tiled_pages(tiling, lambda: (kind, title_of(document), facts), window)
