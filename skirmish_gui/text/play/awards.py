"""A scenario's own ways to score, and to end or win the game, in words."""

from collections.abc import Iterator

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.play.scenario import QUARTERS_ID, Award, Outcome, Scenario, Step
from skirmish_gui.text import tr
from skirmish_gui.text.words.lengths import length, number
from skirmish_gui.text.words.names import local, side_name
from skirmish_gui.text.words.things import several_name, thing_name

_PLACES = {
    QUARTERS_ID: translatable("quarter of the table"),
    "own half": translatable("own half"),
    "enemy half": translatable("enemy half"),
    "far bank": translatable("far bank"),
}
_IN_PLACES = {
    QUARTERS_ID: translatable("in any quarter of the table"),
    "own half": translatable("in your own half"),
    "enemy half": translatable("in an enemy's half"),
    "far bank": translatable("on the far bank"),
}
_NAMES = {
    "hold": translatable("Held: {title}"),
    "carry": translatable("Carried off: {title}"),
    "hold or carry": translatable("Held or carried off: {title}"),
    "figures in": translatable("Figures {where}"),
    "leave": translatable("Figures that left by an exit"),
    "kill leader": translatable("Enemy leader killed"),
    "leader alive": translatable("Own leader alive"),
}
_OUTCOMES: dict[Outcome, str] = {
    "ends": translatable("That ends the game at once."),
    "wins": translatable("That wins the game at once."),
    "wins at the end": translatable("That wins the game, whatever the points."),
}


def scored_place_name(place: str) -> str:
    return tr(_PLACES[place])


def _step_of(scenario: Scenario, award: Award) -> Step | None:
    steps = scenario.steps_with_id(award.what)
    return scenario.steps[steps[0]] if steps else None


def is_for_several(scenario: Scenario, award: Award) -> bool:
    step = _step_of(scenario, award)
    if step is None:
        return award.what == QUARTERS_ID
    is_one_a_side = award.whose and step.counts_one
    if step.hidden or is_one_a_side:
        return False
    return step.puts_several or len(scenario.steps_with_id(award.what)) > 1


def award_title(scenario: Scenario, award: Award) -> str:
    """What the award is for, with no article."""
    if (step := _step_of(scenario, award)) is None:
        return scored_place_name(award.what) if award.what in _PLACES else ""
    title = several_name(step) if is_for_several(scenario, award) else thing_name(step)
    if step.hidden:
        title = tr("real {title}").format(title=title)
    if award.whose:
        whose = tr("home {title}") if award.whose == "own" else tr("enemy {title}")
        return whose.format(title=title)
    return title


def where_figures_score(scenario: Scenario, award: Award, unit: Unit | None = None) -> str:
    """Where figures score. A marker's reach is given if there is a unit to give it in."""
    if (step := _step_of(scenario, award)) is None:
        return tr(_IN_PLACES[award.what]) if award.what in _IN_PLACES else ""
    title = award_title(scenario, award)
    if step.put != "marker":
        return tr("in the {title}").format(title=title)
    if unit is None:
        return tr("near the {title}").format(title=title)
    return tr("within {length} of the {title}").format(
        length=length(step.radius, unit), title=title
    )


def award_name(scenario: Scenario, award: Award) -> str:
    """A few words, for the score."""
    if award.kind == "other":
        return local(award.text)
    facts = {"title": award_title(scenario, award), "where": where_figures_score(scenario, award)}
    return tr(_NAMES[award.kind]).format(**facts)


def _how_to_hold(step: Step | None, near: float, unit: Unit) -> str:
    if step is None:
        return tr("with more figures there than any enemy")
    if step.put != "marker":
        return tr("with more figures in or touching it than any enemy")
    if step.radius:
        how = tr("with more figures within {length} of it than any enemy")
        return how.format(length=length(step.radius, unit))
    return tr("with a figure in base contact and no enemy within {near}").format(
        near=length(near, unit)
    )


def _when(award: Award) -> str:
    if award.each_turn and award.from_turn > 1:
        return tr("at the end of each turn from turn {turn} on").format(turn=award.from_turn)
    if award.each_turn:
        return tr("at the end of each turn")
    return tr("at the end of a turn") if award.ends_the_game else tr("at the end of the game")


