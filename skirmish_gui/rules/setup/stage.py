"""Works out where a set-up stands, from its scenario's steps and its moves."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from enum import Enum, auto
from itertools import cycle, islice

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from skirmish_gui.model.board.table import (
    Compass,
    HomeChoice,
    Player,
    home_type_of,
    homes_of,
    opposite,
)
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    CONDITIONS,
    ChooseHome,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    Nudge,
    PlacePiece,
    Purpose,
    SetAside,
    SetupMove,
    StepMove,
)
from skirmish_gui.model.play.scenario import EACH, IN_TURN, Step
from skirmish_gui.model.terrain.piece import Piece
from skirmish_gui.rules import dice

BATCH_SIZE = 3
NUDGES_PER_TURN = 2
NUDGE_REACH = 6.0  # before the table's scale


class Phase(Enum):
    ROLL = auto()
    PLACE = auto()
    NUDGE = auto()
    PUT = auto()  # a step's own piece or marker
    ZONES = auto()  # edges or corners
    SIDE = auto()
    READY = auto()


TERRAIN_PHASES = (Phase.ROLL, Phase.PLACE, Phase.NUDGE)  # those that EndTurn ends


def home_choices(game: Game, step: Step) -> list[HomeChoice]:
    """List the kinds of home that can be chosen. Where dice decide, there is only theirs."""
    if step.rolled and (rolled := dice.rolled_homes(game, game.dice["homes"])[0]):
        return [rolled]
    return dice.possible_homes(game, step)


def home_order(game: Game) -> list[Player]:
    """List the sides in the order in which they take their homes, and then deploy."""
    scenario = game.scenario
    named = [scenario.side_named(scenario.steps[i].by) for i in scenario.steps_that_put("homes")]
    return sorted(dice.order(game, "sides"), key=lambda player: player not in named)


class Stage(Struct):
    phase: Phase
    player: Player | None  # who is to move; None is the program
    pool: dict[int, Piece]  # of this step, or before the first step all that were dealt
    step: int = -1
    # The pieces of this placing turn, or of the one being nudged, each as it was placed.
    batch: dict[int, PlacePiece] = field(default_factory=dict)
    nudged: set[int] = field(default_factory=set)
    # Placed before an exchange in this turn. Moving them could give the exchanged piece room.
    settled: set[int] = field(default_factory=set)
    replacements: set[int] = field(default_factory=set)
    quotas: Counter[Player] | None = None  # pieces left to each side, if each places so many
    waiting: list[Player | None] = field(default_factory=list)  # to put a piece or marker
    is_singly: bool = False  # this step's terrain goes down a piece a turn, and is not nudged
    has_own_places: bool = False  # it has `one_in`, which replaces a batch's rule of quarters
    done: int = 0  # of this step's pieces or markers
    home_choice: HomeChoice | None = None
    homes: dict[Player, Compass] = field(default_factory=dict)
    turn_start: int = 0  # the index of this turn's first move
    step_start: int = 0  # and of this step's

    @property
    def mover(self) -> Player:
        """This is the player to move, in the phases in which it is always a side's turn."""
        assert self.player is not None
        return self.player

    @property
    def placer(self) -> Player:
        """This is the side whose pieces the batch holds."""
        return next((move.player for move in self.batch.values()), self.mover)

    @property
    def batch_size(self) -> int:
        most = 1 if self.is_singly else BATCH_SIZE
        if self.quotas is not None:
            most = min(most, self.quotas[self.placer])
        return min(most, len(self.batch) + len(self.pool))

    @property
    def to_place(self) -> int:
        return self.batch_size - len(self.batch)

    def applies(self, game: Game, index: int) -> bool:
        """Tell whether a step is taken, given the sides that play and their kind of homes."""
        step = game.scenario.steps[index]
        side = game.scenario.side_named(step.by)
        absent = side is not None and side not in game.sides and step.put != "homes"
        other_homes = step.when and not (self.home_choice or "").endswith(step.when)
        return not (index in game.skipped_steps or absent or other_homes)

    def _give_turn(self, phase: Phase, player: Player | None) -> None:
        self.phase = phase
        self.player = player

    def _begin(self, game: Game, step: Step) -> bool:
        """Start the present step, and say whether it needs any move."""
        named = game.scenario.side_named(step.by)
        order = dice.order(game, "first")
        if step.put == "terrain":
            self.pool = {piece.id: piece for piece in game.dealt if piece.step == self.step}
            self._give_turn(Phase.PLACE, order[0] if named is None else named)
            self.is_singly = step.singly
            self.has_own_places = bool(step.one_in)
            if step.counts_for_each_side:
                self.quotas = Counter(dict.fromkeys(order, dice.count_of(game, self.step)))
            return bool(self.pool)
        if step.put in ("piece", "marker"):
            turns: Sequence[Player | None] = order if step.by in (EACH, IN_TURN) else [named]
            if step.optional and not step.by:  # somebody must say whether it is wanted
                turns = order[:1]
            self.waiting = list(islice(cycle(turns), dice.total_of(game, self.step)))
            self._give_turn(Phase.PUT, turns[0])
            return bool(self.waiting)
        if step.put == "homes":
            first, *others = home_choices(game, step)
            if others:
                self._give_turn(Phase.ZONES, dice.winner(game, "zones"))
            else:
                self._choose_zones(game, first)
        return step.put == "homes"

    def _next_step(self, game: Game) -> None:
        self.pool = {}
        self.quotas = None
        self.done = 0
        self.step_start = self.turn_start
        steps = game.scenario.steps
        for index in range(self.step + 1, len(steps)):
            self.step = index
            if self.applies(game, index) and self._begin(game, steps[index]):
                return
        self.finish(game)

    def finish(self, game: Game) -> None:
        self.step = len(game.scenario.steps)
        self._give_turn(Phase.READY, home_order(game)[0])

    def _end_turn(self, game: Game) -> None:
        if self.phase is Phase.PLACE and self.batch:
            order = dice.order(game, "first")
            self._give_turn(Phase.NUDGE, order[(order.index(self.mover) + 1) % len(order)])
            if not self.is_singly:
                return
        if self.quotas is not None:
            self.quotas[self.placer] -= len(self.batch)
        self.batch = {}
        self.nudged, self.settled = set(), set()
        if self.phase is Phase.ROLL or not self.pool:
            self._next_step(game)
            return
        named = game.scenario.side_named(game.scenario.steps[self.step].by)
        self._give_turn(Phase.PLACE, self.player if named is None else named)

    def _choose_zones(self, game: Game, choice: HomeChoice) -> None:
        self.home_choice = choice
        self._give_turn(Phase.SIDE, home_order(game)[0])

    def _choose_home(self, game: Game, move: ChooseHome) -> None:
        """The last side takes the opposite home if there are two, and the one left if four."""
        self.homes[move.player] = move.side
        self.home_choice = self.home_choice or home_type_of(move.side)
        homeless = [player for player in home_order(game) if player not in self.homes]
        if len(homeless) == 1 and len(game.players) != 3:
            free = [h for h in homes_of(home_type_of(move.side)) if h not in self.homes.values()]
            last = opposite(move.side) if len(game.players) == 2 else free[0]
            self.homes[homeless.pop()] = last
        if homeless:
            self.player = homeless[0]
        elif self.phase in (Phase.ZONES, Phase.SIDE):
            self._next_step(game)

    def take(self, game: Game, move: SetupMove, moves_made: int) -> None:
        if not isinstance(move, PlacePiece | Nudge | Exchange | SetAside):
            self.turn_start = moves_made
        match move:
            case PlacePiece():
                self.pool.pop(move.piece, None)
                self.batch[move.piece] = move
            case Nudge():
                self.nudged.add(move.piece)
            case Exchange() | SetAside():
                self.pool.pop(move.piece, None)
                self.settled = set(self.batch)
                if isinstance(move, Exchange):
                    self.pool[move.replacement.id] = move.replacement
                    self.replacements.add(move.replacement.id)
            case ChooseHome():
                self._choose_home(game, move)
            case ChooseZones() if self.phase is Phase.ZONES:
                self._choose_zones(game, move.type)
            case EndTurn() if self.phase in TERRAIN_PHASES:
                self._end_turn(game)
            case StepMove() if self.phase is Phase.PUT:
                self.done += 1
                self.waiting.pop(0)
                if self.waiting:
                    self.player = self.waiting[0]
                else:
                    self._next_step(game)


