"""Shares a side's figures out among its aims, the enemy's carriers and the fighting."""

import math
from collections.abc import Hashable, Iterator
from itertools import zip_longest
from typing import NamedTuple

import shapely

from skirmish_gui.analysis.example.aims import Aim, aims_of, wanted_awards
from skirmish_gui.analysis.example.bands import LEADER
from skirmish_gui.analysis.example.fighting import hunts_leader
from skirmish_gui.analysis.example.holding import contesting, holder, is_single_marker
from skirmish_gui.analysis.example.record import Purpose
from skirmish_gui.analysis.example.state import State
from skirmish_gui.model.basics.geometry import middle_of
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Who
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.deployment import starting_area
from skirmish_gui.rules.battle.prizes import Prize

_FIGHTERS = 1 / 3  # of a band, who are sent on no errand while there is fighting to do
_FIRST_FIGHTERS = 2  # a leader, and one who may fall
_LAST_TURNS = 1
_PATIENCE = 5  # turns for which fighters wait at a prize, at the most
_PURSUERS = 2  # of one carrier or leader
_CHARGE = 1.5  # moves, within which a fighter goes for an enemy
_GIVEN_GROUND = 4  # bases from a prize, that a beaten side leaves


class Order(NamedTuple):
    """A figure goes to its aim or its target, keeps off its prize, or else takes the centre."""

    purpose: Purpose
    aim: Aim | None = None
    target: Who | None = None
    prize: Prize | None = None


