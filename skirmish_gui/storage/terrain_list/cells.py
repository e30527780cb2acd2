"""Formats and parses the cells that need care in both directions: names and outlines."""

import re
import unicodedata

from skirmish_gui.model.basics.geometry import Ring
from skirmish_gui.model.basics.limits import MAX_COORDINATE, MAX_OUTLINE_POINTS
from skirmish_gui.storage.terrain_list.faults import ListFault, refusal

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


def clean_text(cell: str) -> str:
    """Without stray spaces, line breaks and the invisible marks that pasting leaves."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def _needs_apostrophe(name: str) -> bool:
    return name != clean_text(name) or bool(_NOT_TEXT.fullmatch(name.lstrip("'")))


def format_name(name: str) -> str:
    """With an apostrophe in front if a spreadsheet, or `clean_text`, would not leave it alone."""
    return f"'{name}" if _needs_apostrophe(name) else name


def parse_name(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else clean_text(cell)


def format_outline(outline: Ring) -> str:
    """Always in inches, so that every point comes back exactly."""
    points = (" ".join(repr(float(value)).removesuffix(".0") for value in xy) for xy in outline)
    return " ".join(f"({point})" for point in points)


def parse_outline(cell: str) -> Ring:
    points = tuple((float(x), float(y)) for x, y in _POINT.findall(cell))
    if (
        _POINT.sub("", cell).strip(" ,;")
        or not 3 <= len(points) <= MAX_OUTLINE_POINTS
        or max(abs(value) for point in points for value in point) > MAX_COORDINATE
    ):
        raise refusal(ListFault.BAD_OUTLINE, cell, most=MAX_OUTLINE_POINTS)
    return points
