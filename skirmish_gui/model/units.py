"""Lengths as people type them. The program itself counts in inches."""

import re
import unicodedata
from enum import Enum, auto
from typing import Literal

from skirmish_gui.model.faults import Fault, Inches, Refusal
from skirmish_gui.model.limits import MAX_TABLE_SIDE, MIN_TABLE_SIDE

Unit = Literal["in", "cm"]
AnyUnit = Literal["in", "cm", "mm", "ft", "m"]

INCHES_PER_MM = 1 / 25.4
PER_INCH: dict[AnyUnit, float] = {"in": 1, "cm": 2.54, "mm": 25.4, "ft": 1 / 12, "m": 0.0254}

_SPELLINGS: dict[AnyUnit, str] = {
    "in": r"""["”“″]|''|’’|′′|in|ins|inch|inches|д|дюйм\w*""",
    "cm": r"cms?|centimet(?:er|re)s?|см|сантиметр\w*",
    "mm": r"mm|millimet(?:er|re)s?|мм|миллиметр\w*",
    "ft": r"['’′]|ft|foot|feet|фт|фут\w*",
    "m": r"m|met(?:er|re)s?|м|метр\w*",
}
_LENGTH = re.compile(
    r"(?:(?:(?P<whole>\d+)[ -]+)?(?P<over>\d+) ?/ ?(?P<under>\d+)|(?P<decimal>\d*[.,]?\d+|\d+[.,]))"
    r" ?(?P<unit>\D*)"
)
_FEET_AND_INCHES = re.compile(rf"(\d+ ?(?:{_SPELLINGS['ft']})) ?(\d.*)")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_BY = re.compile(r"[x×х*]|\bby\b", re.IGNORECASE)
_LONGEST_TEXT = 60


class LengthFault(Enum):
    NOT_A_LENGTH = auto()
    AMBIGUOUS_NUMBER = auto()
    NOT_A_TABLE_SIZE = auto()
    TABLE_SIDE = auto()


def unit_named(word: str) -> AnyUnit | None:
    """The unit that a word or mark stands for, in English or Russian."""
    word = word.strip().casefold().removesuffix(".")
    return next((unit for unit, names in _SPELLINGS.items() if re.fullmatch(names, word)), None)


def _amount_and_unit(text: str) -> tuple[float, AnyUnit | None]:
    spelt_out = _VULGAR_FRACTION.sub(lambda mark: " " + mark[0], text[: _LONGEST_TEXT + 1])
    plain = " ".join(unicodedata.normalize("NFKC", spelt_out).replace("⁄", "/").split())
    if mixed := _FEET_AND_INCHES.fullmatch(plain):
        return parse_length(mixed[1]) + parse_length(mixed[2]), "in"
    found = _LENGTH.fullmatch(plain)
    unit = unit_named(found["unit"]) if found else None
    if (
        not found
        or len(text) > _LONGEST_TEXT
        or (found["unit"] and not unit)
        or (found["under"] and not int(found["under"]))
    ):
        raise Refusal(Fault(LengthFault.NOT_A_LENGTH, text=text.strip()[:_LONGEST_TEXT]))
    if found["decimal"]:
        return float(found["decimal"].replace(",", ".")), unit
    return int(found["whole"] or 0) + int(found["over"]) / int(found["under"]), unit


def parse_length(text: str, unit: AnyUnit = "in") -> float:
    """Inches from `6"`, `6 1/2`, `6,5`, `15cm`, `150 mm` or `3ft`. A bare number is in `unit`."""
    amount, typed = _amount_and_unit(text)
    # Only in millimetres could "1,200" be either a real length or a thousandth of it.
    if (typed or unit) == "mm" and re.match(r"\s*[1-9][.,]\d{3}(?!\d)", text):
        raise Refusal(Fault(LengthFault.AMBIGUOUS_NUMBER, text=text.strip()))
    return amount / PER_INCH[typed or unit]


def parse_pair(text: str, unit: AnyUnit = "in") -> tuple[float, float]:
    """Inches from `36x36`, `90x90cm` or `3 ft × 3 ft`. A unit on one side serves both."""
    parts = _BY.split(text)
    if len(parts) != 2 or not all(part.strip() for part in parts):
        raise Refusal(Fault(LengthFault.NOT_A_TABLE_SIZE, text=text.strip()[:_LONGEST_TEXT]))
    shared = _amount_and_unit(parts[1])[1] or _amount_and_unit(parts[0])[1] or unit
    return parse_length(parts[0], shared), parse_length(parts[1], shared)


def require_table_sides(*sides: float) -> None:
    for side in sides:
        if not MIN_TABLE_SIDE <= round(side, 6) <= MAX_TABLE_SIDE:
            least, most = Inches(MIN_TABLE_SIDE), Inches(MAX_TABLE_SIDE)
            raise Refusal(Fault(LengthFault.TABLE_SIDE, side=Inches(side), least=least, most=most))


def parse_table_size(text: str, unit: AnyUnit = "in") -> tuple[float, float]:
    sides = parse_pair(text, unit)
    require_table_sides(*sides)
    return sides