class Commander:
    """Gives every side its orders afresh each turn, so that they answer what has happened."""

    def __init__(self, state: State) -> None:
        self._state = state
        layout, battle = state.document.layout, state.battle
        self._homes = [middle_of(starting_area(layout, battle, side)) for side in state.game.sides]
        self._known_aims: dict[tuple[Player, Hashable], list[Aim]] = {}
        self._yielded: dict[Player, list[Prize]] = {player: [] for player in state.game.sides}
        self._has_duel_begun = state.plot.fights_first  # as when a post was out of reach

    @property
    def keep_off(self) -> float:
        return _GIVEN_GROUND * self._state.ground.base

    def _aims(self, player: Player) -> list[Aim]:
        state = self._state
        battle = state.battle
        is_real_marker_found = any(battle.turned_over.values())  # Nobody would walk away from it.
        if state.plot.fights_first and not (state.has_fought or is_real_marker_found):
            return []
        key = player, (*battle.markers.items(), *battle.carried_off, *battle.turned_over.items())
        if key not in self._known_aims:
            self._known_aims[key] = aims_of(state.document, player, self._homes[player])
        return [aim for aim in self._known_aims[key] if aim.prize not in self._yielded[player]]

    @property
    def _is_time_short(self) -> bool:
        """The favourite needs its last turns to go back to its prizes."""
        return self._state.has_fought and self._state.turns_to_come <= _LAST_TURNS

    @property
    def _is_half_time(self) -> bool:
        return self._state.battle.turn >= min(self._state.turns_to_come, _PATIENCE)

    @property
    def _is_fight_on(self) -> bool:
        return not self._state.are_all_beaten and not any(self._yielded.values())

    def _is_close(self, who: Who, prize: Prize) -> bool:
        at = shapely.Point(self._state.position(who))
        return bool(prize.geometry.dwithin(at, prize.radius + self.keep_off))

    def _rivals_in_the_way(self, prize: Prize) -> set[Player]:
        """Lists the sides that keep the favourite from holding a prize at which it stands."""
        state, favourite = self._state, self._state.plot.favourite
        near = contesting(state.picture, prize)
        if is_single_marker(prize):  # Nobody would stand idle a step away from it.
            near += [who for who in state.standing() if self._is_close(who, prize)]
        elif holder(state.picture, prize) == favourite:
            return set()
        sides = {who.player for who in near}
        if favourite not in sides:
            return set()
        return {rival for rival in state.battle.enemies(favourite) if rival in sides}

    def give_ground(self) -> bool:
        """A beaten rival gives up what it keeps the favourite from holding. Tells if any did."""
        state = self._state
        if self._is_fight_on and not self._is_time_short:
            return False
        has_given = False
        for aim in self._aims(state.plot.favourite):
            award = state.game.scenario.scoring[aim.award]
            if "hold" not in award.kind or aim.prize.marker in state.loads.values():
                continue
            for rival in self._rivals_in_the_way(aim.prize):
                if aim.prize not in self._yielded[rival]:
                    self._yielded[rival].append(aim.prize)
                    has_given = True
        return has_given

    def _enemies(self, player: Player) -> list[Who]:
        return [who for who in self._state.standing() if who.player != player]

    def _hunted_leader(self, player: Player) -> Who | None:
        state = self._state
        if player != state.plot.favourite and player in state.beaten:
            return None
        hunted = (
            each for each in state.battle.enemies(player) if hunts_leader(state, player, each)
        )
        leaders = (Who(enemy, LEADER) for enemy in hunted)
        return next((leader for leader in leaders if leader in state.standing()), None)

    def _errands(self, player: Player, size: int) -> Iterator[Order]:
        """Yields an order for each figure that could be of use, the most pressing first."""
        state = self._state
        carriers = [who for who in state.loads if who.player != player]
        wishes = [[Order("chase", target=who)] * _PURSUERS for who in carriers]
        if leader := self._hunted_leader(player):
            wishes.append([Order("attack", target=leader)] * _PURSUERS)
        for aim in self._aims(player):
            if aim.prize.marker not in state.loads.values():
                needs_one = aim.action == "fetch" or is_single_marker(aim.prize)
                wishes.append([Order("score", aim)] * (1 if needs_one else size))
        return (order for rank in zip_longest(*wishes) for order in rank if order)

    def _distance(self, who: Who, order: Order) -> float:
        at = self._state.position(who)
        if order.aim:
            return order.aim.prize.geometry.distance(shapely.Point(at))
        return math.dist(at, self._state.position(order.target or who))

    def _can_charge(self, who: Who, attack: Order | None) -> bool:
        reach = _CHARGE * self._state.ground.allowance
        return attack is not None and self._distance(who, attack) <= reach

    def _disputed_aim(self, player: Player) -> Aim | None:
        """Picks, of all sides' prizes, the one that the farthest side has least far to go to."""
        state = self._state
        aims = [
            aim
            for side in state.game.sides
            for aim in self._aims(side)
            if aim.action in ("fetch", "hold") and aim.prize not in self._yielded[player]
        ]
        homes = shapely.points(self._homes)
        return min(aims, key=lambda aim: aim.prize.geometry.distance(homes).max(), default=None)

    def _attack(self, who: Who, enemies: list[Who]) -> Order | None:
        """Picks the nearest enemy against whom the plot has a loss still to come."""
        state = self._state
        if not self._is_fight_on:
            return None

        def can_fall(figure: Who) -> bool:
            return figure.number != LEADER and figure.player not in state.beaten

        worthwhile = [enemy for enemy in enemies if can_fall(enemy) or can_fall(who)]
        attacks = (Order("attack", target=enemy) for enemy in worthwhile or enemies)
        return min(attacks, key=lambda order: self._distance(who, order), default=None)

    def _fight_for_prize(self, who: Who, player: Player, order: Order) -> Order | None:
        """A figure that comes to hold ground first fights the enemies that are on it."""
        state, aim = self._state, order.aim
        if not aim or aim.action != "hold" or is_single_marker(aim.prize) or self._is_time_short:
            return None
        if self._distance(who, order) > aim.prize.radius + state.ground.allowance:
            return None
        intruders = [each for each in contesting(state.picture, aim.prize) if each.player != player]
        attack = self._attack(who, intruders)
        return attack if self._can_charge(who, attack) else None

    def _free_order(self, who: Who, player: Player, disputed: Aim | None) -> Order | None:
        """A figure with no errand fights if it can, and else goes where the fight will be."""
        state = self._state
        for prize in self._yielded[player]:
            if self._is_close(who, prize):
                return Order("fall back", prize=prize)
        enemies = self._enemies(player)
        if not (enemies or disputed or state.has_fought):
            return Order("attack")
        attack = self._attack(who, enemies)
        if disputed is None or self._yielded[player] or self._can_charge(who, attack):
            return attack
        is_waiting = self._distance(who, Order("score", disputed)) <= self.keep_off
        if attack and is_waiting and (state.has_fought or self._is_half_time):
            return attack
        is_own = disputed.award in wanted_awards(state.game, player)
        return Order("score" if is_own else "attack", disputed._replace(action="hold"))

    def _is_duel(self) -> bool:
        """Where nothing scores but the leaders' lives, the others have no reason to fight."""
        game = self._state.game
        kinds = {award.kind for side in game.sides for award in wanted_awards(game, side).values()}
        about_leaders = bool(kinds) and kinds <= {"kill leader", "leader alive"}
        return about_leaders and not scoring.counts_losses(game)

    def _duelling_post(self, player: Player | None) -> Prize:
        """It is the side's own marker, or else the centre."""
        layout = self._state.document.layout
        for index, marker in enumerate(layout.markers):
            if marker.player == player:
                return Prize(shapely.Point(marker.position), marker=index)
        return Prize(shapely.Point(layout.table.centre))

    def _duel_orders(self, player: Player) -> dict[Who, Order]:
        """The leaders walk to their posts, and fight from there."""
        state, leader = self._state, Who(player, LEADER)
        rivals = [who for who in self._enemies(player) if who.number == LEADER]
        if leader not in state.standing() or not rivals:
            return {}
        is_overdue = not state.turns_to_come or state.battle.turn > _PATIENCE
        is_ready = all(
            self._is_close(who, self._duelling_post(who.player)) for who in (leader, rivals[0])
        )
        self._has_duel_begun |= is_ready or is_overdue or bool(state.foes_touching(leader))
        if self._has_duel_begun:
            return {leader: Order("attack", target=rivals[0])}
        post = self._duelling_post(player)
        if post.marker is None:
            return {leader: Order("attack")}
        aim = Aim(award=0, action="hold", prize=post)  # An attack's award is never looked at.
        return {leader: Order("attack", aim)}

    def orders(self, player: Player) -> dict[Who, Order]:
        """Carriers get none, since they only make for the way out."""
        state = self._state
        carried = state.loads.values()  # A marker that is on the move is worth chasing again.
        self._yielded[player] = [
            each for each in self._yielded[player] if each.marker not in carried
        ]
        if self._is_duel():
            return self._duel_orders(player)
        idle = [who for who in state.standing(player) if who not in state.loads]
        fighters = round(len(idle) * _FIGHTERS) if self._is_fight_on else 0
        if not state.has_fought:  # Some stay to fight, however many have gone on errands.
            fighters = max(fighters, min(_FIRST_FIGHTERS, state.battle.forces[player].size // 2))
        orders = {}
        for order in self._errands(player, len(idle)):
            if len(idle) <= fighters:
                break
            # The leader is the last to be sent on an errand.
            who = min(idle, key=lambda who: (who.number == LEADER, self._distance(who, order)))
            idle.remove(who)
            orders[who] = self._fight_for_prize(who, player, order) or order
        disputed = self._disputed_aim(player)
        for who in idle:
            if free := self._free_order(who, player, disputed):
                orders[who] = free
        return orders
