"""The one table of export forms, and the pages that an export has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.export import resolution
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.kit.pages import kit_pages
from skirmish_gui.export.options import DEFAULT_FORM, JPEG_SUFFIXES, VTT_SUFFIXES, ExportOptions
from skirmish_gui.export.pages import (
    bare_map,
    diorama_print,
    full_size,
    handout,
    mat,
    phone,
    quick_sheet,
    report,
    sheet,
    table_facts,
)
from skirmish_gui.export.pages.pack import cover_pages
from skirmish_gui.export.pages.results import results_pages
from skirmish_gui.export.pages.table_facts import title_of
from skirmish_gui.export.pages.templates import template_pages
from skirmish_gui.export.redaction import trimmed
from skirmish_gui.export.typeset.blocks import Page
from skirmish_gui.export.typeset.page_style import number_pages
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.text import tr
from skirmish_gui.text.evening import evening_title, table_number
from skirmish_gui.text.words.names import dotted

Tables = Evening | Sequence[Document]  # several make a pack, and so does a club night of one

_PIXEL_FILES = (".png", *JPEG_SUFFIXES)
_PAPER_FILES, _PICTURE_FILES = (".pdf", *_PIXEL_FILES, ".svg"), (*_PIXEL_FILES, ".svg")
_ON_PAPER, _LEAVING_OUT = ("paper", "line_art"), ("zones", "grid", "markers", "photos")
_FOR_BUILDING = (*_ON_PAPER, "seat", "photos", "edges", "terrain_only", "templates")


class Group(Enum):
    """What forms are for, in the order of the print dialog."""

    BUILD = translatable("To build")
    PLAY = translatable("To play")
    SHOW = translatable("To show")
    PROGRAMS = translatable("For other programs")


class Form(NamedTuple):
    """Its key in FORMS is its option on the command line."""

    group: Group
    label: str
    purpose: str
    # Given its table's name in a pack. None: the form has `shared_pages` instead.
    pages: Callable[[Document, ExportOptions, str], list[Page]] | None
    texts: Callable[[Document], Iterable[str]]  # the user's own words on them
    suffixes: tuple[str, ...]  # of the files that it can be, the most usual first
    asks: tuple[str, ...]  # the options that the print dialog shows for it
    applies: Callable[[Document], bool] = lambda _: True
    is_diorama: bool = False  # whatever the view, of which it takes only the angle
    shared_pages: Callable[[Evening, ExportOptions, Progress], list[Page]] | None = None
    needs_club_night: bool = False
    pixels_per_mm: Callable[[Page, ExportOptions], float] = resolution.by_longer_side
    other_suffixes: tuple[str, ...] = ()  # that it can be too, but is not offered as

    @property
    def for_building(self) -> bool:
        """A pack of these has a cover, and must fit the shelf."""
        return "templates" in self.asks

    @property
    def on_paper(self) -> bool:
        return "paper" in self.asks


FORMS = {
    "quick": Form(
        Group.BUILD,
        translatable("Quick-build sheet"),
        translatable("Build the table to the inch, in a few minutes."),
        quick_sheet.quick_pages,
        table_facts.printed_texts,
        _PAPER_FILES,
        _FOR_BUILDING,
    ),
    DEFAULT_FORM: Form(
        Group.BUILD,
        translatable("Set-up sheet"),
        translatable("To a quarter of an inch, with the rules in full."),
        sheet.sheet_pages,
        table_facts.printed_texts,
        _PAPER_FILES,
        _FOR_BUILDING,
    ),
    "handout": Form(
        Group.PLAY,
        translatable("Handout"),
        translatable("One page that explains the game to a newcomer."),
        handout.handout_pages,
        table_facts.printed_texts,
        _PAPER_FILES,
        (*_ON_PAPER, "terrain_only", "slips", "view"),
        is_diorama=True,
    ),
    "kit": Form(
        Group.BUILD,
        translatable("Paper kit"),
        translatable("The terrain that you lack, to cut out, fold and glue."),
        None,
        table_facts.printed_texts,
        (".pdf",),
        (*_ON_PAPER, "markers", "bands", "flat_ground", "left_out"),
        shared_pages=kit_pages,
    ),
    "report": Form(
        Group.PLAY,
        translatable("Battle report"),
        translatable("The winner, and the score line by line."),
        report.report_pages,
        report.printed_texts,
        _PAPER_FILES,
        (*_ON_PAPER, "view"),
        report.has_result,
    ),
    "results": Form(
        Group.PLAY,
        translatable("Results"),
        translatable("Every table of a club night, on one dated page."),
        None,
        table_facts.printed_texts,
        _PAPER_FILES,
        _ON_PAPER,
        shared_pages=lambda evening, options, _: results_pages(evening, options),
        needs_club_night=True,
    ),
    "diorama": Form(
        Group.SHOW,
        translatable("Diorama"),
        translatable("The table as it will stand, framed as a print."),
        diorama_print.diorama_pages,
        bare_map.printed_texts,
        _PAPER_FILES,
        (*_ON_PAPER, *_LEAVING_OUT, "view"),
        is_diorama=True,
    ),
    "map-only": Form(
        Group.SHOW,
        translatable("Picture"),
        translatable("The table alone, to post or to send."),
        bare_map.bare_map_pages,
        bare_map.printed_texts,
        _PICTURE_FILES,
        ("line_art", "view", *_LEAVING_OUT, "picture_pixels"),
    ),
    "phone": Form(
        Group.BUILD,
        translatable("For a phone"),
        translatable("Build from the screen, a few pieces at a time."),
        phone.phone_pages,
        table_facts.printed_texts,
        (".pdf", *_PIXEL_FILES),
        ("phone_pages", "view", "seat", *_LEAVING_OUT, "edges"),
        pixels_per_mm=resolution.by_phone_width,
    ),
    "mat": Form(
        Group.PROGRAMS,
        translatable("Mat"),
        translatable("For Tabletop Simulator, a print shop or a flat screen."),
        mat.mat_pages,
        lambda _: (),
        (*_PIXEL_FILES, ".pdf", ".svg"),
        ("line_art", "pixels_an_inch", *_LEAVING_OUT),
        pixels_per_mm=resolution.by_the_inch,
        other_suffixes=VTT_SUFFIXES,
    ),
    "full-size": Form(
        Group.BUILD,
        translatable("Full size"),
        translatable("The whole table at 1:1, on pages to join."),
        full_size.full_size_pages,
        table_facts.printed_texts,
        (".pdf",),
        (*_ON_PAPER, *_LEAVING_OUT),
    ),
    "vtt": Form(
        Group.PROGRAMS,
        translatable("Virtual table"),
        translatable("Universal VTT with walls, for Foundry and others."),
        mat.gridless_pages,
        lambda _: (),
        VTT_SUFFIXES,
        ("zones", "markers", "photos"),
        pixels_per_mm=resolution.by_the_inch,
    ),
}


def as_evening(tables: Tables, options: ExportOptions) -> Evening:
    if isinstance(tables, Evening):
        return replace(tables, title=options.title or tables.title)
    return Evening.of(tables, options.title)


def is_pack(tables: Tables) -> bool:
    return isinstance(tables, Evening) or len(tables) > 1


def export_title(tables: Tables, options: ExportOptions) -> str:
    evening = as_evening(tables, options)
    return evening_title(evening) if is_pack(tables) else title_of(evening.documents[0])


def _named(evening: Evening) -> Iterator[tuple[Document, str]]:
    """Each table of a pack, with what heads its pages. One with no name goes by its number."""
    for index, document in enumerate(evening.documents):
        if document.layout.title:
            yield document, table_number(index)
        else:
            yield replace(document, layout=replace(document.layout, title=table_number(index))), ""


def lay_out_pages(
    tables: Tables, options: ExportOptions, progress: Progress = no_progress
) -> Sequence[Page]:
    """The form's pages for each document, under a cover if they make a pack; then templates.

    Raises Refusal if there is no document, no result to report, or too many pages.
    """
    form, evening = FORMS[options.form], as_evening(tables, options)
    if not evening.tables:
        raise Refusal(Fault(ExportFault.NOTHING_TO_EXPORT))
    named = list(_named(evening)) if is_pack(tables) else [(evening.documents[0], "")]
    if isinstance(tables, Evening):
        named = [each for each in named if form.applies(each[0])] or named
    shown = replace(
        evening,
        tables=tuple(replace(t, document=trimmed(t.document, options)) for t in evening.tables),
    )
    made = cover_pages(shown, options) if is_pack(tables) and form.for_building else []
    if form.shared_pages:
        made = form.shared_pages(shown, options, progress)
    if form.pages:
        options = replace(options, in_pack=is_pack(tables))
        for done, (document, name) in enumerate(named):
            if done:
                progress(done, len(named))
            made += form.pages(trimmed(document, options), options, name)
    if options.templates:
        names = map(table_number, range(len(evening.tables))) if is_pack(tables) else [""]
        kinds = [dotted(name, tr("Full-size template")) for name in names]
        made += template_pages(evening.documents, options, kinds)
    if len(made) > 1 and form.on_paper:
        number_pages(made, options, export_title(tables, options))
    return made
