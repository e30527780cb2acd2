"""The terrain that a club really owns."""

from collections.abc import Container
from functools import cached_property
from itertools import chain, count
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal
from skirmish_gui.model.basics.geometry import Floats, Footprint, Ring, footprint, to_ring
from skirmish_gui.model.basics.limits import MAX_TABLE_SIDE, Height, Photo
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import INCH_DECIMALS
from skirmish_gui.model.terrain.kinds import LINE_KINDS, Area, Going, Sight, Size
from skirmish_gui.model.terrain.piece import Piece, size_of
from skirmish_gui.model.terrain.sections import LEAST_BEND, MOST_BEND, SECTION_SHAPES, Section
from skirmish_gui.model.terrain.species import Species

FootprintShape = Literal[
    "rectangle", "oval", "L", "mirrored L", "outline", "bend", "corner", "junction", "crossroads",
    "end",
]  # fmt: skip

MAX_QUANTITY = 10_000
MIN_PIECE_SIDE = 0.02
MAX_PIECE_SIDE = MAX_TABLE_SIDE


class SectionFault(Cause):
    WRONG_KIND = translatable(
        "Only a road, river, stream, wall or fence can be a bend, a corner, a junction, "
        "a crossroads or an end."
    )
    BAD_ANGLE = translatable("A bend turns by {least} to {most} degrees.")
    TOO_SHORT = translatable("The section is too short for its width. Measure along its middle.")


def _unit_oval(sides: int) -> Floats:
    """A polygon around the unit circle, flat at its four extremes.

    The other sides stand a hair further out, so that no slanted rectangle encloses it as tightly.
    """
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    radius = 1.003 / np.cos(np.pi / sides)
    points: Floats = np.column_stack([np.cos(angles), np.sin(angles)]) * radius
    return points.clip(-1, 1).round(4)


_OVAL = _unit_oval(sides=32)


def shape_outline(shape: FootprintShape, length: float, width: float) -> Ring:
    """An outline that measures exactly so, centred on the origin with its longer side along x.

    The arms of an L are half its width thick. "outline" gives a rectangle to start drawing from.
    """
    y, x = sorted(round(side, INCH_DECIMALS) / 2 for side in (length, width))
    if shape == "oval":
        points = _OVAL * (x, y)
    elif shape in ("L", "mirrored L"):
        points = np.array([(-x, -y), (y - x, -y), (y - x, 0), (x, 0), (x, y), (-x, y)])
        points = points if shape == "L" else points[::-1] * (-1, 1)
    else:
        points = np.array([(-x, -y), (x, -y), (x, y), (-x, y)])
    return to_ring(points, INCH_DECIMALS + 1)  # halving adds a digit


class OwnedPiece(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """One line of the shelf. Its name is unique there: pieces on a table refer to it by that."""

    name: str
    kind: str
    quantity: Annotated[int, Meta(ge=0, le=MAX_QUANTITY)]
    shape: FootprintShape
    outline: Ring
    areas: tuple[Area, ...]  # where it may be dealt
    section: Section | None = None  # of a section that is not a straight
    sight: Sight | None = None  # these two override the kind's traits
    going: Going | None = None
    height: Height | None = None
    species: Species | None = None  # of a tree or wood; None: what its name tells
    photo: Photo = ""

    @property
    def sides(self) -> tuple[float, float]:
        """Its length and width, as its owner gives them."""
        measured = self.section or self.footprint
        return measured.length, measured.width

    def shaped(
        self, shape: FootprintShape, length: float, width: float, angle: float = 90.0
    ) -> "OwnedPiece":
        """With the outline of that shape and size. Raises Refusal."""
        if shape not in SECTION_SHAPES:
            outline = shape_outline(shape, length, width)
            return replace(self, shape=shape, outline=outline, section=None)
        if self.kind not in LINE_KINDS:
            raise Refusal(Fault(SectionFault.WRONG_KIND))
        if not LEAST_BEND <= angle <= MOST_BEND:
            raise Refusal(Fault(SectionFault.BAD_ANGLE, least=LEAST_BEND, most=MOST_BEND))
        shorter, longer = sorted(round(side, INCH_DECIMALS) for side in (length, width))
        section = Section(longer, shorter, angle if shape == "bend" else 90.0)
        if not section.is_possible(shape):
            raise Refusal(Fault(SectionFault.TOO_SHORT))
        return replace(self, shape=shape, outline=section.plan(shape).outline, section=section)

    @cached_property
    def footprint(self) -> Footprint:
        return footprint(self.outline)

    def size_at(self, scale: float = 1) -> Size:
        return size_of(self.footprint.length / scale)

    def as_piece(self, piece_id: int, art_seed: int = 0, scale: float = 1) -> Piece:
        plan = self.section and self.shape in SECTION_SHAPES and self.section.plan(self.shape)
        return Piece(
            id=piece_id,
            name=self.name,
            kind=self.kind,
            outline=self.outline,
            line=plan.line if plan else None,
            open_ends=plan.open_ends if plan else (),
            sight=self.sight,
            going=self.going,
            height=self.height,
            species=self.species,
            photo=self.photo,
            art_seed=art_seed,
            owned=self.name,
            scale=scale,
        )


Collection = tuple[OwnedPiece, ...]


def unused_name(name: str, taken: Container[str]) -> str:
    """The name itself or, if that is taken, with the first free number: "Hut 2"."""
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
