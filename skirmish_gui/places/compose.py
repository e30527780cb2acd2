"""Composes a place round what a table has already, or round a scenario's own things."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.analysis.balance.computer_player import fair_goal
from skirmish_gui.analysis.balance.fair_bounds import MOST_ROUTE_GAP
from skirmish_gui.model.basics.progress import Progress, no_progress, stop_if_cancelled
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.place import PlaceChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.scenario import IMPASSABLE
from skirmish_gui.model.request import TableRequest
from skirmish_gui.model.terrain.collection import Collection
from skirmish_gui.model.terrain.kinds import LINE_KINDS, WETLAND
from skirmish_gui.model.terrain.typical import typical_of
from skirmish_gui.places.any_place import essentials_of
from skirmish_gui.places.evening_out import even_out
from skirmish_gui.places.filling import LEAST_COVER, fill, lay_frame
from skirmish_gui.places.lanes import ROUTE_AIM, even_lanes, find_lanes, reserve_lanes
from skirmish_gui.places.needs import Lack, Need, missing_bridge, within_reach
from skirmish_gui.places.paper import on_paper, with_paper_marked
from skirmish_gui.places.recipes import needs_of
from skirmish_gui.places.site import FORBIDDEN, MINOR_FLAW, OPEN_WATER, PASSABLE, Site, Thrift
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup.autoplay import play_planned, set_up_in_full
from skirmish_gui.rules.setup.dealing import left_after
from skirmish_gui.rules.setup.distances import limits_of, limits_on_impassable, things_put
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.plans import sides_are_alike
from skirmish_gui.rules.setup.stage import game_of, stage_of

_ARC_SLACK = 1.01  # a buffer's chords cut inside its arcs
_UNEVEN = 0.3, 0.6  # the least and the most that it counts as, among flaws


class _Effort(NamedTuple):
    frames: int  # the most that are laid
    fills: int  # the most of those that are filled
    patience: float  # With each frame, so much more of a flaw is put up with.


_USUAL = _Effort(frames=9, fills=3, patience=0.04)
_FROM_A_SHELF = _Effort(frames=8, fills=2, patience=0.1)
_FOR_ESSENTIALS = 6  # more frames, while no draft has all that makes the place
_SEARCHING = _Effort(frames=48, fills=12, patience=0.006)


class Composed(NamedTuple):
    document: Document
    lacks: tuple[Lack, ...]
    is_even: bool | None  # None if the sides were not meant to be


class PlannedScenario:
    """A game whose every step is planned but for its terrain, which is to be a place."""

    def __init__(self, request: TableRequest) -> None:
        """Raises Refusal if the scenario cannot fit."""
        assert isinstance(request.terrain, PlaceChoice)
        self.choice = request.terrain
        self.is_search = request.fair
        self.start = new_game(request)
        self.without_terrain = set_up_in_full(self.start)
        layout = self.without_terrain.layout
        is_alike = request.scenario and sides_are_alike(game_of(self.start))
        self.goal = fair_goal(self.without_terrain) if is_alike or request.fair else None
        self.shelf = request.collection
        if self.shelf and self.choice.water is False:
            self.shelf = tuple(each for each in self.shelf if each.kind not in OPEN_WATER + WETLAND)
        self.missing: Collection = ()
        self.tops_up = request.top_up and self.shelf is not None
        if self.shelf is not None:
            left = left_after(self.shelf, layout.pieces)
            self.missing = essentials_of(self.choice, layout, left).missing
            if self.tops_up:
                self.missing += missing_bridge(layout.table, left + self.missing)
                self.shelf, self.missing = self.shelf + on_paper(self.missing), ()
        self.needs = list(within_reach(needs_of(self.choice, layout), self.missing))

    def site(self, attempt: int, thrift: Thrift) -> Site:
        """Bare but for the scenario's things, and with the ground that its distances forbid."""
        game, layout = game_of(self.without_terrain), self.without_terrain.layout
        rng = seeded_random(game.seed, "place", self.choice.kind, attempt)
        site = Site(layout, rng, self.shelf, self.goal, thrift)
        scenario, homes = game.scenario, stage_of(game).homes
        terrain = scenario.steps_that_put("terrain")
        for index in terrain:
            step = scenario.steps[index]
            named = scenario.side_named(step.by)
            sides = game.sides if named is None else [named]
            each = (limits_of(layout, scenario, index, homes, side) for side in sides)
            site.limits[index] = list(dict.fromkeys(each))
            site.least_gap = max(site.least_gap, step.beyond.get(step.id, 0))
            site.gap_to_impassable = max(site.gap_to_impassable, step.beyond.get(IMPASSABLE, 0))
            for later, other in enumerate(scenario.steps):
                if other.put in ("piece", "marker") and (far := other.beyond.get(step.id)):
                    for _, thing in things_put(layout, [later]):
                        site.reserve(FORBIDDEN, thing.buffer(far * _ARC_SLACK))
        for limit in limits_on_impassable(layout, scenario):
            site.reserve(PASSABLE, limit.geometry.buffer(limit.distance * _ARC_SLACK))
        every = [limits for sides in site.limits.values() for limits in sides]
        for limit in every[0] if every else ():
            if not limit.within and all(limit in limits for limits in every):
                site.reserve(FORBIDDEN, limit.geometry.buffer(limit.distance * _ARC_SLACK))
        return site

    def played_on(self, composed: Layout) -> Document:
        """The game with the place as its terrain. Raises NoRoom."""
        own = self.without_terrain.layout.by_id.keys() - self.start.layout.by_id.keys()
        layout = replace(self.start.layout, pieces=composed.without(*own).pieces)
        moves = game_of(self.without_terrain).moves
        return set_up_in_full(play_planned(replace(self.start, layout=layout), moves))


