"""Plays the example. Every move goes through the rules; who falls is only a script."""

import math
from functools import reduce
from itertools import cycle, permutations
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.analysis.example.holding import Prize, holder, prizes
from skirmish_gui.analysis.example.marching import Field, March, as_point
from skirmish_gui.model.basics.geometry import Point, middle_of, nearest_in, towards
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Band, Battle, Ending, Fate, Figure, Force, Who
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.battle import carrying, reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.deployment import standing_figures, starting_area
from skirmish_gui.rules.play import Move, play
from skirmish_gui.rules.setup.stage import game_of, home_order

_RANKS = (4, 2, 3, 1, 1, 0, 1, 0)
_LEADER, _BANNER = range(2)  # their numbers in a band
_CARRIERS = (0, 2)  # the winner's figures that fetch markers
_CROWDING = 4  # so many of the winner's figures stand against the prize
_BAND_SIZES = {2: 6, 3: 4, 4: 4}  # by the number of sides
_SMALLEST_BAND = 3
# These distances are in bases.
_FIGHTING_REACH = 2.6
_PRIZE_REACH = 1.1
_WINNER_FROM_MEETING = 0.9
_LOSER_FROM_MEETING = 2.4
_NEARBY = 2
# These are in inches.
_TOWARDS_FARTHEST = 0.5
_ROOM_TO_STAND = 1
_PAST_THE_EDGE = 0.3
_LONG_HEAD_START = 2  # moves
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


def with_example_bands(document: Document) -> Document:
    """Deploys a small made-up band in each zone."""
    game = replace(game_of(document), revealed=None)
    document = play(Document(document.layout, game), moves.AdvanceBattle())
    for player in game.sides:
        share = game.scenario.rules_of(player).points_percent / 100
        size = max(_SMALLEST_BAND, round(_BAND_SIZES[len(game.players)] * share))
        figures = tuple(
            Figure(rank=rank, leader=n == _LEADER, banner=n == _BANNER, base=document.layout.base)
            for n, rank in enumerate(_RANKS[:size])
        )
        force = Force(band=Band("", figures), wants_reserves=reserves.are_optional(game))
        document = play(document, moves.UpdateForce(player, force))
    for player in home_order(game):
        document = _with_band_on(moves.apply(document, moves.AdvanceBattle()), player)
    return document


def _with_band_on(document: Document, player: Player) -> Document:
    return reduce(moves.apply, moves.deployment_moves(document, player), document)


