"""Splits a size that is typed in one cell: "150 x 100 x 90mm", "L110 W20 H120" or "Ø 6"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skirmish_gui.model.basics.units import AnyUnit, typed_unit, unit_named
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault, refusal
from skirmish_gui.storage.terrain_list.guessing import is_angle_and_count
from skirmish_gui.storage.terrain_list.vocabulary import MEASURES, fold_case

_LETTER = r"[^\W\d_¼-¾⅐-⅞]"
_FILLERS = "|".join(word for word in vocabulary.FILLERS if word != "на")  # "6 на 4" is a size
_FILLER = re.compile(rf"(?<!{_LETTER})(?:{_FILLERS})(?!{_LETTER})\.?|[~≈]")
# The х that ends "в дюймах" is no sign of multiplication.
_SEPARATOR = re.compile(r"[x×✕*;()]|(?<!а)х|\bby\b|\bна\b|,(?!\d)")
_LABELS = "|".join(sorted(MEASURES, key=len, reverse=True))
_LABEL = re.compile(rf"(?<!{_LETTER})({_LABELS})(?!{_LETTER})\.?\s*[:=-]?")
_BRACKETED_LABEL = re.compile(rf"\(({_LABELS})\)")
_BEFORE_UNIT = re.compile(r" в (?=дюйм|[см]м|санти|милли)")
_UNIT_THEN_LETTER = re.compile(r"(mm|cm|мм|см)(?=[lwhdдшвг]\b)")
_SHAPE_LABELS = ("diameter", "square", "oval")
_FIGURE = re.compile(r"[\d¼-¾⅐-⅞]")
_ONE_LETTER = "[lwhdдшвг]"
_ORDER = re.compile(rf"\b{_ONE_LETTER}(?:\s*[x×х*/]\s*{_ONE_LETTER}){{1,2}}\b")
NUMBER = r"(?:\d/\d{1,2}|[¼-¾]|\d{1,4}(?:[.,]\d{1,4}| \d/\d{1,2}| ?[¼-¾])?)"
UNIT = r"""(?:mm|cm|in|inch|inches|ft|feet|мм|см|дюйм(?:а|ов)?)(?![^\W\dxх])|["”″]"""
SCALE = r"\b(?:28|32) ?(?:mm|мм)"  # of the figures, and no size
LONE_LENGTH = re.compile(rf"(?<![\d.,/])(?!{SCALE}){NUMBER} ?(?:{UNIT})", re.IGNORECASE)
_LENGTH = rf"{NUMBER} ?(?:{UNIT})?"
# At the start of a name, "4 x 150mm" counts the pieces.
_SIZE_AMONG_WORDS = re.compile(
    rf"(?<![\d.,/])(?:(?!^\d+ ?[x×х]){_LENGTH}(?: ?(?:[x×х*]|by|на) ?{_LENGTH}){{1,2}}"
    rf"|{_LENGTH} ?(?:dia|round)\b|{_LENGTH} ?diameter|(?:[ø⌀]|диам\w*\.?) ?{_LENGTH})",
    re.IGNORECASE,
)


class Measure(NamedTuple):
    """A length as it was typed, and what its label says that it measures."""

    text: str
    label: str = ""


class TypedSize(NamedTuple):
    """`sides` has one length or two. `label` may tell the shape, as "diameter" does."""

    sides: tuple[str, ...]
    height: str = ""
    unit: AnyUnit | None = None  # one that is typed once serves all
    label: str = ""


def without_order(title: str) -> tuple[str, list[str]]:
    """Split a title such as "Size (W x H x D)" into its other words and what it measures."""
    folded = fold_case(title)
    if not (found := _ORDER.search(folded)):
        return folded, []
    order = [MEASURES[letter] for letter in re.findall(_ONE_LETTER, found[0])]
    return folded.replace(found[0], " "), order


def find_size(text: str) -> re.Match[str] | None:
    """Find the first size among words. "Road curve 45 x2" has none, since it counts two bends."""
    sizes = _SIZE_AMONG_WORDS.finditer(text)
    return next(
        (size for size in sizes if not is_angle_and_count(text[: size.start()], size[0])), None
    )


def size_among_words(text: str) -> str:
    """Return the size in a name such as "Cottage 120 x 90mm resin", or an empty string."""
    found = find_size(fold_case(text))
    return found[0] if found else ""


def _labelled(part: str) -> Iterator[Measure]:
    """The labels all lead their numbers, as in "L110 W20", or all follow them."""
    pieces = [piece.strip() for piece in _LABEL.split(part)]
    texts, labels = pieces[::2], pieces[1::2]
    labels = ["", *labels] if _FIGURE.search(texts[-1]) else [*labels, ""]
    for text, label in zip(texts, labels, strict=True):
        if text or label:
            yield Measure(text, label)


def measures_in(text: str) -> list[Measure]:
    """Return each length in a text with the key of its label in [measures]. None is checked."""
    text = _FILLER.sub(" ", fold_case(text)).replace("⌀", "ø").replace("∅", "ø")
    text = _BRACKETED_LABEL.sub(r" \1 ", _BEFORE_UNIT.sub(" ", text))
    parts = _SEPARATOR.split(_UNIT_THEN_LETTER.sub(r"\1 ", text))
    found = [measure for part in parts for measure in _labelled(part)]
    labels = {measure.label for measure in found} - {""}
    if labels == {"д"} and not text.lstrip().startswith("д"):  # it also stands for inches
        return [Measure(f"{each.text} {each.label}".strip()) for each in found]
    if sum(bool(each.text) and MEASURES.get(each.label) != "height" for each in found) == 1:
        found = [each._replace(label="ø") if each.label in ("d", "д") else each for each in found]
    return [Measure(each.text, MEASURES.get(each.label, "")) for each in found]


def split_size(text: str, order: Sequence[str] = ()) -> TypedSize:
    """`order` is what the header says that the numbers measure. Raises Refusal."""
    found = measures_in(text)
    lone_units = [unit for each in found if (unit := unit_named(each.text))]
    measures = [each for each in found if each.text and not unit_named(each.text)]
    if not 1 <= len(measures) <= 3 or not all(_FIGURE.search(each.text) for each in measures):
        raise refusal(ListFault.NOT_A_SIZE, text)
    if len(order) == len(measures):
        pairs = zip(measures, order, strict=True)
        measures = [Measure(each.text, each.label or label) for each, label in pairs]
    units = [unit for each in measures if (unit := typed_unit(each.text))] + lone_units
    unit = units[-1] if units else None

    heights = [each for each in measures if each.label == "height"]
    sides = [each for each in measures if each.label != "height"]
    is_whole = any(each.label in ("diameter", "square") for each in sides)
    if len(sides) == 3 or (len(sides) == 2 and is_whole and not sides[1].label):
        heights.append(sides.pop())
    if len(heights) > 1 or not sides:
        raise refusal(ListFault.NOT_A_SIZE, text)
    # In "60 mm (round)" the label stands apart from its number.
    label = next((each.label for each in found if each.label in _SHAPE_LABELS), "")
    height = heights[0].text if heights else ""
    return TypedSize(tuple(each.text for each in sides), height, unit, label)
