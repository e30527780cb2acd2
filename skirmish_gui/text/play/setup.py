"""Whose turn it is and what they may do, and the log of what was done."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from skirmish_gui.model.basics.text import capitalised
from skirmish_gui.model.basics.units import Unit
from skirmish_gui.model.board.layout import Layout
from skirmish_gui.model.board.table import Player
from skirmish_gui.model.document import Document
from skirmish_gui.model.play.game import (
    ChooseHome,
    ChooseZones,
    EndTurn,
    Exchange,
    Game,
    LeaveOut,
    Nudge,
    PlacePiece,
    SetAside,
    StepMove,
)
from skirmish_gui.rules.setup.stage import (
    NUDGES_PER_TURN,
    Phase,
    all_pieces,
    game_of,
    home_choices,
    stage_of,
)
from skirmish_gui.rules.setup.turns import nudge_reach
from skirmish_gui.rules.terrain.impassable import CROWDED_SHARE, blocked_share
from skirmish_gui.text import tr
from skirmish_gui.text.board.regions import region_lines, zones_rule
from skirmish_gui.text.play.battle import battle_prompt
from skirmish_gui.text.play.scenario import scenario_goal
from skirmish_gui.text.play.steps import count_text, played_step, steps_taken, where_text
from skirmish_gui.text.words.lengths import length, scale_text, table_size
from skirmish_gui.text.words.names import (
    compass_name,
    home_choice_name,
    listing,
    local,
    piece_name,
    player_label,
    player_name,
    scenario_name,
)
from skirmish_gui.text.words.prompt import Prompt
from skirmish_gui.text.words.things import thing_name


class LogLine(Struct, frozen=True):
    player: Player | None
    text: str


def _dice_prompt(game: Game, layout: Layout) -> Prompt:
    title = tr("{scenario}: the dice").format(scenario=scenario_name(game.scenario))
    if not game.scenario.from_book and game.scenario.goal:
        return Prompt(title, local(game.scenario.goal))
    if not game.dealt and layout.pieces:
        return Prompt(title, tr("The terrain is already down. These are the conditions."))
    return Prompt(title, tr("They set the terrain, the conditions and who places first."))


def _terrain_prompt(game: Game, layout: Layout, unit: Unit) -> Prompt:
    stage = stage_of(game)
    name, other = (player_name(game, who) for who in (stage.mover, stage.placer))
    if stage.phase is Phase.NUDGE:
        body = tr("Move up to {count} of the pieces that {other} just placed, each up to {reach}.")
        title = tr("{player} nudges").format(player=name)
        return Prompt(
            title,
            body.format(
                count=count_text(NUDGES_PER_TURN),
                other=other,
                reach=length(nudge_reach(layout), unit),
            ),
            stage.player,
        )
    step = game.scenario.steps[stage.step]
    if stage.batch_size and (step.singly or step.one_in):
        body = tr("Place %n piece(s).", None, stage.batch_size)
    elif stage.batch_size > 1:
        body = tr("Place %n piece(s), each in a different quarter.", None, stage.batch_size)
    elif stage.batch_size:
        body = tr("Place the last piece in any quarter.")
    else:
        body = tr("Nothing is left to place.")
    if step.one_in:
        body += " " + tr("One goes {where}.").format(where=where_text(game.scenario, step, unit))
    elif step.landmarks or step.outline:
        where = where_text(game.scenario, step, unit)
        rule = tr("Each goes {where}.") if stage.batch_size > 1 else tr("It goes {where}.")
        body += " " + rule.format(where=where)
    return Prompt(tr("{player} places").format(player=name), body, stage.player)


def _put_prompt(game: Game, unit: Unit) -> Prompt:
    stage = stage_of(game)
    title = capitalised(thing := thing_name(game.scenario.steps[stage.step]))
    if stage.player is not None:
        title = f"{player_label(game, stage.player)}: {thing}"
    if (total := stage.done + len(stage.waiting)) > 1:
        title += f"\u00a0\u00a0{stage.done + 1}/{total}"
    return Prompt(title, played_step(game, stage.step, unit), stage.player)


def deployment_rule(document: Document, unit: Unit) -> str:
    game = game_of(document)
    if game.is_planned or zones_rule(document, unit):
        return " ".join(region_lines(document, unit, ["zone"]))
    zones = (index for index in steps_taken(game) if game.scenario.steps[index].put == "zone")
    return " ".join(played_step(game, index, unit) for index in zones)


def table_title(document: Document) -> str:
    game = document.game
    return document.layout.title or (scenario_name(game.scenario) if game else tr("Table"))


def table_prompt(document: Document, unit: Unit) -> Prompt:
    """Give the table's name and size, whatever is being played on it."""
    layout = document.layout
    facts = [table_size(layout.table, unit), tr("%n piece(s)", None, len(layout.pieces))]
    if layout.table.scale != 1:
        facts.append(scale_text(layout.table))
    return Prompt(table_title(document), " · ".join(facts))


