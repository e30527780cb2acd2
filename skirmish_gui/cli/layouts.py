"""The layout files that a subcommand is given."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from skirmish_gui.cli import BAD_INPUT
from skirmish_gui.cli.output import warn
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Refusal
from skirmish_gui.storage import load
from skirmish_gui.text.faults import explain_all


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def open_layout(path: Path) -> Document:
    if path.suffix.lower() == ".png":
        from skirmish_gui.export import open_picture

        return open_picture(path).document
    return load(path).document


def for_each_file(options: Namespace, handle: Callable[[Path, Document], int | None]) -> int:
    """A bad file does not stop the others, and the worst status counts."""
    worst = 0
    for path in options.files:
        try:
            worst = max(worst, handle(path, open_layout(path)) or 0)
        except Refusal as refusal:
            warn(explain_all(refusal, options.units))
            worst = BAD_INPUT
    return worst
