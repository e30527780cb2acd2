"""The moves of a battle: mustering, deploying, counting turns and recording losses."""

from collections.abc import Iterator

import shapely
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.battle import MAX_BAND, Battle, Claim, Ending, Force, Period
from skirmish_gui.model.document import Document
from skirmish_gui.model.faults import Cause, Fault
from skirmish_gui.model.game import Die, Game
from skirmish_gui.model.geometry import Point
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import Player, opponent
from skirmish_gui.model.translatable import translatable
from skirmish_gui.rules.battle import reserves
from skirmish_gui.rules.battle.deployment import SLACK, deployment_area, formation, nearest_in
from skirmish_gui.rules.battle.scoring import awaits_reveal
from skirmish_gui.rules.dice import game_length, winner
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.scenarios import SCENARIOS
from skirmish_gui.rules.setup.stage import Phase, game_of, stage_of

# Only one player can have these.
_EXCLUSIVE_CLAIMS: tuple[Claim, ...] = ("quarters", "objective")


class BattleRule(Cause):
    OTHER_DEPLOYS = translatable("It is the other band's turn to deploy.")
    OUTSIDE_ZONE = translatable("The whole base must lie in its own zone.")
    NO_FOOTING = translatable("Impassable terrain or another figure is in the way.")
    IN_RESERVE = translatable("The rest of the band is still in reserve.")
    HALF_DEPLOYED = translatable("Figures still to deploy: {missing}.")
    BAND_SETTLED = translatable("Bands and reserves are settled once deployment begins.")
    NO_RESERVES = translatable("This scenario has no reserves.")
    SIZE_NEEDED = translatable("Reserves need the number of figures in each band.")
    TOO_MANY_LOSSES = translatable("That is more losses than the band has figures ({size}).")
    NOT_DUE = translatable("Only reserves that are due and not yet on can be held back.")
    NO_SUCH_FIGURE = translatable("That figure is not in the roster.")


class AdvanceBattle(Struct, frozen=True):
    """On to the muster, the next deployment, the next turn, or the score."""


class UpdateForce(Struct, frozen=True):
    """A change to one player's force. Tokens move by `PutToken` alone."""

    player: Player
    force: Force


class PutToken(Struct, frozen=True):
    player: Player
    figure: int
    at: Point | None  # None takes it off again, while deploying


class CarryObjective(Struct, frozen=True):
    to: Point


class EndEarly(Struct, frozen=True):
    ending: Ending


class Reveal(Struct, frozen=True):
    dice: tuple[Die, Die]


BattleMove = AdvanceBattle | UpdateForce | PutToken | CarryObjective | EndEarly | Reveal


def battle_of(document: Document) -> Battle:
    """For callers that only ever see documents with a battle."""
    assert document.battle is not None
    return document.battle


def battlefield(document: Document) -> Layout:
    """The layout, with the objective where it has been carried."""
    layout, battle = document.layout, document.battle
    if battle is None or battle.objective is None:
        return layout
    return replace(layout, markers=(battle.objective, *layout.markers[1:]))


def deploying(game: Game, battle: Battle) -> Player | None:
    """Whose turn it is to deploy, if anyone's."""
    first = winner(game, "sides")
    by_period: dict[Period, Player] = {"first_deploys": first, "second_deploys": opponent(first)}
    return by_period.get(battle.period)


def tokens_to_place(battle: Battle, player: Player) -> int:
    force = battle.forces[player]
    if not force.figures:
        return 0
    return max(0, reserves.figures_on(battle, player, battle.turn) - len(force.tokens))


def moves_freely(battle: Battle, player: Player, figure: int) -> bool:
    """Once the fight is on, a token that has come on goes anywhere."""
    return battle.turn > 0 and figure in battle.forces[player].tokens


def handling_fault(document: Document, player: Player, figure: int) -> Fault | None:
    """Why this token may not be picked up at all."""
    battle = battle_of(document)
    force = battle.forces[player]
    if not 0 <= figure < len(force.figures):
        return Fault(BattleRule.NO_SUCH_FIGURE)
    if moves_freely(battle, player, figure):
        return None
    if battle.period in ("muster", "over"):
        return Fault(Rule.NOT_NOW)
    if deploying(game_of(document), battle) == opponent(player):
        return Fault(BattleRule.OTHER_DEPLOYS)
    if figure not in force.tokens and not tokens_to_place(battle, player):
        return Fault(BattleRule.IN_RESERVE)
    return None


def waiting(document: Document, player: Player) -> list[int]:
    """The figures on offer to come on. In the fight, only a band shown by tokens gets more."""
    battle = battle_of(document)
    force = battle.forces[player]
    return [
        index
        for index in range(len(force.figures) if force.tokens or not battle.turn else 0)
        if index not in force.tokens and not handling_fault(document, player, index)
    ]


def _token_faults(document: Document, battle: Battle, move: PutToken) -> Iterator[Fault]:
    if fault := handling_fault(document, move.player, move.figure):
        yield fault
    elif move.at is not None and not moves_freely(battle, move.player, move.figure):
        layout, centre = document.layout, shapely.Point(move.at)
        room = deployment_area(layout, battle, move.player, move.figure)
        if not room.dwithin(centre, SLACK):
            radius = battle.forces[move.player].figures[move.figure].base / 2
            in_zone = layout.zones[move.player].buffer(SLACK).contains(centre.buffer(radius))
            yield Fault(BattleRule.NO_FOOTING if in_zone else BattleRule.OUTSIDE_ZONE)


