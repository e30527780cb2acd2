"""Plays one plot through, turn by turn. Every move goes through the rules."""

from skirmish_gui.analysis.example.fighting import fight
from skirmish_gui.analysis.example.holding import is_for_standing, times_shown
from skirmish_gui.analysis.example.marching import Field
from skirmish_gui.analysis.example.moving import Movement
from skirmish_gui.analysis.example.orders import Commander
from skirmish_gui.analysis.example.outcome import merit
from skirmish_gui.analysis.example.record import Example, ExampleTurn, Manoeuvre, Paths
from skirmish_gui.analysis.example.state import Plot, State
from skirmish_gui.model.basics.progress import stop_if_cancelled
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Ending, Secrets, Who
from skirmish_gui.model.play.scenario import Award
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.battle import hidden_markers, scoring

LONGEST_ACTION = 20  # turns, after which everybody stands still
_ENDING_DIE, _PLAYING_ON_DIE = 6, 1


def _turn_markers_over(state: State, *, all_of_them: bool) -> None:
    """A figure turns over the marker that it touches. The rest are shown at the end."""
    secrets = Secrets(marker_draw=state.plot.luck)
    for marker in hidden_markers.face_down(state.document):
        is_reached = all_of_them or state.foes_touching(Who(None, marker))
        # Turning one over may have settled what the others are.
        if is_reached and marker in hidden_markers.face_down(state.document):
            is_real = hidden_markers.is_real(state.document, secrets, marker)
            state.play(moves.TurnOver(marker, is_real))


def _awards_for_standing(state: State) -> list[tuple[Player, int, Award, int]]:
    """Lists each with its side and its index, and how often the figures now earn it."""
    picture = state.picture
    return [
        (player, index, award, times_shown(picture, award, player))
        for player in state.game.sides
        for index, award in scoring.awards_open_to(state.game, player).items()
        if is_for_standing(award)
    ]


def _score_the_turn(state: State) -> None:
    """An award that ends the game is also looked at after every turn, until it does so."""
    if not any(award.each_turn or award.ends_the_game for award in state.game.scenario.scoring):
        return
    for player, index, award, times in _awards_for_standing(state):
        so_far = state.battle.forces[player].awards.get(index, 0)
        if award.each_turn and state.battle.turn >= award.from_turn:
            state.score(player, index, times)
        elif not award.each_turn and award.ends_the_game and so_far + times >= award.times:
            state.score(player, index, times)
            state.scored.add((player, index))


def _score_the_end(state: State) -> None:
    for player, index, award, times in _awards_for_standing(state):
        if not award.each_turn and (player, index) not in state.scored:
            state.score(player, index, times)


def _is_waiting(state: State) -> bool:
    """Tells whether reserves are still to come, or points that are only scored in a later turn."""
    battle, awards = state.battle, state.game.scenario.scoring
    has_reserves = any(len(force.tokens) < force.size for force in battle.forces)
    later = (award.from_turn + award.times for award in awards if award.each_turn)
    if not state.has_fought and has_reserves:
        return True
    return battle.turn < LONGEST_ACTION and (has_reserves or battle.turn < max(later, default=0))


def _flight(state: State, movement: Movement) -> ExampleTurn:
    paths: Paths = {}
    rivals = state.battle.enemies(state.plot.favourite)
    fleeing = [rival for rival in rivals if not state.battle.ending_of(rival)]
    for rival in fleeing:
        paths |= movement.flee(rival)
        if not state.is_over:
            state.play(moves.EndEarly(Ending("flight", rival)))
    return ExampleTurn(state.picture, paths, tuple(Manoeuvre(rival, "flee") for rival in fleeing))


def _is_routed(state: State, *, is_settled: bool) -> bool:
    """With no points on the table to wait for, a band flees as soon as the fight is lost."""
    if not (state.plot.ends_in_flight and state.has_fought):
        return False
    if any(who.player != state.plot.favourite for who in state.gone):
        return False  # The rules would count those who had left by an exit as fleeing too.
    is_lost = state.are_all_beaten and not state.game.scenario.scoring
    return is_settled or is_lost


def _has_won(state: State) -> bool:
    """Where points come each turn, a die lets the game run on until the favourite has enough."""
    if not any(award.each_turn for award in state.game.scenario.scoring):
        return True
    return merit(state.game, state.battle).is_enough


def _end_turn(state: State, *, is_settled: bool) -> None:
    die = None
    if moves.needs_end_die(state.game, state.battle):
        die = _ENDING_DIE if is_settled and _has_won(state) else _PLAYING_ON_DIE
    state.document = moves.apply(state.document, moves.AdvanceBattle(die))


def _played_turn(state: State, movement: Movement, *, is_settled: bool) -> ExampleTurn:
    """The figures move, turn markers over and fight, and the turn is scored."""
    moved = ExampleTurn(state.picture, {}) if is_settled else movement.play_turn()
    _turn_markers_over(state, all_of_them=False)
    carried = frozenset(state.loads.values())
    if not state.is_over:
        fight(state)
    if not state.is_over:
        _score_the_turn(state)
    return moved._replace(document=state.picture, dropped=carried.difference(state.loads.values()))


def played_out(deployed: Document, ground: Field, plot: Plot) -> Example:
    """A battle is settled once nothing more would happen. Its remaining turns then pass idly."""
    state = State(deployed, ground, plot)
    commander = Commander(state)
    movement = Movement(state, commander)
    _end_turn(state, is_settled=False)
    turns: list[ExampleTurn] = []
    is_settled = False
    while not state.is_over:
        stop_if_cancelled()
        standing, known = state.standing(), state.battle.turned_over
        turns.append(_played_turn(state, movement, is_settled=is_settled))
        if state.is_over:
            break
        has_given_ground = commander.give_ground()
        is_still = (standing, known) == (state.standing(), state.battle.turned_over)
        is_spent = (is_still and not has_given_ground) or state.battle.turn >= LONGEST_ACTION
        is_settled = is_spent and not _is_waiting(state)
        if _is_routed(state, is_settled=is_settled and state.turns_to_come > 0):
            turns.append(_flight(state, movement))
        elif is_settled and not state.game.scenario.has_turn_limit:
            state.play(moves.CallTime())
        else:
            _end_turn(state, is_settled=is_settled)
    _turn_markers_over(state, all_of_them=True)
    _score_the_end(state)
    if plot.tasks:
        state.play(moves.Reveal(tuple(task.value for task in plot.tasks)))
    return Example(deployed, turns, state.picture)
