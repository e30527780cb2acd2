"""The moves of a battle: mustering, deploying, counting turns and recording losses."""

from collections.abc import Iterator
from typing import TypeVar

import shapely
from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Cause, Fault
from skirmish_gui.model.basics.geometry import Point, nearest_in
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Ending, Fate, Force, TurnEnd
from skirmish_gui.model.play.dice_tables import Die
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import MAX_BAND
from skirmish_gui.rules.battle import carrying, hidden_markers, reserves, scoring
from skirmish_gui.rules.battle.deployment import SLACK, deployment_area, formation, starting_area
from skirmish_gui.rules.dice import game_length
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup.stage import Phase, game_of, home_order, stage_of

Value = TypeVar("Value")


class BattleRule(Cause):
    OTHER_DEPLOYS = translatable("It is another band's turn to deploy.")
    OUTSIDE_ZONE = translatable("The whole base must lie in its own zone.")
    NO_FOOTING = translatable("Impassable terrain or another figure is in the way.")
    IN_RESERVE = translatable("The rest of the band is still in reserve.")
    HALF_DEPLOYED = translatable("Figures still to deploy: {missing}.")
    BAND_SETTLED = translatable("Bands and reserves are settled once deployment begins.")
    NO_RESERVES = translatable("This scenario has no optional reserves.")
    TOO_OFTEN = translatable("That cannot be scored so often.")
    SIZE_NEEDED = translatable("Reserves need the number of figures in each band.")
    FIXED_SIZE = translatable("In this scenario, that band's number of figures is {size}.")
    TOO_MANY_LOSSES = translatable("That is more losses than the band has figures ({size}).")
    NOT_DUE = translatable("Only reserves that are due and not yet on can be held back.")
    NOT_BY_AN_EXIT = translatable(
        "It can be carried off only by an exit of the side that scores it."
    )
    NO_SUCH_FIGURE = translatable("That figure is not in the roster.")


class AdvanceBattle(Struct, frozen=True):
    """Goes on to the muster, the next deployment, the next turn, or the score."""

    die: Die | None = None  # where one may end the game after this turn


class UpdateForce(Struct, frozen=True):
    """Changes one player's force. Tokens move by `PutToken` alone."""

    player: Player
    force: Force


class PutToken(Struct, frozen=True):
    player: Player
    figure: int
    at: Point | None  # None takes it off again, while deploying


class CarryMarker(Struct, frozen=True):
    """A marker that is carried off the table scores for `by`, if the scenario awards that."""

    marker: int
    to: Point
    by: Player | None = None


class TurnOver(Struct, frozen=True):
    """Makes a hidden marker known. `hidden_markers.is_real` reads the answer from the secrets."""

    marker: int
    is_real: bool


class CallTime(Struct, frozen=True):
    """The game ends now, and is scored as it stands."""


class EndEarly(Struct, frozen=True):
    ending: Ending


class Reveal(Struct, frozen=True):
    dice: tuple[Die, ...]


BattleMove = (
    AdvanceBattle | UpdateForce | PutToken | CarryMarker | TurnOver | EndEarly | CallTime | Reveal
)


def battle_of(document: Document) -> Battle:
    """This is for callers that only ever see documents with a battle."""
    assert document.battle is not None
    return document.battle


def battlefield(document: Document) -> Layout:
    """Returns the layout with its markers where they have been carried, and the false ones so."""
    layout, battle = document.layout, document.battle
    if not (battle and (battle.markers or battle.turned_over)):
        return layout
    carried = (
        replace(
            marker,
            position=battle.markers.get(index, marker.position),
            is_false=battle.turned_over.get(index) is False,
        )
        for index, marker in enumerate(layout.markers)
    )
    return replace(layout, markers=tuple(carried))


def deploying(game: Game, battle: Battle) -> Player | None:
    """Tells whose turn it is to deploy, if anyone's."""
    return home_order(game)[battle.deployed] if battle.period == "deploy" else None


def needs_end_die(game: Game, battle: Battle) -> bool:
    """Tells whether a die decides if this turn is the last."""
    if not (rule := game.scenario.end_die):
        return False
    return battle.period == "fight" and rule.from_turn <= battle.turn < game_length(game)


def tokens_to_place(game: Game, battle: Battle, player: Player) -> int:
    force = battle.forces[player]
    if not force.figures:
        return 0
    return max(0, reserves.figures_on(game, battle, player, battle.turn) - len(force.tokens))


