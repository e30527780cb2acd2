"""The things and the ground that a scenario's award is for."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.board.table import QUARTERS, Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import QUARTERS_ID, Award
from skirmish_gui.rules.setup.distances import landmark_geometry
from skirmish_gui.rules.setup.stage import game_of, stage_of


class Prize(NamedTuple):
    geometry: BaseGeometry
    marker: int | None = None
    radius: float = 0.0  # of control


def is_open_to(award: Award, owner: Player | None, player: Player | None) -> bool:
    """Tells whether a thing of this owner's scores for a side or, with None, for any side."""
    if award.whose is None or owner is None or player is None:
        return True
    return (owner == player) == (award.whose == "own")


def _parts_of_table(document: Document, name: str, player: Player | None) -> list[BaseGeometry]:
    game, layout = game_of(document), document.layout
    if name == QUARTERS_ID:
        return [shapely.box(*layout.table.quarter_bounds(each)) for each in QUARTERS]
    homes = stage_of(game).homes
    if player is None:
        sides = list(game.sides)
    elif name == "own half":
        sides = [player]
    else:
        sides = [side for side in game.sides if side != player]
    landmark = "own bank" if name == "far bank" else "own half"
    parts = [landmark_geometry(landmark, layout, game.scenario, homes, side) for side in sides]
    if name == "far bank" and player is not None:  # an enemy may start on the same bank
        near = landmark_geometry(landmark, layout, game.scenario, homes, player)
        parts = [part for part in parts if part != near]
    return list(dict.fromkeys(filter(None, parts)))


def prizes(document: Document, award: Award, player: Player | None = None) -> Iterator[Prize]:
    """Yields what an award is for, for one side or for any, where it now is.

    Markers that were carried off, or turned over and found false, are left out.
    """
    scenario, layout, battle = game_of(document).scenario, document.layout, document.battle
    if scenario.is_scored_place(award.what):
        yield from map(Prize, _parts_of_table(document, award.what, player))
    steps = scenario.steps_with_id(award.what)
    for index, marker in enumerate(layout.markers):
        is_gone = battle and (index in battle.carried_off or battle.turned_over.get(index) is False)
        if marker.step in steps and not is_gone and is_open_to(award, marker.player, player):
            at = battle.markers.get(index, marker.position) if battle else marker.position
            yield Prize(shapely.Point(at), index, marker.radius)
    yield from (Prize(piece.polygon) for piece in layout.pieces if piece.step in steps)
    for region in layout.regions:
        if region.step in steps and is_open_to(award, region.player, player):
            yield Prize(layout.geometry(region))
