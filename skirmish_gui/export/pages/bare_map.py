"""A picture of the table and its rulers alone."""

from collections.abc import Iterator

from PySide6.QtGui import QPainter

from skirmish_gui.drawing.table import FRAME, RULER_REACH, paint_layout
from skirmish_gui.drawing.theme import LIGHT, LINE_ART
from skirmish_gui.export.map.table_map import rulers
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import without_zones
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.model.document import Document
from skirmish_gui.text.names import in_users_language

_BARE_MAP_MM = 200.0
_BARE_MAP_TYPE = 3.2


def bare_map_pages(document: Document, options: ExportOptions, _table: str) -> list[Page]:
    """In the colours of the screen."""
    layout = (without_zones(document) if options.terrain_only else document).layout
    table, theme = layout.table, LINE_ART if options.line_art else LIGHT
    scale = _BARE_MAP_MM / max(table.width, table.depth)
    border = FRAME * scale + (RULER_REACH + 0.8) * _BARE_MAP_TYPE

    def terrain(painter: QPainter) -> None:
        painter.scale(scale, scale)
        paint_layout(painter, layout, theme)

    content = Block()
    content.put(terrain, border, border)
    content.put(rulers(table, theme, options.unit, scale, _BARE_MAP_TYPE), border, border)
    return [Page((table.width * scale + 2 * border, table.depth * scale + 2 * border), content)]


def printed_texts(document: Document, _: ExportOptions) -> Iterator[str]:
    layout = document.layout
    yield from (note.text for note in layout.notes)
    yield from (in_users_language(each.name) for each in layout.regions)
    yield from (in_users_language(each.name) for each in layout.markers)
