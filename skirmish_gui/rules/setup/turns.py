"""The turns of a set-up: placing, nudging, and choosing zones and sides."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Fault, Inches
from skirmish_gui.model.game import (
    ChooseSide,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    Nudge,
    Place,
    SetAside,
    SetupMove,
    Step,
)
from skirmish_gui.model.geometry import TOLERANCE
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import ZONE_DEPTHS, Deployment, ZoneType, opposite, zone_type_of
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.dealing import may_replace, replacements
from skirmish_gui.rules.setup.position_search import has_room, open_quarters
from skirmish_gui.rules.setup.stage import (
    NUDGE_REACH,
    NUDGES_PER_TURN,
    TERRAIN_PHASES,
    Phase,
    Stage,
    all_pieces,
    game_of,
    stage_of,
)
from skirmish_gui.rules.terrain.legal_positions import position_faults


class TakeBack(Step, frozen=True):
    """Returns a piece of this placing turn to the pool. It leaves no trace in the record."""

    piece: int


TurnMove = SetupMove | TakeBack

_PHASES: dict[type, tuple[Phase, ...]] = {
    Place: (Phase.PLACE,),
    TakeBack: (Phase.PLACE,),
    Exchange: (Phase.PLACE,),
    SetAside: (Phase.PLACE,),
    Nudge: (Phase.NUDGE,),
    EndTurn: TERRAIN_PHASES,
    ChooseZones: (Phase.ZONES,),
    ChooseSide: (Phase.SIDE,),
}


def moved_piece(document: Document, move: Place | Nudge) -> Piece:
    """The piece as the move would leave it."""
    as_dealt = all_pieces(game_of(document))[move.piece]
    if isinstance(move, Place):
        return replace(as_dealt, position=move.position, angle=move.angle)
    return replace(document.layout.by_id.get(move.piece, as_dealt), position=move.position)


def handling_fault(stage: Stage, piece: Piece) -> Fault | None:
    """Why the player to move may not pick this piece up at all."""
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


def _position_faults(document: Document, stage: Stage, move: Place | Nudge) -> Iterator[Fault]:
    layout, piece = document.layout, moved_piece(document, move)
    if fault := handling_fault(stage, piece):
        yield fault
    yield from position_faults(layout, piece)
    if isinstance(move, Place):
        if layout.table.quarter_of(piece.centroid) not in open_quarters(layout, stage, piece.id):
            yield Fault(Rule.QUARTER_TAKEN, piece=piece)
    elif piece.id in stage.batch:
        length = math.dist(move.position, stage.batch[piece.id].position)
        if length > NUDGE_REACH + TOLERANCE:
            most = Inches(NUDGE_REACH)
            yield Fault(Rule.NUDGE_TOO_FAR, piece=piece, length=Inches(length), most=most)


def _exchange_faults(
    document: Document, stage: Stage, move: Exchange | SetAside
) -> Iterator[Fault]:
    game, piece = game_of(document), stage.pool.get(move.piece)
    if piece is None:
        yield Fault(Rule.NOT_IN_POOL)
    elif fault := handling_fault(stage, piece):
        yield fault
    elif has_room(document, piece):
        yield Fault(Rule.HAS_ROOM, piece=piece)
    elif isinstance(move, SetAside):
        if piece.id not in stage.replacements and replacements(game, piece):
            yield Fault(Rule.EXCHANGE_FIRST, piece=piece)
    elif piece.id in stage.replacements:
        yield Fault(Rule.EXCHANGED_ALREADY, piece=piece)
    elif not may_replace(game, piece, move.replacement):
        yield Fault(Rule.BAD_REPLACEMENT, piece=piece)


def faults(document: Document, move: TurnMove) -> Iterator[Fault]:
    game = game_of(document)
    stage, deployment = stage_of(game), document.layout.deployment
    if stage.phase not in _PHASES[type(move)]:
        yield Fault(Rule.NOT_NOW)
        return
    if move.player != stage.player:
        yield Fault(Rule.NOT_YOUR_TURN)
    match move:
        case Place() | Nudge() | TakeBack() if move.piece not in all_pieces(game):
            yield Fault(Rule.NOT_IN_POOL)
        case Place() if move.piece not in stage.pool | document.layout.by_id:
            yield Fault(Rule.NOT_IN_POOL)  # it was exchanged or set aside
        case Place() | Nudge():
            yield from _position_faults(document, stage, move)
        case TakeBack() if move.piece not in stage.batch.keys() - stage.settled:
            yield Fault(Rule.ALREADY_DOWN, piece=all_pieces(game)[move.piece])
        case Exchange() | SetAside():
            yield from _exchange_faults(document, stage, move)
        case EndTurn() if stage.phase is Phase.PLACE and stage.to_place > 0:
            yield Fault(Rule.BATCH_SHORT, missing=stage.to_place)
        case ChooseZones() if move.type not in SCENARIOS[game.scenario].zones:
            yield Fault(Rule.WRONG_ZONES)
        case ChooseSide() if deployment and zone_type_of(move.side) != deployment.type:
            yield Fault(Rule.WRONG_ZONES)


def _with_net_move(game: Game, move: Place | Nudge | TakeBack) -> Game:
    """The record keeps only where a piece ended up in a turn, however many drags that took."""
    stage = stage_of(game)
    this_turn = tuple(
        made
        for made in game.moves[stage.turn_start :]
        if not (isinstance(made, Place | Nudge) and made.piece == move.piece)
    )
    placed = stage.batch.get(move.piece)
    put_back = (
        isinstance(move, Nudge) and placed and math.dist(move.position, placed.position) < TOLERANCE
    )
    if not (put_back or isinstance(move, TakeBack)):
        this_turn += (move,)
    return replace(game, moves=game.moves[: stage.turn_start] + this_turn)


def _standard(zone_type: ZoneType) -> Deployment:
    return Deployment(zone_type, ZONE_DEPTHS[zone_type])


def _after_terrain(layout: Layout, game: Game) -> Layout:
    rules = SCENARIOS[game.scenario]
    return replace(
        layout,
        deployment=_standard(rules.zones[0]) if len(rules.zones) == 1 else None,
        markers=(layout.table.centre,) if rules.objective else (),
    )


def apply(document: Document, move: TurnMove) -> Document:
    game, layout = game_of(document), document.layout
    if isinstance(move, TakeBack):
        return replace(document, layout=layout.without(move.piece), game=_with_net_move(game, move))
    if isinstance(move, Place | Nudge):
        layout = layout.with_pieces(moved_piece(document, move))
        return replace(document, layout=layout, game=_with_net_move(game, move))
    game = replace(game, moves=(*game.moves, move))
    match move:
        case EndTurn() if stage_of(game).phase not in TERRAIN_PHASES:
            layout = _after_terrain(layout, game)
        case ChooseZones():
            layout = replace(layout, deployment=_standard(move.type))
        case ChooseSide():
            side = opposite(move.side) if move.player else move.side
            layout = replace(layout, deployment=replace(_standard(zone_type_of(side)), side=side))
    return replace(document, layout=layout, game=game)


def exchange_or_set_aside(document: Document, piece: Piece) -> Exchange | SetAside:
    """The move that gets past a piece of the pool that has no room."""
    game = game_of(document)
    stage = stage_of(game)
    offered = [] if piece.id in stage.replacements else replacements(game, piece)
    if not offered:
        return SetAside(stage.player, piece.id)
    # The likest few, and the shortest as the last hope.
    shortest = min(offered, key=lambda other: other.footprint.length)
    fitting = (other for other in offered[:3] if len(offered) > 1 and has_room(document, other))
    return Exchange(stage.player, piece.id, next(fitting, shortest))
