"""What a scenario asks once its table is set up, in words: sides, reserves, points and the end."""

import shapely

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH, Award, Scenario
from skirmish_gui.rules.battle.scoring import BONUS
from skirmish_gui.rules.setup.distances import things_put
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.play.awards import award_sentence
from skirmish_gui.text.words.names import local, player_label, side_name
from skirmish_gui.text.words.things import several_name


def origin_note(scenario: Scenario) -> str:
    return "" if scenario.from_book else tr("not from the book")


def side_title(game: Game, player: Player) -> str:
    """The player, the side that they play, and its role."""
    name, side = player_label(game, player), side_name(game.scenario, player)
    about = [side if game.scenario.sides and side != name else ""]
    about.append(local(game.scenario.rules_of(player).role))
    return f"{name} ({': '.join(filter(None, about))})" if any(about) else name


def points_text(game: Game) -> str:
    """The size of the bands: their points, or a number of figures where that is fixed."""
    points = [game.points_of(player) for player in game.sides]
    figures = {game.scenario.rules_of(player).figures for player in game.sides}
    if len(set(points)) == 1 and figures == {None}:
        return tr("%n point(s) a side", None, points[0])
    if figures == {None}:
        each = [f"{player_label(game, player)} {points[player]}" for player in game.sides]
        return tr("points: {each}").format(each=", ".join(each))
    return "; ".join(f"{player_label(game, side)}: {band_size(game, side)}" for side in game.sides)


def band_size(game: Game, player: Player) -> str:
    """`100 points`, or `3 figures, 100 points at most`"""
    points = tr("%n point(s)", None, game.points_of(player))
    if figures := game.scenario.rules_of(player).figures:
        return tr("%n figure(s), {points} at most", None, figures).format(points=points)
    return points


def special_rules(scenario: Scenario) -> list[str]:
    return [local(rule) for rule in scenario.rules if local(rule).strip()]


def hidden_marker_rules(scenario: Scenario) -> list[str]:
    rules = []
    for step in (each for each in scenario.steps if each.hidden):
        rule = tr("The {markers} lie face down. Only one is real, and nobody knows which.")
        if step.by == EACH:
            rule = tr(
                "The {markers} lie face down. One of each side's is real, "
                "and only that side knows which."
            )
        if (side := scenario.side_named(step.by)) is not None:
            rule = tr(
                "The {markers} lie face down. Only one is real, "
                "and only the side “{side}” knows which."
            )
        rules.append(rule.format(markers=several_name(step), side=side_name(scenario, side or 0)))
    if rules:
        rules.append(
            tr("A figure in base contact with one turns it over. False ones score nothing.")
        )
    return rules


def end_rule(scenario: Scenario) -> str:
    """Empty unless a die can end the game early."""
    if not (die := scenario.end_die):
        return ""
    rule = tr("After each turn from turn {turn} on, roll a die: on {least} or more the game ends.")
    return rule.format(turn=die.from_turn, least=die.on)


def standard_scoring() -> str:
    return tr(
        "Each enemy killed scores its Rank (½ for Rank 0), each that fled half its Rank rounded "
        "up, and a captured banner {points}. The highest score wins."
    ).format(points=BONUS)


def _is_off_table(scenario: Scenario, award: Award, layout: Layout) -> bool:
    """Tells whether everything that the award is for lies off the table."""
    steps = scenario.steps_with_id(award.what)
    shapes = [shape for _, shape in things_put(layout, steps)]
    return bool(shapes) and not shapely.dwithin(shapes, layout.table.polygon, TOLERANCE).any()


def awards_in_play(game: Game, layout: Layout) -> list[Award]:
    """List those that somebody can score on this table."""
    scenario = game.scenario
    return [
        award
        for award in scenario.scoring
        if (scenario.side_named(award.by) or 0) in game.sides
        and not _is_off_table(scenario, award, layout)
    ]


def scoring_sentences(game: Game, layout: Layout, unit: Unit) -> list[str]:
    """What the scenario adds to the standard points, or has in their place."""
    scenario = game.scenario
    sentences = [
        award_sentence(scenario, award, layout.near_objective, unit)
        for award in awards_in_play(game, layout)
    ]
    sentences += hidden_marker_rules(scenario)
    if note := off_table_note(layout):
        sentences.append(note)
    if scenario.secret_tasks:
        task = tr("Each player also rolls a secret task, worth {points} points.")
        sentences.append(task.format(points=BONUS))
    if not scenario.standard_points:
        has_points = scenario.secret_tasks or any(award.points for award in scenario.scoring)
        by_points = tr("Losses score nothing. The highest score wins.")
        sentences.append(
            by_points if has_points else tr("If nobody wins in this way, the game is a draw.")
        )
    return sentences


def scenario_goal(game: Game, layout: Layout, unit: Unit) -> str:
    return " ".join(scoring_sentences(game, layout, unit))
