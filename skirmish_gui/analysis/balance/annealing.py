"""Simulated annealing finds an even table among legal plans. Steps bound it, never time."""

import math
from collections.abc import Collection
from functools import lru_cache
from random import Random
from typing import NamedTuple, Protocol, Self, TypeVar

from skirmish_gui.analysis.balance.fair_bounds import (
    LEAST_CENTRAL_SHARE,
    MOST_HIDDEN_GAP,
    MOST_ROUTE_GAP,
    FairGoal,
    central_share,
    hidden_leads,
    leads,
    pairs_in,
    route_leads,
)
from skirmish_gui.analysis.balance.matchups import zones_in
from skirmish_gui.analysis.balance.sight_lines import SightLines
from skirmish_gui.analysis.routes import ROUGH
from skirmish_gui.model.basics.progress import Progress, no_progress, stop_if_cancelled
from skirmish_gui.model.board.layout import Layout

# The search aims well inside the bounds, so that they still hold when measured another way.
# A table that proves hard need only come just inside them.
_AIMS = 0.6 * MOST_ROUTE_GAP, 0.7 * MOST_HIDDEN_GAP, LEAST_CENTRAL_SHARE + 0.01
_LATE_AIMS = 0.92 * MOST_ROUTE_GAP, 0.88 * MOST_HIDDEN_GAP, LEAST_CENTRAL_SHARE + 0.002
_CENTRAL_WEIGHT = 12.0
_WORST_GAP = 20.0  # in bounds; it stands in for the infinite gap of a walled-in zone
_REMEMBERED_POSITIONS = 256  # of pieces, whose sight lines are known
_ROUND = 100  # steps from one heating to the next
_HOTTEST = 5  # so many rounds are each hotter than the last
_HEAT = 0.1
_COOLING = 0.05  # the share of its heat that is left at the end of a round
_IDLE_WEIGHT = 0.05  # the odds of trying a piece that bears on no miss
_EXTRA_GAP = 1.0  # lanes for figures, kept for the first few steps only
_ROOMY_STEPS = 40

AnyPlan = TypeVar("AnyPlan", bound="Plan")
Changed = TypeVar("Changed", covariant=True)


class Proposal(Protocol[Changed]):
    @property
    def layout(self) -> Layout: ...

    def made(self) -> Changed | None: ...


class Plan(Protocol):
    """A table, and the changes to it that are allowed."""

    @property
    def layout(self) -> Layout: ...

    @property
    def movable(self) -> Collection[int]: ...

    def propose(self, piece_id: int, rng: Random, room: float) -> Proposal[Self] | None: ...


def _excess(gaps: list[float], aim: float, bound: float) -> float:
    return sum(min(max(0.0, abs(gap) - aim) / bound, _WORST_GAP) for gap in gaps)


class _Loss(NamedTuple):
    """How far each figure is from its aim, in units of its bound."""

    central: float
    sight: float
    route: float

    @property
    def total(self) -> float:
        return sum(self)


def _errors(rough: list[float], exact: list[float]) -> list[float]:
    pairs = zip(rough, exact, strict=True)
    return [guess - true if math.isfinite(guess - true) else 0.0 for guess, true in pairs]


def _corrected(rough: list[float], errors: list[float]) -> list[float]:
    return [lead - error for lead, error in zip(rough, errors, strict=True)]


