"""Where a step that puts one thing in each quarter, piece or region may put the next."""

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Landmark
from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import QUARTERS, Player
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH
from skirmish_gui.rules.setup.distances import VACANCY, Limit, things_put

_OFF_THE_LINES = 0.05  # inches, so that nobody doubts which quarter a thing is in


def hosts(layout: Layout, game: Game, index: int) -> list[BaseGeometry]:
    """List the quarters, pieces or regions that are each to hold one of a step's things."""
    if steps := game.scenario.host_steps(index):
        return [geometry for _, geometry in things_put(layout, steps)]
    table = layout.table
    x, y = table.centre
    lines = shapely.MultiLineString([[(x, 0), (x, table.depth)], [(0, y), (table.width, y)]])
    margin = lines.buffer(_OFF_THE_LINES, cap_style="square")
    return [shapely.box(*table.quarter_bounds(each)).difference(margin) for each in QUARTERS]


def vacant_hosts(
    layout: Layout, game: Game, index: int, player: Player | None
) -> list[BaseGeometry]:
    """List those that lack their thing. Where each side puts one in each, they lack this side's.

    Pieces have no owners, so a host then takes as many of them as there are sides.
    """
    step = game.scenario.steps[index]
    places = hosts(layout, game, index)
    put = list(things_put(layout, [index]))
    if step.by == EACH and step.put == "marker":
        put = [(owner, thing) for owner, thing in put if owner == player]
    elif step.by == EACH:
        places *= len(game.players)
    for _, thing in put:
        holding = [place for place in places if place.dwithin(thing.centroid, TOLERANCE)]
        if holding:  # Where two overlap, the smaller is the harder to fill.
            places.remove(min(holding, key=lambda place: place.area))
    return places


def vacancy_limits(
    layout: Layout, game: Game, index: int, player: Player | None
) -> tuple[Limit, ...]:
    """Return the limit that a step's `one_in` sets. Its ground is empty once every host is full."""
    if not game.scenario.steps[index].one_in:
        return ()
    ground = shapely.union_all(vacant_hosts(layout, game, index, player))
    return (Limit(0, ground, Landmark(VACANCY), within=True),)


def lacks_a_host(layout: Layout, game: Game, index: int, player: Player | None) -> bool:
    """Tell whether the thing that is due has nothing to be in, as when terrain was set aside."""
    return bool(game.scenario.steps[index].one_in) and not vacant_hosts(layout, game, index, player)
