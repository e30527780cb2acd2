"""Finishes a set-up with the first legal moves that leave room for what must follow."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.house_rules import PIECE_TOTALS
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, LeaveOut, PutPiece, SetupMove
from skirmish_gui.model.terrain.kinds import WALLS
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import effort, look_ahead, turns
from skirmish_gui.rules.setup.distances import Limit, why_no_room
from skirmish_gui.rules.setup.look_ahead import NoRoom, Plan
from skirmish_gui.rules.setup.position_search import nudges, placements, terrain_limits
from skirmish_gui.rules.setup.stage import (
    NUDGES_PER_TURN,
    TERRAIN_PHASES,
    Phase,
    Stage,
    game_of,
    new_piece_id,
    stage_of,
)
from skirmish_gui.rules.terrain.arrangement import holds_together

_NUDGE_CHANCE = 0.6
_ATTEMPTS = 6


def _placing_move(
    document: Document, stage: Stage, reserved: tuple[Limit, ...], attempt: int
) -> SetupMove:
    # Large pieces go first, while there is still room for them, and walls after their houses.
    pool = sorted(stage.pool.values(), key=lambda p: (p.kind in WALLS, -p.footprint.polygon.area))
    if len(game_of(document).dealt) > max(PIECE_TOTALS):  # too many to search for each in turn
        pool = pool[:1]
    # The last search is the one by which the rules judge whether there is room.
    for search in dict.fromkeys([(reserved, attempt), ((), 0)]):
        for piece in pool:
            if move := next(placements(document, piece, *search, suited_first=True), None):
                return move
    return turns.exchange_or_set_aside(document, pool[0])


def terrain_move(
    document: Document, reserved: tuple[Limit, ...] = (), attempt: int = 0
) -> SetupMove:
    """Return a legal placing or nudging move, clear of `reserved` ground if it can be."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    if stage.phase is Phase.PLACE and stage.to_place > 0:
        return _placing_move(document, stage, reserved, attempt)
    rng = seeded_random(game.seed, "auto", len(game.moves))
    may_nudge = stage.phase is Phase.NUDGE and len(stage.nudged) < NUDGES_PER_TURN
    if may_nudge and rng.random() < _NUDGE_CHANCE:
        untouched = sorted((stage.batch.keys() - stage.nudged) & layout.by_id.keys())
        free = [each for each in untouched if not holds_together(layout, layout.by_id[each])]
        if free and (nudge := next(nudges(document, rng.choice(free), reserved), None)):
            return nudge
    return EndTurn(stage.mover)


def _require_whole_step(document: Document, stage: Stage) -> None:
    """Raise NoRoom if the step that `stage` was in has ended without its terrain or regions."""
    if stage_of(game_of(document)).step <= stage.step:
        return
    if stage.phase in (Phase.PLACE, Phase.NUDGE):
        limits = terrain_limits(document, stage, moving=None)
        if limits and not any(piece.step == stage.step for piece in document.layout.pieces):
            raise NoRoom(document, stage.step, why_no_room(document.layout.table, limits))
    look_ahead.require_regions(document, stage.step)


def _plan_if_possible(document: Document, attempt: int, *, strict: bool) -> Plan | None:
    try:
        return look_ahead.plan(document, attempt)
    except NoRoom:
        if strict:
            raise
        return None


