"""Whose turn it is and what they may do, and the log of what was done."""

import math
from collections.abc import Iterator

from msgspec import Struct

from skirmish_gui.model.document import Document
from skirmish_gui.model.game import (
    ChooseSide,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    Nudge,
    Place,
    SetAside,
    SetupMove,
)
from skirmish_gui.model.layout import Layout
from skirmish_gui.model.table import PLAYERS, Player, opponent
from skirmish_gui.model.units import Unit
from skirmish_gui.rules.setup.stage import (
    NUDGE_REACH,
    NUDGES_PER_TURN,
    Phase,
    all_pieces,
    game_of,
    stage_of,
)
from skirmish_gui.rules.terrain.impassable import CROWDED_SHARE, blocked_share
from skirmish_gui.text import tr
from skirmish_gui.text.battle import battle_prompt
from skirmish_gui.text.conditions import scenario_goal, zones_rule
from skirmish_gui.text.lengths import length, table_size
from skirmish_gui.text.names import piece_name, player_name, scenario_name, side_name
from skirmish_gui.text.prompt import Prompt


class LogLine(Struct, frozen=True):
    player: Player
    text: str


def _terrain_prompt(game: Game, unit: Unit) -> Prompt:
    stage = stage_of(game)
    name, other = (player_name(game, who) for who in (stage.player, opponent(stage.player)))
    if stage.phase is Phase.ROLL:
        title = tr("{scenario}: the dice").format(scenario=scenario_name(game.scenario))
        if not game.dealt:
            return Prompt(title, tr("The terrain is already down. These are the conditions."))
        return Prompt(title, tr("They set the terrain, the conditions and who places first."))
    if stage.phase is Phase.NUDGE:
        body = tr("Move up to {count} of the pieces that {other} just placed, each up to {reach}.")
        title = tr("{player} nudges").format(player=name)
        return Prompt(
            title,
            body.format(count=NUDGES_PER_TURN, other=other, reach=length(NUDGE_REACH, unit)),
            stage.player,
        )
    if stage.batch_size > 1:
        body = tr("Place %n piece(s), each in a different quarter.", None, stage.batch_size)
    elif stage.batch_size:
        body = tr("Place the last piece in any quarter.")
    else:
        body = tr("Nothing is left to place.")
    return Prompt(tr("{player} places").format(player=name), body, stage.player)


def prompt(document: Document, unit: Unit) -> Prompt:
    game, layout = document.game, document.layout
    if game is None:
        pieces = tr("%n piece(s)", None, len(layout.pieces))
        return Prompt(
            layout.title or tr("Free layout"), f"{table_size(layout.table, unit)} · {pieces}"
        )
    if document.battle:
        return battle_prompt(document, unit)
    stage = stage_of(game)
    name = player_name(game, stage.player)
    zones = zones_rule(layout.deployment, unit) if layout.deployment else ""
    match stage.phase:
        case Phase.ZONES:
            body = tr("{player} won the roll-off, and chooses between edges and corners.")
            title = tr("{player} chooses the zones")
            return Prompt(title.format(player=name), body.format(player=name), stage.player)
        case Phase.SIDE:
            return Prompt(tr("{player} picks a side").format(player=name), zones, stage.player)
        case Phase.READY:
            first = tr("{player} deploys first.").format(player=name)
            return Prompt(tr("The table is ready"), f"{first} {scenario_goal(game, layout, unit)}")
    return _terrain_prompt(game, unit)


def move_sentence(game: Game, move: SetupMove, unit: Unit) -> str:
    """What a move of this game's record did. Empty for the end of a turn."""
    pieces, facts = all_pieces(game), {"player": player_name(game, move.player)}
    if isinstance(move, Place | Nudge | Exchange | SetAside):
        facts["piece"] = piece_name(pieces[move.piece])
    match move:
        case Place():
            sentence = tr("{player} placed {piece}")
        case Nudge():
            placed = (m for m in game.moves if isinstance(m, Place) and m.piece == move.piece)
            facts["length"] = length(math.dist(next(placed, move).position, move.position), unit)
            sentence = tr("{player} nudged {piece} by {length}")
        case Exchange():
            facts["new"] = piece_name(move.replacement)
            sentence = tr("{player} found no room for {piece} and took a smaller piece: {new}")
        case SetAside():
            sentence = tr("{player} found no room for {piece} and set it aside")
        case ChooseZones(type="edges"):
            sentence = tr("{player} chose edges")
        case ChooseZones():
            sentence = tr("{player} chose corners")
        case ChooseSide():
            facts["side"] = side_name(move.side)
            sentence = tr("{player} took a side: {side}")
        case EndTurn():
            sentence = ""
    return sentence.format(**facts)


def log(document: Document, unit: Unit) -> Iterator[LogLine]:
    game = game_of(document)
    for index, move in enumerate(game.moves):
        if not isinstance(move, EndTurn):
            yield LogLine(move.player, move_sentence(game, move, unit))
        elif index > 1 and isinstance(game.moves[index - 1], EndTurn):
            sentence = tr("{player} nudged nothing").format(player=player_name(game, move.player))
            yield LogLine(move.player, sentence)


def crowding_warning(share: float, whose: str) -> str:
    """Empty unless impassable terrain fills much of a zone."""
    if share < CROWDED_SHARE:
        return ""
    return tr("Impassable terrain fills {percent}% of this zone: {whose}.").format(
        percent=round(share * 100), whose=whose
    )


def zone_warnings(layout: Layout, game: Game | None) -> list[str]:
    warnings = (
        crowding_warning(blocked_share(layout, layout.zones[player]), player_name(game, player))
        for player in PLAYERS
        if player in layout.zones
    )
    return list(filter(None, warnings))