class _Scorer:
    """Scores layouts from a sample of sight lines and rough routes, less their known errors."""

    def __init__(self, goal: FairGoal) -> None:
        self._goal = goal
        self.aims = _AIMS
        self._sight_errors = [0.0] * len(pairs_in(goal.compared))
        self._route_errors = [[0.0] * len(pairs_in([each])) for each in goal.compared]
        self._lines = SightLines(goal.planned.table, zones_in(goal.compared))
        self._meetings = lru_cache(_REMEMBERED_POSITIONS)(self._lines.meetings)
        self._known_routes: dict[object, list[float]] = {}

    def _rough_sight(self, layout: Layout) -> list[float]:
        pieces = self._goal.around(layout).pieces
        sights = ((piece.polygon, layout.traits(piece).sight) for piece in pieces)
        meetings = (self._meetings(shape, sight) for shape, sight in sights if sight != "clear")
        return leads(self._goal.compared, self._lines.hidden_by(meetings))

    def _rough_routes(self, layout: Layout, index: int) -> list[float]:
        """Compares the sides of one matchup. Pieces that hinder nobody make no difference."""
        hindering = (piece for piece in layout.pieces if layout.traits(piece).going != "open")
        key = index, frozenset((piece.id, piece.position, piece.angle) for piece in hindering)
        if key not in self._known_routes:
            matchup = self._goal.compared[index]
            self._known_routes[key] = route_leads(self._goal.around(layout), [matchup], ROUGH)
        return self._known_routes[key]

    def loss(self, layout: Layout, give_up_above: float = math.inf) -> _Loss:
        """The cheapest figures come first, since most layouts fail on them."""
        route_aim, hidden_aim, central_aim = self.aims
        lack = central_aim - central_share(layout) if self._goal.fills_centre else 0.0
        central = _CENTRAL_WEIGHT * max(0.0, lack)
        sight, route = math.inf, 0.0
        if central <= give_up_above:
            gaps = _corrected(self._rough_sight(layout), self._sight_errors)
            sight = _excess(gaps, hidden_aim, MOST_HIDDEN_GAP)
        for index, errors in enumerate(self._route_errors):
            if central + sight + route > give_up_above:
                return _Loss(central, sight, math.inf)
            gaps = _corrected(self._rough_routes(layout, index), errors)
            route += _excess(gaps, route_aim, MOST_ROUTE_GAP)
        return _Loss(central, sight, route)

    def confirmed(self, layout: Layout, loss: _Loss) -> _Loss:
        """Checks a layout that seems fair, and learns how far the guesses err on those like it."""
        if loss.total:
            return loss
        whole = self._goal.around(layout)
        exact = hidden_leads(whole, self._goal.compared)
        self._sight_errors = _errors(self._rough_sight(layout), exact)
        self._route_errors = [
            _errors(self._rough_routes(layout, index), route_leads(whole, [matchup]))
            for index, matchup in enumerate(self._goal.compared)
        ]
        return self.loss(layout)


def _piece_to_try(plan: Plan, loss: _Loss, rng: Random) -> int:
    """Most often picks a piece that bears on a figure that misses."""
    weights = []
    for piece_id in plan.movable:
        traits = plan.layout.traits(plan.layout.by_id[piece_id])
        sight = 0 if traits.sight == "clear" else loss.sight
        route = 0 if traits.going == "open" else loss.route
        weights.append(_IDLE_WEIGHT + loss.central + sight + route)
    return rng.choices(list(plan.movable), weights)[0]


def anneal(
    plan: AnyPlan, goal: FairGoal, rng: Random, steps: int, progress: Progress = no_progress
) -> AnyPlan:
    """Returns the first plan found that is fair, or else the nearest to it."""
    scorer = _Scorer(goal)
    loss = scorer.confirmed(plan.layout, scorer.loss(plan.layout))
    best, least = plan, loss.total
    for step in range(steps if plan.movable else 0):
        if step == _ROOMY_STEPS:
            scorer.aims = _LATE_AIMS
            plan = best
            loss = scorer.confirmed(best.layout, scorer.loss(best.layout))
            least = loss.total
        if not loss.total:
            break
        stop_if_cancelled()
        progress(step, steps)
        room = _EXTRA_GAP if step < _ROOMY_STEPS else 0.0
        change = plan.propose(_piece_to_try(plan, loss, rng), rng, room)
        if change is None:
            continue
        rounds, part = divmod(step / _ROUND, 1)
        heat = _HEAT * (1 + 2 * (rounds % _HOTTEST)) * _COOLING**part
        acceptable = loss.total + heat * rng.expovariate(1)
        trial = scorer.loss(change.layout, acceptable)
        if trial.total <= acceptable and (changed := change.made()):
            plan = changed
            loss = scorer.confirmed(changed.layout, trial)
            if loss.total < least:
                best, least = plan, loss.total
    return best
