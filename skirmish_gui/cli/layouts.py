"""The layout files that a subcommand is given."""

import os
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from skirmish_gui.cli import BAD_INPUT
from skirmish_gui.cli.output import say, warn
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening
from skirmish_gui.opening import read_work
from skirmish_gui.storage.files import naming_file
from skirmish_gui.storage.layout_file import one_table
from skirmish_gui.text.evening import table_name
from skirmish_gui.text.words.faults import explain_all


def _matching(word: str) -> list[Path]:
    """Windows leaves `*` and `?` to the program. A pattern that fits nothing is then not found."""
    path = Path(word)
    if not set(word) & set("*?") or os.path.lexists(word):
        return [path]
    pattern = str(path.relative_to(path.anchor)).replace("[", "[[]").replace("**", "*")
    return sorted(Path(path.anchor).glob(pattern)) or [path]


class _Expanding(Action):
    def __call__(
        self, _: ArgumentParser, options: Namespace, words: Any, __: object = None
    ) -> None:
        options.files = [path for word in words for path in _matching(word)]


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", action=_Expanding, metavar="FILE")


def open_layout(path: Path) -> Document:
    work, _ = read_work(path)
    with naming_file(path):
        return one_table(work).document


def for_each_file(
    options: Namespace,
    handle: Callable[[str, Document], int | None],
    about_evening: Callable[[Evening], Iterable[str]] = lambda _: (),
) -> int:
    """And each table of a club night. A bad file stops no other, and the worst status counts."""
    worst = 0
    for path in options.files:
        try:
            work, _ = read_work(path)
            if isinstance(work, Evening):
                named = {
                    f"{path}, {table_name(t, n)}": t.document for n, t in enumerate(work.tables)
                }
            else:
                named = {str(path): work.document}
            worst = max([worst, *(handle(*each) or 0 for each in named.items())])
            for line in about_evening(work) if isinstance(work, Evening) else ():
                say(f"{path}: {line}")
        except Refusal as refusal:
            warn(explain_all(refusal, options.units))
            worst = BAD_INPUT
    return worst
