"""The words of a terrain list: its header, kinds, shapes and areas, in English or Russian."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple, TypeVar

from msgspec import Struct

from skirmish_gui.model.collection import Shape
from skirmish_gui.model.resources import read_table
from skirmish_gui.model.terrain import Area
from skirmish_gui.model.units import AnyUnit, unit_named

Key = TypeVar("Key", bound=str)

REQUIRED_COLUMNS = ("name", "kind", "length", "width")

_LONGEST_PHRASE = 200
_WORD = re.compile(r"[^\W_]+")
_WORD_OR_MARK = re.compile(r"""[^\W_]+|["”″]|''""")
_BRACKETED = re.compile(r"[(\[].{0,100}?[)\]]")
_UNIT_AS_AFTERWORD = re.compile(r"[(\[,]\s*([^\W\d]+)\.?\s*(?:[)\]]|$)")


class _WordTable(Struct):
    totals: str
    counters: str
    no_areas: str
    before_unit: str
    columns: dict[str, str]
    kinds: dict[str, str]
    shapes: dict[Shape, str]
    areas: dict[Area, str]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text[:_LONGEST_PHRASE]).casefold().replace("ё", "е")


def plain(text: str) -> str:
    """The form in which words are looked up: lower case, with single spaces for punctuation."""
    return " ".join(_WORD.findall(_folded(text)))


def _words(listed: str) -> list[str]:
    return [plain(word) for word in listed.split(",")]


def _meanings(table: dict[Key, str]) -> dict[str, Key]:
    return {word: key for key, listed in table.items() for word in _words(f"{key},{listed}")}


_TABLE = read_table("list_words", _WordTable)
_COLUMNS = _meanings(_TABLE.columns)
_RANKS = {word: rank for rank, word in enumerate(_COLUMNS)}
_BEFORE_UNIT = _words(_TABLE.before_unit)
_TOTAL = re.compile(rf"(?:{'|'.join(_words(_TABLE.totals))})\b")
KIND_WORDS = _meanings(_TABLE.kinds)
SHAPE_WORDS = _meanings(_TABLE.shapes)
AREA_WORDS = _meanings(_TABLE.areas)
COUNTERS = _words(_TABLE.counters)
NO_AREAS = _words(_TABLE.no_areas)


def says_total(text: str) -> bool:
    return bool(_TOTAL.match(plain(text)))


def unit_in_note(text: str) -> AnyUnit | None:
    """The unit of "Sizes in cm" or "Our shelf (cm)", but not of "28 mm terrain"."""
    words = plain(text).split()
    led = [word for before, word in pairwise(words) if before in _BEFORE_UNIT]
    named = (*led, *_UNIT_AS_AFTERWORD.findall(_folded(text)))
    # A lone letter is more likely an initial or a shelf's label.
    return next(filter(None, (unit_named(word) for word in named if len(word) > 1)), None)


def _title(cell: str) -> tuple[str, AnyUnit | None]:
    """A header cell's own words and its unit: `Length (cm)`, `length_mm`, `Длина в см`."""
    text = _folded(cell)
    unit = next(filter(None, map(unit_named, _WORD_OR_MARK.findall(text)[:0:-1])), None)
    words = plain(_BRACKETED.sub(" ", text)).split()
    while len(words) > 1 and " ".join(words) not in _COLUMNS:
        if not (unit_named(words[-1]) or words[-1] in _BEFORE_UNIT or words[-1] in COUNTERS):
            break
        words.pop()
    return " ".join(words), unit


class Header(NamedTuple):
    titles: list[str]
    places: dict[str, int]  # of each column that was recognised
    units: dict[str, AnyUnit]
    twice: list[str]  # titles that stand a second time

    def cell(self, cells: list[str], column: str) -> str:
        """A row's cell in this column: empty if the list lacks the column or the row is short."""
        place = self.places.get(column, len(cells))
        return cells[place] if place < len(cells) else ""

    @property
    def missing(self) -> list[str]:
        given = {*self.places, *(("length", "width") if "size" in self.places else ())}
        return [column for column in REQUIRED_COLUMNS if column not in given]

    @property
    def odd_units(self) -> list[str]:
        """The titles of sides that have something other than a unit in brackets."""
        bare = (side for side in ("length", "width", "size") if side not in self.units)
        return list(filter(_BRACKETED.search, (self.cell(self.titles, side) for side in bare)))

    @property
    def unread(self) -> list[str]:
        known = self.places.values()
        return [title for place, title in enumerate(self.titles) if title and place not in known]


def read_header(cells: list[str]) -> Header:
    """The row taken as a header. It is one if no column is `missing`."""
    titled = ((*_title(cell), place) for place, cell in enumerate(cells) if cell)
    known = sorted((each for each in titled if each[0] in _COLUMNS), key=lambda e: _RANKS[e[0]])
    chosen: dict[str, tuple[str, AnyUnit | None, int]] = {}
    twice = []
    for word, unit, place in known:
        first_word, _, first_place = chosen.setdefault(_COLUMNS[word], (word, unit, place))
        if first_word == word and first_place != place:
            twice.append(cells[place])
    depth = chosen.pop("depth", None)
    if depth and ("length" in chosen) != ("width" in chosen):
        chosen["width" if "length" in chosen else "length"] = depth
    if "length" in chosen or "width" in chosen:
        chosen.pop("size", None)  # then it says "small" or "large"
    return Header(
        titles=[cell.strip() for cell in cells],
        places={column: place for column, (_, _, place) in chosen.items()},
        units={column: unit for column, (_, unit, _) in chosen.items() if unit},
        twice=twice,
    )
