"""What the user should know before printing. None of it stops an export."""

from collections.abc import Iterator, Sequence

from skirmish_gui.drawing.fonts import has_glyphs
from skirmish_gui.export.forms import FORMS
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.export.pages.pack import table_name
from skirmish_gui.export.pages.shelf_usage import stand_in_notes, stock_of
from skirmish_gui.export.typeset.text import plain
from skirmish_gui.model.document import Document
from skirmish_gui.text import tr
from skirmish_gui.text.names import shortened


def _missing_fonts(documents: Sequence[Document], options: ExportOptions) -> Iterator[str]:
    texts = [options.title] if documents[1:] else []
    texts += (
        text for document in documents for text in FORMS[options.form].texts(document, options)
    )
    warning = tr(
        "“{text}” will not print properly: no installed font has all its letters. Install one, or "
        "change the text."
    )
    for text in dict.fromkeys(texts):
        if not has_glyphs(text):
            yield warning.format(text=shortened(plain(text)))


def _shortages(documents: Sequence[Document]) -> Iterator[str]:
    warning = tr("{piece}: the tables need {needed}, but the collection has only {owned}.")
    for name, stock in stock_of(documents).items():
        if stock.short:
            yield warning.format(
                piece=shortened(plain(name)), needed=stock.needed, owned=stock.owned
            )


def warnings(documents: Sequence[Document], options: ExportOptions) -> list[str]:
    """Text that has no font, pieces that the shelf lacks, and stand-ins. Needs `ensure_gui`."""
    found = list(_missing_fonts(documents, options))
    if FORMS[options.form].for_building:
        found += _shortages(documents)
        for number, document in enumerate(documents, start=1):
            table = f"{table_name(number)}. " if documents[1:] else ""
            found += (table + note for note in stand_in_notes(document))
    return found
