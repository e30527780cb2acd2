"""The battle in words: turns, reserves, secret tasks and the score."""

from skirmish_gui.model.battle import Battle, Defeat, Ending, Fate, Figure
from skirmish_gui.model.document import Document
from skirmish_gui.model.game import Game
from skirmish_gui.model.table import PLAYERS, Player
from skirmish_gui.model.translatable import translatable
from skirmish_gui.model.units import Unit
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of, deploying
from skirmish_gui.rules.battle.scoring import (
    FEW_PERCENT,
    MOST_PERCENT,
    PRISONER_RANK,
    ScoreLine,
    ScoreReason,
    Task,
)
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.conditions import (
    effect_on_shooting,
    sight_this_turn,
    weather_reading,
)
from skirmish_gui.text.lengths import number
from skirmish_gui.text.names import isolated, player_name
from skirmish_gui.text.prompt import Prompt

_TASKS = {
    Task.TAKE_ALIVE: translatable("Take alive one enemy of Rank {rank} or more"),
    Task.QUARTERS: translatable("Have more figures than the enemy in every quarter"),
    Task.KILL_LEADER: translatable("Kill the enemy leader"),
    Task.LOSE_FEW: translatable("Lose at most {few}% of your band"),
    Task.KILL_MOST: translatable("Kill at least {most}% of the enemy's figures"),
    Task.SAME_AS_OPPONENT: translatable("The same as your opponent's"),
}
_FATES: dict[Fate, str] = {
    "killed": translatable("Killed"),
    "fled": translatable("Fled"),
    "captured": translatable("Captured"),
}
_DEFEATS: dict[Defeat, str] = {
    "flight": translatable("{player}'s band fled"),
    "surrender": translatable("{player}'s band surrendered"),
    "wipe_out": translatable("{player}'s band was wiped out"),
}
_LINES = {
    ScoreReason.KILLED: translatable("Killed: {count} of Rank {rank}"),
    ScoreReason.FLED: translatable("Fled: {count} of Rank {rank}"),
    ScoreReason.BANNER: translatable("A captured banner"),
    ScoreReason.OBJECTIVE: translatable("The objective"),
    ScoreReason.TASK_DONE: translatable("Task done: {task}"),
    ScoreReason.TASK_FAILED: translatable("Task failed: {task}"),
    ScoreReason.TASK_UNDECIDED: translatable(
        "Task undecided until the band's size is given: {task}"
    ),
}


def task_text(task: Task) -> str:
    return tr(_TASKS[task]).format(rank=PRISONER_RANK, few=FEW_PERCENT, most=MOST_PERCENT)


def fate_name(fate: Fate) -> str:
    return tr(_FATES[fate])


def figure_name(figure: Figure, index: int) -> str:
    return isolated(figure.name) or tr("Figure {number}").format(number=index + 1)


def ending_text(game: Game, ending: Ending) -> str:
    return tr(_DEFEATS[ending.defeat]).format(player=player_name(game, ending.player))


def points(value: float) -> str:
    if value > 0 and value % 1 == 0.5:
        return f"{int(value) or ''}½"
    return number(value, 2)


def line_text(line: ScoreLine) -> str:
    if line.what is ScoreReason.EXTRA:
        return isolated(line.reason) or tr("Other points")
    task = task_text(line.task) if line.task else ""
    return tr(_LINES[line.what]).format(count=line.count, rank=line.rank, task=task)


def verdict(game: Game, battle: Battle) -> str:
    low, high = (points(total) for total in sorted(scoring.total(game, battle, p) for p in PLAYERS))
    victor = scoring.victor(game, battle)
    if victor is None:
        return tr("A draw, {points} each").format(points=high)
    return tr("{player} wins, {high} to {low}").format(
        player=player_name(game, victor), high=high, low=low
    )


def how_it_ended(game: Game, battle: Battle) -> str:
    if battle.ending is None:
        return tr("The battle ran its full length: %n turn(s).", None, battle.turn)
    return tr("{ending} in turn {turn}.").format(
        ending=ending_text(game, battle.ending), turn=battle.turn
    )


def missing_entries(game: Game, battle: Battle) -> list[str]:
    """What must still be entered for the score to be right."""
    notes = []
    for player in PLAYERS:
        missing = scoring.unaccounted(battle, player)
        if battle.ending is None or missing == 0:
            continue
        wiped_out = battle.ending.defeat == "wipe_out"
        if missing is None and wiped_out:
            note = tr("{player}'s band: give its size, and enter every figure as a loss.")
        elif missing is None:
            note = tr("{player}'s band: give its size, and enter its survivors as fled, by Rank.")
        elif wiped_out:
            note = tr("{player}'s band: enter %n more figure(s) as lost.", None, missing)
        else:
            note = tr("{player}'s band: enter %n survivor(s) as fled, by Rank.", None, missing)
        notes.append(note.format(player=player_name(game, player)))
    if game.revealed and not scoring.task_of(game.revealed, 0):
        notes.append(tr("Both players rolled a 6, so neither had a secret task."))
    return notes


def reserves_note(game: Game, battle: Battle, player: Player) -> str:
    """Empty unless reserves are due this turn."""
    due, name = reserves.due(battle, player), player_name(game, player)
    held = battle.forces[player].held_back.get(battle.turn, 0)
    if not due:
        return ""
    if held:
        note = tr("{player}'s reserves: {coming} coming on, {held} held back.")
        return note.format(player=name, coming=due - held, held=held)
    return tr("{player}'s reserves: {coming} coming on.").format(player=name, coming=due)


def _turn_prompt(game: Game, battle: Battle, unit: Unit) -> Prompt:
    title = tr("Turn {turn} of {turns}").format(turn=battle.turn, turns=dice.game_length(game))
    lines = [sight_this_turn(game, battle.turn, unit)]
    weather = dice.weather(game)
    if effect := effect_on_shooting(weather):
        lines.append(f"{weather_reading(weather, unit)[0]}: {effect}.")
    lines += filter(None, (reserves_note(game, battle, player) for player in PLAYERS))
    return Prompt(title, "\n".join(lines))


def battle_prompt(document: Document, unit: Unit) -> Prompt:
    game, battle = game_of(document), battle_of(document)
    if battle.period == "muster":
        body = tr("Rosters are optional: they give you tokens, and a score kept by clicking names.")
        return Prompt(tr("Muster the bands"), body)
    if (player := deploying(game, battle)) is not None:
        body = tr("The whole band deploys, each base wholly in its zone.")
        if reserves.in_use(battle):
            first, second, third = reserves.waves(battle.forces[player].size)
            body = tr(
                "Figures that deploy now: {first}. In turn 2: {second}. In turn 3: {third}."
            ).format(first=first, second=second, third=third)
        return Prompt(tr("{player} deploys").format(player=player_name(game, player)), body, player)
    if battle.period == "fight":
        return _turn_prompt(game, battle, unit)
    body = how_it_ended(game, battle)
    if not scoring.is_settled(game, battle):
        return Prompt(tr("The battle is over"), body)
    return Prompt(verdict(game, battle), body, scoring.victor(game, battle))