def moves_freely(battle: Battle, player: Player, figure: int) -> bool:
    """Once the fight is on, a token that has come on goes anywhere."""
    return battle.turn > 0 and figure in battle.forces[player].tokens


def handling_fault(document: Document, player: Player, figure: int) -> Fault | None:
    """Tells why this token may not be picked up at all."""
    battle = battle_of(document)
    force = battle.forces[player]
    if not 0 <= figure < len(force.figures):
        return Fault(BattleRule.NO_SUCH_FIGURE)
    if moves_freely(battle, player, figure):
        return None
    if battle.period in ("muster", "over"):
        return Fault(Rule.NOT_NOW)
    if deploying(game_of(document), battle) not in (None, player):
        return Fault(BattleRule.OTHER_DEPLOYS)
    if figure not in force.tokens and not tokens_to_place(game_of(document), battle, player):
        return Fault(BattleRule.IN_RESERVE)
    return None


def _absent(force: Force) -> list[int]:
    return [index for index in range(len(force.figures)) if index not in force.tokens]


def waiting(document: Document, player: Player) -> list[int]:
    """Lists the figures that may come on. In the fight, only a band shown by tokens gets more."""
    battle = battle_of(document)
    force = battle.forces[player]
    none_deployed = not reserves.figures_on(game_of(document), battle, player, 0)
    if battle.turn and not (force.tokens or none_deployed):
        return []
    return [index for index in _absent(force) if not handling_fault(document, player, index)]


def _token_faults(document: Document, battle: Battle, move: PutToken) -> Iterator[Fault]:
    if fault := handling_fault(document, move.player, move.figure):
        yield fault
    elif move.at is not None and not moves_freely(battle, move.player, move.figure):
        centre = shapely.Point(move.at)
        room = deployment_area(document.layout, battle, move.player, move.figure)
        if not room.dwithin(centre, SLACK):
            base = centre.buffer(battle.forces[move.player].figures[move.figure].base / 2)
            zone = starting_area(document.layout, battle, move.player)
            in_zone = zone.buffer(SLACK).contains(base)
            yield Fault(BattleRule.NO_FOOTING if in_zone else BattleRule.OUTSIDE_ZONE)


def force_faults(force: Force) -> Iterator[Fault]:
    """Lists what is wrong with one player's force by itself."""
    if not {*force.tokens, *force.fates} <= set(range(len(force.figures))):
        yield Fault(BattleRule.NO_SUCH_FIGURE)
    if len(force.tally) + len(force.fates) > (force.size or MAX_BAND):
        yield Fault(BattleRule.TOO_MANY_LOSSES, size=force.size or MAX_BAND)


def _update_faults(document: Document, battle: Battle, move: UpdateForce) -> Iterator[Fault]:
    game = game_of(document)
    old, new = battle.forces[move.player], move.force
    yield from force_faults(new)
    mustered = (old.band, old.wants_reserves) != (new.band, new.wants_reserves)
    resized = old.size != new.size and reserves.in_use(game, battle, move.player)
    if new.tokens != old.tokens or (battle.period != "muster" and (mustered or resized)):
        yield Fault(BattleRule.BAND_SETTLED)
    fixed = game.scenario.rules_of(move.player).figures
    if fixed and new.size not in (0, fixed):
        yield Fault(BattleRule.FIXED_SIZE, size=fixed)
    if new.wants_reserves and not reserves.are_optional(game):
        yield Fault(BattleRule.NO_RESERVES)
    open_to = scoring.awards_open_to(game, move.player)
    most = {index: scoring.most_times(document, award) for index, award in open_to.items()}
    # What was scored stands, even if a piece that it was for has since been taken away.
    raised = {index: n for index, n in new.awards.items() if n != old.awards.get(index)}
    if any(count > most.get(index, -1) for index, count in raised.items()):
        yield Fault(BattleRule.TOO_OFTEN)
    if new.held_back != old.held_back:
        after = with_force(battle, move.player, new)
        too_many = new.held_back.get(battle.turn, 0) > reserves.due(game, battle, move.player)
        already_on = reserves.figures_on(game, after, move.player, battle.turn) < len(new.tokens)
        other_turn = new.held_back | {battle.turn: 0} != old.held_back | {battle.turn: 0}
        if too_many or already_on or other_turn:
            yield Fault(BattleRule.NOT_DUE)


