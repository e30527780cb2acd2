"""Reads a list that is only lines of words, such as "2x Farmhouse 6x4" or "Стена 15х2 - 8 шт"."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.cells import clean_text
from skirmish_gui.storage.terrain_list.guessing import (
    guess_from_name,
    is_only_a_section,
    is_remark,
    kind_in,
    line_kind_word,
)
from skirmish_gui.storage.terrain_list.line_parts import (
    COUNT_BEFORE,
    LineParts,
    parts_of_line,
    without_opening,
)
from skirmish_gui.storage.terrain_list.row_kind import kinds_of_type
from skirmish_gui.storage.terrain_list.sheets import Row, Sheet

_HEADER = list(LineParts._fields)
_LINES_SAMPLED = 50
_LONGEST_LINE = 400  # characters

_BULLET = re.compile(r"^(?:[-–—*•·] ?|\d{1,3}[.)] |\d{1,3}\))")
# A comma in a sentence has a space after it, and one in a number has figures on both sides.
_CELL_BORDER = re.compile(r"[;|].|[^\s.)•-]\t+\S|,[^\s\d]|\D,\d")
_LEAD = re.compile(r"(\D+?)(?::| [-–—]) ")
_JOINT = re.compile(r"((?:[,;] | \+ |,? (?:and|и|&) ))", re.I)


def _names_a_piece(text: str) -> bool:
    return bool(kind_in(text)) or is_only_a_section(text)


def _starts_with_count(text: str) -> bool:
    return bool(COUNT_BEFORE.match(without_opening(text)))


def _split(text: str, *, at_every_count: bool) -> list[str]:
    """Split "2 huts, 3 barns and a well". What a piece comes "with" stays part of it."""
    first, *others = _JOINT.split(text)
    pieces = [first]
    for joint, part in zip(others[::2], others[1::2], strict=True):
        is_counted = _starts_with_count(part) or part.startswith(("a ", "an "))
        is_part_of_last = not vocabulary.WITH.isdisjoint(vocabulary.stems(pieces[-1]))
        is_piece = _names_a_piece(part) or (at_every_count and parts_of_line(part).name)
        if is_counted and is_piece and not is_part_of_last:
            pieces.append(part)
        else:
            pieces[-1] += joint + part
    return pieces


def _named_after(lead: str, piece: LineParts) -> LineParts:
    return piece._replace(name=", ".join(filter(None, [lead, piece.name])))


def _pieces_in(line: str) -> Iterator[LineParts]:
    """In "Roads: 4 straights, 2 bends" the lead belongs to each piece that has no kind."""
    lead = _LEAD.match(line)
    if not (lead and _starts_with_count(rest := line[lead.end() :])):
        yield from map(parts_of_line, _split(line, at_every_count=False))
        return
    for piece in map(parts_of_line, _split(rest, at_every_count=True)):
        has_kind = kind_in(piece.name) and not is_only_a_section(piece.name)
        yield piece if has_kind and kinds_of_type(lead[1]) else _named_after(lead[1], piece)


def _is_plainly_a_piece(piece: LineParts) -> bool:
    if guess_from_name(piece.name):
        is_counted = piece.quantity or (piece.doubt and not is_remark(piece.name))
        return bool(is_counted or piece.size or piece.height)
    return bool(piece.size) and not is_remark(piece.name)


def _rows(lines: Iterable[tuple[int, str]]) -> Iterator[Row]:
    """A line that is not plainly a piece stays whole, and the table decides what it is.

    A section such as "2 bends" is of the heading's kind, or else of the kind just above it.
    """
    heading = last_kind = ""
    for number, typed in lines:
        line = _BULLET.sub("", clean_text(typed[:_LONGEST_LINE])).rstrip(";,")
        pieces = list(_pieces_in(line))
        for piece in pieces:
            if is_only_a_section(piece.name):
                lead = heading if kind_in(piece.name) else heading or last_kind
                piece = _named_after(lead, piece)
            if kind_in(piece.name):
                last_kind = line_kind_word(piece.name)
            if _is_plainly_a_piece(piece):
                yield number, list(piece)
            else:
                is_whole_line = len(pieces) == 1 and not is_only_a_section(line)
                yield number, [line if is_whole_line else piece.name]
        if kinds_of_type(line) is not None:
            heading = line_kind_word(line)


def plain_sheet(text: str) -> Sheet | None:
    """Return the lines in cells under a header, if most are pieces and few have cells already."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    sample = [(number, line[:_LONGEST_LINE].strip()) for number, line in lines[:_LINES_SAMPLED]]
    pieces = {number for number, cells in _rows(sample) if cells[1:] or guess_from_name(cells[0])}
    in_cells = sum(bool(_CELL_BORDER.search(line)) for _, line in sample)
    if in_cells * 2 >= len(sample) or len(pieces) * 2 < len(sample):
        return None
    header: Row = 0, _HEADER
    return Sheet(chain([header], _rows(lines)))
