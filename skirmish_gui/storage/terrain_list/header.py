"""Recognises a list's header: which column is which, and the units that it names."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.units import AnyUnit, unit_named
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault, quoting
from skirmish_gui.storage.terrain_list.vocabulary import COLUMNS, fold_case, lookup_key

REQUIRED_COLUMNS = ("name", "kind", "length", "width")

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


def _unit_in_title(title: str) -> AnyUnit | None:
    _, *after_first = _WORD_OR_INCH_MARK.findall(fold_case(title))
    return next(filter(None, map(unit_named, reversed(after_first))), None)


class Header:
    """Any row, taken as a header. It is one if no column is `missing`."""

    def __init__(self, cells: list[str]) -> None:
        self.titles = [cell.strip() for cell in cells]
        self._words = words = [title and _without_unit(title) for title in self.titles]
        known = (index for index, word in enumerate(words) if word in COLUMNS)
        self.indexes: dict[str, int] = {}
        for index in sorted(known, key=lambda index: _PRIORITY[words[index]]):
            self.indexes.setdefault(COLUMNS[words[index]], index)
        lacking = [side for side in ("length", "width") if side not in self.indexes]
        if (depth := self.indexes.pop("depth", None)) is not None and len(lacking) == 1:
            self.indexes[lacking[0]] = depth
        if len(lacking) < 2:
            self.indexes.pop("size", None)  # beside a length, it says "small" or "large"
        given = {*self.indexes, *(lacking if "size" in self.indexes else ())}
        self.missing = [column for column in REQUIRED_COLUMNS if column not in given]
        titled = self.by_column(self.titles).items()
        self.units = {column: unit for column, title in titled if (unit := _unit_in_title(title))}
        used = self.indexes.values()
        self._unused = [title for i, title in enumerate(self.titles) if title and i not in used]

    def by_column(self, cells: list[str]) -> dict[str, str]:
        """A row's cells under the columns that were recognised. A short row gives empty ones."""
        return {column: cells[i] if i < len(cells) else "" for column, i in self.indexes.items()}

    def faults(self, delimiter: str) -> Iterator[Fault]:
        for title, after in pairwise(self.titles) if delimiter == "," else ():
            if after in self._unused and title not in self._unused and unit_named(after):
                yield quoting(ListFault.SPLIT_TITLE, f"{title}, {after}")
        for index in self.indexes.values():
            if self._words[index] in (later := self._words[index + 1 :]):
                again = index + 1 + later.index(self._words[index])
                yield quoting(ListFault.COLUMN_TWICE, self.titles[again])

    def notices(self) -> Iterator[Fault]:
        for column, title in self.by_column(self.titles).items():
            lacks_unit = column in ("length", "width", "size") and column not in self.units
            if lacks_unit and _BRACKETED.search(title):
                yield quoting(ListFault.UNKNOWN_UNIT, title)
        if "quantity" not in self.indexes and self._unused:
            yield quoting(ListFault.NO_QUANTITIES, ", ".join(self._unused))
