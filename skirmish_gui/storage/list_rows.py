"""One row of a terrain list as a piece."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from skirmish_gui.model.collection import (
    MAX_PIECE_SIDE,
    MAX_QUANTITY,
    MIN_PIECE_SIDE,
    OwnedPiece,
    Shape,
    shape_outline,
)
from skirmish_gui.model.faults import Fault, Inches, Refusal
from skirmish_gui.model.terrain import KINDS, Area
from skirmish_gui.model.units import (
    AnyUnit,
    parse_length,
    parse_pair,
    split_pair,
    typed_unit,
    unit_named,
)
from skirmish_gui.rules.soundness import piece_fault
from skirmish_gui.storage import list_words as words
from skirmish_gui.storage.list_cells import DATE, name_from, outline_from, tidy
from skirmish_gui.storage.list_faults import ListFault, quoting, refusal
from skirmish_gui.storage.list_words import Header, plain

MAX_NAME_LENGTH = 200

_SIDES = ("length", "width")
_COUNTER = "|".join([*words.COUNTERS, "×"])
_QUANTITY = re.compile(rf"(?:{_COUNTER})? ?(\d{{1,9}})(?:[.,]00?)? ?(?:{_COUNTER})?\.?", re.I)
_OUTLINE_SLACK = 0.05  # a spreadsheet saves the sides rounded as it shows them


class PieceRow:
    """Reads a row under its header. `unit` is for numbers that the list gives no unit."""

    def __init__(self, cells: list[str], header: Header, unit: AnyUnit) -> None:
        self._name_cell = header.cell(cells, "name")
        self._cells = {column: tidy(header.cell(cells, column)) for column in header.places}
        self._header = header
        self._default_unit = unit
        self.notices: list[Fault] = []

    def _cell(self, column: str) -> str:
        return self._cells.get(column, "")

    @contextmanager
    def _reading(self, column: str) -> Iterator[str]:
        """The cell's text. A refusal gains the column's title as the file has it."""
        text = self._cell(column)
        try:
            yield text
        except Refusal as refused:
            fault = quoting(ListFault.DATE, text) if DATE.fullmatch(text) else refused.faults[0]
            title = self._header.titles[self._header.places[column]]
            raise refusal(ListFault.IN_COLUMN, title, fault=fault) from None

    def _name(self) -> str:
        cell = self._name_cell
        if len(cell.strip()) > MAX_NAME_LENGTH + cell.startswith("'"):
            raise refusal(ListFault.NAME_TOO_LONG, cell, most=MAX_NAME_LENGTH)
        if name := name_from(cell) or self._cell("kind")[:MAX_NAME_LENGTH]:
            return name
        raise Refusal(Fault(ListFault.NO_NAME))

    def _kind(self) -> str:
        text = self._cell("kind")
        if kind := words.KIND_WORDS.get(plain(text)):
            return kind
        self.notices.append(quoting(ListFault.UNKNOWN_KIND if text else ListFault.NO_KIND, text))
        return "other"

    def _quantity(self) -> int:
        with self._reading("quantity") as text:
            found = _QUANTITY.fullmatch(text or "1")
            if not found or int(found[1]) > MAX_QUANTITY:
                raise refusal(ListFault.BAD_QUANTITY, text, most=MAX_QUANTITY)
        return int(found[1])

    def _stated_unit(self, column: str) -> AnyUnit | None:
        """What the header and the unit column say of a bare number in this column."""
        text, units = self._cell("unit"), self._header.units
        in_row, in_header = unit_named(text), units.get(column)
        if text and not in_row and plain(text) not in words.COUNTERS:
            raise refusal(ListFault.BAD_UNIT, text)
        if in_row and in_header and in_row != in_header:
            raise refusal(ListFault.UNITS_CONFLICT, self._cell(column), unit=text)
        return in_row or in_header or units.get("length") or units.get("width")

    def _typed_unit(self, column: str) -> AnyUnit | None:
        with self._reading(column) as text:
            if not text:
                raise Refusal(Fault(ListFault.EMPTY_CELL))
            return typed_unit(text)

    def _side(self, column: str, typed: dict[str, AnyUnit | None]) -> float:
        with self._reading(column) as text:
            unit = typed[column] or self._stated_unit(column)
            side = _within_limits(parse_length(text, unit or self._default_unit), text)
        if not unit and set(typed.values()) - {None, self._default_unit}:
            self.notices.append(quoting(ListFault.BARE_SIDE, text, side=Inches(side)))
        return side

    def _sides(self) -> list[float]:
        """Length and width, the longer first."""
        if "size" in self._header.places:
            with self._reading("size") as text:
                if not split_pair(text):
                    raise refusal(ListFault.NOT_A_SIZE, text)
                pair = parse_pair(text, self._stated_unit("size") or self._default_unit)
                sides = [_within_limits(side, text) for side in pair]
        else:
            typed = {column: self._typed_unit(column) for column in _SIDES}
            sides = [self._side(column, typed) for column in _SIDES]
        return sorted(sides, reverse=True)

    def _shape(self) -> Shape:
        text = self._cell("shape")
        if shape := words.SHAPE_WORDS.get(plain(text)):
            return shape
        if self._cell("outline"):
            return "outline"
        if plain(text):
            self.notices.append(quoting(ListFault.UNKNOWN_SHAPE, text))
        return "rectangle"

    def _areas(self, kind: str) -> tuple[Area, ...]:
        text = self._cell("areas")
        if plain(text) in words.NO_AREAS:
            return ()
        # Figures in a column called "area" are square inches.
        named = [word for word in plain(text).split() if word.isalpha()]
        areas = [words.AREA_WORDS[word] for word in named if word in words.AREA_WORDS]
        if set(named) - {*words.AREA_WORDS, "and", "or", "и", "или"}:
            self.notices.append(quoting(ListFault.UNKNOWN_AREA, text))
        return tuple(dict.fromkeys(areas)) or KINDS[kind].areas

    def piece(self) -> OwnedPiece:
        """Raises Refusal with the row's first fault."""
        name, sides, kind, shape = self._name(), self._sides(), self._kind(), self._shape()
        drawn = self._cell("outline")
        piece = OwnedPiece(
            name=name,
            kind=kind,
            quantity=self._quantity(),
            shape=shape,
            outline=outline_from(drawn) if drawn else shape_outline(shape, *sides),
            areas=self._areas(kind),
        )
        if drawn:
            _require_sound(piece, *sides)
        return piece


def _within_limits(side: float, text: str) -> float:
    if not MIN_PIECE_SIDE <= side <= MAX_PIECE_SIDE:
        least, most = Inches(MIN_PIECE_SIDE), Inches(MAX_PIECE_SIDE)
        raise refusal(ListFault.SIDE_LIMITS, text, side=Inches(side), least=least, most=most)
    return side


def _require_sound(piece: OwnedPiece, length: float, width: float) -> None:
    if fault := piece_fault(piece.as_piece(0)):
        raise Refusal(fault)
    real = piece.footprint
    if max(abs(real.length - length), abs(real.width - width)) > _OUTLINE_SLACK:
        raise Refusal(
            Fault(ListFault.OUTLINE_DIFFERS, length=Inches(real.length), width=Inches(real.width))
        )
