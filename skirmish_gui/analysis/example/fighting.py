"""Who falls. It is only a script, but nobody falls without an enemy in base contact."""

import math

from skirmish_gui.analysis.example.aims import wanted_awards, wants_leader_dead
from skirmish_gui.analysis.example.bands import LEADER
from skirmish_gui.analysis.example.holding import contesting
from skirmish_gui.analysis.example.state import State
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.battle import Ending, Fate, Who
from skirmish_gui.rules.battle import battle_moves as moves
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.battle.scoring import Task

_TURNS_TO_CATCH_UP = 4
_FIGURES_FOR_A_LOSS = 3  # a band loses at most one in so many in a turn


def hunts_leader(state: State, player: Player, enemy: Player) -> bool:
    task = state.plot.tasks[player] if state.plot.tasks else None
    has_task = task in (Task.KILL_LEADER, Task.TAKE_ALIVE)
    return has_task or wants_leader_dead(state.game, player, enemy)


def _losses_to_come(state: State, player: Player) -> int:
    force, plot = state.battle.forces[player], state.plot
    if player == plot.favourite:  # It loses at least one, but never all.
        planned = min(max(1, round(force.size * plot.own_losses)), force.size - 1)
    else:
        planned = math.ceil(force.size * plot.rivals_losses)
    return planned - len(force.fates)


def _in_favourites_way(state: State) -> set[Who]:
    favourite, picture = state.plot.favourite, state.picture
    awards = wanted_awards(state.game, favourite).values()
    wanted = (prize for award in awards for prize in prizes(picture, award, favourite))
    return {who for prize in wanted for who in contesting(picture, prize)}


def _favourites_losses(state: State, engaged: list[Who], in_the_way: set[Who]) -> list[Who]:
    """It keeps its leader and its carriers, and last of all gives up those at its prizes."""
    expendable = [who for who in engaged if who.number != LEADER and who not in state.loads]
    expendable.sort(key=lambda who: who in in_the_way)
    return expendable[: max(0, _losses_to_come(state, state.plot.favourite))]


def _rivals_losses(
    state: State, player: Player, engaged: list[Who], in_the_way: set[Who]
) -> list[Who]:
    """A hunted leader and a carrier fall once they are caught, whatever the band has lost."""
    favourite = state.plot.favourite
    leader = Who(player, LEADER)
    if engaged == [leader] and len(state.standing(player)) == 1 and not state.has_fought:
        return engaged  # A band of one has nobody else to lose.
    is_hunted = hunts_leader(state, favourite, player) and leader in state.standing()
    doomed = [who for who in engaged if who in state.loads]
    if is_hunted and any(foe.player == favourite for foe in state.foes_touching(leader)):
        is_first_blood = not state.has_fought and len(engaged) > 1
        if not is_first_blood and leader not in doomed:
            doomed.append(leader)
    others = [who for who in engaged if who not in doomed and who != leader]
    others.sort(key=lambda who: who not in in_the_way)
    set_aside = 1 if is_hunted else 0  # for the leader, who has yet to be caught
    spare = _losses_to_come(state, player) - max(len(doomed), set_aside)
    return doomed + others[: max(0, spare)]


def _early_leader(state: State) -> Player | None:
    """Where holding scores each turn, one rival is spared at first, so that the lead changes."""
    rival = state.battle.enemies(state.plot.favourite)[0]
    awards = wanted_awards(state.game, rival).values()
    has_time = state.turns_to_come >= _TURNS_TO_CATCH_UP
    is_a_race = any(award.each_turn and "hold" in award.kind for award in awards)
    can_lose_one = _losses_to_come(state, state.plot.favourite) > 0
    return rival if is_a_race and has_time and can_lose_one and not state.has_fought else None


def _strike_down(state: State, who: Who, foes: list[Who]) -> None:
    assert who.player is not None
    favourite, tasks = state.plot.favourite, state.plot.tasks
    by = favourite if any(foe.player == favourite for foe in foes) else foes[0].player
    is_prisoner = by == favourite and who.number == LEADER and Task.TAKE_ALIVE in tasks
    fate: Fate = "captured" if is_prisoner else "killed"
    credit = by if len(state.game.players) > 2 else None
    force = moves.with_fate(state.battle.forces[who.player], who.number, fate, credit)
    state.play(moves.UpdateForce(who.player, force))
    state.loads.pop(who, None)
    if len(force.fates) == force.size and not state.is_over:
        state.play(moves.EndEarly(Ending("wipe_out", who.player)))


def fight(state: State) -> None:
    """All blows of a turn fall at once. The first turn of fighting costs each side one figure."""
    foes = {who: near for who in state.standing() if (near := state.foes_touching(who))}
    if not foes:
        return
    in_the_way, spared = _in_favourites_way(state), _early_leader(state)
    fallen = []
    for player in state.game.sides:
        if player == spared:
            continue
        engaged = [who for who in foes if who.player == player]
        if player == state.plot.favourite:
            losses = _favourites_losses(state, engaged, in_the_way)
        else:
            losses = _rivals_losses(state, player, engaged, in_the_way)
        most = math.ceil(state.battle.forces[player].size / _FIGURES_FOR_A_LOSS)
        fallen += losses[: most if state.has_fought else 1]
    for who in fallen:
        _strike_down(state, who, foes[who])
    state.beaten |= {player for player in state.game.sides if _losses_to_come(state, player) <= 0}