def prompt(document: Document, unit: Unit) -> Prompt:
    game, layout = document.game, document.layout
    if game is None or game.awaits_dice:
        return table_prompt(document, unit)
    if document.battle:
        return battle_prompt(document, unit)
    stage = stage_of(game)
    name = player_name(game, stage.player or 0)
    match stage.phase:
        case Phase.ROLL:
            return _dice_prompt(game, layout)
        case Phase.PUT:
            return _put_prompt(game, unit)
        case Phase.ZONES:
            choices = home_choices(game, game.scenario.steps[stage.step])
            body = tr("{player} won the roll-off, and chooses between {choices}.").format(
                player=name, choices=listing(list(map(home_choice_name, choices)))
            )
            return Prompt(tr("{player} chooses the zones").format(player=name), body, stage.player)
        case Phase.SIDE:
            title = tr("{player} picks a side")
            if game.scenario.rolls_homes:
                title = tr("{player} takes the home that the dice give")
            title = title.format(player=name)
            return Prompt(title, deployment_rule(document, unit), stage.player)
        case Phase.READY:
            first = tr("{player} deploys first.").format(player=name)
            return Prompt(
                tr("The table is ready"), f"{first} {scenario_goal(game, layout, unit)}".strip()
            )
    return _terrain_prompt(game, layout, unit)


def _step_move_sentence(game: Game, index: int) -> str:
    move, stage = game.moves[index], stage_of(replace(game, moves=game.moves[:index]))
    thing = thing_name(game.scenario.steps[stage.step]) if stage.phase is Phase.PUT else ""
    if isinstance(move, LeaveOut):
        step = game.scenario.steps[min(stage.step, len(game.scenario.steps) - 1)]
        may_go_without = step.optional or step.one_in
        sentence = (
            tr("Left out: {thing}") if may_go_without else tr("Left out for lack of room: {thing}")
        )
    else:
        sentence = tr("Put: {thing}") if move.player is None else tr("{player} put: {thing}")
    return sentence.format(player=player_name(game, move.player or 0), thing=thing)


def move_sentence(game: Game, index: int, unit: Unit) -> str:
    """What a move of this game's record did. Empty for the end of a turn."""
    move = game.moves[index]
    if isinstance(move, StepMove):
        return _step_move_sentence(game, index)
    pieces, facts = all_pieces(game), {"player": player_name(game, move.player)}
    if isinstance(move, PlacePiece | Nudge | Exchange | SetAside):
        facts["piece"] = piece_name(pieces[move.piece])
    match move:
        case PlacePiece():
            sentence = tr("{player} placed {piece}")
        case Nudge():
            placed = (m for m in game.moves if isinstance(m, PlacePiece) and m.piece == move.piece)
            facts["length"] = length(math.dist(next(placed, move).position, move.position), unit)
            sentence = tr("{player} nudged {piece} by {length}")
        case Exchange():
            facts["new"] = piece_name(move.replacement)
            sentence = tr("{player} found no room for {piece} and took a smaller piece: {new}")
        case SetAside():
            sentence = tr("{player} found no room for {piece} and set it aside")
        case ChooseZones():
            facts["choice"] = home_choice_name(move.type)
            sentence = tr("{player} chose {choice}")
        case ChooseHome():
            facts["side"] = compass_name(move.side)
            sentence = tr("{player} took a side: {side}")
        case EndTurn():
            sentence = ""
    return sentence.format(**facts)


def set_aside_notes(game: Game, unit: Unit) -> list[str]:
    """Why the table has fewer pieces than were rolled."""
    moves = enumerate(game.moves)
    return [move_sentence(game, i, unit) + "." for i, move in moves if isinstance(move, SetAside)]


def log(document: Document, unit: Unit) -> Iterator[LogLine]:
    game = game_of(document)
    for index, move in enumerate(game.moves):
        if not isinstance(move, EndTurn):
            yield LogLine(move.player, move_sentence(game, index, unit))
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
        crowding_warning(blocked_share(layout, zone), player_name(game, player))
        for player, zone in layout.zones.items()
    )
    return list(filter(None, warnings))
