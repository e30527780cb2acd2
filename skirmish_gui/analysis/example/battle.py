"""Makes the example: plays a few plots through, and keeps the first that teaches the scenario."""

from skirmish_gui.analysis.example.aims import wanted_awards
from skirmish_gui.analysis.example.bands import with_example_bands
from skirmish_gui.analysis.example.marching import Field
from skirmish_gui.analysis.example.outcome import Merit, merit, with_telling_ranks
from skirmish_gui.analysis.example.record import Example
from skirmish_gui.analysis.example.state import Plot
from skirmish_gui.analysis.example.turns import LONGEST_ACTION, played_out
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.battle.scoring import Task
from skirmish_gui.rules.dice import game_length, seeded_random
from skirmish_gui.rules.setup.stage import game_of

_MOST_PLOTS = 6
_RECENT_PLOTS = 2  # If one of these had no fight or no winner, the next begins with a fight.
_MOST_MOVES = 400  # in all plots. This bounds the time, and gives every machine the same answer.
# The shares of their bands that the favourite and its rivals lose, in the order of trying.
_LOSSES = ((1 / 3, 1 / 2), (1 / 2, 1 / 4), (1 / 6, 1 / 3))
# The survivors of a flight score too, and only a dear victory then leaves the goal to decide.
_LOSSES_BEFORE_FLIGHT = ((1 / 2, 1 / 2), (2 / 3, 1 / 3), (1 / 3, 1 / 2))
_RIVALS_TASKS = (Task.KILL_LEADER, Task.LOSE_FEW, Task.KILL_MOST)


def _contenders(game: Game) -> list[Player]:
    """Lists the sides that have points of the scenario's own to win by."""
    has_tasks = game.scenario.secret_tasks
    return [player for player in game.sides if has_tasks or wanted_awards(game, player)]


def _plot(game: Game, attempt: int, *, fights_first: bool) -> Plot:
    scenario = game.scenario
    rng = seeded_random(game.seed, "example", attempt)
    sides = _contenders(game) or list(game.sides)
    favourite = sides[(game.seed + attempt) % len(sides)]
    has_awards = any(wanted_awards(game, player) for player in game.sides)
    is_endless = game_length(game) > LONGEST_ACTION and not scenario.end_die
    ends_in_flight = is_endless or (scenario.standard_points and not scenario.scoring)
    # A prisoner scores no standard points, which leaves more for the task to decide.
    own_task = Task.KILL_LEADER if has_awards else Task.TAKE_ALIVE
    tasks = [own_task if side == favourite else rng.choice(_RIVALS_TASKS) for side in game.sides]
    losses = _LOSSES_BEFORE_FLIGHT if ends_in_flight else _LOSSES
    own_losses, rivals_losses = losses[attempt // len(sides) % len(losses)]
    return Plot(
        favourite,
        tuple(tasks) if scenario.secret_tasks else (),
        own_losses,
        rivals_losses,
        ends_in_flight,
        fights_first,
        luck=rng.getrandbits(32),
    )


def example_battle(document: Document) -> Example:
    """Plays on a table whose set-up is finished. The same game always gives the same example."""
    deployed = with_example_bands(document)
    game, ground = game_of(deployed), Field(deployed.layout)
    tried: list[tuple[Merit, Example]] = []
    contenders = _contenders(game)
    for attempt in range(min(_MOST_PLOTS, len(_LOSSES) * len(contenders or game.sides))):
        recent = [earlier for earlier, _ in tried[-_RECENT_PLOTS:]]
        was_cut_short = not all(each.has_fight and each.has_winner for each in recent)
        plot = _plot(game, attempt, fights_first=was_cut_short)
        example = with_telling_ranks(played_out(deployed, ground, plot))
        worth = merit(game_of(example.scored), battle_of(example.scored))
        if worth.is_enough or (worth.has_fight and not contenders):
            return example
        tried.append((worth, example))
        moves = sum(len(turn.paths) for _, each in tried for turn in each.turns)
        if moves > _MOST_MOVES and any(earlier.has_fight for earlier, _ in tried):
            break
    return max(tried, key=lambda each: each[0])[1]
