"""Turns that are yet to be played, and legal changes to them. Only the rules judge a move."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random

from msgspec.structs import replace

from skirmish_gui.analysis.array_geometry import as_pair
from skirmish_gui.model.basics.faults import Refusal
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, Exchange, Nudge, PlacePiece, SetAside, SetupMove
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules.play import faults, play
from skirmish_gui.rules.setup.autoplay import terrain_move
from skirmish_gui.rules.setup.distances import Limit, piece_limit_faults
from skirmish_gui.rules.setup.position_search import ANGLE_STEP, TAPE_STEP, off_quarter_lines
from skirmish_gui.rules.setup.stage import Phase, Stage, game_of, stage_of
from skirmish_gui.rules.setup.turns import apply
from skirmish_gui.rules.terrain.arrangement import (
    deliberate_spots,
    is_water_section,
    lone_walls,
    loose_water,
    shared_angles,
)
from skirmish_gui.rules.terrain.legal_positions import position_faults, slide

_MAKE_WAY_CHANCE = 0.5  # for each piece that is in the way
_ALONG_EDGE_CHANCE = 0.4  # for a section of water
_ALONG_EDGE_STEPS = 8  # of the tape, as a standard deviation
_SHIFTS = (0.35, 0.7, 1.5, 3)  # inches, as standard deviations
_INWARD_SHARES = (0.3, 1.1)  # the least and the most of the way to the centre
_CENTRE_SCATTER = 0.3  # inches
_PART_A_WALL_CHANCE = 0.3  # once the roomy steps have found no fair table
_TRIES = 6
_MOVE_ODDS = {"shift": 5, "turn": 1, "inwards": 2, "centre": 2, "mirror": 2, "anywhere": 2}


@dataclass(frozen=True)
class Turn:
    fixed: tuple[SetupMove, ...]  # up to the last exchange or setting aside, if there is one
    start: Document  # after those
    moves: tuple[SetupMove, ...]  # the rest, but for the move that ends the turn
    played: Document  # after them

    @cached_property
    def stage(self) -> Stage:
        return stage_of(game_of(self.played))

    @cached_property
    def ended(self) -> Document:
        return apply(self.played, EndTurn(self.stage.mover))


def _played(fixed: tuple[SetupMove, ...], start: Document, moves: tuple[SetupMove, ...]) -> Turn:
    return Turn(fixed, start, moves, reduce(play, moves, start))


def first_legal_turn(
    document: Document, reserved: tuple[Limit, ...], checkpoint: Callable[[], object] = lambda: None
) -> Turn:
    """Plans a turn that places pieces where the search first finds room, and nudges none.

    `checkpoint` is called before each search, and may raise to cancel.
    """
    turn = Turn((), document, (), document)
    while turn.stage.phase is Phase.PLACE:
        checkpoint()
        move = terrain_move(turn.played, reserved)
        if isinstance(move, EndTurn):
            break
        document = play(turn.played, move)
        if isinstance(move, Exchange | SetAside):
            turn = Turn((*turn.fixed, *turn.moves, move), document, (), document)
        else:
            turn = Turn(turn.fixed, turn.start, (*turn.moves, move), document)
    return turn


@dataclass(frozen=True)
class PlannedTurns:
    turns: tuple[Turn, ...]
    reserved: tuple[Limit, ...] = ()  # ground that later steps need

    @classmethod
    def for_whole_step(
        cls, document: Document, reserved: tuple[Limit, ...], checkpoint: Callable[[], object]
    ) -> "PlannedTurns":
        turns = [first_legal_turn(document, reserved, checkpoint)]
        while stage_of(game_of(turns[-1].ended)).step == turns[0].stage.step:
            turns.append(first_legal_turn(turns[-1].ended, reserved, checkpoint))
        return cls(tuple(turns), reserved)

    @property
    def layout(self) -> Layout:
        return self.turns[-1].played.layout

    @cached_property
    def movable(self) -> dict[int, list[int]]:
        """Maps each piece that may still be moved to the turns in which it may."""
        turns: dict[int, list[int]] = {}
        for index, turn in enumerate(self.turns):
            if turn.fixed:
                turns.clear()  # moving an earlier piece could give this one room after all
            settled = turn.stage.settled if turn.stage.phase is Phase.PLACE else set()
            for piece_id in turn.stage.batch.keys() - settled:
                turns.setdefault(piece_id, []).append(index)
        return dict(sorted(turns.items()))

    def change_to(self, spot: Piece) -> "Change | None":
        """Finds the nudge, or else the placing, that would leave a piece on a free spot."""
        if any(piece_limit_faults(self.reserved, spot)):
            return None
        for index in reversed(self.movable[spot.id]):
            turn = self.turns[index]
            move: PlacePiece | Nudge | None = None
            if turn.stage.phase is Phase.PLACE:
                move = PlacePiece(turn.stage.mover, spot.id, spot.position, spot.angle)
            elif spot.angle == self.layout.by_id[spot.id].angle:
                move = Nudge(turn.stage.mover, spot.id, spot.position)
            if move and not faults(turn.played, move):
                return Change(self, index, move, self.layout.with_pieces(spot))
        return None

    def _making_way(
        self, piece: Piece, wanted: Layout, rng: Random, room: float
    ) -> "PlannedTurns | None":
        """Moves this piece out of the way of the wanted layout."""
        for _ in range(_TRIES):
            spot = _another_spot(wanted, piece, rng)
            if not any(position_faults(wanted, spot, room)) and (change := self.change_to(spot)):
                return change.made()
        return None

    def propose(self, piece_id: int, rng: Random, room: float) -> "Change | None":
        """Tries the piece somewhere else, with `room` around it. The rules may turn that down."""
        layout = self.layout
        spot = _another_spot(layout, layout.by_id[piece_id], rng)
        clashes = position_faults(layout, spot, 0 if is_water_section(spot) else room)
        in_the_way = [fault.facts.get("other") for fault in clashes]
        if rng.random() > _MAKE_WAY_CHANCE ** len(in_the_way):
            return None
        plan: PlannedTurns | None = self
        for other in in_the_way:
            if not (plan and isinstance(other, Piece) and other.id in self.movable):
                return None
            plan = plan._making_way(other, plan.layout.with_pieces(spot), rng, room)
        change = plan.change_to(spot) if plan else None
        if change is None or loose_water(change.layout) > loose_water(layout):
            return None
        parts_a_wall = lone_walls(change.layout) > lone_walls(layout)
        return None if parts_a_wall and (room or rng.random() > _PART_A_WALL_CHANCE) else change


@dataclass(frozen=True)
class Change:
    """Another move for one piece, legal in its own turn."""

    plan: PlannedTurns
    turn: int
    move: PlacePiece | Nudge
    layout: Layout  # as the plan would then leave it

    def made(self) -> PlannedTurns | None:
        """Replays the plan from the changed turn. It is None if another move is then illegal."""

        def others(turn: Turn) -> tuple[SetupMove, ...]:
            return tuple(
                move
                for move in turn.moves
                if not (isinstance(move, PlacePiece | Nudge) and move.piece == self.move.piece)
            )

        changed, *later = self.plan.turns[self.turn :]
        try:
            turns = [_played(changed.fixed, changed.start, (*others(changed), self.move))]
            for turn in later:
                turns.append(_played((), turns[-1].ended, others(turn)))
        except Refusal:
            return None
        return PlannedTurns((*self.plan.turns[: self.turn], *turns), self.plan.reserved)


def _another_spot(layout: Layout, piece: Piece, rng: Random) -> Piece:
    """Tries a short shift, a turn, a move to or towards the centre, or one opposite a piece."""
    if is_water_section(piece) and rng.random() < _ALONG_EDGE_CHANCE:
        step = round(rng.gauss(0, _ALONG_EDGE_STEPS)) * TAPE_STEP
        left, _, right, _ = piece.bounds
        is_on_side = min(left, layout.table.width - right) < TAPE_STEP
        shifted = piece.shifted(0, step) if is_on_side else piece.shifted(step, 0)
        return off_quarter_lines(layout.table, shifted)
    if suited := next(deliberate_spots(layout, piece, rng), None):
        return off_quarter_lines(layout.table, suited)
    centre = complex(*layout.table.centre)
    here = complex(*piece.centroid)
    scatter = complex(rng.gauss(0, 1), rng.gauss(0, 1))
    angle = piece.angle
    any_angle = ANGLE_STEP * rng.randrange(round(360 / ANGLE_STEP))
    match rng.choices(list(_MOVE_ODDS), list(_MOVE_ODDS.values()))[0]:
        case "shift":
            target = here + scatter * rng.choice(_SHIFTS)
        case "turn":
            target, angle = here + scatter, any_angle
        case "inwards":
            target = here + (centre - here) * rng.uniform(*_INWARD_SHARES) + scatter
        case "centre":  # where a piece hinders every side alike
            target, angle = centre + scatter * _CENTRE_SCATTER, any_angle
        case "mirror":
            other = rng.choice(layout.pieces)
            target, angle = 2 * centre - complex(*other.centroid) + scatter, other.angle + 180
        case _:
            target = 2 * complex(centre.real * rng.random(), centre.imag * rng.random())
            angle = any_angle
    if (square := shared_angles(layout, piece)) and angle != piece.angle:
        angle = rng.choice(square)
    elif square:
        angle = min(square, key=lambda each: abs((each - angle + 180) % 360 - 180))
    spot = slide(layout, piece.centred_on(as_pair(target), angle), (0.0, 0.0))
    # Spots stay on marks that a tape can find. Rounding inwards keeps a piece on the table.
    x, y = (
        (math.ceil if at < middle else math.floor)(value / TAPE_STEP) * TAPE_STEP
        for value, at, middle in zip(spot.position, spot.centroid, layout.table.centre, strict=True)
    )
    return off_quarter_lines(layout.table, replace(spot, position=(x, y)))
