"""Cells that are both written and read: names that must stay text, and drawn outlines."""

import re
import unicodedata

from skirmish_gui.model.faults import Refusal
from skirmish_gui.model.geometry import Ring
from skirmish_gui.model.limits import MAX_COORDINATE, MAX_OUTLINE_POINTS
from skirmish_gui.storage.list_faults import ListFault, quoting

_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    r"|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[^\W\d]*"
)
DATE = re.compile(
    rf"\d+[-./]\d+[-./]\d+(?:[ T][\d:]+)?|\d+[-./ ]{_MONTH}[-./ \d]*|{_MONTH}[-./ ]+\d[-./, \d]*",
    re.IGNORECASE,
)
# What a spreadsheet would run, or turn into a number, a time, a truth value or an error.
_NOT_TEXT = re.compile(
    r"[=+\-@#＝＋－＠].*|[($€£.,]*\d[\d\s.,:/%)$€£₽e+-]*(?:[ap]m)?"
    rf"|true|false|истина|ложь|{DATE.pattern}",
    re.IGNORECASE | re.DOTALL,
)
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u00ad]")
_NUMBER = r"(-?\d{1,9}(?:\.\d{1,30})?(?:e-?\d{1,3})?)"
_POINT = re.compile(rf"\( ?{_NUMBER}(?:, ?| ){_NUMBER} ?\)")


def tidy(cell: str) -> str:
    """Without stray spaces, line breaks and the invisible marks that pasting leaves."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def _needs_guard(name: str) -> bool:
    return name != tidy(name) or bool(_NOT_TEXT.fullmatch(name.lstrip("'")))


def name_cell(name: str) -> str:
    """With an apostrophe in front if a spreadsheet, or `tidy`, would not leave it alone."""
    return "'" * _needs_guard(name) + name


def name_from(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else tidy(cell)


def outline_cell(outline: Ring) -> str:
    """Always in inches, so that every point comes back exactly."""
    points = (" ".join(repr(float(value)).removesuffix(".0") for value in xy) for xy in outline)
    return " ".join(f"({point})" for point in points)


def outline_from(cell: str) -> Ring:
    points = tuple((float(x), float(y)) for x, y in _POINT.findall(cell))
    if (
        _POINT.sub("", cell).strip(" ,;")
        or not 3 <= len(points) <= MAX_OUTLINE_POINTS
        or max(abs(value) for point in points for value in point) > MAX_COORDINATE
    ):
        raise Refusal(quoting(ListFault.BAD_OUTLINE, cell, most=MAX_OUTLINE_POINTS))
    return points
