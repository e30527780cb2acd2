"""`skirmish export`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from skirmish_gui.cli import writing
from skirmish_gui.cli.arguments import degrees, whole_number
from skirmish_gui.cli.layouts import add_files, open_layout
from skirmish_gui.cli.output import say, warn
from skirmish_gui.export import FORMS, ExportOptions, chosen_form, default_paper, export, warnings
from skirmish_gui.export.options import PAPER_MM, View
from skirmish_gui.storage.files import require_not_input
from skirmish_gui.text import tr


def add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add = parser.add_argument
    about = tr("a .pdf, .svg or .png file")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help=about)
    about = tr("by default, the usual paper of your country")
    add("--paper", type=str.lower, choices=list(PAPER_MM), help=about)
    add("--templates", action="store_true", help=tr("add full-size outlines to cut out"))
    add("--terrain-only", action="store_true", help=tr("leave the dice to be rolled on the night"))
    add("--line-art", action="store_true", help=tr("black lines, for any printer"))
    for name, form in FORMS.items():
        add(f"--{name}", dest="forms", action="append_const", const=name, help=tr(form.help))
    about = tr("how the table is drawn")
    add("--view", type=str.lower, choices=get_args(View), default="plan", help=about)
    about = tr("turn the table clockwise; 0 looks from the south")
    add("--turn", type=degrees, metavar="DEGREES", help=about)
    add("--title", default="", help=tr("the title of a pack"))
    about = tr("the longer side of a PNG (2000)")
    add("--pixels", type=whole_number(1, 10**6), default=2000, metavar="N", help=about)


def run(options: Namespace) -> int:
    asked = [*(options.forms or ()), options.view]
    wanted = ExportOptions(
        form=chosen_form(asked, picture=options.output.suffix.lower() != ".pdf"),
        view="diorama" if "diorama" in asked else "plan",
        turn=options.turn,
        paper=options.paper or default_paper(),
        unit=options.units,
        line_art=options.line_art,
        terrain_only=options.terrain_only,
        templates=options.templates,
        title=options.title,
        picture_pixels=options.pixels,
    )
    require_not_input(options.output, options.files)
    documents = [open_layout(path) for path in options.files]
    for warning in warnings(documents, wanted):
        warn(warning)
    with writing():
        export(documents, options.output, wanted)
    say(tr("Wrote {path}.").format(path=options.output))
    return 0
