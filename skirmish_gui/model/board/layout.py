"""Everything that stands on the table. Painting and analysis need nothing else."""

from functools import cached_property
from typing import Literal

import shapely
from msgspec import Struct, field
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import INCHES_PER_MM
from skirmish_gui.model.board.house_rules import HouseRules
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.board.region import Marker, Region, Role, geometry_of
from skirmish_gui.model.board.table import Player, Table
from skirmish_gui.model.terrain.kinds import Traits
from skirmish_gui.model.terrain.piece import Piece

BASE_DIAMETER = 25 * INCHES_PER_MM
FOOT_MOVE = 6.0

# The book's terrain, terrain that was laid out by hand, or a composed place.
# This one fact decides which limits hold.
Terrain = Literal["book", "hand"] | PlaceChoice


class Note(Struct, frozen=True):
    text: str
    position: Point


class Layout(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    title: str = ""
    table: Table
    pieces: tuple[Piece, ...] = ()  # from the bottom of the stack to the top
    regions: tuple[Region, ...] = ()
    markers: tuple[Marker, ...] = ()  # the first is the objective
    notes: tuple[Note, ...] = ()
    house_rules: HouseRules = field(default_factory=HouseRules)
    terrain: Terrain = "book"
    fills_in: bool = False  # whether the program makes the place whole again after each edit
    changed_by_hand: bool = False  # since the program or the players' turns made it

    @property
    def place(self) -> PlaceChoice | None:
        return self.terrain if isinstance(self.terrain, PlaceChoice) else None

    @cached_property
    def by_id(self) -> dict[int, Piece]:
        return {piece.id: piece for piece in self.pieces}

    @property
    def next_id(self) -> int:
        """This and every higher id are free for a new piece."""
        return max(self.by_id, default=0) + 1

    @property
    def objective(self) -> Point | None:
        return self.markers[0].position if self.markers else None

    def geometry(self, region: Region) -> BaseGeometry:
        return geometry_of(region.shape, self.table)

    def areas(self, role: Role) -> dict[Player, BaseGeometry]:
        """For each side that has any, all its regions of one role together."""
        parts: dict[Player, list[BaseGeometry]] = {}
        for region in self.regions:
            if region.role == role and region.player is not None:
                parts.setdefault(region.player, []).append(self.geometry(region))
        whole = {who: shapely.union_all(own) if own[1:] else own[0] for who, own in parts.items()}
        return {who: whole[who] for who in sorted(whole) if not whole[who].is_empty}

    @cached_property
    def zones(self) -> dict[Player, BaseGeometry]:
        return self.areas("zone")

    @cached_property
    def kept_clear(self) -> tuple[Region, ...]:
        return tuple(region for region in self.regions if region.role == "clear")

    @property
    def base(self) -> float:
        """The diameter of a marker, and of a figure's base unless that is set."""
        return BASE_DIAMETER * self.table.scale

    @property
    def piece_gap(self) -> float:
        """The house rules' gap at this table's scale. Only the book's policy keeps it."""
        return self.house_rules.piece_gap * self.table.scale

    @property
    def near_objective(self) -> float:
        return self.house_rules.near_objective * self.table.scale

    @property
    def has_owned_pieces(self) -> bool:
        return any(piece.owned for piece in self.pieces)

    def traits(self, piece: Piece) -> Traits:
        usual = self.house_rules.traits_of(piece.kind)
        return Traits(piece.sight or usual.sight, piece.going or usual.going)

    def with_pieces(self, *pieces: Piece) -> "Layout":
        """Each piece replaces the one with its id, or goes on top if it is new."""
        merged = self.by_id | {piece.id: piece for piece in pieces}
        return replace(self, pieces=tuple(merged.values()))

    def without(self, *ids: int) -> "Layout":
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.id not in ids))

    def without_things_of(self, index: int) -> "Layout":
        """Leave out the pieces and markers that one of the scenario's steps put."""
        pieces = tuple(piece for piece in self.pieces if piece.step != index)
        markers = tuple(marker for marker in self.markers if marker.step != index)
        return replace(self, pieces=pieces, markers=markers)
