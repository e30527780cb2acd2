"""Regions and markers: what is marked out on the table besides its terrain."""

from functools import lru_cache
from typing import Annotated, Literal, get_args

import shapely
from msgspec import Meta, Struct
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point, Ring, simple_parts, to_ring
from skirmish_gui.model.basics.limits import Distance, Extent
from skirmish_gui.model.basics.text import Text
from skirmish_gui.model.board.table import ARC_SEGMENTS, Compass, Player, Table, opposite

# An entry is where reserves come on. An area only has a name, for scoring and for distances.
Role = Literal["zone", "entry", "exit", "clear", "area"]
ROLES: tuple[Role, ...] = get_args(Role)
StepNumber = Annotated[int, Meta(ge=0)]


class _Shape(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Border(_Shape, frozen=True, tag="border"):
    """A strip along an edge, or a quarter disc in a corner. With no depth, the edge itself."""

    home: Compass
    depth: Distance


class Half(_Shape, frozen=True, tag="half"):
    home: Compass


class Circle(_Shape, frozen=True, tag="circle"):
    centre: Point
    radius: Extent


class Outline(_Shape, frozen=True, tag="outline"):
    """Any shape: polygons, each an outline followed by its holes, and lines or single points."""

    polygons: tuple[tuple[Ring, ...], ...] = ()
    lines: tuple[Ring, ...] = ()


RegionShape = Border | Half | Circle | Outline


def outline_of(geometry: BaseGeometry) -> Outline:
    def ring(line: BaseGeometry) -> Ring:
        return to_ring(shapely.get_coordinates(line), decimals=7)

    parts = simple_parts(geometry)
    polygons = (
        tuple(ring(each)[:-1] for each in shapely.get_rings(part)) for part in parts if part.area
    )
    return Outline(tuple(polygons), tuple(ring(part) for part in parts if not part.area))


@lru_cache(maxsize=256)
def geometry_of(shape: RegionShape, table: Table) -> BaseGeometry:
    """The part of the shape that lies on the table."""
    parts: list[BaseGeometry]
    match shape:
        case Border():
            return table.zone(shape.home, shape.depth)
        case Half():
            return table.nearer_to(shape.home, [opposite(shape.home)])
        case Circle():
            parts = [shapely.Point(shape.centre).buffer(shape.radius, quad_segs=ARC_SEGMENTS)]
        case Outline():
            parts = [
                shapely.make_valid(shapely.Polygon(rings[0], rings[1:])) for rings in shape.polygons
            ]
            parts += [
                shapely.LineString(line) if line[1:] else shapely.Point(line[0])
                for line in shape.lines
            ]
    return shapely.union_all(parts).intersection(table.polygon)


class Region(Struct, frozen=True, kw_only=True, omit_defaults=True):
    role: Role = "zone"
    name: Text = ""
    player: Player | None = None  # None: any side's, or a zone that is still on offer
    shape: RegionShape
    step: StepNumber | None = None  # of the scenario, if one put it there

    @property
    def is_on_offer(self) -> bool:
        return self.role == "zone" and self.player is None

    @property
    def home(self) -> Compass | None:
        return self.shape.home if isinstance(self.shape, Border | Half) else None


class Marker(Struct, frozen=True, omit_defaults=True):
    position: Point
    name: Text = ""
    radius: Distance = 0.0  # of control
    player: Player | None = None  # who put it there
    step: StepNumber | None = None
    is_false: bool = False  # only as a battle shows it: a hidden one, turned over and found so
