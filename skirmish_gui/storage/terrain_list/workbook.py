"""Reads an xlsx, xls or ods workbook with calamine, after checking that it will fit in memory."""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from string import digits
from typing import Any
from xml.parsers import expat

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.storage.terrain_list.faults import ListFault

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 2_000_000
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods")

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def _check_cell_count(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refusal(Fault(ListFault.SHEET_TOO_LARGE, most=MAX_CELLS))


@lru_cache(maxsize=1024)
def _column_number(letters: str) -> int:
    """A is 1, Z is 26 and AA is 27."""
    return _column_number(letters[:-1]) * 26 + ord(letters[-1]) - ord("@") if letters else 0


class _CellCounter:
    """Adds up each sheet's rectangle, from A1 to the furthest row and column with a value.

    Calamine reserves that rectangle before it tells its size, so one stray cell costs gigabytes.
    """

    earlier_sheets = row = column = height = width = 0

    def visit(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c" and (address := attributes.get("r")):  # xlsx: "AB12"
            letters = address.rstrip(digits)
            self.row, self.column = int(address.removeprefix(letters)), _column_number(letters)
        elif tag in ("table-cell", "covered-table-cell"):  # ods writes a run once, with a count
            self.column += int(attributes.get("table:number-columns-repeated", 1))
        elif tag == "table-row":
            self.row += int(attributes.get("table:number-rows-repeated", 1))
            self.column = 0
        elif tag in ("sheetData", "table"):
            self.earlier_sheets += self.height * self.width
            self.row = self.column = self.height = self.width = 0
        if tag in ("v", "is") or "office:value-type" in attributes:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            _check_cell_count(self.earlier_sheets + self.height * self.width)


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal(Fault(ListFault.UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED_BYTES // 1_000_000))
    counter = _CellCounter()
    for name in archive.namelist():
        with archive.open(name) as file:
            content = file.read(MAX_UNPACKED_BYTES)  # an understated size fails its checksum
        if name == "content.xml" or b"sheetData" in content:
            parser = expat.ParserCreate()
            parser.StartElementHandler = counter.visit
            parser.Parse(content)


def _cell_text(value: object) -> str:
    match value:
        case float():
            return f"{value:.10f}".rstrip("0").removesuffix(".")
        case datetime():
            return str(value.date())
        case CellError():
            return value.value
    return str(value)


def _read_sheet(book: CalamineWorkbook, name: str, *, has_merges: bool) -> Iterator[list[str]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=has_merges)
    last_row, last_column = sheet.end or (0, 0)
    _check_cell_count((last_row + 1) * (last_column + 1))  # xls has not been checked yet
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell merged downwards, such as one kind beside several pieces, serves each of its rows.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if has_merges else ():
        for row in grid[top + 1 : bottom + 1] if left <= last_column else ():
            if any(cell != "" for cell in row):
                row[left] = grid[top][left]
    return (list(map(_cell_text, row)) for row in grid)


def read_workbook(data: bytes) -> dict[str, Iterator[list[str]]]:
    """Each visible sheet's rows, from A1, by the sheet's name."""
    try:
        has_merges = True
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(archive)
                has_merges = "content.xml" not in archive.namelist()  # calamine reads none from ods
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: _read_sheet(book, sheet.name, has_merges=has_merges)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a Rust panic is no Exception, and has no name to import
        raise Refusal(Fault(ListFault.UNREADABLE)) from error
