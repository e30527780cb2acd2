"""Recognises a list's header: which column is which, and the units that it names."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.units import AnyUnit, unit_named
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault, quoting
from skirmish_gui.storage.terrain_list.size_cell import without_order
from skirmish_gui.storage.terrain_list.vocabulary import COLUMNS, fold_case, lookup_key

EXPORT_COLUMNS = (
    "name", "kind", "length", "width", "quantity", "shape", "unit", "areas", "outline",
)  # fmt: skip

SIDES = ("length", "width")
FREE_TEXT = ("notes", "tags")
# A description beside a name serves as notes, and a category beside a type as tags.
_SECOND_USE = {"name": "notes", "kind": "tags"}
_PRIORITY = {word: rank for rank, word in enumerate(COLUMNS)}
_WORD_OR_INCH_MARK = re.compile(r"""[^\W_]+|["”″]|''""")
_BRACKETED = re.compile(r"[(\[].{0,100}?[)\]]")


def _without_unit(title: str) -> str:
    """`length` from `Length (cm)`, `length_mm` or `Length in cm`."""
    words = lookup_key(_BRACKETED.sub(" ", fold_case(title))).split()
    while len(words) > 1 and " ".join(words) not in COLUMNS:
        if not (unit_named(words[-1]) or words[-1] in vocabulary.BEFORE_UNIT + vocabulary.COUNTERS):
            break
        words.pop()
    return " ".join(words)


def _column_word(title: str) -> str:
    """A title such as "L x W x H (mm)" heads a size."""
    return "size" if without_order(title)[1] else _without_unit(title)


def _unit_in_title(title: str) -> AnyUnit | None:
    rest, order = without_order(title)
    after_first = _WORD_OR_INCH_MARK.findall(rest)[0 if order else 1 :]
    return next(filter(None, map(unit_named, reversed(after_first))), None)


class Header:
    """Any row, taken as a header. It is one if no column is `missing`."""

    def __init__(self, cells: list[str]) -> None:
        self.titles = [cell.strip() for cell in cells]
        self._words = [title and _column_word(title) for title in self.titles]
        self.indexes = self._known_columns()
        self._notes = [i for i, word in enumerate(self._words) if COLUMNS.get(word) == "notes"]
        self._height_is_side = self._find_sides()
        self.missing = self._missing_columns()
        self.is_export = self.indexes.keys() >= {*EXPORT_COLUMNS}
        titled = self.by_column(self.titles)
        self.size_order = without_order(titled.get("size", ""))[1]
        self.units = {
            column: unit for column, title in titled.items() if (unit := _unit_in_title(title))
        }
        used = self.indexes.values()
        self._unused = [title for i, title in enumerate(self.titles) if title and i not in used]

    def _known_columns(self) -> dict[str, int]:
        words = self._words
        known = (index for index, word in enumerate(words) if word in COLUMNS)
        indexes: dict[str, int] = {}
        spare: dict[str, int] = {}
        for index in sorted(known, key=lambda index: _PRIORITY[words[index]]):
            column = COLUMNS[words[index]]
            if indexes.setdefault(column, index) != index and column in _SECOND_USE:
                spare.setdefault(_SECOND_USE[column], index)
        first = min(indexes, key=indexes.__getitem__, default="")
        if first == "quantity" and words[indexes[first]] == "no":  # it numbers the rows
            del indexes[first]
        return spare | indexes

    def _find_sides(self) -> bool:
        """Let another size stand for a lacking length or width. Return whether the height did."""
        indexes = self.indexes
        lacking = [side for side in SIDES if side not in indexes]
        stand_in = None
        if len(lacking) == 1:
            others = ("depth", "thickness", *(() if "size" in indexes else ("height",)))
            if stand_in := next(filter(indexes.__contains__, others), None):
                indexes[lacking[0]] = indexes.pop(stand_in)
        indexes.pop("depth", None)
        if indexes.keys() >= {*SIDES}:
            indexes.pop("size", None)  # beside a length, it says "small" or "large"
        return stand_in == "height"

    def _missing_columns(self) -> list[str]:
        given = self.indexes.keys()
        missing = [] if given & {"name", "kind"} else ["name"]
        if not given & {"size", "diameter"}:
            missing += (side for side in SIDES if side not in given)
        return missing

    def by_column(self, cells: list[str]) -> dict[str, str]:
        """A row's cells under the columns that were recognised. A short row gives empty ones."""
        named = {column: cells[i] if i < len(cells) else "" for column, i in self.indexes.items()}
        if len(self._notes) > 1:  # Any of them may hold an angle or a thickness.
            named["notes"] = "; ".join(cells[i] for i in self._notes if i < len(cells) and cells[i])
        return named

    def faults(self, delimiter: str) -> Iterator[Fault]:
        for title, after in pairwise(self.titles) if delimiter == "," else ():
            if after in self._unused and title not in self._unused and unit_named(after):
                yield quoting(ListFault.SPLIT_TITLE, f"{title}, {after}")
        for column, index in self.indexes.items():
            later = self._words[index + 1 :]
            if column not in FREE_TEXT and self._words[index] in later:
                again = index + 1 + later.index(self._words[index])
                yield quoting(ListFault.COLUMN_TWICE, self.titles[again])

    def notices(self) -> Iterator[Fault]:
        for column, title in self.by_column(self.titles).items():
            lacks_unit = column in (*SIDES, "size") and column not in self.units
            if lacks_unit and _BRACKETED.search(title) and not self.size_order:
                yield quoting(ListFault.UNKNOWN_UNIT, title)
        if self._height_is_side:
            length, width = (self.titles[i] for i in sorted(map(self.indexes.__getitem__, SIDES)))
            yield quoting(ListFault.HEIGHT_AS_SIDE, length, other=width)
        if "quantity" not in self.indexes and self._unused:
            yield quoting(ListFault.NO_QUANTITIES, ", ".join(self._unused))