class _Draft:
    """One attempt at the place. Its frame is quick to lay, so only the best are filled."""

    def __init__(self, planned: PlannedScenario, attempt: int, thrift: Thrift) -> None:
        self._planned = planned
        self.site = site = planned.site(attempt, thrift)
        lay_frame(site, planned.choice)
        self.unmet: list[Need] = []
        self._note_unmet(need for need in planned.needs if need.kinds[0] in LINE_KINDS)
        is_hopeful = site.flaws < 1
        self._lanes = even_lanes(site, site.evenness) if site.evenness and is_hopeful else None
        self._miss = max(0, self._lanes.gap / ROUTE_AIM - 1) if self._lanes else 0

    def _note_unmet(self, needs: Iterable[Need]) -> None:
        added = replace(self.site.layout, pieces=tuple(self.site.added))
        unmet = [left for need in needs if (left := need.less(added)).number]
        self.site.flaws += sum(0.9 + need.number / 10 for need in unmet)
        self.unmet += unmet

    @property
    def flaws(self) -> float:
        least, most = _UNEVEN
        return self.site.flaws + (most - (most - least) / (1 + self._miss) if self._miss else 0)

    def fill(self) -> None:
        site, evenness = self.site, self.site.evenness
        if evenness and site.thrift < Thrift.NO_LANES:
            self._lanes = self._lanes or even_lanes(site, evenness)
            reserve_lanes(site, self._lanes)
        fill(site, self._planned.choice, top_up=self._planned.tops_up)
        self._note_unmet(need for need in self._planned.needs if need.kinds[0] not in LINE_KINDS)
        if site.covered < LEAST_COVER and not site.is_short:
            site.flaws += 2 * MINOR_FLAW
        if evenness:
            even_out(site, evenness)
            lanes = self._lanes if site.lanes and self._lanes else find_lanes(site, evenness)
            self._miss = max(0, lanes.gap / MOST_ROUTE_GAP - 1) + evenness.shortfall(site.so_far)

    @property
    def is_even(self) -> bool | None:
        return not self._miss if self.site.evenness else None


def _drafts(planned: PlannedScenario, progress: Progress) -> Iterator[_Draft]:
    """Yields filled ones: at once if they are good enough, and then the rest, the best first."""
    effort = _USUAL if planned.shelf is None else _FROM_A_SHELF
    effort = _SEARCHING if planned.is_search else effort
    framed: list[_Draft] = []
    filled: list[_Draft] = []
    thrift = Thrift.NONE
    for attempt in range(effort.frames + _FOR_ESSENTIALS):
        stop_if_cancelled()
        progress(attempt, effort.frames + _FOR_ESSENTIALS)
        framed.append(_Draft(planned, attempt, thrift))
        best = min(framed, key=lambda draft: draft.flaws)
        bearable = effort.patience * attempt
        is_late = attempt >= effort.frames - 1
        if best.flaws <= bearable or (is_late and all(best.flaws < each.flaws for each in filled)):
            framed.remove(best)
            was_whole = not best.unmet
            best.fill()
            if best.flaws <= bearable:
                yield best
                continue
            filled.append(best)
            if was_whole and all(each.unmet for each in filled):
                thrift, framed = Thrift(min(thrift + 1, max(Thrift))), []
        is_whole = any(each.site.flaws < 1 for each in filled)
        if is_whole and (is_late or len(filled) >= effort.fills):
            break
    yield from sorted(filled, key=lambda draft: draft.flaws)


def _lacks(planned: PlannedScenario, draft: _Draft) -> tuple[Lack, ...]:
    scale = draft.site.table.scale
    cramped = (
        replace(typical_of(need.kinds[0], scale), quantity=need.number) for need in draft.unmet
    )
    # Houses that seemed too large for the table may have found room after all.
    needs = needs_of(planned.choice, draft.site.so_far)
    wanted = {kind for need in needs if need.number for kind in need.kinds} | set(LINE_KINDS)
    missing = (each for each in planned.missing if each.kind in wanted)
    return (*map(Lack, missing), *(Lack(each, "no room") for each in cramped))


def compose(planned: PlannedScenario, progress: Progress = no_progress) -> Composed:
    """Gives a game that is ready to play. Raises Refusal if no place leaves its scenario room."""
    failures = []
    for draft in _drafts(planned, progress):
        try:
            document = planned.played_on(with_paper_marked(draft.site.finished()))
        except NoRoom as failure:
            failures.append(failure)
        else:
            return Composed(document, _lacks(planned, draft), draft.is_even)
    raise failures[0]
