"""Finishing a set-up with the first legal moves that leave room for what must follow."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, LeaveOut, Nudge, PlacePiece, PutPiece, SetupMove
from skirmish_gui.model.terrain.kinds import WALLS
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import look_ahead, turns
from skirmish_gui.rules.setup.distances import Limit, why_no_room
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.position_search import (
    deliberate_placements,
    nudges,
    placements,
    terrain_limits,
)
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


def terrain_move(
    document: Document, reserved: tuple[Limit, ...] = (), attempt: int = 0
) -> SetupMove:
    """A legal move of a placing or nudging turn, clear of `reserved` ground if it can be."""
    game, layout = game_of(document), document.layout
    stage = stage_of(game)
    if stage.phase is Phase.PLACE and stage.to_place > 0:
        # Large pieces go first, while there is still room for them, and walls after their houses.
        pool = sorted(
            stage.pool.values(), key=lambda p: (p.kind in WALLS, -p.footprint.polygon.area)
        )
        # The last search is the one by which the rules judge whether there is room.
        searches = dict.fromkeys([(reserved, attempt), ((), 0)])
        found = (
            place
            for search in searches
            for piece in pool
            for finder in (deliberate_placements, placements)
            for place in finder(document, piece, *search)
        )
        return next(found, None) or turns.exchange_or_set_aside(document, pool[0])
    rng = seeded_random(game.seed, "auto", len(game.moves))
    may_nudge = stage.phase is Phase.NUDGE and len(stage.nudged) < NUDGES_PER_TURN
    if may_nudge and rng.random() < _NUDGE_CHANCE:
        untouched = sorted((stage.batch.keys() - stage.nudged) & layout.by_id.keys())
        free = [each for each in untouched if not holds_together(layout, layout.by_id[each])]
        if free and (nudge := next(nudges(document, rng.choice(free), reserved), None)):
            return nudge
    return EndTurn(stage.mover)


def _require_terrain(document: Document, stage: Stage) -> None:
    """Raises NoRoom if a terrain step's own distances have kept all its pieces off the table."""
    layout, limits = document.layout, terrain_limits(document, stage, moving=0)
    if limits and not any(piece.step == stage.step for piece in layout.pieces):
        why = Fault(Rule.NO_ROOM, fault=why_no_room(layout.table, limits))
        raise NoRoom(document, stage.step, why)


def remaining_moves(
    document: Document, attempt: int = 0, *, strict: bool = False
) -> Iterator[tuple[SetupMove, Document]]:
    """Each move to the end, with the document after it.

    What finds no room is left out or, if `strict`, raises NoRoom.
    """
    planned: list[SetupMove] = []
    reserved: tuple[Limit, ...] = ()
    planned_at: int | None = None  # the step in which planning was last tried
    tolerated = () if strict else (NoRoom,)
    while (stage := stage_of(game := game_of(document))).phase is not Phase.READY:
        stop_if_cancelled()
        move: SetupMove
        if stage.phase in TERRAIN_PHASES:
            if stage.phase is not Phase.ROLL and planned_at != stage.step:
                planned, reserved, planned_at = [], (), stage.step
                if look_ahead.needs_room(game, stage.step):
                    with suppress(*tolerated):
                        planned, (*_, end) = look_ahead.plan(document, attempt)
                        reserved = look_ahead.reserved_ground(document, end)
            move = terrain_move(document, reserved, attempt)
        else:
            planned = [renumbered(document, move) for move in planned[:1]] + planned[1:]
            if not planned or any(turns.faults(document, planned[0])):
                planned = []
                if strict or planned_at != stage.step:
                    with suppress(*tolerated):
                        planned, (start, *after) = look_ahead.plan(document, attempt)
                        if game_of(start).dealt == game.dealt:  # it left no terrain out
                            yield from zip(planned, after, strict=True)
                            return
                planned_at = stage.step
            move = (
                renumbered(document, planned.pop(0))
                if planned
                else look_ahead.step_move(document) or LeaveOut(stage.player)
            )
        document = turns.apply(document, move)
        ends_step = (
            not isinstance(move, PlacePiece | Nudge)
            and stage_of(game_of(document)).step > stage.step
        )
        if strict and ends_step:
            if stage.phase in (Phase.PLACE, Phase.NUDGE):
                _require_terrain(document, stage)
            look_ahead.require_regions(document, stage.step)
        yield move, document


def renumbered(document: Document, move: SetupMove) -> SetupMove:
    """Terrain that the plan left out, or an exchange, may have taken its piece's id."""
    if isinstance(move, PutPiece):
        return replace(move, piece=replace(move.piece, id=new_piece_id(document)))
    return move


def play_planned(document: Document, planned: Iterable[SetupMove]) -> Document:
    """After the planned moves, as far as they stay legal and no terrain comes between."""
    for move in planned:
        move = renumbered(document, move)
        if any(turns.faults(document, move)):
            break
        document = turns.apply(document, move)
    return document


def next_move(document: Document) -> SetupMove | None:
    """A legal move for whoever is to play; None once the table is ready."""
    return next((move for move, _ in remaining_moves(document)), None)


def with_programs_moves(document: Document) -> Document:
    """After the pieces and markers that are due and that are no side's to put."""
    moves = remaining_moves(document)
    while stage_of(game_of(document)).player is None:
        _, document = next(moves)
    return document


def _last(document: Document, attempt: int, *, strict: bool) -> Document:
    played = [after for _, after in remaining_moves(document, attempt, strict=strict)]
    return played[-1] if played else document


def set_up_in_full(document: Document) -> Document:
    """The finished table. Raises Refusal, naming the step, if that leaves something out."""
    failures = []
    has_terrain = bool(game_of(document).dealt)
    for attempt in range(_ATTEMPTS if has_terrain else 1):
        try:
            return _last(document, attempt, strict=True)
        except NoRoom as failure:
            failures.append(failure)
    raise max(failures, key=lambda failure: failure.progress)


def finish_leaving_out(document: Document) -> Document:
    return _last(document, 0, strict=False)


def finish(document: Document) -> Document:
    """The finished table, without whatever the players have left no room for."""
    try:
        return set_up_in_full(document)
    except NoRoom:
        return finish_leaving_out(document)
