"""Markers whose spot is known before their step comes, such as the objective in Capture."""

import shapely
from msgspec.structs import replace

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import PutMarker
from skirmish_gui.rules.setup.distances import limits_of
from skirmish_gui.rules.setup.stage import TERRAIN_PHASES, stage_of
from skirmish_gui.rules.setup.steps import new_marker


def with_fixed_markers(document: Document) -> Layout:
    """Give the layout as it is shown while terrain is placed, so that players build round them."""
    game, layout = document.game, document.layout
    if game is None or (stage := stage_of(game)).phase not in TERRAIN_PHASES:
        return layout
    coming = []
    for index in game.scenario.steps_that_put("marker"):
        step = game.scenario.steps[index]
        if index <= stage.step or step.optional or not stage.applies(game, index):
            continue
        for limit in limits_of(layout, game.scenario, index, homes={}, player=None):
            spot = limit.geometry
            if limit.within and not limit.distance and isinstance(spot, shapely.Point):
                coming.append(new_marker(step, index, PutMarker(None, (spot.x, spot.y))))
                break
    return replace(layout, markers=(*layout.markers, *coming)) if coming else layout
