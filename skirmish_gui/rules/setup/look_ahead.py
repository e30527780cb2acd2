"""Plans a scenario's remaining steps but for its terrain, so that each leaves room for the next."""

import math
from collections.abc import Iterator

import shapely
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Landmark, Refusal
from skirmish_gui.model.basics.geometry import Point, middle_of
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.table import HomeChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Game,
    PlayerMove,
    PutMarker,
    SetupMove,
)
from skirmish_gui.model.terrain.kinds import SIZE_LIMITS
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import steps, turns
from skirmish_gui.rules.setup.distances import (
    Limit,
    allowed_area,
    crossing_piece,
    limits_of,
    things_put,
    why_no_room,
)
from skirmish_gui.rules.setup.marker_packing import packed_markers
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, home_choices, stage_of
from skirmish_gui.rules.setup.step_pieces import SIZE_SLACK
from skirmish_gui.rules.terrain.legal_positions import policy_of

_ATTEMPTS = 40
_PACK_EVERY = 3  # of those attempts, one in so many fits a step's markers all at once
_MOST_MOVES = 600  # tried in all, which bounds the time that a hopeless scenario takes
_PINNED = 0.1  # a step that may use less of the table than this has its ground kept for it
_AROUND_A_MARKER = 1.0  # kept free of terrain, before the table's scale


class NoRoom(Refusal):
    """A step that cannot be set up, and how many moves the set-up had come."""

    def __init__(self, document: Document, index: int, why: Fault) -> None:
        super().__init__(steps.in_step(game_of(document).scenario, index, why))
        self.progress = index, len(game_of(document).moves)


def require_regions(document: Document, after: int) -> None:
    """Raises NoRoom if a region since step `after` came out empty."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    made = {(region.step, region.player) for region in layout.regions}
    for index, player in steps.regions_due(game, stage, after):
        if (index, player) not in made:
            limits = limits_of(layout, game.scenario, index, stage.homes, player)
            why = Fault(Rule.NO_ROOM, fault=why_no_room(layout.table, limits))
            raise NoRoom(document, index, why)


def _past_terrain(document: Document) -> Document:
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


def _wishes(document: Document, stage: Stage) -> Iterator[Limit]:
    """Where this step's thing should be, so that later steps can keep their distances."""
    scenario, layout = game_of(document).scenario, document.layout
    own, table = scenario.steps[stage.step], layout.table
    for index, later in enumerate(scenario.steps):
        wants_near = own.id in later.within and not stage.done
        in_the_way = own.id in later.beyond or own.put == later.put == "piece"
        if index <= stage.step or later.when or not (wants_near or in_the_way):
            continue
        known = limits_of(layout, scenario, index, {}, None)
        if not known or (area := allowed_area(table, known)).is_empty:
            continue
        if wants_near:
            reach = later.within[own.id] + min(own.size or [0]) / 2
            yield Limit(True, reach, area, Landmark(own.id))
        elif own.id not in later.within and area.envelope.area < _PINNED * table.polygon.area:
            size = later.size or (SIZE_LIMITS["small"] * table.scale * (later.put == "piece"), 0)
            reach = later.beyond.get(own.id, 0) + math.hypot(*size) / 2
            yield Limit(False, reach, shapely.Point(middle_of(area)), Landmark(own.id))


def step_move(document: Document, attempt: int = 0, *, thorough: bool = True) -> SetupMove | None:
    """A legal move in any phase but the terrain's; None if a piece or marker finds no room."""
    game = game_of(document)
    stage = stage_of(game)
    turns_taken = sum(isinstance(move, PlayerMove) for move in game.moves)
    rng = seeded_random(game.seed + attempt, "auto", turns_taken)
    if stage.phase is Phase.ZONES:
        return ChooseZones(
            stage.mover, rng.choice(home_choices(game, game.scenario.steps[stage.step]))
        )
    if stage.phase is Phase.SIDE:
        homes = steps.free_homes(document, stage, stage.home_choice or "edges")
        return ChooseHome(stage.mover, rng.choice(homes))
    if stage.phase is Phase.ROLL:
        return EndTurn(stage.mover)
    wishes = tuple(_wishes(document, stage))
    wished = next(steps.put_moves(document, attempt, wishes), None) if wishes else None
    return wished or next(steps.put_moves(document, attempt, thorough=thorough), None)


