"""Checks and applies any move, from the mouse, the keyboard, the computer or the command line."""

from msgspec.structs import replace

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.model.document import Document
from skirmish_gui.model.evening import Evening, EveningTable
from skirmish_gui.rules import hand_edits
from skirmish_gui.rules.battle import battle_moves
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.setup import new_game, plans, turns
from skirmish_gui.rules.setup.autoplay import with_programs_moves
from skirmish_gui.rules.terrain.editing import EditRule
from skirmish_gui.rules.validity import is_in_range

Move = (
    turns.TurnMove
    | new_game.OpeningMove
    | plans.PlanMove
    | battle_moves.BattleMove
    | hand_edits.Edit
    | new_game.SetHouseRules
)


def faults(document: Document, move: Move) -> list[Fault]:
    """List everything that is wrong with a move, which is nothing if it is legal."""
    if isinstance(move, hand_edits.Edit):
        return list(hand_edits.faults(document, move))
    if not is_in_range(move):
        return [Fault(EditRule.OUT_OF_RANGE)]
    if isinstance(move, new_game.SetHouseRules):
        return []
    if document.game is None:
        return [Fault(Rule.NOT_NOW)]
    if isinstance(move, plans.PlanMove):
        return list(plans.faults(document, move))
    if document.game.awaits_dice:
        return [Fault(Rule.NOT_NOW)]
    if isinstance(move, new_game.OpeningMove):
        return list(new_game.faults(document, move))
    if isinstance(move, battle_moves.BattleMove):
        return list(battle_moves.faults(document, move))
    return list(turns.faults(document, move))


def play(document: Document, move: Move) -> Document:
    """Give the document after a move. Raises Refusal if the move breaks a rule."""
    if found := faults(document, move):
        raise Refusal(*found)
    if isinstance(move, new_game.SetHouseRules):
        return new_game.with_house_rules(document, move.house_rules)
    if isinstance(move, hand_edits.Edit):
        return hand_edits.apply(document, move)
    if isinstance(move, plans.PlanMove):
        return plans.apply(document, move)
    if isinstance(move, new_game.OpeningMove):
        return new_game.apply(document, move)
    if isinstance(move, battle_moves.BattleMove):
        return battle_moves.apply(document, move)
    return with_programs_moves(turns.apply(document, move))


def with_dice_kept(earlier: Document, present: Document) -> Document:
    """Give what undo brings back: the earlier document, with the present dice and reveal.

    Another game on the same table has dice of its own, and so has a plan that had none yet.
    """
    was, now = earlier.game, present.game
    if was is None or now is None or was.seed != now.seed or was.awaits_dice or now.awaits_dice:
        return earlier
    return replace(earlier, game=replace(was, dice=now.dice, revealed=now.revealed))


def evening_with_dice_kept(earlier: Evening, present: Evening) -> Evening:
    """Undo in a club night keeps each table's dice, and the tasks that were seen or revealed."""
    by_key = {table.secrets.key: table for table in present.tables_of_all_rounds}

    def kept(table: EveningTable) -> EveningTable:
        now = by_key.get(table.secrets.key)
        if now is None or not table.is_same_as(now):
            return table
        document = with_dice_kept(table.document, now.document)
        return replace(table, document=document, secrets=now.secrets)

    return earlier.with_each_table(kept)
