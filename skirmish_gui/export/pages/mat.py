"""Exactly the table, at its true size, with no frame, rulers or labels."""

from msgspec.structs import replace

from skirmish_gui.export.map.table_map import terrain_painting
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.redaction import without_zones
from skirmish_gui.export.typeset.blocks import Block, Page
from skirmish_gui.export.typeset.page_style import theme_for
from skirmish_gui.model.document import Document


def mat_pages(document: Document, options: ExportOptions, _table: str) -> list[Page]:
    layout = (without_zones(document) if options.terrain_only else document).layout
    theme = replace(theme_for(options), has_frame=False)
    painting = terrain_painting(layout, theme, 25.4, badges=False, grid=options.unit)
    return [
        Page(
            (layout.table.width * 25.4, layout.table.depth * 25.4), Block(parts=[(0, 0, painting)])
        )
    ]
