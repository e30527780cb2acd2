"""Terrain lists: a collection read from a spreadsheet or CSV, and written as CSV."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.model.collection import Collection, OwnedPiece, shape_outline
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.model.limits import MAX_TOTAL_POINTS
from skirmish_gui.model.units import INCH_DECIMALS, PER_INCH, AnyUnit, Unit, parse_length
from skirmish_gui.rules.soundness import Unsound
from skirmish_gui.storage.files import about, read_bytes, write_bytes
from skirmish_gui.storage.list_cells import name_cell, outline_cell
from skirmish_gui.storage.list_faults import ListFault, at_line, quoting
from skirmish_gui.storage.list_rows import PieceRow
from skirmish_gui.storage.list_sheets import sheets_of
from skirmish_gui.storage.list_table import ListTable, find_table, splitting_faults
from skirmish_gui.storage.list_words import REQUIRED_COLUMNS, unit_in_note

MAX_REPORTED = 20

_COLUMNS = (*REQUIRED_COLUMNS, "quantity", "shape", "unit", "areas", "outline")


class TerrainList(NamedTuple):
    pieces: Collection
    notices: tuple[Fault, ...]


def _capped(faults: list[Fault]) -> tuple[Fault, ...]:
    more = len(faults) - MAX_REPORTED
    return (*faults[:MAX_REPORTED], *([Fault(ListFault.MORE, count=more)] if more > 0 else []))


def _require_few_points(table: ListTable) -> None:
    count = sum(header.cell(row.cells, "outline").count("(") for row, header in table.rows)
    if count > MAX_TOTAL_POINTS:
        raise Refusal(Fault(Unsound.TOO_MANY_POINTS, count=count, most=MAX_TOTAL_POINTS))


def _bare_unit(table: ListTable, unit: AnyUnit, notices: list[Fault]) -> AnyUnit:
    """A title or footnote such as "Sizes in cm" outranks the caller's default."""
    for note in table.notes:
        text = ", ".join(filter(None, note.cells))
        if noted := unit_in_note(text):
            if noted != unit:
                notices.append(at_line(note.line, quoting(ListFault.UNIT_FROM_NOTE, text)))
            return noted
    return unit


def _uniquely_named(pieces: dict[int, OwnedPiece], notices: list[Fault]) -> Iterator[OwnedPiece]:
    """Each row stays a piece of its own: a second "Hut" becomes "Hut (2)"."""
    taken = {piece.name for piece in pieces.values()}
    numbers: Counter[str] = Counter()
    for line, piece in pieces.items():
        name = piece.name
        numbers[piece.name] += 1
        if numbers[piece.name] > 1:
            while (name := f"{piece.name} ({numbers[piece.name]})") in taken:
                numbers[piece.name] += 1
            notices.append(at_line(line, quoting(ListFault.RENAMED, piece.name, name=name)))
        yield replace(piece, name=name)


def _header_notices(table: ListTable) -> Iterator[Fault]:
    if not table.rows:
        yield Fault(ListFault.NO_PIECES)
        return
    _, header = table.rows[0]
    yield from (quoting(ListFault.UNKNOWN_UNIT, title) for title in header.odd_units)
    if "quantity" not in header.places and header.unread:
        yield quoting(ListFault.NO_QUANTITIES, ", ".join(header.unread))


def _read_table(table: ListTable, unit: AnyUnit) -> TerrainList:
    _require_few_points(table)
    notices = [*_header_notices(table), *table.notices]
    unit = _bare_unit(table, unit, notices)
    faults, pieces = splitting_faults(table), {}
    for row, header in table.rows:
        reader = PieceRow(row.cells, header, unit)
        try:
            pieces[row.line] = reader.piece()
        except Refusal as refusal:
            faults.setdefault(row.line, refusal.faults[0])
        notices += (at_line(row.line, notice) for notice in reader.notices)
    if faults:
        raise Refusal(*_capped([at_line(line, faults[line]) for line in sorted(faults)]))
    return TerrainList(tuple(_uniquely_named(pieces, notices)), _capped(notices))


def read_terrain_list(path: Path, unit: AnyUnit = "in") -> TerrainList:
    """The whole list, or a Refusal that names the file and each bad row.

    `unit` is for numbers that the file gives no unit anywhere.
    """
    data = read_bytes(path)
    with about(path):
        return _read_table(find_table(sheets_of(data)), unit)


def _figure(inches: float, unit: Unit) -> str:
    """The fewest digits that read back as the same length."""
    figures = (f"{inches * PER_INCH[unit]:.{decimals}f}" for decimals in range(INCH_DECIMALS + 4))
    exact = (text for text in figures if parse_length(text, unit) == round(inches, INCH_DECIMALS))
    return next(exact, f"{inches * PER_INCH[unit]:.{INCH_DECIMALS}f}")


def _row(piece: OwnedPiece, unit: Unit, decimal_mark: str) -> list[object]:
    sides = piece.footprint.length, piece.footprint.width
    drawn = piece.shape == "outline" or piece.outline != shape_outline(piece.shape, *sides)
    figures = (_figure(round(side, 3) if drawn else side, unit) for side in sides)
    return [
        name_cell(piece.name),
        piece.kind,
        *(figure.replace(".", decimal_mark) for figure in figures),
        piece.quantity,
        piece.shape,
        unit,
        " ".join(piece.areas) or "none",
        outline_cell(piece.outline) if drawn else "",
    ]


def write_terrain_list(
    path: Path, collection: Collection, unit: Unit = "in", *, decimal_comma: bool = False
) -> None:
    """CSV that reads back as an equal collection.

    `decimal_comma` also puts semicolons between cells, as Excel expects wherever 6,5 is a number.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    writer.writerow(_COLUMNS)
    writer.writerows(_row(piece, unit, "," if decimal_comma else ".") for piece in collection)
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    write_bytes(path, text.getvalue().encode("utf-8-sig", errors="replace"))