class _ScriptedBattle:
    """One side is picked to win, and all the bands march to meet at what it wants."""

    def __init__(self, deployed: Document) -> None:
        self.document = deployed
        self._game = game_of(deployed)
        self._table = deployed.layout.table
        self._base = deployed.layout.base
        self._field = Field(deployed.layout)
        self._marches: dict[Who, March | None] = {}
        self._destinations: list[Point] = []
        self._fetching: dict[Who, int] = {}  # the marker that each is to carry off
        self._carrying: set[Who] = set()
        self._leaving: set[Who] = set()
        self._clashes = 0
        self._zones = [starting_area(deployed.layout, self._battle, p) for p in self._game.sides]
        self._homes = [middle_of(zone) for zone in self._zones]
        self._winner = min(self._game.sides, key=self._way_to_loot)
        self._prize, self._meeting = self._meeting_point()
        self._spots = self._field.spots_near(self._meeting, self._prize)

    @property
    def _battle(self) -> Battle:
        return battle_of(self.document)

    def _play(self, move: Move) -> None:
        self.document = play(self.document, move)

    def _awards(self, player: Player, kind: str) -> dict[int, Award]:
        open_to = scoring.awards_open_to(self._game, player).items()
        return {index: award for index, award in open_to if kind in award.kind and award.points > 0}

    def _prizes(self, player: Player, kind: str) -> list[Prize]:
        """Lists what a side can hold or carry, the nearest to its home first."""
        awards = self._awards(player, kind).values()
        found = (prize for award in awards for prize in prizes(self.document, award))
        home = shapely.Point(self._homes[player])
        return sorted(found, key=lambda prize: prize.geometry.distance(home))

    def _loot(self, player: Player) -> list[int]:
        return [prize.marker for prize in self._prizes(player, "carry") if prize.marker is not None]

    def _way_to_loot(self, player: Player) -> tuple[float, int]:
        """The side with the shortest way to something to carry off wins. The seed breaks ties."""
        march = None
        if loot := self._loot(player):
            marker = self.document.layout.markers[loot[0]]
            march = self._field.march_from(self._zones[player], marker.position)
        return march.costs[-1] if march else math.inf, (player + self._game.seed) % len(self._homes)

    def _ambush(self, loot: Point) -> Point | None:
        """If the winner has a long head start, finds where an enemy can cut off its way out."""
        enemy = self._homes[self._battle.enemies(self._winner)[0]]
        head_start = math.dist(enemy, loot) - math.dist(self._homes[self._winner], loot)
        if not self._loot(self._winner) or head_start <= _LONG_HEAD_START * self._field.allowance:
            return None
        if not (way := self._march_out(self._winner, loot)):
            return None
        in_time = way.spots[abs(way.spots - complex(*enemy)) <= way.costs]
        return next(map(as_point, in_time.tolist()), None)

    def _meeting_point(self) -> tuple[BaseGeometry | None, Point]:
        """Returns the prize that the figures will stand round, if any, and where they meet."""
        wanted = self._prizes(self._winner, "carry") or self._prizes(self._winner, "hold")
        wanted = wanted or [p for side in self._game.sides for p in self._prizes(side, "hold")]
        if not wanted:
            between = shapely.MultiPoint(self._homes).centroid
            return None, nearest_in(self._field.free, (between.x, between.y)) or self._table.centre
        prize = wanted[0].geometry
        at = middle_of(prize)
        if ambush := self._ambush(at):
            return None, ambush
        if prize.area:  # they meet on the side from which the farthest band comes
            farthest = max(self._homes, key=lambda home: math.dist(home, at))
            at = nearest_in(self._field.free, towards(at, farthest, _TOWARDS_FARTHEST)) or at
        can_stand_on_it = prize.contains(shapely.Point(at).buffer(_ROOM_TO_STAND))
        return None if can_stand_on_it else prize, at

    def _standing(self) -> dict[Who, Point]:
        standing = standing_figures(self._battle)
        return {who: at for who, at in standing.items() if self._table.holds(at)}

    def _is_free(self, at: Point, gap: float) -> bool:
        return all(math.dist(at, taken) >= gap for taken in self._destinations)

    def _spot_at_meeting(self, who: Who, player: Player) -> Point | None:
        """The winner's figures crowd the prize. The others face them from their own side."""
        is_winner = player == self._winner
        bases = _WINNER_FROM_MEETING if is_winner else _LOSER_FROM_MEETING
        wish = towards(self._meeting, self._homes[player], self._base * bases)
        free = [at for at in self._spots if self._is_free(at, self._base)]
        if self._prize and (who.number < _CROWDING or not is_winner):
            reach = _PRIZE_REACH * self._base
            apt = [at for at in free if self._prize.dwithin(shapely.Point(at), reach) == is_winner]
            free = apt or free
        return min(free, key=lambda at: math.dist(at, wish), default=None)

    def _spot_at_other_marker(self, player: Player) -> Point | None:
        """Finds a spot beside a marker to hold that no one is yet bound for."""
        gap = _NEARBY * self._base
        for prize in self._prizes(player, "hold"):
            at = middle_of(prize.geometry)
            is_unclaimed = math.dist(at, self._meeting) > gap and self._is_free(at, gap)
            if prize.marker is not None and is_unclaimed:
                return nearest_in(self._field.free - prize.geometry.buffer(self._base), at)
        return None

    def _march_out(self, player: Player, start: Point) -> March | None:
        return self._field.march_into(start, carrying.way_out(self.document, player))

    def _march_to_marker(self, marker: int, start: Point) -> March | None:
        """The march stops in base contact."""
        goal = self.document.layout.markers[marker].position
        if not (march := self._field.march_from(shapely.Point(start), goal)):
            return None
        kept = max(1, int((abs(march.spots - complex(*goal)) > self._base).sum()))
        self._destinations.append(as_point(march.spots[kept - 1]))
        return March(march.spots[:kept], march.costs[:kept])

    def _orders(self, who: Who, player: Player, at: Point) -> March | None:
        loot = [marker for marker in self._loot(player) if marker not in self._fetching.values()]
        if player == self._winner and loot and who.number in _CARRIERS:
            self._fetching[who] = loot[0]
            return self._march_to_marker(loot[0], at)
        is_detached = who.number % 2 == 1  # every second figure may have an errand of its own
        if is_detached and self._awards(player, "leave"):
            self._leaving.add(who)
            return self._march_out(player, at)
        errand = self._spot_at_other_marker(player) if is_detached else None
        if not (goal := errand or self._spot_at_meeting(who, player)):
            return None
        self._destinations.append(goal)
        return self._field.march_from(shapely.Point(at), goal)

    def _step_off(self, at: Point) -> Point:
        """Returns a point just past the nearest edge, if that is near."""
        x, y = nearest_in(self._table.polygon.boundary, at) or at
        if math.dist((x, y), at) > _NEARBY * self._base:
            return at
        x += {0: -_PAST_THE_EDGE, self._table.width: _PAST_THE_EDGE}.get(x, 0)
        y += {0: -_PAST_THE_EDGE, self._table.depth: _PAST_THE_EDGE}.get(y, 0)
        return x, y

    def _carry(self, marker: int, player: Player, path: list[Point], arrived: bool) -> list[Point]:
        """Moves a marker with its carrier, and returns the marker's own path."""
        start = moves.battlefield(self.document).markers[marker].position
        end = self._step_off(path[-1]) if arrived else path[-1]
        if player in carrying.scorers(self.document, marker, end):
            self._play(moves.CarryMarker(marker, end, player))
        else:
            self._play(moves.CarryMarker(marker, path[-1]))
        return [start, *path[1:], self._battle.markers[marker]]

    def _walk(self, who: Who, player: Player, at: Point, paths: Paths) -> None:
        march = self._marches[who]
        if march and march.has_arrived and who in self._fetching.keys() - self._carrying:
            self._carrying.add(who)
            march = self._marches[who] = self._march_out(player, at)
        if march is None or march.has_arrived:
            return
        others = (spot for other, spot in self._standing().items() if other != who)
        if path := self._field.advance(march, others):
            self._play(moves.PutToken(player, who.number, path[-1]))
            paths[who] = path
            if who in self._carrying:
                marker = self._fetching[who]
                paths[Who(None, marker)] = self._carry(marker, player, path, march.has_arrived)
            elif who in self._leaving and march.has_arrived:
                self._score(player, min(self._awards(player, "leave")), times=1)

    def _score(self, player: Player, award: int, times: int) -> None:
        force = scoring.with_award(self.document, self._battle.forces[player], award, times)
        self._play(moves.UpdateForce(player, force))

    def _order_of_falling(self, who: Who) -> tuple[bool, int]:
        """The winner loses its worst figures, and others their best. Leaders wait till the end."""
        is_spared = who.number == _LEADER and self._clashes + 1 < len(_SCRIPT)
        return is_spared, _RANKS[who.number] if who.player == self._winner else -_RANKS[who.number]

    def _fight(self) -> None:
        foes = {
            who: foe
            for (who, at), (foe, other) in permutations(self._standing().items(), 2)
            if foe.player != who.player and math.dist(at, other) <= _FIGHTING_REACH * self._base
        }
        if not foes or self._clashes >= len(_SCRIPT):
            return
        losers_fates, winners_fates = _SCRIPT[self._clashes]
        for player in self._game.sides:
            at_risk = [who for who in foes if who.player == player and who not in self._fetching]
            at_risk.sort(key=self._order_of_falling)
            fates = winners_fates if player == self._winner else losers_fates
            for who, fate in zip(at_risk, fates, strict=False):
                by = foes[who].player if len(self._game.players) > 2 else None
                force = moves.with_fate(self._battle.forces[player], who.number, fate, by)
                self._play(moves.UpdateForce(player, force))
        self._clashes += 1

    def _score_holding(self, *, each_turn: bool) -> None:
        for player in self._game.sides:
            for index, award in self._awards(player, "hold").items():
                is_early = each_turn and self._battle.turn < award.from_turn
                if award.each_turn == each_turn and not is_early:
                    holders = [holder(self.document, each) for each in prizes(self.document, award)]
                    self._score(player, index, holders.count(player))

    def play_turn(self) -> Paths:
        paths: Paths = {}
        self.document = reduce(_with_band_on, self._game.sides, self.document)
        standing = self._standing()
        for who in sorted(standing, key=lambda who: who.player != self._winner):
            assert who.player is not None
            if who not in self._marches:
                self._marches[who] = self._orders(who, who.player, standing[who])
        # Those in front go first, and so leave room.
        for who in sorted(standing, key=lambda who: math.dist(standing[who], self._meeting)):
            assert who.player is not None
            self._walk(who, who.player, standing[who], paths)
        self._fight()
        self._score_holding(each_turn=True)
        return paths

    def end_turn(self, *, is_quiet: bool) -> None:
        """Once nothing more happens, this also ends the battle, if that can end early."""
        is_settled = self._clashes >= len(_SCRIPT) or (is_quiet and self._battle.turn > 1)
        if is_settled and not self._game.scenario.scoring and len(self._game.players) == 2:
            self._play(moves.EndEarly(Ending("flight", self._battle.enemies(self._winner)[0])))
        else:
            die = (6 if is_quiet else 1) if moves.needs_end_die(self._game, self._battle) else None
            self.document = moves.apply(self.document, moves.AdvanceBattle(die))

    def score(self) -> None:
        self._score_holding(each_turn=False)
        game = self._game
        if game.scenario.secret_tasks:
            tasks = dict(zip((self._winner, *self._battle.enemies(self._winner)), cycle(_TASKS)))
            self._play(moves.Reveal(tuple(tasks[player].value for player in game.sides)))
        if not any(scoring.total(game, self._battle, player) for player in game.sides):
            for index in list(self._awards(self._winner, "other"))[:2]:  # so that someone scores
                self._score(self._winner, index, times=2)


def example_battle(document: Document) -> Example:
    """Plays on a table whose set-up is finished. The same game always gives the same example."""
    deployed = with_example_bands(document)
    script = _ScriptedBattle(deployed)
    script.end_turn(is_quiet=False)
    turns = []
    while battle_of(script.document).period == "fight":
        before = battle_of(script.document).forces
        paths = script.play_turn()
        turns.append(ExampleTurn(script.document, paths))
        after = battle_of(script.document).forces
        has_reserves = any(len(force.tokens) < force.size for force in after)
        someone_fell = any(was.fates != now.fates for was, now in zip(before, after, strict=True))
        script.end_turn(is_quiet=not (paths or someone_fell or has_reserves))
    script.score()
    return Example(deployed, turns, script.document)
