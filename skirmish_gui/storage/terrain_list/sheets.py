"""Splits a text file or a workbook into numbered rows of text."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.storage.terrain_list.faults import ListFault, at_line, refusal
from skirmish_gui.storage.terrain_list.workbook import read_workbook

DELIMITERS = ",;\t|"
_MAX_COLUMNS = 256

Row = tuple[int, list[str]]  # its line number and its cells


class Sheet(NamedTuple):
    """A workbook's sheet, or a text file as one delimiter splits it."""

    rows: Iterator[Row]
    name: str = ""
    delimiter: str = ""


def _without_blanks(rows: Iterable[Row]) -> Iterator[Row]:
    cut = ((line, cells[:_MAX_COLUMNS]) for line, cells in rows if cells)
    return ((line, cells) for line, cells in cut if "".join(cells).strip())


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(at_line(line, Fault(ListFault.BROKEN_ROW))) from error


def workbook_sheets(data: bytes) -> list[Sheet]:
    grids = read_workbook(data).items()
    return [Sheet(_without_blanks(enumerate(grid, start=1)), name) for name, grid in grids]


def decoded(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise refusal(ListFault.UNKNOWN_ENCODING, encoding) from error
    except UnicodeError as error:
        raise refusal(ListFault.WRONG_ENCODING, encoding) from error
    if "\0" in text:
        raise Refusal(Fault(ListFault.UNREADABLE))
    return text


def text_sheets(text: str) -> list[Sheet]:
    """One sheet for each delimiter in the text. Only the right one will show a header."""
    marks = (mark for mark in DELIMITERS if mark in text)
    return [Sheet(_without_blanks(_csv_rows(text, mark)), delimiter=mark) for mark in marks]
