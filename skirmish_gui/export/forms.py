"""The one table of export forms, and the pages that an export has."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.options import DEFAULT_FORM, ExportOptions
from skirmish_gui.export.pages import bare_map, diorama_print, report, sheet
from skirmish_gui.export.pages.pack import cover_pages, pack_title, table_name
from skirmish_gui.export.pages.sheet import title_of
from skirmish_gui.export.pages.templates import template_pages
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.typeset.page_style import number_pages
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.progress import Progress, no_progress
from skirmish_gui.model.translatable import translatable
from skirmish_gui.text import tr


class Form(NamedTuple):
    """Its key in FORMS is its option on the command line."""

    label: str  # in the print dialog
    help: str
    pages: Callable[[Document, ExportOptions, str], list[Page]]  # given its table's name in a pack
    texts: Callable[[Document, ExportOptions], Iterable[str]]  # the user's own words on them
    applies: Callable[[Document], bool] = lambda _: True
    preferred: bool = False  # the print dialog starts with it wherever it applies
    for_building: bool = False  # a pack of these has a cover, and must fit the shelf
    pictures_only: bool = False


FORMS = {
    DEFAULT_FORM: Form(
        translatable("Set-up sheet"),
        translatable("the set-up sheet (the default)"),
        sheet.sheet_pages,
        sheet.printed_texts,
        for_building=True,
    ),
    "diorama": Form(
        translatable("Diorama"),
        translatable("the table as it will stand; the same as --view diorama"),
        diorama_print.diorama_pages,
        bare_map.printed_texts,
    ),
    "report": Form(
        translatable("The battle's result"),
        translatable("the result of a finished battle"),
        report.report_pages,
        report.printed_texts,
        applies=report.has_result,
        preferred=True,
    ),
    "map-only": Form(
        translatable("Pictures show the table alone"),
        translatable("a picture of the table alone"),
        bare_map.bare_map_pages,
        bare_map.printed_texts,
        pictures_only=True,
    ),
}


def chosen_form(asked: Container[str], *, picture: bool) -> str:
    """Of the forms asked for, the last in the table that suits the kind of file."""
    suitable = [name for name in FORMS if picture or not FORMS[name].pictures_only]
    return next((name for name in reversed(suitable) if name in asked), DEFAULT_FORM)


def export_title(documents: Sequence[Document], options: ExportOptions) -> str:
    return pack_title(options) if len(documents) > 1 else title_of(documents[0])


def lay_out_pages(
    documents: Sequence[Document], options: ExportOptions, progress: Progress = no_progress
) -> Sequence[Page]:
    """The form's pages for each document, under a cover if they make a pack; then templates.

    Raises Refusal if there is no document, no result to report, or no end to the templates.
    """
    if not documents:
        raise Refusal(Fault(ExportFault.NOTHING_TO_EXPORT))
    form, is_pack = FORMS[options.form], len(documents) > 1
    tables = [f"{table_name(n)} · " * is_pack for n in range(1, len(documents) + 1)]
    made = cover_pages(documents, options) if is_pack and form.for_building else []
    for done, (document, table) in enumerate(zip(documents, tables, strict=True)):
        if done:
            progress(done, len(documents))
        made += form.pages(document, options, table)
    if options.templates:
        kinds = [table + tr("Full-size template") for table in tables]
        made += template_pages(documents, options, kinds)
    if len(made) > 1:
        number_pages(made, options, export_title(documents, options))
    return made