def game_of(document: Document) -> Game:
    """This is for callers that only ever see documents with a game."""
    assert document.game is not None
    return document.game


def _first_stage(game: Game) -> Stage:
    """A plan is ready from the start. Any other game begins with its dice."""
    pool = {piece.id: piece for piece in game.dealt}
    stage = Stage(Phase.ROLL, dice.winner(game, "first"), pool, homes=dict(enumerate(game.homes)))
    stage.home_choice = home_type_of(game.homes[0]) if game.homes else None
    if game.is_planned:
        stage.finish(game)
    return stage


_latest: list[tuple[Game, Stage]] = []  # a move asks for it many times, and the next adds to it


def stage_of(game: Game) -> Stage:
    """The result is cached, so do not change it.

    A move out of its place, as an edited file may hold, ends no step.
    """
    known, stage = _latest[0] if _latest else (None, None)
    if known is game and stage:
        return stage
    taken = len(known.moves) if known else 0
    if stage and replace(game, moves=game.moves[:taken]) == known:
        stage = Stage(*map(copy, astuple(stage)))
    else:
        stage = _first_stage(game)
        taken = 0
    for moves_made, move in enumerate(game.moves[taken:], start=taken + 1):
        stage.take(game, move, moves_made)
    _latest[:] = [(game, stage)]
    return stage


