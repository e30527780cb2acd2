"""Lengths as people type them. The program itself counts in inches."""

import re
import unicodedata
from contextlib import suppress
from typing import Literal

from skirmish_gui.model.basics.faults import Cause, Fault, Inches, Refusal
from skirmish_gui.model.basics.limits import MAX_HEIGHT, MAX_TABLE_SIDE, MIN_TABLE_SIDE
from skirmish_gui.model.basics.translatable import translatable

Unit = Literal["in", "cm"]
AnyUnit = Literal["in", "cm", "mm", "ft", "m"]

MM_PER_INCH = 25.4
INCHES_PER_MM = 1 / MM_PER_INCH
PER_INCH: dict[AnyUnit, float] = {"in": 1, "cm": 2.54, "mm": 25.4, "ft": 1 / 12, "m": 0.0254}

# Enough for any ruler, and few enough that 15.24 cm is exactly 6 inches.
INCH_DECIMALS = 9

_SPELLINGS: dict[AnyUnit, str] = {
    "in": r"""["”“″]|''|’’|′′|in|ins|inch|inches|д|дюйм(?:а|ы|ов|ах)?""",
    "cm": r"cms?|centimet(?:er|re)s?|см|сантиметр(?:а|ы|ов|ах)?",
    "mm": r"mm|millimet(?:er|re)s?|мм|миллиметр(?:а|ы|ов|ах)?",
    "ft": r"['’′]|ft|foot|feet|фт|фут(?:а|ы|ов|ах)?",
    "m": r"m|met(?:er|re)s?|м|метр(?:а|ы|ов|ах)?",
}
_UNIT = re.compile("|".join(f"(?P<_{unit}>{names})" for unit, names in _SPELLINGS.items()))
_LENGTH = re.compile(
    r"(?:(?:(?P<whole>\d+)[ -]+)?(?P<over>\d+) ?/ ?(?P<under>\d+)"
    r"|(?P<decimal>(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]\d\d?)?))"
    r" ?(?P<unit>\D*)"
)
_FEET_AND_INCHES = re.compile(rf"(\d+) ?(?:{_SPELLINGS['ft']})[. -]*(\d.*)", re.IGNORECASE)
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SPACED_THOUSANDS = re.compile(r"^(\d) (\d{3})(?!\d| ?/)")
_THOUSANDS_OR_DECIMALS = re.compile(r"\s*[1-9][.,]\d{3}(?!\d)")
_BY = re.compile(r"[x×х*]|\bby\b|\bна\b", re.IGNORECASE)
_LONGEST_TEXT = 60


class LengthFault(Cause):
    NOT_A_LENGTH = translatable("“{text}” is not a length. Try 6, 6 1/2, 15 cm or 3 ft.")
    AMBIGUOUS_NUMBER = translatable(
        "“{text}” could mean thousands or thousandths. Write it without the separator."
    )
    NOT_A_TABLE_SIZE = translatable("“{text}” is not a size. Try 36x36, 90x90cm or 3x3ft.")
    TABLE_SIDE = translatable("A table side of {side} is outside the limits, {least} to {most}.")
    TABLE_IN_FEET = translatable(
        "A table side of {side} is outside the limits, {least} to {most}. For feet, type {size} ft."
    )
    TABLE_UNIT = translatable(
        "With --units cm, “{size}” could be inches or centimetres. Write {size}cm or {size}in."
    )
    TOO_HIGH = translatable("A piece can be at most {most} high.")
    NOT_A_SEED = translatable(
        "The seed “{text}” is not a whole number. Type up to 18 digits, or leave it empty."
    )
    NOT_A_SCORE = translatable("“{text}” is not a score. Type a number up to {most}, as 8 or 8.5.")
    NOT_A_WHOLE_NUMBER = translatable("“{text}” is not a whole number from {least} to {most}.")


def unit_named(word: str) -> AnyUnit | None:
    """The unit that a word or mark stands for, in English or Russian."""
    found = _UNIT.fullmatch(word.strip().casefold().removesuffix("."))
    return next((unit for unit in _SPELLINGS if found[f"_{unit}"]), None) if found else None


def _plain(text: str) -> str:
    # Only fractions are normalised: doing so to all of it would make 6² into 62.
    text = _VULGAR_FRACTION.sub(lambda mark: " " + unicodedata.normalize("NFKC", mark[0]), text)
    return _SPACED_THOUSANDS.sub(r"\1\2", " ".join(text.replace("⁄", "/").split()))


