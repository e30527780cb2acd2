"""Numbers and lengths as the user reads them."""

from PySide6.QtCore import QLocale

from skirmish_gui.model.geometry import Footprint
from skirmish_gui.model.table import Table
from skirmish_gui.model.units import PER_INCH, Unit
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


def by(first: float, second: float, unit: Unit = "in", decimals: int = 1) -> str:
    """Two lengths that share their unit: `36 × 30″`."""
    figures = (number(inches * PER_INCH[unit], decimals) for inches in (first, second))
    return with_unit(" × ".join(figures), unit)


def dimensions(footprint: Footprint, unit: Unit = "in") -> str:
    return by(footprint.length, footprint.width, unit)


def table_size(table: Table, unit: Unit = "in") -> str:
    return by(table.width, table.depth, unit, decimals=2 if unit == "in" else 1)
