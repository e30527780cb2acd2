"""When a marker has been carried off, and for whom that scores."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.document import Document
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle.scoring import awards_open_to
from skirmish_gui.rules.setup.stage import game_of

_EXIT_SLACK = 1.0  # inches, for a hand that drags it past an exit


def award_for(document: Document, marker: int, player: Player) -> int | None:
    """The award, if any, that a side has for carrying this marker off."""
    game, step = game_of(document), document.layout.markers[marker].step
    for index, award in awards_open_to(game, player).items():
        if "carry" in award.kind and step in game.scenario.steps_with_id(award.what):
            return index
    return None


def way_out(document: Document, player: Player) -> BaseGeometry:
    """A side's exits and those that are anyone's or, if it has none, the table's edge."""
    layout = document.layout
    exits = [region for region in layout.regions if region.role == "exit"]
    own = shapely.union_all([layout.geometry(e) for e in exits if e.player in (None, player)])
    return layout.table.polygon.boundary if own.is_empty else own


def scorers(document: Document, marker: int, at: Point) -> list[Player]:
    """The sides for which a marker that lay here would have been carried off."""
    table = document.layout.table
    edge, here = table.polygon.boundary, shapely.Point(table.nearest(at))
    found = []
    for player in game_of(document).sides:
        way = way_out(document, player)
        is_inland = not shapely.dwithin(way, edge, _EXIT_SLACK)
        is_out = (is_inland or not table.holds(at)) and shapely.dwithin(way, here, _EXIT_SLACK)
        if is_out and award_for(document, marker, player) is not None:
            found.append(player)
    return found


def is_taken_off(document: Document, marker: int, at: Point) -> bool:
    """Whether it has left play, in a scenario that has points for that."""
    counts = any(award_for(document, marker, each) is not None for each in game_of(document).sides)
    return counts and (not document.layout.table.holds(at) or bool(scorers(document, marker, at)))


def likely_carriers(document: Document, marker: int, start: Point, end: Point) -> list[Player]:
    """Of the sides that could score it, those with a figure at either end, if only one has."""
    assert document.battle
    open_to, reach = scorers(document, marker, end), 2 * document.layout.base
    beside = [
        player
        for player in open_to
        if any(
            min(math.dist(at, start), math.dist(at, end)) <= reach
            for index, at in document.battle.forces[player].tokens.items()
            if index not in document.battle.forces[player].fates
        )
    ]
    return beside if len(beside) == 1 else open_to
