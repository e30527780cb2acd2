"""Reads a list that is only lines of words, such as "2x Farmhouse 6x4" or "Стена 15х2 - 8 шт"."""

import re
from itertools import chain

from skirmish_gui.storage.terrain_list.cells import clean_text
from skirmish_gui.storage.terrain_list.guessing import is_counted_piece
from skirmish_gui.storage.terrain_list.sheets import Row, Sheet
from skirmish_gui.storage.terrain_list.size_cell import find_size
from skirmish_gui.storage.terrain_list.vocabulary import COUNTER, QUANTITY

_HEADER = ["name", "size", "quantity"]
_LINES_SAMPLED = 50
_LONGEST_LINE = 400  # characters
_PUNCTUATION = " ,:.-–—"

_BULLET = re.compile(r"^(?:[-–—*•]|\d{1,3}[.)]) ")
# A comma in a sentence has a space after it, and one in a number has figures on both sides.
_CELL_BORDER = re.compile(r"[;|]|\S\t+\S|,[^\s\d]|\D,\d")
_NO_UNIT = r"""(?! ?(?:[cm]m\b|[см]м\b|in\b|inch|ft\b|["”″]|\d/))"""
_NO_COUNT = rf"(?!deg|град|way|tier|stor(?:ey|y)){_NO_UNIT}"
_COUNT_BEFORE = re.compile(rf"(\d{{1,4}}) ?(?:(?:{COUNTER})\.?)? {_NO_COUNT}(?=[^\W\d])", re.I)
_COUNT_AFTER = re.compile(
    rf" \(?[x×х](\d{{1,4}})(?![.,/]?\d)(?! ?[x×х])\b{_NO_UNIT}\)?"
    rf"| \(?(\d{{1,4}}) ?(?:{COUNTER}|of them)(?!\w| ?\d)\.?\)?"
    r"|(?:, | [-–—] | \()(?:[x×х] )?(\d{1,4})\)?\.?$",
    re.IGNORECASE,
)


def _without_count(text: str) -> tuple[str, str]:
    """Return the rest of a line, and its count. In "Hut 6 x4" the last number is no count."""
    if found := _COUNT_BEFORE.match(text):
        return text[found.end() :], found[1]
    for found in _COUNT_AFTER.finditer(text):
        if find_size(rest := text[: found.start()] + text[found.end() :]):
            return rest, found[1] or found[2] or found[3]
    return text, ""


def _cells(line: str) -> list[str]:
    """A line with no size stays whole. It is a title or a note, unless it counts some pieces."""
    line = _BULLET.sub("", clean_text(line[:_LONGEST_LINE]))
    text, count = _without_count(line)
    if not (size := find_size(text)):
        return [line]
    name = text[: size.start()].rstrip(_PUNCTUATION + "(")
    rest = text[size.end() :].lstrip(_PUNCTUATION + ")").rstrip(_PUNCTUATION)
    if not count and (found := QUANTITY.fullmatch(rest)):
        count, rest = found[1], ""
    return [", ".join(filter(None, [name, rest])), size[0], count]


def plain_sheet(text: str) -> Sheet | None:
    """Return the lines in cells under a header, if most are pieces and none has cells already."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    sample = [line[:_LONGEST_LINE] for _, line in lines[:_LINES_SAMPLED]]
    pieces = sum(len(cells) > 1 or is_counted_piece(cells[0]) for cells in map(_cells, sample))
    if any(map(_CELL_BORDER.search, sample)) or pieces * 2 < max(len(sample), 1):
        return None
    header: Row = 0, _HEADER
    return Sheet(chain([header], ((number, _cells(line)) for number, line in lines)))
