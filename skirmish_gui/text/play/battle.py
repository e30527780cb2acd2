"""The battle in words: turns, reserves, secret tasks and the score."""

from collections.abc import Collection, Sequence

from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle, Defeat, Ending, Fate, Figure, Loss
from skirmish_gui.model.play.game import Game
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import reserves, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of, deploying, needs_end_die
from skirmish_gui.rules.battle.going_on import figures_due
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
from skirmish_gui.text.play.awards import award_name
from skirmish_gui.text.play.conditions import condition_name, effect_on_shooting, sight_this_turn
from skirmish_gui.text.play.reserves import arrival_dice, reserves_sentences
from skirmish_gui.text.play.scenario import end_rule
from skirmish_gui.text.words.lengths import number
from skirmish_gui.text.words.names import isolated, listing, player_label, player_name
from skirmish_gui.text.words.prompt import Prompt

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
    "flight": translatable("{player} fled the field"),
    "surrender": translatable("{player} surrendered"),
    "wipe_out": translatable("{player} was wiped out"),
}
_FATES_OF_SEVERAL: dict[Fate, str] = {
    "killed": translatable("Killed: {count}"),
    "fled": translatable("Fled: {count}"),
    "captured": translatable("Captured: {count}"),
}
_LOSSES: dict[Fate, str] = {
    "killed": translatable("{count} × Rank {rank} killed"),
    "fled": translatable("{count} × Rank {rank} fled"),
    "captured": translatable("{count} × Rank {rank} captured"),
}
_LINES = {
    ScoreReason.KILLED: translatable("A Rank {rank} enemy killed"),
    ScoreReason.FLED: translatable("A Rank {rank} enemy put to flight"),
    ScoreReason.BANNER: translatable("A captured banner"),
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


def fate_count(fate: Fate, count: int) -> str:
    return tr(_FATES_OF_SEVERAL[fate]).format(count=count)


def figure_name(figure: Figure, index: int) -> str:
    return isolated(figure.name) or tr("Figure {number}").format(number=index + 1)


def loss_text(game: Game, loss: Loss, count: int) -> str:
    text = tr(_LOSSES[loss.fate]).format(count=count, rank=loss.rank)
    if loss.by is None:
        return text
    return tr("{fate}, for {player}").format(fate=text, player=player_label(game, loss.by))


def ending_text(game: Game, ending: Ending) -> str:
    return tr(_DEFEATS[ending.defeat]).format(player=player_name(game, ending.player))


def points(value: float) -> str:
    if value > 0 and value % 1 == 0.5:
        return f"{int(value) or ''}½"
    return number(value, 2)


def line_text(game: Game, line: ScoreLine) -> str:
    if line.count > 1 and line.what is ScoreReason.KILLED:
        return tr("%n enemies of Rank {rank} killed", None, line.count).format(rank=line.rank)
    if line.count > 1 and line.what is ScoreReason.FLED:
        text = tr("%n enemies of Rank {rank} put to flight", None, line.count)
        return text.format(rank=line.rank)
    if line.what is ScoreReason.AWARD:
        name = award_name(game.scenario, game.scenario.scoring[line.award])
    elif line.what is ScoreReason.EXTRA:
        name = isolated(line.reason) or tr("Other points")
    else:
        task = task_text(line.task) if line.task else ""
        name = tr(_LINES[line.what]).format(rank=line.rank, task=task)
    return f"{name} × {line.count}" if line.count > 1 else name


def signed_points(value: float) -> str:
    return f"+{points(value)}" if value >= 0 else points(value)


def scored_line(game: Game, line: ScoreLine) -> str:
    return f"{signed_points(line.points)}  {line_text(game, line)}"


def verdict(game: Game, battle: Battle) -> str:
    if not (outright := scoring.outright_winners(game, battle)):
        return verdict_on(game, [scoring.total(game, battle, player) for player in game.sides])
    if (victor := scoring.victor(game, battle)) is None:
        level = listing([player_name(game, player) for player in outright])
        return tr("{players} draw").format(players=level)
    return outright_verdict(game, victor)


def outright_verdict(game: Game, victor: Player) -> str:
    return tr("{player} wins outright").format(player=player_name(game, victor))


def verdict_on(game: Game, totals: Sequence[float]) -> str:
    high, *lower = sorted(totals, reverse=True)
    if (victor := scoring.highest(totals)) is not None:
        sentence = tr("{player} wins, {high} to {low}")
        if len(lower) > 1:
            sentence = tr("{player} wins with {high}; the others have {low}")
        return sentence.format(
            player=player_name(game, victor),
            high=points(high),
            low=listing(list(map(points, lower))),
        )
    if lower[-1] == high:
        return tr("A draw, {points} each").format(points=points(high))
    level = listing([player_name(game, player) for player in game.sides if totals[player] == high])
    return tr("{players} draw, with {points} each").format(players=level, points=points(high))


def how_it_ended(game: Game, battle: Battle) -> str:
    endings = [ending_text(game, ending) for ending in battle.endings]
    deciding = [
        f"{player_label(game, player)}: {award_name(game.scenario, award)}"
        for player, award in scoring.deciding_awards(game, battle)
        if award.ends_the_game
    ]
    if battle.ended_by_award:
        last = tr("That ended the battle in turn {turn}.").format(turn=battle.turn)
        endings += deciding
    elif len(endings) + 1 >= len(battle.forces):
        last = tr("{ending} in turn {turn}.").format(ending=endings.pop(), turn=battle.turn)
    elif battle.time_called:
        last = tr("Time was called in turn {turn}.").format(turn=battle.turn)
    elif battle.turn < dice.game_length(game) and battle.end_dice:
        last = tr("A roll of {die} ended the battle after turn {turn}.")
        last = last.format(die=battle.end_dice[-1], turn=battle.turn)
    else:
        last = tr("The battle ran its full length: %n turn(s).", None, battle.turn)
    return ". ".join([*endings, last])


def missing_entries(game: Game, battle: Battle) -> list[str]:
    """What must still be entered for the score to be right."""
    notes = []
    for ending in battle.endings if scoring.counts_losses(game) else ():
        player, wiped_out = ending.player, ending.defeat == "wipe_out"
        if (missing := scoring.unaccounted(battle, player)) == 0:
            continue
        if missing is None or missing < 0:
            note = tr("{player}: give the band's size, and enter its survivors as fled, by Rank.")
            if wiped_out:
                note = tr("{player}: give the band's size, and enter every figure as a loss.")
        elif wiped_out:
            note = tr("{player}: enter %n more figure(s) as lost.", None, missing)
        else:
            note = tr("{player}: enter %n survivor(s) as fled, by Rank.", None, missing)
        notes.append(note.format(player=player_name(game, player)))
    if game.revealed and not scoring.task_of(game.revealed, 0):
        notes.append(tr("Every player rolled a 6, so nobody had a secret task."))
    return notes


def reserves_note(game: Game, battle: Battle, player: Player) -> str:
    """Empty unless reserves are due this turn, or were rolled for."""
    due, name = reserves.due(game, battle, player), player_name(game, player)
    held = battle.forces[player].held_back.get(battle.turn, 0)
    thrown = arrival_dice(battle, player, is_due=due > held)
    if not (due or thrown):
        return ""
    note = tr("{player} brings on %n figure(s) from reserve.", None, due - held)
    if not due:
        note = tr("{player} has no reserves coming on yet.")
    elif held == due:
        note = tr("{player} keeps %n figure(s) in reserve for now.", None, held)
    elif held:
        note = tr("{player} brings on %n figure(s) and holds back {held}.", None, due - held)
    return " ".join([note.format(player=name, held=held), *thrown])


def _points_to_check(game: Game, battle: Battle) -> str:
    """Tokens need not mirror the real battle, so nothing is scored from where they stand."""
    names = {
        award_name(game.scenario, award)
        for player in game.sides
        for award in scoring.awards_open_to(game, player).values()
        if scoring.is_entered_by_hand(battle, player, award)
    }
    if len(names) == 1:
        return tr("“{award}” counts only if you enter it below.").format(award=names.pop())
    return tr("The scenario's own points count only if you enter them below.") if names else ""


def what_to_do(document: Document, computer_seats: Collection[Player]) -> str:
    """Say how figures come on, and what the program leaves to the user."""
    game, battle = game_of(document), battle_of(document)
    if battle.period == "over":
        return _points_to_check(game, battle)
    if battle.period == "muster" and computer_seats:
        return tr("The computer deploys its band if you give it a roster. You fight for it.")
    if (player := deploying(game, battle)) is None:
        return ""
    if not battle.forces[player].band:
        if player in computer_seats:
            return tr("The computer has no roster, so you deploy its band on the real table.")
        return tr("With no roster there are no tokens: deploy on the real table.")
    if figures_due(document):
        return tr("Or drag each figure from the roster into the zone.")
    if player in computer_seats:
        return tr("The computer has deployed its band.")
    return tr("Drag a figure to move it in the zone.") if battle.forces[player].tokens else ""


def _turn_prompt(game: Game, battle: Battle, unit: Unit) -> Prompt:
    title = tr("Turn {turn} of {turns}")
    if game.scenario.end_die:
        title = tr("Turn {turn} of at most {turns}")
    if not game.scenario.has_turn_limit:
        title = tr("Turn {turn}")
    title = title.format(turn=battle.turn, turns=dice.game_length(game))
    lines = [sight_this_turn(game, battle.turn, unit)]
    weather = dice.weather(game)
    if effect := effect_on_shooting(weather):
        lines.append(f"{condition_name(weather)}: {effect}.")
    lines += filter(None, (reserves_note(game, battle, player) for player in game.sides))
    lines += [f"{ending_text(game, ending)}." for ending in battle.endings]
    if battle.end_dice:
        lines.append(tr("The die showed {die}: play on.").format(die=battle.end_dice[-1]))
    if needs_end_die(game, battle):
        lines.append(end_rule(game.scenario))
    return Prompt(title, "\n".join(lines))


def battle_prompt(document: Document, unit: Unit) -> Prompt:
    game, battle = game_of(document), battle_of(document)
    if battle.period == "muster":
        body = tr("Rosters are optional: they give you tokens, and a score kept by clicking names.")
        return Prompt(tr("Muster the bands"), body)
    if (player := deploying(game, battle)) is not None:
        body = tr("The whole band deploys, each base wholly in its zone.")
        if rules := reserves.in_use(game, battle, player):
            body = reserves_sentences(rules, battle.forces[player].size)
        return Prompt(tr("{player} deploys").format(player=player_name(game, player)), body, player)
    if battle.period == "fight":
        return _turn_prompt(game, battle, unit)
    body = how_it_ended(game, battle)
    if not scoring.is_settled(game, battle):
        return Prompt(tr("The battle is over"), body)
    return Prompt(verdict(game, battle), body, scoring.victor(game, battle))
