"""Plans a scenario's remaining steps but for its terrain, so that each leaves room for the next."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from skirmish_gui.model.basics.faults import Fault, Inches, Landmark, Refusal
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import HomeChoice, Table
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Game,
    LeaveOut,
    PlayerMove,
    PutMarker,
    SetupMove,
)
from skirmish_gui.model.play.scenario import IMPASSABLE, MAX_STEPS
from skirmish_gui.model.terrain.kinds import SIZE_LIMITS
from skirmish_gui.rules.dice import seeded_random, total_of
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import effort, steps, turns
from skirmish_gui.rules.setup.distances import (
    Limit,
    allowed_area,
    crossing_piece,
    limits_of,
    things_put,
    why_no_room,
)
from skirmish_gui.rules.setup.one_in_each import lacks_a_host
from skirmish_gui.rules.setup.spreading import spread_spots
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, home_choices, stage_of
from skirmish_gui.rules.setup.step_pieces import SIZE_SLACK, puts_impassable
from skirmish_gui.rules.terrain.legal_positions import policy_of

_ATTEMPTS = 40
_SPREAD_EVERY = 2  # of those attempts, one in so many spreads a step's things together
_SWEEP_EVERY = 10  # and one in so many makes the slow sweep for a tight spot
_WITH_OPTIONAL = 4  # After so many attempts, optional things give way to the rest.
_NEAR_ITS_SPOT = (0.0, 0.5, 1.5)  # the reaches that are tried for a piece, before the scale
_CRAMPED_SHARE = 0.1  # a step that may use less of the table has its ground kept for it
_AROUND_A_MARKER = 1.0  # kept free of terrain, before the table's scale


class NoRoom(Refusal):
    """A step cannot be set up. `progress` says how far the set-up had come."""

    def __init__(self, document: Document, index: int, why: Fault) -> None:
        game = game_of(document)
        is_the_steps_own = why.cause in (Rule.TOO_CLOSE_TOGETHER, Rule.TOO_TIGHT)
        told = why if is_the_steps_own else Fault(Rule.NO_ROOM, fault=why)
        super().__init__(steps.in_step(game.scenario, index, told))
        self.progress = index, len(game.moves)
        # A search that merely stopped knows less than one that failed.
        self.insight = why.cause is not Rule.TOO_TIGHT, self.progress


class Plan(NamedTuple):
    moves: list[SetupMove]
    documents: list[Document]  # before the first move, and after each

    @property
    def is_forced(self) -> bool:
        """Tell whether it has had no choice so far, so that another attempt would fare the same."""
        return all(isinstance(move, EndTurn) for move in self.moves)


def require_regions(document: Document, after: int) -> None:
    """Raise NoRoom if a region since step `after` came out empty."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    made = {(region.step, region.player) for region in layout.regions}
    for index, player in steps.regions_due(game, stage, after):
        if (index, player) not in made:
            limits = limits_of(layout, game.scenario, index, stage.homes, player)
            raise NoRoom(document, index, why_no_room(layout.table, limits))


def _without_terrain(document: Document) -> Document:
    """Leave out the pieces of this terrain step and of later ones, which are then passed over."""
    game = game_of(document)
    stage = stage_of(game)
    earlier = tuple(piece for piece in game.dealt if (piece.step or 0) < stage.step)
    game = replace(game, dealt=earlier)
    if stage.phase not in (Phase.PLACE, Phase.NUDGE):
        return replace(document, game=game)
    game = replace(game, moves=game.moves[: stage.step_start])
    document = steps.with_regions(replace(document, game=game), after=stage.step)
    require_regions(document, stage.step)
    return document


@effort.cached(MAX_STEPS)
def _later_ground(table: Table, limits: tuple[Limit, ...]) -> BaseGeometry:
    """The result is cached, since each thing of a step asks for it again."""
    return allowed_area(table, limits)


