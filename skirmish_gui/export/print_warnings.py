"""What the user should know before printing. None of it stops an export."""

from collections.abc import Iterator

from skirmish_gui.drawing.fonts import has_glyphs, plain
from skirmish_gui.export.forms import FORMS, Tables, as_evening
from skirmish_gui.export.options import ExportOptions
from skirmish_gui.model.evening import Evening
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.evening import shortages, stand_ins_by_table, table_number, worth_a_look
from skirmish_gui.text.words.names import shortened


def _missing_fonts(evening: Evening, options: ExportOptions) -> Iterator[str]:
    texts, documents = [evening.title], evening.documents
    texts += (text for document in documents for text in FORMS[options.form].texts(document))
    warning = tr(
        "“{text}” will not print properly: no installed font has all its letters. Install one, or "
        "change the text."
    )
    for text in dict.fromkeys(texts):
        if not has_glyphs(text):
            yield warning.format(text=shortened(plain(text)))


def _table_notes(evening: Evening, options: ExportOptions) -> Iterator[str]:
    for index, document in enumerate(evening.documents):
        note = off_table_note(document.layout)
        if not note and FORMS[options.form].for_building:
            note = worth_a_look(document, options.unit)
        if note := plain(note):
            yield f"{table_number(index)}. {note}" if len(evening.tables) > 1 else note


def warnings(tables: Tables, options: ExportOptions) -> list[str]:
    """Tells of missing fonts, misplaced things and a short shelf. It needs `ensure_gui`."""
    evening = as_evening(tables, options)
    found = [*_missing_fonts(evening, options), *_table_notes(evening, options)]
    if FORMS[options.form].for_building:
        found += map(plain, (*shortages(evening), *stand_ins_by_table(evening)))
    games = (document.game for document in evening.documents)
    if options.slips and not any(game and game.scenario.secret_tasks for game in games):
        found.append(tr("This scenario has no secret tasks, so there are no slips."))
    return found
