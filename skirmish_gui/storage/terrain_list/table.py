"""Finds the list among a file's sheets, and sorts its rows into pieces, notes and totals."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain, islice, pairwise
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import unit_named
from skirmish_gui.storage.terrain_list.faults import ListFault, at_line, quoting
from skirmish_gui.storage.terrain_list.guessing import is_counted_piece, kind_in
from skirmish_gui.storage.terrain_list.header import FREE_TEXT, SIDES, Header
from skirmish_gui.storage.terrain_list.lone_lines import LoneLine, lone_line
from skirmish_gui.storage.terrain_list.sheets import DELIMITERS, Row, Sheet
from skirmish_gui.storage.terrain_list.size_cell import size_among_words
from skirmish_gui.storage.terrain_list.vocabulary import (
    lookup_key,
    says_charge,
    says_total,
    unit_in_note,
)

MAX_ROWS = 10_000
_MAX_TITLE_ROWS = 50
_ROWS_SAMPLED = 3

_NOTICES = {"note": ListFault.NOT_A_PIECE, "doubtful heading": ListFault.READ_AS_HEADING}
_TWO_NUMBERS = re.compile(rf"[{DELIMITERS}] ?\d[^{DELIMITERS}]{{0,12}}[{DELIMITERS}] ?\d")


class ListRow(NamedTuple):
    line: int
    cells: list[str]
    header: Header
    heading: str  # the last note above it


class ListTable(NamedTuple):
    rows: list[ListRow]
    notes: list[Row]  # titles, headings and footnotes
    notices: list[Fault]
    delimiter: str


def _filled(cells: Iterable[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip())]


def _is_unsplit_row(text: str) -> bool:
    return sum(map(text.count, DELIMITERS)) >= 3 and bool(_TWO_NUMBERS.search(text))


def _checked(header: Header, line: int, sheet: Sheet) -> Header:
    if fault := next(header.faults(sheet.delimiter), None):
        raise Refusal(at_line(line, fault))
    return header


def _is_total(filled: list[str], named: dict[str, str]) -> bool:
    """A piece may be called "Total ruin" or "Tax office", but then it has a kind or a size."""
    kind, name = named.get("kind", ""), named.get("name", "")
    if kind[:1].isalpha() and not says_total(kind):
        return False
    has_size = any(map(named.get, ("length", "size", "diameter"))) or size_among_words(name)
    if any(map(says_total, filled[:2])):
        return not (has_size and kind_in(name))
    return not has_size and any(map(says_charge, filled[:2]))


def _is_broken(cells: list[str]) -> bool:
    filled = _filled(cells)
    return len(filled) == 1 and _is_unsplit_row(filled[0])


def _role(filled: list[str], named: dict[str, str], below: str) -> LoneLine:
    """Where there is a column for the kind, only a count makes a piece of a name alone."""
    if len(filled) > 1 or _is_unsplit_row(filled[0]):
        has_facts = any(text for column, text in named.items() if column not in FREE_TEXT)
        return "piece" if has_facts else "note"
    name = named.get("name", "")
    if "kind" in named:
        return "piece" if is_counted_piece(name) else "note"
    role = lone_line(filled[0], below)
    return "note" if role == "piece" and not name else role


def _sort_rows(sheet: Sheet, titles: list[Row], header: Header) -> ListTable:
    rows = list(islice(sheet.rows, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise Refusal(Fault(ListFault.TOO_MANY_ROWS, most=MAX_ROWS))
    table = ListTable([], titles, [], sheet.delimiter)
    heading = ""
    for (line, cells), (_, below) in pairwise([*rows, (0, [])]):
        filled = _filled(cells)
        named = {column: cell.strip() for column, cell in header.by_column(cells).items()}
        name, kind = named.get("name", ""), named.get("kind", "")
        below_header = () if name or kind else named.items()
        units = {
            column: u for column, text in below_header if (u := unit_named(text.strip("()[]")))
        }
        # A piece's length has a figure in it, which spares nearly every row the look-up.
        has_length = any(map(str.isdigit, named.get("length") or named.get("size", "")))
        if not has_length and not (repeated := Header(cells)).missing:
            header = _checked(repeated, line, sheet)
        elif units.keys() - {"unit"}:  # the header's second row, which gives only units
            header = copy(header)
            header.units = header.units | units
        elif _is_total(filled, named) or not any(map(lookup_key, cells)):
            continue  # a total, or a rule of dashes
        elif (role := _role(filled, named, header.by_column(below).get("name", ""))) == "piece":
            table.rows.append(ListRow(line, cells, header, heading))
        else:
            table.notes.append((line, cells))
            heading = filled[0]
            gives_unit = not table.rows and unit_in_note(heading)
            if role in _NOTICES and not gives_unit:
                table.notices.append(at_line(line, quoting(_NOTICES[role], heading)))
    return table


def _has_sizes_in_names(header: Header, below: list[Row]) -> bool:
    """A shop's receipt has no size column, and says "Cottage 120 x 90mm"."""
    if not header.indexes.keys() >= {"name", "quantity"} or len(header.missing) < 2:
        return False
    rows = (header.by_column(cells) for _, cells in below[:_ROWS_SAMPLED])
    return any(size_among_words(row.get(each, "")) for row in rows for each in ("name", "notes"))


