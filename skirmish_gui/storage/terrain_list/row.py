"""Turns one row of a terrain list into a piece."""

import re
from collections.abc import Callable
from typing import TypeVar

from skirmish_gui.model.basics.faults import Fault, Inches, Refusal
from skirmish_gui.model.basics.limits import MAX_HEIGHT
from skirmish_gui.model.basics.units import (
    AnyUnit,
    parse_height,
    parse_length,
    split_pair,
    typed_unit,
    unit_named,
)
from skirmish_gui.model.terrain.collection import (
    MAX_PIECE_SIDE,
    MAX_QUANTITY,
    MIN_PIECE_SIDE,
    FootprintShape,
    OwnedPiece,
)
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS, PLAIN_KIND, Area
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.cells import DATE, clean_text, parse_name, parse_outline
from skirmish_gui.storage.terrain_list.faults import ListFault, quoting, refusal
from skirmish_gui.storage.terrain_list.header import Header
from skirmish_gui.storage.terrain_list.vocabulary import lookup_key

T = TypeVar("T")

MAX_NAME_LENGTH = 200

_COUNTER = "|".join([*vocabulary.COUNTERS, "×"])
_QUANTITY = re.compile(rf"(?:{_COUNTER})? ?(\d{{1,9}})(?:[.,]00?)? ?(?:{_COUNTER})?\.?", re.I)
_DEGREES = re.compile(r"\d{1,4}(?:[.,]\d{1,6})?")
_DEGREE_WORDS = ("deg", "degree", "degrees", "град", "градусов")
_OUTLINE_SLACK = 0.05  # a spreadsheet saves the sides rounded as it shows them


def _quantity(text: str) -> int:
    found = _QUANTITY.fullmatch(text or "1")
    if not found or int(found[1]) > MAX_QUANTITY:
        raise refusal(ListFault.BAD_QUANTITY, text, most=MAX_QUANTITY)
    return int(found[1])


def _unit_in_cell(text: str) -> AnyUnit | None:
    if not text:
        raise Refusal(Fault(ListFault.EMPTY_CELL))
    return typed_unit(text)


def _check_outline(piece: OwnedPiece, length: float, width: float) -> None:
    if fault := piece_fault(piece.as_piece(0)):
        raise Refusal(fault)
    real = piece.footprint
    if max(abs(real.length - length), abs(real.width - width)) > _OUTLINE_SLACK:
        raise Refusal(
            Fault(ListFault.OUTLINE_DIFFERS, length=Inches(real.length), width=Inches(real.width))
        )


