"""What the user should know before printing. None of it stops an export."""

from collections.abc import Iterator, Sequence

from skirmish_gui.drawing.lettering import has_glyphs
from skirmish_gui.export.brief import short
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pack import table_name
from skirmish_gui.export.shelf import stand_in_notes, stock_of
from skirmish_gui.export.typesetting import plain
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr


def _printed_texts(document: Document, options: ExportOptions) -> Iterator[str]:
    """The user's own words that this form prints."""
    layout = document.layout
    if options.map_only or not options.report:
        yield from (note.text for note in layout.notes)
    if options.map_only:
        return
    yield layout.title
    if document.game and not options.terrain_only:
        yield from document.game.players
    if not options.report:
        yield from layout.table.edge_names
        yield from (piece.name for piece in layout.pieces)
    elif document.battle:
        for force in document.battle.forces:
            yield force.band.name if force.band else ""
            yield from (force.figures[index].name for index in force.fates)
            yield from (extra.reason for extra in force.extras)


def _missing_fonts(documents: Sequence[Document], options: ExportOptions) -> Iterator[str]:
    texts = [options.title] if documents[1:] else []
    texts += (text for document in documents for text in _printed_texts(document, options))
    warning = tr(
        "“{text}” will not print properly: no installed font has all its letters. Install one, or "
        "change the text."
    )
    for text in dict.fromkeys(texts):
        if not has_glyphs(text):
            yield warning.format(text=short(plain(text)))


def _shortages(documents: Sequence[Document]) -> Iterator[str]:
    warning = tr("{piece}: the tables need {needed}, but the collection has only {owned}.")
    for name, stock in stock_of(documents).items():
        if stock.short:
            yield warning.format(piece=short(plain(name)), needed=stock.needed, owned=stock.owned)


def warnings(documents: Sequence[Document], options: ExportOptions) -> list[str]:
    """Text that has no font, pieces that the shelf lacks, and stand-ins. Needs `ensure_gui`."""
    found = list(_missing_fonts(documents, options))
    if not options.report:
        found += _shortages(documents)
        for number, document in enumerate(documents, start=1):
            table = f"{table_name(number)}. " if documents[1:] else ""
            found += (table + note for note in stand_in_notes(document))
    return found
