"""Judges and applies a set-up's moves: placing, nudging, homes, and a scenario's own steps."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Inches
from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    LeaveOut,
    Nudge,
    PlacePiece,
    PlayerMove,
    PutMarker,
    PutPiece,
    SetAside,
    SetupMove,
)
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import effort, steps
from skirmish_gui.rules.setup.dealing import may_replace, replacements
from skirmish_gui.rules.setup.distances import piece_limit_faults
from skirmish_gui.rules.setup.position_search import has_room, open_quarters, terrain_limits
from skirmish_gui.rules.setup.stage import (
    NUDGE_REACH,
    NUDGES_PER_TURN,
    TERRAIN_PHASES,
    Phase,
    Stage,
    all_pieces,
    game_of,
    home_choices,
    stage_of,
)
from skirmish_gui.rules.terrain.editing import with_spans_on_top
from skirmish_gui.rules.terrain.legal_positions import Policy, policy_of, position_faults


class TakeBack(PlayerMove, frozen=True):
    """This returns a piece of this placing turn to the pool. It leaves no trace in the record."""

    piece: int


TurnMove = SetupMove | TakeBack

_MOST_ALIKE = 3  # replacements that are searched for room
_PHASES: dict[type, tuple[Phase, ...]] = {
    PlacePiece: (Phase.PLACE,),
    TakeBack: (Phase.PLACE,),
    Exchange: (Phase.PLACE,),
    SetAside: (Phase.PLACE,),
    Nudge: (Phase.NUDGE,),
    EndTurn: TERRAIN_PHASES,
    ChooseZones: (Phase.ZONES,),
    ChooseHome: (Phase.SIDE,),
    PutPiece: (Phase.PUT,),
    PutMarker: (Phase.PUT,),
    LeaveOut: (Phase.PUT,),
}


def nudge_reach(layout: Layout) -> float:
    return NUDGE_REACH * layout.table.scale


def moved_piece(document: Document, move: PlacePiece | Nudge) -> Piece:
    """Return the piece as the move would leave it."""
    as_dealt = all_pieces(game_of(document))[move.piece]
    if isinstance(move, PlacePiece):
        return replace(as_dealt, position=move.position, angle=move.angle)
    return replace(document.layout.by_id.get(move.piece, as_dealt), position=move.position)


def handling_fault(stage: Stage, piece: Piece) -> Fault | None:
    """Say why the player to move may not pick this piece up at all."""
    if stage.phase is Phase.NUDGE:
        if piece.id not in stage.batch:
            return Fault(Rule.NOT_IN_BATCH, piece=piece)
        if len(stage.nudged - {piece.id}) >= NUDGES_PER_TURN:
            return Fault(Rule.NUDGES_USED)
    elif stage.phase is not Phase.PLACE:
        return Fault(Rule.NOT_NOW)
    elif piece.id in stage.pool:
        if stage.to_place <= 0:
            return Fault(Rule.BATCH_FULL)
    elif piece.id not in stage.batch or piece.id in stage.settled:
        return Fault(Rule.ALREADY_DOWN, piece=piece)
    return None


def _position_faults(document: Document, stage: Stage, move: PlacePiece | Nudge) -> Iterator[Fault]:
    layout = document.layout
    piece = moved_piece(document, move)
    if fault := handling_fault(stage, piece):
        yield fault
    yield from position_faults(layout, piece)
    yield from piece_limit_faults(terrain_limits(document, stage, piece), piece)
    if isinstance(move, PlacePiece):
        if layout.table.quarter_of(piece.centroid) not in open_quarters(layout, stage, piece.id):
            yield Fault(Rule.QUARTER_TAKEN, piece=piece)
    elif piece.id in stage.batch:
        length = Inches(math.dist(move.position, stage.batch[piece.id].position))
        most = Inches(nudge_reach(layout))
        if length > most + TOLERANCE:
            yield Fault(Rule.NUDGE_TOO_FAR, piece=piece, length=length, most=most)


def _exchange_faults(
    document: Document, stage: Stage, move: Exchange | SetAside
) -> Iterator[Fault]:
    piece = stage.pool.get(move.piece)
    if piece is None:
        yield Fault(Rule.NOT_IN_POOL)
    elif fault := handling_fault(stage, piece):
        yield fault
    elif has_room(document, piece):
        yield Fault(Rule.HAS_ROOM, piece=piece)
    elif isinstance(move, SetAside):
        if piece.id not in stage.replacements and replacements(document, piece):
            yield Fault(Rule.EXCHANGE_FIRST, piece=piece)
    elif piece.id in stage.replacements:
        yield Fault(Rule.EXCHANGED_ALREADY, piece=piece)
    elif not may_replace(document, piece, move.replacement):
        yield Fault(Rule.BAD_REPLACEMENT, piece=piece)


def faults(document: Document, move: TurnMove) -> Iterator[Fault]:
    game = game_of(document)
    stage = stage_of(game)
    if stage.phase not in _PHASES[type(move)]:
        yield Fault(Rule.NOT_NOW)
        return
    if move.player != stage.player:
        yield Fault(Rule.NOT_YOUR_TURN)
    match move:
        case PlacePiece() | Nudge() | TakeBack() if move.piece not in all_pieces(game):
            yield Fault(Rule.NOT_IN_POOL)
        case PlacePiece() if move.piece not in stage.pool | document.layout.by_id:
            yield Fault(Rule.NOT_IN_POOL)  # it was exchanged or set aside
        case PlacePiece() | Nudge():
            yield from _position_faults(document, stage, move)
        case TakeBack() if move.piece not in stage.batch.keys() - stage.settled:
            yield Fault(Rule.ALREADY_DOWN, piece=all_pieces(game)[move.piece])
        case Exchange() | SetAside():
            yield from _exchange_faults(document, stage, move)
        case EndTurn() if stage.phase is Phase.PLACE and stage.to_place > 0:
            yield Fault(Rule.BATCH_SHORT, missing=stage.to_place)
        case ChooseZones() if move.type not in home_choices(game, game.scenario.steps[stage.step]):
            yield Fault(Rule.WRONG_ZONES)
        case ChooseHome() if move.side in stage.homes.values():
            yield Fault(Rule.HOME_TAKEN)
        case ChooseHome():
            if move.side not in steps.free_homes(document, stage, stage.home_choice or "edges"):
                yield Fault(Rule.WRONG_ZONES)
        case PutPiece() | PutMarker() | LeaveOut():
            yield from steps.faults(document, stage, move, steps.step_limits(document, stage))


def _with_net_move(game: Game, move: PlacePiece | Nudge | TakeBack) -> Game:
    """The record keeps only where a piece ended up in a turn, however many drags that took."""
    stage = stage_of(game)
    this_turn = tuple(
        made
        for made in game.moves[stage.turn_start :]
        if not (isinstance(made, PlacePiece | Nudge) and made.piece == move.piece)
    )
    placed = stage.batch.get(move.piece)
    put_back = (
        isinstance(move, Nudge) and placed and math.dist(move.position, placed.position) < TOLERANCE
    )
    if not (put_back or isinstance(move, TakeBack)):
        this_turn += (move,)
    return replace(game, moves=game.moves[: stage.turn_start] + this_turn)


def apply(document: Document, move: TurnMove) -> Document:
    game, layout = game_of(document), document.layout
    effort.spend(effort.MOVE)
    if isinstance(move, TakeBack):
        return replace(document, layout=layout.without(move.piece), game=_with_net_move(game, move))
    if isinstance(move, PlacePiece | Nudge):
        layout = layout.with_pieces(moved_piece(document, move))
        return replace(document, layout=layout, game=_with_net_move(game, move))
    index = stage_of(game).step
    if isinstance(move, PutPiece):
        layout = layout.with_pieces(move.piece)
        if policy_of(layout) is not Policy.BOOK:
            layout = with_spans_on_top(layout)
    elif isinstance(move, PutMarker) and 0 <= index < len(game.scenario.steps):
        marker = steps.new_marker(game.scenario.steps[index], index, move)
        layout = replace(layout, markers=(*layout.markers, marker))
    game = replace(game, moves=(*game.moves, move))
    return steps.with_regions(replace(document, layout=layout, game=game), after=index)


def exchange_or_set_aside(document: Document, piece: Piece) -> Exchange | SetAside:
    """Return the move that gets past a piece of the pool that has no room."""
    stage = stage_of(game_of(document))
    offered = [] if piece.id in stage.replacements else replacements(document, piece)
    if not offered:
        return SetAside(stage.mover, piece.id)
    # The shortest is the last hope, if none of those most alike has room.
    shortest = min(offered, key=lambda other: other.footprint.length)
    fitting = (
        other for other in offered[:_MOST_ALIKE] if len(offered) > 1 and has_room(document, other)
    )
    return Exchange(stage.mover, piece.id, next(fitting, shortest))
