"""A picture of the table and its rulers alone."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from skirmish_gui.drawing.table import FRAME, RULER_REACH, paint_layout
from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.map.table_map import rulers
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import theme_for
from skirmish_gui.model.document import Document
from skirmish_gui.text.words.names import in_users_language

_BARE_MAP_MM = 200.0
_BARE_MAP_TYPE = 3.2


def bare_map_pages(document: Document, options: ExportOptions, _table: str) -> list[Page]:
    """In the colours of the screen. A turned plan has no rulers."""
    if options.view == "diorama":
        picture = diorama_of(document, options)
        size = picture.extent.size().scaled(
            _BARE_MAP_MM, _BARE_MAP_MM, Qt.AspectRatioMode.KeepAspectRatio
        )
        width, height = size.width(), size.height()
        return [Page((width, height), diorama_block(picture, width, height))]
    layout = as_printed(document, options).layout
    table, theme = layout.table, theme_for(options)
    scale = _BARE_MAP_MM / max(table.width, table.depth)
    border = FRAME * scale + (RULER_REACH + 0.8) * _BARE_MAP_TYPE
    turned = QTransform.fromScale(scale, scale).rotate(options.turn or 0)
    whole = turned.mapRect(QRectF(0, 0, table.width, table.depth))

    def terrain(painter: QPainter) -> None:
        painter.setWorldTransform(turned, True)
        paint_layout(painter, layout, theme)

    content = Block()
    content.put(terrain, border - whole.x(), border - whole.y())
    if not options.turn:
        content.put(rulers(table, theme, options.unit, scale, _BARE_MAP_TYPE), border, border)
    return [Page((whole.width() + 2 * border, whole.height() + 2 * border), content)]


def printed_texts(document: Document) -> Iterator[str]:
    layout = document.layout
    yield from (note.text for note in layout.notes)
    yield from (in_users_language(each.name) for each in layout.regions)
    yield from (in_users_language(each.name) for each in layout.markers)
