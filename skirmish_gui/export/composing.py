"""Which pages an export has."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from skirmish_gui.drawing.table import FRAME, RULER_REACH, paint_layout
from skirmish_gui.drawing.theme import LIGHT, LINE_ART
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pack import cover_pages, pack_title, table_name
from skirmish_gui.export.page import Block, Page
from skirmish_gui.export.plan import rulers
from skirmish_gui.export.printing import Progress
from skirmish_gui.export.public import without_zones
from skirmish_gui.export.report import report_page
from skirmish_gui.export.sheet import sheet_pages, title_of
from skirmish_gui.export.stationery import number_pages
from skirmish_gui.export.templates import template_pages
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.storage.export_faults import ExportFault
from skirmish_gui.text import tr

_BARE_MAP_MM = 200.0
_BARE_MAP_TYPE = 3.2


def export_title(documents: Sequence[Document], options: ExportOptions) -> str:
    return pack_title(options) if len(documents) > 1 else title_of(documents[0])


def pages(
    documents: Sequence[Document], options: ExportOptions, progress: Progress | None = None
) -> Sequence[Page]:
    """A sheet or report for each document, under a cover if they make a pack; then templates.

    Raises Refusal if there is no document, no result to report, or no end to the templates.
    """
    if not documents:
        raise Refusal(Fault(ExportFault.NOTHING_TO_EXPORT))
    sheet, template = tr("Set-up sheet"), tr("Full-size template")
    tables = (
        [f"{table_name(n)} · " for n in range(1, len(documents) + 1)] if documents[1:] else [""]
    )
    made = cover_pages(documents, options) if documents[1:] and not options.report else []
    for done, (document, table) in enumerate(zip(documents, tables, strict=True)):
        if progress and done:
            progress(done, len(documents))
        if options.report:
            made.append(report_page(document, options))
        else:
            made += sheet_pages(document, options, table + sheet)
    if options.templates:
        made += template_pages(documents, options, [table + template for table in tables])
    if len(made) > 1:
        number_pages(made, options, export_title(documents, options))
    return made


def bare_map(document: Document, options: ExportOptions) -> Page:
    """The table and its rulers alone, in the colours of the screen."""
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
    return Page((table.width * scale + 2 * border, table.depth * scale + 2 * border), content)