def _wishes(document: Document, stage: Stage) -> Iterator[Limit]:
    """Yield where this step's thing should be, so that later steps can keep their distances."""
    scenario, layout = game_of(document).scenario, document.layout
    own = scenario.steps[stage.step]
    earlier = layout.without_things_of(stage.step)
    is_impassable = puts_impassable(document, stage.step)
    for index, later in enumerate(scenario.steps):
        wants_near = own.id in later.within and not stage.done
        gap = later.beyond.get(own.id, 0)
        if is_impassable:
            gap = max(gap, later.beyond.get(IMPASSABLE, 0))
        in_the_way = gap or own.put == later.put == "piece"
        if index <= stage.step or later.when or not (wants_near or in_the_way):
            continue
        known = limits_of(earlier, scenario, index, homes={}, player=None)
        if not known or (area := _later_ground(layout.table, known)).is_empty:
            continue
        is_cramped = area.envelope.area < _CRAMPED_SHARE * layout.table.polygon.area
        if wants_near:
            reach = later.within[own.id] + min(own.size or [0]) / 2
            yield Limit(reach, area, Landmark(own.id), within=True)
        elif own.id not in later.within and is_cramped:
            usual = SIZE_LIMITS["small"] * layout.table.scale if later.put == "piece" else 0
            diagonal = math.hypot(*later.size) if later.size else usual
            reach = gap + diagonal / 2
            yield Limit(reach, shapely.Point(middle_of(area)), Landmark(own.id), within=False)


def step_move(document: Document, attempt: int = 0, *, thorough: bool = True) -> SetupMove | None:
    """Return a legal move in any phase but the terrain's, or None if there is no room for one."""
    game = game_of(document)
    stage = stage_of(game)
    turns_taken = sum(isinstance(move, PlayerMove) for move in game.moves)
    rng = seeded_random(game.seed + attempt, "auto", turns_taken)
    if stage.phase is Phase.ZONES:
        choices = home_choices(game, game.scenario.steps[stage.step])
        return ChooseZones(stage.mover, rng.choice(choices))
    if stage.phase is Phase.SIDE:
        homes = steps.free_homes(document, stage, stage.home_choice or "edges")
        return ChooseHome(stage.mover, rng.choice(homes))
    if stage.phase is Phase.ROLL:
        return EndTurn(stage.mover)
    wishes = tuple(_wishes(document, stage))
    wished = next(steps.put_moves(document, stage, attempt, wishes), None) if wishes else None
    return wished or next(steps.put_moves(document, stage, attempt, thorough=thorough), None)


def _why_not_put(document: Document, stage: Stage) -> Fault:
    scenario = game_of(document).scenario
    why = why_no_room(document.layout.table, steps.step_limits(document, stage))
    river = crossing_piece(document.layout, scenario)
    ends = scenario.steps[stage.step].across
    if ends and river and set(ends).isdisjoint(scenario.steps[river.step or 0].across or ()):
        why = Fault(Rule.WOULD_CROSS, other=river)
    total = stage.done + len(stage.waiting)
    own = scenario.steps[stage.step].beyond.get(scenario.steps[stage.step].id)
    if stage.done and own and why.cause is not Rule.WOULD_CROSS:
        return Fault(Rule.TOO_CLOSE_TOGETHER, total=total, limit=Inches(own))
    if stage.done:
        why = Fault(Rule.NO_ROOM_FOR_ONE, nth=stage.done + 1, total=total, fault=why)
    return why


def _may_go_without(document: Document, stage: Stage) -> bool:
    game = game_of(document)
    is_optional = game.scenario.steps[stage.step].optional
    return is_optional or lacks_a_host(document.layout, game, stage.step, stage.player)


def _move_near(document: Document, stage: Stage, spot: Point, attempt: int) -> SetupMove | None:
    """Return a legal move that puts the marker that is due on a spot, or the piece near it."""
    if game_of(document).scenario.steps[stage.step].put == "marker":
        move = PutMarker(stage.player, spot)
        return None if any(turns.faults(document, move)) else move
    scale = document.layout.table.scale
    for reach in _NEAR_ITS_SPOT:
        near = Limit(reach * scale, shapely.Point(spot), Landmark(""), within=True)
        if found := next(steps.put_moves(document, stage, attempt, (near,)), None):
            return found
    return None


def _given_up(document: Document) -> NoRoom:
    return NoRoom(document, max(0, stage_of(game_of(document)).step), Fault(Rule.TOO_TIGHT))


def require_effort_left(document: Document) -> None:
    stop_if_cancelled()
    if effort.is_spent():
        raise _given_up(document)