def _advance_faults(game: Game, battle: Battle, move: AdvanceBattle) -> Iterator[Fault]:
    player = deploying(game, battle)
    uncounted = (side for side in game.sides if not battle.forces[side].size)
    if battle.period == "over" or needs_end_die(game, battle) != (move.die is not None):
        yield Fault(Rule.NOT_NOW)
    elif any(reserves.in_use(game, battle, side) for side in uncounted):
        yield Fault(BattleRule.SIZE_NEEDED)
    elif player is not None and battle.forces[player].tokens:  # a band may go without tokens
        missing = tokens_to_place(game, battle, player)
        if missing:
            yield Fault(BattleRule.HALF_DEPLOYED, missing=missing)


def faults(document: Document, move: BattleMove) -> Iterator[Fault]:
    game = game_of(document)
    battle = document.battle
    if battle is None:
        if not (isinstance(move, AdvanceBattle) and stage_of(game).phase is Phase.READY):
            yield Fault(Rule.NOT_NOW)
        return
    match move:
        case (
            UpdateForce(player=player) | PutToken(player=player) | EndEarly(Ending(player=player))
        ) if player not in game.sides:
            yield Fault(Rule.NOT_NOW)
        case AdvanceBattle():
            yield from _advance_faults(game, battle, move)
        case UpdateForce():
            yield from _update_faults(document, battle, move)
        case PutToken():
            yield from _token_faults(document, battle, move)
        case CarryMarker() if not (battle.turn and 0 <= move.marker < len(document.layout.markers)):
            yield Fault(Rule.NOT_NOW)
        case CarryMarker():
            open_to = carrying.scorers(document, move.marker, move.to)
            if carrying.is_taken_off(document, move.marker, move.to) and move.by not in open_to:
                yield Fault(Rule.NOT_NOW if open_to else BattleRule.NOT_BY_AN_EXIT)
        case TurnOver() if not (battle.turn and move.marker in hidden_markers.face_down(document)):
            yield Fault(Rule.NOT_NOW)
        case CallTime() if battle.period != "fight":
            yield Fault(Rule.NOT_NOW)
        case EndEarly() if battle.period != "fight" or battle.ending_of(move.ending.player):
            yield Fault(Rule.NOT_NOW)
        case Reveal():
            is_due = battle.period == "over" and scoring.awaits_reveal(game)
            if not is_due or len(move.dice) != len(game.players):
                yield Fault(Rule.NOT_NOW)


def with_force(battle: Battle, player: Player, force: Force) -> Battle:
    return replace(battle, forces=(*battle.forces[:player], force, *battle.forces[player + 1 :]))


def _with_arrival_rolls(game: Game, battle: Battle) -> Battle:
    for player, force in enumerate(battle.forces):
        if roll := reserves.arrival_roll(game, battle, player):
            rolls = force.arrival_rolls | {battle.turn: roll}
            battle = with_force(battle, player, replace(force, arrival_rolls=rolls))
    return battle


def _next_period_or_turn(game: Game, battle: Battle, die: int | None) -> Battle:
    if battle.period == "muster":
        return replace(battle, period="deploy")
    if battle.period == "deploy" and battle.deployed + 1 < len(battle.forces):
        return replace(battle, deployed=battle.deployed + 1)
    ends = battle.turn >= game_length(game)
    if die and game.scenario.end_die:
        battle = replace(battle, end_dice=(*battle.end_dice, die))
        ends = die >= game.scenario.end_die.on
    if ends:
        return replace(battle, period="over")
    forces = tuple(replace(force, band=None) for force in battle.forces)
    ended = TurnEnd(
        battle.turn, forces, battle.markers, battle.endings, battle.carried_off, battle.turned_over
    )
    past = (*battle.past, ended)
    battle = replace(battle, period="fight", deployed=0, turn=battle.turn + 1, past=past)
    return _with_arrival_rolls(game, battle)


def _with_update(document: Document, battle: Battle, move: UpdateForce) -> Battle:
    """The other sides give up whatever only one side can have."""
    battle = with_force(battle, move.player, move.force)
    offered = game_of(document).scenario.scoring
    spare = {
        index: things - count
        for index, count in move.force.awards.items()
        if (things := scoring.things_at_stake(document, offered[index])) is not None
    }
    for enemy in battle.enemies(move.player):
        force = battle.forces[enemy]
        awards = {i: min(count, spare.get(i, count)) for i, count in force.awards.items()}
        spare = {index: left - awards.get(index, 0) for index, left in spare.items()}
        claims = tuple(c for c in force.claims if c != "quarters" or c not in move.force.claims)
        kept = {index: count for index, count in awards.items() if count}
        battle = with_force(battle, enemy, replace(force, claims=claims, awards=kept))
    return battle


