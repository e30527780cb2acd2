"""Plays the example. Every move goes through the rules; who falls is only a script."""

import math
from itertools import cycle
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.example.holding import Prize, holder, prizes
from skirmish_gui.analysis.example.marching import Field, March, as_point
from skirmish_gui.model.battle import Band, Battle, Ending, Fate, Figure, Force, Who
from skirmish_gui.model.document import Document
from skirmish_gui.model.geometry import Point, middle_of, nearest_in, towards
from skirmish_gui.model.scenario import Award
from skirmish_gui.model.table import Player
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.battle import carrying, reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import starting_area
from skirmish_gui.rules.play import Move, play
from skirmish_gui.rules.setup.stage import game_of, home_order

_RANKS = (4, 2, 3, 1, 1, 0, 1, 0)  # the leader, the banner, and the rest
_FIGHTING = 2.6  # bases apart
# For each turn of fighting: what befalls the side that will lose, and the one that will win.
_SCRIPT: tuple[tuple[tuple[Fate, ...], tuple[Fate, ...]], ...] = (
    (("killed",), ("killed",)),
    (("killed", "fled"), ()),
    (("killed",), ("fled",)),
)
_TASKS = (scoring.Task.KILL_LEADER, scoring.Task.LOSE_FEW)  # made up, like the rest

Paths = dict[Who, list[Point]]


class ExampleTurn(NamedTuple):
    document: Document  # after it
    paths: Paths


class Example(NamedTuple):
    deployed: Document
    turns: list[ExampleTurn]
    scored: Document


def mustered(document: Document) -> Document:
    """With a small made-up band in each zone."""
    game, base = replace(game_of(document), revealed=None), document.layout.base
    document = play(Document(document.layout, game), moves.AdvanceBattle())
    for player in game.sides:
        share = game.scenario.rules_of(player).points_percent / 100
        ranks = _RANKS[: max(3, round((6 if len(game.players) == 2 else 4) * share))]
        figures = (Figure("", rank, not n, n == 1, base) for n, rank in enumerate(ranks))
        force = Force(band=Band("", tuple(figures)), wants_reserves=reserves.are_optional(game))
        document = play(document, moves.UpdateForce(player, force))
    document = play(document, moves.AdvanceBattle())
    for count, player in enumerate(home_order(game)):
        if count:
            document = moves.apply(document, moves.AdvanceBattle())
        for move in moves.deployment_moves(document, player):
            document = moves.apply(document, move)
    return document


