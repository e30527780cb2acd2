"""Everything that stands on the table. Painting and analysis need nothing else."""

from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace
from shapely import Polygon

from skirmish_gui.model.geometry import Point
from skirmish_gui.model.house_rules import HouseRules
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import PLAYERS, Deployment, Player, Table
from skirmish_gui.model.terrain import Traits
from skirmish_gui.model.units import INCHES_PER_MM

BASE_DIAMETER = 25 * INCHES_PER_MM  # a figure's base unless set, and the objective marker
FOOT_MOVE = 6.0


class Note(Struct, frozen=True):
    text: str
    position: Point


class Layout(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    title: str = ""
    table: Table
    pieces: tuple[Piece, ...] = ()  # from the bottom of the stack to the top
    deployment: Deployment | None = None
    markers: tuple[Point, ...] = ()  # the first is the objective
    notes: tuple[Note, ...] = ()
    house_rules: HouseRules = field(default_factory=HouseRules)

    @cached_property
    def by_id(self) -> dict[int, Piece]:
        return {piece.id: piece for piece in self.pieces}

    @property
    def objective(self) -> Point | None:
        return self.markers[0] if self.markers else None

    @cached_property
    def zones(self) -> dict[Player, Polygon]:
        """Each player's deployment zone; empty until the sides are chosen."""
        chosen = self.deployment
        if chosen is None:
            return {}
        sides = {player: chosen.side_of(player) for player in PLAYERS}
        return {who: self.table.zone(side, chosen.depth) for who, side in sides.items() if side}

    def traits(self, piece: Piece) -> Traits:
        usual = self.house_rules.traits_of(piece.kind)
        return Traits(piece.sight or usual.sight, piece.going or usual.going)

    def with_pieces(self, *pieces: Piece) -> "Layout":
        """Each piece replaces the one with its id, or goes on top if it is new."""
        merged = self.by_id | {piece.id: piece for piece in pieces}
        return replace(self, pieces=tuple(merged.values()))

    def without(self, *ids: int) -> "Layout":
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.id not in ids))
