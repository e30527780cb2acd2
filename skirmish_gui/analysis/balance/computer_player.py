"""The computer as a player: one turn for any seat, or a whole fair game for all."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.analysis.balance.annealing import anneal
from skirmish_gui.analysis.balance.fair_bounds import Balance, FairGoal, balance
from skirmish_gui.analysis.balance.matchups import matchups
from skirmish_gui.analysis.balance.planned_turns import PlannedTurns, first_legal_turn
from skirmish_gui.model.basics.progress import Progress, no_progress
from skirmish_gui.model.board.table import HomeChoice
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import EndTurn, LeaveOut, SetupMove
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.setup import look_ahead
from skirmish_gui.rules.setup.autoplay import finish, next_move, play_planned, remaining_moves
from skirmish_gui.rules.setup.distances import Limit
from skirmish_gui.rules.setup.look_ahead import NoRoom
from skirmish_gui.rules.setup.stage import Phase, game_of, home_choices, homes_step, stage_of

_GAME_STEPS = 2000
# Below this side, in rule inches, a long search seldom finds what a short one has not.
_SMALL_SIDE = 24
_SMALL_TABLE_STEPS = 500
_TURN_STEPS = 150
_MOVING_TERRAIN = (Phase.PLACE, Phase.NUDGE)


class FairGame(Struct, frozen=True):
    document: Document  # ready to play
    balance: Balance


class _Outlook(Struct, frozen=True):
    """One way in which the steps after the terrain may go."""

    moves: list[SetupMove]
    goal: FairGoal
    reserved: tuple[Limit, ...]


def fair_goal(document: Document) -> FairGoal:
    layout = document.layout
    steps = game_of(document).scenario.steps
    limited = any(
        step.landmarks or step.outline or step.one_in for step in steps if step.put == "terrain"
    )
    return FairGoal(layout, matchups(layout), not (limited or layout.kept_clear))


def _outlooks(document: Document) -> list[_Outlook]:
    """Plans ahead for each kind of zones that may still be chosen, in the seed's order."""
    game = game_of(document)
    stage = stage_of(game)
    choices: list[HomeChoice | None] = [None]
    if stage.home_choice is None and homes_step(game) < len(game.scenario.steps):
        choices = list(home_choices(game, game.scenario.steps[homes_step(game)]))
    seeded_random(game.seed, "fair zones").shuffle(choices)
    found = []
    for choice in choices:
        with suppress(NoRoom):
            moves, (*_, end) = look_ahead.plan(document, zones=choice)
            in_the_way = stage.phase in _MOVING_TERRAIN and look_ahead.needs_room(game, stage.step)
            reserved = look_ahead.reserved_ground(document, end) if in_the_way else ()
            found.append(_Outlook(moves, fair_goal(end), reserved))
    return found


def _fairest(document: Document, outlooks: list[_Outlook]) -> _Outlook:
    """Returns the first outlook that is fair, or else the one that misses by least."""
    if len(outlooks) == 1:
        return outlooks[0]
    misses = []
    for outlook in outlooks:
        misses.append(balance(document.layout, outlook.goal).shortfall)
        if not misses[-1]:
            break
    return outlooks[misses.index(min(misses))]


def computer_turn(document: Document) -> list[SetupMove]:
    """Returns the rest of this turn for whoever is to play, or nothing if the table is ready."""
    game = game_of(document)
    stage = stage_of(game)
    if stage.phase in _MOVING_TERRAIN:
        outlooks = _outlooks(document) or [_Outlook([], fair_goal(document), ())]
        compared = tuple(each for outlook in outlooks for each in outlook.goal.compared)
        goal = replace(outlooks[0].goal, compared=compared)
        reserved = outlooks[0].reserved
        rng = seeded_random(game.seed, "computer", len(game.moves))
        draft = PlannedTurns((first_legal_turn(document, reserved),), reserved)
        (turn,) = anneal(draft, goal, rng, _TURN_STEPS).turns
        return [*turn.fixed, *turn.moves, EndTurn(stage.mover)]
    if stage.phase is Phase.ZONES and (outlooks := _outlooks(document)):
        return _fairest(document, outlooks).moves[:1]
    move = next_move(document)
    return [move] if move else []


def fair_game(document: Document, progress: Progress = no_progress) -> FairGame:
    """Finish the set-up for every side, as fairly as a bounded search can.

    Turns that have ended stay as they are. `progress(done, total)` may raise to cancel.
    """
    start = document
    aimed_at: list[_Outlook] = []
    table = document.layout.table
    is_small = table.polygon.area < (_SMALL_SIDE * table.scale) ** 2
    steps = _SMALL_TABLE_STEPS if is_small else _GAME_STEPS
    while (stage := stage_of(game := game_of(document))).phase is not Phase.READY:
        if stage.phase in _MOVING_TERRAIN:
            aimed_at = _outlooks(document)[:1] or [_Outlook([], fair_goal(document), ())]
            rng = seeded_random(game.seed, "fair", len(game.moves))
            reserved = aimed_at[0].reserved
            draft = PlannedTurns.for_whole_step(document, reserved, lambda: progress(0, steps))
            document = anneal(draft, aimed_at[0].goal, rng, steps, progress).turns[-1].ended
            continue
        outlooks = aimed_at + (_outlooks(document) if stage.phase is Phase.ZONES else [])
        after = play_planned(document, _fairest(document, outlooks).moves if outlooks else [])
        document = next(remaining_moves(document))[1] if after is document else after
        aimed_at = []
    if any(isinstance(move, LeaveOut) for move in game.moves[len(game_of(start).moves) :]):
        document = finish(start)  # a whole scenario matters more than an even one
    return FairGame(document, balance(document.layout, fair_goal(document)))
