"""Starts Qt as far as the request needs it, and hands over to the window or a subcommand."""

import io
import os
import sys
from argparse import ArgumentParser

from PySide6.QtCore import QCoreApplication

from skirmish_gui.cli import BAD_INPUT
from skirmish_gui.cli.arguments import SUBCOMMANDS, parse
from skirmish_gui.cli.output import discard, warn
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.text import tr
from skirmish_gui.text.words.faults import explain_all
from skirmish_gui.text.words.language import LANGUAGES, resolved, use_language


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
    if opens_window and (asked.lang in LANGUAGES or rest == arguments):
        from skirmish_gui.ui.shell.application import run

        return run(rest[0] if rest else None, asked.lang)

    if rest[:1] in (["export"], ["starter"]):
        from skirmish_gui.export import ensure_gui

        ensure_gui()
    elif resolved(asked.lang or "") != "en" and QCoreApplication.instance() is None:
        QCoreApplication([])
    use_language(asked.lang or "")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Piped on Windows, it would be in a code page that has no ″ and no Cyrillic.
            needs_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if needs_utf8 else None, errors="backslashreplace")
    options = parse(arguments)
    try:
        status: int = options.run(options)
    except Refusal as refusal:
        warn(explain_all(refusal, options.units))
        return BAD_INPUT
    except OSError as error:  # files are refused where they are opened, so this is the output
        discard(sys.stdout)
        warn(tr("The output could not be written: {reason}.").format(reason=error.strerror))
        return BAD_INPUT
    return status