def is_set_up(document: Document) -> bool:
    """Tell whether no turns of a set-up remain to be taken."""
    return document.game is None or stage_of(document.game).phase is Phase.READY


def all_pieces(game: Game) -> dict[int, Piece]:
    """Return every piece of terrain that the game has dealt or exchanged for, as it came."""
    later = (move.replacement for move in game.moves if isinstance(move, Exchange))
    return {piece.id: piece for piece in (*game.dealt, *later)}


def new_piece_id(document: Document) -> int:
    return max([*all_pieces(game_of(document)), *document.layout.by_id], default=0) + 1


def homes_step(game: Game) -> int:
    """Return the step at which the last roll-offs are made: that for homes, or else the end."""
    asked = (i for i in game.scenario.steps_that_put("homes") if i not in game.skipped_steps)
    return next(asked, len(game.scenario.steps))


def _needs_an_order(step: Step) -> bool:
    return step.by in (EACH, IN_TURN) or (step.optional and not step.by)


def rolls_needed(game: Game) -> list[Purpose]:
    """List the rolls that this game's scenario and table have a use for."""
    scenario = game.scenario
    taken = {i: step for i, step in enumerate(scenario.steps) if i not in game.skipped_steps}
    terrain = [step for step in taken.values() if step.put == "terrain"]
    putting = (step for step in taken.values() if step.put in ("piece", "marker"))
    homes = taken.get(homes_step(game))
    needed = {
        "area": bool(terrain),
        "pieces": any(step.is_standard_terrain for step in terrain),
        "weather": scenario.weather == "rolled",
        "time": scenario.time == "rolled",
        "first": bool(terrain) or any(_needs_an_order(step) for step in putting),
        "zones": homes is not None and len(home_choices(game, homes)) > 1,
        "homes": homes is not None,
        "sides": not (homes and homes.by in scenario.side_names and len(game.players) == 2),
        **{dice.count_purpose(index): False for index in game.skipped_steps},
    }
    used = [purpose for purpose in dice.purposes(game) if needed.get(purpose, True)]
    if game.is_planned:  # the other rolls only make a table, and a plan has one
        return [purpose for purpose in used if purpose in (*CONDITIONS, "sides")]
    return used


def rolls_made(game: Game) -> list[Purpose]:
    """List the rolls that the players have seen so far. The rest wait for their moment."""
    if game.awaits_dice:
        return []
    stage = stage_of(game)
    unseen = {"zones", "sides", "homes"} if stage.step < homes_step(game) else set()
    if stage.phase is Phase.ZONES:
        unseen = {"sides"}
    return [purpose for purpose in rolls_needed(game) if purpose not in unseen]


def conditions_to_roll(game: Game) -> list[Purpose]:
    """List those of the weather, the time and the length that a plan leaves for the night."""
    return [why for why in rolls_needed(game) if why in CONDITIONS and game.awaits_dice]
