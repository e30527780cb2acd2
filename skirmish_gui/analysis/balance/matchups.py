"""Which deployment zones of a table are compared with which."""

from collections.abc import Sequence
from functools import lru_cache

import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.layout import BASE_DIAMETER, Layout
from skirmish_gui.model.board.region import Border, Region
from skirmish_gui.model.board.table import (
    OPPOSITE_PAIRS,
    ZONE_DEPTHS,
    Compass,
    HomeType,
    Player,
    Table,
    home_type_of,
    opposite,
)


class SideZone(Struct, frozen=True):
    home: Compass | None  # if it is a plain strip or corner
    player: Player | None
    area: BaseGeometry
    enemies: BaseGeometry  # the zones that it faces
    towards: complex  # from the table's centre into its own half


class Matchup(Struct, frozen=True):
    type: HomeType | None  # None for zones of a scenario's own
    sides: tuple[SideZone, ...]


def _direction(table: Table, point: Point, otherwise: complex = 1j) -> complex:
    offset = complex(*point) - complex(*table.centre)
    return offset / abs(offset) if abs(offset) > 1 else otherwise


def _with_room(table: Table, zone: BaseGeometry) -> BaseGeometry:
    """A side that walks on has no area to deploy in, so a base's width stands for one."""
    if isinstance(zone, shapely.Polygon | shapely.MultiPolygon):
        return zone
    return zone.buffer(BASE_DIAMETER * table.scale).intersection(table.polygon)


@lru_cache(maxsize=32)
def border_matchups(
    table: Table, home_type: HomeType, depth: float, owners: tuple[Compass, ...] = ()
) -> tuple[Matchup, ...]:
    """Returns both opposite pairs of edges or corners. `owners` has the home of each player."""

    def side(home: Compass) -> SideZone:
        own, other = (_with_room(table, table.zone(each, depth)) for each in (home, opposite(home)))
        player = owners.index(home) if home in owners else None
        return SideZone(home, player, own, other, _direction(table, table.anchor(home)))

    return tuple(Matchup(home_type, tuple(map(side, pair))) for pair in OPPOSITE_PAIRS[home_type])


def _own_matchup(layout: Layout, regions: Sequence[Region]) -> Matchup:
    table = layout.table
    zones = {player: _with_room(table, zone) for player, zone in layout.zones.items()}
    sides = []
    for player, zone in zones.items():
        others = [other for who, other in zones.items() if who != player]
        enemies = shapely.union_all(others or [zone])
        away = -_direction(table, (enemies.centroid.x, enemies.centroid.y))
        towards = _direction(table, (zone.centroid.x, zone.centroid.y), away)
        homes = [each.home for each in regions if each.player == player]
        home = homes[0] if len(homes) == 1 else None
        sides.append(SideZone(home, player, zone, enemies, towards))
    if not all(side.home for side in sides):  # all go by their sides' names, or none
        sides = [replace(side, home=None) for side in sides]
    return Matchup(None, tuple(sides))


def matchups(layout: Layout) -> tuple[Matchup, ...]:
    """Compares the sides' own zones and, for opposite strips or corners, the other pair too.

    A table with no zones gets all four standard pairs.
    """
    table = layout.table
    zones = [each for each in layout.regions if each.role == "zone"]
    zones.sort(key=lambda each: each.player or 0)
    borders = [zone.shape for zone in zones if isinstance(zone.shape, Border)]
    kinds = {(home_type_of(border.home), border.depth) for border in borders}
    owners = tuple(zone.home for zone in zones if zone.home and zone.player is not None)
    has_two_sides = len(zones) == len(owners) == 2 and list(layout.zones) == [0, 1]
    opposed = has_two_sides and owners[1] == opposite(owners[0])
    if len(borders) == len(zones) and len(kinds) == 1 and (opposed or not layout.zones):
        return border_matchups(table, *kinds.pop(), owners)
    if layout.zones:
        return (_own_matchup(layout, zones),)
    standard = (
        border_matchups(table, kind, depth * table.scale) for kind, depth in ZONE_DEPTHS.items()
    )
    return tuple(matchup for pairs in standard for matchup in pairs)


def zones_in(compared: Sequence[Matchup]) -> list[SideZone]:
    return [side for matchup in compared for side in matchup.sides]


def still_open(compared: Sequence[Matchup]) -> Sequence[Matchup]:
    """Returns the matchups that are being played or, until sides are chosen, all."""
    taken = [each for each in compared if any(side.player is not None for side in each.sides)]
    return taken or compared
