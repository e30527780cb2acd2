"""`skirmish starter`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from skirmish_gui.cli import writing
from skirmish_gui.cli.export import add_printing
from skirmish_gui.cli.output import say
from skirmish_gui.export import ExportOptions, default_paper
from skirmish_gui.export.files import write_pdf
from skirmish_gui.export.kit.pages import kit_size_text
from skirmish_gui.export.kit.starter_kit import (
    starter_kit_pages,
    starter_kit_title,
)
from skirmish_gui.model.terrain.paper_entries import starter_entries, with_starter_kit
from skirmish_gui.storage.files import require_new
from skirmish_gui.storage.terrain_list import write_terrain_list
from skirmish_gui.storage.terrain_list.writer import require_list_name
from skirmish_gui.storage.user_data import UserData
from skirmish_gui.text import tr
from skirmish_gui.text.summary import added_text, owned_line
from skirmish_gui.text.words.names import users_language
from skirmish_gui.ui.core.preferences import home


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", type=Path, metavar="OUT", help=tr("write its sheets to this .pdf file"))
    add_printing(parser)
    about = tr("write its pieces as a new terrain list, for generate --collection")
    add("--list", type=Path, metavar="FILE", help=about)
    add("--add", action="store_true", help=tr("add its pieces to My terrain"))


def _write_sheets(options: Namespace) -> None:
    paper = options.paper or default_paper()
    wanted = ExportOptions(form="kit", paper=paper, unit=options.units, line_art=options.line_art)
    pages = starter_kit_pages(wanted)
    with writing():
        write_pdf(pages, starter_kit_title(), options.output)
    say(tr("Wrote {path}.").format(path=options.output), kit_size_text(pages))


def run(options: Namespace) -> int:
    language = users_language()
    if options.list:
        require_list_name(options.list)
        require_new(options.list)  # It may be the user's own list.
    if options.output:
        _write_sheets(options)
    if options.list:
        with writing():
            write_terrain_list(options.list, starter_entries(language), options.units)
        say(tr("Wrote {path}.").format(path=options.list))
    if options.add:
        stored = UserData(home()).collection
        before = stored.load()
        with writing():
            stored.save(after := with_starter_kit(before, language))
        say(added_text(before, after))
    if not (options.output or options.list or options.add):
        say(*(owned_line(each, options.units) for each in starter_entries(language)))
    return 0