def _complete(plan: Plan, attempt: int, count: int, zones: HomeChoice | None) -> None:
    """Add moves to the plan until its table is ready, or raise NoRoom.

    `count` says which of this search's attempts it is. The later ones try harder.
    """
    document = plan.documents[0]
    scenario = game_of(document).scenario
    spots: list[Point] = []
    while (stage := stage_of(game_of(document))).phase is not Phase.READY:
        require_effort_left(document)
        is_first_of_step = not stage.done or not plan.moves
        if count % _SPREAD_EVERY == 0 and stage.phase is Phase.PUT and is_first_of_step:
            rng = seeded_random(game_of(document).seed, "spread", attempt)
            spots = spread_spots(document, stage, rng)
        move = _move_near(document, stage, spots.pop(0), attempt) if spots else None
        is_optional = stage.phase is Phase.PUT and scenario.steps[stage.step].optional
        if is_optional and count > _WITH_OPTIONAL:
            move = LeaveOut(stage.player)
        # The slow sweep is also for when no other choice before it could have helped.
        sweeps = count % _SWEEP_EVERY == 0 or plan.is_forced
        move = move or step_move(document, attempt, thorough=sweeps)
        if move is None and _may_go_without(document, stage):
            move = LeaveOut(stage.player)
        if move is None:
            raise NoRoom(document, stage.step, _why_not_put(document, stage))
        if zones and isinstance(move, ChooseZones):
            move = replace(move, type=zones)
        document = turns.apply(document, move)
        plan.moves.append(move)
        plan.documents.append(document)
        require_regions(document, stage.step)


def plan(document: Document, first_attempt: int = 0, zones: HomeChoice | None = None) -> Plan:
    """Plan every remaining move but the terrain's, or raise NoRoom."""
    start = _without_terrain(document)
    failures = []
    with effort.limited_to(effort.WHOLE_EFFORT, may_interrupt=True):
        for count in range(1, _ATTEMPTS + 1):
            draft = Plan([], [start])
            try:
                _complete(draft, first_attempt * _ATTEMPTS + count - 1, count, zones)
            except NoRoom as failure:
                failures.append(failure)
            except effort.Overspent:  # The step that it had come to is the one to blame.
                failures.append(_given_up(draft.documents[-1]))
            else:
                return draft
            if draft.is_forced or effort.is_spent():
                break
    raise max(failures, key=lambda failure: failure.insight)


def require_fixed_distances(document: Document) -> None:
    """Raise NoRoom at once if the table alone leaves no ground for a step that must be taken."""
    game, layout = game_of(document), document.layout
    stage, bare = stage_of(game), Layout(table=layout.table)
    for index, step in enumerate(game.scenario.steps):
        may_put_nothing = step.optional or step.one_in or step.when or not total_of(game, index)
        is_due = index > stage.step and stage.applies(game, index)
        if is_due and not (may_put_nothing or step.across or step.exactly):
            limits = limits_of(bare, game.scenario, index, homes={}, player=None)
            if allowed_area(layout.table, limits).is_empty:
                raise NoRoom(document, index, why_no_room(layout.table, limits))


def needs_room(game: Game, index: int) -> bool:
    """Tell whether a terrain step could be in the way of a later step."""
    own, later = game.scenario.steps[index], game.scenario.steps[index + 1 :]
    shunning = (step for step in later if {own.id, IMPASSABLE} & step.beyond.keys())
    return any(shunning) or any(step.put in ("piece", "clear") for step in later)


def reserved_ground(document: Document, planned: Document) -> tuple[Limit, ...]:
    """Return what the present terrain step must keep clear of, for the plan to stay legal."""
    game, layout = game_of(document), planned.layout
    own = stage_of(game).step
    least_gaps = {
        "piece": policy_of(layout).piece_gap(layout),
        "clear": 0,
        "marker": _AROUND_A_MARKER * layout.table.scale,
    }
    limits = []
    for index, step in enumerate(game.scenario.steps):
        parts = [geometry for _, geometry in things_put(layout, [index])]
        if index > own and parts and step.put in least_gaps:
            asked = max(
                step.beyond.get(name, 0) for name in (game.scenario.steps[own].id, IMPASSABLE)
            )
            gap = max(asked, least_gaps[step.put]) + 2 * SIZE_SLACK
            limits.append(Limit(gap, shapely.union_all(parts), Landmark(step.id), within=False))
    return tuple(limits)
