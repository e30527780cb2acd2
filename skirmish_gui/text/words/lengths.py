"""Numbers and lengths as the user reads them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from skirmish_gui.model.basics.geometry import Footprint
from skirmish_gui.model.basics.units import PER_INCH, Unit
from skirmish_gui.model.board.table import RULE_INCHES, Table
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.model.terrain.sections import sides_of_piece
from skirmish_gui.text import tr


def number(value: float, decimals: int = 1) -> str:
    """With the language's decimal mark and no trailing zeros."""
    digits = f"{round(value, decimals) + 0.0:.{decimals}f}"
    if decimals:
        digits = digits.rstrip("0").removesuffix(".")
    return digits.replace(".", QLocale().decimalPoint()).replace("-", "−")


def with_unit(figures: str, unit: Unit) -> str:
    return f"{figures}″" if unit == "in" else tr("{length} cm").format(length=figures)


def length(inches: float, unit: Unit = "in", decimals: int = 1) -> str:
    return with_unit(number(inches * PER_INCH[unit], decimals), unit)


def fine_length(inches: float, unit: Unit) -> str:
    """To a quarter of an inch, or a millimetre."""
    return length(inches, unit, decimals=2 if unit == "in" else 1)


def by(first: float, second: float, unit: Unit = "in", decimals: int = 1) -> str:
    """Two lengths that share their unit: `36 × 30″`."""
    figures = (number(inches * PER_INCH[unit], decimals) for inches in (first, second))
    return with_unit(" × ".join(figures), unit)


def dimensions(footprint: Footprint, unit: Unit = "in") -> str:
    return by(footprint.length, footprint.width, unit)


def piece_dimensions(piece: Piece, unit: Unit = "in") -> str:
    return by(*sides_of_piece(piece), unit)


def table_size(table: Table, unit: Unit = "in") -> str:
    return by(table.width, table.depth, unit, decimals=2 if unit == "in" else 1)


def rule_inch(scale: float) -> str:
    """How long an inch of the rules is."""
    return length(scale, "cm" if scale == RULE_INCHES["cm"] else "in", 2)


def scale_text(table: Table) -> str:
    about = tr("{size} mm figures, 1″ of the rules = {length}")
    return about.format(size=table.figure_mm, length=rule_inch(table.scale))


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")
