"""Turns one row of a terrain list into a piece."""

from typing import TypeVar

from skirmish_gui.model.basics.faults import Fault, Inches, Refusal
from skirmish_gui.model.basics.units import AnyUnit
from skirmish_gui.model.terrain.collection import MAX_QUANTITY, FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS, PLAIN_KIND, Area
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from skirmish_gui.model.terrain.species import SPECIES, Species, species_in
from skirmish_gui.model.terrain.typical import typical_sides
from skirmish_gui.rules.validity import piece_fault
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.cells import parse_name, parse_outline
from skirmish_gui.storage.terrain_list.faults import ListFault, refusal
from skirmish_gui.storage.terrain_list.guessing import COUNT_IN_NAME
from skirmish_gui.storage.terrain_list.row_cells import RowCells
from skirmish_gui.storage.terrain_list.row_kind import read_kind
from skirmish_gui.storage.terrain_list.row_shape import Shaper, read_shape
from skirmish_gui.storage.terrain_list.row_size import ListedSize, SizeReader
from skirmish_gui.storage.terrain_list.size_cell import size_among_words
from skirmish_gui.storage.terrain_list.thickness import Straights
from skirmish_gui.storage.terrain_list.vocabulary import lookup_key

T = TypeVar("T")

MAX_NAME_LENGTH = 200

_LEAST_LENGTH = 2  # of a section that was not measured, in its widths
_OUTLINE_SLACK = 0.05  # a spreadsheet saves the sides rounded as it shows them


def _quantity(text: str) -> int:
    if (key := lookup_key(text)) in vocabulary.NUMBERS:
        return vocabulary.NUMBERS[key]
    found = vocabulary.QUANTITY.fullmatch(text or "1")
    if not found or int(found[1]) > MAX_QUANTITY:
        raise refusal(ListFault.BAD_QUANTITY, text, most=MAX_QUANTITY)
    return int(found[1])


def _check_outline(piece: OwnedPiece, size: ListedSize) -> None:
    if fault := piece_fault(piece.as_piece(0)):
        raise Refusal(fault)
    real, width = piece.footprint, size.width or size.length
    if max(abs(real.length - size.length), abs(real.width - width)) > _OUTLINE_SLACK:
        raise Refusal(
            Fault(ListFault.OUTLINE_DIFFERS, length=Inches(real.length), width=Inches(real.width))
        )


class RowParser:
    """`default_unit` is for numbers that the row gives no unit."""

    def __init__(self, row: RowCells, default_unit: AnyUnit, straights: Straights) -> None:
        self.row = row
        self.sizes = SizeReader(row, default_unit)
        self.shaper = Shaper(row, self.sizes, straights)

    def _name(self) -> str:
        cell = self.row.raw.get("name", "")
        if len(cell.removeprefix("'").strip()) > MAX_NAME_LENGTH:
            raise refusal(ListFault.NAME_TOO_LONG, cell, most=MAX_NAME_LENGTH)
        if name := parse_name(cell) or self.row["kind"][:MAX_NAME_LENGTH]:
            return name
        raise Refusal(Fault(ListFault.NO_NAME))

    def _name_and_quantity(self) -> tuple[str, str]:
        """Where the quantity has no cell, the name may be "2x Farmhouse" or "Wall x6"."""
        name, quantity = self._name(), self.row["quantity"]
        found = None if quantity else COUNT_IN_NAME.search(name)
        if not found or size_among_words(name):
            return name, quantity
        return name[: found.start()] + name[found.end() :], found[1] or found[2]

    def _trait(self, column: str, words: dict[str, T]) -> T | None:
        text = self.row[column]
        if not (key := text and lookup_key(text)):
            return None
        if key not in words:
            known = ", ".join(map(str, dict.fromkeys(words.values())))
            self.row.notice(ListFault.UNKNOWN_TRAIT, text, known=known)
        return words.get(key)

    def _species(self, name: str, kind: str) -> Species | None:
        """None leaves it to the name, which the piece then follows if it is renamed."""
        row = self.row
        if lookup_key(text := row["species"]):
            if not (species := species_in(text)):
                row.notice(ListFault.UNKNOWN_SPECIES, text, known=", ".join(SPECIES))
            return species
        if not KINDS[kind].has_species or species_in(name):
            return None
        return species_in(f"{row['kind']} {row['tags']} {row['notes']}")

    def _areas(self, kind: str) -> tuple[Area, ...]:
        text = self.row["areas"]
        if (key := lookup_key(text)) in vocabulary.NO_AREAS:
            self.row.said.add("areas")
            return ()
        # Figures in a column called "area" are square inches.
        words = [word for word in key.split() if word.isalpha()]
        if set(words) - {*vocabulary.AREAS, "and", "or", "и", "или"}:
            self.row.notice(ListFault.UNKNOWN_AREA, text)
        areas = dict.fromkeys(vocabulary.AREAS[word] for word in words if word in vocabulary.AREAS)
        if areas:
            self.row.said.add("areas")
        return tuple(areas) or KINDS[kind].owned_areas

    def _typical_size(self, name: str, kind: str, shape: FootprintShape) -> ListedSize:
        if kind == PLAIN_KIND or self.row["outline"]:
            raise self.sizes.lacking_side()
        length, width = typical_sides(kind, shape)
        if kind in LINE_KINDS and (widths := self.shaper.known_widths(name, kind)):
            length, width = max(length, _LEAST_LENGTH * widths[0]), widths[0]  # so that they join
        self.row.notice(ListFault.TYPICAL_SIZE, name, length=Inches(length), width=Inches(width))
        return ListedSize(length, width)

    def piece(self) -> OwnedPiece:
        """Raises Refusal with the row's first fault."""
        row = self.row
        name, quantity = self._name_and_quantity()
        given = self.sizes.size()
        kind = read_kind(row, name, given.length if given else 0)
        listed = read_shape(row, name, kind, is_round=bool(given and given.is_round))
        size = given or self._typical_size(name, kind, listed.shape)
        drawn = "" if listed.shape in SECTION_SHAPES else row["outline"]
        piece = OwnedPiece(
            name=name,
            kind=kind,
            quantity=row.parse("quantity", lambda _: _quantity(quantity)),
            shape=listed.shape,
            outline=parse_outline(drawn) if drawn else (),
            areas=self._areas(kind),
            sight=self._trait("sight", vocabulary.SIGHTS),
            going=self._trait("going", vocabulary.GOINGS),
            height=self.sizes.height(),
            species=self._species(name, kind),
        )
        optional = {
            "quantity": quantity or None,
            "size": given,
            "outline": drawn or None,
            "sight": piece.sight,
            "going": piece.going,
            "height": piece.height,
            "species": piece.species,
        }
        row.said |= {column for column, value in optional.items() if value is not None}
        if not drawn:
            return self.shaper.shaped(piece, listed, size)
        _check_outline(piece, size)
        return piece
