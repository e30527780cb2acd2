"""Small layouts for tests."""

from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Table


def rectangle(length, width):
    x, y = length / 2, width / 2
    return ((-x, -y), (x, -y), (x, y), (-x, y))


def block(piece_id, position=(0, 0), length=4, width=3, kind="house", **fields):
    return Piece(
        id=piece_id, kind=kind, outline=rectangle(length, width), position=position, **fields
    )


def layout_of(*pieces, width=36, depth=36, **fields):
    return Layout(table=Table(width, depth), pieces=pieces, **fields)