def find_table(sheets: Iterable[Sheet]) -> ListTable:
    """The first list that has pieces. Raises Refusal if there is not even a header."""
    table: ListTable | None = None
    nearest, fewest_missing = Fault(ListFault.NO_HEADER), 3
    for sheet in sheets:
        titles: list[Row] = []
        top = list(islice(sheet.rows, _MAX_TITLE_ROWS))
        for index, (line, cells) in enumerate(top):
            header, below = Header(cells), top[index + 1 :]
            if not header.missing or _has_sizes_in_names(header, below):
                if table and table.rows:
                    table.notices.append(quoting(ListFault.OTHER_SHEET, sheet.name))
                else:
                    rest = sheet._replace(rows=chain(below, sheet.rows))
                    table = _sort_rows(rest, titles, _checked(header, line, sheet))
                break
            titles.append((line, cells))
            if len(header.indexes) > 1 and len(header.missing) < fewest_missing:
                fewest_missing, columns = len(header.missing), ", ".join(header.missing)
                nearest = at_line(line, Fault(ListFault.MISSING_COLUMNS, columns=columns))
        if table and table.delimiter:  # the other sheets are the same text, split wrongly
            break
    if table is None:
        raise Refusal(nearest)
    return table


def _split_number(cells: list[str], header: Header) -> str | None:
    """The sides' cells, if two of them may be one number that was cut at its decimal comma."""
    figures = [cell[:1].isdigit() for cell in cells]
    sides = sorted(header.indexes[side] for side in SIDES if side in header.indexes)
    if sides and sum(figures[sides[0] :]) > len(sides):
        for index in range(sides[0], min(sides[-1] + 1, len(figures) - 1)):
            if cells[index].isdigit() and figures[index + 1]:
                return ",".join(cells[sides[0] : sides[-1] + 2])
    return None


def splitting_faults(table: ListTable) -> Iterator[tuple[int, Fault]]:
    """The lines of a text file whose cells may not be where their author meant them."""
    widths = {len(row.cells) for row in table.rows}
    all_alike = len(widths) == 1 and len(table.rows) > 1  # then a trailing comma is a habit
    for line, cells, header, _ in table.rows if table.delimiter else ():
        spare = cells[len(header.titles) :]
        overflows = "".join(spare).strip() or (spare and not all_alike)
        swallowed = (text for cell in cells for text in cell.splitlines()[1:])
        if _is_broken(cells) or any(map(_is_unsplit_row, swallowed)):
            yield line, Fault(ListFault.BROKEN_ROW)
        elif table.delimiter == "," and overflows and (text := _split_number(cells, header)):
            yield line, quoting(ListFault.SPLIT_NUMBER, text)
