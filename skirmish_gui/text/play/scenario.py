"""What a scenario asks once its table is set up, in words: sides, reserves, points and the end."""

from collections.abc import Iterator

import shapely

from skirmish_gui.model.basics.geometry import TOLERANCE
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.play.game import Game
from skirmish_gui.model.play.scenario import EACH, Award, Reserves, Scenario, Step
from skirmish_gui.rules.battle.scoring import BONUS
from skirmish_gui.rules.setup.distances import things_put
from skirmish_gui.text import tr
from skirmish_gui.text.board.off_table import off_table_note
from skirmish_gui.text.words.lengths import length, number
from skirmish_gui.text.words.names import capitalised, listing, local, player_label, side_name


def origin_note(scenario: Scenario) -> str:
    return "" if scenario.from_book else tr("not from the book")


def side_title(game: Game, player: Player) -> str:
    """The player, the side that they play, and its role."""
    name, side = player_label(game, player), side_name(game.scenario, player)
    about = [side if game.scenario.sides and side != name else ""]
    about.append(local(game.scenario.rules_of(player).role))
    return f"{name} ({': '.join(filter(None, about))})" if any(about) else name


def points_text(game: Game) -> str:
    points = [game.points_of(player) for player in game.sides]
    if len(set(points)) == 1:
        return tr("%n point(s) a side", None, points[0])
    each = [f"{player_label(game, player)} {points[player]}" for player in game.sides]
    return tr("points: {each}").format(each=", ".join(each))


def _reserves_sentence(rules: Reserves, whose: str) -> str:
    held = tr("{percent}% of {whose}, rounded down, is held in reserve.")
    if rules.optional:
        held = tr("If all agree, {percent}% of {whose}, rounded down, is held in reserve.")
    coming = tr("It comes on in turn {turns}, or later.")
    if rules.waves > 1:
        coming = tr("It comes on in equal parts, rounded up, in turns {turns}, or later.")
    turns = listing([str(rules.turn + wave) for wave in range(rules.waves)])
    return f"{held} {coming}".format(percent=rules.percent, whose=whose, turns=turns)


def reserves_rule(game: Game) -> str:
    own_band = tr("the band")
    rules = {player: game.scenario.rules_of(player).reserves for player in game.sides}
    if len(set(rules.values())) == 1:
        return _reserves_sentence(rules[0], tr("each band")) if rules[0] else tr("No reserves.")
    return " ".join(
        f"{player_label(game, player)}: {rule[0].lower()}{rule[1:]}"
        for player, own in rules.items()
        if (rule := own and _reserves_sentence(own, own_band))
    )


def end_rule(scenario: Scenario) -> str:
    """Empty unless a die can end the game early."""
    if not (die := scenario.end_die):
        return ""
    rule = tr("After each turn from turn {turn} on, roll a die: on {least} or more the game ends.")
    return rule.format(turn=die.from_turn, least=die.on)


def standard_scoring() -> str:
    return tr(
        "Each enemy killed scores its Rank (½ for Rank 0), each that fled half its Rank rounded "
        "up, and a captured banner {points}. More points wins."
    ).format(points=BONUS)


def _steps_of(scenario: Scenario, award: Award) -> list[Step]:
    return [scenario.steps[index] for index in scenario.steps_with_id(award.what) if award.what]


def award_name(scenario: Scenario, award: Award) -> str:
    """A few words, for the score."""
    if award.kind == "other":
        return local(award.text)
    if award.kind == "leave":
        return tr("Figures that left by an exit")
    steps = _steps_of(scenario, award)
    pattern = {"hold": tr("Held: {title}"), "carry": tr("Carried off: {title}")}
    return capitalised(
        pattern.get(award.kind, tr("The {title}")).format(title=local(steps[0].title))
    )


def _how_to_hold(step: Step, near: float, unit: Unit) -> str:
    if step.put != "marker":
        return tr("with more figures in or touching it than any enemy")
    if step.radius:
        how = tr("with more figures within {length} of it than any enemy")
        return how.format(length=length(step.radius, unit))
    return tr("in base contact with it and no enemy within {near}").format(near=length(near, unit))


def _ways(scenario: Scenario, award: Award, near: float, unit: Unit) -> Iterator[str]:
    if "carry" in award.kind:
        has_exits = scenario.steps_that_put("exit")
        yield tr("carry it off by an exit") if has_exits else tr("carry it off the table")
    if "hold" in award.kind:
        ending = tr("end a turn {how}") if award.each_turn else tr("end {how}")
        if award.each_turn and award.from_turn > 1:
            ending = tr("from turn {turn} on, end a turn {how}")
        how = _how_to_hold(_steps_of(scenario, award)[0], near, unit)
        yield ending.format(how=how, turn=award.from_turn)


def award_sentence(scenario: Scenario, award: Award, near: float, unit: Unit) -> str:
    """`near` is how close an enemy must be to contest a marker."""
    points = tr("{number} points").format(number=number(award.points, 2))
    if award.points >= 0 and award.points % 1 == 0:
        points = tr("%n point(s)", None, int(award.points))
    remark, facts = local(award.text), {"points": points}
    if award.kind == "other":
        sentence = tr("{text}: {points} each.") if award.counted else "{text}: {points}."
        remark, facts["text"] = "", remark.rstrip(".")
    elif award.kind == "leave":
        sentence = tr("Each figure that leaves by an exit scores {points}.")
    else:
        first, *more = _steps_of(scenario, award)
        sentence = tr("The {title} is worth {points}: {ways}.")
        if more or first.count not in (None, 1) or first.by == EACH:
            sentence = tr("Each of the {title} is worth {points}: {ways}.")
        facts["title"] = local(first.title)
        facts["ways"] = tr(", or ").join(_ways(scenario, award, near, unit))
    sentence = " ".join(filter(None, [capitalised(sentence.format(**facts)), remark]))
    if (side := scenario.side_named(award.by)) is None:
        return sentence
    return tr("{side} only. {sentence}").format(side=side_name(scenario, side), sentence=sentence)


def _is_off_table(scenario: Scenario, award: Award, layout: Layout) -> bool:
    """Tells whether everything that the award is for lies off the table."""
    steps = scenario.steps_with_id(award.what) if award.what else []
    shapes = [shape for _, shape in things_put(layout, steps)]
    return bool(shapes) and not shapely.dwithin(shapes, layout.table.polygon, TOLERANCE).any()


def scoring_sentences(game: Game, layout: Layout, unit: Unit) -> list[str]:
    """What the scenario adds to the standard points, or has in their place."""
    scenario = game.scenario
    sentences = [
        award_sentence(scenario, award, layout.near_objective, unit)
        for award in scenario.scoring
        if (scenario.side_named(award.by) or 0) in game.sides
        and not _is_off_table(scenario, award, layout)
    ]
    if note := off_table_note(layout):
        sentences.append(note)
    if scenario.secret_tasks:
        task = tr("Each player also rolls a secret task, worth {points} points.")
        sentences.append(task.format(points=BONUS))
    if not scenario.standard_points:
        sentences.append(tr("Losses score nothing. More points wins."))
    return sentences


def scenario_goal(game: Game, layout: Layout, unit: Unit) -> str:
    return " ".join(scoring_sentences(game, layout, unit))
