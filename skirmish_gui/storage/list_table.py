"""Finding the list in a file: its header, its pieces' rows, and the notes around them."""

import re
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.units import unit_named
from skirmish_gui.storage.list_faults import ListFault, at_line, quoting
from skirmish_gui.storage.list_sheets import DELIMITERS, Row, Sheet
from skirmish_gui.storage.list_words import Header, plain, read_header, says_total

MAX_ROWS = 10_000
_MAX_TITLE_ROWS = 50

_TWO_NUMBERS = re.compile(rf"[{DELIMITERS}] ?\d[^{DELIMITERS}]{{0,12}}[{DELIMITERS}] ?\d")


class ListTable(NamedTuple):
    rows: list[tuple[Row, Header]]  # each that should be a piece, with the header above it
    notes: list[Row]  # titles, headings and footnotes
    notices: list[Fault]
    delimiter: str


def _filled(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.strip())]


def _cell(row: Row, header: Header, column: str) -> str:
    return header.cell(row.cells, column).strip()


def _reads_like_a_row(text: str) -> bool:
    return sum(map(text.count, DELIMITERS)) >= 3 and bool(_TWO_NUMBERS.search(text))


def _is_total(row: Row, header: Header) -> bool:
    """A piece may be called "Total ruin", but then it has a kind."""
    kind = _cell(row, header, "kind")
    has_kind = kind[:1].isalpha() and not says_total(kind)
    return not has_kind and any(map(says_total, _filled(row)[:2]))


def _is_note(row: Row, header: Header) -> bool:
    filled = _filled(row)
    in_columns = any(_cell(row, header, column) for column in header.places)
    return not in_columns or (len(filled) == 1 and not _reads_like_a_row(filled[0]))


def _with_units(header: Header, row: Row) -> Header | None:
    """The header with a second row that gives only its units."""
    if _cell(row, header, "name") or _cell(row, header, "kind"):
        return None
    cells = {column: _cell(row, header, column).strip("()[]") for column in header.places}
    units = {column: unit for column, text in cells.items() if (unit := unit_named(text))}
    return header._replace(units=header.units | units) if units.keys() - {"unit"} else None


def _checked(header: Header, line: int, delimiter: str) -> Header:
    for title, after in pairwise(header.titles) if delimiter == "," else ():
        if after in header.unread and title not in header.unread and unit_named(after):
            raise Refusal(at_line(line, quoting(ListFault.SPLIT_TITLE, f"{title}, {after}")))
    if header.twice:
        raise Refusal(at_line(line, quoting(ListFault.COLUMN_TWICE, header.twice[0])))
    return header


def _table_below(sheet: Sheet, titles: list[Row], header: Header) -> ListTable:
    rows = list(islice(sheet.rows, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise Refusal(Fault(ListFault.TOO_MANY_ROWS, most=MAX_ROWS))
    table = ListTable([], titles, [], sheet.delimiter)
    for row in rows:
        # A piece's length has a figure in it, which spares nearly every row the look-up.
        wordy = not any(map(str.isdigit, _cell(row, header, "length")))
        if wordy and not (again := read_header(row.cells)).missing:
            header = _checked(again, row.line, sheet.delimiter)
        elif with_units := _with_units(header, row):
            header = with_units
        elif _is_total(row, header) or not any(map(plain, row.cells)):  # or a rule of dashes
            continue
        elif _is_note(row, header):
            table.notes.append(row)
            table.notices.append(at_line(row.line, quoting(ListFault.NOT_A_PIECE, _filled(row)[0])))
        else:
            table.rows.append((row, header))
    return table


def find_table(sheets: Iterable[Sheet]) -> ListTable:
    """The first list that has pieces. Raises Refusal if there is not even a header."""
    table: ListTable | None = None
    nearest, fewest_missing = Fault(ListFault.NO_HEADER), 3
    for sheet in sheets:
        titles: list[Row] = []
        for row in islice(sheet.rows, _MAX_TITLE_ROWS):
            header = read_header(row.cells)
            if not header.missing:
                if table and table.rows:
                    table.notices.append(quoting(ListFault.OTHER_SHEET, sheet.name))
                    break
                table = _table_below(sheet, titles, _checked(header, row.line, sheet.delimiter))
                if sheet.delimiter:
                    return table
                break
            titles.append(row)
            if len(header.missing) < fewest_missing:
                fewest_missing, columns = len(header.missing), ", ".join(header.missing)
                nearest = at_line(row.line, Fault(ListFault.MISSING_COLUMNS, columns=columns))
    if table is None:
        raise Refusal(nearest)
    return table


def _split_number(row: Row, header: Header) -> str | None:
    """Two cells that may be one number, cut at its decimal comma."""
    figures = [cell[:1].isdigit() for cell in row.cells]
    sides = sorted(header.places[side] for side in ("length", "width") if side in header.places)
    if sides and sum(figures[sides[0] :]) > len(sides):
        for place in range(sides[0], min(sides[-1] + 1, len(figures) - 1)):
            if row.cells[place].isdigit() and figures[place + 1]:
                return ",".join(row.cells[sides[0] : sides[-1] + 2])
    return None


def splitting_faults(table: ListTable) -> dict[int, Fault]:
    """By line, the rows of a text file whose cells may not be where their author meant them."""
    faults = {}
    widths = {len(row.cells) for row, _ in table.rows}
    all_alike = len(widths) == 1 and len(table.rows) > 1  # then a trailing comma is a habit
    for row, header in table.rows if table.delimiter else ():
        spare = row.cells[len(header.titles) :]
        overflows = "".join(spare).strip() or (spare and not all_alike)
        swallowed = (line for cell in row.cells for line in re.split("[\r\n]", cell)[1:])
        if len(_filled(row)) == 1 or any(map(_reads_like_a_row, swallowed)):
            faults[row.line] = Fault(ListFault.BROKEN_ROW)
        elif table.delimiter == "," and overflows and (text := _split_number(row, header)):
            faults[row.line] = quoting(ListFault.SPLIT_NUMBER, text)
    return faults