class _Director:
    def __init__(self, deployed: Document) -> None:
        self.document, self._game = deployed, game_of(deployed)
        self._field, self._table = Field(deployed.layout), deployed.layout.table
        self._marches: dict[Who, March | None] = {}
        self._places: dict[Who, Point] = {}
        self._fetching: dict[Who, int] = {}  # the marker that each is to carry off
        self._carrying: set[Who] = set()
        self._leaving: set[Who] = set()
        self._clashes = 0
        self._homes = [
            middle_of(starting_area(deployed.layout, self._battle, player))
            for player in self._game.sides
        ]
        self._winner = min(self._game.sides, key=self._handicap)
        self._prize, self._meeting = self._meeting_place()
        self._room = self._field.places(
            self._meeting, self._prize.geometry if self._prize else None
        )

    @property
    def _battle(self) -> Battle:
        return battle_of(self.document)

    def _play(self, move: Move) -> None:
        self.document = play(self.document, move)

    def _awards(self, player: Player, kind: str) -> dict[int, Award]:
        open_to = scoring.awards_open_to(self._game, player).items()
        return {index: award for index, award in open_to if kind in award.kind and award.points > 0}

    def _prizes(self, player: Player, kind: str) -> list[Prize]:
        """The nearest to its home first."""
        found = (
            p for award in self._awards(player, kind).values() for p in prizes(self.document, award)
        )
        return sorted(
            found, key=lambda prize: prize.geometry.distance(shapely.Point(self._homes[player]))
        )

    def _loot(self, player: Player) -> list[int]:
        return [prize.marker for prize in self._prizes(player, "carry") if prize.marker is not None]

    def _handicap(self, player: Player) -> tuple[float, int]:
        """The side with the shortest way to something that it can carry off wins."""
        zone = starting_area(self.document.layout, self._battle, player)
        spots = (self.document.layout.markers[marker].position for marker in self._loot(player)[:1])
        costs = [march.costs[-1] for at in spots if (march := self._field.march_from(zone, at))]
        return min(costs, default=math.inf), (player + self._game.seed) % len(self._homes)

    def _meeting_place(self) -> tuple[Prize | None, Point]:
        """At the prize or, if the winner has that from the start, on its way out."""
        winner, field = self._winner, self._field
        enemy = self._homes[self._battle.enemies(winner)[0]]
        wanted = self._prizes(winner, "carry") or self._prizes(winner, "hold")
        wanted = wanted or [p for side in self._game.sides for p in self._prizes(side, "hold")]
        if not wanted:
            between = shapely.MultiPoint(self._homes).centroid
            return None, nearest_in(field.free, (between.x, between.y)) or self._table.centre
        prize, at = wanted[0], middle_of(wanted[0].geometry)
        head_start = math.dist(enemy, at) - math.dist(self._homes[winner], at)
        if self._loot(winner) and head_start > 2 * field.allowance:
            way = field.march_into(at, carrying.way_out(self.document, winner))
            for spot, cost in (
                zip(way.spots.tolist(), way.costs.tolist(), strict=True) if way else ()
            ):
                if abs(spot - complex(*enemy)) <= cost:
                    return None, as_point(spot)
        if prize.geometry.area:  # on the side from which the farthest band comes
            farthest = max(self._homes, key=lambda home: math.dist(home, at))
            at = nearest_in(field.free, towards(at, farthest, 0.5)) or at
        is_ground = prize.geometry.area and prize.geometry.contains(shapely.Point(at).buffer(1))
        return None if is_ground else prize, at

    def _standing(self) -> dict[Who, Point]:
        return {
            Who(player, index): at
            for player, force in enumerate(self._battle.forces)
            for index, at in force.tokens.items()
            if index not in force.fates and self._table.holds(at)
        }

    def _place_for(self, who: Who, player: Player) -> Point | None:
        """The winner's figures crowd the prize. The others face them from their own side."""
        base, is_winner = self.document.layout.base, player == self._winner
        wish = towards(self._meeting, self._homes[player], base * (0.9 if is_winner else 2.4))
        taken = self._places.values()
        free = [at for at in self._room if all(math.dist(at, each) >= base for each in taken)]
        if self._prize and (who.number < 4 or not is_winner):
            prize, reach = self._prize.geometry, 1.1 * base
            free = [
                at for at in free if prize.dwithin(shapely.Point(at), reach) == is_winner
            ] or free
        return min(free, key=lambda at: math.dist(at, wish), default=None)

    def _other_prize(self, player: Player) -> Point | None:
        """A marker to hold that no one is yet bound for."""
        wanted = (p.geometry for p in self._prizes(player, "hold") if p.marker is not None)
        spots = (middle_of(each) for each in wanted)
        taken = [self._meeting, *self._places.values()]
        base = self.document.layout.base
        at = next((at for at in spots if all(math.dist(at, t) > 2 * base for t in taken)), None)
        return at and nearest_in(self._field.free - shapely.Point(at).buffer(base), at)

    def _give_orders(self, who: Who, player: Player, at: Point) -> None:
        loot = [m for m in self._loot(player) if m not in self._fetching.values()]
        goal: Point | None = None
        if player == self._winner and loot and who.number in (0, 2):
            self._fetching[who] = loot[0]
            marker = self.document.layout.markers[loot[0]].position
            march = self._field.march_from(shapely.Point(at), marker)
            if march:  # it stops in base contact
                kept = max(
                    1, int((abs(march.spots - complex(*marker)) > self.document.layout.base).sum())
                )
                march = March(march.spots[:kept], march.costs[:kept])
                self._places[who] = as_point(march.spots[-1])
            self._marches[who] = march
            return
        if self._awards(player, "leave") and who.number % 2:
            self._leaving.add(who)
            self._marches[who] = self._field.march_into(at, carrying.way_out(self.document, player))
            return
        if who.number % 2:
            goal = self._other_prize(player)
        if goal := goal or self._place_for(who, player):
            self._places[who] = goal
        self._marches[who] = goal and self._field.march_from(shapely.Point(at), goal)

    def _step_off(self, at: Point) -> Point:
        """Just past the nearest edge, if that is near."""
        edge = nearest_in(self._table.polygon.boundary, at) or at
        if math.dist(edge, at) > 2 * self.document.layout.base:
            return at
        out = complex(*edge) - complex(*self._table.centre)
        way = complex(
            math.copysign(edge[0] in (0, self._table.width), out.real),
            math.copysign(edge[1] in (0, self._table.depth), out.imag),
        )
        return as_point(complex(*edge) + 0.3 * way)

    def _carry(
        self, who: Who, player: Player, path: list[Point], arrived: bool, paths: Paths
    ) -> None:
        marker = self._fetching[who]
        lying = moves.battlefield(self.document).markers[marker].position
        end = self._step_off(path[-1]) if arrived else path[-1]
        by = player if player in carrying.scorers(self.document, marker, end) else None
        self._play(moves.CarryMarker(marker, end if by is not None else path[-1], by))
        paths[Who(None, marker)] = [lying, *path[1:], self._battle.markers[marker]]

    def _walk(self, who: Who, player: Player, at: Point, paths: Paths) -> None:
        march = self._marches[who]
        if march and march.has_arrived and who in self._fetching.keys() - self._carrying:
            self._carrying.add(who)
            way_out: BaseGeometry = carrying.way_out(self.document, player)
            march = self._marches[who] = self._field.march_into(at, way_out)
        if march is None or march.has_arrived:
            return
        others = (spot for other, spot in self._standing().items() if other != who)
        if path := self._field.advance(march, others):
            self._play(moves.PutToken(player, who.number, path[-1]))
            paths[who] = path
            if who in self._carrying:
                self._carry(who, player, path, march.has_arrived, paths)
            elif who in self._leaving and march.has_arrived:
                self._score(player, next(iter(self._awards(player, "leave"))), 1)

    def _score(self, player: Player, award: int, times: int) -> None:
        force = self._battle.forces[player]
        most = scoring.most_times(self.document, self._game.scenario.scoring[award])
        if count := min(force.awards.get(award, 0) + times, most):
            self._play(
                moves.UpdateForce(player, replace(force, awards=force.awards | {award: count}))
            )

    def _fight(self) -> None:
        standing, reach = self._standing(), _FIGHTING * self.document.layout.base
        foes = {
            who: foe
            for who, at in standing.items()
            for foe, other in standing.items()
            if foe.player != who.player and math.dist(at, other) <= reach
        }
        if not foes or self._clashes >= len(_SCRIPT):
            return
        for player in self._game.sides:
            is_winner = player == self._winner
            at_risk = [w for w in foes if w.player == player and w not in self._fetching]
            at_risk.sort(key=lambda who: _RANKS[who.number] * (1 if is_winner else -1))
            # A leader falls last, if at all.
            at_risk.sort(key=lambda who: not who.number and self._clashes + 1 < len(_SCRIPT))
            for who, fate in zip(at_risk, _SCRIPT[self._clashes][is_winner], strict=False):
                by = foes[who].player if self._game.players[2:] else None
                force = moves.with_fate(self._battle.forces[player], who.number, fate, by)
                self._play(moves.UpdateForce(player, force))
        self._clashes += 1

    def _score_holding(self, *, each_turn: bool) -> None:
        for player in self._game.sides:
            for index, award in self._awards(player, "hold").items():
                if (
                    award.each_turn == each_turn
                    and self._battle.turn >= award.from_turn * each_turn
                ):
                    held = (holder(self.document, each) for each in prizes(self.document, award))
                    self._score(player, index, sum(side == player for side in held))

    def play_turn(self) -> Paths:
        paths: Paths = {}
        for player in self._game.sides:
            for move in moves.deployment_moves(self.document, player):
                self.document = moves.apply(self.document, move)
        waiting = self._standing()
        for who, at in sorted(waiting.items(), key=lambda item: item[0].player != self._winner):
            assert who.player is not None
            if who not in self._marches:
                self._give_orders(who, who.player, at)
        # Those in front go first, and so leave room.
        for who, at in sorted(waiting.items(), key=lambda item: math.dist(item[1], self._meeting)):
            assert who.player is not None
            self._walk(who, who.player, at, paths)
        self._fight()
        self._score_holding(each_turn=True)
        return paths

    def go_on(self, *, is_quiet: bool) -> None:
        """To the next turn or, once nothing more happens, to the end if that can come early."""
        battle, game = self._battle, self._game
        is_settled = self._clashes >= len(_SCRIPT) or (is_quiet and battle.turn > 1)
        if is_settled and not game.scenario.scoring and not game.players[2:]:
            self._play(moves.EndEarly(Ending("flight", battle.enemies(self._winner)[0])))
        else:
            die = (6 if is_quiet else 1) if moves.needs_end_die(game, battle) else None
            self.document = moves.apply(self.document, moves.AdvanceBattle(die))

    def score(self) -> None:
        self._score_holding(each_turn=False)
        game, battle = self._game, self._battle
        if game.scenario.secret_tasks:
            tasks = dict(zip((self._winner, *battle.enemies(self._winner)), cycle(_TASKS)))
            self._play(moves.Reveal(tuple(tasks[player].value for player in game.sides)))
        if not any(scoring.total(game, battle, player) for player in game.sides):
            for index in list(self._awards(self._winner, "other"))[:2]:
                self._score(self._winner, index, 2)


def example_battle(document: Document) -> Example:
    """On a table whose set-up is finished. The same game always gives the same example."""
    director, turns = _Director(deployed := mustered(document)), []
    director.go_on(is_quiet=False)
    while battle_of(director.document).period == "fight":
        before = battle_of(director.document).forces
        paths = director.play_turn()
        turns.append(ExampleTurn(director.document, paths))
        after = battle_of(director.document).forces
        is_due = any(len(force.tokens) < force.size for force in after)
        fell = any(was.fates != now.fates for was, now in zip(before, after, strict=True))
        director.go_on(is_quiet=not (paths or fell or is_due))
    director.score()
    return Example(deployed, turns, director.document)