def no_room_to_put(document: Document) -> NoRoom:
    stage = stage_of(game_of(document))
    why = why_no_room(document.layout.table, steps.step_limits(document, stage))
    scenario, river = (
        game_of(document).scenario,
        crossing_piece(document.layout, game_of(document).scenario),
    )
    ends = scenario.steps[stage.step].across
    if ends and river and set(ends).isdisjoint(scenario.steps[river.step or 0].across or ()):
        why = Fault(Rule.WOULD_CROSS, other=river)
    if stage.done:
        total = stage.done + len(stage.waiting)
        why = Fault(Rule.NO_ROOM_FOR_ONE, nth=stage.done + 1, total=total, fault=why)
    return NoRoom(document, stage.step, Fault(Rule.NO_ROOM, fault=why))


def plan(
    document: Document, first_attempt: int = 0, zones: HomeChoice | None = None
) -> tuple[list[SetupMove], list[Document]]:
    """Every remaining move but the terrain's, and the tables between them. Raises NoRoom."""
    start, failures, tried = _past_terrain(document), list[NoRoom](), 0
    for attempt in range(_ATTEMPTS):
        document, moves, packed = start, list[SetupMove](), list[Point]()
        documents = [start]
        try:
            while (stage := stage_of(game_of(document))).phase is not Phase.READY:
                stop_if_cancelled()
                # The slow sweep is for when no other choice before it could have helped.
                forced = all(isinstance(move, EndTurn) for move in moves)
                number = first_attempt * _ATTEMPTS + attempt
                is_first = stage.phase is Phase.PUT and (document is start or not stage.done)
                if is_first and attempt % _PACK_EVERY == 2:
                    rng = seeded_random(game_of(document).seed, "pack", number)
                    packed = packed_markers(document, stage, rng)
                move: SetupMove | None = PutMarker(stage.player, packed.pop(0)) if packed else None
                if move is None or any(turns.faults(document, move)):
                    move = step_move(document, number, thorough=forced or attempt % 10 == 9)
                if zones and isinstance(move, ChooseZones):
                    move = replace(move, type=zones)
                if move is None:
                    raise no_room_to_put(document)
                document, tried = turns.apply(document, move), tried + 1
                moves.append(move)
                documents.append(document)
                require_regions(document, stage.step)
        except NoRoom as failure:
            failures.append(failure)
            if all(isinstance(move, EndTurn) for move in moves) or tried > _MOST_MOVES:
                break
        else:
            return moves, documents
    raise max(failures, key=lambda failure: failure.progress)


def needs_room(game: Game, index: int) -> bool:
    """Whether a terrain step could be in the way of a later step."""
    own, later = game.scenario.steps[index], game.scenario.steps[index + 1 :]
    return any(step.put in ("piece", "clear") or own.id in step.beyond for step in later)


def reserved_ground(document: Document, planned: Document) -> tuple[Limit, ...]:
    """What the present terrain step must keep clear of, for the plan to stay legal."""
    game, layout = game_of(document), planned.layout
    own = stage_of(game).step
    limits = []
    for index, step in enumerate(game.scenario.steps):
        parts = [geometry for _, geometry in things_put(layout, [index])] if index > own else []
        asked = step.beyond.get(game.scenario.steps[own].id, 0)
        least = {
            "piece": policy_of(layout).piece_gap(layout),
            "clear": 0,
            "marker": _AROUND_A_MARKER * layout.table.scale,
        }
        if parts and step.put in least:
            distance = max(asked, least[step.put]) + 2 * SIZE_SLACK
            limits.append(Limit(False, distance, shapely.union_all(parts), Landmark(step.id)))
    return tuple(limits)
