"""What an example battle leaves behind for the slides."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Who

Paths = dict[Who, list[Point]]
Purpose = Literal["score", "attack", "chase", "fall back", "flee"]


class Manoeuvre(NamedTuple):
    """Why some figures of a side moved, which their positions alone do not show."""

    player: Player
    purpose: Purpose
    award: int | None = None  # the one that they went to score


class ExampleTurn(NamedTuple):
    document: Document  # after it, with no token for a figure that has left the table
    paths: Paths
    manoeuvres: tuple[Manoeuvre, ...] = ()
    carriers: Mapping[int, Player] = {}  # the side that moved each marker
    dropped: frozenset[int] = frozenset()  # the markers whose carriers fell


class Example(NamedTuple):
    deployed: Document
    turns: list[ExampleTurn]  # a band's flight is one more, with the number of the last
    scored: Document