def _ways(scenario: Scenario, award: Award, near: float, unit: Unit) -> Iterator[str]:
    if "carry" in award.kind:
        has_exits = scenario.steps_that_put("exit")
        yield tr("take it off the table by an exit") if has_exits else tr("take it off the table")
    if "hold" in award.kind:
        how = _how_to_hold(_step_of(scenario, award), near, unit)
        yield tr("hold it {when}, {how}").format(when=_when(award), how=how)


def award_points(award: Award) -> str:
    if award.points % 1:
        return tr("{number} points").format(number=number(award.points, 2))
    points = tr("%n point(s)", None, abs(int(award.points)))
    return points if award.points >= 0 else f"−{points}"


def _tells_points(award: Award) -> bool:
    """An award that only ends or wins the game is told without its points."""
    return bool(award.points) or not award.then


def _for_a_thing(scenario: Scenario, award: Award, near: float, unit: Unit) -> str:
    has_several = is_for_several(scenario, award)
    has_points = _tells_points(award)
    if award.what == QUARTERS_ID and not _step_of(scenario, award):
        pattern = (
            tr("Each {title} is worth {points}: {ways}.")
            if has_points
            else tr("Each {title} counts: {ways}.")
        )
    elif has_several:
        pattern = (
            tr("Each of the {title} is worth {points}: {ways}.")
            if has_points
            else tr("Each of the {title} counts: {ways}.")
        )
    else:
        pattern = (
            tr("The {title} is worth {points}: {ways}.")
            if has_points
            else tr("The {title} is the goal: {ways}.")
        )
    ways = tr(", or ").join(_ways(scenario, award, near, unit))
    return pattern.format(title=award_title(scenario, award), points=award_points(award), ways=ways)


def _deed(scenario: Scenario, award: Award, near: float, unit: Unit) -> str:
    has_points = _tells_points(award)
    match award.kind:
        case "other" if has_points:
            pattern = tr("{text}: {points} each.") if award.counted else "{text}: {points}."
        case "other":
            pattern = "{text}."
        case "leave" if has_points:
            pattern = tr("Each figure that leaves by an exit scores {points}.")
        case "leave":
            pattern = tr("Get %n figure(s) off the table by an exit.", None, award.times)
        case "figures in" if has_points:
            pattern = tr("Each of your figures {where} {when} scores {points}.")
        case "figures in" if not award.each_turn:
            pattern = tr("Have at least %n figure(s) {where} {when}.", None, award.times)
        case "figures in":
            pattern = tr("Count each of your figures {where} {when}.")
        case "kill leader" if has_points:
            pattern = tr("Killing an enemy leader scores {points}.")
        case "kill leader":
            pattern = tr("Kill an enemy leader.")
        case "leader alive" if has_points:
            pattern = tr(
                "You score {points} if your leader is not killed, captured or put to flight."
            )
        case "leader alive":
            pattern = tr("Keep your leader from being killed, captured or put to flight.")
        case _:
            return _for_a_thing(scenario, award, near, unit)
    text, where = local(award.text).rstrip("."), where_figures_score(scenario, award, unit)
    return pattern.format(text=text, points=award_points(award), where=where, when=_when(award))


def _outcome(award: Award, then: Outcome) -> str:
    counts_figures = award.kind == "leave" or (award.kind == "figures in" and not award.each_turn)
    is_number_told = counts_figures and not award.points
    if award.times == 1 or is_number_told:
        return tr(_OUTCOMES[then])
    if then == "ends":
        return tr("The game ends as soon as a side has earned this %n time(s).", None, award.times)
    if then == "wins":
        return tr("Earn this %n time(s), and you win at once.", None, award.times)
    return tr(
        "Earn this %n time(s) by the end, and you win whatever the points.", None, award.times
    )


def award_sentence(scenario: Scenario, award: Award, near: float, unit: Unit) -> str:
    """`near` is how close an enemy must be to contest a marker."""
    sentences = [capitalised(_deed(scenario, award, near, unit))]
    if award.then:
        sentences.append(_outcome(award, award.then))
    if award.kind != "other" and (remark := local(award.text)):
        sentences.append(remark)
    sentence = " ".join(sentences)
    if (side := scenario.side_named(award.by)) is None:
        return sentence
    return tr("{side} only: {sentence}").format(side=side_name(scenario, side), sentence=sentence)
