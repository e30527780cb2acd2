"""Chooses who sits where: a new opponent first, and then a new table, wherever that can be."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from random import Random

from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules.evening.players import seated_at

Seating = dict[int, list[str]]  # the players of each table, by its index; empty if it is unused

# What each time before adds to the cost of a seat.
_SAME_OPPONENT = 200
_SAME_TABLE = 8
_SAME_NUMBER = 1  # Copies of one table count as the same, and players should still move.
_MOVED = 1  # from a seat that was given by hand in this round

_TRIES = 6
_STEPS_A_TRY, _MORE_STEPS_A_PLAYER = 600, 60
_WARMTH = 3.0  # A change that costs this much is still taken about one time in three, at first.
_WHOLE_TABLE_SHARE = 0.2  # of the steps, which move a whole table's players


class _History:
    """What the earlier rounds make each seat cost."""

    def __init__(self, evening: Evening) -> None:
        self.games = Counter[str]()
        self._meetings = Counter[tuple[str, str]]()
        self._seats = Counter[tuple[str, int]]()
        self._hand_seated = {
            name: index for index, table in enumerate(evening.tables) for name in table.players
        }
        for tables in evening.rounds[: evening.round_index]:
            for was_at, table in enumerate(tables):
                names = sorted(seated_at([table]))
                self.games.update(names)
                self._meetings.update(combinations(names, 2))
                for index, now in enumerate(evening.tables):
                    if table.is_same_as(now):
                        cost = _SAME_TABLE + (_SAME_NUMBER if index == was_at else 0)
                        self._seats.update({(name, index): cost for name in names})

    def cost(self, index: int, names: Iterable[str]) -> int:
        names = sorted(names)
        cost = _SAME_OPPONENT * sum(self._meetings[pair] for pair in combinations(names, 2))
        cost += sum(self._seats[name, index] for name in names)
        return cost + _MOVED * sum(self._hand_seated.get(name, index) != index for name in names)


def _sizes(tables: dict[int, EveningTable], players: int, *, may_resize: bool) -> dict[int, int]:
    """Seat the most players, changing the fewest tables' sides, and then at the most tables."""
    best: dict[int, tuple[tuple[int, int], dict[int, int]]] = {0: ((0, 0), {})}
    for index, table in tables.items():
        assert table.game
        own = len(table.players)
        for seated, ((resized, unused), sizes) in list(best.items()):
            for size in table.game.scenario.side_counts if may_resize else [own]:
                cost = resized + (size != own), unused - 1
                total = seated + size
                if total <= players and (total not in best or cost < best[total][0]):
                    best[total] = cost, sizes | {index: size}
    return best[max(best)][1]


class _Search:
    """Swaps players, and whole tables of them, taking fewer and fewer changes for the worse."""

    def __init__(self, history: _History, sides: dict[int, int], rng: Random) -> None:
        self._history, self._sides, self._rng = history, sides, rng

    def total(self, seating: Seating) -> int:
        return sum(self._history.cost(*each) for each in seating.items())

    def _change(self, seating: Seating, bench: list[str]) -> tuple[Seating, list[str]]:
        """Give the tables that one random step alters, and who then sits out."""
        rng, games = self._rng, self._history.games
        index = rng.choice([each for each, names in seating.items() if names])
        other = rng.choice(list(seating))
        names, others = seating[index].copy(), seating[other].copy()
        seat = rng.randrange(len(names))
        if other == index:
            equals = [name for name in bench if games[name] == games[names[seat]]]
            if equals:
                leaving, names[seat] = names[seat], rng.choice(equals)
                bench = [leaving if name == names[seat] else name for name in bench]
            return {index: names}, bench
        fits = len(names) == (len(others) or self._sides[other])
        if fits and (not others or rng.random() < _WHOLE_TABLE_SHARE):
            return {index: others, other: names}, bench
        if others:
            other_seat = rng.randrange(len(others))
            names[seat], others[other_seat] = others[other_seat], names[seat]
        return {index: names, other: others}, bench

    def improved(self, seating: Seating, bench: list[str]) -> Seating:
        best = seating
        least = cost = self.total(seating)
        steps = _STEPS_A_TRY + _MORE_STEPS_A_PLAYER * sum(map(len, seating.values()))
        for step in range(steps):
            if not least:
                break
            changed, new_bench = self._change(seating, bench)
            rise = self.total(changed) - self.total({index: seating[index] for index in changed})
            warmth = _WARMTH * (1 - step / steps)
            if rise <= 0 or self._rng.random() < math.exp(-rise / warmth):
                seating, bench, cost = seating | changed, new_bench, cost + rise
                if cost < least:
                    best, least = seating, cost
        return best


def _dealt(names: list[str], sizes: dict[int, int], tables: Iterable[int]) -> Seating:
    queue = iter(names)
    return {index: [next(queue) for _ in range(sizes.get(index, 0))] for index in tables}


def seating_for(evening: Evening, *, may_resize: bool = True) -> Seating:
    """Seat those who have no game yet at the tables that are neither full nor played on.

    Whoever has had the most games sits out first. With `may_resize`, a table may be given another
    number of players than it has sides, if its scenario allows that and more can then play.
    """
    free = {
        index: table
        for index, table in enumerate(evening.tables)
        if not (table.is_played or all(table.players))
    }
    taken = seated_at(table for index, table in enumerate(evening.tables) if index not in free)
    waiting = [name for name in evening.players if name not in taken]
    begun_first = dict(sorted(free.items(), key=lambda each: not any(each[1].players)))
    sizes = _sizes(begun_first, len(waiting), may_resize=may_resize)
    if not sizes or set(waiting) <= set(seated_at(free.values())):
        return {}
    history, rng = _History(evening), Random(evening.round_index)
    half_seated = seated_at(free.values())
    waiting.sort(key=lambda name: (name not in half_seated, history.games[name]))
    playing, bench = waiting[: sum(sizes.values())], waiting[sum(sizes.values()) :]
    search = _Search(history, {index: len(table.players) for index, table in free.items()}, rng)
    tried = []
    for _ in range(_TRIES):
        tried.append(search.improved(_dealt(playing, sizes, free), bench))
        if not search.total(tried[-1]):
            break
        rng.shuffle(playing)
    return min(tried, key=search.total)
