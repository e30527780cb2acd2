"""Reads a row's length, width and height, from whichever columns it has."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Fault, Inches, Refusal
from skirmish_gui.model.basics.limits import MAX_HEIGHT
from skirmish_gui.model.basics.units import (
    AnyUnit,
    parse_height,
    parse_length,
    typed_unit,
    unit_named,
)
from skirmish_gui.model.terrain.collection import MAX_PIECE_SIDE, MIN_PIECE_SIDE
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault, quoting, refusal
from skirmish_gui.storage.terrain_list.header import SIDES
from skirmish_gui.storage.terrain_list.row_cells import RowCells
from skirmish_gui.storage.terrain_list.size_cell import (
    LONE_LENGTH,
    measures_in,
    size_among_words,
    split_size,
)
from skirmish_gui.storage.terrain_list.vocabulary import lookup_key

_SIZE_COLUMNS = ("size", *SIDES, "diameter")
_WORD_COLUMNS = ("name", "notes")


class ListedSize(NamedTuple):
    """It is in inches, with the longer side first. A row with one size has no width."""

    length: float
    width: float | None
    is_round: bool = False


def _is_given(text: str) -> bool:
    """A dash stands for an empty cell."""
    return bool(text.strip("-–— "))


class SizeReader:
    """`default_unit` is for numbers that the row gives no unit."""

    def __init__(self, row: RowCells, default_unit: AnyUnit) -> None:
        self._row = row
        self._default_unit = default_unit
        self._sides_unit: AnyUnit | None = None
        self._third_size = ""
        self.used_default_unit = False

    def _stated_unit(self, column: str) -> AnyUnit | None:
        """Return what the header and the unit column say of a bare number in this column."""
        text, units = self._row["unit"], self._row.header.units
        in_row, in_header = unit_named(text) if text else None, units.get(column)
        if text and not in_row and lookup_key(text) not in vocabulary.COUNTERS:
            raise self._row.in_column("unit", quoting(ListFault.BAD_UNIT, text))
        if in_row and in_header and in_row != in_header:
            raise refusal(ListFault.UNITS_CONFLICT, self._row[column], unit=text)
        return in_row or in_header or units.get("length") or units.get("width")

    def _inches(self, text: str, unit: AnyUnit | None) -> float:
        self.used_default_unit |= unit is None
        side = parse_length(text, unit or self._default_unit)
        if not MIN_PIECE_SIDE <= side <= MAX_PIECE_SIDE:
            least, most = Inches(MIN_PIECE_SIDE), Inches(MAX_PIECE_SIDE)
            raise refusal(ListFault.SIDE_LIMITS, text, side=Inches(side), least=least, most=most)
        return side

    def _whole_size(self, column: str, text: str) -> ListedSize:
        """Read a cell that holds all there is of the size."""
        typed = split_size(text, self._row.header.size_order)
        self._third_size = typed.height
        self._sides_unit = typed.unit or self._stated_unit(column)
        sides = [self._inches(side, self._sides_unit) for side in typed.sides]
        is_round = column == "diameter" or typed.label in ("diameter", "oval")
        if len(sides) == 1 and not is_round and typed.label != "square":
            return ListedSize(sides[0], None)
        return ListedSize(max(sides), min(sides), is_round)

    def _side(self, column: str, own: AnyUnit | None, other: AnyUnit | None) -> float:
        """`own` and `other` are the units typed in this side's cell and in the other's."""
        unit = own or self._row.parse(column, lambda _: self._stated_unit(column))
        side = self._row.parse(column, lambda text: self._inches(text, unit))
        if not unit and other not in (None, self._default_unit):
            self._row.notice(ListFault.BARE_SIDE, self._row[column], side=Inches(side))
        return side

    def _size_in_words(self) -> ListedSize | None:
        for column in _WORD_COLUMNS:
            if text := size_among_words(self._row[column]):
                return self._whole_size(column, text)
        if any(LONE_LENGTH.search(self._row[column]) for column in _WORD_COLUMNS):
            raise self.lacking_side()  # No typical size may overrule what the owner measured.
        return None

    def size(self) -> ListedSize | None:
        """Return None if the row says nothing of its size. Raises Refusal."""
        row = self._row
        given = [column for column in _SIZE_COLUMNS if _is_given(row[column])]
        if not given:
            return self._size_in_words()
        if given[:2] != [*SIDES]:
            return row.parse(given[0], partial(self._whole_size, given[0]))
        first, second = (row.parse(side, typed_unit) for side in SIDES)
        self._sides_unit = first or second
        sides = self._side("length", first, second), self._side("width", second, first)
        return ListedSize(max(sides), min(sides))

    @property
    def is_measured_once(self) -> bool:
        """Whether a size's one number has a unit or a label, and so is no slip such as "64"."""
        return bool(self._row["size"].strip("0123456789.,x×х* "))

    def lacking_side(self) -> Refusal:
        """Return the refusal of a row that needs two sides, and gives fewer."""
        row = self._row
        columns = [column for column in _SIZE_COLUMNS if column in row.raw]
        if not columns:
            return refusal(ListFault.NO_SIZE_IN_NAME, row["name"])
        empty = [column for column in columns if not _is_given(row[column])]
        if empty and not _is_given(row["size"]):
            return row.in_column(empty[0], Fault(ListFault.EMPTY_CELL))
        return row.in_column(columns[0], quoting(ListFault.NOT_A_SIZE, row[columns[0]]))

    def _unit_for(self, column: str) -> AnyUnit:
        own = self._row.header.units.get(column) or unit_named(self._row["unit"])
        if self._third_size and not self._row[column]:
            return self._sides_unit or self._default_unit
        stated = own or self._row.header.units.get("length") or self._row.header.units.get("width")
        return stated or self._sides_unit or self._default_unit

    def height(self) -> float | None:
        """It is only for the eye, so a cell such as "two storeys" does not cost the row."""
        text = self._row["height"] or self._third_size
        if lookup_key(text) in ("", *vocabulary.BLANKS):
            return None
        try:
            return parse_height(text, self._unit_for("height"))
        except Refusal:
            self._row.notice(ListFault.UNKNOWN_HEIGHT, text, most=Inches(MAX_HEIGHT))
            return None

    def thickness(self) -> float | None:
        """Return the thickness from its own column, or from a note such as "25 mm thick"."""
        noted = (each.text for each in measures_in(self._row["notes"]) if each.label == "width")
        for text in filter(None, (self._row["thickness"], *noted)):
            words = text.split()
            # A note may have words of its own on either side of the length.
            starts = (i for i, word in enumerate(words) if not word[0].isalpha())
            start = next(starts, 0)
            for end in range(len(words), start, -1):
                with suppress(Refusal):
                    return parse_length(" ".join(words[start:end]), self._unit_for("thickness"))
        return None
