"""The command line's grammar and help."""

import argparse
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from skirmish_gui.cli import subcommands
from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.game import MAX_POINTS, MAX_SEED
from skirmish_gui.model.units import parse_whole_number
from skirmish_gui.rules.opening import DEFAULT_POINTS
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.text import later, tr
from skirmish_gui.text.faults import explain_all
from skirmish_gui.text.language import LANGUAGES

_MOST_GAMES = 100_000

# argparse looks its own phrases up through `argparse._`, which `parse` points at our catalogue.
_ARGPARSE_PHRASES = (
    later("usage: "),
    later("positional arguments"),
    later("options"),
    later("show this help message and exit"),
    later("%(prog)s: error: %(message)s\n"),
    later("argument %(argument_name)s: %(message)s"),
    later("the following arguments are required: %s"),
    later("unrecognized arguments: %s"),
    later("expected one argument"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
)


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return parse_whole_number(text, least, most)
        except Refusal as refusal:
            raise ArgumentTypeError(explain_all(refusal)) from refusal

    return read


def _add_encoding(parser: ArgumentParser) -> None:
    about = tr("the terrain list's encoding, such as cp1251; by default it is guessed")
    parser.add_argument("--encoding", metavar="NAME", help=about)


def _generate(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help=tr("the file to write; with --count, a folder"),
    )
    add("--scenario", type=str.lower, choices=list(SCENARIOS), default="skirmish")
    add(
        "--points",
        type=_whole_number(1, MAX_POINTS),
        default=DEFAULT_POINTS,
        metavar="N",
        help=tr("points per side (200)"),
    )
    add(
        "--table",
        metavar="SIZE",
        help=tr("such as 36x36 (the default), 90x90cm or 3x3ft"),
    )
    add(
        "--seed",
        type=_whole_number(-MAX_SEED, MAX_SEED),
        metavar="N",
        help=tr("the same seed and options give the same game"),
    )
    add(
        "--count",
        type=_whole_number(1, _MOST_GAMES),
        metavar="N",
        help=tr("this many games, with seeds that count up"),
    )
    add("--collection", type=Path, metavar="FILE", help=tr("deal only from this terrain list"))
    _add_encoding(parser)
    add("--force", action="store_true", help=tr("replace files that exist"))
    add("--standard-rules", action="store_true", help=tr("leave out your saved house rules"))
    add("--fair", action="store_true", help=tr("search for an even table"))


def _export(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT",
        help=tr("a .pdf, .svg or .png file"),
    )
    add(
        "--paper",
        type=str.lower,
        choices=["a4", "a3", "a5", "letter"],
        help=tr("by default, the usual paper of your country"),
    )
    add("--templates", action="store_true", help=tr("add full-size outlines to cut out"))
    add("--terrain-only", action="store_true", help=tr("leave the dice to be rolled on the night"))
    add("--line-art", action="store_true", help=tr("black lines, for any printer"))
    add("--map-only", action="store_true", help=tr("a picture of the table alone"))
    add("--report", action="store_true", help=tr("the result of a finished battle"))
    add("--title", default="", help=tr("the title of a pack"))
    add(
        "--pixels",
        type=_whole_number(1, 10**6),
        default=2000,
        metavar="N",
        help=tr("the longer side of a PNG (2000)"),
    )


def parse(arguments: list[str]) -> Namespace:
    argparse._ = lambda phrase: tr(phrase) if phrase in _ARGPARSE_PHRASES else phrase  # type: ignore[attr-defined]
    language = ArgumentParser(add_help=False)
    language.add_argument("--lang", choices=list(LANGUAGES), help=tr("the language of messages"))
    about = tr(
        "Plans tables for a samurai skirmish game. Alone, or with a FILE, it opens the window."
    )
    parser = ArgumentParser(prog="skirmish", description=about, parents=[language])
    parser.add_argument(
        "--version",
        action="version",
        version=version("skirmish-gui"),
        help=tr("show the version and exit"),
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[[Namespace], int], purpose: str, *, files: str = "+", as_json: bool = False
    ) -> ArgumentParser:
        added = commands.add_parser(
            run.__name__, help=purpose, description=purpose, parents=[language]
        )
        added.set_defaults(run=run)
        if files:
            added.add_argument(
                "files", nargs=files if files == "+" else 1, type=Path, metavar="FILE"
            )
        if as_json:
            added.add_argument("--json", action="store_true", help=tr("for programs, in inches"))
        added.add_argument(
            "--units",
            type=str.lower,
            choices=["in", "cm"],
            default="in",
            help=tr("how lengths are shown"),
        )
        return added

    _generate(command(subcommands.generate, tr("roll a game and play out its set-up"), files=""))
    command(subcommands.describe, tr("say what is on a table"), as_json=True)
    command(subcommands.check, tr("list every broken rule"))
    _export(
        command(subcommands.export, tr("write a set-up sheet; several files make one PDF pack"))
    )
    command(subcommands.analyse, tr("compare the sides of a table"), as_json=True)
    listing = command(
        subcommands.collection,
        tr("show a terrain list as it was understood"),
        files="one",
        as_json=True,
    )
    _add_encoding(listing)
    return parser.parse_args(arguments)