def force_faults(force: Force) -> Iterator[Fault]:
    """What can be wrong with one player's force by itself."""
    if not {*force.tokens, *force.fates} <= set(range(len(force.figures))):
        yield Fault(BattleRule.NO_SUCH_FIGURE)
    if len(force.tally) + len(force.fates) > (force.size or MAX_BAND):
        yield Fault(BattleRule.TOO_MANY_LOSSES, size=force.size or MAX_BAND)


def _amend_faults(game: Game, battle: Battle, move: UpdateForce) -> Iterator[Fault]:
    old, new = battle.forces[move.player], move.force
    yield from force_faults(new)
    mustered = (old.band, old.wants_reserves) != (new.band, new.wants_reserves)
    resized = old.size != new.size and reserves.in_use(battle)
    if new.tokens != old.tokens or (battle.period != "muster" and (mustered or resized)):
        yield Fault(BattleRule.BAND_SETTLED)
    if new.wants_reserves and not SCENARIOS[game.scenario].reserves:
        yield Fault(BattleRule.NO_RESERVES)
    if new.held_back != old.held_back:
        after = with_force(battle, move.player, new)
        too_many = new.held_back.get(battle.turn, 0) > reserves.due(battle, move.player)
        already_on = reserves.figures_on(after, move.player, battle.turn) < len(new.tokens)
        other_turn = new.held_back | {battle.turn: 0} != old.held_back | {battle.turn: 0}
        if too_many or already_on or other_turn:
            yield Fault(BattleRule.NOT_DUE)


def _advance_faults(game: Game, battle: Battle) -> Iterator[Fault]:
    player = deploying(game, battle)
    if battle.period == "over":
        yield Fault(Rule.NOT_NOW)
    elif reserves.in_use(battle) and not all(force.size for force in battle.forces):
        yield Fault(BattleRule.SIZE_NEEDED)
    elif player is not None and battle.forces[player].tokens and tokens_to_place(battle, player):
        yield Fault(BattleRule.HALF_DEPLOYED, missing=tokens_to_place(battle, player))


def faults(document: Document, move: BattleMove) -> Iterator[Fault]:
    game, battle = game_of(document), document.battle
    if battle is None:
        ready = stage_of(game).phase is Phase.READY and document.layout.zones
        if not (isinstance(move, AdvanceBattle) and ready):
            yield Fault(Rule.NOT_NOW)
        return
    match move:
        case AdvanceBattle():
            yield from _advance_faults(game, battle)
        case UpdateForce():
            yield from _amend_faults(game, battle, move)
        case PutToken():
            yield from _token_faults(document, battle, move)
        case CarryObjective() if not (battle.turn and document.layout.objective):
            yield Fault(Rule.NOT_NOW)
        case EndEarly() if battle.period != "fight":
            yield Fault(Rule.NOT_NOW)
        case Reveal() if battle.period != "over" or not awaits_reveal(game):
            yield Fault(Rule.NOT_NOW)


def with_force(battle: Battle, player: Player, force: Force) -> Battle:
    first, second = battle.forces
    return replace(battle, forces=(first, force) if player else (force, second))


def _advanced(game: Game, battle: Battle) -> Battle:
    match battle.period:
        case "muster":
            return replace(battle, period="first_deploys")
        case "first_deploys":
            return replace(battle, period="second_deploys")
    if battle.turn < game_length(game):
        return replace(battle, period="fight", turn=battle.turn + 1)
    return replace(battle, period="over")


def _amended(battle: Battle, move: UpdateForce) -> Battle:
    other = battle.forces[opponent(move.player)]
    taken = set(_EXCLUSIVE_CLAIMS).intersection(move.force.claims)
    other = replace(other, claims=tuple(claim for claim in other.claims if claim not in taken))
    return with_force(with_force(battle, move.player, move.force), opponent(move.player), other)


def _with_token(battle: Battle, move: PutToken) -> Battle:
    force = battle.forces[move.player]
    tokens = {figure: at for figure, at in (force.tokens | {move.figure: move.at}).items() if at}
    return with_force(battle, move.player, replace(force, tokens=tokens))


def apply(document: Document, move: BattleMove) -> Document:
    game, battle = game_of(document), document.battle
    if battle is None:
        return replace(document, battle=Battle())
    match move:
        case Reveal():
            return replace(document, game=replace(game, revealed=move.dice))
        case AdvanceBattle():
            battle = _advanced(game, battle)
        case UpdateForce():
            battle = _amended(battle, move)
        case PutToken():
            battle = _with_token(battle, move)
        case CarryObjective():
            battle = replace(battle, objective=move.to)
        case EndEarly():
            battle = replace(battle, period="over", ending=move.ending)
    return replace(document, battle=battle)


def deployment_moves(document: Document, player: Player) -> list[PutToken]:
    """Moves that bring on all of a band that may come on now, in roster order."""
    battle, moves = battle_of(document), []
    force = battle.forces[player]
    absent = [index for index in range(len(force.figures)) if index not in force.tokens]
    coming = absent[: tokens_to_place(battle, player)]
    wishes = formation(document.layout, player, len(coming)) if coming else []
    for figure, wish in zip(coming, wishes, strict=True):
        if at := nearest_in(deployment_area(document.layout, battle, player, figure), wish):
            moves.append(PutToken(player, figure, at))
            battle = _with_token(battle, moves[-1])
    return moves
