"""Exactly the table, at its true size, with no frame, rulers or labels."""

from msgspec.structs import replace

from skirmish_gui.export.map.table_map import terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import as_printed
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import theme_for
from skirmish_gui.model.basics.units import MM_PER_INCH
from skirmish_gui.model.document import Document


def mat_pages(document: Document, options: ExportOptions, _table: str) -> list[Page]:
    layout = as_printed(document, options).layout
    theme = replace(theme_for(options), has_frame=False)
    painting = terrain_painting(layout, theme, MM_PER_INCH, badges=False, grid=options.unit)
    size = layout.table.width * MM_PER_INCH, layout.table.depth * MM_PER_INCH
    return [Page(size, Block(parts=[(0, 0, painting)]))]


def gridless_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    """A virtual table draws a grid of its own."""
    return mat_pages(document, replace(options, grid=False), table_name)
