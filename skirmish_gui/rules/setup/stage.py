"""Where a set-up stands, worked out from its moves."""

from enum import Enum, auto

from msgspec import Struct, field

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import (
    ChooseSide,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    Nudge,
    Place,
    Purpose,
    SetAside,
)
from skirmish_gui.model.piece import Piece
from skirmish_gui.model.table import Player, opponent
from skirmish_gui.rules.dice import PURPOSES, TERRAIN_ROLLS, winner
from skirmish_gui.rules.scenarios import SCENARIOS

BATCH_SIZE = 3
NUDGES_PER_TURN = 2
NUDGE_REACH = 6.0


class Phase(Enum):
    ROLL = auto()
    PLACE = auto()
    NUDGE = auto()
    ZONES = auto()
    SIDE = auto()
    READY = auto()


TERRAIN_PHASES = (Phase.ROLL, Phase.PLACE, Phase.NUDGE)


class Stage(Struct):
    phase: Phase
    player: Player  # who is to move
    pool: dict[int, Piece]
    # The pieces of this placing turn, or of the one being nudged, each as it was placed.
    batch: dict[int, Place] = field(default_factory=dict)
    nudged: set[int] = field(default_factory=set)
    # Placed before an exchange in this turn. Moving them could give the exchanged piece room.
    settled: set[int] = field(default_factory=set)
    replacements: set[int] = field(default_factory=set)
    turn_start: int = 0  # the index of this turn's first move

    @property
    def batch_size(self) -> int:
        return min(BATCH_SIZE, len(self.batch) + len(self.pool))

    @property
    def to_place(self) -> int:
        return self.batch_size - len(self.batch)

    def _end_turn(self, game: Game) -> None:
        if self.phase is Phase.PLACE and self.batch:
            self.phase, self.player = Phase.NUDGE, opponent(self.player)
            return
        self.batch, self.nudged, self.settled = {}, set(), set()
        if self.pool:
            self.phase = Phase.PLACE
        elif len(SCENARIOS[game.scenario].zones) > 1:
            self.phase, self.player = Phase.ZONES, winner(game, "zones")
        else:
            self.phase, self.player = Phase.SIDE, winner(game, "sides")


def game_of(document: Document) -> Game:
    """For callers that only ever see documents with a game."""
    assert document.game is not None
    return document.game


def stage_of(game: Game) -> Stage:
    stage = Stage(Phase.ROLL, winner(game, "first"), {piece.id: piece for piece in game.dealt})
    for index, move in enumerate(game.moves, start=1):
        if isinstance(move, Place):
            stage.pool.pop(move.piece, None)
            stage.batch[move.piece] = move
        elif isinstance(move, Nudge):
            stage.nudged.add(move.piece)
        elif isinstance(move, EndTurn):
            stage._end_turn(game)
            stage.turn_start = index
        elif isinstance(move, Exchange | SetAside):
            stage.pool.pop(move.piece, None)
            stage.settled = set(stage.batch)
            if isinstance(move, Exchange):
                stage.pool[move.replacement.id] = move.replacement
                stage.replacements.add(move.replacement.id)
        elif isinstance(move, ChooseZones):
            stage.phase, stage.player = Phase.SIDE, winner(game, "sides")
            stage.turn_start = index
        elif isinstance(move, ChooseSide):
            stage.phase, stage.turn_start = Phase.READY, index
    return stage


def all_pieces(game: Game) -> dict[int, Piece]:
    """Every piece that the game has dealt or exchanged for, as it came."""
    later = (move.replacement for move in game.moves if isinstance(move, Exchange))
    return {piece.id: piece for piece in (*game.dealt, *later)}


def rolls_made(game: Game) -> list[Purpose]:
    """The rolls that the players have seen so far. The rest wait for their moment."""
    phase = stage_of(game).phase
    unseen: set[Purpose] = set() if game.dealt else set(TERRAIN_ROLLS)
    if phase in TERRAIN_PHASES or len(SCENARIOS[game.scenario].zones) == 1:
        unseen.add("zones")
    if phase not in (Phase.SIDE, Phase.READY):
        unseen.add("sides")
    return [purpose for purpose in PURPOSES if purpose not in unseen]
