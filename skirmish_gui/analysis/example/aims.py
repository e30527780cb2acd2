"""What each side plays for, read from the scenario's awards, and where that takes its figures."""

from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.array_geometry import Points
from skirmish_gui.analysis.example.holding import is_for_standing, is_single_marker, touching_reach
from skirmish_gui.analysis.example.marching import Field
from skirmish_gui.model.basics.geometry import Point, middle_of, nearest_in
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle import carrying, scoring
from skirmish_gui.rules.battle.hidden_markers import face_down
from skirmish_gui.rules.battle.prizes import Prize, prizes
from skirmish_gui.rules.setup.stage import game_of

# These are in bases.
_WELL_INSIDE = (1.5, 0.5, 0.1)  # an area, so that anyone can see it; the first that has room
_SURELY_TOUCHING = 0.04
_AT_THE_EDGE = 0.6
_PAST_THE_EDGE = 0.4
_ROOM_FOR_A_FEW = 40  # spots


class Aim(NamedTuple):
    """One thing that a side can score by going there."""

    award: int
    action: Literal["fetch", "hold", "stand in", "leave"]
    prize: Prize


def wanted_awards(game: Game, player: Player) -> dict[int, Award]:
    """Lists the awards that a side wants and a picture can show, the most valuable first."""
    wanted = [
        (index, award)
        for index, award in scoring.awards_open_to(game, player).items()
        if award.kind != "other" and (award.points > 0 or award.wins_outright)
    ]
    return dict(sorted(wanted, key=lambda each: (not each[1].wins_outright, -each[1].points)))


def wants_leader_dead(game: Game, player: Player, enemy: Player) -> bool:
    own, theirs = wanted_awards(game, player).values(), wanted_awards(game, enemy).values()
    scores_for_it = any(award.kind == "kill leader" for award in own)
    return scores_for_it or any(award.kind == "leader alive" for award in theirs)


def aims_of(document: Document, player: Player, home: Point) -> list[Aim]:
    """The most valuable come first, and of those the nearest to home."""
    aims = []
    for index, award in wanted_awards(game_of(document), player).items():
        if award.kind == "leave":
            aims.append(Aim(index, "leave", Prize(carrying.way_out(document, player))))
        found = prizes(document, award, player)
        for prize in sorted(found, key=lambda each: each.geometry.distance(shapely.Point(home))):
            if "carry" in award.kind and prize.marker is not None:
                aims.append(Aim(index, "fetch", prize))
            elif is_for_standing(award):
                aims.append(Aim(index, "hold" if "hold" in award.kind else "stand in", prize))
    return aims


def spots_for(aim: Aim, document: Document, field: Field) -> Points:
    """Lists where a figure scores a prize, or can pick it up or turn it over."""
    prize = aim.prize
    if aim.action == "fetch" or is_single_marker(prize) or prize.marker in face_down(document):
        return field.spots_touching(middle_of(prize.geometry))
    area = prize.geometry.buffer(prize.radius) if prize.radius else prize.geometry
    for depth in _WELL_INSIDE:
        spots = field.spots_in(area.buffer(-depth * field.base))
        if len(spots) >= _ROOM_FOR_A_FEW:
            return spots
    reach = touching_reach(document.layout, prize) - _SURELY_TOUCHING * field.base
    return field.spots_in(prize.geometry.buffer(reach))


class Exit:
    """A way off the table: over a stretch of its edge, or by an area inland."""

    def __init__(self, way: BaseGeometry, field: Field) -> None:
        self._field = field
        edge = field.table.polygon.boundary
        gap = way.distance(edge)
        self._edge = None
        if gap <= carrying.EXIT_SLACK:
            self._edge = edge.intersection(way.buffer(gap + _SURELY_TOUCHING * field.base))
        area = self._edge or way
        is_roomy = area.area > field.base**2
        self.spots = field.spots_in(area if is_roomy else area.buffer(_AT_THE_EDGE * field.base))

    def step_off(self, spot: Point) -> Point | None:
        """Returns the point just past the edge from one of the spots. Inland there is none."""
        if self._edge is None:
            return None
        table, past = self._field.table, _PAST_THE_EDGE * self._field.base
        outside = table.polygon.buffer(past, join_style="mitre").boundary
        return nearest_in(outside, nearest_in(self._edge, spot) or spot)
