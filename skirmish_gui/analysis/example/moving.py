"""Carries a turn's orders out: walking, picking markers up, and leaving the table."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from skirmish_gui.analysis.array_geometry import Points, as_pair
from skirmish_gui.analysis.example.aims import Aim, Exit, spots_for
from skirmish_gui.analysis.example.holding import touching, touching_reach
from skirmish_gui.analysis.example.marching import March
from skirmish_gui.analysis.example.orders import Commander, Order
from skirmish_gui.analysis.example.record import ExampleTurn, Manoeuvre, Paths
from skirmish_gui.analysis.example.state import State
from skirmish_gui.model.basics.geometry import Point, middle_of, nearest_in
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Who
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.battle import carrying, scoring
from skirmish_gui.rules.battle.deployment import deployment_area
from skirmish_gui.rules.battle.hidden_markers import face_down
from skirmish_gui.rules.battle.prizes import prizes

_DRIFT = 0.25  # of the way still to go: a goal that has shifted less needs no new route
_SAFE_SHARE = 0.9  # of its moves, on which a carrier counts, since other bases hold it up
# These are in bases.
_ARRIVED = 0.3
_NEARBY = 3


class Movement:
    def __init__(self, state: State, commander: Commander) -> None:
        self._state, self._commander, self._ground = state, commander, state.ground
        ways = (carrying.way_out(state.document, player) for player in state.game.sides)
        self._exits = [Exit(way, state.ground) for way in ways]
        self._marches: dict[Who, March] = {}
        self._paths: Paths = {}
        self._manoeuvres: list[Manoeuvre] = []
        self._carriers: dict[int, Player] = {}

    def _bring_on_reserves(self, player: Player) -> None:
        """They come on as near the table's edge as they may, and so never pop up inland."""
        state = self._state
        edge = self._ground.table.polygon.boundary
        for move in moves.deployment_moves(state.document, player):
            assert move.at is not None
            room = deployment_area(state.document.layout, state.battle, player, move.figure)
            at = nearest_in(room, nearest_in(edge, move.at) or move.at)
            if at is not None:
                entry = moves.PutToken(player, move.figure, at)
                state.document = moves.apply(state.document, entry)

    def _vacant(self, who: Who, spots: Points) -> Point | None:
        state = self._state
        return self._ground.nearest_vacant(spots, state.position(who), state.in_the_way_of(who))

    def _march(self, who: Who, goal: Point, beyond: Point | None = None) -> March | None:
        """A figure keeps to a long way that it is on, unless its goal has moved far."""
        at, old = self._state.position(who), self._marches.get(who)
        if old and old.cost_to_go > self._ground.allowance:
            shift = abs(old.spots[-1] - complex(*(beyond or goal)))
            is_on_it = as_pair(old.spots[old.done]) == at
            if is_on_it and shift <= _DRIFT * math.dist(at, goal):
                return old
        return self._ground.march(at, goal, beyond)

    def _barred(self, player: Player) -> list[BaseGeometry]:
        """Lists the ground on which a figure would end the game before the plot is played out."""
        state = self._state
        if not state.plot.fights_first or (state.has_fought and player == state.plot.favourite):
            return []
        kinds = ["figures in"] if state.has_fought else ["figures in", "hold", "hold or carry"]
        return [
            prize.geometry.buffer(touching_reach(state.document.layout, prize))
            for award in scoring.awards_open_to(state.game, player).values()
            if award.ends_the_game and award.kind in kinds
            for prize in prizes(state.document, award, player)
        ]

    def _is_charge(self, who: Who, march: March) -> bool:
        """The favourite may charge on to barred ground, since blows fall before it is scored."""
        state = self._state
        if who.player != state.plot.favourite or march.cost_to_go > self._ground.allowance:
            return False
        return state.plot.fights_first and bool(state.foes_touching(who, as_pair(march.spots[-1])))

    def _follow(self, who: Who, march: March | None) -> list[Point]:
        state = self._state
        if march is None:
            return []
        self._marches[who] = march
        assert who.player is not None
        barred = [] if self._is_charge(who, march) else self._barred(who.player)
        if path := self._ground.advance(march, state.in_the_way_of(who), barred):
            state.play(moves.PutToken(who.player, who.number, path[-1]))
            self._paths[who] = path
        return path

    def _go_to(self, who: Who, spots: Points, near: Point | None = None) -> None:
        """If none of the spots is vacant, the figure waits beside the point `near`."""
        at = self._state.position(who)
        goal = self._vacant(who, spots)
        room = _NEARBY * self._ground.base
        if goal is None and near and math.dist(at, near) > room + _ARRIVED * self._ground.base:
            goal = self._vacant(who, self._ground.spots_in(shapely.Point(near).buffer(room)))
        if goal and not np.isclose(math.dist(at, goal), 0):
            self._follow(who, self._march(who, goal))

    def _march_out(self, who: Who, way_out: Exit) -> March | None:
        spot = self._vacant(who, way_out.spots)
        return self._march(who, spot, way_out.step_off(spot)) if spot else None

    def _carry(self, who: Who, player: Player) -> None:
        """The marker follows in base contact. A rival's carrier cannot break away from a fight."""
        state, marker = self._state, self._state.loads[who]
        if player != state.plot.favourite and state.foes_touching(who):
            return
        march = self._march_out(who, self._exits[player])
        if not (march and (path := self._follow(who, march))):
            return
        trail = [state.position(Who(None, marker)), *path]
        if march.has_arrived and player in carrying.scorers(state.document, marker, path[-1]):
            state.play(moves.CarryMarker(marker, path[-1], player))
            state.gone.add(who)
            del state.loads[who]
        else:
            line = shapely.LineString(trail)
            behind = substring(line, 0, line.length - self._ground.base)
            trail = [(x, y) for x, y in behind.coords]
            if carrying.is_taken_off(state.document, marker, trail[-1]):
                return  # It waits at the brink of an exit, for its carrier to go through.
            state.play(moves.CarryMarker(marker, trail[-1]))
        self._paths[Who(None, marker)] = [trail[0], *trail]
        self._carriers[marker] = player

    def _leave(self, who: Who, player: Player) -> None:
        march = self._march_out(who, self._exits[player])
        self._follow(who, march)
        if march and march.has_arrived:
            self._paths.setdefault(who, [self._state.position(who)] * 2)
            self._state.gone.add(who)
            for index, award in scoring.awards_open_to(self._state.game, player).items():
                if award.kind == "leave":
                    self._state.score(player, index, times=1)

    def _picks_up(self, who: Who, player: Player, marker: int, award: int) -> bool:
        """A marker that can be held stays where it is, if there is no time to carry it off."""
        state = self._state
        if marker in (*state.loads.values(), *face_down(state.document)):
            return False
        around = state.foes_touching(Who(None, marker))
        is_disputed = any(other.player != player for other in around) or state.foes_touching(who)
        if who not in around or (is_disputed and player != state.plot.favourite):
            return False
        if "hold" not in state.game.scenario.scoring[award].kind:
            return True
        march = self._march_out(who, self._exits[player])
        reach = (1 + state.turns_to_come) * self._ground.allowance
        return march is not None and march.cost_to_go < _SAFE_SHARE * reach

    def _cutting_off(self, who: Who, carrier: Who) -> Point | None:
        """Finds the first point ahead of a distant carrier that a pursuer can reach in time."""
        at, march = self._state.position(who), self._marches.get(carrier)
        if march is None or math.dist(at, self._state.position(carrier)) <= self._ground.allowance:
            return None
        ahead = march.spots[march.done :]
        time = march.costs[march.done :] - march.costs[march.done] + self._ground.allowance
        return next(map(as_pair, ahead[abs(ahead - complex(*at)) <= time]), None)

    def _close_with(self, who: Who, target: Who) -> None:
        state = self._state
        if target in state.foes_touching(who):
            return
        ahead = self._cutting_off(who, target) if target in state.loads else None
        at = ahead or state.position(target)
        self._go_to(who, self._ground.spots_touching(at), near=at)

    def _take_post(self, who: Who, aim: Aim) -> None:
        state, prize = self._state, aim.prize
        if prize.marker in state.battle.carried_off:
            return
        if prize.marker is not None:  # It may have been moved in this turn.
            at = shapely.Point(state.position(Who(None, prize.marker)))
            aim = aim._replace(prize=prize._replace(geometry=at))
        spots = spots_for(aim, state.document, self._ground)
        gaps = abs(spots - complex(*state.position(who)))
        is_there = gaps.min(initial=math.inf) <= _ARRIVED * self._ground.base
        if not (is_there and who in touching(state.picture, aim.prize)):
            self._go_to(who, spots, near=middle_of(aim.prize.geometry))

    def _is_detour(self, who: Who, order: Order) -> bool:
        """A retreat whose way leads past the prize does not yet look like one."""
        if order.prize is None:
            return False
        path, middle = self._paths[who], order.prize.geometry.centroid
        return middle.distance(shapely.Point(path[-1])) <= middle.distance(shapely.Point(path[0]))

    def _obey(self, who: Who, player: Player, order: Order) -> None:
        if order.aim and order.aim.action == "leave":
            self._leave(who, player)
        elif order.aim:
            self._take_post(who, order.aim)
        elif order.target:
            self._close_with(who, order.target)
        elif order.purpose == "attack":
            centre = shapely.Point(self._ground.table.centre).buffer(_NEARBY * self._ground.base)
            self._go_to(who, self._ground.spots_in(centre))
        elif order.prize:
            base = self._ground.base
            near = order.prize.geometry.buffer(order.prize.radius + self._commander.keep_off + base)
            self._go_to(who, self._ground.spots_in(near.buffer(_NEARBY * base) - near))
        if who in self._paths and not self._is_detour(who, order):
            award = order.aim.award if order.aim and order.purpose == "score" else None
            self._manoeuvres.append(Manoeuvre(player, order.purpose, award))

    def _pick_markers_up(self, player: Player) -> None:
        for who, order in self._commander.orders(player).items():
            if order.aim and order.aim.action == "fetch":
                marker = order.aim.prize.marker
                if marker is not None and self._picks_up(who, player, marker, order.aim.award):
                    self._state.loads[who] = marker

    def _all_orders(self) -> list[tuple[Who, Player, Order]]:
        """Those who go after a figure move last, when it has moved. The sides take turns."""
        state = self._state
        sides = sorted(state.game.sides, key=lambda player: player != state.plot.favourite)
        for player in sides:
            self._pick_markers_up(player)
        given = [  # afresh, now that the carriers are known
            (who, player, order)
            for player in sides
            for who, order in self._commander.orders(player).items()
        ]
        return sorted(given, key=lambda each: (each[2].target is not None, -each[0].number))

    def play_turn(self) -> ExampleTurn:
        """It stops as soon as something ends the game."""
        state = self._state
        self._paths = {}
        self._manoeuvres = []
        self._carriers = {}
        for player in state.game.sides:
            self._bring_on_reserves(player)
        orders = self._all_orders()
        for who in list(state.loads):
            if not state.is_over and who.player is not None:
                self._carry(who, who.player)
        for who, player, order in orders:
            if not state.is_over:
                self._obey(who, player, order)
        manoeuvres = tuple(dict.fromkeys(self._manoeuvres))
        return ExampleTurn(state.picture, self._paths, manoeuvres, self._carriers)

    def flee(self, player: Player) -> Paths:
        """Every survivor runs all the way off the table, away from the enemy."""
        state, ground = self._state, self._ground
        way_out = Exit(ground.table.polygon.boundary, ground)
        enemies = [complex(*at) for who, at in state.standing().items() if who.player != player]
        threat = sum(enemies) / len(enemies) if enemies else complex(*ground.table.centre)
        spots = way_out.spots
        paths = {}
        for who, at in state.standing(player).items():
            safe = spots[abs(spots - complex(*at)) < abs(spots - threat)]
            spot = ground.nearest_vacant(safe if safe.size else spots, at, [])
            march = ground.march(at, spot, way_out.step_off(spot)) if spot else None
            paths[who] = ground.walk(march, len(march.spots) - 1) if march else [at, at]
        state.gone |= paths.keys()
        return paths
