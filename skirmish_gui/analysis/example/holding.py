"""Who holds a marker, a piece or a region, by where the figures stand."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle.battle_moves import battle_of, battlefield
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.setup.stage import game_of

_CONTACT = 0.12  # a gap of this share of a base still counts as touching


class Prize(NamedTuple):
    geometry: BaseGeometry
    marker: int | None = None
    radius: float = 0.0  # of control


def prizes(document: Document, award: Award) -> Iterator[Prize]:
    """Yields what an award is for, where it now is. Markers that were carried off are left out."""
    if not award.what:
        return
    layout = battlefield(document)
    steps = game_of(document).scenario.steps_with_id(award.what)
    gone = document.battle.carried_off if document.battle else {}
    for index, marker in enumerate(layout.markers):
        if marker.step in steps and index not in gone:
            yield Prize(shapely.Point(marker.position), index, marker.radius)
    yield from (Prize(piece.polygon) for piece in layout.pieces if piece.step in steps)
    yield from (Prize(layout.geometry(each)) for each in layout.regions if each.step in steps)


def holder(document: Document, prize: Prize) -> Player | None:
    layout = document.layout
    gaps = [
        (who.player, prize.geometry.distance(shapely.Point(at)) - layout.base / 2)
        for who, at in standing_figures(battle_of(document)).items()
    ]
    if prize.marker is not None and not prize.radius:
        touching = {player for player, gap in gaps if gap <= layout.base * (0.5 + _CONTACT)}
        near = {player for player, gap in gaps if gap <= layout.base / 2 + layout.near_objective}
        return touching.pop() if touching and len(near) == 1 else None
    reach = prize.radius + layout.base * _CONTACT
    counts = Counter(player for player, gap in gaps if gap <= reach)
    strongest = [player for player, count in counts.items() if count == max(counts.values())]
    return strongest[0] if len(strongest) == 1 else None
