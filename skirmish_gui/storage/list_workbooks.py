"""The cells of an xlsx, xls or ods workbook as text, within limits."""

import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.storage.list_faults import ListFault

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 2_000_000

_FILLED_CELL = re.compile(rb'r="([A-Z]{1,8})(\d{1,10})"[^<>/]{0,200}>')
_ROWS_REPEATED = re.compile(rb'number-rows-repeated="(\d+)"')
_COLUMNS_REPEATED = re.compile(rb'number-columns-repeated="(\d+)"')


def _require_few(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refusal(Fault(ListFault.SHEET_TOO_LARGE, most=MAX_CELLS))


def _xlsx_span(xml: bytes) -> int:
    """The cells from A1 to the furthest row and column that hold anything."""
    cells = _FILLED_CELL.findall(xml)
    columns = (
        sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))
        for letters in {letters for letters, _ in cells}
    )
    return max((int(row) for _, row in cells), default=0) * max(columns, default=0)


def _ods_span(table: bytes) -> int:
    """The same for ods, which writes a run of like rows or cells once, with a count."""
    rows = height = width = 0
    for row in table.split(b"<table:table-row")[1:]:
        rows += sum(map(int, _ROWS_REPEATED.findall(row))) or 1
        if (last_value := row.rfind(b"value-type")) >= 0:
            filled = row[: row.find(b">", last_value)]
            repeats = sum(map(int, _COLUMNS_REPEATED.findall(filled)))
            height, width = rows, max(width, filled.count(b"<table:table-cell") + repeats)
    return height * width


def _look_over(archive: zipfile.ZipFile) -> None:
    """Calamine unpacks without limit and reserves a sheet's whole rectangle, or aborts trying."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal(Fault(ListFault.UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED_BYTES // 1_000_000))
    span = 0
    for member in archive.infolist():
        with archive.open(member) as file:
            xml = file.read(MAX_UNPACKED_BYTES)  # an understated size fails its checksum
        span += _xlsx_span(xml) + sum(map(_ods_span, xml.split(b"<table:table ")[1:]))
        _require_few(span)


def _text(value: object) -> str:
    match value:
        case str():
            return value
        case float():
            return f"{value:.10f}".rstrip("0").removesuffix(".")
        case datetime():
            return str(value.date())
        case CellError():
            return value.value
    return str(value)


def _grid(sheet: CalamineSheet, *, has_merges: bool) -> list[list[str]]:
    last_row, last_column = sheet.end or (0, 0)
    _require_few((last_row + 1) * (last_column + 1))
    values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    grid = [list(map(_text, row)) for row in values]
    # A cell merged downwards, such as one kind beside several pieces, serves each of its rows.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if has_merges else ():
        for row in grid[top + 1 : bottom + 1] if left <= last_column else ():
            if any(row):
                row[left] = grid[top][left]
    return grid


def _grids(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    has_merges = True
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _look_over(archive)
            has_merges = "content.xml" not in archive.namelist()  # calamine reads none from ods
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
            yield about.name, _grid(sheet, has_merges=has_merges)


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """Each visible sheet's rows, from A1, by the sheet's name."""
    try:
        return dict(_grids(data))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException as error:  # a Rust panic is no Exception, and has no name to import
        raise Refusal(Fault(ListFault.UNREADABLE)) from error