def _with_entry(entries: dict[int, Value], key: int, value: Value | None) -> dict[int, Value]:
    """Returns a copy in which the key has this value or, for None, is left out."""
    return {each: kept for each, kept in (entries | {key: value}).items() if kept is not None}


def _with_token(battle: Battle, move: PutToken) -> Battle:
    force = battle.forces[move.player]
    tokens = _with_entry(force.tokens, move.figure, move.at)
    return with_force(battle, move.player, replace(force, tokens=tokens))


def _with_marker_carried(document: Document, battle: Battle, move: CarryMarker) -> Battle:
    """A marker that is brought back on to the table takes its points with it."""
    was = battle.carried_off.get(move.marker)
    now = move.by if carrying.is_taken_off(document, move.marker, move.to) else None
    for player, change in ((was, -1), (now, 1)):
        if player is None or was == now:
            continue
        if (award := carrying.award_for(document, move.marker, player)) is not None:
            force = scoring.with_award(document, battle.forces[player], award, change)
            battle = _with_update(document, battle, UpdateForce(player, force))
    off = _with_entry(battle.carried_off, move.marker, now)
    return replace(battle, markers=battle.markers | {move.marker: move.to}, carried_off=off)


def _with_marker_turned(document: Document, battle: Battle, move: TurnOver) -> Battle:
    """A false one that was carried off face down gives its points back."""
    known = hidden_markers.after_turning(document, move.marker, real=move.is_real)
    for marker in battle.carried_off:
        if known.get(marker) is False:
            unscored = CarryMarker(marker, battle.markers[marker], by=None)
            battle = _with_marker_carried(document, battle, unscored)
    return replace(battle, turned_over=known)


def _ended_by_awards(game: Game, battle: Battle) -> Battle:
    """Such an award ends the fight at once, and the fight goes on if it is taken back."""
    is_ended = any(award.ends_the_game for _, award in scoring.deciding_awards(game, battle))
    if is_ended and battle.period == "fight":
        return replace(battle, period="over", ended_by_award=True)
    if battle.ended_by_award and not is_ended and game.revealed is None:
        return replace(battle, period="fight", ended_by_award=False, day=None)
    return battle


def with_fate(force: Force, figure: int, fate: Fate | None, by: Player | None = None) -> Force:
    """`by` is the side that scores it, where there are more than two."""
    lost_to = _with_entry(force.lost_to, figure, by if fate else None)
    return replace(force, fates=_with_entry(force.fates, figure, fate), lost_to=lost_to)


def apply(document: Document, move: BattleMove) -> Document:
    game = game_of(document)
    battle = document.battle
    if battle is None:
        sizes = (game.scenario.rules_of(player).figures or 0 for player in game.sides)
        forces = tuple(Force(headcount=size) for size in sizes)
        return replace(document, battle=Battle(forces=forces))
    match move:
        case Reveal():
            return replace(document, game=replace(game, revealed=move.dice))
        case AdvanceBattle():
            battle = _next_period_or_turn(game, battle, move.die)
        case UpdateForce():
            battle = _with_update(document, battle, move)
        case PutToken():
            battle = _with_token(battle, move)
        case CarryMarker():
            battle = _with_marker_carried(document, battle, move)
        case TurnOver():
            battle = _with_marker_turned(document, battle, move)
        case CallTime():
            battle = replace(battle, period="over", time_called=True)
        case EndEarly():
            battle = replace(battle, endings=(*battle.endings, move.ending))
            if len(battle.endings) + 1 >= len(battle.forces):
                battle = replace(battle, period="over")
    return replace(document, battle=_ended_by_awards(game, battle))


def deployment_moves(document: Document, player: Player) -> list[PutToken]:
    """Returns the moves that bring on all of a band that may come on now, in roster order."""
    battle = battle_of(document)
    moves = []
    coming = _absent(battle.forces[player])[: tokens_to_place(game_of(document), battle, player)]
    zone = starting_area(document.layout, battle, player)
    wishes = formation(document.layout, zone, len(coming)) if coming else []
    for figure, wish in zip(coming, wishes, strict=True):
        if at := nearest_in(deployment_area(document.layout, battle, player, figure), wish):
            moves.append(PutToken(player, figure, at))
            battle = _with_token(battle, moves[-1])
    return moves
