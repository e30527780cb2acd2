"""Writes a collection as CSV."""

import csv
import io
from pathlib import Path

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.basics.units import INCH_DECIMALS, PER_INCH, Unit, parse_length
from skirmish_gui.model.terrain.collection import Collection, OwnedPiece, shape_outline
from skirmish_gui.storage.files import naming_file, write_bytes
from skirmish_gui.storage.terrain_list.cells import format_name, format_outline
from skirmish_gui.storage.terrain_list.faults import ListFault
from skirmish_gui.storage.terrain_list.header import EXPORT_COLUMNS
from skirmish_gui.storage.terrain_list.workbook import WORKBOOK_SUFFIXES

_RARE_COLUMNS = ("angle", "sight", "going", "height", "species")  # left out if no piece uses any


def _format_length(inches: float, unit: Unit) -> str:
    """The fewest digits that read back as the same length."""
    figures = (f"{inches * PER_INCH[unit]:.{decimals}f}" for decimals in range(INCH_DECIMALS + 4))
    exact = (text for text in figures if parse_length(text, unit) == round(inches, INCH_DECIMALS))
    return next(exact, f"{inches * PER_INCH[unit]:.{INCH_DECIMALS}f}")


def _cells(piece: OwnedPiece, unit: Unit, decimal_mark: str) -> list[object]:
    sides = piece.sides
    is_plain = piece.section or piece.outline == shape_outline(piece.shape, *sides)
    drawn = piece.shape == "outline" or not is_plain
    figures = (_format_length(round(side, 3) if drawn else side, unit) for side in sides)
    angle = f"{piece.section.angle:g}" if piece.section and piece.shape == "bend" else ""
    height = "" if piece.height is None else _format_length(piece.height, unit)
    return [
        format_name(piece.name),
        piece.kind,
        *(figure.replace(".", decimal_mark) for figure in figures),
        piece.quantity,
        piece.shape,
        unit,
        " ".join(piece.areas) or "none",
        format_outline(piece.outline) if drawn else "",
        angle.replace(".", decimal_mark),
        piece.sight or "",
        piece.going or "",
        height.replace(".", decimal_mark),
        piece.species or "",
    ]


def require_list_name(path: Path) -> None:
    """CSV under the name of a workbook would not open in a spreadsheet."""
    with naming_file(path):
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            raise Refusal(Fault(ListFault.ONLY_CSV))


def write_terrain_list(
    path: Path, collection: Collection, unit: Unit = "in", *, decimal_comma: bool = False
) -> None:
    """CSV that reads back as an equal collection.

    `decimal_comma` also puts semicolons between cells, as Excel expects wherever 6,5 is a number.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
    rows = [_cells(piece, unit, "," if decimal_comma else ".") for piece in collection]
    uses_rare = any(any(row[len(EXPORT_COLUMNS) :]) for row in rows)
    columns = EXPORT_COLUMNS + _RARE_COLUMNS if uses_rare else EXPORT_COLUMNS
    writer.writerow(columns)
    writer.writerows(row[: len(columns)] for row in rows)
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    write_bytes(path, text.getvalue().encode("utf-8-sig", errors="replace"))
