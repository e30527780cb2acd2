"""When a marker has been carried off, and for whom that scores."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.battle.prizes import is_open_to
from skirmish_gui.rules.battle.scoring import awards_open_to
from skirmish_gui.rules.setup.stage import game_of

EXIT_SLACK = 1.0  # inches, for a hand that drags it past an exit
CARRYING_REACH = 2  # bases from a marker, within which a figure may be its carrier


def award_for(document: Document, marker: int, player: Player) -> int | None:
    """Returns the award, if any, that a side has for carrying this marker off."""
    game = game_of(document)
    carried = document.layout.markers[marker]
    is_false = document.battle and document.battle.turned_over.get(marker) is False
    if is_false or not document.layout.table.holds(carried.position):
        return None
    for index, award in awards_open_to(game, player).items():
        is_for_it = carried.step in game.scenario.steps_with_id(award.what)
        if "carry" in award.kind and is_for_it and is_open_to(award, carried.player, player):
            return index
    return None


def way_out(document: Document, player: Player) -> BaseGeometry:
    """Returns a side's exits and those that are anyone's or, if it has none, the table's edge."""
    layout = document.layout
    exits = [region for region in layout.regions if region.role == "exit"]
    own = shapely.union_all([layout.geometry(e) for e in exits if e.player in (None, player)])
    return layout.table.polygon.boundary if own.is_empty else own


def scorers(document: Document, marker: int, at: Point) -> list[Player]:
    """Lists the sides for which a marker that lay here would have been carried off."""
    table = document.layout.table
    here = shapely.Point(table.nearest(at))
    found = []
    for player in game_of(document).sides:
        way = way_out(document, player)
        is_inland = not shapely.dwithin(way, table.polygon.boundary, EXIT_SLACK)
        is_out = (is_inland or not table.holds(at)) and shapely.dwithin(way, here, EXIT_SLACK)
        if is_out and award_for(document, marker, player) is not None:
            found.append(player)
    return found


def is_taken_off(document: Document, marker: int, at: Point) -> bool:
    """Tells whether a marker has left play, in a scenario that has points for that."""
    counts = any(award_for(document, marker, each) is not None for each in game_of(document).sides)
    return counts and (not document.layout.table.holds(at) or bool(scorers(document, marker, at)))


def likely_carriers(document: Document, marker: int, start: Point, end: Point) -> list[Player]:
    """Lists the sides that could score a marker, or the only one with a figure at either end."""
    assert document.battle
    reach = CARRYING_REACH * document.layout.base
    near = {
        who.player
        for who, at in standing_figures(document.battle).items()
        if min(math.dist(at, start), math.dist(at, end)) <= reach
    }
    open_to = scorers(document, marker, end)
    beside = [player for player in open_to if player in near]
    return beside if len(beside) == 1 else open_to
