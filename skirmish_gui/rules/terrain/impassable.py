"""The pieces that figures cannot enter, and how much of a zone they fill."""

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.terrain.piece import Piece

# A corner zone holds about thirty bases; past this share a full band no longer fits.
CROWDED_SHARE = 0.3


def is_impassable(layout: Layout, piece: Piece) -> bool:
    return layout.traits(piece).going == "impassable"


def impassable_pieces(layout: Layout) -> list[Piece]:
    return [piece for piece in layout.pieces if is_impassable(layout, piece)]


def impassable_ground(layout: Layout, near: BaseGeometry) -> BaseGeometry:
    """Where figures cannot stand within `near`. The top piece of a stack decides."""
    ground: BaseGeometry = Polygon()
    for piece in layout.pieces:
        if piece.polygon.intersects(near):
            impassable = is_impassable(layout, piece)
            ground = ground.union(piece.polygon) if impassable else ground.difference(piece.polygon)
    return ground.intersection(near)


def blocked_share(layout: Layout, zone: BaseGeometry) -> float:
    return impassable_ground(layout, zone).area / zone.area if zone.area else 0.0
