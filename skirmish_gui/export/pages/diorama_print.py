"""The diorama on a page of its own, framed and titled like a woodblock print."""

from PySide6.QtCore import QRectF

from skirmish_gui.export.map.diorama_map import diorama_block, diorama_of
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.table_facts import title_of
from skirmish_gui.export.typeset.blocks import Block, Page, box
from skirmish_gui.export.typeset.page_style import PageStyle
from skirmish_gui.export.typeset.text import paragraph, width_of
from skirmish_gui.model.document import Document
from skirmish_gui.text.board.places import terrain_note
from skirmish_gui.text.words.names import dotted

_CARTOUCHE = "#b5382a"


def diorama_pages(document: Document, options: ExportOptions, table_name: str) -> list[Page]:
    paper = PageStyle.choices(options, landscape=True)[0]
    content = diorama_block(diorama_of(document, options), paper.width, paper.height)
    content.put(box(QRectF(0, 0, paper.width, paper.height), None, paper.theme.ink))
    title = dotted(table_name, title_of(document))
    pad = paper.em
    style = paper.large(1.9)._replace(colour=paper.theme.ink if options.line_art else "#fffcf2")
    note = terrain_note(document.layout)
    small = paper.body._replace(colour=style.colour)
    widest = max(width_of(title, style), width_of(note, small))
    width = min(widest + 0.01, paper.width * 0.26)
    words = paragraph(title, style, width, most=3)
    words.add(paragraph(note, small, width))
    fill = paper.theme.paper if options.line_art else _CARTOUCHE
    label = Block()
    label.put(box(QRectF(0, 0, width + 2 * pad, words.height + 1.4 * pad), fill, paper.theme.ink))
    label.put(words, pad, 0.7 * pad)
    content.put(label, 1.6 * pad, 1.6 * pad)
    return [paper.page(content)]
