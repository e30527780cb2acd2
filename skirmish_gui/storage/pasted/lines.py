"""Splits pasted text into lines and cells, without the marks that lists are written with."""

import csv
import re
from collections.abc import Iterator

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.storage.terrain_list.cells import clean_text

_MOST_CHARACTERS = 20_000
_BULLET = re.compile(r"^(?:[-–—•·]\s*|\* |\d{1,3}[.)](?!\d)\s*)")
_QUOTED_CELL = re.compile(r'(?:^|(?<=[\t;,]))"[^"]*"(?=[\t;,\r]|$)', re.MULTILINE)
_BOLD = re.compile(r"\*\*(.+?)\*\*")


class PasteFault(Cause):
    TOO_LONG = translatable("That text is too long for such a list.")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that has a letter or a digit, with its number. Raises Refusal."""
    if len(text) > _MOST_CHARACTERS:
        raise Refusal(Fault(PasteFault.TOO_LONG))
    text = _QUOTED_CELL.sub(lambda cell: clean_text(cell[0]), text)  # It may hold a line break.
    for number, line in enumerate(_BOLD.sub(r"\1", text).splitlines(), start=1):
        if any(map(str.isalnum, line)) and not line.lstrip("\ufeff").startswith("sep="):
            yield number, line


def has_bullet(line: str) -> bool:
    return bool(_BULLET.match(line.lstrip("\ufeff ")))


def cells_of(line: str, delimiters: str) -> list[str]:
    """Split a line at the first of these marks that it has, as a spreadsheet would."""
    unquoted = _QUOTED_CELL.sub("", line)
    delimiter = next((mark for mark in delimiters if mark in unquoted), delimiters[0])
    line = line.lstrip("\ufeff ")
    first, *others = map(
        clean_text, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )
    return [_BULLET.sub("", first), *others]
