"""The command line's grammar. Each subcommand is a module with `add_arguments` and `run`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import parse_whole_number
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.language import LANGUAGES

SUBCOMMANDS = {
    "generate": translatable("roll a game and play out its set-up"),
    "describe": translatable("say what is on a table"),
    "check": translatable("list every broken rule"),
    "export": translatable("write a set-up sheet; several files make one PDF pack"),
    "analyse": translatable("compare the sides of a table"),
    "collection": translatable("show a terrain list as it was understood"),
    "starter": translatable("list the paper starter kit, print it, or add it to My terrain"),
    "scenarios": translatable("list the scenarios, or explain one"),
}
_ARGPARSE_PHRASES = (
    translatable("usage: "),
    translatable("positional arguments:"),
    translatable("options:"),
    translatable("show this help message and exit"),
    translatable("error: "),
    translatable("the following arguments are required"),
    translatable("unrecognized arguments"),
    translatable("expected one argument"),
    translatable("invalid choice"),
    translatable("choose from"),
    translatable("argument "),
)


def _translated(text: str) -> str:
    for phrase in _ARGPARSE_PHRASES:
        text = text.replace(phrase, tr(phrase))
    return text


class _Parser(ArgumentParser):
    """Translates the words that argparse itself adds."""

    def format_usage(self) -> str:
        return _translated(super().format_usage())

    def format_help(self) -> str:
        return _translated(super().format_help())

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        super().exit(status, message and _translated(message))


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return parse_whole_number(text, least, most)
        except Refusal as refusal:
            raise ArgumentTypeError(explain_all(refusal)) from refusal

    return read


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("for programs, in inches"))


def parse(arguments: list[str]) -> Namespace:
    from importlib.metadata import version  # slow to load, and the window has no use for it

    language = _Parser(add_help=False)
    language.add_argument("--lang", choices=list(LANGUAGES), help=tr("the language of messages"))
    about = tr(
        "Plans tables for a samurai skirmish game. Alone, or with a FILE, it opens the window."
    )
    parser = _Parser(prog="skirmish", description=about, parents=[language])
    about = tr("show the version and exit")
    parser.add_argument("--version", action="version", version=version("skirmish-gui"), help=about)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    asked = next((word for word in arguments if word in SUBCOMMANDS), None)
    for name, purpose in SUBCOMMANDS.items():
        command = commands.add_parser(
            name, help=tr(purpose), description=tr(purpose), parents=[language]
        )
        about = tr("how lengths are shown")
        command.add_argument(
            "--units", type=str.lower, choices=["in", "cm"], default="in", help=about
        )
        if name == asked:  # the others' code is not needed
            module = import_module(f"skirmish_gui.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(arguments)
