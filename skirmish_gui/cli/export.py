"""`skirmish export`"""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from skirmish_gui.cli import writing
from skirmish_gui.cli.arguments import whole_number
from skirmish_gui.cli.layouts import add_files
from skirmish_gui.cli.output import say, warn
from skirmish_gui.export import FORMS, ExportOptions, default_paper, export, warnings
from skirmish_gui.export.faults import ExportFault
from skirmish_gui.export.forms import Tables
from skirmish_gui.export.options import (
    DEFAULT_FORM,
    MAX_PIXELS_AN_INCH,
    PAPER_MM,
    VTT_SUFFIXES,
    View,
    nearest_seat,
)
from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.opening import PHOTOS_LEFT_OUT, lacks_photos, read_work
from skirmish_gui.storage.files import require_not_input
from skirmish_gui.text import tr


def _degrees(text: str) -> float:
    with suppress(ValueError):
        if math.isfinite(angle := float(text.removesuffix("°").replace(",", "."))):
            return angle % 360
    raise ArgumentTypeError(tr("Type an angle in degrees, clockwise."))


def _pixels_an_inch(text: str) -> float:
    with suppress(ValueError):
        if 1 <= (pixels := float(text.replace(",", "."))) <= MAX_PIXELS_AN_INCH:
            return pixels
    raise ArgumentTypeError(tr("Type a number from 1 to {most}.").format(most=MAX_PIXELS_AN_INCH))


def _numbers(text: str) -> list[str]:
    return text.replace(",", " ").split()


def add_printing(parser: ArgumentParser) -> None:
    about = tr("by default, the usual paper of your country")
    parser.add_argument("--paper", type=str.lower, choices=list(PAPER_MM), help=about)
    parser.add_argument("--line-art", action="store_true", help=tr("black lines, for any printer"))


def add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add = parser.add_argument
    about = tr("a .pdf, .svg, .png, .jpg or .dd2vtt file")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help=about)
    add_printing(parser)
    add("--templates", action="store_true", help=tr("add full-size outlines to cut out"))
    add("--terrain-only", action="store_true", help=tr("leave the dice to be rolled on the night"))
    for name, form in FORMS.items():
        if name == "mat":
            about = tr("exactly the table, at N pixels an inch")
            add("--mat", type=_pixels_an_inch, metavar="N", help=about)
        elif name != "vtt":  # which the file's name asks for
            about = f"{tr(form.label)}. {tr(form.purpose)}"
            add(f"--{name}", dest="forms", action="append_const", const=name, help=about)
    add("--slips", action="store_true", help=tr("a handout, with secret tasks on slips to fold"))
    add("--bands", action="store_true", help=tr("a paper kit, with the bands as folded figures"))
    about = tr("a paper kit, without roads, water, fields and other flat ground")
    add("--no-ground", dest="flat_ground", action="store_false", help=about)
    about = tr("a paper kit, without these pieces: 3,7 or, for several tables, 1.3,2.7")
    add("--leave-out", type=_numbers, action="extend", default=[], metavar="NUMBERS", help=about)
    for name, about in (
        ("zones", tr("leave out the zones")),
        ("grid", tr("leave out the grid and the quarter lines")),
        ("markers", tr("leave out the markers")),
        ("photos", tr("draw the pieces and the ground, instead of showing their photographs")),
    ):
        add(f"--no-{name}", dest=name, action="store_false", help=about)
    about = tr("how the table is drawn")
    add("--view", type=str.lower, choices=get_args(View), default="plan", help=about)
    about = tr("turn the table clockwise: 0 looks from the south, and 90 from the east")
    add("--turn", type=_degrees, metavar="DEGREES", help=about)
    add("--title", default="", help=tr("the title of a pack"))
    about = tr("the longer side of a PNG or JPEG (2000)")
    add("--pixels", type=whole_number(1, 10**6), default=2000, metavar="N", help=about)


def _form(options: Namespace) -> str:
    suffix = options.output.suffix.lower()
    for_kit = options.bands or options.leave_out or not options.flat_ground
    extra = {"mat": options.mat, "handout": options.slips, "kit": for_kit}
    asked = {*(options.forms or ()), *filter(extra.get, extra)}
    if "map-only" in asked:  # it turns a picture of any page into one of the table alone
        asked -= {"map-only"} if suffix == ".pdf" else {"report", "diorama", DEFAULT_FORM}
    by_view = "diorama" if options.view == "diorama" else DEFAULT_FORM
    usual = "vtt" if suffix in VTT_SUFFIXES else by_view
    form, *others = [name for name in FORMS if name in asked] or [usual]
    if options.view == "diorama" and "view" not in FORMS[form].asks:
        others.append("view diorama")
    if options.turn is not None and {"view", "seat"}.isdisjoint(FORMS[form].asks):
        others.append("turn")
    if others:
        first = suffix if form == "vtt" else f"--{form}"
        raise Refusal(Fault(ExportFault.SEVERAL_FORMS, first=first, second=f"--{others[0]}"))
    return form


def _tables(paths: list[Path]) -> Tables:
    """A club night's tables join any others in one pack."""
    works = [read_work(path)[0] for path in paths]
    evening = next((work for work in works if isinstance(work, Evening)), None)
    tables = [
        table
        for work in works
        for table in (work.tables if isinstance(work, Evening) else [EveningTable(work.document)])
    ]
    return replace(evening, tables=tuple(tables)) if evening else [each.document for each in tables]


def run(options: Namespace) -> int:
    wanted = ExportOptions(
        form=_form(options),
        view="diorama" if "diorama" in (options.view, *(options.forms or ())) else "plan",
        zones=options.zones,
        grid=options.grid,
        markers=options.markers,
        photos=options.photos,
        slips=options.slips,
        bands=options.bands,
        flat_ground=options.flat_ground,
        left_out=tuple(options.leave_out),
        pixels_an_inch=options.mat or ExportOptions().pixels_an_inch,
        turn=options.turn,
        seat=nearest_seat(options.turn or 0),
        paper=options.paper or default_paper(),
        unit=options.units,
        line_art=options.line_art,
        terrain_only=options.terrain_only,
        templates=options.templates,
        title=options.title,
        picture_pixels=options.pixels,
    )
    require_not_input(options.output, options.files)
    tables = _tables(options.files)
    for path in filter(lacks_photos, options.files):
        warn(tr(PHOTOS_LEFT_OUT).format(name=path.name))
    for warning in warnings(tables, wanted):
        warn(warning)
    with writing():
        export(tables, options.output, wanted)
    say(tr("Wrote {path}.").format(path=options.output))
    return 0
