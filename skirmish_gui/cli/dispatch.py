"""Starts Qt as far as the request needs it, and hands over to the window or a subcommand."""

import gc
import io
import os
import sys
from argparse import ArgumentParser

from PySide6.QtCore import QCoreApplication

from skirmish_gui.cli import BAD_INPUT
from skirmish_gui.cli.output import discard, warn
from skirmish_gui.text import tr
from skirmish_gui.text.language import resolved, use_language

SUBCOMMANDS = ("generate", "describe", "check", "export", "analyse", "collection")


def _names_a_file(word: str) -> bool:
    """A bare word that is no file is a mistyped subcommand, and gets the list of real ones."""
    if word in SUBCOMMANDS or word.startswith("-"):
        return False
    return not word.isalpha() or os.path.lexists(word)


def dispatch(arguments: list[str]) -> int:
    # The language comes first, because help and errors about the rest are written in it.
    early = ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?")
    asked, rest = early.parse_known_args(arguments)
    opens_window = len(rest) < 2 and all(map(_names_a_file, rest))
    if opens_window and (asked.lang in ("en", "ru") or rest == arguments):
        gc.disable()  # loading makes no garbage, and looking for some costs 10 ms
        from skirmish_gui.ui.application import run

        gc.freeze()  # nor need any later collection look at it, in the middle of a drag
        gc.enable()
        return run(rest[0] if rest else None, asked.lang)

    from skirmish_gui.cli.arguments import parse

    if rest[:1] == ["export"]:
        from skirmish_gui.export import ensure_gui

        ensure_gui()
    elif resolved(asked.lang or "") != "en" and QCoreApplication.instance() is None:
        QCoreApplication([])
    use_language(asked.lang or "")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    options = parse(arguments)
    try:
        status: int = options.run(options)
    except OSError as error:  # files are refused where they are opened, so this is the output
        discard(sys.stdout)
        problem = tr("The output could not be written: {reason}.")
        warn(problem.format(reason=error.strerror))
        return BAD_INPUT
    return status
