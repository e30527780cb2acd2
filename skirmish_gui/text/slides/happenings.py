"""What changed between two moments of a battle, in words.

The sentences are in the present tense, in which a Russian verb suits a player of either sex.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Fate, Force, Who
from skirmish_gui.model.play.scenario import QUARTERS_ID, Award, Scenario
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import carrying, scoring
from skirmish_gui.rules.battle.battle_moves import battle_of, battlefield
from skirmish_gui.rules.battle.deployment import standing_figures
from skirmish_gui.rules.battle.prizes import prizes
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_title, is_for_several, where_figures_score
from skirmish_gui.text.play.battle import ending_text, signed_points
from skirmish_gui.text.play.conditions import condition_name, sight_limit
from skirmish_gui.text.play.reserves import arrival_dice
from skirmish_gui.text.words.names import listing, local, marker_name, player_name
from skirmish_gui.text.words.things import several_name, thing_name

_LOSSES: dict[Fate, str] = {
    "killed": translatable("{player} loses {figures} in the fighting."),
    "captured": translatable("{player} sees {figures} taken prisoner."),
    "fled": translatable("{player} sees {figures} run away."),
}


def _figures(count: int) -> str:
    return tr("%n figure(s)", "as the object of a verb", count)


def _sentence(pattern: str, gain: float = 0, **facts: object) -> str:
    worth = f" ({signed_points(gain)})" if gain else ""
    return f"{capitalised(pattern.format(**facts))}{worth}."


def _change_of_sight(earlier: Document, document: Document, unit: Unit) -> Iterator[str]:
    game = game_of(document)
    was, now = (
        dice.sight_limit(game, max(1, battle_of(each).turn)) for each in (earlier, document)
    )
    if now != was:
        time = condition_name(dice.time_of_day(game))
        yield tr("{time}: sight is now {sight}.").format(time=time, sight=sight_limit(now, unit))


def _arrivals(earlier: Document, document: Document, moved: Collection[Who]) -> Iterator[str]:
    """A figure that came on and left again has no token, but is among those that moved."""
    game, battle = game_of(document), battle_of(document)
    for player in game.sides:
        was, now = battle_of(earlier).forces[player], battle.forces[player]
        name = player_name(game, player)
        seen = now.tokens.keys() | {who.number for who in moved if who.player == player}
        count = len(seen - was.tokens.keys())
        thrown = arrival_dice(battle, player, is_due=count > 0)
        if battle.turn != battle_of(earlier).turn + 1:
            thrown = []  # Only the last turn's dice are at hand.
        if count:
            sentence = tr("{player} brings on {figures} from reserve.")
            yield " ".join([sentence.format(player=name, figures=_figures(count)), *thrown])
        elif thrown:
            yield " ".join([tr("{player} still waits for reserves.").format(player=name), *thrown])


def _fates(force: Force) -> Counter[tuple[Fate, bool]]:
    """Counts losses by their fate, and by whether they were leaders."""
    named = ((fate, force.figures[number].leader) for number, fate in force.fates.items())
    return Counter(named) + Counter((loss.fate, False) for loss in force.tally)


def _lost_figures(lost: Counter[tuple[Fate, bool]], fate: Fate) -> str:
    count = lost[fate, False] + lost[fate, True]
    if lost[fate, True]:
        others = count - 1
        return tr("the leader and %n more figure(s)", None, others) if others else tr("the leader")
    return _figures(count) if count else ""


def _losses(earlier: Document, document: Document) -> Iterator[str]:
    """Like losses of several sides are told in one sentence."""
    game = game_of(document)
    pairs = zip(battle_of(earlier).forces, battle_of(document).forces, strict=True)
    lost = [_fates(now) - _fates(was) for was, now in pairs]
    for fate, sentence in _LOSSES.items():
        alike: dict[str, list[str]] = {}
        for player in game.sides:
            if figures := _lost_figures(lost[player], fate):
                alike.setdefault(figures, []).append(player_name(game, player))
        for figures, names in alike.items():
            if len(names) == len(game.players):
                yield tr(sentence).format(player=tr("Each band"), figures=figures)
            elif len(names) > 1 and fate == "killed":
                several = tr("{players} each lose {figures} in the fighting.")
                yield several.format(players=listing(names), figures=figures)
            else:
                yield from (tr(sentence).format(player=name, figures=figures) for name in names)


def _things(document: Document, markers: list[int]) -> str:
    """Names some markers of one step."""
    layout = document.layout
    if (index := layout.markers[markers[0]].step) is None:
        return ", ".join(marker_name(layout, each) for each in markers)
    step = game_of(document).scenario.steps[index]
    if step.hidden or not step.puts_several:
        return tr("the {thing}").format(thing=thing_name(step))
    if len(markers) == 1:
        return tr("one of the {things}").format(things=several_name(step))
    return tr("{count} of the {things}").format(count=len(markers), things=several_name(step))


def _by_side_and_step(
    document: Document, sides: dict[int, Player]
) -> Iterator[tuple[Player, list[int]]]:
    groups: dict[tuple[Player, int | None], list[int]] = {}
    for marker, player in sides.items():
        groups.setdefault((player, document.layout.markers[marker].step), []).append(marker)
    return ((player, markers) for (player, _), markers in groups.items())


def _nearest_side(document: Document, marker: int) -> Player | None:
    spot = battlefield(document).markers[marker].position
    standing = standing_figures(battle_of(document)).items()
    near = [(math.dist(at, spot), who.player) for who, at in standing]
    distance, player = min(near, default=(math.inf, None))
    return player if distance <= carrying.CARRYING_REACH * document.layout.base else None


def _setting_off(
    earlier: Document, document: Document, carriers: dict[int, Player] | None
) -> Iterator[str]:
    before, battle = battle_of(earlier), battle_of(document)
    if carriers is None:
        moved = battle.markers.keys() - before.markers.keys()
        nearest = {marker: _nearest_side(document, marker) for marker in sorted(moved)}
        carriers = {marker: side for marker, side in nearest.items() if side is not None}
    on_table = {m: side for m, side in carriers.items() if m not in battle.carried_off}
    for player, markers in _by_side_and_step(document, on_table):
        name, things = player_name(document.game, player), _things(document, markers)
        yield _sentence(tr("{player} sets off with {things}"), player=name, things=things)


def dropping(document: Document, carriers: dict[int, Player]) -> Iterator[str]:
    """`carriers` tells which side had each of the markers that were dropped."""
    for player, markers in _by_side_and_step(document, carriers):
        name, things = player_name(document.game, player), _things(document, markers)
        yield _sentence(tr("{player} has to let go of {things}"), player=name, things=things)


def _carrying_off(earlier: Document, document: Document) -> Iterator[str]:
    game, before = game_of(document), battle_of(earlier)
    gone = battle_of(document).carried_off
    gone = {marker: side for marker, side in gone.items() if marker not in before.carried_off}
    for player, markers in _by_side_and_step(document, gone):
        awards = (carrying.award_for(document, marker, player) for marker in markers)
        gain = sum(game.scenario.scoring[index].points for index in awards if index is not None)
        name, things = player_name(game, player), _things(document, markers)
        yield _sentence(
            tr("{player} gets {things} off the table"), gain, player=name, things=things
        )


def turning_over(earlier: Document, document: Document) -> Iterator[str]:
    known = battle_of(earlier).turned_over
    turned = {m: real for m, real in battle_of(document).turned_over.items() if m not in known}
    for is_real in (False, True):
        names = [marker_name(document.layout, m) for m in sorted(turned) if turned[m] == is_real]
        if names:
            sentence = (
                tr("Shown to be real: {markers}.")
                if is_real
                else tr("Shown to be false: {markers}.")
            )
            yield sentence.format(markers=", ".join(names))


def prize_title(scenario: Scenario, award: Award) -> str:
    """Names all that an award is for, as a story tells it after "the"."""
    if award.what == QUARTERS_ID:
        return tr("quarters of the table")
    return tr("home half") if award.what == "own half" else award_title(scenario, award)


def _holding_pattern(document: Document, player: Player, award: Award, times: int) -> str:
    at_stake = [*prizes(replace(document, battle=None), award, player)]
    is_several = is_for_several(game_of(document).scenario, award)
    if award.each_turn and len(at_stake) == 1:
        return tr("{player} holds the {title} for %n turn(s)", None, times)
    if award.each_turn or (times > 1 and not is_several):
        return tr("{player} scores for holding the {title}")
    if is_several:
        return tr("{player} holds {count} of the {title}")
    return tr("{player} holds the {title}")


def _where(scenario: Scenario, award: Award) -> str:
    """The rules speak to a player, and a story about one."""
    is_own_half = award.what == "own half"
    return tr("in the home half") if is_own_half else where_figures_score(scenario, award)


def _award_pattern(document: Document, player: Player, award: Award, times: int) -> str:
    match award.kind:
        case "figures in" if award.each_turn:
            return tr("{player} scores for figures {where}")
        case "figures in":
            return tr("{player} has {figures} {where}")
        case "leave":
            return tr("{player} gets {figures} away by an exit")
        case "kill leader" if times > 1:
            return tr("{player} scores for {count} enemy leaders")
        case "kill leader":
            return tr("{player} scores for the enemy leader")
        case "leader alive":
            return tr("{player} has kept the leader alive")
        case "other":
            return "{player}: {text} × {count}" if times > 1 else "{player}: {text}"
    return _holding_pattern(document, player, award, times)


def _times_not_by_carrying(document: Document, player: Player, index: int) -> int:
    battle = battle_of(document)
    carried = (marker for marker, side in battle.carried_off.items() if side == player)
    by_carrying = sum(carrying.award_for(document, marker, player) == index for marker in carried)
    return scoring.times_earned(game_of(document), battle, player, index) - by_carrying


def _awards_earned(earlier: Document, document: Document, player: Player) -> Iterator[str]:
    """Carrying off is told with its marker. A deed with no points is told only if it is news."""
    game, told = game_of(document), set[str]()
    awards = scoring.awards_open_to(game, player).items()
    for index, award in sorted(awards, key=lambda each: not each[1].points):
        was, now = (_times_not_by_carrying(each, player, index) for each in (earlier, document))
        if (times := now - was) <= 0 or award.kind == "carry":
            continue
        deed = _award_pattern(document, player, award, times).format(
            player=player_name(game, player),
            title=prize_title(game.scenario, award),
            where=_where(game.scenario, award),
            text=local(award.text).rstrip("."),
            figures=_figures(times),
            count=times,
        )
        if award.points or not (deed in told or award.kind == "kill leader"):
            yield _sentence("{deed}", times * award.points, deed=deed)
        told.add(deed)


def movements(
    earlier: Document,
    document: Document,
    unit: Unit,
    carriers: dict[int, Player] | None = None,
    moved: Collection[Who] = (),
) -> Iterator[str]:
    """`carriers` tells who picked each marker up. Without it, the nearest figure did."""
    yield from _change_of_sight(earlier, document, unit)
    yield from _arrivals(earlier, document, moved)
    yield from turning_over(earlier, document)
    yield from _setting_off(earlier, document, carriers)


def results(earlier: Document, document: Document) -> Iterator[str]:
    yield from _carrying_off(earlier, document)
    yield from _losses(earlier, document)
    for player in game_of(document).sides:
        yield from _awards_earned(earlier, document, player)


def happenings(earlier: Document, document: Document, unit: Unit) -> Iterator[str]:
    yield from movements(earlier, document, unit)
    yield from results(earlier, document)
    endings = battle_of(document).endings[len(battle_of(earlier).endings) :]
    yield from (f"{ending_text(game_of(document), each)}." for each in endings)
