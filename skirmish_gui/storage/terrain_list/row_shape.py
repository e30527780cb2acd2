"""Decides a row's shape, and the length and width that go with it."""

import re
from typing import NamedTuple

from skirmish_gui.model.basics.faults import Fault, Inches, Refusal
from skirmish_gui.model.terrain.collection import FootprintShape, OwnedPiece
from skirmish_gui.model.terrain.kinds import FLOWING, KINDS, LINE_KINDS, PLAIN_KIND
from skirmish_gui.model.terrain.sections import SECTION_SHAPES
from skirmish_gui.model.terrain.typical import typical_sides
from skirmish_gui.storage.terrain_list import vocabulary
from skirmish_gui.storage.terrain_list.faults import ListFault, refusal
from skirmish_gui.storage.terrain_list.guessing import (
    angle_in,
    shape_in,
    turning_shape,
    usual_shape,
)
from skirmish_gui.storage.terrain_list.row_cells import RowCells
from skirmish_gui.storage.terrain_list.row_size import ListedSize, SizeReader
from skirmish_gui.storage.terrain_list.thickness import (
    Straights,
    are_alike,
    is_squat,
    length_across_tile,
)
from skirmish_gui.storage.terrain_list.vocabulary import lookup_key, stem_key

_DEGREES = re.compile(r"\d{1,4}(?:[.,]\d{1,6})?")
_BETWEEN_NOTES = re.compile(r"[,;()]|\.\s")


class ListedShape(NamedTuple):
    shape: FootprintShape
    text: str = ""  # where it was found, which may give an angle too
    is_guess: bool = True


def _shape_called(text: str, kind: str) -> FootprintShape | None:
    """Return the shape that a whole text names: "bend 45°" or "round base"."""
    words = lookup_key(text).split()
    bare = [word for word in words if not word.isdigit() and word not in vocabulary.FILLERS]
    shapes = vocabulary.SHAPES
    shape = shapes.get(stem_key(text)) or shapes.get(stem_key(" ".join(bare)))
    if kind in LINE_KINDS or shape not in SECTION_SHAPES:
        return shape
    return "L" if shape == "corner" else None


def _degrees(text: str) -> float | None:
    found = _DEGREES.search(text)
    return float(found[0].replace(",", ".")) if found else None


def read_shape(row: RowCells, name: str, kind: str, *, is_round: bool) -> ListedShape:
    text = row["shape"]
    if text and (shape := _shape_called(text, kind) or shape_in(text, kind)):
        row.said.add("shape")
        return ListedShape(shape, text, is_guess=False)
    if row["outline"]:
        return ListedShape("outline", is_guess=False)
    if lookup_key(text):
        row.notice(ListFault.UNKNOWN_SHAPE, text)
    if is_round:
        row.said.add("shape")
        return ListedShape("oval", is_guess=False)
    for text in filter(None, (name, row["kind"], row["tags"])):
        if shape := shape_in(text, kind):
            return ListedShape(shape, text)
    for text in filter(None, _BETWEEN_NOTES.split(row["notes"])):
        if (shape := _shape_called(text, kind)) and shape != "outline":
            return ListedShape(shape, text)
    if kind in LINE_KINDS and (angle := _degrees(row["angle"])) and angle < 180:
        return ListedShape(turning_shape(kind, angle))
    return ListedShape(usual_shape(kind))


def _has_unequal_arms(piece: OwnedPiece, length: float, width: float, row: RowCells) -> bool:
    """No wall is nearly as thick as it is long, so its second size is its other arm."""
    return piece.kind not in FLOWING and is_squat(length, width) and not row.header.is_export


class Shaper:
    """Gives a row's piece its outline. It sets `needs_straights` if it asked for their width."""

    def __init__(self, row: RowCells, sizes: SizeReader, straights: Straights) -> None:
        self._row, self._sizes, self._straights = row, sizes, straights
        self.needs_straights = False

    def _angle(self, name: str, listed: ListedShape) -> float:
        """A bend's angle is in its own column, beside the shape, or in the name or the notes."""
        row = self._row
        angle = _degrees(row["angle"] or ("" if listed.is_guess else listed.text))
        if angle is None and row["angle"]:
            raise refusal(ListFault.BAD_ANGLE, row["angle"])
        if angle is None:
            angle = angle_in(listed.text) or angle_in(name) or angle_in(row["notes"], marked=True)
        if angle is None:
            row.notices.append(Fault(ListFault.NO_ANGLE))
            return 90.0
        row.said.add("angle")
        return angle

    def known_widths(self, name: str, kind: str) -> list[float]:
        if noted := self._sizes.thickness():
            return [noted]
        self.needs_straights = True
        return self._straights.widths_for(name, kind)

    def _missing_width(self, piece: OwnedPiece, length: float) -> float:
        widths = [width for width in self.known_widths(piece.name, piece.kind) if width < length]
        width = widths[0] if widths else min(KINDS[piece.kind].line_width, length / 2)
        if len(widths) != 1:
            cause = ListFault.SEVERAL_WIDTHS if widths else ListFault.USUAL_WIDTH
            self._row.notice(cause, piece.name, width=Inches(width))
        return width

    def _typical_width(self, piece: OwnedPiece, length: float) -> float:
        """Give it the proportions of its kind's typical piece, or else those of a square."""
        if not self._sizes.is_measured_once:
            raise self._sizes.lacking_side()
        long, short = (1, 1) if piece.kind == PLAIN_KIND else typical_sides(piece.kind, piece.shape)
        width = length * short / long
        self._row.notice(ListFault.TYPICAL_WIDTH, piece.name, width=Inches(width))
        return width

    def _is_ground(
        self, piece: OwnedPiece, listed: ListedShape, length: float, width: float
    ) -> bool:
        """Return whether a section's two sizes are the ground that it covers, and not its own."""
        if listed.shape == "end" or not is_squat(length, width):
            return False
        if not listed.is_guess:
            is_exact = listed.shape == "bend" or self._row.header.is_export
            return are_alike(length, width) and not is_exact
        if are_alike(length, width):
            return True
        known = [] if listed.shape == "bend" else self.known_widths(piece.name, piece.kind)
        return bool(known) and not are_alike(width, max(known))

    def _section(
        self, piece: OwnedPiece, listed: ListedShape, length: float, width: float
    ) -> OwnedPiece:
        row = self._row
        angle = self._angle(piece.name, listed) if listed.shape == "bend" else 90
        sides = length, width
        if self._is_ground(piece, listed, length, width):
            own_width = self._missing_width(piece, length)
            sides = length_across_tile(listed.shape, length, own_width, angle), own_width
        elif listed.shape == "corner" and _has_unequal_arms(piece, length, width, row):
            return piece.shaped("L", length, width)
        try:
            shaped = piece.shaped(listed.shape, *sides, angle)
        except Refusal as refused:
            if not listed.is_guess:
                raise
            row.notice(ListFault.NO_SECTION, piece.name, fault=refused.faults[0])
            return piece.shaped("rectangle", length, width)
        row.said |= {"kind", "shape"}
        return shaped

    def shaped(self, piece: OwnedPiece, listed: ListedShape, size: ListedSize) -> OwnedPiece:
        """Raises Refusal."""
        length, width, _ = size
        if width is None and piece.kind in LINE_KINDS:
            width = self._missing_width(piece, length)
        elif width is None and listed.shape == "oval":
            width = length
        elif width is None:
            width = self._typical_width(piece, length)
        if listed.shape in SECTION_SHAPES:
            return self._section(piece, listed, length, width)
        return piece.shaped(listed.shape, length, width)