class RowParser:
    """Reads a row under its header. `default_unit` is for numbers that the row gives no unit."""

    def __init__(self, cells: list[str], header: Header, default_unit: AnyUnit) -> None:
        self._raw = header.by_column(cells)
        self._header = header
        self._default_unit = default_unit
        self.notices: list[Fault] = []
        self.used_default_unit = False
        self.said: set[str] = set()  # the columns that gave a value, where others took a default

    def _cell(self, column: str) -> str:
        return clean_text(self._raw.get(column, ""))

    def _parse(self, column: str, parse: Callable[[str], T]) -> T:
        """Parse a cell. A refusal gains the column's title as the file has it."""
        text = self._cell(column)
        try:
            return parse(text)
        except Refusal as refused:
            fault = quoting(ListFault.DATE, text) if DATE.fullmatch(text) else refused.faults[0]
            title = self._header.titles[self._header.indexes[column]]
            raise refusal(ListFault.IN_COLUMN, title, fault=fault) from None

    def _name(self) -> str:
        cell = self._raw["name"]
        if len(cell.strip()) > MAX_NAME_LENGTH + cell.startswith("'"):
            raise refusal(ListFault.NAME_TOO_LONG, cell, most=MAX_NAME_LENGTH)
        if name := parse_name(cell) or self._cell("kind")[:MAX_NAME_LENGTH]:
            return name
        raise Refusal(Fault(ListFault.NO_NAME))

    def _kind(self) -> str:
        text = self._cell("kind")
        if like := self._cell("like"):  # a kind of the user's own
            text = like if lookup_key(like) in vocabulary.KINDS else text
        if kind := vocabulary.KINDS.get(lookup_key(text)):
            self.said.add("kind")
            return kind
        self.notices.append(quoting(ListFault.UNKNOWN_KIND if text else ListFault.NO_KIND, text))
        return PLAIN_KIND

    def _stated_unit(self, column: str) -> AnyUnit | None:
        """What the header and the unit column say of a bare number in this column."""
        text, units = self._cell("unit"), self._header.units
        in_row, in_header = unit_named(text), units.get(column)
        if text and not in_row and lookup_key(text) not in vocabulary.COUNTERS:
            raise refusal(ListFault.BAD_UNIT, text)
        if in_row and in_header and in_row != in_header:
            raise refusal(ListFault.UNITS_CONFLICT, self._cell(column), unit=text)
        return in_row or in_header or units.get("length") or units.get("width")

    def _inches(self, text: str, unit: AnyUnit | None) -> float:
        self.used_default_unit |= unit is None
        side = parse_length(text, unit or self._default_unit)
        if not MIN_PIECE_SIDE <= side <= MAX_PIECE_SIDE:
            least, most = Inches(MIN_PIECE_SIDE), Inches(MAX_PIECE_SIDE)
            raise refusal(ListFault.SIDE_LIMITS, text, side=Inches(side), least=least, most=most)
        return side

    def _size(self, text: str) -> list[float]:
        """Both sides from one cell, where a unit on either serves both."""
        if not (pair := split_pair(text)):
            raise refusal(ListFault.NOT_A_SIZE, text)
        unit = typed_unit(pair[1]) or typed_unit(pair[0]) or self._stated_unit("size")
        return [self._inches(side, unit) for side in pair]

    def _side(self, column: str, own: AnyUnit | None, other: AnyUnit | None) -> float:
        """`own` and `other` are the units typed in this side's cell and in the other's."""
        unit = own or self._parse(column, lambda _: self._stated_unit(column))
        side = self._parse(column, lambda text: self._inches(text, unit))
        if not unit and other not in (None, self._default_unit):
            self.notices.append(quoting(ListFault.BARE_SIDE, self._cell(column), side=Inches(side)))
        return side

    def _trait(self, column: str, words: dict[str, T]) -> T | None:
        text = self._cell(column)
        if lookup_key(text) and lookup_key(text) not in words:
            known = ", ".join(map(str, dict.fromkeys(words.values())))
            self.notices.append(quoting(ListFault.UNKNOWN_TRAIT, text, known=known))
        return words.get(lookup_key(text))

    def _height(self) -> float | None:
        """It is only for the eye, so a cell such as "two storeys" does not cost the row."""
        if not lookup_key(text := self._cell("height")):
            return None
        try:
            return parse_height(text, self._stated_unit("height") or self._sides_unit())
        except Refusal:
            self.notices.append(quoting(ListFault.UNKNOWN_HEIGHT, text, most=Inches(MAX_HEIGHT)))
            return None

    def _sides_unit(self) -> AnyUnit:
        sides = split_pair(self._cell("size")) or (self._cell("length"), self._cell("width"))
        typed = filter(None, map(typed_unit, sides))
        return next(typed, self._header.units.get("size") or self._default_unit)

    def _angle(self) -> float:
        """Of a bend: in its own column, or beside the shape, as in "bend 45°"."""
        text = self._cell("angle") or self._cell("shape")
        if found := _DEGREES.search(text):
            self.said.add("angle")
            return float(found[0].replace(",", "."))
        if self._cell("angle"):
            raise refusal(ListFault.BAD_ANGLE, text)
        self.notices.append(Fault(ListFault.NO_ANGLE))
        return 90.0

    def _shape(self, kind: str) -> FootprintShape:
        text = self._cell("shape")
        words = (word for word in lookup_key(text).split() if not word.isdigit())
        shape = vocabulary.SHAPES.get(" ".join(word for word in words if word not in _DEGREE_WORDS))
        if shape and (shape not in SECTION_SHAPES or kind in LINE_KINDS):
            self.said.add("shape")
            return shape
        if self._cell("outline"):
            return "outline"
        if lookup_key(text):
            self.notices.append(quoting(ListFault.UNKNOWN_SHAPE, text))
        return "rectangle"

    def _areas(self, kind: str) -> tuple[Area, ...]:
        text = self._cell("areas")
        if (key := lookup_key(text)) in vocabulary.NO_AREAS:
            self.said.add("areas")
            return ()
        # Figures in a column called "area" are square inches.
        words = [word for word in key.split() if word.isalpha()]
        if set(words) - {*vocabulary.AREAS, "and", "or", "и", "или"}:
            self.notices.append(quoting(ListFault.UNKNOWN_AREA, text))
        areas = dict.fromkeys(vocabulary.AREAS[word] for word in words if word in vocabulary.AREAS)
        if areas:
            self.said.add("areas")
        return tuple(areas) or KINDS[kind].areas

    def piece(self) -> OwnedPiece:
        """Raises Refusal with the row's first fault."""
        name = self._name()
        if "size" in self._raw:
            sides = self._parse("size", self._size)
        else:
            first, second = (self._parse(side, _unit_in_cell) for side in ("length", "width"))
            sides = [self._side("length", first, second), self._side("width", second, first)]
        kind = self._kind()
        shape = self._shape(kind)
        drawn = "" if shape in SECTION_SHAPES else self._cell("outline")
        piece = OwnedPiece(
            name=name,
            kind=kind,
            quantity=self._parse("quantity", _quantity),
            shape=shape,
            outline=parse_outline(drawn) if drawn else (),
            areas=self._areas(kind),
            sight=self._trait("sight", vocabulary.SIGHTS),
            going=self._trait("going", vocabulary.GOINGS),
            height=self._height(),
        )
        optional = {
            "quantity": self._cell("quantity") or None,
            "outline": drawn or None,
            "sight": piece.sight,
            "going": piece.going,
            "height": piece.height,
        }
        self.said |= {column for column, value in optional.items() if value is not None}
        if not drawn:
            return piece.shaped(shape, sides[0], sides[1], self._angle() if shape == "bend" else 90)
        _check_outline(piece, max(sides), min(sides))
        return piece
