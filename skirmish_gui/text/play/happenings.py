"""What changed between two moments of a battle, in words."""

import math
from collections import Counter
from collections.abc import Iterator

from skirmish_gui.model.basics.geometry import Point
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.battle import Battle
from skirmish_gui.rules import dice
from skirmish_gui.rules.battle import scoring
from skirmish_gui.rules.battle.battle_moves import battle_of
from skirmish_gui.rules.setup.stage import game_of
from skirmish_gui.text import tr
from skirmish_gui.text.play.awards import award_name
from skirmish_gui.text.play.battle import ending_text, fate_name
from skirmish_gui.text.play.conditions import condition_name, sight_limit
from skirmish_gui.text.words.names import marker_name, player_label


def _side_at(battle: Battle, spot: Point, reach: float) -> Player | None:
    standing = (
        (math.dist(at, spot), player)
        for player, force in enumerate(battle.forces)
        for index, at in force.tokens.items()
        if index not in force.fates
    )
    distance, player = min(standing, default=(math.inf, 0))
    return player if distance <= reach else None


def _of_markers(before: Battle, document: Document) -> Iterator[str]:
    battle, layout = battle_of(document), document.layout
    for index, at in battle.markers.items():
        if index in battle.carried_off.keys() - before.carried_off.keys():
            sentence, side = tr("{thing}: carried off by {player}."), battle.carried_off[index]
        elif (
            index not in before.markers
            and (near := _side_at(battle, at, 2 * layout.base)) is not None
        ):
            sentence, side = tr("{thing}: taken by {player}."), near
        else:
            continue
        yield sentence.format(
            thing=marker_name(layout, index), player=player_label(document.game, side)
        )


def happenings(earlier: Document, document: Document, unit: Unit) -> Iterator[str]:
    game = game_of(document)
    before, battle = battle_of(earlier), battle_of(document)
    limit = dice.sight_limit(game, max(1, battle.turn))
    if limit != dice.sight_limit(game, max(1, before.turn)):
        time = condition_name(dice.time_of_day(game))
        yield tr("{time}: sight is now {sight}.").format(time=time, sight=sight_limit(limit, unit))
    for player, (was, now) in enumerate(zip(before.forces, battle.forces, strict=True)):
        name = player_label(game, player)
        if (count := len(now.tokens) - len(was.tokens)) > 0:
            yield tr("{player}: %n figure(s) from reserve.", None, count).format(player=name)
    for player, (was, now) in enumerate(zip(before.forces, battle.forces, strict=True)):
        name = player_label(game, player)
        lost = Counter(loss.fate for loss in scoring.losses(battle, player))
        lost -= Counter(loss.fate for loss in scoring.losses(before, player))
        if lost:
            each = tr("{count} {fate}", "3 killed")
            fates = (each.format(count=n, fate=fate_name(fate).lower()) for fate, n in lost.items())
            yield tr("{player} lost figures: {losses}.").format(
                player=name, losses=", ".join(fates)
            )
        for index, count in now.awards.items():
            award = game.scenario.scoring[index]
            if count > was.awards.get(index, 0) and "carry" not in award.kind:
                yield f"{award_name(game.scenario, award)} ({name})."
    yield from _of_markers(before, document)
    yield from (f"{ending_text(game, each)}." for each in battle.endings[len(before.endings) :])
