"""The computer as a player: one turn for either seat, or a whole fair game for both."""

from msgspec import Struct

from skirmish_gui.analysis.balance.annealing import anneal
from skirmish_gui.analysis.balance.fair_bounds import Balance, balance
from skirmish_gui.analysis.balance.planned_turns import PlannedTurns, first_legal_turn
from skirmish_gui.model.document import Document
from skirmish_gui.model.game import ChooseZones, EndTurn, SetupMove
from skirmish_gui.model.progress import Progress, no_progress
from skirmish_gui.model.table import ZoneType
from skirmish_gui.rules.dice import seeded_random
from skirmish_gui.rules.play import play
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.autoplay import finish, next_move
from skirmish_gui.rules.setup.stage import TERRAIN_PHASES, Phase, game_of, stage_of

_GAME_STEPS = 3000
_TURN_STEPS = 150


class FairGame(Struct, frozen=True):
    document: Document  # ready to play
    balance: Balance


def _zone_types(document: Document) -> list[ZoneType]:
    """Those that may still be chosen, in an order that the seed decides."""
    game, deployment = game_of(document), document.layout.deployment
    types = [deployment.type] if deployment else list(SCENARIOS[game.scenario].zones)
    seeded_random(game.seed, "fair zones").shuffle(types)
    return types


def _fairest_zones(document: Document) -> tuple[ZoneType, Balance]:
    """The first zone type that is fair, or else the one that misses by least."""
    balances = {}
    for zone_type in _zone_types(document):
        balances[zone_type] = balance(document.layout, zone_type)
        if balances[zone_type].fair:
            break
    return min(balances.items(), key=lambda item: item[1].shortfall)


def computer_turn(document: Document) -> list[SetupMove]:
    """The moves of the rest of this turn, for whoever is to play; none once the table is ready."""
    game = game_of(document)
    stage = stage_of(game)
    if stage.phase in (Phase.PLACE, Phase.NUDGE):
        rng = seeded_random(game.seed, "computer", len(game.moves))
        plan = anneal(
            PlannedTurns((first_legal_turn(document),)), _zone_types(document), rng, _TURN_STEPS
        )
        (turn,) = plan.turns
        return [*turn.fixed, *turn.moves, EndTurn(stage.player)]
    if stage.phase is Phase.ZONES:
        return [ChooseZones(stage.player, _fairest_zones(document)[0])]
    move = next_move(document)
    return [move] if move else []


def fair_game(document: Document, progress: Progress = no_progress) -> FairGame:
    """Finish the set-up for both players, as fairly as a bounded search can.

    Turns that have ended stay as they are. `progress(done, total)` may raise to cancel.
    """
    game = game_of(document)
    if stage_of(game).phase in TERRAIN_PHASES:
        rng = seeded_random(game.seed, "fair", len(game.moves))
        plan = PlannedTurns.for_all_terrain(document, lambda: progress(0, _GAME_STEPS))
        plan = anneal(plan, _zone_types(document)[:1], rng, _GAME_STEPS, progress)
        document = plan.turns[-1].ended
    zone_type, measured = _fairest_zones(document)
    stage = stage_of(game_of(document))
    if stage.phase is Phase.ZONES:
        document = play(document, ChooseZones(stage.player, zone_type))
    return FairGame(finish(document), measured)
