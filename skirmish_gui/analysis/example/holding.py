"""What the figures score by where they stand."""

from collections import Counter

import shapely

from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Who
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.battle.hidden_markers import face_down
from skirmish_gui.rules.battle.prizes import Prize, prizes
from skirmish_gui.rules.terrain.impassable import impassable_pieces

_CONTACT = 0.12  # a gap of this share of a base still counts as touching


def is_for_standing(award: Award) -> bool:
    return award.kind in ("hold", "hold or carry", "figures in")


def is_single_marker(prize: Prize) -> bool:
    """Such a prize is held by touching it, and any other by numbers."""
    return prize.marker is not None and not prize.radius


def _is_open_ground(layout: Layout, prize: Prize) -> bool:
    walls = [piece.polygon for piece in impassable_pieces(layout)]
    return prize.geometry.area > 0 and prize.geometry not in walls


def _within(document: Document, prize: Prize, reach: float) -> list[Who]:
    """The reach is to the middle of a base."""
    standing = standing_figures(battle_of(document))
    if not standing:
        return []
    is_near = shapely.dwithin(prize.geometry, shapely.points(list(standing.values())), reach)
    return [who for who, near in zip(standing, is_near, strict=True) if near]


def touching_reach(layout: Layout, prize: Prize) -> float:
    """Tells how far from a prize the middle of a base may be, for it to be in or touching it."""
    extent = layout.base / 2 if is_single_marker(prize) else prize.radius
    return extent + layout.base * (0.5 + _CONTACT)


def touching(document: Document, prize: Prize) -> list[Who]:
    return _within(document, prize, touching_reach(document.layout, prize))


def contesting(document: Document, prize: Prize) -> list[Who]:
    """Lists the figures that are near enough to keep an enemy from holding a prize."""
    layout = document.layout
    if is_single_marker(prize):
        return _within(document, prize, layout.base + layout.near_objective)
    return touching(document, prize)


def holder(document: Document, prize: Prize) -> Player | None:
    counts = Counter(who.player for who in touching(document, prize))
    if is_single_marker(prize):
        near = {who.player for who in contesting(document, prize)} | counts.keys()
        return near.pop() if counts and len(near) == 1 else None
    strongest = [player for player, count in counts.items() if count == max(counts.values())]
    return strongest[0] if len(strongest) == 1 else None


def _inside(document: Document, prize: Prize) -> list[Who]:
    """A figure is in open ground by its middle. What it cannot enter, it need only touch."""
    if _is_open_ground(document.layout, prize):
        return _within(document, prize, 0)
    return touching(document, prize)


def _known_prizes(document: Document, award: Award, player: Player) -> list[Prize]:
    unknown = face_down(document)
    return [prize for prize in prizes(document, award, player) if prize.marker not in unknown]


def held(document: Document, award: Award, player: Player) -> list[Prize]:
    known = _known_prizes(document, award, player)
    return [prize for prize in known if holder(document, prize) == player]


def figures_in(document: Document, award: Award, player: Player) -> set[Who]:
    known = _known_prizes(document, award, player)
    return {who for prize in known for who in _inside(document, prize) if who.player == player}


def times_shown(document: Document, award: Award, player: Player) -> int:
    """Counts how often a side earns an award for standing somewhere, as the figures now stand."""
    if award.kind == "figures in":
        return len(figures_in(document, award, player))
    return len(held(document, award, player))
