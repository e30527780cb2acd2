"""One piece of terrain."""

import math
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.model.basics.geometry import (
    TOLERANCE,
    Floats,
    Footprint,
    Point,
    Ring,
    footprint,
    rotation,
    to_ring,
    turn,
)
from skirmish_gui.model.basics.limits import MAX_HEIGHT, Coordinate, Extent, Height, Photo
from skirmish_gui.model.basics.text import Text
from skirmish_gui.model.board.region import StepNumber
from skirmish_gui.model.board.table import Scale
from skirmish_gui.model.terrain.kinds import KINDS, LINE_KINDS, SIZE_LIMITS, Going, Sight, Size
from skirmish_gui.model.terrain.species import Species, species_in

# Two corners, in the order of an outline that runs clockwise.
Face = Annotated[Ring, Meta(min_length=2, max_length=2)]


def size_of(length: float) -> Size:
    fitting = (size for size, limit in SIZE_LIMITS.items() if length <= limit + TOLERANCE)
    return next(fitting, "oversize")


class CentreLine(Struct, frozen=True):
    """The course of a river, road, wall or fence, in the piece's own frame."""

    points: Annotated[Ring, Meta(min_length=2)]
    width: Extent

    @property
    def length(self) -> float:
        return sum(math.dist(start, end) for start, end in pairwise(self.points))


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """The outline is in the piece's own frame: turned about (0, 0), then moved to `position`."""

    id: int = 0  # unique within a document, from 1
    name: Text = ""  # empty: it goes by its kind, in the user's language
    kind: str
    outline: Ring
    holes: tuple[Ring, ...] = ()
    line: CentreLine | None = None
    open_ends: tuple[Face, ...] = ()  # of an owned section that is not a straight
    position: Point = (0.0, 0.0)
    angle: Coordinate = 0.0
    art_seed: Annotated[int, Meta(ge=0)] = 0
    sight: Sight | None = None  # these two override the kind's traits
    going: Going | None = None
    height: Height | None = None  # None: its kind's
    species: Species | None = None  # None: what its name tells, or else what its art seed picks
    owned: str | None = None  # the name of the collection's piece that this stands for
    paper: bool = False  # whether it is to be printed, to make up for what a shelf lacks
    photo: Photo = ""  # from above; it covers the bounds of the outline
    locked: bool = False
    composed: bool = False  # The program put it, so it may give way to what the user puts.
    scale: Scale = 1  # its table's, by which its size is classed and its art drawn
    step: StepNumber | None = None  # of the scenario, if one put it there

    @property
    def is_rigid(self) -> bool:
        """Whether it stands for one real model, and so for a section if it is a road or wall."""
        return bool(self.owned) or self.paper

    @property
    def keeps_its_shape(self) -> bool:
        """Paper can be printed in any size, but its sections must still join."""
        return bool(self.owned) or (self.paper and self.kind in LINE_KINDS)

    @cached_property
    def footprint(self) -> Footprint:
        return footprint(self.outline, self.holes)

    @property
    def size(self) -> Size:
        return size_of(self.footprint.length / self.scale)

    @property
    def standing_height(self) -> float:
        return KINDS[self.kind].height * self.scale if self.height is None else self.height

    @property
    def shown_species(self) -> Species | None:
        """The species that was chosen, or else the one that its name tells."""
        return (self.species or species_in(self.name)) if KINDS[self.kind].has_species else None

    def to_table(self, points: Floats | Ring) -> Floats:
        """Points of the piece's own frame, in table coordinates."""
        turned: Floats = np.asarray(points, dtype=float) @ rotation(self.angle)
        return turned + self.position

    def to_own_frame(self, points: Floats | Ring) -> Floats:
        """Points of the table, in the piece's own frame."""
        own: Floats = np.subtract(points, self.position) @ rotation(-self.angle)
        return own

    @cached_property
    def points(self) -> Floats:
        """The outline in table coordinates."""
        return self.to_table(self.footprint.points)

    @cached_property
    def polygon(self) -> Polygon:
        """The piece in table coordinates."""
        return Polygon(self.points, [self.to_table(hole) for hole in self.holes])

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom on the table."""
        xs, ys = self.points.T.tolist()
        return min(xs), min(ys), max(xs), max(ys)

    @cached_property
    def centroid(self) -> Point:
        x, y = turn(self.footprint.centroid, self.angle)
        return x + self.position[0], y + self.position[1]

    def shifted(self, dx: float, dy: float) -> "Piece":
        return replace(self, position=(self.position[0] + dx, self.position[1] + dy))

    def centred_on(self, centroid: Point, angle: float | None = None) -> "Piece":
        """The piece with its centroid on a point, turned about that point if an angle is given."""
        angle = self.angle if angle is None else angle % 360
        x, y = turn(self.footprint.centroid, angle)
        return replace(self, position=(centroid[0] - x, centroid[1] - y), angle=angle)

    def remapped(self, remap: Callable[[Floats], Floats]) -> "Piece":
        """With every point of its own frame moved."""

        def ring(points: Ring) -> Ring:
            return to_ring(remap(np.array(points)), decimals=8)

        line = self.line and replace(self.line, points=ring(self.line.points))
        holes = tuple(map(ring, self.holes))
        ends = tuple(map(ring, self.open_ends))
        return replace(self, outline=ring(self.outline), holes=holes, line=line, open_ends=ends)

    def scaled(self, factor: float) -> "Piece":
        """Its size and its position, about the table's corner."""
        if factor == 1:
            return self
        piece = self.remapped(lambda points: points * factor)
        line = piece.line and replace(piece.line, width=piece.line.width * factor)
        position = self.position[0] * factor, self.position[1] * factor
        height = self.height and min(self.height * factor, MAX_HEIGHT)
        return replace(piece, line=line, position=position, height=height)