def _amount_and_unit(text: str) -> tuple[float, AnyUnit | None]:
    text = text.strip()
    plain = _plain(text) if len(text) <= _LONGEST_TEXT else ""
    feet = _FEET_AND_INCHES.fullmatch(plain)
    found = _LENGTH.fullmatch(feet[2] if feet else plain)
    unit = unit_named(found["unit"]) if found else None
    if (
        not found
        or (found["unit"] and not unit)
        or (found["under"] and not int(found["under"]))
        or (feet and unit not in (None, "in"))
    ):
        raise Refusal(Fault(LengthFault.NOT_A_LENGTH, text=text[:_LONGEST_TEXT]))
    if found["decimal"]:
        amount = float(found["decimal"].replace(",", "."))
    else:
        amount = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    return (int(feet[1]) * 12 + amount, "in") if feet else (amount, unit)


def typed_unit(text: str) -> AnyUnit | None:
    """The unit that a length itself gives, or None for a bare number."""
    return _amount_and_unit(text)[1]


def parse_length(text: str, unit: AnyUnit = "in") -> float:
    """Inches from `6"`, `6 1/2`, `6,5`, `15cm`, `150 mm` or `3ft`. A bare number is in `unit`."""
    amount, typed = _amount_and_unit(text)
    # Only in millimetres could "1,200" be either a real length or a thousandth of it.
    if (typed or unit) == "mm" and _THOUSANDS_OR_DECIMALS.match(text):
        raise Refusal(Fault(LengthFault.AMBIGUOUS_NUMBER, text=text.strip()))
    return round(amount / PER_INCH[typed or unit], INCH_DECIMALS)


def parse_height(text: str, unit: AnyUnit) -> float | None:
    """None for no text, which leaves it to the piece's kind."""
    height = parse_length(text, unit) if text.strip() else None
    if height and height > MAX_HEIGHT:
        raise Refusal(Fault(LengthFault.TOO_HIGH, most=Inches(MAX_HEIGHT)))
    return height


def parse_whole_number(text: str, least: int, most: int) -> int:
    with suppress(ValueError):
        if least <= (value := int(text)) <= most:
            return value
    shown = text[:_LONGEST_TEXT]
    raise Refusal(Fault(LengthFault.NOT_A_WHOLE_NUMBER, text=shown, least=least, most=most))


def parse_score(text: str, most: int) -> float:
    """From `8`, `8½`, `8,5` or `-2`."""
    digits = text.strip().lstrip("-−")
    with suppress(Refusal):
        amount, unit = _amount_and_unit(digits)
        if unit is None and amount <= most:
            return amount if digits == text.strip() else -amount
    raise Refusal(Fault(LengthFault.NOT_A_SCORE, text=text[:_LONGEST_TEXT], most=most))


def split_pair(text: str) -> tuple[str, str] | None:
    """The two sides of `6 x 4`, if that is its form."""
    parts = [part.strip() for part in _BY.split(text, maxsplit=2)]
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else None


def parse_pair(text: str, unit: AnyUnit = "in") -> tuple[float, float]:
    """Inches from `36x36`, `90x90cm` or `3 ft × 3 ft`. A unit on one side serves both."""
    if not (parts := split_pair(text)):
        raise Refusal(Fault(LengthFault.NOT_A_TABLE_SIZE, text=text.strip()[:_LONGEST_TEXT]))
    shared = typed_unit(parts[1]) or typed_unit(parts[0]) or unit
    return parse_length(parts[0], shared), parse_length(parts[1], shared)


def is_table_side(side: float) -> bool:
    return MIN_TABLE_SIDE <= round(side, 6) <= MAX_TABLE_SIDE


def _side_fault(cause: LengthFault, side: float, **facts: object) -> Fault:
    least, most = Inches(MIN_TABLE_SIDE), Inches(MAX_TABLE_SIDE)
    return Fault(cause, side=Inches(side), least=least, most=most, **facts)


def require_table_sides(*sides: float) -> None:
    for side in sides:
        if not is_table_side(side):
            raise Refusal(_side_fault(LengthFault.TABLE_SIDE, side))


def parse_table_size(text: str, unit: AnyUnit = "in") -> tuple[float, float]:
    sides = parse_pair(text, unit)
    if not is_table_side(min(sides)) and all(map(is_table_side, parse_pair(text, "ft"))):
        raise Refusal(_side_fault(LengthFault.TABLE_IN_FEET, min(sides), size=text.strip()))
    require_table_sides(*sides)
    return sides
