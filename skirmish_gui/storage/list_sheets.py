"""A text file or a workbook as numbered rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.storage.list_faults import ListFault, at_line

DELIMITERS = ",;\t|"
_MAX_COLUMNS = 256

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1251", "cp1252")
# One short Russian word is too little to tell the code page by. Refusing beats a garbled name.
_NO_WESTERN_WORD = re.compile(r"(?<![A-Za-zÀ-ÿ])[¨¸À-ÿ]{2,}(?![A-Za-zÀ-ÿ])")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    """A workbook's sheet, or a text file as one delimiter splits it. Blank rows are left out."""

    rows: Iterator[Row]
    name: str = ""
    delimiter: str = ""


def _decoded(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if encoding is None:
        raise Refusal(Fault(ListFault.UNREADABLE))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Refusal(Fault(ListFault.UNREADABLE)) from error
    if encoding.endswith("1252") and (word := _NO_WESTERN_WORD.search(text)):
        line = text.count("\n", 0, word.start()) + 1
        raise Refusal(at_line(line, Fault(ListFault.GARBLED, text=word[0][:40])))
    return text


def _row(line: int, cells: list[str]) -> Row | None:
    cells = cells[:_MAX_COLUMNS]
    return Row(line, cells) if "".join(cells).strip() else None


def _text_rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and (row := _row(line, cells)):
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(at_line(line, Fault(ListFault.BROKEN_ROW))) from error


def _grid_rows(grid: list[list[str]]) -> Iterator[Row]:
    return filter(None, (_row(line, cells) for line, cells in enumerate(grid, start=1)))


def sheets_of(data: bytes) -> Iterable[Sheet]:
    """Each place in a file where the list might be. Its content tells its format."""
    if data.startswith((_ZIP, _OLD_EXCEL)):
        from skirmish_gui.storage.list_workbooks import read_workbook

        return [Sheet(_grid_rows(grid), name) for name, grid in read_workbook(data).items()]
    text = _decoded(data)
    if "\0" in text:
        raise Refusal(Fault(ListFault.UNREADABLE))
    return (Sheet(_text_rows(text, mark), delimiter=mark) for mark in DELIMITERS if mark in text)