def remaining_moves(
    document: Document, attempt: int = 0, *, strict: bool = False, thorough: bool = True
) -> Iterator[tuple[SetupMove, Document]]:
    """Yield each move to the end, with the document after it.

    What finds no room is left out or, if `strict`, raises NoRoom. Unless `thorough`, the slow
    sweep for a last tight spot is not made first.
    """
    planned: list[SetupMove] = []
    reserved: tuple[Limit, ...] = ()
    planned_at: int | None = None  # the step in which planning was last tried
    while (stage := stage_of(game_of(document))).phase is not Phase.READY:
        stop_if_cancelled()
        if strict:
            look_ahead.require_effort_left(document)
        is_new_step = planned_at != stage.step
        if stage.phase in (Phase.PLACE, Phase.NUDGE) and is_new_step:
            planned_at = stage.step
            in_the_way = look_ahead.needs_room(game_of(document), stage.step)
            plan = _plan_if_possible(document, attempt, strict=strict) if in_the_way else None
            planned = plan.moves if plan else []
            reserved = look_ahead.reserved_ground(document, plan.documents[-1]) if plan else ()
        if stage.phase not in TERRAIN_PHASES and not (planned and _is_legal(document, planned[0])):
            planned_at = stage.step
            may_plan = strict or is_new_step
            plan = _plan_if_possible(document, attempt, strict=strict) if may_plan else None
            if plan and game_of(plan.documents[0]).dealt == game_of(document).dealt:
                # No terrain is still to come, so the plan's tables are the real ones.
                yield from zip(plan.moves, plan.documents[1:], strict=True)
                return
            planned = plan.moves if plan else []
        if stage.phase in TERRAIN_PHASES:
            move = terrain_move(document, reserved, attempt)
        elif planned:
            move = _renumbered(document, planned.pop(0))
        else:
            move = look_ahead.step_move(document, thorough=thorough) or LeaveOut(stage.player)
        document = turns.apply(document, move)
        if strict:
            _require_whole_step(document, stage)
        yield move, document


def _renumbered(document: Document, move: SetupMove) -> SetupMove:
    """Give a planned piece a new id, since terrain or an exchange may have taken its own."""
    if isinstance(move, PutPiece):
        return replace(move, piece=replace(move.piece, id=new_piece_id(document)))
    return move


def _is_legal(document: Document, planned: SetupMove) -> bool:
    """A plan that left something out did so on another table, where it may have had no room."""
    if isinstance(planned, LeaveOut):
        return False
    return not any(turns.faults(document, _renumbered(document, planned)))


def _may_stay_out(document: Document, planned: SetupMove) -> bool:
    """An optional thing that found no room on the bare table is not searched for again."""
    game = game_of(document)
    stage = stage_of(game)
    if not isinstance(planned, LeaveOut) or stage.phase is not Phase.PUT:
        return False
    step = game.scenario.steps[stage.step]
    return step.optional and not step.one_in


def play_planned(document: Document, planned: Iterable[SetupMove]) -> Document:
    """Play the planned moves, as far as they stay legal and no terrain comes between."""
    for move in planned:
        if not (_is_legal(document, move) or _may_stay_out(document, move)):
            break
        document = turns.apply(document, _renumbered(document, move))
    return document


def next_move(document: Document) -> SetupMove | None:
    """Return a legal move for whoever is to play, or None once the table is ready."""
    return next((move for move, _ in remaining_moves(document)), None)


def with_programs_moves(document: Document) -> Document:
    """Put the pieces and markers that are due and that are no side's to put."""
    moves = remaining_moves(document)
    while stage_of(game_of(document)).player is None:
        _, document = next(moves)
    return document


def _played_out(
    document: Document, attempt: int, *, strict: bool, thorough: bool = True
) -> Document:
    moves = remaining_moves(document, attempt, strict=strict, thorough=thorough)
    played = [after for _, after in moves]
    return played[-1] if played else document


def set_up_in_full(document: Document, most_effort: float = effort.WHOLE_EFFORT) -> Document:
    """Finish the table. Raise NoRoom, naming the step, if that would leave something out."""
    failures = []
    has_terrain = bool(game_of(document).dealt)
    with effort.limited_to(most_effort, may_interrupt=True), suppress(effort.Overspent):
        look_ahead.require_fixed_distances(document)
        for attempt in range(_ATTEMPTS if has_terrain else 1):
            try:
                return _played_out(document, attempt, strict=True)
            except NoRoom as failure:
                failures.append(failure)
            if effort.is_spent():
                break
    last_step = len(game_of(document).scenario.steps) - 1
    raise max(
        failures,
        key=lambda failure: failure.insight,
        default=NoRoom(document, last_step, Fault(Rule.TOO_TIGHT)),
    )


def finish_leaving_out(document: Document, *, thorough: bool = True) -> Document:
    with effort.limited_to(effort.SECOND_TRY):
        return _played_out(document, 0, strict=False, thorough=thorough)


def finish(
    document: Document, *, thorough: bool = True, most_effort: float = effort.WHOLE_EFFORT
) -> Document:
    """Finish the table, without whatever the players have left no room for."""
    try:
        return set_up_in_full(document, most_effort)
    except NoRoom:
        return finish_leaving_out(document, thorough=thorough)
