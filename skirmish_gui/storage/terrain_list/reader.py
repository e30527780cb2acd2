"""Reads a terrain list from a file, and gathers its faults and notices."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from pathlib import Path
from typing import NamedTuple

import chardet
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.limits import MAX_TOTAL_POINTS
from skirmish_gui.model.basics.units import AnyUnit
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece
from skirmish_gui.rules.validity import ValidityFault
from skirmish_gui.storage.files import naming_file, read_bytes
from skirmish_gui.storage.terrain_list.faults import ListFault, at_line, quoting
from skirmish_gui.storage.terrain_list.line_parts import LineParts
from skirmish_gui.storage.terrain_list.plain_lines import plain_sheet
from skirmish_gui.storage.terrain_list.row import RowParser
from skirmish_gui.storage.terrain_list.row_cells import RowCells
from skirmish_gui.storage.terrain_list.sheets import decoded, text_sheets, workbook_sheets
from skirmish_gui.storage.terrain_list.table import ListRow, ListTable, find_table, splitting_faults
from skirmish_gui.storage.terrain_list.thickness import Straights
from skirmish_gui.storage.terrain_list.vocabulary import unit_in_note
from skirmish_gui.storage.terrain_list.workbook import is_workbook

MAX_REPORTED = 20


class TerrainList(NamedTuple):
    pieces: Collection
    notices: tuple[Fault, ...]
    guessed_encoding: str | None = None  # the file is not Unicode, and the caller named none
    assumed_unit: bool = False  # some number took the caller's unit
    said: Mapping[str, Set[str]] = {}  # by a piece's name, the columns that gave it a value


class _Parsed(NamedTuple):
    line: int
    piece: OwnedPiece
    notices: list[Fault]
    said: Set[str]
    assumed_unit: bool
    needs_straights: bool


def _capped(faults: list[Fault]) -> tuple[Fault, ...]:
    more = len(faults) - MAX_REPORTED
    if more <= 0:
        return tuple(faults)
    return (*faults[:MAX_REPORTED], Fault(ListFault.MORE, count=more))


def _unit_from_notes(table: ListTable, default: AnyUnit, notices: list[Fault]) -> AnyUnit | None:
    for line, cells in table.notes:
        text = ", ".join(filter(None, cells))
        if unit := unit_in_note(text):
            if unit != default:
                notices.append(at_line(line, quoting(ListFault.UNIT_FROM_NOTE, text)))
            return unit
    return None


def _uniquely_named(parsed: list[_Parsed], notices: list[Fault]) -> Iterator[OwnedPiece]:
    """Each row stays a piece of its own: a second "Hut" becomes "Hut (2)"."""
    taken = {each.piece.name for each in parsed}
    numbers: Counter[str] = Counter()
    for line, piece, *_ in parsed:
        name = piece.name
        numbers[piece.name] += 1
        if numbers[piece.name] > 1:
            while (name := f"{piece.name} ({numbers[piece.name]})") in taken:
                numbers[piece.name] += 1
            notices.append(at_line(line, quoting(ListFault.RENAMED, piece.name, name=name)))
        yield replace(piece, name=name)


def _parse_rows(
    rows: dict[int, ListRow], unit: AnyUnit, straights: Straights, faults: dict[int, Fault]
) -> dict[int, _Parsed]:
    """The rows go by their places in the list, since a plain line may hold several."""
    parsed = {}
    for place, (line, cells, header, heading) in rows.items():
        parser = RowParser(RowCells(cells, header, heading), unit, straights)
        try:
            piece = parser.piece()
        except Refusal as refusal:
            faults.setdefault(line, refusal.faults[0])
            continue
        row, needs_straights = parser.row, parser.shaper.needs_straights
        assumed_unit = parser.sizes.used_default_unit
        parsed[place] = _Parsed(line, piece, row.notices, row.said, assumed_unit, needs_straights)
    return parsed


def _parse_table(table: ListTable, unit: AnyUnit) -> list[_Parsed]:
    """A row that takes its width from the straights is read again, once those are known."""
    faults = dict(splitting_faults(table))
    rows = dict(enumerate(table.rows))
    parsed = _parse_rows(rows, unit, Straights(), faults)
    if again := {place: rows[place] for place, each in parsed.items() if each.needs_straights}:
        straights = Straights(each.piece for each in parsed.values() if not each.needs_straights)
        parsed |= _parse_rows(again, unit, straights, faults)
    if faults:
        raise Refusal(*_capped([at_line(line, faults[line]) for line in sorted(faults)]))
    return list(parsed.values())


def _read_table(table: ListTable, unit: AnyUnit) -> TerrainList:
    outlines = (row.header.by_column(row.cells).get("outline", "") for row in table.rows)
    if (points := sum(outline.count("(") for outline in outlines)) > MAX_TOTAL_POINTS:
        raise Refusal(Fault(ValidityFault.TOO_MANY_POINTS, count=points, most=MAX_TOTAL_POINTS))
    about_header = table.rows[0].header.notices() if table.rows else [Fault(ListFault.NO_PIECES)]
    notices = [*about_header, *table.notices]
    noted_unit = _unit_from_notes(table, unit, notices)
    parsed = _parse_table(table, noted_unit or unit)
    notices += (at_line(each.line, notice) for each in parsed for notice in each.notices)
    pieces = tuple(_uniquely_named(parsed, notices))
    said = {piece.name: each.said for piece, each in zip(pieces, parsed, strict=True)}
    assumed = not noted_unit and any(each.assumed_unit for each in parsed)
    return TerrainList(pieces, _capped(notices), assumed_unit=assumed, said=said)


def _with_doubts(table: ListTable) -> ListTable:
    """Add a notice for each plain line that may hold a count or a size that was not read."""
    doubts = [
        at_line(row.line, quoting(ListFault.UNREAD_FIGURES, part))
        for row in table.rows
        if (part := LineParts(*row.cells).doubt)
    ]
    return table._replace(notices=table.notices + doubts)


def _table_in_text(text: str) -> ListTable:
    try:
        return find_table(text_sheets(text))
    except Refusal as refusal:
        if refusal.faults[0].cause is ListFault.NO_HEADER and (sheet := plain_sheet(text)):
            return _with_doubts(find_table([sheet]))
        raise


def _encoding_notice(encoding: str, pieces: Collection) -> Fault:
    """Shows the names that a wrong guess would have garbled."""
    names = [piece.name for piece in pieces if not piece.name.isascii()]
    shown = ", ".join(names if len(names) <= MAX_REPORTED else [*names[:MAX_REPORTED], "…"])
    cause = ListFault.GUESSED_NAMES if names else ListFault.GUESSED_ENCODING
    return Fault(cause, encoding=encoding, names=shown)


def read_terrain_list(path: Path, unit: AnyUnit = "in", encoding: str | None = None) -> TerrainList:
    """The whole list, or a Refusal that names the file and each bad row.

    `unit` is for numbers that the file gives no unit. `encoding` is for text files only.
    After a guess at the encoding, a refusal's last fault is GUESSED_ENCODING.
    """
    data, guess = read_bytes(path), None
    try:
        with naming_file(path):
            if is_workbook(data):
                return _read_table(find_table(workbook_sheets(data)), unit)
            if encoding is None:
                encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
                if encoding is None:
                    raise Refusal(Fault(ListFault.UNREADABLE))
                guess = None if data.isascii() or encoding.lower().startswith("utf") else encoding
            read = _read_table(_table_in_text(decoded(data, encoding)), unit)
    except Refusal as refusal:
        if guess:
            raise Refusal(*refusal.faults, _encoding_notice(guess, ())) from refusal
        raise
    notices = (_encoding_notice(guess, read.pieces), *read.notices) if guess else read.notices
    return read._replace(notices=notices, guessed_encoding=guess)
