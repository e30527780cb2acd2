"""Checks and applies any move, from the mouse, the keyboard, the computer or the command line."""

from msgspec.structs import replace

from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.model.faults import Fault, Refusal
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import new_game, turns
from skirmish_gui.rules.setup.autoplay import with_programs_moves
from skirmish_gui.rules.terrain import editing
from skirmish_gui.rules.validity import is_in_range

Move = (
    turns.TurnMove
    | new_game.OpeningMove
    | battle_moves.BattleMove
    | editing.Edit
    | new_game.SetHouseRules
)


def faults(document: Document, move: Move) -> list[Fault]:
    """Everything that is wrong with a move; nothing if it is legal."""
    if isinstance(move, editing.Edit):
        return list(editing.faults(document, move))
    if not is_in_range(move):
        return [Fault(editing.EditRule.OUT_OF_RANGE)]
    if isinstance(move, new_game.SetHouseRules):
        return []
    if document.game is None:
        return [Fault(Rule.NOT_NOW)]
    if isinstance(move, new_game.OpeningMove):
        return list(new_game.faults(document, move))
    if isinstance(move, battle_moves.BattleMove):
        return list(battle_moves.faults(document, move))
    return list(turns.faults(document, move))


def play(document: Document, move: Move) -> Document:
    """The document after a move. Raises Refusal if the move breaks a rule."""
    if found := faults(document, move):
        raise Refusal(*found)
    if isinstance(move, new_game.SetHouseRules):
        return new_game.adopt(document, move.house_rules)
    if isinstance(move, editing.Edit):
        return replace(document, layout=move.layout)
    if isinstance(move, new_game.OpeningMove):
        return new_game.apply(document, move)
    if isinstance(move, battle_moves.BattleMove):
        return battle_moves.apply(document, move)
    return with_programs_moves(turns.apply(document, move))


def restored(earlier: Document, present: Document) -> Document:
    """What undo brings back: the earlier document, but dice and revealed secrets stay."""
    if earlier.game is None or present.game is None:
        return earlier
    game = replace(earlier.game, dice=present.game.dice, revealed=present.game.revealed)
    return replace(earlier, game=game)


def evening_with_dice_kept(earlier: Evening, present: Evening) -> Evening:
    """Undo in a club night keeps each table's dice, and the tasks that were seen or revealed."""
    by_key = {table.secrets.key: table for table in present.tables}

    def kept(table: EveningTable) -> EveningTable:
        if (now := by_key.get(table.secrets.key)) is None:
            return table
        return replace(table, document=restored(table.document, now.document), secrets=now.secrets)

    return replace(earlier, tables=tuple(map(kept, earlier.tables)))
