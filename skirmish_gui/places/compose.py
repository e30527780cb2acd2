"""Composes a place round what a table has already, or round a scenario's own things."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from skirmish_gui.analysis.balance.fair_bounds import MOST_ROUTE_GAP
from skirmish_gui.model.basics.progress import Progress, no_progress, stop_if_cancelled
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.request import Source, TableRequest
from skirmish_gui.model.terrain.kinds import LINE_KINDS
from skirmish_gui.model.terrain.typical import typical_of
from skirmish_gui.places.evening_out import even_out
from skirmish_gui.places.filling import LEAST_COVER, fill, lay_frame
from skirmish_gui.places.lanes import ROUTE_AIM, even_lanes, find_lanes, reserve_lanes
from skirmish_gui.places.needs import Lack, Need
from skirmish_gui.places.paper import with_paper_marked
from skirmish_gui.places.recipes import needs_of
from skirmish_gui.places.site import MINOR_FLAW, Thrift
from skirmish_gui.places.task import Task, is_cramped
from skirmish_gui.rules.setup.autoplay import play_planned, set_up_in_full
from skirmish_gui.rules.setup.effort import SECOND_TRY, limited_to
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.new_game import new_game
from skirmish_gui.rules.setup.plans import sides_are_alike
from skirmish_gui.rules.setup.stage import game_of

_UNEVEN = 0.3, 0.6  # the least and the most that it counts as, among flaws
_EACH_MORE_LACKING = 0.1  # An unmet need is a whole flaw, and a little more for each further piece.
_MOST_TRIES = 2  # whole searches for room for the scenario's last steps, over all the drafts


class _Effort(NamedTuple):
    frames: int  # the most that are laid
    fills: int  # the most of those that are filled
    patience: float  # With each frame, so much more of a flaw is put up with.
    more_frames: int = 6  # while no draft has all that makes the place


_USUAL = _Effort(frames=9, fills=3, patience=0.04)
_FROM_A_SHELF = _Effort(frames=8, fills=2, patience=0.1)
_HURRIED = _Effort(frames=2, fills=1, patience=0.7, more_frames=0)
_SEARCHING = _Effort(frames=48, fills=12, patience=0.006)


class Candidate(NamedTuple):
    layout: Layout
    lacks: tuple[Lack, ...]
    is_even: bool | None  # None if the sides were not meant to be


class _Draft:
    """One attempt at the place. Its frame is quick to lay, so only the best are filled."""

    def __init__(self, task: Task, attempt: int, thrift: Thrift) -> None:
        self._task = task
        self.site = site = task.site(attempt, thrift)
        lay_frame(site, task.choice)
        self.unmet: list[Need] = []
        self._note_unmet(need for need in task.needs if need.kinds[0] in LINE_KINDS)
        is_hopeful = site.flaws < 1
        self._lanes = even_lanes(site, site.evenness) if site.evenness and is_hopeful else None
        self._miss = max(0, self._lanes.gap / ROUTE_AIM - 1) if self._lanes else 0

    def _note_unmet(self, needs: Iterable[Need]) -> None:
        added = replace(self.site.layout, pieces=tuple(self.site.added))
        unmet = [left for need in needs if (left := need.less(added)).number]
        self.site.flaws += sum(1 + (need.number - 1) * _EACH_MORE_LACKING for need in unmet)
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
        fill(site, self._task.choice, top_up=self._task.tops_up)
        self._note_unmet(need for need in self._task.needs if need.kinds[0] not in LINE_KINDS)
        if site.covered < LEAST_COVER and not site.is_short:
            site.flaws += 2 * MINOR_FLAW
        if evenness:
            even_out(site, evenness)
            lanes = self._lanes if site.lanes and self._lanes else find_lanes(site, evenness)
            self._miss = max(0, lanes.gap / MOST_ROUTE_GAP - 1) + evenness.shortfall(site.so_far)

    @property
    def is_even(self) -> bool | None:
        return not self._miss if self.site.evenness else None


def _effort_for(task: Task) -> _Effort:
    if task.is_search:
        return _SEARCHING
    if task.is_hurried:
        return _HURRIED
    return _USUAL if task.shelf is None else _FROM_A_SHELF


def _drafts(task: Task, progress: Progress) -> Iterator[_Draft]:
    """Yields filled ones: at once if they are good enough, and then the rest, the best first."""
    effort = _effort_for(task)
    framed: list[_Draft] = []
    filled: list[_Draft] = []
    thrift = Thrift.NONE
    for attempt in range(effort.frames + effort.more_frames):
        stop_if_cancelled()
        progress(attempt, effort.frames + effort.more_frames)
        framed.append(_Draft(task, attempt, thrift))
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


def _lacks(task: Task, draft: _Draft) -> tuple[Lack, ...]:
    scale = draft.site.table.scale
    cramped = (
        replace(typical_of(need.kinds[0], scale), quantity=need.number) for need in draft.unmet
    )
    # Houses that seemed too large for the table may have found room after all.
    needs = needs_of(task.choice, draft.site.so_far)
    wanted = {kind for need in needs if need.number for kind in need.kinds} | set(LINE_KINDS)
    missing = (each for each in task.missing if each.kind in wanted)
    return (*map(Lack, missing), *(Lack(each, "no room") for each in cramped))


def candidates(task: Task, progress: Progress = no_progress) -> Iterator[Candidate]:
    """Yields the task's table as a whole place, the best first."""
    for draft in _drafts(task, progress):
        layout = with_paper_marked(draft.site.finished())
        yield Candidate(layout, _lacks(task, draft), draft.is_even)


def compose(request: TableRequest, progress: Progress = no_progress) -> tuple[Document, Candidate]:
    """Gives a game that is ready to play. Raises Refusal if no place leaves its scenario room.

    All of the scenario but its terrain is set up first, and the place is composed round that.
    """
    start = new_game(request)
    planned = set_up_in_full(start)
    game = game_of(planned)
    has_like_zones = request.scenario and planned.layout.zones and sides_are_alike(game)
    is_even = request.fair or bool(has_like_zones)
    source = Source(request.collection, request.top_up)
    is_hurried = not request.fair and is_cramped(planned)  # More drafts would fare no better.
    task = Task(
        planned,
        game.seed,
        source,
        is_even=is_even and not is_hurried,
        is_search=request.fair,
        is_hurried=is_hurried,
    )
    put = planned.layout.by_id.keys() - start.layout.by_id.keys()
    failures = []
    spent = 0.0
    for candidate in candidates(task, progress):
        layout = replace(start.layout, pieces=candidate.layout.without(*put).pieces)
        replayed = play_planned(replace(start, layout=layout), game.moves)
        with limited_to(SECOND_TRY, may_interrupt=True) as account:
            try:
                return set_up_in_full(replayed), candidate
            except NoRoom as failure:
                failures.append(failure)
        spent += account.spent
        if spent >= _MOST_TRIES * SECOND_TRY:
            break
    raise failures[0]
